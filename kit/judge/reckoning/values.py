"""A source's figures, each with what it is of."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from kit.judge.reckoning.labels import Label, Period, Words, interval_in, label_of, listed
from kit.judge.reckoning.outline import Setting
from kit.store.lazy import cached_property
from kit.text.figures import Figure
from kit.text.grids import Cell
from kit.text.tables import Range, Table

_OF_A_SPREAD = re.compile(r"confidence|\bCI\b|standard error|margin of error", re.I)


class Heading:
    """Of a row or a column, with those that it stands under."""

    def __init__(self, labels: list[Label], period: Period, remarks: Words = frozenset()) -> None:
        """`remarks` are the words in a row's other cells, which help to name it."""
        self.labels = labels
        self.period = period
        self.text = ", ".join(label.text for label in labels)
        self.words = remarks.union(*(label.words for label in labels))
        self.needed = Words().union(*(label.needed for label in labels))
        self.optional = Words().union(*(label.optional for label in labels))

    @cached_property
    def innermost(self) -> Words:
        """The needed words of its last label that has any. A total has only its own."""
        if self.is_a_total:
            return self.labels[-1].needed
        return next((label.needed for label in reversed(self.labels) if label.needed), Words())

    @cached_property
    def is_a_total(self) -> bool:
        return any(label.optional & listed("totals") for label in self.labels[-1:])

    @cached_property
    def spans(self) -> Words:
        """How long its period is, such as a quarter."""
        return (self.words | self.optional) & listed("spans")

    @cached_property
    def is_a_spread(self) -> bool:
        return bool(_OF_A_SPREAD.search(self.text))


@dataclass(eq=False)
class Sheet:
    """A table, or a sentence that is read as a table of one row."""

    setting: Setting
    around: Words
    """The words that hold for all its values: those of its caption, unit and section."""
    table: Table | None = None
    span: Range = (0, 0)
    sentence: str = ""
    """These two are a sentence's."""
    values: list["Value"] = field(default_factory=list)

    @cached_property
    def lines(self) -> dict[Heading, list["Value"]]:
        """The values of each row and column."""
        lines = defaultdict(list)
        for value in self.values:
            lines[value.row].append(value)
            lines[value.column].append(value)
        return lines

    @cached_property
    def stacks(self) -> dict[int, list["Value"]]:
        """The values that stand under each other, even where a row between them heads the columns anew."""
        stacks = defaultdict(list)
        for value in self.values:
            stacks[value.cell.column if value.cell else 0].append(value)
        return stacks

    @cached_property
    def rows(self) -> list[Heading]:
        return list(dict.fromkeys(value.row for value in self.values))

    @cached_property
    def in_headings(self) -> Words:
        return Words().union(*(heading.words for heading in self.lines))

    @cached_property
    def in_every_column(self) -> Words:
        """These tell no value from another, and so need not be named."""
        return Words.intersection(*{value.column.words for value in self.values if not value.is_a_change} or [Words()])

    @cached_property
    def optional(self) -> Words:
        """Those of the words around it that a claim may leave out."""
        return label_of(f"{self.table.caption} {self.table.unit}" if self.table else self.sentence).optional

    @cached_property
    def units(self) -> set[str]:
        return {value.figure.unit for value in self.values}

    @cached_property
    def times(self) -> set[tuple[Period, bool]]:
        return {value.time for value in self.values}


@dataclass(eq=False, slots=True)
class Value:
    figure: Figure
    """In full, with the scale and the unit that its headings give it."""
    sheet: Sheet
    row: Heading
    column: Heading
    period: Period
    cell: Cell | None = None
    scale: float = 1
    """0 where its table gives none."""
    is_a_change: bool = False
    is_earlier: bool = False
    """In a sentence, such as the 10 of "up from 10"."""

    @property
    def amount(self) -> float:
        return self.figure.value

    @property
    def words(self) -> Words:
        return self.row.words | self.column.words

    @property
    def all_words(self) -> Words:
        return self.words | self.sheet.around | self.sheet.setting.names

    @property
    def needed(self) -> Words:
        return self.row.needed | self.column.needed

    @property
    def optional(self) -> Words:
        return self.row.optional | self.column.optional

    @property
    def interval(self) -> str:
        return interval_in(self.column.text) if self.is_a_change else ""

    @property
    def time(self) -> tuple[Period, bool]:
        """To sort by."""
        return self.period, not self.is_earlier

    @property
    def span(self) -> Range:
        return (self.cell.start, self.cell.end) if self.cell else self.sheet.span

    @property
    def is_a_level(self) -> bool:
        return not self.is_a_change and not self.column.is_a_spread

    @property
    def beside(self) -> list["Value"]:
        """Those of its row and its column."""
        stack = self.sheet.stacks[self.cell.column] if self.cell else []
        return [other for other in [*self.sheet.lines[self.row], *stack] if other is not self]
