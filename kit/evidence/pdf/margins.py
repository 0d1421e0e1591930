"""Running headers, footers and page numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from kit.evidence.pdf.lines import Line

_MARGIN = 0.15
"""The share of a page's height, at its top and at its foot, in which they are looked for."""
# Such as "7", "- iv -" or "Page 7 of 12".
_PAGE_NUMBER = re.compile(r"\W*(page )?(\d{1,4}|[ivx]{1,5})( ?(of|/) ?\d{1,4})?\W*", re.I)
_NUMBER = re.compile(r"(?<!\d)\d{1,5}(?!\d)")
_MOST_NUMBERS = 12  # Each gives a line one more form, and a table's row may have very many.
_SAME_HEIGHT = 10  # Points. Heights are rounded to this, as a header's place varies a little.
# A line may come twice by chance, but a short document has too few pages to ask for more.
_FEWEST_PAGES = 3
_FEWEST_PAGES_IF_SHORT = 2
_SHORT_DOCUMENT = 4


class PageLines(NamedTuple):
    lines: list[Line]
    height: float


class _Form(NamedTuple):
    """What stays the same where a line comes again."""

    level: int
    text: str


def without_margins(pages: list[PageLines]) -> list[Line]:
    """Such a line comes again at the same height on other pages, and stands apart from the text."""
    repeated = _repeated_forms(pages)
    text_lines = []
    for page in pages:
        outer = _outer_lines(page)
        running = {line for line in outer if not repeated.isdisjoint(_forms(line))}
        running |= {line for line in _first_and_last(outer) if _PAGE_NUMBER.fullmatch(line.text)}
        body = [line for line in page.lines if line not in running]
        dropped = {line for line in running if not _touches_any(line, body)}
        text_lines += [line for line in page.lines if line not in dropped]
    return text_lines


def _repeated_forms(pages: list[PageLines]) -> set[_Form]:
    pages_with = defaultdict(set)
    for page in pages:
        for line in _outer_lines(page):
            for form in _forms(line):
                pages_with[form].add(line.page)
    fewest = _FEWEST_PAGES_IF_SHORT if len(pages) <= _SHORT_DOCUMENT else _FEWEST_PAGES
    return {form for form, numbers in pages_with.items() if len(numbers) >= fewest}


def _outer_lines(page: PageLines) -> list[Line]:
    head_ends = _MARGIN * page.height
    foot_starts = (1 - _MARGIN) * page.height
    return [line for line in page.lines if line.bottom < head_ends or line.top > foot_starts]


def _forms(line: Line) -> Iterator[_Form]:
    """The line as it is, and with each of its numbers in turn counted from the page that it is on.

    "Review 12, page 7" on the first page and "Review 12, page 8" on the second share the form "Review 12, page #7".
    """
    level = round(line.top / _SAME_HEIGHT)
    yield _Form(level, line.text)
    for number in islice(_NUMBER.finditer(line.text), _MOST_NUMBERS):
        before = line.text[: number.start()]
        after = line.text[number.end() :]
        yield _Form(level, f"{before}#{int(number[0]) - line.page}{after}")


def _first_and_last(lines: list[Line]) -> list[Line]:
    by_height = sorted(lines, key=lambda line: line.top)
    return by_height[:1] + by_height[-1:]


def _touches_any(line: Line, others: list[Line]) -> bool:
    for other in others:
        gap = max(line.top, other.top) - min(line.bottom, other.bottom)
        if line.shares_a_column_with(other) and gap < line.size / 2:
            return True
    return False
