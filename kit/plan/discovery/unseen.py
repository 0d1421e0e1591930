"""How much is still unseen, by capture and recapture between independent searches."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from kit.plan.discovery.placements import coverage_revision, source_axes
from kit.plan.map.domain_map import read_map
from kit.sources.catalog import all_sources
from kit.store.cache import cached
from kit.store.folder import Folder
from kit.store.records import Record, Rows

_HALF_CHI_SQUARE_95 = 1.92


class Unseen(Record):
    axis: str | None = None
    found: int
    searches: int
    share: float | None = None
    low: float | None = None
    high: float | None = None


def unseen(folder: Folder) -> Rows[Unseen]:
    """For the whole study (axis None) and each axis, the share not yet found. None where it can't be told."""
    return Rows(Unseen, _by_axis(folder))


@cached(coverage_revision)
def _by_axis(folder: Folder) -> list[Unseen]:
    home, found_by = source_axes(folder), defaultdict(set)
    for source in all_sources(folder):
        found_by[source.duplicate_of or source.id].add(source.search)
    rows = []
    for axis in [None, *(axis.id for axis in read_map(folder).axes)]:
        names = [name for name in home if axis in (None, home[name])]
        catches = list(Counter(search for name in names for search in found_by[name]).values())
        share, low, high = estimate(len(names), catches) or (None, None, None)
        rows.append(Unseen(axis=axis, found=len(names), searches=len(catches), share=share, low=low, high=high))
    return rows


def estimate(found: int, catches: Sequence[int]) -> tuple[float, float, float] | None:
    """Darroch's model, where each search has a catch rate of its own, with a 95% likelihood interval."""
    if len(catches) < 2 or sum(catches) == found:
        return None
    totals = np.unique(np.geomspace(found, found * 200, 600).round())
    fit = np.array([math.lgamma(total + 1) - math.lgamma(total - found + 1) for total in totals])
    for catch in catches:
        fit += catch * np.log(catch / totals) + (totals - catch) * np.log(np.maximum(1 - catch / totals, 1e-12))
    likely = 1 - found / totals[fit >= fit.max() - _HALF_CHI_SQUARE_95]
    return round(1 - found / totals[fit.argmax()], 3), round(likely[0], 3), round(likely[-1], 3)
