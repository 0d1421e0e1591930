"""The rows of a workbook's sheets, in memory that follows their cells."""

import inspect
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple
from xml.parsers import expat

from kit.store.errors import InputError, is_installed
from kit.store.files import open_zip

ZIP_START = b"PK\x03\x04"
XLS_START = b"\xd0\xcf\x11\xe0"
# The reader of .xlsx keeps every cell up to the farthest one, empty or not. So a sheet may have this many
# empty cells or, where it is large, this many for each filled one.
MAX_EMPTY_CELLS = 2_000_000
_EMPTY_FOR_A_FILLED_CELL = 10
_LAST_DAY = 2_950_000  # Excel counts days, and a date ends with the year 9999.
_REFERENCE = re.compile(r"(?P<column>[A-Za-z]{1,7})(?P<row>\d{1,10})")  # Such as AB12.


class SheetRow(NamedTuple):
    line: int
    cells: list[str]


def sheets(data: bytes, file: Path) -> Iterator[tuple[str, Iterator[SheetRow]]]:
    """The name of each, and those of its rows that hold anything."""
    unread = _xls_sheets(data) if data.startswith(XLS_START) else _zipped_sheets(data, file)
    try:
        for name, sheet in unread:
            yield name, _filled_rows(sheet)
    except InputError:
        raise
    except Exception as error:  # A damaged file fails in the zip, XML or record reader, each in its own way.
        raise InputError(f"not a workbook that can be read ({error}). Save it as .xlsx or CSV.", file) from None


def _filled_rows(sheet: Iterable[list[Any]]) -> Iterator[SheetRow]:
    for line, cells in enumerate(sheet, 1):
        if any(cell != "" for cell in cells):
            # Every number is a float, even a year.
            texts = [str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell) for cell in cells]
            yield SheetRow(line, texts)


def _xls_sheets(data: bytes) -> Iterator[tuple[str, Iterable[list[Any]]]]:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data, logfile=io.StringIO(), ragged_rows=True, on_demand=True, ignore_workbook_corruption=True
    )
    for sheet in book:
        yield sheet.name, [_xls_values(row, book.datemode) for row in sheet.get_rows()]
        book.unload_sheet(sheet.name)


def _xls_values(row: Iterable[Any], datemode: int) -> list[Any]:
    import xlrd

    values = []
    for cell in row:
        if cell.ctype == xlrd.XL_CELL_DATE and 0 < cell.value < _LAST_DAY:
            values.append(xlrd.xldate_as_datetime(cell.value, datemode).date())
        elif cell.ctype == xlrd.XL_CELL_ERROR:
            values.append("")
        else:
            values.append(cell.value)
    return values


def _zipped_sheets(data: bytes, file: Path) -> Iterator[tuple[str, Iterable[list[Any]]]]:
    if not is_installed("python_calamine"):
        raise InputError("this kind of workbook cannot be read here. Save it as CSV.", file)
    from python_calamine import CalamineWorkbook

    archive = open_zip(data, file)
    for name in archive.namelist():
        if "worksheets/" in name.lower() and name.lower().endswith(".xml"):
            _Extent(archive.open(name)).refuse_far_cell(file)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    # Newer versions warn unless they are told about merged cells, and older ones do not know the option.
    knows_merged_cells = "load_merged_cells" in inspect.signature(book.get_sheet_by_name).parameters
    options = {"load_merged_cells": False} if knows_merged_cells else {}
    for name in book.sheet_names:
        sheet = book.get_sheet_by_name(name, **options)
        yield name, sheet.iter_rows() if sheet.start else []


class _Extent:
    """How far the filled cells of an .xlsx sheet reach. The size that a sheet states of itself is often wrong."""

    def __init__(self, sheet: IO[bytes]) -> None:
        self._row = 0
        self._column = 0
        self._last_row = 0
        self._last_column = 0
        self._filled = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._enter
        parser.ParseFile(sheet)

    def _enter(self, tag: str, attributes: dict[str, str]) -> None:
        _, _, without_prefix = tag.rpartition(":")
        match without_prefix:
            case "row":
                self._row = int(attributes.get("r", self._row + 1))
                self._column = 0
            case "c" if reference := _REFERENCE.fullmatch(attributes.get("r", "")):
                self._row = int(reference["row"])
                self._column = _column_number(reference["column"])
            case "c":  # A cell that does not say where it is follows the last one.
                self._column += 1
            case "v" | "is":  # A value, or a text that stands in the cell itself.
                self._filled += 1
                self._last_row = max(self._last_row, self._row)
                self._last_column = max(self._last_column, self._column)

    def refuse_far_cell(self, file: Path) -> None:
        empty = self._last_row * self._last_column - self._filled
        if empty > max(MAX_EMPTY_CELLS, _EMPTY_FOR_A_FILLED_CELL * self._filled):
            reach = f"a sheet reaches to row {self._last_row:,} and column {self._last_column:,}"
            fix = "Delete the far-off cell (Ctrl+End finds it), or copy the table to a new workbook."
            raise InputError(f"{reach}, past the limit of {MAX_EMPTY_CELLS:,} empty cells. {fix}", file)


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number
