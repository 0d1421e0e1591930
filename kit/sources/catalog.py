"""The study's sources: every inventory, with the analyst's corrections on top."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Discriminator

from kit.sources.fields import Item, angle_named, identifying_fields, plain_family, to_source
from kit.sources.identity import mark_duplicates
from kit.sources.readers import inventory_entries
from kit.sources.source import ANGLES, Source
from kit.store import yamlfile
from kit.store.cache import CachedError, cached, cached_on_disk, file_revisions
from kit.store.errors import InputError, one_of
from kit.store.files import checksum, read_text
from kit.store.folder import Folder, relative
from kit.store.ledger import Event, Ledger
from kit.store.records import Rows
from kit.store.tasks import read_tasks, schedule_files


class Edited(Event):
    event: Literal["edit"] = "edit"
    sources: list[str]
    fields: dict[str, Any]


class Identified(Event):
    """Says that sources are copies of another or, with no `duplicate_of`, that they are none."""

    event: Literal["identity"] = "identity"
    sources: list[str]
    duplicate_of: str | None


Decision = Annotated[Edited | Identified, Discriminator("event")]
DECISIONS: Ledger[Decision] = Ledger("inventory/decisions.jsonl", Decision)
EDITABLE = ("axis", "out_of_scope", "family", "angle", "year", "site", "duplicate_of")


class Batch(NamedTuple):
    """One file of inventory/."""

    search: str
    imported_at: str
    sources: list[Source]
    items: list[Item]
    """The same rows, as the file has them."""


def edit_sources(folder: Folder, ids: Sequence[str], **fields: Any) -> None:
    for name, value in fields.items():
        one_of(name, EDITABLE, "field")
        if name == "angle" and value:
            fields[name] = angle_named(value) or one_of(value, ANGLES, "angle")
    checked = yamlfile.validate(Source, {name: value or None for name, value in fields.items()})
    fields = {name: getattr(checked, name) for name in fields}
    if "axis" in fields:
        fields["placed"] = bool(fields["axis"])
    sources = by_id(folder)
    if unknown := [name for name in [*ids, *filter(None, [checked.duplicate_of])] if name not in sources]:
        raise InputError(f'there is no source "{unknown[0]}". `axiskit sources` lists their ids.')
    if "duplicate_of" in fields:
        _set_identity(folder, ids, fields.pop("duplicate_of"))

    def differs(source: Source) -> bool:
        return any(getattr(source, name) != value or name in source.guessed for name, value in fields.items())

    record_edit(folder, [name for name in ids if differs(sources[name])], fields)


def record_edit(folder: Folder, ids: Sequence[str], fields: dict[str, Any]) -> None:
    if ids:
        DECISIONS.append(folder, Edited(sources=list(ids), fields=fields))


def _set_identity(folder: Folder, ids: Sequence[str], first: str | None) -> None:
    position = {name: number for number, name in enumerate(by_id(folder))}
    if first and any(position[name] <= position[first] for name in ids):
        raise InputError("a source can only be a copy of one that came in before it. Name them the other way round.")
    DECISIONS.append(folder, Identified(sources=list(ids), duplicate_of=first))


def all_sources(folder: Folder) -> Rows[Source]:
    return Rows(Source, by_id(folder).values())


def inventory_revision(folder: Folder) -> object:
    """A worker's inventory takes its axis from a schedule, so schedules count once there is one."""
    paths = _inventory_files(folder)
    if not all(path.name.startswith("import-") for path in paths):
        paths += schedule_files(folder)
    return file_revisions(paths), _identities(folder)


def sources_revision(folder: Folder) -> object:
    return inventory_revision(folder), DECISIONS.revision(folder)


@cached(sources_revision)
def active_sources(folder: Folder) -> list[Source]:
    """The sources that planning works on: no duplicates, and nothing out of scope."""
    return [source for source in by_id(folder).values() if not (source.duplicate_of or source.out_of_scope)]


@cached(sources_revision)
def families_in_use(folder: Folder) -> set[str]:
    return {source.family for source in by_id(folder).values() if source.family}


def by_id(folder: Folder) -> dict[str, Source]:
    return DECISIONS.replay(folder, _edited, _scouted_by_id(folder))


@cached(inventory_revision)
def _scouted_by_id(folder: Folder) -> dict[str, Source]:
    return {source.id: source for source in as_scouted(folder)}


def _edited(before: dict[str, Source], events: Sequence[Decision]) -> dict[str, Source]:
    """An edit of a duplicate is also one of its first copy."""
    edits: dict[str, dict[str, Any]] = defaultdict(dict)
    for event in (event for event in events if isinstance(event, Edited)):
        for name in filter(before.__contains__, event.sources):
            edits[name] |= event.fields
            edits[before[name].duplicate_of or name] |= event.fields
    sources = dict(before)
    for name, fields in edits.items():
        if "family" in fields:  # The ledger has it as it was typed.
            fields["family"] = plain_family(fields["family"])
        guessed = [field for field in before[name].guessed if field not in fields]
        sources[name] = before[name].model_copy(update={**fields, "guessed": guessed})
    return sources


def _identities(folder: Folder) -> dict[str, str | None]:
    return DECISIONS.replay(folder, _identified, {})


def _identified(before: dict[str, str | None], events: Sequence[Decision]) -> dict[str, str | None]:
    identities = dict(before)
    for event in events:
        if isinstance(event, Identified):
            identities |= dict.fromkeys(event.sources, event.duplicate_of)
    return identities


def as_scouted(folder: Folder) -> list[Source]:
    return _inventories(folder).sources


@cached_on_disk(inventory_revision)  # Apart from the sources, which the status need not load.
def source_problems(folder: Folder) -> list[CachedError]:
    return _inventories(folder).faults


def _inventory_files(folder: Folder) -> list[Path]:
    return sorted(p for p in (folder.path / "inventory").glob("*") if p.suffix.lower() in (".yaml", ".yml", ".json"))


class _Inventories(NamedTuple):
    sources: list[Source]
    faults: list[CachedError]
    import_times: list[str]


@cached_on_disk(inventory_revision)
def _inventories(folder: Folder) -> _Inventories:
    batches, faults = read_batches(folder, _inventory_files(folder))
    # A corrected row has the id of the one that it corrects, and takes its place.
    sources = list({source.id: source for batch in batches for source in batch.sources}.values())
    mark_duplicates(sources, _identities(folder))
    import_times = [batch.imported_at for batch in batches if batch.imported_at[:1].isdigit()]
    return _Inventories(sources, faults, import_times)


def last_import_time(folder: Folder) -> str:
    return max(_inventories(folder).import_times, default="")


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
        nameless = [line for line, item in entries if not item]
        faults += [InputError("this source has no name or address. Add one.", file, line) for line in nameless]
        items = [item for _, item in entries if isinstance(item, dict) and item]
        batches.append(_batch(folder, path, data if isinstance(data, dict) else {}, items))
    return sorted(batches, key=lambda batch: (not batch.imported_at, batch.imported_at)), faults


def _batch(folder: Folder, path: Path, head: dict[str, Any], items: list[Item]) -> Batch:
    imported_at = str(head.get("imported_at") or "")
    search = str(head.get("search") or path.name)
    tasks = [] if imported_at else read_tasks(folder)[0]
    axis = next((task.axis_id for task in tasks if relative(folder, path) in task.expected_outputs), None)
    ids = source_ids(items, search)
    if path.name.startswith("import-"):  # A worker's file cannot take the place of somebody's source.
        ids = [item.get("corrects", name) for name, item in zip(ids, items, strict=True)]
    sources = [
        to_source(item, id=name, search=item.get("found_by", search), axis=axis)
        for name, item in zip(ids, items, strict=True)
    ]
    return Batch(search, imported_at, sources, items)


def source_ids(items: Sequence[Item], search: str) -> list[str]:
    """An id follows the record and its search, so it is the same on every machine and in every rerun."""
    copies: Counter[str] = Counter()
    ids = []
    for item in items:
        name = json.dumps([search, *identifying_fields(item)])
        copies[name] += 1
        ids.append("s" + checksum(f"{name}{copies[name]}")[:11])
    return ids
