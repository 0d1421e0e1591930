"""What the attack reports, and the fixes that it offers."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from kit.store.files import checksum
from kit.store.records import Ids, Record, plain_key

SEVERITIES = ("blocking", "major", "minor")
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
    group: frozenset[str] = Field(frozenset(), exclude=True, repr=False)
    """For a missing axis, all the sources of the group, of which `sources` are the surest."""

    @property
    def blocks(self) -> bool:
        return self.severity == "blocking" and not self.accepted


def finding(kind: Kind, about: str, severity: str, message: str, **fields: Any) -> Finding:
    """`about` names the matter, so that an answer still holds when the counts in the message move."""
    name = checksum(f"{kind}:{about}")[:8]
    return Finding.model_validate({"id": name, "kind": kind, "severity": severity, "message": message, **fields})
