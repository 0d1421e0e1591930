"""Whether a claim tells a value from its neighbours, and which of some values is the whole of the others."""

import math
from collections.abc import Hashable, Iterator, Sequence

from kit.judge.reckoning.choosing import Naming
from kit.judge.reckoning.labels import Label, Period, Words, listed
from kit.judge.reckoning.values import Value

_ROUNDING = 0.02  # Of a total, against the sum of its parts.


def is_a_guess(value: Value, naming: Naming, apart_from: Sequence[Value] = ()) -> bool:
    """Whether a neighbour fits the claim's words as well. A claim that names no part is about the whole.

    The values `apart_from` are in the same reckoning.
    """
    said = naming.words | naming.context | listed("fillers")
    if not naming.period and any(period.quarter for period in value.sheet.setting.periods):
        said |= {"quarter"}  # That of its document.
    if _is_of_another_span(value, naming, said) or _has_a_namesake(value, naming.words, apart_from):
        return True
    for label, neighbours in neighbours_of(value):
        extra = label.needed - said
        if not extra or label.optional & listed("totals"):
            continue
        shared = value.words & naming.words
        rivals = [other for other, its in neighbours if shared <= other.words and not extra < its.needed - said]
        is_the_whole = is_the_sum(value, [other for other, _ in neighbours])
        if not is_the_whole and any(other not in apart_from and other.amount != value.amount for other in rivals):
            return True
    return False


def _has_a_namesake(value: Value, words: Words, apart_from: Sequence[Value]) -> bool:
    """Of rows with one label the first is meant, unless their other cells tell them apart. The claim must, then."""
    shared = words & value.row.words
    has_remarks = value.row.words != Words().union(*(label.words for label in value.row.labels))
    for other in value.sheet.lines[value.column]:
        if other.row.text == value.row.text and other.row is not value.row and other not in apart_from:
            fits_as_well = shared <= other.row.words and (has_remarks or other.span < value.span)
            if fits_as_well and is_alike(value, other) and other.amount != value.amount:
                return True
    return False


def _is_of_another_span(value: Value, naming: Naming, said: Words) -> bool:
    """A quarter's figure is not its year's, nor the other way round."""
    if value.period.quarter and naming.period.year and not naming.period.month:
        return "quarter" not in said
    is_of_a_year = value.cell and value.period == Period(naming.period.year) and value.period
    is_of_a_quarter = "quarter" in value.all_words or any(period.quarter for period in value.sheet.setting.periods)
    return bool(is_of_a_year and naming.period.quarter) and not is_of_a_quarter


def neighbours_of(value: Value) -> Iterator[tuple[Label, list[tuple[Value, Label]]]]:
    """For each of its labels, the values of its kind that differ from it only there, each with its own label."""
    if not value.cell:
        return
    in_its_column = [(other, other.row) for other in value.sheet.lines[value.column] if is_alike(value, other)]
    in_its_row = [(other, other.column) for other in value.sheet.lines[value.row] if is_alike(value, other)]
    for own, line in ((value.row, in_its_column), (value.column, in_its_row)):
        for level, label in enumerate(own.labels):
            rest = _without(own.labels, level)
            alike = [(other, its.labels) for other, its in line if len(its.labels) == len(own.labels)]
            differing = [(other, labels) for other, labels in alike if labels[level] != label]
            yield label, [(other, labels[level]) for other, labels in differing if _without(labels, level) == rest]


def is_alike(value: Value, other: Value) -> bool:
    return _kind_of(value) == _kind_of(other)


def _kind_of(value: Value) -> Hashable:
    return value.figure.unit, value.period, value.column.spans, value.is_a_level, value.figure.end


def _without(labels: list[Label], level: int) -> list[Label]:
    return labels[:level] + labels[level + 1 :]


def is_the_sum(value: Value, others: Sequence[Value]) -> bool:
    """Two others add up to it too often by chance, unless it is named after them, as "Food and drink" is."""
    shared = Words.intersection(value.words, *(other.words for other in others))
    is_named_so = len(others) == 2 and all(value.words & other.words - shared for other in others)
    total = math.fsum(other.amount for other in others)
    return (len(others) > 2 or is_named_so) and math.isclose(value.amount, total, rel_tol=_ROUNDING)


def totals_in(line: Sequence[Value]) -> list[Value]:
    """Those that are called so, or one at either end that the others add up to."""
    is_a_column = len({value.row for value in line}) > 1
    called_so = [value for value in line if (value.row if is_a_column else value.column).is_a_total]
    ends = [(line[0], line[1:]), (line[-1], line[:-1])] if line else []
    return called_so or [value for value, others in ends if is_the_sum(value, others)][:1]
