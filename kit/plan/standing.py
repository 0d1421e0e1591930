"""The plan as it stands: proposals, the gate and its findings, and the tasks."""

from collections import Counter
from functools import lru_cache
from pathlib import Path
from typing import Any

from kit.plan.attack import gate as gates
from kit.plan.attack.actions import waiting
from kit.plan.attack.findings import Finding
from kit.plan.discovery.candidates import Proposal, read_candidates
from kit.plan.discovery.frameworks import kinds, origin_of
from kit.plan.discovery.landscape import landscape_of
from kit.plan.discovery.proposing import current_proposals
from kit.plan.map.domain_map import axis_labels
from kit.plan.tasks.markers import progress
from kit.plan.tasks.schedule import PHASES, key_of, leases
from kit.store import yamlfile
from kit.store.cache import file_revisions
from kit.store.folder import Folder
from kit.store.records import Record, Rows
from kit.store.tasks import Task


class Proposed(Rows[Proposal]):
    """The proposals, with what they were made from."""

    frameworks: list[str]
    groups: int = 0
    on_words_alone: int = 0
    """The sources that no embedding model has read."""


class GateNow(Record):
    state: str
    is_open: bool
    why_shut: str
    override: str
    """The reason of the override that holds it open."""
    overrides: list[dict[str, Any]]
    """Every one that there has been."""


class StandingFinding(Finding):
    task: str = ""
    """The open task that is to fix it."""


class TaskNow(Task):
    held_by: str = ""
    outcome: str = ""
    """What its status rests on."""


class BoardCell(Record):
    axis: str
    axis_label: str
    phase: str
    done: int
    pending: int
    failed: int


def proposals(folder: Folder) -> Proposed:
    """List the proposed axes: what `discover` gave, or would give after new sources or a new topic. Nothing is saved.

    Returns:
        The proposals, as `discover` gives them, with the `frameworks` and the number of `groups` that they came from.

    Example:
        >>> "Fan noise" in [proposal.label for proposal in study.proposals()]
        True
    """
    proposed = Proposed(Proposal, current_proposals(folder))
    proposed.frameworks = [origin_of(kind) for kind in kinds(folder).used]
    landscape = landscape_of(folder)
    if landscape:
        proposed.groups = read_candidates(folder).groups or landscape.usual_groups
        proposed.on_words_alone = landscape.on_words_alone
    return proposed


def gate(folder: Folder) -> GateNow:
    """Say whether collection may start, and if not, why.

    Returns:
        Its `state` (not_run, pass, conditional_pass, fail or stale), `is_open`, `why_shut`, and any `override`.

    Example:
        >>> study.gate().why_shut
        'The plan has not been attacked yet.'
    """
    now = gates.gate(folder)
    overrides = gates.overrides(folder)
    return GateNow(
        state=now.state, is_open=now.is_open, why_shut=now.why_shut, override=now.override, overrides=overrides
    )


def findings(folder: Folder) -> Rows[StandingFinding]:
    """List the findings behind the gate's state, with no new attack.

    Returns:
        The findings as `attack` gives them, each with the open `task` that is to fix it. Empty before the first attack.

    Example:
        >>> review = study.attack()
        >>> study.findings()[0].severity
        'blocking'
    """
    review = gates.standing_review(folder)
    open_tasks = waiting(folder)

    def standing(finding: Finding) -> StandingFinding:
        instruction = finding.fix.details.get("instruction") if finding.fix else None
        task = open_tasks.get(instruction, "") if instruction else ""
        return StandingFinding.model_validate(finding.model_dump() | {"task": task})

    return Rows(StandingFinding, map(standing, review.findings if review else []))


def tasks(folder: Folder) -> Rows[TaskNow]:
    """List every task of every schedule.

    Returns:
        The tasks. Each has its `status` (pending, done, failed, or withdrawn where its axis has left the map), the
        `outcome` that this rests on, and the worker that it is `held_by`.

    Example:
        >>> study.tasks()[0].phase
        'source-scout'
    """
    holders = {key: lease["worker"] for key, lease in leases(folder).items()}

    def as_it_stands(task: Task) -> TaskNow:
        more = {"held_by": holders.get(key_of(task), ""), "outcome": _outcome(folder, task)}
        return TaskNow.model_validate(dict(task) | more)

    return Rows(TaskNow, map(as_it_stands, progress(folder).tasks))


def board(folder: Folder) -> Rows[BoardCell]:
    """Count the tasks by axis and phase.

    Returns:
        A row for each axis and phase, with the tasks that are `done`, `pending` and `failed`.

    Example:
        >>> list(study.board().to_frame().columns)
        ['axis', 'axis_label', 'phase', 'done', 'pending', 'failed']
    """
    counts = Counter((task.axis_id, task.phase, task.status) for task in progress(folder).tasks)
    cells = Rows(BoardCell)
    for axis, label in axis_labels(folder).items():
        for phase in PHASES:
            by_status = {status: counts[axis, phase, status] for status in ("done", "pending", "failed")}
            cells.append(BoardCell(axis=axis, axis_label=label, phase=phase, **by_status))
    return cells


def _outcome(folder: Folder, task: Task) -> str:
    if task.status == "withdrawn":
        return "Its axis has left the map, or has the work back."
    if not task.marker:
        return ""
    path = folder.path / task.marker
    marker = _marker(path, tuple(file_revisions([path])))
    if task.status == "failed":
        return str(marker.get("error") or marker.get("errors") or "")
    if "items_collected" in marker:
        return f"Items: {marker['items_collected']}. Rejected: {marker.get('items_rejected', 0)}. See {task.marker}."
    return f"{marker.get('notes') or 'Its marker gives no counts.'} See {task.marker}."


@lru_cache(maxsize=10_000)  # Twice the tasks of a very large study.
def _marker(path: Path, _revision: object) -> dict[str, Any]:
    return yamlfile.load(path)
