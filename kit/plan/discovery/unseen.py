"""The share of sources that no search has found yet, estimated from how much the searches overlap."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from kit.library.sources import by_id
from kit.plan.discovery.placements import coverage_revision, source_axes
from kit.plan.map.domain_map import read_map
from kit.store.cache import cached
from kit.store.folder import Folder
from kit.store.records import Record, Rows

_HALF_CHI_SQUARE_95 = 1.92  # A total is in the 95% interval when its log likelihood is within this of the best.
# The totals that are tried go up to an unseen share of 99.5%, in steps of under 1%.
_LARGEST_MULTIPLE = 200
_TOTALS_TRIED = 600
_LEAST_CHANCE = 1e-12  # Keeps the logarithm finite for a search that caught everything.
_DECIMALS = 3


class Unseen(Record):
    axis: str | None = None
    found: int
    searches: int
    share: float | None = None
    low: float | None = None
    high: float | None = None


def unseen(folder: Folder) -> Rows[Unseen]:
    """Estimate the share of sources that no search has found yet, from how much the searches overlap.

    Each imported file and each scout counts as a search. Searches that are alike find the same easy sources, so the
    estimate then runs low.

    Returns:
        A row for the whole study, with `axis` None, and one for each axis: how many sources were `found` by how many
        `searches`, and the unseen `share` with its 95% interval from `low` to `high`. Those three are None unless two
        searches overlap.

    Example:
        >>> whole = study.unseen()[0]
        >>> whole.found, whole.searches, whole.share
        (44, 2, 0.302)
    """
    return Rows(Unseen, _by_axis(folder))


def estimate(seen: int, catches: Sequence[int]) -> tuple[float, float, float] | None:
    """The unseen share and the ends of its 95% interval, by Darroch's model: each search has its own catch rate.

    `seen` is the number of different sources, and `catches` has the number that each search returned. Many totals are
    tried, each for how likely it makes those numbers. None where no two searches overlap.
    """
    if len(catches) < 2 or sum(catches) == seen:
        return None
    totals = np.unique(np.geomspace(seen, seen * _LARGEST_MULTIPLE, _TOTALS_TRIED).round())
    # It starts as the number of ways to draw the seen sources from each total.
    log_likelihood = np.array([math.lgamma(total + 1) - math.lgamma(total - seen + 1) for total in totals])
    for catch in catches:
        rate = catch / totals
        of_caught = catch * np.log(rate)
        of_missed = (totals - catch) * np.log(np.maximum(1 - rate, _LEAST_CHANCE))
        log_likelihood += of_caught + of_missed
    shares = 1 - seen / totals
    likeliest = shares[log_likelihood.argmax()]
    likely = shares[log_likelihood >= log_likelihood.max() - _HALF_CHI_SQUARE_95]
    return round(likeliest, _DECIMALS), round(likely[0], _DECIMALS), round(likely[-1], _DECIMALS)


@cached(coverage_revision)
def _by_axis(folder: Folder) -> list[Unseen]:
    axis_of = source_axes(folder)
    searches_of = defaultdict(set)
    for source in by_id(folder).values():
        searches_of[source.duplicate_of or source.id].add(source.search)
    rows = [_unseen_on(None, [searches_of[name] for name in axis_of])]
    for axis in read_map(folder).axes:
        on_axis = [searches_of[name] for name in axis_of if axis_of[name] == axis.id]
        rows.append(_unseen_on(axis.id, on_axis))
    return rows


def _unseen_on(axis: str | None, searches_by_source: list[set[str]]) -> Unseen:
    seen = len(searches_by_source)
    catches = Counter(search for searches in searches_by_source for search in searches)
    share, low, high = estimate(seen, list(catches.values())) or (None, None, None)
    return Unseen(axis=axis, found=seen, searches=len(catches), share=share, low=low, high=high)
