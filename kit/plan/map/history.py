"""Undo. An edit of the map is recorded with all that came with it: placed sources, answered proposals, the topic."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any, NamedTuple

from kit.plan.discovery.candidates import Candidates, read_candidates, save_proposals
from kit.plan.map.domain_map import MAP_FILE, map_text
from kit.sources.catalog import by_id, record_edit
from kit.sources.source import Source
from kit.store import dict_ledger as ledger
from kit.store.errors import InputError
from kit.store.files import checksum, write
from kit.store.folder import Folder, lock, read_run
from kit.store.yamltext import update_file

HISTORY = "logs/map-history.jsonl"
Patch = list[str | list[int]]
"""The earlier map in pieces: a line of its own, or the start and end of a run of lines that the later one has."""
_recording: ContextVar[bool] = ContextVar("recording", default=False)


class _State(NamedTuple):
    text: str
    topic: str
    sources: dict[str, Source]
    candidates: Candidates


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


def undo(folder: Folder, *, revision: str = "") -> None:
    """Take back the last edit of the map, with the sources that it placed and the proposals that it accepted.

    With the `revision` of the map that you saw, it is refused if another edit has come since.
    """
    with lock(folder):
        if revision and revision != checksum(map_text(folder)):
            raise InputError("the map was edited again since, so nothing was taken back. Undo that edit first.")
        if not (edit := last_edit(folder)):
            raise InputError("nothing to undo: the map was not edited here, or was changed by hand since.")
        # Format 1 kept the whole text.
        write(folder.path / MAP_FILE, edit["before"] if "before" in edit else _patched(map_text(folder), edit["patch"]))
        for move in edit.get("moves", []):
            sources = by_id(folder)
            unmoved_since = [name for name in move["sources"] if name in sources and sources[name].axis == move["to"]]
            record_edit(folder, unmoved_since, move["from"])
        if answers := edit.get("answers"):
            proposals = [p.model_copy(update=answers.get(p.id)) for p in read_candidates(folder).proposed_axes]
            save_proposals(folder, proposals, made_from=edit["made_from"])
        if "topic" in edit:
            update_file(folder.path / "run.yaml", topic=edit["topic"])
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
    candidates = Candidates()
    with suppress(InputError):  # A fault in the proposals must not stop work on the map.
        candidates = read_candidates(folder)
    return _State(map_text(folder), read_run(folder).topic, by_id(folder), candidates)


def _record(folder: Folder, before: _State, after: _State) -> None:
    changes: dict[str, Any] = {"patch": _patch(after.text, before.text), "moves": _moves(before, after)}
    if answers := _earlier_answers(before.candidates, after.candidates):
        changes |= {"answers": answers, "made_from": before.candidates.made_from}
    if before.topic != after.topic:
        changes["topic"] = before.topic
    if any(changes.values()):
        ledger.append(folder, HISTORY, {"event": "edit", "after": checksum(after.text), **changes})


def _earlier_answers(before: Candidates, after: Candidates) -> dict[str, dict[str, str]]:
    """What each proposal that has just been accepted was until then."""
    old = {p.id: {"promoted": p.promoted, "axis": p.axis} for p in before.proposed_axes}
    accepted = [p for p in after.proposed_axes if p.promoted == "yes"]
    just_now = [p.id for p in accepted if old.get(p.id) != {"promoted": "yes", "axis": p.axis}]
    return {name: old.get(name, {"promoted": "watch", "axis": ""}) for name in just_now}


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


def _patch(text: str, wanted: str) -> Patch:
    """Empty where the two are the same."""
    lines = text.splitlines(keepends=True)
    numbers = {line: number for number, line in enumerate(lines)}
    pieces: Patch = []
    for line in wanted.splitlines(keepends=True) if wanted != text else ():
        last = pieces[-1] if pieces else None
        if isinstance(last, list) and lines[last[1] : last[1] + 1] == [line]:
            last[1] += 1
        elif line in numbers:
            pieces.append([numbers[line], numbers[line] + 1])
        else:
            pieces.append(line)
    return pieces


def _patched(text: str, patch: Patch) -> str:
    lines = text.splitlines(keepends=True)
    return "".join(piece if isinstance(piece, str) else "".join(lines[piece[0] : piece[1]]) for piece in patch) or text
