"""A table's rows in a report, each value with the headings that it stands under."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from kit.text.grids import Cell
from kit.text.headings import is_amount
from kit.text.patterns import YEAR
from kit.text.tables import Table, tables_in
from kit.text.words import RAISED_DIGITS, terms

_FEWEST_WORDS_OF_A_CELL = 4  # One with fewer, such as "12%", says nothing without its headings.
_LONGEST_REPEATED = 500  # Characters of a heading or a merged cell, which comes again in each of its rows.
_MAY_CITE = re.compile(rf"\[|<sup>|https?://|[{RAISED_DIGITS}]")
_AUTHOR_AND_YEAR = re.compile(rf"[(（][^\W\d][^()（）]{{1,80}}{YEAR}")
_MARKER = re.compile(rf" ?\[[^\[\]]{{1,40}}\]|(?<!\bm)(?<!\b[kc]m)[{RAISED_DIGITS}]+")


class Row(NamedTuple):
    cells: list[str]
    """As they were written. One that is merged downwards comes again, unless it only heads the row."""
    header: tuple[str, ...] = ()
    """The headings of each cell's column. Empty for a row of the header itself."""
    heading_cells: int = 1
    """How many of its first cells name the row."""
    headings_above: tuple[str, ...] = ()
    """What names the row from further up: its section, or a cell that is merged down to it."""
    unit: str = ""
    starts: tuple[int, ...] = ()
    """For each column, the one in which its cell starts, as a heading may be merged over several."""
    table: Table | None = None
    """None for rows that were typed with no rule."""


def rows_by_line(source: list[str]) -> dict[int, Row]:
    text = "\n".join(source)
    line_starts = list(accumulate((len(line) + 1 for line in source), initial=0))
    rows = {}
    for table in tables_in(text):
        for line, row in zip(table.lines, _rows(table, text), strict=True):
            rows[bisect_right(line_starts, line.start)] = row._replace(table=table)
    return rows


def pieces_of(row: Row, text: str) -> list[tuple[int, str]]:
    """Each value with its headings, and its offset in the row's plain text, where tabs part the cells."""
    cells = text.split("\t")
    own_headings = cells[: row.heading_cells]
    subject = ", ".join(filter(None, map(str.strip, [*row.headings_above, *own_headings])))
    headers = dict(enumerate(row.header))
    offset = sum(len(cell) + 1 for cell in own_headings)
    pieces = []
    for column, cell in enumerate(cells[row.heading_cells :], row.heading_cells):
        words = cell.strip()
        if len(terms(words)) < _FEWEST_WORDS_OF_A_CELL:
            unit = f" ({row.unit})" if row.unit and is_amount(words) else ""
            words = f"{headers.get(column, '')} {words}{unit}"
        if re.search(r"\w", cell):
            pieces.append((offset, f"{subject}: {words}"))
        offset += len(cell) + 1
    return pieces or [(0, text)]


def without_markers(heading: str) -> str:
    return _MARKER.sub("", heading)


def may_cite(header: str) -> bool:
    return bool(_MAY_CITE.search(header) or _AUTHOR_AND_YEAR.search(header))


def _rows(table: Table, text: str) -> Iterator[Row]:
    subheaders = {headings.subheader for headings in table.row_headings.values()}
    for number, cells in enumerate(table.rows):
        heading_cells = _count_heading_cells(table, cells)
        written = []
        for column, cell in enumerate(cells):
            markdown = text[cell.start : cell.end]
            is_repeated = len(markdown) <= _LONGEST_REPEATED and (column >= heading_cells or _MAY_CITE.search(markdown))
            written.append(markdown if cell.column == column and (cell.row == number or is_repeated) else "")
        if number < table.header_rows or number in subheaders:
            yield Row(written, starts=tuple(cell.column for cell in cells))
        elif number in table.row_headings:
            yield _with_headings(table, number, Row(written, heading_cells=heading_cells))
        else:
            yield Row(written, ("",) * table.width)


def _count_heading_cells(table: Table, cells: list[Cell]) -> int:
    """A cell that states something is a claim of its own, whatever it tells apart."""
    for column, cell in enumerate(cells[1 : table.header_columns], 1):
        if cell.rows == 1 and (len(terms(cell.text)) >= _FEWEST_WORDS_OF_A_CELL or not _has_figures(cells)):
            return column
    return table.header_columns


def _has_figures(cells: list[Cell]) -> bool:
    return any(is_amount(_MARKER.sub("", cell.text)) for cell in cells[1:])


def _with_headings(table: Table, number: int, row: Row) -> Row:
    cells = table.rows[number]
    header = [", ".join(table.above(cell)) if cell.text and cell.row in table.row_headings else "" for cell in cells]
    shown = {cell.text for cell, written in zip(cells, row.cells, strict=True) if written}
    labels = [label[:_LONGEST_REPEATED] for label in table.row_headings[number].labels if label not in shown]
    above = [_MARKER.sub("", label) for label in labels]
    is_said = any(table.unit in label for label in [*header, *above, *shown])
    unit = table.unit if _has_figures(cells) and not is_said else ""
    return row._replace(header=tuple(header), headings_above=tuple(above), unit=unit)
