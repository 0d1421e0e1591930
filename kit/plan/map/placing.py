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
    all_by_id = catalog.by_id(folder)
    if ids is None:
        ids = list(all_by_id)
    return Rows(Source, [_checked_against(on_map, all_by_id[name]) for name in ids])


def _checked_against(on_map: set[str] | None, source: Source) -> Source:
    lost_its_axis = source.axis and on_map is not None and source.axis not in on_map
    if lost_its_axis:
        return source.model_copy(update={"axis": None, "placed": False})
    return source


def import_sources(folder: Folder, *files: str | os.PathLike[str], axis: str | None = None) -> Rows[imports.Imported]:
    """Take in sources from a database's exports, tables and lists of links.

    Each record is added, marked as a duplicate, or reported with its line. A file that comes again with corrected rows
    corrects those sources.

    Args:
        *files: Their paths. Each file counts as one search.
        axis: The id of an axis for all their sources. Without it, the kit guesses each one's axis.

    Returns:
        A row for each file: how many `records` it had, how many were `added`, `duplicates` or `corrected`, and its
        `problems`.

    Example:
        >>> study.import_sources("search.csv")[0].records
        26
    """
    if axis:
        read_map(folder).axis(axis)  # Refuses one that the map lacks.
    return imports.import_files(folder, files, axis or None)


def edit_sources(folder: Folder, sources: Sequence[str], **fields: Any) -> None:
    """Place sources on an axis, correct them, or put them out of scope.

    Args:
        sources: Their ids.
        **fields: Any of `axis`, `family`, `angle`, `year`, `site`, `out_of_scope` (a reason) and `duplicate_of` (the
            id of an earlier source). An empty value clears the field, so an empty `duplicate_of` undoes a wrong merge.

    Example:
        >>> noisy = study.find_sources("noise")
        >>> study.edit_sources(noisy, axis="installers")
        >>> study.sources(noisy)[0].axis
        'installers'
    """
    if fields.get("axis"):
        read_map(folder).axis(fields["axis"])  # Refuses one that the map lacks.
    catalog.edit_sources(folder, sources, **fields)


def place_group(folder: Folder, names: Sequence[str], axis: str) -> None:
    """Place a group's sources on an axis, but none that a person has placed on another."""
    all_by_id = catalog.by_id(folder)
    other_axes = {other.id for other in read_map(folder).axes} - {axis}
    members = [all_by_id[name] for name in sorted(names) if name in all_by_id]
    free = [source.id for source in members if not (source.placed and source.axis in other_axes)]
    if staying := len(members) - len(free):
        notice(f"Sources that you had placed on another axis stay there: {staying} of {len(members)}.")
    catalog.edit_sources(folder, free, axis=axis)
