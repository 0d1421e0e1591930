"""Cutting a document's text into the passages that a search finds."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kit.library.document import Document
from kit.text.sentences import is_running_text, sentence_spans

MAX_EXCERPT_BYTES = 2000  # A passage becomes an excerpt, and a packet's twenty should be quick to read.
_ALWAYS_FITS = MAX_EXCERPT_BYTES // 4  # Characters, as none takes over four bytes.
_SHORT_PASSAGE = 400  # Characters. A shorter one says little alone, and takes in the next paragraph.
_LONGEST_HEADING = 300  # Characters. Every passage under it repeats it.
_HEADING = re.compile(r"#{1,6} [^\n]*")
# Lines up to a blank one, a heading or the end of a page.
_PARAGRAPH = r"\S[^\n\f]*(?:\n(?![#\f])[^\S\n]*\S[^\n\f]*)*"
_HEADING_OR_PARAGRAPH = re.compile(f"{_HEADING.pattern}|{_PARAGRAPH}")


class Chunk(NamedTuple):
    document: str
    start: int
    end: int
    line: int
    page: int
    """0 where the document has no pages."""
    heading: str
    text: str


class _Span(NamedTuple):
    start: int
    end: int
    heading: str


def chunks(document: Document, text: str) -> list[Chunk]:
    """Paragraphs under their heading. Short ones are joined, and long ones cut between sentences."""
    spans = _spans(text, is_pdf=document.is_pdf)
    if not spans:  # It has nothing but headings.
        spans = [_Span(0, min(len(text), _ALWAYS_FITS), "")]
    has_pages = document.path.lower().endswith((".pdf", ".pptx"))
    page = 1 if has_pages else 0
    line = document.first_line
    counted_to = 0
    located = []
    for start, end, heading in spans:
        line += text.count("\n", counted_to, start)
        page += text.count("\f", counted_to, start)
        counted_to = start
        located.append(Chunk(document.id, start, end, line, page, heading, text[start:end]))
    return located


def _spans(text: str, *, is_pdf: bool) -> list[_Span]:
    spans: list[_Span] = []
    heading = ""
    last_kind = ""  # Of the last passage, while more may join it.
    for paragraph in _HEADING_OR_PARAGRAPH.finditer(text):
        if _HEADING.match(paragraph[0]):
            heading = paragraph[0].strip("#* ")[:_LONGEST_HEADING]
            last_kind = ""
            continue
        # In a PDF, the labels of figures and the cells of tables lie between the paragraphs, and are kept apart.
        kind = "fragment" if is_pdf and not is_running_text(paragraph[0]) else "text"
        for start, end in _pieces(text, paragraph.start(), paragraph.end()):
            if kind == last_kind:
                last = spans[-1]
                is_same_paragraph = start > paragraph.start()
                is_short = start - last.start < _SHORT_PASSAGE
                if (is_same_paragraph or is_short) and _can_be_one_passage(text[last.start : end]):
                    start = spans.pop().start
            spans.append(_Span(start, end, heading))
            last_kind = kind
    return spans


def _pieces(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """A paragraph whole or, where it is too long, its sentences. A long sentence comes in parts."""
    if len(text[start:end].encode()) <= MAX_EXCERPT_BYTES:
        yield start, end
        return
    for sentence_start, sentence_end in sentence_spans(text[start:end]):
        for part_start in range(sentence_start, sentence_end, _ALWAYS_FITS):
            part_end = min(part_start + _ALWAYS_FITS, sentence_end)
            yield start + part_start, start + part_end


def _can_be_one_passage(text: str) -> bool:
    return len(text.encode()) <= MAX_EXCERPT_BYTES and "\f" not in text
