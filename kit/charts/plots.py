"""Altair charts. Each takes a study, or the DataFrame of the study's call of the same name, which you may filter."""

import json
import re
import textwrap
from collections.abc import Callable
from typing import Any
from unicodedata import east_asian_width

import altair as alt
from pandas import DataFrame, concat

from kit.plan.discovery.themes import themes as field_themes
from kit.store.folder import Folder
from kit.tables import coverage as coverage_table
from kit.tables import evidence, plan, sources
from kit.tables.overview import axis_labels

# Okabe and Ito's colours, which colour-blind readers can tell apart. Each state has a sign too.
_STATES = {
    "claim-supported": ("✓", "#009e73"),
    "direct-read": ("●", "#56b4e9"),
    "candidate": ("○", "#c8c8c8"),
    "conflicted": ("≠", "#d55e00"),
    "stale": ("!", "#e69f00"),
    "rejected": ("×", "#cc79a7"),
}
_TASKS = {"done": "#7fceb9", "pending": "#e4e4e4", "failed": "#eaae7f", "": "transparent"}
_COLOURS = ["#0072b2", "#009e73", "#56b4e9", "#cc79a7", "#b8a800", "#7b5ea7", "#8c6d46", "#888888"]
_SHAPES = ["circle", "square", "triangle-up", "diamond", "triangle-down"]
# In pixels. With its labels, a chart then fits a notebook in a window of 1280 with the file browser open.
_PLOT_WIDTH = 540
_LINE_HEIGHT = 13
_LETTER_WIDTH = 6
_LETTERS_A_LINE = 34


def coverage(study: Folder | DataFrame, by: str = "family") -> alt.LayerChart:
    """Sources by axis and source `family` or `angle`. A gap is a kind of source that the axis asks for and lacks."""
    cells = _table(study, lambda study: coverage_table.coverage(study, by))
    cells["text"] = list(map(_counts, cells["placed"], cells["guessed"]))
    grouping = "angle" if (cells["by"] == "angle").any() else "source family"
    key = "Blue: placed. Yellow, with “?”: the axis is only guessed. Orange: the axis asks for these, and has none."
    base = _grid(cells, "column", _title(f"Sources by axis and {grouping}", key))
    depth = alt.Color("placed:Q", legend=None).scale(type="sqrt", range=["#f2f6f9", "#8fb8d4"], interpolate="rgb")
    marked: Any = [
        {"test": "datum.gap", "value": "#f6a84b"},
        {"test": "!datum.guessed && !datum.placed", "value": "#8882"},
        {"test": "!datum.placed", "value": "#faf6c4"},
    ]
    tooltip = _tooltip("axis_label", "column", "placed", "guessed", "gap")
    boxes = base.mark_rect(stroke="#8884").encode(color=depth.condition(marked), tooltip=tooltip, description="about:N")
    boxes = boxes.transform_calculate(about="datum.axis_label + ', ' + datum.column + ': ' + datum.text")
    counts = base.transform_filter("datum.gap || datum.placed || datum.guessed")
    return boxes + counts.mark_text(color="#111", aria=False).encode(text="text:N", tooltip=tooltip)


def board(study: Folder | DataFrame) -> alt.LayerChart:
    """Tasks done, by axis and phase."""
    cells = _table(study, plan.board)
    looks = list(map(_task_cell, cells["done"], cells["pending"], cells["failed"]))
    cells["state"] = [state for state, _ in looks]
    cells["text"] = [text for _, text in looks]
    base = _grid(cells, "phase", _title("Tasks done, by axis and phase"))
    base = base.encode(tooltip=_tooltip("axis_label", "phase", "done", "pending", "failed"))
    colour = alt.Color("state:N", legend=None).scale(domain=list(_TASKS), range=list(_TASKS.values()))
    boxes = base.mark_rect(stroke="#8886").encode(colour)
    return boxes + base.mark_text(color="#111", aria=False).encode(text="text:N")


def evidence_status(study: Folder | DataFrame) -> alt.LayerChart:
    """Sources by axis and state of evidence."""
    states = _table(study, evidence.evidence_status)
    counts = states.groupby(["axis_label", "state"], sort=False).size().reset_index(name="sources")
    axes = list(dict.fromkeys(counts["axis_label"]))
    if isinstance(study, Folder):
        axes = list(dict.fromkeys([*map(_printable, axis_labels(study).values()), *axes]))
    counts = counts.sort_values("state", key=lambda column: column.map(list(_STATES).index), kind="stable")
    counts["end"] = counts.groupby("axis_label")["sources"].cumsum()
    counts["start"] = counts["end"] - counts["sources"]
    names = {state: f"{sign} {state}" for state, (sign, _) in _STATES.items()}
    counts["name"] = counts["state"].map(names)
    longest = int(max(counts["end"], default=1))
    rows, height = _rows("axis_label", axes)
    base = alt.Chart(counts, title=_title("Sources by axis and state of evidence"), width=_PLOT_WIDTH, height=height)
    base = base.encode(rows, tooltip=_tooltip("axis_label", "state", "sources"))
    base = base.transform_calculate(
        middle="(datum.start + datum.end) / 2",
        sign="slice(datum.name, 0, 1) + datum.sources",
        about="datum.axis_label + ': ' + datum.sources + ' ' + datum.name",
    )
    colour = alt.Color("name:N", title=None).legend(orient="bottom")
    bars = base.mark_bar(height=22).encode(
        alt.X("start:Q", title="Sources").axis(format="d", tickMinStep=1, tickCount=min(longest, 8)),
        alt.X2("end"),
        colour.scale(domain=list(names.values()), range=[shade for _, shade in _STATES.values()]),
        description="about:N",
    )
    roomy = base.transform_filter(alt.datum.sources * 24 >= longest)
    return bars + roomy.mark_text(color="#111", aria=False).encode(x="middle:Q", text="sign:N")


def flow(study: Folder | DataFrame) -> alt.LayerChart:
    """From scouted to supporting, and what was lost on the way."""
    steps = _table(study, evidence.flow)
    is_loss = steps["lost"] != ""
    steps["name"] = steps["step"].mask(is_loss, "− " + steps["lost"].astype(str))
    starts = []
    left = 0
    for lost, count in zip(is_loss, steps["sources"], strict=True):
        left = left - count if lost else count
        starts.append(left if lost else 0)
    steps["start"] = starts
    steps["end"] = steps["start"] + steps["sources"]
    rows, height = _rows("name", list(steps["name"]))
    title = _title("From scouted to supporting, and what was lost")
    base = alt.Chart(steps, title=title, width=_PLOT_WIDTH, height=height)
    base = base.encode(rows, tooltip=_tooltip("step", "lost", "sources"))
    colour = alt.when(alt.datum.lost).then(alt.value("#c8c8c8")).otherwise(alt.value("#0072b2"))
    bars = base.mark_bar().encode(alt.X("start:Q", axis=None), alt.X2("end"), color=colour)
    counts = base.mark_text(align="left", dx=4, color="#808080", fontWeight="bold")
    return bars + counts.encode(x="end:Q", text="sources:Q")


def landscape(study: Folder | DataFrame) -> alt.Chart:
    """The sources in two dimensions, by axis. Near means alike."""
    points = _table(study, sources.landscape)
    axes = sorted(set(points["axis_label"][points["axis"].notna()]))
    homeless = sorted(set(points["axis_label"]).difference(axes))
    colours = [_COLOURS[number % len(_COLOURS)] for number in range(len(axes))]
    shapes = [_SHAPES[number % len(_SHAPES)] for number in range(len(axes))]
    legend = alt.Legend(orient="bottom", columns=2, labelLimit=0, symbolLimit=0, title=None)
    guesses = (points["axis"].notna() & points["axis_guessed"]).sum()
    key = f"Near means alike. A red cross has no axis. Of the other points, the axis is guessed for {guesses}."
    title = _title("The landscape of sources", key)
    base = alt.Chart(points, title=title, width=700, height=400)
    return base.mark_point(filled=True, opacity=0.85, size=90 if len(points) < 300 else 35).encode(
        alt.X("x:Q", axis=None),
        alt.Y("y:Q", axis=None),
        alt.Color("axis_label:N", legend=legend).scale(domain=axes + homeless, range=[*colours, "#e03c00"]),
        alt.Shape("axis_label:N", legend=legend).scale(domain=axes + homeless, range=[*shapes, "cross"]),
        tooltip=_tooltip("title", "axis_label", "axis_guessed"),
        description="title:N",
    )


def themes(study: Folder | DataFrame) -> alt.LayerChart:
    """The share of each of the field's topics, beside its guessed share of the study's sources."""
    found = _table(study, field_themes)
    topics = found[found["origin"] == "topic"]
    names = topics["name"].mask(topics["lacking"].astype(bool), "▲ " + topics["name"].astype(str))
    sides = {"the field": "field_share", "this study (guessed)": "study_share"}
    shares = concat(DataFrame({"theme": names, "of": side, "share": topics[column]}) for side, column in sides.items())
    title = _title("The field's topics, and the study's", "▲ marks a large topic that the study lacks.")
    rows, height = _rows("theme", list(dict.fromkeys(names)))
    base = alt.Chart(shares, title=title, width=_PLOT_WIDTH - 60, height=alt.Step(max(height["step"], 30) // 2))
    base = base.encode(
        rows,
        alt.YOffset("of:N").scale(domain=list(sides)),
        alt.X("share:Q", axis=None),
        tooltip=["theme:N", "of:N", alt.Tooltip("share:Q", format=".0%")],
    )
    colour = alt.Color("of:N", title=None).legend(orient="top").scale(domain=list(sides), range=["#999999", "#0072b2"])
    figures = base.mark_text(align="left", dx=3, fontSize=10, color="#808080", aria=False)
    return base.mark_bar().encode(colour) + figures.encode(alt.Text("share:Q", format=".0%"))


def _table(study: Folder | DataFrame, call: Callable[[Folder], Any]) -> DataFrame:
    """A copy, without the lists of ids, which would only weigh the chart down."""
    frame = study if isinstance(study, DataFrame) else call(study).to_frame()
    lists = [name for name in frame if any(isinstance(value, list) for value in frame[name][:1])]
    return frame.drop(columns=lists).map(lambda value: _printable(value) if isinstance(value, str) else value)


def _printable(text: str) -> str:
    """One control character would make a whole SVG unreadable."""
    return re.sub(r"[\x00-\x1f\ufffe\uffff]", " ", text)


def _title(text: str, subtitle: str = "") -> alt.Title:
    return alt.Title(text, subtitle=subtitle, anchor="start", fontSize=14, offset=10)


def _tooltip(*columns: str) -> list[alt.Tooltip]:
    return [alt.Tooltip(f"{name}:N", title=name.removesuffix("_label").replace("_", " ")) for name in columns]


def _rows(column: str, labels: list[str]) -> tuple[alt.Y, alt.Step]:
    """A row for each label, and the rows' height. A long label goes on several lines, so that none is cut."""
    wrapped = list(map(_lines, labels))
    lines = f"{json.dumps(wrapped)}[indexof({json.dumps(labels)}, datum.value)]"
    centred = alt.expr(f"(1 - length({lines})) * {_LINE_HEIGHT / 2}")
    rows = alt.Y(f"{column}:N", title=None).scale(domain=labels)
    rows = rows.axis(labelExpr=lines, labelOffset=centred, labelLineHeight=_LINE_HEIGHT, labelFontSize=12, labelLimit=0)
    most_lines = max(map(len, wrapped), default=1)
    return rows, alt.Step(max(26, most_lines * _LINE_HEIGHT + 4))


def _lines(label: str) -> list[str]:
    is_wide = any(east_asian_width(letter) == "W" for letter in label)
    return textwrap.wrap(label, _LETTERS_A_LINE // 2 if is_wide else _LETTERS_A_LINE, max_lines=4, placeholder="…")


def _grid(cells: DataFrame, column: str, title: alt.Title) -> alt.Chart:
    names = list(dict.fromkeys(cells[column]))
    step = min(max(_PLOT_WIDTH // max(len(names), 1), 44), 90)
    is_tight = any(len(name) * _LETTER_WIDTH > step for name in names)
    columns = alt.X(f"{column}:N", title=None).scale(domain=names)
    columns = columns.axis(orient="top", labelAngle=-30 if is_tight else 0, labelFontSize=12)
    rows, height = _rows("axis_label", list(dict.fromkeys(cells["axis_label"])))
    return alt.Chart(cells, title=title, width=alt.Step(step), height=height).encode(columns, rows)


def _counts(placed: int, guessed: int) -> str:
    if not guessed:
        return str(placed)
    return f"{placed}+{guessed}?" if placed else f"{guessed}?"


def _task_cell(done: int, pending: int, failed: int) -> tuple[str, str]:
    if failed:
        return "failed", f"{failed} failed"
    if pending or done:
        return "pending" if pending else "done", f"{done} of {done + pending}"
    return "", ""


def _for_jupyterlab(spec: dict[str, Any]) -> dict[str, Any]:
    """Altair's own renderer loads its scripts from the web. JupyterLab brings a Vega-Lite 5, which needs no network."""
    return {"application/vnd.vegalite.v5+json": spec, "text/plain": "A chart. Open this in JupyterLab to see it."}


if alt.renderers.active == "default":
    alt.renderers.register("axiskit", _for_jupyterlab)
    alt.renderers.enable("axiskit")
