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
from kit.store.files import read_text, write
from kit.store.folder import Folder, lock
from kit.store.tasks import Task
from kit.store.version import FORMAT

LEASES = "logs/leases.json"


def lease(
    folder: Folder, worker: str, minutes: float, phases: Collection[str] = (), *, own: bool = False
) -> Task | None:
    """Take the most urgent free task. A lease for this process's `own` work also ends when the process does."""
    with lock(folder):
        held, tasks, order = leases(folder), progress(folder).tasks, {name: n for n, name in enumerate(PHASES)}
        first_open: dict[str, int] = {}
        for task in tasks:
            if task.is_open and task.phase in order:
                first_open[task.axis_id] = min(order[task.phase], first_open.get(task.axis_id, len(order)))
        free = [task for task in tasks if task.status == "pending" and key_of(task) not in held]
        free = [
            t
            for t in free
            if order.get(t.phase, 0) <= first_open.get(t.axis_id, 0) and (not phases or t.phase in phases)
        ]
        if any(map(is_gated, free)) and not gate(folder).is_open:
            free = [task for task in free if not is_gated(task)]
        if chosen := min(free, key=lambda task: (-urgency(task.priority), order.get(task.phase, 0)), default=None):
            entry: dict[str, Any] = {"worker": worker, "until": time.time() + 60 * minutes}
            _save(
                folder,
                {**held, key_of(chosen): entry | ({"host": socket.gethostname(), "pid": os.getpid()} if own else {})},
            )
        return chosen


def release(folder: Folder, task: Task) -> None:
    with lock(folder):
        if (held := leases(folder)).pop(key_of(task), None):
            _save(folder, held)


def leases(folder: Folder) -> dict[str, dict[str, Any]]:
    """The leases that still run."""
    from psutil import pid_exists

    try:
        stored = json.loads(read_text(folder.path / LEASES))["leases"] if (folder.path / LEASES).exists() else {}
    except ValueError:  # A clash in git. Leases are short-lived, so nothing of worth is lost.
        stored = {}
    return {
        key: entry
        for key, entry in stored.items()
        if entry["until"] > time.time() and (entry.get("host") != socket.gethostname() or pid_exists(entry["pid"]))
    }


def key_of(task: Task) -> str:
    """Older schedules repeat ids."""
    return f"{task.phase}/{task.axis_id}/{task.task_id}"


def is_gated(task: Task) -> bool:
    return task.phase not in PHASES or PHASES[task.phase].gated


def _save(folder: Folder, held: dict[str, dict[str, Any]]) -> None:
    write(folder.path / LEASES, json.dumps({"version": FORMAT, "leases": held}))
