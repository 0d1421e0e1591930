"""The screens of the plan: where the study stands, the map, the tasks, the findings and the coverage."""

from collections import defaultdict
from contextlib import suppress
from heapq import nsmallest
from typing import Any

from kit import InputError
from kit.charts.pictures import draw
from kit.study import Study
from kit.views.screens.assistant import prompts_for

_EXAMPLES = 10  # As many sources as findings.html lists under a finding.
_TO_CONFIRM = 5  # Few enough to confirm at one sitting. The next ones follow as these are confirmed.
_TASK_ORDER = ("failed", "pending", "done", "withdrawn")  # What needs attention comes first.


def overview(study: Study) -> dict[str, Any]:
    """Show where the study stands, and what to do next.

    It also lists what waits for you to allow it, what colleagues decided differently, and what agents did.

    Args:
        study: The study to show.

    Returns:
        The screen, an ipywidget.

    Example:
        >>> views.overview(study)
        Screen('overview')
    """
    return {
        "about": study.overview(),
        "status": study.status(),
        "plan": study.map(),
        "folder": study.path.name,
        "waiting": study.waiting(),
        "clashes": study.clashes(),
    }


def share(study: Study) -> dict[str, Any]:
    """Show the downloads of the brief and of the whole study.

    Here you also write the brief's summary, and bring a study back from a zip.

    Args:
        study: The study to show.

    Returns:
        The screen, an ipywidget.

    Example:
        >>> views.share(study)
        Screen('share')
    """
    steps = study.status().next_actions
    with suppress(InputError):  # A study whose map is broken can still be zipped or replaced.
        return {"steps": steps, "summary": study.summary(), "reports": study.reports()}
    return {"steps": steps, "summary": {"text": "", "references": []}, "reports": []}


def map_editor(study: Study) -> dict[str, Any]:
    """Show the map, to add, edit, reorder and remove axes, and to set the source policy.

    Args:
        study: The study to show.

    Returns:
        The screen, an ipywidget.

    Example:
        >>> views.map_editor(study)
        Screen('map_editor')
    """
    return {
        "steps": study.status().next_actions,
        "plan": study.map(),
        "about": study.overview(),
        "choices": study.choices(),
    }


def board(study: Study) -> dict[str, Any]:
    """Show the tasks by axis and phase.

    Here you make a phase's tasks, run the built-in workers, and tick off work done by hand.

    Args:
        study: The study to show.

    Returns:
        The screen, an ipywidget.

    Example:
        >>> views.board(study)
        Screen('board')
    """
    return {
        "steps": study.status().next_actions,
        "chart": draw(study, "board", study.board()),
        "tasks": sorted(study.tasks(), key=lambda task: _TASK_ORDER.index(task.status)),
        "phases": list(study.choices()["phase"]),
        "gate": study.gate(),
        "about": study.overview(),
    }


def findings(study: Study, asking: str = "", tokens: str = "0") -> dict[str, Any]:
    """Show the gate and what the attack found, each finding with its grounds and its fix.

    Showing it does not attack the plan. Press **Attack again**, or call `study.attack()`.

    Args:
        study: The study to show.

    Returns:
        The screen, an ipywidget.

    Example:
        >>> views.findings(study)
        Screen('findings')
    """
    raised = study.findings()
    example_ids = [source for finding in raised for source in finding.sources[:_EXAMPLES]]
    examples = study.sources(example_ids)
    return {
        "steps": study.status().next_actions,
        "findings": raised,
        "placed": study.placements,
        "asked": prompts_for(study, asking, tokens),
        "gate": study.gate(),
        "sources": {source.id: source for source in examples},
        "about": study.overview(),
        "axes": study.choices()["axis"],
    }


def coverage(study: Study, by: str = "family") -> dict[str, Any]:
    """Show the sources by axis and by source family or angle, with the gaps.

    Below the chart are the least sure guesses to confirm, and an estimate of how much is still unseen.

    Args:
        study: The study to show.

    Returns:
        The screen, an ipywidget. Its `selection` holds the ids of the sources in the picked cell.

    Example:
        >>> views.coverage(study)
        Screen('coverage')
    """
    table = study.coverage(by)
    cells = {f"{cell.axis_label}, {cell.column}": cell for cell in table}
    placed = study.placements()
    guessed = [source for source in placed if source.axis and source.axis_guessed]
    return {
        "chart": draw(study, "coverage", table),
        "by": by,
        "cells": cells,
        "groups": {name: cell.sources for name, cell in cells.items()},
        "gaps": [name for name, cell in cells.items() if cell.gap],
        "sources": {source.id: source for source in placed},
        "guessed": len(guessed),
        "total": sum(len(cell.sources) for cell in table),
        "to_confirm": nsmallest(_TO_CONFIRM, guessed, key=lambda source: source.lead),
        "unseen": study.unseen() if table else [],
        "axes": study.choices()["axis"],
    }


def outside_view(study: Study) -> dict[str, Any]:
    """Show how the field divides itself, by OpenAlex and Wikipedia, beside how the study does.

    It is empty until the topic has been scouted.

    Args:
        study: The study to show.

    Returns:
        The screen, an ipywidget.

    Example:
        >>> views.outside_view(study)
        Screen('outside_view')
    """
    themes = study.themes()
    by_origin = defaultdict(list)
    for theme in themes:
        by_origin[theme.origin].append(theme)
    chart = draw(study, "themes", themes) if by_origin["topic"] else ""
    return {"steps": study.status().next_actions, "chart": chart, "themes": by_origin, "axes": study.choices()["axis"]}
