"""An audited report as it stands now, and the scorecards as one table."""

from typing import Annotated

from kit.audit import cards, scoring, stored
from kit.audit.audit import Audit, assess
from kit.evidence.corpus import corpus
from kit.evidence.documents import Document
from kit.store.folder import Folder
from kit.store.records import Record, Rows, as_rows


class Question(Record):
    key: str
    """What `score` calls it."""
    dimension: str
    question: str
    score: str
    """As a person gave it: a number, N/A, or empty."""


class Reviewed(Audit):
    guidance: str
    rubric: Annotated[list[Question], as_rows(Question)]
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
    """A report's audit as it stands now, with what it takes to review it. Unlike `audit`, it saves nothing."""
    audit = assess(folder, report, seconds)
    stored_report = stored.stored_report(folder, audit.name)
    pairs = [pair for claim in audit.claims for pair in claim.pairs]
    matched = {pair.match.document for pair in pairs if pair.match}
    documents = corpus(folder)
    shown = {name: found for name, found in documents.saved.items() if name in matched and found.status != "denied"}
    return Reviewed(
        **dict(audit),
        guidance=stored_report.guidance,
        rubric=_rubric(folder, stored_report),
        sample=[(claim.id, pair.url) for claim, pair in cards.sample(audit.claims) if pair.machine],
        documents=shown,
        denied=sorted(filter(documents.denies_address, {pair.url for pair in pairs})),
    )


def scorecards(folder: Folder) -> Rows[Measure]:
    """Each audited report's three cards, with a row for each metric. A card with no metric has one row."""
    measures = Rows(Measure)
    for report in stored.reports(folder):
        for name, card in assess(folder, report).scorecards.items():
            about = {"report": report, "card": name, "card_score": card.whole_score}
            metrics = [{"metric": label, **metric.model_dump()} for label, metric in card.metrics.items()]
            measures.extend(Measure.model_validate(about | metric) for metric in metrics or [{}])
    return measures


def _rubric(folder: Folder, report: stored.StoredReport) -> list[Question]:
    events = scoring.given_scores(folder, report)
    given = {key: event["scores"][key] for key, event in events.items() if not event["machine"]}
    typed = {key: "N/A" if score is None else f"{score:g}" for key, score in given.items()}
    asked = [
        (key, dimension, " ".join(questions))
        for dimension, parts in scoring.rubric().items()
        for key, questions in parts.items()
    ]
    criteria = scoring.race_items(scoring.criteria_of(report))
    asked += [(key, "race", f"{item.criterion}. {item.explanation}") for key, item in criteria.items()]
    return [Question(key=key, dimension=part, question=text, score=typed.get(key, "")) for key, part, text in asked]
