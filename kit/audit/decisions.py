"""What people and chat models decided about each report: verdicts, scores, and finer cuts of its claims."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from kit.store import dict_ledger as ledger
from kit.store.folder import Folder

DECISIONS = "audits/decisions.jsonl"
NO_REPORT = ""
"""Verdicts and cuts of format 1 name no report."""


@dataclass
class Decisions:
    verdicts: dict[tuple[str, str, bool], ledger.Event] = field(default_factory=dict)
    """The latest on each claim and address, a person's (False) and a model's (True). It may be a taking back."""
    scores: dict[tuple[str, bool], ledger.Event] = field(default_factory=dict)
    cuts: dict[str, list[str]] = field(default_factory=dict)


def decisions_on(folder: Folder, report: str) -> Decisions:
    by_report: dict[str, Decisions] = ledger.fold(folder, DECISIONS, _advanced, {})
    return by_report.get(report) or Decisions()


def _advanced(before: dict[str, Decisions], events: Sequence[ledger.Event]) -> dict[str, Decisions]:
    now = dict(before)
    for report in {event.get("report", NO_REPORT) for event in events}:
        old = now.get(report) or Decisions()
        now[report] = Decisions(old.verdicts.copy(), old.scores.copy(), old.cuts.copy())
    for event in events:
        report = event.get("report", NO_REPORT)
        decided = now[report]
        match event["event"]:
            case "decide" | "undecide":
                decided.verdicts |= {(event["claim"], address, event["machine"]): event for address in event["sources"]}
            case "score":
                decided.scores |= {(key, event["machine"]): event for key in event["scores"]}
                for key in event.get("cleared", []):
                    decided.scores.pop((key, event["machine"]), None)
            case "split":
                decided.cuts[event["text"]] = event["claims"]
            case "remove":
                now[report] = Decisions()
    return now
