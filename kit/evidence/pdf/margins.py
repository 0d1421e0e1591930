"""Running headers, footers and page numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator

from kit.evidence.pdf.lines import Line

_MARGIN = 0.15
"""The share of a page's height, at its top and at its foot, in which they are looked for."""
_PAGE_NUMBER = re.compile(r"\W*(page )?(\d{1,4}|[ivx]{1,5})( ?(of|/) ?\d{1,4})?\W*", re.I)
_MOST_NUMBERS = 12
_SHORT_DOCUMENT = 4


def without_margins(pages: list[list[Line]], heights: list[float]) -> list[Line]:
    """Such a line comes again at the same height on other pages, and stands apart from the text."""
    outer = [
        [line for line in lines if line.bottom < _MARGIN * height or line.top > (1 - _MARGIN) * height]
        for lines, height in zip(pages, heights, strict=True)
    ]
    seen_on = defaultdict(set)
    for line in (line for lines in outer for line in lines):
        for form in _forms(line):
            seen_on[form].add(line.page)
    often = 2 if len(pages) <= _SHORT_DOCUMENT else 3
    kept = []
    for lines, candidates in zip(pages, outer, strict=True):
        running = {line for line in candidates if any(len(seen_on[form]) >= often for form in _forms(line))}
        running |= {line for line in _ends(candidates) if _PAGE_NUMBER.fullmatch(line.text)}
        body = [line for line in lines if line not in running]
        dropped = {line for line in running if not any(_touches(line, other) for other in body)}
        kept += [line for line in lines if line not in dropped]
    return kept


def _forms(line: Line) -> Iterator[tuple[int, str]]:
    """The line as it is, and with each of its numbers in turn counted from the page that it is on."""
    height = round(line.top / 10)
    yield height, line.text
    for number in list(re.finditer(r"(?<!\d)\d{1,5}(?!\d)", line.text))[:_MOST_NUMBERS]:
        yield height, f"{line.text[: number.start()]}#{int(number[0]) - line.page}{line.text[number.end() :]}"


def _ends(lines: list[Line]) -> list[Line]:
    by_height = sorted(lines, key=lambda line: line.top)
    return by_height[:1] + by_height[-1:]


def _touches(line: Line, other: Line) -> bool:
    gap = max(line.top, other.top) - min(line.bottom, other.bottom)
    return line.shares_a_column_with(other) and gap < line.size / 2
