"""The study's sources: every inventory, with the analyst's corrections on top."""

from collections.abc import Sequence
from typing import Any

from kit.sources.decisions import DECISIONS, Identified, record_edit, with_edits
from kit.sources.inventories import as_scouted, inventory_revision
from kit.sources.source import ANGLES, Source, angle_named
from kit.store import yamlfile
from kit.store.cache import cached
from kit.store.errors import InputError, one_of
from kit.store.folder import Folder
from kit.store.records import Rows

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
