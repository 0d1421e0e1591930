"""Numbers, amounts and dates in a text, whatever their spelling."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from kit.store.yamlfile import template

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?"
_DAY = r"[0-3]?\d(?!\d)"
_DATE = re.compile(
    rf"\b(?P<d1>{_DAY})(?:st|nd|rd|th)? (?:of )?(?P<m1>{_MONTH})|\b(?P<m2>{_MONTH})(?: (?P<d2>{_DAY})(?:st|nd|rd|th)?)?"
    rf"|(?<=\d{{4}})[-/.](?P<m3>[01]?\d)[-/.](?P<d3>{_DAY})|(?<!\d)(?P<m4>1?\d) ?[월月](?: ?(?P<d4>{_DAY}) ?[일日])?"
    rf"|\b(?P<m5>{_DAY})[/.](?P<d5>{_DAY})[/.](?=\d{{2}})",
)
_HANZI = "零一二三四五六七八九"
_ABOUT = re.compile(
    r"(about|around|roughly|nearly|almost|some|approximately|over|more than|~|약|约|近|超过) ?\W?$", re.I
)


class Figure(NamedTuple):
    text: str
    value: float
    slack: float
    """How far another value may lie and still round to this one."""
    unit: str
    start: int
    size: float = 1

    def agrees_with(self, stated: "Figure") -> bool:
        """Whether a source's figure bears this one out. Where one has no unit, only the numbers are compared."""
        dates = ("date", "month")
        if self.unit in dates or stated.unit in dates:
            return (
                self.unit in dates
                and stated.unit in (self.unit, "date")
                and abs(self.value - stated.value) <= self.slack
            )
        if self.unit and stated.unit:
            return self.unit == stated.unit and abs(self.value - stated.value) <= self.slack
        return abs(self.value / self.size - stated.value / stated.size) <= self.slack / self.size


@lru_cache(maxsize=20_000)
def figures(text: str) -> list[Figure]:
    """Kept, as every click of a review asks again. Callers must not change the list."""
    text, found = unicodedata.normalize("NFKC", text).replace("−", "-"), []
    for date in _DATE.finditer(text):
        parts = {name[0]: part for name, part in date.groupdict().items() if part}
        month = int(parts["m"]) if parts["m"].isdigit() else _MONTHS.index(parts["m"][:3].lower()) + 1
        if "d" not in parts:
            found.append(Figure(date[0].rstrip("."), month * 100 + 16, 16, "month", date.start()))
            continue
        found.append(Figure(date[0], month * 100 + int(parts["d"]), 0, "date", date.start()))
        if date["m5"]:  # 02/03 may be either way round.
            found.append(Figure(date[0], int(parts["d"]) * 100 + month, 0, "date", date.start()))
    text, spelled = _DATE.sub(lambda date: " " * len(date[0]), text), template("figures.yaml")
    for number in _pattern().finditer(text):
        digits = re.sub(r"[, ](?=\d{3}\b)|,(?=\d{3})", "", number["digits"] or "").replace(",", ".")
        value = float(digits) if digits else _in_words(number["words"].lower())
        before = text[max(number.start() - 16, 0) : number.start()]
        if (years := re.search(r"\b(\d\d)(\d\d)[-–/]$", before)) and len(digits) == 2 and digits > years[2]:
            value += int(years[1]) * 100
        unit = number["unit"] or ""
        scale = spelled["scales"].get((number["scale"] or "").lower(), 1)
        if number["money"] and unit.lower() == "m":
            scale = 1e6
        measure, size = _unit(number["money"] or unit)
        step = 10.0 ** -len(digits.partition(".")[2])
        if not measure and scale == 1 and re.fullmatch(r"(1[5-9]|20)\d\d", number["digits"] or ""):
            step = 0  # A year is never rounded.
        elif _ABOUT.search(before) and value and "." not in digits:
            step = min(10 ** (len(f"{value:.0f}") - len(f"{value:.0f}".rstrip("0"))), max(value / 5, 1))
        value *= -1 if number["minus"] else 1
        found.append(
            Figure(number[0].strip(), value * scale * size, step / 2 * scale * size, measure, number.start(), size)
        )
    return found


@cache
def _pattern() -> re.Pattern[str]:
    spelled = template("figures.yaml")
    small, tens = "|".join(spelled["numbers"].split()[1:]), spelled["tens"].replace(" ", "|")
    scales = "|".join(sorted(spelled["scales"], key=len, reverse=True))
    return re.compile(
        r"(?P<minus>(?<![^\s(])-|\bminus )?(?P<money>[$€£₩¥])?(?:(?<![\d.,])(?<![A-Za-z])"
        r"(?P<digits>\d{1,3}(?:,\d{3}){1,5}(?:\.\d{1,9})?|\d{1,18}(?:\.\d{1,9}|,\d\d?(?= ?%))?)(?:st|nd|rd|th)?"
        rf"|(?P<words>\b(?:(?:{tens})(?:[- ](?:{small}))?|{small}|{spelled['ordinals'].replace(' ', '|')})\b"
        rf"|(?:[{_HANZI}两]?十[{_HANZI}]?|[{_HANZI[2:]}两])(?=[百千万亿个所家名人年倍次天]))"
        rf")(?: ?(?!千瓦)(?P<scale>{scales})(?![a-z]))?(?:[ -]?(?P<unit>{'|'.join(spelled['units'])})(?![a-z]))?",
        re.I,
    )


def _in_words(words: str) -> float:
    spelled = template("figures.yaml")
    if not words.isascii():
        tens, ten, ones = words.replace("两", "二").rpartition("十")
        return (10 * _HANZI.index(tens or "一") if ten else 0) + _HANZI.index(ones or "零")
    values = {word: n for kind in ("numbers", "ordinals") for n, word in enumerate(spelled[kind].split())}
    values |= {word: 10 * n for n, word in enumerate(spelled["tens"].split(), 2)}
    return sum(values.get(word, 0) for word in re.split("[- ]", words))


@cache
def _unit(spelling: str) -> tuple[str, float]:
    units = template("figures.yaml")["units"].items()
    return next((tuple(unit) for names, unit in units if re.fullmatch(names, spelling, re.I)), ("", 1))
