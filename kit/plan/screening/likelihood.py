"""How likely each source is to be kept: at first by the topic and the map, and then by the decisions."""

import numpy as np

from kit.plan.discovery.graphs import standardised
from kit.plan.discovery.landscape import Landscape
from kit.plan.map.domain_map import DomainMap
from kit.plan.map.lenses import all_lenses
from kit.store.cache import cached, cached_on_disk
from kit.store.folder import Folder

# A decision often turns on a word, such as a study's design, that counts for little in a text's meaning.
_WORDS_WEIGHT = 0.75
_MEANING_WEIGHT = 1 - _WORDS_WEIGHT
_RIDGE = 3  # At less, one odd decision would turn the order.
_FIRST_GUESS_WEIGHT = 0.01  # A few decisions outweigh it.
_CORE_SHARE = 0.25  # Of the sources: those nearest to the topic, which then stand for it.
_TOLERANCE = 1e-3  # Only the order of the scores matters.


def likelihoods(landscape: Landscape, plan: DomainMap, is_read: np.ndarray, is_kept: np.ndarray) -> np.ndarray:
    """A score for each source, higher for a likelier one. The two flags are for each source too.

    It is a ridge regression with an intercept, solved for one weight a decision.
    """
    from scipy.sparse.linalg import LinearOperator, cg

    own_axes = [axis for axis in plan.axes if axis.lens not in all_lenses()]  # The others suit any topic.
    parts = [", ".join([axis.label, *axis.search_terms]) for axis in own_axes]
    prior = _FIRST_GUESS_WEIGHT * _before_any_decision(landscape.folder, landscape, plan.topic, parts)
    decided = np.flatnonzero(is_read)
    if not len(decided):
        return prior
    words = landscape.weights[decided]
    words_by_term = words.T
    meanings = landscape.meanings[decided]

    def fitted(weights: np.ndarray) -> np.ndarray:
        by_words = words @ (words_by_term @ weights)
        by_meaning = meanings @ (weights @ meanings)
        return _WORDS_WEIGHT * by_words + _MEANING_WEIGHT * by_meaning + weights.sum() + _RIDGE * weights

    system = LinearOperator((len(decided), len(decided)), fitted, dtype=np.float32)
    weights, _ = cg(system, is_kept[decided] - prior[decided], rtol=_TOLERANCE)
    by_words = landscape.weights @ (words_by_term @ weights)
    by_meaning = landscape.meanings @ (weights @ meanings)
    return prior + _WORDS_WEIGHT * by_words + _MEANING_WEIGHT * by_meaning


@cached()
def _before_any_decision(folder: Folder, landscape: Landscape, topic: str, parts: list[str]) -> np.ndarray:
    return np.array(_likeness_to_the_plan(folder, landscape, topic, parts), np.float32)


@cached_on_disk()
def _likeness_to_the_plan(folder: Folder, landscape: Landscape, topic: str, parts: list[str]) -> list[float]:
    """A topic has few words, so the sources that are nearest to it and to the axes lend it theirs."""
    texts = [topic, *(f"{topic}: {part}" for part in parts)]
    by_words = _to_topic_and_best_part(landscape.shared_words(texts))
    vectors = landscape.embed(texts)
    by_meaning = by_words
    if vectors.any() and landscape.vectors.any():
        by_meaning = _to_topic_and_best_part(landscape.vectors @ vectors.T)
    nearest_first = np.argsort(-(2 * by_meaning + by_words), kind="stable")
    core = nearest_first[: round(_CORE_SHARE * len(nearest_first))]
    is_core = np.isin(np.arange(len(nearest_first)), core).astype(np.float32)
    words_of_the_core = landscape.weights @ (is_core @ landscape.weights)
    meaning_of_the_core = landscape.vectors @ (is_core @ landscape.vectors)
    to_the_core = _WORDS_WEIGHT * words_of_the_core + _MEANING_WEIGHT * meaning_of_the_core - is_core  # Less its own.
    return standardised(2 * standardised(to_the_core) + by_meaning).tolist()


def _to_topic_and_best_part(likeness: np.ndarray) -> np.ndarray:
    """The first column is the topic's."""
    return standardised(likeness[:, 0] + likeness.max(axis=1))
