"""Evidence is a span: which sentences of a passage a decision is on."""

from collections.abc import Collection, Sequence

from kit.evidence.ledgers import Place, Proposed, Searched
from kit.evidence.quotes import without_markers
from kit.judge.passages import Comparison
from kit.judge.source import read_source
from kit.store.files import checksum
from kit.text.figures import figures
from kit.text.markdown import as_read
from kit.text.secrets import redacted
from kit.text.tables import Range
from kit.text.words import one_line, terms

GAP = " […] "
"""Stands for the sentences that a span leaves out."""
_WORDS_OF_A_SUBJECT = 2  # As in "the ferry's passengers". A sentence that lends a claim more says part of it.
_LONGEST_SENTENCE = 1000  # Characters. Of a longer one, the end will do.
_NAME_LENGTH = 12  # Of a checksum: too long to collide within a study.


def sentences_of(text: str) -> list[str]:
    return [text[start:end] for start, end in read_source(text).spans]


def plain_sentences(text: str) -> list[str]:
    """The same in a PDF, a web page and an abstract."""
    return [without_markers(as_read(sentence)) for sentence in sentences_of(text)]


def name_of(*words: str) -> str:
    """The same however the lines are broken."""
    return checksum(one_line(" ".join(words)))[:_NAME_LENGTH]


def wording_of(search: Searched, proposal: Proposed) -> str:
    """Names a proposed answer in every version of its document that has the sentence."""
    return name_of(search.question or search.query, proposal.document, proposal.quote)


def overlap(ranges: Sequence[Range], others: Sequence[Range]) -> bool:
    return any(start < other_end and other_start < end for start, end in ranges for other_start, other_end in others)


def numbers_at(text: str, start: int, end: int) -> list[int]:
    """Of the sentences that a stretch of the text touches, from 0."""
    return [number for number, sentence in enumerate(read_source(text).spans) if overlap([sentence], [(start, end)])]


def quote_as_span(passage: Place, quote: str) -> Place:
    """To look for in a later text, where the passage is no more and so has no sentences to number."""
    was_at = passage.model_dump(include={"document", "checksum", "heading", "start", "end", "line", "page"})
    was_at |= passage.model_dump(include={"table_rows", "address", "hidden"}, exclude_defaults=True)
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
        **passage.model_dump(include={"address", "hidden"}, exclude_defaults=True),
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
    sentences = plain_sentences(text)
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


def name_before(text: str, start: int) -> str:
    """For the sentence before a place in a document. A change of its figures leaves the name as it is."""
    sentence = sentences_of(text[max(start - _LONGEST_SENTENCE, 0) : start])[-1]
    for figure in figures(sentence):
        sentence = sentence.replace(figure.text, "", 1)
    return name_of(sentence)


def sentences_at_odds(topic: str, text: str, other_sides: Sequence[str]) -> list[int]:
    """Those that have most words of a conflict's topic and, among these, most in common with another side.

    Where the other side gives a figure and these give none, the likeliest that do are at odds too.
    """
    topic_words = set(terms(topic))
    theirs = [sentence for side in other_sides for sentence in sentences_of(side)]
    theirs = [sentence for sentence in theirs if topic_words.intersection(terms(sentence))] or theirs
    their_words = [set(terms(sentence)) for sentence in theirs]
    sentences = sentences_of(text)
    fits = {}
    for number, sentence in enumerate(sentences):
        words = set(terms(sentence))
        fits[number] = (len(words & topic_words), max((len(words & other) for other in their_words), default=0))
    at_odds = _best_of(fits)
    with_a_figure = {number: fit[::-1] for number, fit in fits.items() if figures(sentences[number])}
    if any(map(figures, theirs)) and not with_a_figure.keys() & set(at_odds):
        at_odds += _best_of(with_a_figure)
    return sorted(at_odds)


def _best_of(fits: dict[int, tuple[int, int]]) -> list[int]:
    best = max(fits.values(), default=None)
    return [number for number, fit in fits.items() if fit == best]
