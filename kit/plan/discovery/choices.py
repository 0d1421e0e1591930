"""The analyst's answers to proposals: accept, park, merge, split, or make one."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from kit.plan.discovery.candidates import Proposal, Proposals, read_candidates
from kit.plan.discovery.frameworks import has_market
from kit.plan.discovery.landscape import Landscape, landscape
from kit.plan.discovery.proposing import current_proposals, keep_proposals, named_proposal
from kit.plan.map.domain_map import Axis, read_map
from kit.plan.map.history import undoable
from kit.plan.map.lenses import all_lenses, lens_axis
from kit.plan.map.map_edits import add_axes, edit_axis
from kit.plan.map.placing import place_group
from kit.plan.map.questions import questions_about
from kit.plan.tasks.markers import progress
from kit.sources.catalog import all_sources
from kit.store.errors import InputError
from kit.store.files import slug, unused
from kit.store.folder import Folder, lock
from kit.store.notices import notice

ADVISED_AXES = 10


def accept(
    folder: Folder,
    proposals: str | Iterable[Proposal | str],
    *,
    label: str = "",
    into: str = "",
    limit: int | None = None,
) -> list[Axis]:
    """Put proposals on the map, and their sources on those axes. One can take a new `label`, or go `into` an axis.

    They are taken in order until the map has `limit` axes, and a notice names those that were left. With no `limit`,
    a list is taken whole, and of what `discover` returned the open ones are taken up to ten axes.
    There, an untouched market axis gives way to an angle, if the kind of question has no market.
    A source that a person has placed stays where it is.
    """
    with undoable(folder):
        plan = read_map(folder)
        current = current_proposals(folder)
        chosen = [p for p in _chosen(folder, proposals) if p.axis not in {axis.id for axis in plan.axes}]
        taken: list[tuple[Proposal, Axis]] = []
        if isinstance(proposals, Proposals):
            chosen = [proposal for proposal in chosen if proposal.promoted == "watch"]
            limit = ADVISED_AXES if limit is None else limit
            if not into and (angle := _in_place_of_market(folder, chosen)):
                chosen.remove(angle)
                taken.append((angle, _reword_market(folder, _axis(angle, "", plan.topic))))
        if limit is not None:
            chosen = _within(limit, chosen, len(plan.axes))
        if into:
            added = _join(folder, chosen, plan.axis(into), label.strip())
        else:
            added = add_axes(folder, [_axis(proposal, label.strip(), plan.topic) for proposal in chosen])
        taken += zip(chosen, added, strict=True)
        for proposal, axis in taken:
            place_group(folder, _own_sources(proposal), axis.id)
        _update(folder, current, [p.model_copy(update={"promoted": "yes", "axis": axis.id}) for p, axis in taken])
    return added


def park(folder: Folder, proposals: str | Iterable[Proposal | str]) -> None:
    """Set proposals aside. They stay on file, and can still be accepted."""
    with lock(folder):
        parked = [proposal.model_copy(update={"promoted": "no"}) for proposal in _chosen(folder, proposals)]
        _update(folder, current_proposals(folder), parked)


def merge_proposals(folder: Folder, proposals: Iterable[Proposal | str]) -> None:
    """Make one proposal of several."""
    with lock(folder):
        if len(chosen := _chosen(folder, proposals)) < 2:
            raise InputError("tick two or more proposals to merge.")
        joined: dict[str, Any] = {
            name: list(dict.fromkeys(item for proposal in chosen for item in getattr(proposal, name)))
            for name in ("terms", "questions", "families")
        }
        joined["sources"] = list(dict.fromkeys(name for proposal in chosen for name in _own_sources(proposal)))
        label = " / ".join(proposal.label for proposal in chosen)
        merged = Proposal(id=slug(label), name=label, why_it_matters="Merged by you.", **joined)
        # Those that are no group of sources would be proposed again, so they are parked.
        parked = {p.id: p.model_copy(update={"promoted": "no"}) for p in chosen if p.origin != "sources"}
        current = [parked.get(proposal.id, proposal) for proposal in current_proposals(folder)]
        _insert(folder, current, [merged], instead_of=[p for p in chosen if p.id not in parked])


def split_proposal(folder: Folder, proposal: Proposal | str) -> None:
    """Cut a proposal's sources into the two halves that differ most."""
    with lock(folder):
        (whole,) = _chosen(folder, [proposal])
        land = landscape(folder)
        if not land or len(members := _positions(land, whole.sources)) < 4:
            raise InputError("it has too few sources to split.")
        sides = land.halves(members)
        taken = {whole.label.lower()}
        halves = [
            named_proposal(land, members[sides == side], taken, "analyst", "Split by you.") for side in np.unique(sides)
        ]
        _insert(folder, current_proposals(folder), halves, instead_of=[whole])


def propose(folder: Folder, sources: Sequence[str], *, label: str = "") -> None:
    """Propose an axis of your own for these sources. With no label, it is named after them."""
    with lock(folder):
        if not (land := landscape(folder)) or not len(members := _positions(land, sources)):
            raise InputError("select some sources first.", field="label")
        current = current_proposals(folder)
        made = named_proposal(land, members, {p.label.lower() for p in current}, "analyst", "Selected by you.")
        if label.strip():
            questions = questions_about(label, read_map(folder).topic)
            made = made.model_copy(update={"id": slug(label), "label": label.strip(), "questions": questions})
        if not any((p.label, set(p.sources), p.origin) == (made.label, set(made.sources), "analyst") for p in current):
            _insert(folder, [_without_sources(proposal, set(made.sources)) for proposal in current], [made])


def _in_place_of_market(folder: Folder, chosen: list[Proposal]) -> Proposal | None:
    """The angle that takes the place of that starter axis, where it does not fit and nobody has touched it."""
    plan = read_map(folder)
    is_as_made = lens_axis("market", plan.topic).model_dump() in [axis.model_dump() for axis in plan.axes]
    in_use = {source.axis for source in all_sources(folder)} | {task.axis_id for task in progress(folder).tasks}
    if has_market(folder) or not is_as_made or "market" in in_use:
        return None
    return next((proposal for proposal in chosen if "/" in proposal.lens and proposal.priority != "critical"), None)


def _reword_market(folder: Folder, angle: Axis) -> Axis:
    """The id stays, as a script may name it."""
    label = read_map(folder).axis("market").label
    edit_axis(folder, "market", **angle.model_dump(exclude={"id"}))
    notice(f"“{label}” does not fit this kind of question, so that axis is now “{angle.label}”.")
    return read_map(folder).axis("market")


def _within(limit: int, chosen: list[Proposal], axes: int) -> list[Proposal]:
    room = max(limit - axes, 0)
    if left := chosen[room:]:
        labels = "; ".join(proposal.label for proposal in left)
        notice(f"Proposals left open, at the limit of {limit} axes: {len(left)} of {len(chosen)} ({labels}).")
    return chosen[:room]


def _join(folder: Folder, chosen: list[Proposal], axis: Axis, label: str) -> list[Axis]:
    if label and label not in [proposal.label for proposal in chosen]:
        notice(f"The axis keeps its name, “{axis.label}”, so “{label}” was not used.")
    terms = [*axis.search_terms, *(term for proposal in chosen for term in proposal.terms)]
    edit_axis(folder, axis.id, search_terms=list(dict.fromkeys(terms)))
    return [axis] * len(chosen)


def _own_sources(proposal: Proposal) -> list[str]:
    """A lens's sources only mention it."""
    return [] if proposal.origin == "lens" else proposal.sources


def _without_sources(proposal: Proposal, taken: set[str]) -> Proposal:
    """Only an open group of the kit's own gives up sources. What a person made or answered stays as it was."""
    if (proposal.origin, proposal.promoted) != ("sources", "watch"):
        return proposal
    return proposal.model_copy(update={"sources": [name for name in proposal.sources if name not in taken]})


def _axis(proposal: Proposal, label: str, topic: str) -> Axis:
    label = label or proposal.label
    if proposal.origin == "lens" and not proposal.lens and proposal.id in all_lenses():  # As format 1 stored it.
        return lens_axis(proposal.id, topic).model_copy(update={"label": label})
    return Axis(
        id=proposal.id if proposal.lens else "",
        label=label,
        lens=proposal.lens,
        priority=proposal.priority,
        scope=proposal.scope,
        questions=[q.replace(proposal.label, label) for q in proposal.questions] or questions_about(label, topic),
        search_terms=proposal.terms,
        source_families=proposal.families,
        required_outputs=["inventory"],
    )


def _positions(land: Landscape, ids: Sequence[str]) -> np.ndarray:
    wanted = set(ids)
    return np.flatnonzero([source.id in wanted for source in land.sources])


def _chosen(folder: Folder, proposals: str | Iterable[Proposal | str]) -> list[Proposal]:
    known = {p.id: p for p in [*read_candidates(folder).proposed_axes, *current_proposals(folder)]}
    ids = [proposals] if isinstance(proposals, str) else [p if isinstance(p, str) else p.id for p in proposals]
    if unknown := [name for name in ids if name not in known]:
        raise InputError(f'there is no proposal "{unknown[0]}". Discover again to see them.')
    return [known[name] for name in dict.fromkeys(ids)]


def _update(folder: Folder, current: list[Proposal], changed: list[Proposal]) -> None:
    keep_proposals(folder, list({proposal.id: proposal for proposal in [*current, *changed]}.values()))


def _insert(folder: Folder, current: list[Proposal], new: list[Proposal], instead_of: Sequence[Proposal] = ()) -> None:
    """New proposals come first, or where those that they replace stood. None takes another's id."""
    gone = {proposal.id for proposal in instead_of}
    place = next((n for n, proposal in enumerate(current) if proposal.id in gone), 0)
    rest = [proposal for proposal in current if proposal.id not in gone]
    for proposal in reversed(new):
        name = unused(proposal.id, {other.id for other in rest})
        rest.insert(place, proposal.model_copy(update={"id": name}))
    keep_proposals(folder, rest)
