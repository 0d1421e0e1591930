"""The analyst's decisions at the gate: accepted risks, findings of their own, and overrides."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from kit.plan.findings import Finding
from kit.store import ledger
from kit.store.folder import Folder

DECISIONS = "schedule/decisions.jsonl"


@dataclass
class Answers:
    acceptances: dict[str, ledger.Event] = field(default_factory=dict)
    """The latest for each finding or, where it is a missing axis, for each group of sources."""
    raised: dict[str, ledger.Event] = field(default_factory=dict)
    """The findings that a person or a model added, by their ids."""
    closed: set[str] = field(default_factory=set)
    passages: list[ledger.Event] = field(default_factory=list)
    """Each time that collection got through the gate, by a pass or an override."""

    def acceptances_of(self, finding: Finding) -> list[ledger.Event]:
        return [event for event in self.acceptances.values() if _accepts(event, finding)]


def answers(folder: Folder) -> Answers:
    return ledger.fold(folder, DECISIONS, _answered, Answers())


def acceptance_of(finding: Finding, reason: str) -> ledger.Event:
    event = {"event": "accept", "finding": finding.id, "message": finding.message, "severity": finding.severity}
    group = {"sources": finding.sources} if finding.group else {}
    return {**event, **group, "reason": reason}


def _accepts(event: ledger.Event, finding: Finding) -> bool:
    if finding.severity == "blocking" and event.get("severity", "blocking") != "blocking":
        return False
    if "sources" not in event:
        return event["finding"] == finding.id
    # A group's name comes from its words, and changes as sources come in. Most of its sources stay together.
    return 2 * len(finding.group.intersection(event["sources"])) > len(event["sources"])


def _answered(before: Answers, events: Sequence[ledger.Event]) -> Answers:
    now = Answers(dict(before.acceptances), dict(before.raised), set(before.closed), list(before.passages))
    for event in events:
        match event["event"]:
            case "accept":
                now.acceptances.pop(event["finding"], None)
                now.acceptances[" ".join(event.get("sources", [event["finding"]]))] = event
            case "reopen":
                now.acceptances = {key: e for key, e in now.acceptances.items() if e["id"] not in event["acceptances"]}
            case "add":
                now.raised[event["finding"]["id"]] = event
            case "close":
                now.closed.add(event["finding"])
            case "passed" | "override":
                now.passages.append(event)
    return now
