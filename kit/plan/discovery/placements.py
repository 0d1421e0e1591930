"""Which axis each source belongs to, and whether that is known or guessed."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from kit.plan.discovery.affinity import fit_of
from kit.plan.discovery.landscape import landscape_of
from kit.plan.discovery.planning_model import planning_model_name
from kit.plan.in_view import active_sources, sources_revision
from kit.plan.map.domain_map import DomainMap, read_map
from kit.plan.map.lenses import all_lenses, asks_for_official_sources
from kit.sources.catalog import all_sources
from kit.sources.services import SERVICES
from kit.sources.source import Source
from kit.store.cache import cached, cached_on_disk
from kit.store.folder import Folder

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
    return sources_revision(folder), plan.topic, axes, planning_model_name(folder)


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
    searched_for = _searched_for(folder, on_map)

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

    return {source.id: placement(source) for source in active_sources(folder)}


def _searched_for(folder: Folder, on_map: set[str]) -> dict[str, list[str]]:
    """For each source, the axes that it and its copies came in with."""
    axes = defaultdict(list)
    for copy in all_sources(folder):
        if copy.axis in on_map:
            axes[copy.duplicate_of or copy.id].append(copy.axis)
    return axes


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


def _standings(folder: Folder, plan: DomainMap) -> dict[str, dict[str, float]]:
    """For each source, its standing with each axis that it is near to."""
    landscape = landscape_of(folder)
    if not landscape or not plan.axes:
        return {}
    fit = fit_of(landscape, plan)
    of_sampled = []
    for nearness, standing in zip(fit.nearness, fit.standing, strict=True):
        near_columns = np.flatnonzero(nearness > NEAR)
        of_sampled.append({plan.axes[column].id: float(standing[column]) for column in near_columns})
    return {source.id: of_sampled[proxy] for source, proxy in zip(landscape.sources, landscape.proxy, strict=True)}
