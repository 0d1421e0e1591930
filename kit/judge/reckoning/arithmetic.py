"""What can be worked out from some values, with the working."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from kit.judge.reckoning.findings import scale_in_words, written
from kit.judge.reckoning.units import scale_in
from kit.judge.reckoning.values import Value
from kit.text.figures import Figure

_MOST_TERMS_SHOWN = 6
_MOST_TRIED = 40
_MOST_ADDED = 15


class Result(NamedTuple):
    amount: float
    error: float
    """How far off it may be, since its values are rounded."""
    unit: str
    expression: str
    values: Sequence[Value]
    scale: float = 1
    """Of the values as they are written."""

    def in_words(self, claimed: Figure) -> str:
        """As exact as its values are written or, for a quotient, as the claim is."""
        if self.unit in ("percent", "ratio") or (" ÷ " in self.expression and self.scale == 1):
            decimals = len(re.findall(r"\d", claimed.text.partition(".")[2]))
            if abs(self.amount) < 10 and not math.isclose(self.amount, round(self.amount)):
                decimals = max(decimals, 1)
        else:
            decimals = max(map(_decimals_of, self.values))
        unit = {"percent": "%", "points": " points"}.get(self.unit) or scale_in_words(self.scale)
        size = self.as_a_figure().size
        currency = re.match("[$€£]*", written(self.values[0]) if self.unit == self.values[0].figure.unit else "")
        digits = f"{abs(self.amount) / self.scale / size:,.{decimals}f}"
        return f"{'−' if self.amount < 0 else ''}{currency[0] if currency else ''}{digits}{unit}"

    def as_a_figure(self) -> Figure:
        first = self.values[0].figure
        return Figure("", self.amount, self.error, self.unit, 0, first.size if self.unit == first.unit else 1)


def result_of(value: Value) -> Result:
    return Result(value.amount, value.figure.slack, value.figure.unit, written(value), [value], _scale(value))


def total(values: Sequence[Value]) -> Result:
    terms = list(map(written, values))
    if len(terms) > _MOST_TERMS_SHOWN:
        terms = [*terms[:2], f"… ({len(terms)} values)", terms[-1]]
    amount = math.fsum(value.amount for value in values)
    error = math.fsum(value.figure.slack for value in values)
    return Result(amount, error, values[0].figure.unit, " + ".join(terms), values, _scale(*values))


def average(values: Sequence[Value]) -> Result:
    summed = total(values)
    count = len(values)
    return summed._replace(
        amount=summed.amount / count, error=summed.error / count, expression=f"({summed.expression}) ÷ {count}"
    )


def difference(one: Value, other: Value) -> Result:
    unit = "points" if one.figure.unit == "percent" else one.figure.unit or other.figure.unit
    error = one.figure.slack + other.figure.slack
    subtracted = f"({written(other)})" if written(other).startswith(("-", "−")) else written(other)
    expression = f"{written(one)} − {subtracted}"
    return Result(one.amount - other.amount, error, unit, expression, [one, other], _scale(one, other))


def change_in_percent(one: Value, other: Value) -> Iterator[Result]:
    """There is none from a loss, or to one."""
    for times in ratio(result_of(one), result_of(other)) if one.amount >= 0 and other.amount > 0 else ():
        expression = f"({written(one)} − {written(other)}) ÷ {written(other)}"
        yield Result(100 * (times.amount - 1), 100 * times.error, "percent", expression, [one, other])


def ratio(one: Result, other: Result) -> Iterator[Result]:
    """Nothing for a division by nought."""
    if other.amount:
        amount = one.amount / other.amount
        error = (one.error + abs(amount) * other.error) / abs(other.amount)
        yield Result(amount, error, "ratio", f"{_bracketed(one)} ÷ {_bracketed(other)}", [*one.values, *other.values])


def share(part: Result, whole: Result) -> Iterator[Result]:
    for times in ratio(part, whole):
        yield times._replace(amount=100 * times.amount, error=100 * times.error, unit="percent")


def could_come_from(figure: Figure, amounts: Sequence[float]) -> bool:
    """By any one step, whatever the words say. Some step often fits by chance, so this only ever excuses a figure."""
    if figure.end:  # A range is quoted, and not worked out.
        return False
    results = [sum(each) for each in combinations(amounts[:_MOST_ADDED], 3)]
    for one, other in permutations(amounts[:_MOST_TRIED], 2):
        results += [one + other, one - other, (one + other) / 2, one * other, one * other / 100]
        results += [one * (1 + other / 100), one * (1 - other / 100)]
        results += [one / other, 100 * one / other, 100 * (one / other - 1)] if other else []
    return any(abs(abs(result) - abs(figure.value)) <= 2 * figure.reach for result in results)


def _decimals_of(value: Value) -> int:
    """After a point, or after a comma that sets off no thousands."""
    decimals = re.search(r"\.(\d+)|,(\d\d?)(?![\d,.])", written(value))
    return len(decimals[1] or decimals[2]) if decimals else 0


def _bracketed(result: Result) -> str:
    return f"({result.expression})" if len(result.values) > 1 else result.expression


def _scale(*values: Value) -> float:
    """The one in which they are all written, by their headings or by themselves, as in "$1.2 million"."""
    scales = {value.scale if value.scale > 1 else scale_in(written(value)) or 1 for value in values}
    return scales.pop() if len(scales) == 1 else 1
