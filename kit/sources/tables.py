"""Sources kept as a table: CSV, TSV, Markdown or a workbook, under anybody's headers."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from kit.sources.fields import MAX_TEXT, Entry, bare, to_item, vocabulary
from kit.sources.identity import URL
from kit.sources.workbooks import Row, sheets
from kit.store.errors import InputError
from kit.store.files import MAX_BYTES
from kit.store.yamlfile import template

MAX_OPEN_QUOTES = 20  # Each has the rest of the file read once more.
_SEPARATORS = ",;\t|"
# How far down a header is looked for: past a title and notes, without reading the whole file for each separator.
_ROWS_TO_SEARCH = 30
_CHARACTERS_TO_SEARCH = 200_000
_CHARACTERS_TO_SEARCH_FOR_QUOTES = 20_000  # A few records show whether a spreadsheet saved the file.
_QUOTED_BETWEEN_TABS = re.compile(r'(^|\t)"(?:[^"]|"")*"(\t|$)', re.M)
_NAMING_FIELDS = {"title", "url", "doi", "pmid"}
_FIELDS_OF_AN_EXPORT = 4  # A header that names this many is a database's, and nothing is guessed under it.
_RULE = re.compile(r"[-:| ]*")  # The line under the header of a Markdown table.


class _Header(NamedTuple):
    fields: int
    """How many fields of a source it names."""
    skipped: int
    """The rows before the first record."""
    names: list[str]

    @property
    def fit(self) -> tuple[int, int]:
        """Of two headers, the better names more fields or, failing that, has more columns."""
        return self.fields, len(self.names)


_NO_HEADER = _Header(0, 0, [])


def delimited(text: str, file: Path) -> Iterator[Entry] | None:
    """None when no separator gives a table."""
    csv.field_size_limit(MAX_BYTES)
    head = text[:_CHARACTERS_TO_SEARCH]
    headers = {separator: _header(_first_rows(_rows(head, separator))) for separator in _SEPARATORS}
    separator = max(headers, key=lambda separator: headers[separator].fit)
    header = headers[separator]
    if not header.names:
        return None
    body = islice(_rows(text, separator), header.skipped, None)
    return _entries(body, header.names, file)


def workbook(data: bytes, file: Path) -> Iterator[Entry]:
    for rows in sheets(data, file):
        first_rows = _first_rows(rows)
        header = _header(first_rows)
        if header.names:
            body = chain(first_rows[header.skipped :], rows)
            yield from _entries(body, header.names, file)


def _first_rows(rows: Iterator[Row]) -> list[Row]:
    return list(islice(rows, _ROWS_TO_SEARCH))


def _rows(text: str, separator: str) -> Iterator[Row]:
    """A row whose quote never closes has no cells, and reading goes on at the line under it."""
    dialect = {"delimiter": separator, "quoting": _quoting(text, separator), "skipinitialspace": True}
    lines = [f"{line}\n" for line in [*text.split("\n"), ""]]  # A quote that the last line opens takes one more.
    start = 0
    while start < len(lines):
        cells, end = _row_at(lines, start, dialect)
        if end > start + 1 and not _closes_its_quotes(lines[start:end], dialect):
            yield Row(start + 1, [])
            end = start + 1
        elif any(cell.strip() for cell in cells):
            yield Row(start + 1, cells)
        start = end


def _quoting(text: str, separator: str) -> int:
    """Tab-separated exports leave quotes in titles unpaired, unless a spreadsheet saved them."""
    quotes_a_cell = _QUOTED_BETWEEN_TABS.search(text[:_CHARACTERS_TO_SEARCH_FOR_QUOTES])
    is_web_of_science = text.startswith("PT\t")
    if separator == "\t" and (not quotes_a_cell or is_web_of_science):
        return csv.QUOTE_NONE
    return csv.QUOTE_MINIMAL


def _row_at(lines: list[str], start: int, dialect: dict[str, Any]) -> tuple[list[str], int]:
    """Its cells, and the line after its last."""
    rest = (lines[number] for number in range(start, len(lines)))  # A slice would copy the file for each row.
    reader = csv.reader(rest, **dialect)
    cells = next(reader)
    return cells, start + reader.line_num


def _closes_its_quotes(lines: list[str], dialect: dict[str, Any]) -> bool:
    """A quote that is left open runs to the end of the file, or to one that opens a later cell."""
    separator = dialect["delimiter"]
    padded_quote = rf'" +(?=[{separator}\n])'  # The strict reader would refuse spaces after a closing quote.
    unpadded = (re.sub(padded_quote, '"', line) for line in lines)
    try:
        next(csv.reader(unpadded, strict=True, **dialect))
    except csv.Error:
        return False
    return True


@cache
def _field_by_name() -> dict[str, str]:
    """The headers that show a table to be one of sources. Words such as Issue or Pages head any table."""
    details = template("export-fields.yaml")["details"]
    fields: dict[str, str] = {}
    for field, names in vocabulary("named").items():
        if field not in details:
            fields |= dict.fromkeys(names, field)
    return fields


def _fields_in(names: list[str]) -> set[str]:
    return {_field_by_name()[name] for name in map(bare, names) if name in _field_by_name()}


def _header(rows: list[Row]) -> _Header:
    """A database's header is taken as it is. Under any other, or none, the first row with an address has a say."""
    header = _named_header(rows)
    if header.fields >= _FIELDS_OF_AN_EXPORT:
        return header._replace(names=_as_databases_mean(header.names))
    body = [row.cells for row in rows[header.skipped :]]
    linked = [position for position, cells in enumerate(body) if any(map(_is_address, cells))]
    if not linked:
        return header
    first_linked = linked[0]
    sample = body[first_linked]
    if len(sample) == 1:  # A list of addresses, and no table.
        return header
    names = _named_by_content(header.names, sample)
    if header.fields:
        return header._replace(names=names)
    is_mostly_linked = 2 * len(linked) > len(body) - first_linked
    if is_mostly_linked:
        return _Header(fields=0, skipped=first_linked, names=names)
    return _NO_HEADER


def _named_header(rows: list[Row]) -> _Header:
    """The row above the first address that names most fields."""
    best = _NO_HEADER
    for position, (_, cells) in enumerate(rows, 1):
        if best.fields and any(map(URL.search, cells)):
            break
        fields = _fields_in(cells)
        header = _Header(len(fields), position, cells)
        if fields & _NAMING_FIELDS and header.fit > best.fit:
            best = header
    return best


def _as_databases_mean(names: list[str]) -> list[str]:
    """Some headers name a field only in a database's export, and only where no plainer header does."""
    given = set(map(bare, names))
    meanings: dict[str, str] = {}
    for field, spellings in vocabulary("databases-only").items():
        if given.isdisjoint(vocabulary("named")[field]):
            meanings |= dict.fromkeys(spellings, field)
    return [meanings.get(bare(name), name) for name in names]


def _named_by_content(typed: list[str], sample: list[str]) -> list[str]:
    """Under a person's own headers, or none, the cells show which column is the address and which the title."""
    names = typed + [""] * (len(sample) - len(typed))
    unnamed = [column for column in range(len(sample)) if bare(names[column]) not in _field_by_name()]
    addresses = [column for column in unnamed if _is_address(sample[column])]
    worded = [column for column in unnamed if not _is_address(sample[column]) and _has_word(sample[column])]
    named = _fields_in(typed)
    if addresses and "url" not in named:
        names[addresses[0]] = "url"
    if worded and "title" not in named:
        names[worded.pop(0)] = "title"
    if worded and not typed:
        names[worded[0]] = "note"
    return names


def _is_address(cell: str) -> bool:
    return bool(URL.fullmatch(cell.strip()))


def _has_word(cell: str) -> bool:
    return bool(re.search(r"[^\W\d]{2}", cell))


def _entries(rows: Iterable[Row], names: list[str], file: Path) -> Iterator[Entry]:
    open_quotes = 0
    is_in_broken_cell = False
    for line, cells in rows:
        is_in_broken_cell = is_in_broken_cell and len(cells) < len(names)
        if not cells:
            open_quotes += 1
            is_in_broken_cell = True
            yield line, "a quote opens in this row and never closes, so the row was left out. Close it."
        elif _is_header_again(cells, names) or _RULE.fullmatch("".join(cells)):
            continue
        elif is_in_broken_cell:
            yield line, "this short row may belong to the open quote above it, so it was left out."
        elif any(cell.strip() for cell in cells[len(names) :]):
            yield line, f"this row has {len(cells)} cells under {len(names)} headers. Quote text with a separator."
        else:
            yield line, to_item(_record(names, cells))
        if open_quotes > MAX_OPEN_QUOTES:
            raise InputError(f"over {MAX_OPEN_QUOTES} quotes never close, up to here. Export it again.", file, line)


def _is_header_again(cells: list[str], names: list[str]) -> bool:
    """As in two exports that were joined. The kit may have given some columns other names."""
    same = sum(cell == name for cell, name in zip(cells, names, strict=False) if name)
    return cells == names or same >= _FIELDS_OF_AN_EXPORT


def _record(names: list[str], cells: list[str]) -> dict[str, str]:
    record = {name: cell for name, cell in zip(names, cells, strict=False) if cell}
    for name, cell in list(record.items()):
        if "](" in cell and _field_by_name().get(bare(name)) in ("title", "url"):
            record |= _linked_cell(name, cell, record)
    return record


def _linked_cell(name: str, cell: str, record: dict[str, str]) -> dict[str, str]:
    """A Markdown link where a title or an address should be."""
    from kit.sources.link_lists import first_link

    link = first_link(cell[:MAX_TEXT])
    if not link:
        return {}
    if _field_by_name()[bare(name)] == "url":
        return {name: link.address}
    if "url" in _fields_in(list(record)):
        return {name: link.label}
    return {name: link.label, "url": link.address}
