"""The order in which a page's rows are read."""

from bisect import bisect_left
from itertools import pairwise
from statistics import median

from kit.evidence.pdf.glyphs import Glyph, Row

_PROSE = 25
"""A row of fewer glyphs may be a label or a table's cell."""
_FEWEST_ROWS = 3
_NUMBERED_SHARE = 0.6
_FEWEST_NUMBERED = 5
_MOST_DIGITS = 6


def in_reading_order(rows: list[Row]) -> list[Row]:
    """Most PDFs draw their text in the order of reading. Two columns that are drawn otherwise are sorted."""
    prose = [row for row in rows if len(row) >= _PROSE]
    if not prose:
        return rows
    middle = (min(row[0].left for row in prose) + max(row[-1].right for row in prose)) / 2
    parts = [part for row in rows for part in _cut_at_gutter(row, middle)]
    sides = [_side(part, middle) for part in parts if len(part) >= _PROSE]
    two_columns = min(sides.count("left"), sides.count("right")) >= max(sides.count("both") / 2, _FEWEST_ROWS)
    in_columns = [side for side in sides if side != "both"]
    if not two_columns or in_columns == sorted(in_columns):
        return rows
    # What runs across both columns parts the page into bands, which are read one by one.
    across = sorted(part[0].top for part in parts if _side(part, middle) == "both")

    def place(part: Row) -> tuple[int, int, float]:
        band = bisect_left(across, part[0].top)
        return band, ("left", "right", "both").index(_side(part, middle)), part[0].top

    return sorted(parts, key=place)


def _side(row: Row, middle: float) -> str:
    if row[-1].right < middle:
        return "left"
    return "right" if row[0].left > middle else "both"


def _cut_at_gutter(row: Row, middle: float) -> list[Row]:
    """A table's row has several wide gaps, and stays whole."""
    if _side(row, middle) != "both":
        return [row]
    gaps = [n for n, (a, b) in enumerate(pairwise(row), 1) if _far_apart(a, b)]
    if len(gaps) == 1 and row[gaps[0] - 1].right < middle < row[gaps[0]].left:
        return [row[: gaps[0]], row[gaps[0] :]]
    return [row]


def without_line_numbers(rows: list[Row]) -> list[Row]:
    """A manuscript counts its lines in the left margin, and those numbers would pass for figures."""
    leading = list(filter(None, map(_leading_number, rows)))
    numbers = [int("".join(glyph.char for glyph in digits)) for digits in leading]
    counted = sum(after == before + 1 for before, after in pairwise(numbers))
    if counted < max(_NUMBERED_SHARE * len(rows), _FEWEST_NUMBERED):
        return rows
    margin = median(digits[-1].right for digits in leading)
    inside = ([glyph for glyph in row if glyph.left >= margin or not glyph.char.isdecimal()] for row in rows)
    return list(filter(None, inside))


def _leading_number(row: Row) -> Row:
    """The digits at a row's left end, where a wide gap follows them."""
    leftmost = sorted(row, key=lambda glyph: glyph.left)[:_MOST_DIGITS]
    for count, glyph in enumerate(leftmost, 1):
        if not glyph.char.isdecimal():
            break
        if count == len(row) or (count < len(leftmost) and _far_apart(glyph, leftmost[count])):
            return leftmost[:count]
    return []


def _far_apart(before: Glyph, after: Glyph) -> bool:
    return after.left - before.right > 0.8 * (before.bottom - before.top)
