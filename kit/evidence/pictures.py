"""Sentences and cells on the page of their PDF."""

from collections.abc import Iterator, Sequence
from itertools import chain

from kit.evidence.hits import place_named
from kit.evidence.trail import trail
from kit.library.document import Document
from kit.library.library import library
from kit.readers.pdf.drawing import Box, box_around
from kit.readers.pdf.marks import PrintedPage
from kit.store.cache import cached
from kit.store.files import read_bytes
from kit.store.folder import Folder
from kit.store.records import Record
from kit.text.tables import Range, table_at

_PICTURES_KEPT = 12  # Those of the open claim, of the next, and of the last few.


class Picture(Record):
    """A page with some ranges of its text marked. Lengths are in points."""

    png: bytes
    width: float
    height: float
    boxes: list[Box | None]
    """Around each range. None for one whose words were not found on the page."""
    are_whole: list[bool]
    """For each range. A sentence may run on to the next page."""
    to_read: Box | None = None
    """Around them all, with the headings of the cells."""


def page_picture(folder: Folder, row: str) -> bytes | None:
    """Draw the page of a PDF with a row's sentences or cells marked.

    Args:
        row: The `row` of a hit, a proposed answer or a tie.

    Returns:
        The picture as PNG, or None where the document is no PDF.

    Example:
        >>> study.page_picture(study.search("wait for an installation")["evidenceRows"][0]["evidenceId"]) is None
        True
    """
    decided = trail(folder)
    place = place_named(folder, row)
    decided.refuse_stale(place)
    document = decided.library[place.document]
    if not document.is_pdf:
        return None
    return picture_of(folder, document, decided.locate(place).place.page, decided.sentence_ranges(place)).png


@cached(keep=_PICTURES_KEPT)
def picture_of(folder: Folder, document: Document, page: int, ranges: Sequence[Range]) -> Picture:
    text = library(folder).text(document)
    printed = PrintedPage(read_bytes(folder.path / document.path), document.path, page)
    words = [_boxes(printed, text, each) for each in ranges]
    headings = {heading for each in ranges for heading in _headings_of(text, each)}
    to_read = [*chain(*words), *(box for heading in headings for box in _boxes(printed, text, heading))]
    return Picture(
        png=printed.marked(list(chain(*words))),
        width=printed.sheet.width,
        height=printed.sheet.height,
        boxes=[box_around(boxes) if boxes else None for boxes in words],
        are_whole=[printed.has_all_of(text[start:end]) for start, end in ranges],
        to_read=box_around(to_read) if to_read else None,
    )


def _boxes(printed: PrintedPage, text: str, marked: Range) -> list[Box]:
    start, end = marked
    first, last = _its_line(text, start, end) if table_at(text, start) else marked
    quote = text[first:last]
    times_before = text.count(quote, text.rfind("\f", 0, first) + 1, first)
    return printed.word_boxes(quote, [(start - first, end - first)], skip=times_before)


def _its_line(text: str, start: int, end: int) -> Range:
    """A cell is found by its row, as its figure may be in several."""
    line_end = text.find("\n", end)
    return text.rfind("\n", 0, start) + 1, line_end if line_end >= 0 else len(text)


def _headings_of(text: str, marked: Range) -> Iterator[Range]:
    """The cells that head its row and its column. Prose has none."""
    if table := table_at(text, marked[0]):
        for cell in table.values_at([marked]):
            above = [row[cell.column] for row in table.rows[: table.header_rows]]
            yield from ((each.start, each.end) for each in [*table.rows[cell.row][: table.header_columns], *above])
