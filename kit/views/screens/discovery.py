"""The screens of the first notebook: sources, screening, proposed axes and the landscape."""

from collections import defaultdict
from functools import partial
from typing import Any

from markupsafe import Markup

from kit.charts.pictures import draw
from kit.study import Study
from kit.views.screens.assistant import prompts_for

_CHARTED_EVERY = 10  # In decisions.
_EXAMPLES = 5  # As many sources as proposals.html lists under a proposal.


def sources(study: Study, words: str = "") -> dict[str, Any]:
    """Show the sources in a table, where they can be corrected in bulk.

    Here you also import exports, scout the web, and change the topic and your first guess.

    Args:
        study: The study to show.

    Returns:
        The screen, an ipywidget. Its `selection` holds the ids of the ticked sources.

    Example:
        >>> views.sources(study)
        Screen('sources')
    """
    matching = study.find_sources(words)
    every_source = study.find_sources() if words else matching
    return {
        "about": study.overview(),
        "choices": study.choices(),
        "total": len(every_source),
        "matching": matching,
        "groups": {"all": matching},
        "placed": study.placements,  # For one page at a time, as there may be thousands.
    }


def screening(study: Study) -> dict[str, Any]:
    """Show the sources one at a time, the likeliest first, to keep or drop with one key.

    Below is a chart of the kept against the read, with an estimate of what is left.

    Args:
        study: The study to show.

    Returns:
        The screen, an ipywidget.

    Example:
        >>> views.screening(study)
        Screen('screening')
    """
    coming = study.screen(count=1)

    def chart_after(read: int) -> Markup:
        return draw(study, "screening", study.screening(read - read % _CHARTED_EVERY))

    # The chart is drawn while the analyst reads, and shown a source later, so that no key waits for it.
    is_due = coming.read % _CHARTED_EVERY == 0
    return {
        "next": coming,
        "axes": {axis.id: axis.label for axis in study.map().axes},
        "chart": chart_after(max(coming.read - 1, 0)) if coming.unread else draw(study, "screening", study.screening()),
        "ahead": partial(chart_after, coming.read) if is_due else None,
    }


def proposals(study: Study, asking: str = "", tokens: str = "0") -> dict[str, Any]:
    """Show the proposed axes, to accept, rename, merge, split or park.

    Args:
        study: The study to show.

    Returns:
        The screen, an ipywidget. Its `selection` holds the ids of the ticked proposals.

    Example:
        >>> views.proposals(study)
        Screen('proposals')
    """
    proposed = study.proposals()
    waiting = [proposal for proposal in proposed if proposal.promoted == "watch"]
    example_ids = [source for proposal in waiting for source in proposal.sources[:_EXAMPLES]]
    examples = study.sources(example_ids)
    return {
        "steps": study.status().next_actions,
        "about": study.overview(),
        "choices": study.choices(),
        "kinds": study.kinds(),
        "plan": study.map(),
        "proposals": proposed,
        "asked": prompts_for(study, asking, tokens),
        "sources": {source.id: source for source in examples},
    }


def landscape(study: Study) -> dict[str, Any]:
    """Show the sources in two dimensions, where near means alike.

    Drag over some to make an axis of them. It takes eight sources or more.

    Args:
        study: The study to show.

    Returns:
        The screen, an ipywidget. Its `selection` holds the ids of the selected sources.

    Example:
        >>> views.landscape(study)
        Screen('landscape')
    """
    points = study.landscape()
    by_axis = defaultdict(list)
    for point in points:
        by_axis[point.axis_label].extend(point.sources)
    by_point = {point.id: point.sources for point in points}
    return {
        "steps": study.status().next_actions,
        "chart": draw(study, "landscape", points),
        "points": [point.id for point in points],
        "groups": {**by_axis, **by_point},
        "labels": sorted(by_axis),
        "total": study.overview().sources,
        "titled": study.sources,
        "axes": study.choices()["axis"],
    }
