"""The grid and its cells, as every call, screen and export gets them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Self

from kit.store.records import Record, Rows, as_rows

if TYPE_CHECKING:
    from pandas import DataFrame

DECIDED = ("accepted", "not stated")
EMPTY = ("doubtful", "ruled out", "nothing found")
"""The states of a cell that was read, and has neither a value nor a decision."""


class Option(Record):
    """A value at its place in a document."""

    id: str = ""
    """For `accept_values`. Empty for one that is accepted."""
    value: str | None = None
    text: str = ""
    """Its sentence, or its cell with the headings."""
    place_id: str = ""
    place: str = ""
    """Its page, line or cell, in words."""
    page: int | None = None
    address: str = ""
    proposed_by: str = ""


class GridCell(Option):
    question: str
    document: str
    row: str
    title: str
    source: str
    state: str
    """One of DECIDED or EMPTY, or else proposed, disputed, not read, not asked or unreadable."""
    basis: str = ""
    """What read it: model or words."""
    claim: str = ""
    """The id of the claim that its value is."""
    amount: float | None = None
    unit: str = ""
    differs: bool = False
    """Whether another document of its row gives another value."""
    note: str = ""
    others: Annotated[list[Option], as_rows(Option)] = []
    """The next likeliest values, best first."""

    @property
    def is_open(self) -> bool:
        """Whether it was read, and waits for a person."""
        return self.state in ("proposed", *EMPTY)

    @property
    def shown(self) -> str:
        """A guess ends in a question mark."""
        if self.value is None:
            return "" if self.state in EMPTY else f"({self.state})"
        return {"accepted": self.value, "proposed": f"{self.value} ?"}.get(self.state, f"{self.value} ({self.state})")


class Grid(Record):
    questions: list[str]
    cells: Annotated[list[GridCell], as_rows(GridCell)]
    """One for each document and question, row by row."""

    @property
    def rows(self) -> dict[str, dict[str, list[GridCell]]]:
        """By a row's name and a question: the cells that speak for it. Those with a value do, or else the most open."""
        rows: dict[str, dict[str, list[GridCell]]] = defaultdict(lambda: defaultdict(list))
        for cell in self.cells:
            rows[cell.row][cell.question].append(cell)
        asked = {cell.row for cell in self.cells if cell.state != "not asked"}
        rows = {name: row for name, row in rows.items() if name in asked}
        return {name: {question: _speaking(cells) for question, cells in row.items()} for name, row in rows.items()}

    def amounts_in(self, question: str) -> Rows[GridCell]:
        """The cells of a column that can be drawn."""
        with_one = [cell for cell in self.cells if cell.amount is not None and cell.unit != "date"]
        return Rows(GridCell, [cell for cell in with_one if cell.question == question])

    def sorted_by(self, question: str, *, descending: bool = False) -> Self:
        """Each unit's amounts come together, the commonest first. Words follow them, and empty cells are last."""
        first = {name: row[question][0] for name, row in self.rows.items() if question in row}
        units = [unit for unit, _ in Counter(c.unit for c in first.values() if c.amount is not None).most_common()]
        names = sorted(first, key=lambda name: (first[name].amount or 0, first[name].value or ""), reverse=descending)
        names.sort(key=lambda name: _rank_of(first[name], units))
        places = {name: number for number, name in enumerate(names)}
        cells = sorted(self.cells, key=lambda cell: places.get(cell.row, 0))
        return self.model_copy(update={"cells": Rows(GridCell, cells)})

    def to_frame(self) -> "DataFrame":
        """With a column for each question. `cells.to_frame()` has the amounts, quotes and pages."""
        import pandas as pd

        rows = {name: {question: in_words(cells) for question, cells in row.items()} for name, row in self.rows.items()}
        return pd.DataFrame(list(rows.values()), index=pd.Index(list(rows), name="row"), columns=self.questions)

    def _repr_html_(self) -> str:
        return self.to_frame().to_html()


def in_words(cells: Sequence[GridCell]) -> str:
    """Of one row's cells for one question."""
    return (" ≠ " if cells[0].differs else "; ").join(dict.fromkeys(cell.shown for cell in cells))


def _speaking(cells: list[GridCell]) -> list[GridCell]:
    by_openness = ["not read", "doubtful", "ruled out", "unreadable", "nothing found", "not stated", "not asked"]
    with_a_value = [cell for cell in cells if cell.value is not None]
    return with_a_value or [min(cells, key=lambda cell: by_openness.index(cell.state))]


def _rank_of(cell: GridCell, units: list[str]) -> int:
    if cell.amount is not None:
        return units.index(cell.unit)
    return len(units) + (cell.value is None)
