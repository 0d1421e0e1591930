"""Where a study stands, from its map, markers and counts."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from kit.library.sources import source_problems
from kit.plan.attack.gate import Gate, gate
from kit.plan.map.domain_map import read_map
from kit.plan.tasks.markers import TaskState, progress, task_states
from kit.plan.tasks.schedule import PHASES
from kit.store.copies import conflicted_copies, original_name, unread_copies
from kit.store.errors import InputError
from kit.store.folder import Folder, relative
from kit.store.ledger import Event, Ledger
from kit.store.records import Record
from kit.work.clashes import count_clashes


class Action(Record):
    action: str
    reason: str
    blocking: bool = False
    detail: str


class Status(Record):
    tasks: dict[str, int]
    gate: str
    override: str = ""
    """The reason of the override that holds the gate open, where its state alone would not."""
    blocked: bool
    next_actions: list[Action]
    problems: list[str]


def status(folder: Folder) -> Status:
    """Count the tasks, and say how the gate stands and what to do next.

    A file that can't be read is reported, and the rest still counts.

    Returns:
        `tasks` (total, done, failed, pending), the state of the `gate`, `next_actions`, whether one of them has
        `blocked` the work, and `problems` with files.

    Example:
        >>> study.status().gate
        'not_run'
    """
    every_state, unread = task_states(folder)
    states = [state for state in every_state if state.status != "withdrawn"]
    problems = [*unread, *_other_problems(folder)]
    actions = []
    try:
        read_map(folder)
        the_gate = gate(folder)
    except InputError as error:
        the_gate = Gate(state="not_run")
        problems.append(error)
        actions.append(_action("halt", "plan_unreadable", f"Fix {error.file} before you go on.", blocking=True))
    if problems:
        detail = "Some files could not be read. Fix them, as they are not counted."
        actions.append(_action("inspect", "unreadable_files", detail))
    if clashes := count_clashes(folder):
        detail = f"Settle what colleagues decided differently ({clashes}). `axiskit clashes` lists it."
        actions.append(_action("inspect", "clashes", detail))
    actions += _next_steps(states, the_gate)
    counts = Counter(state.status for state in states)
    return Status(
        tasks={"total": len(states), "done": counts["done"], "failed": counts["failed"], "pending": counts["pending"]},
        gate=the_gate.state,
        override=the_gate.override,
        blocked=any(action.blocking for action in actions),
        next_actions=actions or [_last_step(folder)],
        problems=list(dict.fromkeys(map(str, problems))),
    )


def _action(action: str, reason: str, detail: str, blocking: bool = False) -> Action:
    return Action(action=action, reason=reason, detail=detail, blocking=blocking)


def _other_problems(folder: Folder) -> list[InputError]:
    problems = [*source_problems(folder), *unread_copies(folder), *_copies_of_the_manifest(folder)]
    for path in folder.path.glob("[!.]*/*.jsonl"):
        if not original_name(path.name):  # A copy is read with its ledger.
            problems += _any_ledger(relative(folder, path)).problems(folder)
    return problems


def _copies_of_the_manifest(folder: Folder) -> list[InputError]:
    message = "this looks like a second copy of manifest.yaml. The stricter rules of the two hold until you delete one."
    copies = conflicted_copies(folder.path / "evidence/manifest.yaml")
    return [InputError(message, relative(folder, copy)) for copy in copies]


@cache
def _any_ledger(name: str) -> Ledger[Event]:
    """Read for the fields that all events share, which shows a line that was cut off."""
    return Ledger(name, Event)


def _next_steps(states: list[TaskState], the_gate: Gate) -> Iterator[Action]:
    phases = {state.phase for state in states}
    pending = Counter(state.phase for state in states if state.status == "pending")
    failed = Counter(state.phase for state in states if state.status == "failed")
    gated = {name for name, phase in PHASES.items() if phase.gated}
    gate_is_due = the_gate.state != "not_run" or bool(phases & gated)

    if gate_is_due and not the_gate.is_open:
        step = "Fix or accept what blocks it" if the_gate.state == "fail" else "Attack it"
        detail = f"{the_gate.why_shut} {step} before you collect."
        yield _action("run_script", f"gate_{the_gate.state}", detail, blocking=True)
    if failed:
        yield _action("inspect", "failed_tasks", f"Look into the failed tasks ({failed.total()}), then retry them.")

    free = [f"{count} in {phase}" for phase, count in pending.items() if the_gate.is_open or phase not in gated]
    if free:
        yield _action("spawn_workers", "pending_tasks", f"Do or hand out the open tasks: {', '.join(free)}.")
    elif not states:
        yield _action("run_script", "no_schedule", "Check the map, then schedule the source-scout phase.")
    if not gate_is_due and not the_gate.is_open:
        yield _action("run_script", "gate_not_run", "Attack the plan to see what it left out.")

    ahead = [name for name in PHASES if name in gated - phases and name != "drafting"]
    gated_work_is_open = any(pending[phase] or failed[phase] for phase in gated)
    if the_gate.is_open and ahead and not gated_work_is_open:
        yield _action("run_script", "next_phase", f"The gate is open: schedule {ahead[0]}.")


def _last_step(folder: Folder) -> Action:
    """With every task done, the report can be written only if every axis had its turn in every phase in use."""
    tasks = [task for task in progress(folder) if task.status != "withdrawn"]
    had_a_turn = {(task.phase, task.axis_id) for task in tasks}
    in_use = {"collection", *(task.phase for task in tasks)}
    for phase in filter(in_use.__contains__, PHASES):
        if left_out := [axis.label for axis in read_map(folder).axes if (phase, axis.id) not in had_a_turn]:
            reason = "axes_not_collected" if phase == "collection" else "axes_not_scheduled"
            return _action("run_script", reason, f"Schedule {phase} for {'; '.join(left_out)}.")
    saved = (path for top in ("raw", "triaged") for path in (folder.path / top).rglob("[!.]*"))
    if not any(path.is_file() for path in saved):
        return _action("inspect", "no_documents", "Every task is done, but no document was saved. Add some first.")
    return _action("ready", "all_done", "Every task is done. Write the report, then audit it.")
