"""The search for groups of sources that the map has no axis for."""

import math
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from kit.library.sources import by_id
from kit.plan.discovery.frameworks import angles
from kit.plan.discovery.landscape import Landscape, close_landscape, cuts_around, cuts_between, landscape_of
from kit.plan.discovery.naming import name_group
from kit.plan.discovery.placements import coverage_revision, fit_of
from kit.plan.map.domain_map import Axis, DomainMap, read_map
from kit.store.cache import cached_on_disk
from kit.store.folder import Folder

MOST_GAPS = 3  # Each is a guess that the analyst must check, and later ones are seldom right.
FEWEST_IN_A_GAP = 4  # Fewer sources may be alike by chance.
_FEWEST_UNANSWERED = 3  # A gap stays when the analyst has answered for one of its four.
# A group's score says how left out it is. Its prominence adds its lead over the last that could be shown, which
# evens out how sharply the labels of a study fit at all. docs/figures.md has the effect of each bar.
LEAST_SCORE = -0.5
MAJOR = 1.6
_ANSWERED_SHARE = 0.3  # About the part of a group that a finding names, so that an answered gap is not raised again.
_SHARED_WITH_A_GAP = 0.1  # A group that shares more with an earlier gap is that gap again, from another cut.
_PULL_TO_THE_MEAN = 3  # In sources. A few odd ones make no axis.
_MOST_SPARE_GROUPS = 4  # Beyond one for each axis. With more, parts of covered subjects are left over too.
_SIZE_DAMPING = 0.75  # At 1 an axis would take the group with the best mean, however small. At 0, the best sum.
_MOST_SEEDS = 8  # For each axis. More would take in sources that it does not fit.
_ONWARD = 0.85  # Walks of about six steps. Shorter ones see less of a group, and longer ones stray out of it.
_LEAST_REACH = 1e-3  # Keeps the logarithm finite for a source from which no walk meets an axis.
_TERMS_SHOWN = 3  # Enough to tell what a group is about.


class Gap(NamedTuple):
    axis: Axis
    """The one that would cover it."""
    sources: list[str]
    """The surest of the group."""
    nearest: str | None
    severity: str
    grounds: str
    group: list[str]
    to_place: list[str]
    """The sources to place, or to mark as fitting no axis, before it can be judged. Empty when enough is placed."""


# A gap may be named after one of the framework's angles.
@cached_on_disk(coverage_revision, lambda folder: [angle.axis.lens for angle in angles(folder)])
def uncovered(folder: Folder) -> list[Gap]:
    """The least covered first. None where no group stands out."""
    plan = read_map(folder)
    usual_landscape = landscape_of(folder)
    if not usual_landscape or not plan.axes:
        return []
    landscape = close_landscape(usual_landscape)
    _, fit = fit_of(landscape, plan)
    unclaimed = _unclaimed(landscape, fit)
    best_fit = fit.max(axis=1)
    # Three views of being left out, as each alone is easily fooled.
    left_out = unclaimed + _unreached(landscape, fit) - best_fit
    answered = _answered(landscape, plan)
    groups = _least_covered(landscape, left_out, answered[landscape.sample])
    baseline = min(score for score, _ in groups) if len(groups) == MOST_GAPS else left_out.mean()
    taken = {axis.label.lower() for axis in plan.axes}
    gaps = []
    for score, has in groups:
        if score <= LEAST_SCORE:
            break
        lead = score - baseline
        severity = "major" if score + lead > MAJOR else "minor"
        unanswered = np.flatnonzero(has[landscape.proxy] & ~answered)
        members = landscape.by_typicality(unanswered)
        surest = _surest(members, left_out[landscape.proxy[members]])
        if len(surest) < _FEWEST_UNANSWERED:
            continue
        axis = name_group(usual_landscape, surest, taken).axis
        fit_by_axis = fit[has].mean(axis=0)
        nearest = plan.axes[fit_by_axis.argmax()]
        grounds = _grounds(len(members), axis, nearest, unclaimed[has].mean(), severity)
        named = landscape.ids(surest)
        to_place = named[:_FEWEST_UNANSWERED] if severity == "minor" else []
        gaps.append(Gap(axis, named, nearest.id, severity, grounds, landscape.ids(members), to_place))
    return gaps


def _unclaimed(landscape: Landscape, fit: np.ndarray) -> np.ndarray:
    """For each source, the share of cuts in which its group is left over when each axis takes its best one."""
    from scipy.optimize import linear_sum_assignment

    axis_count = fit.shape[1]
    left_over = []
    for group_of in cuts_between(landscape, axis_count + 1, axis_count + _MOST_SPARE_GROUPS):
        membership = np.eye(group_of.max() + 1)[group_of].T  # Groups by sources.
        sizes = np.maximum(membership.sum(axis=1, keepdims=True), 1)
        worth = (membership @ fit) / sizes**_SIZE_DAMPING  # Groups by axes.
        groups, axes = linear_sum_assignment(-worth)
        claimed = groups[worth[groups, axes] > 0]
        left_over.append(~np.isin(group_of, claimed))
    return np.mean(left_over, axis=0)


def _unreached(landscape: Landscape, fit: np.ndarray) -> np.ndarray:
    """For each source, how seldom walks from it meet the axes' best sources, on a log scale. The usual is 0."""
    source_count, axis_count = fit.shape
    half_a_fair_share = max(source_count // (2 * axis_count), 1)
    seeds_an_axis = min(_MOST_SEEDS, half_a_fair_share)
    fit_of_last_seed = np.sort(fit, axis=0)[-seeds_an_axis]
    is_seed = (fit >= fit_of_last_seed) & (fit > 0)
    reach_by_axis = landscape.spread(is_seed, _ONWARD) + _LEAST_REACH
    reach = reach_by_axis.sum(axis=1)
    return np.log(reach.mean() / reach)


def _answered(landscape: Landscape, plan: DomainMap) -> np.ndarray:
    """For each source, whether a person has placed it or put it out of scope."""
    corrected = by_id(landscape.folder)
    on_map = {axis.id for axis in plan.axes}
    sources = [corrected[source.id] for source in landscape.sources]
    return np.array([bool(source.out_of_scope or (source.placed and source.axis in on_map)) for source in sources])


def _least_covered(landscape: Landscape, left_out: np.ndarray, answered: np.ndarray) -> list[tuple[float, np.ndarray]]:
    """Of the groups in many cuts, the best few that lie apart: each one's score, and which sampled sources it has."""
    pull = _PULL_TO_THE_MEAN * left_out.mean()
    candidates = []
    for group_of in cuts_around(landscape, landscape.usual_groups):
        for number in np.unique(group_of):
            has = group_of == number
            if has.sum() >= FEWEST_IN_A_GAP and answered[has].mean() < _ANSWERED_SHARE:
                score = (left_out[has].sum() + pull) / (has.sum() + _PULL_TO_THE_MEAN)
                candidates.append((score, has))
    chosen = []
    in_a_gap = np.zeros(len(left_out), bool)
    for score, has in sorted(candidates, key=itemgetter(0), reverse=True):
        if in_a_gap[has].mean() <= _SHARED_WITH_A_GAP:
            chosen.append((score, has & ~in_a_gap))
            in_a_gap |= has
    return chosen[:MOST_GAPS]


def _surest(by_typicality: np.ndarray, left_out: np.ndarray) -> np.ndarray:
    """A third of a group. Its fringe mostly belongs elsewhere, and one click will move every source that is named.

    They are those that rank best for being both typical and left out, and they stay in their order.
    """
    typicality_rank = np.arange(len(by_typicality))
    most_left_out_first = np.argsort(-left_out, kind="stable")
    left_out_rank = np.argsort(most_left_out_first)
    surest_first = np.argsort(typicality_rank + left_out_rank, kind="stable")
    count = max(FEWEST_IN_A_GAP, math.ceil(len(by_typicality) / 3))
    return by_typicality[np.sort(surest_first[:count])]


def _grounds(size: int, axis: Axis, nearest: Axis, unclaimed: float, severity: str) -> str:
    doubt = " It is a weak sign, which complete maps show too." if severity == "minor" else ""
    subjects = ", ".join(axis.search_terms[:_TERMS_SHOWN])
    return (
        f"They are the surest of {size} sources that group around {subjects}. "
        f"The nearest axis is “{nearest.label}”. "
        f"In {unclaimed:.0%} of the groupings tried, every axis fitted another group better.{doubt}"
    )
