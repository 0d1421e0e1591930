"""What the attack reports, the fixes that it offers, and the analyst's decisions on them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Discriminator, Field, field_serializer

from kit.plan.map.domain_map import Axis, as_written
from kit.store import upgrade
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.store.ledger import Event, Ledger, Matter, Stance
from kit.store.records import Ids, Record, plain_key

REVIEW_FILE = "schedule/completeness-review.yaml"
Verdict = Annotated[Literal["pass", "conditional_pass", "fail"], BeforeValidator(plain_key)]
SEVERITIES = ("blocking", "major", "minor")  # The worst first.
ID_LENGTH = 8  # Short enough to type. Decisions on file name findings by their ids, so it must not change.
Kind = Literal[
    "missing_axis",
    "missing_perspective",
    "no_counter_evidence",
    "overlap",
    "skew",
    "weak_axis",
    "policy",
    "unsaturated",
]


class Fix(Record):
    action: Literal["add_axis", "edit_axis", "merge_axes", "scout", "exclude", "close"]
    label: str
    details: dict[str, Any] = {}


class Finding(Record):
    id: str = ""
    kind: Kind
    severity: Annotated[Literal["blocking", "major", "minor"], BeforeValidator(plain_key)]
    axis: str | None = None
    message: str
    grounds: str = ""
    sources: Ids = []
    fix: Fix | None = None
    by: str = "axiskit"
    accepted: str = ""
    """The analyst's reason for accepting the risk."""
    not_applicable: bool = False
    """Whether that reason says that the matter does not apply, which leaves no risk."""
    task: str = ""
    """The open task that is to fix it."""
    to_place: Ids = []
    """For a missing axis, the few sources whose places would settle it."""
    group: frozenset[str] = Field(frozenset(), exclude=True, repr=False)
    """For a missing axis, all the sources of the group, of which `sources` are the surest."""

    @property
    def standing(self) -> str:
        """The analyst's answer, else the severity."""
        if self.not_applicable:
            return "not applicable"
        return "accepted" if self.accepted else self.severity

    @property
    def lens(self) -> str:
        """That of the axis which its fix would add."""
        return self.fix.details.get("lens", "") if self.fix else ""

    @property
    def is_a_models(self) -> bool:
        return self.by.startswith("model:")

    @property
    def is_a_risk(self) -> bool:
        return self.severity != "minor" and not self.not_applicable

    @property
    def blocks(self) -> bool:
        return self.severity == "blocking" and not self.accepted


class Accepted(Event):
    """The analyst goes on in spite of a finding."""

    event: Literal["accept"] = "accept"
    finding: str
    message: str = ""
    severity: str
    """That of the finding then."""
    sources: list[str] | None = None
    """Those of a missing axis."""
    reason: str
    not_applicable: bool = False
    lens: str = ""
    """Of a missing angle, since two kinds of question may give different ones the same id."""

    def is_about(self, lens: str) -> bool:
        return self.lens in ("", lens)

    def stances(self) -> dict[Matter, Stance]:
        return {("finding", self.finding): Stance(0, "accepted")}


class RiskReopened(Event):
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
    def _as_stored(self, finding: Finding) -> dict[str, Any]:
        """The event's own `by` names its author, and its task is looked up when it is shown."""
        return finding.model_dump(exclude={"by", "task"})


class Closed(Event):
    """A finding that was raised is marked as fixed."""

    event: Literal["close"] = "close"
    finding: str


class GatePassed(Event):
    """Collection got through the gate, which was open or was overridden."""

    event: Literal["passed", "override"]
    map: str
    """The map's fingerprint then."""
    gate: str
    """The gate's state then."""
    reason: str = ""
    """For an override."""
    findings: list[str] | None = []
    """The ids of those that blocked an override then. With None, it holds for any."""

    def covers(self, blocking: set[str]) -> bool:
        return self.findings is None or blocking.issubset(self.findings)

    def repeats(self, earlier: "GatePassed") -> bool:
        """Whether the two differ only in when they were made, and by whom."""
        signature = set(Event.model_fields)
        return self.model_dump(exclude=signature) == earlier.model_dump(exclude=signature)


Decision = Annotated[Accepted | RiskReopened | Raised | Closed | GatePassed, Discriminator("event")]
DECISIONS: Ledger[Decision] = Ledger("schedule/decisions.jsonl", Decision, upgrade.gate_decision)


@dataclass
class RiskDecisions:
    """What the decisions come to."""

    acceptances: dict[str, Accepted] = field(default_factory=dict)
    """The latest for each finding, by its id."""
    accepted_groups: dict[frozenset[str], Accepted] = field(default_factory=dict)
    """Those of missing axes, by their sources. A group's name, and so its id, changes as sources come in."""
    raised: dict[str, Raised] = field(default_factory=dict)
    """The findings that a person or a model added, by their ids."""
    closed: set[str] = field(default_factory=set)
    passages: list[GatePassed] = field(default_factory=list)

    @property
    def not_applicable(self) -> list[str]:
        """The ids of the findings that were answered so."""
        return [name for name, acceptance in self.acceptances.items() if acceptance.not_applicable]

    @property
    def overrides(self) -> list[GatePassed]:
        return [passage for passage in self.passages if passage.event == "override"]

    def applies(self, angle: Axis) -> bool:
        """Unless somebody has said that it does not."""
        acceptance = self.acceptances.get(finding_on_angle(angle.lens))
        return not (acceptance and acceptance.not_applicable and acceptance.is_about(angle.lens))

    def open_findings(self) -> list[Finding]:
        """Copies of those that were raised and not closed, each with its author."""
        still_open = [raised for name, raised in self.raised.items() if name not in self.closed]
        return [raised.finding.model_copy(update={"by": raised.by}) for raised in still_open]

    def acceptances_of(self, finding: Finding) -> list[Accepted]:
        """An acceptance covers a group that has most of its sources, and no finding that has turned blocking."""
        acceptances = []
        if finding.id in self.acceptances and self.acceptances[finding.id].is_about(finding.lens):
            acceptances.append(self.acceptances[finding.id])
        for sources, acceptance in self.accepted_groups.items():
            if len(sources & finding.group) > len(sources) / 2:
                acceptances.append(acceptance)
        if finding.severity == "blocking":
            return [acceptance for acceptance in acceptances if acceptance.severity == "blocking"]
        return acceptances


def finding_id(kind: Kind, about: str) -> str:
    return checksum(f"{kind}:{about}")[:ID_LENGTH]


def finding_on_angle(lens: str) -> str:
    """The id of the finding that the map lacks it."""
    return finding_id("missing_perspective", lens.rpartition("/")[-1])


def finding(kind: Kind, about: str, severity: str, message: str, **fields: Any) -> Finding:
    """`about` names the matter, so that an answer still holds when the counts in the message move."""
    name = finding_id(kind, about)
    return Finding.model_validate({"id": name, "kind": kind, "severity": severity, "message": message, **fields})


def adding(axis: Axis) -> Fix:
    return Fix(action="add_axis", label=f"Add the axis “{axis.label}”", details=as_written(axis))


def scouting(what: str, terms: Iterable[str] = ()) -> Fix:
    """With no `terms`, no query can ask for it, and the task is for a person or an agent."""
    details = {"instruction": f"Look for {what}.", "terms": list(terms)}
    return Fix(action="scout", label="Add a scouting task", details=details)


def answers(folder: Folder) -> RiskDecisions:
    return DECISIONS.replay(folder, _answered, RiskDecisions())


def acceptance_of(finding: Finding, reason: str) -> Accepted:
    acceptance = Accepted(finding=finding.id, message=finding.message, severity=finding.severity, reason=reason)
    if finding.group:
        acceptance.sources = finding.sources
    if finding.lens:
        acceptance.lens = finding.lens
    return acceptance


def _answered(before: RiskDecisions, decisions: Sequence[Decision]) -> RiskDecisions:
    after = RiskDecisions(**{name: part.copy() for name, part in vars(before).items()})
    for decision in decisions:
        match decision:
            case Accepted(sources=list(sources)):
                after.acceptances.pop(decision.finding, None)
                after.accepted_groups[frozenset(sources)] = decision
            case Accepted():
                after.acceptances[decision.finding] = decision
            case RiskReopened():
                after.acceptances.pop(decision.finding, None)
                for group in decision.groups:
                    after.accepted_groups.pop(frozenset(group), None)
            case Raised():
                after.raised[decision.finding.id] = decision
            case Closed():
                after.closed.add(decision.finding)
            case GatePassed():
                after.passages.append(decision)
    return after
