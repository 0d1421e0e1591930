"""Tying a passage to a claim. The judge reads every tie, and one that it disputes supports nothing by itself."""

from kit.evidence.actions import add_claim, claim_id, in_place, known_claim, read, record
from kit.evidence.events import Opinion, Tied, Untied
from kit.evidence.steps import Row
from kit.evidence.trail import Trail, trail
from kit.judge.judge import Judgement, judge_passages
from kit.plan.tasks.schedule import is_an_agent
from kit.store.actors import analyst
from kit.store.errors import InputError, required
from kit.store.folder import Folder, lock
from kit.store.notices import notice
from kit.text.secrets import redacted
from kit.text.sentences import joined_remarks


class Tie(Judgement):
    """Its `id` is the claim's."""

    waits: bool = False
    """The judge disputes it, and no person has insisted."""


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
) -> Tie:
    """Tie a row that was read to a claim.

    The judge reads the tie. One that it disputes supports nothing until a person insists on it. The caveat and the
    question belong to this tie alone. They stay when it is made again, also on a later version of its document, and a
    new caveat is added to the earlier ones.

    Args:
        row: The `row` of a hit that `read` has opened.
        claim: The id of a claim that exists.
        text: The words of a claim, in place of its id. It is stated if it is new.
        question: The question of the map that the tie answers, word for word.
        caveat: What limits the support. A tie that the judge calls partial needs one.
        by: Who ties it. The default is the analyst.
        insist: Your reason for making the tie whatever the judge says, which stays on record. Only for the analyst.
        refuse_disputed: Raise an error and save nothing where the judge disputes it.

    Returns:
        The judge's `verdict` and `reason`, the claim's `id`, and whether the tie `waits` for a person.

    Example:
        >>> row = study.search("wait for an installation")["evidenceRows"][0]["evidenceId"]
        >>> reading = study.read(row)
        >>> study.support(row, text="The valley has 46 trained installers.").verdict
        'supported'
    """
    insist = insist.strip()
    is_an_agents = is_an_agent(folder, by)
    if insist and (is_an_agents or by not in ("", analyst())):
        raise InputError(
            "only the analyst can insist, not a worker. Leave out the name, or the reason.", field="insist"
        )
    read_row = _read_row(folder, row)
    if text.strip() or not claim:
        text = redacted(required(text, "claim"))
        claim = claim_id(text)
    else:
        text = known_claim(folder, claim).text
    tie = _new_tie(trail(folder), read_row, claim, caveat.strip(), question)
    if is_an_agents:
        tie.machine = True

    passage = in_place(folder, row)
    (judgement,) = judge_passages(folder, text, [redacted(f"{passage.title}\n{passage.text}")])
    _take_in(tie, judgement, insist)
    waits = tie.event == "dispute"
    if waits and refuse_disputed:
        remedy = "add a caveat" if judgement.verdict == "partial" else "choose another passage"
        message = f"{_in_words(judgement)}\nNothing was saved. Reword the claim, {remedy}, or insist."
        raise InputError(message, field="insist")

    with lock(folder):
        _read_row(folder, row)  # Judging took a while, and others work on the study too.
        if is_an_agents:
            _leave_decisions_standing(trail(folder), row, claim)
        if claim not in trail(folder).claims:
            add_claim(folder, text, question=question)
        record(folder, tie, by)
    if waits:
        notice(f"{_in_words(judgement)} It supports nothing until a person insists on it.")
    if read_row.defeat:
        notice(f"The tie is saved, but supports nothing, as {read_row.defeat}")
    return Tie(**judgement.model_dump(exclude={"id", "quotes"}), id=claim, waits=waits)


def untie(folder: Folder, row: str, claim: str, *, by: str = "") -> None:
    """Take back one tie, disputed or not. The row and the claim keep their other ties.

    Args:
        row: The `row` of one of the claim's ties.
        claim: The claim's id.
        by: Who takes it back. The default is the analyst.

    Example:
        >>> claim = study.claims()[1]
        >>> study.untie(claim.ties[0].row, claim.id)
    """
    if row not in trail(folder).tied(claim):
        raise InputError(f'the row "{row}" is not tied to the claim "{claim}". `axiskit packet --json` lists ties.')
    tie = trail(folder).rows[row].tie_to(claim)
    if is_an_agent(folder, by) and tie and not tie.machine:
        raise InputError("a person made this tie, and only a person can take it back.")
    record(folder, Untied(rows=(row,), claim=claim, reason=f"untied from {claim}"), by)


def machine_support(folder: Folder, row: str, claim: str, judgement: Judgement) -> None:
    """An important claim waits until a person reads the row and ties it too."""
    read(folder, row, by=judgement.judged_by)
    reason = f"a machine verdict: supports {claim}"
    tie = Tied(rows=(row,), claim=claim, reason=reason, judgement=_opinion(judgement), machine=True)
    record(folder, tie, judgement.judged_by)


def _read_row(folder: Folder, name: str) -> Row:
    decided = trail(folder)
    row = decided.rows.get(name)
    if not row or not row.read or decided.stale(row.place):
        raise InputError("read this row first: a candidate or a stale row supports no claim.")
    return row


def _new_tie(decided: Trail, row: Row, claim: str, caveat: str, question: str) -> Tied:
    """It takes over the questions and caveats of the claim's earlier ties to this passage, or to its earlier text."""
    forerunners = decided.forerunners(row, claim)
    ties = list(filter(None, (earlier.tie_to(claim) for earlier in [*forerunners, row])))
    questions = [*(asked for tie in ties for asked in tie.questions), question]
    of_passages = [note.reason for earlier in forerunners for note in earlier.notes if note.caveat]
    caveats = [*(tie.caveat for tie in ties), *of_passages, caveat]
    each_once = tuple(dict.fromkeys(filter(None, questions)))
    return Tied(rows=(row.place.row,), claim=claim, caveat=joined_remarks(caveats), questions=each_once)


def _take_in(tie: Tied, judgement: Judgement, insist: str) -> None:
    """Put the judge's opinion on a tie, with what comes of it."""
    tie.judgement = _opinion(judgement)
    disputed = _disputes(judgement, tie.caveat)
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


def _opinion(judgement: Judgement) -> Opinion:
    return Opinion(
        verdict=judgement.verdict, reason=judgement.reason, judged_by=judgement.judged_by, model=judgement.model
    )


def _in_words(judgement: Judgement) -> str:
    return f"The judge calls this tie {judgement.verdict}. {judgement.reason}"


def _disputes(judgement: Judgement, caveat: str) -> bool:
    """Partial support needs a caveat, as in the protocol."""
    if judgement.verdict == "partial":
        return not caveat.strip()
    return judgement.verdict in ("unsupported", "contradicted")


def _leave_decisions_standing(decided: Trail, name: str, claim: str) -> None:
    """A new tie takes the place of an earlier decision, which an agent's must not."""
    row = decided.rows[name]
    if reason := decided.rejection(row.place):
        raise InputError(f"this passage was rejected: {reason} Only the analyst can take that back. Use another.")
    if claim in decided.steps.dropped:
        raise InputError("the analyst withdrew this claim, and only they can state it again.")
    if claim in row.supports and not row.supports[claim].machine:
        raise InputError("a person has tied this passage to this claim already, so there is nothing to add.")
    if claim in row.untied:
        raise InputError("the analyst took this tie back, and only they can make it again. Use another passage.")
