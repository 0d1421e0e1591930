"""A PDF as Markdown text, read by its layout. A form feed ends each page."""

import re
from typing import NamedTuple

from kit.evidence.pdf.glyphs import sheets
from kit.evidence.pdf.joints import Joints
from kit.evidence.pdf.lines import Link, lines_of
from kit.evidence.pdf.margins import without_margins
from kit.evidence.pdf.paragraphs import BULLETS, SENTENCE_END, Paragraph, paragraphs

_BETWEEN_SENTENCES = re.compile(rf"{SENTENCE_END}(?: (?![a-z\d(])|(?<=[。！？]))")
_PRINTED_ADDRESS = re.compile(r"https?://|www\.")


class Piece(NamedTuple):
    """The sentences of a paragraph that start on one page."""

    page: int
    paragraph: int
    text: str


def pdf_text(data: bytes, name: str) -> str:
    pages = []
    heights = []
    for sheet in sheets(data, name):
        pages.append(lines_of(sheet))
        heights.append(sheet.height)
    lines = without_margins(pages, heights)
    joints = Joints(lines)
    pieces = [piece for n, paragraph in enumerate(paragraphs(lines)) for piece in _pieces(n, paragraph, joints)]
    written: list[str] = []
    last = Piece(0, 0, "")
    for piece in sorted(pieces, key=lambda piece: piece.page):
        parting = "" if piece.paragraph == last.paragraph or not written else "\n\n"
        written += [parting, "\f" * (piece.page - last.page), piece.text]
        last = piece
    return "".join(written)


def _pieces(number: int, paragraph: Paragraph, joints: Joints) -> list[Piece]:
    """A sentence that runs over the end of a page stays whole, on the page where it starts."""
    lines = paragraph.lines
    text = ""
    links: list[Link] = []
    page_starts: dict[int, int] = {}
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        page_starts.setdefault(line.page, len(text))
        if links and line.links and links[-1].url == line.links[0].url and len(text) - links[-1].end <= 1:
            links.pop()  # One link, wrapped.
        links += [Link(len(text) + link.end, link.url) for link in line.links]
        text += joints.joined(line, following) if following else line.text
    text = text.replace("\t", " ")
    pieces = []
    end = len(text)
    for page, start in reversed(page_starts.items()):
        if start:
            between = _BETWEEN_SENTENCES.search(text, start, end)
            start = between.end() if between else end
        if start < end:
            pieces.append(Piece(page, number, _with_links(text, links, start, end)))
            end = start
    first = pieces.pop()
    marked = f"## {first.text}" if paragraph.heading else re.sub(f"^[{BULLETS}] ?", "- ", first.text)
    return [first._replace(text=marked), *reversed(pieces)]


def _with_links(text: str, links: list[Link], start: int, end: int) -> str:
    """A link's address is not in the page's text, so it is put after its words, or in place of its printed form."""
    written = []
    for link in links:
        if start < link.end <= end:
            words = text[start : link.end]
            url = re.sub(r"[\s<>]", lambda sign: f"%{ord(sign[0]):02X}", link.url)
            last_word = words.rpartition(" ")[2]
            if printed := _PRINTED_ADDRESS.search(last_word):
                written.append(f"{words.removesuffix(last_word[printed.start() :])}<{url}>")
            else:
                written.append(f"{words}[](<{url}>)")
            start = link.end
    return "".join([*written, text[start:end]]).strip()
