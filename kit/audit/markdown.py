"""A report's Markdown as lines, links and plain text. markdown-it-py parses it."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from kit.sources.identity import URL
from kit.store.errors import InputError

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_LINE_CHARACTERS = 50_000
MAX_NESTING = 100
_BRACKETS_IN_BRACKETS = 6  # Each level more makes a line of open brackets much slower to read.
_LONGEST_UNDERLINED = 120
# Google Docs exports a formula as an image by label. With no definition its place stays visible in the sentence.
_UNSEEN = re.compile(r"\[image\d+\]: <>|<span style=\"display: ?none\">[^<]{0,5000}</span>")
_FULL_WIDTH_MARKER = re.compile(r"[［【〔](\^?\d{1,3}(?: ?[,，、;；–－-] ?\d{1,3}){0,30})[］】〕]")
_FULL_WIDTH_LINK = re.compile(r"[\[［【]([^\[\]［］【】\n]{1,300})[\]］】][(（](https?://[^\s()（）]{1,2000})[)）]")
_FENCE = re.compile(r"\s*(```+|~~~+|'''|\$\$)\s?([^`$']*)")
_TYPED_ITEM = re.compile(r"(?:[-*+•]|(\d{1,3})\\?[.)])\s+")
_ANCHOR = re.compile(r"<a\s[^>]*?href=[\"']([^\"']+)", re.I)
# CommonMark takes **"신뢰"**는 for no emphasis, so such marks are left over.
_STRAY_MARKS = re.compile(r"\*{2,3}|`+|~~|\*(?=\S)|(?<=\S)\*")

Definitions = dict[str, Any]
"""Where each [label] leads, in markdown-it's form."""


class Line(NamedTuple):
    number: int
    kind: str
    """heading, paragraph, item, row or definition."""
    text: str
    """Markdown, without the marks of its kind."""
    label: str = ""
    """A list item's number, or a definition's label."""
    broken: bool = False
    """Whether it ends in two spaces, which is a line break."""


class Link(NamedTuple):
    words: str
    url: str
    label: str
    """Of the definition that gave the address."""
    aside: bool
    """Whether it stands in brackets that hold nothing but links."""


@cache
def _parser(nesting: int) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    options = {"inline_definitions": True, "store_labels": True, "maxNesting": nesting}
    # Reports indent prose, and wrap it in HTML. Fences are taken out beforehand.
    parser = MarkdownIt("commonmark", options).enable("table").disable(["code", "html_block", "fence"])
    # Each line's inline marks are read later, and an escape is wanted as it was typed.
    parser.core.ruler.disable(["inline", "text_join"])
    parser.normalizeLink = parser.normalizeLinkText = str  # type: ignore[method-assign,assignment]
    return parser


def read(text: str, name: str) -> tuple[list[Line], Definitions]:
    """A table's rows and the other lines that have words in them, and the definitions of links."""
    text = re.sub("[\t\f\xa0]", " ", _UNSEEN.sub("", text))
    text = _FULL_WIDTH_LINK.sub(r"[\1](\2)", text)
    text = _FULL_WIDTH_MARKER.sub(lambda marker: f"[{unicodedata.normalize('NFKC', marker[1])}]", text)
    source = _without_code(text.split("\n"))
    for number, line in enumerate(source, 1):
        if len(line) > MAX_LINE_CHARACTERS:
            message = f"this line is over {MAX_LINE_CHARACTERS:,} characters. Break it into paragraphs."
            raise InputError(message, name, number)
    definitions: Definitions = {}
    tokens = _parser(MAX_NESTING).parse("\n".join(source), definitions)
    if any(token.level >= MAX_NESTING - 1 for token in tokens):
        raise InputError(f"nests its lists or quotes over {MAX_NESTING // 2 - 1} deep. Flatten them.", name)
    lines = (line for line in _lines(tokens, source) if line.kind == "row" or re.search(r"\w", line.text))
    return [line._replace(broken=source[line.number - 1].endswith("  ")) for line in lines], definitions


def _without_code(lines: list[str]) -> list[str]:
    """Fenced code and formulas become empty lines. A fence that never closes, or wraps the report, hides nothing."""
    opened = None
    for number, line in enumerate(lines):
        if fence := _FENCE.fullmatch(line):
            lines[number] = ""
            language = fence[2].strip().lower()
            if opened is not None and not language:
                lines[opened:number] = [""] * (number - opened)
                opened = None
            else:
                opened = None if language in ("markdown", "md") else number
    return lines


def _lines(tokens: list["Token"], source: list[str]) -> Iterator[Line]:
    item = None
    for token, following in zip(tokens, [*tokens[1:], *tokens[:1]], strict=True):
        first = token.map[0] + 1 if token.map else 0
        match token.type:
            case "list_item_open":
                item = token
            case "list_item_close":
                item = None
            case "definition":
                yield _definition(first, **token.meta)
            case "tbody_open":
                yield Line(first - 1, "row", "")  # The rule under the header.
            case "tr_open":
                row = source[first - 1].strip("> ")
                yield Line(first, "row", row) if "|" in row else _typed(first, row)
            case "heading_open" if token.markup[0] == "#" or _is_short(following.content):
                yield Line(first, "heading", following.content)
                item = None
            case "heading_open" | "paragraph_open":
                texts = [text.strip() for text in following.content.split("\n")]
                yield _listed(first, texts[0], item) if item else _typed(first, texts[0])
                yield from (_typed(number, text) for number, text in enumerate(texts[1:], first + 1))
                item = None


def _definition(number: int, label: str, url: str, title: str, **_: str) -> Line:
    """A footnote of one word, or of one link, is a definition too."""
    target = f"<{url}>" if URL.match(url) else url
    return Line(number, "definition", f"{title} {target}".strip(), label)


def _is_short(underlined: str) -> bool:
    """Writers put a rule straight under a paragraph, which CommonMark then takes for a heading."""
    return len(underlined) < _LONGEST_UNDERLINED and not re.search(r"\n|[.!?。\])]$", underlined)


def _listed(number: int, text: str, item: "Token") -> Line:
    if len(item.info) > 3:  # A year, at the start of a wrapped line.
        return Line(number, "paragraph", f"{item.info}{item.markup} {text}")
    return Line(number, "item", text, item.info)


def _typed(number: int, text: str) -> Line:
    """People and converters also write rows and items that are none to CommonMark."""
    if text.startswith("|"):
        return Line(number, "row", text)
    if heading := re.match(r"#{1,6}\s+", text):
        return Line(number, "heading", text[heading.end() :].rstrip("# "))
    if item := _TYPED_ITEM.match(text):
        return Line(number, "item", text[item.end() :], item[1] or "")
    return Line(number, "paragraph", text)


def replaced(text: str, definitions: Definitions, link: Callable[[Link], str], code: Callable[[str], str]) -> str:
    """The Markdown with its links and code put through these functions, and without its images."""
    pieces: list[str | Link] = [""]
    outside: list[str | Link] | None = None
    opened = Link("", "", "", False)
    for token in _inline(text, definitions):
        anchor = token.type == "html_inline" and _ANCHOR.match(token.content)
        if outside is None and (token.type == "link_open" or anchor):
            url = html.unescape(anchor[1]) if anchor else str(token.attrs["href"])
            opened = Link("", url, token.meta.get("label", ""), False)
            outside = pieces
            pieces = [""]
        elif outside is not None and (token.type == "link_close" or token.content.lower() == "</a>"):
            pieces = [*outside, opened._replace(words="".join(map(str, pieces))), ""]
            outside = None
        else:
            pieces[-1] = f"{pieces[-1]}{code(token.content) if token.type == 'code_inline' else _as_typed(token)}"
    pieces = [*(outside or []), *pieces]
    return "".join(
        link(piece._replace(aside=_is_aside(pieces, n))) if isinstance(piece, Link) else piece
        for n, piece in enumerate(pieces)
    )


def _is_aside(pieces: list[str | Link], n: int) -> bool:
    """Text and links take turns in `pieces`."""
    before = str(pieces[n - 1])
    after = str(pieces[n + 1])
    opens = re.search(r"[(（]([Ss]ources?: ?)?$", before[-12:]) or (n > 1 and re.fullmatch("[,;] ?", before))
    closes = after.startswith((")", "）")) or (n + 2 < len(pieces) and re.fullmatch("[,;] ?", after))
    return bool(opens and closes)


def _as_typed(token: "Token") -> str:
    if token.type in ("softbreak", "hardbreak"):
        return "\n"
    return "" if token.type == "image" else token.markup or token.content


def _inline(text: str, definitions: Definitions) -> list["Token"]:
    parser = _parser(_BRACKETS_IN_BRACKETS)
    return parser.inline.parse(text, parser, definitions, [])


def plain(text: str) -> str:
    """Markdown's and HTML's marks taken away."""
    pieces = []
    for token in _inline(text, {}):
        if token.type == "text":
            pieces.append(_STRAY_MARKS.sub("", token.content))
        elif token.type == "html_inline":
            pieces.append(" " if token.content.startswith("<br") else "")
        else:
            pieces.append("\n" if token.type.endswith("break") else token.content)
    return "".join(pieces)


def address(url: str) -> str:
    return html.unescape(re.sub(r"\\(\W|_)", r"\1", url)).partition("#")[0]
