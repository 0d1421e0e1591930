"""The entries of a report's lists of references."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import Field

from kit.readers.report.markdown import Definitions, Link, address, plain, replaced
from kit.store.files import whole_slug
from kit.store.records import Record
from kit.text.identity import NO_ADDRESS, URL, arxiv_version, find_arxiv, find_doi

_AROUND_A_TITLE = " -–:,.()<>↑"
# How paper-qa opens an entry: "(Smith2020 pages 1-2): ".
_KEY = re.compile(r"\((?P<key>\S{1,80}?)(?: [^()]{1,40})?\): ")
_CHATGPT_CODE = re.compile("\ue200[^\ue201]{0,500}\ue201")  # Left in a copied answer, between private characters.
# An address that opens an entry runs to the first space, whatever it holds.
_OPENING_ADDRESS = re.compile(r"\s*(?P<url>https?://\S{1,2000}[^\s.,])(?= - |\s*$)")
# What exports add to a title: "(PDF) " before it, or the day of access after it.
_NOT_OF_A_TITLE = re.compile(r"^\(PDF\) |,? accessed \w+ \d+, \d{4}|, \d+월 \d+, \d{4}에 액세스")


class Listing(NamedTuple):
    """How an entry stands in its report, which tells apart two that have one number."""

    bracketed: bool = False
    """Whether its label was written as [1], and not as a list's number."""
    is_note: bool = False
    """Footnotes and endnotes have numbers of their own."""
    headed: bool = False
    """Whether it is under a heading such as "References", with no other heading between."""
    anchors: tuple[str, ...] = ()


class Reference(Record):
    url: str = ""
    title: str = ""
    cited: bool = False
    label: str = ""
    line: int = 0
    link_text: str = ""
    """For one that is only linked, and in no list."""
    keyed: bool = Field(False, exclude=True)
    """Whether it is cited by a key in brackets, as paper-qa does."""
    listing: Listing = Field(Listing(), exclude=True)

    @property
    def target(self) -> str:
        """Its address or, where it has none, a name in its place."""
        return self.url or f"{NO_ADDRESS}{whole_slug(self.title)}"

    @property
    def address_to_fetch(self) -> str:
        """With the version on arXiv that only its words name, as the bare address gives the latest."""
        arxiv = find_arxiv(self.url)
        version = arxiv_version(self.title or self.link_text, arxiv)
        if not version or arxiv_version(self.url, arxiv):
            return self.url
        _, _, number = arxiv.rpartition("/")
        return self.url.replace(number, f"{number}v{version}", 1)


@dataclass
class Entry:
    """The Markdown of one reference."""

    line: int
    label: str
    text: str
    listing: Listing = field(default_factory=Listing)


def words_and_links(text: str, definitions: Definitions) -> tuple[str, list[str]]:
    """The Markdown with only the words of its links, and their addresses."""
    urls = []

    def words_of(link: Link) -> str:
        urls.append(link.url)
        return f"[{link.words}]" if link.words.isdecimal() else link.words

    words = replaced(text, definitions, link=words_of, code=str)
    return words, [url for url in urls if URL.match(url)]


def url_in(text: str, definitions: Definitions) -> str:
    """The address of a link, else one that is typed out, else that of a DOI or an arXiv id. Empty with none."""
    words, links = words_and_links(text, definitions)
    if links:
        return address(links[0])
    if opening := _OPENING_ADDRESS.match(words):
        return address(opening["url"])
    if typed := re.search(URL.pattern, words):
        return address(typed[0])
    if doi := find_doi(words):
        return address(f"https://doi.org/{doi}")
    if arxiv := find_arxiv(words):
        version = arxiv_version(words, arxiv)
        return f"https://arxiv.org/abs/{arxiv}" + (f"v{version}" if version else "")
    return ""


def lists_of(entries: list[Entry], definitions: Definitions) -> list[list[Reference]]:
    """A new list starts where the first label comes again. Notes are in lists of their own."""
    lists: list[list[Reference]] = []
    latest: dict[bool, list[Reference]] = {}
    first_labels: dict[bool, str] = {}
    for entry in entries:
        reference = _reference(entry, definitions)
        is_note = entry.listing.is_note
        if is_note not in latest or (reference.label and reference.label == first_labels[is_note]):
            latest[is_note] = []
            lists.append(latest[is_note])
        latest[is_note].append(reference)
        first_labels[is_note] = first_labels.get(is_note) or reference.label
    return lists


def _reference(entry: Entry, definitions: Definitions) -> Reference:
    text = entry.text
    label = entry.label
    if key := _KEY.match(text):
        text = text[key.end() :]
        label = key["key"]
    text = _CHATGPT_CODE.sub("", text)
    url = url_in(text, definitions)
    title = _title_in(text, definitions)
    return Reference(url=url, title=title, label=label, line=entry.line, keyed=bool(key), listing=entry.listing)


def _title_in(text: str, definitions: Definitions) -> str:
    """One that was cut short ends in an ellipsis."""
    words, _ = words_and_links(text, definitions)
    without_addresses = URL.sub("", plain(words))
    title = _NOT_OF_A_TITLE.sub("", without_addresses)
    up_to_its_dots = title.rstrip(_AROUND_A_TITLE.replace(".", ""))
    title = title.strip(_AROUND_A_TITLE)
    if up_to_its_dots.endswith("..."):
        return f"{title}…"
    return title
