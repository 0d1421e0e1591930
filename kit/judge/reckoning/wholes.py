"""The values that a claim adds up, and the whole that it gives a share of."""

from collections.abc import Iterator, Sequence

from kit.judge.reckoning.arithmetic import Result, result_of, total
from kit.judge.reckoning.choosing import Naming, grouped
from kit.judge.reckoning.guesses import is_alike, totals_in
from kit.judge.reckoning.labels import Label, Words, listed
from kit.judge.reckoning.values import Value

_ALL = 101  # Per cent, with room for rounding.


def lines_to_add(values: Sequence[Value], naming: Naming) -> Iterator[list[Value]]:
    """Those of one row or column, where the claim names each of them, or none of a whole section."""
    in_columns = grouped(values, lambda value: value.column)
    in_rows = grouped(values, lambda value: (value.row, value.optional))
    for line in [*in_columns, *in_rows]:
        is_of_one_kind = all(is_alike(line[0], value) for value in line)
        are_other_things = len({value.words for value in line}) == len(line) > 1
        if is_of_one_kind and are_other_things and (is_each_named(line, naming) or _is_a_whole_section(line, naming)):
            yield line


def is_each_named(line: Sequence[Value], naming: Naming) -> bool:
    return len({value.words & naming.words for value in line}) == len(line)


def can_be_added(line: Sequence[Value]) -> bool:
    """Rates and averages cannot, nor percentages that are of several wholes."""
    first, second, *_ = line
    shared = first.row if first.row is second.row else first.column
    caption = first.sheet.around | first.sheet.optional if not shared.words else Words()
    are_rates = "rate" in first.sheet.optional and first.figure.unit == "percent"
    if are_rates or (shared.words | shared.optional | caption) & listed("not_additive"):
        return False
    parts = [other for other in first.sheet.lines[shared] if is_alike(first, other) and not other.row.is_a_total]
    return first.figure.unit != "percent" or sum(other.amount for other in parts) <= _ALL


def wholes_of(part: Result, given: Sequence[Value], named: Sequence[Value], whole: Label) -> Iterator[Result]:
    """A value that the claim gives or names as the `whole`, or the total of the part's row or column."""
    first = part.values[0]
    words = whole.words - listed("fillers")
    wanted = words & first.sheet.in_headings  # "5% of the garlic" is no share of all crops.
    has_totals = any(row.is_a_total for row in first.sheet.rows)

    def can_be_it(other: Value) -> bool:
        is_a_total = other.row.is_a_total or other.column.is_a_total
        is_narrower = any(
            each.is_a_total and each.innermost & words and each.innermost - words for each in (other.row, other.column)
        )
        lacks_its_total = "total" in whole.optional and has_totals and other.sheet is first.sheet and not is_a_total
        its_words = other.words if other.sheet is first.sheet else other.all_words
        return wanted <= its_words and not (is_narrower or lacks_its_total)

    for other in dict.fromkeys([*given, *named]):
        is_meant = other in given or (_is_named_as_its_whole(other, first, words) and can_be_it(other))
        if is_meant and other not in part.values and _have_one_unit(first, other):
            yield result_of(other)
    for heading in (first.row, first.column) if first.cell else ():
        if all(heading in (value.row, value.column) for value in part.values):
            line = [other for other in first.sheet.lines[heading] if is_alike(first, other)]
            totals = totals_in(line)
            yield from (result_of(value) for value in totals if value not in part.values and can_be_it(value))
            if not totals and len(line) > len(part.values) and wanted <= heading.words | first.sheet.around:
                yield total(line)


def _is_named_as_its_whole(other: Value, part: Value, words: Words) -> bool:
    has_other_words = bool(words & other.words - part.words)
    is_the_same_unnarrowed = bool(words & part.words) and other.needed < part.needed
    return (has_other_words or is_the_same_unnarrowed) and other.period.fits(part.period)


def _have_one_unit(one: Value, other: Value) -> bool:
    units = {one.figure.unit, other.figure.unit}
    are_counts_in_prose = units == {""} and not (one.cell and other.cell) and one.sheet is not other.sheet
    count_other_things = are_counts_in_prose and one.needed != other.needed
    is_a_bare_cell = "" in units and bool(one.cell and other.cell)
    return (len(units) == 1 and not count_other_things) or is_a_bare_cell


def _is_a_whole_section(line: Sequence[Value], naming: Naming) -> bool:
    first, second, *_ = line
    is_a_row = first.row is second.row

    def section_of(value: Value) -> list[Label]:
        return (value.column if is_a_row else value.row).labels[:-1]

    if not first.cell or len({value.words & naming.words for value in line}) > 1 or totals_in(line):
        return False
    sections = {tuple(section_of(value)) for value in line}
    alike = [other for other in first.sheet.lines[first.row if is_a_row else first.column] if is_alike(first, other)]
    return len(line) == sum(tuple(section_of(other)) in sections for other in alike)
