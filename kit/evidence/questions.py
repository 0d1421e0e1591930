"""What the study has to say to each question of the map, and how firmly."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

from kit.evidence.answers import Answer, Answers, answers_in
from kit.evidence.established import Conflict, Supported, conflict_of, supported_claims
from kit.evidence.independence import independent_groups
from kit.evidence.quotes import Quoted, without_markers
from kit.evidence.trail import SEARCHES, Trail, trail
from kit.plan.map.domain_map import read_map
from kit.store import dict_ledger as ledger
from kit.store.folder import Folder
from kit.store.records import Record, Rows, as_rows


class Question(Record):
    axis: str
    question: str
    state: str
    claims: Annotated[list[Supported], as_rows(Supported)]
    sources: int
    """The independent sources behind its claims."""
    authorities: dict[str, int]
    """How many of those are of each authority."""
    conflicts: Annotated[list[Conflict], as_rows(Conflict)]
    """The open ones, on passages that were to answer it."""
    missing: list[str]
    proposed: Annotated[list[Answer], as_rows(Answer)]
    """Sentences that may answer it, and wait to be read."""
    misses: Annotated[list[Answer], as_rows(Answer)]


_GAPS = {
    "one source": "One source only.",
    "one source each": "Each claim has one source only.",
    "abstract": "Abstract only: no full text bears it out.",
    "unchallenged": "Counter-evidence has not been looked for.",
    "new sources": "Sources came in after it was last searched.",
    "unsupported": "A claim for it has no support that stands.",
}


def questions(folder: Folder) -> Rows[Question]:
    """Each question of the map, with its supported claims, what they rest on, what is missing and what is proposed.

    Its state is answered, disputed, found but unread, found but excluded, searched and not found, or never searched.
    """
    decided = trail(folder)
    supported = supported_claims(folder)
    searches = ledger.read(folder, SEARCHES)
    saved = (document.saved_at for document in decided.documents.saved.values())
    newest = max([decided.documents.imported_at, *saved])
    listed = Rows(Question)
    for axis in read_map(folder).axes:
        for question in axis.questions:
            made = [event for event in searches if question in (event["question"], event["query"])]
            listed.append(_question(decided, axis.id, question, supported, made, newest))
    return listed


def _question(
    decided: Trail, axis: str, question: str, supported: Sequence[Supported], made: list[ledger.Event], newest: str
) -> Question:
    claims = [claim for claim in supported if question in claim.questions]
    quotes = [quote for claim in claims for quote in claim.quotes]
    groups = independent_groups([decided.documents[quote.document] for quote in quotes])
    latest = {event["query"]: event for event in made if "answers" in event}
    asked = [answers_in(decided, event) for event in latest.values()]
    others = _named_for(decided, question) - {claim.id for claim in claims}
    conflicts = _open_conflicts(decided, others)
    proposed = _still_to_read(asked, [*quotes, *(side for conflict in conflicts for side in conflict.sides)])
    gaps = [*weaknesses(claims, len(groups))]
    if others and not conflicts:
        gaps.append("unsupported")
    if made and made[-1]["at"] < newest:
        gaps.append("new sources")
    if claims:
        state = "answered"
    elif conflicts:
        state = "disputed"
    elif proposed:
        state = "found but unread"
    else:
        state = _after_asking(decided, list(latest.values())) if latest else _after_searching(decided, made)
    return Question(
        axis=axis,
        question=question,
        state=state,
        claims=claims,
        sources=len(groups),
        authorities=Counter(group[0].authority for group in groups),
        conflicts=conflicts,
        missing=[_GAPS[gap] for gap in gaps],
        proposed=proposed,
        misses=asked[-1].misses if asked else [],
    )


def _still_to_read(asked: Sequence[Answers], in_use: Sequence[Quoted]) -> list[Answer]:
    """Each once, and none that is quoted for the question already, as after a tie by hand."""
    proposed = {answer.id: answer for found in asked for answer in found.answers if answer.state == "proposed"}
    return [each for each in proposed.values() if not any(without_markers(each.text) in q.text for q in in_use)]


def _named_for(decided: Trail, question: str) -> set[str]:
    """The claims that somebody named it for, or named it for a tie of, whatever their status."""
    named = {name for name, claim in decided.claims.items() if claim.question == question}
    for name in decided.claims:
        ties = [row.supports[name] for row in decided.supporting(name).values()]
        if any(question in tie.get("questions", []) for tie in ties):
            named.add(name)
    return named


def _open_conflicts(decided: Trail, claims: set[str]) -> list[Conflict]:
    names = {name for claim in claims for row in decided.supporting(claim).values() for name in row.conflicts}
    return [conflict_of(decided, event) for name, event in decided.conflicts.items() if name in names]


def weaknesses(claims: Sequence[Supported], sources: int) -> Iterator[str]:
    """Of claims that answer one question from so many independent `sources`, as keys of `_GAPS`."""
    if not claims:
        return
    if sources == 1:
        yield "one source"
    elif all(claim.sources == 1 for claim in claims):
        yield "one source each"
    if all(claim.abstract_only for claim in claims):
        yield "abstract"
    if not all(claim.challenged for claim in claims):
        yield "unchallenged"


def _after_asking(decided: Trail, searches: list[ledger.Event]) -> str:
    """For a question with no open proposal. One that was only turned down leaves nothing found."""
    lost = [proposal for event in searches for proposal in event["answers"] if not decided.is_usable(proposal)]
    return "found but excluded" if lost or any(event["withheld"] for event in searches) else "searched and not found"


def _after_searching(decided: Trail, searches: list[ledger.Event]) -> str:
    """For searches that proposed nothing, as those of earlier releases. There, any hit may be the answer."""
    hits = [hit for event in searches for hit in event["hits"]]
    if any(map(decided.is_usable, hits)):
        return "found but unread"
    if hits or any(event["excluded"] for event in searches if not event["counter"]):
        return "found but excluded"
    return "searched and not found" if searches else "never searched"
