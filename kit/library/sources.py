"""The study's sources as they stand: corrected, placed, read or ruled out."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from kit.library.inventories import (
    DECISIONS,
    Decision,
    Identified,
    SourceEdited,
    Unmarked,
    as_scouted,
    inventory_revision,
    source_keys,
)
from kit.library.lookups import retracted_keys
from kit.library.texts import facts_of, files_under
from kit.readers.records.source import ANGLES, Mark, Source, angle_named, plain_family
from kit.store import upgrade, yamlfile
from kit.store.actors import Actor
from kit.store.cache import cached, cached_each
from kit.store.errors import InputError, NoSuch, one_of, required
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.store.ledger import Event, Ledger
from kit.text.identity import identity_keys
from kit.text.secrets import redacted

EDITABLE = ("axis", "out_of_scope", "family", "angle", "year", "site", "duplicate_of")
_PLACE = ("axis", "placed", "fits_none_of")
_FIRST_YEAR = 1000  # A smaller number is likelier to have lost a digit.
_YEARS_IN_PRESS = 2
_KEY_PREFIX = re.compile("^reject(ion|ed)?_")  # Workers write `reason` as `rejection_reason` too.


class _EarlierMark(Event):
    """A source was read or rejected or, with the id of such a `mark`, that was taken back."""

    source: str = ""
    reason: str = ""
    mark: str = ""


_EARLIER_MARKS: Ledger[_EarlierMark] = Ledger("evidence/ledger.jsonl", _EarlierMark, only=upgrade.MARKS_ON_SOURCES)


class Catalog(NamedTuple):
    """The sources, with lists of the few that a decision needs, so that it need not go through thousands."""

    by_id: dict[str, Source]
    marked: dict[str, Source]
    placed: dict[str | None, frozenset[str]]
    """For each axis, the ids of the sources in scope that a person has placed on it."""

    def with_changed(self, changed: dict[str, Source]) -> "Catalog":
        marked = dict(self.marked)
        arriving = defaultdict(set)
        for name, source in changed.items():
            marked.pop(name, None)
            if source.marks and not source.duplicate_of:
                marked[name] = source
            if source.placed and not source.out_of_scope:
                arriving[source.axis].add(name)
        placed = dict(self.placed)
        for axis in {*placed, *arriving}:
            earlier = placed.get(axis, frozenset())
            if arriving[axis] or not earlier.isdisjoint(changed):
                placed[axis] = earlier.difference(changed) | arriving[axis]
        return Catalog(self.by_id | changed, marked, placed)


def catalog(folder: Folder) -> Catalog:
    return DECISIONS.replay(folder, _edited, _before_any_edit(folder))


def by_id(folder: Folder) -> dict[str, Source]:
    """Every source, in the order that they came in."""
    return catalog(folder).by_id


def sources_revision(folder: Folder) -> object:
    """Marking a source as read leaves it as it is, since nothing that is costly to work out depends on that."""
    return _unedited_revision(folder), _edits_revision(folder)


def _unedited_revision(folder: Folder) -> object:
    return inventory_revision(folder), files_under(folder, "rejected"), _earlier_marks(folder), retracted_keys(folder)


@cached(_unedited_revision, DECISIONS.revision)
def _edits_revision(folder: Folder) -> object:
    edits = [event.id for event in DECISIONS.read(folder) if not (event.event == "edit" and event.fields.get("read"))]
    ruled_out = [source.id for source in by_id(folder).values() if source.out_of_scope]
    return checksum(f"{edits} {ruled_out}")


def read_sources(folder: Folder) -> set[str]:
    """The ids of those whose last mark says that they were read."""
    return {source.id for source in by_id(folder).values() if source.marks and source.marks[-1].read}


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
            raise NoSuch("source", f'there is no source "{source_id}". `axiskit sources` lists their ids.')
    if "duplicate_of" in fields:
        _set_identity(folder, ids, fields.pop("duplicate_of"))
    changed_ids = [source_id for source_id in ids if _would_change(sources[source_id], fields)]
    record_edit(folder, changed_ids, fields)


def record_edit(folder: Folder, ids: Sequence[str], fields: dict[str, Any]) -> None:
    if ids:
        DECISIONS.append(folder, SourceEdited(sources=list(ids), fields=fields))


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
        raise NoSuch("source", "choose sources by the ids that `axiskit sources` lists.")
    fields: dict[str, Any] = {"out_of_scope": "", "read": True}
    if rejected is not None:
        fields = {"out_of_scope": redacted(required(rejected, "reason"))}
    DECISIONS.append(folder, SourceEdited(sources=list(sources), fields=fields), by=by)


def unmark_sources(folder: Folder, sources: Sequence[str]) -> None:
    """Take back each source's last marking as read, kept or ruled out. The one before it, if any, holds again.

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


def _edited(earlier: Catalog, events: Sequence[Decision]) -> Catalog:
    """An edit of a duplicate is also one of its first copy."""
    before = earlier.by_id
    edits: dict[str, list[SourceEdited | Unmarked]] = defaultdict(list)
    for event in events:
        if not isinstance(event, Identified):
            named = event.sources if isinstance(event, SourceEdited) else [event.source]
            known = [before[name] for name in named if name in before]
            for name in {name for source in known for name in (source.id, source.duplicate_of) if name}:
                edits[name].append(event)
    return earlier.with_changed({name: _after(before[name], its_edits) for name, its_edits in edits.items()})


def _after(source: Source, events: Sequence[SourceEdited | Unmarked]) -> Source:
    marks = list(source.marks)
    fields = {name: getattr(source, name) for name in _PLACE}
    for event in events:
        place = {name: fields[name] for name in _PLACE}
        if isinstance(event, Unmarked):
            move = marks.pop().move if marks else None
            if move and move[1] == place:  # It has not been placed again since.
                fields |= move[0]
            continue
        if event.fields.get("axis"):
            fields["fits_none_of"] = []
        fields |= event.fields
        is_an_earlier_scope = event.version < upgrade.FIRST_WITH_SPANS and event.fields.get("out_of_scope") == ""
        if is_an_earlier_scope and len(marks) > len(source.marks):  # Back in scope, which ended no rejection then.
            marks = list(source.marks)
        elif "out_of_scope" in event.fields:
            marks.append(_mark_of(event, place, {name: fields[name] for name in _PLACE}))
    fields.pop("read", None)
    fields.pop("screened", None)
    if "family" in fields:  # The ledger has it as it was typed.
        fields["family"] = plain_family(fields["family"])
    fields["guessed"] = [field for field in source.guessed if field not in fields]
    return _with_marks(source.model_copy(update=fields), marks)


def _mark_of(event: SourceEdited, before: dict[str, Any], after: dict[str, Any]) -> Mark:
    return Mark(
        reason=event.fields["out_of_scope"],
        read=event.fields.get("read", False),
        at=event.position[0],
        screened=event.fields.get("screened", False),
        machine=event.by if Actor.named(event.by).is_a_machine else "",
        move=(before, after) if before != after else None,
    )


def _with_marks(source: Source, marks: Sequence[Mark]) -> Source:
    reason = marks[-1].reason if marks else ""
    return source.model_copy(update={"marks": tuple(marks), "out_of_scope": reason})


@cached(_unedited_revision)
def _before_any_edit(folder: Folder) -> Catalog:
    sources = {source.id: source for source in as_scouted(folder)}
    for name in _retracted_sources(folder):
        sources[name] = sources[name].model_copy(update={"retracted": True})
    marks = [(name, Mark(reason)) for name, reason in _workers_rejections(folder).items()]
    marks += _earlier_marks(folder)
    for name, mark in marks:
        if name in sources:
            first_copy = sources[sources[name].duplicate_of or name]
            sources[first_copy.id] = _with_marks(first_copy, (*first_copy.marks, mark))
    return Catalog({}, {}, {}).with_changed(sources)


def _retracted_sources(folder: Folder) -> set[str]:
    """The ids of those that a look-up showed to be."""
    keys = retracted_keys(folder)
    scouted = source_keys(folder) if keys else {}
    return {scouted[key] for key in keys if key in scouted}


def _earlier_marks(folder: Folder) -> list[tuple[str, Mark]]:
    events = _EARLIER_MARKS.read(folder)
    taken_back = {event.mark for event in events}
    standing = [event for event in events if not event.mark and event.id not in taken_back]
    return [(event.source, Mark(event.reason, not event.reason, event.position[0])) for event in standing]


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
    if source.year is not None and not _FIRST_YEAR <= source.year <= date.today().year + _YEARS_IN_PRESS:
        raise InputError(f"no source is from the year {source.year}. Type one such as 2021.", field="year")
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
