"""What was found on one figure or comparison of a claim, and how values are put into words."""

import calendar
from collections.abc import Sequence
from typing import NamedTuple

from kit.judge.reckoning.labels import Period, Words, listed
from kit.judge.reckoning.values import Value
from kit.text.captions import unnumbered
from kit.text.figures import Figure

_SCALES = {1e3: " thousand", 1e6: " million", 1e9: " billion"}
_QUARTERS = ("first", "second", "third", "fourth")
_LONGEST_NAME = 120  # Characters, so that a reason stays a line or two.


class Finding(NamedTuple):
    holds: bool
    values: Sequence[Value]
    """Those that the claim's words name come first."""
    said: str
    """What the values show, as a sentence."""
    working: str = ""
    figure: Figure | None = None
    """The claim's. A comparison may have none."""
    is_a_guess: bool = False
    """Whether the claim's words fit other values as well. It can then neither pass the claim nor fail it."""
    can_fail: bool = True
    """False where the claim may mean another reckoning, or more exact values."""
    measures: Words = frozenset()
    """The claim's words that its working accounts for, such as "average"."""
    amount: float = 0
    """What the values give in the place of the claim's figure."""


def written(value: Value) -> str:
    """As the working has it."""
    return value.figure.text


def in_full(value: Value) -> str:
    """With the scale and the per cent sign that its cell leaves to its headings."""
    text = value.figure.text
    if text.startswith("(") and value.amount > 0:
        text = text.strip("()")
    if value.figure.unit == "percent" and "%" not in text and value.cell:
        return f"{text}%"
    return text + scale_in_words(value.scale)


def scale_in_words(scale: float) -> str:
    return _SCALES.get(scale, "")


def name_of(*values: Value) -> str:
    """The headings that they share, but for a period."""
    first, *others = values
    if not first.sheet.table:
        return "The figure"
    texts = []
    for label in [*first.row.labels, *first.column.labels]:
        is_shared = all(label in other.row.labels or label in other.column.labels for other in others)
        if is_shared and (label.words - {"quarter"} or label.optional - listed("of_time") - {"percent"}):
            texts.append(label.text.strip(" ,:•*")[:_LONGEST_NAME])
    return ", ".join(dict.fromkeys(texts)) or unnumbered(first.sheet.table.caption)[:_LONGEST_NAME] or "The figure"


def set_apart(value: Value, other: Value) -> str:
    """The headings of one that the other lacks."""
    if not value.cell:
        return written(value)
    theirs = [*other.row.labels, *other.column.labels]
    own = [label.text for label in [*value.row.labels, *value.column.labels] if label not in theirs]
    if value.sheet.setting.title != other.sheet.setting.title:
        own.insert(0, value.sheet.setting.title)
    return ", ".join(own).strip(" ,.")[:_LONGEST_NAME] or value.sheet.setting.section or when(value.period)


def when(period: Period) -> str:
    if period.month:
        return f"{calendar.month_name[period.month]} {period.year or ''}".strip()
    if period.quarter:
        return f"the {_QUARTERS[period.quarter - 1]} quarter of {period.year or 'the year'}"
    return str(period.year or "")


def during(value: Value) -> str:
    return f" in {when(value.period)}" if value.period else ""


def between(earlier: Value, later: Value) -> str:
    return f" from {when(earlier.period)} to {when(later.period)}" if earlier.period and later.period else ""


def moved(amount: float) -> str:
    return "increased" if amount > 0 else "decreased" if amount else "did not change"
