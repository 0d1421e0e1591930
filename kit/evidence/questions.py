"""What the study has to say to each question of the map, and how firmly."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

from kit.evidence.answers import Answer, Answers, answers_in
from kit.evidence.established import Conflict, Supported, conflict_of, supported_claims
from kit.evidence.independence import independent_groups
from kit.evidence.quotes import Quoted, without_markers
from kit.evidence.search_log import SEARCHES, Search
from kit.evidence.trail import Trail, trail
from kit.plan.map.domain_map import read_map
from kit.store.cache import cached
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
    """Show where each question of the map stands.

    Returns:
        A row for each question. Its `state` is answered, disputed, found but unread, found but excluded, searched and
        not found, or never searched. It has the supported `claims` with their quotes, the number of independent
        `sources`, the open `conflicts`, what is `missing`, and the sentences that are `proposed` for it.

    Example:
        >>> [row.question for row in study.questions() if row.state == "disputed"]
        ['How much does a household save on heating bills?']
    """
    return _questions(folder, trail(folder))


@cached(read_map, SEARCHES.revision)
def _questions(folder: Folder, decided: Trail) -> Rows[Question]:
    supported = supported_claims(folder)
    all_searches = SEARCHES.read(folder)
    times_saved = [document.saved_at for document in decided.documents.saved.values()]
    last_arrival = max([decided.documents.imported_at, *times_saved])
    listed = Rows(Question)
    for axis in read_map(folder).axes:
        for question in axis.questions:
            claims = [claim for claim in supported if question in claim.questions]
            searches = [search for search in all_searches if question in (search.question, search.query)]
            listed.append(_question(decided, axis.id, question, claims, searches, last_arrival))
    return listed


def _question(
    decided: Trail, axis: str, question: str, claims: list[Supported], searches: list[Search], last_arrival: str
) -> Question:
    quotes = [quote for claim in claims for quote in claim.quotes]
    groups = independent_groups([decided.documents[quote.document] for quote in quotes])
    not_supported = _claims_for(decided, question) - {claim.id for claim in claims}
    conflicts = _open_conflicts(decided, not_supported)
    sides = [side for conflict in conflicts for side in conflict.sides]

    latest_by_query = {search.query: search for search in searches if search.sought_answers}
    askings = list(latest_by_query.values())
    replies = [answers_in(decided, search) for search in askings]
    proposed = _still_to_read(replies, quotes + sides)

    gaps = list(weaknesses(claims, len(groups)))
    if not_supported and not conflicts:
        gaps.append("unsupported")
    if searches and searches[-1].at < last_arrival:
        gaps.append("new sources")

    if claims:
        state = "answered"
    elif conflicts:
        state = "disputed"
    elif proposed:
        state = "found but unread"
    elif askings:
        state = _state_after_asking(decided, askings)
    else:
        state = _state_after_searching(decided, searches)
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
        misses=replies[-1].misses if replies else [],
    )


def _still_to_read(replies: Sequence[Answers], in_use: Sequence[Quoted]) -> list[Answer]:
    """Each once, and none that is quoted for the question already, as after a tie by hand."""
    answers = [answer for reply in replies for answer in reply.answers]
    proposed = {answer.id: answer for answer in answers if answer.state == "proposed"}
    return [answer for answer in proposed.values() if not _is_quoted(answer, in_use)]


def _is_quoted(answer: Answer, quotes: Sequence[Quoted]) -> bool:
    sentence = without_markers(answer.text)
    return any(sentence in quote.text for quote in quotes)


def _claims_for(decided: Trail, question: str) -> set[str]:
    """Those that name the question, themselves or in a tie, whatever their status."""
    named = set()
    for name, claim in decided.claims.items():
        ties = [row.supports[name] for row in decided.supporting(name).values()]
        if claim.question == question or any(question in tie.questions for tie in ties):
            named.add(name)
    return named


def _open_conflicts(decided: Trail, claims: set[str]) -> list[Conflict]:
    names: set[str] = set()
    for claim in claims:
        for row in decided.supporting(claim).values():
            names |= row.conflicts
    return [conflict_of(decided, conflict) for name, conflict in decided.conflicts.items() if name in names]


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


def _state_after_asking(decided: Trail, searches: list[Search]) -> str:
    """For a question with no open proposal. One that was only turned down leaves nothing found."""
    for search in searches:
        if search.withheld or not all(map(decided.is_usable, search.answers)):
            return "found but excluded"
    return "searched and not found"


def _state_after_searching(decided: Trail, searches: list[Search]) -> str:
    """For searches that proposed nothing, as those of earlier releases. There, any hit may be the answer."""
    if not searches:
        return "never searched"
    hits = [hit for search in searches for hit in search.hits]
    if any(map(decided.is_usable, hits)):
        return "found but unread"
    if hits or any(search.excluded for search in searches if not search.counter):
        return "found but excluded"
    return "searched and not found"
