"""The audit of a report: claims, verdicts, three scorecards and the reasons for a hold."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any

from kit.audit import scoring
from kit.audit.addressed import parts_of
from kit.audit.cards import Card
from kit.audit.checking import judged
from kit.audit.decisions import Scored, clashes_in, decisions_on
from kit.audit.evidence_card import evidence_card
from kit.audit.format_1 import with_format_1_verdicts
from kit.audit.metrics import weakest_of
from kit.audit.process import assess_process
from kit.audit.report_card import report_card
from kit.audit.stored import StoredReport, parsed, reports, stored_report
from kit.audit.verdicts import Judged, is_open, sample
from kit.evidence.records import Outcome
from kit.judge.judge import error_rates
from kit.library.document import Document
from kit.library.library import library
from kit.library.manifest import read_manifest
from kit.plan.map.domain_map import read_map
from kit.readers.report.references import Reference
from kit.store.folder import Folder
from kit.store.records import Record, Rows, as_rows
from kit.store.version import FORMAT

if TYPE_CHECKING:
    from pandas import DataFrame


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


_RISK_OF_A_CLASH = 20  # More than any verdict has, so that it comes first in a review.
_ROWS_SHOWN = 20  # As many as a notebook shows of the other tables.


class Audit(Record):
    version: int = FORMAT
    name: str
    verdict: str
    scorecards: dict[str, Card]
    lowest: str | None = None
    holds: list[str]
    notes: list[str]
    error_rates: str
    waiting: int = 0
    """Citations that the judge has not come to yet."""
    claims: Annotated[list[Judged], as_rows(Judged)]
    references: Annotated[list[Reference], as_rows(Reference)]

    def to_frame(self) -> "DataFrame":
        return Rows(Judged, self.claims).to_frame()

    def _repr_html_(self) -> str:
        table = self.to_frame()[["line", "class", "verdict", "text"]]
        return f"<b>{self.verdict}</b>" + table.to_html(max_rows=_ROWS_SHOWN, index=False)


def assess(folder: Folder, name: str, seconds: float | None = None) -> Audit:
    """The audit as it stands now, with nothing written but caches."""
    stored = stored_report(folder, name)
    report = parsed(folder, stored)
    claims = judged_claims(folder, stored, seconds)
    pairs = [pair for claim in claims for pair in claim.pairs]
    given = scoring.given_scores(folder, stored)
    process_card, trails = assess_process(folder, stored, report, claims, seconds)
    scorecards = {
        "report": _report_card(folder, stored, claims, given),
        "evidence": evidence_card(claims, report.references, scoring.values_of(given).get("recency")),
        "process": process_card,
    }
    return Audit(
        name=stored.name,
        **verdict_on(claims, trails, read_manifest(folder).machine_verdicts_count),
        scorecards=scorecards,
        lowest=_lowest(scorecards),
        error_rates=error_rates(pairs),
        waiting=sum(pair.waiting for pair in pairs),
        claims=claims,
        references=report.references,
    )


def judged_claims(folder: Folder, stored: StoredReport, seconds: float | None) -> list[Judged]:
    decisions = with_format_1_verdicts(folder, stored, decisions_on(folder, stored.name))
    claims = judged(folder, parsed(folder, stored), decisions, seconds)
    clashes = clashes_in(folder, stored.name)
    for claim in claims:
        claim.clash = ", and ".join(f"{side.event.by} said {side.stance.words}" for side in clashes.get(claim.id, ()))
        if claim.clash:
            claim.risk = _RISK_OF_A_CLASH
    return claims


def _report_card(folder: Folder, stored: StoredReport, claims: Sequence[Judged], given: Mapping[str, Scored]) -> Card:
    scores = scoring.values_of(given)
    race = scoring.race_scores(scoring.criteria_of(stored), scores)
    asked = parts_of(folder, claims, stored.request, read_map(folder))
    card = report_card(claims, asked, scores, race)
    card.notes += sorted({_who_scored(event, stored) for event in given.values()})
    card.by_a_model = scoring.rests_on_a_model(given)
    return card


def _who_scored(event: Scored, report: StoredReport) -> str:
    clauses = [f"Scored by {event.by}"]
    if event.parts > 1:
        clauses.append(f"as the mean of {event.parts} parts that it read apart")
    if event.file != report.file:
        clauses.append("on an earlier version")
    sentence = ", ".join(clauses) + "."
    if event.remarks:
        return f"{sentence} Its reasons: {event.remarks}"
    return sentence


def _lowest(scorecards: Mapping[str, Card]) -> str | None:
    scores = {name: card.whole_score for name, card in scorecards.items()}
    return weakest_of(scores) or None


class RubricQuestion(Record):
    key: str
    """What `score` calls it."""
    dimension: str
    question: str
    score: str
    """As a person gave it: a number, N/A, or empty."""


class Reviewed(Audit):
    guidance: str
    rubric: Annotated[list[RubricQuestion], as_rows(RubricQuestion)]
    sample: list[tuple[str, str]]
    """The claims' ids and addresses that are still to decide for an estimate, in their random order."""
    documents: dict[str, Document]
    """The saved documents that references were taken for."""
    denied: list[str]
    """The cited addresses that the manifest denies."""


class Measure(Record):
    report: str
    card: str
    card_score: float | None = None
    """None also where the rubric is only partly scored."""
    metric: str = ""
    value: float | None = None
    of: int | None = None
    low: float | None = None
    high: float | None = None
    score: float | None = None
    advice: str = ""


def review(folder: Folder, report: str, *, seconds: float | None = None) -> Reviewed:
    """Give a report's audit as it stands now, with what it takes to review it.

    Unlike `audit`, it saves nothing.

    Args:
        report: The name of an audited report.
        seconds: How long the judge may work, as in `audit`.

    Returns:
        All that `audit` gives, and the `rubric` with your scores, the `guidance` for it, the random `sample` of
        citations to decide next, the saved `documents` that references were taken for, and the `denied` addresses.

    Example:
        >>> review = study.review("draft-report")
        >>> review.verdict, len(review.rubric)
        ('HOLD', 16)
    """
    audit = assess(folder, report, seconds)
    stored = stored_report(folder, audit.name)
    pairs = [pair for claim in audit.claims for pair in claim.pairs]
    matched = {pair.match.document for pair in pairs if pair.match}
    cited = {pair.url for pair in pairs}
    documents = library(folder)
    shown = {
        name: document
        for name, document in documents.documents.items()
        if name in matched and document.status != "denied"
    }
    return Reviewed(
        **dict(audit),
        guidance=stored.guidance,
        rubric=_rubric(folder, stored),
        sample=[(claim.id, pair.url) for claim, pair in sample(audit.claims) if pair.machine],
        documents=shown,
        denied=sorted(filter(documents.denies_address, cited)),
    )


def scorecards(folder: Folder) -> Rows[Measure]:
    """Give the three scorecards of every audited report as one table.

    Returns:
        A row for each metric: its `report`, `card`, `metric` and `value`, the `low` and `high` ends of its range, and
        its `score` and `advice` where it counts toward the `card_score`. A card with no metric has one row.

    Example:
        >>> study.scorecards().to_frame()["card"].unique().tolist()
        ['report', 'evidence', 'process']
    """
    measures = Rows(Measure)
    for report in reports(folder):
        for name, card in assess(folder, report).scorecards.items():
            about = {"report": report, "card": name, "card_score": card.whole_score}
            if not card.metrics:
                measures.append(Measure.model_validate(about))
            for label, metric in card.metrics.items():
                measures.append(Measure.model_validate({**about, "metric": label, **metric.model_dump()}))
    return measures


def _rubric(folder: Folder, report: StoredReport) -> list[RubricQuestion]:
    given = scoring.given_scores(folder, report)
    typed = {key: _as_typed(event.scores[key]) for key, event in given.items() if not event.machine}
    questions = []
    for dimension, sub_dimensions in scoring.rubric().items():
        for key, texts in sub_dimensions.items():
            questions.append(
                RubricQuestion(key=key, dimension=dimension, question=" ".join(texts), score=typed.get(key, ""))
            )
    for key, criterion in scoring.race_items(scoring.criteria_of(report)).items():
        text = f"{criterion.criterion}. {criterion.explanation}"
        questions.append(RubricQuestion(key=key, dimension="race", question=text, score=typed.get(key, "")))
    return questions


def _as_typed(score: float | None) -> str:
    return "N/A" if score is None else f"{score:g}"
