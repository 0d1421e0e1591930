"""The tasks of every schedule in a study."""

from pathlib import Path

from pydantic import Field

from kit.store import yamlfile
from kit.store.cache import CachedError, cached_on_disk, file_revisions
from kit.store.errors import InputError
from kit.store.files import read_text
from kit.store.folder import Folder, relative
from kit.store.records import Record, Texts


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
    """What a task that fixes a finding searches for."""
    taken_over_from: str = ""
    """The axis that had this work before it was merged."""
    marker: str = Field("", exclude=True)
    """The file in done/ that ended it, once progress has been read."""
    held_by: str = ""
    outcome: str = ""
    """The worker that has it on lease, and what its status rests on. Only the list of tasks gives these."""

    @property
    def is_open(self) -> bool:
        return self.status in ("pending", "failed")


class _Schedule(Record):
    phase: str = ""
    tasks: list[Task]


def schedule_files(folder: Folder) -> list[Path]:
    """The files that may be schedules, with waves in order."""
    paths = [path for path in (folder.path / "schedule").glob("*") if path.suffix.lower() in yamlfile.SUFFIXES]
    paths = [path for path in paths if path.stem not in ("domain-map", "candidate-axes", "completeness-review")]
    return sorted(paths, key=lambda path: (len(path.stem), path.stem))


def schedules_revision(folder: Folder) -> object:
    return file_revisions(schedule_files(folder))


@cached_on_disk(schedules_revision)
def read_tasks(folder: Folder) -> tuple[list[Task], list[CachedError]]:
    """Every task, and the files in schedule/ that could not be read."""
    tasks = []
    faults = []
    for path in schedule_files(folder):
        try:
            tasks += _tasks_in(path)
        except InputError as error:
            faults.append(InputError(error.message, relative(folder, path), error.line))
    # A sync tool's second copy of a schedule repeats its tasks.
    distinct = {(task.task_id, task.phase, task.axis_id, task.title, task.instruction): task for task in tasks}
    return list(distinct.values()), faults


def _tasks_in(path: Path) -> list[Task]:
    """A schedule is any mapping with `tasks`."""
    text = read_text(path, yamlfile.MAX_YAML_BYTES)
    data = yamlfile.parse(text, path)
    if not (isinstance(data, dict) and data.get("tasks")):
        return []
    schedule = yamlfile.validate(_Schedule, data, path, text)
    for task in schedule.tasks:
        task.phase = task.phase or schedule.phase
    return schedule.tasks
