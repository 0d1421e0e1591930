"""The tasks as a person sees them: in a list, and counted by axis and phase."""

from collections import Counter
from functools import lru_cache
from pathlib import Path
from typing import Any

from kit.plan.map.domain_map import axis_labels
from kit.plan.tasks.markers import progress, task_states
from kit.plan.tasks.schedule import PHASES, key_of, leases
from kit.store import yamlfile
from kit.store.cache import file_revisions
from kit.store.folder import Folder
from kit.store.records import Record, Rows
from kit.store.tasks import Task


class BoardCell(Record):
    axis: str
    axis_label: str
    phase: str
    done: int
    pending: int
    failed: int


def tasks(folder: Folder) -> Rows[Task]:
    """List every task of every schedule.

    Returns:
        The tasks. Each has its `status` (pending, done, failed, or withdrawn where its axis has left the map), the
        `outcome` that this rests on, and the worker that it is `held_by`.

    Example:
        >>> study.tasks()[0].phase
        'source-scout'
    """
    holders = {key: lease["worker"] for key, lease in leases(folder).items()}
    rows = Rows(Task)
    for task in progress(folder):
        now = {"held_by": holders.get(key_of(task), ""), "outcome": _outcome(folder, task)}
        rows.append(task.model_copy(update=now))
    return rows


def board(folder: Folder) -> Rows[BoardCell]:
    """Count the tasks by axis and phase.

    Returns:
        A row for each axis and phase, with the tasks that are `done`, `pending` and `failed`.

    Example:
        >>> list(study.board().to_frame().columns)
        ['axis', 'axis_label', 'phase', 'done', 'pending', 'failed']
    """
    states, _ = task_states(folder)
    counts = Counter((state.axis_id, state.phase, state.status) for state in states)
    cells = Rows(BoardCell)
    for axis, label in axis_labels(folder).items():
        for phase in PHASES:
            by_status = {status: counts[axis, phase, status] for status in ("done", "pending", "failed")}
            cells.append(BoardCell(axis=axis, axis_label=label, phase=phase, **by_status))
    return cells


def _outcome(folder: Folder, task: Task) -> str:
    if task.status == "withdrawn":
        return "Its axis has left the map, or has the work back."
    if not task.marker:
        return ""
    path = folder.path / task.marker
    marker = _marker(path, tuple(file_revisions([path])))
    if task.status == "failed":
        return str(marker.get("error") or marker.get("errors") or "")
    if "items_collected" in marker:
        return f"Items: {marker['items_collected']}. Rejected: {marker.get('items_rejected', 0)}. See {task.marker}."
    return f"{marker.get('notes') or 'Its marker gives no counts.'} See {task.marker}."


@lru_cache(maxsize=10_000)  # Twice the tasks of a very large study.
def _marker(path: Path, _revision: object) -> dict[str, Any]:
    return yamlfile.load(path)
