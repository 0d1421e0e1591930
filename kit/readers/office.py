"""What the readers of Word, PowerPoint and Hangul files share: safe XML, and Markdown for what is in it."""

from collections.abc import Iterable
from typing import Any

from kit.readers.limits import SizeTally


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


def markdown_table(rows: Iterable[list[str]], tally: SizeTally) -> str:
    """The first row is the header. Nothing where every cell is empty."""
    filled = []
    for row in rows:
        tally.add_cells(len(row))
        if any(row):
            filled.append(row)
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
