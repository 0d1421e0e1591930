"""The tasks of every schedule in a study."""

from pathlib import Path
from typing import Any

from pydantic import Field

from kit.store import yamlfile
from kit.store.cache import cached
from kit.store.errors import InputError
from kit.store.files import read_text
from kit.store.folder import Folder, relative, remembered, stamp
from kit.store.records import Record, Texts

_WHAT_A_TASK_IS = ("task_id", "phase", "axis_id", "title", "instruction")


class Task(Record):
    task_id: str
    phase: str = ""
    axis_id: str = ""
    axis_label: str = ""
    priority: str = "medium"
    status: str = "pending"
    worker: str = ""
    title: str = ""
    instruction: str = ""
    questions: Texts = []
    source_families: Texts = []
    expected_outputs: Texts = []
    expected_done_marker: str = ""
    queries: Texts = []
    """What a task that mends a finding searches for."""
    taken_over_from: str = ""
    """The axis that had this work before it was merged."""
    marker: str = Field("", exclude=True)
    """The file in done/ that ended it, once progress has been read."""

    @property
    def is_open(self) -> bool:
        return self.status in ("pending", "failed")


class _Schedule(Record):
    phase: str = ""
    tasks: list[Task]


def schedule_files(folder: Folder) -> list[Path]:
    """The files that may be schedules, with waves in order."""
    paths = [p for p in (folder.path / "schedule").glob("*") if p.suffix.lower() in (".yaml", ".yml", ".json")]
    paths = [path for path in paths if path.stem not in ("domain-map", "candidate-axes", "completeness-review")]
    return sorted(paths, key=lambda path: (len(path.stem), path.stem))


def read_tasks(folder: Folder) -> tuple[list[Task], list[InputError]]:
    """Every task, and the files in schedule/ that could not be read. A schedule is any mapping with `tasks`."""
    paths = schedule_files(folder)
    key = stamp(paths)

    def parse() -> dict[str, list[Any]]:
        tasks, faults = [], []
        for path in paths:
            try:
                text = read_text(path, yamlfile.MAX_YAML_BYTES)
                data = yamlfile.parse(text, path)
                if isinstance(data, dict) and data.get("tasks"):
                    schedule = yamlfile.validate(_Schedule, data, path, text)
                    tasks += [
                        {**t.model_dump(exclude_unset=True), "phase": t.phase or schedule.phase} for t in schedule.tasks
                    ]
            except InputError as error:
                faults.append([error.message, relative(folder, path), error.line])
        # A sync tool's second copy of a schedule repeats its tasks.
        distinct = {tuple(map(task.get, _WHAT_A_TASK_IS)): task for task in tasks}
        return {"tasks": list(distinct.values()), "faults": faults}

    def load() -> tuple[list[Task], list[InputError]]:
        found = cached(folder, "tasks", key, parse)
        return [Task(**task) for task in found["tasks"]], [InputError(*fault) for fault in found["faults"]]

    return remembered(folder, "tasks", key, load)
