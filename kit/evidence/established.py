"""What the trail has established: the supported claims and the conflicts, each with its quotes."""

from collections.abc import Sequence
from typing import Annotated

from kit.evidence.counter import Contradiction, contradictions, query_against
from kit.evidence.independence import independent_groups
from kit.evidence.packet_records import PacketClaim
from kit.evidence.places import Hit
from kit.evidence.quotes import Quoted, quoted
from kit.evidence.search_log import counter_hits
from kit.evidence.stated import caveats_of, stated_claims
from kit.evidence.steps import RecordedConflict, Row
from kit.evidence.trail import Trail, trail
from kit.store.folder import Folder
from kit.store.records import Record, Rows, as_rows
from kit.text.words import terms


class Supported(Record):
    id: str
    text: str
    axis: str
    questions: list[str]
    quotes: Annotated[list[Quoted], as_rows(Quoted)]
    sources: int
    """How many of its sources are independent of each other."""
    abstract_only: bool
    machine_only: bool
    """No person has confirmed it."""
    caveats: list[str]
    challenged: bool
    """Whether counter-evidence has been looked for."""
    against: Annotated[list[Quoted], as_rows(Quoted)]
    """What the judge takes to contradict it, and nobody has decided on."""


class Conflict(Record):
    id: str
    topic: str
    state: str
    """open, both stand, or settled."""
    resolution: str
    sides: Annotated[list[Quoted], as_rows(Quoted)]
    """Without those that are stale, out of scope or rejected on other grounds."""
    losers: list[str]
    """The rows that it was settled against."""


def supported_claims(folder: Folder) -> Rows[Supported]:
    """A stale, rejected or conflicted claim is not among them."""
    decided = trail(folder)
    claims = [claim for claim in stated_claims(folder) if claim.status == "supported"]
    against = contradictions(folder, claims)
    hits_by_query = counter_hits(folder)
    supported = Rows(Supported)
    for claim in claims:
        hits = hits_by_query.get(query_against(claim))
        supported.append(_supported(decided, claim, against, hits))
    return supported


def conflict_of(decided: Trail, conflict: RecordedConflict) -> Conflict:
    opened, settled = conflict
    losers: list[str] = []
    if not settled:
        state = "open"
    elif settled.losers:
        state = "settled"
        losers = list(settled.losers)
    else:
        state = "both stand"
    rows = [decided.rows[name] for name in opened.rows]
    shown = [row for row in rows if _is_shown(decided, row, losers)]
    return Conflict(
        id=opened.id,
        topic=opened.reason,
        state=state,
        resolution=settled.reason if settled else "",
        sides=[quoted(decided.documents, row.place, _matter_of(decided, row, opened.reason)) for row in shown],
        losers=losers,
    )


def _is_shown(decided: Trail, side: Row, losers: list[str]) -> bool:
    """A side that lost counts as rejected, and is shown unless it is unusable on other grounds."""
    if side.place.row in losers and not side.rejection:
        return decided.is_current(side.place)
    return decided.is_usable(side.place)


def _matter_of(decided: Trail, side: Row, topic: str) -> str:
    """What to quote a side for: its own claim that is nearest to the conflict's topic, or else that topic."""
    topic_words = set(terms(topic))
    claims = [decided.claims[name].text for name in side.supports if name in decided.claims]
    return max(claims, key=lambda claim: len(topic_words.intersection(terms(claim))), default=topic)


def _supported(
    decided: Trail, stated: PacketClaim, against: Sequence[Contradiction], hits_against: list[Hit] | None
) -> Supported:
    """`hits_against` is None where counter-evidence was never looked for."""
    claim = decided.claims[stated.claim_id]
    rows = [decided.rows[name] for name in stated.support_row_ids]
    documents = [decided.documents[row.place.document] for row in rows]
    ties = [row.supports[claim.id] for row in rows]
    questions = [claim.question]
    for tie in ties:
        questions += tie.questions
    caveats = [caveat for row in rows for caveat in caveats_of(row, claim.id)]
    caveats += [document.doubt for document in documents if document.doubt]
    contradicting = {each.row: each.quote for each in against if each.claim == claim.id}
    undecided = [hit for hit in hits_against or () if hit.row in contradicting]
    return Supported(
        id=claim.id,
        text=claim.text,
        axis=claim.axis,
        questions=list(dict.fromkeys(filter(None, questions))),
        quotes=[quoted(decided.documents, row.place, claim.text) for row in rows],
        sources=len(independent_groups(documents)),
        abstract_only=all(document.abstract_only for document in documents),
        machine_only=all(tie.machine for tie in ties),
        caveats=list(dict.fromkeys(caveats)),
        challenged=hits_against is not None,
        against=[quoted(decided.documents, hit, contradicting[hit.row]) for hit in undecided],
    )
