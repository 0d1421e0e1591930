"""The study's sources: every inventory, with the analyst's corrections on top."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Discriminator

from kit.library.duplicates import Work, mark_duplicates
from kit.library.texts import facts_of, files_under
from kit.readers.records.fields import Item, identifying_fields, to_source
from kit.readers.records.files import inventory_entries
from kit.readers.records.source import ANGLES, IMPORT_PREFIX, Mark, Source, angle_named, plain_family
from kit.store import upgrade, yamlfile
from kit.store.cache import CachedError, cached, cached_each, cached_on_disk, file_revisions
from kit.store.errors import InputError, one_of, required
from kit.store.files import checksum, read_text
from kit.store.folder import Folder, read_run, relative
from kit.store.ledger import Event, Ledger, Matter, Stance
from kit.store.records import Rows
from kit.store.tasks import read_tasks, schedule_files
from kit.text.identity import identity_keys, title_key
from kit.text.secrets import redacted

_OF_A_MARK = ("out_of_scope", "read")
_IN_SCOPE = Stance(0, "in scope")
_KEY_PREFIX = re.compile("^reject(ion|ed)?_")  # Workers write `reason` as `rejection_reason` too.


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


def record_edit(folder: Folder, ids: Sequence[str], fields: dict[str, Any]) -> None:
    if ids:
        DECISIONS.append(folder, SourceEdited(sources=list(ids), fields=fields))


def decided_identities(folder: Folder) -> dict[str, str | None]:
    """For a source's id, that of the source that a person made it a copy of, or None where it stands alone."""
    return DECISIONS.replay(folder, _identified, {})


def _edited(before: dict[str, Source], events: Sequence[Decision]) -> dict[str, Source]:
    """An edit of a duplicate is also one of its first copy."""
    edits: dict[str, list[SourceEdited | Unmarked]] = defaultdict(list)
    for event in events:
        if not isinstance(event, Identified):
            named = event.sources if isinstance(event, SourceEdited) else [event.source]
            known = [before[name] for name in named if name in before]
            for name in {name for source in known for name in (source.id, source.duplicate_of) if name}:
                edits[name].append(event)
    return before | {name: _after(before[name], its_edits) for name, its_edits in edits.items()}


def _after(source: Source, events: Sequence[SourceEdited | Unmarked]) -> Source:
    marks = list(source.marks)
    fields: dict[str, Any] = {}
    for event in events:
        if isinstance(event, Unmarked):
            del marks[-1:]
            continue
        fields |= event.fields
        if "out_of_scope" in event.fields:
            marks.append(Mark(event.fields["out_of_scope"], event.fields.get("read", False), event.position[0]))
    fields.pop("read", None)
    if "family" in fields:  # The ledger has it as it was typed.
        fields["family"] = plain_family(fields["family"])
    fields["guessed"] = [field for field in source.guessed if field not in fields]
    return _with_marks(source.model_copy(update=fields), marks)


def _with_marks(source: Source, marks: Sequence[Mark]) -> Source:
    reason = marks[-1].reason if marks else ""
    return source.model_copy(update={"marks": tuple(marks), "out_of_scope": reason})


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
    return DECISIONS.replay(folder, _edited, _before_any_edit(folder))


def _unedited_revision(folder: Folder) -> object:
    return inventory_revision(folder), files_under(folder, "rejected"), upgrade.marks_on_sources(folder.path)


@cached(_unedited_revision)
def _before_any_edit(folder: Folder) -> dict[str, Source]:
    sources = {source.id: source for source in as_scouted(folder)}
    marks = [(name, Mark(reason)) for name, reason in _workers_rejections(folder).items()]
    marks += [(name, Mark(reason, not reason, at)) for name, reason, at in upgrade.marks_on_sources(folder.path)]
    for name, mark in marks:
        if name in sources:
            first_copy = sources[sources[name].duplicate_of or name]
            sources[first_copy.id] = _with_marks(first_copy, (*first_copy.marks, mark))
    return sources


def _workers_rejections(folder: Folder) -> dict[str, str]:
    """The reason for each scouted source that has a file under rejected/."""
    paths = {(path, revision): path for path, revision in files_under(folder, "rejected").items()}
    if not paths:
        return {}
    scouted = source_keys(folder)
    reasons = {}
    for facts in cached_each(folder, "rejected", paths, lambda path: facts_of(folder, path), "Reading rejections"):
        head = {_KEY_PREFIX.sub("", key): str(value) for key, value in facts["head"].items()}
        # A page that could not be fetched may still be added by hand, so only a judgement of it lasts.
        if head.get("verification_status") == "unreachable":
            continue
        doi = head.get("doi", "").lower().removeprefix("unknown")
        for key in identity_keys(head.get("source_url", ""), doi):
            if key in scouted:
                reasons[scouted[key]] = head.get("reason") or "by a worker"
    return reasons


def all_sources(folder: Folder) -> Rows[Source]:
    return Rows(Source, by_id(folder).values())


def sources_revision(folder: Folder) -> object:
    return _unedited_revision(folder), DECISIONS.revision(folder)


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


def mark_sources(folder: Folder, sources: Sequence[str], *, rejected: str | None = None, by: str = "") -> None:
    """Mark scouted sources as read, or rule them out. Neither supports a claim.

    A source that is ruled out leaves every count, proposal and search, and ends the support that it gave. Marking it
    as read takes that back.

    Args:
        sources: Their ids, from `sources`.
        rejected: The reason for ruling them out, which is their `out_of_scope`. Without it, they are marked as read.
        by: Who marks them. The default is the analyst.

    Example:
        >>> study.mark_sources([study.sources()[0].id], rejected="It was retracted.")
    """
    if not sources or set(sources) - by_id(folder).keys():
        raise InputError("choose sources by the ids that `axiskit sources` lists.")
    fields: dict[str, Any] = {"out_of_scope": "", "read": True}
    if rejected is not None:
        fields = {"out_of_scope": redacted(required(rejected, "reason"))}
    DECISIONS.append(folder, SourceEdited(sources=list(sources), fields=fields), by=by)


def unmark_sources(folder: Folder, sources: Sequence[str]) -> None:
    """Take back each source's last marking as read or as ruled out. The one before it, if any, holds again.

    Args:
        sources: Their ids, from `sources`.

    Example:
        >>> study.unmark_sources([source.id for source in study.sources() if source.out_of_scope])
    """
    scouted = by_id(folder)
    first_copies = {scouted[name].duplicate_of or name: name for name in sources if name in scouted}
    marked = [name for first_copy, name in first_copies.items() if scouted[first_copy].marks]
    if not marked:
        raise InputError("none of these sources is marked as read or as ruled out.")
    DECISIONS.append(folder, *[Unmarked(source=name) for name in marked])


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


@cached(inventory_revision)
def source_keys(folder: Folder) -> dict[str, str]:
    """The id of the scouted source that each address or identifier belongs to, and each title that only one has."""
    owners: dict[str, str] = {}
    for source in as_scouted(folder):
        first_copy = source.duplicate_of or source.id
        for key in identity_keys(source.url, source.doi, source.pmid):
            owners[key] = first_copy
        key = _key_of_title(source.title)
        if owners.setdefault(key, first_copy) != first_copy:
            owners[key] = ""  # Several works have this title.
    return {key: owner for key, owner in owners.items() if owner}


def _key_of_title(title: str) -> str:
    return f"title:{title_key(title)}"
