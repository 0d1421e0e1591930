"""The screens of the plan: where the study stands, the map, the tasks and the findings."""

from collections import Counter, defaultdict
from typing import Any

from kit.evidence.documents import files_under
from kit.plan.attack import waiting
from kit.plan.domain_map import PRIORITIES
from kit.plan.gate import gate, overrides, standing_review
from kit.plan.history import last_edit
from kit.plan.leases import key_of, leases
from kit.plan.schedule import PHASES
from kit.plan.starter import starters
from kit.sources.catalog import active_sources
from kit.sources.scouts import scout_addresses
from kit.store import yamlfile
from kit.store.tasks import Task
from kit.study import Study
from kit.views.names import axis_names, shown_sources
from kit.views.screen import View, draw, screen

_TASKS_A_PAGE = 15


@screen
def overview(study: Study, view: View) -> dict[str, Any]:
    """Where the study stands, and what to do next."""
    counts = {
        "sources": len(active_sources(study)),
        "documents": len(study.documents()) if files_under(study, "raw") else 0,
    }
    return {"status": study.status(), "plan": study.map(), "reports": len(study.reports()), **counts}


@screen
def share(study: Study, view: View) -> dict[str, Any]:
    """Download the page or the study, and bring a study back."""
    return {}


@screen
def map_editor(study: Study, view: View) -> dict[str, Any]:
    """Add, edit, reorder and remove axes, and set the source policy."""
    choices = {"priorities": list(PRIORITIES), "starters": list(starters()["maps"])}
    return {"plan": study.map(), "can_undo": bool(last_edit(study)), **choices}


@screen
def board(study: Study, view: View) -> dict[str, Any]:
    """Make a phase's tasks, watch their progress, and tick off work done by hand."""
    tasks, names, held = study.tasks(), axis_names(study), leases(study)
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for task in (task for task in tasks if task.status != "withdrawn"):
        counts[task.axis_id, task.phase][task.status] += 1

    def cell(found: Counter[str]) -> dict[str, str]:
        state = next((state for state in ("failed", "pending", "done") if found[state]), "")
        text = f"{found['failed']} failed" if state == "failed" else f"{found['done']} of {found.total()}"
        return {"state": state, "text": state and text}

    rows = [
        {"axis": label, "column": phase.verb, **cell(counts[axis, name])}
        for axis, label in names.items()
        for name, phase in PHASES.items()
    ]
    tasks.sort(key=lambda task: ("failed", "pending", "done", "withdrawn").index(task.status))
    page = min(view.get("page", 0), max(len(tasks) - 1, 0) // _TASKS_A_PAGE)
    shown = tasks[page * _TASKS_A_PAGE :][:_TASKS_A_PAGE]
    return {
        "chart": draw(study, "board", rows),
        "tasks": tasks,
        "workers": {task.task_id: held[key_of(task)]["worker"] for task in tasks if key_of(task) in held},
        "page": page,
        "page_size": _TASKS_A_PAGE,
        "shown": [(task, _outcome(study, task)) for task in shown],
        "phases": list(PHASES),
        "next_phase": next((name for name in PHASES if not all(counts[axis, name] for axis in names)), ""),
        "gate": gate(study),
        "scouts": scout_addresses(study),
    }


def _outcome(study: Study, task: Task) -> str:
    """What a task's state rests on."""
    if task.status == "withdrawn":
        return "Its axis has left the map, or has the work back."
    if not task.marker:
        return task.instruction
    marker = yamlfile.load(study.path / task.marker)
    if task.status == "failed":
        return str(marker.get("error") or marker.get("errors") or "")
    if "items_collected" in marker:
        return f"Items: {marker['items_collected']}. Rejected: {marker.get('items_rejected', 0)}. See {task.marker}."
    return f"{marker.get('notes') or 'Its marker gives no counts.'} See {task.marker}."


@screen
def findings(study: Study, view: View) -> dict[str, Any]:
    """What the attack found, each with its grounds and its fix."""
    return {
        "review": standing_review(study),
        "gate": gate(study),
        "overrides": overrides(study),
        "waiting": waiting(study),
        "sources": shown_sources(study),
        "axes": axis_names(study),
    }
