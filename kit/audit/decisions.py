"""What people and chat models decided about each report: verdicts, scores, and finer cuts of its claims."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, Self

from pydantic import Discriminator

from kit.judge.quotes import Quote
from kit.store.folder import Folder
from kit.store.ledger import Event, Ledger, Matter, Stance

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
        if self.machine:
            return {}
        stances: dict[Matter, Stance] = {}
        for question, score in self.scores.items():
            stance = Stance(-math.inf, "N/A") if score is None else Stance(-score, f"{score:g}")
            stances["score", self.report, question] = stance
        return stances

    def on(self, matter: Matter, rival: Event | None = None) -> Self:
        question = matter[-1]
        return self.model_copy(update={"scores": {question: self.scores[question]}, "cleared": []})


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


@dataclass
class Decisions:
    """The latest word on each matter of one report. A person's and a model's are kept side by side."""

    verdicts: dict[tuple[str, str, bool], Decided | Undecided] = field(default_factory=dict)
    """By the claim, the address, and whether a machine gave it."""
    scores: dict[tuple[str, bool], Scored] = field(default_factory=dict)
    """By the question, and whether a machine gave it."""
    cuts: dict[str, list[str]] = field(default_factory=dict)
    reworded: dict[str, Decided] = field(default_factory=dict)
    """By the claim, a person's verdict on the words that an earlier release read in its place."""

    def opinion_on(self, claim: str, address: str) -> Decided | None:
        """A chat model's."""
        event = self.verdicts.get((claim, address, True))
        return event if isinstance(event, Decided) else None

    def verdict_on(self, claim: str, address: str) -> Decided | None:
        """A person's, unless it was taken back. It may be from a time when the claim cited nothing."""
        on_this_source = self.verdicts.get((claim, address, False)) or self._without_the_version(claim, address)
        event = on_this_source or self.verdicts.get((claim, NO_SOURCE, False))
        return event if isinstance(event, Decided) else None

    def _without_the_version(self, claim: str, address: str) -> Decided | None:
        """Earlier formats gave a reference such as arXiv:2101.01234v3 the address of no one version."""
        bare = _ARXIV_VERSION.sub(r"\1", address)
        event = self.verdicts.get((claim, bare, False))
        if not isinstance(event, Decided) or event.version > 2:
            return None
        return event.model_copy(update={"sources": {address: event.sources[bare]}})


def decisions_on(folder: Folder, report: str) -> Decisions:
    """Callers must not change them."""
    by_report: dict[str, Decisions] = DECISIONS.replay(folder, _advanced, {})
    return by_report.get(report, Decisions())


def clashes_in(folder: Folder, report: str) -> dict[str, str]:
    """The verdicts that people gave against each other, in words, by their claim."""
    clashes = {}
    for matter, sides in DECISIONS.clashes(folder).items():
        if matter[:2] == ("verdict", report):
            clashes[matter[2]] = ", and ".join(f"{side.event.by} said {side.stance.words}" for side in sides)
    return clashes


def _advanced(before: dict[str, Decisions], events: Sequence[Decision]) -> dict[str, Decisions]:
    after = before.copy()
    for report in {event.report for event in events}:
        old = before.get(report, Decisions())
        after[report] = Decisions(old.verdicts.copy(), old.scores.copy(), old.cuts.copy())
    for event in events:
        decisions = after[event.report]
        match event:
            case Decided() | Undecided():
                for address in event.sources:
                    decisions.verdicts[event.claim, address, event.machine] = event
            case Scored():
                for question in event.scores:
                    decisions.scores[question, event.machine] = event
                for question in event.cleared:
                    decisions.scores.pop((question, event.machine), None)
            case Split():
                decisions.cuts[event.text] = event.claims
            case ReportRemoved():
                after[event.report] = Decisions()
    return after
