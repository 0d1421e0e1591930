"""Where a quote's words are on their page, and a picture of that page with them marked.

They are found by their wording, so a text that an earlier release made serves as well. Pages count from 1. A box is in
points, from the top left of the page as it is pictured: cropped, and turned so that its text is upright.
"""

import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from kit.readers.pdf.drawing import Box, box_around
from kit.readers.pdf.lines import opened, sheet_at
from kit.readers.pdf.tables import tables_on
from kit.readers.pdf.tables.forms import with_fields
from kit.readers.pdf.tables.phrases import Phrase, phrases_of
from kit.store.lazy import cached_property

_NOT_ON_THE_PAGE = re.compile(r"\[\]\(<[^\s<>]*>\)|<!--.*?-->")
# Markup, and what is dropped or added when lines are joined.
_IGNORED = frozenset("|*#\\_[]<>^.-−\xad\ufffe")
_SHORTEST_PIECE = 12  # Characters. A shorter one may be anywhere by chance.
_PIXELS = 1400  # Along a picture's longer side. Small print can then be read.
_MARGIN = 1.5  # Points. An outline that touches small figures makes them hard to read.
_MARKER = (255, 225, 90)
_OUTLINE = (200, 90, 0)  # So that colour is not the only cue, and a mark shows on a dark or a yellow ground.


class _Reading(NamedTuple):
    """A page's words in some order."""

    letters: str
    places: list[tuple[Phrase, int]]
    """For each letter, its word and its glyph's number in that."""


class PrintedPage:
    """One page, read once for all that is to be found on it."""

    def __init__(self, data: bytes, name: str, number: int) -> None:
        self._data = data
        self._name = name
        self._index = number - 1
        self.sheet = sheet_at(data, name, self._index)

    @cached_property
    def _as_drawn(self) -> _Reading:
        return _reading(with_fields(phrases_of(self.sheet)[0], self.sheet))

    @cached_property
    def _by_cell(self) -> _Reading:
        layouts = sorted(tables_on(self.sheet, [])[0], key=lambda layout: layout.box.top)
        return _reading([phrase for layout in layouts for phrase in layout.phrases])

    def _readings(self, is_a_row: bool) -> Iterator[_Reading]:
        """The likelier first. The other is seldom needed."""
        yield self._by_cell if is_a_row else self._as_drawn
        yield self._as_drawn if is_a_row else self._by_cell

    def word_boxes(self, quote: str, parts: Sequence[tuple[int, int]] = (), *, skip: int = 0) -> list[Box]:
        """One for each word of a sentence or a table's row. None where the page does not have it.

        To mark some cells, give their row as the `quote`, and where they start and end in it as its `parts`.
        `skip` is how often the same quote comes before it on the page.
        """
        offsets, found = self._find(quote, skip)
        wanted = [each for at, each in found.items() if not parts or any(a <= offsets[at] < b for a, b in parts)]
        by_word = groupby(wanted, key=lambda each: each[0])
        return [_box(word, [number for _, number in group]) for word, group in by_word]

    def has_all_of(self, quote: str) -> bool:
        offsets, found = self._find(quote, 0)
        return len(found) == len(offsets)

    def _find(self, quote: str, skip: int) -> tuple[list[int], dict[int, tuple[Phrase, int]]]:
        """Where each letter is in the quote, and where on the page those are that it has."""
        is_a_row = quote.lstrip().startswith("|")
        shown = _NOT_ON_THE_PAGE.sub(lambda hidden: " " * len(hidden[0]), quote)
        offsets = [offset for offset, char in enumerate(shown) for _ in _plain(char)]
        letters = "".join(map(_plain, shown))
        attempts = (find(letters, each, skip) for find in (_whole, _in_pieces) for each in self._readings(is_a_row))
        return offsets, next(filter(None, attempts), {})

    def marked(self, boxes: Sequence[Box] = ()) -> bytes:
        """As PNG."""
        from PIL import Image, ImageChops, ImageDraw

        scale = _PIXELS / max(self.sheet.width, self.sheet.height, 1)
        with opened(self._data, self._name) as document:
            shown = document[self._index]
            rotation = (self.sheet.turn - shown.get_rotation()) % 360
            picture = shown.render(scale=scale, rotation=rotation).to_pil().convert("RGB")
        marks = Image.new("RGB", picture.size, "white")
        spans = [[scale * side for side in _with_a_margin(box)] for box in _run_together(boxes)]
        for span in spans:
            ImageDraw.Draw(marks).rectangle(span, fill=_MARKER)
        picture = ImageChops.multiply(picture, marks)
        for span in spans:
            ImageDraw.Draw(picture).rectangle(span, outline=_OUTLINE)
        png = io.BytesIO()
        picture.save(png, "PNG")
        return png.getvalue()


def _plain(char: str) -> str:
    spelled = unicodedata.normalize("NFKD", char).casefold()
    return "".join(each for each in spelled if each.isprintable() and not each.isspace() and each not in _IGNORED)


def _reading(phrases: list[Phrase]) -> _Reading:
    words = [word for phrase in phrases for word in phrase.words or [phrase]]
    spelled = [(_plain(glyph.char), word, number) for word in words for number, glyph in enumerate(word.glyphs)]
    places = [(word, number) for letters, word, number in spelled for _ in letters]
    return _Reading("".join(letters for letters, _, _ in spelled), places)


def _whole(letters: str, reading: _Reading, skip: int) -> dict[int, tuple[Phrase, int]]:
    """The place of each letter. "12" is not taken to be in "312"."""

    def is_within_a_word(edge: int) -> bool:
        around = reading.letters[edge - 1 : edge + 1]
        is_latin = len(around) == 2 and around.isascii() and around.isalnum()
        return is_latin and reading.places[edge - 1][0] is reading.places[edge][0]

    matches = re.finditer(re.escape(letters), reading.letters) if letters else ()
    spans = [match.span() for match in matches if not any(map(is_within_a_word, match.span()))]
    if not spans:
        return {}
    start, end = spans[min(skip, len(spans) - 1)]
    return dict(enumerate(reading.places[start:end]))


def _in_pieces(letters: str, reading: _Reading, _: int) -> dict[int, tuple[Phrase, int]]:
    """A sentence may run past a figure or on to the next page, or have a link that is printed otherwise."""
    found: dict[int, tuple[Phrase, int]] = {}
    start = 0
    while start + _SHORTEST_PIECE <= len(letters):
        end = start + _SHORTEST_PIECE
        place = reading.letters.find(letters[start:end])
        if place < 0:
            start += 1
            continue
        while end < len(letters) and (longer := reading.letters.find(letters[start : end + 1], place)) >= 0:
            place = longer
            end += 1
        found.update(zip(range(start, end), reading.places[place : place + end - start], strict=True))
        start = end
    runs_on = all(letter in found for letter in range(2 * _SHORTEST_PIECE))
    return found if runs_on or len(found) > 2 * len(letters) / 3 else {}


def _box(word: Phrase, numbers: list[int]) -> Box:
    """With its sign and its stop. Chinese has no spaces, so a word may be a whole line."""
    first = min(numbers)
    last = max(numbers)
    while first and not _plain(word.glyphs[first - 1].char):
        first -= 1
    while last + 1 < len(word.glyphs) and not _plain(word.glyphs[last + 1].char):
        last += 1
    return box_around(word.glyphs[first : last + 1])


def _with_a_margin(box: Box) -> Box:
    """Less above and below, where the next line is near."""
    return Box(box.left - _MARGIN, box.top - _MARGIN / 2, box.right + _MARGIN, box.bottom + _MARGIN / 2)


def _run_together(boxes: Sequence[Box]) -> list[Box]:
    """The words of one line make one mark."""
    marks: list[Box] = []
    for box in boxes:
        size = box.bottom - box.top
        if marks and abs(box.top - marks[-1].top) < size / 2 and -1 < box.left - marks[-1].right < size:
            marks[-1] = box_around([marks[-1], box])
        else:
            marks.append(box)
    return marks
