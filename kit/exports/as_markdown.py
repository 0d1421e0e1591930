"""Blocks as Markdown."""

import re
from collections.abc import Iterator, Sequence
from textwrap import indent
from urllib.parse import quote

from kit.exports.blocks import Block, Heading, Items, Paragraph, Span, Table, Text, spans_of

_ACTIVE = re.compile(r"[\\`*_\[\]<>|~$#]|&(?=#?\w+;)")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_OPENS_A_BLOCK = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)](?= |$))")
_MARKS = {"strong": "**", "emphasis": "*", "warning": "*"}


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
                yield "\n".join("-" + indent("\n\n".join(_written(item)), "  ")[1:] for item in block.items)
            case Table():
                rows = [list(map(_line, row)) for row in [block.header, *block.rows]]
                rows.insert(1, ["---"] * len(block.header))
                yield "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _line(text: Text) -> str:
    line = "".join(map(_span, spans_of(text)))
    return _OPENS_A_BLOCK.sub(r"\1\\\2", " ".join(line.split()))


def _span(span: Span) -> str:
    if span.anchor:
        return span.text  # The kit's own [1], which must stay a citation for an audit to read.
    words = _ACTIVE.sub(r"\\\g<0>", _CONTROL.sub(" ", span.text))
    if span.web_address:
        address = quote(span.link, safe="%/:?#@!&+,;=~")
        return f"<{address}>" if span.text == span.link else f"[{words}]({address})"
    mark = _MARKS.get(span.style)
    return f"{mark}{words.strip()}{mark}" if mark else words
