"""The unit and the scale that headings give to a bare number."""

import re
from functools import lru_cache
from typing import NamedTuple

from kit.text.figures import figures

_PERCENT = re.compile(r"(?<!\d)(?<!\d )%(?! ?points?\b)|\bper ?cent(?!age points|ile)", re.I)
_SCALES = {
    1e3: re.compile(r"(?<!per )(?:\bthousands?\b|(?<![\d,])000s?\b|(?<![\d,])1,000(?= [a-z]|\)))|[$€£]k\b", re.I),
    1e6: re.compile(r"(?<!per )\b(?:millions?|mil|mn|mln|mio)\b|(?:[$€£]|\bUSD|\bEUR|\bGBP) ?m\b", re.I),
    1e9: re.compile(r"(?<!per )\b(?:billions?|bil|bn)\b|[$€£] ?bn?\b", re.I),
}
_DECLARED = re.compile(r"\bin (?:thousands|millions|billions)\b", re.I)
_NEVER_SCALED = re.compile(r"(?<!except )\bper (?:\w+ ){0,2}share|\bEPS\b|\bratio\b", re.I)
_IN_BRACKETS = re.compile(rf"\([^()]*\)|{_DECLARED.pattern}|[$€£] ?(?:m|bn|million|billion)\b", re.I)
_NAMED_UNIT = re.compile(
    r"[$€£¥](?! ?[1-9])|\b(?:dollars|euros|USD|EUR|GBP|tonnes|tons|grams|kg|km|[kMGT]Wh?)\b|(?-i:\b(?:Mt|kt)(?![a-z]))",
    re.I,
)
_IN_CHARACTERS = re.compile("[십백천만억조十百千万亿]+ ?(?:원|달러|명|톤|元|美元|人|吨)")


class Unit(NamedTuple):
    measure: str
    size: float
    scale: float
    """0 where no heading gives one."""


def scale_in(text: str) -> float:
    """0 where it names none. Of several, the first."""
    places = {scale: found.start() for scale, pattern in _SCALES.items() if (found := pattern.search(text))}
    return min(places, key=places.__getitem__, default=0)


def scales_declared_in(text: str) -> frozenset[float]:
    return frozenset(map(scale_in, set(_DECLARED.findall(text))))


def unit_under(column: str, row: str, of_the_row: str, of_the_table: str) -> Unit:
    """The nearest heading that says so counts. A row may have its unit in a cell of its own."""
    units = (_unit_of(column), _unit_of(of_the_row), _unit_of_a_row(row), _unit_of(of_the_table))
    measure, size, _ = next((unit for unit in units if unit.measure), Unit("", 1, 0))
    scale = 1 if measure == "percent" else next((unit.scale for unit in units if unit.scale), 0)
    return Unit(measure, size, scale)


@lru_cache(maxsize=1000)
def _unit_of_a_row(heading: str) -> Unit:
    """Outside brackets, "million" is more likely a part of its name, as in "Firms of over $1 million"."""
    unit = _unit_of(heading)
    return unit if unit.scale == 1 else unit._replace(scale=scale_in(" ".join(_IN_BRACKETS.findall(heading))))


@lru_cache(maxsize=1000)
def _unit_of(heading: str) -> Unit:
    scale = 1 if _NEVER_SCALED.search(heading) and not _DECLARED.search(heading) else scale_in(heading)
    if _PERCENT.search(heading) and scale <= 1 and "except" not in heading.lower():
        return Unit("percent", 1, 1)
    for unit in _IN_CHARACTERS.findall(heading):
        for figure in figures(f"1{unit}"):
            return Unit(figure.unit, figure.size, figure.value / figure.size)
    for spelling in _NAMED_UNIT.findall(heading):
        for figure in figures(f"1 {spelling}"):
            return Unit(figure.unit, figure.size, scale)
    return Unit("", 1, scale)
