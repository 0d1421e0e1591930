"""What the readers of PowerPoint and Hangul files share: bounded zips of XML, and Markdown for what is in them."""

from typing import TYPE_CHECKING, Any

from kit.store.errors import InputError
from kit.store.files import MIB

if TYPE_CHECKING:
    from zipfile import ZipFile

MAX_TAGS = 3_000_000  # A parsed tag takes hundreds of bytes, so the unpacked size alone does not bound memory.


def refuse_too_much_xml(archive: "ZipFile", name: str) -> None:
    tags = 0
    for member in archive.infolist():
        if not member.filename.lower().endswith((".xml", ".rels", ".hpf")):
            continue
        with archive.open(member) as file:
            while piece := file.read(MIB):
                tags += piece.count(b"<")
                if tags > MAX_TAGS:
                    raise InputError(f"has over {MAX_TAGS:,} XML tags. Split it.", name)


def parse_xml(data: bytes) -> Any:
    """No entity is expanded, and nothing outside the data is read."""
    from lxml import etree

    return etree.fromstring(data, etree.XMLParser(resolve_entities=False))


def tag_of(element: Any) -> str:
    """Without its namespace, which differs between versions of a format. A comment or an entity has none."""
    if not isinstance(element.tag, str):
        return ""
    _, _, name = element.tag.rpartition("}")
    return name


def one_line(text: str) -> str:
    return " ".join(text.split())


def raised(text: str) -> str:
    """Marked as in a Word file's text, so that an exponent or a note's number joins no figure."""
    return f"<sup>{text}</sup>" if text.strip() else text


def markdown_table(rows: list[list[str]]) -> str:
    """The first row is the header. Nothing where every cell is empty."""
    filled = [row for row in rows if any(row)]
    if not filled:
        return ""
    header, *body = filled
    width = max(map(len, filled))
    padded_header = header + [""] * (width - len(header))
    rule = ["---"] * width
    return "\n".join(_table_row(cells) for cells in [padded_header, rule, *body])


def _table_row(cells: list[str]) -> str:
    escaped = [one_line(cell).replace("|", r"\|") for cell in cells]
    return f"| {' | '.join(escaped)} |"
