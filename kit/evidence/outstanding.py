"""What a packet says is still to do: the evidence that is missing, and the passages to read."""

from collections.abc import Iterator, Sequence

from kit.evidence.packet_records import EvidenceRow, MissingEvidence, PacketClaim, QueuedRead
from kit.evidence.search_log import Search
from kit.evidence.stated import breach_by
from kit.evidence.steps import Row
from kit.evidence.trail import Trail
from kit.library.manifest import LANES, Manifest


def missing_evidence(
    decided: Trail, manifest: Manifest, claims: Sequence[PacketClaim], searches: Sequence[Search]
) -> list[MissingEvidence]:
    missing = [*_lanes_not_run(manifest, searches), *_without_support(claims), *_disputed_ties(decided, claims)]
    if decided.clashes:
        description = f"Matters that colleagues decided differently, and have not settled: {decided.clashes}."
        missing.append(MissingEvidence(missing_id="clashes", claim_ids=[], description=description, required=True))
    return missing


def _lanes_not_run(manifest: Manifest, searches: Sequence[Search]) -> Iterator[MissingEvidence]:
    if not searches:
        return
    ran = {lane.lane for search in searches for lane in search.lanes if lane.status == "completed"}
    for name in manifest.required_lanes:
        if LANES[name] not in ran:
            description = f"The required {name} lane has not run."
            yield MissingEvidence(missing_id=f"lane-{name}", claim_ids=[], description=description, required=True)


def _without_support(claims: Sequence[PacketClaim]) -> Iterator[MissingEvidence]:
    for claim in claims:
        if claim.status == "unsupported":
            yield MissingEvidence(
                missing_id=f"for-{claim.claim_id}",
                claim_ids=[claim.claim_id],
                description=f"Nothing supports “{claim.claim_text}”",
                required=claim.is_important,
            )


def _disputed_ties(decided: Trail, claims: Sequence[PacketClaim]) -> Iterator[MissingEvidence]:
    texts = {claim.claim_id: claim.claim_text for claim in claims}
    for name, row in decided.rows.items():
        for claim in row.disputed:
            if claim in texts:
                yield MissingEvidence(
                    missing_id=f"tie-{name}-{claim}",
                    claim_ids=[claim],
                    description=f"The judge disputes a tie of “{texts[claim]}” It waits for a person.",
                    required=True,
                )


def read_queue(
    decided: Trail, claims: Sequence[PacketClaim], searches: Sequence[Search], rows: Sequence[EvidenceRow]
) -> list[QueuedRead]:
    """The rows that claims rest on, and then each search's best lead. A row has one entry, with its first reason."""
    queue: dict[str, QueuedRead] = {}
    waiting_first = sorted(claims, key=lambda claim: claim.status != "direct-read-pending")
    for claim in waiting_first:
        for name in claim.support_row_ids:
            if name not in queue:
                queue[name] = _read_for_claim(decided, name, claim)
            queue[name].claim_ids.append(claim.claim_id)
            queue[name].required |= claim.is_important

    unread = {row.evidence_id for row in rows if row.verification.state == "candidate"}
    counter_first = sorted(searches, key=lambda search: not search.counter)
    for search in counter_first:
        lead = _best_lead(decided, search)
        if lead in unread and lead not in queue:
            queue[lead] = _optional_read(lead, search)
    return list(queue.values())


def _read_for_claim(decided: Trail, row: str, claim: PacketClaim) -> QueuedRead:
    waits = claim.status == "direct-read-pending"
    read = QueuedRead(
        queue_id=f"read-{row}",
        row_id=row,
        claim_ids=[],
        priority="critical",
        required=False,
        status="pending",
        reason=_why_waiting(decided, decided.rows[row]) if waits else "It supports a claim.",
    )
    if not waits:
        read.status = "completed"
        read.completion_row_id = row
    return read


def _why_waiting(decided: Trail, row: Row) -> str:
    if decided.stale(row.place):
        return "It changed since it was read."
    return breach_by(decided, row) or "Only a machine has tied it to a claim."


def _best_lead(decided: Trail, search: Search) -> str:
    """The row that is most worth a read, if any is. Where answers were sought and none was found, no hit is."""
    if not search.sought_answers:
        return search.hits[0].row if search.hits else ""
    if search.answers and not decided.is_dismissed(search.answers[0]):
        return search.answers[0].row
    return ""


def _optional_read(row: str, search: Search) -> QueuedRead:
    what = "counter-evidence" if search.counter else "hit"
    return QueuedRead(
        queue_id=f"read-{row}",
        row_id=row,
        claim_ids=[],
        priority="high" if search.counter else "normal",
        required=False,
        status="pending",
        reason=f"The best {what} for “{search.question or search.query}”",
    )
