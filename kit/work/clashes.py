"""What colleagues decided differently, neither replacing the other's decision, and settling it."""

from collections.abc import Iterator
from typing import Any

from kit.audit import decisions
from kit.evidence.grid.ledger import GRID
from kit.evidence.ledgers import LEDGER
from kit.evidence.trail import trail
from kit.library import inventories
from kit.library.document import DOCUMENT_EVENTS
from kit.plan.attack import findings
from kit.store.errors import NoSuch
from kit.store.files import checksum
from kit.store.folder import Folder, lock
from kit.store.ledger import Ledger, Matter, Side
from kit.store.records import Record, Rows

_LEDGERS: list[Ledger[Any]] = [
    findings.DECISIONS,
    inventories.DECISIONS,
    DOCUMENT_EVENTS,
    LEDGER,
    GRID,
    decisions.DECISIONS,
]
_ID_LENGTH = 8  # Short enough to type.


class Opposed(Record):
    """One of the decisions in a clash."""

    id: str
    about: str
    by: str
    at: str
    says: str


def clashes(folder: Folder) -> Rows[Opposed]:
    """List the decisions that colleagues made against each other, as a merge of two copies can bring.

    The stricter one holds until somebody decides the matter again, or keeps one with `settle`.

    Returns:
        A row for each decision, with its `id`, what it is `about`, `by` whom it is, and what it `says`. Those that
        clash follow each other.

    Example:
        >>> study.clashes()
        []
    """
    listed = Rows(Opposed)
    about: dict[Matter, str] = {}
    for name, _, matter, side in _sides(folder):
        event = side.event
        if matter not in about:  # All sides of a clash go under the words of the first.
            about[matter] = _in_words(folder, matter, event)
        listed.append(Opposed(id=name, about=about[matter], by=event.by, at=event.at, says=side.stance.words))
    return listed


def settle(folder: Folder, decision: str) -> None:
    """End a clash by making one of its decisions your own.

    Args:
        decision: The `id` of the one that is to stand, from `clashes`.

    Example:
        >>> for mine in [each for each in study.clashes() if each.by == "ana"]:
        ...     study.settle(mine.id)
    """
    with lock(folder):
        for name, ledger, matter, side in _sides(folder):
            if name == decision:
                ledger.append(folder, side.event.on(matter))
                return
    raise NoSuch("clash", f'no clash has a decision "{decision}". `axiskit clashes` lists them.', field="decision")


def count_clashes(folder: Folder) -> int:
    return sum(len(ledger.clashes(folder)) for ledger in _LEDGERS)


def _sides(folder: Folder) -> Iterator[tuple[str, Ledger[Any], Matter, Side[Any]]]:
    """Each decision that is in a clash, after its id and what it is a decision on."""
    for ledger in _LEDGERS:
        for matter, sides in ledger.clashes(folder).items():
            for side in sides:
                yield checksum(f"{matter} {side.event.id}")[:_ID_LENGTH], ledger, matter, side


def _in_words(folder: Folder, matter: Matter, event: Any) -> str:
    decided = trail(folder)
    match matter:
        case ["verdict", report, *_]:
            return f"The verdict on “{event.text}” in {report}"
        case ["score", report, question]:
            return f"The score for {question} of {report}"
        case ["finding", name]:
            return f"The finding {name}"
        case ["conflict", name] if name in decided.steps.conflicts:
            return f"The conflict “{decided.steps.conflicts[name].reason}”"
        case ["tie", claim, _] if claim in decided.claims:
            return f"A tie of “{decided.claims[claim].text}”"
        case ["passage", _] if (place := decided.steps.places.get(event.rows[0])) and not decided.is_denied(place):
            return f"The passage “{place.excerpt:.200}”"
        case ["cell", name, question] if name in decided.library.documents and not decided.library.denies(name):
            return f"The cell of “{decided.library[name].title}” for “{question}”"
        case ["scope", name] if name in decided.library.sources:
            return f"The source “{decided.library.sources[name].name}”"
    kind, name, *_ = matter
    if name in decided.library.documents:
        name = decided.library.documents[name].title or name
    return f"The {kind} of “{name}”"
