"""The study's sources: every inventory, with the analyst's corrections on top."""

import json
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Discriminator

from kit.library.duplicates import Work, mark_duplicates
from kit.readers.records.fields import Item, identifying_fields, to_source
from kit.readers.records.files import inventory_entries
from kit.readers.records.source import ANGLES, IMPORT_PREFIX, Source, angle_named, plain_family
from kit.store import yamlfile
from kit.store.cache import CachedError, cached, cached_on_disk, file_revisions
from kit.store.errors import InputError, one_of
from kit.store.files import checksum, read_text
from kit.store.folder import Folder, read_run, relative
from kit.store.ledger import Event, Ledger, Matter, Stance
from kit.store.records import Rows
from kit.store.tasks import read_tasks, schedule_files


class SourceEdited(Event):
    event: Literal["edit"] = "edit"
    sources: list[str]
    fields: dict[str, Any]

    def stances(self) -> dict[Matter, Stance]:
        if "out_of_scope" not in self.fields:
            return {}
        stance = Stance(1, "out of scope") if self.fields["out_of_scope"] else Stance(0, "in scope")
        return {("scope", source): stance for source in self.sources}

    def on(self, matter: Matter, rival: Event | None = None) -> Self:
        fields = {"out_of_scope": self.fields["out_of_scope"]}
        return self.model_copy(update={"sources": [matter[-1]], "fields": fields})


class Identified(Event):
    """Says that sources are copies of another or, with no `duplicate_of`, that they are none."""

    event: Literal["identity"] = "identity"
    sources: list[str]
    duplicate_of: str | None


Decision = Annotated[SourceEdited | Identified, Discriminator("event")]
DECISIONS: Ledger[Decision] = Ledger("inventory/decisions.jsonl", Decision)


def record_edit(folder: Folder, ids: Sequence[str], fields: dict[str, Any]) -> None:
    if ids:
        DECISIONS.append(folder, SourceEdited(sources=list(ids), fields=fields))


def with_edits(folder: Folder, sources: dict[str, Source]) -> dict[str, Source]:
    """The sources by their ids, with every recorded edit made."""
    return DECISIONS.replay(folder, _edited, sources)


def decided_identities(folder: Folder) -> dict[str, str | None]:
    """For a source's id, that of the source that a person made it a copy of, or None where it stands alone."""
    return DECISIONS.replay(folder, _identified, {})


def _edited(before: dict[str, Source], events: Sequence[Decision]) -> dict[str, Source]:
    """An edit of a duplicate is also one of its first copy."""
    edits: dict[str, dict[str, Any]] = defaultdict(dict)
    for event in events:
        if not isinstance(event, SourceEdited):
            continue
        for source_id in event.sources:
            if source_id in before:
                first_copy = before[source_id].duplicate_of or source_id
                edits[source_id] |= event.fields
                edits[first_copy] |= event.fields
    sources = dict(before)
    for source_id, fields in edits.items():
        if "family" in fields:  # The ledger has it as it was typed.
            fields["family"] = plain_family(fields["family"])
        guessed = [field for field in before[source_id].guessed if field not in fields]
        sources[source_id] = before[source_id].model_copy(update={**fields, "guessed": guessed})
    return sources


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


EDITABLE = ("axis", "out_of_scope", "family", "angle", "year", "site", "duplicate_of")


def by_id(folder: Folder) -> dict[str, Source]:
    """Every source, in the order that they came in."""
    return with_edits(folder, _scouted_by_id(folder))


@cached(inventory_revision)
def _scouted_by_id(folder: Folder) -> dict[str, Source]:
    return {source.id: source for source in as_scouted(folder)}


def all_sources(folder: Folder) -> Rows[Source]:
    return Rows(Source, by_id(folder).values())


def sources_revision(folder: Folder) -> object:
    return inventory_revision(folder), DECISIONS.revision(folder)


@cached(sources_revision)
def active_sources(folder: Folder) -> list[Source]:
    """The sources that planning works on: no duplicates, and nothing out of scope."""
    return [source for source in by_id(folder).values() if not (source.duplicate_of or source.out_of_scope)]


@cached(sources_revision)
def families_in_use(folder: Folder) -> set[str]:
    return {source.family for source in by_id(folder).values() if source.family}


def edit_sources(folder: Folder, ids: Sequence[str], **typed: Any) -> None:
    fields = _checked_fields(typed)
    sources = by_id(folder)
    named_ids = list(ids)
    if fields.get("duplicate_of"):
        named_ids.append(fields["duplicate_of"])
    for source_id in named_ids:
        if source_id not in sources:
            raise InputError(f'there is no source "{source_id}". `axiskit sources` lists their ids.')
    if "duplicate_of" in fields:
        _set_identity(folder, ids, fields.pop("duplicate_of"))
    changed_ids = [source_id for source_id in ids if _would_change(sources[source_id], fields)]
    record_edit(folder, changed_ids, fields)


def _checked_fields(typed: dict[str, Any]) -> dict[str, Any]:
    """The values as a `Source` has them. An empty one becomes the field's default."""
    values = {}
    for name, value in typed.items():
        one_of(name, EDITABLE, "field")
        if name == "angle" and value:
            value = angle_named(value) or one_of(value, ANGLES, "angle")
        values[name] = value or None
    source = yamlfile.validate(Source, values)
    fields = {name: getattr(source, name) for name in typed}
    if "axis" in fields:
        fields["placed"] = bool(fields["axis"])
    return fields


def _would_change(source: Source, fields: dict[str, Any]) -> bool:
    """To confirm a guess is a change too."""
    return any(getattr(source, name) != value or name in source.guessed for name, value in fields.items())


def _set_identity(folder: Folder, ids: Sequence[str], first: str | None) -> None:
    position = {source_id: number for number, source_id in enumerate(by_id(folder))}
    if first and any(position[source_id] <= position[first] for source_id in ids):
        raise InputError("a source can only be a copy of one that came in before it. Name them the other way round.")
    DECISIONS.append(folder, Identified(sources=list(ids), duplicate_of=first))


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
