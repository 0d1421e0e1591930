"""What is too much to read. A small file can stand for gigabytes, so each reader counts before it builds."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kit.store.errors import InputError
from kit.store.files import MIB

if TYPE_CHECKING:
    from zipfile import ZipFile


# Each keeps a reader within about 1 GB.
MAX_CHARACTERS = 20_000_000  # Some 5,000 pages.
MAX_CELLS = 2_000_000
MAX_XML_TAGS = 4_000_000  # With their attributes, which take as much memory.
MAX_XML_BYTES = 100 * MIB
MAX_PAGE_CHARACTERS = 60_000_000  # With its scripts and the pictures that are written into it.
MAX_PAGE_TAGS = 400_000

_ATTRIBUTES_A_TAG = 3  # So many take the memory of one tag.
_WIDEST_SPAN = 1000  # As in browsers.
_MOST_FILLED_IN = 100  # trafilatura fills in so many columns of a short row, and so many rows below a merged cell.
_INDENTING = ("li", "dd", "blockquote")
_INDENT = 2  # Characters that each of those puts before every line within it.
_NO_TEXT = ("script", "style")
# The rule under a table's header, and the lines down to an empty one.
_MARKDOWN_TABLE = re.compile(r"^(?P<rule>(?=[ >:-]*+\|)(?=[ >:|]*+-)[ >|:-]++)$(?:\n.+)*+", re.M)


def refuse_past(limit: int, count: int, what: str, name: str) -> None:
    if count > limit:
        raise InputError(f"has over {limit:,} {what}. Split it.", name)


class SizeTally:
    """What a reader has made of one file so far."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._characters = 0
        self._cells = 0

    def add_characters(self, count: int) -> None:
        self._characters += count
        refuse_past(MAX_CHARACTERS, self._characters, "characters of text", self.name)

    def add_cells(self, count: int) -> None:
        self._cells += count
        _refuse_cells(MAX_CELLS, self._cells, self.name)


def _refuse_cells(limit: int, count: int, name: str) -> None:
    refuse_past(limit, count, "table cells, counting the empty ones and all that a merged cell covers", name)


def refuse_large_tables(markdown: str, name: str, limit: int = MAX_CELLS) -> None:
    """A row has as many cells as its table's header, however few were typed."""
    typed = markdown.count("|") - markdown.count("\n|")
    filled_in = 0
    for table in _MARKDOWN_TABLE.finditer(markdown):
        columns = table["rule"].strip(" >|").count("|") + 1
        filled_in += columns * (table[0].count("\n") + 1)
    _refuse_cells(limit, max(typed, filled_in), name)


def refuse_too_much_xml(archive: "ZipFile", name: str) -> None:
    members = [member for member in archive.infolist() if member.filename.lower().endswith((".xml", ".rels", ".hpf"))]
    size = sum(member.file_size for member in members)
    if size > MAX_XML_BYTES:
        raise InputError(f"unpacks to over {MAX_XML_BYTES // MIB} MiB of XML. Split it.", name)
    tags = 0
    for member in members:
        with archive.open(member) as file:
            while piece := file.read(MIB):
                tags += piece.count(b"<") - piece.count(b"</") + piece.count(b"=")
                refuse_past(MAX_XML_TAGS, tags, "XML tags and attributes", name)


def refuse_too_much_html(pages: list[str], name: str) -> None:
    """The pages of one file count together."""
    from lxml import etree

    refuse_past(MAX_PAGE_CHARACTERS, sum(map(len, pages)), "characters of HTML", name)
    counter = _PageCounter(name)
    for html in filter(str.strip, pages):
        parser = etree.HTMLParser(target=counter)
        for start in range(0, len(html), MIB):  # In pieces, so that a refusal ends the parsing.
            parser.feed(html[start : start + MIB])
        parser.close()


@dataclass
class _Table:
    rows: int = 0
    row_width: int = 0
    widest_row: int = 0
    covered: int = 0

    @property
    def cells(self) -> int:
        return max(self.covered, self.rows * min(self.widest_row, _MOST_FILLED_IN))


class _PageCounter:
    """Takes what lxml's parser meets, which then builds no tree."""

    def __init__(self, name: str) -> None:
        self._tally = SizeTally(name)
        self._tags = 0
        self._attributes = 0
        self._tables = [_Table()]  # Those that are open. The first takes cells that stand in none.
        self._is_text = True
        self._indent = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._attributes += len(attributes)
        self._count_tag()
        self._is_text = tag not in _NO_TEXT
        self._tally.add_characters(self._indent)
        if tag in _INDENTING:
            self._indent += _INDENT
        elif tag == "table":
            self._tables.append(_Table())
        elif tag in ("tr", "td", "th"):
            self._count_in_table(tag, attributes)

    def end(self, tag: str) -> None:
        self._is_text = True
        if tag in _INDENTING:
            self._indent -= _INDENT
        elif tag == "table":
            self._tables.pop()

    def data(self, text: str) -> None:
        if self._is_text:
            self._tally.add_characters(len(text.strip()))

    def comment(self, _: str) -> None:
        self._count_tag()

    def close(self) -> None:
        """lxml asks for it."""

    def _count_tag(self) -> None:
        self._tags += 1
        tags = self._tags + self._attributes // _ATTRIBUTES_A_TAG
        what = f"HTML tags, counting {_ATTRIBUTES_A_TAG} attributes as one"
        refuse_past(MAX_PAGE_TAGS, tags, what, self._tally.name)

    def _count_in_table(self, tag: str, attributes: dict[str, str]) -> None:
        table = self._tables[-1]
        before = table.cells
        if tag == "tr":
            table.rows += 1
            table.row_width = 0
        else:
            width = _span(attributes.get("colspan", ""), _WIDEST_SPAN)
            table.covered += width * _span(attributes.get("rowspan", ""), _MOST_FILLED_IN)
            table.row_width += width
            table.widest_row = max(table.widest_row, table.row_width)
        self._tally.add_cells(table.cells - before)


def _span(typed: str, most: int) -> int:
    number = re.match(r"\s*0*(\d{1,9})", typed)
    if not number:
        return 1
    return max(1, min(int(number[1]), most))


_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"  # Starts a compound file, which holds named streams.
_OLD_HANGUL = "is a Hangul file in the old format (.hwp). Save it as .hwpx or PDF."
_SPREADSHEET = "Save it as PDF or CSV. If it lists sources, use `axiskit import`."
# By the bytes that the file starts with.
_BY_START = {
    (b"HWP Document File V",): _OLD_HANGUL,
    (b"{\\rtf",): "is a Rich Text file (.rtf). Save it as .docx or PDF.",
    (b"bplist00",): "is a Safari web archive, or another Apple property list. Save the page as PDF or as its source.",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"): (
        "is a picture, and there is no text recognition. Save its text in a file."
    ),
    (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"): "is an archive. Unpack it, and add its folder.",
}
# By a stream that the file holds. A workbook is last, as the others often embed one.
_BY_STREAM = {
    "EncryptedPackage": "is an Office file that is locked. Save it with no password.",
    "HwpSummaryInformation": _OLD_HANGUL,
    "__properties_version1.0": "is an Outlook message (.msg). Save it as PDF or HTML.",
    "PowerPoint Document": "is a PowerPoint file in the old format (.ppt). Save it as .pptx or PDF.",
    "WordDocument": "is a Word file in the old format (.doc). Save it as .docx or PDF.",
    "Workbook": f"is an Excel workbook (.xls). {_SPREADSHEET}",
}
# By how the name of a member of the zip starts.
_BY_MEMBER = {
    "xl/": f"is an Excel workbook (.xlsx). {_SPREADSHEET}",
    "content.xml": "is an OpenDocument file (.odt, .odp or .ods). Save it as .docx, .pptx or PDF.",
    "META-INF/container.xml": "is an e-book (.epub). Save it as PDF.",
    "Index/Document.iwa": "is a Pages, Keynote or Numbers file. Export it as .docx, .pptx or PDF.",
}


def why_unread(data: bytes) -> str:
    """Nothing when it may be text."""
    if data.startswith(_OLD_OFFICE):
        named = (reason for stream, reason in _BY_STREAM.items() if stream.encode("utf-16-le") in data)
        return next(named, "is in an old Office or Hangul format. Save it as .docx, .pptx, .hwpx or PDF.")
    return next((reason for starts, reason in _BY_START.items() if data.startswith(starts)), "")


def why_zip_unread(members: list[str]) -> str:
    """Nothing when it may be a Word file."""
    for start, reason in _BY_MEMBER.items():
        if any(member.startswith(start) for member in members):
            return reason
    if "_rels/.rels" in members or "word/document.xml" in members:
        return ""
    return "is a zip archive. Unpack it, and add its folder."
