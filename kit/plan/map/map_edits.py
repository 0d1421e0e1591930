"""Edits of the domain map that keep a person's comments and keys, and can be undone."""

from collections.abc import Callable, Sequence
from typing import Any

from kit.plan.discovery.kinds import checked_kinds
from kit.plan.map.domain_map import MAP_FILE, Axis, DomainMap, SourcePolicy, as_written, map_text, parse_map, read_map
from kit.plan.map.history import undoable
from kit.plan.tasks.schedule import hand_over
from kit.sources.catalog import by_id
from kit.sources.decisions import record_edit
from kit.store import yamlfile
from kit.store.errors import InputError, required
from kit.store.files import unused, write
from kit.store.folder import Folder, read_run
from kit.store.yamltext import Entry, rearranged, update_file, updated


def add_axis(folder: Folder, label: str, **fields: Any) -> Axis:
    """Add an axis to the end of the map.

    Args:
        label: Its name.
        **fields: Any other keys of an axis, such as `id`, `priority` (critical, high, medium, low or a number),
            `scope`, `questions`, `search_terms` and `source_families`.

    Returns:
        The axis. Its `id` is made from the label unless you give one, and gets a number if it is taken.

    Example:
        >>> study.add_axis("Noise", priority="high", questions=["How loud is a unit at night?"]).id
        'noise'
    """
    axis = yamlfile.validate(Axis, {"label": label, **fields})
    (added,) = add_axes(folder, [axis])
    return added


def add_axes(folder: Folder, axes: Sequence[Axis]) -> list[Axis]:
    """Add axes in one edit. An id that is taken gets a number."""
    with undoable(folder):
        taken = {axis.id for axis in read_map(folder).axes}
        added = []
        for axis in axes:
            free_id = unused(axis.id, taken)
            taken.add(free_id)
            added.append(axis.model_copy(update={"id": free_id}))
        _save(folder, lambda text, _: _with(text, added))
    return added


def edit_axis(folder: Folder, axis: str, *, revision: str = "", **fields: Any) -> None:
    """Change fields of an axis. Comments in the file, and keys of your own, stay.

    Args:
        axis: Its id, which cannot change.
        revision: That of the map that you read. With it, a file that has changed since is not overwritten.
        **fields: The new values, with the keys that `add_axis` takes, and `label`.

    Example:
        >>> study.edit_axis("installers", label="The heating trade", priority="high")
        >>> study.map().axis("installers").label
        'The heating trade'
    """
    if fields.get("id", axis) != axis:
        raise InputError("an id cannot change, as tasks and sources name it. Change the label.", field="id")

    def change(text: str, plan: DomainMap) -> str:
        old = plan.axis(axis)
        new = yamlfile.validate(Axis, {**old.model_dump(), **fields}).model_dump()
        changed = {name: new.get(name) for name in fields if new.get(name) != getattr(old, name, None)}
        if "label" in changed:
            changed["id"] = old.id  # An axis typed with a label alone keeps the id that it had.
        return updated(text, ["axes", _position(plan, axis)], changed)

    _save(folder, change, revision)


def move_axis(folder: Folder, axis: str, position: int, *, revision: str = "") -> None:
    """Move an axis to another place in the map.

    Args:
        axis: Its id.
        position: Its new place, counted from 0.
        revision: That of the map that you read. With it, a file that has changed since is not overwritten.

    Example:
        >>> study.move_axis("bills", 0)
        >>> study.map().axes[0].id
        'bills'
    """

    def change(text: str, plan: DomainMap) -> str:
        order: list[Entry] = list(range(len(plan.axes)))
        moved = order.pop(_position(plan, axis))
        order.insert(max(position, 0), moved)
        return rearranged(text, "axes", lambda _: order)

    _save(folder, change, revision)


def remove_axis(folder: Folder, axis: str, *, revision: str = "") -> None:
    """Take an axis off the map.

    Its open tasks are withdrawn, and its sources have no axis until it is back.

    Args:
        axis: Its id.
        revision: That of the map that you read. With it, a file that has changed since is not overwritten.

    Example:
        >>> study.remove_axis("installers")
        >>> len(study.map().axes)
        3
    """
    _save(folder, lambda text, plan: _without(text, plan, axis), revision)


def merge_axes(folder: Folder, axis: str, into: str) -> None:
    """Move an axis's questions, terms, families, sources and open tasks to another, and remove it."""

    def change(text: str, plan: DomainMap) -> str:
        joined = _joined_lists(plan.axis(axis), into=plan.axis(into))
        text = updated(text, ["axes", _position(plan, into)], joined)
        return _without(text, plan, axis)

    with undoable(folder):
        _save(folder, change)
        its_sources = [
            source.id for source in by_id(folder).values() if source.axis == axis and not source.duplicate_of
        ]
        record_edit(folder, its_sources, {"axis": into})
        hand_over(folder, axis, into)


def set_policy(folder: Folder, *, prefer: Sequence[str], avoid: Sequence[str], revision: str = "") -> None:
    """Say which kinds of source, or which sites, the study prefers and avoids.

    Both lists replace those that the map had. The attack reports sources that look like what is avoided.

    Args:
        prefer: Kinds of source or sites, in your own words.
        avoid: The same. A site also stands for its subdomains.
        revision: That of the map that you read. With it, a file that has changed since is not overwritten.

    Example:
        >>> study.set_policy(prefer=["field trials"], avoid=["deals.example"])
        >>> study.map().defaults.source_policy.avoid
        ['deals.example']
    """
    policy = yamlfile.validate(SourcePolicy, {"prefer": prefer, "avoid": avoid}).model_dump()
    _save(folder, lambda text, _: updated(text, ["defaults", "source_policy"], policy), revision)


def describe(
    folder: Folder, *, topic: str | None = None, guess: str | None = None, kinds: str | Sequence[str] | None = None
) -> None:
    """Set the topic, your first guess at what it covers, or the kind of question. What you leave out stays.

    Args:
        topic: What the study is about.
        guess: The subjects that you expect, with commas between them. `discover` shows what goes beyond them.
        kinds: One or two kinds of question, from `choices()["kind"]`. With an empty list, the kit guesses again.

    Example:
        >>> study.describe(guess="grants, noise", kinds=["energy", "policy"])
        >>> study.kinds().used
        ['energy', 'policy']
    """
    changes: dict[str, Any] = {}
    if topic is not None:
        topic = required(topic, "topic")
        changes["topic"] = topic
    if guess is not None:
        changes["first_guess"] = guess
    if kinds is not None:
        changes["kinds"] = checked_kinds(kinds)
    with undoable(folder):
        run = read_run(folder)
        if topic and topic != run.topic:
            _save(folder, lambda text, _: updated(text, [], {"topic": topic}))
        fields = {"topic": run.topic, "first_guess": run.first_guess} | changes
        update_file(folder.path / "run.yaml", **fields)


def _position(plan: DomainMap, axis: str) -> int:
    return plan.axes.index(plan.axis(axis))


def _joined_lists(axis: Axis, into: Axis) -> dict[str, list[str]]:
    """Each list that `axis` fills, after the items that `into` has there, and with none twice."""
    joined = {}
    for name in Axis.model_fields:
        items = getattr(axis, name)
        if isinstance(items, list) and items:
            joined[name] = list(dict.fromkeys(getattr(into, name) + items))
    return joined


def _with(text: str, axes: Sequence[Axis]) -> str:
    new: list[Entry] = [(None, as_written(axis)) for axis in axes]
    return rearranged(text, "axes", lambda entries: entries + new)


def _without(text: str, plan: DomainMap, axis: str) -> str:
    position = _position(plan, axis)
    return rearranged(text, "axes", lambda entries: [entry for entry in entries if entry != position])


def _save(folder: Folder, change: Callable[[str, DomainMap], str], revision: str = "") -> None:
    """`change` gets the file's text and the map in it, and gives the new text."""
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
