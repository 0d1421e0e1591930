"""What a search proposed, and which source speaks to which question."""

from collections.abc import Iterator, Sequence

from kit.evidence.answers import Answer, Answers, answers_in
from kit.evidence.questions import Question, questions
from kit.evidence.quotes import Quoted
from kit.evidence.trail import SEARCHES, trail
from kit.store import dict_ledger as ledger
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
    """What the search with this id proposed, as it stands now. None for one that sought no answers."""
    for event in ledger.read(folder, SEARCHES):
        if event["id"] == search:
            return answers_in(trail(folder), event) if "answers" in event else None
    raise InputError(f'there is no search "{search}". `searches` lists their ids.')


def sources_by_question(folder: Folder) -> Rows[Bearing]:
    """A row for each question of the map and each source that speaks to it, with the most that it does so."""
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
    supporting = [quote for claim in question.claims for quote in claim.quotes]
    yield from (("supports", quote) for quote in sorted(supporting, key=lambda quote: quote.abstract_only))
    yield from (("disputes", quote) for conflict in question.conflicts for quote in conflict.sides)
    yield from (("may contradict", quote) for claim in question.claims for quote in claim.against)
    yield from (("may answer", answer) for answer in question.proposed)
