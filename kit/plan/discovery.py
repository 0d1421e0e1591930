"""Axes proposed from the first guess, from groups in the sources and from lenses."""

import re
from collections import Counter
from typing import Any

import numpy as np

from kit.models.words import terms
from kit.plan.candidates import CANDIDATES_FILE, Proposal, read_candidates, save_proposals
from kit.plan.domain_map import Axis, DomainMap, read_map
from kit.plan.gaps import homes
from kit.plan.landscape import MOST_GROUPS, USUAL_MOST_GROUPS, Landscape, landscape
from kit.plan.lenses import STARTERS, axes_through, lens_axis, ranked_lenses, starter_questions
from kit.plan.naming import axis_for
from kit.sources.catalog import active_sources, as_scouted, inventory_stamp
from kit.sources.scouts import scouted_headings
from kit.store.errors import InputError
from kit.store.files import checksum
from kit.store.folder import Folder, lock, read_run, remembered, stamp
from kit.store.records import Rows

_LENSES_OFFERED = 5


def discover(folder: Folder, *, groups: int | None = None) -> Rows[Proposal]:
    """Propose axes, the most needed first. More `groups` are finer ones. Answered and hand-made proposals stay."""
    if groups is not None and not 2 <= groups <= MOST_GROUPS:
        raise InputError(f"choose from 2 to {MOST_GROUPS} groups.", field="groups")
    ranked_lenses(folder)  # These two are slow the first time, so not under the lock.
    homes(folder)
    with lock(folder):
        groups = groups or read_candidates(folder).groups
        return keep_proposals(folder, _proposed(folder, groups), groups=groups)


def current_proposals(folder: Folder) -> list[Proposal]:
    """Those on file or, after new sources or a new topic, those that `discover` would give. Nothing is written."""
    stored = read_candidates(folder)
    made_from = _made_from(folder, stored.proposed_axes)
    if stored.made_from == made_from:
        return stored.proposed_axes
    key = made_from + stamp([folder.path / CANDIDATES_FILE])
    return remembered(folder, "proposals", key, lambda: _proposed(folder, stored.groups))


def keep_proposals(folder: Folder, proposals: list[Proposal], **fields: Any) -> Rows[Proposal]:
    return save_proposals(folder, proposals, made_from=_made_from(folder, proposals), **fields)


def _made_from(folder: Folder, proposals: list[Proposal]) -> str:
    """The analyst's own answers are no part of it, so the list does not reshuffle under their hands."""

    def scouted() -> str:
        return checksum(str([(source.id, source.text, source.duplicate_of) for source in as_scouted(folder)]))

    run = read_run(folder)
    sources = remembered(folder, "scouted-checksum", inventory_stamp(folder), scouted)
    apart = {axis.id for axis in read_map(folder).axes} ^ {proposal.axis for proposal in proposals if proposal.axis}
    return checksum(str([sources, run.topic, run.first_guess, scouted_headings(folder), sorted(apart)]))[:12]


def _proposed(folder: Folder, groups: int | None) -> list[Proposal]:
    plan = read_map(folder)
    home = homes(folder)
    kept = _kept(folder, plan)
    found = sorted(_groups(folder, groups, kept), key=lambda p: -sum(not home[name] for name in p.sources))
    absent = [lens for lens in ranked_lenses(folder) if not axes_through(plan, lens.id)]
    by_lens = [_proposal(lens_axis(n.id, plan.topic), "lens", "lens", n.why, n.sources) for n in absent]
    guesses = _from_first_guess(read_run(folder).first_guess, plan, [*found, *by_lens])
    starters = [proposal for proposal in by_lens if proposal.id in STARTERS]
    ids = {proposal.id for proposal in kept}
    fresh = [p for p in [*starters, *guesses, *found] if p.id not in ids]
    fresh += [p for p in by_lens if p.id not in {*ids, *STARTERS}][:_LENSES_OFFERED]
    return list({p.id: p for p in [*kept, *fresh]}.values())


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
            axis = Axis(label=part[:80], questions=starter_questions(part, plan.topic), search_terms=[part])
            guesses.append(_proposal(axis, "analyst", "guess", "From your first guess.", [], guessed=True))
    return guesses


def _groups(folder: Folder, count: int | None, kept: list[Proposal]) -> list[Proposal]:
    if not (land := landscape(folder)):
        return []
    plan, group = read_map(folder), land.groups(count or land.usual_groups)
    ids, held = {axis.id for axis in plan.axes}, {name for p in kept if p.origin != "lens" for name in p.sources}
    free = {s.id for s in active_sources(folder) if s.id not in held and not (s.placed and s.axis in ids)}
    is_free = np.array([source.id in free for source in land.sources])
    members = [np.flatnonzero(is_free & (group == n)) for n, size in Counter(group).most_common()]
    members = [m for m in members if len(m) >= 3 and 3 * len(m) >= (group == group[m[0]]).sum()]
    members = members if count else members[: max(USUAL_MOST_GROUPS - sum(p.origin == "sources" for p in kept), 0)]
    taken, home = {axis.label.lower() for axis in plan.axes} | {p.label.lower() for p in kept}, homes(folder)
    found = []
    for group_members in members:
        housed = Counter(home[land.sources[member].id] for member in group_members)
        ((usual, most),) = housed.most_common(1)
        why = f"{len(group_members)} sources form this group. "
        why += f"{most} of them lean to “{plan.axis(usual).label}” now." if usual else f"{most} of them have no axis."
        found.append(named_proposal(land, group_members, taken, "sources", why))
    for proposal, own in zip(found, members, strict=True):
        nearness = np.array([land.similarity(own[:100], other[:100]).mean() for other in members])
        proposal.neighbours = [found[n].label for n in np.argsort(-nearness) if found[n] is not proposal][:2]
    return found


def named_proposal(land: Landscape, members: np.ndarray, taken: set[str], origin: str, why: str) -> Proposal:
    members = land.by_typicality(members)
    axis, sources = axis_for(land, members, read_map(land.folder).topic, taken), [land.sources[n] for n in members]
    evidence = [{"signal": source.name, "where": source.url or source.doi} for source in sources[:3]]
    voice, confidence = "grouping" if origin == "sources" else origin, "high" if len(sources) >= 10 else "medium"
    return _proposal(axis, origin, voice, why, [s.id for s in sources], evidence=evidence, confidence=confidence)


def _proposal(axis: Axis, origin: str, voice: str, why: str, sources: list[str], **more: Any) -> Proposal:
    fields = {"id": axis.id, "label": axis.label, "terms": axis.search_terms, "questions": axis.questions}
    more |= {"origin": origin, "surfaced_by": [voice], "why": why, "families": axis.families, "sources": sources}
    return Proposal.model_validate(fields | more)
