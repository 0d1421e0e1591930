"""The Report card: the rubric's scores, and what can be seen in the text with no judge."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from kit.audit import report_card as lint
from kit.audit.addressed import KINDS, Asked
from kit.audit.cards import Card, Metric, advise, scorecard, share_metric
from kit.audit.metrics import Scores, dimension, rounded, sub_dimensions, weakest_of
from kit.audit.scoring import is_of_race, rubric, rubric_questions
from kit.plan.map.lenses import cues_in
from kit.readers.report.claims import ReportClaim
from kit.text.figures import Figure, figures
from kit.text.words import terms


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


_ENDING = re.compile(r"summary|conclusion|takeaway|요약|결론|摘要|结论|总结|结语", re.I)
_LIMITS = re.compile(
    r"limitation|caveat|uncertain|unclear|not known|could not (be )?(verif|find|confirm)|small sample"
    r"|no data|한계|불확실|局限|不确定",
    re.I,
)
_TOTAL = re.compile(r"\W*(total|sum|합계|총계|合计|总计)\b", re.I)
_PARTS_OF_A_WHOLE = re.compile(
    r"breaks? down|breakdown|made up of|split|consists? of|divided|the (rest|remaining)|나머지|구성|其余|构成", re.I
)
_THE_REST = re.compile("rest|remaining|나머지|其余")
_OUT_OF = re.compile(r" (\w+ )?(out )?of (the |all )?")  # Between the figures of "40 homes out of 200".
_FROM = re.compile(r"(from|从|由) ?$")
_TO = re.compile(r"\bto $|[到至]$")
_YEARLY = re.compile(r"annual|a year|per year|CAGR|年均|复合")  # Such a rate is not that of the whole change.
_MOST_ENDING_CLAIMS = 300  # Each is held against the whole body, so this bounds the time.
# Two claims are on one matter where they share this much of the words of the one in the ending.
_LEAST_SHARE_OF_WORDS = 0.6
_FEWEST_SHARED_WORDS = 2
_FEWEST_PARTS = 3  # Two shares in a sentence are often of different wholes.
# A sum that is just as far off as rounding allows must not fail by the last digits of a float.
_SHARES_MARGIN = 0.01
_TOTAL_MARGIN = 1e-6


def states_limits(claims: Sequence[ReportClaim]) -> bool:
    return any(_LIMITS.search(claim.text) for claim in claims)


class Inconsistency(NamedTuple):
    sentence: str
    message: str


class _Figures(NamedTuple):
    claim: ReportClaim
    words: set[str]
    years: set[float]
    amounts: list[Figure]


class _Percentage(NamedTuple):
    """As worked out from two figures."""

    value: float
    slack: float
    """How far the rounding of those figures may move it."""


def inconsistencies(claims: Sequence[ReportClaim]) -> list[Inconsistency]:
    return [*_ending_against_body(claims), *_arithmetic(claims), *_totals(claims)]


def _is_year(figure: Figure) -> bool:
    return figure.slack == 0


def _is_an_amount(figure: Figure) -> bool:
    """No time, and written in digits."""
    is_a_time = _is_year(figure) or figure.unit in ("date", "month")
    return not is_a_time and bool(re.search(r"\d", figure.text))


def _amounts(text: str) -> list[Figure]:
    return list(filter(_is_an_amount, figures(text)))


def _statements(claims: Sequence[ReportClaim]) -> list[_Figures]:
    """Of the claims that give an amount."""
    statements = []
    for claim in claims:
        if amounts := _amounts(claim.text):
            words = {term for term in terms(claim.text) if not term[0].isdigit()}
            years = {figure.value for figure in figures(claim.text) if _is_year(figure)}
            statements.append(_Figures(claim, words, years, amounts))
    return statements


def _ending_against_body(claims: Sequence[ReportClaim]) -> Iterator[Inconsistency]:
    """A figure of a summary or conclusion must agree with one that the body gives on the same matter."""
    ending = [claim for claim in claims if _ENDING.search(claim.section)]
    body = _statements([claim for claim in claims if not _ENDING.search(claim.section)])
    for statement in _statements(ending[:_MOST_ENDING_CLAIMS]):
        claim = statement.claim
        alike = [other for other in body if _is_on_the_same_matter(statement, other)]
        in_the_body = [(other.claim.line, amount) for other in alike for amount in other.amounts]
        for figure in statement.amounts:
            comparable = [(line, amount) for line, amount in in_the_body if amount.unit == figure.unit]
            if comparable and not any(_agree(figure, amount) for _, amount in comparable):
                line, amount = comparable[0]
                message = f"Line {claim.line} says {figure.text}, where line {line} says {amount.text}."
                yield Inconsistency(claim.sentence, message)


def _is_on_the_same_matter(ending: _Figures, body: _Figures) -> bool:
    words_needed = max(_LEAST_SHARE_OF_WORDS * len(ending.words), _FEWEST_SHARED_WORDS)
    same_time = ending.years <= body.years or not body.years
    return same_time and len(ending.words & body.words) >= words_needed


def _agree(figure: Figure, other: Figure) -> bool:
    return figure.agrees_with(other) or other.agrees_with(figure)


def _arithmetic(claims: Sequence[ReportClaim]) -> Iterator[Inconsistency]:
    """The percentages within each sentence."""
    lines = {claim.sentence: claim.line for claim in claims if claim.kind != "row"}
    for sentence, line in lines.items():
        amounts = _amounts(sentence)
        shares = [figure for figure in amounts if figure.unit == "percent"]
        counts = [figure for figure in amounts if figure.unit != "percent"]
        if len(shares) == 1 and len(counts) == 2:
            fault = _wrong_percentage(sentence, shares[0], *counts)
        else:
            fault = _wrong_breakdown(sentence, shares)
        if fault:
            yield Inconsistency(sentence, f"Line {line}: {fault}")


def _wrong_percentage(sentence: str, share: Figure, first: Figure, second: Figure) -> str:
    """Empty unless the two figures give another percentage than the sentence does."""
    worked_out = _percentage_of(sentence, first, second)
    if not worked_out:
        return ""
    tolerance = 2 * share.slack + worked_out.slack  # Twice, as writers cut digits off as well as round them.
    if abs(worked_out.value - abs(share.value)) > tolerance:
        return f"{first.text} and {second.text} give {worked_out.value:.1f}%, not {share.text}."
    return ""


def _percentage_of(sentence: str, first: Figure, second: Figure) -> _Percentage | None:
    """The share in "40 of 200", or the change in "from 40 to 50". None where the sentence says neither."""
    if first.unit != second.unit or not first.value or not second.value:
        return None
    before = sentence[: first.start]
    between = sentence[first.start + len(first.text) : second.start]
    if _OUT_OF.fullmatch(between):
        return _Percentage(100 * first.value / second.value, slack=0)
    if _FROM.search(before) and _TO.search(between) and not _YEARLY.search(sentence):
        change = 100 * (second.value / first.value - 1)
        # Each figure's rounding moves the ratio in proportion to its own size.
        slack = 100 * (second.slack + first.slack * second.value / first.value) / first.value
        return _Percentage(abs(change), abs(slack))
    return None


def _wrong_breakdown(sentence: str, shares: list[Figure]) -> str:
    """Empty unless the shares are the parts of one whole, and do not add up to it."""
    fewest = _FEWEST_PARTS
    if _THE_REST.search(sentence):
        fewest -= 1  # The word says that even two are all there is.
    if len(shares) < fewest or not _PARTS_OF_A_WHOLE.search(sentence):
        return ""
    total = sum(share.value for share in shares)
    slack = sum(share.slack for share in shares)
    if abs(total - 100) > slack + _SHARES_MARGIN:
        return f"the shares add up to {total:g}%."
    return ""


def _totals(claims: Sequence[ReportClaim]) -> Iterator[Inconsistency]:
    """A table's row of totals, against the rows above it."""
    rows = {claim.line: claim.sentence for claim in claims if claim.kind == "row"}
    columns: dict[int, list[Figure]] = defaultdict(list)
    previous_line = 0
    for line, row in rows.items():
        if line != previous_line + 1:  # Another table.
            columns.clear()
        previous_line = line
        _, *cells = row.split(" | ")
        for column, cell in enumerate(cells):
            amounts = _amounts(cell)
            if len(amounts) != 1:
                continue
            (stated,) = amounts
            if _TOTAL.match(row) and (fault := _wrong_total(stated, columns[column])):
                yield Inconsistency(row, f"Line {line}: {fault}")
            columns[column].append(stated)


def _wrong_total(stated: Figure, above: list[Figure]) -> str:
    """Empty unless the figures above it add up to something else."""
    values = [figure.value for figure in above]
    if len(values) <= 1 or stated.value <= max(values):  # A rate's total lies between its rows.
        return ""
    total = sum(values)
    rounded = [figure for figure in [*above, stated] if "." in figure.text or figure.unit == "percent"]
    slack = sum(figure.slack for figure in rounded)
    if abs(total - stated.value) > slack + _TOTAL_MARGIN:
        return f"the column adds up to {total / stated.size:,.10g}, not {stated.text}."
    return ""
