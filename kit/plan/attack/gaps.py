"""The groups of sources that the map covers least."""

from typing import NamedTuple

import numpy as np

from kit.plan.discovery.affinity import fit_of
from kit.plan.discovery.frameworks import angles
from kit.plan.discovery.landscape import Landscape, close_landscape, landscape
from kit.plan.discovery.naming import name_group
from kit.plan.discovery.placements import coverage_revision
from kit.plan.map.domain_map import Axis, DomainMap, read_map
from kit.sources.catalog import by_id
from kit.store.cache import cached_on_disk
from kit.store.folder import Folder

MOST_GAPS = 3
FEWEST_IN_A_GAP = 4
# A group's score says how left out it is. Its prominence adds its lead over the last that could be shown, which
# evens out how sharply the labels of a study fit at all. docs/figures.md has the effect of each bar.
LEAST_SCORE = -0.5
MAJOR = 1.6
_ANSWERED_SHARE = 0.3
_SHARED_WITH_A_GAP = 0.1
_PULL_TO_THE_MEAN = 3  # In sources. A few odd ones make no axis.
_MOST_SEEDS = 8


class Gap(NamedTuple):
    axis: Axis
    sources: list[str]
    nearest: str | None
    severity: str
    grounds: str
    group: list[str]


def _angle_lenses(folder: Folder) -> list[str]:
    return [angle.axis.lens for angle in angles(folder)]


@cached_on_disk(coverage_revision, _angle_lenses)
def uncovered(folder: Folder) -> list[Gap]:
    """The least covered first. None where no group stands out."""
    return list(_gaps(folder))


def _gaps(folder: Folder) -> list[Gap]:
    plan = read_map(folder)
    quick = landscape(folder)
    if not quick or not plan.axes:
        return []
    land = close_landscape(quick)
    fit = fit_of(land, plan).standing
    unclaimed = _unclaimed(land, fit)
    # Three views of being left out, as each alone is easily fooled.
    left_out = unclaimed + _unreached(land, fit) - fit.max(axis=1)
    answered = _answered(land, plan)
    taken = {axis.label.lower() for axis in plan.axes}
    gaps = []
    for group, severity in _prominent(_least_covered(land, left_out, answered[land.sample]), left_out.mean()):
        members = land.by_typicality(np.flatnonzero(group[land.proxy] & ~answered))
        core = _surest(members, left_out[land.proxy[members]])
        if len(core) < FEWEST_IN_A_GAP - 1:
            continue
        axis = name_group(quick, core, taken).axis
        nearest = plan.axes[fit[group].mean(axis=0).argmax()]
        grounds = _grounds(len(members), axis, nearest, unclaimed[group].mean(), severity)
        gaps.append(Gap(axis, land.ids(core), nearest.id, severity, grounds, land.ids(members)))
    return gaps


def _unclaimed(land: Landscape, fit: np.ndarray) -> np.ndarray:
    """For each source, the share of cuts in which its group is left over when each axis takes its best one."""
    from scipy.optimize import linear_sum_assignment

    left = []
    for cut in land.cuts(fit.shape[1] + 1, fit.shape[1] + 4):
        members = np.eye(cut.max() + 1)[cut].T
        worth = members @ fit / np.maximum(members.sum(axis=1, keepdims=True), 1) ** 0.75
        groups, axes = linear_sum_assignment(-worth)
        left.append(~np.isin(cut, groups[worth[groups, axes] > 0]))
    return np.mean(left, axis=0)


def _unreached(land: Landscape, fit: np.ndarray) -> np.ndarray:
    """For each source, how seldom walks from it meet the axes' best sources, on a log scale. The usual is 0."""
    sources, axes = fit.shape
    seeds_an_axis = min(_MOST_SEEDS, max(sources // (2 * axes), 1))
    seeds = (fit >= np.sort(fit, axis=0)[-seeds_an_axis]) & (fit > 0)
    reach = (land.spread(seeds, onward=0.85) + 1e-3).sum(axis=1)
    return np.log(reach.mean() / reach)


def _answered(land: Landscape, plan: DomainMap) -> np.ndarray:
    decided = by_id(land.folder)
    on_map = {axis.id for axis in plan.axes}
    sources = [decided[source.id] for source in land.sources]
    return np.array([bool(source.out_of_scope or (source.placed and source.axis in on_map)) for source in sources])


def _least_covered(land: Landscape, left_out: np.ndarray, answered: np.ndarray) -> list[tuple[np.ndarray, float]]:
    """Of the groups in many cuts, the few with the highest scores that lie apart, each with its score."""

    def score(group: np.ndarray) -> float:
        return (left_out[group].sum() + _PULL_TO_THE_MEAN * left_out.mean()) / (group.sum() + _PULL_TO_THE_MEAN)

    cuts = land.cuts(land.usual_groups - 2, land.usual_groups + 4)
    groups = [cut == number for cut in cuts for number in np.unique(cut)]
    groups = [group for group in groups if group.sum() >= FEWEST_IN_A_GAP and answered[group].mean() < _ANSWERED_SHARE]
    chosen = []
    used = np.zeros(len(left_out), bool)
    for group in sorted(groups, key=score, reverse=True):
        if used[group].mean() <= _SHARED_WITH_A_GAP:
            chosen.append((group & ~used, score(group)))
            used |= group
    return chosen[:MOST_GAPS]


def _prominent(scored: list[tuple[np.ndarray, float]], usual_score: float) -> list[tuple[np.ndarray, str]]:
    """The groups that are worth showing, each with its severity."""
    scores = np.array([score for _, score in scored])
    last = scores[-1] if len(scores) == MOST_GAPS else usual_score
    prominences = scores + (scores - last)
    return [
        (group, "major" if prominence > MAJOR else "minor")
        for (group, score), prominence in zip(scored, prominences, strict=True)
        if score > LEAST_SCORE
    ]


def _surest(by_typicality: np.ndarray, left_out: np.ndarray) -> np.ndarray:
    """A third of a group. Its fringe mostly belongs elsewhere, and one click will move every source that is named."""
    by_being_left_out = np.argsort(np.argsort(-left_out, kind="stable"))
    rank = np.arange(len(by_typicality)) + by_being_left_out
    count = max(FEWEST_IN_A_GAP, (len(by_typicality) + 2) // 3)
    return by_typicality[np.sort(np.argsort(rank, kind="stable")[:count])]


def _grounds(size: int, axis: Axis, nearest: Axis, unclaimed: float, severity: str) -> str:
    doubt = " It is a weak sign, which complete maps show too." if severity == "minor" else ""
    return (
        f"They are the surest of {size} sources that group around {', '.join(axis.search_terms[:3])}. "
        f"The nearest axis is “{nearest.label}”. "
        f"In {unclaimed:.0%} of the groupings tried, every axis fitted another group better.{doubt}"
    )
