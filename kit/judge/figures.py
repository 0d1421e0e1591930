"""Numbers, amounts and dates in a text, whatever their spelling."""

import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from kit.judge.numerals import IN_CHARACTERS, in_characters, in_digits, in_words, words_pattern
from kit.models.words import normal_form
from kit.store.yamlfile import template

VERSIONED_NAME = re.compile(
    r"(?<![A-Za-z])[A-Z][A-Za-z]*[-‐](?!(?:19|20)\d\d\b)\d+(?:\.\d+)*[A-Za-z]*"  # GPT-4, but not Mid-2019.
    r"|\b(?:[Vv]ersion |v)\d+(?:\.\d+)*"
)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?"
_DAY = r"[0-3]?\d(?!\d)"
_ORDINAL_ENDING = "(?:st|nd|rd|th)"
# Each form has a group for its month and one for its day, whose names begin with m and d.
_DATE = re.compile(
    rf"\b(?P<d1>{_DAY}){_ORDINAL_ENDING}? (?:of )?(?P<m1>{_MONTH})"  # 4th of March
    rf"|\b(?P<m2>{_MONTH})(?: (?P<d2>{_DAY}){_ORDINAL_ENDING}?)?"  # March 4, or March alone
    rf"|(?<=\d{{4}})[-/.](?P<m3>[01]?\d)[-/.](?P<d3>{_DAY})"  # 2031-03-04
    rf"|(?<!\d)(?P<m4>1?\d) ?[월月](?: ?(?P<d4>{_DAY}) ?[일日])?"  # 3월 4일
    rf"|\b(?P<m5>{_DAY})[/.](?P<d5>{_DAY})[/.](?=\d{{2}})",  # 03/04/2031
)
_YEAR = re.compile(r"(1[5-9]|20)\d\d")
_YEAR_THAT_STARTS_A_RANGE = re.compile(r"\b(?P<century>\d\d)(?P<year>\d\d)[-–/]$")  # The "2019-" of 2019-21.
_DENIAL = r"\bnot? |不(?=超|高|低|多|少)"  # "No more than" is "at most".
_DATES = ("date", "month")
_MID_MONTH = 16
"""A month with no day stands for this day, give or take as many, so that any of its days bears it out."""
_CONTEXT = 24
"""So many characters on either side of a number can hold a word that qualifies it."""
_REACH_OF_A_BOUND = 0.25
"""People write "over 500" for 560, and not for 5,000."""


class Figure(NamedTuple):
    text: str
    value: float
    slack: float
    """How far another value may lie and still round to this one."""
    unit: str
    start: int
    size: float = 1
    """Of its unit as written: 1000 for a length in km."""
    bound: int = 0
    """1 for "over" this value, and -1 for "under" it."""
    bounded: str = ""
    """Its text with the words of its bound."""

    @property
    def in_words(self) -> str:
        return self.bounded or self.text

    def agrees_with(self, stated: "Figure") -> bool:
        """Whether a source's figure bears this one out. Where one has no unit, only the numbers are compared."""
        if self.unit in _DATES or stated.unit in _DATES:
            as_exact = self.unit in _DATES and stated.unit in (self.unit, "date")
            return as_exact and abs(self.value - stated.value) <= self.slack
        both_have_units = self.unit and stated.unit
        opposite_bounds = self.bound * stated.bound < 0
        if opposite_bounds or (both_have_units and self.unit != stated.unit):
            return False
        value = stated.value if both_have_units else stated.value / stated.size * self.size
        distance = abs(value - self.value)
        on_the_side_of_its_bound = self.bound * (value - self.value) > 0
        if on_the_side_of_its_bound:
            return distance <= _REACH_OF_A_BOUND * abs(self.value)
        # "Over 500" is not true of 480, though "about 500" is.
        return math.isclose(self.value, value) or (not self.bound and distance <= self.slack)

    def allows(self, stated: "Figure") -> bool:
        """Whether both can be true for a bound's sake, as "over 500" and "5,000" can."""
        excess = stated.value - self.value
        return self.bound * excess > 0 or stated.bound * excess < 0


@lru_cache(maxsize=20_000)  # The sentences of some dozens of long sources.
def figures(text: str) -> list[Figure]:
    """Places count in the text's normal form. Callers must not change the list, which is kept for the next call."""
    text = normal_form(text).replace("−", "-")
    text = _blanked(VERSIONED_NAME, text)
    dates = list(_dates(text))
    text = _blanked(_DATE, text)
    return dates + [_amount(number) for number in _pattern().finditer(text)]


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: " " * len(match[0]), text)


def _dates(text: str) -> Iterator[Figure]:
    """A date's value is its month times 100, plus its day. The year is a figure of its own."""
    for date in _DATE.finditer(text):
        parts = {name[0]: part for name, part in date.groupdict().items() if part}
        month = _month_number(parts["m"])
        if "d" not in parts:
            yield Figure(date[0].rstrip("."), month * 100 + _MID_MONTH, _MID_MONTH, "month", date.start())
            continue
        day = int(parts["d"])
        yield Figure(date[0], month * 100 + day, 0, "date", date.start())
        if date["m5"]:  # 02/03 may be either way round.
            yield Figure(date[0], day * 100 + month, 0, "date", date.start())


def _month_number(month: str) -> int:
    if month.isdigit():
        return int(month)
    return _MONTHS.index(month[:3].lower()) + 1


def _amount(number: re.Match[str]) -> Figure:
    """A match of `_pattern`, in the base unit of its measure."""
    before = number.string[max(number.start() - _CONTEXT, 0) : number.start()]
    after = number.string[number.end() : number.end() + _CONTEXT]
    value, step = _value_and_step(number, before)
    scale_word = number["scale"] or number["letter"] or ""
    scale = template("figures.yaml")["scales"].get(scale_word.lower(), 1)
    measure, size = _unit(number["before"] or number["unit"] or "")
    if not measure and scale == 1 and _YEAR.fullmatch(number["digits"] or ""):
        step = 0  # A year is never rounded.
    elif any(_qualifier("about", before, after)):
        step = _rounded_to(value, step)
    if number["minus"]:
        value = -value
    figure = Figure(
        text=number[0].strip(),
        value=value * scale * size,
        slack=step / 2 * scale * size,
        unit=measure,
        start=number.start(),
        size=size,
    )
    return _with_its_bound(figure, before, after) if step else figure


def _value_and_step(number: re.Match[str], before: str) -> tuple[float, float]:
    """The step is the size of its last digit."""
    if number["characters"]:
        return in_characters(number["characters"])
    if number["words"]:
        return in_words(number["words"]), 1
    value, step = in_digits(number["digits"])
    first = _YEAR_THAT_STARTS_A_RANGE.search(before)
    if first and len(number["digits"]) == 2 and number["digits"] > first["year"]:
        value += int(first["century"]) * 100
    return value, step


def _rounded_to(value: float, step: float) -> float:
    """In "about 41,000" the zeros are no digits, though they never stand for more than a fifth of it."""
    while step >= 1 and value and value % (10 * step) == 0:
        step *= 10
    return min(step, max(value / 5, 1))


def _with_its_bound(figure: Figure, before: str, after: str) -> Figure:
    for kind, side in (("over", 1), ("under", -1)):
        leading, trailing = _qualifier(kind, before, after)
        if leading or trailing:
            bound = -side if re.match(_DENIAL, leading, re.I) else side
            return figure._replace(bound=bound, bounded=f"{leading}{figure.text}{trailing}")
    return figure


def _qualifier(kind: str, before: str, after: str) -> tuple[str, str]:
    """The words of this kind just before a figure, and just after it."""
    signs = template("figures.yaml")["qualifiers"][kind]
    leading = re.search(rf"({_DENIAL})?({signs['before']}) ?$", before, re.I)
    trailing = re.match(signs["after"], after, re.I)
    return _text_of(leading), _text_of(trailing)


def _text_of(match: re.Match[str] | None) -> str:
    return match[0] if match else ""


@cache
def _pattern() -> re.Pattern[str]:
    """An amount, such as "-$1.2 million" or "12 km": its sign, currency, number, scale and unit."""
    spelled = template("figures.yaml")
    scales = "|".join(name for name in spelled["scales"] if len(name) > 1)
    units = "|".join(spelled["units"])
    minus = r"(?P<minus>(?<![^\s(])-|\bminus )"  # A dash straight after a word or a number is no sign.
    unit_before = r"(?P<before>[$€£₩¥]|百分之)"
    grouped = r"\d{1,3}(?:,\d{3}){1,5}(?:\.\d{1,9})?"  # 41,200.5
    ungrouped = r"\d{1,18}(?:\.\d{1,9}|,\d\d?(?= ?%))?"  # 41200.5, or 1,5 %
    digits = rf"(?P<digits>{grouped}|{ungrouped}){_ORDINAL_ENDING}?"
    outside_other_words = r"(?<![\d.A-Za-z])(?<!\d,)"
    number = rf"(?:{outside_other_words}(?:(?P<characters>{IN_CHARACTERS})|{digits})|(?P<words>{words_pattern()}))"
    # A single letter is a scale as a capital, or after a sum of money. Elsewhere 5m is a length.
    letter = r"(?(before) ?(?=[kmbt])|(?=(?-i:[kKMBT])))(?P<letter>.)"
    scale = rf"(?:(?: ?(?P<scale>{scales})|{letter})(?![a-z]))"
    unit = rf"(?:[ -]?(?P<unit>{units})(?![a-z]))"
    return re.compile(f"{minus}?{unit_before}?{number}{scale}?{unit}?", re.I)


@cache
def _unit(spelling: str) -> tuple[str, float]:
    """What it measures, and its size in the base unit of that measure."""
    for spellings, (measure, size) in template("figures.yaml")["units"].items():
        if re.fullmatch(spellings, spelling, re.I):
            return measure, size
    return "", 1
