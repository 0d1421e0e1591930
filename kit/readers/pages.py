"""HTML as Markdown text: only its article, or all of it with the numbers of its lists and notes."""

import re
import textwrap
import warnings
from collections import defaultdict
from typing import Any
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from kit.readers.usable import SHORT, marked_unusable, parse_page, why_interstitial
from kit.text.markdown import BACK_ARROWS, FIELD, MARK

# trafilatura compares its article with other extractors', in a time that grows with the square of the tags.
_MOST_TAGS_COMPARED = 30_000
_DROPPED_BLOCKS = ("ul", "ol", "li", "dl", "dt", "dd", "blockquote")
_EMPHASES = ("b", "strong", "i", "em", "u")

_BULLETS = "*+-"  # By the depth of the list.

_LISTS = ("ol", "ul", "menu")
_BLOCKS = ("p", "div", "br", "table", "thead", "tbody", "tr", "td", "th", "blockquote", "li", *_LISTS)
_NO_DIGITS = re.compile(r"list-style(?:-type)?\s*:\s*(?:lower-|upper-|disc|circle|square)", re.I)
_WHOLE_NUMBER = re.compile(r"\s*([+-]?\d{1,9})")


def article_text(html: str) -> str:
    """Under its title, and without the page's menus."""
    title, text = _extracted(html)
    text = text or whole_text(html)
    if title and not text.startswith("# "):
        text = f"# {title}\n\n{text}"
    if len(text) < SHORT and (reason := why_interstitial(html)):
        return marked_unusable(text, reason)
    return text


def whole_text(html: str, *, anchors: bool = False) -> str:
    return page_text(parse_page(html), anchors=anchors)


def page_text(page: BeautifulSoup, *, anchors: bool) -> str:
    """With `anchors`, the places that its citations lead to are marked."""
    for hidden in page.select('head, nav, script, style, img, [hidden], [style*="display:none"]'):
        hidden.decompose()
    _join_notes(page)
    _number_items(page)
    if anchors:
        _mark_anchors(page)
    converter = _Converter(
        heading_style="ATX",
        sup_symbol="<sup>",
        autolinks=False,
        table_infer_header=True,
        escape_underscores=False,
        escape_asterisks=False,
    )
    return converter.convert_soup(page).strip()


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
        for cell in its_cells:
            if has_header or next(cell.iterdescendants("table", "h1", "article"), None) is None:
                cells.append(cell)
    return cells


def _unwrap(cell: Any) -> None:
    """In a cell trafilatura drops lists, quotations, and emphasis that fills a paragraph, but keeps plain words."""
    for element in list(cell.iterdescendants(*_DROPPED_BLOCKS, *_EMPHASES)):
        if element.tag in _DROPPED_BLOCKS:
            start = " • " if element.tag == "li" else " "
            element.text = start + (element.text or "")
            element.tail = " " + (element.tail or "")
        element.tag = "span"  # Its attributes stay, by which trafilatura knows what is hidden.


class _Converter(MarkdownConverter):
    def convert_li(self, el: Tag, text: str, parent_tags: Any) -> str:
        """It has the number in its `value`, or else a bullet. markdownify's own counts the items before each one."""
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


def _number_items(page: BeautifulSoup) -> None:
    """Set the `value` of each item that a browser shows with a number, and of no other."""
    lists: dict[int, list[Tag]] = defaultdict(list)  # By the identity of each list, as equal tags are one key.
    for item in page.find_all("li"):
        lists[id(_list_of(item))].append(item)
    for items in lists.values():
        its_list = _list_of(items[0])
        is_reversed = its_list.has_attr("reversed")
        number = _number(its_list, "start", otherwise=len(items) if is_reversed else 1)
        for item in items:
            number = _number(item, "value", otherwise=number)
            del item["value"]
            if number >= 0 and _shows_digits(item, its_list):
                item["value"] = str(number)
            number += -1 if is_reversed else 1


def _list_of(item: Tag) -> Tag:
    return next((parent for parent in item.parents if parent.name in _LISTS), item)


def _number(element: Tag, attribute: str, otherwise: int) -> int:
    typed = _WHOLE_NUMBER.match(str(element.get(attribute, "")))
    return int(typed[1]) if typed else otherwise


def _shows_digits(item: Tag, its_list: Tag) -> bool:
    for element in (item, its_list):
        if _NO_DIGITS.search(str(element.get("style", ""))):
            return False
        if element.has_attr("type"):
            return element["type"] == "1"
    return its_list.name == "ol"


def _join_notes(page: BeautifulSoup) -> None:
    """Put each note on one line, so that all of it stays with its number. A table needs its own lines."""
    notes = {}
    for link in page.find_all("a", href=re.compile("^#")):
        if link.get_text().startswith(tuple(BACK_ARROWS)) and (note := link.find_parent("li")):
            notes[id(note)] = note
    for note in notes.values():
        if note.find("table"):
            continue
        for wrapped in note.find_all(string=re.compile("\n")):
            wrapped.replace_with(wrapped.text.replace("\n", " "))
        for block in note.find_all(_BLOCKS):
            block.name = "span"
            if block.previous_sibling:
                block.insert(0, " ")


def _mark_anchors(page: BeautifulSoup) -> None:
    """A place that links with different numbers lead to is a whole list, and says nothing of which entry is meant."""
    marks = defaultdict(set)
    of_fields = set()
    for link in page.find_all("a", href=re.compile("^#")):
        name = unquote(str(link["href"]).removeprefix("#"))
        if name.startswith(FIELD):
            of_fields.add(name.removeprefix(FIELD))
        elif MARK.fullmatch(words := link.get_text()):
            marks[name].add(re.sub(r"\W", "", words))
    wanted = of_fields | {name for name, shown in marks.items() if len(shown) == 1}
    for element in page.find_all():
        for name in sorted(wanted.intersection([str(element.get("id")), str(element.get("name"))])):
            _put_at_its_start(element, f"[](#id={quote(name)})")
            wanted.remove(name)  # A browser goes to the first.


def _put_at_its_start(element: Tag, text: str) -> None:
    """On the line of its first words."""
    while True:
        first = next((child for child in element.children if isinstance(child, Tag) or str(child).strip()), None)
        if not isinstance(first, Tag) or first.name not in _BLOCKS or first.name == "br":
            break
        element = first
    if element.name == "a":
        element.insert_before(text)
    else:
        element.insert(0, text)
