"""How well each source fits each axis, by meaning, by shared words and by the company that it keeps.

Three signs are added up: a source's nearness to the axis's text, its nearness to the sources that are known to belong
there, and its use of phrases that speak for the axis's label. A short walk on the graph then blends each source's fit
with that of its neighbours, so that one with a poor title follows those that are like it.
"""

from typing import NamedTuple

import numpy as np

from kit.plan.discovery.graph import TINY, unit
from kit.plan.discovery.landscape import Landscape
from kit.plan.map.domain_map import DomainMap
from kit.plan.map.lenses import angle_of
from kit.plan.map.questions import own_text
from kit.sources.catalog import by_id

# A phrase speaks for a label when it is this many deviations nearer to it than phrases are.
TELLING = 1.5
# Weights beside nearness in meaning, which has 1. A label has few words, an angle says nothing of the subject, and a
# person's placements are the surest sign that there is.
_SHARED_WORDS_WEIGHT = 0.5
_ANGLE_WEIGHT = 0.25
_PLACED_WEIGHT = 1.5
_ONWARD = 0.5  # A source's own fit counts as much as that of all its company.
# These two bound the time in a large study.
_MOST_PHRASES = 600
_MOST_PLACED = 200


class Fit(NamedTuple):
    """Each part has the sampled sources as rows and the axes as columns."""

    nearness: np.ndarray
    standing: np.ndarray
    """In deviations from the axis's usual nearness, so that a vague label draws no more than a sharp one."""


def fit_of(landscape: Landscape, plan: DomainMap) -> Fit:
    nearness = _to_texts(landscape, plan) + _to_known_sources(landscape, plan)
    standing = _standardised(nearness + _by_phrases(landscape, plan))
    return Fit(landscape.spread(nearness, _ONWARD), landscape.spread(standing, _ONWARD))


def _to_texts(landscape: Landscape, plan: DomainMap) -> np.ndarray:
    texts = [own_text(axis) for axis in plan.axes]
    # The first column is the empty term, which every text has.
    words_of_sources = landscape.words.weights[landscape.sample, 1:]
    words_of_axes = landscape.words.vectorizer.transform(texts)[:, 1:]
    by_words = (words_of_sources @ words_of_axes.T).toarray()
    by_meaning = landscape.nearness_within(plan.topic, texts)[landscape.sample]
    return _SHARED_WORDS_WEIGHT * by_words + by_meaning


def _to_known_sources(landscape: Landscape, plan: DomainMap) -> np.ndarray:
    """Nearness to the sources that a person placed on an axis, and having the angle that its lens looks for."""
    corrected = by_id(landscape.folder)
    sources = [corrected[source.id] for source in landscape.sources]
    nearness = np.zeros((len(landscape.sample), len(plan.axes)))
    for column, axis in enumerate(plan.axes):
        if angle := angle_of(axis.lens):
            has_angle = np.array([sources[member].angle == angle for member in landscape.sample])
            nearness[:, column] += _ANGLE_WEIGHT * has_angle
        placed = [member for member, source in enumerate(sources) if source.placed and source.axis == axis.id]
        if placed:
            similarity = landscape.similarity(landscape.sample, np.array(placed[:_MOST_PLACED]))
            nearness[:, column] += _PLACED_WEIGHT * similarity.mean(axis=1)
    return nearness


def _by_phrases(landscape: Landscape, plan: DomainMap) -> np.ndarray | float:
    """A small model compares a label better with a phrase than with a whole text. The large one needs no such help.

    It is the cosine between the phrases that a source has, by their rarity, and those that speak for a label.
    """
    phrases = landscape.phrases
    common = [phrase for phrase, count in phrases.most_common(_MOST_PHRASES) if count > 1]
    if landscape.is_close or not common:
        return 0
    labels = [axis.label for axis in plan.axes]
    vectors = landscape.embed([*labels, *map(phrases.spelled, common)])
    label_vectors, phrase_vectors = np.split(vectors, [len(labels)])
    likeness = phrase_vectors @ label_vectors.T
    preference = likeness - likeness.mean(axis=1, keepdims=True)  # A phrase that is like every label speaks for none.
    telling = np.maximum(_standardised(preference) - TELLING, 0)
    of_sampled = [phrases.by_source[member] for member in landscape.sample]
    has_phrase = np.array([[phrase in its_phrases for phrase in common] for its_phrases in of_sampled])
    sources_with_it = np.maximum(has_phrase.sum(axis=0), 1)
    rarity = np.log(len(has_phrase) / sources_with_it)
    return unit(has_phrase * rarity) @ unit(telling.T).T


def _standardised(values: np.ndarray) -> np.ndarray:
    """Each column in deviations from its mean."""
    return (values - values.mean(axis=0)) / (values.std(axis=0) + TINY)
