"""Which axis each source belongs to, and whether that is known or guessed."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from kit.library.library import library, view_revision
from kit.library.sources import by_id, catalog
from kit.plan.discovery.graphs import MOST_GROUPS, standardised, unit
from kit.plan.discovery.landscape import LANDSCAPES_A_STUDY, Landscape, landscape_of, planning_model_name
from kit.plan.map.domain_map import DomainMap, read_map
from kit.plan.map.lenses import all_lenses, angle_of, asks_for_official_sources, own_text
from kit.readers.records.source import Source
from kit.store.cache import cached, cached_on_disk
from kit.store.folder import Folder
from kit.store.lazy import cached_property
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
NO_LEANING = -1  # In place of an axis's column.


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
    return view_revision(folder), plan.topic, plan.subject, axes, planning_model_name(folder)


@cached(coverage_revision)
def source_axes(folder: Folder) -> dict[str, str | None]:
    """For each source in scope, the axis that it was given, else the best guess, else None."""
    return {name: placement.axis for name, placement in placement_by_source(folder).items()}


@cached_on_disk(coverage_revision)
def placement_by_source(folder: Folder) -> dict[str, Placement]:
    """For each source in scope, by its id."""
    placer = Placer(folder, read_map(folder), landscape_of(folder))
    return {source.id: placer.place(source) for source in library(folder).in_scope}


class Placer:
    """Places one source at a time, for those who cannot wait for all."""

    def __init__(self, folder: Folder, plan: DomainMap, landscape: Landscape | None) -> None:
        self.plan = plan
        self._folder = folder
        self._landscape = landscape
        self._columns = {axis.id: column for column, axis in enumerate(plan.axes)}
        self._official = {axis.id for axis in plan.axes if asks_for_official_sources(axis)}

    def place(self, source: Source) -> Placement:
        # A scout returns whatever its query draws, so the axis of its task is only a guess.
        if source.axis in self._columns and (source.placed or source.search not in SERVICES):
            return Placement(source.axis, guessed=False)
        barred = {axis for axis in self._official if not _may_be_official(source, axis)}
        barred.update(source.fits_none_of)
        hints = []
        if source.axis in self._columns:
            hints = [axis for axis in self._searched_for[source.id] if axis not in barred]
        allowed = {}
        if self._landscape and self._columns:
            standings = self._standings[self._landscape.proxy[self._landscape.position[source.id]]].tolist()
            pairs = zip(self._columns, standings, strict=True)
            allowed = {axis: standing for axis, standing in pairs if standing > -np.inf and axis not in barred}
        return _guess(allowed, hints)

    def leanings(self, landscape: Landscape) -> np.ndarray:
        """For each source, the column of the axis that it is placed on, or else leans to by its subject alone."""
        leanings = np.full(len(landscape.sources), NO_LEANING)
        if on_subjects := [column for axis, column in self._columns.items() if axis not in self._official]:
            standings = self._standings[:, on_subjects]
            of_sampled = np.array(on_subjects)[standings.argmax(axis=1)]
            of_sampled[standings.max(axis=1) <= STANDS_OUT] = NO_LEANING
            leanings = of_sampled[landscape.proxy]
        for column, members in enumerate(_placed_members(landscape, self.plan)):
            leanings[members] = column
        return leanings

    @cached_property
    def _standings(self) -> np.ndarray:
        """Sampled sources by axes. It is -inf with an axis that the source is not near to."""
        assert self._landscape
        nearness, standing = fit_of(self._landscape, self.plan)
        return np.where(nearness > NEAR, standing, -np.inf)

    @cached_property
    def _searched_for(self) -> dict[str, list[str]]:
        """For each source, the axes that it and its copies came in with."""
        searched_for = defaultdict(list)
        for copy in by_id(self._folder).values():
            if copy.axis in self._columns:
                searched_for[copy.duplicate_of or copy.id].append(str(copy.axis))
        return searched_for


def fit_of(landscape: Landscape, plan: DomainMap) -> tuple[np.ndarray, np.ndarray]:
    """The nearness and the standing of the sampled sources, as rows, with the axes, as columns.

    A standing is in deviations from the axis's usual nearness, so that a vague label draws no more than a sharp one.
    """
    labels = [axis.label for axis in plan.axes]
    texts = [own_text(axis, plan) for axis in plan.axes]
    by_wording, by_phrases = _to_the_wording(landscape.folder, landscape, plan.topic, labels, texts)
    nearness = by_wording + _to_known_sources(landscape, plan)
    standing = standardised(nearness + by_phrases)
    nearness, standing = np.hsplit(landscape.spread(np.hstack([nearness, standing]), _ONWARD), 2)
    return nearness, standing


@cached(keep=LANDSCAPES_A_STUDY)
def _to_the_wording(
    folder: Folder, landscape: Landscape, topic: str, labels: list[str], texts: list[str]
) -> np.ndarray:
    return np.array(_read_against_the_map(folder, landscape, topic, labels, texts))


@cached_on_disk(keep=LANDSCAPES_A_STUDY)
def _read_against_the_map(
    folder: Folder, landscape: Landscape, topic: str, labels: list[str], texts: list[str]
) -> list[list[list[float]]]:
    """The two parts of the fit that no decision on a source changes."""
    by_words = landscape.shared_words(texts)
    by_meaning = landscape.nearness_within(topic, texts)
    by_wording = (_SHARED_WORDS_WEIGHT * by_words + by_meaning)[landscape.sample]
    by_phrases = np.zeros_like(by_wording) + _by_phrases(landscape, labels)
    return [by_wording.tolist(), by_phrases.tolist()]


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
    placed = [members[:_MOST_PLACED] for members in _placed_members(landscape, plan)]
    nearness = _PLACED_WEIGHT * landscape.similarity_to_groups(placed)
    corrected = by_id(landscape.folder)
    angles = np.array([corrected[name].angle for name in landscape.sampled_ids], object)
    for column, axis in enumerate(plan.axes):
        if angle := angle_of(axis.lens):
            nearness[:, column] += _ANGLE_WEIGHT * (angles == angle)
    return nearness


def _placed_members(landscape: Landscape, plan: DomainMap) -> list[np.ndarray]:
    """For each axis, the positions of the sources in scope that a person placed on it."""
    placed = catalog(landscape.folder).placed
    return [_positions(landscape.folder, landscape, placed.get(axis.id, frozenset())) for axis in plan.axes]


@cached(keep=2 * MOST_GROUPS)  # One for each axis of a large map, so that a placing costs only its own.
def _positions(folder: Folder, landscape: Landscape, names: frozenset[str]) -> np.ndarray:
    return np.array(sorted(landscape.position[name] for name in names if name in landscape.position), int)


def _by_phrases(landscape: Landscape, labels: list[str]) -> np.ndarray | float:
    """A small model compares a label better with a phrase than with a whole text. The large one needs no such help.

    It is the cosine between the phrases that a source has, by their rarity, and those that speak for a label.
    """
    phrases = landscape.phrases
    common = [phrase for phrase, count in phrases.most_common(_MOST_PHRASES) if count > 1]
    if landscape.is_close or not common:
        return 0
    vectors = landscape.embed([*labels, *map(phrases.spelled, common)])
    label_vectors, phrase_vectors = np.split(vectors, [len(labels)])
    likeness = phrase_vectors @ label_vectors.T
    preference = likeness - likeness.mean(axis=1, keepdims=True)  # A phrase that is like every label speaks for none.
    telling = np.maximum(standardised(preference) - TELLING, 0)
    of_sampled = [phrases.by_source[member] for member in landscape.sample]
    has_phrase = np.array([[phrase in its_phrases for phrase in common] for its_phrases in of_sampled])
    sources_with_it = np.maximum(has_phrase.sum(axis=0), 1)
    rarity = np.log(len(has_phrase) / sources_with_it)
    return unit(has_phrase * rarity) @ unit(telling.T).T
