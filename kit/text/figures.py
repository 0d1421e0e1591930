"""Numbers, amounts and dates in a text, whatever their spelling."""

import math
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from kit.store.yamlfile import template
from kit.text import numerals
from kit.text.patterns import ANY_YEAR, MONTH, YEAR
from kit.text.words import language_or_english, normal_form

VERSIONED_NAME = re.compile(
    rf"(?<![A-Za-z])(?<!\d[-‐])[A-Z][A-Za-z]*[-‐](?!{YEAR}\b)\d+(?:\.\d+)*[A-Za-z]*"  # GPT-4, but not Mid-2019.
    r"|\b(?:[Vv]ersion |v)\d+(?:\.\d+)*"
)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DAY = r"[0-3]?\d(?!\d)"
_NOT_AN_AMOUNT = r"(?![.,' ]\d{3}(?!\d)|[.,]\d\d?(?!\d)| ?%)"  # "In July 16,480 came" names no day.
_ORDINAL_ENDING = "(?:st|nd|rd|th)"
# Each form has a group for its month and one for its day, whose names begin with m and d.
_DATE = re.compile(
    rf"\b(?P<d0>{_DAY})-(?P<m0>{MONTH})-(?:(?P<year>\d\d)\b)?"  # 4-Mar-31
    rf"|\b(?P<d1>{_DAY}){_ORDINAL_ENDING}? (?:of )?(?P<m1>{MONTH})"  # 4th of March
    rf"|\b(?P<m2>{MONTH})(?: (?P<d2>{_DAY}){_NOT_AN_AMOUNT}{_ORDINAL_ENDING}?)?"  # March 4, or March alone
    rf"|(?<=\d{{4}})[-/.](?P<m3>[01]?\d)[-/.](?P<d3>{_DAY})"  # 2031-03-04
    rf"|(?<!\d)(?P<m4>1?\d) ?[월月](?: ?(?P<d4>{_DAY}) ?[일日])?"  # 3월 4일
    rf"|\b(?P<m5>{_DAY})[/.](?P<d5>{_DAY})[/.](?=\d{{2}})",  # 03/04/2031
)
_YEAR = re.compile(ANY_YEAR)
_YEAR_THAT_STARTS_A_RANGE = re.compile(r"\b(?P<century>\d\d)(?P<year>\d\d)[-–/]$")  # The "2019-" of 2019-21.
_ONE_MARK = re.compile(r"[1-9]\d{0,2}(?P<mark>[.,])\d{3}")  # It may set off thousands, or decimals.
_MAYBE_COLUMNS = re.compile(r"\d+( [1-9]\d\d)+")
_PROSE_GOES_ON = re.compile(r" ?[^\W\d]|[.,;]")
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
    """Its text with the words of its bound, or the whole range that it is an end of."""
    end: int = 0
    """-1 for the first end of a range, and 1 for the last."""
    or_values: tuple[float, ...] = ()
    """What else its spelling may mean: 1.200 is 1200 in German."""

    @property
    def in_words(self) -> str:
        return self.bounded or self.text

    @property
    def has_digits(self) -> bool:
        return any(map(str.isdigit, self.text))

    @property
    def readings(self) -> list["Figure"]:
        others = [self._replace(value=value, slack=self.slack * value / self.value) for value in self.or_values]
        return [self, *others]

    @property
    def reach(self) -> float:
        """No value that is further from it bears it out."""
        return max(self.slack, _REACH_OF_A_BOUND * abs(self.value) if self.bound else 0) + 1e-6 * abs(self.value)

    def blanked_in(self, text: str) -> str:
        """With spaces in its place, so that the places of others hold. `text` is in its normal form."""
        return text[: self.start] + " " * len(self.text) + text[self.start + len(self.text) :]

    def agrees_with(self, stated: "Figure") -> bool:
        """Whether a source's figure bears this one out, in some reading of the two."""
        if not (self.or_values or stated.or_values):
            return self._is_borne_out_by(stated)
        return any(mine._is_borne_out_by(theirs) for mine in self.readings for theirs in stated.readings)

    def surely_agrees_with(self, stated: "Figure") -> bool:
        """In every reading. Two that are open in the same way are taken to be meant in the same way."""
        pairs = zip if len(self.or_values) == len(stated.or_values) else product
        return all(mine._is_borne_out_by(theirs) for mine, theirs in pairs(self.readings, stated.readings))

    def _is_borne_out_by(self, stated: "Figure") -> bool:
        """Where one has no unit, only the numbers are compared."""
        if self.unit in _DATES or stated.unit in _DATES:
            as_exact = self.unit in _DATES and stated.unit in (self.unit, "date")
            return as_exact and abs(self.value - stated.value) <= self.slack
        both_have_units = self.unit and stated.unit
        opposite_bounds = self.bound * stated.bound < 0
        opposite_ends = self.end * stated.end < 0
        if opposite_bounds or opposite_ends or (both_have_units and self.unit != stated.unit):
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
    text = normal_form(text).replace("−", "-").replace("‐", "-")
    text = _blanked(VERSIONED_NAME, text)
    dates = list(_dates(text))
    text = _blanked(_DATE, text)
    numbers = list(_pattern().finditer(text))
    amounts = list(map(_amount, numbers))
    for n in range(1, len(numbers)):
        amounts[n - 1 : n + 1] = _read_together(amounts[n - 1], amounts[n], numbers[n - 1 : n + 1])
    return dates + amounts


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: " " * len(match[0]), text)


def _dates(text: str) -> Iterator[Figure]:
    """A date's value is its month times 100, plus its day. The year is a figure of its own."""
    for date in _DATE.finditer(text):
        parts = {name[0]: part for name, part in date.groupdict().items() if part}
        month = int(parts["m"]) if parts["m"].isdigit() else _MONTHS.index(parts["m"][:3].lower()) + 1
        if "d" not in parts:
            yield Figure(date[0].rstrip("."), month * 100 + _MID_MONTH, _MID_MONTH, "month", date.start())
            continue
        day = int(parts["d"])
        yield Figure(date[0], month * 100 + day, 0, "date", date.start())
        if date["year"]:
            year = datetime.strptime(date["year"], "%y").year
            yield Figure(date["year"], year, 0, "", date.start("year"))
        if date["m5"]:  # 02/03 may be either way round.
            yield Figure(date[0], day * 100 + month, 0, "date", date.start())


def _amount(number: re.Match[str]) -> Figure:
    """A match of `_pattern`, in the base unit of its measure."""
    before, after = _context(number)
    value, step = _value_and_step(number, before)
    scale = numerals.closing_scales(number["scale"] or number["letter"] or "")[0]
    if number["power"]:
        scale = 10.0 ** int(number["power"])
    measure, size = _unit((number["before"] or number["unit"] or "").strip())
    if not measure and scale == 1 and _YEAR.fullmatch(number["digits"] or ""):
        step = 0  # A year is never rounded.
    elif any(_qualifier("about", before, after)) or re.search(numerals.AND_A_BIT, number["characters"] or ""):
        step = _rounded_to(value, step)
    factor = -scale * size if number["minus"] else scale * size
    figure = Figure(
        text=number[0].strip(),
        value=value * factor,
        slack=step / 2 * scale * size,
        unit=measure,
        start=number.start(),
        size=size,
        or_values=tuple(other * factor for other in _other_readings(number, value, measure)),
    )
    return with_its_bound(figure, before, after) if step else figure


def _context(number: re.Match[str]) -> tuple[str, str]:
    before = number.string[max(number.start() - _CONTEXT, 0) : number.start()]
    after = number.string[number.end() : number.end() + _CONTEXT]
    return before, after


def _value_and_step(number: re.Match[str], before: str) -> tuple[float, float]:
    """The step is the size of its last digit."""
    if number["characters"]:
        return numerals.in_characters(number["characters"])
    if number["words"]:
        return numerals.in_words(number["words"])
    value, step = numerals.in_digits(number["digits"])
    first = _YEAR_THAT_STARTS_A_RANGE.search(before)
    if first and len(number["digits"]) == 2 and number["digits"] > first["year"]:
        return value + int(first["century"]) * 100, 0
    return value, step


def _other_readings(number: re.Match[str], value: float, measure: str) -> list[float]:
    digits = number["digits"] or ""
    if one_mark := _ONE_MARK.fullmatch(digits):
        if one_mark["mark"] == ".":
            return [] if measure == "percent" else [value * 1000]
        return [value / 1000] if language_or_english(number.string) == "other" else []
    in_prose = measure or _PROSE_GOES_ON.match(number.string, number.end())
    if _MAYBE_COLUMNS.fullmatch(digits) and not in_prose:  # A table's row, such as "Sales 120 340".
        return list(map(float, digits.split()))
    return []


def _read_together(first: Figure, last: Figure, numbers: Sequence[re.Match[str]]) -> list[Figure]:
    """In "5 to 10 million tonnes", the scale and the unit hold for both. `numbers` are the matches of the two."""
    joint = _joint(*numbers)
    # In "rose 5% to 300" or "rose 5% to $10", the unit of the first is its own.
    two_measures = first.unit != last.unit and first.unit and (last.unit or numbers[0]["unit"])
    if not joint or two_measures or first.end or not last.slack:
        return [first, last]
    scales = numerals.closing_scales(last.text.removesuffix(numbers[1]["unit"] or "").rstrip("- "))
    starts_with_a_year = not first.slack and (joint != "range" or scales[0] > 1 or first.value > last.value)
    if starts_with_a_year:
        return [first, last]
    first = _in_the_unit_of(last, first)
    last = _in_the_unit_of(first, last)
    scale = next((scale for scale in scales if first.value * scale < last.value), 1)
    if joint == "list":
        return [_or_times(first, scale), last]
    may_lack_its_scale = scale == 1 and first.value < 1000 * first.size
    if joint == "change" and may_lack_its_scale:  # "From 10 to 5 million" may be a fall or a rise.
        return [_or_times(first, scales[0]), last]
    first = _times(first, scale)
    if joint == "change" or first.value >= last.value:  # What goes down is no range, but such as a score.
        return [first, last]
    whole = numbers[0].string[first.start : last.start + len(last.text)]
    return [first._replace(end=-1, bound=0, bounded=whole), last._replace(end=1, bound=0, bounded=whole)]


def _joint(first: re.Match[str], last: re.Match[str]) -> str:
    """How two figures belong together: as a range, a change or a list. Empty where they do not."""
    if last.start() - first.end() > _CONTEXT:
        return ""
    before, _ = _context(first)
    _, after = _context(last)
    between = first.string[first.end() : last.start()]
    joints = template("figures.yaml")["joints"]
    around = f"{before}①{between}②{after}"
    return next((joint["kind"] for joint in joints if re.search(joint["around"], around, re.I)), "")


def _in_the_unit_of(other: Figure, figure: Figure) -> Figure:
    if figure.unit:
        return figure
    return _times(figure, other.size)._replace(unit=other.unit, size=other.size)


def _times(figure: Figure, factor: float) -> Figure:
    or_values = tuple(value * factor for value in figure.or_values)
    slack = figure.slack or 0.5  # What looked like a year is an amount.
    return figure._replace(value=figure.value * factor, slack=slack * factor, or_values=or_values)


def _or_times(figure: Figure, factor: float) -> Figure:
    if factor == 1 or not figure.value:
        return figure
    return figure._replace(or_values=(*figure.or_values, figure.value * factor))


def _rounded_to(value: float, step: float) -> float:
    """In "about 41,000" the zeros are no digits, though they never stand for more than a fifth of it."""
    while step >= 1 and value and value % (10 * step) == 0:
        step *= 10
    return min(step, max(value / 5, 1))


def with_its_bound(figure: Figure, before: str, after: str) -> Figure:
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
    return leading[0] if leading else "", trailing[0] if trailing else ""


@cache
def _pattern() -> re.Pattern[str]:
    """An amount, such as "-$1.2 million" or "12 km": its sign, currency, number, scale and unit."""
    spelled = template("figures.yaml")
    scales = "|".join(name for name in spelled["scales"] if len(name) > 1)
    units = "|".join(spelled["units"])
    # After a word or a number, a dash is no sign.
    minus = r"(?P<minus>(?<![^\s(])(?<![\d%] )[-–]|(?<!or )\bminus |마이너스 ?|负)"
    codes = f"USD|EUR|GBP|KRW|RMB|CNY|INR|CHF|{spelled['other_currencies']}"
    unit_before = rf"(?P<before>(?<![\d.] )(?<!\d)[$€£₩¥₹] |[$€£₩¥₹]|\b(?-i:{codes}|Rs\.?) ?|百分之)"
    digits = rf"(?P<digits>{numerals.IN_DIGITS}){_ORDINAL_ENDING}?"
    characters = rf"(?=[^\sa-z])(?P<characters>{numerals.IN_CHARACTERS})"
    outside_other_words = r"(?(before)|(?<![\d.A-Za-z])(?<!\d,))"
    number = rf"(?:{outside_other_words}(?:{characters}|{digits})|(?P<words>{numerals.words_pattern()}))"
    # A single letter is a scale as a capital, or after a sum of money. Elsewhere 5m is a length.
    letter = r"(?(before) ?(?=[kmbt])|(?=(?-i:[kKMBT])))(?P<letter>.)"
    power = r"(?: ?[×x] ?10\^|(?<=\d)e)(?P<power>[-+]?\d\d?)(?!\d)"
    scale = rf"(?:(?:[ -]?(?P<scale>(?:{scales})(?: (?:{scales}))?)|{power}|{letter})(?![a-z]))"
    unit = rf"(?:[ -]?(?P<unit>{units})(?![a-z]))"
    return re.compile(f"{minus}?{unit_before}?{number}{scale}?{unit}?", re.I)


@cache
def _unit(spelling: str) -> tuple[str, float]:
    """What it measures, and its size in the base unit of that measure."""
    for spellings, (measure, size) in template("figures.yaml")["units"].items():
        if re.fullmatch(spellings, spelling, re.I):
            return measure, size
    return "", 1
