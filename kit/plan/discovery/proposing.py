"""Axes proposed from the first guess, from groups in the sources and from the framework of the topic's kind."""

import re
from collections import Counter
from typing import Any

import numpy as np

from kit.models.words import terms
from kit.plan.attack.decisions import answers
from kit.plan.attack.findings import finding_id
from kit.plan.attack.survey import Plan
from kit.plan.discovery.candidates import CANDIDATES_FILE, Proposal, read_candidates, save_proposals
from kit.plan.discovery.frameworks import has_market
from kit.plan.discovery.landscape import MOST_GROUPS, USUAL_MOST_GROUPS, Landscape, landscape
from kit.plan.discovery.naming import name_group
from kit.plan.discovery.placements import source_axes
from kit.plan.discovery.subjects import absent_angles
from kit.plan.map.domain_map import Axis, DomainMap, read_map
from kit.plan.map.lenses import axes_through, lens_axis
from kit.plan.map.questions import questions_about
from kit.sources.catalog import active_sources, as_scouted, inventory_revision
from kit.store.cache import cached, files
from kit.store.errors import InputError
from kit.store.files import checksum
from kit.store.folder import Folder, lock, read_run
from kit.store.records import Rows

_FEWEST_IN_A_GROUP = 3
_DISTINCT_EVERY = 3


def discover(folder: Folder, *, groups: int | None = None) -> Rows[Proposal]:
    """Propose axes, the most needed first. More `groups` are finer ones. Answered and hand-made proposals stay."""
    if groups is not None and not 2 <= groups <= MOST_GROUPS:
        raise InputError(f"choose from 2 to {MOST_GROUPS} groups.", field="groups")
    absent_angles(folder)  # These two are slow the first time, so not under the lock.
    source_axes(folder)
    with lock(folder):
        groups = groups or read_candidates(folder).groups
        return keep_proposals(folder, _proposed(folder, groups), groups=groups)


def current_proposals(folder: Folder) -> list[Proposal]:
    """Those on file or, after new sources or a new topic, those that `discover` would give. Nothing is written."""
    stored = read_candidates(folder)
    made_from = _made_from(folder, stored.proposed_axes)
    if stored.made_from == made_from:
        return stored.proposed_axes
    return _proposed_anew(folder, made_from)


@cached(files(CANDIDATES_FILE))
def _proposed_anew(folder: Folder, _made_from: str) -> list[Proposal]:
    return _proposed(folder, read_candidates(folder).groups)


def keep_proposals(folder: Folder, proposals: list[Proposal], **fields: Any) -> Rows[Proposal]:
    return save_proposals(folder, proposals, made_from=_made_from(folder, proposals), **fields)


@cached(inventory_revision)
def _scouted_checksum(folder: Folder) -> str:
    return checksum(str([(source.id, source.text, source.duplicate_of) for source in as_scouted(folder)]))


def _made_from(folder: Folder, proposals: list[Proposal]) -> str:
    """The analyst's answers to them are no part of it, so the list does not reshuffle under their hands."""
    run = read_run(folder)
    sources = _scouted_checksum(folder)
    apart = {axis.id for axis in read_map(folder).axes} ^ {proposal.axis for proposal in proposals if proposal.axis}
    asked = [run.topic, run.first_guess, run.kinds, answers(folder).not_applicable]
    return checksum(str([sources, asked, sorted(apart)]))[:12]


def _proposed(folder: Folder, groups: int | None) -> list[Proposal]:
    """In the order in which they are taken. Critical angles come early, so that large groups never crowd them out."""
    plan = read_map(folder)
    kept = _kept(folder, plan)
    found = _groups(folder, groups, kept)
    by_label = {proposal.label: proposal for proposal in found}
    angles = _angles(folder)
    critical = [by_label.get(angle.label, angle) for angle in angles if angle.priority == "critical"]
    others = [angle for angle in angles if angle.priority != "critical" and angle.label not in by_label]
    starters = _starters(folder, plan)
    guesses = _from_first_guess(read_run(folder).first_guess, plan, [*starters, *critical, *found, *others])
    by_id: dict[str, Proposal] = {}
    for proposal in [*kept, *starters, *critical, *guesses, *found, *others]:
        by_id.setdefault(proposal.id, proposal)
    return list(by_id.values())


def _starters(folder: Folder, plan: DomainMap) -> list[Proposal]:
    on_map = {axis.id for axis in plan.axes}
    lacks = {
        "official": not axes_through(plan, "official"),
        "failures": not Plan(folder).looks_against(),
        "market": has_market(folder) and "market" not in on_map and not axes_through(plan, "market"),
    }
    why = "One of the three starter axes, which the map lacks."
    return [_proposal(lens_axis(name, plan.topic), "lens", "lens", why, []) for name in lacks if lacks[name]]


def _angles(folder: Folder) -> list[Proposal]:
    ruled_out = answers(folder).not_applicable
    return [
        _proposal(angle.axis, "lens", "lens", angle.why, sources)
        for angle, sources in absent_angles(folder)
        if finding_id("missing_perspective", angle.axis.id) not in ruled_out
    ]


def _kept(folder: Folder, plan: DomainMap) -> list[Proposal]:
    """The answered and the hand-made. One whose axis has left the map is open again."""
    in_map = {axis.id for axis in plan.axes}
    stored = [
        proposal.model_copy(update={"promoted": "watch"} if proposal.axis and proposal.axis not in in_map else {})
        for proposal in read_candidates(folder).proposed_axes
    ]
    return [p for p in stored if p.promoted != "watch" or not set(p.surfaced_by) & {"guess", "lens", "grouping"}]


def _from_first_guess(guess: str, plan: DomainMap, others: list[Proposal]) -> list[Proposal]:
    """One for each part of the guess that nothing covers. Those of the `others` that cover a part are marked."""
    common = set(terms(plan.topic))
    guesses = []
    for part in filter(None, map(str.strip, re.split(r"[,;\n，、；]", guess))):
        words = set(terms(part)) - common
        alike = [p for p in others if words & set(terms(" ".join([p.label, *p.terms[:3]])))]
        for proposal in alike:
            proposal.guessed = True
        if not alike and not any(words & set(terms(axis.label)) for axis in plan.axes):
            axis = Axis(label=part[:80], questions=questions_about(part, plan.topic), search_terms=[part])
            guesses.append(_proposal(axis, "analyst", "guess", "From your first guess.", [], guessed=True))
    return guesses


def _groups(folder: Folder, count: int | None, kept: list[Proposal]) -> list[Proposal]:
    if not (land := landscape(folder)):
        return []
    plan = read_map(folder)
    groups = _open_groups(land, count or land.usual_groups, kept)
    if not count:
        room = USUAL_MOST_GROUPS - sum(proposal.origin == "sources" for proposal in kept)
        groups = groups[: max(room, 0)]
    taken = {axis.label.lower() for axis in plan.axes} | {proposal.label.lower() for proposal in kept}
    home = source_axes(folder)
    housed = [Counter(home[name] for name in land.ids(members)) for members in groups]
    found = [
        named_proposal(land, members, taken, "sources", _why(counts, plan))
        for members, counts in zip(groups, housed, strict=True)
    ]
    nearness = np.array([[land.similarity(own[:100], other[:100]).mean() for other in groups] for own in groups])
    for proposal, row in zip(found, nearness, strict=True):
        proposal.neighbours = [found[n].label for n in np.argsort(-row) if found[n] is not proposal][:2]
    return [found[n] for n in _by_need([counts[None] for counts in housed], nearness)]


def _open_groups(land: Landscape, count: int, kept: list[Proposal]) -> list[np.ndarray]:
    """The sources of each group that nobody has answered for, the largest group first."""
    on_map = {axis.id for axis in read_map(land.folder).axes}
    held = {name for proposal in kept if proposal.origin != "lens" for name in proposal.sources}
    free = {s.id for s in active_sources(land.folder) if s.id not in held and not (s.placed and s.axis in on_map)}
    is_free = np.array([source.id in free for source in land.sources])
    group_of = land.groups(count)
    groups = []
    for number, size in Counter(group_of).most_common():
        members = np.flatnonzero(is_free & (group_of == number))
        if len(members) >= max(_FEWEST_IN_A_GROUP, size / 3):
            groups.append(members)
    return groups


def _why(housed: Counter[str | None], plan: DomainMap) -> str:
    ((usual, most),) = housed.most_common(1)
    state = f"lean to “{plan.axis(usual).label}” now" if usual else "have no axis"
    return f"{housed.total()} sources form this group. {most} of them {state}."


def _by_need(homeless: list[int], nearness: np.ndarray) -> list[int]:
    """Groups by their sources with no axis. Every third place goes to the one least like any other, however small."""
    waiting = sorted(range(len(homeless)), key=lambda group: -homeless[group])
    order: list[int] = []
    while waiting:
        group = waiting[0]
        if (len(order) + 1) % _DISTINCT_EVERY == 0:
            group = min(waiting, key=lambda own: np.delete(nearness[own], own).max() - nearness[own, own])
        waiting.remove(group)
        order.append(group)
    return order


def named_proposal(land: Landscape, members: np.ndarray, taken: set[str], origin: str, why: str) -> Proposal:
    members = land.by_typicality(members)
    named = name_group(land, members, taken)
    typical = [land.sources[member] for member in members[:3]]
    more = {
        "other_names": named.other_names,
        "evidence": [{"signal": source.name, "where": source.url or source.doi} for source in typical],
        "confidence": "high" if len(members) >= 10 else "medium",
    }
    voice = "grouping" if origin == "sources" else origin
    return _proposal(named.axis, origin, voice, why, land.ids(members), **more)


def _proposal(axis: Axis, origin: str, voice: str, why: str, sources: list[str], **more: Any) -> Proposal:
    fields = axis.model_dump(include={"id", "label", "lens", "priority", "questions"})
    fields |= {"terms": axis.search_terms, "families": axis.families}
    fields |= {"origin": origin, "surfaced_by": [voice], "why": why, "sources": sources}
    return Proposal.model_validate(fields | more)
