"""The screens of a study's breadth: its sources by axis, and its themes beside the field's."""

from collections import Counter, defaultdict
from typing import Any

from kit.plan.homes import least_sure, placements
from kit.plan.themes import Theme
from kit.sources.source import ANGLES, Source
from kit.store.folder import remembered
from kit.study import Study
from kit.views.names import NO_AXIS, axis_names, printable, shown_sources, shown_stamp
from kit.views.screen import View, draw, screen

_MOST_FAMILIES = 11
_TO_CONFIRM = 5
_REST = "other or unknown"


@screen
def coverage(study: Study, view: View) -> dict[str, Any]:
    """Axes by source family or angle, the least sure guesses to confirm, and how much is still unseen."""
    by = view.get("by", "family")
    return remembered(study, "cells", f"{shown_stamp(study)} {by}", lambda: _coverage(study, by))


@screen
def outside_view(study: Study, view: View) -> dict[str, Any]:
    """How the field divides itself, by OpenAlex and Wikipedia, beside how the study does."""
    by_origin = defaultdict(list)
    for theme in study.themes():
        by_origin[theme.origin].append(theme)
    bars = [bar for theme in by_origin["topic"] for bar in _bars(theme)]
    return {"chart": draw(study, "themes", bars), "themes": by_origin, "axes": axis_names(study)}


def _bars(theme: Theme) -> list[dict[str, Any]]:
    shares = {"the field": theme.field_share, "this study (guessed)": theme.study_share}
    name = printable(theme.name)
    return [{"theme": name, "of": of, "share": share, "lacking": theme.lacking} for of, share in shares.items()]


def _coverage(study: Study, by: str) -> dict[str, Any]:
    names = axis_names(study)
    shown = shown_sources(study)
    placed = {name: placement for name, placement in placements(study).items() if name in shown}
    housed = [(shown[name], names.get(placement.axis or "", NO_AXIS)) for name, placement in placed.items()]
    columns = ANGLES if by == "angle" else _families(study, [source for source, _ in housed])
    cells = _cells(housed, list(names.values()), columns, by)
    unsure = {name for name, placement in placed.items() if placement.guessed}
    guessed = [name for name in least_sure(study) if name in shown]
    rows = [_row(axis, column, sources, unsure) for axis, column, sources in cells]
    return {
        "chart": draw(study, "coverage", rows if housed else [], by="angle" if by == "angle" else "source family"),
        "by": by,
        "cells": cells,
        "guessed": len(guessed),
        "total": len(housed),
        "to_confirm": [(shown[name], placed[name].axis) for name in guessed[:_TO_CONFIRM]],
        "unseen": study.unseen() if housed else [],
        "axes": names,
    }


def _families(study: Study, sources: list[Source]) -> dict[str, str]:
    found = Counter(source.family for source in sources if source.family).most_common()
    # A family that the map asks for gets its column even with no source, as that is the gap to see.
    asked = [family.lower().replace("_", " ") for axis in study.map().axes for family in axis.families]
    families = list(dict.fromkeys([*(family for family, _ in found), *asked]))
    return {family: printable(family) for family in families[:_MOST_FAMILIES]}


def _cells(
    housed: list[tuple[Source, str]], axes: list[str], columns: dict[str, str], by: str
) -> list[tuple[str, str, list[Source]]]:
    """Row by row. The row for no axis and the column for the rest are there only where they hold a source."""
    found = defaultdict(list)
    for source, axis in housed:
        found[axis, columns.get(getattr(source, by), _REST)].append(source)
    all_axes = [*axes, *{NO_AXIS} & {axis for axis, _ in found}]
    all_columns = [*columns.values(), *{_REST} & {column for _, column in found}]
    return [(axis, column, found.get((axis, column), [])) for axis in all_axes for column in all_columns]


def _row(axis: str, column: str, sources: list[Source], guessed: set[str]) -> dict[str, Any]:
    guesses = sum(source.id in guessed for source in sources)
    is_gap = not sources and axis != NO_AXIS and column != _REST
    return {"axis": axis, "column": column, "count": len(sources) - guesses, "guessed": guesses, "gap": is_gap}
