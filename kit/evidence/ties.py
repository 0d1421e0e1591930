"""Stating a claim, and tying sentences to it. The judge reads every tie, and one that it disputes waits."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.evidence.actions import names_of_sentences, read, record
from kit.evidence.claims import claim_of
from kit.evidence.hits import passage_around, place_named
from kit.evidence.ledgers import LEDGER, ClaimStated, Place, Statement, Tied, Untied
from kit.evidence.records import Check, Claim
from kit.evidence.spans import name_before
from kit.evidence.together import Part, is_disputed, judged_parts
from kit.evidence.trail import Trail, trail
from kit.judge.judge import Judgement
from kit.plan.map.domain_map import read_map
from kit.plan.tasks.schedule import is_an_agent
from kit.store.actors import acting
from kit.store.errors import InputError, NoSuch, required
from kit.store.files import checksum
from kit.store.folder import Folder, lock
from kit.store.notices import notice
from kit.text.secrets import redacted
from kit.text.sentences import LEANS_ON_THE_LAST, joined_remarks
from kit.text.words import terms

_CLAIM_ID_LENGTH = 8  # Of a checksum: short, as people type it into commands.


class Tying(NamedTuple):
    """How a tie is made. `support` explains each."""

    question: str
    caveat: str
    by: str
    insist: str
    refuse_disputed: bool
    exactly: bool = False
    """Whether to tie only what was picked, and not all else in its passage that the claim seems to rest on."""


def add_claim(folder: Folder, text: str, *, axis: str = "", question: str = "", important: bool | None = None) -> Claim:
    """State a claim. It is unsupported until `support` ties a passage to it.

    Stating it again changes only what you give.

    Args:
        text: The claim, as one sentence.
        axis: The axis that it belongs to. The default is the axis of its question.
        question: The question of the map that it answers, word for word.
        important: Whether the evidence is on hold while it lacks support. By default it is, and a number, date,
            system state, recommendation or policy also needs a person's tie.

    Returns:
        The claim. Its `id` follows from its words.

    Example:
        >>> study.add_claim("The payback is nine years.", question="How long is the payback?").text
        'The payback is nine years.'
    """
    plan = read_map(folder)
    decided = trail(folder)
    text = redacted(required(text, "claim"))
    axis_of_question = next((other.id for other in plan.axes if question in other.questions), "")
    if question and not axis_of_question:
        notice(f"The map has no question “{question}”, so this claim answers none of its questions.")
    axis_id = plan.axis(axis).id if axis else axis_of_question
    given = {"axis": axis_id, "question": question, "important": important}
    changes = {field: value for field, value in given.items() if value not in ("", None)}
    name = claim_id(text)
    earlier = decided.claims.get(name) or Statement(claim_id=name, text=text)
    stated = earlier.model_copy(update=changes)
    if acting().is_a_machine and (name in decided.steps.dropped or important is False):
        raise InputError("only the analyst can call a claim unimportant, or state one again that was withdrawn.")
    LEDGER.append(folder, ClaimStated(claim=stated))
    return claim_of(decided, stated)


def claim_id(text: str) -> str:
    return f"c{checksum(text)[:_CLAIM_ID_LENGTH]}"


def drop_claim(folder: Folder, claim: str, reason: str) -> None:
    """Withdraw a claim, with its ties. Its history stays in the ledger.

    Args:
        claim: Its id, from `claims`.
        reason: Why, for the record.

    Example:
        >>> study.drop_claim(study.claims()[0].id, "The grant has changed.")
    """
    decided = trail(folder)
    decided.claim_named(claim)
    rows = tuple(decided.steps.ties.get(claim, ()))
    record(folder, Untied(event="drop", rows=rows, claim=claim, reason=required(reason, "reason")), [])


def support(
    folder: Folder,
    row: str,
    claim: str = "",
    *,
    text: str = "",
    question: str = "",
    caveat: str = "",
    by: str = "",
    insist: str = "",
    refuse_disputed: bool = False,
) -> Check:
    """Tie a claim to the sentences of a row that bear it out. The row must have been read.

    The judge reads the tie, and where that falls short, reads it together with the claim's other ties. One that it
    disputes supports nothing until a person insists on it. The caveat and the question belong to this tie alone. They
    stay when it is made again, also on a later version of its document, and a new caveat is added to the earlier ones.

    Args:
        row: The `row` of a hit that `read` has opened, or of one of its `sentences`.
        claim: The id of a claim that exists.
        text: The words of a claim, in place of its id. It is stated if it is new.
        question: The question of the map that the tie answers, word for word.
        caveat: What limits the support. A tie that the judge calls partial needs one.
        by: Who ties it. The default is the analyst.
        insist: Your reason for making the tie whatever the judge says, which stays on record. Only for the analyst.
        refuse_disputed: Raise an error and save nothing where the judge disputes it.

    Returns:
        The judge's `verdict` and `reason`, the claim's `id`, and whether the tie `waits` for a person. The sentences
        are in `quotes`, and have a `row` of their own.

    Example:
        >>> row = study.search("wait for an installation")["evidenceRows"][0]["evidenceId"]
        >>> reading = study.read(row)
        >>> study.support(row, text="The valley has 46 trained installers.").verdict
        'supported'
    """
    how = Tying(question, caveat.strip(), by, insist.strip(), refuse_disputed)
    return tie_all(folder, [row], claim, text, how)[0]


def tie_all(folder: Folder, rows: Sequence[str], claim: str, text: str, how: Tying) -> list[Check]:
    """A tie for each row. Those of the claim's earlier ties that waited may come to hold with them."""
    is_an_agents = is_an_agent(folder, how.by)
    if how.insist and (is_an_agents or how.by not in ("", acting().name)):
        message = "only the analyst can insist, not a worker. Leave out the name, or the reason."
        raise InputError(message, field="insist")
    places = [read_place(folder, row) for row in rows]
    claim, text = _claim_meant(folder, claim, text)
    decided = trail(folder)
    parts = []
    for place in places:
        passage = passage_around(folder, place)  # The judge reads a sentence among its neighbours, which may limit it.
        span = place if how.exactly else _span_for(decided, text, passage, place)
        if not is_an_agents:
            _refuse_to_lift_unasked(decided, passage, span, place)
        parts.append(Part(span, passage, new_tie(decided, span, claim, how.caveat, how.question)))
    judged = judged_parts(folder, text, parts)
    for part, judgement in judged:
        if is_an_agents:
            part.tie.machine = True
        take_in(part.tie, judgement, how.insist)
        if part.tie.event == "dispute" and how.refuse_disputed:
            remedy = "add a caveat" if judgement.verdict == "partial" else "choose another passage"
            message = f"{_in_words(judgement)}\nNothing was saved. Reword the claim, {remedy}, or insist."
            raise InputError(message, field="insist")

    with lock(folder):
        for row, part in zip(rows, parts, strict=True):
            read_place(folder, row)  # Judging took a while, and others work on the study too.
            if is_an_agents and (reason := _why_not_an_agent(trail(folder), part.span, claim)):
                raise InputError(reason)
        if claim not in trail(folder).claims:
            add_claim(folder, text, question=how.question)
        for part, _ in judged:
            record(folder, part.tie, [part.span], how.by)
    return [_as_saved(trail(folder), part, judgement) for part, judgement in judged[: len(parts)]]


def _as_saved(decided: Trail, part: Part, judgement: Judgement) -> Check:
    if part.tie.event == "dispute":
        notice(f"{_in_words(judgement)} It supports nothing until a person insists on it.")
    if reason := decided.rejection(part.span, part.tie):
        notice(f"The tie is saved, but supports nothing, as {reason}")
    return decided.check(part.tie).model_copy(update=judgement.model_dump(exclude={"id", "quotes"}))


def untie(folder: Folder, row: str, claim: str, *, by: str = "") -> None:
    """Take back one tie, disputed or not. The row and the claim keep their other ties.

    Args:
        row: The `row` of one of the claim's ties, or of the passage that it is in.
        claim: The claim's id.
        by: Who takes it back. The default is the analyst.

    Example:
        >>> claim = study.claims()[1]
        >>> study.untie(claim.ties[0].row, claim.id)
    """
    ties = trail(folder).steps.ties.get(claim, {})
    rows = [row] if row in ties else [name for name in ties if name.startswith(f"{row}.")]
    if not rows:
        raise NoSuch("tie", f'the row "{row}" is not tied to the claim "{claim}". `axiskit packet --json` lists ties.')
    if is_an_agent(folder, by) and not all(ties[name].machine for name in rows):
        raise InputError("a person made this tie, and only a person can take it back.")
    for name in rows:
        untied = Untied(event="untie", rows=(name,), claim=claim, reason=f"untied from {claim}")
        record(folder, untied, [trail(folder).steps.places[name]], by)


def machine_support(folder: Folder, place: Place, claim: Statement, judgement: Judgement) -> None:
    """An important claim waits until a person reads the row and ties it too. No decision is overruled."""
    decided = trail(folder)
    span = _span_for(decided, claim.text, place, place)
    if decided.state(span) not in ("candidate", "direct-read") or _why_not_an_agent(decided, span, claim.id):
        return
    read(folder, place.row, by=judgement.judged_by)
    tie = new_tie(decided, span, claim.id, "", "")
    tie.machine = True
    tie.judgement = _opinion(judgement)
    tie.reason = f"a machine verdict: supports {claim.id}"
    record(folder, tie, [span], judgement.judged_by)


def _claim_meant(folder: Folder, claim: str, text: str) -> tuple[str, str]:
    """Its id and its words."""
    if not claim:
        text = redacted(required(text, "claim"))
        return claim_id(text), text
    chosen = trail(folder).claim_named(claim).text
    if text.strip() not in ("", chosen):
        raise InputError("choose a claim or type a new one, but not both. Nothing was saved.", field="text")
    return claim, chosen


def read_place(folder: Folder, row: str) -> Place:
    decided = trail(folder)
    place = place_named(folder, row)
    was_read = decided.reading_of(place) or decided.reading_of(passage_around(folder, place))
    if not was_read or decided.stale(place):
        raise InputError("read this row first: a candidate or a stale row supports no claim.")
    if ruling := decided.library.ruling_on(decided.library[place.document]):
        raise InputError(f"its source is ruled out: {ruling.reason} Take it back in first, in the table of sources.")
    return place


def _span_for(decided: Trail, claim: str, passage: Place, picked: Place) -> Place:
    """The sentences that were picked, if that was less than the passage, and all others that the claim rests on."""
    if passage.is_span:
        return passage
    span = decided.span(passage, decided.grounds(claim, passage, picked))
    if passage.table_rows:  # A value has its subject in its headings.
        return span
    text = decided.text(passage)
    offset = decided.locate(passage).place.start
    start = decided.locate(span).place.start
    its_words = decided.text(span)
    borrowed = set(terms(claim)).difference(terms(its_words)).intersection(terms(text[: start - offset]))
    if span.is_span and start > offset and (borrowed or LEANS_ON_THE_LAST.match(its_words)):
        whole = decided.library.text(decided.library[span.document])
        return span.model_copy(update={"follows": name_before(whole, start)})
    return span


def _refuse_to_lift_unasked(decided: Trail, passage: Place, span: Place, picked: Place) -> None:
    """A tie takes back the rejection of its sentences. That is for those that it is about, and not for a neighbour."""
    if not decided.is_thrown_out(span):
        return
    tied = [sentence for sentence in decided.each_sentence(passage) if decided.overlap(sentence, span)]
    rejected = list(filter(decided.is_thrown_out, tied))
    unasked = [each for each in rejected if not decided.overlap(each, picked)]
    if not picked.is_span and len(rejected) < len(tied):
        unasked = rejected
    if unasked:
        message = f"it also rests on “{decided.text(unasked[0])}”, which is rejected: {decided.rejection(unasked[0])}"
        raise InputError(f"{message}\nNothing was saved. Reword the claim, or take the rejection back.", field="text")


def new_tie(decided: Trail, span: Place, claim: str, caveat: str, question: str) -> Tied:
    """It takes over the questions and caveats of the claim's ties to these sentences, or to their earlier text."""
    source = decided.library[span.document].source
    questions: list[str] = []
    caveats = []
    for row, earlier in decided.steps.ties.get(claim, {}).items():
        place = decided.steps.places[row]
        document = decided.document(place.document)
        is_a_forerunner = document and document.source == source and decided.stale(place)
        if is_a_forerunner or row in decided.near(span):
            questions += earlier.questions
            caveats.append(earlier.caveat)
        if is_a_forerunner:
            caveats += [note for note in decided.caveats_on(place) if note not in decided.caveats_on(span)]
    return Tied(
        rows=(span.row,),
        sentences=names_of_sentences(decided, span),
        claim=claim,
        caveat=joined_remarks([*caveats, caveat]),
        questions=tuple(dict.fromkeys(filter(None, [*questions, question]))),
    )


def take_in(tie: Tied, judgement: Judgement, insist: str) -> None:
    """Put the judge's opinion on a tie, with what comes of it."""
    tie.judgement = _opinion(judgement)
    disputed = is_disputed(tie, judgement)
    if disputed and insist:
        tie.reason = f"insists on {tie.claim}: {insist}"
        tie.insisted = insist
    elif disputed:
        tie.event = "dispute"
        tie.reason = f"tied to {tie.claim}. {_in_words(judgement)}"
    elif insist:
        tie.reason = f"supports {tie.claim}: {insist}"
    else:
        tie.reason = f"supports {tie.claim}"


def _opinion(judgement: Judgement) -> Judgement:
    """As much of it as is stored."""
    return Judgement(**judgement.model_dump(include={"verdict", "reason", "judged_by", "model"}))


def _in_words(judgement: Judgement) -> str:
    return f"The judge calls this tie {judgement.verdict}. {judgement.reason}"


def _why_not_an_agent(decided: Trail, span: Place, claim: str) -> str:
    """A new tie takes the place of an earlier decision, which a machine's must not."""
    if reason := decided.rejection(span):
        return f"this passage was rejected: {reason} Only the analyst can take that back. Use another."
    if claim in decided.steps.dropped:
        return "the analyst withdrew this claim, and only they can state it again."
    if any(tie.claim == claim and not tie.machine for tie in decided.ties_on(span)):
        return "a person has tied this passage to this claim already, so there is nothing to add."
    if any(isinstance(event, Untied) and event.claim == claim for event in decided.events_on(span)):
        return "the analyst took this tie back, and only they can make it again. Use another passage."
    return ""
