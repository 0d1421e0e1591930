"""Decisions, as append-only JSON Lines that merge in git and with a sync tool's copies."""

import json
import os
import re
import threading
import uuid
from codecs import BOM_UTF8
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from kit.store.actors import acting
from kit.store.cache import file_revisions
from kit.store.copies import copies_of
from kit.store.errors import InputError
from kit.store.files import now, now_after
from kit.store.folder import Folder, lock, relative
from kit.store.lazy import cached_property
from kit.store.notices import notice
from kit.store.upgrade import FIRST_WITH_REPLACES, Line
from kit.store.version import FORMAT

Matter = tuple[str, ...]
"""What a decision is about: a word for its kind, and then the ids of its object."""


class Stance(NamedTuple):
    strictness: float
    """Higher for the decision that lets less through."""
    words: str
    """The same for decisions that agree."""


class Event(BaseModel):
    """A subclass names its kind in `event`, and `Ledger.append` fills the fields below.

    Only the fields that were given are written, so a new field with a default leaves the stored form as it was.
    """

    model_config = ConfigDict(defer_build=True)

    version: int = FORMAT
    at: str = ""
    by: str = ""
    login: bool = False
    """Whether `by` is a login name, which nobody chose to give."""
    id: str = ""
    order: str = ""
    """Takes the place of `at` where the author's clock was behind an event that they could see."""
    replaces: tuple[str, ...] = ()
    """The ids of the decisions on its matters that its author could see."""

    @property
    def position(self) -> tuple[str, str]:
        """Events go by their time. Two machines may come to the same `order`, so there the id decides."""
        if self.order:
            return self.order, self.id
        return self.at, ""

    def stances(self) -> Mapping[Matter, Stance]:
        """Empty for an event that no other can oppose."""
        return {}

    def ended(self) -> list[Matter]:
        """How the matters begin that are gone with this event, with all that was decided on them."""
        return []

    def on(self, matter: Matter, rival: "Event | None" = None) -> Self:
        """A copy that decides this one of its matters alone. With a `rival`, it holds until the two are settled."""
        return self.model_copy()


E = TypeVar("E", bound=Event)


class Side(NamedTuple, Generic[E]):
    event: E
    stance: Stance


class StandingDecisions(Generic[E]):
    """The decisions that nobody has knowingly replaced. Where they differ, the stricter holds, whichever came last."""

    def __init__(self) -> None:
        self.events: list[E] = []
        """All of them in their order, with a stricter one once more after each that clashes with it."""
        self.clashes: dict[Matter, list[Side[E]]] = {}
        self._sides: dict[Matter, list[Side[E]]] = {}

    def ids_on(self, event: E) -> list[str]:
        """Of the decisions that stand on its matters."""
        sides = [side for matter in event.stances() for side in self._sides.get(matter, ())]
        return sorted({side.event.id for side in sides})

    def take(self, event: E) -> None:
        self.events.append(event)
        for start in event.ended():
            self._sides = {matter: sides for matter, sides in self._sides.items() if matter[: len(start)] != start}
            self.clashes = {matter: sides for matter, sides in self.clashes.items() if matter in self._sides}
        for matter, stance in event.stances().items():
            others = [side for side in self._sides.get(matter, ()) if not _replaces(event, side.event)]
            self._sides[matter] = [*others, Side(event, stance)]
            rivals = [side for side in others if side.stance.words != stance.words]
            if rivals:
                self._clash(matter, event, stance, max(rivals, key=lambda side: side.stance.strictness))
            elif matter in self.clashes:
                # A new mapping, as another thread may be going through the old one.
                self.clashes = {other: sides for other, sides in self.clashes.items() if other != matter}

    def _clash(self, matter: Matter, event: E, stance: Stance, rival: Side[E]) -> None:
        self.clashes = self.clashes | {matter: self._sides[matter]}
        if rival.stance.strictness >= stance.strictness:
            again = rival.event.on(matter, event)
            again.order = f"{event.position[0]}+"  # Just after it.
            self.events.append(again)


def _replaces(event: Event, earlier: Event) -> bool:
    return event.version < FIRST_WITH_REPLACES or earlier.id in event.replaces


# Every event has a random id, so a file with these bytes still in their place has only been added to.
_TAIL_BYTES = 4096
_OF_THIS_FORMAT = f'{{"version": {FORMAT},'.encode()
_CUT_OFF = "this line is cut off and was skipped. You may delete it."

State = TypeVar("State")


class _Replayed(NamedTuple):
    start: Any
    events_taken: int
    state: Any


@dataclass
class _Loaded(Generic[E]):
    """A ledger as far as this process has read it."""

    path: Path
    copies_revision: object
    revision: object = None
    length: int = 0
    lines: int = 0
    tail: bytes = b"\n"
    events: list[E] = field(default_factory=list)
    standing: StandingDecisions[E] = field(default_factory=StandingDecisions)
    seen: set[tuple[str, str]] = field(default_factory=set)
    only_in_copies: list[bytes] = field(default_factory=list)
    problems: list[InputError] = field(default_factory=list)
    replays: dict[Callable[..., Any], _Replayed] = field(default_factory=dict)

    def added_bytes(self) -> bytes:
        """Empty unless whole lines were read, and the file has only grown since."""
        if not self.length or not self.tail.endswith(b"\n") or not self.path.exists():
            return b""
        with self.path.open("rb") as file:
            file.seek(self.length - len(self.tail))
            if file.read(len(self.tail)) != self.tail:
                return b""
            return file.read()

    def take_in(self, events: list[E], data: bytes) -> None:
        """Add events, and the bytes by which the file has grown."""
        events.sort(key=_position)
        if events and self.events and events[0].position < self.events[-1].position:  # A merge brought earlier ones.
            self.events = sorted(self.events + events, key=_position)
            self.replays.clear()
            self.standing = StandingDecisions()
            events = self.events
        else:
            self.events += events
        for event in events:
            self.standing.take(event)
        earlier_tail = self.tail if self.length else b""
        self.tail = (earlier_tail + data[-_TAIL_BYTES:])[-_TAIL_BYTES:]
        self.length += len(data)
        self.lines += data.count(b"\n")


def _position(event: Event) -> tuple[str, str]:
    return event.position


_reading = threading.RLock()


class Ledger(Generic[E]):
    """The file at a relative path of any study, and the kinds of event that it holds."""

    def __init__(
        self,
        name: str,
        kinds: Any,
        upgrade: Callable[[Line], Line | None] | None = None,
        only: re.Pattern[bytes] | None = None,
    ) -> None:
        """`kinds` is a subclass of Event, or a union of them with `event` as its discriminator.

        `upgrade` gives a line of an earlier format today's form, or None to leave it out. With `only`, no line is
        read in which that is not found.
        """
        self.name = name
        self._kinds = kinds
        self._upgrade = upgrade
        self._only = only
        self._loaded: _Loaded[E] | None = None

    def read(self, folder: Folder) -> list[E]:
        """The events in their order. A bad line is reported and the rest is read. Callers must not change them."""
        return self._load(folder).standing.events

    def clashes(self, folder: Folder) -> dict[Matter, list[Side[E]]]:
        """The matters that were decided differently, with neither author replacing the other's decision."""
        return self._load(folder).standing.clashes

    def problems(self, folder: Folder) -> list[InputError]:
        return self._load(folder).problems

    def revision(self, folder: Folder) -> object:
        """Changes when the ledger does, or a copy of it."""
        path = folder.path / self.name
        return file_revisions([path, *copies_of(path)])

    def append(self, folder: Folder, *events: E, by: str = "", sparing: Collection[str] = ()) -> None:
        """Sign each event, and add it to the file. It replaces the decisions on its matters, but for some ids."""
        if not events:
            return
        with lock(folder):
            loaded = self._load(folder)
            latest = loaded.events[-1].position[0] if loaded.events else ""
            signed: StandingDecisions[E] = StandingDecisions()
            for event in events:
                _sign(event, by, latest)
                seen = [*loaded.standing.ids_on(event), *signed.ids_on(event)]
                event.replaces = tuple(name for name in seen if name not in sparing)
                signed.take(event)
                latest = event.position[0]
            _add_lines(loaded.path, [*loaded.only_in_copies, *map(_as_line, events)])
            loaded.only_in_copies = []

    def replay(self, folder: Folder, advance: Callable[[State, Sequence[E]], State], start: State) -> State:
        """The state that the events lead to. While `start` stays equal, only new events are worked through.

        `advance` must give a new state and leave the old one as it was, as another thread may be reading it.
        """
        with _reading:
            loaded = self._load(folder)
            earlier = loaded.replays.get(advance)
            if earlier is None or (earlier.start is not start and earlier.start != start):
                earlier = _Replayed(start, 0, start)
            state = earlier.state
            events = loaded.standing.events
            if earlier.events_taken < len(events):
                state = advance(state, events[earlier.events_taken :])
            loaded.replays[advance] = _Replayed(start, len(events), state)
            return state

    def _load(self, folder: Folder) -> _Loaded[E]:
        path = folder.path / self.name
        with _reading:
            copies = copies_of(path)
            revision = file_revisions([path])
            loaded = self._loaded
            if not loaded or (loaded.path, loaded.copies_revision) != (path, file_revisions(copies)):
                loaded = self._load_whole(folder, path, copies)
            elif loaded.revision == revision:
                return loaded
            elif added := loaded.added_bytes():
                new = self._unseen(loaded, added, self.name, loaded.lines)
                loaded.take_in([event for event, _ in new], added)
            else:
                loaded = self._load_whole(folder, path, copies)
            loaded.revision = revision
            self._loaded = loaded
            return loaded

    def _load_whole(self, folder: Folder, path: Path, copies: list[Path]) -> _Loaded[E]:
        loaded: _Loaded[E] = _Loaded(path, file_revisions(copies))
        data = path.read_bytes() if path.exists() else b""
        events = [event for event, _ in self._unseen(loaded, data, self.name)]
        for copy in copies:
            for event, line in self._unseen(loaded, copy.read_bytes(), relative(folder, copy)):
                events.append(event)
                loaded.only_in_copies.append(line)
        loaded.take_in(events, data)
        return loaded

    def _unseen(self, loaded: _Loaded[E], data: bytes, file: str, lines_before: int = 0) -> list[tuple[E, bytes]]:
        """The events in `data` that no earlier line had, each with its line."""
        unseen = []
        for number, line in enumerate(data.removeprefix(BOM_UTF8).splitlines(), lines_before + 1):
            if not line.strip() or (self._only and not self._only.search(line)):
                continue
            try:
                event = self._parse(line)
            except InputError as error:
                loaded.problems.append(InputError(error.message, file, number))
                notice(str(loaded.problems[-1]))
                continue
            if event and (event.id, event.at) not in loaded.seen:
                loaded.seen.add((event.id, event.at))
                unseen.append((event, line))
        return unseen

    def _parse(self, line: bytes) -> E | None:
        if self._upgrade and not line.startswith(_OF_THIS_FORMAT):
            with suppress(ValueError, TypeError, RecursionError):  # Validation names the fault.
                upgraded = self._upgrade(dict(json.loads(line)))
                if upgraded is None:
                    return None
                line = json.dumps(upgraded).encode()
        try:
            event: E = self._validate(line)
        except ValidationError as error:
            if error.errors()[0]["type"] == "json_invalid":
                raise InputError(_CUT_OFF) from None
            raise InputError("this line is no event that axiskit writes, and was skipped. Correct it.") from None
        if not (event.id and event.at):
            raise InputError(_CUT_OFF)
        return event

    @cached_property
    def _validate(self) -> Callable[[bytes], Any]:
        """Made at the first line, as a command uses few of the ledgers."""
        return TypeAdapter(self._kinds).validate_json


def _sign(event: Event, by: str, latest: str) -> None:
    event.version = FORMAT
    event.at = now()
    actor = acting(by)
    event.by = actor.name
    event.login = actor.kind == "login"
    event.order = ""
    event.id = uuid.uuid4().hex[:16]
    if event.at <= latest:  # An event follows all that its author could see.
        event.order = now_after(latest)


def _as_line(event: Event) -> bytes:
    if "event" in type(event).model_fields:
        event.model_fields_set.add("event")  # The kind is a default, and is written all the same.
    empty = {name for name in Event.model_fields if not getattr(event, name)}
    fields = event.model_dump(exclude_unset=True, exclude=empty)
    return json.dumps(fields, ensure_ascii=False).encode(errors="replace")


def _add_lines(path: Path, lines: list[bytes]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        if file.read(1) not in (b"", b"\n"):  # A crash cut the last line off, and it must not take a new one along.
            lines = [b"", *lines]
        file.write(b"\n".join(lines) + b"\n")
        file.flush()
        os.fsync(file.fileno())
