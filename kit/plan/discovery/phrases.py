"""The phrases of the sources, and which of them can stand alone as a name.

There is no grammar here. A phrase shows that it is whole by where it stands: "urinary tract infections" starts and
ends a run of content words, while "tract infections" never starts one and "postoperative" never ends one.
In Chinese, a phrase is whole when no longer one holds most of its uses.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from kit.models.words import STOP_WORDS, stem
from kit.store.files import TEMPLATES

Phrase = tuple[str, ...]
"""The stems of its words or, in Chinese, its characters."""

MOST_WORDS = 4
MOST_CHARACTERS = 6
# The share of its uses in which a phrase must start a run, and end one.
AT_THE_EDGE = 0.25
_CHARACTERS_READ = 600
_WORD = re.compile(r"[\u3400-\u9fff]+|[^\W_\u3400-\u9fff]+(?:[-+.][^\W_\u3400-\u9fff]+)*\+*|[^\w\s]")
_KOREAN_PARTICLE = re.compile(r"(?<=\w{2})(에서의|에서|으로|에는|[은는이가을의에와과로도])$|(?<=\w)를$")
_KOREAN_VERB = re.compile(r"(다|[하되있][는고며여]|[한된할])$")
_CHINESE_PARTICLE = re.compile("[的了和与在是对及等中为]")
_NOUN = re.compile(r"[a-z]{3}(tions?|sions?|ments?|it(y|ies)|[ae]nces?|ics|ogy|[aei]sis|isms?|[eo]rs)$")
_ADJECTIVE = re.compile(r"[a-z]{3}(al|ive|ic|ous|(?<!e)ed|(?<!p)ly|[ai]ble|ful|less)$")


class _Use(NamedTuple):
    phrase: Phrase
    spelling: str
    starts: bool
    ends: bool


class Phrases:
    def __init__(self, texts: Sequence[str]) -> None:
        self.by_source: list[set[Phrase]] = []
        self._spellings = defaultdict[Phrase, Counter[str]](Counter)
        self._starts = Counter[Phrase]()
        self._ends = Counter[Phrase]()
        # A word that is ever written in small letters is no name, so a title's capitals can go.
        self._small = {word for text in texts for word in re.findall(r"(?<![\w/.-])[a-z-]+", text)}
        for text in texts:
            uses = list(_uses(text))
            self.by_source.append({use.phrase for use in uses})
            self._starts.update(use.phrase for use in uses if use.starts)
            self._ends.update(use.phrase for use in uses if use.ends)
            for use in uses:
                self._spellings[use.phrase][use.spelling] += 1
        self.spread = Counter(phrase for phrases in self.by_source for phrase in phrases)
        """How many sources have each phrase."""
        self._inside_longer = Counter[Phrase]()
        for phrase, count in self.spread.items():
            for part in (phrase[1:], phrase[:-1]) if _is_chinese(phrase[0]) else ():
                self._inside_longer[part] = max(self._inside_longer[part], count)

    def most_common(self, count: int) -> list[tuple[Phrase, int]]:
        """A tie goes by the alphabet, so that every run gives the same."""
        return sorted(self.spread.items(), key=lambda item: (-item[1], item[0]))[:count]

    def spelled(self, phrase: Phrase) -> str:
        """As it mostly is, but in the plural where that is common, since a heading names a class."""
        spellings = self._spellings[phrase]
        ((usual, count),) = spellings.most_common(1)
        words = (f"{usual}s" if 4 * spellings[f"{usual}s"] >= count else usual).split()
        return " ".join(word.lower() if word.istitle() and word.lower() in self._small else word for word in words)

    def is_whole(self, phrase: Phrase) -> bool:
        if _is_chinese(phrase[0]) and len(phrase) < MOST_CHARACTERS:  # Its runs are whole clauses.
            return 2 * self._inside_longer[phrase] <= self.spread[phrase]
        spelling = self.spelled(phrase).lower()
        enough = AT_THE_EDGE * self._spellings[phrase].total()
        starts = len(phrase) == 1 or self._starts[phrase] >= enough
        if _ADJECTIVE.search(spelling):  # Such as "retrieval", which is a noun only if it mostly stands as one.
            return starts and self._ends[phrase] >= 2 * enough
        return starts and (self._ends[phrase] >= enough or bool(_NOUN.search(spelling)))


def phrases_in(text: str) -> set[Phrase]:
    return {use.phrase for use in _uses(text)}


@cache
def _filler() -> frozenset[str]:
    return frozenset((TEMPLATES / "filler-words.txt").read_text(encoding="utf-8").split())


def _uses(text: str) -> Iterator[_Use]:
    for run, closer in _runs(re.sub(r"https?://\S+", ".", text[:_CHARACTERS_READ])):
        is_chinese = _is_chinese(run[0])
        closes = not _may_go_on(run[-1], closer)
        shortest = 2 if is_chinese else 1
        longest = MOST_CHARACTERS if is_chinese else MOST_WORDS
        for start in range(len(run)):
            for end in range(start + shortest, min(start + longest, len(run)) + 1):
                words = run[start:end]
                phrase = tuple(map(stem, "-".join(words).lower().split("-")))
                spelling = "".join(words) if is_chinese else " ".join(words)
                yield _Use(phrase, spelling, start == 0, end == len(run) and closes)


def _may_go_on(word: str, following: str) -> bool:
    """An adjective's noun may still come, as in "prenatal and postnatal care" or "postoperative studies"."""
    joins = following.lower() in ("and", "or", ",", "/", "(") or following.lower() in _filler()
    return joins and bool(_ADJECTIVE.search(word.lower()))


def _runs(text: str) -> Iterator[tuple[list[str], str]]:
    """Content words in a row or, in Chinese, characters. Each run comes with the word or sign that ends it."""
    run: list[str] = []
    for word in [*_WORD.findall(text), "."]:
        bare = _KOREAN_PARTICLE.sub("", word)
        is_content = _is_content(bare) and not _is_chinese(word)
        if is_content:
            run.append(bare)
        if run and (bare != word or not is_content):
            yield run, word
            run = []
        if _is_chinese(word):
            yield from ((list(part), "") for part in _chinese_breaks().split(word) if part)


@cache
def _chinese_breaks() -> re.Pattern[str]:
    return re.compile("|".join([*sorted(filter(_is_chinese, _filler())), _CHINESE_PARTICLE.pattern]))


def _is_content(word: str) -> bool:
    is_small = word.lower() in STOP_WORDS or word.lower() in _filler()
    return len(word) > 1 and any(map(str.isalpha, word)) and not is_small and not _KOREAN_VERB.search(word)


def _is_chinese(word: str) -> bool:
    return "\u3400" <= word[0] <= "\u9fff"
