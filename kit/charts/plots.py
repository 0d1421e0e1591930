"""Altair charts. Each takes a study, or the DataFrame of the study's call of the same name, which you may filter."""

import json
import re
import textwrap
from collections.abc import Callable, Iterable
from functools import partial
from itertools import cycle, islice
from typing import Any
from unicodedata import east_asian_width

import altair as alt
from pandas import DataFrame, concat

from kit.evidence import standing as evidence
from kit.evidence.grid import filling
from kit.plan import coverage as sources
from kit.plan.discovery.themes import themes as field_themes
from kit.plan.map.domain_map import axis_labels
from kit.plan.screening import progress
from kit.plan.tasks import board as plan
from kit.store.folder import Folder

__all__ = ["board", "coverage", "evidence_status", "flow", "grid", "landscape", "screening", "themes"]

# Sizes are in pixels.
_PLOT_WIDTH = 540  # With its labels, a chart then fits a notebook in a window of 1280 with the file browser open.
_LABEL_SIZE = 12
_LINE_HEIGHT = 13  # Of a label in that size.
_LETTER_WIDTH = 6  # About the average, in that size.
_LETTERS_A_LINE = 34  # About 200 pixels, which is what the plot leaves for its labels.
_MOST_LINES = 4  # Every row is as high as the longest label, so that one is cut in the end.
_LOWEST_ROW = 26  # Clear of a bar, and easy to click.
_ROW_GAP = 4  # Between the labels of two rows.
_NARROWEST_COLUMN = 44  # Holds a count such as "12+34?".
_WIDEST_COLUMN = 90  # Or a few columns would stretch into bars.
_SLANT = -30  # In degrees, for headings that are wider than their columns.


# Okabe and Ito's colours, which colour-blind readers can tell apart. Each state has a sign too.
_STATE_COLOURS = {
    "claim-supported": "#009e73",
    "direct-read": "#56b4e9",
    "candidate": "#c8c8c8",
    "conflicted": "#d55e00",
    "stale": "#e69f00",
}
_STATE_SIGNS = {
    "claim-supported": "✓",
    "direct-read": "●",
    "candidate": "○",
    "conflicted": "≠",
    "stale": "!",
}
# Pale, so that the dark text on them can be read.
_TASK_COLOURS = {"done": "#7fceb9", "pending": "#e4e4e4", "failed": "#eaae7f", "": "transparent"}
_FEW_TO_MANY = ["#f2f6f9", "#8fb8d4"]
_GAP_ORANGE = "#f6a84b"
_GUESS_YELLOW = "#faf6c4"
_EMPTY_GREY = "#8882"
_TEXT_ON_COLOUR = "#111"
_TEXT_ON_ANY_THEME = "#808080"
_BLUE = "#0072b2"
_LOSS_GREY = "#c8c8c8"
_FIELD_GREY = "#999999"

# Eight colours and five shapes, taken in turn, tell 40 axes apart. Red and the cross are for sources with no axis.
_AXIS_COLOURS = ["#0072b2", "#009e73", "#56b4e9", "#cc79a7", "#b8a800", "#7b5ea7", "#8c6d46", "#888888"]
_AXIS_SHAPES = ["circle", "square", "triangle-up", "diamond", "triangle-down"]
_NO_AXIS_RED = "#e03c00"
_CROWDED = 300  # From so many points on, they are drawn small, or they would hide one another.

_MOST_TICKS = 8  # Enough to read a count off a bar.
_LABELLED_PARTS = 24  # A part of a bar that is under 1/24 of the plot, some 22 pixels, is too narrow for its count.
_THEMES_WIDTH = _PLOT_WIDTH - 60  # Leaves space for the figures after the bars.
_CURVE_HEIGHT = 160
_LOWEST_PAIR = 30  # In pixels, for the two bars of a theme with their figures.


def coverage(study: Folder | DataFrame, by: str = "family") -> alt.LayerChart:
    """Chart the sources by axis and by source family or angle.

    An orange cell is a gap: a kind of source that the axis asks for and lacks.

    Args:
        study: A study, or `study.coverage().to_frame()`, which you may filter.
        by: The columns: "family" or "angle". A DataFrame keeps the columns that it has.

    Returns:
        An Altair chart, to change, combine or save.

    Example:
        >>> views.charts.coverage(study, by="angle").properties(width=600)
        alt.LayerChart(...)
    """
    cells = _table(study, partial(sources.coverage, by=by))
    cells["text"] = list(map(_coverage_text, cells["placed"], cells["guessed"]))
    is_by_angle = (cells["by"] == "angle").any()
    grouping = "angle" if is_by_angle else "source family"
    key = "Blue: placed. Yellow, with “?”: the axis is only guessed. Orange: the axis asks for these, and has none."
    base = _grid(cells, "column", _title(f"Sources by axis and {grouping}", key))
    tooltip = _tooltips("axis_label", "column", "placed", "guessed", "gap")

    depth = alt.Color("placed:Q", legend=None).scale(type="sqrt", range=_FEW_TO_MANY, interpolate="rgb")
    special_cells: Any = [
        {"test": "datum.gap", "value": _GAP_ORANGE},
        {"test": "!datum.guessed && !datum.placed", "value": _EMPTY_GREY},
        {"test": "!datum.placed", "value": _GUESS_YELLOW},
    ]
    boxes = base.mark_rect(stroke="#8884")
    boxes = boxes.encode(color=depth.condition(special_cells), tooltip=tooltip, description="about:N")
    boxes = boxes.transform_calculate(about="datum.axis_label + ', ' + datum.column + ': ' + datum.text")

    counts = base.transform_filter("datum.gap || datum.placed || datum.guessed")
    counts = counts.mark_text(color=_TEXT_ON_COLOUR, aria=False).encode(text="text:N", tooltip=tooltip)
    return boxes + counts


def screening(study: Folder | DataFrame) -> alt.LayerChart:
    """Chart the sources that screening kept against those that were read, and what may be left.

    Args:
        study: A study, or `study.screening().to_frame()`.

    Returns:
        An Altair chart, to change, combine or save.

    Example:
        >>> _ = study.screen(keep=study.screen().sources[0].id)
        >>> views.charts.screening(study)
        alt.LayerChart(...)
    """
    steps = _table(study, progress.screening)
    now = steps.tail(1)
    total = int((now["read"] + now["unread"]).sum())
    estimated = now.dropna(subset="most_left")
    at_the_end = estimated.assign(
        read=total, likely=estimated["kept"] + estimated["likely_left"], most=estimated["kept"] + estimated["most_left"]
    )
    ahead = concat([estimated.assign(likely=estimated["kept"], most=estimated["kept"]), at_the_end])
    key = "Dashed: a guess at what reading on would add. Grey: its likely range." if len(ahead) else ""
    heading = _title(f"{now['kept'].sum():,} kept of the first {now['read'].sum():,} read", key)
    read = alt.X("read:Q", title="Sources read").scale(domain=[0, total], nice=False).axis(format=",d", tickMinStep=1)
    kept = alt.Y("kept:Q", title="Sources kept").axis(format=",d", tickMinStep=1)
    so_far = alt.Chart(steps[["read", "kept"]], title=heading, width=_PLOT_WIDTH, height=_CURVE_HEIGHT)
    so_far = so_far.mark_line(color=_BLUE).encode(read, kept)
    coming = alt.Chart(ahead[["read", "kept", "likely", "most"]])
    possible = coming.mark_area(color=_EMPTY_GREY, aria=False).encode(read, kept, y2="most:Q")
    likely = coming.mark_line(color=_BLUE, strokeDash=[4, 4]).encode(read, alt.Y("likely:Q", title="Sources kept"))
    return so_far + possible + likely


def board(study: Folder | DataFrame) -> alt.LayerChart:
    """Chart the tasks that are done, by axis and phase.

    Args:
        study: A study, or `study.board().to_frame()`, which you may filter.

    Returns:
        An Altair chart, to change, combine or save.

    Example:
        >>> views.charts.board(study)
        alt.LayerChart(...)
    """
    cells = _table(study, plan.board)
    cells["state"] = list(map(_task_state, cells["done"], cells["pending"], cells["failed"]))
    cells["text"] = list(map(_task_text, cells["done"], cells["pending"], cells["failed"]))
    base = _grid(cells, "phase", _title("Tasks done, by axis and phase"))
    base = base.encode(tooltip=_tooltips("axis_label", "phase", "done", "pending", "failed"))
    colour = alt.Color("state:N", legend=None).scale(domain=list(_TASK_COLOURS), range=list(_TASK_COLOURS.values()))
    boxes = base.mark_rect(stroke="#8886").encode(colour)
    counts = base.mark_text(color=_TEXT_ON_COLOUR, aria=False).encode(text="text:N")
    return boxes + counts


def evidence_status(study: Folder | DataFrame) -> alt.LayerChart:
    """Chart each axis's sources by their state of evidence, from candidate to claim-supported.

    Args:
        study: A study, or `study.evidence_status().to_frame()`, which you may filter. Only with a study does an axis
            that has no source get a row.

    Returns:
        An Altair chart, to change, combine or save.

    Example:
        >>> views.charts.evidence_status(study)
        alt.LayerChart(...)
    """
    states = _table(study, evidence.evidence_status)
    counts = states.groupby(["axis_label", "state"], sort=False).size().reset_index(name="sources")
    axes = _distinct(counts["axis_label"])
    if isinstance(study, Folder):
        on_the_map = [_printable(label) for label in axis_labels(study).values()]
        axes = _distinct(on_the_map + axes)

    # The bars are stacked here, so that each part's count can stand at its middle.
    ranks = {state: rank for rank, state in enumerate(_STATE_COLOURS)}
    counts = counts.sort_values("state", key=lambda column: column.map(ranks), kind="stable")
    counts["end"] = counts.groupby("axis_label")["sources"].cumsum()
    counts["start"] = counts["end"] - counts["sources"]
    names = {state: f"{_STATE_SIGNS[state]} {state}" for state in _STATE_COLOURS}
    counts["name"] = counts["state"].map(names)
    longest = int(max(counts["end"], default=1))

    rows, row_height = _rows_for("axis_label", axes)
    heading = _title("Sources by axis and state of evidence")
    base = alt.Chart(counts, title=heading, width=_PLOT_WIDTH, height=alt.Step(row_height))
    base = base.encode(rows, tooltip=_tooltips("axis_label", "state", "sources"))
    base = base.transform_calculate(
        middle="(datum.start + datum.end) / 2",
        sign="slice(datum.name, 0, 1) + datum.sources",
        about="datum.axis_label + ': ' + datum.sources + ' ' + datum.name",
    )
    colour = alt.Color("name:N", title=None).legend(orient="bottom")
    bars = base.mark_bar(height=22).encode(
        alt.X("start:Q", title="Sources").axis(format="d", tickMinStep=1, tickCount=min(longest, _MOST_TICKS)),
        alt.X2("end"),
        colour.scale(domain=list(names.values()), range=list(_STATE_COLOURS.values())),
        description="about:N",
    )
    wide_parts = base.transform_filter(alt.datum.sources * _LABELLED_PARTS >= longest)
    signs = wide_parts.mark_text(color=_TEXT_ON_COLOUR, aria=False).encode(x="middle:Q", text="sign:N")
    return bars + signs


def flow(study: Folder | DataFrame) -> alt.LayerChart:
    """Chart the sources from scouted to supporting, and what was lost on the way.

    Args:
        study: A study, or `study.flow().to_frame()`.

    Returns:
        An Altair chart, to change, combine or save.

    Example:
        >>> views.charts.flow(study)
        alt.LayerChart(...)
    """
    steps = _table(study, evidence.flow)
    is_loss = steps["lost"] != ""
    steps["name"] = steps["step"].mask(is_loss, "− " + steps["lost"].astype(str))

    # A waterfall: a step's bar starts at zero, and a loss is cut from the end of what remains.
    starts = []
    remaining = 0
    for lost, count in zip(is_loss, steps["sources"], strict=True):
        if lost:
            remaining -= count
            starts.append(remaining)
        else:
            remaining = count
            starts.append(0)
    steps["start"] = starts
    steps["end"] = steps["start"] + steps["sources"]

    rows, row_height = _rows_for("name", list(steps["name"]))
    heading = _title("From scouted to supporting, and what was lost")
    base = alt.Chart(steps, title=heading, width=_PLOT_WIDTH, height=alt.Step(row_height))
    base = base.encode(rows, tooltip=_tooltips("step", "lost", "sources"))
    colour = alt.when(alt.datum.lost).then(alt.value(_LOSS_GREY)).otherwise(alt.value(_BLUE))
    bars = base.mark_bar().encode(alt.X("start:Q", axis=None), alt.X2("end"), color=colour)
    counts = base.mark_text(align="left", dx=4, color=_TEXT_ON_ANY_THEME, fontWeight="bold")
    return bars + counts.encode(x="end:Q", text="sources:Q")


def grid(study: Folder | DataFrame, question: str = "") -> alt.VConcatChart:
    """Chart the amounts in a column of the grid. Each unit has a panel of its own, and a guess is pale.

    Args:
        study: A study, or `study.grid().cells.to_frame()`, which you may filter.
        question: The column. The default is all of them.

    Returns:
        An Altair chart, to change, combine or save.

    Example:
        >>> views.charts.grid(study, "What is the total price?")
        alt.VConcatChart(...)
    """
    cells = _table(study, lambda folder: filling.grid(folder, seconds=0).cells)
    cells = cells[cells["amount"].notna() & (cells["unit"] != "date")]
    if question:
        cells = cells[cells["question"] == _printable(question)]
    panels = [_amounts(of_one_unit) for _, of_one_unit in cells.groupby(["question", "unit"], sort=False)]
    return alt.vconcat(*panels).resolve_scale(x="independent", y="independent")


def _amounts(cells: DataFrame) -> alt.LayerChart:
    """Of one column and one unit. A row whose documents disagree has a bar for each."""
    cells = cells.drop_duplicates(["row", "amount"]).sort_values("amount", ascending=False)
    cells["name"] = cells["row"].mask(cells["differs"], cells["row"] + ": " + cells["title"])
    cells["text"] = cells["value"].mask(cells["state"] != "accepted", cells["value"] + " ?")
    question, unit = cells.iloc[0][["question", "unit"]]
    key = f"{f'In {unit}' if unit else 'With no unit'}. Yellow, with “?”: nobody has accepted it."
    rows, row_height = _rows_for("name", _distinct(cells["name"]))
    base = alt.Chart(cells, title=_title(question, key), width=_THEMES_WIDTH, height=alt.Step(row_height))
    base = base.encode(rows, tooltip=_tooltips("row", "value", "state", "place"))
    is_accepted = alt.datum.state == "accepted"
    colour = alt.when(is_accepted).then(alt.value(_TASK_COLOURS["done"])).otherwise(alt.value(_GUESS_YELLOW))
    bars = base.mark_bar(stroke="#8888").encode(alt.X("amount:Q", axis=None), color=colour)
    labels = base.mark_text(align="left", dx=4, color=_TEXT_ON_ANY_THEME, fontWeight="bold")
    labels = labels.transform_calculate(end="max(datum.amount, 0)", padded="datum.text + '\u2003'")
    return bars + labels.encode(x="end:Q", text="padded:N")  # A browser's font may be wider than the one measured.


def landscape(study: Folder | DataFrame) -> alt.Chart:
    """Chart the sources in two dimensions, by axis. Near means alike.

    Args:
        study: A study, or `study.landscape().to_frame()`, which you may filter.

    Returns:
        An Altair chart, to change, combine or save.

    Example:
        >>> views.charts.landscape(study)
        alt.Chart(...)
    """
    points = _table(study, sources.landscape)
    has_axis = points["axis"].notna()
    axes = sorted(set(points["axis_label"][has_axis]))
    no_axis = sorted(set(points["axis_label"]).difference(axes))  # The label of the other points, if there are any.
    colours = [*islice(cycle(_AXIS_COLOURS), len(axes)), _NO_AXIS_RED]
    shapes = [*islice(cycle(_AXIS_SHAPES), len(axes)), "cross"]
    legend = alt.Legend(orient="bottom", columns=2, labelLimit=0, symbolLimit=0, title=None)
    point_area = 90 if len(points) < _CROWDED else 35

    guesses = (has_axis & points["axis_guessed"]).sum()
    key = f"Near means alike. A red cross has no axis. Of the other points, the axis is guessed for {guesses}."
    base = alt.Chart(points, title=_title("The landscape of sources", key), width=700, height=400)
    return base.mark_point(filled=True, opacity=0.85, size=point_area).encode(
        alt.X("x:Q", axis=None),
        alt.Y("y:Q", axis=None),
        alt.Color("axis_label:N", legend=legend).scale(domain=axes + no_axis, range=colours),
        alt.Shape("axis_label:N", legend=legend).scale(domain=axes + no_axis, range=shapes),
        tooltip=_tooltips("title", "axis_label", "axis_guessed"),
        description="title:N",
    )


def themes(study: Folder | DataFrame) -> alt.LayerChart:
    """Chart the share of each of the field's topics, beside its guessed share of the study's sources.

    It is empty until the topic has been scouted.

    Args:
        study: A study, or `study.themes().to_frame()`, which you may filter.

    Returns:
        An Altair chart, to change, combine or save.

    Example:
        >>> views.charts.themes(study)
        alt.LayerChart(...)
    """
    all_themes = _table(study, field_themes)
    topics = all_themes[all_themes["origin"] == "topic"]
    is_lacking = topics["lacking"].astype(bool)
    names = topics["name"].mask(is_lacking, "▲ " + topics["name"].astype(str))
    sides = {"the field": "field_share", "this study (guessed)": "study_share"}
    shares = concat(DataFrame({"theme": names, "of": side, "share": topics[column]}) for side, column in sides.items())

    heading = _title("The field's topics, and the study's", "▲ marks a large topic that the study lacks.")
    rows, row_height = _rows_for("theme", _distinct(names))
    bar_height = max(row_height, _LOWEST_PAIR) // len(sides)
    base = alt.Chart(shares, title=heading, width=_THEMES_WIDTH, height=alt.Step(bar_height))
    base = base.encode(
        rows,
        alt.YOffset("of:N").scale(domain=list(sides)),
        alt.X("share:Q", axis=None),
        tooltip=["theme:N", "of:N", alt.Tooltip("share:Q", format=".0%")],
    )
    colour = alt.Color("of:N", title=None).legend(orient="top").scale(domain=list(sides), range=[_FIELD_GREY, _BLUE])
    bars = base.mark_bar().encode(colour)
    figures = base.mark_text(align="left", dx=3, fontSize=10, color=_TEXT_ON_ANY_THEME, aria=False)
    return bars + figures.encode(alt.Text("share:Q", format=".0%"))


def _distinct(values: Iterable[str]) -> list[str]:
    """Each value once, in the order of its first appearance."""
    return list(dict.fromkeys(values))


def _title(text: str, subtitle: str = "") -> alt.Title:
    return alt.Title(text, subtitle=subtitle, anchor="start", fontSize=14, offset=10)


def _tooltips(*columns: str) -> list[alt.Tooltip]:
    return [alt.Tooltip(f"{name}:N", title=name.removesuffix("_label").replace("_", " ")) for name in columns]


def _rows_for(column: str, labels: list[str]) -> tuple[alt.Y, int]:
    """A row for each label, and the height of a row. A long label goes on several lines.

    Vega cannot wrap text, so it is given the lines of each label, and an expression that looks them up.
    """
    wrapped = [_lines(label) for label in labels]
    lines = f"{json.dumps(wrapped)}[indexof({json.dumps(labels)}, datum.value)]"
    centred = alt.expr(f"(1 - length({lines})) * {_LINE_HEIGHT / 2}")
    encoding = alt.Y(f"{column}:N", title=None).scale(domain=labels)
    encoding = encoding.axis(
        labelExpr=lines, labelOffset=centred, labelLineHeight=_LINE_HEIGHT, labelFontSize=_LABEL_SIZE, labelLimit=0
    )
    most_lines = max(map(len, wrapped), default=1)
    return encoding, max(_LOWEST_ROW, most_lines * _LINE_HEIGHT + _ROW_GAP)


def _grid(cells: DataFrame, column: str, heading: alt.Title) -> alt.Chart:
    """A chart with no marks yet: a row for each axis, and a column for each value of `column`."""
    names = _distinct(cells[column])
    even_share = _PLOT_WIDTH // max(len(names), 1)
    column_width = min(max(even_share, _NARROWEST_COLUMN), _WIDEST_COLUMN)
    is_tight = any(len(name) * _LETTER_WIDTH > column_width for name in names)
    angle = _SLANT if is_tight else 0
    columns = alt.X(f"{column}:N", title=None).scale(domain=names)
    columns = columns.axis(orient="top", labelAngle=angle, labelFontSize=_LABEL_SIZE)
    rows, row_height = _rows_for("axis_label", _distinct(cells["axis_label"]))
    chart = alt.Chart(cells, title=heading, width=alt.Step(column_width), height=alt.Step(row_height))
    return chart.encode(columns, rows)


def _lines(label: str) -> list[str]:
    is_wide = any(east_asian_width(letter) == "W" for letter in label)  # Korean and Chinese take twice the width.
    letters = _LETTERS_A_LINE // 2 if is_wide else _LETTERS_A_LINE
    return textwrap.wrap(label, letters, max_lines=_MOST_LINES, placeholder="…")


def _table(study: Folder | DataFrame, call: Callable[[Folder], Any]) -> DataFrame:
    """A copy, without the lists of ids, which would only weigh the chart down."""
    frame = study if isinstance(study, DataFrame) else call(study).to_frame()
    list_columns = [name for name in frame if len(frame) and isinstance(frame[name].iloc[0], list)]
    return frame.drop(columns=list_columns).map(_printable)


def _printable(value: Any) -> Any:
    """One control character would make a whole SVG unreadable.

    Altair writes a chart's data into a script as it is, where `</script>` would end that, and `<!--` swallow its end.
    An invisible joiner after the `<` keeps them text, in whatever chart this one becomes a part of.
    """
    if not isinstance(value, str):
        return value
    value = re.sub(r"[\x00-\x1f\ufffe\uffff]", " ", value)
    return re.sub(r"<(?=[/!a-zA-Z])", "<\u2060", value)


def _coverage_text(placed: int, guessed: int) -> str:
    if placed and guessed:
        return f"{placed}+{guessed}?"
    if guessed:
        return f"{guessed}?"
    return str(placed)


def _task_state(done: int, pending: int, failed: int) -> str:
    if failed:
        return "failed"
    if pending:
        return "pending"
    return "done" if done else ""


def _task_text(done: int, pending: int, failed: int) -> str:
    if failed:
        return f"{failed} failed"
    if pending or done:
        return f"{done} of {done + pending}"
    return ""


def _for_jupyterlab(spec: dict[str, Any]) -> dict[str, Any]:
    """Altair's own renderer loads its scripts from the web. JupyterLab brings a Vega-Lite 5, which needs no network."""
    return {"application/vnd.vegalite.v5+json": spec, "text/plain": "A chart. Open this in JupyterLab to see it."}


if alt.renderers.active == "default":
    alt.renderers.register("axiskit", _for_jupyterlab)
    alt.renderers.enable("axiskit")
