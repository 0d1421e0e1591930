"""HTML as Markdown text: all of it, or only its article."""

import re
import warnings
from typing import TYPE_CHECKING, Any

from kit.evidence.markup import join_notes, mark_anchors, number_items
from kit.sources.interstitials import why_interstitial
from kit.sources.usable import SHORT, marked_unusable

if TYPE_CHECKING:
    from bs4 import BeautifulSoup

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
    from kit.evidence.to_markdown import to_markdown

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
