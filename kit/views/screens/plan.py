"""The screens of the plan: where the study stands, the map, the tasks and the findings."""

from contextlib import suppress
from typing import Any

from kit import InputError
from kit.charts.pictures import draw
from kit.study import Study
from kit.views.screens.assistant import prompts_for

_EXAMPLES = 10
_FIRST_IN_THE_LIST = ("failed", "pending", "done", "withdrawn")


def overview(study: Study) -> dict[str, Any]:
    """Where the study stands, and what to do next."""
    return {"about": study.overview(), "status": study.status(), "plan": study.map(), "folder": study.path.name}


def share(study: Study) -> dict[str, Any]:
    """Download the brief, with a summary in your own words, or the study, and bring a study back."""
    with suppress(InputError):  # A study whose map is broken can still be zipped or replaced.
        return {"summary": study.summary()}
    return {"summary": {"text": "", "references": []}}


def map_editor(study: Study) -> dict[str, Any]:
    """Add, edit, reorder and remove axes, and set the source policy."""
    return {"plan": study.map(), "about": study.overview(), "choices": study.choices()}


def board(study: Study) -> dict[str, Any]:
    """Make a phase's tasks, watch their progress, and tick off work done by hand."""
    cells = study.board()
    phases = list(study.choices()["phase"])
    lacking = {cell.phase for cell in cells if not (cell.done or cell.pending or cell.failed)}
    return {
        "chart": draw(study, "board", cells),
        "tasks": sorted(study.tasks(), key=lambda task: _FIRST_IN_THE_LIST.index(task.status)),
        "phases": phases,
        "next_phase": next((phase for phase in phases if phase in lacking), ""),
        "gate": study.gate(),
        "about": study.overview(),
    }


def findings(study: Study, asking: str = "", tokens: str = "0") -> dict[str, Any]:
    """What the attack found, each with its grounds and its fix."""
    found = study.findings()
    examples = study.sources([name for finding in found for name in finding.sources[:_EXAMPLES]])
    return {
        "findings": found,
        "asked": prompts_for(study, asking, tokens),
        "gate": study.gate(),
        "sources": {source.id: source for source in examples},
        "about": study.overview(),
        "axes": study.choices()["axis"],
    }
