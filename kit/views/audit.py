"""The screens of the audit: the reports side by side, and one report under review."""

from itertools import groupby
from typing import Any

from kit.audit import cards, scoring, shelf
from kit.audit.audit import assess
from kit.audit.verdicts import Judged, Pair
from kit.evidence.documents import by_address, library, text_of
from kit.evidence.manifest import read_manifest
from kit.judge.judge import Judge, Quote
from kit.sources.identity import identity_keys
from kit.study import Study
from kit.views.screen import View, screen

_AROUND = 200


@screen
def reports(study: Study, view: View) -> dict[str, Any]:
    """Drop in a report, and compare the audited ones."""
    return {"compared": study.compare(seconds=view.get("seconds")), "names": study.reports()}


@screen
def review(study: Study, view: View) -> dict[str, Any]:
    """The three scorecards, and the report's own text tinted by verdict, with the riskiest claim open."""
    if not (names := study.reports()):
        return {"audit": None}
    audit = assess(study, view["report"] if view.get("report") in names else names[-1], view.get("seconds"))
    judging = bool(audit.waiting and view.get("judging"))
    report, manifest, saved = shelf.shelved(study, audit.name), read_manifest(study), by_address(study)
    riskiest = sorted((claim for claim in audit.claims if claim.risk), key=lambda claim: -claim.risk)
    sampling = view.get("sample") and not judging
    drawn = next(((c, p) for c, p in cards.sample(audit.claims) if p.machine), None) if sampling else None
    chosen = next((claim for claim in audit.claims if claim.id == view.get("claim")), None)
    # While verdicts come in, the riskiest claim changes, and must not be swapped under a click.
    suggested = None if judging else next(iter(riskiest), None)
    pairs = [pair for claim in audit.claims for pair in claim.pairs]
    decided = [claim for claim in audit.claims if not (claim.machine and all(p.machine for p in claim.pairs))]

    def quoted(pair: Pair) -> list[tuple[str, Quote, str]]:
        text = text_of(study, library(study)[pair.document]) if pair.quotes else ""
        return [(text[max(q.start - _AROUND, 0) : q.start], q, text[q.end : q.end + _AROUND]) for q in pair.quotes]

    def denied(url: str) -> bool:
        copies = [saved[key].status for key in identity_keys(url) if key in saved]
        return "denied" in [manifest.scope_of(url), *copies]

    return {
        "audit": audit,
        "names": names,
        "report": report,
        "riskiest": riskiest,
        "judging": judging,
        "citations": len(pairs),
        "by_words": any(pair.support is not None and not pair.model for pair in pairs),
        "wants_a_model": Judge(study).kind != "words",
        "chosen": chosen or (drawn[0] if drawn else suggested),
        "drawn": drawn[1] if drawn and not chosen else None,
        "blocks": [_sentences(list(group)) for _, group in groupby(audit.claims, lambda claim: claim.block)],
        "tint": _tint,
        "quoted": quoted,
        "just_decided": next((claim for claim in decided if claim.id == view.get("decided")), None),
        "denied": denied,
        "documents": library(study),
        "doubtful": {pair.url: pair for pair in pairs if pair.match and pair.match.doubt}.values(),
        "rubric": scoring.rubric(),
        "criteria": scoring.race_items(scoring.criteria_of(report)),
        "given": {key: e["scores"][key] for key, e in scoring.given_scores(study, report).items() if not e["machine"]},
    }


def _sentences(block: list[Judged]) -> list[list[Judged]]:
    """Each sentence's claims, the riskiest first."""
    return [sorted(group, key=lambda claim: -claim.risk) for _, group in groupby(block, lambda claim: claim.sentence)]


def _tint(claim: Judged) -> str:
    if claim.verdict != "unchecked":
        return claim.verdict
    return {"D": "plain", "E": "plain", "F": "uncited"}.get(claim.letter, "unchecked")
