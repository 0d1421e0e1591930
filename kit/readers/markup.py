"""The numbers of a page's lists and notes, and where its marks lead, in forms that outlast the way to Markdown."""

import re
from collections import defaultdict
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

if TYPE_CHECKING:
    from bs4 import BeautifulSoup, Tag


ANCHOR = re.compile(r"\[\]\(#id=(?P<name>[^()\s]{1,1000})\)")
"""Markdown has no ids, so an empty link marks the place that a mark leads to."""
FIELD = "field="
"""Before the place in a link that was a cross-reference in Word."""
MARK = re.compile(r"\s*(?:\[[^\s\[\]]{1,15}\]|\W{0,3}\d{1,4}\W{0,3}|[ivxlcdm]{1,15}|[a-z]|[*†‡§]{1,12})\s*", re.I)
"""The words of a link that may be a citation: [1], [iv], 1, iv, a or †."""
BACK_ARROWS = "↑↩"
"""The words of the link that leads from a note back to the text."""

_LISTS = ("ol", "ul", "menu")
_BLOCKS = ("p", "div", "br", "table", "thead", "tbody", "tr", "td", "th", "blockquote", "li", *_LISTS)
_NO_DIGITS = re.compile(r"list-style(?:-type)?\s*:\s*(?:lower-|upper-|disc|circle|square)", re.I)
_WHOLE_NUMBER = re.compile(r"\s*([+-]?\d{1,9})")


def number_items(page: "BeautifulSoup") -> None:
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


def _list_of(item: "Tag") -> "Tag":
    return next((parent for parent in item.parents if parent.name in _LISTS), item)


def _number(element: "Tag", attribute: str, otherwise: int) -> int:
    typed = _WHOLE_NUMBER.match(str(element.get(attribute, "")))
    return int(typed[1]) if typed else otherwise


def _shows_digits(item: "Tag", its_list: "Tag") -> bool:
    for element in (item, its_list):
        if _NO_DIGITS.search(str(element.get("style", ""))):
            return False
        if element.has_attr("type"):
            return element["type"] == "1"
    return its_list.name == "ol"


def join_notes(page: "BeautifulSoup") -> None:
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


def mark_anchors(page: "BeautifulSoup") -> None:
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


def _put_at_its_start(element: "Tag", text: str) -> None:
    """On the line of its first words."""
    from bs4 import Tag

    while True:
        first = next((child for child in element.children if isinstance(child, Tag) or str(child).strip()), None)
        if not isinstance(first, Tag) or first.name not in _BLOCKS or first.name == "br":
            break
        element = first
    if element.name == "a":
        element.insert_before(text)
    else:
        element.insert(0, text)
