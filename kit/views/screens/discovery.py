"""The screens of the first notebook: sources, proposed axes and the landscape."""

from collections import defaultdict
from typing import Any

from kit.charts.pictures import draw
from kit.study import Study
from kit.views.screens.assistant import prompts_for

_EXAMPLES = 5


def sources(study: Study, words: str = "") -> dict[str, Any]:
    """The topic, the first guess, and the sources in a table where they can be corrected in bulk."""
    matching = study.find_sources(words)
    return {
        "about": study.overview(),
        "choices": study.choices(),
        "total": len(study.find_sources() if words else matching),
        "matching": matching,
        "groups": {"all": matching},
        "placed": study.placements,  # For one page at a time, as there may be thousands.
    }


def proposals(study: Study, asking: str = "", tokens: str = "0") -> dict[str, Any]:
    """Proposed axes, to accept, rename, merge, split or park."""
    proposed = study.proposals()
    waiting = [proposal for proposal in proposed if proposal.promoted == "watch"]
    examples = study.sources([name for proposal in waiting for name in proposal.sources[:_EXAMPLES]])
    return {
        "about": study.overview(),
        "choices": study.choices(),
        "kinds": study.kinds(),
        "proposals": proposed,
        "asked": prompts_for(study, asking, tokens),
        "sources": {source.id: source for source in examples},
    }


def landscape(study: Study) -> dict[str, Any]:
    """The sources in two dimensions. Select some to make an axis of them."""
    points = study.landscape()
    by_axis = defaultdict(list)
    for point in points:
        by_axis[point.axis_label].extend(point.sources)
    return {
        "chart": draw(study, "landscape", points),
        "points": [point.id for point in points],
        "groups": {**by_axis, **{point.id: point.sources for point in points}},
        "labels": sorted(by_axis),
        "total": study.overview().sources,
        "titled": study.sources,
        "axes": study.choices()["axis"],
    }
