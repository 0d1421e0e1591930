"""The analyst's answers to proposals: accept, park, merge, split, or make one."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

import numpy as np

from kit.library.library import library
from kit.library.sources import by_id
from kit.plan.attack.findings import DECISIONS, Accepted, RiskReopened, finding_on_angle
from kit.plan.discovery.candidates import Proposal, read_candidates
from kit.plan.discovery.first_guess import for_the_first_guess
from kit.plan.discovery.frameworks import angles_of, has_market, kind_names
from kit.plan.discovery.landscape import Landscape, halves, landscape_of
from kit.plan.discovery.proposing import angle_proposal, current_proposals, keep_proposals, named_proposal
from kit.plan.map.domain_map import Axis, DomainMap, read_map, urgency
from kit.plan.map.edits import add_axes, edit_axis, namesake, place_group, remove_axis
from kit.plan.map.history import undoable
from kit.plan.map.lenses import all_lenses, lens_axis, questions_about
from kit.plan.tasks.markers import progress
from kit.store.errors import InputError, NoSuch, required
from kit.store.files import slug, unused
from kit.store.folder import Folder, lock
from kit.store.notices import notice

ADVISED_AXES = 10  # Each axis costs tasks in every phase, so a first map stops here unless told otherwise.
_FEWEST_TO_SPLIT = 4  # Two sources for each half.


def accept(
    folder: Folder,
    proposals: str | Iterable[Proposal | str],
    *,
    label: str = "",
    into: str = "",
    limit: int | None = ADVISED_AXES,
) -> list[Axis]:
    """Put proposals on the map, and their sources on those axes.

    One id is always taken. A list fills the map: its open proposals are taken in order up to the `limit`, and beyond
    that where your first guess needs it. An untouched market axis then makes room, if there is too little or the
    kind of question has no market. A source that a person has placed stays where it is.

    Args:
        proposals: An id, or a list of proposals or ids, such as `discover` returns. An angle of any kind of question
            goes by its `lens` too, as `kinds` lists it.
        label: A new name, where you accept one proposal.
        into: The id of an axis, which takes their sources and search terms. No axis is added then.
        limit: The number of axes at which a list stops, with a notice of what was left. With None, the list is taken
            whole, parked proposals too.

    Returns:
        The axes that were added. With `into`, that axis once for each proposal.

    Example:
        >>> proposals = study.discover()
        >>> [axis.label for axis in study.accept("fan-noise", label="Noise")]
        ['Noise']
    """
    with undoable(folder):
        plan = read_map(folder)
        current = current_proposals(folder)
        on_map = {axis.id for axis in plan.axes}
        chosen = [proposal for proposal in _chosen(folder, proposals) if proposal.axis not in on_map]
        if limit is not None and not isinstance(proposals, str):
            chosen = _open_ones(chosen, plan)
            if chosen and not into:
                _drop_market_starter(folder, is_crowded=len(plan.axes) + len(chosen) > limit)
                chosen = _within(folder, limit, chosen)
        if into:
            added = _join(folder, chosen, plan.axis(into), label.strip())
        else:
            added = add_axes(folder, [_axis(proposal, label.strip(), plan) for proposal in chosen])
        accepted = []
        for proposal, axis in zip(chosen, added, strict=True):
            place_group(folder, _own_sources(proposal), axis.id)
            accepted.append(proposal.model_copy(update={"promoted": "yes", "axis": axis.id}))
        _update(folder, current, accepted)
    return added


def park(folder: Folder, proposals: str | Iterable[Proposal | str], *, not_applicable: str | None = None) -> None:
    """Set proposals aside. They stay on file, and can still be accepted.

    Args:
        proposals: An id, or a list of proposals or ids.
        not_applicable: Why they do not apply. The attack then takes such an angle as answered too.

    Example:
        >>> study.park(study.discover()[0].id)
        >>> study.proposals()[0].promoted
        'no'
    """
    reason = "" if not_applicable is None else required(not_applicable, "reason")
    with lock(folder):
        current = current_proposals(folder)
        parked = [_parked(proposal, reason) for proposal in _chosen(folder, proposals)]
        for angle in (proposal for proposal in parked if proposal.lens and reason):
            answer = {"message": angle.label, "severity": "major", "reason": reason, "lens": angle.lens}
            DECISIONS.append(folder, Accepted(finding=finding_on_angle(angle.lens), not_applicable=True, **answer))
        _update(folder, current, parked)


def unpark(folder: Folder, proposals: str | Iterable[Proposal | str]) -> None:
    """Open parked proposals again, and take back any answer that they do not apply.

    Args:
        proposals: An id, or a list of proposals or ids.

    Example:
        >>> study.park("fan-noise")
        >>> study.unpark("fan-noise")
        >>> any(proposal.promoted == "no" for proposal in study.proposals())
        False
    """
    with lock(folder):
        current = current_proposals(folder)
        parked = [proposal for proposal in _chosen(folder, proposals) if proposal.promoted == "no"]
        for angle in (proposal for proposal in parked if proposal.lens and proposal.not_applicable):
            DECISIONS.append(folder, RiskReopened(finding=finding_on_angle(angle.lens), groups=[]))
        opened = [proposal.model_copy(update={"promoted": "watch", "not_applicable": ""}) for proposal in parked]
        _update(folder, current, opened)


def merge_proposals(folder: Folder, proposals: Iterable[Proposal | str]) -> None:
    """Make one proposal of several, with all their sources, questions and search terms.

    Args:
        proposals: Two or more proposals, or their ids.

    Example:
        >>> study.merge_proposals(["fan-noise", "peak-load"])
        >>> "Fan noise / Peak load" in [proposal.label for proposal in study.proposals()]
        True
    """
    with lock(folder):
        chosen = _chosen(folder, proposals)
        if len(chosen) < 2:
            raise InputError("tick two or more proposals to merge.")
        label = " / ".join(proposal.label for proposal in chosen)
        joined: dict[str, Any] = {
            "terms": _each_once(proposal.terms for proposal in chosen),
            "questions": _each_once(proposal.questions for proposal in chosen),
            "families": _each_once(proposal.families for proposal in chosen),
            "sources": _each_once(map(_own_sources, chosen)),
            "priority": max((proposal.priority for proposal in chosen), key=urgency),
            "guessed": any(proposal.guessed for proposal in chosen),
        }
        merged = Proposal(id=slug(label), name=label, why_it_matters="Merged by you.", **joined)
        groups = [proposal for proposal in chosen if proposal.origin == "sources"]
        # Those that are no group of sources would be proposed again, so they are parked.
        parked = {proposal.id: _parked(proposal) for proposal in chosen if proposal.origin != "sources"}
        current = [parked.get(proposal.id, proposal) for proposal in current_proposals(folder)]
        _insert(folder, current, [merged], instead_of=groups)


def split_proposal(folder: Folder, proposal: Proposal | str) -> None:
    """Cut a proposal's sources into the two halves that differ most, and propose those in its place.

    Args:
        proposal: One with at least four sources, or its id.

    Example:
        >>> study.split_proposal("fan-noise")
        >>> sum(proposal.why == "Split by you." for proposal in study.proposals())
        2
    """
    with lock(folder):
        (whole,) = _chosen(folder, [proposal])
        landscape = landscape_of(folder)
        members = _members(landscape, whole.sources)
        if not landscape or len(members) < _FEWEST_TO_SPLIT:
            raise InputError("it has too few sources to split.")
        side_of = halves(landscape, members)
        taken = {whole.label.lower()}
        parts = []
        for side in np.unique(side_of):
            part = named_proposal(landscape, members[side_of == side], taken, "analyst", "Split by you.")
            parts.append(part.model_copy(update={"priority": whole.priority, "guessed": whole.guessed}))
        _insert(folder, current_proposals(folder), parts, instead_of=[whole])


def propose(folder: Folder, sources: Sequence[str], *, label: str = "") -> None:
    """Propose an axis of your own for these sources. It comes first among the proposals.

    The study needs at least eight sources. The kit's own open groups give up those that you name.

    Args:
        sources: Their ids.
        label: Its name. With none, it is named after the sources.

    Example:
        >>> study.propose(study.find_sources("noise"), label="Noise at night")
        >>> study.proposals()[0].label
        'Noise at night'
    """
    with lock(folder):
        landscape = landscape_of(folder)
        members = _members(landscape, sources)
        if not landscape or len(members) == 0:
            raise InputError("select some sources first.", field="label")
        current = current_proposals(folder)
        taken = {proposal.label.lower() for proposal in current}
        new = named_proposal(landscape, members, taken, "analyst", "Selected by you.")
        if label.strip():
            questions = questions_about(label, read_map(folder))
            new = new.model_copy(update={"id": slug(label), "label": label.strip(), "questions": questions})
        namesakes = [other for other in current if other.origin == new.origin and other.label == new.label]
        if not any(set(other.sources) == set(new.sources) for other in namesakes):
            others = [_without_sources(proposal, set(new.sources)) for proposal in current]
            _insert(folder, others, [new])


def _open_ones(chosen: list[Proposal], plan: DomainMap) -> list[Proposal]:
    """Each under a name that neither the map nor an earlier one has."""
    if parked := [proposal.label for proposal in chosen if proposal.promoted == "no"]:
        notice(f"Proposals that stay parked: {'; '.join(parked)}.")
    by_name: dict[str, Proposal] = {}
    for proposal in chosen:
        if proposal.promoted == "watch" and not namesake(proposal.label, plan.axes):
            by_name.setdefault(proposal.label.casefold(), proposal)
    return list(by_name.values())


def _drop_market_starter(folder: Folder, *, is_crowded: bool) -> None:
    """The starter map was made before the kind of question was known. An axis that anybody has touched stays."""
    plan = read_map(folder)
    market = lens_axis("market", plan)
    is_as_made = any(axis.model_dump() == market.model_dump() for axis in plan.axes)
    in_use = {source.axis for source in by_id(folder).values()} | {task.axis_id for task in progress(folder)}
    in_use |= {proposal.axis for proposal in read_candidates(folder).proposed_axes}  # So it was chosen.
    if is_as_made and market.id not in in_use and (is_crowded or not has_market(folder)):
        remove_axis(folder, market.id)
        notice(f"“{market.label}” has left the map, to make room for axes that fit this topic better.")


def _within(folder: Folder, limit: int, chosen: list[Proposal]) -> list[Proposal]:
    """What the first guess needs is taken in any case, in the places of the last others that are not critical."""
    places = max(limit - len(read_map(folder).axes), 0)
    kept = {proposal.id for proposal in for_the_first_guess(folder, chosen)}
    kept |= {proposal.id for proposal in chosen[:places] if proposal.priority == "critical"}
    others = [proposal.id for proposal in chosen if proposal.id not in kept]
    kept.update(others[: max(places - len(kept), 0)])
    if left := [proposal for proposal in chosen if proposal.id not in kept]:
        labels = "; ".join(proposal.label for proposal in left)
        notice(f"Proposals left open, at the limit of {limit} axes: {len(left)} of {len(chosen)} ({labels}).")
    return [proposal for proposal in chosen if proposal.id in kept]


def _join(folder: Folder, chosen: list[Proposal], axis: Axis, label: str) -> list[Axis]:
    if label and label not in [proposal.label for proposal in chosen]:
        notice(f"The axis keeps its name, “{axis.label}”, so “{label}” was not used.")
    search_terms = _each_once([axis.search_terms, *(proposal.terms for proposal in chosen)])
    edit_axis(folder, axis.id, search_terms=search_terms)
    return [axis] * len(chosen)


def _each_once(lists: Iterable[list[str]]) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(lists)))


def _parked(proposal: Proposal, not_applicable: str = "") -> Proposal:
    return proposal.model_copy(update={"promoted": "no", "not_applicable": not_applicable})


def _own_sources(proposal: Proposal) -> list[str]:
    """A lens's sources only mention it."""
    return [] if proposal.origin == "lens" else proposal.sources


def _without_sources(proposal: Proposal, taken: set[str]) -> Proposal:
    """Only an open group of the kit's own gives up sources. What a person made or answered stays as it was."""
    if proposal.origin != "sources" or proposal.promoted != "watch":
        return proposal
    return proposal.model_copy(update={"sources": [name for name in proposal.sources if name not in taken]})


def _axis(proposal: Proposal, label: str, plan: DomainMap) -> Axis:
    label = label or proposal.label
    if proposal.origin == "lens" and not proposal.lens and proposal.id in all_lenses():  # For stored studies: format 1.
        return lens_axis(proposal.id, plan).model_copy(update={"label": label})
    questions = proposal.questions
    if not questions or questions == questions_about(proposal.label, plan):
        questions = questions_about(label, plan)
    return Axis(
        id=proposal.id if proposal.lens else "",
        label=label,
        lens=proposal.lens,
        priority=proposal.priority,
        scope=proposal.scope,
        questions=questions,
        search_terms=proposal.terms,
        source_families=proposal.families,
        required_outputs=["inventory"],
    )


def _members(landscape: Landscape | None, ids: Sequence[str]) -> np.ndarray:
    """The positions in the landscape of those of these sources that are in scope."""
    if not landscape:
        return np.array([], int)
    wanted = set(ids) & {source.id for source in library(landscape.folder).in_scope}
    return np.flatnonzero([source.id in wanted for source in landscape.sources])


def _chosen(folder: Folder, proposals: str | Iterable[Proposal | str]) -> list[Proposal]:
    """The proposals with these ids, each once, as they stand now."""
    available = _by_id([*read_candidates(folder).proposed_axes, *current_proposals(folder)])
    if isinstance(proposals, str):
        proposals = [proposals]
    chosen = {}
    for proposal in proposals:
        name = proposal if isinstance(proposal, str) else proposal.id
        chosen[name] = available.get(name) or _angle_named(folder, name, available)
    return list(chosen.values())


def _angle_named(folder: Folder, lens: str, available: dict[str, Proposal]) -> Proposal:
    """An angle of any kind of question, such as policy/costs, whether that kind is in use or not."""
    for proposal in available.values():
        if proposal.lens == lens and lens:
            return proposal
    kind, _, _ = lens.partition("/")
    for angle in angles_of(kind, read_map(folder)) if kind in kind_names("en") else []:
        if angle.axis.lens == lens:
            return angle_proposal(angle).model_copy(update={"id": unused(angle.axis.id, set(available))})
    raise NoSuch("proposal", f'there is no proposal "{lens}". Discover again to see them.')


def _by_id(proposals: Iterable[Proposal]) -> dict[str, Proposal]:
    """Of two with one id, the later takes the place of the earlier."""
    return {proposal.id: proposal for proposal in proposals}


def _update(folder: Folder, current: list[Proposal], changed: list[Proposal]) -> None:
    keep_proposals(folder, list(_by_id([*current, *changed]).values()))


def _insert(folder: Folder, current: list[Proposal], new: list[Proposal], instead_of: Sequence[Proposal] = ()) -> None:
    """New proposals come first, or where those that they replace stood. None takes another's id."""
    gone = {proposal.id for proposal in instead_of}
    place = next((position for position, proposal in enumerate(current) if proposal.id in gone), 0)
    rest = [proposal for proposal in current if proposal.id not in gone]
    for proposal in reversed(new):
        name = unused(proposal.id, {other.id for other in rest})
        rest.insert(place, proposal.model_copy(update={"id": name}))
    keep_proposals(folder, rest)
