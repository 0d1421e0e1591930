"""Blocks as a web page, and as Markdown."""

import re
from collections.abc import Iterator, Sequence
from textwrap import indent
from urllib.parse import quote

from kit.exports.blocks import Block, Heading, Items, Paragraph, Span, Table, Text, spans_of
from kit.store.files import TEMPLATES

_ACTIVE = re.compile(r"[\\`*_\[\]<>|~$#]|&(?=#?\w+;)")  # What Markdown would take for markup, or for an entity.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_OPENS_A_BLOCK = re.compile(r"^(?P<number>\d*)(?P<mark>[-+=]|(?<=\d)[.)](?= |$))")  # Such as "- " or "2030. ".
_SAFE_IN_AN_ADDRESS = "%/:?#@!&+,;=~"  # Brackets and spaces are not, as they would end the link.
_MARKS = {"strong": "**", "emphasis": "*", "warning": "*"}


def as_page(blocks: Sequence[Block], title: str, language: str) -> str:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    loader = FileSystemLoader(TEMPLATES / "brief")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    templates.filters["spans"] = spans_of
    templates.filters["kind"] = lambda block: type(block).__name__
    return templates.get_template("page.html").render(blocks=blocks, title=title, language=language)


def as_markdown(blocks: Sequence[Block]) -> str:
    return "\n\n".join(_written(blocks)) + "\n"


def _written(blocks: Sequence[Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case Heading():
                yield f"{'#' * (block.level + 1)} {_line(block.text)}"
            case Paragraph(style="quote"):
                yield f"> {_line(block.text)}"
            case Paragraph():
                yield _line(block.text)
            case Items() if block.items:
                items = [indent("\n\n".join(_written(item)), "  ") for item in block.items]
                yield "\n".join(f"-{item[1:]}" for item in items)  # The dash takes the place of the first space.
            case Table():
                header = list(map(_line, block.header))
                rule = ["---"] * len(header)
                rows = [list(map(_line, row)) for row in block.rows]
                yield "\n".join(f"| {' | '.join(cells)} |" for cells in [header, rule, *rows])


def _line(text: Text) -> str:
    line = "".join(map(_span, spans_of(text)))
    line = " ".join(line.split())
    return _OPENS_A_BLOCK.sub(r"\g<number>\\\g<mark>", line)


def _span(span: Span) -> str:
    if span.anchor:
        return span.text  # The kit's own [1], which must stay a citation for an audit to read.
    words = _ACTIVE.sub(r"\\\g<0>", _CONTROL.sub(" ", span.text))
    if span.web_address:
        address = quote(span.link, safe=_SAFE_IN_AN_ADDRESS)
        return f"<{address}>" if span.text == span.link else f"[{words}]({address})"
    if mark := _MARKS.get(span.style):
        return f"{mark}{words.strip()}{mark}"
    return words
