"""A sentence cut at its figures: what each is said to be, of what, and for when."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from kit.judge.reckoning.labels import Period, cue, listed, pattern_of, periods_in, words_in
from kit.store.yamlfile import template
from kit.text.figures import Figure, figures, with_its_bound

_ROUGHLY = rf"(?:{pattern_of('roughly')} ){{0,3}}$"
_MOVES = pattern_of("rises", "falls")
_DIFFERS = pattern_of("more", "less")
_BEFORE_A_LEVEL = re.compile(rf"\b(?:to|from|at|reach\w*|against|with|versus|vs\.?|than) {_ROUGHLY}", re.I)
_BEFORE_A_CHANGE = re.compile(rf"(?:\bby |{_MOVES}(?: of)? \(?|{_DIFFERS} \(){_ROUGHLY}", re.I)
# "5 tonnes a day more", or "a 5% rise". In "5 rose to 6" it is no change.
_AFTER_A_CHANGE = re.compile(
    rf"\)?(?:[ -](?!(?:and|or|to|from|in|at|for|with|on|is|was|were|are)\b)[a-z]+){{0,3}}? "
    rf"(?!exceed|outnumber)(?:{_DIFFERS}|{_MOVES}(?! by\b))(?! [\d$€£]| (?:to|than) [\d$€£])",
    re.I,
)
_SAYS_IT_AGAIN = re.compile(rf",? ?(?:\(|or ){_ROUGHLY}")
_FROM = re.compile(rf"\bfrom {_ROUGHLY}", re.I)
_SETS_AGAINST = re.compile(r"\W*(?:compared|against|versus|vs|and)\b")
_SETS_BESIDE = re.compile(rf"\W*(?:compared (?:with|to)|against|versus|vs\.?) {_ROUGHLY}")
_TIMES = re.compile(r" times\b(?! (?:a|per) )|[- ]?fold\b|x\b")
_FEWER = re.compile(r" (?:more|fewer) than\b")
_HOW_OFTEN = re.compile(r" (?:or more )?times (?:a|per) ")
_OF = re.compile(r" (?:out )?of (?:(?:the|its|their|all|a total of) )*")
_POINTS = re.compile(r"[ -]points?\b")
_BEFORE_A_DESCRIPTION = re.compile(rf"{pattern_of('describing')} (?:\S+ (?:to|and|or) )?$|\d$", re.I)
_AFTER_A_SPAN = re.compile(r" (?:end|period|earlier|later|before|ago)")
_DESCRIBES = re.compile(r"-(?!point|fold|plus|to\b)[a-z]")  # As in "a 30-seater bus".
_ORDINAL = re.compile(r"\d\d?(?:st|nd|rd|th)")


class Role(Enum):
    LEVEL = "level"
    CHANGE = "change"
    """Or a difference."""
    RATIO = "ratio"


class Statement(NamedTuple):
    figure: Figure
    role: Role
    start: int
    end: int
    """Of its own stretch of the sentence."""
    text: str
    """That stretch, without the figure."""
    direction: int
    """1 for a rise, -1 for a fall, 0 where it says neither."""
    periods: tuple[Period, ...]
    """Those of its own stretch."""
    is_earlier: bool
    """Whether it is what another figure is set against, as in "up from 12"."""
    is_a_whole: bool
    """As in "75% of its 80 farms"."""


def amounts_in(sentence: str) -> list[Figure]:
    """Its figures, but for dates and those that only say what is counted. The sentence is in its normal form."""
    amounts = []
    for figure in figures(sentence):
        if _is_an_amount(figure, sentence):
            is_in_points = not figure.unit and _POINTS.match(sentence, end_of(figure))
            amounts.append(figure._replace(unit="points") if is_in_points else figure)
    return sorted([*amounts, *_in_words(sentence)], key=lambda figure: figure.start)


def statements_in(sentence: str, amounts: Sequence[Figure]) -> list[Statement]:
    cuts = [0, *(_cut(sentence, end_of(one), other.start) for one, other in pairwise(amounts)), len(sentence)]
    statements: list[Statement] = []
    for figure, (start, end) in zip(amounts, pairwise(cuts), strict=False):
        before = sentence[start : figure.start]
        after = sentence[end_of(figure) : end]
        text = f"{before} {after}"
        role = _role(figure, before, after)
        direction = _direction(before, after)
        is_of_the_past = bool(statements) and _is_of_the_past(before, text, statements)
        is_set_beside = statements and figure.unit == statements[-1].figure.unit and _SETS_BESIDE.fullmatch(before)
        if statements and (_is_like_the_last(before, text) or (is_set_beside and not is_of_the_past)):
            role = statements[-1].role
            direction = statements[-1].direction
        is_earlier = role is Role.LEVEL and not figure.end and (is_of_the_past or bool(_FROM.search(before)))
        is_a_whole = bool(statements and _OF.fullmatch(sentence, end_of(statements[-1].figure), figure.start))
        statements.append(
            Statement(figure, role, start, end, text, direction, periods_in(text), is_earlier, is_a_whole)
        )
    return _each_with_its_own(statements, sentence) if "respectively" in sentence else statements


def end_of(figure: Figure) -> int:
    return figure.start + len(figure.text)


def is_a_code(figure: Figure, text: str) -> bool:
    """Such as the 229 of "229E"."""
    return text[end_of(figure) : end_of(figure) + 1].isupper()


def _is_an_amount(figure: Figure, sentence: str) -> bool:
    if figure.unit in ("date", "month") or not figure.slack or _ORDINAL.fullmatch(figure.text):
        return False
    if figure.start == 0 and sentence.startswith(") ", len(figure.text)):  # The number of an item.
        return False
    if _BEFORE_A_DESCRIPTION.search(sentence, max(figure.start - 30, 0), figure.start):
        return False
    describes = _DESCRIBES.match(sentence, end_of(figure)) and not _AFTER_A_CHANGE.match(sentence, end_of(figure))
    if describes and not figure.unit:
        return False
    if is_a_code(figure, sentence) or _HOW_OFTEN.match(sentence, end_of(figure)):
        return False
    if figure.unit == "time":
        return figure.text[0].isdigit() and not _AFTER_A_SPAN.match(sentence, end_of(figure))
    # A count in words is often the writer's own tally of what the source lists.
    is_worked_out = any(follows.match(sentence, end_of(figure)) for follows in (_TIMES, _POINTS, _FEWER))
    return not figure.text.isalpha() or is_worked_out


def _in_words(sentence: str) -> Iterator[Figure]:
    for pattern, unit, value, slack in _worded():
        for found in pattern.finditer(sentence):
            figure = Figure(found[0], value, slack, unit, found.start())
            yield with_its_bound(figure, sentence[: found.start()], "")


@cache
def _worded() -> list[tuple[re.Pattern[str], str, float, float]]:
    worded = []
    for name, unit in (("ratios", "ratio"), ("points", "points"), ("shares", "percent")):
        for spelling, (value, slack) in template("reckoning.yaml")[name].items():
            pattern = re.compile(
                rf"(?<!first )(?<!second )(?<!the )(?<!-)\b(?:{spelling})\b(?!-| (?:an?|year)\b)", re.I
            )
            worded.append((pattern, unit, value, slack))
    return worded


def _role(figure: Figure, before: str, after: str) -> Role:
    if figure.unit == "ratio" or (not figure.unit and _TIMES.match(after)):
        return Role.RATIO
    if figure.unit == "percent" and after.startswith(" of ") and not _BEFORE_A_CHANGE.search(before):
        return Role.LEVEL
    if figure.unit == "points" or _BEFORE_A_CHANGE.search(before) or _AFTER_A_CHANGE.match(after):
        return Role.CHANGE
    if _BEFORE_A_LEVEL.search(before) or figure.end:
        return Role.LEVEL
    around = cue("of_a_name").sub(" ", f"{before} {after.partition(',')[0]}")
    return Role.CHANGE if cue("changes").search(around) else Role.LEVEL


def _direction(before: str, after: str) -> int:
    """By the word just after a figure, or else the last one before it."""
    moves = cue("rises", "falls", "more", "less")
    following = _AFTER_A_CHANGE.match(after)
    words = moves.findall(following[0] if following else before) or moves.findall(after)[:1]
    if not words:
        return 0
    return 1 if cue("rises", "more").fullmatch(words[-1]) else -1


def _is_of_the_past(before: str, text: str, statements: Sequence[Statement]) -> bool:
    """As in "5, against 4 a year earlier", or in "5, against 4 in 2030"."""
    joint = _SETS_AGAINST.match(before)
    is_dated_alone = bool(periods_in(text)) and not any(each.periods for each in statements)
    return bool(joint and (cue("earlier").search(text) or (is_dated_alone and not joint[0].endswith("and"))))


def _is_like_the_last(before: str, text: str) -> bool:
    """As in "by $2 million, or 5%", and in "by 2% in 2030 and 3% in 2031"."""
    only_goes_on = before.strip(", ") in ("and", "which is", "which was") and words_in(text) <= listed("fillers")
    return only_goes_on or bool(_SAYS_IT_AGAIN.fullmatch(before))


def _cut(sentence: str, start: int, end: int) -> int:
    for joint in template("reckoning.yaml")["joints"]:
        if found := re.compile(joint).search(sentence, start, end):
            return found.start()
    return end


def _each_with_its_own(statements: list[Statement], sentence: str) -> list[Statement]:
    """In "12 and 10 in 2031 and 2030, respectively", the order gives each its period."""
    periods = periods_in(sentence)
    if len(periods) < 2 or len(statements) % len(periods):
        return statements
    with_periods = []
    for first in range(0, len(statements), len(periods)):
        together = statements[first : first + len(periods)]
        text = " ".join(each.text for each in together)
        for statement, period in zip(together, periods, strict=True):
            with_periods.append(statement._replace(periods=(period,), text=text))
    return with_periods
