"""EvidencePackets. A packet is a view of the ledgers and the documents, so it can always be made again."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from kit.evidence.compact import compacted
from kit.evidence.contract import required_fields, verdict_of
from kit.evidence.corpus import Corpus
from kit.evidence.documents import Document
from kit.evidence.importance import IMPORTANT_CLASSES, claim_class, is_important
from kit.evidence.manifest import LANES, MANIFEST, Manifest, read_manifest
from kit.evidence.rows import Context, row_json
from kit.evidence.steps import Claim, Row
from kit.evidence.trail import SEARCHES, Trail, trail
from kit.store import dict_ledger as ledger
from kit.store.errors import InputError
from kit.store.files import checksum, now
from kit.store.folder import Folder, read_run

if TYPE_CHECKING:
    from pandas import DataFrame

RRF_K = 60
_WITH_NEIGHBOURS = 5
_POLICIES = ("retrieval", "authority", "freshness", "verification", "security")
_PRIORITIES = [
    "scope",
    "authority",
    "exact-support",
    "lane-rank",
    "semantic-relevance",
    "relationship-support",
    "freshness",
]


class Packet(dict[str, Any]):
    """An EvidencePacket, as the contract's JSON."""

    def to_frame(self) -> "DataFrame":
        import pandas as pd

        rows = self["evidenceRows"]
        return pd.json_normalize(rows) if rows else pd.DataFrame(columns=[*required_fields("Row"), "source.title"])

    def _repr_html_(self) -> str:
        columns = ["evidenceId", "source.title", "authority.level", "verification.state", "content.excerpt"]
        return self.to_frame().reindex(columns=columns).to_html(max_rows=20, index=False)


def packet(folder: Folder, search: str = "", *, compact: bool = False) -> Packet:
    """The study's whole trail as one packet. Given the packetId of a search, that search as it stands now.

    The `compact` form leaves out the hits that nobody acted on, and counts the exclusions.
    """
    searches = {event["id"]: event for event in ledger.read(folder, SEARCHES)}
    if search and search not in searches:
        raise InputError(f'there is no search "{search}". Use the packetId that `axiskit search` gave.')
    latest = {(event["query"], event["counter"]): event for event in searches.values()}
    chosen = [searches[search]] if search else list(latest.values())
    whole = packet_of(folder, trail(folder), chosen, whole=not search)
    if not compact:
        return whole
    contradicting = {hit["row"] for event in chosen for hit in event["hits"] if "contradicts" in hit}
    return Packet(compacted(whole, contradicting))


def packet_of(folder: Folder, decided: Trail, searches: list[ledger.Event], *, whole: bool) -> Packet:
    manifest = read_manifest(folder)
    run = read_run(folder)
    documents = decided.documents
    context = Context(run.run_id or "study", manifest, now(), decided)
    found = {hit["row"]: (hit, event, rank) for event in searches for rank, hit in enumerate(event["hits"], 1)}
    claims = {c for name in found if name in decided.rows for c in decided.rows[name].supports} & decided.claims.keys()
    claims = set(decided.claims) if whole else claims
    tied = {*found, *(decided.rows if whole else (name for claim in claims for name in decided.tied(claim)))}
    conflicts = [event for event in decided.conflicts.values() if tied.intersection(event["rows"])]
    rows = {}
    breaches = set()
    for name in dict.fromkeys([*found, *sorted(tied), *(name for event in conflicts for name in event["rows"])]):
        hit, event, rank = found.get(name, (None, None, 0))
        row = decided.rows.get(name) or Row(hit or {})
        document = documents.get(row.place["document"])
        if (breach := _breach(document)) and decided.state(row) == "claim-supported":
            breaches.add(breach)
        if document and document.status != "denied" and document.checksum == row.place["checksum"]:
            text = documents.text(document)
        elif (document and document.status == "denied") or not row.place.get("excerpt"):
            continue
        else:
            text = ""
        rows[name] = row_json(context, row, document, text, event, hit, neighbours=0 < rank <= _WITH_NEIGHBOURS)
    stated = [_claim(claim, decided, manifest) for name, claim in decided.claims.items() if name in claims]
    query = searches[0]["query"] if not whole else run.topic or "the study"
    result = Packet(
        schemaVersion="1.0.0",
        packetType="EvidencePacket",
        packetId=checksum(context.project + "".join(e["id"] for e in searches))[:16] if whole else searches[0]["id"],
        taskId=context.project,
        query={
            "original": query,
            "normalizedIntent": query.casefold(),
            "class": "mixed",
            "importantClaimClasses": IMPORTANT_CLASSES,
        },
        project={
            "projectId": context.project,
            "manifestId": manifest.id,
            "manifestVersion": manifest.revision,
            "manifestChecksum": manifest.checksum,
        },
        policies={f"{name}PolicyRef": MANIFEST for name in _POLICIES} | {"retrievalPolicyVersion": manifest.revision},
        generatedAt=context.at,
        lanesRun=[
            {**lane, "parameters": {**lane["parameters"], "counterEvidence": event["counter"]}}
            for event in searches
            for lane in event["lanes"]
        ]
        or [
            {
                "lane": lane,
                "status": "skipped",
                "query": "",
                "parameters": {},
                "resultCount": 0,
                "skipReason": "nothing was searched",
            }
            for lane in LANES.values()
        ],
        fusion=_fusion(searches, [found[name] for name in rows if name in found], manifest, documents),
        evidenceRows=list(rows.values()),
        claims=stated,
        conflicts=[_conflict(event, decided) for event in conflicts if rows.keys() >= set(event["rows"])],
        missingEvidence=_missing(stated, searches, manifest, decided),
        directReadQueue=_queue(stated, searches, decided, rows),
    )
    verdict, reasons = ("FAIL", sorted(breaches)) if breaches else verdict_of(result)
    result["metrics"] = _metrics(result)
    result["verification"] = {
        "verdict": verdict,
        "verdictReasons": reasons,
        "verifiedBy": "axiskit",
        "rollbackRequired": False,
        "rollbackReason": "",
    }
    return result


def _breach(document: Document | None) -> str:
    if document and document.altered:
        return "A supporting source was altered on disk."
    return "A supporting source is denied or out of scope." if document and document.status != "usable" else ""


def stated_claims(folder: Folder) -> list[dict[str, Any]]:
    """The `claims` of the study's packet, which cost far less than its rows."""
    decided = trail(folder)
    manifest = read_manifest(folder)
    return [_claim(claim, decided, manifest) for claim in decided.claims.values()]


def _claim(claim: Claim, decided: Trail, manifest: Manifest) -> dict[str, Any]:
    supporting = decided.supporting(claim.id).items()
    tied = {name: row for name, row in supporting if not decided.documents.denies(row.place["document"])}
    important = claim.important
    if important is None:
        important = is_important(claim.text) or claim.risk_level.lower() == "high"
    good = [
        name
        for name, row in tied.items()
        if decided.state(row) == "claim-supported" and not _breach(decided.documents[row.place["document"]])
    ]
    confirmed = any(not tied[name].supports[claim.id].get("machine") for name in good)
    machine_will_do = manifest.machine_verdicts_count or not important
    if any(row.conflicts for row in tied.values()):
        status = "conflicted"
    elif confirmed or (machine_will_do and any(_judge_agrees(decided, tied[name], claim.id) for name in good)):
        status = "supported"
    else:
        status = "direct-read-pending" if tied else "unsupported"
    used = good if status == "supported" else list(tied)
    caveats = list(dict.fromkeys(caveat for name in used for caveat in caveats_of(tied[name], claim.id)))
    if status == "supported" and all(decided.documents[tied[name].place["document"]].abstract_only for name in used):
        caveats.append("Abstract only: no full text bears it out.")
    copies = filter(None, (decided.documents.get(tied[name].place["document"]) for name in used))
    caveats += dict.fromkeys(copy.doubt for copy in copies if copy.doubt)
    return {
        "claimId": claim.id,
        "claimText": claim.text,
        "importance": "important" if important else "supporting",
        "claimClass": claim_class(claim.text),
        "supportRowIds": used,
        "status": status,
        "notes": " ".join(caveats),
    }


def _judge_agrees(decided: Trail, row: Row, claim: str) -> bool:
    """An agent's word is not enough, and nor is a text that it typed in."""
    verdict = row.supports[claim].get("judgement", {}).get("verdict", "supported")
    return verdict == "supported" and not decided.documents[row.place["document"]].typed_by


def caveats_of(row: Row, claim: str) -> Iterator[str]:
    tie = row.supports[claim]
    if tie.get("caveat"):
        yield tie["caveat"]
    yield from (note["reason"] for note in row.notes if note["caveat"])
    if "insisted" in tie:
        yield f"The judge calls a tie {tie['judgement']['verdict']}, and {tie['by']} insists on it: {tie['insisted']}"
    for settlement in row.settlements.values():
        if "losers" not in settlement and not settlement["both_stand"]:
            yield f"A conflict on its passage was settled with no winner named: {settlement['reason']}"


def _conflict(event: ledger.Event, decided: Trail) -> dict[str, Any]:
    claims = sorted({claim for name in event["rows"] for claim in decided.rows[name].supports})
    fields = {
        "conflictId": event["id"],
        "topic": event["reason"],
        "rowIds": event["rows"],
        "type": event["type"],
        "claimIds": claims,
    }
    if not (settled := event.get("settled")):
        return fields | {"status": "open", "resolution": ""}
    status = "accepted-divergence" if settled["both_stand"] else "resolved"
    return fields | {
        "status": status,
        "resolution": settled["reason"],
        "resolvedBy": settled["by"],
        "resolvedAt": settled["at"],
    }


def _missing(
    claims: list[dict[str, Any]], searches: list[ledger.Event], manifest: Manifest, decided: Trail
) -> list[dict[str, Any]]:
    ran = {lane["lane"] for event in searches for lane in event["lanes"] if lane["status"] == "completed"}
    gaps: list[tuple[str, list[str], str, bool]] = [
        (f"lane-{name}", [], f"The required {name} lane has not run.", True)
        for name in manifest.required_lanes
        if searches and LANES[name] not in ran
    ]
    gaps += [
        (f"for-{c['claimId']}", [c["claimId"]], f"Nothing supports “{c['claimText']}”", c["importance"] == "important")
        for c in claims
        if c["status"] == "unsupported"
    ]
    stated = {claim["claimId"] for claim in claims}
    gaps += [
        (
            f"tie-{row}-{claim.id}",
            [claim.id],
            f"The judge disputes a tie of “{claim.text}” It waits for a person.",
            True,
        )
        for row, claim, _ in decided.disputed
        if claim.id in stated
    ]
    return [{"missingId": a, "claimIds": b, "description": c, "required": d, "status": "open"} for a, b, c, d in gaps]


def _queue(
    claims: list[dict[str, Any]], searches: list[ledger.Event], decided: Trail, rows: dict[str, Any]
) -> list[dict[str, Any]]:
    items: dict[str, dict[str, Any]] = {}
    for claim in sorted(claims, key=lambda claim: claim["status"] != "direct-read-pending"):
        for name in claim["supportRowIds"]:
            waits, important = claim["status"] == "direct-read-pending", claim["importance"] == "important"
            reason = _why_waiting(decided, decided.rows[name])
            item = {"claimIds": [], "priority": "critical", "required": False}
            item |= (
                {"status": "pending", "reason": reason}
                if waits
                else {"status": "completed", "completionRowId": name, "reason": "It supports a claim."}
            )
            items.setdefault(name, item)["claimIds"].append(claim["claimId"])
            items[name]["required"] |= important
    for event in sorted(searches, key=lambda event: not event["counter"]):
        # Where answers were sought and none was found, the best hit is not worth a read.
        leads = event["answers" if "answers" in event else "hits"]
        for name in (lead["row"] for lead in leads[:1] if not decided.is_dismissed(lead)):
            if name in rows and rows[name]["verification"]["state"] == "candidate":
                items.setdefault(name, _optional_read(event))
    return [{"queueId": f"read-{name}", "rowId": name, **item} for name, item in items.items()]


def _optional_read(search: ledger.Event) -> dict[str, Any]:
    what = "counter-evidence" if search["counter"] else "hit"
    return {
        "claimIds": [],
        "priority": "high" if search["counter"] else "normal",
        "required": False,
        "status": "pending",
        "reason": f"The best {what} for “{search['question'] or search['query']}”",
    }


def _why_waiting(decided: Trail, row: Row) -> str:
    if decided.stale(row.place):
        return "It changed since it was read."
    return _breach(decided.documents.get(row.place["document"])) or "Only a machine has tied it to a claim."


def fused_score(ranks: dict[str, int]) -> float:
    """Reciprocal rank fusion of a passage's rank in each lane that found it."""
    return sum(1 / (RRF_K + rank) for rank in ranks.values())


def _fusion(
    searches: list[ledger.Event], hits: list[tuple[Any, Any, int]], manifest: Manifest, documents: Corpus
) -> dict[str, Any]:
    last = (
        searches[-1] if searches else {"fusion": manifest.fusion, "caps": [manifest.rows_per_source, manifest.max_rows]}
    )
    denied = [document for document in documents.saved.values() if document.status == "denied"]
    shown = (row for event in searches for row in event["excluded"] if not documents.denies(row[3]))
    excluded = dict.fromkeys(tuple(row[:3]) for row in shown)
    return {
        "method": last["fusion"],
        "parameters": {
            "k": RRF_K,
            "authorityOrder": manifest.authority_order,
            "deniedSourceCount": len(denied),
            "requiredLanes": [LANES[name] for name in manifest.required_lanes],
            "tieBreak": "the day saved, then the place",
        },
        "priorityOrder": _PRIORITIES if last["fusion"] != "rrf" else ["scope", "authority", "lane-rank", "freshness"],
        "dedupKeys": ["sourceId", "checksum", "locator"],
        "perSourceCap": last["caps"][0],
        "maxRows": last["caps"][1],
        "diversityFields": ["sourceId"],
        "contributions": [
            {
                "evidenceId": hit["row"],
                "laneRanks": {LANES[lane]: n for lane, n in hit["ranks"].items()},
                "contribution": fused_score(hit["ranks"]),
                "finalRank": rank,
            }
            for hit, _, rank in hits
        ],
        "excludedRows": [{"evidenceId": name, "reason": reason, "notes": note} for name, reason, note in excluded],
    }


def _metrics(found: Packet) -> dict[str, Any]:
    rows, excluded = found["evidenceRows"], Counter(row["reason"] for row in found["fusion"]["excludedRows"])
    important = [claim["status"] == "supported" for claim in found["claims"] if claim["importance"] == "important"]
    reads = [item["status"] == "completed" for item in found["directReadQueue"] if item["required"]]
    candidates = len(found["fusion"]["contributions"]) + excluded.total()
    return {
        "inputCandidateCount": candidates,
        "eligibleCount": candidates - excluded["out-of-scope"] - excluded["stale"],
        "capExcludedCount": excluded["source-cap"],
        "finalRowCount": len(rows),
        "uniqueSourceCount": len({row["source"]["sourceId"] for row in rows}),
        "uniqueSourceTypeCount": len({row["source"]["sourceType"] for row in rows}),
        "directReadRequiredCount": len(reads),
        "directReadCompletedCount": sum(reads),
        "importantClaimCount": len(important),
        "importantClaimSupportedCount": sum(important),
        "citationCoverage": sum(important) / len(important) if important else None,
        "staleHitCount": excluded["stale"] + sum(row["freshness"]["state"] == "stale" for row in rows),
        **dict.fromkeys(
            [
                "deduplicatedSourceCount",
                "authorityScopeErrorCount",
                "inputBytes",
                "estimatedContextTokens",
                "totalLatencyMs",
            ]
        ),
    }
