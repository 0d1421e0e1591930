"""The screens of the first notebook: sources, proposed axes and the landscape."""

from collections import defaultdict
from typing import Any

from kit.study import Study
from kit.views.pictures import draw

_EXAMPLES = 5


def sources(study: Study, words: str = "") -> dict[str, Any]:
    """The topic, the first guess, and the sources in a table where they can be corrected in bulk."""
    copies = defaultdict(list)
    for source in study.placements():
        copies[source.duplicate_of].append(source)
    listed = copies.pop(None, [])
    matching = [source for source in listed if words.casefold() in _searchable(source)] if words else listed
    return {
        "about": study.overview(),
        "choices": study.choices(),
        "total": len(listed),
        "matching": matching,
        "groups": {"all": [source.id for source in matching]},
        "copies": dict(copies),
    }


def _searchable(source: Any) -> str:
    return f"{source.title} {source.site} {source.family} {source.year} {source.axis_label}".casefold()


def proposals(study: Study) -> dict[str, Any]:
    """Proposed axes, to accept, rename, merge, split or park."""
    proposed = study.proposals()
    waiting = [proposal for proposal in proposed if proposal.promoted == "watch"]
    examples = study.sources([name for proposal in waiting for name in proposal.sources[:_EXAMPLES]])
    return {
        "about": study.overview(),
        "choices": study.choices(),
        "kinds": study.kinds(),
        "proposals": proposed,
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
