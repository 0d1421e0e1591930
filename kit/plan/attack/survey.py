"""What the gate's rules may know of a study, and the search for groups of sources that its map leaves out."""

import math
import re
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from kit.library.library import library
from kit.library.sources import by_id
from kit.models.encoders import embedder
from kit.plan.attack.stance import axes_against, sources_against
from kit.plan.discovery.frameworks import angles, seeks_evidence_against
from kit.plan.discovery.landscape import Landscape, close_landscape, cuts_around, cuts_between, landscape_of
from kit.plan.discovery.naming import name_group
from kit.plan.discovery.placements import coverage_revision, fit_of, source_axes
from kit.plan.map.domain_map import Axis, DomainMap, read_map
from kit.plan.tasks.markers import progress
from kit.readers.records.source import Source
from kit.store.cache import cached_on_disk
from kit.store.files import now
from kit.store.folder import Folder, read_run
from kit.store.lazy import cached_property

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

ENOUGH_FOR_AN_AXIS = 3  # In sources. One or two may be chance, and cannot outvote each other.


class Gap(NamedTuple):
    axis: Axis
    """The one that would cover it."""
    sources: list[str]
    """The surest of the group."""
    nearest: str | None
    severity: str
    grounds: str
    group: list[str]


class Plan:
    """The map and the sources, as the rules see them. Each part is worked out only when a rule asks for it."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.map = read_map(folder)

    @cached_property
    def year(self) -> int:
        """When the study began, or this year where it does not say."""
        years = re.findall(r"\d{4}", read_run(self.folder).created_at) or re.findall(r"\d{4}", now())
        return int(years[0])

    @cached_property
    def sources(self) -> list[Source]:
        return library(self.folder).in_scope

    @cached_property
    def by_axis(self) -> dict[str, list[Source]]:
        """The sources that count for each axis, placed or guessed."""
        axis_of = source_axes(self.folder)
        by_axis = {}
        for axis in self.map.axes:
            by_axis[axis.id] = [source for source in self.sources if axis_of.get(source.id) == axis.id]
        return by_axis

    @cached_property
    def scouted(self) -> set[str]:
        return scouted_axes(self.folder)

    @cached_property
    def axes_against(self) -> list[Axis]:
        return axes_against(self.map, embedder(self.folder))

    @cached_property
    def against(self) -> dict[str, Source]:
        """The sources that seem to speak against the topic, by their ids."""
        against = sources_against(self.sources, self.map.topic, embedder(self.folder))
        return {source.id: source for source in against}

    def looks_against(self) -> bool:
        """An axis that was made for it settles it, with no model."""
        return any(seeks_evidence_against(axis.lens) for axis in self.map.axes) or bool(self.axes_against)

    def has_sources(self, axis: str) -> bool:
        """One that was given the axis settles it, with no guessing."""
        return any(source.axis == axis for source in self.sources) or bool(self.by_axis[axis])


def scouted_axes(folder: Folder) -> set[str]:
    """The axes with a scouting task that is done."""
    return {task.axis_id for task in progress(folder) if task.phase == "source-scout" and task.status == "done"}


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
        gaps.append(Gap(axis, landscape.ids(surest), nearest.id, severity, grounds, landscape.ids(members)))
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
