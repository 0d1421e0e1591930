"""Schedules: one task an axis for one phase, the most urgent first."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from kit.plan.domain_map import Axis, read_map, urgency
from kit.plan.gate import go_through
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.folder import Folder, lock, relative
from kit.store.records import Record, plain_key
from kit.store.tasks import Task, read_tasks


class Phase(NamedTuple):
    prefix: str
    verb: str
    instruction: str
    outputs: tuple[str, ...]
    gated: bool = True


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
    with lock(folder):
        plan, scheduled = read_map(folder), {task.axis_id for task in _all_tasks(folder) if task.phase == phase}
        if PHASES[phase].gated:
            go_through(folder, override)
        return add_wave(folder, phase, [axis for axis in plan.axes if axis.id not in scheduled])


def add_wave(folder: Folder, phase: str, axes: Sequence[Axis], instruction: str = "") -> Wave:
    if not axes:
        return Wave()
    with lock(folder):
        kind, defaults = PHASES[phase], read_map(folder).defaults
        taken = {task.task_id for task in _all_tasks(folder)} | {p.stem for p in (folder.path / "done").glob("*")}
        ids = (name for n in count(1) if (name := f"{kind.prefix}{n:03}") not in taken)
        tasks = [
            Task(
                task_id=name,
                phase=phase,
                axis_id=axis.id,
                axis_label=axis.label,
                priority=axis.priority,
                worker=axis.preferred_worker or defaults.preferred_worker,
                title=f"{kind.verb}: {axis.label}",
                instruction=instruction or kind.instruction,
                questions=axis.questions,
                source_families=axis.families or defaults.source_types,
                expected_outputs=[output.format(name) for output in kind.outputs],
                expected_done_marker=f"done/{name}.yaml",
            )
            for axis, name in zip(sorted(axes, key=lambda axis: -urgency(axis.priority)), ids, strict=False)
        ]
        paths = (folder.path / f"schedule/{phase}-schedule{f'-w{n}' if n > 1 else ''}.yaml" for n in count(1))
        path = next(path for path in paths if not path.exists())
        content = {"version": "authority_research_schedule_v0_1", "phase": phase}
        yamlfile.save(path, {**content, "tasks": [task.model_dump() for task in tasks]})
    return Wave(file=relative(folder, path), tasks=tasks)


def _all_tasks(folder: Folder) -> list[Task]:
    """A schedule that can't be read may hold any id, so nothing is added beside it."""
    tasks, faults = read_tasks(folder)
    if faults:
        raise faults[0]
    return tasks
