"""The screens of a study's breadth: its sources by axis, and its themes beside the field's."""

from collections import defaultdict
from heapq import nsmallest
from typing import Any

from kit.charts.pictures import draw
from kit.study import Study

_TO_CONFIRM = 5  # Few enough to confirm at one sitting. The next ones follow as these are confirmed.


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
    return {"chart": chart, "themes": by_origin, "axes": study.choices()["axis"]}
