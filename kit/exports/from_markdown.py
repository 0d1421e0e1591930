"""A report's Markdown as blocks."""

from collections.abc import Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from kit.exports.blocks import Block, Heading, Items, Paragraph, Span, Table

_STYLES = {"strong": "strong", "em": "emphasis", "code_inline": "code"}


def blocks_in(markdown: str) -> list[Block]:
    # Reports indent prose, which is no code, and their HTML is shown as it was typed.
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable("table").disable("code")
    return list(_blocks(SyntaxTreeNode(parser.parse(markdown)), ""))


def _blocks(parent: SyntaxTreeNode, style: str) -> Iterator[Block]:
    for node in parent.children:
        match node.type:
            case "heading":
                yield Heading(int(node.tag[1]), _text(node))
            case "paragraph":
                yield Paragraph(_text(node), style)
            case "blockquote":
                yield from _blocks(node, "quote")
            case "bullet_list" | "ordered_list":
                first_number = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                yield Items([list(_blocks(item, style)) for item in node.children], first_number)
            case "table":
                yield _table(node)
            case "fence" if node.info.strip().lower() in ("markdown", "md"):
                yield from blocks_in(node.content)
            case "fence":
                yield Paragraph([Span(node.content.rstrip(), style="code")])


def _table(table: SyntaxTreeNode) -> Table:
    lines = [line for head_or_body in table.children for line in head_or_body.children]
    header, *rows = [list(map(_text, line.children)) for line in lines]
    return Table(header, rows)


def _text(node: SyntaxTreeNode) -> list[Span]:
    return list(_spans(node, Span("")))


def _spans(node: SyntaxTreeNode, around: Span) -> Iterator[Span]:
    """`around` has the link and the style of what encloses the node."""
    around = replace(around, style=_STYLES.get(node.type, around.style))
    if node.type == "link":
        around = replace(around, link=str(node.attrs["href"]))
    if node.type in ("softbreak", "hardbreak"):
        yield Span("\n")
    elif node.type in ("text", "code_inline"):
        yield replace(around, text=node.content)
    for child in node.children:
        yield from _spans(child, around)
