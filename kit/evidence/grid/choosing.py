"""Which of a document's candidates is the value, and how likely it is to be right.

The signs are weighed twice: to choose among the candidates, and to tell whether the document answers at all.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from kit.evidence.grid.candidates import PossibleValue, candidates
from kit.evidence.grid.shortlist import Searchable
from kit.evidence.grid.signs import Signs, signs_of
from kit.store.yamlfile import template
from kit.text.figures import figures
from kit.text.words import terms

_MOST_VALUES = 4  # For one cell. The right one is seldom further down, and the page is a click away.
_LEAST_SHARE = 0.01  # Of the odds. A value with less is not worth a glance.


class Guess(NamedTuple):
    candidate: PossibleValue
    chance: float


class Choice(NamedTuple):
    number: int
    """Of the best candidate among those with one value."""
    signs: Signs
    """Its own, with its score and the share of the odds that the value has wherever it stands."""


def guesses(document: Searchable, question: str) -> list[Guess]:
    """Different values, best first."""
    found, signs = with_their_signs(document, question)
    if not found:
        return []
    weights = template("grid.yaml")[document.basis]
    best = choices([each.value for each in found], signs, weights["choose"])
    chances = [1 / (1 + np.exp(-weighed(choice.signs, weights["believe"]))) for choice in best]
    falling = np.minimum.accumulate(chances).tolist()
    return [Guess(found[choice.number], chance) for choice, chance in zip(best, falling, strict=True)]


def with_their_signs(document: Searchable, question: str) -> tuple[list[PossibleValue], list[Signs]]:
    if not document.spots:
        return [], []
    shares = document.vocabulary.shares(question)
    found = candidates(document, question, document.shortlist(question, shares))
    return found, signs_of(question, found, shares) if found else []


def choices(values: Sequence[str], signs: Sequence[Signs], weights: Mapping[str, float]) -> list[Choice]:
    """The likeliest values. One that stands in several places has the odds of them all."""
    scores = np.array([weighed(each, weights) for each in signs])
    odds = np.exp(scores - scores.max())
    numbers_by_value: dict[frozenset[object], list[int]] = {}
    for number in np.argsort(-scores, kind="stable").tolist():
        gist = _gist(values[number])
        alike = (other for other in numbers_by_value if gist and other and (gist <= other or other <= gist))
        numbers_by_value.setdefault(next(alike, gist), []).append(number)
    listed = []
    for numbers in numbers_by_value.values():
        best = numbers[0]
        together = {"constant": 1, "score": scores[best], "share": odds[numbers].sum() / odds.sum()}
        listed.append(Choice(best, signs[best] | together))
    first, *others = sorted(listed, key=lambda choice: -choice.signs["share"])[:_MOST_VALUES]
    return [first, *(choice for choice in others if choice.signs["share"] >= _LEAST_SHARE)]


def weighed(signs: Signs, weights: Mapping[str, float]) -> float:
    return sum(weight * signs[name] for name, weight in weights.items())


def _gist(value: str) -> frozenset[object]:
    """One within another is the same value, as "Texas" is within "the State of Texas". Figures count together."""
    numbers = frozenset(abs(figure.value / figure.size) for figure in figures(value))
    return frozenset([numbers] if numbers else terms(value))
