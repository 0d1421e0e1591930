"""What every screen may show of the axes and the sources."""

import re
from collections import Counter

from kit.evidence.standing import denied_sources
from kit.plan.homes import coverage_stamp
from kit.sources.catalog import by_id
from kit.sources.source import Source
from kit.study import Study

NO_AXIS = "No axis"


def axis_names(study: Study) -> dict[str, str]:
    """A name for each axis id that no other axis has, so that each gets its own row in a chart."""
    labels = {axis.id: printable(axis.label) for axis in study.map().axes}
    uses = Counter([*labels.values(), NO_AXIS])
    return {name: f"{label} ({name})" if uses[label] > 1 else label for name, label in labels.items()}


def printable(text: str) -> str:
    """One control character would make a whole SVG unreadable."""
    return re.sub(r"[\x00-\x1f\ufffe\uffff]", " ", text)


def shown_stamp(study: Study) -> str:
    """Changes when the sources that may be shown do, or their axes."""
    return f"{coverage_stamp(study)} {sorted(denied_sources(study))}"


def shown_sources(study: Study) -> dict[str, Source]:
    """Every source but the denied ones and their copies."""
    sources, denied = by_id(study), denied_sources(study)
    return {name: s for name, s in sources.items() if not denied & {name, s.duplicate_of}} if denied else sources
