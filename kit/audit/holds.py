"""The verdict on a whole report, and the reasons that put it on hold."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.audit.counting import is_open
from kit.audit.process import TrailVerdict
from kit.audit.verdicts import Judged


class Outcome(NamedTuple):
    verdict: str
    holds: list[str]
    notes: list[str]


def outcome_of(claims: Sequence[Judged], trail_verdicts: list[TrailVerdict], machine_verdicts_count: bool) -> Outcome:
    """Only the claims that need a source count."""
    needed = [claim for claim in claims if claim.needs_a_source]
    holds = _in_words(_claims_that_hold(needed, machine_verdicts_count), len(needed))
    notes = _in_words(_claims_to_note(needed), len(needed))
    for trail_verdict, reasons in trail_verdicts:
        if trail_verdict in ("HOLD", "FAIL"):
            holds.append(f"The trail is at {trail_verdict}: {reasons[0]}")
    if any(trail_verdict == "FAIL" for trail_verdict, _ in trail_verdicts):
        verdict = "FAIL"
    elif holds:
        verdict = "HOLD"
    elif not needed:
        verdict = "NOT_TESTED"
    elif notes:
        verdict = "PASS_WITH_NOTE"
    else:
        verdict = "PASS"
    return Outcome(verdict, holds, notes)


def _claims_that_hold(needed: list[Judged], machine_verdicts_count: bool) -> dict[str, list[Judged]]:
    important = [claim for claim in needed if claim.important]
    contradicted = [claim for claim in needed if claim.verdict == "contradicted"]
    unsupported = [claim for claim in important if claim.verdict == "unsupported"]
    unchecked = [claim for claim in important if claim.standing == "unchecked" and not claim.waiting]
    stale = [claim for claim in important if claim.pairs and claim.pairs[0].stale]
    unconfirmed = []
    if not machine_verdicts_count:
        unconfirmed = [claim for claim in important if claim.verdict == "supported" and claim.machine]
    holds = {
        "Claims that wait for the judge": [claim for claim in needed if claim.waiting],
        "Claims whose decision was reopened": [claim for claim in needed if claim.reopened],
        "Claims that their source contradicts": contradicted,
        "Important claims that their source does not support": unsupported,
        "Important claims with no citation": [claim for claim in important if claim.standing == "uncited"],
        "Claims whose marker leads nowhere": [claim for claim in needed if claim.unresolved and claim.machine],
        "Important claims that could not be checked": unchecked,
        "Important claims that the judge leaves to you": [claim for claim in important if is_open(claim)],
        "Important claims that only the machine calls supported": unconfirmed,
        "Important claims that rest on a stale source": stale,
    }
    # A report with no important claim must not pass on no evidence at all.
    if not important and not any(claim.verdict == "supported" for claim in needed):
        holds["Claims that wait, as none is supported yet"] = needed
    return holds


def _claims_to_note(needed: list[Judged]) -> dict[str, list[Judged]]:
    partly_supported = [claim for claim in needed if claim.important and claim.verdict == "partial"]
    lesser = [claim for claim in needed if not claim.important and claim.verdict != "supported"]
    return {"Important claims that need a caveat": partly_supported, "Lesser claims that are not supported": lesser}


def _in_words(groups: dict[str, list[Judged]], total: int) -> list[str]:
    return [f"{what}: {len(claims)} of {total}." for what, claims in groups.items() if claims]
