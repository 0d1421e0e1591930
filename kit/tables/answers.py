"""What a search proposed, and which source speaks to which question."""

from collections.abc import Iterator, Sequence

from kit.evidence.answers import Answer, Answers, answers_in
from kit.evidence.questions import Question, questions
from kit.evidence.quotes import Quoted
from kit.evidence.search_log import SEARCHES
from kit.evidence.trail import trail
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.records import Record, Rows


class Bearing(Record):
    axis: str
    question: str
    source: str
    title: str
    says: str
    """supports, disputes, may contradict or may answer. The last two are a machine's guesses."""
    abstract_only: bool


def answers(folder: Folder, search: str) -> Answers | None:
    """Show the answers that an earlier search proposed, as they stand now.

    Args:
        search: Its id, from `searches`.

    Returns:
        Its `answers` and `misses`, as `ask` gives them. None for a search that sought no answers.

    Example:
        >>> study.answers(study.searches()[-1].id).answers[0].state
        'accepted'
    """
    event = next((event for event in SEARCHES.read(folder) if event.id == search), None)
    if not event:
        raise InputError(f'there is no search "{search}". `searches` lists their ids.')
    if not event.sought_answers:
        return None
    return answers_in(trail(folder), event)


def sources_by_question(folder: Folder) -> Rows[Bearing]:
    """Show which source speaks to which question of the map.

    Returns:
        A row for each `question` and `source`. `says` is the most that the source does for the question: supports,
        disputes, may contradict or may answer. The last two are a machine's guesses.

    Example:
        >>> [row.title for row in study.sources_by_question() if row.says == "disputes"]
        ['Heating bills before and after the switch', 'Owners dispute the promised savings']
    """
    return bearings_on(questions(folder))


def bearings_on(asked: Sequence[Question]) -> Rows[Bearing]:
    bearings = Rows(Bearing)
    for question in asked:
        firmest: dict[str, Bearing] = {}
        for says, passage in _passages(question):
            about = passage.model_dump(include={"source", "title", "abstract_only"})
            bearing = Bearing(axis=question.axis, question=question.question, says=says, **about)
            firmest.setdefault(passage.source, bearing)
        bearings += firmest.values()
    return bearings


def _passages(question: Question) -> Iterator[tuple[str, Quoted | Answer]]:
    """Each with what it says, the firmest first."""
    supporting = [quote for claim in question.claims for quote in claim.quotes]
    for quote in sorted(supporting, key=lambda quote: quote.abstract_only):
        yield "supports", quote
    for conflict in question.conflicts:
        yield from (("disputes", quote) for quote in conflict.sides)
    for claim in question.claims:
        yield from (("may contradict", quote) for quote in claim.against)
    for answer in question.proposed:
        yield "may answer", answer
