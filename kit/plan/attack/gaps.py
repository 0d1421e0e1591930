"""The search for groups of sources that the map has no axis for.

Labels alone barely tell a complete map from one with a gap. So the search weighs what the analyst has said of single
sources, and asks for more where that is too little. A misfit is a source that was kept as fitting no axis.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from kit.library.sources import by_id
from kit.plan.attack.survey import ENOUGH_FOR_AN_AXIS
from kit.plan.discovery.frameworks import angles
from kit.plan.discovery.landscape import Landscape, close_landscape, cuts_around, cuts_between, landscape_of
from kit.plan.discovery.naming import name_group
from kit.plan.discovery.placements import STANDS_OUT, coverage_revision, fit_of
from kit.plan.map.domain_map import Axis, DomainMap, read_map
from kit.store.cache import cached_on_disk
from kit.store.folder import Folder

MOST_GAPS = 3  # Each is a guess that the analyst must check, and later ones are seldom right.
FEWEST_IN_A_GAP = 4  # Fewer sources may be alike by chance.
LEAST_SCORE = -0.5  # A group's score says how left out it is. Below this, it is hardly ever a gap.
# The prominence that makes a gap major with no misfits to confirm it. tests/benchmarks/attack.py chooses both.
MAJOR_BY_LABELS = 2.4
MAJOR_BY_PLACEMENTS = 2.85  # Higher, as placements sharpen every contrast, and as misfits can confirm a lesser gap.
_LEAD_WEIGHT = 0.5  # A lead over the other gaps counts less, since a map may well lack two axes.

_MISFIT_WEIGHT = 3  # A few misfits lift a group above any that only seems left out.
_PLACEMENT_WEIGHT = 0.6  # Far less: a placement may be a guess that was waved through, or lie on the group's fringe.
_PULL_TO_NO_VOTE = 2  # In sources, so that one answer does not speak for a whole group.
_PLACED_A_MISFIT = 2  # So many placements in a group are outweighed by one misfit.
_UNPLACED_WEIGHT = 0.5  # For lying far from all that is placed. With more, wrong placements hide a gap.
_ANSWERED_SHARE = 0.3  # About the part of a group that a finding names, so that an answered gap is not raised again.
_ASKED = ENOUGH_FOR_AN_AXIS + 1  # One to spare, as a group is seldom pure.
_MOST_COUNTED = 2 * ENOUGH_FOR_AN_AXIS  # Of one axis's placements. More say nothing about the other axes.
_COMPANY = 10  # The sources around a misfit. They may be a subject that is too small for any cut to set apart.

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
    """Its misfits, and the surest of the rest."""
    nearest: str | None
    severity: str
    grounds: str
    group: list[str]
    to_place: list[str]
    """The sources to place, or to mark as fitting no axis, before it can be judged. Empty when enough is placed."""
    prominence: float
    """How much more left out it is than the rest of the study. 0 where its own placements speak against it."""


class _Tally(NamedTuple):
    """What the analyst has said of one group's sources, in counts."""

    placed: int
    on_one_axis: int
    misfits: int
    dropped: int
    unscreened: int

    @property
    def vote(self) -> float:
        """What these answers add to the group's score."""
        balance = _MISFIT_WEIGHT * self.misfits - _PLACEMENT_WEIGHT * self.placed
        return balance / (self.misfits + self.placed + _PULL_TO_NO_VOTE)

    @property
    def misfits_lead(self) -> bool:
        return self.misfits > 0 and self.placed <= _PLACED_A_MISFIT * self.misfits

    @property
    def is_confirmed(self) -> bool:
        return self.misfits_lead and self.misfits >= ENOUGH_FOR_AN_AXIS

    @property
    def is_disputed(self) -> bool:
        return not self.misfits_lead and self.placed >= ENOUGH_FOR_AN_AXIS

    @property
    def is_off_topic(self) -> bool:
        return self.dropped >= FEWEST_IN_A_GAP and self.dropped > self.placed + self.misfits

    @property
    def is_closed(self) -> bool:
        """Whether it is not to be raised. A finding's button gives all that it names one answer, misfits too."""
        if self.is_off_topic:
            return self.misfits < ENOUGH_FOR_AN_AXIS
        answered_alike = max(self.on_one_axis, self.dropped)
        needed = max(FEWEST_IN_A_GAP, _ANSWERED_SHARE * (answered_alike + self.unscreened))
        return not self.misfits and answered_alike >= needed


class _Screening:
    """What the analyst has said of each source, sampled or not."""

    def __init__(self, landscape: Landscape, plan: DomainMap, fit: np.ndarray) -> None:
        corrected = by_id(landscape.folder)
        column_of = {axis.id: column for column, axis in enumerate(plan.axes)}
        self.proxy = landscape.proxy
        self.placed = np.zeros(len(self.proxy), bool)
        self.column = np.zeros(len(self.proxy), int)  # Of its axis, for one that is placed.
        self.misfit = np.zeros_like(self.placed)
        self.dropped = np.zeros_like(self.placed)
        for member, as_scouted in enumerate(landscape.sources):
            source = corrected[as_scouted.id]
            if source.out_of_scope:
                self.dropped[member] = True
            elif source.placed and source.axis in column_of:
                self.placed[member] = True
                self.column[member] = column_of[source.axis]
            elif source.fits_none_of:
                # An axis that came later may be the one that it lacked.
                later = [column for axis, column in column_of.items() if axis not in source.fits_none_of]
                self.misfit[member] = not (fit[self.proxy[member], later] > STANDS_OUT).any()
        self.unscreened = ~(self.placed | self.misfit | self.dropped)
        self.placed_by_axis = np.bincount(self.column[self.placed], minlength=len(plan.axes))

    @property
    def has_begun(self) -> bool:
        """Whether there is about one placement an axis."""
        return self.placed.sum() >= len(self.placed_by_axis)

    @property
    def is_enough(self) -> bool:
        """Whether there are about three answers an axis."""
        counted = np.minimum(self.placed_by_axis, _MOST_COUNTED).sum() + self.misfit.sum()
        return counted >= ENOUGH_FOR_AN_AXIS * len(self.placed_by_axis)

    def tally(self, has: np.ndarray) -> _Tally:
        """For these sampled sources, and all that follow them."""
        members = has[self.proxy]
        columns = self.column[members & self.placed]
        return _Tally(
            placed=len(columns),
            on_one_axis=np.bincount(columns).max(initial=0),
            misfits=self.misfit[members].sum(),
            dropped=self.dropped[members].sum(),
            unscreened=self.unscreened[members].sum(),
        )


class _Group(NamedTuple):
    has: np.ndarray
    """For each sampled source, whether it is a member."""
    left_out: float
    tally: _Tally

    @property
    def score(self) -> float:
        return self.left_out + self.tally.vote


# A gap may be named after one of the framework's angles.
@cached_on_disk(coverage_revision, lambda folder: [angle.axis.lens for angle in angles(folder)])
def uncovered(folder: Folder) -> list[Gap]:
    """The major ones first, and then the least covered. None where no group stands out."""
    plan = read_map(folder)
    usual_landscape = landscape_of(folder)
    if not usual_landscape or not plan.axes:
        return []
    landscape = close_landscape(usual_landscape)
    _, fit = fit_of(landscape, plan)
    screening = _Screening(landscape, plan, fit)
    # Several views of being left out, as each alone is easily fooled.
    unreached = _unreached(landscape, _best_of_each_axis(fit))
    left_out = _unclaimed(landscape, fit) + unreached + _unplaced(landscape, screening) - fit.max(axis=1)
    groups = _least_covered(landscape, left_out, screening)
    shown = [group for group in groups if group.score > LEAST_SCORE]
    bar = MAJOR_BY_PLACEMENTS if screening.has_begun else MAJOR_BY_LABELS
    taken = {axis.label.lower() for axis in plan.axes}
    gaps = []
    for group, misfits in zip(shown, _misfits_by_group(landscape, shown, screening), strict=True):
        members = _unscreened_members(landscape, group, screening)
        surest = _surest(members, left_out[landscape.proxy[members]])
        named = np.concatenate([misfits, surest])
        if len(named) < ENOUGH_FOR_AN_AXIS:
            continue
        axis = name_group(usual_landscape, named, taken).axis
        nearest = plan.axes[fit[group.has].mean(axis=0).argmax()]
        prominence = _prominence(group, groups, left_out)
        severity = "major" if group.tally.is_confirmed or prominence > bar else "minor"
        to_place = landscape.ids(surest[: _answers_needed(group.tally, screening)])
        whole = landscape.ids(np.concatenate([misfits, members]))
        subjects = ", ".join(axis.search_terms[:_TERMS_SHOWN])
        grounds = (
            f"They are the surest of {len(whole)} sources that group around {subjects}. "
            f"The nearest axis is “{nearest.label}”. "
            + _basis(group.tally, screening.placed.sum(), len(to_place), severity)
        )
        gaps.append(Gap(axis, landscape.ids(named), nearest.id, severity, grounds, whole, to_place, prominence))
    return sorted(gaps, key=lambda gap: gap.severity == "minor")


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


def _best_of_each_axis(fit: np.ndarray) -> np.ndarray:
    """Sources by axes: whether the source is among those that the axis fits best."""
    source_count, axis_count = fit.shape
    half_a_fair_share = max(source_count // (2 * axis_count), 1)
    seeds_an_axis = min(_MOST_SEEDS, half_a_fair_share)
    fit_of_last_seed = np.sort(fit, axis=0)[-seeds_an_axis]
    return (fit >= fit_of_last_seed) & (fit > 0)


def _unreached(landscape: Landscape, is_seed: np.ndarray) -> np.ndarray:
    """For each source, how seldom walks from it meet the seeds, on a log scale. The usual is 0."""
    reach_by_column = landscape.spread(is_seed, _ONWARD) + _LEAST_REACH
    reach = reach_by_column.sum(axis=1)
    return np.log(reach.mean() / reach)


def _unplaced(landscape: Landscape, screening: _Screening) -> np.ndarray | float:
    """For each source, how far it lies from all that is placed. That says more, the more axes have their share."""
    if not screening.placed.any():
        return 0
    is_seed = np.zeros((len(landscape.sample), 1), bool)
    is_seed[landscape.proxy[screening.placed]] = True
    evenness = np.minimum(screening.placed_by_axis / ENOUGH_FOR_AN_AXIS, 1).mean()
    return _UNPLACED_WEIGHT * evenness * _unreached(landscape, is_seed)


def _candidates(landscape: Landscape, screening: _Screening) -> Iterator[np.ndarray]:
    """The groups of many cuts, and the company of each misfit."""
    for group_of in cuts_around(landscape, landscape.usual_groups):
        for number in np.unique(group_of):
            yield group_of == number
    company = min(_COMPANY, len(landscape.sample) // landscape.usual_groups)
    for misfit in np.unique(landscape.proxy[screening.misfit]):
        similarity = landscape.sample_similarity[misfit]
        nearest_first = np.argsort(-similarity, kind="stable")
        has = np.zeros(len(similarity), bool)
        has[nearest_first[:company]] = True
        has[misfit] = True  # Even where many have the same text.
        yield has


def _open_groups(landscape: Landscape, left_out: np.ndarray, screening: _Screening) -> Iterator[_Group]:
    """The candidates that are not closed. Drops leave a subject as left out as it was, so other cuts must lose it."""
    candidates = [(has, screening.tally(has)) for has in _candidates(landscape, screening)]
    ruled_out = np.zeros(len(left_out), bool)
    for has, tally in candidates:
        if tally.is_closed and tally.dropped > tally.on_one_axis:
            ruled_out |= has
    pull = _PULL_TO_THE_MEAN * left_out.mean()
    for has, tally in candidates:
        # One with no drop of its own is spared, as a coarse cut may lump a real gap with a subject that was dropped.
        if tally.dropped and not tally.misfits and not tally.is_closed:
            has = has & ~ruled_out
            tally = screening.tally(has)
        if has.sum() >= FEWEST_IN_A_GAP and not tally.is_closed:
            mean = (left_out[has].sum() + pull) / (has.sum() + _PULL_TO_THE_MEAN)
            yield _Group(has, mean, tally)


def _least_covered(landscape: Landscape, left_out: np.ndarray, screening: _Screening) -> list[_Group]:
    """The best few groups that lie apart."""
    candidates = _open_groups(landscape, left_out, screening)
    chosen = []
    in_a_gap = np.zeros(len(left_out), bool)
    for group in sorted(candidates, key=lambda group: -group.score):
        if in_a_gap[group.has].mean() <= _SHARED_WITH_A_GAP:
            its_own = group.has & ~in_a_gap
            chosen.append(_Group(its_own, group.left_out, screening.tally(its_own)))
            in_a_gap |= its_own
    return chosen[:MOST_GAPS]


def _misfits_by_group(landscape: Landscape, groups: list[_Group], screening: _Screening) -> list[np.ndarray]:
    """Each group's own. One that the cuts put elsewhere joins the group with misfits that it is most like, if any."""
    if not groups:
        return []
    misfits = np.flatnonzero(screening.misfit)
    proxies = landscape.proxy[misfits]
    similarity = landscape.sample_similarity[proxies]
    usual = similarity.mean(axis=1)
    claims = []
    for group in groups:
        likeness = similarity[:, group.has].mean(axis=1) - usual
        claim_to_strays = likeness if group.tally.misfits else 0
        claims.append(np.where(group.has[proxies], np.inf, claim_to_strays))
    strongest = np.argmax(claims, axis=0)
    return [misfits[(strongest == number) & (claim > 0)] for number, claim in enumerate(claims)]


def _unscreened_members(landscape: Landscape, group: _Group, screening: _Screening) -> np.ndarray:
    """The most typical first. None of a group that is mostly dropped, as they would be dropped too."""
    if group.tally.is_off_topic or not group.tally.unscreened:
        return np.zeros(0, int)
    return landscape.by_typicality(np.flatnonzero(group.has[landscape.proxy] & screening.unscreened))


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


def _prominence(group: _Group, groups: list[_Group], left_out: np.ndarray) -> float:
    """Both parts are differences, which evens out how sharply the labels of a study fit at all."""
    if group.tally.is_disputed or group.has.all():
        return 0
    above_the_rest = group.left_out - left_out[~group.has].mean()
    rival = max((other.left_out for other in groups if other is not group), default=group.left_out)
    return float(above_the_rest + _LEAD_WEIGHT * (group.left_out - rival))


def _answers_needed(tally: _Tally, screening: _Screening) -> int:
    """How many of a gap's sources to ask about. Each answer brings it nearer to being confirmed, disputed or closed."""
    if tally.is_confirmed or tally.is_disputed:
        return 0
    if tally.misfits_lead:
        return _ASKED - tally.misfits
    return 0 if screening.is_enough else _ASKED - tally.placed


def _basis(tally: _Tally, placed: int, asked: int, severity: str) -> str:
    """What a gap rests on, and what would settle it."""
    sentences = []
    if tally.misfits:
        sentences.append(f"You marked {tally.misfits} of this group as fitting no axis.")
    if not placed:
        sentences.append("No source is placed on an axis yet.")
    else:
        sentences.append(f"Sources placed on an axis: {placed} in the study, {tally.placed} in this group.")
    if asked:
        sentences.append(f"To settle it, place {asked} more, or say that no axis fits.")
    elif severity == "minor":
        sentences.append("It is a weak sign, which complete maps show too.")
    return " ".join(sentences)
