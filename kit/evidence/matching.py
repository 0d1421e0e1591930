"""Which saved document a reference means. A match that may be wrong checks nothing until a person confirms it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from kit.evidence.documents import LEDGER, Document, library
from kit.evidence.secrets import redacted
from kit.models.words import normal_form, script, terms
from kit.sources.fields import to_source
from kit.sources.identity import (
    find_arxiv,
    find_doi,
    identity_keys,
    is_distinctive,
    may_be_one_work,
    normal_url,
    title_key,
)
from kit.store import ledger
from kit.store.errors import InputError
from kit.store.folder import Folder, remembered

NO_ADDRESS = "reference:"
"""Starts the name that stands for the address of a reference that has none."""
_LONGEST_REFERENCE = 1500
_SHARED = 0.7
"""Of a title's words, for it to be offered."""
_FEWEST_OF_A_START = 3
_ENOUGH_TO_TELL = 6
"""A reference with so many words names its work or its authors."""
# A title stands between the marks that part the fields of a reference, or at one of its ends.
_FIELD_ENDS = re.compile(r"(?<!\w)[-–—]|[-–—](?!\w)|[.,;|\"“”«»()\[\]《》「」『』。，；?!]|(?<!\w)['‘]|['’](?!\w)")
_TELLING_OF_OTHERS = ("news", "blog", "encyclopedia", "forum", "video", "code", "documentation")


class Match(NamedTuple):
    document: Document
    by: str
    """address, identifier, title or person."""
    doubt: str = ""
    """Why it may be another work."""


def match_reference(folder: Folder, reference: str, document: str, *, same: bool = True) -> None:
    """Say that a reference, by the `url` of its pair in an audit, is a saved document, or that it is not.

    It holds for every report of the study, and for this version of the document.
    """
    if not (found := library(folder).get(document)):
        raise InputError(f'there is no document "{document}". `axiskit documents` lists their ids.')
    if not re.match(rf"https?://|{NO_ADDRESS}", reference, re.I):
        raise InputError("name the reference by the `url` of its pair, which `axiskit audit --json` lists.")
    about = {"reference": normal_url(redacted(reference)), "document": document, "checksum": found.file_checksum}
    ledger.append(folder, LEDGER, {"event": "match", **about, "same": same})


def matcher(folder: Folder) -> "Matcher":
    documents = library(folder)
    return remembered(folder, "matcher", "", lambda: Matcher(folder, documents), lambda old: old.documents is documents)


class Matcher:
    def __init__(self, folder: Folder, documents: dict[str, Document]) -> None:
        self.documents = documents
        self._by_key = defaultdict(list)
        for document in documents.values():
            for key in document.keys:
                self._by_key[key].append(document)
        self._decided: dict[str, dict[str, bool]] = defaultdict(dict)
        for event in (event for event in ledger.read(folder, LEDGER) if event["event"] == "match"):
            if (named := documents.get(event["document"])) and named.file_checksum == event["checksum"]:
                self._decided[event["reference"]].pop(named.id, None)  # So that the latest comes last.
                self._decided[event["reference"]][named.id] = event["same"]
        self._found: dict[tuple[str, str, str], Match | None] = {}

    def match(self, url: str, entry: str = "", link_text: str = "") -> Match | None:
        """`entry` is what a list of references says of the work."""
        asked = (redacted(url), entry[:_LONGEST_REFERENCE], link_text[:_LONGEST_REFERENCE])
        if asked not in self._found:
            self._found[asked] = self._best(*asked)
        return self._found[asked]

    def _best(self, url: str, entry: str, link_text: str) -> Match | None:
        address = normal_url(url)
        decided = self._decided.get(address, {})
        for name in (name for name in reversed(decided) if decided[name]):
            return Match(self.documents[name], "person")
        keys = identity_keys(url, find_doi(url) or find_doi(entry), arxiv=find_arxiv(url) or find_arxiv(entry))
        matches = [*self._by_identity(address, keys, entry)]
        if not any(match.document.status == "usable" for match in matches):
            matches += self._by_title(url, keys, entry or link_text)

        def worth(match: Match) -> tuple[bool, ...]:
            return not match.doubt, match.document.status == "usable", match.document.is_pdf, match.by == "address"

        return max((match for match in matches if match.document.id not in decided), key=worth, default=None)

    def _by_identity(self, address: str, keys: list[str], entry: str) -> Iterator[Match]:
        for document in (document for key in keys for document in self._by_key.get(key, ())):
            if address in (normal_url(document.url), normal_url(document.final_url)):
                yield Match(document, "address")
            elif document.is_pdf and _names_another_work(entry, document):
                yield Match(document, "identifier", "it has the same identifier, but another title")
            else:
                yield Match(document, "identifier")

    def _by_title(self, url: str, keys: list[str], words: str) -> list[Match]:
        said = set(terms(words))
        names = {name for word in said for name in self._with_word.get(word, ())}
        alike = [self.documents[name] for name in sorted(names) if _resembles(self._words[name], said, words)]
        alike.sort(key=lambda document: -len(self._words[document.id] & said))
        fields = _fields(words) if alike else set()
        matches = [Match(d, "title", _doubt(d, url, keys, words, fields)) for d in alike]
        if len({match.document.source for match in matches if not match.doubt}) > 1:
            return [match._replace(doubt=match.doubt or "several documents fit") for match in matches]
        return matches

    @cached_property
    def _words(self) -> dict[str, set[str]]:
        return {d.id: set(terms(d.title)) for d in self.documents.values() if d.status == "usable"}

    @cached_property
    def _with_word(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name, words in self._words.items():
            for word in words:
                found[word].append(name)
        return found


def _resembles(title: set[str], said: set[str], words: str) -> bool:
    """Most of the title is in the reference. Search engines cut a long one short, with three dots."""
    start = set(terms(re.split(r"\.\.\.|…", words)[0])[:-1])
    is_cut_short = len(start) >= _FEWEST_OF_A_START and start <= title
    return is_cut_short or len(title & said) >= max(_SHARED * len(title), 2)


def _fields(words: str) -> set[str]:
    """Each run of a reference's fields, as a title's key."""
    parts = [title_key(part) for part in _FIELD_ENDS.split(normal_form(words))]
    parts = list(filter(None, parts))
    return {"".join(parts[first:last]) for first in range(len(parts)) for last in range(first + 1, first + 9)}


def _doubt(document: Document, url: str, keys: list[str], words: str, fields: set[str]) -> str:
    if title_key(document.title) not in fields:
        return "its title is only like it"
    if not is_distinctive(document.title) and not _has_an_author(words, document):
        return "other works may have so short a title"
    if not may_be_one_work(keys, document.keys):
        return "it has the same title, but another identifier"
    if not url.startswith(NO_ADDRESS) and _may_be_another_page(url, document):
        return "it has the same title, but the page that is cited may only tell of it"
    years = [int(year) for year in re.findall(r"(?<![\d.:])(?:19|20)\d\d(?!\.?\d)", words.replace(document.title, ""))]
    if document.year and years and all(abs(year - document.year) > 1 for year in years):
        return "it has the same title, but another year"
    return ""


def _may_be_another_page(url: str, document: Document) -> bool:
    """A paper is found at many addresses. A saved page has its own."""
    return bool(document.url and not document.is_pdf) or to_source({"source_url": url}).family in _TELLING_OF_OTHERS


def _has_an_author(words: str, document: Document) -> bool:
    first = " ".join(document.authors[:1]).split(",")[0]
    return bool(set(terms(first)[-1:]) & set(terms(words)))


def _names_another_work(entry: str, document: Document) -> bool:
    """An entry in another script may describe the work in words of its own."""
    own = " ".join([document.title, *document.authors])
    said = {word for word in terms(entry) if word.isalpha() and len(word) > 1}
    return len(said) >= _ENOUGH_TO_TELL and script(entry) == script(own) and not said & set(terms(own))
