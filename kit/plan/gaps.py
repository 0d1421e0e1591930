"""Which axis each source belongs to, and which groups of sources the map covers least."""

from typing import Any, NamedTuple

import numpy as np

from kit.models.embedder import embedder
from kit.plan.domain_map import Axis, DomainMap, read_map
from kit.plan.landscape import Landscape, landscape, unit
from kit.plan.lenses import all_lenses, starter_questions
from kit.plan.naming import axis_for
from kit.sources.catalog import active_sources, by_id, sources_stamp
from kit.sources.source import Source
from kit.store.cache import cached
from kit.store.folder import Folder, remembered

MOST_GAPS = 5
FEWEST_IN_A_GAP = 4
# A source has a home when it stands this many deviations out for an axis, and is this near to it at all.
STANDS_OUT, NEAR = 0.4, 0.08
MAJOR = 1.34


class Gap(NamedTuple):
    axis: Axis
    sources: list[str]
    nearest: str | None
    severity: str
    grounds: str
    group: list[str]


def homes(folder: Folder) -> dict[str, str | None]:
    """For each source in scope, the axis that it was given, else the best guess, else None."""
    return _coverage(folder)["homes"]


def uncovered(folder: Folder) -> list[Gap]:
    """The least covered first."""
    return [Gap(Axis(**axis), *rest) for axis, *rest in _coverage(folder)["gaps"]]


def coverage_stamp(folder: Folder) -> str:
    model, plan = embedder(folder), read_map(folder)
    return f"{sources_stamp(folder)} {plan.topic} {[(a.id, a.text, a.lens) for a in plan.axes]} {model and model.name}"


def _coverage(folder: Folder) -> dict[str, Any]:
    def compute() -> dict[str, Any]:
        plan, land = read_map(folder), landscape(folder)
        ids = [axis.id for axis in plan.axes]
        guessed, gaps = {}, []
        if land and ids:
            decided = by_id(folder)
            sources = [decided[source.id] for source in land.sources]
            links = land.graph()
            walk = links / links.sum(axis=1, keepdims=True)
            affinity = _affinity(land, plan, sources)
            fit, near = _spread(walk, _standardised(affinity), 0.5), _spread(walk, affinity, 0.5)
            best = np.where(near > NEAR, fit, -9).argmax(axis=1)
            housed = [ids[a] if fit[n, a] > STANDS_OUT and near[n, a] > NEAR else None for n, a in enumerate(best)]
            guessed = {source.id: housed[n] for source, n in zip(sources, land.proxy, strict=True)}
            gaps = _gaps(land, plan, sources, walk, fit)
        found = {s.id: s.axis if s.axis in ids else guessed.get(s.id) for s in active_sources(folder)}
        return {"homes": found, "gaps": [[gap.axis.model_dump(), *gap[1:]] for gap in gaps]}

    key = coverage_stamp(folder)
    return remembered(folder, "coverage", key, lambda: cached(folder, "coverage", key, compute))


def _affinity(land: Landscape, plan: DomainMap, sources: list[Source]) -> np.ndarray:
    """Sampled sources by axes: nearness to what the map says of each axis, and to the sources placed on it."""

    def says(axis: Axis) -> str:
        own = [question for question in axis.questions if question not in starter_questions(axis.label, plan.topic)]
        return axis.model_copy(update={"questions": own}).text

    words, vectorizer = land.words
    # The first column is the empty term, which every text has.
    affinity = (words[land.sample, 1:] @ vectorizer.transform(list(map(says, plan.axes)))[:, 1:].T).toarray() / 2
    # A label is read within its topic, and then the topic is taken out again: "Pricing" in billing, not billing.
    vectors = land.embed([plan.topic, *(f"{plan.topic}: {says(axis)}" for axis in plan.axes)])
    if vectors.any() and land.meanings.any():
        topic, labels = vectors[0], vectors[1:]
        affinity += land.meanings[land.sample] @ unit(labels - np.outer(labels @ topic, topic)).T
    for column, axis in enumerate(plan.axes):
        if angle := all_lenses().get(axis.lens, {}).get("angle"):
            affinity[:, column] += [0.25 * (sources[n].angle == angle) for n in land.sample]
        if placed := [n for n, source in enumerate(sources) if source.placed and source.axis == axis.id][:200]:
            affinity[:, column] += 1.5 * land.similarity(land.sample, np.array(placed)).mean(axis=1)
    return affinity


def _gaps(land: Landscape, plan: DomainMap, sources: list[Source], walk: np.ndarray, fit: np.ndarray) -> list[Gap]:
    unclaimed = _unclaimed(land, fit)
    # Three views of being left out, as each alone is easily fooled: no axis claims the source's group one to one,
    # walks from each axis's best sources seldom reach it, and no axis fits it.
    best = min(8, max(len(fit) // (2 * fit.shape[1]), 1))
    reach = _spread(walk, (fit >= np.sort(fit, axis=0)[-best]) & (fit > 0), 0.85) + 1e-3
    left_out = unclaimed + (np.log(reach.sum(axis=1).mean() / reach.max(axis=1)) - fit.max(axis=1)) / 2
    ids = {axis.id for axis in plan.axes}
    answered = np.array([bool(s.out_of_scope or (s.placed and s.axis in ids)) for s in sources])
    cuts = land.cuts(land.usual_groups - 2, land.usual_groups + 4)
    groups = [cut == number for cut in cuts for number in np.unique(cut)]
    groups = [g for g in groups if g.sum() >= FEWEST_IN_A_GAP and answered[land.sample][g].mean() < 0.3]
    # A small group is pulled toward the mean, as a few odd sources make no axis.
    scores = np.array([(left_out[g].sum() + 3 * left_out.mean()) / (g.sum() + 3) for g in groups])
    gaps: list[Gap] = []
    chosen: list[np.ndarray] = []
    taken = {axis.label.lower() for axis in plan.axes}
    for n in np.argsort(-scores, kind="stable"):
        group = groups[n]
        if len(gaps) == MOST_GAPS or any((group & g).sum() >= 0.3 * min(group.sum(), g.sum()) for g in chosen):
            continue
        chosen.append(group)
        members = land.by_typicality(np.flatnonzero(group[land.proxy] & ~answered))
        # The fringe of a group mostly belongs elsewhere, and one click will move every source that is named.
        rank = np.arange(len(members)) + np.argsort(np.argsort(-left_out[land.proxy[members]], kind="stable"))
        core = members[np.sort(np.argsort(rank, kind="stable")[: max(FEWEST_IN_A_GAP, (len(members) + 2) // 3)])]
        if len(core) < FEWEST_IN_A_GAP - 1 or (unclaimed[group].mean() < 0.3 and fit[group].mean(axis=0).max() > 1):
            continue
        nearest = plan.axes[fit[group].mean(axis=0).argmax()]
        grounds = (
            f"They resemble each other more than any axis. The nearest is “{nearest.label}”. In "
            f"{unclaimed[group].mean():.0%} of the groupings tried, every axis fitted another group better."
        )
        severity = "major" if scores[n] > MAJOR else "minor"
        axis = axis_for(land, core, plan.topic, taken)
        whole = [sources[member].id for member in members]
        gaps.append(Gap(axis, [sources[member].id for member in core], nearest.id, severity, grounds, whole))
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


def _standardised(values: np.ndarray) -> np.ndarray:
    return (values - values.mean(axis=0)) / (values.std(axis=0) + 1e-9)


def _spread(walk: np.ndarray, values: np.ndarray, onward: float) -> np.ndarray:
    """Each source's value blended with those met on a random walk from it."""
    return (1 - onward) * np.linalg.solve(np.eye(len(walk)) - onward * walk, values.astype(float))
