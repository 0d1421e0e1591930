"""A PDF's glyphs in rows, as pdftext gives them. Distances are in points, from the top left of the page."""

import gc
import re
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

from kit.evidence.limits import SizeTally, refuse_past
from kit.store.errors import InputError

MAX_PAGES = 5000  # Bounds the time and memory that one file takes. A long book has fewer.
MAX_ON_A_PAGE = 80_000  # Characters. A page of a newspaper has half as many.
_PAGES_AT_ONCE = 10  # pdftext keeps a record for each glyph, so a long PDF is read in parts.
_pdfium = threading.Lock()  # PDFium is not safe in threads.
_BOLD_NAME = re.compile(r"bold|black|heavy|-medi|cmbx|\.B$", re.I)  # Many fonts state no weight. CMBX is TeX's bold.
_BOLD_WEIGHT = 700  # Bold on the usual scale, where 400 is regular.
_SIDE_MARGIN = 0.1
"""As a share of the page's width. What is sideways further in belongs to a figure or a table."""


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


def sheets(data: bytes, name: str, first: int = MAX_PAGES) -> Iterator[Sheet]:
    """The `first` so many pages."""
    from pypdfium2 import PdfDocument

    with _reading(name), PdfDocument(data) as document:
        refuse_past(MAX_PAGES, len(document), "pages", name)
        numbers = range(min(len(document), first))
        _count_characters(document, numbers, name)
    for start in numbers[::_PAGES_AT_ONCE]:
        yield from _read(data, name, numbers[start : start + _PAGES_AT_ONCE])


def _count_characters(document: Any, numbers: range, name: str) -> None:
    """PDFium counts in a small part of the time and memory that reading takes."""
    tally = SizeTally(name)
    for number in numbers:
        with closing(document[number]) as page:
            count = page.get_textpage().count_chars()
        refuse_past(MAX_ON_A_PAGE, count, "characters on one page", name)
        tally.add_characters(count)


def metadata(data: bytes, name: str) -> dict[str, str]:
    from pypdfium2 import PdfDocument

    with _reading(name), PdfDocument(data) as document:
        return document.get_metadata_dict()


def _read(data: bytes, name: str, numbers: range) -> list[Sheet]:
    from pdftext.extraction import dictionary_output

    with _reading(name), _no_garbage_collection():
        return list(map(_sheet, dictionary_output(data, page_range=numbers, keep_chars=True)))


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
    for line in lines:
        is_sideways = _is_sideways(line)
        if is_sideways and _is_in_a_side_margin(line, page["width"]):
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


def _is_sideways(line: Any) -> bool:
    left, top, right, bottom = line["bbox"]
    is_rotated = any(span["rotation"] for span in line["spans"])
    return is_rotated and bottom - top > right - left


def _is_in_a_side_margin(line: Any, page_width: float) -> bool:
    left, _, right, _ = line["bbox"]
    margin = _SIDE_MARGIN * page_width
    return right < margin or left > page_width - margin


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
