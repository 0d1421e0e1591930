"""The evidence ledger, replayed into rows, claims and conflicts. It knows nothing of today's documents."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kit.evidence.events import (
    LEDGER,
    Claim,
    ConflictOpened,
    ConflictSettled,
    Noted,
    Read,
    RowEvent,
    SourceMarked,
    Step,
    Tied,
)
from kit.evidence.places import Hit, Location
from kit.store.folder import Folder
from kit.text.sentences import joined_remarks


@dataclass(slots=True)
class Change:
    """An entry in a row's history: a step, and the state that it left the row in."""

    state: str
    at: str
    by: str
    reason: str

    def as_dict(self) -> dict[str, str]:
        """`dataclasses.asdict` copies each value, which is slow over a long history."""
        return {"state": self.state, "at": self.at, "by": self.by, "reason": self.reason}


@dataclass
class Row:
    """A passage that somebody acted on."""

    place: Hit
    read: Read | None = None
    supports: dict[str, Tied] = field(default_factory=dict)
    """Its ties, by their claim."""
    disputed: dict[str, Tied] = field(default_factory=dict)
    """Ties that the judge disputes, by their claim. They wait for a person, and support nothing."""
    untied: set[str] = field(default_factory=set)
    """The claims whose tie to it was taken back at some time."""
    conflicts: set[str] = field(default_factory=set)
    """The open ones."""
    settlements: dict[str, ConflictSettled] = field(default_factory=dict)
    rejection: str = ""
    notes: list[Noted] = field(default_factory=list)
    history: list[Change] = field(default_factory=list)

    @property
    def defeat(self) -> str:
        """How a conflict was settled against it. Empty where none was."""
        for settlement in self.settlements.values():
            if settlement.losers and self.place.row in settlement.losers:
                return f"it lost a conflict: {settlement.reason}"
        return ""

    def state(self, *, stale: bool = False, rejected: bool = False) -> str:
        """The arguments are what only today's documents and sources can tell."""
        if rejected or self.rejection or self.defeat:
            return "rejected"
        if stale:
            return "stale"
        if self.conflicts:
            return "conflicted"
        if self.supports:
            return "claim-supported"
        return "direct-read" if self.read else "candidate"

    def tie_to(self, claim: str) -> Tied | None:
        """Disputed or not."""
        return self.supports.get(claim) or self.disputed.get(claim)

    def copy(self) -> "Row":
        """One that can be changed while this one is being read."""
        parts = {name: copy(part) for name, part in vars(self).items()}
        return Row(**parts)


class RecordedConflict(NamedTuple):
    opened: ConflictOpened
    settled: ConflictSettled | None = None


@dataclass
class Steps:
    rows: dict[str, Row] = field(default_factory=dict)
    row_at: dict[Location, str] = field(default_factory=dict)
    claims: dict[str, Claim] = field(default_factory=dict)
    dropped: set[str] = field(default_factory=set)
    ever_tied: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each claim, the rows to look for its ties in."""
    conflicts: dict[str, RecordedConflict] = field(default_factory=dict)
    marks: dict[str, SourceMarked] = field(default_factory=dict)
    """Each marking of a scouted source as read or as rejected that was not taken back, by its id."""
    answers: dict[str, str] = field(default_factory=dict)
    """For each proposed answer that was decided on, the claim that it became. Empty for one that was turned down."""


# The parts of `Steps` that each kind of event changes, besides rows.
_PARTS_CHANGED = {
    "claim": ("claims", "dropped"),
    "drop": ("claims", "dropped"),
    "support": ("ever_tied",),
    "dispute": ("ever_tied",),
    "conflict": ("conflicts",),
    "resolve": ("conflicts",),
    "source": ("marks",),
    "unmark": ("marks",),
    "answer": ("answers",),
}


def steps(folder: Folder) -> Steps:
    return LEDGER.replay(folder, _advanced, Steps())


def _advanced(before: Steps, events: Sequence[Step]) -> Steps:
    row_events = [event for event in events if isinstance(event, RowEvent)]
    after = _copy_to_change(before, {event.event for event in events}, row_events)
    for event in events:
        _apply(after, event)
    for event in row_events:
        for place in event.places:
            after.rows.setdefault(place.row, Row(place))
            after.row_at.setdefault(place.location, place.row)
        for name in event.rows:
            if name in after.rows:
                _apply_to_row(after.rows[name], event)
    return after


def _copy_to_change(before: Steps, kinds: set[str], row_events: Sequence[RowEvent]) -> Steps:
    """Only what the new events change is copied, so that one more step costs little in a long ledger."""
    parts = {"rows"}
    for kind in kinds:
        parts.update(_PARTS_CHANGED.get(kind, ()))
    if any(event.places for event in row_events):
        parts.add("row_at")
    copies = {part: getattr(before, part).copy() for part in parts}
    after = replace(before, **copies)
    named_rows = {name for event in row_events for name in event.rows}
    for name in named_rows & before.rows.keys():
        after.rows[name] = before.rows[name].copy()
    return after


def _apply(steps: Steps, event: Step) -> None:
    """What an event changes besides its rows."""
    match event.event:
        case "claim":
            steps.claims[event.claim.id] = event.claim
            steps.dropped.discard(event.claim.id)
        case "drop":
            steps.claims.pop(event.claim, None)
            steps.dropped.add(event.claim)
        case "support" | "dispute":
            tied_before = steps.ever_tied.get(event.claim, ())
            steps.ever_tied[event.claim] = tuple(dict.fromkeys(tied_before + event.rows))
        case "source":
            steps.marks[event.id] = event
        case "unmark":
            steps.marks.pop(event.mark, None)
        case "answer":
            steps.answers[event.answer] = event.claim
        case "conflict":
            steps.conflicts[event.id] = RecordedConflict(event)
        case "resolve" if event.conflict in steps.conflicts:
            steps.conflicts[event.conflict] = steps.conflicts[event.conflict]._replace(settled=event)


def _apply_to_row(row: Row, event: RowEvent) -> None:
    match event.event:
        case "read":
            row.read = event
        case "support" if row.read:
            row.supports[event.claim] = _with_earlier_caveat(event, row.supports.get(event.claim))
            row.disputed.pop(event.claim, None)
            row.rejection = ""
        case "dispute" if event.claim not in row.supports:
            row.disputed[event.claim] = event
        case "drop" | "untie":
            row.supports.pop(event.claim, None)
            row.disputed.pop(event.claim, None)
            row.untied.add(event.claim)
        case "note":
            row.notes.append(event)
        case "conflict":
            row.conflicts.add(event.id)
        case "resolve":
            row.conflicts.discard(event.conflict)
            row.settlements[event.conflict] = event
        case "reject":
            row.rejection = event.reason
            row.supports.clear()
            row.disputed.clear()
    state = row.state(stale=event.event == "stale")
    row.history.append(Change(state, event.at, event.by, event.reason or event.event))


def _with_earlier_caveat(tie: Tied, earlier: Tied | None) -> Tied:
    """A colleague's tie may have been made without sight of it."""
    if not earlier or earlier.caveat in tie.caveat:
        return tie
    return tie.model_copy(update={"caveat": joined_remarks([earlier.caveat, tie.caveat])})
