"""The order of screening: the likeliest first, with turns for the parts of the topic that this would starve."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from kit.plan.attack.survey import ENOUGH_FOR_AN_AXIS
from kit.plan.discovery.landscape import Landscape, agreed_groups
from kit.plan.discovery.placements import NO_LEANING, Placer
from kit.plan.screening.likelihood import likelihoods
from kit.store.cache import cached
from kit.store.folder import Folder

TURN_EVERY = 5  # In sources. More turns would put off the likely ones for too long.
_READ_A_FURTHER_TRY = 100  # A part whose turn ended in a drop gets another only after so many more are read.

LIKELIEST = "It is the likeliest to belong."


@dataclass
class _TopicPart:
    """An axis, or a group that no axis covers."""

    members: np.ndarray
    """A flag for each source."""
    lacking: int
    """How many more it should have kept."""
    why: str
    read: int = 0


def in_order(landscape: Landscape, placer: Placer, decided: dict[int, bool]) -> Iterator[tuple[int, str]]:
    """The position of each unread source, with why it comes now. `decided` says of each other whether it was kept."""
    is_read = np.zeros(len(landscape.sources), bool)
    is_read[list(decided)] = True
    is_kept = np.zeros_like(is_read)
    is_kept[list(decided)] = list(decided.values())
    waiting = np.where(is_read, -np.inf, likelihoods(landscape, placer.plan, is_read, is_kept))
    parts = None
    for number in range(len(decided) + 1, len(waiting) + 1):
        chosen = (int(waiting.argmax()), LIKELIEST)
        if number % TURN_EVERY == 0:
            parts = _parts_with_little(landscape, placer, is_read, is_kept) if parts is None else parts
            chosen = _take_a_turn(parts, waiting) or chosen
        waiting[chosen[0]] = -np.inf
        yield chosen
        for part in parts or []:
            part.read += part.members[chosen[0]]


def _parts_with_little(
    landscape: Landscape, placer: Placer, is_read: np.ndarray, is_kept: np.ndarray
) -> list[_TopicPart]:
    leanings = placer.leanings(landscape)
    parts = []
    for column, axis in enumerate(placer.plan.axes):
        members = leanings == column
        lacking = ENOUGH_FOR_AN_AXIS - (members & is_kept).sum()
        parts.append(_TopicPart(members, lacking, f"It is a turn for “{axis.label}”, which has little so far."))
    for members in _groups(landscape.folder, landscape):
        if np.mean(leanings[members] == NO_LEANING) > 1 / 2:
            lacking = 1 - (members & is_kept).sum()
            parts.append(_TopicPart(members, lacking, "It is a turn for a group of sources that no axis covers."))
    tries = 1 + is_read.sum() // _READ_A_FURTHER_TRY
    for part in parts:
        part.read = (part.members & is_read).sum()
    return [part for part in parts if part.lacking > 0 and (part.members & is_read & ~is_kept).sum() < tries]


def _take_a_turn(parts: list[_TopicPart], waiting: np.ndarray) -> tuple[int, str] | None:
    """The part that was read least offers its likeliest source. It then waits for the decision on that."""
    offers = []
    for number, part in enumerate(parts):
        of_its_members = np.where(part.members, waiting, -np.inf)
        if np.isfinite(of_its_members.max()):
            offers.append((part.read, -of_its_members.max(), int(of_its_members.argmax()), number))
    if not offers:
        return None
    *_, position, number = min(offers)
    return position, parts.pop(number).why


@cached()
def _groups(folder: Folder, landscape: Landscape) -> list[np.ndarray]:
    group_of = agreed_groups(landscape, landscape.usual_groups)
    return [group_of == number for number in np.unique(group_of)]
