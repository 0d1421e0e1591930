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
_MARKER = r"\[[1-9]\d{0,2}(?:[,–-] ?\d{1,3})*\]"
_MARKERS = re.compile(rf"( ?){_MARKER}(?:[,–]? ?{_MARKER})*")
_BEFORE_AN_INTERVAL = re.compile(r"\b(CI|IQR|intervals?|ranges?)( of|:| =)?$")
_BEFORE_A_NAME = re.compile(r"(^|[,;:(]|\b(in|by|of|from|to|with|and|see))$", re.I)
_LINE_MARKS = re.compile(r"^ *(?:[-*+•]|>(?! *\d)|#{1,6}|\d{1,2}\)) +|^[ |:-]*\|[ |:-]*$|^\| *| *\|$", re.M)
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

    def replacement(marker: re.Match[str]) -> str:
        before = sentence[max(marker.start() - 20, 0) : marker.start()]
        if _BEFORE_AN_INTERVAL.search(before):
            return marker[0]
        return f"{marker[1]}[…]" if _BEFORE_A_NAME.search(before) else ""

    return _MARKERS.sub(replacement, sentence)


def _words_for(claim: str, passage: str) -> str:
    """The whole sentences of a passage that a claim rests on, by their words. Failing that, all of them."""
    source = read_source(passage)
    sentences = [without_markers(as_read(passage[start:end])) for start, end in source.spans]
    verbatim = [number for number, text in enumerate(sentences) if text and (text in claim or claim in text)]
    if claim not in " ".join(sentences[number] for number in verbatim):
        verbatim = []
    chosen = verbatim or sorted(Comparison(claim, source).chosen) or range(len(sentences))
    pieces: list[str] = []
    for number in chosen:
        if pieces and number - 1 not in chosen:
            pieces.append("[…]")
        pieces.append(sentences[number])
    return " ".join(filter(None, pieces))


def place_in_words(document: Document, page: int, line: int) -> str:
    if document.abstract_only:
        return ABSTRACT_ONLY
    return f"page {page}" if page else f"line {line}"


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False, "maxNesting": 6})
