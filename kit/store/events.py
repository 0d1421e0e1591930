"""One line of a ledger, and what becomes of two that decide one matter differently."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict

from kit.store.version import FORMAT

Matter = tuple[str, ...]
"""What a decision is about: a word for its kind, and then the ids of its object."""

_FIRST_FORMAT_WITH_REPLACES = 3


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
    """In earlier formats, the later decision stood."""
    return event.version < _FIRST_FORMAT_WITH_REPLACES or earlier.id in event.replaces
