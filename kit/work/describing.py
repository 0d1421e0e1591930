"""Saying what a study is about. The map's questions follow, but for those that work rests on."""

from collections.abc import Sequence
from typing import Any

from kit.evidence.claims import as_they_stand
from kit.evidence.grid.standing import whole_grid
from kit.evidence.trail import trail
from kit.plan.discovery.frameworks import checked_kinds
from kit.plan.map.domain_map import read_map
from kit.plan.map.edits import reword_map
from kit.plan.map.history import undoable
from kit.store.errors import InputError, required
from kit.store.folder import Folder, read_run
from kit.store.yamltext import update_file
from kit.text.words import one_line

_LONGEST_SUBJECT = 80  # In characters. Every question holds it.


def describe(
    folder: Folder,
    *,
    topic: str | None = None,
    guess: str | None = None,
    kinds: str | Sequence[str] | None = None,
    subject: str | None = None,
) -> None:
    """Set the topic, your first guess at what it covers, the kind of question or the subject. What you leave out stays.

    The questions that the kit wrote follow the topic and the subject, unless one has a claim or a column in the grid.

    Args:
        topic: What the study is about. With a new one, the subject is guessed again.
        guess: The parts that you expect, with commas between them. `discover` shows what goes beyond them.
        kinds: Up to three kinds of question, from `choices()["kind"]`. With an empty list, the kit guesses again.
        subject: The few words by which the questions name the topic. With none, the kit guesses again.

    Example:
        >>> study.describe(guess="grants, noise", kinds=["energy", "policy"], subject="air-source heat pumps")
        >>> study.kinds().used, study.map().named_as
        (['energy', 'policy'], 'air-source heat pumps')
    """
    if len(subject or "") > _LONGEST_SUBJECT:
        raise InputError(f"the subject has over {_LONGEST_SUBJECT} characters. Say it in a few words.", field="subject")
    with undoable(folder):
        run = read_run(folder)
        fields: dict[str, Any] = {
            "topic": run.topic if topic is None else required(topic, "topic"),
            "first_guess": run.first_guess if guess is None else guess,
        }
        if kinds is not None:
            fields["kinds"] = checked_kinds(kinds)
        if fields["topic"] != run.topic:
            reword_map(folder, fields["topic"], one_line(subject or ""), _worked_on(folder))
        elif subject is not None:
            reword_map(folder, read_map(folder).topic, one_line(subject), _worked_on(folder))
        update_file(folder.path / "run.yaml", **fields)


def _worked_on(folder: Folder) -> list[str]:
    """Claims and columns name their questions word for word."""
    decided = trail(folder)
    with_claims = [question for claim in as_they_stand(folder, decided) for question in claim.questions]
    return with_claims + [cell.question for cell in whole_grid(folder, decided).cells]
