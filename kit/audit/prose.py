"""A report as it is read for a score: plain Markdown, with a bare mark for each citation and no list of references."""

from itertools import groupby, pairwise
from pathlib import Path

from kit.audit.blocks import Block
from kit.audit.citations import Marker
from kit.audit.claims import blocks_of


def report_prose(path: Path) -> list[str]:
    """A text for each block."""
    blocks, _, citations = blocks_of(path)
    prose = []
    for header, group in groupby(blocks, lambda block: block.header):
        if header:
            prose.append(_as_a_row(header))
        prose += [_with_its_marks(block, *citations.read(block)) for block in group]
    return prose


def _with_its_marks(block: Block, text: str, markers: list[tuple[int, Marker]]) -> str:
    edges = [0, *sorted({offset for offset, _ in markers}), len(text)]
    marked = " [cited]".join(text[start:end] for start, end in pairwise(edges))
    words = " ".join(marked.split())
    match block.kind:
        case "row":
            return _as_a_row(marked.split("\t"))
        case "heading":
            return f"# {words}"
        case "item":
            return f"{block.label}. {words}" if block.label else f"- {words}"
    return words


def _as_a_row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"
