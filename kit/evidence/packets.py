"""EvidencePackets. A packet is a view of the ledgers and the documents, so it can always be made again."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from kit.evidence.compact import compacted
from kit.evidence.contract import Verdict, verdict_of
from kit.evidence.form import required_row_fields
from kit.evidence.fusion import RRF_K, fused_score, priority_order
from kit.evidence.outstanding import missing_evidence, read_queue
from kit.evidence.packet_records import (
    Contribution,
    EvidencePacket,
    EvidenceRow,
    ExcludedRow,
    Fusion,
    LaneRun,
    Metrics,
    PacketConflict,
    PacketQuery,
    PacketVerdict,
    Policies,
    Project,
    dump,
)
from kit.evidence.rows import Context, Retrieved, evidence_row
from kit.evidence.search_log import SEARCHES, Caps, Search
from kit.evidence.stated import breach_by, stated_claim
from kit.evidence.steps import RecordedConflict, Row
from kit.evidence.trail import Trail, trail
from kit.evidence.withheld import Withheld
from kit.library.manifest import LANES, MANIFEST, Manifest, read_manifest
from kit.store.errors import InputError
from kit.store.files import checksum, now
from kit.store.folder import Folder, read_run
from kit.text.importance import IMPORTANT_CLASSES

if TYPE_CHECKING:
    from pandas import DataFrame

_ID_LENGTH = 16  # As long as the id of a search, which names that search's packet.


class Packet(dict[str, Any]):
    """An EvidencePacket, as the contract's JSON."""

    def to_frame(self) -> "DataFrame":
        import pandas as pd

        if rows := self["evidenceRows"]:
            return pd.json_normalize(rows)
        return pd.DataFrame(columns=[*required_row_fields(), "source.title"])

    def _repr_html_(self) -> str:
        columns = ["evidenceId", "source.title", "authority.level", "verification.state", "content.excerpt"]
        return self.to_frame().reindex(columns=columns).to_html(max_rows=20, index=False)


class _Subject(NamedTuple):
    """What a packet is about."""

    id: str
    query: str
    searches: list[Search]
    claims: set[str]
    rows: set[str]
    """Those that it holds, whether or not its searches found them."""


def packet(folder: Folder, search: str = "", *, compact: bool = False) -> Packet:
    """Give the study's whole trail as one EvidencePacket, with the verdict that it earns.

    It holds no private note, no login name, and no words of a denied or removed document.

    Args:
        search: The id of a search, which is its `packetId`, for that search alone as it stands now.
        compact: Leave out the hits that nobody acted on, and only count the exclusions.

    Returns:
        A dict in the form of the AKM evidence contract, with `evidenceRows`, `claims` and `conflicts`. Its
        `verification` has the `verdict`: PASS, PASS_WITH_NOTE, HOLD, FAIL or NOT_TESTED. `to_frame` lists the rows.

    Example:
        >>> study.packet()["verification"]["verdict"]
        'HOLD'
    """
    whole = evidence_packet(folder, search)
    if not compact:
        return as_json(folder, whole)
    hits = [hit for each in _chosen_searches(folder, search) for hit in each.hits]
    contradicting = {hit.row for hit in hits if hit.contradicts}
    return as_json(folder, compacted(whole, contradicting))


def as_json(folder: Folder, evidence: EvidencePacket, decided: Trail | None = None) -> Packet:
    """A packet is made to be handed on."""
    return Packet(Withheld(folder, decided).packet(dump(evidence)))


def evidence_packet(folder: Folder, search: str = "") -> EvidencePacket:
    """`packet`, as records."""
    searches = _chosen_searches(folder, search)
    decided = trail(folder)
    if search:
        return packet_of_search(folder, decided, searches[0])
    run = read_run(folder)
    identity = _project(folder) + "".join(each.id for each in searches)
    name = checksum(identity)[:_ID_LENGTH]
    subject = _Subject(name, run.topic or "the study", searches, set(decided.claims), set(decided.rows))
    return _packet_of(folder, decided, subject)


def packet_of_search(folder: Folder, decided: Trail, search: Search) -> EvidencePacket:
    """With the claims that its hits support, and every row that is tied to those."""
    acted_on = [decided.rows[hit.row] for hit in search.hits if hit.row in decided.rows]
    claims = {claim for row in acted_on for claim in row.supports if claim in decided.claims}
    tied = {name for claim in claims for name in decided.tied(claim)}
    return _packet_of(folder, decided, _Subject(search.id, search.query, [search], claims, tied))


def _chosen_searches(folder: Folder, name: str) -> list[Search]:
    """The one with this id. Without one, the latest for each query, and the latest against it."""
    by_id = {search.id: search for search in SEARCHES.read(folder)}
    if not name:
        latest = {(search.query, search.counter): search for search in by_id.values()}
        return list(latest.values())
    if name not in by_id:
        raise InputError(f'there is no search "{name}". Use the packetId that `axiskit search` gave.')
    return [by_id[name]]


def _project(folder: Folder) -> str:
    return read_run(folder).run_id or "study"


def _packet_of(folder: Folder, decided: Trail, subject: _Subject) -> EvidencePacket:
    manifest = read_manifest(folder)
    context = Context(_project(folder), manifest, now(), decided)
    retrieved = _retrieved_by(subject.searches)
    own_rows = subject.rows.union(retrieved)
    conflicts = [conflict for conflict in decided.conflicts.values() if own_rows.intersection(conflict.opened.rows)]
    sides = [name for conflict in conflicts for name in conflict.opened.rows]
    names = dict.fromkeys([*retrieved, *sorted(own_rows), *sides])

    rows: dict[str, EvidenceRow] = {}
    for name in names:
        row = decided.rows.get(name) or Row(retrieved[name].hit)
        if shown := evidence_row(context, row, retrieved.get(name)):
            rows[name] = shown
    claims = [
        stated_claim(decided, manifest, claim) for name, claim in decided.claims.items() if name in subject.claims
    ]
    whole_conflicts = [conflict for conflict in conflicts if rows.keys() >= set(conflict.opened.rows)]
    result = EvidencePacket(
        packet_id=subject.id,
        task_id=context.project,
        query=_query(subject.query),
        project=Project(
            project_id=context.project,
            manifest_id=manifest.id,
            manifest_version=manifest.revision,
            manifest_checksum=manifest.checksum,
        ),
        policies=_policies(manifest),
        generated_at=context.at,
        lanes_run=_lanes_run(subject.searches) or _no_lanes_run(),
        fusion=_fusion(context, subject.searches, [retrieved[name] for name in rows if name in retrieved]),
        evidence_rows=list(rows.values()),
        claims=claims,
        conflicts=[_conflict(decided, conflict) for conflict in whole_conflicts],
        missing_evidence=missing_evidence(decided, manifest, claims, subject.searches),
        direct_read_queue=read_queue(decided, claims, subject.searches, list(rows.values())),
    )
    result.metrics = _metrics(result)
    breaches = _breaches(decided, [decided.rows[name] for name in names if name in decided.rows])
    earned = Verdict("FAIL", breaches) if breaches else verdict_of(result)
    result.verification = PacketVerdict(verdict=earned.verdict, verdict_reasons=earned.reasons)
    return result


def _retrieved_by(searches: Sequence[Search]) -> dict[str, Retrieved]:
    """Each row, as the last of the searches that found it has it."""
    retrieved = {}
    for search in searches:
        for rank, hit in enumerate(search.hits, 1):
            retrieved[hit.row] = Retrieved(hit, search, rank)
    return retrieved


def _breaches(decided: Trail, rows: Sequence[Row]) -> list[str]:
    """The packet cannot show these itself, as it has no row of a denied source."""
    breaches = {breach_by(decided, row) for row in rows if decided.state(row) == "claim-supported"}
    return sorted(breaches - {""})


def _query(text: str) -> PacketQuery:
    return PacketQuery(
        original=text, normalized_intent=text.casefold(), class_="mixed", important_claim_classes=IMPORTANT_CLASSES
    )


def _policies(manifest: Manifest) -> Policies:
    return Policies(
        retrieval_policy_ref=MANIFEST,
        authority_policy_ref=MANIFEST,
        freshness_policy_ref=MANIFEST,
        verification_policy_ref=MANIFEST,
        security_policy_ref=MANIFEST,
        retrieval_policy_version=manifest.revision,
    )


def _lanes_run(searches: Sequence[Search]) -> list[LaneRun]:
    runs = []
    for search in searches:
        for outcome in search.lanes:
            run = LaneRun(**vars(outcome))
            run.parameters = outcome.parameters | {"counterEvidence": search.counter}
            runs.append(run)
    return runs


def _no_lanes_run() -> list[LaneRun]:
    """The contract takes no empty list of lanes."""
    return [
        LaneRun(
            lane=lane, query="", parameters={}, status="skipped", skip_reason="nothing was searched", result_count=0
        )
        for lane in LANES.values()
    ]


def _fusion(context: Context, searches: Sequence[Search], retrieved: Sequence[Retrieved]) -> Fusion:
    """Its settings are those of the last search."""
    manifest = context.manifest
    method = manifest.fusion
    caps = Caps(manifest.rows_per_source, manifest.max_rows)
    if searches:
        method = searches[-1].fusion
        caps = searches[-1].caps
    saved = context.trail.documents.saved.values()
    return Fusion(
        method=method,
        parameters={
            "k": RRF_K,
            "authorityOrder": manifest.authority_order,
            "deniedSourceCount": sum(document.status == "denied" for document in saved),
            "requiredLanes": [LANES[name] for name in manifest.required_lanes],
            "tieBreak": "the day saved, then the place",
        },
        priority_order=priority_order(method),
        dedup_keys=["sourceId", "checksum", "locator"],
        per_source_cap=caps.rows_per_source,
        max_rows=caps.max_rows,
        diversity_fields=["sourceId"],
        contributions=[_contribution(each) for each in retrieved],
        excluded_rows=_excluded_rows(context.trail, searches),
    )


def _contribution(retrieved: Retrieved) -> Contribution:
    ranks = retrieved.hit.ranks
    return Contribution(
        evidence_id=retrieved.hit.row,
        lane_ranks={LANES[lane]: rank for lane, rank in ranks.items()},
        contribution=fused_score(ranks),
        final_rank=retrieved.rank,
    )


def _excluded_rows(decided: Trail, searches: Sequence[Search]) -> list[ExcludedRow]:
    """A row comes once for each of its reasons, and none of a denied source comes at all."""
    distinct = dict.fromkeys(excluded for search in searches for excluded in search.excluded)
    shown = [excluded for excluded in distinct if not decided.documents.denies(excluded.document)]
    entries = dict.fromkeys((excluded.row, excluded.reason, excluded.note) for excluded in shown)
    return [ExcludedRow(evidence_id=row, reason=reason, notes=note) for row, reason, note in entries]


def _conflict(decided: Trail, recorded: RecordedConflict) -> PacketConflict:
    opened, settled = recorded
    claims = {claim for name in opened.rows for claim in decided.rows[name].supports}
    conflict = PacketConflict(
        conflict_id=opened.id,
        topic=opened.reason,
        row_ids=list(opened.rows),
        type=opened.type,
        claim_ids=sorted(claims),
        status="open",
        resolution="",
    )
    if settled:
        conflict.status = "accepted-divergence" if settled.both_stand else "resolved"
        conflict.resolution = settled.reason
        conflict.resolved_by = settled.by
        conflict.resolved_at = settled.at
    return conflict


def _metrics(evidence: EvidencePacket) -> Metrics:
    rows = evidence.evidence_rows
    excluded = Counter(row.reason for row in evidence.fusion.excluded_rows)
    candidates = len(evidence.fusion.contributions) + excluded.total()
    required_reads = [read for read in evidence.direct_read_queue if read.required]
    important = [claim for claim in evidence.claims if claim.is_important]
    supported = sum(claim.status == "supported" for claim in important)
    return Metrics(
        input_candidate_count=candidates,
        eligible_count=candidates - excluded["out-of-scope"] - excluded["stale"],
        cap_excluded_count=excluded["source-cap"],
        final_row_count=len(rows),
        unique_source_count=len({row.source.source_id for row in rows}),
        unique_source_type_count=len({row.source.source_type for row in rows}),
        direct_read_required_count=len(required_reads),
        direct_read_completed_count=sum(read.status == "completed" for read in required_reads),
        important_claim_count=len(important),
        important_claim_supported_count=supported,
        citation_coverage=supported / len(important) if important else None,
        stale_hit_count=excluded["stale"] + sum(row.freshness.state == "stale" for row in rows),
    )
