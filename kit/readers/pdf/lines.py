"""A PDF's glyphs, as pdftext gives them, and its lines in the order of reading.

Distances are in points, from the top left of the page.
"""

import gc
import re
import threading
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from statistics import median
from typing import Any, NamedTuple

from kit.readers.limits import SizeTally, refuse_past
from kit.store.errors import InputError
from kit.text.words import RAISED_DIGITS

MAX_PAGES = 5000  # Bounds the time and memory that one file takes. A long book has fewer.
MAX_ON_A_PAGE = 80_000  # Characters. A page of a newspaper has half as many.
_PAGES_AT_ONCE = 10  # pdftext keeps a record for each glyph, so a long PDF is read in parts.
_pdfium = threading.Lock()  # PDFium is not safe in threads.
_BOLD_NAME = re.compile(r"bold|black|heavy|-medi|cmbx|\.B$", re.I)  # Many fonts state no weight. CMBX is TeX's bold.
_BOLD_WEIGHT = 700  # Bold on the usual scale, where 400 is regular.
_SIDE_MARGIN = 0.1
"""As a share of the page's width. What is sideways further in belongs to a figure or a table."""

_PROSE = 25
"""A row of fewer glyphs may be a label or a table's cell."""
_FEWEST_ROWS = 3
"""Of prose on each side. Fewer may be a pair of captions or addresses."""
_COLUMN_GAP = 0.8
"""As a share of a glyph's height. It is wider than the spaces of justified text."""
# A numbered list or a table also counts up, so most rows of the page must, and more than a few.
_NUMBERED_SHARE = 0.6
_FEWEST_NUMBERED = 5
_MOST_DIGITS = 6
"""So many glyphs hold a line's number and the glyph after it."""

LAST_WORD = 40
"""So many characters at a line's end hold its last word. A pattern that ends in $ would be slow on a very long line."""
_RAISED = dict(zip("0123456789", RAISED_DIGITS, strict=True))
_HYPHENS = dict.fromkeys("\x02\ufffe\xad", "-")  # PDFium has its own signs for a hyphen at the end of a line.
_LIGATURES = {sign: unicodedata.normalize("NFKC", sign) for sign in "ﬀﬁﬂﬃﬄﬅﬆ"}
_SPELLED = _HYPHENS | _LIGATURES
_RAISED_MINUS = re.compile(f"(?<![{RAISED_DIGITS}])[−–-](?=[{RAISED_DIGITS}])")  # As in 10⁻³, but not in the range ¹–³.
# These are shares of a line's height.
_LEAST_RISE = 0.2  # A change of font moves a glyph's foot by less.
_WORD_SPACE = 0.2  # Letters lie closer than this. Some PDFs draw no spaces.
_WIDE_GAP = 1  # Wider than a space, as between a table's cells.


class Glyph(NamedTuple):
    char: str
    left: float
    top: float
    right: float
    bottom: float
    bold: bool
    url: str
    spaced: bool
    """Whether a space comes before it."""


Row = list[Glyph]


class Sheet(NamedTuple):
    number: int
    """The first page is 0."""
    height: float
    rows: list[Row]
    sideways: list[str]
    """What is printed sideways in a margin, as arXiv prints a paper's id."""


class PageLink(NamedTuple):
    end: int
    """Where its words end in the text."""
    url: str


@dataclass(eq=False)
class Line:
    text: str
    """A tab stands for a wide gap."""
    links: list[PageLink]
    page: int
    page_height: float
    left: float
    top: float
    right: float
    bottom: float
    bold: bool

    @property
    def size(self) -> float:
        return self.bottom - self.top

    @property
    def width(self) -> float:
        return self.right - self.left

    def shares_a_column_with(self, other: "Line") -> bool:
        return self.left < other.right and other.left < self.right


def sheets(data: bytes, name: str, first: int = MAX_PAGES) -> Iterator[Sheet]:
    """The `first` so many pages."""
    from pdftext.extraction import dictionary_output
    from pypdfium2 import PdfDocument

    tally = SizeTally(name)
    with _reading(name), PdfDocument(data) as document:
        refuse_past(MAX_PAGES, len(document), "pages", name)
        numbers = range(min(len(document), first))
        for number in numbers:  # PDFium counts in a small part of the time and memory that reading takes.
            with closing(document[number]) as page:
                count = page.get_textpage().count_chars()
            refuse_past(MAX_ON_A_PAGE, count, "characters on one page", name)
            tally.add_characters(count)
    for start in numbers[::_PAGES_AT_ONCE]:
        part = numbers[start : start + _PAGES_AT_ONCE]
        with _reading(name), _no_garbage_collection():
            read = list(map(_sheet, dictionary_output(data, page_range=part, keep_chars=True)))
        yield from read


def metadata(data: bytes, name: str) -> dict[str, str]:
    from pypdfium2 import PdfDocument

    with _reading(name), PdfDocument(data) as document:
        return document.get_metadata_dict()


def lines_of(sheet: Sheet, *, marks: bool = True) -> list[Line]:
    """Without `marks`, whatever is raised becomes a wide gap."""
    rows = _in_reading_order(_without_line_numbers(sheet.rows))
    lines = (_line(row, sheet, marks) for row in rows)
    return [line for line in lines if line.text and line.size > 0]


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Python would search pdftext's many records for cycles, which they lack, and spend a quarter of the time on it."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@contextmanager
def _reading(name: str) -> Iterator[None]:
    from pypdfium2 import PdfiumError

    try:
        with _pdfium:
            yield
    except (PdfiumError, ValueError, OverflowError):
        raise InputError("is a PDF that is cut off, damaged or locked. Save it again.", name) from None


def _sheet(page: Any) -> Sheet:
    sheet = Sheet(page["page"], page["height"], [], [])
    lines = [line for block in page["blocks"] for line in block["lines"]]
    margin = _SIDE_MARGIN * page["width"]
    for line in lines:
        left, top, right, bottom = line["bbox"]
        is_sideways = any(span["rotation"] for span in line["spans"]) and bottom - top > right - left
        if is_sideways and (right < margin or left > page["width"] - margin):
            text = "".join(span["text"] for span in line["spans"])
            sheet.sideways.append(text.strip())
            continue
        row = list(_glyphs(line))
        if not row:
            continue
        if sheet.rows and not is_sideways and _goes_on(sheet.rows[-1], row):
            sheet.rows[-1].extend(row)
        else:
            sheet.rows.append(row)
    return sheet


def _glyphs(line: Any) -> Iterator[Glyph]:
    spaced = False
    for span in line["spans"]:
        font = span["font"]
        bold = font["weight"] >= _BOLD_WEIGHT or bool(_BOLD_NAME.search(font["name"]))
        url = span["url"] or ""
        if not url.startswith(("http://", "https://")):  # Such as a link within the PDF.
            url = ""
        for char in span["chars"]:
            if char["char"].isspace():
                spaced = True
            else:
                left, top, right, bottom = char["bbox"]
                yield Glyph(char["char"], left, top, right, bottom, bold, url, spaced)
                spaced = False


def _goes_on(row: Row, following: Row) -> bool:
    """PDFium starts a new line where the baseline moves, as it does for a raised number."""
    last = row[-1]
    first = following[0]
    height = min(last.bottom - last.top, first.bottom - first.top)
    shared = min(last.bottom, first.bottom) - max(last.top, first.top)
    return shared > height / 2 and first.left > last.left


class _Side(IntEnum):
    """Of the page's middle, in the order of reading."""

    LEFT = 0
    RIGHT = 1
    BOTH = 2


def _in_reading_order(rows: list[Row]) -> list[Row]:
    """Most PDFs draw their text in the order of reading. Two columns that are drawn otherwise are sorted."""
    prose = [row for row in rows if len(row) >= _PROSE]
    if not prose:
        return rows
    left_edge = min(row[0].left for row in prose)
    right_edge = max(row[-1].right for row in prose)
    middle = (left_edge + right_edge) / 2
    parts = [part for row in rows for part in _cut_at_gutter(row, middle)]
    sides = [_side(part, middle) for part in parts if len(part) >= _PROSE]
    shorter_column = min(sides.count(_Side.LEFT), sides.count(_Side.RIGHT))
    has_two_columns = shorter_column >= max(_FEWEST_ROWS, sides.count(_Side.BOTH) / 2)
    in_columns = [side for side in sides if side != _Side.BOTH]
    if has_two_columns and in_columns != sorted(in_columns):
        return _by_column(parts, middle)
    return rows


def _by_column(rows: list[Row], middle: float) -> list[Row]:
    """What runs across both columns parts the page into bands, which are read one by one."""
    band_ends = sorted(row[0].top for row in rows if _side(row, middle) == _Side.BOTH)

    def position(row: Row) -> tuple[int, _Side, float]:
        top = row[0].top
        band = bisect_left(band_ends, top)
        return band, _side(row, middle), top

    return sorted(rows, key=position)


def _side(row: Row, middle: float) -> _Side:
    if row[-1].right < middle:
        return _Side.LEFT
    if row[0].left > middle:
        return _Side.RIGHT
    return _Side.BOTH


def _cut_at_gutter(row: Row, middle: float) -> list[Row]:
    """A table's row has several wide gaps, and stays whole."""
    if _side(row, middle) != _Side.BOTH:
        return [row]
    gaps = [number for number, (before, after) in enumerate(pairwise(row), 1) if _far_apart(before, after)]
    if len(gaps) != 1:
        return [row]
    (gap,) = gaps
    if row[gap - 1].right < middle < row[gap].left:
        return [row[:gap], row[gap:]]
    return [row]


def _without_line_numbers(rows: list[Row]) -> list[Row]:
    """A manuscript counts its lines in the left margin, and those numbers would pass for figures."""
    leading = [digits for digits in map(_leading_number, rows) if digits]
    numbers = [int("".join(glyph.char for glyph in digits)) for digits in leading]
    counting_up = sum(after == before + 1 for before, after in pairwise(numbers))
    if counting_up < max(_NUMBERED_SHARE * len(rows), _FEWEST_NUMBERED):
        return rows
    margin = median(digits[-1].right for digits in leading)
    unnumbered = []
    for row in rows:
        rest = [glyph for glyph in row if glyph.left >= margin or not glyph.char.isdecimal()]
        if rest:
            unnumbered.append(rest)
    return unnumbered


def _leading_number(row: Row) -> Row:
    """The digits at a row's left end, where nothing or a wide gap follows them."""
    leftmost = sorted(row, key=lambda glyph: glyph.left)[:_MOST_DIGITS]
    for count, glyph in enumerate(leftmost, 1):
        if not glyph.char.isdecimal():
            break
        is_before_a_gap = count < len(leftmost) and _far_apart(glyph, leftmost[count])
        if is_before_a_gap or count == len(row):
            return leftmost[:count]
    return []


def _far_apart(before: Glyph, after: Glyph) -> bool:
    return after.left - before.right > _COLUMN_GAP * (before.bottom - before.top)


def _line(row: Row, sheet: Sheet, marks: bool) -> Line:
    # Raised numbers may outnumber the letters of a short line, so letters say where the line is.
    letters = [glyph for glyph in row if glyph.char.isalpha()] or row
    top = median(glyph.top for glyph in letters)
    bottom = median(glyph.bottom for glyph in letters)
    text, links = _spelled_out(row, top, bottom, marks)
    return Line(
        text=_RAISED_MINUS.sub("⁻", text).strip(),
        links=links,
        page=sheet.number,
        page_height=sheet.height,
        left=min(glyph.left for glyph in row),
        top=top,
        right=max(glyph.right for glyph in row),
        bottom=bottom,
        bold=all(glyph.bold for glyph in letters),
    )


def _spelled_out(row: Row, top: float, bottom: float, marks: bool) -> tuple[str, list[PageLink]]:
    size = bottom - top
    text = ""
    links: list[PageLink] = []
    for before, glyph in pairwise([row[0], *row]):
        if text:
            text += _gap(before, glyph, size)
        raised = top < glyph.bottom < bottom - _LEAST_RISE * size
        if raised and not marks:
            text += "\t"
        elif raised and glyph.char in _RAISED:
            text += _RAISED[glyph.char]
        elif glyph.char.isprintable() or glyph.char in _SPELLED:
            text += _SPELLED.get(glyph.char, glyph.char)
        if glyph.url:
            if links and before.url == glyph.url:
                links.pop()  # The same link, one glyph longer.
            links.append(PageLink(len(text), glyph.url))
    return text, links


def _gap(before: Glyph, glyph: Glyph, size: float) -> str:
    gap = glyph.left - before.right
    if gap > _WIDE_GAP * size:
        return "\t"
    return " " if glyph.spaced or gap > _WORD_SPACE * size else ""
