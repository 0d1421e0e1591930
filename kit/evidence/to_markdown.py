"""markdownify, with the lists' own numbers, and in a time that grows no faster than the page."""

import textwrap
from typing import Any

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

_BULLETS = "*+-"  # By the depth of the list.


def to_markdown(page: BeautifulSoup) -> str:
    """An item has the number in its `value`, or else a bullet."""
    converter = _Converter(
        heading_style="ATX",
        sup_symbol="<sup>",
        autolinks=False,
        table_infer_header=True,
        escape_underscores=False,
        escape_asterisks=False,
    )
    return converter.convert_soup(page).strip()


class _Converter(MarkdownConverter):
    def convert_li(self, el: Tag, text: str, parent_tags: Any) -> str:
        """markdownify's own counts the items before each one."""
        if not text.strip():
            return "\n"
        if el.has_attr("value"):
            mark = f"{el['value']}. "
        else:
            depth = sum(parent.name == "ul" for parent in el.parents)
            mark = f"{_BULLETS[max(depth - 1, 0) % len(_BULLETS)]} "
        indented = textwrap.indent(text.strip(), " " * len(mark))
        return f"{mark}{indented[len(mark) :]}\n"

    def convert_tr(self, el: Tag, text: str, parent_tags: Any) -> str:
        """markdownify's own searches the table for its header, which only a first row can be."""
        group = el.parent
        earlier_group = group.find_previous_sibling() if group and group.name == "tbody" else None
        if el.find_previous_sibling() or (earlier_group and earlier_group.name == "tbody"):
            return f"|{text}\n"
        return super().convert_tr(el, text, parent_tags)  # type: ignore[misc]
