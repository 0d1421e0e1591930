"""The analyst's decisions at the gate: accepted risks, findings of their own, and overrides."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Discriminator, field_serializer

from kit.plan.attack.findings import Finding
from kit.store.events import Event, Matter, Stance
from kit.store.folder import Folder
from kit.store.ledger import Ledger


class Accepted(Event):
    """The analyst goes on in spite of a finding."""

    event: Literal["accept"] = "accept"
    finding: str
    message: str = ""
    severity: str = "blocking"
    """That of the finding then. Format 1 did not say, and its acceptances hold at any severity."""
    sources: list[str] | None = None
    """Those of a missing axis."""
    reason: str
    not_applicable: bool = False

    def stances(self) -> dict[Matter, Stance]:
        return {("finding", self.finding): Stance(0, "accepted")}


class Reopened(Event):
    """Takes back the acceptances of a finding."""

    event: Literal["reopen"] = "reopen"
    finding: str
    groups: list[list[str]]
    """The `sources` of those that were for a missing axis."""

    def stances(self) -> dict[Matter, Stance]:
        return {("finding", self.finding): Stance(1, "open")}


class Raised(Event):
    """A person or a model adds a finding."""

    event: Literal["add"] = "add"
    finding: Finding

    @field_serializer("finding")
    def _without_author(self, finding: Finding) -> dict[str, Any]:
        """The event's own `by` names them."""
        return finding.model_dump(exclude={"by"})


class Closed(Event):
    """A finding that was raised is marked as fixed."""

    event: Literal["close"] = "close"
    finding: str


class Passage(Event):
    """Collection got through the gate."""

    map: str
    """The map's fingerprint then."""
    gate: str
    """The gate's state then."""

    def repeats(self, earlier: "Passage") -> bool:
        """Whether the two differ only in when they were made, and by whom."""
        signature = set(Event.model_fields)
        return self.model_dump(exclude=signature) == earlier.model_dump(exclude=signature)


class Passed(Passage):
    event: Literal["passed"] = "passed"


class Overridden(Passage):
    event: Literal["override"] = "override"
    reason: str
    findings: list[str] | None = None
    """The ids of those that blocked then. Format 1 named none, and its overrides hold for any."""

    def covers(self, blocking: set[str]) -> bool:
        return self.findings is None or blocking.issubset(self.findings)


Decision = Annotated[Accepted | Reopened | Raised | Closed | Passed | Overridden, Discriminator("event")]
DECISIONS: Ledger[Decision] = Ledger("schedule/decisions.jsonl", Decision)


@dataclass
class Answers:
    """What the decisions come to."""

    acceptances: dict[str, Accepted] = field(default_factory=dict)
    """The latest for each finding, by its id."""
    accepted_groups: dict[frozenset[str], Accepted] = field(default_factory=dict)
    """Those of missing axes, by their sources. A group's name, and so its id, changes as sources come in."""
    raised: dict[str, Raised] = field(default_factory=dict)
    """The findings that a person or a model added, by their ids."""
    closed: set[str] = field(default_factory=set)
    passages: list[Passage] = field(default_factory=list)

    @property
    def not_applicable(self) -> list[str]:
        """The ids of the findings that were answered so."""
        return [name for name, acceptance in self.acceptances.items() if acceptance.not_applicable]

    @property
    def overrides(self) -> list[Overridden]:
        return [passage for passage in self.passages if isinstance(passage, Overridden)]

    def open_findings(self) -> list[Finding]:
        """Copies of those that were raised and not closed, each with its author."""
        still_open = [raised for name, raised in self.raised.items() if name not in self.closed]
        return [raised.finding.model_copy(update={"by": raised.by}) for raised in still_open]

    def acceptances_of(self, finding: Finding) -> list[Accepted]:
        """An acceptance covers a group that has most of its sources, and no finding that has turned blocking."""
        acceptances = []
        if finding.id in self.acceptances:
            acceptances.append(self.acceptances[finding.id])
        for sources, acceptance in self.accepted_groups.items():
            if len(sources & finding.group) > len(sources) / 2:
                acceptances.append(acceptance)
        if finding.severity == "blocking":
            return [acceptance for acceptance in acceptances if acceptance.severity == "blocking"]
        return acceptances


def answers(folder: Folder) -> Answers:
    return DECISIONS.replay(folder, _answered, Answers())


def acceptance_of(finding: Finding, reason: str) -> Accepted:
    acceptance = Accepted(finding=finding.id, message=finding.message, severity=finding.severity, reason=reason)
    if finding.group:
        acceptance.sources = finding.sources
    return acceptance


def _answered(before: Answers, decisions: Sequence[Decision]) -> Answers:
    after = Answers(**{name: part.copy() for name, part in vars(before).items()})
    for decision in decisions:
        match decision:
            case Accepted(sources=list(sources)):
                after.acceptances.pop(decision.finding, None)
                after.accepted_groups[frozenset(sources)] = decision
            case Accepted():
                after.acceptances[decision.finding] = decision
            case Reopened():
                after.acceptances.pop(decision.finding, None)
                for group in decision.groups:
                    after.accepted_groups.pop(frozenset(group), None)
            case Raised():
                after.raised[decision.finding.id] = decision
            case Closed():
                after.closed.add(decision.finding)
            case Passage():
                after.passages.append(decision)
    return after
