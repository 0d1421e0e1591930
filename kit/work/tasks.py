"""A task's life: handed out with its brief, then done, failed or tried again."""

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kit.plan.attack.gate import gate
from kit.plan.map.domain_map import Axis, read_map
from kit.plan.tasks.leases import is_gated, key_of, lease, leases, release
from kit.plan.tasks.markers import clear_marker, progress, write_marker
from kit.plan.tasks.schedule import PHASES
from kit.store.errors import GateRefused, InputError, required
from kit.store.files import TEMPLATES
from kit.store.folder import Folder, lock, relative
from kit.store.ledger import acting_agent, analyst
from kit.store.records import Record
from kit.store.tasks import Task
from kit.work.outputs import check_outputs, write_outputs


class Offer(Record):
    task: Task | None = None
    brief: str = ""


def next_task(folder: Folder, worker: str, *, minutes: float = 60) -> Offer:
    """Lease the most urgent free task, with a brief that is complete in itself. `task` is None when none is free."""
    read_map(folder)  # A broken map must not cost a lease.
    task = lease(folder, required(worker, "worker"), minutes)
    return Offer(task=task, brief=brief(folder, task, minutes) if task else "")


def brief(folder: Folder, task: Task, minutes: float) -> str:
    from jinja2 import Environment, FileSystemLoader

    plan, briefs = read_map(folder), Environment(loader=FileSystemLoader(TEMPLATES / "briefs"), trim_blocks=True)
    collections = [t.task_id for t in progress(folder).tasks if (t.phase, t.axis_id) == ("collection", task.axis_id)]
    return briefs.get_template(f"{task.phase if task.phase in PHASES else 'brief'}.md").render(
        task=task,
        plan=plan,
        axis=next(
            (axis for axis in plan.axes if axis.id == task.axis_id), Axis(label=task.axis_label or task.axis_id or "-")
        ),
        study=folder.path,
        output=", ".join(task.expected_outputs),
        collected=_where_collected(collections),
        done=shlex.join(["axiskit", "done", str(folder.path), task.task_id]),
        minutes=f"{minutes:g}",
        has_tools=bool(acting_agent.get()),
    )


def _where_collected(collections: list[str]) -> str:
    if acting_agent.get():
        return "`list_sources` lists them"
    return ", ".join(f"`raw/{name}/`" for name in collections) or "`axiskit documents .` lists them"


def done(
    folder: Folder,
    task: str,
    *,
    failed: str | None = None,
    by_hand: bool = False,
    files: Mapping[str, str] | None = None,
) -> Path:
    """Check a task's outputs and write its marker. Or give the reason that it `failed`, or tick it off `by_hand`.

    `files` are outputs to write first: each one's text, under the path that the brief gives.
    """
    with lock(folder):
        found = _find(folder, task, ("pending", "failed", "withdrawn"))
        if by_hand and is_gated(found) and (why_shut := gate(folder).why_shut):
            raise GateRefused(f"{task} comes after the gate. {why_shut}")
        agent = acting_agent.get()
        if agent and leases(folder).get(key_of(found), {}).get("worker") != agent:
            raise InputError(f"you do not hold the task {task}, or its lease has ended. Take a task first.")
        if agent or files:
            write_outputs(folder, found, files or {})
        return finish(folder, found, failed=None if failed is None else required(failed, "reason"), by_hand=by_hand)


def finish(folder: Folder, task: Task, *, failed: str | None = None, by_hand: bool = False) -> Path:
    """A task that has been done meanwhile keeps its marker."""
    with lock(folder):
        task = next(found for found in progress(folder).tasks if key_of(found) == key_of(task))
        if task.status != "done":
            fields: dict[str, Any] = (
                {"error": failed} if failed else {"notes": "Done by hand."} if by_hand else check_outputs(folder, task)
            )
            fields["worker"] = analyst() if by_hand else leases(folder).get(key_of(task), {}).get("worker", analyst())
            task.marker = relative(folder, write_marker(folder, task, "failed" if failed else "done", **fields))
        release(folder, task)
    return folder.path / task.marker


def retry(folder: Folder, task: str = "") -> list[str]:
    """Make a task pending again, or every failed one. The old marker moves to logs/attempts/."""
    with lock(folder):
        tasks = (
            [_find(folder, task, ("failed", "done"))]
            if task
            else [t for t in progress(folder).tasks if t.status == "failed"]
        )
        for found in tasks:
            clear_marker(folder, found)
    return [found.task_id for found in tasks]


def _find(folder: Folder, name: str, statuses: tuple[str, ...]) -> Task:
    """Where an older schedule repeats the id, the task that is leased is meant, else the first."""
    if not (named := [task for task in progress(folder).tasks if task.task_id == name]):
        raise InputError(f'no schedule has a task "{name}". Use the task_id that `axiskit next` gave.')
    if not (fitting := [task for task in named if task.status in statuses]):
        raise InputError(f"task {name} is {named[0].status} already.")
    held = leases(folder)
    return min(fitting, key=lambda task: key_of(task) not in held)
