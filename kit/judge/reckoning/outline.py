"""What a place in a source stands under. Sources that were joined each keep their own title."""

import re
from bisect import bisect_right
from collections import Counter
from typing import NamedTuple

from kit.judge.reckoning.labels import Period, Words, periods_in, words_in
from kit.judge.reckoning.units import scales_declared_in
from kit.text.captions import unnumbered
from kit.text.subjects import names_in

_HEADING = re.compile(r"^\f?(#+) +(.+)", re.M)
_CAPITALISED = re.compile(r"\b[A-Z][\w-]+")
_TABLE_ROW = re.compile(r"^\f?\|.*", re.M)
_OPENING = 300  # Characters, in which a document says for when it is.
_LONGEST_TITLE = 250
_LONGEST_SECTION = 120  # A longer heading is a sentence in large type.
_MAIN_NAMES = 3


class Setting(NamedTuple):
    title: str
    parties: Words
    """The names that its document has most."""
    names: Words
    """Those, and the ones in its title. They need not stand beside each figure."""
    strangers: Words
    """The parties of the documents that it was joined with, where it never names them."""
    periods: tuple[Period, ...]
    """Those that its document opens with."""
    scales: frozenset[float]
    """All that its document declares for tables."""
    section: str = ""


class Outline:
    def __init__(self, text: str) -> None:
        self._headings = list(_HEADING.finditer(text))
        self._starts = [0, *(heading.start() for heading in self._headings if heading[1] == "#" and heading.start())]
        documents = [text[start:end] for start, end in zip(self._starts, [*self._starts[1:], len(text)], strict=True)]
        self._settings = list(map(_setting_of, documents))
        parties = Words().union(*(setting.parties for setting in self._settings))
        for number, document in enumerate(documents if len(documents) > 1 else []):
            named = words_in(" ".join(set(_CAPITALISED.findall(document))))
            self._settings[number] = self._settings[number]._replace(strangers=parties - named)

    def at(self, place: int) -> Setting:
        setting = self._settings[bisect_right(self._starts, place) - 1]
        heading = bisect_right(self._headings, place, key=lambda heading: heading.start())
        section = self._headings[heading - 1][2] if heading else ""
        return setting._replace(section=section if len(section) <= _LONGEST_SECTION else "")


def _setting_of(document: str) -> Setting:
    prose = _TABLE_ROW.sub("", document).lstrip()
    title = _title_of(document)
    known = names_in(prose)
    counts = Counter(word for word in _CAPITALISED.findall(prose) if word in known)
    parties = words_in(" ".join(name for name, count in counts.most_common(_MAIN_NAMES) if count > 1))
    is_a_caption = unnumbered(title) != title
    names = parties if is_a_caption else parties | words_in(" ".join(_CAPITALISED.findall(title)))
    return Setting(title, parties, names, Words(), periods_in(prose[:_OPENING]), scales_declared_in(document))


def _title_of(document: str) -> str:
    first_line = document.lstrip("#\f \n").partition("\n")[0]
    is_something_else = (
        first_line.startswith("|") or first_line.endswith((".", ";")) or len(first_line) > _LONGEST_TITLE
    )
    return "" if is_something_else else first_line
