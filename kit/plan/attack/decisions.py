"""The analyst's decisions at the gate: accepted risks, findings of their own, and overrides."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from kit.plan.attack.findings import Finding
from kit.store import dict_ledger as ledger
from kit.store.folder import Folder

DECISIONS = "schedule/decisions.jsonl"


@dataclass
class Answers:
    acceptances: dict[str, ledger.Event] = field(default_factory=dict)
    """The latest for each finding, by its id."""
    accepted_groups: dict[frozenset[str], ledger.Event] = field(default_factory=dict)
    """Those of missing axes, by their sources. A group's name, and so its id, changes as sources come in."""
    raised: dict[str, ledger.Event] = field(default_factory=dict)
    """The findings that a person or a model added, by their ids."""
    closed: set[str] = field(default_factory=set)
    passages: list[ledger.Event] = field(default_factory=list)
    """Each time that collection got through the gate, by a pass or an override."""

    @property
    def not_applicable(self) -> list[str]:
        """The ids of the findings that were answered so."""
        return [name for name, event in self.acceptances.items() if event.get("not_applicable")]

    def acceptances_of(self, finding: Finding) -> list[ledger.Event]:
        """An acceptance covers a group that has most of its sources, and no finding that has turned blocking."""
        events = [self.acceptances[finding.id]] if finding.id in self.acceptances else []
        events += [e for sources, e in self.accepted_groups.items() if 2 * len(sources & finding.group) > len(sources)]
        return [e for e in events if finding.severity != "blocking" or e.get("severity", "blocking") == "blocking"]


def answers(folder: Folder) -> Answers:
    return ledger.fold(folder, DECISIONS, _answered, Answers())


def acceptance_of(finding: Finding, reason: str) -> ledger.Event:
    event = {"event": "accept", "finding": finding.id, "message": finding.message, "severity": finding.severity}
    group = {"sources": finding.sources} if finding.group else {}
    return {**event, **group, "reason": reason}


def _answered(before: Answers, events: Sequence[ledger.Event]) -> Answers:
    now = Answers(**{name: part.copy() for name, part in vars(before).items()})
    for event in events:
        match event["event"]:
            case "accept" if "sources" in event:
                now.acceptances.pop(event["finding"], None)
                now.accepted_groups[frozenset(event["sources"])] = event
            case "accept":
                now.acceptances[event["finding"]] = event
            case "reopen":
                now.acceptances.pop(event["finding"], None)
                for sources in event["groups"]:
                    now.accepted_groups.pop(frozenset(sources), None)
            case "add":
                now.raised[event["finding"]["id"]] = event
            case "close":
                now.closed.add(event["finding"])
            case "passed" | "override":
                now.passages.append(event)
    return now
