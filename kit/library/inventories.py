"""What inventory/ holds: the sources as they were scouted, and the ledger of decisions on them."""

import json
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Discriminator

from kit.library.duplicates import Work, mark_duplicates
from kit.readers.records.fields import Item, identifying_fields, to_source
from kit.readers.records.files import inventory_entries
from kit.readers.records.source import IMPORT_PREFIX, Source
from kit.store import yamlfile
from kit.store.cache import CachedError, cached, cached_on_disk, file_revisions
from kit.store.errors import InputError
from kit.store.files import checksum, read_text
from kit.store.folder import Folder, read_run, relative
from kit.store.ledger import Event, Ledger, Matter, Stance
from kit.store.tasks import read_tasks, schedule_files
from kit.text.identity import identity_keys, title_key

NAMELESS = "this source has no name or address. Add one."
_ID_DIGITS = 11  # Of a checksum. Stored decisions name the ids, so this may never change.
_TAGGED_EXPORTS = (".ris", ".nbib", ".enw", ".ciw")
_OF_A_MARK = ("out_of_scope", "read", "screened")
_IN_SCOPE = Stance(0, "in scope")


class SourceEdited(Event):
    event: Literal["edit"] = "edit"
    sources: list[str]
    fields: dict[str, Any]

    def stances(self) -> dict[Matter, Stance]:
        if "out_of_scope" not in self.fields:
            return {}
        stance = Stance(1, "ruled out") if self.fields["out_of_scope"] else _IN_SCOPE
        return {("scope", source): stance for source in self.sources}

    def on(self, matter: Matter, rival: Event | None = None) -> Self:
        fields = {name: value for name, value in self.fields.items() if name in _OF_A_MARK}
        return self.model_copy(update={"sources": [matter[-1]], "fields": fields})


class Unmarked(Event):
    """Takes back a source's last mark."""

    event: Literal["unmark"] = "unmark"
    source: str

    def stances(self) -> dict[Matter, Stance]:
        return {("scope", self.source): _IN_SCOPE}


class Identified(Event):
    """Says that sources are copies of another or, with no `duplicate_of`, that they are none."""

    event: Literal["identity"] = "identity"
    sources: list[str]
    duplicate_of: str | None


Decision = Annotated[SourceEdited | Unmarked | Identified, Discriminator("event")]
DECISIONS: Ledger[Decision] = Ledger("inventory/decisions.jsonl", Decision)


def decided_identities(folder: Folder) -> dict[str, str | None]:
    """For a source's id, that of the source that a person made it a copy of, or None where it stands alone."""
    return DECISIONS.replay(folder, _identified, {})


def _identified(before: dict[str, str | None], events: Sequence[Decision]) -> dict[str, str | None]:
    identities = dict(before)
    for event in events:
        if isinstance(event, Identified):
            identities |= dict.fromkeys(event.sources, event.duplicate_of)
    return identities


class _Inventories(NamedTuple):
    sources: list[Source]
    faults: list[CachedError]
    import_times: list[str]


def inventory_revision(folder: Folder) -> object:
    """A worker's inventory takes its axis from a schedule, so schedules count once there is one."""
    paths = _inventory_files(folder)
    if not all(path.name.startswith(IMPORT_PREFIX) for path in paths):
        paths += schedule_files(folder)
    return file_revisions(paths), decided_identities(folder)


def as_scouted(folder: Folder) -> list[Source]:
    """Every source, before any edit."""
    return _inventories(folder).sources


@cached_on_disk(inventory_revision)  # Apart from the sources, which the status need not load.
def source_problems(folder: Folder) -> list[CachedError]:
    return _inventories(folder).faults


def last_import_time(folder: Folder) -> str:
    return max(_inventories(folder).import_times, default="")


def _inventory_files(folder: Folder) -> list[Path]:
    paths = (folder.path / "inventory").glob("*")
    return sorted(path for path in paths if path.suffix.lower() in yamlfile.SUFFIXES)


@cached_on_disk(inventory_revision)
def _inventories(folder: Folder) -> _Inventories:
    paths = _inventory_files(folder)
    if not paths:
        return _Inventories([], [], [])
    batches, faults = read_batches(folder, paths)
    # A corrected row has the id of the one that it corrects, and takes its place.
    rows = (row for batch in batches for row in zip(batch.sources, batch.items, strict=True))
    latest = {source.id: Work(source, item) for source, item in rows}
    mark_duplicates(latest.values(), decided_identities(folder))
    sources = [work.source for work in latest.values()]
    import_times = [batch.imported_at for batch in batches if batch.imported_at[:1].isdigit()]
    return _Inventories(sources, faults, import_times)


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


@cached(inventory_revision)
def source_keys(folder: Folder) -> dict[str, str]:
    """The id of the scouted source that each address or identifier belongs to, and each title that only one has."""
    owners: dict[str, str] = {}
    for source in as_scouted(folder):
        first_copy = source.duplicate_of or source.id
        for key in identity_keys(source.url, source.doi, source.pmid):
            owners[key] = first_copy
        key = key_of_title(source.title)
        if owners.setdefault(key, first_copy) != first_copy:
            owners[key] = ""  # Several works have this title.
    return {key: owner for key, owner in owners.items() if owner}


def key_of_title(title: str) -> str:
    return f"title:{title_key(title)}"
