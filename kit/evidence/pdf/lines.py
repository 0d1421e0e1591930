"""A row of glyphs as a line of text, with its raised numbers, gaps and links."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from kit.evidence.pdf.columns import in_reading_order, without_line_numbers
from kit.evidence.pdf.glyphs import Glyph, Row, Sheet
from kit.models.words import RAISED_DIGITS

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


class Link(NamedTuple):
    end: int
    """Where its words end in the text."""
    url: str


@dataclass(eq=False)
class Line:
    text: str
    """A tab stands for a wide gap."""
    links: list[Link]
    page: int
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


def lines_of(sheet: Sheet, *, marks: bool = True) -> list[Line]:
    """Without `marks`, whatever is raised becomes a wide gap."""
    rows = in_reading_order(without_line_numbers(sheet.rows))
    lines = (_line(row, sheet.number, marks) for row in rows)
    return [line for line in lines if line.text and line.size > 0]


def _line(row: Row, page: int, marks: bool) -> Line:
    # Raised numbers may outnumber the letters of a short line, so letters say where the line is.
    letters = [glyph for glyph in row if glyph.char.isalpha()] or row
    top = median(glyph.top for glyph in letters)
    bottom = median(glyph.bottom for glyph in letters)
    text, links = _spelled_out(row, top, bottom, marks)
    return Line(
        text=_RAISED_MINUS.sub("⁻", text).strip(),
        links=links,
        page=page,
        left=min(glyph.left for glyph in row),
        top=top,
        right=max(glyph.right for glyph in row),
        bottom=bottom,
        bold=all(glyph.bold for glyph in letters),
    )


def _spelled_out(row: Row, top: float, bottom: float, marks: bool) -> tuple[str, list[Link]]:
    size = bottom - top
    text = ""
    links: list[Link] = []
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
            links.append(Link(len(text), glyph.url))
    return text, links


def _gap(before: Glyph, glyph: Glyph, size: float) -> str:
    gap = glyph.left - before.right
    if gap > _WIDE_GAP * size:
        return "\t"
    return " " if glyph.spaced or gap > _WORD_SPACE * size else ""
