"""Proposals from groups of similar sources."""

from collections import Counter

import numpy as np

from kit.plan.discovery.candidates import Proposal, proposal_for
from kit.plan.discovery.cuts import FEWEST_IN_A_GROUP, agreed_groups
from kit.plan.discovery.landscape import USUAL_MOST_GROUPS, Landscape, landscape_of
from kit.plan.discovery.naming import name_group
from kit.plan.discovery.placements import source_axes
from kit.plan.in_view import active_sources
from kit.plan.map.domain_map import DomainMap, read_map
from kit.store.folder import Folder

_DISTINCT_EVERY = 3  # So that a small group that is like no other still comes among the first few.
_MOST_COMPARED = 100  # Sources of each group, which bounds the time in a large study.
_CONFIDENT_FROM = 10  # In sources. So many are seldom alike by chance.
# As many as a glance at a proposal takes in.
_NEIGHBOURS_NAMED = 2
_SOURCES_AS_EVIDENCE = 3


def from_groups(folder: Folder, count: int | None, settled: list[Proposal]) -> list[Proposal]:
    """One for each group that the `settled` proposals leave open, the most needed first."""
    landscape = landscape_of(folder)
    if not landscape:
        return []
    plan = read_map(folder)
    groups = _open_groups(landscape, count or landscape.usual_groups, settled)
    if not count:
        places_left = USUAL_MOST_GROUPS - sum(proposal.origin == "sources" for proposal in settled)
        groups = groups[: max(places_left, 0)]
    taken = {axis.label.lower() for axis in plan.axes} | {proposal.label.lower() for proposal in settled}
    axis_of = source_axes(folder)
    proposals = []
    without_axis = []
    for members in groups:
        by_axis = Counter(axis_of[name] for name in landscape.ids(members))
        proposals.append(named_proposal(landscape, members, taken, "sources", _why(by_axis, plan)))
        without_axis.append(by_axis[None])
    nearness = _nearness(landscape, groups)
    for number, proposal in enumerate(proposals):
        nearest_first = [other for other in np.argsort(-nearness[number]) if other != number]
        proposal.neighbours = [proposals[other].label for other in nearest_first[:_NEIGHBOURS_NAMED]]
    return [proposals[number] for number in _by_need(without_axis, nearness)]


def named_proposal(landscape: Landscape, members: np.ndarray, taken: set[str], origin: str, why: str) -> Proposal:
    """A proposal for these sources, named after them. Its name joins `taken`."""
    members = landscape.by_typicality(members)
    named = name_group(landscape, members, taken)
    typical = [landscape.sources[member] for member in members[:_SOURCES_AS_EVIDENCE]]
    return proposal_for(
        named.axis,
        origin=origin,
        surfaced_by="grouping" if origin == "sources" else origin,
        why=why,
        sources=landscape.ids(members),
        other_names=named.other_names,
        evidence=[{"signal": source.name, "where": source.url or source.doi} for source in typical],
        confidence="high" if len(members) >= _CONFIDENT_FROM else "medium",
    )


def _open_groups(landscape: Landscape, count: int, settled: list[Proposal]) -> list[np.ndarray]:
    """The sources of each group that nobody has answered for, the largest group first."""
    unanswered = _unanswered(landscape.folder, settled)
    is_unanswered = np.array([source.id in unanswered for source in landscape.sources])
    group_of = agreed_groups(landscape, count)
    groups = []
    for number, size in Counter(group_of).most_common():
        members = np.flatnonzero(is_unanswered & (group_of == number))
        if len(members) >= max(FEWEST_IN_A_GROUP, size / 3):  # Less than a third is the fringe of an answered group.
            groups.append(members)
    return groups


def _unanswered(folder: Folder, settled: list[Proposal]) -> set[str]:
    """The sources in scope that no person has placed, and no settled proposal holds."""
    on_map = {axis.id for axis in read_map(folder).axes}
    unanswered = {source.id for source in active_sources(folder) if not (source.placed and source.axis in on_map)}
    for proposal in settled:
        if proposal.origin != "lens":  # A lens's sources only mention it.
            unanswered.difference_update(proposal.sources)
    return unanswered


def _why(by_axis: Counter[str | None], plan: DomainMap) -> str:
    ((usual_axis, count),) = by_axis.most_common(1)
    state = f"lean to “{plan.axis(usual_axis).label}” now" if usual_axis else "have no axis"
    return f"{by_axis.total()} sources form this group. {count} of them {state}."


def _nearness(landscape: Landscape, groups: list[np.ndarray]) -> np.ndarray:
    """Groups by groups: the mean similarity of their sources."""
    compared = [members[:_MOST_COMPARED] for members in groups]
    rows = []
    for members in compared:
        rows.append([landscape.similarity(members, others).mean() for others in compared])
    return np.array(rows)


def _by_need(without_axis: list[int], nearness: np.ndarray) -> list[int]:
    """Groups by their sources with no axis. Every third place goes to the one least like any other, however small."""
    waiting = sorted(range(len(without_axis)), key=lambda group: -without_axis[group])
    order: list[int] = []
    while waiting:
        chosen = waiting[0]
        if (len(order) + 1) % _DISTINCT_EVERY == 0:
            chosen = max(waiting, key=lambda group: _distinctness(nearness, group))
        waiting.remove(chosen)
        order.append(chosen)
    return order


def _distinctness(nearness: np.ndarray, group: int) -> float:
    """How much nearer a group's sources are to each other than to those of the nearest other group."""
    to_others = np.delete(nearness[group], group)
    return nearness[group, group] - to_others.max()
