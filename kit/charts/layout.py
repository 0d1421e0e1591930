"""What the charts share: titles, tooltips, and rows and columns whose labels are never cut."""

import json
import textwrap
from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import east_asian_width

import altair as alt
from pandas import DataFrame

# Sizes are in pixels.
PLOT_WIDTH = 540  # With its labels, a chart then fits a notebook in a window of 1280 with the file browser open.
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


class LabelledRows(NamedTuple):
    encoding: alt.Y
    row_height: int

    @property
    def height(self) -> alt.Step:
        return alt.Step(self.row_height)


def distinct(values: Iterable[str]) -> list[str]:
    """Each value once, in the order of its first appearance."""
    return list(dict.fromkeys(values))


def title(text: str, subtitle: str = "") -> alt.Title:
    return alt.Title(text, subtitle=subtitle, anchor="start", fontSize=14, offset=10)


def tooltips(*columns: str) -> list[alt.Tooltip]:
    return [alt.Tooltip(f"{name}:N", title=name.removesuffix("_label").replace("_", " ")) for name in columns]


def rows_for(column: str, labels: list[str]) -> LabelledRows:
    """A row for each label. A long label goes on several lines.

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
    return LabelledRows(encoding, row_height=max(_LOWEST_ROW, most_lines * _LINE_HEIGHT + _ROW_GAP))


def grid(cells: DataFrame, column: str, heading: alt.Title) -> alt.Chart:
    """A chart with no marks yet: a row for each axis, and a column for each value of `column`."""
    names = distinct(cells[column])
    even_share = PLOT_WIDTH // max(len(names), 1)
    column_width = min(max(even_share, _NARROWEST_COLUMN), _WIDEST_COLUMN)
    is_tight = any(len(name) * _LETTER_WIDTH > column_width for name in names)
    angle = _SLANT if is_tight else 0
    columns = alt.X(f"{column}:N", title=None).scale(domain=names)
    columns = columns.axis(orient="top", labelAngle=angle, labelFontSize=_LABEL_SIZE)
    rows = rows_for("axis_label", distinct(cells["axis_label"]))
    chart = alt.Chart(cells, title=heading, width=alt.Step(column_width), height=rows.height)
    return chart.encode(columns, rows.encoding)


def _lines(label: str) -> list[str]:
    is_wide = any(east_asian_width(letter) == "W" for letter in label)  # Korean and Chinese take twice the width.
    letters = _LETTERS_A_LINE // 2 if is_wide else _LETTERS_A_LINE
    return textwrap.wrap(label, letters, max_lines=_MOST_LINES, placeholder="…")
