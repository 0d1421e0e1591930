"""A task's life: handed out with its brief, then done, failed or tried again."""

from collections.abc import Mapping
from pathlib import Path

from kit.plan.attack.gate import gate
from kit.plan.map.domain_map import Axis, read_map
from kit.plan.tasks.markers import clear_marker, progress, write_marker
from kit.plan.tasks.schedule import PHASES, is_gated, key_of, lease, leases, release
from kit.store.actors import acting, mcp_agent
from kit.store.errors import GateRefused, InputError, required
from kit.store.files import TEMPLATES
from kit.store.folder import Folder, lock, relative
from kit.store.records import Record
from kit.store.tasks import Task
from kit.work.outputs import check_outputs, write_outputs
from kit.work.programs import command_line


class Offer(Record):
    """A leased task and its brief. Both are empty where no task is free."""

    task: Task | None = None
    brief: str = ""


def next_task(folder: Folder, worker: str, *, minutes: float = 60) -> Offer:
    """Lease the most urgent free task, with a brief that is complete in itself.

    A task is free when its axis's earlier phases are done, nobody holds it and, from collection on, the gate is open.

    Args:
        worker: The name of the person or agent who takes it.
        minutes: How long the lease lasts. After that, the task is free again unless it is done.

    Returns:
        An offer, with the `task` and its `brief` in Markdown. `task` is None when none is free.

    Example:
        >>> study.next_task("Ana").task.phase
        'source-scout'
    """
    read_map(folder)  # A broken map must not cost a lease.
    task = lease(folder, required(worker, "worker"), minutes)
    if not task:
        return Offer(task=None, brief="")
    return Offer(task=task, brief=brief(folder, task, minutes))


def done(
    folder: Folder,
    task: str,
    *,
    failed: str | None = None,
    by_hand: bool = False,
    files: Mapping[str, str] | None = None,
) -> Path:
    """End a task: check its outputs and write its marker.

    Where an output is missing or faulty, the error lists the faults, and the task stays open.

    Args:
        task: The task's id, such as "ss001".
        failed: The reason that the task failed. It is recorded, and no output is checked.
        by_hand: Tick the task off with no outputs. From collection on, this needs an open gate.
        files: Outputs to write first: each one's text, under the path that the brief gives.

    Returns:
        The path of the marker, in done/.

    Example:
        >>> study.done("ss001", failed="The site is down.").name
        'ss001.yaml'
    """
    with lock(folder):
        named = _find(folder, task, ("pending", "failed", "withdrawn"))
        if by_hand and is_gated(named) and (why_shut := gate(folder).why_shut):
            raise GateRefused(f"{task} comes after the gate. {why_shut}")
        agent = mcp_agent.get()
        if agent and _holder(folder, named) != agent:
            raise InputError(f"you do not hold the task {task}, or its lease has ended. Take a task first.")
        if agent or files:
            write_outputs(folder, named, files or {})
        if failed is not None:
            failed = required(failed, "reason")
        return finish(folder, named, failed=failed, by_hand=by_hand)


def retry(folder: Folder, task: str = "") -> list[str]:
    """Make a task pending again, or every failed one.

    The old marker moves to logs/attempts/.

    Args:
        task: The id of a task that is done or failed. With none, every failed task is meant.

    Returns:
        The ids of the tasks that are pending again.

    Example:
        >>> _ = study.done("ss001", failed="The site is down.")
        >>> study.retry()
        ['ss001']
    """
    with lock(folder):
        if task:
            tasks = [_find(folder, task, ("failed", "done"))]
        else:
            tasks = [ended for ended in progress(folder) if ended.status == "failed"]
        for ended in tasks:
            clear_marker(folder, ended)
    return [ended.task_id for ended in tasks]


def brief(folder: Folder, task: Task, minutes: float) -> str:
    from jinja2 import Environment, FileSystemLoader

    plan = read_map(folder)
    axis = next((axis for axis in plan.axes if axis.id == task.axis_id), None)
    briefs = Environment(loader=FileSystemLoader(TEMPLATES / "briefs"), trim_blocks=True)
    name = task.phase if task.phase in PHASES else "brief"
    return briefs.get_template(f"{name}.md").render(
        task=task,
        plan=plan,
        axis=axis or Axis(label=task.axis_label or task.axis_id or "-"),
        study=folder.path,
        output=", ".join(task.expected_outputs),
        collected=_where_collected(folder, task.axis_id),
        done=command_line(["axiskit", "done", folder.path.as_posix(), task.task_id]),
        minutes=f"{minutes:g}",
        has_tools=bool(mcp_agent.get()),
    )


def finish(folder: Folder, task: Task, *, failed: str | None = None, by_hand: bool = False) -> Path:
    """A task that has been done meanwhile keeps its marker."""
    with lock(folder):
        task = as_it_stands(folder, task)
        if task.status != "done":
            fields: Mapping[str, object]
            if failed:
                fields = {"error": failed}
            elif by_hand:
                fields = {"notes": "Done by hand."}
            else:
                fields = check_outputs(folder, task)
            holder = "" if by_hand else _holder(folder, task)
            status = "failed" if failed else "done"
            task.marker = relative(folder, write_marker(folder, task, status, **fields, worker=holder or acting().name))
        release(folder, task)
    return folder.path / task.marker


def as_it_stands(folder: Folder, task: Task) -> Task:
    """The task with its present status and marker."""
    key = key_of(task)
    return next(current for current in progress(folder) if key_of(current) == key)


def _where_collected(folder: Folder, axis: str) -> str:
    if mcp_agent.get():
        return "`list_sources` lists them"
    collections = [task for task in progress(folder) if task.phase == "collection" and task.axis_id == axis]
    places = ", ".join(f"`raw/{task.task_id}/`" for task in collections)
    return places or "`axiskit documents .` lists them"


def _holder(folder: Folder, task: Task) -> str:
    """The worker who has its lease, if any."""
    held = leases(folder).get(key_of(task))
    return held["worker"] if held else ""


def _find(folder: Folder, name: str, statuses: tuple[str, ...]) -> Task:
    """Where an older schedule repeats the id, the task that is leased is meant, else the first."""
    named = [task for task in progress(folder) if task.task_id == name]
    if not named:
        raise InputError(f'no schedule has a task "{name}". Use the task_id that `axiskit next` gave.')
    fitting = [task for task in named if task.status in statuses]
    if not fitting:
        raise InputError(f"task {name} is {named[0].status} already.")
    held = leases(folder)
    return next((task for task in fitting if key_of(task) in held), fitting[0])
