"""The screens of the audit: the reports side by side, and one report under review."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from kit.study import Study
from kit.views.screens.assistant import prompts_for

_AROUND = 200


def reports(study: Study, seconds: float | None = None) -> dict[str, Any]:
    """Drop in a report, and compare the audited ones."""
    return {"compared": study.compare(seconds=seconds), "names": study.reports()}


def review(
    study: Study,
    report: str = "",
    selection: Sequence[str] = (),
    sample: bool = False,
    seconds: float | None = None,
    working: bool = False,
    asking: str = "",
    tokens: str = "0",
) -> dict[str, Any]:
    """The three scorecards, and the report's own text tinted by verdict, with the riskiest claim open."""
    if not (names := study.reports()):
        return {"audit": None}
    audit = study.review(report if report in names else names[-1], seconds=seconds)
    claims = {claim.id: claim for claim in audit.claims}
    pairs = [pair for claim in audit.claims for pair in claim.pairs]
    riskiest = sorted((claim for claim in audit.claims if claim.risk), key=lambda claim: -claim.risk)
    judging = bool(audit.waiting and working)
    chosen = next((claims[name] for name in selection if name in claims), None)
    drawn = None
    # While verdicts come in, the riskiest claim changes, and must not be swapped under a click.
    if not chosen and not judging:
        chosen = next(iter(riskiest), None)
        if sample and audit.sample:
            name, url = audit.sample[0]
            chosen = claims[name]
            drawn = next(pair for pair in chosen.pairs if pair.url == url)

    def quoted(pair: Any) -> list[tuple[str, Any, str]]:
        text = study.document_text(pair.document) if pair.quotes else ""
        return [(text[max(q.start - _AROUND, 0) : q.start], q, text[q.end : q.end + _AROUND]) for q in pair.quotes]

    return {
        "audit": audit,
        "about": study.overview(),
        "names": names,
        "asked": prompts_for(study, asking, tokens, audit.name),
        "riskiest": riskiest,
        "judging": judging,
        "citations": len(pairs),
        "by_words": any(pair.support is not None and not pair.model for pair in pairs),
        "chosen": chosen,
        "drawn": drawn,
        "blocks": [_sentences(list(group)) for _, group in groupby(audit.claims, lambda claim: claim.block)],
        "tint": _tint,
        "quoted": quoted,
        "doubtful": list({pair.url: pair for pair in pairs if pair.match and pair.match.doubt}.values()),
    }


def _sentences(block: list[Any]) -> list[list[Any]]:
    """Each sentence's claims, the riskiest first."""
    return [sorted(group, key=lambda claim: -claim.risk) for _, group in groupby(block, lambda claim: claim.sentence)]


def _tint(claim: Any) -> str:
    return "plain" if claim.verdict == "unchecked" and not claim.needs_a_source else claim.standing
