"""Which saved document a reference means. A match that may be wrong checks nothing until a person confirms it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kit.evidence.documents import LEDGER, Document, library, library_revision
from kit.evidence.secrets import redacted
from kit.evidence.titles import Wording
from kit.models.words import terms
from kit.sources.fields import to_source
from kit.sources.identity import (
    find_arxiv,
    find_doi,
    identity_keys,
    may_be_one_work,
    normal_url,
)
from kit.store import dict_ledger as ledger
from kit.store.cache import cached
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.lazy import cached_property

NO_ADDRESS = "reference:"
"""Starts the name that stands for the address of a reference that has none."""
_LONGEST_REFERENCE = 1500
_MOST_CANDIDATES = 20
_TELLING_OF_OTHERS = ("news", "blog", "encyclopedia", "forum", "video", "code", "documentation")


class Match(NamedTuple):
    document: Document
    by: str
    """address, identifier, title or person."""
    doubt: str = ""
    """Why it may be another work."""

    @property
    def is_readable(self) -> bool:
        """Whether claims can be checked against its document."""
        return not self.doubt and self.document.status == "usable"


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


@cached(library_revision)
def matcher(folder: Folder) -> "Matcher":
    return Matcher(folder, library(folder))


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
        matches = [*self._by_identity(address, keys, Wording(entry))]
        if not any(match.document.status == "usable" for match in matches):
            matches += self._by_title(url, keys, Wording(entry or link_text))

        def worth(match: Match) -> tuple[bool, ...]:
            return not match.doubt, match.document.status == "usable", match.document.is_pdf, match.by == "address"

        return max((match for match in matches if match.document.id not in decided), key=worth, default=None)

    def _by_identity(self, address: str, keys: list[str], entry: Wording) -> Iterator[Match]:
        for document in (document for key in keys for document in self._by_key.get(key, ())):
            if address in (normal_url(document.url), normal_url(document.final_url)):
                yield Match(document, "address")
            elif document.is_pdf and entry.names_another_work_than(document):
                yield Match(document, "identifier", "the titles differ")
            else:
                yield Match(document, "identifier")

    def _by_title(self, url: str, keys: list[str], wording: Wording) -> list[Match]:
        shared = Counter(name for word in sorted(wording.words) for name in self._with_word.get(word, ()))
        nearest = sorted(shared, key=lambda name: -(shared[name] ** 2) / len(self._words[name]))
        matches = []
        for document in (self.documents[name] for name in nearest[:_MOST_CANDIDATES]):
            if wording.has_the_title_of(document):
                doubt = _doubt_about_the_address(url, keys, document) or wording.doubt_about(document)
                matches.append(Match(document, "title", doubt))
            elif may_be_one_work(keys, document.keys) and wording.resembles(document, self._words[document.id]):
                matches.append(Match(document, "title", "the titles are only alike"))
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


def _doubt_about_the_address(url: str, keys: list[str], document: Document) -> str:
    """A paper is found at many addresses. A saved page has its own."""
    if not may_be_one_work(keys, document.keys):
        return "the identifiers differ"
    if url.startswith(NO_ADDRESS):
        return ""
    if document.url and not document.is_pdf:
        return "the addresses differ"
    if to_source({"source_url": url}).family in _TELLING_OF_OTHERS:
        return "the cited page may only tell of it"
    return ""
