"""The one record for a table, read from a document's text whatever kind of file that came from."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from kit.store.lazy import cached_property
from kit.text import headings, remarks
from kit.text.captions import LONGEST_CAPTION, Surroundings, surroundings, unit_in, unit_of_a_title
from kit.text.grids import Cell, Line, cells_of, markdown_table

Range = tuple[int, int]
"""Where some text starts and ends in its document."""

_RULE = re.compile(r"^(?=[ \t:-]*+\|)(?=[ \t:|]*+-)[ \t|:-]++$", re.M)  # Under a table's header.
_ROW = re.compile(r"[ \t\f]*\|")
_NO_PROSE = re.compile(r"^[ \t\f]*(?:\||<!--).*", re.M)
_SECOND_LABEL = 2  # Its column, in a form that has two labels and values in a row.
_NEIGHBOURS = 2  # On each side. Five columns fit on any screen.
_TEXTS_REMEMBERED = 16  # Neighbouring claims and hits are in the same few documents.


@dataclass(eq=False)
class Table:
    """Rows and columns count from 0. A merged cell stands in every place that it covers."""

    rows: list[list[Cell]]
    lines: list[Line]
    """One for each row."""
    start: int
    end: int
    header_rows: int
    """How many of its first rows head the columns. A form has none."""
    caption: str = ""
    unit: str = ""
    """Or its scale, such as "in thousands", where one holds for the whole table."""
    notes: Sequence[str] = ()
    origin: remarks.Origin | None = None
    """Where in a sheet it starts."""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def body(self) -> range:
        return range(self.header_rows, len(self.rows))

    @cached_property
    def header_columns(self) -> int:
        """How many of its first columns head the rows."""
        return 1 if self.is_in_pairs else headings.count_header_columns(self.rows[self.header_rows :])

    @cached_property
    def is_in_pairs(self) -> bool:
        return not self.header_rows and headings.is_in_pairs(self.rows)

    @cached_property
    def column_headings(self) -> list[list[str]]:
        """For each column, the outermost first."""
        return headings.of_columns(self.rows[: self.header_rows], self.width, self.header_columns)

    @cached_property
    def row_headings(self) -> dict[int, headings.RowHeadings]:
        """For each row that has values."""
        body = {number: self.rows[number] for number in self.body}
        return headings.of_rows(body, self.rows[: self.header_rows], self.header_columns)

    def values_in(self, row: int) -> list[Cell]:
        """The cells that are no headings, and are not empty. A merged one comes where it starts."""
        if row not in self.row_headings:
            return []
        cells = enumerate(self.rows[row][self.header_columns :], self.header_columns)
        values = [cell for column, cell in cells if cell.text and cell.starts_at(row, column)]
        return [cell for cell in values if not self._is_a_second_label(cell)]

    def _is_a_second_label(self, cell: Cell) -> bool:
        return self.is_in_pairs and cell.column == _SECOND_LABEL and cell.columns == 1

    @property
    def values(self) -> Iterator[Cell]:
        for row in self.row_headings:
            yield from self.values_in(row)

    @property
    def prose(self) -> list[Cell]:
        """The cells that are neither values nor whole headings, such as a paragraph that runs across a form."""
        values = list(self.values)
        labels = {self.caption, *chain(*self.column_headings[: self.header_columns])}
        labels.update(label for column in {cell.column for cell in values} for label in self.column_headings[column])
        labels.update(label for row in self.row_headings.values() for label in row.labels)
        subheaders = {(self.row_headings[cell.row].subheader, cell.column) for cell in values}
        labels.update(self.rows[row][column].text for row, column in subheaders if row is not None)
        rows = enumerate(self.rows[: max(self.row_headings, default=-1) + 1])
        others = chain(*(row[: self.header_columns] if number in self.row_headings else row for number, row in rows))
        return [cell for cell in dict.fromkeys(others) if cell.text and cell.text not in labels]

    def values_at(self, ranges: Sequence[Range]) -> list[Cell]:
        found = []
        for start, end in ranges:
            row = max(bisect_right(self.lines, start, key=lambda line: line.start) - 1, 0)
            while row < len(self.lines) and self.lines[row].start < end:
                found += [cell for cell in self.values_in(row) if start < cell.end and cell.start < end]
                row += 1
        return found

    def beside(self, cell: Cell) -> list[Cell]:
        """A value among its nearest neighbours in its row."""
        values = self.values_in(cell.row)
        first = max(values.index(cell) - _NEIGHBOURS, 0)
        return values[first : first + 2 * _NEIGHBOURS + 1]

    def left_of(self, cell: Cell) -> list[str]:
        """The headings of its row, under those of its sections."""
        beside = self.rows[cell.row][cell.column - 1]
        if beside.text and self._is_a_second_label(beside):
            *sections, _ = self.row_headings[cell.row].labels or [""]
            return [*sections, headings.label_in(beside)]
        covered = [self.row_headings.get(row) for row in range(cell.row, cell.row + cell.rows)]
        return _in_common([each.labels for each in covered if each])

    def headings_of_row(self, row: int) -> list[str]:
        """With what heads the columns anew above it, as that tells it from a row of the same name."""
        labels, subheader = self.row_headings[row]
        if subheader is None:
            return labels
        anew = dict.fromkeys(filter(None, (cell.text for cell in self.rows[subheader])))
        return [" / ".join(anew), *labels]

    def above(self, cell: Cell) -> list[str]:
        """The headings of its column. A row further down may add one, such as another unit."""
        columns = range(cell.column, cell.column + cell.columns)
        labels = _in_common([self.column_headings[column] for column in columns])
        subheader = self.row_headings[cell.row].subheader
        if subheader is None:
            return labels
        subheading = self.rows[subheader][cell.column]
        last = self.rows[self.header_rows - 1][cell.column]
        if self.header_rows > 1 and subheading.columns == last.columns == self.width - self.header_columns > 1:
            labels = labels[:-1]  # The header's last row was only the first of such rows.
        return headings.with_subheading(labels, headings.label_in(subheading))

    def in_words(self, cell: Cell) -> str:
        """A value with its headings, as it can be read alone."""
        return self._in_words(cell, self.left_of(cell))

    def wordings(self, cell: Cell) -> set[str]:
        """All that `in_words` could give for it, as other rows decide how many columns head its own."""
        stub = [headings.label_in(each) for each in self.rows[cell.row][: min(cell.column, headings.MOST_LEVELS)]]
        outer = [label for label in self.left_of(cell) if label not in stub]
        lefts = [dict.fromkeys(filter(None, [*outer, *stub[:count]])) for count in range(1, len(stub) + 1)]
        return {self.in_words(cell), *(self._in_words(cell, list(left)) for left in lefts)}

    def _in_words(self, cell: Cell, left: list[str]) -> str:
        named = ", ".join(_chained(labels) for labels in (left, self.above(cell)) if labels)
        if self.unit and self.unit not in named:
            named = f"{named} ({self.unit})".lstrip()
        return f"{named}: {cell.text}" if named else cell.text

    def excerpt(self, cells: Sequence[Cell], marked: Sequence[Cell] = ()) -> str:
        """A table of these values alone, with their headings, under the caption. Those that are `marked` are bold."""
        title = self.caption
        if self.unit and self.unit not in title and not any(self.unit in self.above(cell) for cell in cells):
            title = f"{title} ({self.unit})".lstrip()
        if self.is_in_pairs:
            fields = [self._row_of({0: cell}, [0], marked) for cell in cells]
            return f"{headings.as_markdown(title)}\n\n{markdown_table(fields, 0)}".lstrip()
        by_row: dict[int, dict[int, Cell]] = {}
        for cell in cells:
            by_row.setdefault(cell.row, {})[cell.column] = cell
        columns = sorted({cell.column for cell in cells})
        parts = [headings.as_markdown(title)]
        for rows in _runs_under_one_header(self, by_row):
            above = {cell.column: self.above(cell) for row in rows for cell in row.values()}
            header = headings.as_rows(self._corner, [above.get(column, []) for column in columns])
            body = [self._row_of(row, columns, marked) for row in rows]
            parts.append(markdown_table([*header, *body], len(header)))
        return "\n\n".join(filter(None, parts))

    @property
    def _corner(self) -> str:
        stubs = [labels[-1] for labels in self.column_headings[: self.header_columns] if labels]
        return _chained(list(dict.fromkeys(stubs)))

    def _row_of(self, cells: dict[int, Cell], columns: list[int], marked: Sequence[Cell]) -> list[str]:
        first = next(iter(cells.values()))
        written = [headings.as_markdown(_chained(self.left_of(first)))]
        for column in columns:
            cell = cells.get(column)
            words = headings.as_markdown(cell.text) if cell else ""
            written.append(f"**{words}**" if cell in marked else words)
        return written

    def flat(self) -> list[list[str]]:
        """With one header row, in which each column has all its headings, for a form that cannot merge cells."""
        body = [[cell.text for cell in self.rows[row]] for row in self.body]
        return [list(map(_chained, self.column_headings)), *body]

    def address(self, cells: Sequence[Cell]) -> str:
        """Such as Fuel!C7 or Fuel!B2:D9. Empty for a table that is in no sheet."""
        if not (self.origin and cells):
            return ""
        rows = [cell.row for cell in cells]
        columns = [cell.column for cell in cells]
        return self.origin.address((min(rows), min(columns)), (max(rows), max(columns)))


def read_tables(text: str) -> list[Table]:
    """An earlier release's tables give way to those that were read again."""
    tables = []
    written = list(_written_tables(text, remarks.start_of_second_reading(text)))
    for (table, _), around in zip(written, surroundings(text, [span for _, span in written]), strict=True):
        describe(table, around)
        tables.append(table)
    return tables


tables_in = lru_cache(maxsize=_TEXTS_REMEMBERED)(read_tables)
"""For a whole document's text. Callers must not change them."""


def in_words(excerpt: str) -> str:
    """The values of a small table, on one line."""
    return "; ".join(table.in_words(cell) for table in read_tables(excerpt) for cell in table.values)


def table_at(text: str, start: int) -> Table | None:
    tables = tables_in(text)
    number = bisect_right(tables, start, key=lambda table: table.start) - 1
    return tables[number] if number >= 0 and start < tables[number].end else None


def as_a_table(text: str, start: int, end: int) -> str:
    """The rows that a quote touches, with their headings. For a header, its first row. Empty for prose."""
    table = table_at(text, start)
    if not table or not table.row_headings:
        return ""
    cells = table.values_at([(start, end)])
    return table.excerpt(cells or table.values_in(min(table.row_headings)))


def prose_around(text: str, start: int, end: int, most: int) -> tuple[str, str]:
    """Some characters before a quote and after it, as far as a table or a remark."""
    earliest = max(start - most, 0)
    for found in _NO_PROSE.finditer(text, text.rfind("\n", 0, earliest) + 1, start):
        earliest = max(earliest, found.end())
    found_after = _NO_PROSE.search(text, end, end + most + len("<!--"))
    return text[earliest:start], text[end : min(found_after.start(), end + most) if found_after else end + most]


def _written_tables(text: str, position: int) -> Iterator[tuple[Table, Range]]:
    while rule := _RULE.search(text, position):
        header = _lines_above(text, rule.start(), position)
        body = _lines_below(text, rule.end())
        position = body[-1].end if body else rule.end()
        if not header:
            continue
        start = header[0].start
        if not text[start : rule.start()].strip("| \t\f\n"):  # Markdown asks for a header, even of a form.
            header = []
        lines = header + body
        if rows := cells_of(text, lines):
            header_rows = headings.count_header_rows(rows, len(header))
            yield Table(rows, lines, start, position, header_rows), (start, position)


def _lines_above(text: str, end: int, earliest: int) -> list[Line]:
    """People may leave out the outer bars, but then write only one header row."""
    lines: list[Line] = []
    while end > earliest:
        start = text.rfind("\n", 0, end - 1) + 1
        is_row = _ROW.match(text, start) or (not lines and "|" in text[start:end])
        if not is_row or start < earliest:
            break
        lines.append(Line(start, end - 1))
        end = start
    return lines[::-1]


def _lines_below(text: str, end: int) -> list[Line]:
    lines = []
    while end < len(text):
        start = end + 1
        end = text.find("\n", start)
        if end < 0:
            end = len(text)
        if text.find("|", start, end) < 0:
            break
        lines.append(Line(start, end))
    return lines


def describe(table: Table, around: Surroundings) -> None:
    """A row that runs across the whole table is its title at the top, and a note at the foot."""
    titles = [row[0].text for row in table.rows[: table.header_rows] if headings.is_a_title(row)]
    titles = [title for title in titles if len(title) <= LONGEST_CAPTION]
    last_with_values = max(table.row_headings, default=len(table.rows))
    footer = [row[0].text for row in table.rows[last_with_values + 1 :] if row[0].text]
    is_headed_anew = any(row.subheader is not None for row in table.row_headings.values())
    header = [] if is_headed_anew else table.rows[: table.header_rows]
    in_the_header = headings.common_to_all(header, table.header_columns)
    table.caption = next((title for title in titles if not unit_in(title, alone=True)), around.caption)
    units = [unit_in(words, alone=True) or unit_in(words) for words in in_the_header]
    table.unit = next(filter(None, [*units, around.unit, unit_of_a_title(table.caption)]), "")
    table.notes = [*dict.fromkeys(footer), *around.notes]
    table.origin = around.origin


def _chained(labels: list[str]) -> str:
    return " › ".join(label.rstrip(":：, ") for label in labels)


def _in_common(headings_of_each: list[list[str]]) -> list[str]:
    """A value that is merged over several rows or columns has only the headings that they share, if any."""
    first, *others = headings_of_each
    shared = [label for label in first if all(label in labels for labels in others)]
    if shared or not others:
        return shared
    return [" / ".join(labels[-1] for labels in headings_of_each if labels)] if any(headings_of_each) else []


def _runs_under_one_header(table: Table, by_row: dict[int, dict[int, Cell]]) -> list[list[dict[int, Cell]]]:
    runs: dict[int | None, list[dict[int, Cell]]] = {}
    for row, cells in sorted(by_row.items()):
        runs.setdefault(table.row_headings[row].subheader, []).append(cells)
    return list(runs.values())
