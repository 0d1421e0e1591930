"""Tying a passage to a claim. The judge reads every tie, and one that it disputes supports nothing by itself."""

import os
from typing import Any

from kit.evidence.actions import add_claim, claim_id, in_place, known_claim, read, record
from kit.evidence.secrets import redacted
from kit.evidence.steps import Row
from kit.evidence.trail import Trail, trail
from kit.judge.judge import Judgement
from kit.judge.kept import judge_passages
from kit.store.errors import InputError, required
from kit.store.folder import Folder, lock
from kit.store.ledger import acting_agent, analyst
from kit.store.notices import notice

_RECORDED = {"verdict", "reason", "judged_by", "model"}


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
    """Tie a row that was read to a claim: one that exists, by its id, or a new one with this `text`.

    The `caveat` and the `question` that it answers belong to this tie alone, and stay when it is made again.
    A tie that the judge disputes waits for a person or, with `refuse_disputed`, is not saved.
    A person can `insist` on it, with a reason that stays on record.
    """
    insist = insist.strip()
    if insist and not _is_a_person(by):
        raise InputError(
            "only the analyst can insist, not a worker. Leave out the name, or the reason.", field="insist"
        )
    read_row = _read_row(folder, row)
    if text.strip() or not claim:
        text = redacted(required(text, "claim"))
        claim = claim_id(text)
    else:
        text = trail(folder).claims[known_claim(folder, claim)].text
    fields = _tie_fields(read_row, claim, caveat.strip(), question)
    if acting_agent.get():
        fields["machine"] = True
    passage = in_place(folder, row)
    (judgement,) = judge_passages(folder, text, [redacted(f"{passage.title}\n{passage.text}")])
    disputed = _disputes(judgement, fields["caveat"])
    waits = disputed and not insist
    opinion = f"The judge calls this tie {judgement.verdict}. {judgement.reason}"
    if waits and refuse_disputed:
        remedy = "add a caveat" if judgement.verdict == "partial" else "choose another passage"
        raise InputError(f"{opinion}\nNothing was saved. Reword the claim, {remedy}, or insist.", field="insist")
    fields["judgement"] = judgement.model_dump(include=_RECORDED)
    with lock(folder):
        _read_row(folder, row)  # Judging took a while, and others work on the study too.
        if acting_agent.get():
            _leave_decisions_standing(trail(folder), row, claim)
        if claim not in trail(folder).claims:
            add_claim(folder, text, question=question)
        if waits:
            record(folder, "dispute", [row], by, reason=f"tied to {claim}. {opinion}", **fields)
            notice(f"{opinion} It supports nothing until a person insists on it.")
        elif disputed:
            record(folder, "support", [row], by, reason=f"insists on {claim}: {insist}", insisted=insist, **fields)
        else:
            why = f": {insist}" if insist else ""
            record(folder, "support", [row], by, reason=f"supports {claim}{why}", **fields)
    if defeat := read_row.defeat:
        notice(f"The tie is saved, but supports nothing, as {defeat}")
    return Tie(**judgement.model_dump(exclude={"id", "quotes"}), id=claim, waits=waits)


def untie(folder: Folder, row: str, claim: str, *, by: str = "") -> None:
    """Take back one tie, disputed or not. The row and the claim keep their other ties."""
    found = trail(folder).rows.get(row)
    if not found or claim not in found.supports | found.disputed:
        raise InputError(f'the row "{row}" is not tied to the claim "{claim}". `axiskit packet --json` lists ties.')
    record(folder, "untie", [row], by, claim=claim, reason=f"untied from {claim}")


def machine_support(folder: Folder, row: str, claim: str, judgement: Judgement) -> None:
    """An important claim waits until a person or a named worker reads the row and ties it too."""
    read(folder, row, by=judgement.judged_by)
    fields = {"claim": claim, "judgement": judgement.model_dump(include=_RECORDED), "machine": True}
    record(folder, "support", [row], judgement.judged_by, reason=f"a machine verdict: supports {claim}", **fields)


def _read_row(folder: Folder, row: str) -> Row:
    decided = trail(folder)
    found = decided.rows.get(row)
    if not found or not found.read or decided.stale(found.place):
        raise InputError("read this row first: a candidate or a stale row supports no claim.")
    return found


def _leave_decisions_standing(decided: Trail, row: str, claim: str) -> None:
    """A new tie takes the place of an earlier decision, which an agent's must not."""
    found = decided.rows[row]
    if reason := decided.rejection(found.place):
        raise InputError(f"this passage was rejected: {reason} Only the analyst can take that back. Use another.")
    if claim in decided.steps.dropped:
        raise InputError("the analyst withdrew this claim, and only they can state it again.")
    if claim in found.supports and not found.supports[claim].get("machine"):
        raise InputError("a person has tied this passage to this claim already, so there is nothing to add.")
    if claim in found.untied:
        raise InputError("the analyst took this tie back, and only they can make it again. Use another passage.")


def _tie_fields(row: Row, claim: str, caveat: str, question: str) -> dict[str, Any]:
    earlier = row.supports.get(claim) or row.disputed.get(claim) or {}
    questions = dict.fromkeys(filter(None, [*earlier.get("questions", []), question]))
    return {"claim": claim, "caveat": caveat or earlier.get("caveat", ""), "questions": list(questions)}


def _disputes(judgement: Judgement, caveat: str) -> bool:
    """Partial support needs a caveat, as in the protocol."""
    if judgement.verdict == "partial":
        return not caveat.strip()
    return judgement.verdict in ("unsupported", "contradicted")


def _is_a_person(by: str) -> bool:
    """An agent that `work` started has its task in the environment."""
    return by in ("", analyst()) and "AXISKIT_TASK" not in os.environ and not acting_agent.get()
