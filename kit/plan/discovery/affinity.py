"""How well each source fits each axis, by meaning, by shared words and by the company that it keeps."""

from typing import NamedTuple

import numpy as np

from kit.plan.discovery.landscape import Landscape, unit
from kit.plan.map.domain_map import DomainMap
from kit.plan.map.lenses import all_lenses
from kit.plan.map.questions import own_text
from kit.sources.catalog import by_id

# A phrase speaks for a label when it is this many deviations nearer to it than phrases are.
TELLING = 1.5
_MOST_PHRASES = 600
_MOST_PLACED = 200


class Fit(NamedTuple):
    """Each part has the sampled sources as rows and the axes as columns."""

    nearness: np.ndarray
    standing: np.ndarray
    """In deviations from the axis's usual nearness, so that a vague label draws no more than a sharp one."""


def fit_of(land: Landscape, plan: DomainMap) -> Fit:
    nearness = _to_texts(land, plan) + _to_known_sources(land, plan)
    standing = _standardised(nearness + _by_phrases(land, plan))
    return Fit(land.spread(nearness, onward=0.5), land.spread(standing, onward=0.5))


def _to_texts(land: Landscape, plan: DomainMap) -> np.ndarray:
    texts = [own_text(axis) for axis in plan.axes]
    words, vectorizer = land.words
    # The first column is the empty term, which every text has.
    shared_words = (words[land.sample, 1:] @ vectorizer.transform(texts)[:, 1:].T).toarray()
    return shared_words / 2 + land.nearness_within(plan.topic, texts)[land.sample]


def _to_known_sources(land: Landscape, plan: DomainMap) -> np.ndarray:
    """Nearness to the sources that a person placed on an axis, and having the angle that its lens looks for."""
    decided = by_id(land.folder)
    sources = [decided[source.id] for source in land.sources]
    nearness = np.zeros((len(land.sample), len(plan.axes)))
    for column, axis in enumerate(plan.axes):
        if angle := all_lenses().get(axis.lens, {}).get("angle"):
            nearness[:, column] += [0.25 * (sources[n].angle == angle) for n in land.sample]
        if placed := [n for n, source in enumerate(sources) if source.placed and source.axis == axis.id]:
            nearness[:, column] += 1.5 * land.similarity(land.sample, np.array(placed[:_MOST_PLACED])).mean(axis=1)
    return nearness


def _by_phrases(land: Landscape, plan: DomainMap) -> np.ndarray | float:
    """A small model compares a label better with a phrase than with a whole text. The large one needs no such help."""
    common = [phrase for phrase, count in land.phrases.most_common(_MOST_PHRASES) if count > 1]
    if land.is_close or not common:
        return 0
    vectors = land.embed([*(axis.label for axis in plan.axes), *map(land.phrases.spelled, common)])
    labels, phrases = np.split(vectors, [len(plan.axes)])
    alike = phrases @ labels.T
    telling = np.maximum(_standardised(alike - alike.mean(axis=1, keepdims=True)) - TELLING, 0)
    has = np.array([[phrase in land.phrases.by_source[n] for phrase in common] for n in land.sample])
    rarity = np.log(len(has) / np.maximum(has.sum(axis=0), 1))
    return unit(has * rarity) @ unit(telling.T).T


def _standardised(values: np.ndarray) -> np.ndarray:
    return (values - values.mean(axis=0)) / (values.std(axis=0) + 1e-9)
