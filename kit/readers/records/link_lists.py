"""Markdown links, and addresses or DOIs with any words around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

from markdown_it.token import Token

from kit.readers.records.fields import Entry, to_item
from kit.store.errors import InputError
from kit.store.files import MIB
from kit.store.yamlfile import MAX_DEPTH
from kit.text.identity import URL, find_doi
from kit.text.markdown import LINE_BREAKS, Link, markdown_parser

MAX_LIST_CHARACTERS = 5 * MIB  # Less than for an export, as Markdown is slow to parse.
_MAX_BLURB = 2_000  # Each link of a line gets a copy.
_BARE_HOST = re.compile(r"[\w.-]+\.[a-z]{2,}(/\S*)?")  # example.org/page
_STARTS_AS_A_TITLE = re.compile(r"[\"'“‘„«《「]?\w")
_AROUND_WORDS = " \t-–—:|,;<>*()"

# Indented and fenced lists are lists too. Tags, entities and addresses stay as typed, as in every other format.
_MARKDOWN = markdown_parser(MAX_DEPTH, without=("code", "fence", "entity"), address=lambda url: url.replace(" ", "%20"))


def link_entries(text: str, file: Path) -> list[Entry]:
    """Nothing where no line has a source, as the text is then no such list."""
    if len(text) > MAX_LIST_CHARACTERS:
        raise InputError(f"is no export, and is over the limit of {MAX_LIST_CHARACTERS // MIB} MiB for a list.", file)
    environment: dict[str, Any] = {}
    tokens = _MARKDOWN.parse(text, environment)
    entries: list[Entry] = []
    linked: set[str] = set()
    for parent, token in pairwise(tokens):
        if token.level >= MAX_DEPTH - 1:  # Past it, the parser drops the text.
            raise InputError(f"nests lists or quotes {MAX_DEPTH} levels deep. Write it out flat.", file)
        if token.type != "inline":
            continue
        for line in _lines(token):
            entries += _entries(line, expects_source=parent.type == "paragraph_open")
            linked |= {link.url for link in line.links}
    for line in _unused_definitions(environment, linked):
        entries += _entries(line, expects_source=False)
    if not any(isinstance(item, dict) for _, item in entries):
        return []
    return sorted(entries, key=lambda entry: entry[0] or 0)


def first_link(text: str) -> Link | None:
    """The first link in a cell of a Markdown table."""
    (token,) = _MARKDOWN.parseInline(text)
    for line in _lines(token):
        if line.links:
            return line.links[0]
    return None


@dataclass
class _Line:
    number: int
    links: list[Link] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    """What stands outside the links."""


def _unused_definitions(environment: dict[str, Any], linked: set[str]) -> Iterator[_Line]:
    """Lines such as `[1]: https://example.org "Title"` that no link refers to. The parser keeps them apart."""
    definitions = [*environment.get("references", {}).values(), *environment.get("duplicate_refs", [])]
    for definition in definitions:
        if definition["href"] not in linked:
            lines_above, _ = definition["map"]
            words = f"{definition['title']} {definition['href']}".strip()
            yield _Line(lines_above + 1, words=[words])


def _lines(inline: Token) -> Iterator[_Line]:
    """A paragraph's lines. A link that is wrapped stays in the line where it began."""
    number = inline.map[0] + 1 if inline.map else 1
    line = _Line(number)
    address = ""
    label: list[str] = []
    for token in inline.children or []:
        is_break = token.type in LINE_BREAKS
        if is_break:
            number += 1
        if token.type == "link_open" and token.markup != "autolink":
            address = str(token.attrs["href"])
            label = []
        elif token.type == "link_close" and address:
            line.links.append(Link("".join(label), address))
            address = ""
        elif address and is_break:
            label.append(" ")
        elif address:
            label.append(_shown(token))
        elif is_break:
            yield line
            line = _Line(number)
        else:
            line.words.append(_as_typed(token))
    yield line


def _shown(token: Token) -> str:
    return "" if token.type == "image" else token.content


def _as_typed(token: Token) -> str:
    """In a bare address, underscores are not emphasis."""
    return token.markup if token.markup.startswith("_") else _shown(token)


def _entries(line: _Line, *, expects_source: bool) -> Iterator[Entry]:
    words = "".join(line.words).strip()
    blurb = URL.sub("", words).strip(_AROUND_WORDS)[:_MAX_BLURB]
    records = []
    for link in line.links:
        if key := _kind_of_address(link.url):
            records.append({"title": link.words, key: link.url, "description": blurb})
    records += [{"title": blurb, "url": address} for address in URL.findall(words)]
    if records:
        for record in records:
            yield line.number, to_item(record)
    elif words and all(map(find_doi, words.split())):
        for doi in words.split():
            yield line.number, to_item({"doi": doi})
    elif find_doi(words):
        is_reference = words.count(" ") > 1
        title = words if is_reference else ""
        yield line.number, to_item({"doi": words, "title": title})
    elif _BARE_HOST.fullmatch(words):
        yield line.number, to_item({"url": words})
    elif expects_source and _STARTS_AS_A_TITLE.match(words) and not words.endswith(":"):
        yield line.number, "this line has no address or DOI, so it was left out."


def _kind_of_address(address: str) -> str:
    """url or doi. Empty for a link to a heading, or to a file beside the list."""
    if URL.match(address):
        return "url"
    if find_doi(address):
        return "doi"
    return "url" if address.startswith("www.") else ""
