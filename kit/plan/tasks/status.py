"""Where a study stands, from its map, markers and counts."""

from collections import Counter
from collections.abc import Iterator

from kit.plan.attack.gate import Gate, gate
from kit.plan.map.domain_map import read_map
from kit.plan.tasks.markers import progress, tally
from kit.plan.tasks.schedule import PHASES
from kit.sources.catalog import source_problems
from kit.store import dict_ledger as ledger
from kit.store.copies import original_name, unread_copies
from kit.store.errors import InputError
from kit.store.folder import Folder, relative
from kit.store.records import Record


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
    """Task counts, the gate and what to do next. A file that can't be read is reported, and the rest still counts."""
    tallied = tally(folder)
    rows = [row for row in tallied.rows if row[1] != "withdrawn"]
    problems = [*tallied.problems, *_other_problems(folder)]
    actions = []
    try:
        read_map(folder)
        now = gate(folder)
    except InputError as error:
        now = Gate("not_run")
        problems.append(error)
        actions.append(_action("halt", "plan_unreadable", f"Mend {error.file} before you go on.", blocking=True))
    if problems:
        detail = "Some files could not be read. Mend them, as they are not counted."
        actions.append(_action("inspect", "unreadable_files", detail))
    actions += _next_steps(rows, now)
    counts = Counter(row[1] for row in rows)
    return Status(
        tasks={"total": len(rows), **{name: counts[name] for name in ("done", "failed", "pending")}},
        gate=now.state,
        override=now.override,
        blocked=any(action.blocking for action in actions),
        next_actions=actions or [_last_step(folder)],
        problems=list(dict.fromkeys(map(str, problems))),
    )


def _action(action: str, reason: str, detail: str, blocking: bool = False) -> Action:
    return Action(action=action, reason=reason, detail=detail, blocking=blocking)


def _other_problems(folder: Folder) -> list[InputError]:
    problems = [*source_problems(folder), *unread_copies(folder)]
    for path in folder.path.glob("[!.]*/*.jsonl"):
        if not original_name(path.name):  # A copy is read with its ledger.
            problems += ledger.problems(folder, relative(folder, path))
    return problems


def _next_steps(rows: list[list[str]], now: Gate) -> Iterator[Action]:
    phases = {row[0] for row in rows}
    pending = Counter(row[0] for row in rows if row[1] == "pending")
    failed = Counter(row[0] for row in rows if row[1] == "failed")
    gated = {name for name, phase in PHASES.items() if phase.gated}
    due = now.state != "not_run" or phases & gated
    if due and not now.is_open:
        step = "Fix or accept what blocks it" if now.state == "fail" else "Attack it"
        yield _action("run_script", f"gate_{now.state}", f"{now.why_shut} {step} before you collect.", blocking=True)
    if failed:
        yield _action("inspect", "failed_tasks", f"Look into the failed tasks ({failed.total()}), then retry them.")
    if free := {phase: count for phase, count in pending.items() if now.is_open or phase not in gated}:
        listed = ", ".join(f"{count} in {phase}" for phase, count in free.items())
        yield _action("spawn_workers", "pending_tasks", f"Do or hand out the open tasks: {listed}.")
    elif not rows:
        yield _action("run_script", "no_schedule", "Check the map, then schedule the source-scout phase.")
    if not due and not now.is_open:
        yield _action("run_script", "gate_not_run", "Attack the plan to see what it left out.")
    ahead = [name for name in PHASES if name in gated - phases and name != "drafting"]
    if now.is_open and ahead and not (pending + failed).keys() & gated:
        yield _action("run_script", "next_phase", f"The gate is open: schedule {ahead[0]}.")


def _last_step(folder: Folder) -> Action:
    """With every task done, the report can be written only if every axis had its turn and something was saved."""
    collected = {task.axis_id for task in progress(folder).tasks if task.phase == "collection"}
    if left_out := [axis.label for axis in read_map(folder).axes if axis.id not in collected]:
        return _action("run_script", "axes_not_collected", f"Schedule collection for {'; '.join(left_out)}.")
    if not any(path.is_file() for top in ("raw", "triaged") for path in (folder.path / top).rglob("[!.]*")):
        return _action("inspect", "no_documents", "Every task is done, but no document was saved. Add some first.")
    return _action("ready", "all_done", "Every task is done. Write the report, then audit it.")
