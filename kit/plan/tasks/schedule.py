"""Schedules: one task an axis for one phase, the most urgent first."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from kit.plan.attack.gate import go_through
from kit.plan.map.domain_map import Axis, Defaults, DomainMap, read_map, urgency
from kit.plan.tasks.markers import progress
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import write
from kit.store.folder import Folder, copy_mark, held_still, lock, read_run, relative
from kit.store.notices import notice
from kit.store.records import Record, plain_key
from kit.store.tasks import Task, read_tasks


class Phase(NamedTuple):
    prefix: str
    verb: str
    instruction: str
    outputs: tuple[str, ...]
    gated: bool = True


QUERIES_A_TASK = 3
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


class Wave(Record):
    file: str | None = None
    tasks: list[Task] = []


def schedule(folder: Folder, phase: str, *, override: str = "") -> Wave:
    """Make a wave of tasks for the axes that have none in this phase. `override` is a reason to pass a shut gate."""
    phase = plain_key(phase).replace("_", "-")
    if phase not in PHASES:
        raise InputError(f'there is no phase "{phase}". Use {", ".join(PHASES)}.', field="phase")
    with held_still(folder):  # With nothing to add, nothing is written.
        standing = [task for task in _all_tasks(folder) if task.phase == phase and task.status != "withdrawn"]
        if PHASES[phase].gated:
            go_through(folder, override.strip())
        elif override.strip():
            notice(f"{phase} comes before the gate, so no override was needed and none was recorded.")
        scheduled = {task.axis_id for task in standing}
        return add_wave(folder, phase, [axis for axis in read_map(folder).axes if axis.id not in scheduled])


def add_wave(folder: Folder, phase: str, axes: Sequence[Axis], **own: Any) -> Wave:
    """`own` holds fields in which the tasks differ from the usual ones of their phase."""
    if not axes:
        return Wave()
    with lock(folder):
        defaults = read_map(folder).defaults
        by_urgency = sorted(axes, key=lambda axis: -urgency(axis.priority))
        tasks = [
            _task(name, phase, axis, defaults).model_copy(update=own)
            for axis, name in zip(by_urgency, _free_ids(folder, PHASES[phase].prefix), strict=False)
        ]
        paths = (folder.path / f"schedule/{phase}-schedule{f'-w{n}' if n > 1 else ''}.yaml" for n in count(1))
        path = next(path for path in paths if not path.exists())
        head = yamlfile.dumps({"version": "authority_research_schedule_v0_1", "phase": phase})
        # One task to a line: where two clones wrote a file of this name, git then keeps the tasks of both.
        lines = "".join(f"- {yamlfile.inline(task.model_dump())}\n" for task in tasks)
        write(path, f"{head}tasks:\n{lines}")
    return Wave(file=relative(folder, path), tasks=tasks)


def hand_over(folder: Folder, gone: str, into: str) -> None:
    """Give an axis the withdrawn tasks of one that was merged into it, unless it has the same work open."""
    tasks = progress(folder).tasks
    open_work = {(t.phase, t.instruction) for t in tasks if t.axis_id == into and t.is_open}
    for task in tasks:
        was_open = (task.axis_id, task.status) == (gone, "withdrawn")
        if was_open and task.phase in PHASES and (task.phase, task.instruction) not in open_work:
            own = {"instruction": task.instruction, "queries": task.queries, "taken_over_from": gone}
            add_wave(folder, task.phase, [read_map(folder).axis(into)], **own)


def queries_for(plan: DomainMap, terms: Sequence[str]) -> list[str]:
    return [f"{plan.topic} {term}" for term in dict.fromkeys(terms)]


def usual_queries(plan: DomainMap, axis: Axis) -> list[str]:
    return queries_for(plan, axis.search_terms[:QUERIES_A_TASK] or [axis.label])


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
    names = [*(task.task_id for task in _all_tasks(folder)), *(path.stem for path in folder.path.glob("done/*"))]
    taken = {name.partition("-")[0] for name in names}
    numbered = (f"{prefix}{n:03}" for n in count(1))
    return (name + suffix for name in numbered if name not in taken)


def _all_tasks(folder: Folder) -> list[Task]:
    """A schedule that can't be read may hold any id, so nothing is added beside it."""
    if faults := read_tasks(folder)[1]:
        raise faults[0]
    return progress(folder).tasks
