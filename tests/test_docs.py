"""The manual holds together: its links lead somewhere, and its generated page is current."""

import re

import pytest
from markdown_it import MarkdownIt

from docs import python_reference

DOCS = python_reference.PAGE.parent
README = DOCS.parent / "README.md"
PAGES = [README, *sorted(DOCS.glob("*.md"))]
MARKDOWN = MarkdownIt("commonmark").enable("table")


def tokens(page):
    return MARKDOWN.parse(page.read_text(encoding="utf-8"))


def relative_links(page):
    """The targets of a page's links and pictures, but for those on the web."""
    for token in tokens(page):
        for part in token.children or []:
            target = part.attrGet("href") or part.attrGet("src")
            if target and "://" not in target:
                yield target


def anchors(page):
    """As GitHub makes them: a heading in lower case, without punctuation, and with hyphens for spaces."""
    parsed = tokens(page)
    for position, token in enumerate(parsed):
        if token.type == "heading_open":
            heading = parsed[position + 1].content.lower()
            yield re.sub(r"[^\w -]", "", heading).replace(" ", "-")


def file_of(page, link):
    name = link.partition("#")[0]
    return (page.parent / name).resolve() if name else page


def resolves(page, link):
    file = file_of(page, link)
    anchor = link.partition("#")[2]
    if not file.exists():
        return False
    return not anchor or anchor in anchors(file)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_anchor_and_picture_resolves(page):
    assert [link for link in relative_links(page) if not resolves(page, link)] == []


def test_the_readme_lists_every_page():
    listed = {file_of(README, link) for link in relative_links(README)}
    assert set(DOCS.glob("*.md")) - listed == set()


def test_every_picture_is_on_a_page():
    shown = {file_of(page, link) for page in PAGES for link in relative_links(page)}
    assert set(DOCS.glob("*.png")) - shown == set()


def test_the_python_reference_is_up_to_date():
    written = python_reference.PAGE.read_text(encoding="utf-8")
    assert written.splitlines() == python_reference.page().splitlines(), "Run `python -m docs.python_reference`."
