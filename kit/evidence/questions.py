"""What the study has to say to each question of the map, and how firmly."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

from kit.evidence.answers import Answer, answers_in
from kit.evidence.claims import claims, conflict_of, independent_groups
from kit.evidence.ledgers import SEARCHES, Place, Searched
from kit.evidence.quotes import without_markers
from kit.evidence.records import Claim, Conflict, Passage
from kit.evidence.trail import Trail, trail
from kit.plan.map.domain_map import read_map
from kit.store.cache import cached
from kit.store.folder import Folder
from kit.store.records import Record, Rows, as_rows

_GAPS = {
    "one source": "One source only.",
    "one source each": "Each claim has one source only.",
    "abstract": "Abstract only: no full text bears it out.",
    "unchallenged": "Counter-evidence has not been looked for.",
    "only doubts sought": "Doubts were searched for. Each claim has yet to be held against the other documents.",
    "new sources": "Sources came in after it was last searched.",
    "stale": "A claim for it is stale.",
    "unsupported": "A claim for it has no support that stands.",
}


class Question(Record):
    axis: str
    question: str
    state: str
    claims: Annotated[list[Claim], as_rows(Claim)]
    """The supported ones."""
    sources: int
    """The independent sources behind its claims."""
    authorities: dict[str, int]
    """How many of those are of each authority."""
    conflicts: Annotated[list[Conflict], as_rows(Conflict)]
    """The open ones, on sentences that were to answer it."""
    missing: list[str]
    proposed: Annotated[list[Answer], as_rows(Answer)]
    """Sentences that may answer it, and wait to be read."""
    misses: Annotated[list[Answer], as_rows(Answer)]


class Bearing(Record):
    axis: str
    question: str
    source: str
    title: str
    says: str
    """supports, disputes, may contradict or may answer. The last two are a machine's guesses."""
    abstract_only: bool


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
    all_claims = claims(folder)
    all_searches = SEARCHES.read(folder)
    times_saved = [document.saved_at for document in decided.library.documents.values()]
    last_arrival = max([decided.library.imported_at, *times_saved])
    listed = Rows(Question)
    for axis in read_map(folder).axes:
        for question in axis.questions:
            its_claims = [claim for claim in all_claims if question in claim.questions]
            searches = [search for search in all_searches if question in (search.question, search.query)]
            listed.append(_question(decided, axis.id, question, its_claims, searches))
            if searches and searches[-1].at < last_arrival:
                listed[-1].missing.append(_GAPS["new sources"])
    return listed


def _question(decided: Trail, axis: str, question: str, named: list[Claim], searches: list[Searched]) -> Question:
    """`named` are the claims that name it, whatever their status."""
    supported = [claim for claim in named if claim.status == "supported"]
    others = [claim for claim in named if claim.status != "supported"]
    quotes = [quote for claim in supported for quote in claim.quotes]
    groups = independent_groups([decided.library[quote.document] for quote in quotes])
    askings = list({search.query: search for search in searches if search.sought_answers}.values())
    replies = [answers_in(decided, search) for search in askings]
    open_answers = {answer.id: answer for reply in replies for answer in reply.answers if answer.state == "proposed"}

    at_stake = [decided.steps.places[tie.row] for claim in others for tie in claim.ties]
    if not supported:
        proposals = [proposal for search in askings for proposal in search.answers if proposal.answer in open_answers]
        at_stake += [decided.quoted_in(proposal, proposal.quote) for proposal in proposals]
    conflicts = _open_conflicts(decided, at_stake)
    in_use = quotes + [side for conflict in conflicts for side in conflict.sides]
    proposed = [answer for answer in open_answers.values() if not _is_quoted(answer, in_use)]

    gaps = list(weaknesses(supported, len(groups)))
    if any(claim.why_stale for claim in others):
        gaps.append("stale")
    if not conflicts and not all(claim.why_stale for claim in others):
        gaps.append("unsupported")
    if supported:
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
        claims=supported,
        sources=len(groups),
        authorities=Counter(group[0].authority for group in groups),
        conflicts=conflicts,
        missing=[_GAPS[gap] for gap in gaps],
        proposed=proposed,
        misses=replies[-1].misses if replies else [],
    )


def _open_conflicts(decided: Trail, places: Sequence[Place]) -> list[Conflict]:
    names = {conflict.id for place in places for conflict in decided.open_conflicts_on(place)}
    return [conflict_of(decided, conflict) for name, conflict in decided.steps.conflicts.items() if name in names]


def _is_quoted(answer: Answer, quotes: Sequence[Passage]) -> bool:
    """As after a tie by hand."""
    sentence = without_markers(answer.text)
    return any(sentence in quote.text for quote in quotes)


def weaknesses(claims: Sequence[Claim], sources: int) -> Iterator[str]:
    """Of supported claims that answer one question from so many independent `sources`, as keys of `_GAPS`."""
    if not claims:
        return
    if sources == 1:
        yield "one source"
    elif all(claim.sources == 1 for claim in claims):
        yield "one source each"
    if all(claim.abstract_only for claim in claims):
        yield "abstract"
    if not all(claim.challenged for claim in claims):
        yield (
            "only doubts sought" if all(claim.challenged or claim.doubts_sought for claim in claims) else "unchallenged"
        )


def _state_after_asking(decided: Trail, searches: list[Searched]) -> str:
    """For a question with no open proposal. One that was only turned down leaves nothing found."""
    for search in searches:
        spans = [decided.quoted_in(proposal, proposal.quote) for proposal in search.answers]
        if search.withheld or not all(map(decided.is_usable, spans)):
            return "found but excluded"
    return "searched and not found"


def _state_after_searching(decided: Trail, searches: list[Searched]) -> str:
    """For searches that proposed nothing, such as one for the other side. There, any hit may be the answer."""
    if not searches:
        return "never searched"
    hits = [decided.steps.places.get(hit.row, hit) for search in searches for hit in search.hits]
    if any(decided.is_current(hit) and not decided.is_all_rejected(hit) for hit in hits):
        return "found but unread"
    if hits or any(search.excluded for search in searches if not search.counter):
        return "found but excluded"
    return "searched and not found"


def sources_by_question(folder: Folder) -> Rows[Bearing]:
    """Show which source speaks to which question of the map.

    Returns:
        A row for each `question` and `source`. `says` is the most that the source does for the question: supports,
        disputes, may contradict or may answer. The last two are a machine's guesses.

    Example:
        >>> [row.title for row in study.sources_by_question() if row.says == "disputes"]
        ['Heating bills before and after the switch', 'Owners dispute the promised savings']
    """
    bearings = Rows(Bearing)
    for question in questions(folder):
        firmest: dict[str, Bearing] = {}
        for says, passage in _firmest_first(question):
            about = passage.model_dump(include={"source", "title", "abstract_only"})
            bearing = Bearing(axis=question.axis, question=question.question, says=says, **about)
            firmest.setdefault(passage.source, bearing)
        bearings += firmest.values()
    return bearings


def _firmest_first(question: Question) -> Iterator[tuple[str, Passage]]:
    supporting = [quote for claim in question.claims for quote in claim.quotes]
    for quote in sorted(supporting, key=lambda quote: quote.abstract_only):
        yield "supports", quote
    for conflict in question.conflicts:
        yield from (("disputes", quote) for quote in conflict.sides)
    for claim in question.claims:
        yield from (("may contradict", quote) for quote in claim.against)
    for answer in question.proposed:
        yield "may answer", answer
