"""Edits of the domain map that keep a person's comments and keys, and can be undone."""

from collections.abc import Callable, Sequence
from typing import Any

from kit.plan.domain_map import MAP_FILE, MAX_MAP_BYTES, Axis, DomainMap, SourcePolicy, parse_map, read_map
from kit.plan.map_text import rearranged, updated, without
from kit.sources.catalog import all_sources, edit_sources
from kit.store import ledger, yamlfile
from kit.store.errors import InputError, required
from kit.store.files import checksum, read_text, write
from kit.store.folder import Folder, lock, read_run

HISTORY = "logs/map-history.jsonl"
_ALWAYS_WRITTEN = {"id", "label", "priority", "questions", "source_families", "required_outputs"}


def add_axis(folder: Folder, label: str, **fields: Any) -> Axis:
    """Add an axis to the end of the map. `fields` are any of its other keys."""
    return add_axes(folder, [yamlfile.validate(Axis, {"label": label, **fields})])[0]


def add_axes(folder: Folder, axes: Sequence[Axis]) -> list[Axis]:
    """Add axes in one edit. An id that is taken gets a number."""
    with lock(folder):
        taken, added = {axis.id for axis in read_map(folder).axes}, []
        for axis in axes:
            names = (axis.id, *(f"{axis.id}-{n}" for n in range(2, len(taken) + 3)))
            added.append(axis.model_copy(update={"id": next(name for name in names if name not in taken)}))
            taken.add(added[-1].id)
        new = [yamlfile.dumps([as_written(axis)]) for axis in added]
        if new:
            _save(folder, "", lambda text, _: rearranged(text, lambda blocks: blocks + new))
    return added


def edit_axis(folder: Folder, axis: str, *, revision: str = "", **fields: Any) -> None:
    """Change fields of an axis. With the `revision` of the map that you read, a newer file is never overwritten."""
    if fields.get("id", axis) != axis:
        raise InputError("an id cannot change, as tasks and sources name it. Change the label.", field="id")

    def change(text: str, plan: DomainMap) -> str:
        old = plan.axis(axis)
        new = yamlfile.validate(Axis, {**old.model_dump(), **fields}).model_dump()
        changed = {name: new.get(name) for name in fields if new.get(name) != getattr(old, name, None)}
        if "label" in changed:
            changed["id"] = old.id  # An axis typed with a label alone keeps the id that it had.
        return updated(text, ["axes", plan.axes.index(old)], changed)

    _save(folder, revision, change)


def move_axis(folder: Folder, axis: str, position: int, *, revision: str = "") -> None:
    """Move an axis to a position, counted from 0."""

    def change(text: str, plan: DomainMap) -> str:
        order = list(range(len(plan.axes)))
        order.insert(max(position, 0), order.pop(plan.axes.index(plan.axis(axis))))
        return rearranged(text, lambda blocks: [blocks[n] for n in order])

    _save(folder, revision, change)


def remove_axis(folder: Folder, axis: str, *, revision: str = "") -> None:
    """Take an axis off the map. Its sources and tasks stay on file."""
    _save(folder, revision, lambda text, plan: without(text, plan.axes.index(plan.axis(axis))))


def merge_axes(folder: Folder, axis: str, into: str) -> None:
    """Move an axis's questions, terms, families and sources to another, and remove it."""

    def change(text: str, plan: DomainMap) -> str:
        gone, kept = plan.axis(axis), plan.axis(into)
        lists = [name for name, value in gone if isinstance(value, list) and value and name in Axis.model_fields]
        joined = {name: list(dict.fromkeys(getattr(kept, name) + getattr(gone, name))) for name in lists}
        return without(updated(text, ["axes", plan.axes.index(kept)], joined), plan.axes.index(gone))

    _save(folder, "", change)
    edit_sources(folder, [source.id for source in all_sources(folder) if source.axis == axis], axis=into)


def set_policy(folder: Folder, *, prefer: Sequence[str], avoid: Sequence[str], revision: str = "") -> None:
    """Say which kinds of source, or which sites, the study prefers and avoids."""
    policy = yamlfile.validate(SourcePolicy, {"prefer": prefer, "avoid": avoid}).model_dump()
    _save(folder, revision, lambda text, _: updated(text, ["defaults", "source_policy"], policy))


def describe(folder: Folder, *, topic: str | None = None, guess: str | None = None) -> None:
    """Set the topic, or your first guess at what it covers."""
    topic = None if topic is None else required(topic, "topic")
    with lock(folder):
        run, path = read_run(folder), folder.path / "run.yaml"
        if topic and topic != run.topic:
            _save(folder, "", lambda text, _: updated(text, [], {"topic": topic}))
        fields = {"topic": topic or run.topic, "first_guess": run.first_guess if guess is None else guess}
        write(path, updated(read_text(path), [], fields))


def undo(folder: Folder) -> None:
    """Take back the last edit of the map."""
    with lock(folder):
        if not (edit := last_edit(folder)):
            raise InputError("nothing to undo: the map was not edited here, or was changed by hand since.")
        write(folder.path / MAP_FILE, edit["before"])
        ledger.append(folder, HISTORY, {"event": "undo", "edit": edit["id"]})


def last_edit(folder: Folder) -> ledger.Event | None:
    """The edit that gave the map as it is now."""
    events, revision = ledger.read(folder, HISTORY), checksum(read_text(folder.path / MAP_FILE, MAX_MAP_BYTES))
    undone = {event.get("edit") for event in events}
    return next((e for e in reversed(events) if e.get("after") == revision and e["id"] not in undone), None)


def as_written(axis: Axis) -> dict[str, Any]:
    return {name: value for name, value in axis.model_dump().items() if value or name in _ALWAYS_WRITTEN}


def _save(folder: Folder, revision: str, change: Callable[[str, DomainMap], str]) -> None:
    with lock(folder):
        before = read_text(folder.path / MAP_FILE, MAX_MAP_BYTES)
        plan = parse_map(before)
        if revision and revision != plan.revision:
            raise InputError("the file changed since you loaded it, so nothing was saved. Reload it.", MAP_FILE)
        after = change(before, plan)
        if (edited := parse_map(after)).model_dump() != plan.model_dump():
            ledger.append(folder, HISTORY, {"event": "edit", "before": before, "after": edited.revision})
            write(folder.path / MAP_FILE, after)
