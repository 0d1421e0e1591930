"""Sources kept as a table: CSV, TSV or a workbook, under anybody's headers."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from kit.sources.fields import Item, bare, to_item, vocabulary
from kit.sources.identity import URL
from kit.store.errors import InputError
from kit.store.files import MAX_BYTES, open_zip

Entry = tuple[int | None, Item | str]
"""A record's line, and its item or what is wrong with it."""
Row = tuple[int, list[str]]
_ROWS_TO_SEARCH = 30


def delimited(text: str) -> Iterator[Entry] | None:
    """None when no separator gives a table."""
    csv.field_size_limit(MAX_BYTES)

    def rows(separator: str) -> Iterator[Row]:
        # Tab-separated exports leave quotes in titles unpaired.
        quoted = separator != "\t" or (re.search(r'"(\t|$)', text[:20_000], re.M) and not text.startswith("PT\t"))
        quoting: Any = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
        reader, line = csv.reader(io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True), 1
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield line, cells
            line = reader.line_num + 1

    headers = {separator: _header(list(islice(rows(separator), _ROWS_TO_SEARCH))) for separator in ",;\t|"}
    separator = max(headers, key=lambda separator: headers[separator][0])
    fit, skipped, names = headers[separator]
    return _entries(islice(rows(separator), skipped, None), names) if fit else None


def workbook(data: bytes, file: Path) -> Iterator[Entry]:
    from python_calamine import CalamineError, CalamineWorkbook

    if data.startswith(b"PK"):
        open_zip(data, file)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names]
    except CalamineError as error:
        raise InputError(f"not a workbook that can be read ({error}). Save it as .xlsx or CSV.", file) from None
    for sheet in sheets:
        cells = [[str(c).removesuffix(".0") if isinstance(c, float) else str(c) for c in row] for row in sheet]
        rows = [(line, row) for line, row in enumerate(cells, 1) if any(row)]
        fit, skipped, names = _header(rows[:_ROWS_TO_SEARCH])
        yield from _entries(rows[skipped:], names) if fit else ()


def _header(rows: list[Row]) -> tuple[float, int, list[str]]:
    """How well the best header fits, how many rows come before the records, and the columns' names."""
    known, best = vocabulary("named"), (0.0, 0, [""])
    for position, (_, cells) in enumerate(rows):
        if any(URL.search(cell) for cell in cells) and best[0]:
            break
        names = set(map(bare, cells))
        fields = {field for field, spellings in known.items() if names.intersection(spellings)}
        if fields & {"title", "url", "doi", "pmid"} and len(fields) + len(cells) / 1000 > best[0]:
            best = (len(fields) + len(cells) / 1000, position + 1, cells)
    body = rows[best[1] :]
    linked = [(at, cells) for at, (_, cells) in enumerate(body) if any(URL.fullmatch(c.strip()) for c in cells)]
    if not linked or len(linked[0][1]) < 2:
        return best
    # Under a person's own headers, or none, the cells show which column is the address and which the title.
    start, sample = linked[0]
    header = [*best[2], *[""] * len(sample)][: max(len(sample), len(best[2]))]
    unnamed = [n for n in range(len(sample)) if not any(bare(header[n]) in spellings for spellings in known.values())]
    addresses = [n for n in unnamed if URL.fullmatch(sample[n].strip())]
    words = [n for n in unnamed if n not in addresses and re.search(r"[^\W\d]{2}", sample[n])]
    for field, columns in (("url", addresses), ("title", words), ("abstract", [] if best[0] else words)):
        if columns and not set(map(bare, header)).intersection(known[field]) and best[0] < 4:
            header[columns.pop(0)] = field
    return (best[0], best[1], header) if best[0] else (0.5 if len(linked) * 2 > len(body) - start else 0, start, header)


def _entries(rows: Iterable[Row], names: list[str]) -> Iterator[Entry]:
    for line, cells in rows:
        if cells == names or re.fullmatch(r"[-:| ]*|```\w*", "".join(cells)):  # A header again, a rule or a fence.
            continue
        if any(cell.strip() for cell in cells[len(names) :]):
            yield line, f"this row has {len(cells)} cells under {len(names)} headers. Quote text with a separator."
        elif len(cells) < len(names) and "\n" in cells[-1]:
            yield line, "a quote opens here and never closes, which hides the rows below. Close it."
        else:
            yield line, to_item({name: cell for name, cell in zip(names, cells, strict=False) if cell})
