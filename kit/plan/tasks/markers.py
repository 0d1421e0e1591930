"""Progress, read from the markers in done/."""

import os
import re
from collections import defaultdict
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import field_validator

from kit.plan.map.domain_map import axis_ids
from kit.store import yamlfile
from kit.store.cache import CachedError, cached_on_disk, file_revisions
from kit.store.copies import original_name, why_not_read
from kit.store.errors import InputError
from kit.store.files import now, slug
from kit.store.folder import Folder, held_still, lock
from kit.store.ledger import analyst
from kit.store.records import Record, Texts
from kit.store.tasks import Task, read_tasks, schedules_revision

_STATUSES = {"done": "done", "completed": "done", "complete": "done", "failed": "failed"}


class _Marker(Record):
    task_id: str = ""
    status: str
    outputs: Texts = []
    output_files: Texts = []

    @field_validator("status")
    @classmethod
    def _known_status(cls, value: str) -> str:
        if (word := value.strip().lower()) not in _STATUSES:
            raise ValueError(f'the status is "{value}". Use done or failed.')
        return _STATUSES[word]


class Progress(NamedTuple):
    tasks: list[Task]
    problems: list[InputError]


class Tally(NamedTuple):
    """For each task in the order of the schedules: its phase, its status and its marker's file."""

    rows: list[list[str]]
    problems: list[CachedError]


def _marker_files(folder: Folder) -> list[os.DirEntry[str]]:
    done = folder.path / "done"
    if not done.is_dir():
        return []
    markers = [entry for entry in os.scandir(done) if entry.name.lower().endswith((".yaml", ".yml", ".json"))]
    return sorted(markers, key=lambda entry: entry.name)


def _markers_revision(folder: Folder) -> object:
    return file_revisions(_marker_files(folder))


def _axes_revision(folder: Folder) -> object:
    on_map = axis_ids(folder)
    return on_map and sorted(on_map)


def progress(folder: Folder) -> Progress:
    """Every task, with the status that its marker gives it and that marker's file as `marker`."""
    with held_still(folder):
        tallied = tally(folder)
        pairs = zip(read_tasks(folder)[0], tallied.rows, strict=False)
    tasks = [task.model_copy(update={"status": row[1], "marker": row[2]}) for task, row in pairs]
    return Progress(tasks, tallied.problems)


@cached_on_disk(schedules_revision, _markers_revision, _axes_revision)
def tally(folder: Folder) -> Tally:
    """What the status needs, with no schedule or marker parsed again while none has changed."""
    markers = _marker_files(folder)
    on_map = axis_ids(folder)
    tasks, problems = read_tasks(folder)
    rows = [[task.phase, "pending", ""] for task in tasks]
    faults = list(problems)
    by_id, by_file = defaultdict(list), defaultdict(list)
    for number, task in enumerate(tasks):
        by_id[task.task_id].append(number)
        by_file[task.expected_done_marker].append(number)
    names = {path.name for path in markers}
    for path in markers:
        file = f"done/{path.name}"
        try:
            if file not in by_file and (original := original_name(path.name)) in names:
                raise InputError(why_not_read(original))
            marker = yamlfile.load_record(_Marker, Path(path))
            name = marker.task_id or path.name.rpartition(".")[0]
            if not (matches := by_id.get(name) or by_file.get(file)):
                raise InputError(f'no schedule has a task "{name}". Correct its task_id, or delete it.')
            if len(matches) > 1:
                outputs = [output.replace("\\", "/") for output in marker.outputs + marker.output_files]
                matches = [n for n in matches if any(e in o for e in tasks[n].expected_outputs for o in outputs)]
            if len(matches) != 1:
                raise InputError(f'several tasks have the id "{name}". List the finished one\'s files under outputs.')
            rows[matches[0]][1:] = marker.status, file
        except InputError as error:
            faults.append(InputError(error.message, file, error.line))
    for task, row in zip(tasks, rows, strict=True):
        if row[1] != "done" and on_map is not None and _is_withdrawn(task, on_map):
            row[1] = "withdrawn"
    return Tally(rows, faults)


def _is_withdrawn(task: Task, on_map: set[str]) -> bool:
    """This follows the map, so an axis that comes back has its tasks back."""
    return bool(task.axis_id and task.axis_id not in on_map) or task.taken_over_from in on_map


def write_marker(folder: Folder, task: Task, status: str, **fields: Any) -> Path:
    """Write or replace the marker of a task from `progress`."""
    name = task.task_id if re.fullmatch(r"\w[\w.-]*", task.task_id) else slug(task.task_id)
    marker: dict[str, Any] = {"version": "authority_research_done_v0_1", "task_id": task.task_id, "status": status}
    marker |= {"worker": analyst(), "finished_at": now(), "outputs": task.expected_outputs, **fields}
    with lock(folder):
        # Older schedules repeat ids, so the reserved name may be another task's.
        taken = {row[2] for row in tally(folder).rows} - {task.marker}
        names = (f"done/{name}{f'-{n}' if n > 1 else ''}.yaml" for n in count(1))
        return yamlfile.save(folder.path / (task.marker or next(n for n in names if n not in taken)), marker)


def clear_marker(folder: Folder, task: Task) -> None:
    """Make a task from `progress` pending again. Its marker moves to logs/, so that the attempt stays on file."""
    if task.marker:
        kept = folder.path / "logs/attempts" / f"{Path(task.marker).stem}-{slug(now())}.yaml"
        kept.parent.mkdir(parents=True, exist_ok=True)
        (folder.path / task.marker).replace(kept)
