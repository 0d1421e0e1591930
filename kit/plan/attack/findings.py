"""What the attack reports, and the fixes that it offers."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from kit.plan.map.domain_map import Axis, as_written
from kit.store.files import checksum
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
    group: frozenset[str] = Field(frozenset(), exclude=True, repr=False)
    """For a missing axis, all the sources of the group, of which `sources` are the surest."""

    @property
    def standing(self) -> str:
        """The analyst's answer, else the severity."""
        if self.not_applicable:
            return "not applicable"
        return "accepted" if self.accepted else self.severity

    @property
    def is_a_models(self) -> bool:
        return self.by.startswith("model:")

    @property
    def is_a_risk(self) -> bool:
        return self.severity != "minor" and not self.not_applicable

    @property
    def blocks(self) -> bool:
        return self.severity == "blocking" and not self.accepted


def finding_id(kind: Kind, about: str) -> str:
    return checksum(f"{kind}:{about}")[:ID_LENGTH]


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
