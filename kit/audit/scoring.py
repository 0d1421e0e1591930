"""Scores that a person or a chat model gives a whole report: the rubric, and RACE against a reference."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from kit.audit.decisions import DECISIONS, Scored, decisions_on
from kit.audit.metrics import BEST_SCORE, RaceScore, Scores, race
from kit.audit.stored import StoredReport, path_of, stored_report, update_report
from kit.readers.report.claims import report_text
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import write
from kit.store.folder import Folder
from kit.store.records import Record, plain_key

REFERENCE_FILE = "reference.md"  # In the report's folder.
# DEER's scale starts at 1, and RACE's at 0.
_LOWEST_ON_THE_RUBRIC = 1
_LOWEST_IN_RACE = 0

Weight = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Criterion(Record):
    criterion: str
    explanation: str = ""
    weight: Weight = 1


class Criteria(Record):
    """One task of RACE, with the keys of its published files."""

    id: str = ""
    prompt: str = ""
    dimension_weight: dict[str, Weight]
    criterions: dict[str, list[Criterion]]


def score(folder: Folder, report: str, scores: Mapping[str, Any], *, by: str = "") -> None:
    """Score a report on the rubric, or on RACE criteria.

    Your score of a question takes the place of a chat model's. `review(report).rubric` lists the questions.

    Args:
        report: The name of an audited report.
        scores: A score under each question's key: 1 to 10 on the rubric and for "recency", and 0 to 10 on RACE
            criteria. None or "N/A" says that a question does not apply, and an empty text clears your score.
        by: Who scores. The default is you.

    Example:
        >>> study.score("draft-report", {"scope": 7})
        >>> study.review("draft-report").scorecards["report"].partly_scored
        '1 of 16 questions'
    """
    DECISIONS.append(folder, score_event(folder, stored_report(folder, report), scores, machine=False), by=by)


def set_task(
    folder: Folder,
    report: str,
    *,
    guidance: str | os.PathLike[str] = "",
    reference: str | os.PathLike[str] = "",
    criteria: str | os.PathLike[str] = "",
    task: str = "",
) -> None:
    """Give an audited report what it is to be scored against.

    Args:
        report: The name of an audited report.
        guidance: A file that says what an expert expects of this task. Whoever scores the rubric sees it.
        reference: The file of a reference report, for RACE.
        criteria: A JSON Lines file of RACE criteria, with one task a line.
        task: The id of the task to use, where there are several. The default is the one whose prompt is the request.

    Example:
        >>> study.set_task("draft-report", guidance="paper.md")
        >>> "40 homes" in study.review("draft-report").guidance
        True
    """
    stored = stored_report(folder, report)
    fields: dict[str, Any] = {}
    if guidance:
        fields["guidance"] = report_text(Path(guidance).expanduser())
    if criteria:
        fields["criteria"] = _chosen_task(Path(criteria), task, stored.request).model_dump()
    if reference:
        write(path_of(folder, stored, REFERENCE_FILE), report_text(Path(reference).expanduser()))
    update_report(folder, stored.name, **fields)


def rubric() -> dict[str, dict[str, list[str]]]:
    """By dimension and sub-dimension, a question on coverage and one on quality."""
    return yamlfile.template("rubric.yaml")


def rubric_questions() -> set[str]:
    return {name for parts in rubric().values() for name in parts}


def score_event(folder: Folder, report: StoredReport, scores: Mapping[str, Any], *, machine: bool) -> Scored:
    """The scores as typed, checked and ready for the ledger."""
    criteria = race_items(report)
    earlier = decisions_on(folder, report.name).scores
    checked = Scores()
    cleared = []
    for typed_key, value in scores.items():
        key = typed_key if typed_key in criteria else _rubric_key(typed_key)
        if str(value).strip():
            checked[key] = as_score(key, value)
        elif (key, machine) in earlier:
            cleared.append(key)
    return Scored(report=report.name, file=report.file, machine=machine, scores=checked, cleared=cleared)


def is_of_race(key: str) -> bool:
    return key.startswith("race.")


def as_score(key: str, value: Any) -> float | None:
    """None for a question that does not apply."""
    typed = str(value).strip().replace(",", ".")
    if value is None or typed.upper() in ("N/A", "NA"):
        return None
    lowest = _LOWEST_IN_RACE if is_of_race(key) else _LOWEST_ON_THE_RUBRIC
    is_a_number = typed.replace(".", "", 1).isdecimal()
    if is_a_number and lowest <= float(typed) <= BEST_SCORE:
        return float(typed)
    raise InputError(f'{key} has the score "{value}". Give {lowest} to {BEST_SCORE}, or N/A.', field=key)


def race_items(report: StoredReport) -> dict[str, Criterion]:
    """Each of its criteria under two keys, such as race.insight.1.target and race.insight.1.reference."""
    if not report.criteria:
        return {}
    items: dict[str, Criterion] = {}
    for dimension, listed in yamlfile.validate(Criteria, report.criteria).criterions.items():
        for number, criterion in enumerate(listed, 1):
            items |= dict.fromkeys(_race_keys(dimension, number), criterion)
    return items


def given_scores(folder: Folder, report: StoredReport) -> dict[str, Scored]:
    """For each key, the event that scored it last. Where a person scored a sub-dimension, a model's scores of it go."""
    latest: dict[str, Scored] = {}
    for (key, machine), event in decisions_on(folder, report.name).scores.items():
        if not machine or key not in latest:
            latest[key] = event
    by_people = {_question_of(key) for key, event in latest.items() if not event.machine and not is_of_race(key)}
    return {key: event for key, event in latest.items() if not event.machine or _question_of(key) not in by_people}


def race_scores(report: StoredReport, scores: Scores) -> Scores:
    """Nothing until both reports are scored on every criterion."""
    if not report.criteria:
        return {}
    criteria = yamlfile.validate(Criteria, report.criteria)
    scored: dict[str, list[RaceScore]] = {}
    for dimension, listed in criteria.criterions.items():
        scored[dimension] = []
        for number, criterion in enumerate(listed, 1):
            target, reference = map(scores.get, _race_keys(dimension, number))
            if target is None or reference is None:
                return {}
            scored[dimension].append((criterion.weight, target, reference))
    return race(criteria.dimension_weight, scored)


def _rubric_key(typed: str) -> str:
    key = plain_key(typed)
    questions = {"recency", *rubric_questions()}
    if _question_of(key) not in questions:
        raise InputError(f'there is nothing called "{key}" to score. Use {", ".join(sorted(questions))}.', field=key)
    return key


def _question_of(key: str) -> str:
    """The sub-dimension of a key such as scope.1.c."""
    return key.partition(".")[0]


def _chosen_task(file: Path, task_id: str, request: str) -> Criteria:
    tasks = yamlfile.load_lines(Criteria, file.expanduser())
    if task_id:
        chosen = [task for task in tasks if task.id == task_id]
    elif len(tasks) == 1:
        chosen = tasks
    else:
        chosen = [task for task in tasks if task.prompt.strip() == request]
    if not chosen:
        raise InputError(f"holds {len(tasks)} tasks. Say which by its id, such as {tasks[0].id}.", file, field="task")
    return chosen[0]


def _race_keys(dimension: str, number: int) -> tuple[str, str]:
    return f"race.{dimension}.{number}.target", f"race.{dimension}.{number}.reference"
