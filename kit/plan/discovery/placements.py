"""Which axis each source belongs to, and whether that is known or guessed."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from kit.plan.discovery.affinity import fit_of
from kit.plan.discovery.landscape import landscape, planning_model_name
from kit.plan.map.domain_map import DomainMap, read_map
from kit.plan.map.lenses import all_lenses, asks_for_official_sources
from kit.sources.catalog import active_sources, all_sources, sources_revision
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
    return {name: placement.axis for name, placement in placements(folder).items()}


@cached_on_disk(coverage_revision)
def placements(folder: Folder) -> dict[str, Placement]:
    plan = read_map(folder)
    on_map = {axis.id for axis in plan.axes}
    official = {axis.id for axis in plan.axes if asks_for_official_sources(axis)}
    standings = _standings(folder, plan)
    searched_for = defaultdict(list)
    for copy in all_sources(folder):
        if copy.axis in on_map:
            searched_for[copy.duplicate_of or copy.id].append(copy.axis)

    def placement(source: Source) -> Placement:
        # A scout returns whatever its query draws, so the axis of its task is only a guess.
        if source.axis in on_map and (source.placed or source.search not in SERVICES):
            return Placement(source.axis, guessed=False)
        barred = {axis for axis in official if not _may_be_official(source, axis)}
        hints = [axis for axis in searched_for[source.id] if axis not in barred] if source.axis in on_map else []
        allowed = {axis: standing for axis, standing in standings.get(source.id, {}).items() if axis not in barred}
        return _guess(allowed, hints)

    return {source.id: placement(source) for source in active_sources(folder)}


def _guess(standings: dict[str, float], searched_for: list[str]) -> Placement:
    """The first axis whose search found the source, else the one that it leans to most."""
    leanings = [axis for axis, standing in standings.items() if standing > STANDS_OUT]
    candidates = searched_for or sorted(leanings, key=lambda axis: -standings[axis])
    if not candidates:
        return Placement(None, guessed=True)
    best = candidates[0]
    rival = max([STANDS_OUT, *(standing for axis, standing in standings.items() if axis != best)])
    return Placement(best, guessed=True, lead=standings.get(best, 0) - rival)


def _may_be_official(source: Source, axis: str) -> bool:
    """That depends on who issued it, however near its subject is. Where that is unknown, its search decides."""
    lens = all_lenses()["official"]
    if source.angle == lens["angle"] or source.family in lens["families"]:
        return True
    return not source.family and source.axis == axis


def _standings(folder: Folder, plan: DomainMap) -> dict[str, dict[str, float]]:
    """For each source, its standing with each axis that it is near to."""
    land = landscape(folder)
    if not land or not plan.axes:
        return {}
    fit = fit_of(land, plan)
    sampled = [
        {plan.axes[column].id: float(standing[column]) for column in np.flatnonzero(nearness > NEAR)}
        for nearness, standing in zip(fit.nearness, fit.standing, strict=True)
    ]
    return {source.id: sampled[row] for source, row in zip(land.sources, land.proxy, strict=True)}
