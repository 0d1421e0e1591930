"""Blocks as one HTML file that opens offline."""

from collections.abc import Sequence

from kit.exports.blocks import Block, spans_of
from kit.store.files import TEMPLATES


def as_page(blocks: Sequence[Block], title: str, language: str) -> str:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    loader = FileSystemLoader(TEMPLATES / "brief")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    templates.filters["spans"] = spans_of
    templates.filters["kind"] = lambda block: type(block).__name__
    return templates.get_template("page.html").render(blocks=blocks, title=title, language=language)
