"""Proposed answers: asking for them, and making one a claim or turning it down. A proposal supports nothing."""

import re
from collections.abc import Sequence
from typing import Annotated, ClassVar

from kit.evidence import actions, ties
from kit.evidence.claims import MAX_QUERY_CHARACTERS
from kit.evidence.hits import search_with_id
from kit.evidence.ledgers import LEDGER, SEARCHES, AnswerDecided, Place, Proposed, Searched
from kit.evidence.proposing import BASES
from kit.evidence.quotes import in_plain_words, without_markers
from kit.evidence.records import Check, Passage
from kit.evidence.search import run_search
from kit.evidence.spans import wording_of
from kit.evidence.trail import Trail, trail
from kit.plan.map.domain_map import read_map
from kit.plan.map.lenses import all_lenses, language_of
from kit.store.errors import InputError, NoSuch
from kit.store.folder import Folder
from kit.store.notices import tracked
from kit.store.records import Record, Rows, Tabular, as_list, as_rows
from kit.text.markdown import as_read
from kit.text.secrets import redacted

IN_DOUBT = "No passage clearly answers this. The nearest are doubtful: read them before you report a gap."
_AROUND = 160  # Characters on each side of a proposed sentence: about one sentence more.
# How a question that the kit wrote opens with its topic: For “…”, 就“…”而言， 关于“…”， “…”에 관해, “…”의
_BEFORE_THE_TOPIC = "(For |就|关于)?"
_AFTER_THE_TOPIC = "(, |(而言)?，|에 관해 |[가-힣]{1,2} )"


class Answer(Passage):
    """A proposed sentence, with some of its passage before and after it. For an open question, `text` is it all."""

    id: str
    sentence: str
    """What becomes the claim."""
    rests_on: str
    """Why the kit takes it for an answer."""
    state: str
    """proposed, accepted, dismissed, or miss for one that fell short."""
    doubtful: bool = False
    """Whether the kit cannot tell if it answers."""
    repeats: int = 0
    """How many other sources say nearly the same."""


class Answers(Tabular, Record):
    question: str
    search: str
    """The id of the search that found them."""
    answers: Annotated[list[Answer], as_rows(Answer)]
    """Best first."""
    misses: Annotated[list[Answer], as_rows(Answer)]
    """The nearest that fell short, and those that were turned down."""

    _COLUMNS: ClassVar = ("text", "title", "place", "authority", "state")

    def _rows(self) -> Rows[Answer]:
        return Rows(Answer, self.answers)

    @property
    def doubtful(self) -> list[Answer]:
        """With no answer, the misses that may yet be one. Only without these does nothing here answer the question."""
        return [miss for miss in self.misses if miss.doubtful and miss.state == "miss" and not self.answers]

    def _repr_html_(self) -> str:
        if self.doubtful:
            return (
                f"<b>{IN_DOUBT}</b>{Rows(Answer, self.doubtful).to_frame()[list(self._COLUMNS)].to_html(index=False)}"
            )
        return super()._repr_html_() if self.answers else "Nothing here answers this."


def ask(folder: Folder, query: str, *, question: str = "", documents: Sequence[str] = (), wait: bool = True) -> Answers:
    """Propose up to three sentences that give one fact, or up to eight passages that answer an open question.

    They come from different sources where there are several. Each is a guess until `accept_answer` makes it a claim.

    Args:
        query: The question, in your own words.
        question: The question of the map that it serves, where that is worded otherwise.
        documents: The ids, addresses or file names of the only documents to ask. The default is all.
        wait: Wait for embeddings that are still being made. If false, the meaning lane is skipped until they are.

    Returns:
        The `answers`, best first, and the near `misses`. Each has an `id`, its `text`, and its source's `title`, `url`
        and `authority`. With no answers, read the misses that are `doubtful` before you say that nothing answers it.

    Example:
        >>> study.ask("What is the average wait for an installation?").answers[0].text
        'The average wait for an installation is five months.'
    """
    named = as_list(documents)
    search, decided = run_search(folder, query, question=question, wait=wait, answering=query, documents=named)
    return answers_in(decided, search)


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
    searched = search_with_id(folder, search)
    return answers_in(trail(folder), searched) if searched.sought_answers else None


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


def accept_answer(folder: Folder, answer: str, *, text: str = "", by: str = "", insist: str = "") -> Check:
    """Make a proposed sentence, or a miss, a claim that it supports.

    The judge reads the tie. If it disputes it, an error says why, and nothing is tied.

    Args:
        answer: The `id` of a sentence that `ask` or `questions` lists.
        text: The claim in your own words. The default is the sentence itself.
        by: Who accepts it. The default is the analyst.
        insist: Your reason for making the tie whatever the judge says, as in `support`.

    Returns:
        The judge's `verdict` and `reason`, and the claim's `id`.

    Example:
        >>> best = study.ask("What is the average wait for an installation?").answers[0]
        >>> study.accept_answer(best.id).verdict
        'supported'
    """
    search, proposal = _find_proposal(folder, answer)
    decided = trail(folder)
    span = decided.quoted_in(proposal, proposal.quote)
    claim = text.strip() or without_markers(in_plain_words(span, decided.text(span)))
    actions.read(folder, span.row, by=by)
    tie = ties.support(folder, span.row, text=claim, question=search.asked, by=by, insist=insist, refuse_disputed=True)
    _record(folder, search, proposal, str(tie.id), by)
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
    search, proposal = _find_proposal(folder, answer)
    if decision_on(trail(folder), search, proposal) == "accepted":
        raise InputError("this sentence is a claim already. Withdraw the claim first.")
    _record(folder, search, proposal, "", by)


def _record(folder: Folder, search: Searched, proposal: Proposed, claim: str, by: str) -> None:
    if not proposal.quote:  # A search of an earlier format stored none.
        decided = trail(folder)
        document = decided.document(proposal.document)
        is_unchanged = document and proposal.checksum in (document.checksum, document.first_checksum)
        text = decided.library.text(document) if document and is_unchanged else ""
        proposal = proposal.model_copy(update={"quote": text[slice(*proposal.span)]})
    decision = AnswerDecided(answer=proposal.answer, wording=wording_of(search, proposal), claim=claim)
    LEDGER.append(folder, decision, by=by)


def answers_in(decided: Trail, search: Searched) -> Answers:
    """What a search proposed, less what has turned stale or been rejected since."""
    listed = [
        *_still_usable(decided, search, search.answers, "proposed"),
        *_still_usable(decided, search, search.misses, "miss"),
    ]
    return Answers(
        question=search.question or search.query,
        search=search.id,
        answers=[answer for answer in listed if answer.state in ("proposed", "accepted")],
        misses=[answer for answer in listed if answer.state in ("dismissed", "miss")],
    )


def _still_usable(decided: Trail, search: Searched, proposals: Sequence[Proposed], while_open: str) -> list[Answer]:
    usable = []
    for proposal in proposals:
        span = decided.quoted_in(proposal, proposal.quote)
        if decided.is_usable(span):
            state = decision_on(decided, search, proposal) or while_open
            usable.append(_answer(decided, proposal, span, state, is_open=search.is_open))
    return usable


def decision_on(decided: Trail, search: Searched, proposal: Proposed) -> str:
    """accepted or dismissed. Empty for one that is open, as it is again once its tie is taken back."""
    claim = decided.answer_given(search, proposal)
    if claim == "":
        return "dismissed"
    ties = decided.ties_on(decided.sentence_of(proposal)) if claim else []
    return "accepted" if any(tie.claim == claim for tie in ties) else ""


def _answer(decided: Trail, proposal: Proposed, span: Place, state: str, *, is_open: bool) -> Answer:
    text = decided.library.text(decided.library[span.document])
    now = decided.locate(span).place
    sentence = in_plain_words(span, decided.text(span)) if span.table_rows else as_read(text[now.start : now.end])
    shown = decided.passage(span, sentence)
    if span.table_rows:
        table, cells = decided.cells(span)
        shown.table = redacted(table.excerpt(table.beside(cells[0]), marked=cells))
    elif not decided.stale(proposal):
        around = decided.locate(proposal).place
        shown.before = as_read(text[around.start : now.start])
        shown.after = as_read(text[now.end : around.end])
        if is_open and not decided.rejection(proposal):
            shown.text = " ".join(filter(None, [shown.before, sentence, shown.after]))
        else:
            shown.before = _first_words(shown.before[::-1])[::-1]
            shown.after = _first_words(shown.after)
    how_sure = proposal.model_dump(include={"doubtful", "repeats"})
    about = {"id": proposal.answer, "sentence": sentence, "rests_on": BASES[proposal.basis], "state": state}
    return Answer(**dict(shown), **how_sure, **about)


def _first_words(text: str) -> str:
    """Cut between words, where it has any."""
    if len(text) <= _AROUND:
        return text
    start = text[:_AROUND]
    whole_words, _, _ = start.rpartition(" ")
    return f"{whole_words or start}…"


def _find_proposal(folder: Folder, answer: str) -> tuple[Searched, Proposed]:
    for search in reversed(SEARCHES.read(folder)):
        for proposal in search.proposals:
            if proposal.answer == answer:
                return search, proposal
    raise NoSuch("answer", f'no answer "{answer}" was proposed. Use an id from `axiskit ask`.', field="answer")


def _without_the_topic(question: str, topic: str) -> str:
    """The search keeps to the topic. Left in the question, it would make any sentence on it seem an answer."""
    opening = f"^{_BEFORE_THE_TOPIC}“{re.escape(topic)}”{_AFTER_THE_TOPIC}"
    return re.sub(opening, "", question)[:MAX_QUERY_CHARACTERS]


def _extended(query: str, *additions: str) -> str:
    lacking = [words for words in additions if words.casefold() not in query.casefold()]
    return " ".join([query, *lacking])[:MAX_QUERY_CHARACTERS]
