"""Which lines of a PDF make one paragraph, and which make a heading."""

import re
from collections import deque
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from kit.evidence.pdf.lines import Line
from kit.models.words import RAISED_DIGITS, STOP_WORDS

SENTENCE_END = rf"[.!?。！？][\"”’')\]]{{0,3}}[{RAISED_DIGITS},–]{{0,30}}(?:\[[\d, –-]{{1,30}}\]){{0,10}}"
BULLETS = "•●○◦▪■‣"
_ENDED = re.compile(rf"(?:{SENTENCE_END}|[:：])$")
_ITEM = re.compile(rf"\[\d{{1,3}}\]\s|\d{{1,3}}[.)]\s|[{BULLETS}]|[*–-]\s")
_GOES_ON = re.compile(r"(?:(?:^|\s)[a-z]+|[,，、(-])$")
_CAPTION = re.compile(r"(fig(ure|\.)|table) ?\w?\d", re.I)
_MOST_LEFT_OPEN = 5
_MOST_NOTES = 10
_MOST_PAGES_ON = 3
"""Figures may fill the pages between two halves of a sentence."""
_WIDER_SPACING = 0.35
"""So much of a line's height, on top of the usual spacing, parts two paragraphs."""
_SAME_SIZE = 1.12
"""Fonts of one size differ in height by about this much."""
_LONGEST_HEADING = 200
_PROSE = 25
"""A line of fewer characters may be a label or a table's cell."""
_FULL = 0.75
"""A line of this share of its column was broken by the margin, unless it ends a sentence."""


@dataclass(eq=False)
class Paragraph:
    lines: list[Line]
    heading: bool = False
    filled: bool = False
    """Whether its last line reaches the margin, so that it may go on elsewhere."""


def paragraphs(lines: list[Line]) -> list[Paragraph]:
    if not lines:
        return []
    prose = [line for line in lines if len(line.text) >= _PROSE] or lines
    body_size = median(line.size for line in prose)
    found = []
    for block in blocks(lines):
        if _is_heading(block, body_size):
            found.append(Paragraph(block, heading=True))
        else:
            found += _cut(block)
    return _rejoined(found)


def blocks(lines: list[Line]) -> list[list[Line]]:
    """Runs of lines of one size, each just below the last."""
    below = [(b.top - a.top) / a.size for a, b in pairwise(lines) if _is_below(a, b)]
    # A few lines say nothing of the spacing: they may all be paragraphs.
    spacing = median(below) if len(below) > 20 else min([*below, 1.6])
    found: list[list[Line]] = []
    for line in lines:
        # A note in the margin may be drawn between two lines of the text.
        block = next((block for block in reversed(found[-2:]) if _belongs(block, line, spacing)), None)
        if block:
            block.append(line)
        else:
            found.append([line])
    return found


def _belongs(block: list[Line], line: Line, spacing: float) -> bool:
    last = block[-1]
    if not _is_below(last, line) or line.top - last.top > (spacing + _WIDER_SPACING) * line.size:
        return False
    if line.bold == last.bold or _starts_mid_sentence(line):
        return True
    # A heading may differ from its text in nothing but its weight.
    return bool(_GOES_ON.search(last.text[-40:])) if line.bold else len(block) > 1


def same_size(one: Line, other: Line) -> bool:
    return max(one.size, other.size) <= _SAME_SIZE * min(one.size, other.size)


def _is_below(last: Line, line: Line) -> bool:
    same_column = last.page == line.page and last.shares_a_column_with(line)
    return same_column and same_size(last, line) and line.top > last.top + last.size / 2


def _is_heading(block: list[Line], body_size: float) -> bool:
    text = " ".join(line.text for line in block)
    larger = block[0].size > _SAME_SIZE * body_size
    bold = len(block) == 1 and block[0].bold and _SAME_SIZE * block[0].size >= body_size and "\t" not in text[8:]
    is_words = bool(re.search(r"[^\W\d]{2}", text)) and not text[0].islower()
    is_sentence = bool(re.search(rf"[.。,-][{RAISED_DIGITS}]*$", text))
    return (larger or bold) and is_words and not is_sentence and len(text) <= _LONGEST_HEADING


def _cut(block: list[Line]) -> list[Paragraph]:
    margin = max(line.right for line in block)
    found = [Paragraph([block[0]])]
    for line in block[1:]:
        if _starts_anew(found[-1].lines, line, margin):
            found.append(Paragraph([]))
        found[-1].lines.append(line)
    last = block[-1]
    found[-1].filled = len(last.text) >= _PROSE and last.width > _FULL * (margin - last.left)
    return found


def _starts_anew(before: list[Line], line: Line, margin: float) -> bool:
    last = before[-1]
    goes_on = bool(_GOES_ON.search(last.text[-40:]))
    full = last.width > _FULL * (margin - last.left)
    if _ITEM.match(line.text):
        mid_sentence = full and bool(re.search(r"\s[^\W\d]+,?$", last.text[-40:]))
        return bool(_ITEM.match(before[0].text)) or not mid_sentence
    if _is_row(line):
        return True
    if _starts_mid_sentence(line):  # An address too.
        return False
    indented = len(before) > 1 and abs(line.left - last.left) > line.size / 2
    if not _ENDED.search(last.text[-200:]):
        return not goes_on and (not full or (indented and line.left < last.left))
    next_word = re.split("[^!-ɏ]", line.text)[0]  # Korean and Chinese are broken anywhere.
    would_fit = (len(next_word) + 3) * line.width / len(line.text) < margin - last.right
    return would_fit or indented


def _rejoined(found: list[Paragraph]) -> list[Paragraph]:
    """A sentence that is left open goes on after a formula, in the next column, or past a footnote or a figure."""
    joined: list[Paragraph] = []
    left_open: deque[Paragraph] = deque(maxlen=_MOST_LEFT_OPEN)
    for paragraph in found:
        previous = _previous(joined, paragraph.lines[0])
        starts = (other for other in reversed(left_open) if _continues(other, paragraph, other is previous))
        if start := next(starts, None):
            start.lines += paragraph.lines
            start.filled = paragraph.filled
            left_open.remove(start)
        else:
            start = paragraph
            joined.append(paragraph)
        if left_open and not _is_prose(left_open[-1]):
            left_open.pop()
        if not start.heading and not _ENDED.search(start.lines[-1].text[-200:]):
            left_open.append(start)
    return joined


def _previous(joined: list[Paragraph], line: Line) -> Paragraph | None:
    """The paragraph before a line, not counting notes in smaller type."""
    latest = reversed(joined[-_MOST_NOTES:])
    return next((paragraph for paragraph in latest if _SAME_SIZE * paragraph.lines[-1].size >= line.size), None)


def _is_prose(paragraph: Paragraph) -> bool:
    return paragraph.filled and len(paragraph.lines) > 1


def _continues(start: Paragraph, rest: Paragraph, adjacent: bool) -> bool:
    last = start.lines[-1]
    first = rest.lines[0]
    if rest.heading or _ITEM.match(first.text) or _CAPTION.match(first.text) or _is_row(first) or _is_row(last):
        return False
    if first.page - last.page > _MOST_PAGES_ON or not same_size(last, first):
        return False
    is_text = len(first.text) >= _PROSE or bool(_ENDED.search(rest.lines[-1].text[-200:]))
    if _starts_mid_sentence(first):
        just_below = first.page == last.page and last.shares_a_column_with(first)
        return (adjacent and (just_below or first.text.startswith("http"))) or (start.filled and is_text)
    last_word = last.text.split()[-1]
    turned = first.page > last.page and ("://" not in last_word or " " not in first.text)
    left_hanging = last_word in STOP_WORDS or last_word.endswith(",")
    return adjacent and start.filled and is_text and (turned or left_hanging)


def _is_row(line: Line) -> bool:
    """Of a table. Prose has wide gaps too, where its formulas are pictures."""
    if line.text.count("\t") < 2:
        return False
    mid_sentence = _starts_mid_sentence(line) and _GOES_ON.search(line.text[-40:])
    return not (mid_sentence or re.search(r"\b[a-z]+ [a-z]+ [a-z]+\b", line.text))


def _starts_mid_sentence(line: Line) -> bool:
    return line.text.lstrip('-"“(')[:1].islower() or line.text.startswith((".", ",", ";", ")"))
