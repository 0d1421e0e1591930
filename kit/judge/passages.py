"""The sentences of a source that bear on a claim, and what of the claim they leave out.

A claim is taken as a set of items: the stems of its content words, and its figures. Each sentence of the source has
some of them. An item that few sentences have says most about where the claim comes from, so sentences are ranked by
the rarity of their items. A few are then chosen greedily, each for the items that those before it lack.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from kit.judge.source import SourceText, root_of, words_of
from kit.models.encoders import embed_across_languages
from kit.store.lazy import cached_property
from kit.text.figures import VERSIONED_NAME, figures
from kit.text.words import language_or_english, normal_form

_PASSAGES = 3
"""The most sentences that are chosen for a claim. More would cover more of it by chance, and be more to read."""
NEXT_BEST = 6
"""So many of the ranked sentences may join the chosen ones as their context."""
_WORTH_OF_A_FRAGMENT = 0.8
"""A heading or menu line repeats words without stating anything, so it loses to a sentence with the same ones."""
_LIKENESS_OF_AN_ITEM = 0.1
"""Across languages, what each shared figure or name adds to the cosine of two texts."""
_MOST_ABSENCES = 2
"""Absent names or figures count up to this, so that a long list of them does not outweigh every other feature."""
_SAMPLE = 20_000
"""So many characters tell a text's language."""
_PREMISE_BYTES = 1200
"""About 270 tokens in any script, which leaves the model room for the claim."""
_SENTENCE_ENDS = tuple(".。!\"”'’)")
_WORD_OR_HAN_PAIR = re.compile(r"[\u3400-\u9fff]{1,2}|\w[\w'’.-]*\w|\w")
_NAME = re.compile(r"(?<=[^.!?] |.[\"“(-])[A-Z][\w'’]+")  # A capital that starts no sentence.

_OF_A_PERIOD = re.compile(r"[QH]\d|FY\d*")

Item = str | int
"""What a claim states: a word's stem, or a figure by its position."""


def languages(claim: str, source: str) -> set[str]:
    return {language_or_english(claim), _language_of_source(source[:_SAMPLE])}


_language_of_source = lru_cache(maxsize=256)(language_or_english)


class Comparison:
    """A claim beside a source. Sentences go by their number."""

    def __init__(self, claim: str, source: SourceText, *, translated: bool = False) -> None:
        self.claim = claim
        self.source = source
        self.translated = translated
        self._prose = normal_form(claim)
        for figure in figures(claim):
            self._prose = figure.blanked_in(self._prose)
        # "One of" and "first" are seldom figures, so they are left to the model.
        self.figures = [figure for figure in figures(claim) if figure.text.lower() not in ("one", "first")]
        self.words = set(words_of(self._prose))
        self.holds: list[set[Item]] = [{*(words & self.words)} for words in source.words]
        """For each sentence, the claim's items that it has."""
        for position, figure in enumerate(self.figures):
            for number in source.sentences_with(figure):
                self.holds[number].add(position)
        self._frequency = Counter(item for held in self.holds for item in held)
        by_meaning = self._by_meaning() if translated else []
        self.ranked = by_meaning or self._by_words()
        self.chosen = self.ranked[:_PASSAGES] if translated else self._covering()
        """The sentences to quote, best first."""
        self.best = next(iter(self.chosen), 0)
        self._covered = set[Item]().union(*(self.holds[number] for number in self.chosen))
        self._covered |= self.words.intersection(words_of(" ".join(map(source.above, self.chosen))))

    def _worth(self, number: int, covered: set[Item]) -> float:
        """The rarity of the items that a sentence adds to those that are `covered`."""
        added = self.holds[number] - covered
        rarity = math.fsum(math.log(1 + len(self.holds) / self._frequency[item]) for item in added)
        if self.source.sentences[number].endswith(_SENTENCE_ENDS):
            return rarity
        return _WORTH_OF_A_FRAGMENT * rarity

    def _by_words(self) -> list[int]:
        sharing = [number for number, held in enumerate(self.holds) if held]
        return sorted(sharing, key=lambda number: -self._worth(number, set()))

    def _by_meaning(self) -> list[int]:
        """For a claim in another language. A figure or a name that both have counts beside the likeness."""
        if len(self.holds) <= _PASSAGES:
            return sorted(range(len(self.holds)), key=lambda number: -len(self.holds[number]))
        claim = embed_across_languages([self.claim])
        if claim is None or self.source.vectors is None:
            return []
        cosines = self.source.vectors @ claim[0]
        likeness = cosines + [_LIKENESS_OF_AN_ITEM * len(held) for held in self.holds]
        return np.argsort(-likeness, kind="stable").tolist()

    def _covering(self) -> list[int]:
        """Each next sentence is the one that adds the most to those before it."""
        chosen: list[int] = []
        covered: set[Item] = set()
        while self.ranked and len(chosen) < _PASSAGES:
            best = max(self.ranked, key=lambda number: self._worth(number, covered))
            if self.holds[best] <= covered:
                break
            chosen.append(best)
            covered |= self.holds[best]
        return chosen

    def text_of(self, numbers: Sequence[int]) -> str:
        return " ".join(self.source.sentences[number][:_PREMISE_BYTES] for number in sorted(numbers))

    def under_its_headings(self, numbers: Sequence[int]) -> str:
        """With the title, heading or caption above them, where that has words of the claim that they lack."""
        lacking = self.words.difference(*(self.holds[number] for number in numbers))
        texts = []
        for number in sorted(numbers):
            above = self.source.above(number)
            texts += [above if lacking.intersection(words_of(above)) else "", self.text_of([number])]
        return " ".join(filter(None, dict.fromkeys(texts)))

    def in_context(self) -> list[int]:
        """The chosen sentences with their neighbours and the next best ones, as many as the model can read."""
        before = [number - 1 for number in self.chosen]
        after = [number + 1 for number in self.chosen]
        wanted = [*before[:1], *self.ranked[:_PASSAGES], *before, *after, *self.ranked[_PASSAGES:NEXT_BEST]]
        if not wanted:  # The source has none of the claim's words, so the model reads its opening.
            wanted = list(range(NEXT_BEST))
        taken = list(self.chosen)
        for number in wanted:
            if number in taken or not 0 <= number < len(self.holds):
                continue
            if len(self.text_of([*taken, number]).encode()) <= _PREMISE_BYTES:
                taken.append(number)
        return taken

    def with_its_figures(self, numbers: Sequence[int]) -> list[int]:
        """These sentences, and the chosen ones that have a figure of the claim which these lack."""
        lacking = set[Item](range(len(self.figures)))
        for number in numbers:
            lacking -= self.holds[number]
        with_one = [number for number in self.chosen if self.holds[number] & lacking]
        return [*numbers, *with_one]

    def share_in(self, number: int) -> float:
        """Of the claim's words, in one sentence."""
        return len(self.holds[number] & self.words) / max(len(self.words), 1)

    @cached_property
    def names(self) -> list[str]:
        versioned = VERSIONED_NAME.findall(self._prose)
        capitalized = _NAME.findall(VERSIONED_NAME.sub("x", self._prose))
        return [name for name in versioned + capitalized if words_of(name) and not _OF_A_PERIOD.fullmatch(name)]

    @cached_property
    def absent_names(self) -> list[str]:
        return [name for name in self.names if root_of(words_of(name)[-1]) not in self.source.roots]

    @cached_property
    def absent_figures(self) -> list[str]:
        return [figure.text for n, figure in enumerate(self.figures) if n not in self._frequency]

    @cached_property
    def missing_phrases(self) -> list[str]:
        """The stretches of the claim whose content words the chosen sentences lack."""
        shown = self._covered
        stretches: list[tuple[int, int]] = []
        goes_on = False
        for word in _WORD_OR_HAN_PAIR.finditer(self.claim):
            stems = set(words_of(word[0])) & self.words
            if not stems:
                continue
            lacking = 2 * len(stems - shown) > len(stems)
            if lacking and goes_on:
                start, _ = stretches.pop()
                stretches.append((start, word.end()))
            elif lacking:
                stretches.append(word.span())
            goes_on = lacking
        return [self.claim[start:end] for start, end in stretches]

    @cached_property
    def features(self) -> dict[str, float]:
        """What the words say of support, for the fitted weights."""
        stated = max(len(self.words) + len(self.figures), 1)
        return {
            "passages": len(self._covered) / stated,
            "whole_source": len(self._frequency) / stated,
            "names_absent": min(len(self.absent_names), _MOST_ABSENCES),
            "figures_absent": min(len(self.absent_figures), _MOST_ABSENCES),
        }
