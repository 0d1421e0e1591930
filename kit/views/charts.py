"""Altair charts: a DataFrame in, a chart out. Marks named `picked` can be clicked or selected on a screen."""

from typing import Any

import altair as alt
from pandas import DataFrame

from kit.views.names import NO_AXIS

CONFIG = {
    "background": "transparent",
    "view": {"stroke": None},
    "title": {"anchor": "start", "fontSize": 14, "subtitleFontSize": 12, "offset": 10},
    "axis": {"labelFontSize": 12, "labelLimit": 260, "domain": False, "ticks": False, "gridColor": "#8884"},
    "legend": {"labelFontSize": 12, "labelLimit": 260},
}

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


def _in_order(frame: DataFrame, column: str) -> alt.Scale:
    return alt.Scale(domain=list(dict.fromkeys(frame[column])))


def _grid(frame: DataFrame, title: alt.Title, step: int) -> alt.Chart:
    slant = -30 if frame["column"].str.len().max() * 6 > step else 0
    return alt.Chart(frame, title=title, width=alt.Step(step), height=alt.Step(26)).encode(
        alt.X("column:N", scale=_in_order(frame, "column"), title=None).axis(orient="top", labelAngle=slant),
        alt.Y("axis:N", scale=_in_order(frame, "axis"), title=None),
    )


def coverage(frame: DataFrame, by: str) -> Any:
    """Columns: axis, column, count, gap for an empty cell that matters, and optionally guessed, a further count."""
    guessed = frame.get("guessed", [0] * len(frame))
    frame = frame.assign(guessed=guessed, text=list(map(_counts, frame["count"], guessed)))
    key = "Blue: placed. Yellow, and a number with “?”: the axis is only guessed. Orange: a gap."
    title = alt.Title(f"Sources by axis and {by}", subtitle=key)
    base = _grid(frame, title, min(90, 640 // frame["column"].nunique()))
    depth = alt.Color("count:Q", legend=None).scale(type="sqrt", range=["#f2f6f9", "#8fb8d4"], interpolate="rgb")
    marked: Any = [
        {"test": "datum.gap", "value": "#f6a84b"},
        {"test": "datum.guessed && !datum.count", "value": "#faf6c4"},
    ]
    cells = base.mark_rect(stroke="#fff", strokeWidth=2).encode(color=depth.condition(marked), description="about:N")
    cells = cells.transform_calculate(about="datum.axis + ', ' + datum.column + ': ' + datum.text")
    return cells.properties(name="picked") + base.mark_text(color="#111", aria=False).encode(text="text:N")


def _counts(placed: int, guessed: int) -> str:
    if not guessed:
        return str(placed)
    return f"{placed} + {guessed}?" if placed else f"{guessed}?"


def themes(frame: DataFrame) -> Any:
    """Columns: theme, of (the field or the study), share and lacking."""
    frame = frame.assign(theme=frame["theme"].mask(frame["lacking"], "▲ " + frame["theme"]))
    title = alt.Title("The field's topics, and the study's", subtitle="▲ marks a large topic that the study lacks.")
    sides = _in_order(frame, "of")
    base = alt.Chart(frame, title=title, width=420, height=alt.Step(12)).encode(
        alt.Y("theme:N", scale=_in_order(frame, "theme"), title=None).axis(labelLimit=360),
        alt.YOffset("of:N", scale=sides),
        alt.X("share:Q", axis=None),
    )
    colour = alt.Color("of:N", title=None).scale(domain=sides.domain, range=["#999999", "#0072b2"])
    shares = base.mark_text(align="left", dx=3, fontSize=10, color="#808080", aria=False)
    return base.mark_bar().encode(colour) + shares.encode(alt.Text("share:Q", format=".0%"))


def board(frame: DataFrame) -> Any:
    """Columns: axis, column (a phase), state and text."""
    base = _grid(frame, alt.Title("Tasks done, by axis and phase"), 88)
    colour = alt.Color("state:N", legend=None).scale(domain=list(_TASKS), range=list(_TASKS.values()))
    cells = base.mark_rect(stroke="#8886").encode(colour)
    return cells + base.mark_text(color="#111", aria=False).encode(text="text:N")


def evidence_status(frame: DataFrame) -> Any:
    """Columns: axis, state and count."""
    scale, names = _in_order(frame, "axis"), {state: f"{sign} {state}" for state, (sign, _) in _STATES.items()}
    frame = frame.sort_values("state", key=lambda states: states.map(list(_STATES).index), kind="stable")
    frame = frame.assign(end=frame.groupby("axis")["count"].cumsum(), state=frame["state"].map(names))
    frame = frame.assign(start=frame["end"] - frame["count"], middle=frame["end"] - frame["count"] / 2)
    base = alt.Chart(frame, title="Sources by axis and state of evidence", width=520, height=alt.Step(26))
    base = base.encode(alt.Y("axis:N", scale=scale, title=None))
    bars = base.mark_bar().encode(
        alt.X("start:Q", title="Sources").axis(format="d", tickMinStep=1, tickCount=min(int(frame["end"].max()), 8)),
        alt.X2("end"),
        alt.Color("state:N", title=None).scale(domain=list(names.values()), range=[c for _, c in _STATES.values()]),
        description="about:N",
    )
    signs = base.transform_filter(alt.datum.count * 24 >= max(int(frame["end"].max()), 1))
    signs = signs.mark_text(color="#111", aria=False).encode(x="middle:Q", text="sign:N")
    return (bars + signs).transform_calculate(
        sign="slice(datum.state, 0, 1) + datum.count", about="datum.axis + ': ' + datum.count + ' ' + datum.state"
    )


def flow(frame: DataFrame) -> Any:
    """Columns: step, lost (a reason, or empty for what went on), start and end."""
    base = alt.Chart(frame, title="From scouted to supporting, and what was lost", width=480, height=alt.Step(22))
    base = base.encode(alt.Y("step:N", scale=_in_order(frame, "step"), title=None))
    colour = alt.when(alt.datum.lost).then(alt.value("#c8c8c8")).otherwise(alt.value("#0072b2"))
    bars = base.mark_bar().encode(alt.X("start:Q", axis=None), alt.X2("end"), color=colour)
    counts = base.mark_text(align="left", dx=4, color="#808080", fontWeight="bold").encode(x="end:Q", text="count:Q")
    return (bars + counts).transform_calculate(count="datum.end - datum.start")


def landscape(frame: DataFrame, axes: list[str]) -> Any:
    """Columns: x, y, axis and title."""
    colours = ["#0072b2", "#009e73", "#56b4e9", "#cc79a7", "#b8a800", "#7b5ea7", "#8c6d46", "#888888"]
    shapes, names = ["circle", "square", "triangle-up", "diamond", "triangle-down"], [*axes, NO_AXIS]
    title = alt.Title("The landscape of sources", subtitle="Near means alike. A red cross has no axis.")
    points = alt.Chart(frame, title=title, width=560, height=380, name="picked")
    return points.mark_point(filled=True, opacity=0.85, size=90 if len(frame) < 300 else 35).encode(
        alt.X("x:Q", axis=None),
        alt.Y("y:Q", axis=None),
        alt.Color("axis:N", title=None).scale(domain=names, range=[*(colours * len(axes))[: len(axes)], "#e03c00"]),
        alt.Shape("axis:N", title=None).scale(domain=names, range=[*(shapes * len(axes))[: len(axes)], "cross"]),
        description="title:N",
    )
