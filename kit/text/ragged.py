"""Tables as they are copied out of filings: no rule, no empty cells, and "$", "%" and brackets in cells of their own.

Only counting tells which column a cell is in. Where it cannot, no heading is better than a wrong one.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from kit.text.captions import surroundings, unit_in
from kit.text.grids import Cell, Line, cells_of
from kit.text.headings import MOST_LEVELS, is_amount
from kit.text.patterns import MONTH, YEAR
from kit.text.tables import Range, Table, describe, tables_in

_RUN = re.compile(r"^[ \t\f]*+\|.*(?:\n[ \t]*+\|.*)*", re.M)
_OPENS = re.compile(r"[$€£¥(]{1,2}")
_CLOSES = re.compile(r"[)% ]{1,3}|bps")
_GAP = re.compile(r"(?<=[$€£¥(]) | (?=[)%])")
_NIL = re.compile(r"[$€£¥]? ?[-–—]{1,3} ?%?|n/?[am]", re.I)
_MEASURE = re.compile(r"\$? ?(?:\d*\.\d|\d+ ?%)[\d\W]*+(?:to[\d\W]++)?(?:years|months)?")  # As "4.1 to 5.5 years".
_PERIOD = re.compile(rf"\b{YEAR}\b|{MONTH} ?\d|(?i:\bend(?:ed|ing)|^as (?:of|at)\b|^fiscal\b)")
_CHANGE = re.compile(r"change|increase|variance", re.I)
_WIDEST = 60  # Cells. Every row is filled up to the widest, so this keeps the work in step with the text.


class _Row(NamedTuple):
    line: Line
    cells: list[Cell]
    values: list[Cell]
    """Empty for a header row or a section's title."""


def ragged_tables(text: str) -> list[Table]:
    """Those that `tables_in` does not read, in the order of the text. A run with no figure is a list, not a table."""
    runs = list(_RUN.finditer(text)) if "|" in text else []
    ruled = tables_in(text) if runs else []
    found: dict[Range, Table | None] = {}  # The other runs too, or they would be taken for captions.
    for run in runs:
        next_ruled = bisect_right(ruled, run.start(), key=lambda table: table.end)
        if next_ruled < len(ruled) and ruled[next_ruled].start < run.end():
            found[run.span()] = None
            continue
        for rows in _split(_rows_in(text, *run.span())):
            found[rows[0].line.start, rows[-1].line.end] = _table(rows)
    for table, around in zip(found.values(), surroundings(text, list(found)), strict=True):
        if table:
            describe(table, around)
    return [table for table in found.values() if table]


def _is_a_figure(words: str) -> bool:
    return is_amount(words) or bool(_NIL.fullmatch(words) or _MEASURE.fullmatch(words))


def _rows_in(text: str, start: int, end: int) -> Iterator[_Row]:
    for written in text[start:end].split("\n"):
        line = Line(start, start + len(written))
        start = line.end + 1
        parts = [cell for row in cells_of(text, [line]) for cell in row]
        cells = _with_signs([cell for cell in parts if cell.text.strip("\u200b *")])  # Spacers and marks of notes.
        if not cells:
            continue
        has_no_label = all(_is_a_figure(cell.text) for cell in cells)
        values = cells if has_no_label else cells[1:]
        has_figures = any(_is_a_figure(cell.text) for cell in values)
        yield _Row(line, cells, values if has_figures else [])


def _with_signs(parts: list[Cell]) -> list[Cell]:
    """A sign that is beside no figure stays a cell, as "$" and "%" also head columns."""
    cells: list[Cell] = []
    for cell in parts[: _WIDEST * 4]:  # A figure has three signs at most.
        if cells and _CLOSES.fullmatch(cell.text) and _is_a_figure(cells[-1].text):
            figure = cells.pop()
            cell = replace(figure, text=f"{figure.text} {cell.text}", end=cell.end)
        while cells and _OPENS.fullmatch(cells[-1].text) and _is_a_figure(cells[-1].text + cell.text):
            sign = cells.pop()
            cell = replace(cell, text=sign.text + cell.text, start=sign.start)
        if _is_a_figure(cell.text):
            cell.text = _GAP.sub("", cell.text)
        cells.append(cell)
    return cells


def _is_a_period(row: _Row) -> bool:
    return len(row.cells) == 1 and bool(_PERIOD.search(row.cells[0].text))


def _split(rows: Iterator[_Row]) -> Iterator[list[_Row]]:
    """Headings below figures start the next table, with the titles just above them. So does another period on top."""
    table: list[_Row] = []
    for has_values, group in groupby(rows, key=lambda row: bool(row.values)):
        alike = list(group)
        has_headings = any(len(row.cells) > 1 for row in alike)
        is_under_a_date = table and _is_a_period(table[0]) and re.search(YEAR, table[0].cells[0].text)
        if table and not has_values and (has_headings or (is_under_a_date and _is_a_period(alike[0]))):
            yield table
            table = []
        table += alike
    if table:
        yield table


def _table(rows: list[_Row]) -> Table | None:
    if not any(row.values for row in rows) or any(len(row.cells) > _WIDEST for row in rows):
        return None
    count = _count_header_rows(rows)
    header = rows[:count][-MOST_LEVELS:]
    body = rows[count:]
    width = _width(header, body)
    full = [row.values for row in body if len(row.values) == width]
    percents = [any("%" in cell.text for cell in column) for column in zip(*full, strict=True)]
    placed, lowest = _headings_placed(header, percents)
    firsts = [1 if _starts_at_the_left(row.values, percents, lowest) else width + 1 for row in body]
    total = max(first + len(row.values) for first, row in zip(firsts, body, strict=True))
    if total == width + 2:
        total += 1  # In a header with no merged cell, `Table` would spread the headings over one spare column.
    for first, row in zip(firsts, body, strict=True):
        label = row.cells[: len(row.cells) - len(row.values)]
        values = [replace(cell, column=column) for column, cell in enumerate(row.values, first)]
        placed.append([replace(cell, column=0) for cell in label] + values)
    kept = header + body
    grid = [_filled(cells, number, kept[number], total, number < len(header)) for number, cells in enumerate(placed)]
    return Table(grid, [row.line for row in kept], rows[0].line.start, rows[-1].line.end, len(header))


def _count_header_rows(rows: list[_Row]) -> int:
    """Of the lone cells under the last row of headings, a unit, a remark or an only period still belongs to it."""
    first_value = next(number for number, row in enumerate(rows) if row.values)
    count = max((number + 1 for number in range(first_value) if len(rows[number].cells) > 1), default=0)
    is_by_period = any(_is_a_period(row) and not row.values for row in rows[first_value:])
    for row in rows[count:first_value]:
        words = row.cells[0].text
        is_the_period = _is_a_period(row) and not is_by_period
        if not (is_the_period or words.startswith("(") or unit_in(words, alone=True)):
            break
        count += 1
    return count


def _width(header: list[_Row], body: list[_Row]) -> int:
    """How many columns of values. One row alone with a cell too many, such as a note's number, adds none."""
    *others, most = sorted(len(row.values) for row in body if row.values)
    headings = max((len(row.cells) for row in header), default=0)
    return headings if headings < most and others[-2:] == [headings, headings] else most


def _headings_placed(header: list[_Row], percents: list[bool]) -> tuple[list[list[Cell]], list[str]]:
    """The cells of each row whose place can be told, and what kind of heading is lowest in each column."""
    placed: list[list[Cell]] = []
    lowest: list[str] = []
    width = len(percents)
    longest = max((len(row.cells) for row in header), default=0)
    for row in reversed(header):
        kinds = ["period" if _PERIOD.search(cell.text) else cell.text for cell in row.cells]
        corner = 1 if _has_a_corner(row.cells, kinds, lowest, width) else 0
        cells = [replace(cell, column=0) for cell in row.cells[:corner]]
        spans = _spans(kinds[corner:], lowest, percents, is_longest=len(row.cells) == longest)
        column = 1
        for cell, span in zip(row.cells[corner:], spans, strict=False):
            cells.append(replace(cell, column=column, columns=span))
            column += span
        if len(spans) > 1 and not lowest:
            lowest = [kind for kind, span in zip(kinds[corner:], spans, strict=True) for _ in range(span)]
        placed.append(cells)
    return placed[::-1], lowest


def _has_a_corner(cells: list[Cell], kinds: list[str], below: list[str], width: int) -> bool:
    """Whether a header row's first cell is over the labels."""
    first, *others = [cell.text for cell in cells]
    is_cut_short = first.endswith(" of")  # "Percentage of" starts a heading, and is no unit.
    if unit_in(first, alone=True) and not is_cut_short and not (others and unit_in(others[0], alone=True)):
        return True
    if len(others) == width:
        return not (first.isdecimal() and others[0].isdecimal())
    is_before_periods = kinds[0] != "period" and set(kinds[1:]) == {"period"}
    return is_before_periods and (len(cells) != width or set(below) == {"period"})


def _spans(kinds: list[str], below: list[str], percents: list[bool], *, is_longest: bool) -> list[int]:
    """How many columns each heading covers. Empty where that cannot be told."""
    width = len(percents)
    if not kinds:
        return []
    if len(kinds) == width - 1 > 1 and _CHANGE.search(kinds[-1]) and percents[-2:] == [False, True]:
        return [1] * (width - 2) + [2]  # One heading over a change and its percentage.
    span, left_over = divmod(width, len(kinds))
    if left_over:
        return []
    # A short row may be only the first words of some headings, so what is below must fall into the same groups.
    groups = {tuple(below[start : start + span]) for start in range(0, len(below), span)}
    is_grouped = len(groups) == 1 or {group.count("period") for group in groups} == {0, span}
    is_even = len(kinds) > 1 and (is_grouped if below else is_longest)
    return [span] * len(kinds) if span == 1 or is_even or set(kinds) == {"period"} else []


def _starts_at_the_left(values: list[Cell], percents: list[bool], lowest: list[str]) -> bool:
    """Whether a row is full, or plainly lacks only its last columns."""
    count = len(values)
    if count in (0, len(percents)):
        return True
    if count > len(percents) or not any(percents[count:]):
        return False
    signs = ["%" in cell.text for cell in values]
    if not any(signs):
        return all(percents[count:]) and not any(percents[:count])
    # A margin under amounts: a percentage for each period, and no change.
    return all(signs) and count > 1 and lowest.count("period") == lowest[:count].count("period") == count


def _filled(cells: list[Cell], number: int, row: _Row, total: int, is_in_the_header: bool) -> list[Cell]:
    """A title or a unit runs across the table. In the header, empty places side by side are one merged cell."""
    if len(row.cells) == 1 and cells and cells[0].column == 0:
        cells[0].columns = total
    starts = {cell.column: replace(cell, row=number) for cell in cells}
    filled: list[Cell] = []
    while len(filled) < total:
        column = len(filled)
        is_past_the_last = is_in_the_header and column > max(starts, default=0)
        empty = Cell("", row.line.end, row.line.end, number, column, columns=total - column if is_past_the_last else 1)
        cell = starts.get(column, empty)
        filled += [cell] * cell.columns
    return filled
