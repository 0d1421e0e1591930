"""Where a study stands, from its map, markers and counts."""

from collections import Counter

from kit.plan.domain_map import read_map
from kit.plan.gate import PASSED, WHY_SHUT, gate_is_open, gate_state
from kit.plan.markers import tally
from kit.plan.schedule import PHASES
from kit.sources.catalog import source_problems
from kit.store import ledger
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
    blocked: bool
    next_actions: list[Action]
    problems: list[str]


def status(folder: Folder) -> Status:
    """Task counts, the gate and what to do next. A file that can't be read is reported, and the rest still counts."""
    rows, problems = tally(folder)
    problems += source_problems(folder)
    for path in [*folder.path.glob("[!.]*/*.jsonl"), *folder.path.glob("audits/*/*.jsonl")]:
        problems += ledger.problems(folder, relative(folder, path))
    gate, is_open, actions = "not_run", False, []

    def advise(action: str, reason: str, detail: str, blocking: bool = False) -> None:
        actions.append(Action(action=action, reason=reason, detail=detail, blocking=blocking))

    try:
        read_map(folder)
        gate, is_open = gate_state(folder), gate_is_open(folder)
    except InputError as error:
        problems.append(error)
        advise("halt", "plan_unreadable", f"Mend {error.file} before you go on.", blocking=True)

    counts, phases = Counter(row[1] for row in rows), {row[0] for row in rows}
    pending = Counter(row[0] for row in rows if row[1] == "pending")
    gated = {name for name, phase in PHASES.items() if phase.gated}
    if problems:
        advise("inspect", "unreadable_files", "Some files could not be read. Mend them, as they are not counted.")
    if not is_open and (gate != "not_run" or phases & gated):
        step = "Fix or accept what blocks it" if gate == "fail" else "Attack it"
        advise("run_script", f"gate_{gate}", f"{WHY_SHUT[gate]} {step} before you collect.", blocking=True)
    if counts["failed"]:
        advise("inspect", "failed_tasks", f"Look into the failed tasks ({counts['failed']}), then retry them.")
    if free := {phase: count for phase, count in pending.items() if is_open or phase not in gated}:
        listed = ", ".join(f"{count} in {phase}" for phase, count in free.items())
        advise("spawn_workers", "pending_tasks", f"Do or hand out the open tasks: {listed}.")
    elif not rows:
        advise("run_script", "no_schedule", "Check the map, then schedule the source-scout phase.")
    if gate == "not_run" and not is_open and not phases & gated:
        advise("run_script", "gate_not_run", "Attack the plan to see what it left out.")
    ahead = [name for name in PHASES if name in gated - phases and name != "drafting"]
    if (gate in PASSED or is_open) and ahead and not pending.keys() & gated:
        advise("run_script", "next_phase", f"The gate is open: schedule {ahead[0]}.")
    if not actions:
        advise("ready", "all_done", "Every task is done. Write the report, then audit it.")
    return Status(
        tasks={"total": len(rows), **{name: counts[name] for name in ("done", "failed", "pending")}},
        gate=gate,
        blocked=any(action.blocking for action in actions),
        next_actions=actions,
        problems=list(dict.fromkeys(map(str, problems))),
    )
