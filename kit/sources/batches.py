"""From a file of inventory/ to its sources, each with its id."""

import json
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from kit.sources.fields import Item, identifying_fields, to_source
from kit.sources.readers import inventory_entries
from kit.sources.source import IMPORT_PREFIX, Source
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import checksum, read_text
from kit.store.folder import Folder, read_run, relative
from kit.store.tasks import read_tasks

NAMELESS = "this source has no name or address. Add one."
_ID_DIGITS = 11  # Of a checksum. Stored decisions name the ids, so this may never change.
_TAGGED_EXPORTS = (".ris", ".nbib", ".enw", ".ciw")


class Batch(NamedTuple):
    """One file of inventory/."""

    search: str
    imported_at: str
    """Empty for a worker's inventory."""
    sources: list[Source]
    items: list[Item]
    """The same rows, as the file has them."""

    @property
    def items_by_id(self) -> dict[str, Item]:
        return {source.id: item for source, item in zip(self.sources, self.items, strict=True)}


def read_batches(folder: Folder, paths: Iterable[Path]) -> tuple[list[Batch], list[InputError]]:
    """Imports in the order that they came in, then workers' inventories; and what could not be read."""
    batches = []
    faults = []
    for path in paths:
        file = relative(folder, path)
        try:
            text = read_text(path, yamlfile.MAX_YAML_BYTES)
            data = yamlfile.parse(text, file)
            entries = list(inventory_entries(text, file, data or []))
        except InputError as error:
            faults.append(InputError(error.message, file, error.line))
            continue
        faults += [InputError(NAMELESS, file, line) for line, item in entries if not item]
        items = [item for _, item in entries if isinstance(item, dict) and item]
        head = data if isinstance(data, dict) else {}
        if _may_have_notes_for_abstracts(folder, head):
            items = list(map(_with_abstract_as_note, items))
        batches.append(_batch(folder, path, head, items))
    batches.sort(key=lambda batch: (not batch.imported_at, batch.imported_at))
    return batches, faults


def _may_have_notes_for_abstracts(folder: Folder, head: dict[str, Any]) -> bool:
    """Format 1 stored a note as the abstract, except from a tagged export, and nothing shows which it was."""
    began_in_format_1 = not read_run(folder).created_in
    is_tagged = str(head.get("search")).lower().endswith(_TAGGED_EXPORTS)
    return began_in_format_1 and head.get("version") == "axiskit_inventory_v1" and not is_tagged


def _with_abstract_as_note(item: Item) -> Item:
    """What a scout brought is no note."""
    if "found_by" in item:
        return item
    return {"note" if name == "abstract" else name: value for name, value in item.items()}


def _batch(folder: Folder, path: Path, head: dict[str, Any], items: list[Item]) -> Batch:
    imported_at = str(head.get("imported_at") or "")
    search = str(head.get("search") or path.name)
    axis = None if imported_at else _axis_of_its_task(folder, path)
    may_correct = path.name.startswith(IMPORT_PREFIX)  # A worker's file cannot take the place of somebody's source.
    sources = []
    for source_id, item in zip(source_ids(items, search), items, strict=True):
        if may_correct:
            source_id = item.get("corrects", source_id)
        sources.append(to_source(item, id=source_id, search=item.get("found_by", search), axis=axis))
    return Batch(search, imported_at, sources, items)


def _axis_of_its_task(folder: Folder, inventory: Path) -> str | None:
    tasks, _ = read_tasks(folder)
    file = relative(folder, inventory)
    return next((task.axis_id for task in tasks if file in task.expected_outputs), None)


def source_ids(items: Sequence[Item], search: str, taken: Container[str] = ()) -> list[str]:
    """An id follows the record and its search, so it is the same on every machine and in every rerun."""
    copies: Counter[str] = Counter()
    ids = []
    for item in items:
        identity = json.dumps([search, *identifying_fields(item)])
        source_id = ""
        while not source_id or source_id in taken:
            copies[identity] += 1
            digits = checksum(f"{identity}{copies[identity]}")[:_ID_DIGITS]
            source_id = f"s{digits}"
        ids.append(source_id)
    return ids
