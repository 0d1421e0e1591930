"""Progress, read from the markers in done/."""

import os
import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import field_validator

from kit.plan.map.domain_map import Axis, axis_ids, read_map
from kit.store import yamlfile
from kit.store.actors import acting
from kit.store.cache import CachedError, cached_on_disk, file_revisions
from kit.store.copies import original_name, why_not_read
from kit.store.errors import InputError
from kit.store.files import is_device_name, move, now, slug, unused
from kit.store.folder import Folder, held_still, lock
from kit.store.records import Record, Texts
from kit.store.tasks import Task, read_tasks, schedules_revision

# Agents that follow the protocol's own prompts write any of these.
_STATUSES = {"done": "done", "completed": "done", "complete": "done", "failed": "failed"}


class _Marker(Record):
    task_id: str = ""
    status: str
    outputs: Texts = []
    output_files: Texts = []

    @field_validator("status")
    @classmethod
    def _known_status(cls, value: str) -> str:
        word = value.strip().lower()
        if word not in _STATUSES:
            raise ValueError(f'the status is "{value}". Use done or failed.')
        return _STATUSES[word]

    def lists_an_output_of(self, task: Task) -> bool:
        listed = [output.replace("\\", "/") for output in self.outputs + self.output_files]
        return any(expected in output for expected in task.expected_outputs for output in listed)


class TaskState(NamedTuple):
    """As much of a task as the status needs. Thousands of whole tasks are slow to load."""

    phase: str
    axis_id: str
    status: str
    marker: str
    """The file in done/ that ended the task, if any."""


def _marker_files(folder: Folder) -> list[os.DirEntry[str]]:
    done = folder.path / "done"
    if not done.is_dir():
        return []
    markers = [entry for entry in os.scandir(done) if entry.name.lower().endswith(yamlfile.SUFFIXES)]
    return sorted(markers, key=lambda entry: entry.name)


def _markers_revision(folder: Folder) -> object:
    return file_revisions(_marker_files(folder))


def _axes_revision(folder: Folder) -> object:
    on_map = axis_ids(folder)
    return None if on_map is None else sorted(on_map)


def progress(folder: Folder) -> list[Task]:
    """Every task, with the status that its marker gives it and that marker's file as `marker`."""
    with held_still(folder):
        states, _ = task_states(folder)
        scheduled, _ = read_tasks(folder)
    axes = {}
    with suppress(InputError):  # The tasks of a map that can't be read stay as they were made.
        axes = {axis.id: axis for axis in read_map(folder).axes}
    tasks = []
    for task, state in zip(scheduled, states, strict=False):
        task = task.model_copy(update={"status": state.status, "marker": state.marker})
        if task.axis_id in axes:
            _follow(task, axes[task.axis_id])
        tasks.append(task)
    return tasks


def _follow(task: Task, axis: Axis) -> None:
    """A task that is named after its axis takes today's name and, while it is open, today's questions."""
    verb, is_named_after_it, rest = task.title.partition(f": {task.axis_label}")
    if not is_named_after_it or rest:  # Another tool or a person wrote it.
        return
    task.title = f"{verb}: {axis.label}"
    task.axis_label = axis.label
    if task.is_open:
        task.questions = axis.questions
        task.priority = axis.priority
        task.source_families = axis.families or task.source_families


@cached_on_disk(schedules_revision, _markers_revision, _axes_revision)
def task_states(folder: Folder) -> tuple[list[TaskState], list[CachedError]]:
    """The states in the order of the schedules' tasks, and the schedules and markers that could not be read."""
    tasks, schedule_problems = read_tasks(folder)
    ended, marker_problems = _read_markers(folder, tasks)
    on_map = axis_ids(folder)
    states = []
    for position, task in enumerate(tasks):
        status, marker = ended.get(position, ("pending", ""))
        if status != "done" and on_map is not None and _is_withdrawn(task, on_map):
            status = "withdrawn"
        states.append(TaskState(task.phase, task.axis_id, status, marker))
    return states, [*schedule_problems, *marker_problems]


def write_marker(folder: Folder, task: Task, status: str, **fields: Any) -> Path:
    """Write or replace the marker of a task from `progress`."""
    marker = {
        "version": "authority_research_done_v0_1",
        "task_id": task.task_id,
        "status": status,
        "worker": acting().name,
        "finished_at": now(),
        "outputs": task.expected_outputs,
        **fields,
    }
    with lock(folder):
        file = task.marker or _new_marker_file(folder, task)
        return yamlfile.save(folder.path / file, marker)


def clear_marker(folder: Folder, task: Task) -> None:
    """Make a task from `progress` pending again. Its marker moves to logs/, so that the attempt stays on file."""
    if task.marker:
        attempt = f"{Path(task.marker).stem}-{slug(now())}.yaml"
        move(folder.path / task.marker, folder.path / "logs/attempts" / attempt)


def _read_markers(folder: Folder, tasks: list[Task]) -> tuple[dict[int, tuple[str, str]], list[InputError]]:
    """The status and the marker's file of each task that has one, by its position; and markers that count for none."""
    by_id = defaultdict(list)
    by_file = defaultdict(list)
    for position, task in enumerate(tasks):
        by_id[task.task_id].append(position)
        by_file[task.expected_done_marker].append(position)
    entries = _marker_files(folder)
    names = {entry.name for entry in entries}
    ended = {}
    problems = []
    for entry in entries:
        file = f"done/{entry.name}"
        try:
            if file not in by_file and original_name(entry.name) in names:
                raise InputError(why_not_read(original_name(entry.name)))
            marker = yamlfile.load_record(_Marker, Path(entry))
            name = marker.task_id or Path(file).stem
            positions = by_id.get(name) or by_file.get(file)
            if not positions:
                raise InputError(f'no schedule has a task "{name}". Correct its task_id, or delete it.')
            if len(positions) > 1:  # Older schedules repeat ids.
                positions = [position for position in positions if marker.lists_an_output_of(tasks[position])]
            if len(positions) != 1:
                raise InputError(f'several tasks have the id "{name}". List the finished one\'s files under outputs.')
            ended[positions[0]] = (marker.status, file)
        except InputError as error:
            problems.append(InputError(error.message, file, error.line))
    return ended, problems


def _is_withdrawn(task: Task, on_map: set[str]) -> bool:
    """This follows the map, so an axis that comes back has its tasks back."""
    axis_is_gone = bool(task.axis_id) and task.axis_id not in on_map
    return axis_is_gone or task.taken_over_from in on_map


def _new_marker_file(folder: Folder, task: Task) -> str:
    """Older schedules repeat ids, so the task's own name may be another's."""
    name = task.task_id
    if not re.fullmatch(r"\w[\w.-]*", name):
        name = slug(name)
    if is_device_name(name):
        name = f"task-{name}"
    states, _ = task_states(folder)
    taken = {Path(state.marker).stem for state in states if state.marker.endswith(".yaml")}
    return f"done/{unused(name, taken)}.yaml"
