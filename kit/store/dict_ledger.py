"""Decisions, as append-only JSON Lines that merge in git and with a sync tool's copies."""

import json
import os
import threading
import uuid
from codecs import BOM_UTF8
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from pydantic_core import from_json

from kit.store.cache import file_revisions
from kit.store.copies import copies_of
from kit.store.errors import InputError
from kit.store.files import now, now_after
from kit.store.folder import Folder, lock, relative
from kit.store.ledger import acting_agent as acting_agent
from kit.store.ledger import analyst as analyst
from kit.store.notices import notice
from kit.store.version import FORMAT

Event = dict[str, Any]
State = TypeVar("State")
# Every event has a random id, so a file with these bytes still in their place has only been added to.
_TAIL_BYTES = 4096


@dataclass
class _Loaded:
    """A ledger as far as this process has read it."""

    path: Path
    copies_stamp: object
    stamp: object = None
    length: int = 0
    lines: int = 0
    tail: bytes = b"\n"
    events: list[Event] = field(default_factory=list)
    seen: set[tuple[str, str]] = field(default_factory=set)
    only_in_copies: list[Event] = field(default_factory=list)
    torn: list[InputError] = field(default_factory=list)
    folds: dict[Callable[..., Any], tuple[str, int, Any]] = field(default_factory=dict)
    """For each fold: its key, the number of events that it has taken in, and its state."""


_loaded: dict[str, _Loaded] = {}
_reading = threading.RLock()


def order(event: Event) -> tuple[str, str]:
    """Events go by their time. One from a clock that was behind has an `order`, which two machines may share."""
    return (event["order"], event["id"]) if "order" in event else (event["at"], "")


def append(folder: Folder, name: str, *events: Event, by: str = "") -> list[Event]:
    """Add events to the ledger at the relative path `name`. Each gains `version`, `id`, `at` and `by`."""
    if not events:
        return []
    with lock(folder):
        known = _load(folder, name)
        latest = order(known.events[-1])[0] if known.events else ""
        stamped = []
        for event in events:
            head: Event = {"version": FORMAT, "at": now(), "by": by or analyst(), "id": uuid.uuid4().hex[:16]}
            if head["at"] <= latest:  # An event follows all that its author could see.
                head["order"] = now_after(latest)
            stamped.append(head | event)
            latest = order(head)[0]
        _write(known.path, [*known.only_in_copies, *stamped])
        known.only_in_copies = []
    return stamped


def read(folder: Folder, name: str) -> list[Event]:
    """The events in their order. A torn line is reported and the rest is read. Callers must not change them."""
    return _load(folder, name).events


def problems(folder: Folder, name: str) -> list[InputError]:
    return _load(folder, name).torn


def stamp_of(folder: Folder, name: str) -> object:
    """Changes when the ledger does, or a copy of it."""
    return file_revisions([folder.path / name, *copies_of(folder.path / name)])


def fold(
    folder: Folder, name: str, advance: Callable[[State, Sequence[Event]], State], start: State, key: str = ""
) -> State:
    """The state that the events lead to. While `key` stays the same, only new events are worked through.

    `advance` must give a new state and leave the old one as it was, as another thread may be reading it.
    """
    with _reading:
        known = _load(folder, name)
        held_key, count, state = known.folds.get(advance, (key, 0, start))
        if held_key != key:
            count = 0
            state = start
        if count < len(known.events):
            state = advance(state, known.events[count:])
        known.folds[advance] = (key, len(known.events), state)
        return state


def _write(path: Path, events: list[Event]) -> None:
    lines = "".join(json.dumps(event, ensure_ascii=False) + "\n" for event in events)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        torn = file.read(1) not in (b"", b"\n")
        file.write(b"\n" * torn + lines.encode(errors="replace"))
        file.flush()
        os.fsync(file.fileno())


def _load(folder: Folder, name: str) -> _Loaded:
    path = folder.path / name
    with _reading:
        copies = copies_of(path)
        state = file_revisions([path])
        known = _loaded.get(name)
        same_ledger = known and (known.path, known.copies_stamp) == (path, file_revisions(copies))
        if known and same_ledger and known.stamp == state:
            return known
        if known and same_ledger and (added := _added_bytes(known)):
            _take_in(known, _new_events(known, added, name, known.lines), added)
        else:
            known = _loaded[name] = _load_whole(folder, path, copies)
        known.stamp = state
        return known


def _load_whole(folder: Folder, path: Path, copies: list[Path]) -> _Loaded:
    known = _Loaded(path, file_revisions(copies))
    data = path.read_bytes() if path.exists() else b""
    events = _new_events(known, data, relative(folder, path), 0)
    for copy in copies:
        known.only_in_copies += _new_events(known, copy.read_bytes(), relative(folder, copy), 0)
    _take_in(known, events + known.only_in_copies, data)
    return known


def _added_bytes(known: _Loaded) -> bytes:
    """Empty unless whole lines were read, and the file has only grown since."""
    if not known.length or not known.tail.endswith(b"\n") or not known.path.exists():
        return b""
    with known.path.open("rb") as file:
        file.seek(known.length - len(known.tail))
        return file.read() if file.read(len(known.tail)) == known.tail else b""


def _new_events(known: _Loaded, data: bytes, file: str, lines_before: int) -> list[Event]:
    events = []
    for number, line in enumerate(data.removeprefix(BOM_UTF8).splitlines(), lines_before + 1):
        if not line.strip():
            continue
        try:
            event = from_json(line)  # Over twice as fast as json, and every command reads its ledgers.
            identity = (event["id"], event["at"])
            if identity not in known.seen:
                known.seen.add(identity)
                events.append(event)
        except (ValueError, KeyError, TypeError):
            known.torn.append(InputError("this line is cut off and was skipped. You may delete it.", file, number))
            notice(str(known.torn[-1]))
    return events


def _take_in(known: _Loaded, events: list[Event], data: bytes) -> None:
    events.sort(key=order)
    if events and known.events and order(events[0]) < order(known.events[-1]):  # A merge brought earlier ones.
        known.events = sorted(known.events + events, key=order)
        known.folds.clear()
    else:
        known.events += events
    known.tail = (known.tail + data[-_TAIL_BYTES:])[-_TAIL_BYTES:] if known.length else data[-_TAIL_BYTES:]
    known.length += len(data)
    known.lines += data.count(b"\n")
