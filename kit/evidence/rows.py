"""One passage as the contract's EvidenceRow."""

import re
from typing import Any, NamedTuple

from kit.evidence.documents import Document
from kit.evidence.manifest import LANES, MANIFEST, Manifest
from kit.evidence.quotes import ABSTRACT_ONLY
from kit.evidence.secrets import redacted
from kit.evidence.steps import Row
from kit.evidence.trail import Trail
from kit.store.dict_ledger import Event
from kit.store.files import checksum

_NEIGHBOUR = 600


class Context(NamedTuple):
    project: str
    manifest: Manifest
    at: str
    trail: Trail


def row_json(
    context: Context,
    row: Row,
    document: Document | None,
    text: str,
    search: Event | None,
    hit: Event | None,
    *,
    neighbours: bool,
) -> dict[str, Any]:
    """`text` is the document's, or empty where the row rests on an older one."""
    place = row.place
    stale = context.trail.stale(place)
    document = document or Document(id=place["document"], source=place["document"], saved_at=context.at)
    original = text[place["start"] : place["end"]] or place["excerpt"]
    excerpt, last_line = redacted(original), place["line"] + original.count("\n")
    locator = {
        "type": "line-range",
        "value": f"lines {place['line']}-{last_line}" if last_line > place["line"] else f"line {last_line}",
        "startLine": place["line"],
        "endLine": last_line,
    }
    locator |= {"type": "page", "value": f"page {place['page']}", "page": place["page"]} if place["page"] else {}
    if document.abstract_only:
        locator = {"type": "other", "value": ABSTRACT_ONLY}
    locator |= {"headingPath": [place["heading"]]} if place["heading"] else {}
    content: dict[str, Any] = {"excerpt": excerpt, "excerptChecksum": checksum(excerpt)}
    if excerpt != original:
        content["redactions"] = {"count": max(excerpt.count("REDACTED"), 1), "reason": "it looks like a secret"}
    if neighbours and text:
        before = re.split(r"\n\s*\n", text[max(place["start"] - _NEIGHBOUR, 0) : place["start"]].strip())[-1]
        after = re.split(r"\n\s*\n", text[place["end"] : place["end"] + _NEIGHBOUR].strip())[0]
        content |= {"before": redacted(before), "after": redacted(after)}
        content["contextExpansion"] = {
            "policyRef": MANIFEST,
            "bytesAdded": len(f"{before}{after}".encode()),
            "locator": locator,
        }
    ranks = (hit or place).get("ranks") or {"": 1}
    lane = min(ranks, key=ranks.__getitem__)
    return {
        "schemaVersion": "1.0.0",
        "rowType": "EvidenceRow",
        "evidenceId": place["row"],
        "source": _source(context, document, place),
        "scope": {
            "projectId": context.project,
            "manifestId": context.manifest.id,
            "manifestVersion": context.manifest.revision,
            "scopeDecision": "out-of-scope" if document.status == "out-of-scope" else "in-scope",
            "collection": "inventory" if document.abstract_only else document.path.partition("/")[0] or "raw",
            "locator": locator,
        },
        "authority": {"level": document.authority, "rationale": document.authority_reason, "policyRef": MANIFEST},
        "freshness": {
            "state": "stale" if stale else "current",
            "checkedAt": context.at,
            "policyRef": MANIFEST,
            "reason": stale or "its text is unchanged",
        },
        "retrieval": {
            "lane": LANES.get(lane, "direct-read"),
            "query": search["query"] if search else "an earlier search",
            "rank": ranks[lane],
            "resultSetId": search["id"] if search else "ledger",
            "parameters": {"counterEvidence": bool(search and search["counter"])},
        },
        "content": content,
        "verification": _verification(context.trail, row, locator["value"]),
    }


def _source(context: Context, document: Document, place: dict[str, Any]) -> dict[str, Any]:
    secure = document.url.startswith("https:")
    optional = {"canonicalPath": document.path, "title": document.title, "originUri": "" if secure else document.url}
    return {
        "sourceId": document.source,
        "canonicalUri": document.url if secure else f"source:{document.source}",
        "sourceType": "paper"
        if document.doi or document.arxiv
        else "web"
        if document.url
        else "markdown"
        if document.path.endswith(".md")
        else "artifact",
        "classification": document.classification,
        "projectScopes": [context.project],
        "derived": False,
        "version": {
            "revision": place["checksum"][:12],
            "checksumAlgorithm": "sha256",
            "checksum": place["checksum"],
            "observedAt": document.saved_at,
        },
        **{name: value for name, value in optional.items() if value},
    }


def _verification(trail: Trail, row: Row, locator: str) -> dict[str, Any]:
    rejection = trail.rejection(row.place)
    found: dict[str, Any] = {
        "state": trail.state(row),
        "verifiedBy": row.history[-1]["by"] if row.history else "axiskit",
        "notes": " ".join(note["reason"] for note in row.notes),
        "claimIds": [] if rejection else list(row.supports),
        "conflictIds": sorted(row.conflicts),
        "rejectionReasons": [rejection] if rejection else [],
        "history": row.history,
    }
    if row.read:
        found["verifiedAt"] = row.history[-1]["at"]
        found["directRead"] = {
            "performed": True,
            "readAt": row.read["at"],
            "readBy": row.read["by"],
            "readMethod": "direct-file-read",
            "locatorRead": locator,
            "observedRevision": row.place["checksum"][:12],
            "observedChecksum": row.place["checksum"],
            "contextIncluded": True,
        }
    return found
