"""The evidence ledger, folded into rows, claims and conflicts. It knows nothing of today's documents."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import AliasChoices, Field

from kit.store import dict_ledger as ledger
from kit.store.folder import Folder
from kit.store.records import Record, Texts

LEDGER = "evidence/ledger.jsonl"


class Claim(Record):
    id: str = Field("", alias="claim_id")
    text: str = Field(validation_alias=AliasChoices("claim_text", "text"), min_length=1)
    axis: str = ""
    question: str = ""
    important: bool | None = None
    source_urls: Texts = []
    source_files: Texts = []
    risk_level: str = ""


@dataclass
class Row:
    """A passage that somebody acted on."""

    place: dict[str, Any]
    read: ledger.Event | None = None
    supports: dict[str, ledger.Event] = field(default_factory=dict)
    disputed: dict[str, ledger.Event] = field(default_factory=dict)
    """Ties that the judge disputes, by their claim. They wait for a person, and support nothing."""
    untied: set[str] = field(default_factory=set)
    """The claims whose tie to it was taken back at some time."""
    conflicts: set[str] = field(default_factory=set)
    settlements: dict[str, ledger.Event] = field(default_factory=dict)
    rejection: str = ""
    notes: list[ledger.Event] = field(default_factory=list)
    history: list[dict[str, str]] = field(default_factory=list)

    @property
    def defeat(self) -> str:
        """How a conflict was settled against it. Empty where none was."""
        lost = (event for event in self.settlements.values() if self.place["row"] in event.get("losers", ()))
        return next((f"it lost a conflict: {event['reason']}" for event in lost), "")

    def state(self, *, stale: str = "", rejection: str = "") -> str:
        if rejection or self.rejection or (self.settlements and self.defeat):
            return "rejected"
        if stale:
            return "stale"
        if self.conflicts:
            return "conflicted"
        if self.supports:
            return "claim-supported"
        return "direct-read" if self.read else "candidate"


@dataclass
class Steps:
    rows: dict[str, Row] = field(default_factory=dict)
    row_at: dict[tuple[str, str, int, int], str] = field(default_factory=dict)
    claims: dict[str, Claim] = field(default_factory=dict)
    dropped: set[str] = field(default_factory=set)
    ever_tied: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each claim, the rows to look for its ties in."""
    conflicts: dict[str, ledger.Event] = field(default_factory=dict)
    marks: dict[str, ledger.Event] = field(default_factory=dict)
    """Each marking of a scouted source as read or as rejected that was not taken back, by its id."""
    answers: dict[str, str] = field(default_factory=dict)
    """For each proposed answer that was decided on, the claim that it became. Empty for one that was turned down."""


# What each kind of event changes besides rows.
_CHANGES = {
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
    return ledger.fold(folder, LEDGER, _advanced, Steps())


def location(place: dict[str, Any]) -> tuple[str, str, int, int]:
    return place["document"], place["checksum"], place["start"], place["end"]


def _advanced(before: Steps, events: Sequence[ledger.Event]) -> Steps:
    """Only the parts that these events change are copied."""
    parts = {part for event in events for part in _CHANGES.get(event["event"], ())}
    if any(event.get("places") for event in events):
        parts.add("row_at")
    now = replace(before, rows=before.rows.copy(), **{part: getattr(before, part).copy() for part in parts})
    for name in {name for event in events for name in event.get("rows", ()) if name in now.rows}:
        now.rows[name] = Row(**{part: copy(value) for part, value in vars(now.rows[name]).items()})
    for event in events:
        _apply(now, event)
        for row in (now.rows[name] for name in event.get("rows", ()) if name in now.rows):
            _apply_to_row(row, event)
    return now


def _apply(now: Steps, event: ledger.Event) -> None:
    for place in event.get("places", []):
        now.rows.setdefault(place["row"], Row(place))
        now.row_at.setdefault(location(place), place["row"])
    match event["event"]:
        case "claim":
            now.claims[event["claim"]["id"]] = Claim(**event["claim"])
            now.dropped.discard(event["claim"]["id"])
        case "drop":
            now.claims.pop(event["claim"], None)
            now.dropped.add(event["claim"])
        case "support" | "dispute":
            now.ever_tied[event["claim"]] = tuple(
                dict.fromkeys([*now.ever_tied.get(event["claim"], ()), *event["rows"]])
            )
        case "source":
            now.marks[event["id"]] = event
        case "unmark":
            now.marks.pop(event["mark"], None)
        case "answer":
            now.answers[event["answer"]] = event["claim"]
        case "conflict":
            now.conflicts[event["id"]] = event
        case "resolve" if event["conflict"] in now.conflicts:
            now.conflicts[event["conflict"]] = {**now.conflicts[event["conflict"]], "settled": event}


def _apply_to_row(row: Row, event: ledger.Event) -> None:
    match event["event"]:
        case "read":
            row.read = event
        case "support" if row.read:
            row.supports[event["claim"]] = event
            row.disputed.pop(event["claim"], None)
            row.rejection = ""
        case "dispute" if event["claim"] not in row.supports:
            row.disputed[event["claim"]] = event
        case "drop" | "untie":
            row.supports.pop(event["claim"], None)
            row.disputed.pop(event["claim"], None)
            row.untied.add(event["claim"])
        case "note":
            row.notes.append(event)
        case "conflict":
            row.conflicts.add(event["id"])
        case "resolve":
            row.conflicts.discard(event["conflict"])
            row.settlements[event["conflict"]] = event
        case "reject":
            row.rejection = event["reason"]
            row.supports.clear()
            row.disputed.clear()
    reason = event.get("reason") or event["event"]
    # Format 1 wrote down what it saw turn stale. That stays as history, and today's files give the state.
    state = row.state(stale=reason if event["event"] == "stale" else "")
    row.history.append({"state": state, "at": event["at"], "by": event["by"], "reason": reason})
