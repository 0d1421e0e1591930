"""Which row of a table is its header."""

import re
from collections import Counter
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from kit.sources.fields import NO_VALUE, bare, vocabulary
from kit.sources.identity import URL, find_doi
from kit.sources.workbooks import Row
from kit.store.yamlfile import template

NAMING_FIELDS = {"title", "url", "doi", "pmid"}
_FIELDS_OF_AN_EXPORT = 4  # A header that names this many is a database's.
ROWS_TO_SEARCH = 30  # How far down a header is looked for: past a title and notes.
_LONGEST_LABEL = 60  # Characters. A longer cell is a title or a sentence.
_YEAR_OR_NUMBER = re.compile(r"\d{4}|^[\d., ]+$")
_MARKDOWN_LINK = re.compile(r"[*_]{0,3}\[.{1,1000}?\]\(<?https?://")


class Header(NamedTuple):
    labels: list[str]
    """As typed. Empty where the table has no header."""
    skipped: int
    """The rows before the first record."""
    fields: set[str]
    """Those of a source that it names."""

    @property
    def is_a_databases(self) -> bool:
        return len(self.fields) >= _FIELDS_OF_AN_EXPORT


@cache
def _field_by_name() -> dict[str, str]:
    """The headers that show a table to be one of sources. Words such as Issue or Pages head any table."""
    details = template("export-fields.yaml")["details"]
    fields: dict[str, str] = {}
    for field, names in vocabulary("named").items():
        if field not in details:
            fields |= dict.fromkeys(names, field)
    return fields


def field_named(label: str) -> str:
    return _field_by_name().get(bare(label), "")


def fields_in(labels: list[str]) -> set[str]:
    return set(filter(None, map(field_named, labels)))


def is_address(cell: str) -> bool:
    """A web address, a DOI or a Markdown link, with no other words before it."""
    text = cell.strip()
    if text.startswith("10."):
        return find_doi(text) == text.lower()
    return bool(URL.fullmatch(text) or re.fullmatch(r"www\.\S+", text) or is_link(text))


def is_link(cell: str) -> bool:
    return bool(_MARKDOWN_LINK.match(cell.strip()))


def has_address(row: Row) -> bool:
    return any(URL.search(cell) or is_address(cell) for cell in row.cells)


def usual_width(rows: list[Row]) -> int:
    """How many cells most rows have. Zero where they don't agree, as with the commas of prose."""
    widths = Counter(len(row.cells) for row in rows)
    return next((width for width, count in widths.items() if 2 * count > len(rows)), 0)


def find_header(rows: list[Row]) -> Header:
    return _named_header(rows[:ROWS_TO_SEARCH]) or _unknown_header(rows) or Header([], 0, set())


def heads_another_table(row: Row) -> bool:
    if not _is_labels(row):
        return False
    fields = fields_in(row.cells)
    return "title" in fields and len(fields) > 1


def _named_header(rows: list[Row]) -> Header | None:
    """The row above the first address that names most fields."""
    headers: list[Header] = []
    for position, row in enumerate(rows):
        if has_address(row):
            if headers:
                break
            continue
        fields = fields_in(row.cells)
        if fields & NAMING_FIELDS and (len(fields) > 1 or not _may_be_a_record(row, rows[:position])):
            headers.append(Header(row.cells, position + 1, fields))
    return max(headers, key=lambda header: (len(header.fields), len(header.labels)), default=None)


def _may_be_a_record(row: Row, above: list[Row]) -> bool:
    """For a row with one header's word in it, such as "Website" for its type."""
    is_under_a_record = any(has_address(other) and _filled(other) >= _filled(row) for other in above)
    is_under_a_header = any(_is_labels(other) and _filled(other) > _filled(row) > 1 for other in above)
    return is_under_a_record or is_under_a_header or not _has_no_number(row)


def _unknown_header(rows: list[Row]) -> Header | None:
    """The fullest row of labels above the first address. It must have a label over that address."""
    above = list(takewhile(lambda row: not has_address(row), rows))
    linked_cells = rows[len(above)].cells if len(above) < len(rows) else []
    linked = [column for column, cell in enumerate(linked_cells) if is_address(cell)]
    candidates = [row for row in above[:ROWS_TO_SEARCH] if _is_labels(row) and _has_labels_in(row, linked)]
    row = max(candidates, key=_filled, default=None)
    if not row or _filled(row) < 2:
        return None
    return Header(row.cells, rows.index(row) + 1, fields_in(row.cells))


def _is_labels(row: Row) -> bool:
    return all(len(cell) <= _LONGEST_LABEL for cell in row.cells) and _has_no_number(row) and not has_address(row)


def _has_no_number(row: Row) -> bool:
    return not any(_YEAR_OR_NUMBER.search(cell.strip()) for cell in row.cells)


def _has_labels_in(row: Row, columns: list[int]) -> bool:
    return all(column < len(row.cells) and row.cells[column].strip().lower() not in NO_VALUE for column in columns)


def _filled(row: Row) -> int:
    return sum(1 for cell in row.cells if cell.strip())
