"""Undo. An edit of the map is recorded with all that came with it: placed sources, answered proposals, the topic."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Discriminator, Field

from kit.library.sources import by_id, record_edit
from kit.plan.discovery.candidates import Candidates, read_candidates, save_proposals
from kit.plan.map.domain_map import MAP_FILE, map_text
from kit.readers.records.source import Source
from kit.store import upgrade
from kit.store.errors import InputError
from kit.store.files import checksum, write
from kit.store.folder import Folder, Run, lock, read_run
from kit.store.ledger import Event, Ledger
from kit.store.yamltext import update_file

Patch = list[str | list[int]]
"""The wanted text in pieces: a line of its own, or the start and end of a run of lines that the other text has."""


class PlaceChange(BaseModel):
    """Where a source lay."""

    model_config = ConfigDict(defer_build=True)

    axis: str | None
    placed: bool


class Move(BaseModel):
    """Sources that went from one place to the same axis."""

    model_config = ConfigDict(defer_build=True, serialize_by_alias=True)

    sources: list[str]
    origin: PlaceChange = Field(alias="from")
    to: str | None


class ProposalChange(BaseModel):
    """The fields of a proposal that accepting it changes."""

    model_config = ConfigDict(defer_build=True)

    promoted: str
    axis: str


class MapEdited(Event):
    """How to take one step back. Apart from `after`, it holds what was before the edit."""

    event: Literal["edit"] = "edit"
    after: str
    """The checksum of the map that the edit gave."""
    patch: Patch = []
    moves: list[Move] = []
    answers: dict[str, ProposalChange] = {}
    """Of the proposals that the edit accepted, by their ids."""
    made_from: str = ""
    topic: str | None = None
    first_guess: str | None = None
    kinds: list[str] | None = None


class Undone(Event):
    event: Literal["undo"] = "undo"
    edit: str
    """The id of the edit."""


Step = Annotated[MapEdited | Undone, Discriminator("event")]
HISTORY: Ledger[Step] = Ledger("logs/map-history.jsonl", Step, upgrade.map_step)
_DESCRIBED = {"topic", "first_guess", "kinds"}  # What `describe` writes to run.yaml.
_recording: ContextVar[bool] = ContextVar("recording", default=False)


class _State(NamedTuple):
    text: str
    run: Run
    sources: dict[str, Source]
    candidates: Candidates


@contextmanager
def undoable(folder: Folder) -> Iterator[None]:
    """All that happens inside is one step for `undo`."""
    if _recording.get():
        yield
        return
    with lock(folder):
        before = _state(folder)
        token = _recording.set(True)
        try:
            yield
        finally:
            _recording.reset(token)
            _record(folder, before, _state(folder))


def undo(folder: Folder, *, revision: str = "") -> None:
    """Take back the last edit of the map, with the sources that it placed and the proposals that it accepted.

    Call it again to go further back. It stops at a change that was made to the file by hand.

    Args:
        revision: That of the map that you saw. With it, nothing is taken back if another edit has come since.

    Example:
        >>> study.remove_axis("installers")
        >>> study.undo()
        >>> study.map().axes[-1].id
        'installers'
    """
    with lock(folder):
        if revision and revision != checksum(map_text(folder)):
            raise InputError("the map was edited again since, so nothing was taken back. Undo that edit first.")
        edit = last_edit(folder)
        if not edit:
            raise InputError("nothing to undo: the map was not edited here, or was changed by hand since.")
        write(folder.path / MAP_FILE, _patched(map_text(folder), edit.patch))
        for move in edit.moves:
            sources = by_id(folder)
            unmoved_since = [name for name in move.sources if name in sources and sources[name].axis == move.to]
            record_edit(folder, unmoved_since, move.origin.model_dump())
        if edit.answers:
            _restore_answers(folder, edit)
        if described := edit.model_dump(include=_DESCRIBED, exclude_none=True):
            update_file(folder.path / "run.yaml", **described)
        HISTORY.append(folder, Undone(edit=edit.id))


def last_edit(folder: Folder) -> MapEdited | None:
    """The edit that gave the map as it is now."""
    revision = checksum(map_text(folder))
    undone = set()
    for step in reversed(HISTORY.read(folder)):
        if isinstance(step, Undone):
            undone.add(step.edit)
        elif step.after == revision and step.id not in undone:
            return step
    return None


def _restore_answers(folder: Folder, edit: MapEdited) -> None:
    proposals = []
    for proposal in read_candidates(folder).proposed_axes:
        if proposal.id in edit.answers:
            proposal = proposal.model_copy(update=edit.answers[proposal.id].model_dump())
        proposals.append(proposal)
    save_proposals(folder, proposals, made_from=edit.made_from)


def _state(folder: Folder) -> _State:
    candidates = Candidates()
    with suppress(InputError):  # A fault in the proposals must not stop work on the map.
        candidates = read_candidates(folder)
    return _State(map_text(folder), read_run(folder), by_id(folder), candidates)


def _record(folder: Folder, before: _State, after: _State) -> None:
    edit = MapEdited(after=checksum(after.text), patch=_patch_to(before.text, after.text), moves=_moves(before, after))
    if answers := _earlier_answers(before.candidates, after.candidates):
        edit.answers = answers
        edit.made_from = before.candidates.made_from
    described = [name for name in _DESCRIBED if getattr(before.run, name) != getattr(after.run, name)]
    for name in described:
        setattr(edit, name, getattr(before.run, name))
    if edit.patch or edit.moves or edit.answers or described:
        HISTORY.append(folder, edit)


def _earlier_answers(before: Candidates, after: Candidates) -> dict[str, ProposalChange]:
    """What each proposal that has just been accepted was until then."""
    old_proposals = {proposal.id: proposal for proposal in before.proposed_axes}
    answers = {}
    for proposal in after.proposed_axes:
        if proposal.promoted != "yes":
            continue
        old = old_proposals.get(proposal.id)
        if old is None:
            answers[proposal.id] = ProposalChange(promoted="watch", axis="")
        elif old.promoted != "yes" or old.axis != proposal.axis:
            answers[proposal.id] = ProposalChange(promoted=old.promoted, axis=old.axis)
    return answers


def _moves(before: _State, after: _State) -> list[Move]:
    if after.sources is before.sources:  # The catalog gives the same object while no source changes.
        return []
    moved = defaultdict(list)
    for name, new in after.sources.items():
        old = before.sources.get(name, new)
        if old.axis != new.axis or old.placed != new.placed:
            moved[old.axis, old.placed, new.axis].append(name)
    return [
        Move.model_validate({"sources": names, "from": PlaceChange(axis=axis, placed=placed), "to": to})
        for (axis, placed, to), names in moved.items()
    ]


def _patch_to(wanted: str, text: str) -> Patch:
    """What turns `text` into `wanted`. Empty where the two are the same."""
    if wanted == text:
        return []
    lines = text.splitlines(keepends=True)
    number_of = {line: number for number, line in enumerate(lines)}
    pieces: Patch = []
    for line in wanted.splitlines(keepends=True):
        if pieces and isinstance(pieces[-1], list):
            start, end = pieces[-1]
            if end < len(lines) and lines[end] == line:  # The last run goes on.
                pieces[-1] = [start, end + 1]
                continue
        if line in number_of:
            pieces.append([number_of[line], number_of[line] + 1])
        else:
            pieces.append(line)
    return pieces


def _patched(text: str, patch: Patch) -> str:
    lines = text.splitlines(keepends=True)
    wanted = []
    for piece in patch:
        if isinstance(piece, str):
            wanted.append(piece)
        else:
            start, end = piece
            wanted += lines[start:end]
    return "".join(wanted) or text
