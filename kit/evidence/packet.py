"""The trail as an EvidencePacket, which is a format for handing it on. templates/contract.yaml has the whole form."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from kit.evidence.contract import SCHEMA_VERSION, Json, required_row_fields, verdict_of
from kit.evidence.hits import Scope, search_with_id
from kit.evidence.lanes import RRF_K, fused_score, priority_order
from kit.evidence.ledgers import SEARCHES, ConflictOpened, Searched
from kit.evidence.packet_rows import evidence_row, name_in_a_packet
from kit.evidence.records import Claim, Outcome
from kit.evidence.trail import Trail, trail
from kit.evidence.withheld import Withheld
from kit.library.manifest import LANES, MANIFEST
from kit.store.cache import cached
from kit.store.files import checksum, now
from kit.store.folder import Folder, read_run
from kit.text.importance import IMPORTANT_CLASSES, claim_class

if TYPE_CHECKING:
    from pandas import DataFrame

_ID_LENGTH = 16  # As long as the id of a search, which names that search's packet.
_POLICIES = ("retrieval", "authority", "freshness", "verification", "security")
_NOT_MEASURED = (
    "deduplicatedSourceCount",
    "authorityScopeErrorCount",
    "inputBytes",
    "estimatedContextTokens",
    "totalLatencyMs",
)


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
    return packet_of(folder, trail(folder), search_with_id(folder, search) if search else None, compact=compact)


def outcome(folder: Folder) -> Outcome:
    """Say whether the evidence is ready. This approves no report.

    Returns:
        The `verdict` of the study's packet, which is PASS, PASS_WITH_NOTE, HOLD, FAIL or NOT_TESTED, and its `reasons`.

    Example:
        >>> study.outcome().verdict
        'HOLD'
    """
    return _outcome(folder, trail(folder))


@cached(SEARCHES.revision)
def _outcome(folder: Folder, decided: Trail) -> Outcome:
    scope = Scope(folder, decided)
    return _verdict(scope, _matters(scope))


def packet_of(
    folder: Folder, decided: Trail, search: Searched | None = None, *, compact: bool = False, private: bool = False
) -> Packet:
    """With `private`, documents are withheld that are private, though the manifest allows them."""
    scope = Scope(folder, decided, search)
    manifest = decided.library.manifest
    run = read_run(folder)
    project = run.run_id or "study"
    query = search.query if search else run.topic or "the study"
    name = checksum(project + "".join(each.id for each in scope.searches))[:_ID_LENGTH]
    at = now()
    matters = _matters(scope)
    earned = _verdict(scope, matters)
    rows = [row for row in scope.rows if not compact or _is_of_interest(scope, row)]
    whole: Json = {
        "schemaVersion": SCHEMA_VERSION,
        "packetType": "EvidencePacket",
        "packetId": search.id if search else name,
        "taskId": project,
        "query": {
            "original": query,
            "normalizedIntent": query.casefold(),
            "class": "mixed",
            "importantClaimClasses": IMPORTANT_CLASSES,
        },
        "project": {
            "projectId": project,
            "manifestId": manifest.id,
            "manifestVersion": manifest.revision,
            "manifestChecksum": manifest.checksum,
        },
        "policies": {f"{policy}PolicyRef": MANIFEST for policy in _POLICIES}
        | {"retrievalPolicyVersion": manifest.revision},
        "generatedAt": at,
        "lanesRun": _lanes_run(scope),
        "fusion": _fusion(scope),
        "evidenceRows": [evidence_row(scope, row, project, at, with_neighbours=not compact) for row in rows],
        **matters,
    }
    whole["metrics"] = _metrics(scope, whole)
    whole["verification"] = {
        "verdict": earned.verdict,
        "verdictReasons": earned.reasons,
        "verifiedBy": "axiskit",
        "rollbackRequired": False,
        "rollbackReason": "",
    }
    if compact:
        _compact(whole, left_out=len(scope.rows) - len(rows))
    return Packet(Withheld(folder, decided, private=private).packet(whole))


def _matters(scope: Scope) -> Json:
    """The parts of a packet that its verdict follows from."""
    queue = []
    for row, entry in scope.to_read().items():
        read = {
            "queueId": f"read-{row}",
            "rowId": row,
            "claimIds": [claim.id for claim in entry.claims],
            "priority": entry.priority,
            "required": any(claim.important for claim in entry.claims),
            "status": "pending" if entry.is_pending else "completed",
            "reason": entry.reason,
        }
        queue.append(read if entry.is_pending else read | {"completionRowId": row})
    shown = set(scope.rows)
    return {
        "claims": list(map(_claim, scope.claims)),
        "conflicts": [_conflict(scope, conflict) for conflict in scope.conflicts if shown.intersection(conflict.rows)],
        "missingEvidence": list(_missing_evidence(scope)),
        "directReadQueue": queue,
    }


def _verdict(scope: Scope, matters: Json) -> Outcome:
    """The packet cannot show a breach itself, as it has no row of a denied source."""
    decided = scope.trail
    tied = [decided.steps.places[row] for claim in scope.claims for row in decided.steps.ties.get(claim.id, ())]
    breaches = {
        decided.breach(place) for place in tied if decided.breach(place) and decided.state(place) == "claim-supported"
    }
    return verdict_of(matters, sorted(breaches))


def _claim(claim: Claim) -> Json:
    return {
        "claimId": claim.id,
        "claimText": claim.text,
        "importance": "important" if claim.important else "supporting",
        "claimClass": claim_class(claim.text),
        "supportRowIds": [tie.row for tie in claim.ties],
        "status": claim.status,
        "notes": claim.caveat,
    }


def _conflict(scope: Scope, opened: ConflictOpened) -> Json:
    decided = scope.trail
    events = [event for row in opened.rows for event in decided.events_on(scope.place(row)) if event.event == "support"]
    claims = {event.claim for event in events if event.rows[0] in decided.steps.ties.get(event.claim, ())}
    conflict = {
        "conflictId": opened.id,
        "topic": opened.reason,
        "rowIds": list(opened.rows),
        "type": opened.type,
        "claimIds": sorted(claims),
        "status": "open",
        "resolution": "",
    }
    if settled := decided.steps.settlements.get(opened.id):
        conflict["status"] = "accepted-divergence" if settled.both_stand else "resolved"
        conflict |= {"resolution": settled.reason, "resolvedBy": name_in_a_packet(settled), "resolvedAt": settled.at}
    return conflict


def _missing_evidence(scope: Scope) -> Iterator[Json]:
    for lane in lanes_not_run(scope):
        yield _gap(f"lane-{lane}", f"The required {lane} lane has not run.")
    for claim in scope.claims:
        if claim.status == "unsupported":
            yield _gap(f"for-{claim.id}", f"Nothing supports “{claim.text}”", claim.id, required=claim.important)
    for claim in scope.claims:
        for tie in claim.disputed:
            description = f"The judge disputes a tie of “{claim.text}” It waits for a person."
            yield _gap(f"tie-{tie.row}-{claim.id}", description, claim.id)
    if clashes := scope.trail.clashes:
        yield _gap("clashes", f"Matters that colleagues decided differently, and have not settled: {clashes}.")


def lanes_not_run(scope: Scope) -> list[str]:
    """Of those that the manifest requires. Where nothing was searched, none is missed."""
    ran = {lane.lane for search in scope.searches for lane in search.lanes if lane.status == "completed"}
    return [lane for lane in scope.trail.library.manifest.required_lanes if scope.searches and LANES[lane] not in ran]


def _gap(name: str, description: str, *claims: str, required: bool = True) -> Json:
    return {
        "missingId": name,
        "claimIds": list(claims),
        "description": description,
        "required": required,
        "status": "open",
    }


def _lanes_run(scope: Scope) -> list[Json]:
    runs = []
    for search in scope.searches:
        for lane in search.lanes:
            parameters = lane.parameters | {"counterEvidence": search.counter}
            runs.append(lane.model_dump(exclude_none=True) | {"parameters": parameters})
    if runs:
        return runs
    # The contract takes no empty list of lanes.
    skipped = {
        "query": "",
        "parameters": {},
        "status": "skipped",
        "skipReason": "nothing was searched",
        "resultCount": 0,
    }
    return [{"lane": lane, **skipped} for lane in LANES.values()]


def _fusion(scope: Scope) -> Json:
    """Its settings are those of the last search."""
    saved = scope.trail.library
    manifest = saved.manifest
    method = manifest.fusion
    caps = (manifest.rows_per_source, manifest.max_rows)
    if scope.searches:
        method = scope.searches[-1].fusion
        caps = scope.searches[-1].caps
    contributions = []
    for row in filter(scope.retrieved.__contains__, scope.rows):
        hit, _, rank = scope.retrieved[row]
        ranks = {LANES[lane]: rank for lane, rank in hit.ranks.items()}
        contributions.append(
            {"evidenceId": row, "laneRanks": ranks, "contribution": fused_score(hit.ranks), "finalRank": rank}
        )
    # A row comes once for each of its reasons, and none of a denied source comes at all.
    distinct = dict.fromkeys(excluded for search in scope.searches for excluded in search.excluded)
    excluded = dict.fromkeys(
        (row, reason, note) for row, reason, note, document in distinct if not saved.denies(document)
    )
    return {
        "method": method,
        "parameters": {
            "k": RRF_K,
            "authorityOrder": manifest.authority_order,
            "deniedSourceCount": sum(document.status == "denied" for document in saved.documents.values()),
            "requiredLanes": [LANES[name] for name in manifest.required_lanes],
            "tieBreak": "the day saved, then the place",
        },
        "priorityOrder": priority_order(method),
        "dedupKeys": ["sourceId", "checksum", "locator"],
        "perSourceCap": caps[0],
        "maxRows": caps[1],
        "diversityFields": ["sourceId"],
        "contributions": contributions,
        "excludedRows": [{"evidenceId": row, "reason": reason, "notes": note} for row, reason, note in excluded],
    }


def _metrics(scope: Scope, whole: Json) -> Json:
    rows = whole["evidenceRows"]
    excluded = Counter(row["reason"] for row in whole["fusion"]["excludedRows"])
    candidates = len(whole["fusion"]["contributions"]) + excluded.total()
    required_reads = [read for read in whole["directReadQueue"] if read["required"]]
    important = [claim for claim in scope.claims if claim.important]
    supported = sum(claim.status == "supported" for claim in important)
    return {
        "inputCandidateCount": candidates,
        "eligibleCount": candidates - excluded["out-of-scope"] - excluded["stale"],
        "capExcludedCount": excluded["source-cap"],
        "finalRowCount": len(rows),
        "uniqueSourceCount": len({row["source"]["sourceId"] for row in rows}),
        "uniqueSourceTypeCount": len({row["source"]["sourceType"] for row in rows}),
        "directReadRequiredCount": len(required_reads),
        "directReadCompletedCount": sum(read["status"] == "completed" for read in required_reads),
        "importantClaimCount": len(important),
        "importantClaimSupportedCount": supported,
        "citationCoverage": supported / len(important) if important else None,
        "staleHitCount": excluded["stale"] + sum(row["freshness"]["state"] == "stale" for row in rows),
        **dict.fromkeys(_NOT_MEASURED),
    }


def _is_of_interest(scope: Scope, row: str) -> bool:
    """Whether somebody acted on it, or the judge takes it to contradict a claim."""
    if row in scope.trail.steps.places:
        return True
    hit = scope.retrieved[row].hit
    return bool(hit.contradicts or scope.trail.history(hit))


def _compact(whole: Json, left_out: int) -> None:
    """What named the hits that are left out becomes a count. It keeps the contract's form, and its verdict."""
    rows = {row["evidenceId"] for row in whole["evidenceRows"]}
    queue = [read for read in whole["directReadQueue"] if read["rowId"] in rows]
    if unread := len(whole["directReadQueue"]) - len(queue):
        whole["missingEvidence"].append(_gap("unread", f"Optional reads are outstanding: {unread}.", required=False))
    whole["directReadQueue"] = queue
    fusion = whole["fusion"]
    fusion["parameters"] |= {
        "queries": list(dict.fromkeys(lane["query"] for lane in whole["lanesRun"])),
        "candidatesLeftOut": left_out,
        "excludedByReason": dict(Counter(row["notes"] or row["reason"] for row in fusion["excludedRows"])),
    }
    fusion["contributions"] = [part for part in fusion["contributions"] if part["evidenceId"] in rows]
    fusion["excludedRows"] = []
    kinds = {
        (lane["lane"], lane["status"], lane["parameters"].get("counterEvidence")): lane for lane in whole["lanesRun"]
    }
    whole["lanesRun"] = list(kinds.values())
