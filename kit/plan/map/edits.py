"""Starting a map, and edits of it that keep a person's comments and keys, and can be undone."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from kit.library import imports
from kit.library import sources as scouted
from kit.library.sources import by_id, record_edit
from kit.plan.map.domain_map import (
    MAP_FILE,
    Axis,
    DomainMap,
    SourcePolicy,
    as_written,
    map_text,
    parse_map,
    read_map,
)
from kit.plan.map.history import undoable
from kit.plan.map.lenses import language_of, lens_axis
from kit.plan.map.rewording import Rewording
from kit.plan.tasks.schedule import hand_over
from kit.store import yamlfile
from kit.store.errors import InputError, one_of, required
from kit.store.files import unused, write
from kit.store.folder import Folder, start_run
from kit.store.notices import notice
from kit.store.records import Rows
from kit.store.yamltext import Entry, rearranged, updated

_UNCHANGED: Any = ...  # Not None, which clears a field.


def start_study(path: Path, topic: str, guess: str, template: str) -> None:
    if (path / "run.yaml").exists():
        raise InputError("a study is already here. Open it, or choose another folder.", path)
    topic = required(topic, "topic")
    axes = [as_written(axis) for axis in _starter_axes(template, DomainMap(topic=topic, axes=[]))]
    defaults = {"language": language_of(topic), "source_policy": starters()["source_policy"]}
    if not (path / MAP_FILE).exists():  # A map that somebody put here first is theirs.
        plan = {"version": DomainMap(axes=[]).version, "topic": topic, "defaults": defaults, "axes": axes}
        yamlfile.save(path / MAP_FILE, plan)
    start_run(path, topic, guess)


def starters() -> dict[str, Any]:
    return yamlfile.template("starter-maps.yaml")


def add_template(folder: Folder, template: str) -> None:
    """Add the axes of a starter map that this map lacks.

    Args:
        template: general, market, policy, technology or literature-review.

    Example:
        >>> study.add_template("general")
        >>> [axis.id for axis in study.map().axes[4:]]
        ['official', 'failures', 'market']
    """
    plan = read_map(folder)
    lenses_in_use = {axis.lens for axis in plan.axes}
    lacking = [axis for axis in _starter_axes(template, plan) if axis.lens not in lenses_in_use]
    add_axes(folder, [axis for axis in lacking if not namesake(axis.label, plan.axes)])


def add_axis(
    folder: Folder,
    label: str,
    *,
    id: str = "",
    priority: str | int = "medium",
    scope: str = "",
    questions: Sequence[str] = (),
    search_terms: Sequence[str] = (),
    source_families: Sequence[str] = (),
    **fields: Any,
) -> Axis:
    """Add an axis to the end of the map.

    Args:
        label: Its name, which no other axis may have.
        id: What tasks and sources call it. With none, it is made from the label.
        priority: critical, high, medium, low or a number.
        scope: What belongs to it, in a sentence.
        questions: What it should answer.
        search_terms: What the scouts search for.
        source_families: The kinds of source that it needs, from `choices()["family"]`.
        **fields: Any other keys for the map's file, such as `notes`, or keys of your own.

    Returns:
        The axis. Its `id` gets a number if it is taken.

    Example:
        >>> study.add_axis("Noise", priority="high", questions=["How loud is a unit at night?"]).id
        'noise'
    """
    lists = {"questions": questions, "search_terms": search_terms, "source_families": source_families}
    label = required(label or id, "label")
    axis = yamlfile.validate(Axis, {"id": id, "label": label, "priority": priority, "scope": scope, **lists, **fields})
    (added,) = add_axes(folder, [axis])
    return added


def add_axes(folder: Folder, axes: Sequence[Axis]) -> list[Axis]:
    """Add axes in one edit. An id that is taken gets a number."""
    with undoable(folder):
        on_map = read_map(folder).axes
        taken = {axis.id for axis in on_map}
        added: list[Axis] = []
        for axis in axes:
            _refuse_a_namesake(axis.label, [*on_map, *added])
            free_id = unused(axis.id, taken)
            taken.add(free_id)
            added.append(axis.model_copy(update={"id": free_id}))
        new: list[Entry] = [(None, as_written(axis)) for axis in added]
        _save(folder, lambda text, _: rearranged(text, "axes", lambda entries: entries + new))
    return added


def edit_axis(
    folder: Folder,
    axis: str,
    *,
    label: str = _UNCHANGED,
    priority: str | int = _UNCHANGED,
    scope: str = _UNCHANGED,
    questions: Sequence[str] = _UNCHANGED,
    search_terms: Sequence[str] = _UNCHANGED,
    source_families: Sequence[str] = _UNCHANGED,
    revision: str = "",
    **fields: Any,
) -> None:
    """Change fields of an axis. What you leave out stays, and so do the comments in the file.

    Args:
        axis: Its id, which cannot change.
        label: Its name.
        priority: critical, high, medium, low or a number.
        scope: What belongs to it, in a sentence.
        questions: What it should answer.
        search_terms: What the scouts search for.
        source_families: The kinds of source that it needs.
        revision: That of the map that you read. With it, a file that has changed since is not overwritten.
        **fields: Any other keys, as for `add_axis`.

    Example:
        >>> study.edit_axis("installers", label="The heating trade", priority="high")
        >>> study.map().axis("installers").label
        'The heating trade'
    """
    lists = {"questions": questions, "search_terms": search_terms, "source_families": source_families}
    named = {"label": label, "priority": priority, "scope": scope, **lists}
    fields = {name: value for name, value in named.items() if value is not _UNCHANGED} | fields
    if "label" in fields:
        fields["label"] = required(fields["label"] or "", "label")
    if fields.get("id", axis) != axis:
        raise InputError("an id cannot change, as tasks and sources name it. Change the label.", field="id")

    def change(text: str, plan: DomainMap) -> str:
        old = plan.axis(axis)
        new = yamlfile.validate(Axis, {**old.model_dump(), **fields}).model_dump()
        changed = {name: new.get(name) for name in fields if new.get(name) != getattr(old, name, None)}
        if "label" in changed:
            _refuse_a_namesake(new["label"], [other for other in plan.axes if other is not old])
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


def reword_map(folder: Folder, topic: str, subject: str, staying: Sequence[str]) -> None:
    """Give the map a topic and a subject. All that the kit worded follows, but the questions that are `staying`."""

    def change(text: str, before: DomainMap) -> str:
        after = DomainMap(topic=topic, axes=[])
        after.subject = "" if subject == after.named_as else subject
        rewording = Rewording(before, after)
        held = 0
        for position, axis in enumerate(before.axes):
            changes = rewording.changes(axis, staying)
            held += len(set(rewording.questions(axis.questions)) - set(changes.get("questions", axis.questions)))
            if changes:
                text = updated(text, ["axes", position], changes)
        if held:
            notice(f"Questions that keep their words, as claims or the grid rest on them: {held}.")
        if before.defaults.language == language_of(before.topic):
            text = updated(text, ["defaults"], {"language": language_of(topic)})
        about = {name: getattr(after, name) for name in ("topic", "subject")}
        return updated(text, [], {name: value for name, value in about.items() if value != getattr(before, name)})

    _save(folder, change)


def import_sources(folder: Folder, *files: str | os.PathLike[str], axis: str | None = None) -> Rows[imports.Imported]:
    """Take in sources from a database's exports, tables and lists of links.

    Each record is added, marked as a duplicate, or reported with its line. A file that comes again with corrected rows
    corrects those sources.

    Args:
        *files: Their paths. Each file counts as one search.
        axis: The id of an axis for all their sources. Without it, the kit guesses each one's axis.

    Returns:
        A row for each file: how many `records` it had, how many were `added`, `duplicates` or `corrected`, and its
        `problems`.

    Example:
        >>> study.import_sources("search.csv")[0].records
        26
    """
    if axis:
        read_map(folder).axis(axis)  # Refuses one that the map lacks.
    return imports.import_files(folder, files, axis or None)


def edit_sources(folder: Folder, sources: Sequence[str], **fields: Any) -> None:
    """Place sources on an axis, correct them, or put them out of scope.

    Args:
        sources: Their ids.
        **fields: Any of `axis`, `family`, `angle`, `year`, `site`, `out_of_scope` (a reason) and `duplicate_of` (the
            id of an earlier source). An empty value clears the field, so an empty `duplicate_of` undoes a wrong merge.

    Example:
        >>> noisy = study.find_sources("noise")
        >>> study.edit_sources(noisy, axis="installers")
        >>> study.sources(noisy)[0].axis
        'installers'
    """
    if fields.get("axis"):
        read_map(folder).axis(fields["axis"])  # Refuses one that the map lacks.
    scouted.edit_sources(folder, sources, **fields)


def place_group(folder: Folder, names: Sequence[str], axis: str) -> None:
    """Place a group's sources on an axis, but none that is out of scope or that a person has placed on another."""
    all_by_id = by_id(folder)
    other_axes = {other.id for other in read_map(folder).axes} - {axis}
    members = [all_by_id[name] for name in sorted(names) if name in all_by_id and not all_by_id[name].out_of_scope]
    free = [source.id for source in members if not (source.placed and source.axis in other_axes)]
    if staying := len(members) - len(free):
        notice(f"Sources that you had placed on another axis stay there: {staying} of {len(members)}.")
    scouted.edit_sources(folder, free, axis=axis)


def namesake(label: str, axes: Sequence[Axis]) -> Axis | None:
    """The axis that has this label, whatever its letter case and spaces."""
    return next((axis for axis in axes if axis.label.casefold().split() == label.casefold().split()), None)


def _refuse_a_namesake(label: str, axes: Sequence[Axis]) -> None:
    if other := namesake(label, axes):
        message = f"the map has an axis “{other.label}” already. Use that, or choose another name."
        raise InputError(message, field="label")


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


def _starter_axes(template: str, plan: DomainMap) -> list[Axis]:
    maps = starters()["maps"]
    name = template.replace(" ", "-").replace("_", "-")
    priorities = maps[one_of(name, maps, "template")]
    return [lens_axis(lens, plan).model_copy(update={"priority": priority}) for lens, priority in priorities.items()]
