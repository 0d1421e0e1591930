"""A report as it is read for a score: plain Markdown, with a bare mark for each citation and no list of references."""

from itertools import groupby, pairwise
from pathlib import Path

from kit.audit.blocks import Block
from kit.audit.citations import PlacedMarker
from kit.audit.claims import blocks_of


def report_prose(path: Path) -> list[str]:
    """A text for each block."""
    blocks, _, citations = blocks_of(path)
    prose = []
    for header, group in groupby(blocks, lambda block: block.header):
        if header:
            prose.append(_as_a_row(header))
        for block in group:
            text, markers = citations.read(block)
            prose.append(_with_its_marks(block, text, markers))
    return prose


def _with_its_marks(block: Block, text: str, markers: list[PlacedMarker]) -> str:
    offsets = sorted({placed.offset for placed in markers})
    edges = [0, *offsets, len(text)]
    marked = " [cited]".join(text[start:end] for start, end in pairwise(edges))
    words = " ".join(marked.split())
    match block.kind:
        case "row":
            return _as_a_row(marked.split("\t"))
        case "heading":
            return f"# {words}"
        case "item" if block.label:
            return f"{block.label}. {words}"
        case "item":
            return f"- {words}"
    return words


def _as_a_row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"
