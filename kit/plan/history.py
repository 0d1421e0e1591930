"""Undo. An edit of the map is recorded with all that came with it: placed sources, answered proposals, the topic."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from kit.plan.candidates import read_candidates, save_proposals
from kit.plan.domain_map import MAP_FILE, map_text
from kit.sources.catalog import by_id, record_edit
from kit.sources.source import Source
from kit.store import ledger
from kit.store.errors import InputError
from kit.store.files import checksum, read_text, write
from kit.store.folder import Folder, lock, read_run
from kit.store.yamltext import updated

HISTORY = "logs/map-history.jsonl"
_recording: ContextVar[bool] = ContextVar("recording", default=False)


class _State(NamedTuple):
    text: str
    topic: str
    sources: dict[str, Source]
    answers: dict[str, dict[str, str]]


@contextmanager
def undoable(folder: Folder) -> Iterator[None]:
    """All that happens inside is one step for `undo`."""
    if _recording.get():
        yield
        return
    with lock(folder):
        before = _state(folder)
        token = _recording.set(True)
        try:
            yield
        finally:
            _recording.reset(token)
            _record(folder, before, _state(folder))


def undo(folder: Folder) -> None:
    """Take back the last edit of the map, with the sources that it placed and the proposals that it accepted."""
    with lock(folder):
        if not (edit := last_edit(folder)):
            raise InputError("nothing to undo: the map was not edited here, or was changed by hand since.")
        # Format 1 kept the whole text.
        write(folder.path / MAP_FILE, edit["before"] if "before" in edit else _patched(map_text(folder), edit["patch"]))
        for move in edit.get("moves", []):
            sources = by_id(folder)
            unmoved_since = [name for name in move["sources"] if name in sources and sources[name].axis == move["to"]]
            record_edit(folder, unmoved_since, move["from"])
        if answers := edit.get("answers"):
            proposals = read_candidates(folder).proposed_axes
            save_proposals(folder, [proposal.model_copy(update=answers.get(proposal.id)) for proposal in proposals])
        if "topic" in edit:
            write(folder.path / "run.yaml", updated(read_text(folder.path / "run.yaml"), [], {"topic": edit["topic"]}))
        ledger.append(folder, HISTORY, {"event": "undo", "edit": edit["id"]})


def last_edit(folder: Folder) -> ledger.Event | None:
    """The edit that gave the map as it is now."""
    revision = checksum(map_text(folder))
    undone = set()
    for event in reversed(ledger.read(folder, HISTORY)):
        undone.add(event.get("edit"))
        if event.get("after") == revision and event["id"] not in undone:
            return event
    return None


def _state(folder: Folder) -> _State:
    answers = {}
    with suppress(InputError):  # A fault in the proposals must not stop work on the map.
        answers = {p.id: {"promoted": p.promoted, "axis": p.axis} for p in read_candidates(folder).proposed_axes}
    return _State(map_text(folder), read_run(folder).topic, by_id(folder), answers)


def _record(folder: Folder, before: _State, after: _State) -> None:
    unanswered = {"promoted": "watch", "axis": ""}
    answers = {
        name: before.answers.get(name, unanswered)
        for name, answer in after.answers.items()
        if answer["promoted"] == "yes" and answer != before.answers.get(name)
    }
    changes = {"patch": _patch(after.text, before.text), "moves": _moves(before, after), "answers": answers}
    if before.topic != after.topic:
        changes["topic"] = before.topic
    if any(changes.values()):
        ledger.append(folder, HISTORY, {"event": "edit", "after": checksum(after.text), **changes})


def _moves(before: _State, after: _State) -> list[dict[str, Any]]:
    moved = defaultdict(list)
    for name, new in after.sources.items() if after.sources is not before.sources else ():
        old = before.sources.get(name, new)
        if (old.axis, old.placed) != (new.axis, new.placed):
            moved[old.axis, old.placed, new.axis].append(name)
    return [
        {"sources": names, "from": {"axis": axis, "placed": placed}, "to": to}
        for (axis, placed, to), names in moved.items()
    ]


def _patch(text: str, wanted: str) -> list[list[Any]]:
    """The stretches of lines in which `text` differs, each with what `wanted` has there."""
    lines = text.splitlines(keepends=True)
    wanted_lines = wanted.splitlines(keepends=True)
    return [
        [start, end, "".join(wanted_lines[first:last])]
        for kind, start, end, first, last in SequenceMatcher(None, lines, wanted_lines).get_opcodes()
        if kind != "equal"
    ]


def _patched(text: str, patch: list[list[Any]]) -> str:
    lines = text.splitlines(keepends=True)
    for start, end, wanted in reversed(patch):
        lines[start:end] = [wanted]
    return "".join(lines)
