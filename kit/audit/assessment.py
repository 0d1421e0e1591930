"""The audit of a report: claims, verdicts, three scorecards and the reasons for a hold."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import SerializerFunctionWrapHandler, model_serializer

from kit.audit import scoring
from kit.audit.cards import Card
from kit.audit.checking import judged_claims, matches_of
from kit.audit.cited_works import cited_works
from kit.audit.evidence_card import evidence_card
from kit.audit.grounds import ReadOff, read_off
from kit.audit.metrics import weakest_of
from kit.audit.process import assess_process
from kit.audit.report_card import report_card
from kit.audit.reworded import lost_verdicts
from kit.audit.stored import StoredReport, parsed, reports, stored_report
from kit.audit.verdicts import FLAGS, Judged, WorkFinding, flag_works, is_open, sample
from kit.evidence.records import Outcome
from kit.judge.judge import error_rates
from kit.library.document import Document
from kit.library.library import library
from kit.library.manifest import read_manifest
from kit.readers.report.references import Reference
from kit.store.folder import Folder
from kit.store.records import Record, Rows, as_rows
from kit.store.version import FORMAT

if TYPE_CHECKING:
    from pandas import DataFrame


_ROWS_SHOWN = 20  # As many as a notebook shows of the other tables.
_OF_A_REVIEW = ("guidance", "rubric", "sample", "documents", "denied", "read_off")


class RubricQuestion(Record):
    key: str
    """What `score` calls it."""
    dimension: str
    question: str
    score: str
    """As a person gave it: a number, N/A, or empty."""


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
    cited_works: Annotated[list[WorkFinding], as_rows(WorkFinding)] = []
    """What OpenAlex answered when the report's pages were fetched, the gravest findings first."""
    guidance: str | None = None
    """Only `review` gives this field and the five below."""
    rubric: Annotated[list[RubricQuestion], as_rows(RubricQuestion)] | None = None
    sample: list[tuple[str, str]] | None = None
    """The claims' ids and addresses that are still to decide for an estimate, in their random order."""
    documents: dict[str, Document] | None = None
    """The saved documents that references were taken for."""
    denied: list[str] | None = None
    """The cited addresses that the manifest denies."""
    read_off: Annotated[list[ReadOff], as_rows(ReadOff)] | None = None
    """The important claims that are supported word for word or by cells, and that `confirm` takes together."""

    @model_serializer(mode="wrap")
    def _without_an_empty_review(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {name: value for name, value in dump(self).items() if value is not None or name not in _OF_A_REVIEW}

    def to_frame(self) -> "DataFrame":
        return Rows(Judged, self.claims).to_frame()

    def _repr_html_(self) -> str:
        table = self.to_frame()[["line", "class", "verdict", "text"]]
        return f"<b>{self.verdict}</b>" + table.to_html(max_rows=_ROWS_SHOWN, index=False)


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


def review(folder: Folder, report: str, *, seconds: float | None = None) -> Audit:
    """Give a report's audit as it stands now, with what it takes to review it.

    Unlike `audit`, it saves nothing.

    Args:
        report: The name of an audited report.
        seconds: How long the judge may work, as in `audit`.

    Returns:
        All that `audit` gives, and the `rubric` with your scores, the `guidance` for it, the random `sample` of
        citations to decide next, the saved `documents` that references were taken for, the `denied` addresses, and the
        important claims that were `read_off` their sources, each with its `quotes` and the `code` that `confirm` takes.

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
    saved = library(folder)
    shown = [document for document in saved.documents.values() if document.status != "denied"]
    audit.guidance = stored.guidance
    audit.rubric = _rubric(folder, stored)
    audit.sample = [(claim.id, pair.url) for claim, pair in sample(audit.claims) if pair.machine]
    audit.documents = {document.id: document for document in shown if document.id in matched}
    audit.denied = sorted(filter(saved.denies_address, cited))
    audit.read_off = read_off(audit.claims)
    return audit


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


def assess(folder: Folder, name: str, seconds: float | None = None) -> Audit:
    """The audit as it stands now, with nothing written but caches."""
    stored = stored_report(folder, name)
    report = parsed(folder, stored)
    claims = judged_claims(folder, stored, seconds)
    works = cited_works(folder, report, matches_of(folder, report))
    flag_works(claims, works)
    pairs = [pair for claim in claims for pair in claim.pairs]
    given = scoring.given_scores(folder, stored)
    recency = given["recency"].scores["recency"] if "recency" in given else None
    process_card, trails = assess_process(folder, stored, report, claims, seconds)
    cards = {
        "report": report_card(folder, stored, report, given),
        "evidence": evidence_card(claims, report.references, recency),
        "process": process_card,
    }
    warnings = [*report.warnings, *lost_verdicts(folder, stored)]
    return Audit(
        name=stored.name,
        **_verdict_on(claims, trails, read_manifest(folder).machine_verdicts_count, warnings),
        scorecards=cards,
        lowest=weakest_of({name: card.whole_score for name, card in cards.items()}) or None,
        error_rates=error_rates(pairs),
        waiting=sum(pair.waiting for pair in pairs),
        claims=claims,
        references=report.references,
        cited_works=works,
    )


def _verdict_on(
    claims: Sequence[Judged], trails: Sequence[Outcome], machine_verdicts_count: bool, warnings: list[str]
) -> dict[str, Any]:
    """An audit's `verdict`, `holds` and `notes`. Only the claims that need a source count."""
    needed = [claim for claim in claims if claim.needs_a_source]
    holds = _counted([_holds_of(claim, machine_verdicts_count) for claim in needed])
    notes = _counted([_notes_of(claim) for claim in needed])
    for trail in trails:
        if trail.verdict in ("HOLD", "FAIL"):
            holds.append(f"The trail is at {trail.verdict}: {trail.reasons[0]}")
    explained = holds or notes  # A warning holds nothing by itself, and is shown with whichever of them is.
    explained += warnings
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


def _holds_of(claim: Judged, machine_verdicts_count: bool) -> dict[str, bool]:
    """Every claim must be supported. Only whether the judge's word is enough depends on its importance."""
    is_unsupported = claim.verdict == "unsupported"
    is_rejected = any(pair.rejected for pair in claim.pairs)
    is_unconfirmed = claim.verdict == "supported" and claim.machine and not machine_verdicts_count
    waits_for_a_person = claim.machine and claim.rests_on_a_flagged_work
    return {
        **_flags_of(claim, "Claims that rest on", waits_for_a_person),
        "Claims that wait for the judge": claim.waiting,
        "Claims whose decision was reopened": claim.reopened,
        "Claims that colleagues decided differently": bool(claim.clash),
        "Claims that their source contradicts": claim.verdict == "contradicted",
        "Claims that their source does not support": is_unsupported and not is_rejected,
        "Claims that rest on what the study rejected": is_unsupported and is_rejected,
        "Claims that rest on a side of an open conflict": bool(claim.pairs and claim.pairs[0].conflict),
        "Claims with no citation, which nobody has waived": claim.standing == "uncited",
        "Claims whose marker leads nowhere": bool(claim.unresolved) and claim.machine,
        "Claims that could not be checked": claim.standing == "unchecked" and not claim.waiting,
        "Claims that the judge leaves to you": is_open(claim),
        "Important claims that only the machine calls supported": claim.important and is_unconfirmed,
        "Claims that rest on a stale source": bool(claim.pairs and claim.pairs[0].stale),
    }


def _notes_of(claim: Judged) -> dict[str, bool]:
    is_supported = claim.verdict == "supported"
    is_disputed = any(pair.verdict == "contradicted" for pair in claim.pairs)
    has_a_caveat = bool(claim.pairs and claim.pairs[0].caveat)
    return {
        **_flags_of(claim, "Claims that cite", not (claim.machine and claim.rests_on_a_flagged_work)),
        "Claims that need a caveat": claim.verdict == "partial",
        "Supported claims that have a caveat in the study": is_supported and has_a_caveat,
        "Supported claims that another of their sources contradicts": is_supported and is_disputed,
    }


def _flags_of(claim: Judged, opening: str, count: bool) -> dict[str, bool]:
    findings = {work.finding for work in claim.flagged}
    return {f"{opening} {what}": count and finding in findings for finding, what in FLAGS.items()}


def _counted(by_claim: list[dict[str, bool]]) -> list[str]:
    counts: Counter[str] = Counter()
    for reasons in by_claim:
        counts.update(reasons)
    return [f"{what}: {count:d} of {len(by_claim)}." for what, count in counts.items() if count]


def _rubric(folder: Folder, report: StoredReport) -> Rows[RubricQuestion]:
    typed = {}
    for key, event in scoring.given_scores(folder, report).items():
        if not event.machine:
            typed[key] = "N/A" if event.scores[key] is None else f"{event.scores[key]:g}"
    asked = []
    for dimension, sub_dimensions in scoring.rubric().items():
        asked += [(key, dimension, " ".join(texts)) for key, texts in sub_dimensions.items()]
    for key, criterion in scoring.race_items(report).items():
        asked.append((key, "race", f"{criterion.criterion}. {criterion.explanation}"))
    questions = Rows(RubricQuestion)
    for key, dimension, text in asked:
        questions.append(RubricQuestion(key=key, dimension=dimension, question=text, score=typed.get(key, "")))
    return questions
