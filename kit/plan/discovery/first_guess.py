"""The parts of the analyst's first guess, and the axes and proposals that cover them."""

import re

from kit.plan.discovery.candidates import Proposal, proposal_for
from kit.plan.map.domain_map import Axis, DomainMap, read_map
from kit.plan.map.lenses import questions_about
from kit.store.files import unused
from kit.store.folder import Folder, read_run
from kit.store.records import Record
from kit.text.words import terms

_BETWEEN_GUESSES = re.compile(r"[,;\n，、；]")
_LONGEST_GUESS = 80  # As a label. A guess with no commas may be a whole paragraph.
_LEADING_TERMS = 3  # Those of a proposal that say what it is about. Later ones would match a guess by chance.


class GuessedPart(Record):
    part: str
    axis: str = ""
    """The label of the axis that covers it."""
    proposal: str = ""
    """With no such axis, the id of the proposal that would."""
    questions: list[str] = []
    """Those that an axis of its own would ask."""


def where_the_guess_is(folder: Folder, proposals: list[Proposal]) -> list[GuessedPart]:
    plan = read_map(folder)
    open_first = sorted(proposals, key=lambda proposal: proposal.promoted != "watch")
    rows = []
    for part in _parts_of(read_run(folder).first_guess):
        covering = [proposal for proposal in open_first if _covers(proposal, part, plan)]
        became = {proposal.axis for proposal in covering}
        axes = _axes_with(part, plan) or [axis for axis in plan.axes if axis.id in became]
        row = GuessedPart(part=part, questions=questions_about(part, plan))
        if axes:
            row.axis = axes[0].label
        elif covering:
            row.proposal = covering[0].id
        rows.append(row)
    return rows


def for_the_first_guess(folder: Folder, proposals: list[Proposal]) -> list[Proposal]:
    """Those that must be taken for the map to have every part of the analyst's first guess."""
    plan = read_map(folder)
    needed: list[Proposal] = []
    for part in _parts_of(read_run(folder).first_guess):
        if not _axes_with(part, plan) and not any(_covers(proposal, part, plan) for proposal in needed):
            needed += [proposal for proposal in proposals if _covers(proposal, part, plan)][:1]
    return needed


def from_first_guess(guess: str, plan: DomainMap, others: list[Proposal]) -> list[Proposal]:
    """One for each part of the guess that nothing covers. Those of the `others` that cover a part are marked."""
    guesses: list[Proposal] = []
    for part in _parts_of(guess):
        covering = [proposal for proposal in [*others, *guesses] if _covers(proposal, part, plan)]
        for proposal in covering:
            proposal.guessed = True
        if not covering and not _axes_with(part, plan):
            axis = Axis(label=part[:_LONGEST_GUESS], questions=questions_about(part, plan), search_terms=[part])
            why = "From your first guess."
            own = proposal_for(axis, origin="analyst", surfaced_by="guess", why=why, guessed=True)
            own.id = unused(own.id, {proposal.id for proposal in [*others, *guesses]})
            guesses.append(own)
    return guesses


def _parts_of(guess: str) -> list[str]:
    return [part.strip() for part in _BETWEEN_GUESSES.split(guess) if part.strip()]


def _covers(proposal: Proposal, part: str, plan: DomainMap) -> bool:
    return _has_all_of(part, [proposal.label, *proposal.terms[:_LEADING_TERMS]], plan)


def _axes_with(part: str, plan: DomainMap) -> list[Axis]:
    """Those that have it in their label come first."""
    in_label = [axis for axis in plan.axes if _has_all_of(part, [axis.label], plan)]
    return in_label or [
        axis for axis in plan.axes if _has_all_of(part, [axis.label, *axis.search_terms[:_LEADING_TERMS]], plan)
    ]


def _has_all_of(part: str, names: list[str], plan: DomainMap) -> bool:
    """One word in common is not enough: "noise rules" are not covered by "Official rules"."""
    words = set(terms(part)) - set(terms(plan.topic))
    is_a_name = part.casefold() in map(str.casefold, names)
    return is_a_name or (bool(words) and words <= set(terms(" ".join(names))))
