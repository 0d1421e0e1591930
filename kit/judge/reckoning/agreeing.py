"""Whether an amount that a source gives, or that is worked out from it, is the one that a claim states."""

import math
import re

from kit.judge.reckoning.claim import Claim
from kit.judge.reckoning.labels import cue
from kit.judge.reckoning.statements import Role, Statement
from kit.judge.reckoning.units import scale_in
from kit.judge.reckoning.values import Value
from kit.text.captions import unit_in
from kit.text.figures import Figure

_ROUGHEST = 0.2  # Of a figure. 750 million rounds to a billion, and is not about that.
_WIDEST_BOUND = 1.5
_SCALES = (1e3, 1e6, 1e9)


def can_be(figure: Figure, value: Value) -> bool:
    """By their units. A bare number may be a percentage only in a table of such that marks none."""
    unit = value.figure.unit
    if figure.unit in ("percent", "points"):
        is_unmarked = not unit and "percent" not in value.sheet.units and "percent" in value.sheet.optional
        return unit == figure.unit or (is_unmarked and abs(value.amount) <= 100)
    return unit == figure.unit or not unit or (not figure.unit and unit not in ("percent", "points"))


def agrees(statement: Statement, claim: Claim, given: Figure, value: Value) -> bool:
    """`given` is from this value. A table with no scale has the one that its document gives to all others."""
    figure = statement.figure
    slack = min(figure.slack, _ROUGHEST * abs(figure.value)) if figure.value else figure.slack
    statement = statement._replace(figure=figure._replace(slack=slack))
    scales = value.sheet.setting.scales
    if not value.scale and len(scales) == 1 and given.unit not in ("percent", "points", "ratio"):
        return _agrees(statement, claim, given) or _agrees(statement, claim, _times(given, *scales))
    return _agrees(statement, claim, given)


def may_agree(statement: Statement, claim: Claim, given: Figure, value: Value) -> bool:
    """If it was rounded further, taken from more exact values, or meant in a scale that goes unsaid."""
    figure = statement.figure
    digits = figure.text.partition(" ")[0].replace(",", "")
    zeros = 0 if "." in digits else len(digits) - len(digits.rstrip("0"))
    slack = figure.slack * 10 ** min(zeros, max(len(digits) - 2, 0)) + given.slack
    if abs(given.value) > abs(figure.value):  # 5.618 is often cut short to 5.61.
        slack += figure.slack
    loose = statement._replace(figure=figure._replace(slack=slack, bound=0))
    readings = [given, *(_times(given, scale) for scale in _SCALES if not value.scale)]
    if value.scale > 1 and figure.text[-1].isdigit():
        readings.append(_times(given, 1 / value.scale))
    is_allowed = figure.allows(given._replace(value=abs(given.value))) and statement.direction * given.value >= 0
    return is_allowed or bool(given.bound or given.end) or any(_agrees(loose, claim, each) for each in readings)


def is_comparable(figure: Figure, given: Figure, times: float = 10) -> bool:
    """Of about the same size, or the same but for their scale. Otherwise they are more likely of different things."""
    if not (figure.value and given.value):
        return False
    magnitudes = abs(math.log10(abs(figure.value / given.value)))
    return magnitudes <= math.log10(times) or math.isclose(magnitudes, round(magnitudes), abs_tol=0.01)


def is_transposed(figure: Figure, given: Figure) -> bool:
    """The same but for two digits that have changed places, which among three or more is seldom chance."""
    mine, theirs = (re.sub(r"\.0+\b|\D", "", each.text) for each in (figure, given))
    swapped = {mine[:place] + mine[place + 1] + mine[place] + mine[place + 2 :] for place in range(len(mine) - 1)}
    is_an_amount = bool(figure.slack and given.slack) and not figure.agrees_with(given)
    return is_an_amount and len(mine) > 2 and theirs in swapped - {mine} and is_comparable(figure, given)


def _agrees(statement: Statement, claim: Claim, given: Figure) -> bool:
    figure = statement.figure._replace(or_values=())
    scale = scale_in(unit_in(claim.text)) if figure.text[-1].isdigit() else 0  # A report's own table may give one.
    figure = _times(figure, scale or 1)
    if statement.role is Role.CHANGE:
        direction = statement.direction if figure.value > 0 else -1
        if direction * given.value < 0:
            return False
        figure = figure._replace(value=abs(figure.value))
        given = given._replace(value=abs(given.value))
    elif statement.role is Role.RATIO:
        figure = figure._replace(unit="ratio")
    elif given.value < 0 < figure.value and cue("negative").search(claim.text):
        given = given._replace(value=-given.value)
    if (given.bound, given.end) != (0, 0) and (given.bound, given.end) != (figure.bound, figure.end):
        return False
    return figure.agrees_with(given) or (_is_within_its_bound(given, figure) and " just " not in claim.text)


def _is_within_its_bound(given: Figure, figure: Figure) -> bool:
    """The words have chosen the value, so "over 200" may be said of 260 with no fear of chance."""
    has_its_unit = figure.unit == given.unit or figure.size == given.size == 1
    is_near = figure.value / _WIDEST_BOUND < given.value < figure.value * _WIDEST_BOUND
    return figure.allows(given) and not given.bound and has_its_unit and is_near


def _times(figure: Figure, factor: float) -> Figure:
    return figure._replace(value=figure.value * factor, slack=figure.slack * factor)
