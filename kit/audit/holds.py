"""The verdict on a whole report, and the reasons that put it on hold."""

from collections.abc import Sequence
from typing import Any

from kit.audit.counting import is_open
from kit.audit.verdicts import Judged
from kit.evidence.records import Outcome


def verdict_on(claims: Sequence[Judged], trails: Sequence[Outcome], machine_verdicts_count: bool) -> dict[str, Any]:
    """An audit's `verdict`, `holds` and `notes`. Only the claims that need a source count."""
    needed = [claim for claim in claims if claim.needs_a_source]
    holds = _in_words(_claims_that_hold(needed, machine_verdicts_count), len(needed))
    notes = _in_words(_claims_to_note(needed), len(needed))
    holds += [
        f"The trail is at {trail.verdict}: {trail.reasons[0]}" for trail in trails if trail.verdict in ("HOLD", "FAIL")
    ]
    if any(trail.verdict == "FAIL" for trail in trails):
        verdict = "FAIL"
    elif holds:
        verdict = "HOLD"
    elif not needed:
        verdict = "NOT_TESTED"
    elif notes:
        verdict = "PASS_WITH_NOTE"
    else:
        verdict = "PASS"
    return {"verdict": verdict, "holds": holds, "notes": notes}


def _claims_that_hold(needed: list[Judged], machine_verdicts_count: bool) -> dict[str, list[Judged]]:
    """Every claim must be supported. Only whether the judge's word is enough depends on its importance."""
    contradicted = [claim for claim in needed if claim.verdict == "contradicted"]
    unchecked = [claim for claim in needed if claim.standing == "unchecked" and not claim.waiting]
    unsupported = [claim for claim in needed if claim.verdict == "unsupported"]
    unconfirmed = []
    if not machine_verdicts_count:
        unconfirmed = [claim for claim in needed if claim.important and claim.verdict == "supported" and claim.machine]
    return {
        "Claims that wait for the judge": [claim for claim in needed if claim.waiting],
        "Claims whose decision was reopened": [claim for claim in needed if claim.reopened],
        "Claims that colleagues decided differently": [claim for claim in needed if claim.clash],
        "Claims that their source contradicts": contradicted,
        "Claims that their source does not support": [
            claim for claim in unsupported if not _rests_on_a_rejection(claim)
        ],
        "Claims that rest on what the study rejected": list(filter(_rests_on_a_rejection, unsupported)),
        "Claims that rest on a side of an open conflict": [
            claim for claim in needed if claim.pairs and claim.pairs[0].conflict
        ],
        "Claims with no citation, which nobody has waived": [claim for claim in needed if claim.standing == "uncited"],
        "Claims whose marker leads nowhere": [claim for claim in needed if claim.unresolved and claim.machine],
        "Claims that could not be checked": unchecked,
        "Claims that the judge leaves to you": [claim for claim in needed if is_open(claim)],
        "Important claims that only the machine calls supported": unconfirmed,
        "Claims that rest on a stale source": [claim for claim in needed if claim.pairs and claim.pairs[0].stale],
    }


def _rests_on_a_rejection(claim: Judged) -> bool:
    return any(pair.rejected for pair in claim.pairs)


def _claims_to_note(needed: list[Judged]) -> dict[str, list[Judged]]:
    supported = [claim for claim in needed if claim.verdict == "supported"]
    disputed = [claim for claim in supported if any(pair.verdict == "contradicted" for pair in claim.pairs)]
    return {
        "Claims that need a caveat": [claim for claim in needed if claim.verdict == "partial"],
        "Supported claims that have a caveat in the study": [claim for claim in supported if claim.caveat],
        "Supported claims that another of their sources contradicts": disputed,
    }


def _in_words(groups: dict[str, list[Judged]], total: int) -> list[str]:
    return [f"{what}: {len(claims)} of {total}." for what, claims in groups.items() if claims]
