"""An audited report as it stands now, and the scorecards as one table."""

from typing import Annotated

from kit.audit import scoring
from kit.audit.assessment import Audit, assess
from kit.audit.counting import sample
from kit.audit.stored import StoredReport, reports, stored_report
from kit.library.document import Document
from kit.library.library import library
from kit.store.folder import Folder
from kit.store.records import Record, Rows, as_rows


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
