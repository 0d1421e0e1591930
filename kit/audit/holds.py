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
    """Every claim must be supported. Only whether the judge's word is enough depends on its importance."""
    contradicted = [claim for claim in needed if claim.verdict == "contradicted"]
    unchecked = [claim for claim in needed if claim.standing == "unchecked" and not claim.waiting]
    unconfirmed = []
    if not machine_verdicts_count:
        unconfirmed = [claim for claim in needed if claim.important and claim.verdict == "supported" and claim.machine]
    return {
        "Claims that wait for the judge": [claim for claim in needed if claim.waiting],
        "Claims whose decision was reopened": [claim for claim in needed if claim.reopened],
        "Claims that colleagues decided differently": [claim for claim in needed if claim.clash],
        "Claims that their source contradicts": contradicted,
        "Claims that their source does not support": [claim for claim in needed if claim.verdict == "unsupported"],
        "Claims with no citation, which nobody has waived": [claim for claim in needed if claim.standing == "uncited"],
        "Claims whose marker leads nowhere": [claim for claim in needed if claim.unresolved and claim.machine],
        "Claims that could not be checked": unchecked,
        "Claims that the judge leaves to you": [claim for claim in needed if is_open(claim)],
        "Important claims that only the machine calls supported": unconfirmed,
        "Claims that rest on a stale source": [claim for claim in needed if claim.pairs and claim.pairs[0].stale],
    }


def _claims_to_note(needed: list[Judged]) -> dict[str, list[Judged]]:
    supported = [claim for claim in needed if claim.verdict == "supported"]
    disputed = [claim for claim in supported if any(pair.verdict == "contradicted" for pair in claim.pairs)]
    return {
        "Claims that need a caveat": [claim for claim in needed if claim.verdict == "partial"],
        "Supported claims that another of their sources contradicts": disputed,
    }


def _in_words(groups: dict[str, list[Judged]], total: int) -> list[str]:
    return [f"{what}: {len(claims)} of {total}." for what, claims in groups.items() if claims]
