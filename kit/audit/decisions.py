"""What people and chat models decided about each report: verdicts, scores, and finer cuts of its claims."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Discriminator

from kit.judge.judge import Quote
from kit.store.folder import Folder
from kit.store.ledger import Event, Ledger, Matter, Side, Stance

NO_REPORT = ""
"""Verdicts and cuts of format 1 name no report."""
NO_SOURCE = ""
"""The address under which a claim with no citation is decided."""
WAIVED = "waived"
"""A person said that a statement needs no source."""

_ARXIV_VERSION = re.compile(r"^(arxiv\.org/abs/.+)v\d+$")
_STRICTNESS = (WAIVED, "supported", "undecided", "partial", "unsure", "unsupported", "contradicted")


class _OnClaim(Event):
    event: str
    report: str = NO_REPORT
    claim: str
    text: str = ""
    sources: dict[str, str]
    """For each address, the checksum of its source at the time. Empty for one that was not saved."""
    machine: bool

    def on(self, matter: Matter, rival: Event | None = None) -> Self:
        address = matter[-1]
        return self.model_copy(update={"sources": {address: self.sources[address]}})

    def _saying(self, verdict: str) -> dict[Matter, Stance]:
        """A model's opinion lies under every person's, and so opposes none."""
        if self.machine or verdict not in _STRICTNESS:
            return {}
        stance = Stance(_STRICTNESS.index(verdict), verdict)
        return {("verdict", self.report, self.claim, address): stance for address in self.sources}


class Decided(_OnClaim):
    """A person's verdict on a claim or, with `machine`, a chat model's opinion."""

    event: Literal["decide"] = "decide"
    verdict: str
    """Or `WAIVED`."""
    note: str = ""
    """A person's stays in the study."""
    comment: str = ""
    """For the report's author and readers."""
    rejected: list[str] | None = None
    """The addresses that the study had rejected by then. Opinions, and decisions of format 1, do not say."""
    on_the_whole: bool = False
    """Whether it was given for several sources at once."""
    quotes: list[Quote] = []

    def stances(self) -> dict[Matter, Stance]:
        return self._saying(self.verdict)


class Undecided(_OnClaim):
    """Takes a verdict back."""

    event: Literal["undecide"] = "undecide"

    def stances(self) -> dict[Matter, Stance]:
        return self._saying("undecided")


class Scored(Event):
    event: Literal["score"] = "score"
    report: str
    file: str
    """The version of the report that was read."""
    machine: bool
    parts: int = 1
    """In how many pieces a model read the report."""
    remarks: str = ""
    scores: dict[str, float | None]
    """None where a question does not apply."""
    cleared: list[str] = []

    def stances(self) -> dict[Matter, Stance]:
        given = {} if self.machine else self.scores
        stances = {question: _stance_of(score) for question, score in given.items()}
        return {("score", self.report, question): stance for question, stance in stances.items()}

    def on(self, matter: Matter, rival: Event | None = None) -> Self:
        question = matter[-1]
        return self.model_copy(update={"scores": {question: self.scores[question]}, "cleared": []})


def _stance_of(score: float | None) -> Stance:
    return Stance(-math.inf, "N/A") if score is None else Stance(-score, f"{score:g}")


class Split(Event):
    """A chat model's cut of one long claim into several."""

    event: Literal["split"] = "split"
    report: str = NO_REPORT
    text: str
    claims: list[str]


class ReportRemoved(Event):
    """Ends all that was decided about a report."""

    event: Literal["remove"] = "remove"
    report: str

    def ended(self) -> list[Matter]:
        return [("verdict", self.report), ("score", self.report)]


Decision = Annotated[Decided | Undecided | Scored | Split | ReportRemoved, Discriminator("event")]
DECISIONS: Ledger[Decision] = Ledger("audits/decisions.jsonl", Decision)


class VerdictKey(NamedTuple):
    claim: str
    address: str
    machine: bool


class ScoreKey(NamedTuple):
    question: str
    machine: bool


@dataclass
class Decisions:
    """The latest word on each matter of one report. A person's and a model's are kept side by side."""

    verdicts: dict[VerdictKey, Decided | Undecided] = field(default_factory=dict)
    scores: dict[ScoreKey, Scored] = field(default_factory=dict)
    cuts: dict[str, list[str]] = field(default_factory=dict)

    def opinion_on(self, claim: str, address: str) -> Decided | None:
        """A chat model's."""
        event = self.verdicts.get(VerdictKey(claim, address, machine=True))
        return event if isinstance(event, Decided) else None

    def verdict_on(self, claim: str, address: str) -> Decided | None:
        """A person's, unless it was taken back. It may be from a time when the claim cited nothing."""
        on_this_source = self.verdicts.get(VerdictKey(claim, address, machine=False))
        on_this_source = on_this_source or self._without_the_version(claim, address)
        event = on_this_source or self.verdicts.get(VerdictKey(claim, NO_SOURCE, machine=False))
        return event if isinstance(event, Decided) else None

    def _without_the_version(self, claim: str, address: str) -> Decided | None:
        """Earlier formats gave a reference such as arXiv:2101.01234v3 the address of no one version."""
        bare = _ARXIV_VERSION.sub(r"\1", address)
        event = self.verdicts.get(VerdictKey(claim, bare, machine=False))
        if not isinstance(event, Decided) or event.version > 2:
            return None
        return event.model_copy(update={"sources": {address: event.sources[bare]}})

    def copy(self) -> "Decisions":
        return Decisions(self.verdicts.copy(), self.scores.copy(), self.cuts.copy())

    def apply(self, event: Decision) -> None:
        match event:
            case Decided() | Undecided():
                for address in event.sources:
                    self.verdicts[VerdictKey(event.claim, address, event.machine)] = event
            case Scored():
                for question in event.scores:
                    self.scores[ScoreKey(question, event.machine)] = event
                for question in event.cleared:
                    self.scores.pop(ScoreKey(question, event.machine), None)
            case Split():
                self.cuts[event.text] = event.claims
            case ReportRemoved():
                self.verdicts.clear()
                self.scores.clear()
                self.cuts.clear()


def decisions_on(folder: Folder, report: str) -> Decisions:
    """Callers must not change them."""
    by_report: dict[str, Decisions] = DECISIONS.replay(folder, _advanced, {})
    return by_report.get(report, Decisions())


def clashes_in(folder: Folder, report: str) -> dict[str, list[Side[Decision]]]:
    """The verdicts that people gave against each other, by their claim."""
    clashes = DECISIONS.clashes(folder).items()
    return {matter[2]: sides for matter, sides in clashes if matter[:2] == ("verdict", report)}


def _advanced(before: dict[str, Decisions], events: Sequence[Decision]) -> dict[str, Decisions]:
    reports = {event.report for event in events}
    changed = {report: before.get(report, Decisions()).copy() for report in reports}
    for event in events:
        changed[event.report].apply(event)
    return before | changed
