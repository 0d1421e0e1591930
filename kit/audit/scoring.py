"""Scores that a person or a chat model gives a whole report: the rubric, and RACE against a reference."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from kit.audit import metrics
from kit.audit.claims import report_text
from kit.audit.decisions import DECISIONS, decisions_on
from kit.audit.stored import StoredReport, stored_report, update
from kit.store import dict_ledger as ledger
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import write
from kit.store.folder import Folder
from kit.store.records import Record, plain_key

Weight = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Criterion(Record):
    criterion: str
    explanation: str = ""
    weight: Weight = 1


class Criteria(Record):
    id: str = ""
    prompt: str = ""
    dimension_weight: dict[str, Weight]
    criterions: dict[str, list[Criterion]]


def rubric() -> dict[str, dict[str, list[str]]]:
    return yamlfile.template("rubric.yaml")


def rubric_questions() -> set[str]:
    return {name for parts in rubric().values() for name in parts}


def score(folder: Folder, report: str, scores: Mapping[str, Any], *, by: str = "") -> None:
    """Score the rubric from 1 to 10 by sub-dimension, as in {"scope": 7}, or RACE criteria from 0 to 10.

    None or "N/A" says that a question does not apply. An empty text clears your score.
    """
    record_scores(folder, stored_report(folder, report), scores, by=by)


def record_scores(
    folder: Folder,
    report: StoredReport,
    scores: Mapping[str, Any],
    *,
    by: str,
    machine: bool = False,
    parts: int = 1,
    remarks: str = "",
) -> None:
    """`parts` says in how many pieces a model read the report, and `remarks` are its reasons."""
    known = {"recency", *rubric_questions()}
    criteria = race_items(criteria_of(report))
    checked = metrics.Scores()
    cleared = []
    for key, value in scores.items():
        if key not in criteria and (key := plain_key(key)).partition(".")[0] not in known:
            raise InputError(f'there is nothing called "{key}" to score. Use {", ".join(sorted(known))}.', field=key)
        if str(value).strip():
            checked[key] = as_score(key, value, lowest=0 if key in criteria else 1)
        elif (key, machine) in decisions_on(folder, report.name).scores:
            cleared.append(key)
    event = {"event": "score", "report": report.name, "file": report.file, "machine": machine}
    if machine:
        event |= {"parts": parts, "remarks": remarks}
    ledger.append(folder, DECISIONS, {**event, "scores": checked, "cleared": cleared}, by=by)


def as_score(key: str, value: Any, lowest: int) -> float | None:
    number = str(value).strip().replace(",", ".")
    if value is None or number.upper() in ("N/A", "NA"):
        return None
    if number.replace(".", "", 1).isdecimal() and lowest <= float(number) <= 10:
        return float(number)
    raise InputError(f'{key} has the score "{value}". Give {lowest} to 10, or N/A.', field=key)


def set_task(
    folder: Folder,
    report: str,
    *,
    guidance: str | os.PathLike[str] = "",
    reference: str | os.PathLike[str] = "",
    criteria: str | os.PathLike[str] = "",
    task: str = "",
) -> None:
    """Give an audited report an expert's `guidance` file, or a `reference` report and `criteria` file for RACE.

    Where the criteria file holds many tasks, `task` is the id of the one to use.
    """
    found, fields = stored_report(folder, report), dict[str, Any]()
    if guidance:
        fields["guidance"] = report_text(Path(guidance).expanduser())
    if criteria:
        tasks = yamlfile.load_lines(Criteria, Path(criteria).expanduser())
        chosen = [t for t in tasks if (t.id == task if task else len(tasks) == 1 or t.prompt.strip() == found.request)]
        if not chosen:
            raise InputError(
                f"holds {len(tasks)} tasks. Say which by its id, such as {tasks[0].id}.", Path(criteria), field="task"
            )
        fields["criteria"] = chosen[0].model_dump()
    if reference:
        write(folder.path / f"audits/{found.name}/reference.md", report_text(Path(reference).expanduser()))
    update(folder, found.name, **fields)


def criteria_of(report: StoredReport) -> Criteria | None:
    return yamlfile.validate(Criteria, report.criteria) if report.criteria else None


def race_items(criteria: Criteria | None) -> dict[str, Criterion]:
    """Each criterion under its two keys, such as race.insight.1.target and race.insight.1.reference."""
    listed = criteria.criterions.items() if criteria else ()
    return {
        f"race.{name}.{n}.{side}": c
        for name, found in listed
        for n, c in enumerate(found, 1)
        for side in ("target", "reference")
    }


def given_scores(folder: Folder, report: StoredReport) -> dict[str, ledger.Event]:
    """For each key, the event that scored it last. Where a person scored a sub-dimension, a model's scores of it go."""
    scores = decisions_on(folder, report.name).scores
    latest = {key: scores.get((key, False), event) for (key, _), event in scores.items()}
    by_people = {key.partition(".")[0] for key, event in latest.items() if not event["machine"]} - {"race"}
    return {
        key: event for key, event in latest.items() if not (event["machine"] and key.partition(".")[0] in by_people)
    }


def rests_on_a_model(given: Mapping[str, ledger.Event]) -> bool:
    """Whether a model's score counts toward the report card. Those of RACE do not."""
    scored = [key for key, event in given.items() if event["machine"] and event["scores"][key] is not None]
    return any(not key.startswith("race.") for key in scored)


def race_scores(criteria: Criteria | None, scores: Mapping[str, float | None]) -> metrics.Scores:
    """Nothing until both reports are scored on every criterion."""
    if not criteria or any(scores.get(key) is None for key in race_items(criteria)):
        return {}
    scored = {
        name: [
            (c.weight, scores[f"race.{name}.{n}.target"] or 0, scores[f"race.{name}.{n}.reference"] or 0)
            for n, c in enumerate(found, 1)
        ]
        for name, found in criteria.criterions.items()
    }
    return metrics.race(criteria.dimension_weight, scored)
