"""A source as the judge reads it: in sentences that can each be understood alone."""

import copy
import re
import unicodedata
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, Self

import numpy as np

from kit.judge.reckoning.outline import Outline, Setting
from kit.judge.reckoning.sheets import PLAIN_NUMBER, sheet_of_a_sentence, sheet_of_a_table
from kit.judge.reckoning.values import Sheet
from kit.models.encoders import embed_across_languages
from kit.store.lazy import cached_property
from kit.text.captions import unnumbered
from kit.text.figures import VERSIONED_NAME, Figure, figures
from kit.text.grids import Cell
from kit.text.ragged import ragged_tables
from kit.text.remarks import without_remarks, without_what_is_replaced
from kit.text.sentences import sentence_spans
from kit.text.subjects import names_in, resolved
from kit.text.tables import Range, Table, tables_in
from kit.text.words import normal_form, terms, without_notes

_ACCENT = re.compile("[\u0300-\u036f]")
_VERSION_MARK = re.compile(r"^v(ersion )?|[-‐]")  # Without these, "version 2" meets v2.
_WRAPPED_LINE = re.compile(r"(?<=[\w,]) ?\n\n?(?=[a-z]+[ ,.])")  # A break with no stop before it, and lower case after.
_OF_A_PEOPLE = re.compile(r"(?<=\w{4})(ian|ean|an|ese|ish|ia|a|e|i|o)$")


class _Sentence(NamedTuple):
    text: str
    words: set[str]
    figures: list[Figure]


def words_of(text: str) -> list[str]:
    """The stems of the content words, with no accents, so that Zürich meets Zurich. GPT-4 is one word."""
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", normal_form(text)))
    versioned = [_VERSION_MARK.sub("", name.casefold()) for name in VERSIONED_NAME.findall(plain)]
    return [term for term in terms(plain) if not term[0].isdigit()] + versioned


def root_of(stem: str) -> str:
    """Canadian meets Canada, and Austria does not meet Australia."""
    return _OF_A_PEOPLE.sub("", stem)


class SourceText:
    """Every claim that cites it shares it. Sentences go by their number."""

    def __init__(self, text: str) -> None:
        self.text = text
        current = without_remarks(without_what_is_replaced(text))
        self._unwrapped = _WRAPPED_LINE.sub(lambda gap: " " * len(gap[0]), current)
        self.spans = sentence_spans(self._unwrapped) or [(0, 0)]

    @cached_property
    def _read(self) -> list[_Sentence]:
        """With a name in the place of "they", and with each cell of a row under its headings."""
        in_cells = defaultdict(list)
        for value in (value for sheet in self._sheets_of_tables for value in sheet.values):
            in_cells[value.cell].append(value.figure)
        prose = [span for span in self.spans if not self.table_at(span[0])]
        meant = dict(zip(prose, resolved(self._unwrapped, prose), strict=True))
        sentences = []
        for span in self.spans:
            table = self.table_at(span[0])
            sentences.append(_row(table, span, self._unwrapped, in_cells) if table else _prose(meant[span].text))
        return sentences

    @cached_property
    def sentences(self) -> list[str]:
        return [sentence.text for sentence in self._read]

    @cached_property
    def words(self) -> list[set[str]]:
        return [sentence.words for sentence in self._read]

    @cached_property
    def figures(self) -> list[list[Figure]]:
        return [sentence.figures for sentence in self._read]

    @cached_property
    def roots(self) -> set[str]:
        return set(map(root_of, set[str]().union(*self.words)))

    @cached_property
    def names(self) -> frozenset[str]:
        return names_in(self._unwrapped)

    @cached_property
    def vectors(self) -> np.ndarray | None:
        return embed_across_languages(self.sentences)

    @cached_property
    def tables(self) -> list[Table]:
        tables = sorted([*tables_in(self.text), *ragged_tables(self.text)], key=lambda table: table.start)
        return list(accumulate(tables, self._as_it_goes_on))

    def _as_it_goes_on(self, before: Table, table: Table) -> Table:
        """A gap or a line of text may break a table. Its rest has the same columns, and no header."""
        lines_between = list(filter(str.strip, without_remarks(self.text[before.end : table.start]).splitlines()))
        if table.header_rows or table.is_in_pairs or not 2 < table.width == before.width or len(lines_between) > 1:
            return table
        headed = replace(table, caption=table.caption or before.caption, unit=table.unit or before.unit)
        headed.column_headings = before.column_headings
        return headed

    @cached_property
    def _outline(self) -> Outline:
        return Outline(self._unwrapped)

    @cached_property
    def _sheets_of_tables(self) -> list[Sheet]:
        sheets = (sheet_of_a_table(table, self._outline.at(table.start)) for table in self.tables)
        return [sheet for sheet in sheets if sheet.values]

    @cached_property
    def _readings(self) -> list[tuple[int, Figure]]:
        """Every figure in each of its readings, with its sentence."""
        return [(number, each) for number, given in enumerate(self.figures) for one in given for each in one.readings]

    @cached_property
    def _sizes(self) -> np.ndarray:
        """Of those, in full and as it is written."""
        return np.array([(each.value, each.value / each.size) for _, each in self._readings]).reshape(-1, 2)

    def sentences_with(self, figure: Figure) -> set[int]:
        """Those that bear it out. A table may have a million figures, so only those of about its size are compared."""
        sizes = self._sizes
        is_near = np.zeros(len(sizes), bool)
        for each in figure.readings:
            distances = abs(sizes - (each.value, each.value / each.size)) * (1, each.size)
            is_near |= (distances <= each.reach).any(axis=1)
        having = {
            number
            for number, given in (self._readings[place] for place in np.flatnonzero(is_near))
            if figure.agrees_with(given)
        }
        added = range(len(self.spans), len(self.sentences))
        return having | {number for number in added if any(map(figure.agrees_with, self.figures[number]))}

    def sheets(self, sentences: Sequence[int]) -> list[Sheet]:
        """The figures of all its tables, and of these sentences."""
        with_figures = [number for number in sentences if self.figures[number]]
        of_prose = [sheet_of_a_sentence(self.sentences[n], self.spans[n], self.setting_of(n)) for n in with_figures]
        return self._sheets_of_tables + [sheet for sheet in of_prose if sheet.values]

    def followed_by(self, sentences: Sequence[str]) -> Self:
        """With what was worked out from it as sentences of its own, which have no span."""
        added = list(map(_prose, sentences))
        longer = copy.copy(self)
        longer.sentences = [*self.sentences, *(sentence.text for sentence in added)]
        longer.words = [*self.words, *(sentence.words for sentence in added)]
        longer.figures = [*self.figures, *(sentence.figures for sentence in added)]
        longer.roots = self.roots
        longer._readings = self._readings
        longer._sizes = self._sizes
        return longer

    def as_written(self, number: int) -> str:
        return without_notes(self._unwrapped[slice(*self.spans[number])]) if number < len(self.spans) else ""

    def number_at(self, place: int) -> int:
        return max(bisect_right(self.spans, place, key=lambda span: span[0]) - 1, 0)

    def table_at(self, place: int) -> Table | None:
        number = bisect_right(self.tables, place, key=lambda table: table.start) - 1
        return self.tables[number] if number >= 0 and place < self.tables[number].end else None

    def is_prose(self, number: int) -> bool:
        return number < len(self.spans) and not self.table_at(self.spans[number][0])

    def is_a_statement(self, number: int) -> bool:
        """Whether it is prose, and no heading or caption."""
        written = self.as_written(number)
        return self.is_prose(number) and not written.startswith("#") and unnumbered(written) == written

    def setting_of(self, number: int) -> Setting:
        return self._outline.at(self.spans[number][0])

    def above(self, number: int) -> str:
        """The title and the heading or caption that a sentence stands under."""
        if number >= len(self.spans):
            return ""
        table = self.table_at(self.spans[number][0])
        setting = self.setting_of(number)
        if not (table or setting.section):
            return ""
        texts = (setting.title, table.caption if table else setting.section)
        return " ".join(dict.fromkeys(f"{unnumbered(text).strip(' .:')}." for text in texts if text))


read_source = lru_cache(maxsize=32)(SourceText)  # Neighbouring claims cite the same few sources, and each is large.


def _prose(text: str) -> _Sentence:
    text = without_notes(text)
    return _Sentence(text, set(words_of(text)), figures(text))


def _row(table: Table, span: Range, text: str, in_cells: dict[Cell | None, list[Figure]]) -> _Sentence:
    """A long cell has several sentences, and each gets the headings."""
    start, end = span
    cells = table.values_at([span])
    if not cells:
        return _prose(text[start:end].strip("| "))
    left = ", ".join(table.left_of(cells[0])).rstrip(":")
    said = []
    worded = [left]
    for cell in cells:
        is_whole = start <= cell.start and cell.end <= end
        value = cell.text if is_whole else text[max(start, cell.start) : min(end, cell.end)]
        above = " ".join(table.above(cell))
        said.append(f"{above} is {value}" if above else value)
        worded += [above, "" if PLAIN_NUMBER.fullmatch(value) and len(value) != len("1900") else value]
    pieces = list(map(_piece, filter(None, dict.fromkeys(worded))))
    given = [figure for cell in cells for figure in in_cells.get(cell, ())]
    given += [figure for piece in pieces for figure in piece.figures]
    sentence = without_notes(f"{left}: {'; '.join(said).rstrip('.')}.".removeprefix(": "))
    return _Sentence(sentence, set[str]().union(*(piece.words for piece in pieces)), given)


_piece = lru_cache(maxsize=1000)(_prose)  # Each row has the same headings above it.
