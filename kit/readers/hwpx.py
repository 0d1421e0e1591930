"""A Hangul document (HWPX, the OWPML of KS X 6101) as Markdown text."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any
from zipfile import ZipFile

from kit.readers.limits import SizeTally
from kit.readers.office import markdown_table, parse_xml, raised, reading, tag_of
from kit.store.errors import InputError
from kit.store.files import open_zip
from kit.text.words import one_line

_MANIFEST = "META-INF/manifest.xml"
_HEADER = "Contents/header.xml"  # It holds the styles. Programs other than Hangul may write none.
_SECTION = re.compile(r"Contents/section(\d{1,9})\.xml")
# Running heads, reviewers' memos (in a field's start), and the second copy of a shape for older programs.
_LEFT_OUT = ("header", "footer", "fieldBegin", "hiddenComment", "default")
_DEEPEST_HEADING = 6  # Markdown has no more levels.
_MAX_COLUMN = 255  # A cell that claims a column past this follows its neighbour.


def hwpx_text(data: bytes, name: str) -> str:
    archive = open_zip(data, name)
    members = archive.namelist()
    with reading(archive, name, "Hangul", ".hwpx"):
        if _MANIFEST in members and b"encryption-data" in archive.read(_MANIFEST):
            raise InputError("is a Hangul file that is locked. Save it with no password, or print it to PDF.", name)
        header = archive.read(_HEADER) if _HEADER in members else b"<head/>"
        reader = _HangulReader(parse_xml(header), SizeTally(name))
        blocks: list[str] = []
        for member in _sections(archive):
            blocks += reader.blocks(parse_xml(archive.read(member)))
    return "\n\n".join(filter(None, blocks))


def _sections(archive: ZipFile) -> list[str]:
    """In the order of the package's spine. Any that it does not list follow by their numbers."""
    package = parse_xml(archive.read("Contents/content.hpf"))
    files = {item.get("id"): PurePosixPath(item.get("href", "")).name for item in package.iter("{*}item")}
    spine = [f"Contents/{files.get(item.get('idref'))}" for item in package.iter("{*}itemref")]
    numbers = {}
    for member in archive.namelist():
        if section := _SECTION.fullmatch(member):
            numbers[member] = int(section[1])
    listed = [member for member in spine if member in numbers]
    by_number = sorted(numbers, key=lambda member: numbers[member])
    return list(dict.fromkeys(listed + by_number))


class _HangulReader:
    """Reads sections with the styles of the document's header."""

    def __init__(self, header: Any, tally: SizeTally) -> None:
        self._tally = tally
        self._raised_styles = {mark.getparent().get("id") for mark in header.iter("{*}supscript")}
        self._heading_levels = {}
        for heading in header.iterfind(".//{*}paraPr/{*}heading[@type='OUTLINE']"):
            style = heading.getparent().get("id")
            level = int(heading.get("level", 0)) + 1  # Hangul counts from 0.
            self._heading_levels[style] = min(level, _DEEPEST_HEADING)

    def blocks(self, parent: Any) -> Iterator[str]:
        """Tables, text boxes and notes follow the paragraph that they are anchored in."""
        for element in parent:
            tag = tag_of(element)
            if tag == "p":
                yield self._paragraph(element)
            if tag == "tbl":
                yield from self._table(element)
            elif tag not in _LEFT_OUT:
                yield from self.blocks(element)

    def _paragraph(self, paragraph: Any) -> str:
        pieces = []
        is_deleted = False  # A tracked deletion lies between two marks, which may be in different runs.
        for run in paragraph.iterfind("{*}run"):
            texts = []
            for tag, text in _contents(run):
                if tag in ("deleteBegin", "deleteEnd"):
                    is_deleted = tag == "deleteBegin"
                if not is_deleted:
                    texts.append(text)
            words = "".join(texts)
            if run.get("charPrIDRef") in self._raised_styles:
                words = raised(words)
            self._tally.add_characters(len(words))
            pieces.append(words)
        line = one_line("".join(pieces))
        level = self._heading_levels.get(paragraph.get("paraPrIDRef"))
        if line and level:
            return f"{'#' * level} {line}"
        return line

    def _table(self, table: Any) -> Iterator[str]:
        rows = [row.findall("{*}tc") for row in table.iterfind("{*}tr")]
        is_frame = all(len(row) < 2 for row in rows) or table.find(".//{*}tbl") is not None
        if is_frame:  # Writers box a title, a summary or other tables in a table.
            yield from self.blocks(table)
            return
        for caption in table.iterfind("{*}caption"):
            yield from self.blocks(caption)
        yield markdown_table(map(self._row, rows), self._tally)

    def _row(self, cells: list[Any]) -> list[str]:
        """A cell that a merged one covers is not in the file, so each goes to the column that it names."""
        row: list[str] = []
        for cell in cells:
            for address in cell.iterfind("{*}cellAddr"):
                column = min(int(address.get("colAddr", 0)), _MAX_COLUMN)
                row += [""] * (column - len(row))
            row.append(one_line(" ".join(self.blocks(cell))))
        return row


def _contents(parent: Any) -> Iterator[tuple[str, str]]:
    """Each tag within a run, with the text that it adds to the line."""
    for element in parent:
        tag = tag_of(element)
        yield tag, _text_of(element)
        if tag == "t":
            yield from _contents(element)
        if tag_of(parent) == "t":  # The text goes on after a mark within it.
            yield "", element.tail or ""


def _text_of(element: Any) -> str:
    match tag_of(element):
        case "t":
            return element.text or ""
        case "equation":
            return f" {element.findtext('{*}script', '')} "
        case "dutmal":  # Words with a gloss above them.
            return element.findtext("{*}mainText", "")
        case "compose":  # Characters in a circle or a box.
            return element.get("composeText", "")
        case "checkBtn" | "radioBtn":
            box = "☑" if element.get("value") == "CHECKED" else "☐"
            return f" {box} {element.get('caption', '')} "
        case "hyphen":
            return "-"
        case "tab" | "lineBreak" | "nbSpace" | "fwSpace":
            return " "
    return ""
