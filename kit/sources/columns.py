"""What each column of a table holds: by its header or, where that is unknown, by its cells."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from statistics import mean

from kit.sources.authors import are_people
from kit.sources.fields import NO_VALUE, bare, vocabulary
from kit.sources.headers import NAMING_FIELDS, Header, field_named, is_address, is_link
from kit.sources.identity import URL
from kit.sources.workbooks import Row
from kit.store.yamlfile import template

_LONGEST_TITLE = 300  # Characters. A column of longer texts holds abstracts.
_LABEL_SHOWN = 40  # Characters, in a message.
_WORDED_DETAILS = ("editors", "publisher", "publisher_place")  # Their cells are words, and still no titles.


class UnclearColumns(Exception):
    """Says what is ambiguous, and how to settle it."""


@dataclass
class Column:
    number: int
    label: str
    cells: list[str]
    """Those that are filled, in the first rows."""
    guess: str = ""
    """The field that its cells show it to hold."""

    @property
    def name(self) -> str:
        """Under which `to_item` reads it."""
        return self.guess or self.label

    @property
    def shown(self) -> str:
        return f'"{self.label[:_LABEL_SHOWN]}"' if self.label else f"column {self.number}"

    @property
    def is_read(self) -> bool:
        return any(bare(self.name) in names for names in vocabulary("named").values())

    @property
    def is_private(self) -> bool:
        return not self.is_read and self.label_fits("private")

    def label_fits(self, pattern: str) -> bool:
        words = self.label.replace("_", " ")
        return bool(re.search(template("export-fields.yaml")[pattern], words, re.I))

    def mostly(self, is_so: Callable[[str], object]) -> bool:
        return 2 * sum(1 for cell in self.cells if is_so(cell)) > len(self.cells)


def columns_under(header: Header, body: list[Row], width: int) -> list[Column]:
    """A column is named by its cells only where no other could be meant. Raises `UnclearColumns` for the titles."""
    labels = _as_databases_mean(header.labels) if header.is_a_databases else header.labels
    labels = labels + [""] * (width - len(labels))
    columns = [Column(position + 1, label.strip(), _cells_at(position, body)) for position, label in enumerate(labels)]
    if header.is_a_databases and "title" in header.fields and header.fields & {"url", "doi", "authors"}:
        return columns
    _name_authors(columns)
    _name_addresses(columns)
    years = [column for column in _unknown(columns) if column.mostly(_is_year)]
    if len(years) == 1 and "year" not in _fields(columns):
        years[0].guess = "year"
    if "title" not in _fields(columns):
        _name_titles(columns)
    return columns


def _as_databases_mean(labels: list[str]) -> list[str]:
    """Some headers name a field only in a database's export, and only where no plainer header does."""
    given = set(map(bare, labels))
    meanings: dict[str, str] = {}
    for field, spellings in vocabulary("databases-only").items():
        if given.isdisjoint(vocabulary("named")[field]):
            meanings |= dict.fromkeys(spellings, field)
    return [meanings.get(bare(label), label) for label in labels]


def _cells_at(position: int, body: list[Row]) -> list[str]:
    cells = (row.cells[position].strip() for row in body if position < len(row.cells))
    return [cell for cell in cells if cell.lower() not in NO_VALUE]


def _fields(columns: list[Column]) -> set[str]:
    return {field_named(column.name) for column in columns}


def _unknown(columns: list[Column]) -> list[Column]:
    details = [name for field in _WORDED_DETAILS for name in vocabulary("named")[field]]
    unnamed = [column for column in columns if not field_named(column.name) and bare(column.name) not in details]
    return [column for column in unnamed if column.cells and not column.is_private]


def _name_authors(columns: list[Column]) -> None:
    """Under "Name" may stand the works, or those who wrote them."""
    under_name = [column for column in columns if bare(column.label) == "name"]
    people = [column for column in [*_unknown(columns), *under_name] if column.mostly(are_people)]
    if len(people) == 1 and "authors" not in _fields(columns):
        people[0].guess = "authors"


def _name_addresses(columns: list[Column]) -> None:
    worded = [column for column in _unknown(columns) if _may_hold_titles(column)]
    if worded and worded[0].mostly(is_link) and "title" not in _fields(columns):
        worded[0].guess = "title"  # A link has both.
        return
    linked = [column for column in _unknown(columns) if any(map(is_address, column.cells)) or column.mostly(URL.search)]
    for column in sorted(linked, key=_addresses_in, reverse=True):
        field = "doi" if column.mostly(lambda cell: cell.startswith("10.")) else "url"
        if field not in _fields(columns):
            column.guess = field


def _addresses_in(column: Column) -> int:
    return sum(map(is_address, column.cells))


def _name_titles(columns: list[Column]) -> None:
    """It takes two signs that agree, as the wrong column may be the authors or somebody's remarks."""
    candidates = [column for column in _unknown(columns) if _may_hold_titles(column)]
    addresses = [column for column in columns if field_named(column.name) in NAMING_FIELDS]
    if addresses and not candidates:
        return
    if not candidates:
        raise UnclearColumns('no column holds titles or addresses. Head the titles "Title", or the addresses "URL"')
    longest = max(candidates, key=lambda column: mean(map(len, column.cells)))
    is_titled = [column for column in candidates if column.label_fits("titled")] == [longest]
    leads_to_address = bool(addresses) and (longest.number < addresses[0].number or not longest.label)
    if is_titled or (leads_to_address and len(candidates) == 1):
        longest.guess = "title"
        return
    shown = " or ".join(column.shown for column in candidates)
    fix = 'In the first row, head the titles "Title", and what is no part of a source "Notes"'
    raise UnclearColumns(f"it is unclear whether {shown} holds the titles. {fix}")


def _may_hold_titles(column: Column) -> bool:
    return column.mostly(_may_be_title) and not column.mostly(are_people)


def _may_be_title(cell: str) -> bool:
    if is_link(cell):
        return True
    is_bibtex = cell.startswith("@")
    has_word = re.search(r"[^\W\d]{2}", cell)
    return bool(has_word) and len(cell) <= _LONGEST_TITLE and not is_address(cell) and not is_bibtex


def _is_year(cell: str) -> bool:
    return bool(re.fullmatch(r"(1[5-9]|20)\d\d", cell))
