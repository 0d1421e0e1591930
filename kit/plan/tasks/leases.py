"""Handing out tasks, so that each has one worker at a time."""

import json
import os
import socket
import time
from collections.abc import Collection
from typing import Any

from kit.plan.attack.gate import gate
from kit.plan.map.domain_map import urgency
from kit.plan.tasks.markers import progress
from kit.plan.tasks.schedule import PHASES
from kit.store.actors import analyst, is_a_machine, signature
from kit.store.files import read_text, write
from kit.store.folder import Folder, lock
from kit.store.tasks import Task
from kit.store.version import FORMAT

LEASES = "logs/leases.json"
_PHASE_ORDER = {name: position for position, name in enumerate(PHASES)}


def lease(
    folder: Folder, worker: str, minutes: float, phases: Collection[str] = (), *, own: bool = False
) -> Task | None:
    """Take the most urgent free task. A lease for this process's `own` work also ends when the process does."""
    with lock(folder):
        held = leases(folder)
        free = [task for task in _due_tasks(folder) if key_of(task) not in held]
        if phases:
            free = [task for task in free if task.phase in phases]
        if any(map(is_gated, free)) and not gate(folder).is_open:
            free = [task for task in free if not is_gated(task)]
        if not free:
            return None
        chosen = min(free, key=lambda task: (-urgency(task.priority), _PHASE_ORDER.get(task.phase, 0)))
        entry: dict[str, Any] = {"worker": worker, "until": time.time() + 60 * minutes}
        if own:
            entry |= {"host": socket.gethostname(), "pid": os.getpid()}
        _save(folder, {**held, key_of(chosen): entry})
        return chosen


def _due_tasks(folder: Folder) -> list[Task]:
    """The pending tasks whose axis has no open task in an earlier phase."""
    tasks = progress(folder).tasks
    first_open: dict[str, int] = {}
    for task in tasks:
        if task.is_open and task.phase in _PHASE_ORDER:
            so_far = first_open.get(task.axis_id, len(PHASES))
            first_open[task.axis_id] = min(so_far, _PHASE_ORDER[task.phase])
    pending = [task for task in tasks if task.status == "pending"]
    return [task for task in pending if _PHASE_ORDER.get(task.phase, 0) <= first_open.get(task.axis_id, 0)]


def release(folder: Folder, task: Task) -> None:
    with lock(folder):
        held = leases(folder)
        if held.pop(key_of(task), None):
            _save(folder, held)


def leases(folder: Folder) -> dict[str, dict[str, Any]]:
    """The leases that still run."""
    path = folder.path / LEASES
    if not path.exists():
        return {}
    try:
        stored = json.loads(read_text(path))["leases"]
    except ValueError:  # A clash in git. Leases are short-lived, so nothing of worth is lost.
        return {}
    return {key: entry for key, entry in stored.items() if _still_runs(entry)}


def is_an_agent(folder: Folder, by: str) -> bool:
    """Whether what goes under this name is a machine's doing. A name that has a task on lease is taken for one."""
    name = signature(by)
    if is_a_machine(name):
        return True
    return name not in ("", analyst()) and any(entry["worker"] == name for entry in leases(folder).values())


def _still_runs(entry: dict[str, Any]) -> bool:
    from psutil import pid_exists

    process_has_ended = entry.get("host") == socket.gethostname() and not pid_exists(entry["pid"])
    return entry["until"] > time.time() and not process_has_ended


def key_of(task: Task) -> str:
    """Older schedules repeat ids."""
    return f"{task.phase}/{task.axis_id}/{task.task_id}"


def is_gated(task: Task) -> bool:
    return task.phase not in PHASES or PHASES[task.phase].gated


def _save(folder: Folder, held: dict[str, dict[str, Any]]) -> None:
    write(folder.path / LEASES, json.dumps({"version": FORMAT, "leases": held}))
