"""Bringing sources in, placing and correcting them, with any axis checked against the map."""

import os
from collections.abc import Sequence
from typing import Any

from kit.plan.map.domain_map import axis_ids, read_map
from kit.sources import catalog, imports
from kit.sources.source import Source
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.store.records import Rows


def sources(folder: Folder, ids: Sequence[str] | None = None) -> Rows[Source]:
    """Every source, or those with these ids. One whose axis has left the map has none."""
    on_map = axis_ids(folder)
    known = catalog.by_id(folder)

    def listed(source: Source) -> Source:
        lost_its_axis = source.axis and on_map is not None and source.axis not in on_map
        return source.model_copy(update={"axis": None, "placed": False}) if lost_its_axis else source

    return Rows(Source, [listed(known[name]) for name in (known if ids is None else ids)])


def import_sources(folder: Folder, *files: str | os.PathLike[str], axis: str | None = None) -> Rows[imports.Imported]:
    """Take in exports and lists. Each record is added, marked as a duplicate, or reported with its line.

    A file that comes again with corrected rows corrects those sources.
    """
    return imports.import_files(folder, files, read_map(folder).axis(axis).id if axis else None)


def edit_sources(folder: Folder, sources: Sequence[str], **fields: Any) -> None:
    """Set axis, family, angle, year, site or out_of_scope (a reason) on sources. An empty value clears the field.

    An empty `duplicate_of` undoes a wrong merge, and the id of an earlier source makes them its copies.
    """
    if fields.get("axis"):
        read_map(folder).axis(fields["axis"])
    catalog.edit_sources(folder, sources, **fields)


def place_group(folder: Folder, names: Sequence[str], axis: str) -> None:
    """Place a group's sources on an axis, but none that a person has placed on another."""
    known = catalog.by_id(folder)
    other_axes = {other.id for other in read_map(folder).axes} - {axis}
    members = [known[name] for name in sorted(names) if name in known]
    free = [source.id for source in members if not (source.placed and source.axis in other_axes)]
    if len(free) < len(members):
        notice(f"Sources that you had placed on another axis stay there: {len(members) - len(free)} of {len(members)}.")
    catalog.edit_sources(folder, free, axis=axis)
