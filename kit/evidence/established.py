"""What the trail has established: the supported claims and the conflicts, each with its quotes."""

from collections.abc import Sequence
from typing import Annotated, Any

from kit.evidence.counter import Contradiction, contradictions, counter_searches
from kit.evidence.independence import independent_groups
from kit.evidence.packets import caveats_of, stated_claims
from kit.evidence.quotes import Quoted, quoted
from kit.evidence.search import MAX_QUERY_CHARACTERS
from kit.evidence.steps import Row
from kit.evidence.trail import Trail, trail
from kit.models.words import terms
from kit.store import dict_ledger as ledger
from kit.store.folder import Folder
from kit.store.records import Record, Rows, as_rows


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
    """No person or named worker has confirmed it."""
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
    stated = [claim for claim in stated_claims(folder) if claim["status"] == "supported"]
    against = contradictions(folder, stated)
    challenged = counter_searches(folder)
    return Rows(Supported, (_supported(decided, claim, against, challenged) for claim in stated))


def conflict_of(decided: Trail, event: ledger.Event) -> Conflict:
    settled = event.get("settled") or {}
    losers = settled.get("losers", [])
    rows = [decided.rows[name] for name in event["rows"]]
    lost = [row for row in rows if row.place["row"] in losers and not row.rejection and decided.is_current(row.place)]
    shown = [row for row in rows if row in lost or decided.is_usable(row.place)]
    outcome = "settled" if losers else "both stand"
    return Conflict(
        id=event["id"],
        topic=event["reason"],
        state=outcome if settled else "open",
        resolution=settled.get("reason", ""),
        sides=[quoted(decided.documents, row.place, _matter_of(decided, row, event)) for row in shown],
        losers=losers,
    )


def _matter_of(decided: Trail, row: Row, conflict: ledger.Event) -> str:
    """What to quote a side for: its own claim that is nearest to the conflict's topic, or else that topic."""
    topic = set(terms(conflict["reason"]))
    claims = [decided.claims[name].text for name in row.supports if name in decided.claims]
    return max(claims, key=lambda claim: len(topic.intersection(terms(claim))), default=conflict["reason"])


def _supported(
    decided: Trail, stated: dict[str, Any], against: Sequence[Contradiction], challenged: dict[str, list[ledger.Event]]
) -> Supported:
    documents = decided.documents
    claim = decided.claims[stated["claimId"]]
    rows = [decided.rows[name] for name in stated["supportRowIds"]]
    ties = [row.supports[claim.id] for row in rows]
    quotes = [quoted(documents, row.place, claim.text) for row in rows]
    named = [claim.question, *(question for tie in ties for question in tie.get("questions", []))]
    hits = challenged.get(claim.text[:MAX_QUERY_CHARACTERS])
    undecided = {found.rows[0]: found.quote for found in against if found.claim == claim.id}
    caveats = [caveat for row in rows for caveat in caveats_of(row, claim.id)]
    caveats += filter(None, (documents[quote.document].doubt for quote in quotes))
    return Supported(
        id=claim.id,
        text=claim.text,
        axis=claim.axis,
        questions=list(dict.fromkeys(filter(None, named))),
        quotes=quotes,
        sources=len(independent_groups([documents[quote.document] for quote in quotes])),
        abstract_only=all(quote.abstract_only for quote in quotes),
        machine_only=all(tie.get("machine") for tie in ties),
        caveats=list(dict.fromkeys(caveats)),
        challenged=hits is not None,
        against=[quoted(documents, hit, undecided[hit["row"]]) for hit in hits or () if hit["row"] in undecided],
    )
