"""The rows of a workbook's sheets, in memory that follows their cells."""

import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any
from xml.parsers import expat

from kit.store.errors import InputError
from kit.store.files import open_zip

Row = tuple[int, list[str]]
"""A row's line, and its cells."""

ZIP_START = b"PK\x03\x04"
XLS_START = b"\xd0\xcf\x11\xe0"
# The reader of .xlsx keeps every cell up to the farthest one, empty or not.
MAX_EMPTY_CELLS = 2_000_000
_EMPTY_FOR_A_FILLED_CELL = 10
_LAST_DAY = 2_950_000  # Excel counts days, and a date ends with the year 9999.
_REFERENCE = re.compile(r"([A-Za-z]{1,7})(\d{1,10})")


def sheets(data: bytes, file: Path) -> Iterator[Iterator[Row]]:
    """Of each sheet, the rows that hold anything."""
    read = _xls_sheets if data.startswith(XLS_START) else _zipped_sheets
    try:
        for sheet in read(data, file):
            yield _filled_rows(sheet)
    except InputError:
        raise
    except Exception as error:  # A damaged file fails in the zip, XML or record reader, each in its own way.
        raise InputError(f"not a workbook that can be read ({error}). Save it as .xlsx or CSV.", file) from None


def _filled_rows(sheet: Iterable[list[Any]]) -> Iterator[Row]:
    for line, cells in enumerate(sheet, 1):
        if any(cell != "" for cell in cells):
            yield line, list(map(_text, cells))


def _text(cell: Any) -> str:
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


def _xls_sheets(data: bytes, _: Path) -> Iterator[Iterable[list[Any]]]:
    import xlrd

    def value(cell: Any) -> Any:
        if cell.ctype == xlrd.XL_CELL_DATE and 0 < cell.value < _LAST_DAY:
            return xlrd.xldate_as_datetime(cell.value, book.datemode).date()
        return "" if cell.ctype == xlrd.XL_CELL_ERROR else cell.value

    options = {"ragged_rows": True, "on_demand": True, "ignore_workbook_corruption": True}
    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), **options)
    for sheet in book:
        yield [list(map(value, row)) for row in sheet.get_rows()]
        book.unload_sheet(sheet.name)


def _zipped_sheets(data: bytes, file: Path) -> Iterator[Iterable[list[Any]]]:
    from python_calamine import CalamineWorkbook

    archive = open_zip(data, file)
    for name in archive.namelist():
        if "worksheets/" in name.lower() and name.lower().endswith(".xml"):
            _Extent(archive.open(name)).refuse_far_cell(file)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for name in book.sheet_names:
        sheet = book.get_sheet_by_name(name)
        yield sheet.iter_rows() if sheet.start else []


class _Extent:
    """How far the filled cells of an .xlsx sheet reach. The size that a sheet states of itself is often wrong."""

    def __init__(self, sheet: IO[bytes]) -> None:
        self._row = self._column = 0
        self._rows = self._columns = self._filled = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._enter
        parser.ParseFile(sheet)

    def _enter(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "row":
                self._row = int(attributes.get("r", self._row + 1))
                self._column = 0
            case "c" if reference := _REFERENCE.fullmatch(attributes.get("r", "")):
                self._row = int(reference[2])
                self._column = _column_number(reference[1])
            case "c":
                self._column += 1
            case "v" | "is":
                self._filled += 1
                self._rows = max(self._rows, self._row)
                self._columns = max(self._columns, self._column)

    def refuse_far_cell(self, file: Path) -> None:
        empty = self._rows * self._columns - self._filled
        if empty > max(MAX_EMPTY_CELLS, _EMPTY_FOR_A_FILLED_CELL * self._filled):
            reach = f"a sheet reaches to row {self._rows:,} and column {self._columns:,}"
            fix = "Delete the far-off cell (Ctrl+End finds it), or copy the table to a new workbook."
            raise InputError(f"{reach}, past the limit of {MAX_EMPTY_CELLS:,} empty cells. {fix}", file)


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number
