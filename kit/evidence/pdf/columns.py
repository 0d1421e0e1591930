"""The order in which a page's rows are read."""

from bisect import bisect_left
from enum import IntEnum
from itertools import pairwise
from statistics import median

from kit.evidence.pdf.glyphs import Glyph, Row

_PROSE = 25
"""A row of fewer glyphs may be a label or a table's cell."""
_FEWEST_ROWS = 3
"""Of prose on each side. Fewer may be a pair of captions or addresses."""
_WIDE_GAP = 0.8
"""As a share of a glyph's height. It is wider than the spaces of justified text."""
# A numbered list or a table also counts up, so most rows of the page must, and more than a few.
_NUMBERED_SHARE = 0.6
_FEWEST_NUMBERED = 5
_MOST_DIGITS = 6
"""So many glyphs hold a line's number and the glyph after it."""


class _Side(IntEnum):
    """Of the page's middle, in the order of reading."""

    LEFT = 0
    RIGHT = 1
    BOTH = 2


def in_reading_order(rows: list[Row]) -> list[Row]:
    """Most PDFs draw their text in the order of reading. Two columns that are drawn otherwise are sorted."""
    prose = [row for row in rows if len(row) >= _PROSE]
    if not prose:
        return rows
    left_edge = min(row[0].left for row in prose)
    right_edge = max(row[-1].right for row in prose)
    middle = (left_edge + right_edge) / 2
    parts = [part for row in rows for part in _cut_at_gutter(row, middle)]
    sides = [_side(part, middle) for part in parts if len(part) >= _PROSE]
    if _has_two_columns(sides) and not _is_left_then_right(sides):
        return _by_column(parts, middle)
    return rows


def _has_two_columns(sides: list[_Side]) -> bool:
    """Each must have at least half as many rows as run across the page."""
    shorter_column = min(sides.count(_Side.LEFT), sides.count(_Side.RIGHT))
    return shorter_column >= _FEWEST_ROWS and shorter_column >= sides.count(_Side.BOTH) / 2


def _is_left_then_right(sides: list[_Side]) -> bool:
    in_columns = [side for side in sides if side != _Side.BOTH]
    return in_columns == sorted(in_columns)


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


def without_line_numbers(rows: list[Row]) -> list[Row]:
    """A manuscript counts its lines in the left margin, and those numbers would pass for figures."""
    leading = [digits for digits in map(_leading_number, rows) if digits]
    numbers = [_value_of(digits) for digits in leading]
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


def _value_of(digits: Row) -> int:
    return int("".join(glyph.char for glyph in digits))


def _far_apart(before: Glyph, after: Glyph) -> bool:
    return after.left - before.right > _WIDE_GAP * (before.bottom - before.top)
