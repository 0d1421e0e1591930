"""Axes proposed from the first guess, from groups in the sources and from the framework of the topic's kind."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from kit.library.inventories import inventory_revision
from kit.library.library import denied_ids, library, scouted_in_view
from kit.library.sources import by_id
from kit.plan.attack.findings import answers
from kit.plan.attack.survey import Plan
from kit.plan.discovery.candidates import CANDIDATES_FILE, Proposal, proposal_for, read_candidates, save_proposals
from kit.plan.discovery.first_guess import GuessedPart, from_first_guess, where_the_guess_is
from kit.plan.discovery.frameworks import Angle, has_market, kinds_in_use, origin_of
from kit.plan.discovery.graphs import MOST_GROUPS
from kit.plan.discovery.landscape import (
    FEWEST_GROUPS,
    FEWEST_IN_A_GROUP,
    USUAL_MOST_GROUPS,
    Landscape,
    agreed_groups,
    landscape_of,
)
from kit.plan.discovery.naming import name_group
from kit.plan.discovery.placements import source_axes
from kit.plan.discovery.themes import absent_angles
from kit.plan.map.domain_map import DomainMap, read_map
from kit.plan.map.lenses import axes_through, lens_axis
from kit.plan.map.rewording import Rewording
from kit.readers.records.source import Source
from kit.store.cache import cached, files
from kit.store.errors import InputError
from kit.store.files import checksum, unused
from kit.store.folder import Folder, lock, read_run
from kit.store.records import Rows

_DISTINCT_EVERY = 3  # So that a small group that is like no other still comes among the first few.
_MOST_COMPARED = 100  # Sources of each group, which bounds the time in a large study.
_CONFIDENT_FROM = 10  # In sources. So many are seldom alike by chance.
# As many as a glance at a proposal takes in.
_NEIGHBOURS_NAMED = 2
_SOURCES_AS_EVIDENCE = 3

_MADE_FROM_LENGTH = 12  # It is stored, so a change would make every study's proposals anew.
_BY_THE_KIT = {"guess", "lens", "grouping"}  # The values of `surfaced_by` whose proposals can be made again.


class Proposals(Rows[Proposal]):
    """A study's proposals, with what they were made from."""

    frameworks: list[str]
    first_guess: list[GuessedPart]
    groups: int = 0
    on_words_alone: int = 0
    """The sources that no embedding model has read."""


def discover(folder: Folder, *, groups: int | None = None) -> Rows[Proposal]:
    """Propose axes, the most needed first, and put the proposals on file.

    They come from your first guess, from groups of similar sources, and from the framework of the kind of question.
    Proposals that you have answered or made yourself stay as they are.

    Args:
        groups: How many groups to cut the sources into, from 2 to 24. More are finer. The number is remembered, and
            until you give one it follows the number of sources.

    Returns:
        The proposals. Each has an `id`, a `label`, an `origin` (sources, lens or analyst), `why` it matters, its
        `sources`, and `promoted`: yes once accepted, no once parked, and watch while it is open.

    Example:
        >>> [proposal.label for proposal in study.discover() if proposal.origin == "sources"][:2]
        ['Fan noise', 'Peak load']
    """
    if groups is not None and not FEWEST_GROUPS <= groups <= MOST_GROUPS:
        raise InputError(f"choose from {FEWEST_GROUPS} to {MOST_GROUPS} groups.", field="groups")
    absent_angles(folder)  # These two are slow the first time, so not under the lock.
    source_axes(folder)
    with lock(folder):
        groups = groups or read_candidates(folder).groups
        proposed = _proposed(folder, groups)
        keep_proposals(folder, proposed, groups=groups)
        return in_scope(folder, proposed)


def proposals(folder: Folder) -> Proposals:
    """List the proposed axes: what `discover` gave, or would give after new sources or a new topic. Nothing is saved.

    Returns:
        The proposals, as `discover` gives them, with the `frameworks` and the number of `groups` that they came from.
        Its `first_guess` has each `part` of yours, with the `axis` that covers it or else the `proposal` that would.

    Example:
        >>> "Fan noise" in [proposal.label for proposal in study.proposals()]
        True
    """
    proposed = Proposals(Proposal, in_scope(folder, current_proposals(folder)))
    proposed.frameworks = [origin_of(kind) for kind in kinds_in_use(folder).used]
    proposed.first_guess = where_the_guess_is(folder, proposed)
    landscape = landscape_of(folder)
    if landscape:
        proposed.groups = read_candidates(folder).groups or landscape.usual_groups
        proposed.on_words_alone = landscape.on_words_alone
    return proposed


def current_proposals(folder: Folder) -> list[Proposal]:
    """Those on file or, after new sources or a new topic, those that `discover` would give. Nothing is written."""
    stored = read_candidates(folder)
    if stored.made_from == _made_from_now(folder):
        return stored.proposed_axes
    return _proposed_anew(folder)


def in_scope(folder: Folder, proposed: Iterable[Proposal]) -> Rows[Proposal]:
    """As they are shown and acted on. The file keeps a source that is ruled out, so it is back when that is undone."""
    ruled_out = {name: source.name for name, source in by_id(folder).items() if source.out_of_scope}
    titles = set(ruled_out.values())
    rows = Rows(Proposal)
    for proposal in proposed:
        left = [name for name in proposal.sources if name not in ruled_out]
        evidence = [entry for entry in proposal.evidence if str(entry.get("signal")) not in titles]
        shown = proposal.model_copy(update={"sources": left, "evidence": evidence})
        if proposal.origin == "sources" and left != proposal.sources:
            if not left and proposal.promoted != "yes":
                continue
            _describe_again(folder, shown)
        rows.append(shown)
    return rows


def keep_proposals(folder: Folder, proposals: list[Proposal], **fields: Any) -> None:
    plan = read_map(folder)
    about = {"topic": plan.topic, "subject": plan.subject, "made_from": _made_from(folder, proposals)}
    save_proposals(folder, proposals, **about, **fields)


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
        evidence=_as_evidence(typical),
        confidence="high" if len(members) >= _CONFIDENT_FROM else "medium",
    )


def angle_proposal(angle: Angle, sources: Sequence[str] = ()) -> Proposal:
    return proposal_for(angle.axis, origin="lens", surfaced_by="lens", why=angle.why, sources=sources)


def _made_from_now(folder: Folder) -> str:
    return _made_from(folder, read_candidates(folder).proposed_axes)


def _made_from(folder: Folder, proposals: list[Proposal]) -> str:
    """A checksum that is stored with the proposals, so its recipe must stay as it is.

    The analyst's answers to them are no part of it, so the list does not reshuffle under their hands.
    """
    run = read_run(folder)
    sources = _scouted_checksum(folder)
    plan = read_map(folder)
    on_map = {axis.id for axis in plan.axes}
    accepted = {proposal.axis for proposal in proposals if proposal.axis}
    other_changes = on_map ^ accepted  # Axes that came from no proposal, and accepted ones that have left the map.
    asked = [run.topic, run.first_guess, run.kinds, answers(folder).not_applicable]
    if plan.subject:
        asked.append(plan.subject)
    return checksum(str([sources, asked, sorted(other_changes)]))[:_MADE_FROM_LENGTH]


@cached(inventory_revision, denied_ids)
def _scouted_checksum(folder: Folder) -> str:
    return checksum(str([(source.id, source.text, source.duplicate_of) for source in scouted_in_view(folder)]))


@cached(files(CANDIDATES_FILE), _made_from_now)
def _proposed_anew(folder: Folder) -> list[Proposal]:
    return _proposed(folder, read_candidates(folder).groups)


def _proposed(folder: Folder, groups: int | None) -> list[Proposal]:
    """In the order in which they are taken. Critical angles come early, so that large groups never crowd them out."""
    plan = read_map(folder)
    settled = _settled(folder, plan)
    from_sources = _from_groups(folder, groups, settled)
    by_label = {proposal.label: proposal for proposal in from_sources}
    angles = _angles(folder)
    critical = [by_label.get(angle.label, angle) for angle in angles if angle.priority == "critical"]
    others = [angle for angle in angles if angle.priority != "critical" and angle.label not in by_label]
    starters = _starters(folder, plan)
    first_guess = read_run(folder).first_guess
    guesses = from_first_guess(first_guess, plan, [*starters, *critical, *from_sources, *others, *settled])
    needed = [starter for starter in starters if starter.id != "market"]  # That suits any topic, so it comes last.
    return _one_for_each_matter([*settled, *needed, *critical, *guesses, *from_sources, *others, *starters])


def _one_for_each_matter(proposals: list[Proposal]) -> list[Proposal]:
    """Two kinds may each have an angle of one id, as a group may. Those are different proposals."""
    by_matter: dict[str, Proposal] = {}
    for proposal in proposals:
        matter = proposal.lens or proposal.id
        if matter not in by_matter:
            name = unused(proposal.id, {other.id for other in by_matter.values()})
            by_matter[matter] = proposal.model_copy(update={"id": name})
    return list(by_matter.values())


def _settled(folder: Folder, plan: DomainMap) -> list[Proposal]:
    """Copies of the answered and the hand-made, worded for today's topic. One whose axis has left the map is open."""
    on_map = {axis.id for axis in plan.axes}
    candidates = read_candidates(folder)
    settled = []
    for stored in candidates.proposed_axes:
        proposal = stored.model_copy()
        if proposal.axis and proposal.axis not in on_map:
            proposal.promoted = "watch"
        if proposal.promoted != "watch" or _BY_THE_KIT.isdisjoint(proposal.surfaced_by):
            settled.append(proposal)
    before = DomainMap(topic=candidates.topic, subject=candidates.subject, axes=[])
    if settled and (before.topic, before.subject) != (plan.topic, plan.subject):
        rewording = Rewording(before, plan)
        for proposal in settled:
            proposal.questions = rewording.questions(proposal.questions)
    return settled


def _starters(folder: Folder, plan: DomainMap) -> list[Proposal]:
    on_map = {axis.id for axis in plan.axes}
    lacks = {
        "official": not axes_through(plan, "official"),
        "failures": not Plan(folder).looks_against(),
        "market": has_market(folder) and "market" not in on_map and not axes_through(plan, "market"),
    }
    why = "One of the three starter axes, which the map lacks."
    axes = [lens_axis(name, plan) for name, is_lacking in lacks.items() if is_lacking]
    return [proposal_for(axis, origin="lens", surfaced_by="lens", why=why) for axis in axes]


def _angles(folder: Folder) -> list[Proposal]:
    answered = answers(folder)
    applicable = [(angle, sources) for angle, sources in absent_angles(folder) if answered.applies(angle.axis)]
    return [angle_proposal(angle, sources) for angle, sources in applicable]


def _from_groups(folder: Folder, count: int | None, settled: list[Proposal]) -> list[Proposal]:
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
        axes = [axis_of[name] for name in landscape.ids(members)]
        proposals.append(named_proposal(landscape, members, taken, "sources", _why(axes, plan)))
        without_axis.append(axes.count(None))
    nearness = _nearness(landscape, groups)
    for number, proposal in enumerate(proposals):
        nearest_first = [other for other in np.argsort(-nearness[number]) if other != number]
        proposal.neighbours = [proposals[other].label for other in nearest_first[:_NEIGHBOURS_NAMED]]
    return [proposals[number] for number in _by_need(without_axis, nearness)]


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
    unanswered = {source.id for source in library(folder).in_scope if not (source.placed and source.axis in on_map)}
    for proposal in settled:
        if proposal.origin != "lens":  # A lens's sources only mention it.
            unanswered.difference_update(proposal.sources)
    return unanswered


def _why(axes: list[str | None], plan: DomainMap) -> str:
    """`axes` has that of each source of a group."""
    ((usual_axis, count),) = Counter(axes).most_common(1)
    state = f"lean to “{plan.axis(usual_axis).label}” now" if usual_axis else "have no axis"
    return f"{len(axes)} sources form this group. {count} of them {state}."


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


def _describe_again(folder: Folder, group: Proposal) -> None:
    """Give it the counts and the examples of the sources that it still has."""
    axis_of = source_axes(folder)
    left = [name for name in group.sources if name in axis_of]
    sources = by_id(folder)
    group.evidence = _as_evidence(sources[name] for name in left[:_SOURCES_AS_EVIDENCE])
    group.why = _why([axis_of[name] for name in left], read_map(folder)) if left else "Its sources are out of scope."


def _as_evidence(sources: Iterable[Source]) -> list[dict[str, Any]]:
    return [{"signal": source.name, "where": source.url or source.doi} for source in sources]
