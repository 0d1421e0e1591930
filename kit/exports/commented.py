"""An audited report as a Word file, with a comment on each doubtful sentence."""

import io
from collections.abc import Iterator
from copy import deepcopy
from itertools import groupby
from typing import Any

from docx import Document
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from kit.audit import lint, stored
from kit.audit.audit import assess
from kit.audit.claims import report_text
from kit.audit.verdicts import Judged
from kit.evidence.quotes import as_read
from kit.exports.appendix import verdict_in_words
from kit.exports.as_word import as_word, printable, saved
from kit.exports.from_markdown import blocks_in
from kit.exports.wording import Wording
from kit.plan.map.domain_map import read_map
from kit.store.files import read_bytes
from kit.store.folder import Folder

_ENDS = (24, 12, 6)
"""A citation may stand inside a sentence. It is then found by so many of its first and last letters."""
_ROOM_FOR_CITATIONS = 600
_PLAIN = {qn(f"w:{tag}") for tag in ("rPr", "t", "tab", "br", "lastRenderedPageBreak")}


def commented(folder: Folder, name: str) -> bytes:
    """A report that came as a Word file keeps its own layout."""
    report = stored.stored_report(folder, name)
    say = Wording(read_map(folder))
    path = stored.path_of(folder, report)
    if path.suffix == ".docx":
        document = Document(io.BytesIO(read_bytes(path)))
    else:
        document = as_word(blocks_in(report_text(path)), report.name, say.language)
    body = _Body(document)
    doubts = []
    claims = assess(folder, report.name).claims
    inconsistencies = dict(lint.inconsistencies(claims))
    for (_, sentence), group in groupby(claims, lambda claim: (claim.block, claim.sentence)):
        parts = list(group)
        place = body.find(sentence)  # Every sentence is looked for, so that a repeat is told from the first.
        names_itself = not place or len(parts) > 1
        lines = [line for claim in parts if claim.is_doubtful for line in _comment(claim, names_itself, say)]
        if sentence in inconsistencies:
            lines.append(inconsistencies[sentence])
        if lines:
            doubts.append((body.runs_at(place), printable("\n".join(lines))))
    _add_comments(document, doubts)
    return saved(document)


def _add_comments(document: Any, doubts: list[tuple[list[Run], str]]) -> None:
    """python-docx reads every earlier comment to number a new one, so all but the last are set aside meanwhile."""
    listed = document.comments._comments_elm
    earlier = []
    for runs, text in doubts:
        document.add_comment(runs, text, author="axiskit", initials="ak")
        earlier += listed[:-1]
        del listed[:-1]
    listed[:0] = earlier


def _comment(claim: Judged, names_itself: bool, say: Wording) -> Iterator[str]:
    if names_itself:
        yield say("on_the_part", text=claim.text)
    yield verdict_in_words(claim, say)
    for quote in claim.quotes[:2]:
        page = f" {say('page', n=quote.page)}" if quote.page else ""
        yield say("source_says", quote=as_read(quote.text)) + page
    yield from (pair.title or pair.url for pair in claim.pairs[:1] if claim.quotes)


class _Body:
    """A document's letters and digits, in which sentences are found one after another, whatever marks they have."""

    def __init__(self, document: Any) -> None:
        self._paragraphs = [Paragraph(element, document) for element in document.element.body.iter(qn("w:p"))]
        texts = ["".join(run.text for run in _runs_of(paragraph)) for paragraph in self._paragraphs]
        self._places = [
            (number, offset)
            for number, text in enumerate(texts)
            for offset, letter in enumerate(text)
            if letter.isalnum()
        ]
        self._letters = _letters_of("".join(texts))
        self._position = 0

    def find(self, sentence: str) -> range | None:
        """After the last one that was found or, as notes and tables may be read out of order, anywhere."""
        letters = _letters_of(sentence)
        place = self._by_its_ends(self._position, letters) or self._by_its_ends(0, letters) or self._next(letters)
        if place:
            self._position = place.stop
        return place

    def _by_its_ends(self, position: int, letters: str) -> range | None:
        found = [self._between(position, letters, "", 0)]
        for size in (size for size in _ENDS if 2 * size <= len(letters)):
            found.append(self._between(position, letters[:size], letters[-size:], len(letters)))
        return min(filter(None, found), key=lambda place: place.start, default=None)

    def _next(self, letters: str) -> range | None:
        """By its start alone, where that follows closely."""
        start = self._letters.find(letters[: _ENDS[-1]], self._position, self._position + _ROOM_FOR_CITATIONS)
        return range(start, min(start + len(letters), len(self._letters))) if start >= 0 else None

    def _between(self, position: int, first: str, last: str, length: int) -> range | None:
        start = self._letters.find(first, position)
        if start < 0:
            return None
        earliest = start + max(length - len(last), len(first))
        end = self._letters.find(last, earliest, earliest + len(last) + _ROOM_FOR_CITATIONS)
        return range(start, end + len(last)) if end >= 0 else None

    def runs_at(self, place: range | None) -> list[Run]:
        """The first and the last. A sentence that was not found gets the word that follows the last one that was."""
        here = min(self._position, len(self._places) - 1)
        number, start = self._places[place.start if place else here]
        last_number, end = self._places[place.stop - 1 if place else here]
        _split(self._paragraphs[number], start)
        _split(self._paragraphs[last_number], end + 1)
        return [_run_at(self._paragraphs[number], start)[0], _run_at(self._paragraphs[last_number], end)[0]]


def _letters_of(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _runs_of(paragraph: Paragraph) -> list[Run]:
    """Those in links too, but not those of a text box, which has paragraphs of its own."""
    return [Run(element, paragraph) for element in paragraph._p.xpath("./w:r | ./*/w:r")]


def _run_at(paragraph: Paragraph, offset: int) -> tuple[Run, int]:
    """The run with the character at this offset, and the offset in it. Past the end, the last run."""
    runs = _runs_of(paragraph)
    for run in runs[:-1]:
        if offset < len(run.text):
            return run, offset
        offset -= len(run.text)
    return runs[-1], offset


def _split(paragraph: Paragraph, offset: int) -> None:
    """A comment starts and ends between runs. One with a picture or a note in it is left whole."""
    run, inside = _run_at(paragraph, offset)
    text = run.text
    if 0 < inside < len(text) and all(child.tag in _PLAIN for child in run.element):
        rest = Run(deepcopy(run.element), paragraph)
        run.element.addnext(rest.element)
        run.text = text[:inside]
        rest.text = text[inside:]
