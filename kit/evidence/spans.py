"""Evidence is a span: which sentences of a passage a decision is on, and where those are in a later version."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from kit.evidence.ledgers import Place, Proposed, Range, Searched
from kit.evidence.passages import Chunk, chunks
from kit.evidence.quotes import as_read, without_markers
from kit.judge.passages import Comparison, read_source
from kit.library.document import Document
from kit.store.files import checksum
from kit.text.secrets import redacted
from kit.text.words import terms

GAP = " […] "
"""Stands for the sentences that a span leaves out."""
_WORDS_OF_A_SUBJECT = 2  # As in "the ferry's passengers". A sentence that lends a claim more says part of it.
_NAME_LENGTH = 12  # Of a checksum: too long to collide within a study.


def sentences_of(text: str) -> list[str]:
    return [text[start:end] for start, end in read_source(text).spans]


def name_of(*words: str) -> str:
    """The same however the lines are broken."""
    return checksum(_on_one_line(" ".join(words)))[:_NAME_LENGTH]


def wording_of(search: Searched, proposal: Proposed) -> str:
    """Names a proposed answer in every version of its document that has the sentence."""
    return name_of(search.question or search.query, proposal.document, proposal.quote)


def _on_one_line(text: str) -> str:
    return " ".join(text.split())


def overlap(ranges: Sequence[Range], others: Sequence[Range]) -> bool:
    return any(start < other_end and other_start < end for start, end in ranges for other_start, other_end in others)


def numbers_at(text: str, start: int, end: int) -> list[int]:
    """Of the sentences that a stretch of the text touches, from 0."""
    return [number for number, sentence in enumerate(read_source(text).spans) if overlap([sentence], [(start, end)])]


def quote_as_span(passage: Place, quote: str) -> Place:
    """To look for in a later text, where the passage is no more and so has no sentences to number."""
    was_at = passage.model_dump(include={"document", "checksum", "heading", "start", "end", "line", "page"})
    return Place(**was_at, row=f"{passage.row}.{name_of(quote)}", excerpt=quote)


def span_of(passage: Place, text: str, numbers: Collection[int]) -> Place:
    """Some sentences of a passage with this `text`. With none or all of them, it is the passage itself."""
    sentences = read_source(text).spans
    if len(numbers) in (0, len(sentences)):
        return passage
    runs: list[Range] = []
    for number in sorted(numbers):
        start, end = sentences[number]
        if number - 1 in numbers:
            start, _ = runs.pop()
        runs.append((start, end))
    parts = tuple((passage.start + start, passage.start + end) for start, end in runs)
    span = Place(
        **passage.model_dump(include={"document", "checksum", "heading", "page"}),
        row=".".join([passage.row, *(str(number + 1) for number in sorted(numbers))]),
        start=parts[0][0],
        end=parts[-1][1],
        line=passage.line + text.count("\n", 0, runs[0][0]),
        excerpt=redacted(GAP.join(text[start:end] for start, end in runs)),
    )
    if len(parts) > 1:
        span.parts = parts
    return span


def verbatim(claim: str, text: str) -> list[int]:
    """The sentences that together hold the claim word for word, if any do."""
    sentences = [without_markers(as_read(sentence)) for sentence in sentences_of(text)]
    numbers = [number for number, words in enumerate(sentences) if words and (words in claim or claim in words)]
    together = " ".join(sentences[number] for number in numbers)
    return numbers if claim in together else []


def grounds_of(claim: str, text: str, picked: Collection[int] = ()) -> list[int]:
    """The sentences that a claim rests on: any that somebody `picked`, and those that have its words and figures.

    Empty where the kit cannot tell, so that all of the passage counts.
    """
    if numbers := verbatim(claim, text):
        return sorted({*picked, *numbers})
    comparison = Comparison(claim, read_source(text))
    if comparison.absent_figures and not picked:  # It may be worked out from any of the passage's.
        return []
    grounds = {*picked, *comparison.chosen}
    for number in sorted(grounds.difference(picked)):
        if _only_lends_a_subject(comparison, number, grounds - {number}):
            grounds.remove(number)
    return sorted(grounds)


def _only_lends_a_subject(comparison: Comparison, number: int, others: set[int]) -> bool:
    """As "It carried 900 passengers" does for "Most were commuters". Its own point is a figure that the claim lacks."""
    lent = comparison.holds[number].difference(*(comparison.holds[other] for other in others))
    lends_few_words = lent <= comparison.words and len(lent) <= _WORDS_OF_A_SUBJECT
    return lends_few_words and bool(comparison.source.figures[number]) and number < max(others, default=0)


def sentences_at_odds(topic: str, text: str, other_sides: Sequence[str]) -> list[int]:
    """Those that have most words of a conflict's topic and, among these, most in common with another side."""
    topic_words = set(terms(topic))
    theirs = [set(terms(sentence)) for side in other_sides for sentence in sentences_of(side)]
    on_the_topic = [words for words in theirs if words & topic_words] or theirs
    fits = []
    for sentence in sentences_of(text):
        words = set(terms(sentence))
        in_common = max((len(words & other) for other in on_the_topic), default=0)
        fits.append((len(words & topic_words), in_common))
    return [number for number, fit in enumerate(fits) if fit == max(fits)]


class Located(NamedTuple):
    """A place, held against today's text."""

    place: Place
    """Where it is now or, if it is stale, where it was."""
    ranges: Sequence[Range]
    """Of those of its sentences that are still there."""
    stale: str = ""
    """Why nothing can rest on it."""


class Revision:
    """A document's text of today, in which the places of its earlier texts are looked for."""

    def __init__(self, document: Document, text: str) -> None:
        self._document = document
        self._text = text
        self._chunks = [(chunk, _on_one_line(chunk.text)) for chunk in chunks(document, text)]
        self._located: dict[tuple[str, str], Located] = {}

    def locate(self, place: Place) -> Located:
        key = (place.row, place.checksum)
        if key not in self._located:
            self._located[key] = self._search(place)
        return self._located[key]

    def _search(self, place: Place) -> Located:
        """It stands while each sentence is there word for word, beside the same neighbours and under its heading."""
        runs = [[self._find(sentence, place) for sentence in sentences_of(run)] for run in place.excerpt.split(GAP)]
        whole_runs = [list(filter(None, run)) for run in runs]
        found = [sentence for run in whole_runs for sentence in run]
        ranges = [(sentence.start, sentence.end) for sentence in found]
        neighbours = [pair for run in whole_runs for pair in pairwise(run)]
        is_parted = any(one.end > other.start or self._text[one.end : other.start].strip() for one, other in neighbours)
        if whole_runs != runs or is_parted or ranges != sorted(ranges):
            return Located(place, ranges, "its document has changed")
        if found[0].heading != place.heading:
            return Located(place, ranges, "its heading has changed")
        parts = tuple((run[0].start, run[-1].end) for run in whole_runs)
        now = {"checksum": self._document.checksum, "line": found[0].line, "page": found[0].page}
        moved = {"start": found[0].start, "end": found[-1].end, "parts": parts if len(parts) > 1 else ()}
        return Located(place.model_copy(update=now | moved), parts)

    def _find(self, sentence: str, place: Place) -> Chunk | None:
        """A whole sentence, as "It works." is not what "Nobody says that it works." says. Of several, the nearest."""
        wanted = _on_one_line(sentence)
        found = []
        for chunk, on_one_line in self._chunks:
            if not wanted or wanted not in on_one_line:
                continue
            for start, end in read_source(chunk.text).spans:
                if _on_one_line(chunk.text[start:end]) == wanted:
                    line = chunk.line + chunk.text.count("\n", 0, start)
                    found.append(chunk._replace(start=chunk.start + start, end=chunk.start + end, line=line))
        return min(found, key=lambda each: (each.heading != place.heading, abs(each.start - place.start)), default=None)
