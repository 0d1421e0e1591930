"""Quotes where they stand in their document: on a PDF's page, in their table, or in the text around them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from kit.evidence.pictures import Picture, picture_of
from kit.judge.quotes import Quote
from kit.library.document import Document
from kit.library.library import library
from kit.readers.pdf.drawing import Box
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.records import Record
from kit.text.grids import Cell
from kit.text.markdown import as_read
from kit.text.remarks import Pages
from kit.text.tables import Range, Table, prose_around, table_at

IN_PLACE = ("main", "all", "none")
"""Which excerpts have their surroundings. The main ones hold the best quote, or a figure of the working."""

_CHARACTERS_AROUND = 300  # On each side of a sentence. With them, it is about a paragraph.
# A table of up to so many rows and columns is shown whole. Of a larger one, about as many that are nearest.
_MOST_ROWS = 12
_MOST_COLUMNS = 4


class Mark(Record):
    """One quoted sentence or cell."""

    words: str
    """A cell's come with its headings."""
    rank: int
    """Of its quote. The best has 0."""
    figure: str = ""
    """What the working takes from it."""
    before: str = ""
    """In prose, what stands before it, or between it and the last mark."""
    box: Box | None = None
    """On the picture."""
    is_whole: bool = True
    """Whether the picture has all of its words."""


class Excerpt(Record):
    """The quotes of one table, or of one stretch of prose, on one page."""

    marks: list[Mark]
    """In the document's order."""
    is_in_place: bool
    """Whether it has the text or the rows around them and, from a PDF, a picture."""
    after: str = ""
    table: str = ""
    """As Markdown, with the marks in bold."""
    left_out: bool = False
    """Whether the document's table has more values."""
    notes: list[str] = []
    """Under the table."""
    page: int | None = None
    address: str = ""
    """In a sheet."""
    picture: Picture | None = None
    """Of a PDF's page, where the marks were all found on it."""


def excerpts(folder: Folder, document: Document, quotes: Sequence[Quote], in_place: str) -> list[Excerpt]:
    """That of the first quote comes first. `in_place` is one of IN_PLACE."""
    text = library(folder).text(document)
    pages = Pages(text)
    groups: dict[tuple[int, Table | None], dict[Range, Mark]] = defaultdict(dict)
    for rank, quote in enumerate(quotes):
        for table, (start, end), words in _pieces(text, quote):
            mark = groups[pages.at(start), table].setdefault((start, end), Mark(words=words, rank=rank))
            mark.figure = mark.figure or quote.figure
    shown = []
    for (page, table), marks in groups.items():
        ranges = sorted(marks)
        is_main = any(mark.figure or mark.rank == 0 for mark in marks.values())
        excerpt = Excerpt(
            marks=[marks[each] for each in ranges],
            is_in_place=in_place == "all" or (in_place == "main" and is_main),
            page=page if "\f" in text else None,
        )
        if table:
            _add_table(excerpt, table, ranges)
        else:
            _add_prose(excerpt, text, ranges)
        if excerpt.is_in_place and document.is_pdf:
            _add_picture(excerpt, folder, document, page, ranges)
        shown.append(excerpt)
    return shown


def _pieces(text: str, quote: Quote) -> Iterator[tuple[Table | None, Range, str]]:
    """Its cells with their table, or else all of it. Each comes with its words."""
    table = table_at(text, quote.start)
    if table and (cells := table.values_at([(quote.start, quote.end)])):
        for cell in cells:
            yield table, (cell.start, cell.end), table.in_words(cell)
    elif table and "|" in quote.text:  # A row of headings.
        row = (cell for cell in chain(*table.rows) if quote.start <= cell.start < quote.end and cell.text)
        yield None, (quote.start, quote.end), " · ".join(dict.fromkeys(cell.text for cell in row))
    else:
        yield None, (quote.start, quote.end), as_read(quote.text)


def _add_table(excerpt: Excerpt, table: Table, ranges: list[Range]) -> None:
    cells = table.values_at(ranges)
    shown = cells
    if excerpt.is_in_place:
        shown = _with_neighbours(table, cells)
        excerpt.left_out = len(shown) < sum(1 for _ in table.values)
        excerpt.notes = list(table.notes)
    excerpt.table = table.excerpt(shown, cells)
    excerpt.address = table.address(cells)


def _with_neighbours(table: Table, cells: list[Cell]) -> list[Cell]:
    rows = _nearest(list(table.row_headings), {cell.row for cell in cells}, _MOST_ROWS)
    values = [cell for row in rows for cell in table.values_in(row)]
    columns = _nearest(sorted({cell.column for cell in values}), {cell.column for cell in cells}, _MOST_COLUMNS)
    return [cell for cell in values if cell.column in columns]


def _nearest(numbers: list[int], quoted: set[int], most: int) -> list[int]:
    """All that are quoted, and as many of the others as there is room for."""
    by_distance = sorted(numbers, key=lambda number: min(abs(number - each) for each in quoted))
    return sorted(by_distance[: max(most, len(quoted))])


def _add_prose(excerpt: Excerpt, text: str, ranges: list[Range]) -> None:
    around = _CHARACTERS_AROUND if excerpt.is_in_place else 0
    after = ""
    last_end = 0
    for mark, (start, end) in zip(excerpt.marks, ranges, strict=True):
        before, following = prose_around(text, start, end, around)
        is_unbroken = not text[last_end + len(after) : start - len(before)].strip()
        if is_unbroken:
            mark.before = _as_read(text[last_end:start])
        elif last_end or before:
            mark.before = f"{_as_read(after)} … {_as_read(before)}".lstrip()
        after = following
        last_end = end
    excerpt.after = _as_read(after).rstrip()
    if excerpt.after and text[last_end + len(after) :].strip():
        excerpt.after += " …"


def _as_read(prose: str) -> str:
    """With each paragraph on a line."""
    return re.sub("\n+", "\n", "\n".join(map(as_read, prose.split("\n\n"))))


def _add_picture(excerpt: Excerpt, folder: Folder, document: Document, page: int, ranges: list[Range]) -> None:
    """A page on which a mark is missing would mislead, and one that cannot be drawn still has its text."""
    try:
        picture = picture_of(folder, document, page, ranges)
    except InputError:
        return
    if all(picture.boxes):
        excerpt.picture = picture
        for mark, box, is_whole in zip(excerpt.marks, picture.boxes, picture.are_whole, strict=True):
            mark.box = box
            mark.is_whole = is_whole
