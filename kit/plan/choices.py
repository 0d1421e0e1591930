"""The analyst's answers to proposals: accept, park, merge, split, or make one."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from kit.plan.candidates import Proposal, add_proposals, read_candidates, save_proposals
from kit.plan.discovery import named_proposal
from kit.plan.domain_map import Axis, read_map
from kit.plan.landscape import Landscape, landscape
from kit.plan.lenses import lens_axis, starter_questions
from kit.plan.map_edits import add_axes, edit_axis
from kit.sources.catalog import by_id, edit_sources
from kit.store.errors import InputError
from kit.store.files import slug
from kit.store.folder import Folder, lock
from kit.store.records import Rows

ADVISED_AXES = 8


def accept(folder: Folder, proposals: str | Iterable[Proposal | str], *, label: str = "", into: str = "") -> list[Axis]:
    """Put proposals on the map, and their sources on those axes. One can take a new `label`, or go `into` an axis.

    Given all that `discover` returned, it takes the open ones in order until the map has eight axes.
    """
    with lock(folder):
        chosen, plan = _chosen(folder, proposals), read_map(folder)
        if isinstance(proposals, Rows):
            chosen = [p for p in chosen if p.promoted == "watch"][: max(ADVISED_AXES - len(plan.axes), 0)]
        chosen = [p for p in chosen if p.axis not in {axis.id for axis in plan.axes}]
        if into:
            added = [plan.axis(into)] * len(chosen)
            joined = [*plan.axis(into).search_terms, *(term for proposal in chosen for term in proposal.terms)]
            edit_axis(folder, into, search_terms=list(dict.fromkeys(joined)))
        else:
            added = add_axes(folder, [_axis(proposal, label.strip(), plan.topic) for proposal in chosen])
        for proposal, axis in zip(chosen, added, strict=True):
            if proposal.origin != "lens":  # A lens's sources only mention it.
                edit_sources(folder, sorted(by_id(folder).keys() & proposal.sources), axis=axis.id)
        _replace(
            folder,
            chosen,
            [p.model_copy(update={"promoted": "yes", "axis": a.id}) for p, a in zip(chosen, added, strict=True)],
        )
    return added


def park(folder: Folder, proposals: str | Iterable[Proposal | str]) -> None:
    """Set proposals aside. They stay on file, and can still be accepted."""
    with lock(folder):
        chosen = _chosen(folder, proposals)
        _replace(folder, chosen, [proposal.model_copy(update={"promoted": "no"}) for proposal in chosen])


def merge_proposals(folder: Folder, proposals: Iterable[Proposal | str]) -> None:
    """Make one proposal of several."""
    with lock(folder):
        if len(chosen := _chosen(folder, proposals)) < 2:
            raise InputError("tick two or more proposals to merge.")
        lists = ("terms", "questions", "families", "sources")
        joined: dict[str, Any] = {k: list(dict.fromkeys(item for p in chosen for item in getattr(p, k))) for k in lists}
        label = " / ".join(proposal.label for proposal in chosen)
        parked = [p.model_copy(update={"promoted": "no", "sources": []}) for p in chosen if p.origin != "sources"]
        _replace(
            folder, chosen, [Proposal(id=slug(label), name=label, why_it_matters="Merged by you.", **joined), *parked]
        )


def split_proposal(folder: Folder, proposal: Proposal | str) -> None:
    """Cut a proposal's sources into the two halves that differ most."""
    with lock(folder):
        (whole,), land = _chosen(folder, [proposal]), landscape(folder)
        if not land or len(members := _positions(land, whole.sources)) < 4:
            raise InputError("it has too few sources to split.")
        sides, taken = land.halves(members), {whole.label.lower()}
        halves = [
            named_proposal(land, members[sides == side], taken, "analyst", "Split by you.") for side in np.unique(sides)
        ]
        _replace(folder, [whole], halves)


def propose(folder: Folder, sources: Sequence[str], *, label: str = "") -> None:
    """Propose an axis of your own for these sources. With no label, it is named after them."""
    with lock(folder):
        if not (land := landscape(folder)) or not len(members := _positions(land, sources)):
            raise InputError("select some sources first.", field="label")
        made = named_proposal(land, members, set(), "analyst", "Selected by you.")
        if label.strip():
            questions = starter_questions(label, read_map(folder).topic)
            made = made.model_copy(update={"id": slug(label), "label": label.strip(), "questions": questions})
        add_proposals(folder, [made])


def _axis(proposal: Proposal, label: str, topic: str) -> Axis:
    label = label or proposal.label
    if proposal.origin == "lens":
        return lens_axis(proposal.id, topic).model_copy(update={"label": label})
    return Axis(
        label=label,
        scope=proposal.scope,
        questions=[q.replace(proposal.label, label) for q in proposal.questions] or starter_questions(label, topic),
        search_terms=proposal.terms,
        source_families=proposal.families,
        required_outputs=["inventory"],
    )


def _positions(land: Landscape, ids: Sequence[str]) -> np.ndarray:
    wanted = set(ids)
    return np.flatnonzero([source.id in wanted for source in land.sources])


def _chosen(folder: Folder, proposals: str | Iterable[Proposal | str]) -> list[Proposal]:
    stored = {proposal.id: proposal for proposal in read_candidates(folder).proposed_axes}
    ids = [proposals] if isinstance(proposals, str) else [p if isinstance(p, str) else p.id for p in proposals]
    if unknown := [name for name in ids if name not in stored]:
        raise InputError(f'there is no proposal "{unknown[0]}". Discover again to see them.')
    return [stored[name] for name in ids]


def _replace(folder: Folder, old: list[Proposal], new: list[Proposal]) -> None:
    """The new ones take the place of the first of the old."""
    stored, gone = read_candidates(folder).proposed_axes, {proposal.id for proposal in [*old, *new]}
    place = next((n for n, proposal in enumerate(stored) if proposal.id in gone), 0)
    save_proposals(
        folder, [*stored[:place], *new, *(proposal for proposal in stored[place:] if proposal.id not in gone)]
    )
