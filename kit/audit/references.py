"""The entries of a report's lists of references."""

import re
from dataclasses import dataclass

from pydantic import Field

from kit.audit.markdown import Definitions, Link, address, plain, replaced
from kit.evidence.matching import NO_ADDRESS
from kit.sources.identity import URL, find_arxiv, find_doi
from kit.store.files import whole_slug
from kit.store.records import Record

_AROUND_A_TITLE = " -–:,.()<>↑"
_KEY = re.compile(r"\((\S{1,80}?)(?: [^()]{1,40})?\): ")
_NOT_OF_A_TITLE = re.compile(r"^\(PDF\) |,? accessed \w+ \d+, \d{4}|, \d+월 \d+, \d{4}에 액세스")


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

    @property
    def target(self) -> str:
        """Its address or, where it has none, a name in its place."""
        return self.url or f"{NO_ADDRESS}{whole_slug(self.title)}"


@dataclass
class Entry:
    line: int
    label: str
    text: str
    bracketed: bool = False
    """Whether its label was written as [1], and not as a list's number."""


def words_and_links(text: str, definitions: Definitions) -> tuple[str, list[str]]:
    """The Markdown with only the words of its links, and their addresses."""
    urls = []

    def words(link: Link) -> str:
        urls.append(link.url)
        return f"[{link.words}]" if link.words.isdecimal() else link.words

    return replaced(text, definitions, words, str), [url for url in urls if URL.match(url)]


def url_in(text: str, definitions: Definitions) -> str:
    words, links = words_and_links(text, definitions)
    # An address that opens an entry runs to the first space, whatever it holds.
    typed = re.match(r"\s*(https?://\S{1,2000}[^\s.,])(?= - |\s*$)", words) or re.search(f"({URL.pattern})", words)
    if links or typed:
        return address(links[0] if links or not typed else typed[1])
    if doi := find_doi(words):
        return address(f"https://doi.org/{doi}")
    arxiv = find_arxiv(words)
    return arxiv and f"https://arxiv.org/abs/{arxiv}"


def lists_of(entries: list[Entry], definitions: Definitions) -> list[list[Reference]]:
    """A new list starts where the first label comes again."""
    lists: list[list[Reference]] = []
    for entry in entries:
        reference = _reference(entry, definitions)
        if not lists or (reference.label and reference.label == lists[-1][0].label):
            lists.append([])
        lists[-1].append(reference)
    return lists


def _reference(entry: Entry, definitions: Definitions) -> Reference:
    key = _KEY.match(entry.text)
    text = re.sub("\ue200[^\ue201]{0,500}\ue201", "", entry.text[key.end() if key else 0 :])
    words = plain(words_and_links(text, definitions)[0])
    title = _NOT_OF_A_TITLE.sub("", URL.sub("", words))
    is_cut_short = title.rstrip(_AROUND_A_TITLE.replace(".", "")).endswith("...")
    return Reference(
        url=url_in(text, definitions),
        title=title.strip(_AROUND_A_TITLE) + "…" * is_cut_short,
        label=key[1] if key else entry.label,
        line=entry.line,
        keyed=bool(key),
    )
