"""Bringing sources in and correcting them, with any axis checked against the map."""

import os
from collections.abc import Sequence
from typing import Any

from kit.plan.domain_map import read_map
from kit.sources import catalog
from kit.store.folder import Folder
from kit.store.records import Rows


def import_sources(folder: Folder, *files: str | os.PathLike[str], axis: str | None = None) -> Rows[catalog.Imported]:
    """Take in exports and lists. Each record is added, marked as a duplicate, or reported with its line."""
    return catalog.import_files(folder, files, read_map(folder).axis(axis).id if axis else None)


def edit_sources(folder: Folder, sources: Sequence[str], **fields: Any) -> None:
    """Set axis, family, angle, year, site or out_of_scope (a reason) on sources. An empty value clears the field."""
    if fields.get("axis"):
        read_map(folder).axis(fields["axis"])
    catalog.edit_sources(folder, sources, **fields)
