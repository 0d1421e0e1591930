"""The Report card: the rubric's scores, and what can be seen in the text with no judge."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from kit.audit.addressed import KINDS, parts_of
from kit.audit.cards import Card, Metric, advise, scorecard, share_metric
from kit.audit.decisions import Scored
from kit.audit.metrics import Scores, dimension, rounded, sub_dimensions, weakest_of
from kit.audit.scoring import is_of_race, race_scores, rubric, rubric_questions
from kit.audit.stored import StoredReport
from kit.plan.map.domain_map import read_map
from kit.plan.map.lenses import cues_in
from kit.readers.report.claims import Report, ReportClaim
from kit.store.cache import cached
from kit.store.folder import Folder
from kit.text.figures import Figure, figures
from kit.text.words import terms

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

Inconsistency = tuple[str, str]
"""A sentence, and what is wrong with its figures."""


def report_card(folder: Folder, stored: StoredReport, report: Report, given: Mapping[str, Scored]) -> Card:
    """`given` has the event that scored each question."""
    scores = {key: event.scores[key] for key, event in given.items()}
    on_the_rubric = {key: score for key, score in scores.items() if not is_of_race(key)}
    by_question = sub_dimensions(on_the_rubric)
    asked = parts_of(folder, report.claims, stored.request, read_map(folder))
    faults, has_limits, has_doubts = _seen_in_the_text(folder, report)

    metrics = {name: _dimension_metric(questions, by_question) for name, questions in rubric().items()}
    for name, value in race_scores(stored, scores).items():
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
    notes += sorted({_who_scored(event, stored) for event in given.values()})

    card = scorecard(metrics, notes)
    card.by_a_model = any(given[key].machine and score is not None for key, score in on_the_rubric.items())
    questions = rubric_questions()
    scored = questions & by_question.keys()
    if 0 < len(scored) < len(questions):
        card.partly_scored = f"{len(scored)} of {len(questions)} questions"
        card.notes.insert(0, f"Only {card.partly_scored} are scored, so this card is not ranked with the others.")
    return card


def inconsistencies(claims: Sequence[ReportClaim]) -> list[Inconsistency]:
    return [*_ending_against_body(claims), *_arithmetic(claims), *_totals(claims)]


@cached()  # No decision changes the text, so none should pay for reading it again.
def _seen_in_the_text(folder: Folder, report: Report) -> tuple[list[str], bool, bool]:
    """What is wrong with its figures, whether it states limits, and whether it has counter-evidence."""
    faults = [message for _, message in inconsistencies(report.claims)]
    texts = [claim.text for claim in report.claims]
    return faults, any(map(_LIMITS.search, texts)), bool(cues_in(" ".join(texts), "failures"))


def _dimension_metric(questions: Mapping[str, list[str]], by_question: Scores) -> Metric:
    scores = {name: by_question.get(name) for name in questions}
    value = dimension(scores)
    metric = Metric(value=value, score=value)
    if weakest := weakest_of(scores):
        advise(metric, "rubric", question=" ".join(questions[weakest]))
    return metric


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


def _amounts(text: str) -> list[Figure]:
    """The figures that are written in digits and are no time. Only a year has no slack."""
    in_digits = [figure for figure in figures(text) if re.search(r"\d", figure.text)]
    return [figure for figure in in_digits if figure.slack and figure.unit not in ("date", "month")]


def _matter_of(claim: ReportClaim) -> tuple[set[str], set[float]]:
    """Its words, and its years."""
    words = {term for term in terms(claim.text) if not term[0].isdigit()}
    return words, {figure.value for figure in figures(claim.text) if not figure.slack}


def _ending_against_body(claims: Sequence[ReportClaim]) -> Iterator[Inconsistency]:
    """A figure of a summary or conclusion must agree with one that the body gives on the same matter."""
    ending = [claim for claim in claims if _ENDING.search(claim.section)]
    body = []
    for claim in claims:
        if ending and not _ENDING.search(claim.section) and (amounts := _amounts(claim.text)):
            body.append((claim.line, amounts, *_matter_of(claim)))
    for claim in ending[:_MOST_ENDING_CLAIMS]:
        words, years = _matter_of(claim)
        words_needed = max(_LEAST_SHARE_OF_WORDS * len(words), _FEWEST_SHARED_WORDS)
        on_the_same_matter = []
        for line, amounts, its_words, its_years in body:
            if (years <= its_years or not its_years) and len(words & its_words) >= words_needed:
                on_the_same_matter += [(line, amount) for amount in amounts]
        for figure in _amounts(claim.text):
            comparable = [(line, amount) for line, amount in on_the_same_matter if amount.unit == figure.unit]
            agrees = any(figure.agrees_with(amount) or amount.agrees_with(figure) for _, amount in comparable)
            if comparable and not agrees:
                line, amount = comparable[0]
                yield claim.sentence, f"Line {claim.line} says {figure.text}, where line {line} says {amount.text}."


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
            yield sentence, f"Line {line}: {fault}"


def _wrong_percentage(sentence: str, share: Figure, first: Figure, second: Figure) -> str:
    """Empty unless the share in "40 of 200", or the change in "from 40 to 50", is another than the sentence gives."""
    if first.unit != second.unit or not first.value or not second.value:
        return ""
    before = sentence[: first.start]
    between = sentence[first.start + len(first.text) : second.start]
    tolerance = 2 * share.slack  # Twice, as writers cut digits off as well as round them.
    if _OUT_OF.fullmatch(between):
        worked_out = 100 * first.value / second.value
    elif _FROM.search(before) and _TO.search(between) and not _YEARLY.search(sentence):
        worked_out = abs(100 * (second.value / first.value - 1))
        # Each figure's rounding moves the ratio in proportion to its own size.
        tolerance += abs(100 * (second.slack + first.slack * second.value / first.value) / first.value)
    else:
        return ""
    if abs(worked_out - abs(share.value)) > tolerance:
        return f"{first.text} and {second.text} give {worked_out:.1f}%, not {share.text}."
    return ""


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
                yield row, f"Line {line}: {fault}"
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
