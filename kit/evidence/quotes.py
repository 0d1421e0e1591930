"""A source's words, as a reader is shown them."""

import re
from functools import cache
from typing import TYPE_CHECKING, Any

from kit.evidence.corpus import Corpus
from kit.evidence.documents import Document
from kit.evidence.secrets import redacted
from kit.judge.passages import Comparison, read_source
from kit.models.words import RAISED_DIGITS
from kit.store.records import Record

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

ABSTRACT_ONLY = "abstract only"
_MARKER = r"\[\d{1,3}(?:[,–-] ?\d{1,3})*\]"
_MARKERS = rf"{_MARKER}(?:[,–]? ?{_MARKER})*"
_LINE_MARKS = re.compile(r"^ *(?:[-*+•>]|#{1,6}|\d{1,2}\)) +|^[ |:-]*\|[ |:-]*$|^\| *| *\|$", re.M)
_RAISED = str.maketrans("0123456789-", f"{RAISED_DIGITS}⁻")


class Quoted(Record):
    """A passage, by the words of it that bear on a claim."""

    text: str
    title: str
    url: str
    place: str
    page: int
    authority: str
    abstract_only: bool
    row: str
    document: str
    source: str


def quoted(documents: Corpus, place: dict[str, Any], claim: str) -> Quoted:
    """For a passage that is current."""
    document = documents[place["document"]]
    passage = documents.text(document)[place["start"] : place["end"]]
    return Quoted(
        **document.model_dump(include={"title", "authority", "source"}),
        text=_words_for(claim, passage),
        url=document.address,
        place=place_in_words(document, place["page"], place["line"]),
        page=place["page"],
        abstract_only=document.abstract_only,
        row=place["row"],
        document=document.id,
    )


def as_read(text: str) -> str:
    """On one line, without the marks of Markdown, in which documents' texts are kept, and without secrets."""
    text = re.sub(r"<sup>([\d,–-]+)</sup>", lambda raised: raised[1].translate(_RAISED), redacted(text))
    (inline,) = _parser().parseInline(_LINE_MARKS.sub("", text))
    pieces = [" " if token.type.endswith("break") else token.content for token in inline.children or []]
    return " ".join("".join(pieces).split())


def without_markers(sentence: str) -> str:
    """A source's own [12] would pass for a citation of the brief. One that stands for a name leaves a gap."""
    sentence = re.sub(rf"(?<=[\w.)”\"]) ?{_MARKERS}", "", sentence)
    return re.sub(_MARKERS, "[…]", sentence)


def _words_for(claim: str, passage: str) -> str:
    """The sentences of a passage that a claim rests on, by their words. Failing that, the whole passage."""
    whole = as_read(passage)
    if claim in without_markers(whole):
        return claim
    source = read_source(passage)
    chosen = sorted(Comparison(claim, source).chosen)
    pieces: list[str] = []
    for number in chosen:
        if pieces and number - 1 not in chosen:
            pieces.append("[…]")
        pieces.append(as_read(passage[slice(*source.spans[number])]))
    return without_markers(" ".join(pieces) or whole)


def place_in_words(document: Document, page: int, line: int) -> str:
    if document.abstract_only:
        return ABSTRACT_ONLY
    return f"page {page}" if page else f"line {line}"


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False, "maxNesting": 6})
