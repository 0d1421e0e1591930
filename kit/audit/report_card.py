"""The Report card: the rubric's scores, and what can be seen in the text with no judge."""

from collections.abc import Mapping, Sequence

from kit.audit import lint
from kit.audit.addressed import KINDS, Asked
from kit.audit.cards import Card, Metric, advise, scorecard, share_metric
from kit.audit.metrics import Scores, dimension, rounded, sub_dimensions, weakest_of
from kit.audit.scoring import is_of_race, rubric, rubric_questions
from kit.plan.map.lenses import cues_in
from kit.readers.report.claims import ReportClaim


def report_card(claims: Sequence[ReportClaim], asked: Sequence[Asked], scores: Scores, race: Scores) -> Card:
    by_question = sub_dimensions({key: score for key, score in scores.items() if not is_of_race(key)})
    faults = [fault.message for fault in lint.inconsistencies(claims)]
    has_limits = lint.states_limits(claims)
    prose = " ".join(claim.text for claim in claims)
    has_doubts = bool(cues_in(prose, "failures"))

    metrics = {name: _dimension_metric(questions, by_question) for name, questions in rubric().items()}
    for name, value in race.items():
        metrics[f"race_{name}"] = Metric(value=rounded(value, 4))
    for kind in KINDS:
        addressed = [part.addressed for part in asked if part.kind == kind]
        metrics[f"{kind}_addressed"] = share_metric(sum(addressed), len(addressed))
    metrics["inconsistent_figures"] = Metric(value=len(faults))
    metrics["states_limits"] = share_metric(has_limits, 1)
    metrics["has_counter_evidence"] = share_metric(has_doubts, 1)

    unaddressed_first = sorted(asked, key=lambda part: part.addressed)
    notes = faults + [part.note for part in unaddressed_first if part.note]
    if not has_limits:
        notes.append("It states no limits.")
    if not has_doubts:
        notes.append("It has no counter-evidence.")

    card = scorecard(metrics, notes)
    card.partly_scored = _partly_scored(by_question)
    if card.partly_scored:
        card.notes.insert(0, f"Only {card.partly_scored} are scored, so this card is not ranked with the others.")
    return card


def _dimension_metric(questions: Mapping[str, list[str]], by_question: Scores) -> Metric:
    scores = {name: by_question.get(name) for name in questions}
    value = dimension(scores)
    metric = Metric(value=value, score=value)
    if weakest := weakest_of(scores):
        advise(metric, "rubric", question=" ".join(questions[weakest]))
    return metric


def _partly_scored(by_question: Scores) -> str:
    """Empty where all of the rubric is scored, or none of it."""
    questions = rubric_questions()
    scored = questions & by_question.keys()
    if 0 < len(scored) < len(questions):
        return f"{len(scored)} of {len(questions)} questions"
    return ""
