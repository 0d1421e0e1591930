"""Where the sentences and values of a span are in a later version of its document."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from kit.evidence.cells import values_of, where
from kit.evidence.ledgers import Place
from kit.evidence.passages import Chunk, chunks
from kit.evidence.spans import GAP, name_before, sentences_of
from kit.judge.source import read_source
from kit.library.document import Document
from kit.store.lazy import cached_property
from kit.text.grids import Cell
from kit.text.secrets import redacted
from kit.text.tables import Range, Table, table_at
from kit.text.words import one_line


class Located(NamedTuple):
    """A place, held against today's text."""

    place: Place
    """Where it is now or, if it is stale, where it was."""
    ranges: Sequence[Range]
    """Of those of its sentences that are still there."""
    stale: str = ""
    """Why nothing can rest on it."""


class _Value(NamedTuple):
    chunk: Chunk
    table: Table
    cell: Cell


class Revision:
    """A document's text of today, in which the places of its earlier texts are looked for."""

    def __init__(self, document: Document, text: str) -> None:
        self._document = document
        self._text = text
        self._located: dict[tuple[str, str], Located] = {}

    @cached_property
    def _chunks(self) -> list[tuple[Chunk, str]]:
        """Earlier releases took a table's rows for sentences."""
        return [(chunk, one_line(chunk.text)) for chunk in chunks(self._document, self._text, with_tables=False)]

    @cached_property
    def _values(self) -> dict[str, list[_Value]]:
        """By their last word."""
        values = defaultdict(list)
        for chunk in chunks(self._document, self._text):
            if chunk.table_rows and (table := table_at(self._text, chunk.start)):
                for cell in table.values_at([(chunk.start, chunk.end)]):
                    values[_last_word(redacted(cell.text))].append(_Value(chunk, table, cell))
        return values

    def locate(self, place: Place) -> Located:
        key = (place.row, place.checksum)
        if key not in self._located:
            self._located[key] = self._search_cells(place) if place.table_rows else self._search(place)
        return self._located[key]

    def _search(self, place: Place) -> Located:
        """It stands while its sentences are there word for word, one after the other and under the same heading."""
        runs = place.excerpt.split(GAP) if place.parts else [place.excerpt]
        found = list(filter(None, (self._find(run, place) for run in runs)))
        parts = tuple((run.start, run.end) for run in found)
        if len(found) < len(runs) or list(parts) != sorted(parts):
            left = [self._find(sentence, place) for run in runs for sentence in sentences_of(run)]
            return Located(place, [(each.start, each.end) for each in left if each], "its document has changed")
        if found[0].heading != place.heading:
            return Located(place, parts, "its heading has changed")
        if place.follows and place.follows != name_before(self._text, found[0].start):
            return Located(place, parts, "the sentence before it has changed")
        now = {"checksum": self._document.checksum, "line": found[0].line, "page": found[0].page}
        now |= {"address": found[0].address, "hidden": found[0].hidden}
        moved = {"start": found[0].start, "end": found[-1].end, "parts": parts if len(parts) > 1 else ()}
        return Located(place.model_copy(update=now | moved), parts)

    def _find(self, run: str, place: Place) -> Chunk | None:
        """Some sentences in a row. Where they stand more than once, the nearest under the same heading."""
        spans = read_source(run).spans
        wanted = one_line(run[spans[0][0] : spans[-1][1]])
        found = []
        lasts = self._whole(run[slice(*spans[-1])])
        for first in self._whole(run[slice(*spans[0])]):
            ends = [last.end for last in lasts if first.end <= last.end <= first.start + 2 * len(run)]
            found += [first._replace(end=end) for end in ends if one_line(self._text[first.start : end]) == wanted]
        if place.is_repeated and any(chunk.heading == place.heading for chunk, _ in self._chunks):
            found = [each for each in found if each.heading == place.heading]  # The others were never this one.
        return min(found, key=lambda each: (each.heading != place.heading, abs(each.start - place.start)), default=None)

    def _whole(self, sentence: str) -> list[Chunk]:
        """Each place where it is a whole sentence. "It works." is not what "Nobody says that it works." says."""
        wanted = one_line(sentence)
        found = []
        for chunk, on_one_line in self._chunks:
            if not wanted or wanted not in on_one_line:
                continue
            for start, end in read_source(chunk.text).spans:
                if one_line(chunk.text[start:end]) == wanted:
                    line = chunk.line + chunk.text.count("\n", 0, start)
                    found.append(chunk._replace(start=chunk.start + start, end=chunk.start + end, line=line))
        return found

    def _alike(self, words: str, place: Place) -> list[_Value]:
        """Another table's are never the same while its own is there. Nor is one that is left of two that were alike."""
        ending_so = self._values.get(_last_word(words), [])
        alike = [value for value in ending_so if words in map(redacted, value.table.wordings(value.cell))]
        if place.heading in self._headings:
            alike = [value for value in alike if value.chunk.heading == place.heading]
        return [] if place.is_repeated and len(alike) == 1 else alike

    @cached_property
    def _headings(self) -> set[str]:
        return {value.chunk.heading for values in self._values.values() for value in values}

    def _search_cells(self, place: Place) -> Located:
        """They stand while they have the same values under the same headings, in one table with the same caption."""
        wanted = values_of(place, place.excerpt)
        found = []
        for words in wanted:
            untaken = [value for value in self._alike(words, place) if value not in found]
            found += sorted(untaken, key=lambda value: abs(value.cell.start - place.start))[:1]
        found.sort(key=lambda value: value.cell.start)
        ranges = [(value.cell.start, value.cell.end) for value in found]
        if len(found) < len(wanted) or len({value.table for value in found}) != 1:
            return Located(place, ranges, "its cells or their headings have changed")
        chunk, table, first = found[0]
        if chunk.heading != place.heading:
            return Located(place, ranges, "its table's caption or heading has changed")
        line = chunk.line + self._text.count("\n", chunk.start, first.start)
        now = {"checksum": self._document.checksum, "line": line, "page": chunk.page, "hidden": chunk.hidden}
        return Located(place.model_copy(update=now | where(table, [value.cell for value in found])), ranges)


def _last_word(text: str) -> str:
    _, _, word = text.rpartition(" ")
    return word
