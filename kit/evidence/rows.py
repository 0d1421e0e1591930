"""One passage as the contract's EvidenceRow."""

import re
from typing import NamedTuple

from kit.evidence.packet_records import (
    Authority,
    Content,
    ContextExpansion,
    DirectRead,
    EvidenceRow,
    Freshness,
    Locator,
    Redactions,
    Retrieval,
    RowSource,
    Scope,
    Verification,
    Version,
)
from kit.evidence.places import Hit, Place
from kit.evidence.quotes import ABSTRACT_ONLY
from kit.evidence.search_log import Search
from kit.evidence.steps import Row
from kit.evidence.trail import Trail
from kit.library.document import Document
from kit.library.manifest import LANES, MANIFEST, Manifest
from kit.store.files import checksum
from kit.text.secrets import redacted

_WITH_NEIGHBOURS = 5  # Only so many of a search's best hits get the paragraphs around them (rule E9).
_NEIGHBOUR = 600  # The most characters of such a paragraph: enough to read a hit by, and the packet stays small.
_REVISION_LENGTH = 12  # A revision is the start of the checksum, as in git.
_BLANK_LINE = re.compile(r"\n\s*\n")


class Context(NamedTuple):
    """What all rows of a packet share."""

    project: str
    manifest: Manifest
    at: str
    trail: Trail


class Retrieved(NamedTuple):
    hit: Hit
    search: Search
    rank: int
    """Among the search's hits, from 1."""


def evidence_row(context: Context, row: Row, retrieved: Retrieved | None) -> EvidenceRow | None:
    """None for a row that cannot be shown: its source is denied, or its text is gone and was never stored."""
    place = row.place
    document = context.trail.documents.get(place.document)
    if document and document.status == "denied":
        return None
    if document and document.checksum == place.checksum:
        text = context.trail.documents.text(document)
    elif place.excerpt:
        text = ""
    else:
        return None
    document = document or Document(id=place.document, source=place.document, saved_at=context.at)
    passage = text[place.start : place.end] or place.excerpt
    locator = _locator(document, place, passage)
    content = _content(passage)
    if text and retrieved and retrieved.rank <= _WITH_NEIGHBOURS:
        _add_neighbours(content, text, place, locator)
    return EvidenceRow(
        evidence_id=place.row,
        source=_source(context, document, place),
        scope=_scope(context, document, locator),
        authority=Authority(level=document.authority, rationale=document.authority_reason, policy_ref=MANIFEST),
        freshness=_freshness(context, place),
        retrieval=_retrieval(place, retrieved),
        content=content,
        verification=_verification(context.trail, row, locator),
    )


def _locator(document: Document, place: Place, passage: str) -> Locator:
    headings = [place.heading] if place.heading else None
    if document.abstract_only:
        return Locator(type="other", value=ABSTRACT_ONLY, heading_path=headings)
    last_line = place.line + passage.count("\n")
    locator = Locator(
        type="line-range", value=f"line {place.line}", start_line=place.line, end_line=last_line, heading_path=headings
    )
    if place.page:
        locator.type = "page"
        locator.value = f"page {place.page}"
        locator.page = place.page
    elif last_line > place.line:
        locator.value = f"lines {place.line}-{last_line}"
    return locator


def _content(passage: str) -> Content:
    excerpt = redacted(passage)
    content = Content(excerpt=excerpt, excerpt_checksum=checksum(excerpt))
    if excerpt != passage:
        count = max(excerpt.count("REDACTED"), 1)  # A password in an address goes without a mark.
        content.redactions = Redactions(count=count, reason="it looks like a secret")
    return content


def _add_neighbours(content: Content, text: str, place: Place, locator: Locator) -> None:
    text_before = text[max(place.start - _NEIGHBOUR, 0) : place.start]
    text_after = text[place.end : place.end + _NEIGHBOUR]
    before = _BLANK_LINE.split(text_before.strip())[-1]
    after = _BLANK_LINE.split(text_after.strip())[0]
    content.before = redacted(before)
    content.after = redacted(after)
    bytes_added = len(f"{before}{after}".encode())
    content.context_expansion = ContextExpansion(policy_ref=MANIFEST, bytes_added=bytes_added, locator=locator)


def _source(context: Context, document: Document, place: Place) -> RowSource:
    version = Version(
        revision=place.checksum[:_REVISION_LENGTH],
        checksum_algorithm="sha256",
        checksum=place.checksum,
        observed_at=document.saved_at,
    )
    source = RowSource(
        source_id=document.source,
        canonical_uri=document.url,
        source_type=_source_type(document),
        classification=document.classification,
        project_scopes=[context.project],
        derived=False,
        version=version,
        canonical_path=document.path or None,
        title=document.title or None,
    )
    if not document.url.startswith("https:"):  # The contract takes no other web address as the canonical one.
        source.canonical_uri = f"source:{document.source}"
        source.origin_uri = document.url or None
    return source


def _source_type(document: Document) -> str:
    if document.doi or document.arxiv:
        return "paper"
    if document.url:
        return "web"
    return "markdown" if document.path.endswith(".md") else "artifact"


def _scope(context: Context, document: Document, locator: Locator) -> Scope:
    if document.abstract_only:
        collection = "inventory"
    else:
        top_folder, _, _ = document.path.partition("/")
        collection = top_folder or "raw"
    return Scope(
        project_id=context.project,
        manifest_id=context.manifest.id,
        manifest_version=context.manifest.revision,
        scope_decision="out-of-scope" if document.status == "out-of-scope" else "in-scope",
        collection=collection,
        locator=locator,
    )


def _freshness(context: Context, place: Place) -> Freshness:
    stale = context.trail.stale(place)
    return Freshness(
        state="stale" if stale else "current",
        checked_at=context.at,
        policy_ref=MANIFEST,
        reason=stale or "its text is unchanged",
    )


def _retrieval(place: Hit, retrieved: Retrieved | None) -> Retrieval:
    """A row that none of the packet's searches found has the ranks that were stored with it, if any."""
    retrieval = Retrieval(
        lane="direct-read",
        query="an earlier search",
        rank=1,
        result_set_id="ledger",
        parameters={"counterEvidence": False},
    )
    ranks = place.ranks
    if retrieved:
        ranks = retrieved.hit.ranks
        retrieval.query = retrieved.search.query
        retrieval.result_set_id = retrieved.search.id
        retrieval.parameters["counterEvidence"] = retrieved.search.counter
    if ranks:
        best_lane = min(ranks, key=ranks.__getitem__)
        retrieval.lane = LANES[best_lane]
        retrieval.rank = ranks[best_lane]
    return retrieval


def _verification(trail: Trail, row: Row, locator: Locator) -> Verification:
    verification = Verification(
        state=trail.state(row),
        verified_by=row.history[-1].by if row.history else "axiskit",
        notes=" ".join(note.reason for note in row.notes),
        conflict_ids=sorted(row.conflicts),
        history=row.history,
    )
    if rejection := trail.rejection(row.place):
        verification.rejection_reasons = [rejection]
    else:
        verification.claim_ids = list(row.supports)
    if row.read:
        verification.verified_at = row.history[-1].at
        verification.direct_read = DirectRead(
            performed=True,
            read_at=row.read.at,
            read_by=row.read.by,
            read_method="direct-file-read",
            locator_read=locator.value,
            observed_revision=row.place.checksum[:_REVISION_LENGTH],
            observed_checksum=row.place.checksum,
            context_included=True,
        )
    return verification
