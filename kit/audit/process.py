"""The search process behind a report: its scorecard, and the verdicts of its evidence trail."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from kit.audit import stored
from kit.audit.cards import Card, Metric, advise, scorecard, share_metric
from kit.audit.left_out import CounterEvidence, Leads, seeks_counter_evidence
from kit.audit.metrics import BEST_SCORE
from kit.evidence.contract import checked, load_packet
from kit.evidence.packet_records import EvidencePacket, LaneRun, parse
from kit.evidence.packets import evidence_packet
from kit.evidence.search_log import SEARCHES
from kit.evidence.trail import trail
from kit.library.manifest import LANES, read_manifest
from kit.plan.attack.gate import passed_before_collection
from kit.readers.report.claims import Report, ReportClaim
from kit.store.cache import cached, cached_on_disk, file_revisions
from kit.store.folder import Folder

_QUOTED = 200  # Characters: enough to know a passage again.
_REPORTS_REMEMBERED = 32  # Their verdicts are small, and a comparison goes through every report of a batch.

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
    paths = [stored.path_of(folder, stored_report, file) for file in stored_report.packets]
    if not paths:
        process = _own_process(folder, report.claims, seconds)
        return process.card, [process.verdict]
    packets = _readable(paths)
    counter = Leads(packets, report.claims).judged(folder, seconds)
    card = _process_card(packets, _required_lanes(folder), None, counter)
    return card, _earned_verdicts(folder, paths, file_revisions(paths))


def _readable(paths: list[Path]) -> list[EvidencePacket]:
    packets = []
    for path in paths:
        with suppress(ValidationError):  # It was damaged since it was handed in, and its verdict says so.
            packets.append(parse(load_packet(path)))
    return packets


# The schema's validator is slow on a large packet, and every decision on a report assesses it again.
@cached_on_disk(keep=_REPORTS_REMEMBERED)
def _earned_verdicts(folder: Folder, paths: list[Path], revisions: object) -> list[TrailVerdict]:
    results = [checked(load_packet(path)) for path in paths]
    return [(result.verdict, result.reasons) for result in results]


# A decision on the report leaves the trail as it was, and must not pay for its length.
# A press and the redraw after it give the judge different times, so two results are kept.
@cached(trail, SEARCHES.revision, passed_before_collection, keep=2, still_holds=lambda process: not process.waiting)
def _own_process(folder: Folder, claims: list[ReportClaim], seconds: float | None) -> _Process:
    whole = evidence_packet(folder)
    counter = Leads([whole], claims).judged(folder, seconds)
    card = _process_card([whole], _required_lanes(folder), passed_before_collection(folder), counter)
    verdict = (whole.verification.verdict, whole.verification.verdict_reasons)
    return _Process(card, verdict, counter.waiting)


def _required_lanes(folder: Folder) -> list[str]:
    return [LANES[lane] for lane in read_manifest(folder).required_lanes]


def _process_card(
    packets: Sequence[EvidencePacket], required: Sequence[str], gate: bool | None, counter: CounterEvidence
) -> Card:
    """No metric counts searches, and none can be raised by thinning a fault out with more of them."""
    lanes = [lane for packet in packets for lane in packet.lanes_run if lane.status == "completed"]
    if not lanes:
        return Card(notes=["There is no trail: no search is on record for this report."])
    metrics = {}
    for name, met in _requirements(packets, lanes, required, gate).items():
        metrics[name] = share_metric(sum(met), len(met), scored=True)
        advise(metrics[name], name, n=met.count(False))
    for name, at_fault in _faults(packets, counter).items():
        faults = sum(at_fault)
        score = round(BEST_SCORE / (1 + faults), 2) if at_fault else None
        metrics[name] = Metric(value=faults, of=len(at_fault), score=score)
        advise(metrics[name], name, n=faults)
    return scorecard(metrics, list(_notes_on(counter)))


def _requirements(
    packets: Sequence[EvidencePacket], lanes: Sequence[LaneRun], required: Sequence[str], gate: bool | None
) -> dict[str, list[bool]]:
    """For each metric, whether each of its cases meets it. What stands in several packets counts once."""
    ran = {lane.lane for lane in lanes}
    conflicts = {conflict.conflict_id: conflict for packet in packets for conflict in packet.conflicts}
    reads = {read.queue_id: read for packet in packets for read in packet.direct_read_queue}
    return {
        "required_lanes_run": [lane in ran for lane in set(required)],
        "counter_evidence_sought": [any(map(seeks_counter_evidence, lanes))],
        "conflicts_settled": [conflict.status != "open" for conflict in conflicts.values()],
        "reads_completed": [read.status == "completed" for read in reads.values() if read.required],
        "gate_passed_before_collection": [] if gate is None else [gate],
    }


def _faults(packets: Sequence[EvidencePacket], counter: CounterEvidence) -> dict[str, list[bool]]:
    """For each metric, whether each of its cases is at fault."""
    excluded = {row.evidence_id: row for packet in packets for row in packet.fusion.excluded_rows}
    return {
        "exclusions_without_reason": [row.reason == "other" and not row.notes for row in excluded.values()],
        "counter_evidence_left_out": [not passage.reported for passage in counter.against],
    }


def _notes_on(counter: CounterEvidence) -> Iterator[str]:
    for passage in counter.against:
        if not passage.reported:
            yield f"Found against line {passage.line}, and left out: “{passage.quote[:_QUOTED]}”"
    if counter.others:
        yield f"Other passages that speak of failures or doubts, with no contradiction found: {counter.others}."
    if counter.waiting:
        yield f"Passages that the judge has not held against the report yet: {counter.waiting}."
