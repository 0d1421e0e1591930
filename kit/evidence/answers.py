"""Proposed answers: asking for them, and making one a claim or turning it down. A proposal supports nothing."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from kit.evidence import actions, ties
from kit.evidence.proposing import BASES
from kit.evidence.quotes import as_read, place_in_words, without_markers
from kit.evidence.search import MAX_QUERY_CHARACTERS, run_search
from kit.evidence.secrets import redacted
from kit.evidence.steps import LEDGER
from kit.evidence.trail import SEARCHES, Trail, trail
from kit.plan.map.domain_map import read_map
from kit.plan.map.lenses import all_lenses, language_of
from kit.store import dict_ledger as ledger
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.notices import tracked
from kit.store.records import Record, Rows, as_rows

_AROUND = 160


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

    def to_frame(self) -> Any:
        return Rows(Answer, self.answers).to_frame()

    def _repr_html_(self) -> str:
        columns = ["text", "title", "place", "authority", "state"]
        return self.to_frame()[columns].to_html(index=False) if self.answers else "Nothing here answers this."


def ask(folder: Folder, query: str, *, question: str = "", wait: bool = True) -> Answers:
    """Propose up to three sentences that answer a question, from different sources where there are several.

    Each is a guess until `accept_answer` makes it a claim. `question` and `wait` are as in `search`.
    """
    done = run_search(folder, query, question=question, wait=wait, answering=query)
    return answers_in(done.decided, done.event)


def search_questions(folder: Folder, only: str = "") -> None:
    """Ask every question of the map, or `only` one, with its axis and the topic, and search for doubts about it.

    Sentences that were turned down make way for the next best.
    """
    plan = read_map(folder)
    doubts = " ".join(all_lenses()["failures"]["terms"][language_of(plan.topic)])
    questions = [(axis, question) for axis in plan.axes for question in axis.questions if only in ("", question)]
    if only and not questions:
        raise InputError(f"the map has no question “{only}”. Use `ask` for any other.", field="only")
    for axis, question in tracked(questions, "Searching", len(questions)):
        query = _with(question, axis.label, plan.topic)
        run_search(folder, query, question=question, answering=_without_the_topic(question, plan.topic))
        run_search(folder, _with(query, doubts), question=question, counter=True)


def accept_answer(folder: Folder, answer: str, *, text: str = "", by: str = "") -> ties.Tie:
    """Make a proposed sentence, or a miss, a claim that its passage supports. `text` is the claim in your own words.

    The judge reads the tie, and nothing is tied if it disputes it.
    """
    event, proposal = _proposal(folder, answer)
    actions.read(folder, proposal["row"], by=by)
    claim = redacted(text.strip()) or without_markers(_answer(trail(folder), proposal, "proposed").text)
    tie = ties.support(folder, proposal["row"], text=claim, question=_question_of(event), by=by, refuse_disputed=True)
    ledger.append(folder, LEDGER, {"event": "answer", "answer": answer, "claim": actions.claim_id(claim)}, by=by)
    return tie


def dismiss_answer(folder: Folder, answer: str, *, by: str = "") -> None:
    """Say that a proposed sentence does not answer its question. It joins the misses, and can still be accepted."""
    _, proposal = _proposal(folder, answer)
    if _state(trail(folder), proposal) == "accepted":
        raise InputError("this sentence is a claim already. Withdraw the claim first.")
    ledger.append(folder, LEDGER, {"event": "answer", "answer": answer, "claim": ""}, by=by)


def answers_in(decided: Trail, search: ledger.Event) -> Answers:
    """What a search proposed, less what has turned stale or been rejected since."""
    listed = [*_standing(decided, search["answers"], "proposed"), *_standing(decided, search["misses"], "miss")]
    return Answers(
        question=search["question"] or search["query"],
        search=search["id"],
        answers=[answer for answer in listed if answer.state in ("proposed", "accepted")],
        misses=[answer for answer in listed if answer.state in ("dismissed", "miss")],
    )


def _standing(decided: Trail, proposals: list[dict[str, Any]], state: str) -> Iterator[Answer]:
    for proposal in filter(decided.is_usable, proposals):
        yield _answer(decided, proposal, _state(decided, proposal) or state)


def _state(decided: Trail, proposal: dict[str, Any]) -> str:
    """accepted or dismissed. Empty for one that is open, as it is again once its tie is taken back."""
    if decided.is_dismissed(proposal):
        return "dismissed"
    claim = decided.steps.answers.get(proposal["answer"])
    return "accepted" if claim and proposal["row"] in decided.supporting(claim) else ""


def _answer(decided: Trail, proposal: dict[str, Any], state: str) -> Answer:
    document = decided.documents[proposal["document"]]
    text = decided.documents.text(document)
    start, end = proposal["span"]
    line = proposal["line"] + text.count("\n", proposal["start"], start)
    return Answer(
        **document.model_dump(include={"title", "authority", "source"}),
        id=proposal["answer"],
        text=as_read(text[start:end]),
        url=document.address,
        place=place_in_words(document, proposal["page"], line),
        abstract_only=document.abstract_only,
        rests_on=BASES[proposal["basis"]],
        state=state,
        before=_shortened(as_read(text[proposal["start"] : start])[::-1])[::-1],
        after=_shortened(as_read(text[end : proposal["end"]])),
        row=proposal["row"],
    )


def _shortened(text: str) -> str:
    """Cut between words, where it has any."""
    if len(text) <= _AROUND:
        return text
    return f"{text[:_AROUND].rpartition(' ')[0] or text[:_AROUND]}…"


def _proposal(folder: Folder, answer: str) -> tuple[ledger.Event, dict[str, Any]]:
    for event in reversed(ledger.read(folder, SEARCHES)):
        for proposal in [*event.get("answers", []), *event.get("misses", [])]:
            if proposal["answer"] == answer:
                return event, proposal
    raise InputError(f'no answer "{answer}" was proposed. Use an id from `axiskit ask`.', field="answer")


def _question_of(search: ledger.Event) -> str:
    """Search terms are no question to file a claim under."""
    return search["question"] or (search["query"] if re.search("[?？]$", search["query"]) else "")


def _without_the_topic(question: str, topic: str) -> str:
    """The search keeps to the topic. Left in the question, it would make any sentence on it seem an answer."""
    opening = rf"^(For |就|关于)?“{re.escape(topic)}”(, |(而言)?，|에 관해 |[가-힣]{{1,2}} )"
    return re.sub(opening, "", question)[:MAX_QUERY_CHARACTERS]


def _with(query: str, *additions: str) -> str:
    lacking = [words for words in additions if words.casefold() not in query.casefold()]
    return " ".join([query, *lacking])[:MAX_QUERY_CHARACTERS]
