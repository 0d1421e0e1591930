"""Which citation covers each cell of a report's table: its own, its row's, its column's or the whole table's."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from kit.readers.report.citations import Marker
from kit.readers.report.markdown import Block, has_words
from kit.readers.report.rows import Row, without_markers
from kit.text.captions import unnumbered
from kit.text.markdown import plain

_SOURCES = r"(?:(?:data )?sources?|references?|refs?\.?|citations?|출처|자료|(?:资料|数据)?来源)"
SOURCE_LINE = re.compile(rf"(?:^\W*|(?<=[.;] )){_SOURCES} ?[:：]", re.I)
_SOURCE_COLUMN = re.compile(rf"{_SOURCES}(?:\(s\))?", re.I)
_PLACE = re.compile(r"\W*(?:pp?\.|pages?|table|section|§) ?[\d.–-]+\W*", re.I)
_NEAR = 4  # Blocks. A subtitle and a unit may stand between a table and its caption, and notes before its source.

Marked = tuple[Block, str, list[Marker]]


class CitedCell(NamedTuple):
    markers: list[Marker]
    cited_in: int | None
    """The block in which they stand, if that is not the cell's own row."""
    names_a_source: bool
    """Whether it is only a link or a page, under a heading such as "Source". "Borehole [1]" there is a claim."""


class _Covering(NamedTuple):
    markers: list[Marker]
    block: int | None = None


@dataclass
class CitedTable:
    caption: str = ""
    of_the_whole: list[_Covering] = field(default_factory=list)
    by_column: dict[int, _Covering] = field(default_factory=dict)
    labels: set[int] = field(default_factory=set)
    """The blocks of its header, its caption and its source line, which may only be there to cite."""
    marked_words: dict[str, str] = field(default_factory=dict)
    """Each heading or caption that has a marker, as the table has it and without that."""

    def cell_at(self, marked: Marked, offset: int) -> CitedCell:
        """By an offset in its row's text."""
        block, text, markers = marked
        row = block.row or Row([])
        column = text.count("\t", 0, offset)
        by_cell = _by_cell(text, markers)
        cells = text.split("\t")
        covering = self._covering(row, cells, by_cell, column)
        words = cells[column].strip()
        only_cites = any(words == marker.label or _PLACE.fullmatch(words) for marker in by_cell.get(column, []))
        return CitedCell(*covering, names_a_source=only_cites and _is_under_source(row, column))

    def as_read(self, words: str) -> str:
        for written, read in self.marked_words.items():
            words = words.replace(written, read)
        return words

    def _covering(self, row: Row, cells: list[str], by_cell: dict[int, list[Marker]], column: int) -> _Covering:
        of_the_row = [marker for at in by_cell if _cites_for_its_row(row, cells, at) for marker in by_cell[at]]
        if own := by_cell.get(column):
            return _Covering([*of_the_row, *own])
        if of_the_row:
            return _Covering(of_the_row)
        if column in self.by_column:
            return self.by_column[column]
        # A row is often cited once, at its end. A marker further left is its own cell's, unless there is no other.
        if self.of_the_whole and len(cells) - 1 not in by_cell:
            markers = [marker for each in self.of_the_whole for marker in each.markers]
            return _Covering(markers, self.of_the_whole[0].block)
        nearest = min(by_cell, key=lambda at: (at < column, abs(at - column)), default=column)
        return _Covering(by_cell.get(nearest, []))


def cited_tables(marked: Sequence[Marked]) -> dict[int, CitedTable]:
    """By the number of each row's block."""
    tables: dict[int, CitedTable] = {}
    runs = groupby(range(len(marked)), lambda number: _table_of(marked[number][0]))
    for table, run in runs:
        if table is not None:
            rows = list(run)
            tables |= dict.fromkeys(rows, _cited_table(marked, rows))
    return tables


def _table_of(block: Block) -> int | None:
    """Where its table starts. Rows that were typed with no rule have no more than their being neighbours."""
    if not block.row:
        return None
    return block.row.table.start if block.row.table else -1


def _cited_table(marked: Sequence[Marked], rows: list[int]) -> CitedTable:
    first = marked[rows[0]][0].row
    caption = first.table.caption if first and first.table else ""
    notes = [caption, *first.table.notes] if first and first.table else []
    table = CitedTable()
    for number in rows:
        block, text, markers = marked[number]
        if block.row and not block.row.header:
            _take_headings(table, number, block.row, text, markers)
        elif SOURCE_LINE.match(text):
            _take_the_source_line(table, number, markers)
    after = list(_blocks_beside(marked, rows[-1], 1))
    for number in [*_blocks_beside(marked, rows[0], -1), *after[:1]]:
        block, text, markers = marked[number]
        words = plain(block.text)
        if caption and words and (words.endswith(caption) or caption.endswith(words)):
            _take_for_the_whole(table, number, markers)
            table.marked_words[words] = text.strip()
            if unnumbered(caption) != caption:
                table.labels.add(number)
            break
    table.caption = without_markers(table.as_read(caption))
    for number in after:
        block, text, markers = marked[number]
        if source := SOURCE_LINE.search(text):
            _take_the_source_line(table, number, [marker for marker in markers if marker.offset >= source.end()])
        elif not has_words(text):
            _take_for_the_whole(table, number, markers)
        elif not any(plain(block.text) in note for note in notes):
            break
    return table


def _take_headings(table: CitedTable, number: int, row: Row, text: str, markers: list[Marker]) -> None:
    """A marker in the corner, or in a title across the table, is the whole table's."""
    by_cell = _by_cell(text, markers)
    for column, (markdown, read) in enumerate(zip(row.cells, text.split("\t"), strict=False)):
        if column in by_cell and has_words(read):
            table.marked_words[plain(markdown)] = read.strip()
    table.labels.add(number)
    _take_for_the_whole(table, number, by_cell.get(0, []))
    for column, start in enumerate(row.starts or range(len(row.cells))):
        if start and start in by_cell:
            table.by_column[column] = _Covering(by_cell[start], number)


def _take_for_the_whole(table: CitedTable, number: int, markers: list[Marker]) -> None:
    if markers:
        table.of_the_whole.append(_Covering(markers, number))


def _take_the_source_line(table: CitedTable, number: int, markers: list[Marker]) -> None:
    _take_for_the_whole(table, number, markers)
    if markers:
        table.labels.add(number)


def _blocks_beside(marked: Sequence[Marked], row: int, step: int) -> Iterator[int]:
    """Up to another table. A heading ends what is above, and is no part of what is below."""
    for number in range(row + step, row + step * (_NEAR + 1), step):
        kind = marked[number][0].kind if 0 <= number < len(marked) else "row"
        if kind == "row" or (kind == "heading" and step > 0 and marked[number][0].level):
            return
        yield number
        if kind == "heading" and step < 0:
            return


def _by_cell(text: str, markers: list[Marker]) -> dict[int, list[Marker]]:
    by_cell = defaultdict(list)
    for marker in markers:
        by_cell[text.count("\t", 0, marker.offset)].append(marker)
    return dict(by_cell)


def _cites_for_its_row(row: Row, cells: list[str], column: int) -> bool:
    return column < row.heading_cells or not has_words(cells[column]) or _is_under_source(row, column)


def _is_under_source(row: Row, column: int) -> bool:
    return column < len(row.header) and bool(_SOURCE_COLUMN.fullmatch(row.header[column]))
