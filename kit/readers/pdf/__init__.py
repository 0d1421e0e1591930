"""A PDF as Markdown text, read by its layout. A form feed ends each page.

Glyphs come in rows (`glyphs`), which are put in reading order (`columns`) and become lines (`lines`). Running headers
are dropped (`margins`), and the rest is grouped (`paragraphs`) and joined (`joints`).
"""

import re
from itertools import zip_longest
from typing import NamedTuple

from kit.readers.pdf.lines import Line, PageLink, lines_of, sheets
from kit.readers.pdf.paragraphs import (
    BULLETS,
    SENTENCE_END,
    Joints,
    PageLines,
    PageParagraph,
    paragraphs,
    without_margins,
)

# A stop before a small letter, a digit or a bracket only ends an abbreviation. Chinese has no space after one.
_BETWEEN_SENTENCES = re.compile(rf"{SENTENCE_END}(?: (?![a-z\d(])|(?<=[。！？]))")
_PRINTED_ADDRESS = re.compile(r"https?://|www\.")
_BULLET = re.compile(f"^[{BULLETS}] ?")
_BREAKS_A_LINK = re.compile(r"[\s<>]")


class _Joined(NamedTuple):
    """A paragraph's lines as one text."""

    text: str
    links: list[PageLink]
    page_starts: dict[int, int]
    """Where in the text each of its pages starts."""


class _Piece(NamedTuple):
    """The sentences of a paragraph that start on one page."""

    page: int
    paragraph: int
    text: str


def pdf_text(data: bytes, name: str) -> str:
    pages = [PageLines(lines_of(sheet), sheet.height) for sheet in sheets(data, name)]
    lines = without_margins(pages)
    joints = Joints(lines)
    pieces = []
    for number, paragraph in enumerate(paragraphs(lines)):
        pieces += _pieces(number, paragraph, joints)
    # A footnote then comes before the rest of a paragraph that runs on to the next page.
    pieces.sort(key=lambda piece: piece.page)
    return _written(pieces)


def _written(pieces: list[_Piece]) -> str:
    parts: list[str] = []
    last = _Piece(0, 0, "")
    for piece in pieces:
        if parts and piece.paragraph != last.paragraph:
            parts.append("\n\n")
        parts.append("\f" * (piece.page - last.page))
        parts.append(piece.text)
        last = piece
    return "".join(parts)


def _pieces(number: int, paragraph: PageParagraph, joints: Joints) -> list[_Piece]:
    """A sentence that runs over the end of a page stays whole, on the page where it starts."""
    text, links, page_starts = _joined(paragraph.lines, joints)
    pieces: list[_Piece] = []
    end = len(text)
    for page, page_start in reversed(page_starts.items()):
        start = _next_sentence(text, page_start, end)
        if start < end:
            pieces.insert(0, _Piece(page, number, _with_links(text, links, start, end)))
            end = start
    first, *rest = pieces
    marked = f"## {first.text}" if paragraph.heading else _BULLET.sub("- ", first.text)
    return [first._replace(text=marked), *rest]


def _joined(lines: list[Line], joints: Joints) -> _Joined:
    text = ""
    links: list[PageLink] = []
    page_starts: dict[int, int] = {}
    for line, following in zip_longest(lines, lines[1:]):
        page_starts.setdefault(line.page, len(text))
        ends_in_a_link = bool(links) and len(text) - links[-1].end <= 1
        if ends_in_a_link and line.links and line.links[0].url == links[-1].url:
            links.pop()  # One link, wrapped.
        links += [PageLink(len(text) + link.end, link.url) for link in line.links]
        text += joints.joined(line, following) if following else line.text
    return _Joined(text.replace("\t", " "), links, page_starts)


def _next_sentence(text: str, position: int, end: int) -> int:
    """Where the first sentence from `position` on starts, or `end` if none does before that."""
    if position == 0:
        return 0
    between = _BETWEEN_SENTENCES.search(text, position, end)
    return between.end() if between else end


def _with_links(text: str, links: list[PageLink], start: int, end: int) -> str:
    parts = []
    for link in links:
        if start < link.end <= end:
            parts.append(_linked(text[start : link.end], link.url))
            start = link.end
    parts.append(text[start:end])
    return "".join(parts).strip()


def _linked(words: str, url: str) -> str:
    """A link's address is not in the page's text, so it is put after its words, or in place of its printed form."""
    url = _BREAKS_A_LINK.sub(lambda sign: f"%{ord(sign[0]):02X}", url)
    last_word_start = words.rfind(" ") + 1
    if printed := _PRINTED_ADDRESS.search(words, last_word_start):
        return f"{words[: printed.start()]}<{url}>"
    return f"{words}[](<{url}>)"
