"""Which axis each source belongs to, and whether that is known or guessed."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from kit.library.library import library, view_revision
from kit.library.sources import by_id
from kit.plan.discovery.graphs import TINY, unit
from kit.plan.discovery.landscape import Landscape, landscape_of, planning_model_name
from kit.plan.map.domain_map import DomainMap, read_map
from kit.plan.map.lenses import all_lenses, angle_of, asks_for_official_sources, own_text
from kit.readers.records.source import Source
from kit.store.cache import cached, cached_on_disk
from kit.store.folder import Folder
from kit.web.services import SERVICES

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

# A source leans to an axis when it stands this many deviations out for it, and is this near to it at all.
STANDS_OUT = 0.4
NEAR = 0.08


class Placement(NamedTuple):
    axis: str | None
    guessed: bool
    """False where a person or an agent put it there."""
    lead: float = 0
    """How much better the guessed axis fits than the next one."""


def coverage_revision(folder: Folder) -> object:
    """Changes whenever a source may count for another axis."""
    plan = read_map(folder)
    axes = [(axis.id, axis.text, axis.lens) for axis in plan.axes]
    return view_revision(folder), plan.topic, axes, planning_model_name(folder)


@cached(coverage_revision)
def source_axes(folder: Folder) -> dict[str, str | None]:
    """For each source in scope, the axis that it was given, else the best guess, else None."""
    return {name: placement.axis for name, placement in placement_by_source(folder).items()}


@cached_on_disk(coverage_revision)
def placement_by_source(folder: Folder) -> dict[str, Placement]:
    """For each source in scope, by its id."""
    plan = read_map(folder)
    on_map = {axis.id for axis in plan.axes}
    official = {axis.id for axis in plan.axes if asks_for_official_sources(axis)}
    standings = _standings(folder, plan)
    searched_for = defaultdict(list)  # For each source, the axes that it and its copies came in with.
    for copy in by_id(folder).values():
        if copy.axis in on_map:
            searched_for[copy.duplicate_of or copy.id].append(copy.axis)

    def placement(source: Source) -> Placement:
        # A scout returns whatever its query draws, so the axis of its task is only a guess.
        if source.axis in on_map and (source.placed or source.search not in SERVICES):
            return Placement(source.axis, guessed=False)
        barred = {axis for axis in official if not _may_be_official(source, axis)}
        hints = []
        if source.axis in on_map:
            hints = [axis for axis in searched_for[source.id] if axis not in barred]
        near_axes = standings.get(source.id, {})
        allowed = {axis: standing for axis, standing in near_axes.items() if axis not in barred}
        return _guess(allowed, hints)

    return {source.id: placement(source) for source in library(folder).in_scope}


def fit_of(landscape: Landscape, plan: DomainMap) -> tuple[np.ndarray, np.ndarray]:
    """The nearness and the standing of the sampled sources, as rows, with the axes, as columns.

    A standing is in deviations from the axis's usual nearness, so that a vague label draws no more than a sharp one.
    """
    texts = [own_text(axis) for axis in plan.axes]
    by_words = landscape.shared_words(texts)
    by_meaning = landscape.nearness_within(plan.topic, texts)[landscape.sample]
    nearness = _SHARED_WORDS_WEIGHT * by_words + by_meaning + _to_known_sources(landscape, plan)
    standing = _standardised(nearness + _by_phrases(landscape, plan))
    return landscape.spread(nearness, _ONWARD), landscape.spread(standing, _ONWARD)


def _standings(folder: Folder, plan: DomainMap) -> dict[str, dict[str, float]]:
    """For each source, its standing with each axis that it is near to."""
    landscape = landscape_of(folder)
    if not landscape or not plan.axes:
        return {}
    of_sampled = []
    for nearness, standing in zip(*fit_of(landscape, plan), strict=True):
        near_columns = np.flatnonzero(nearness > NEAR)
        of_sampled.append({plan.axes[column].id: float(standing[column]) for column in near_columns})
    return {source.id: of_sampled[proxy] for source, proxy in zip(landscape.sources, landscape.proxy, strict=True)}


def _guess(standings: dict[str, float], searched_for: list[str]) -> Placement:
    """The first axis whose search found the source, else the one that it leans to most."""
    leanings = [axis for axis, standing in standings.items() if standing > STANDS_OUT]
    if searched_for:
        best = searched_for[0]
    elif leanings:
        best = max(leanings, key=lambda axis: standings[axis])
    else:
        return Placement(None, guessed=True)
    of_others = [standing for axis, standing in standings.items() if axis != best]
    rival = max([STANDS_OUT, *of_others])
    return Placement(best, guessed=True, lead=standings.get(best, 0) - rival)


def _may_be_official(source: Source, axis: str) -> bool:
    """That depends on who issued it, however near its subject is. Where that is unknown, its search decides."""
    lens = all_lenses()["official"]
    if source.angle == lens["angle"] or source.family in lens["families"]:
        return True
    return not source.family and source.axis == axis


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
