"""The search process behind a report: its scorecard, and the verdicts of its evidence trail."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from kit.audit import stored
from kit.audit.cards import BEST_SCORE, Card, Metric, advise, scorecard, share_metric
from kit.audit.claims import Claim, Report
from kit.audit.left_out import CounterEvidence, Leads, seeks_counter_evidence
from kit.evidence.contract import checked, load_packet
from kit.evidence.manifest import LANES, read_manifest
from kit.evidence.packets import packet
from kit.evidence.trail import SEARCHES, trail
from kit.plan.attack.gate import passed_before_collection
from kit.store import dict_ledger as ledger
from kit.store.cache import cached
from kit.store.folder import Folder

_QUOTED = 200  # Characters: enough to know a passage again.

TrailVerdict = tuple[str, list[str]]
"""A packet's verdict, and its reasons."""


class _Process(NamedTuple):
    card: Card
    verdict: TrailVerdict
    waiting: int


def assess_process(
    folder: Folder, stored_report: stored.StoredReport, report: Report, seconds: float | None
) -> tuple[Card, list[TrailVerdict]]:
    """The process card and the trail's verdicts: of the packets handed in, else of the study's own."""
    if handed_in := [load_packet(stored.path_of(folder, stored_report, file)) for file in stored_report.packets]:
        earned = [(result.verdict, result.reasons) for result in map(checked, handed_in)]
        counter = Leads(handed_in, report.claims).judged(folder, seconds)
        return process_card(handed_in, _required_lanes(folder), None, counter), earned
    process = _own_process(folder, report.claims, seconds)
    return process.card, [process.verdict]


def _searches_revision(folder: Folder) -> object:
    return ledger.stamp_of(folder, SEARCHES)


# A decision on the report leaves the trail as it was, and must not pay for its length.
# A press and the redraw after it give the judge different times, so two results are kept.
@cached(trail, _searches_revision, passed_before_collection, keep=2, still_holds=lambda process: not process.waiting)
def _own_process(folder: Folder, claims: list[Claim], seconds: float | None) -> _Process:
    whole = packet(folder)
    counter = Leads([whole], claims).judged(folder, seconds)
    card = process_card([whole], _required_lanes(folder), passed_before_collection(folder), counter)
    verdict = (whole["verification"]["verdict"], whole["verification"]["verdictReasons"])
    return _Process(card, verdict, counter.waiting)


def _required_lanes(folder: Folder) -> list[str]:
    return [LANES[lane] for lane in read_manifest(folder).required_lanes]


def process_card(
    packets: Sequence[dict[str, Any]], required: Sequence[str], gate: bool | None, counter: CounterEvidence
) -> Card:
    """No metric counts searches, and none can be raised by thinning a fault out with more of them."""
    lanes = [lane for packet in packets for lane in packet["lanesRun"] if lane["status"] == "completed"]
    if not lanes:
        return Card(notes=["There is no trail: no search is on record for this report."])

    def each(name: str, key: str) -> list[dict[str, Any]]:
        return list({item[key]: item for packet in packets for item in packet[name]}.values())

    ran = {lane["lane"] for lane in lanes}
    excluded = {row["evidenceId"]: row for packet in packets for row in packet["fusion"]["excludedRows"]}.values()
    held = {
        "required_lanes_run": [lane in ran for lane in set(required)],
        "counter_evidence_sought": [any(map(seeks_counter_evidence, lanes))],
        "conflicts_settled": [conflict["status"] != "open" for conflict in each("conflicts", "conflictId")],
        "reads_completed": [i["status"] == "completed" for i in each("directReadQueue", "queueId") if i["required"]],
        "gate_passed_before_collection": [] if gate is None else [gate],
    }
    faults = {
        "exclusions_without_reason": [row["reason"] == "other" and not row.get("notes") for row in excluded],
        "counter_evidence_left_out": [not passage.reported for passage in counter.against],
    }
    found = {}
    for name, results in held.items():
        found[name] = share_metric(sum(results), len(results), scored=True)
        advise(found[name], name, n=results.count(False))
    for name, results in faults.items():
        score = round(BEST_SCORE / (1 + sum(results)), 2) if results else None
        found[name] = Metric(value=sum(results), of=len(results), score=score)
        advise(found[name], name, n=sum(results))
    return scorecard(found, list(_notes_on(counter)))


def _notes_on(counter: CounterEvidence) -> Iterator[str]:
    for passage in (passage for passage in counter.against if not passage.reported):
        yield f"Found against line {passage.line}, and left out: “{passage.quote[:_QUOTED]}”"
    if counter.others:
        yield f"Other passages that speak of failures or doubts, with no contradiction found: {counter.others}."
    if counter.waiting:
        yield f"Passages that the judge has not held against the report yet: {counter.waiting}."
