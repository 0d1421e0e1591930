"""Proposed answers: asking for them, and making one a claim or turning it down. A proposal supports nothing."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

from kit.evidence import actions, ties
from kit.evidence.against import reads_as_a_question
from kit.evidence.events import LEDGER, AnswerDecided
from kit.evidence.places import Proposal
from kit.evidence.proposing import BASES
from kit.evidence.quotes import as_read, place_in_words, without_markers
from kit.evidence.search import MAX_QUERY_CHARACTERS, run_search
from kit.evidence.search_log import SEARCHES, Search
from kit.evidence.trail import Trail, trail
from kit.plan.map.domain_map import read_map
from kit.plan.map.lenses import all_lenses, language_of
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.notices import tracked
from kit.store.records import Record, Rows, as_rows
from kit.text.secrets import redacted

if TYPE_CHECKING:
    from pandas import DataFrame

_AROUND = 160  # Characters on each side of a proposed sentence: about one sentence more.
# How a question that the kit wrote opens with its topic: For “…”, 就“…”而言， 关于“…”， “…”에 관해, “…”의
_BEFORE_THE_TOPIC = "(For |就|关于)?"
_AFTER_THE_TOPIC = "(, |(而言)?，|에 관해 |[가-힣]{1,2} )"


class Answer(Record):
    id: str
    text: str
    title: str
    url: str
    place: str
    authority: str
    abstract_only: bool
    rests_on: str
    """Why the kit takes it for an answer."""
    state: str
    """proposed, accepted, dismissed, or miss for one that fell short."""
    before: str
    after: str
    """Both are of its passage, cut short."""
    row: str
    source: str


class Answers(Record):
    question: str
    search: str
    """The id of the search that found them."""
    answers: Annotated[list[Answer], as_rows(Answer)]
    """Best first. Empty where nothing here answers the question."""
    misses: Annotated[list[Answer], as_rows(Answer)]
    """The nearest that fell short, and those that were turned down."""

    def to_frame(self) -> "DataFrame":
        return Rows(Answer, self.answers).to_frame()

    def _repr_html_(self) -> str:
        if not self.answers:
            return "Nothing here answers this."
        columns = ["text", "title", "place", "authority", "state"]
        return self.to_frame()[columns].to_html(index=False)


def ask(folder: Folder, query: str, *, question: str = "", wait: bool = True) -> Answers:
    """Propose up to three sentences that answer a question, from different sources where there are several.

    Each is a guess until `accept_answer` makes it a claim.

    Args:
        query: The question, in your own words.
        question: The question of the map that it serves, where that is worded otherwise.
        wait: Wait for embeddings that are still being made. If false, the meaning lane is skipped until they are.

    Returns:
        The `answers`, best first, and the near `misses`. Each has an `id`, its `text`, and its source's `title`, `url`
        and `authority`. `answers` is empty where nothing in the study answers the question.

    Example:
        >>> study.ask("What is the average wait for an installation?").answers[0].text
        'The average wait for an installation is five months.'
    """
    done = run_search(folder, query, question=question, wait=wait, answering=query)
    return answers_in(done.decided, done.event)


def search_questions(folder: Folder, only: str = "") -> None:
    """Ask every question of the map, with its axis and the topic, and search for doubts about it.

    `questions` then shows what was proposed. Sentences that were turned down make way for the next best.

    Args:
        only: One question of the map, word for word, to ask in place of all.

    Example:
        >>> study.search_questions("Which standards must a unit meet?")
    """
    plan = read_map(folder)
    doubts = " ".join(all_lenses()["failures"]["terms"][language_of(plan.topic)])
    to_ask = [(axis, question) for axis in plan.axes for question in axis.questions if only in ("", question)]
    if only and not to_ask:
        raise InputError(f"the map has no question “{only}”. Use `ask` for any other.", field="only")
    for axis, question in tracked(to_ask, "Searching", len(to_ask)):
        query = _extended(question, axis.label, plan.topic)
        run_search(folder, query, question=question, answering=_without_the_topic(question, plan.topic))
        run_search(folder, _extended(query, doubts), question=question, counter=True)


def accept_answer(folder: Folder, answer: str, *, text: str = "", by: str = "") -> ties.Tie:
    """Make a proposed sentence, or a miss, a claim that its passage supports.

    The judge reads the tie. If it disputes it, an error says why, and nothing is tied.

    Args:
        answer: The `id` of a sentence that `ask` or `questions` lists.
        text: The claim in your own words. The default is the sentence itself.
        by: Who accepts it. The default is the analyst.

    Returns:
        The judge's `verdict` and `reason`, and the claim's `id`.

    Example:
        >>> best = study.ask("What is the average wait for an installation?").answers[0]
        >>> study.accept_answer(best.id).verdict
        'supported'
    """
    search, proposal = _find_proposal(folder, answer)
    actions.read(folder, proposal.row, by=by)
    claim = redacted(text.strip())
    if not claim:
        claim = without_markers(_answer(trail(folder), proposal, "proposed").text)
    tie = ties.support(folder, proposal.row, text=claim, question=_question_of(search), by=by, refuse_disputed=True)
    LEDGER.append(folder, AnswerDecided(answer=answer, claim=actions.claim_id(claim)), by=by)
    return tie


def dismiss_answer(folder: Folder, answer: str, *, by: str = "") -> None:
    """Say that a proposed sentence does not answer its question. It joins the misses, and can still be accepted.

    Args:
        answer: The `id` of a sentence that `ask` or `questions` lists.
        by: Who turns it down. The default is the analyst.

    Example:
        >>> best = study.ask("What is the average wait for an installation?").answers[0]
        >>> study.dismiss_answer(best.id)
    """
    _, proposal = _find_proposal(folder, answer)
    if _decision_on(trail(folder), proposal) == "accepted":
        raise InputError("this sentence is a claim already. Withdraw the claim first.")
    LEDGER.append(folder, AnswerDecided(answer=answer, claim=""), by=by)


def answers_in(decided: Trail, search: Search) -> Answers:
    """What a search proposed, less what has turned stale or been rejected since."""
    listed = [*_still_usable(decided, search.answers, "proposed"), *_still_usable(decided, search.misses, "miss")]
    return Answers(
        question=search.question or search.query,
        search=search.id,
        answers=[answer for answer in listed if answer.state in ("proposed", "accepted")],
        misses=[answer for answer in listed if answer.state in ("dismissed", "miss")],
    )


def _still_usable(decided: Trail, proposals: Sequence[Proposal], state_while_open: str) -> Iterator[Answer]:
    for proposal in filter(decided.is_usable, proposals):
        state = _decision_on(decided, proposal) or state_while_open
        yield _answer(decided, proposal, state)


def _decision_on(decided: Trail, proposal: Proposal) -> str:
    """accepted or dismissed. Empty for one that is open, as it is again once its tie is taken back."""
    if decided.is_dismissed(proposal):
        return "dismissed"
    claim = decided.steps.answers.get(proposal.answer)
    if claim and proposal.row in decided.supporting(claim):
        return "accepted"
    return ""


def _answer(decided: Trail, proposal: Proposal, state: str) -> Answer:
    document = decided.documents[proposal.document]
    text = decided.documents.text(document)
    start, end = proposal.span
    before = text[proposal.start : start]
    after = text[end : proposal.end]
    line = proposal.line + before.count("\n")
    return Answer(
        id=proposal.answer,
        text=as_read(text[start:end]),
        title=document.title,
        url=document.address,
        place=place_in_words(document, proposal.page, line),
        authority=document.authority,
        abstract_only=document.abstract_only,
        rests_on=BASES[proposal.basis],
        state=state,
        before=_last_words(as_read(before)),
        after=_first_words(as_read(after)),
        row=proposal.row,
        source=document.source,
    )


def _first_words(text: str) -> str:
    """Cut between words, where it has any."""
    if len(text) <= _AROUND:
        return text
    start = text[:_AROUND]
    whole_words, _, _ = start.rpartition(" ")
    return f"{whole_words or start}…"


def _last_words(text: str) -> str:
    backwards = text[::-1]
    return _first_words(backwards)[::-1]


def _find_proposal(folder: Folder, answer: str) -> tuple[Search, Proposal]:
    for search in reversed(SEARCHES.read(folder)):
        for proposal in search.proposals:
            if proposal.answer == answer:
                return search, proposal
    raise InputError(f'no answer "{answer}" was proposed. Use an id from `axiskit ask`.', field="answer")


def _question_of(search: Search) -> str:
    """Search terms are no question to file a claim under."""
    if search.question:
        return search.question
    return search.query if reads_as_a_question(search.query) else ""


def _without_the_topic(question: str, topic: str) -> str:
    """The search keeps to the topic. Left in the question, it would make any sentence on it seem an answer."""
    opening = f"^{_BEFORE_THE_TOPIC}“{re.escape(topic)}”{_AFTER_THE_TOPIC}"
    return re.sub(opening, "", question)[:MAX_QUERY_CHARACTERS]


def _extended(query: str, *additions: str) -> str:
    lacking = [words for words in additions if words.casefold() not in query.casefold()]
    return " ".join([query, *lacking])[:MAX_QUERY_CHARACTERS]
