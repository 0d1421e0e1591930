"""Edits of the domain map that keep a person's comments and keys, and can be undone."""

from collections.abc import Callable, Sequence
from typing import Any

from kit.plan.discovery.kinds import checked_kinds
from kit.plan.map.domain_map import MAP_FILE, Axis, DomainMap, SourcePolicy, as_written, map_text, parse_map, read_map
from kit.plan.map.history import undoable
from kit.plan.tasks.schedule import hand_over
from kit.sources.catalog import by_id, record_edit
from kit.store import yamlfile
from kit.store.errors import InputError, required
from kit.store.files import unused, write
from kit.store.folder import Folder, read_run
from kit.store.yamltext import Entry, rearranged, update_file, updated


def add_axis(folder: Folder, label: str, **fields: Any) -> Axis:
    """Add an axis to the end of the map. `fields` are any of its other keys."""
    return add_axes(folder, [yamlfile.validate(Axis, {"label": label, **fields})])[0]


def add_axes(folder: Folder, axes: Sequence[Axis]) -> list[Axis]:
    """Add axes in one edit. An id that is taken gets a number."""
    with undoable(folder):
        taken = {axis.id for axis in read_map(folder).axes}
        added = []
        for axis in axes:
            added.append(axis.model_copy(update={"id": unused(axis.id, taken)}))
            taken.add(added[-1].id)
        new: list[Entry] = [(None, as_written(axis)) for axis in added]
        _save(folder, "", lambda text, _: rearranged(text, "axes", lambda entries: entries + new))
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
        order: list[Entry] = list(range(len(plan.axes)))
        order.insert(max(position, 0), order.pop(plan.axes.index(plan.axis(axis))))
        return rearranged(text, "axes", lambda _: order)

    _save(folder, revision, change)


def remove_axis(folder: Folder, axis: str, *, revision: str = "") -> None:
    """Take an axis off the map. Its open tasks are withdrawn, and its sources have no axis until it is back."""
    _save(folder, revision, lambda text, plan: _without(text, plan, axis))


def merge_axes(folder: Folder, axis: str, into: str) -> None:
    """Move an axis's questions, terms, families, sources and open tasks to another, and remove it."""

    def change(text: str, plan: DomainMap) -> str:
        gone = plan.axis(axis)
        kept = plan.axis(into)
        lists = [name for name, value in gone if isinstance(value, list) and value and name in Axis.model_fields]
        joined = {name: list(dict.fromkeys(getattr(kept, name) + getattr(gone, name))) for name in lists}
        return _without(updated(text, ["axes", plan.axes.index(kept)], joined), plan, axis)

    with undoable(folder):
        _save(folder, "", change)
        own = [source.id for source in by_id(folder).values() if source.axis == axis and not source.duplicate_of]
        record_edit(folder, own, {"axis": into})
        hand_over(folder, axis, into)


def set_policy(folder: Folder, *, prefer: Sequence[str], avoid: Sequence[str], revision: str = "") -> None:
    """Say which kinds of source, or which sites, the study prefers and avoids."""
    policy = yamlfile.validate(SourcePolicy, {"prefer": prefer, "avoid": avoid}).model_dump()
    _save(folder, revision, lambda text, _: updated(text, ["defaults", "source_policy"], policy))


def describe(
    folder: Folder, *, topic: str | None = None, guess: str | None = None, kinds: str | Sequence[str] | None = None
) -> None:
    """Set the topic, your first guess at what it covers, or one or two kinds of question. No kinds: the kit guesses."""
    topic = None if topic is None else required(topic, "topic")
    chosen = {} if kinds is None else {"kinds": checked_kinds(kinds)}
    with undoable(folder):
        run = read_run(folder)
        if topic and topic != run.topic:
            _save(folder, "", lambda text, _: updated(text, [], {"topic": topic}))
        fields = {"topic": topic or run.topic, "first_guess": run.first_guess if guess is None else guess}
        update_file(folder.path / "run.yaml", **fields, **chosen)


def _without(text: str, plan: DomainMap, axis: str) -> str:
    position = plan.axes.index(plan.axis(axis))
    return rearranged(text, "axes", lambda entries: [entry for entry in entries if entry != position])


def _save(folder: Folder, revision: str, change: Callable[[str, DomainMap], str]) -> None:
    with undoable(folder):
        before = map_text(folder)
        plan = parse_map(before)
        if revision and revision != plan.revision:
            raise InputError(
                "the file changed since you loaded it, so nothing was saved. Check it, and try again.", MAP_FILE
            )
        after = change(before, plan)
        if parse_map(after).model_dump() != plan.model_dump():
            write(folder.path / MAP_FILE, after)
