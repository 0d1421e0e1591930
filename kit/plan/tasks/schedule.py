"""Schedules, with one task an axis for one phase, and the leases by which workers take those tasks."""

import json
import os
import socket
import time
from collections.abc import Collection, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from kit.plan.attack.gate import gate, go_through
from kit.plan.map.domain_map import Axis, Defaults, DomainMap, read_map, urgency
from kit.plan.tasks.markers import progress
from kit.store import yamlfile
from kit.store.actors import acting
from kit.store.errors import InputError
from kit.store.files import read_text, write
from kit.store.folder import Folder, copy_mark, held_still, lock, read_run, relative
from kit.store.notices import notice
from kit.store.records import Record, plain_key
from kit.store.tasks import Task, read_tasks
from kit.store.version import FORMAT


class Phase(NamedTuple):
    prefix: str
    """Starts the ids of its tasks."""
    verb: str
    instruction: str
    outputs: tuple[str, ...]
    """Each has a place for the task's id."""
    gated: bool = True


QUERIES_A_TASK = 3  # Each is a request to every scout, so more would slow a wave and tax the services.
PHASES = {
    "source-scout": Phase(
        "ss", "Scout", "List sources that could answer the questions.", ("inventory/{}-sources.yaml",), gated=False
    ),
    "site-profile": Phase(
        "sp", "Profile", "Note how each scouted site can be searched.", ("profiles/{}-profiles.yaml",), gated=False
    ),
    "collection": Phase(
        "co", "Collect", "Save what the policy allows, and say why not.", ("raw/{}/", "triaged/{}/", "rejected/{}/")
    ),
    "classification": Phase(
        "cl", "Classify", "Give each document its type and trust grade.", ("classified/{}-classification.yaml",)
    ),
    "source-verification": Phase(
        "sv", "Verify sources", "Check that each source is as it says.", ("verified/{}-source-verification.yaml",)
    ),
    "fact-verification": Phase(
        "fv", "Verify facts", "Check each claim against its source.", ("verified/{}-fact-verification.yaml",)
    ),
    "drafting": Phase("dr", "Draft", "Write up what the verified claims show.", ("drafted/{}-draft.md",)),
}
_PHASE_ORDER = {name: position for position, name in enumerate(PHASES)}
LEASES = "logs/leases.json"


class Wave(Record):
    file: str | None = None
    tasks: list[Task] = []


def schedule(folder: Folder, phase: str, *, override: str = "") -> Wave:
    """Make a wave of tasks, one for each axis that has none in this phase.

    The phases from collection on wait for the gate, and raise `GateRefused` while it is shut.

    Args:
        phase: source-scout, site-profile, collection, classification, source-verification, fact-verification or
            drafting.
        override: A reason to go through a shut gate. It stays on file.

    Returns:
        The new `tasks`, and the `file` that holds them. No task where every axis has one already.

    Example:
        >>> study.schedule("site-profile").file
        'schedule/site-profile-schedule.yaml'
    """
    phase = plain_key(phase).replace("_", "-")
    if phase not in PHASES:
        raise InputError(f'there is no phase "{phase}". Use {", ".join(PHASES)}.', field="phase")
    with held_still(folder):  # With nothing to add, nothing is written.
        in_phase = [task for task in _all_tasks(folder) if task.phase == phase]
        scheduled = {task.axis_id for task in in_phase if task.status != "withdrawn"}
        if PHASES[phase].gated:
            go_through(folder, override.strip())
        elif override.strip():
            notice(f"{phase} comes before the gate, so no override was needed and none was recorded.")
        return add_wave(folder, phase, [axis for axis in read_map(folder).axes if axis.id not in scheduled])


def add_wave(folder: Folder, phase: str, axes: Sequence[Axis], **unusual: Any) -> Wave:
    """`unusual` holds fields in which the tasks differ from the usual ones of their phase."""
    if not axes:
        return Wave()
    with lock(folder):
        defaults = read_map(folder).defaults
        by_urgency = sorted(axes, key=lambda axis: -urgency(axis.priority))
        ids = _free_ids(folder, PHASES[phase].prefix)
        tasks = [_task(next(ids), phase, axis, defaults).model_copy(update=unusual) for axis in by_urgency]
        path = folder.path / f"schedule/{phase}-schedule.yaml"
        waves = count(2)
        while path.exists():
            path = folder.path / f"schedule/{phase}-schedule-w{next(waves)}.yaml"
        head = yamlfile.dumps({"version": "authority_research_schedule_v0_1", "phase": phase})
        # One task to a line: where two clones wrote a file of this name, git then keeps the tasks of both.
        stored = [task.model_dump(exclude={"held_by", "outcome"}) for task in tasks]
        lines = "".join(f"- {yamlfile.inline(task)}\n" for task in stored)
        write(path, f"{head}tasks:\n{lines}")
    return Wave(file=relative(folder, path), tasks=tasks)


def hand_over(folder: Folder, gone: str, into: str) -> None:
    """Give an axis the withdrawn tasks of one that was merged into it, unless it has the same work open."""
    tasks = progress(folder)
    open_work = {(task.phase, task.instruction) for task in tasks if task.axis_id == into and task.is_open}
    for task in tasks:
        was_open = (task.axis_id, task.status) == (gone, "withdrawn")
        if was_open and task.phase in PHASES and (task.phase, task.instruction) not in open_work:
            axis = read_map(folder).axis(into)
            add_wave(
                folder, task.phase, [axis], instruction=task.instruction, queries=task.queries, taken_over_from=gone
            )


def queries_for(plan: DomainMap, terms: Sequence[str]) -> list[str]:
    return [f"{plan.topic} {term}" for term in dict.fromkeys(terms)]


def usual_queries(plan: DomainMap, axis: Axis) -> list[str]:
    return queries_for(plan, axis.search_terms[:QUERIES_A_TASK] or [axis.label])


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
        _save_leases(folder, {**held, key_of(chosen): entry})
        return chosen


def release(folder: Folder, task: Task) -> None:
    with lock(folder):
        held = leases(folder)
        if held.pop(key_of(task), None):
            _save_leases(folder, held)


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
    actor = acting(by)
    if actor.is_a_machine:
        return True
    return actor.name != acting().name and any(entry["worker"] == actor.name for entry in leases(folder).values())


def key_of(task: Task) -> str:
    """Older schedules repeat ids."""
    return f"{task.phase}/{task.axis_id}/{task.task_id}"


def is_gated(task: Task) -> bool:
    return task.phase not in PHASES or PHASES[task.phase].gated


def _task(name: str, phase: str, axis: Axis, defaults: Defaults) -> Task:
    kind = PHASES[phase]
    return Task(
        task_id=name,
        phase=phase,
        axis_id=axis.id,
        axis_label=axis.label,
        priority=axis.priority,
        worker=axis.preferred_worker or defaults.preferred_worker,
        title=f"{kind.verb}: {axis.label}",
        instruction=kind.instruction,
        questions=axis.questions,
        source_families=axis.families or defaults.source_types,
        expected_outputs=[output.format(name) for output in kind.outputs],
        expected_done_marker=f"done/{name}.yaml",
    )


def _free_ids(folder: Folder, prefix: str) -> Iterator[str]:
    """Only the copy that a study began as gives bare numbers. Any other adds its mark, so no two give the same id."""
    mark = copy_mark(folder.path)
    suffix = "" if mark == read_run(folder).created_in else f"-{mark}"
    names = [task.task_id for task in _all_tasks(folder)]
    names += [path.stem for path in folder.path.glob("done/*")]
    taken = {name.partition("-")[0] for name in names}
    numbered = (f"{prefix}{n:03}" for n in count(1))
    return (name + suffix for name in numbered if name not in taken)


def _all_tasks(folder: Folder) -> list[Task]:
    """A schedule that can't be read may hold any id, so nothing is added beside it."""
    _, faults = read_tasks(folder)
    if faults:
        raise faults[0]
    return progress(folder)


def _due_tasks(folder: Folder) -> list[Task]:
    """The pending tasks whose axis has no open task in an earlier phase."""
    tasks = progress(folder)
    first_open: dict[str, int] = {}
    for task in tasks:
        if task.is_open and task.phase in _PHASE_ORDER:
            so_far = first_open.get(task.axis_id, len(PHASES))
            first_open[task.axis_id] = min(so_far, _PHASE_ORDER[task.phase])
    pending = [task for task in tasks if task.status == "pending"]
    return [task for task in pending if _PHASE_ORDER.get(task.phase, 0) <= first_open.get(task.axis_id, 0)]


def _still_runs(entry: dict[str, Any]) -> bool:
    from psutil import pid_exists

    process_has_ended = entry.get("host") == socket.gethostname() and not pid_exists(entry["pid"])
    return entry["until"] > time.time() and not process_has_ended


def _save_leases(folder: Folder, held: dict[str, dict[str, Any]]) -> None:
    write(folder.path / LEASES, json.dumps({"version": FORMAT, "leases": held}))
