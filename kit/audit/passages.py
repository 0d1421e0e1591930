"""The sentences of a source that bear on a claim, and what of the claim they leave out."""

import math
import re
import unicodedata
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from kit.audit.figures import Figure, figures
from kit.models.sentences import sentence_spans
from kit.models.words import terms
from kit.store.yamlfile import template

_PASSAGES = 3


class Comparison(NamedTuple):
    spans: list[tuple[int, int]]
    features: dict[str, float]
    absent: list[str]
    """Figures and names that the source has nowhere."""
    unmatched: list[str]
    """Other words that the passages lack."""
    clash: str
    """How the best sentence says otherwise, if it does."""
    firm: bool
    """Whether the clash is at the very place that the claim is about."""


def _words(text: str) -> list[str]:
    """Accents go, and long stems are cut, so that Zürich meets Zurich and Canadian meets Canada."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return [term[:5] for term in terms(plain) if not term[0].isdigit()]


class _Source:
    def __init__(self, text: str) -> None:
        self.spans = sentence_spans(text)
        self.sentences = [text[start:end] for start, end in self.spans]
        self.words = [set(_words(sentence)) for sentence in self.sentences]
        self.frequency = Counter(word for words in self.words for word in words)
        self.figures = list(map(figures, self.sentences))


_read = lru_cache(maxsize=32)(_Source)


def compare(claim: str, text: str) -> Comparison:
    source, stated = _read(text), figures(claim)
    rest = unicodedata.normalize("NFKC", claim)
    for figure in stated:
        rest = rest.replace(figure.text, " ", 1)
    # "One of" and "first" are seldom figures, so they count as plain words.
    stated = [figure for figure in stated if figure.text.lower() not in ("one", "first")]
    words = set(_words(rest))
    wanted = {*words, *range(len(stated))}  # A figure goes by its position.
    holds = [
        (found & words) | {n for n, figure in enumerate(stated) if any(map(figure.agrees_with, given))}
        for found, given in zip(source.words, source.figures, strict=True)
    ]
    frequency = Counter(item for held in holds for item in held)
    rarity = {item: math.log(1 + len(holds) / count) for item, count in frequency.items()}
    chosen: list[int] = []
    covered: set[str | int] = set()
    for _ in range(min(_PASSAGES, len(holds))):
        # A heading or menu line repeats words without stating anything, so whole sentences come first.
        gains = [
            math.fsum(rarity[item] for item in held - covered) * (1 if sentence[-1] in ".。!\"”'’)" else 0.8)
            for held, sentence in zip(holds, source.sentences, strict=True)
        ]
        if max(gains) > 0:
            chosen.append(gains.index(max(gains)))
            covered |= holds[chosen[-1]]
    around = {item for n in chosen for held in holds[max(n - 1, 0) : n + 2] for item in held}
    names = [name for name in re.findall(r"(?<=[^.!?] |.[\"“(-])[A-Z][\w'’]+", rest) if _words(name)]
    lost_names = [name for name in names if not any(word in source.frequency for word in _words(name))]
    lost_figures = [figure for n, figure in enumerate(stated) if n not in frequency]
    size = max(len(wanted), 1)
    features = {
        "best_sentence": len(holds[chosen[0]]) / size if chosen else 0,
        "passages": len(covered) / size,
        "around_passages": len(around) / size,
        "whole_source": len(frequency) / size,
        "spread": math.log1p(max(chosen) - min(chosen)) if chosen else 0,
        "words_left": math.log1p(len(wanted - covered)),
        "words_absent": math.log1p(len(wanted) - len(frequency)),
        "names_absent": min(len(lost_names), 2),
        "figures_absent": min(len(lost_figures), 2),
        "names_apart": min(sum(not set(_words(name)) <= around for name in names), 3),
        "figures_apart": min(sum(n not in around for n in range(len(stated))), 2),
    }
    unmatched = [word for word in re.findall(r"\w+", rest) if set(_words(word)) - covered and word not in lost_names]
    clash, firm = "", False
    if chosen and len(holds[chosen[0]] & words) >= 0.6 * len(words):
        clash, firm = _clash(claim, stated, source.sentences[chosen[0]], source.figures[chosen[0]], holds[chosen[0]])
    absent = [figure.text for figure in lost_figures] + lost_names
    return Comparison([source.spans[n] for n in chosen], features, absent, unmatched, clash, firm)


def _clash(
    claim: str, stated: list[Figure], sentence: str, given: list[Figure], held: set[str | int]
) -> tuple[str, bool]:
    spare = [other for other in given if not any(figure.agrees_with(other) for figure in stated)]
    for figure in (figure for n, figure in enumerate(stated) if n not in held):
        beside = _beside(claim, figure)
        for other in sorted(spare, key=lambda other: not beside & _beside(sentence, other)):
            same_number = figure.value / figure.size == other.value / other.size
            if same_number or (other.unit, other.slack == 0) == (figure.unit, figure.slack == 0):
                return f"The source says {other.text} where the claim says {figure.text}.", bool(
                    beside & _beside(sentence, other)
                )
    signs = template("figures.yaml")
    # A negation counts only in the clause that the claim is about.
    clause = max(re.split(r"[,;，；]| but ", sentence), key=lambda part: len(held.intersection(_words(part))))
    denied, denied_there = (bool(re.search(signs["negation"], text, re.I)) for text in (claim, sentence))
    firm = 2 * len(held.intersection(_words(clause))) >= len(set(_words(clause)))
    if denied != denied_there and (denied or re.search(signs["negation"], clause, re.I)):
        return "One of the two is negated.", firm
    for sides in signs["opposites"]:
        here, there = ([bool(re.search(side, text, re.I)) for side in sides] for text in (claim, sentence))
        if sum(here) == sum(there) == 1 and here != there:
            return "The source points the other way.", firm
    return "", False


def _beside(text: str, figure: Figure) -> set[str]:
    """The content word on either side of a figure."""
    text = unicodedata.normalize("NFKC", text)
    return {*_words(text[: figure.start])[-1:], *_words(text[figure.start + len(figure.text) :])[:1]}
