"""HTML as Markdown text: all of it, or only its article."""

import codecs
import email
import re
import textwrap
import warnings
from email.errors import CloseBoundaryNotFoundDefect
from email.message import Message
from email.policy import Compat32
from functools import partial
from typing import Any

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from kit.readers.limits import refuse_past, refuse_too_much_html
from kit.readers.markup import join_notes, mark_anchors, number_items
from kit.readers.usable import SHORT, has_prose, marked_unusable, why_interstitial, why_unusable
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import decode

_OPENING = re.compile(
    r"\s*+(?>(<!--.*?-->|<\?xml[^>]*>)\s*)*"  # Comments and an XML declaration may come first.
    r"<(!doctype html|html|head|body|meta|title|article|h1>|p>)",
    re.I | re.S,
)
_CLOSING = re.compile(r"</(html|body)>(\s*+<!--[^<>]*+>)*+$")  # Only comments may follow.
# trafilatura compares its article with other extractors', in a time that grows with the square of the tags.
_MOST_TAGS_COMPARED = 30_000
_DROPPED_BLOCKS = ("ul", "ol", "li", "dl", "dt", "dd", "blockquote")
_EMPHASES = ("b", "strong", "i", "em", "u")


def is_html(start: str, end: str) -> bool:
    """Markdown may start with a tag too, so most tags count only where the file also ends as a page does."""
    if _OPENING.match(start):
        return True
    start = start.lstrip().lower()
    end = end.rstrip().lower()
    if start.startswith(("<script", "<noscript")) and end.endswith("script>"):
        return True
    return start.startswith("<") and bool(_CLOSING.search(end))


def whole_text(html: str, *, anchors: bool = False) -> str:
    return page_text(parse_page(html), anchors=anchors)


def parse_page(html: str) -> "BeautifulSoup":
    from bs4 import BeautifulSoup

    return BeautifulSoup(html, "lxml")


def page_text(page: "BeautifulSoup", *, anchors: bool) -> str:
    """With `anchors`, the places that its citations lead to are marked."""
    for hidden in page.select('head, nav, script, style, img, [hidden], [style*="display:none"]'):
        hidden.decompose()
    join_notes(page)
    number_items(page)
    if anchors:
        mark_anchors(page)
    return to_markdown(page)


def article_text(html: str) -> str:
    """Under its title, and without the page's menus."""
    title, text = _extracted(html)
    text = text or whole_text(html)
    if title and not text.startswith("# "):
        text = f"# {title}\n\n{text}"
    if len(text) < SHORT and (reason := why_interstitial(html)):
        return marked_unusable(text, reason)
    return text


def _extracted(html: str) -> tuple[str | None, str | None]:
    """The title and the article, where trafilatura finds them."""
    with warnings.catch_warnings(action="ignore"):  # It asks for a SOCKS package that only its own fetching uses.
        import trafilatura

    page = trafilatura.load_html(html)
    if page is None:
        return None, None
    title = trafilatura.extract_metadata(page).title
    for cell in _data_cells(page):
        _unwrap(cell)
    is_large = sum(1 for _ in page.iter()) > _MOST_TAGS_COMPARED
    article = trafilatura.extract(
        page, output_format="markdown", include_links=True, include_comments=False, fast=is_large
    )
    return title, article


def _data_cells(page: Any) -> list[Any]:
    """Old pages are laid out in a table with no header, whose cells hold other tables or the article."""
    cells = []
    for table in page.iter("table"):
        its_cells = table.xpath("tr/* | */tr/*")  # Not those of a table within it.
        has_header = any(cell.tag == "th" for cell in its_cells)
        cells += [cell for cell in its_cells if has_header or not _lays_out(cell)]
    return cells


def _lays_out(cell: Any) -> bool:
    return next(cell.iterdescendants("table", "h1", "article"), None) is not None


def _unwrap(cell: Any) -> None:
    """In a cell trafilatura drops lists, quotations, and emphasis that fills a paragraph, but keeps plain words."""
    for element in list(cell.iterdescendants(*_DROPPED_BLOCKS, *_EMPHASES)):
        if element.tag in _DROPPED_BLOCKS:
            start = " • " if element.tag == "li" else " "
            element.text = start + (element.text or "")
            element.tail = " " + (element.tail or "")
        element.tag = "span"  # Its attributes stay, by which trafilatura knows what is hidden.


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


MAX_LINES = 3_000_000  # A file of the largest size has fewer, as browsers write it.
MAX_PARTS = 20_000
_MOST_FRAMES = 50  # Each takes as long to read as a page, and most hold advertisements.
_TYPE_CHARACTERS = 1000  # A boundary has at most 70.
_BLANK_LINE = re.compile(rb"(?=\n\r?\n)")


class _ShortTypes(Compat32):
    """The time that Python takes to split a Content-Type grows with the square of its length."""

    def header_fetch_parse(self, name: str, value: str) -> Any:
        if name.lower() == "content-type":
            value = value[:_TYPE_CHARACTERS]
        return super().header_fetch_parse(name, value)


def is_mhtml(start: str) -> bool:
    """Whether a file starts with the mail headers of a page: one with its pictures, or one alone."""
    if not re.match(r"\s*[\w-]+:", start):
        return False
    headers, *_ = _BLANK_LINE.split(start.encode().lstrip())
    message = _message(headers)
    kind = message.get_content_type()
    return kind == "multipart/related" or (kind == "text/html" and "Content-Location" in message)


def mhtml_text(data: bytes, name: str, *, whole: bool) -> str:
    """Its address, if it has one on the web, is the `source_url` of its front matter."""
    refuse_past(MAX_LINES, data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n"), "lines", name)
    refuse_past(MAX_PARTS, data.count(b"\n--"), "parts", name)
    archive = _message(data)
    page, *frames = _pages(archive, name)
    address = _address(archive, page)
    # What was never on the web is a document, such as Word's, with no menus to leave out.
    convert = article_text if address and not whole else partial(whole_text, anchors=whole)
    html = _html(page)
    refuse_too_much_html([html], name)
    text = convert(html)
    if frames and not has_prose(html):  # Some blogs show their article in a frame.
        framed = [_html(frame) for frame in frames[:_MOST_FRAMES]]
        refuse_too_much_html(framed, name)
        usable = [part for part in map(convert, framed) if not why_unusable(part)]
        text = "\n\n".join(usable) or text
    if not address:
        return text
    return f"---\nsource_url: {yamlfile.inline(address)}\n---\n{text}"


def _message(data: bytes) -> Message:
    """Some versions of Chromium left a title's line break in a header. Such a stray line would end the headers."""
    head, *rest = _BLANK_LINE.split(data.removeprefix(codecs.BOM_UTF8).lstrip(), maxsplit=1)
    headers = [line for line in head.split(b"\n") if re.match(rb"[\w-]+:|[ \t]", line)]
    return email.message_from_bytes(b"\n".join(headers) + b"".join(rest), policy=_ShortTypes())


def _pages(archive: Message, name: str) -> list[Message]:
    """The page itself, then those in its frames."""
    parts = list(archive.walk())
    pages = [part for part in parts if part.get_content_type() in ("text/html", "application/xhtml+xml")]
    if not pages:
        raise InputError("is an MHTML file that is damaged or holds no page. Save it again.", name)
    if start := archive.get_param("start"):
        pages.sort(key=lambda page: page["Content-ID"] != start)
    is_cut_off = any(isinstance(defect, CloseBoundaryNotFoundDefect) for defect in archive.defects)
    if is_cut_off and pages[0] is parts[-1]:
        raise InputError("is an MHTML file that is cut off. Save it again.", name)
    return pages


def _address(archive: Message, page: Message) -> str:
    location = archive["Snapshot-Content-Location"] or page["Content-Location"] or ""
    address = "".join(str(location).split())  # A long header runs over several lines.
    return address if re.match(r"https?://", address, re.I) else ""


def _html(page: Message) -> str:
    content = page.get_payload(decode=True)
    assert isinstance(content, bytes)
    return decode(content, page.get_content_charset(""))
