"""A packet without the hits that nobody acted on. It keeps the contract's form, and earns the same verdict."""

from collections import Counter
from dataclasses import replace

from kit.evidence.packet_records import EvidencePacket, EvidenceRow, LaneRun, MissingEvidence


def compacted(packet: EvidencePacket, contradicting: set[str]) -> EvidencePacket:
    """`contradicting` names the rows that the judge takes to contradict a claim. They stay, read or not."""
    rows = [row for row in packet.evidence_rows if row.verification.history or row.evidence_id in contradicting]
    names = {row.evidence_id for row in rows}
    queue = [read for read in packet.direct_read_queue if read.row_id in names]
    missing = list(packet.missing_evidence)
    if reads_left_out := len(packet.direct_read_queue) - len(queue):
        description = f"Optional reads are outstanding: {reads_left_out}."
        missing.append(MissingEvidence(missing_id="unread", claim_ids=[], description=description, required=False))
    summary = {
        "queries": list(dict.fromkeys(lane.query for lane in packet.lanes_run)),
        "candidatesLeftOut": len(packet.evidence_rows) - len(rows),
        "excludedByReason": dict(Counter(row.notes or row.reason for row in packet.fusion.excluded_rows)),
    }
    fusion = replace(
        packet.fusion,
        parameters=packet.fusion.parameters | summary,
        contributions=[part for part in packet.fusion.contributions if part.evidence_id in names],
        excluded_rows=[],
    )
    return replace(
        packet,
        lanes_run=_one_of_each(packet.lanes_run),
        fusion=fusion,
        evidence_rows=[_without_neighbours(row) for row in rows],
        direct_read_queue=queue,
        missing_evidence=missing,
    )


def _one_of_each(lanes: list[LaneRun]) -> list[LaneRun]:
    """Of each lane and outcome, for plain searches and for those that sought counter-evidence."""
    kinds = {(lane.lane, lane.status, lane.parameters.get("counterEvidence")): lane for lane in lanes}
    return list(kinds.values())


def _without_neighbours(row: EvidenceRow) -> EvidenceRow:
    content = replace(row.content, before=None, after=None, context_expansion=None)
    return replace(row, content=content)
