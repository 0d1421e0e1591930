"""Which saved document a reference means. A match that may be wrong checks nothing until a person confirms it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kit.evidence.document import Document
from kit.evidence.document_events import DOCUMENT_EVENTS, Matched, events_of
from kit.evidence.documents import document_with_id, library, library_revision
from kit.evidence.secrets import redacted
from kit.evidence.titles import Wording
from kit.evidence.versions import doubt_about_version, family_at
from kit.models.words import terms
from kit.sources.identity import find_arxiv, find_doi, identity_keys, may_be_one_work, normal_url
from kit.store.cache import cached
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.lazy import cached_property

NO_ADDRESS = "reference:"
"""Starts the name that stands for the address of a reference that has none."""
_LONGEST_REFERENCE = 1500  # Characters. It leaves room for a long list of authors, and bounds the work on one entry.
_MOST_CANDIDATES = 20  # Only the titles that share most words with a reference are compared with it in full.
_OTHER_TITLE = "the titles differ"  # As an invented reference often looks, so no other title may settle it.
_TELLING_OF_OTHERS = ("news", "blog", "encyclopedia", "forum", "video", "code", "documentation")
"""Families of sites where a page with a paper's title is likely to be about that paper."""


class Match(NamedTuple):
    document: Document
    by: str
    """address, identifier, title or person."""
    doubt: str = ""
    """Why it may be another work, or another version of it."""

    @property
    def is_readable(self) -> bool:
        """Whether claims can be checked against its document."""
        return not self.doubt and self.document.status == "usable"


def match_reference(folder: Folder, reference: str, document: str, *, same: bool = True) -> None:
    """Say that a report's reference is a saved document, or that it is not.

    A match that the kit doubts checks no claim until you confirm it. Your word holds for every report of the study,
    and for this version of the document.

    Args:
        reference: The reference, by the `url` of its pair in an audit.
        document: The document's id.
        same: False to say that the reference is another work.

    Example:
        >>> document = study.add("paper.md")[0]
        >>> study.match_reference("https://example.org/trial", document.id)
    """
    file_checksum = document_with_id(folder, document).file_checksum
    if not re.match(rf"https?://|{NO_ADDRESS}", reference, re.I):
        raise InputError("name the reference by the `url` of its pair, which `axiskit audit --json` lists.")
    address = normal_url(redacted(reference))
    DOCUMENT_EVENTS.append(folder, Matched(reference=address, document=document, checksum=file_checksum, same=same))


@cached(library_revision)
def matcher(folder: Folder) -> "Matcher":
    return Matcher(folder, library(folder))


class Matcher:
    """A person's word comes first, then an address or identifier, and then the title."""

    def __init__(self, folder: Folder, documents: dict[str, Document]) -> None:
        self.documents = documents
        self._by_key = defaultdict(list)
        for document in documents.values():
            for key in document.keys:
                self._by_key[key].append(document)
        self._decisions = _decisions(folder, documents)
        self._matches: dict[tuple[str, str, str], Match | None] = {}

    def match(self, url: str, entry: str = "", link_text: str = "") -> Match | None:
        """`entry` is what a list of references says of the work."""
        reference = (redacted(url), entry[:_LONGEST_REFERENCE], link_text[:_LONGEST_REFERENCE])
        if reference not in self._matches:
            self._matches[reference] = self._best(*reference)
        return self._matches[reference]

    def copies_at(self, url: str) -> list[Document]:
        """The documents with this address or its identifier, in the version that it names. The best comes first."""
        matches = [match for match in self._by_identity(url, identity_keys(url), Wording("")) if not match.doubt]
        return [match.document for match in sorted(matches, key=_worth, reverse=True)]

    def _best(self, url: str, entry: str, link_text: str) -> Match | None:
        decided = self._decisions.get(normal_url(url), {})
        confirmed = [name for name, is_same in decided.items() if is_same]
        if confirmed:
            return Match(self.documents[confirmed[-1]], "person")
        doi = find_doi(url) or find_doi(entry)
        arxiv = find_arxiv(url) or find_arxiv(entry)
        keys = identity_keys(url, doi, arxiv=arxiv)
        matches = list(self._by_identity(url, keys, Wording(entry)))
        if not any(match.is_readable or match.doubt == _OTHER_TITLE for match in matches):
            matches += self._by_title(url, keys, Wording(entry or link_text))
        not_refused = [match for match in matches if match.document.id not in decided]
        return max(not_refused, key=_worth, default=None)

    def _by_identity(self, url: str, keys: list[str], entry: Wording) -> Iterator[Match]:
        documents = [document for key in keys for document in self._by_key.get(key, ())]
        for document in documents:
            doubt = doubt_about_version(document, url, entry.text)
            if document.is_at(url):
                yield Match(document, "address", doubt)
            elif document.is_pdf and entry.names_another_work_than(document):
                yield Match(document, "identifier", _OTHER_TITLE)
            else:
                yield Match(document, "identifier", doubt)

    def _by_title(self, url: str, keys: list[str], wording: Wording) -> list[Match]:
        matches = []
        for document in self._with_nearest_titles(wording):
            if wording.has_the_title_of(document):
                doubt = _doubt_about_the_address(url, keys, document) or wording.doubt_about(document)
                matches.append(Match(document, "title", doubt or doubt_about_version(document, url, wording.text)))
            elif may_be_one_work(keys, document.keys) and wording.resembles(document, self._title_words[document.id]):
                matches.append(Match(document, "title", "the titles are only alike"))
        undoubted_sources = {match.document.source for match in matches if not match.doubt}
        if len(undoubted_sources) > 1:
            return [match._replace(doubt=match.doubt or "several documents fit") for match in matches]
        return matches

    def _with_nearest_titles(self, wording: Wording) -> list[Document]:
        """By the number of words in common, times the share of the title that they make up."""
        in_common: Counter[str] = Counter()
        for word in sorted(wording.words):
            in_common.update(self._with_word.get(word, ()))
        nearness = {name: count**2 / len(self._title_words[name]) for name, count in in_common.items()}
        nearest = sorted(nearness, key=lambda name: -nearness[name])
        return [self.documents[name] for name in nearest[:_MOST_CANDIDATES]]

    @cached_property
    def _title_words(self) -> dict[str, set[str]]:
        usable = [document for document in self.documents.values() if document.status == "usable"]
        return {document.id: set(terms(document.title)) for document in usable}

    @cached_property
    def _with_word(self) -> dict[str, list[str]]:
        """The documents that have each word in their title."""
        names = defaultdict(list)
        for name, words in self._title_words.items():
            for word in words:
                names[word].append(name)
        return names


def _decisions(folder: Folder, documents: dict[str, Document]) -> dict[str, dict[str, bool]]:
    """For each reference, the documents that a person said it is or is not. The latest decision comes last."""
    decisions: dict[str, dict[str, bool]] = defaultdict(dict)
    for event in events_of(folder, Matched):
        document = documents.get(event.document)
        if document and document.file_checksum == event.checksum:
            decisions[event.reference].pop(document.id, None)
            decisions[event.reference][document.id] = event.same
    return decisions


def _worth(match: Match) -> tuple[int, ...]:
    """Where no version is cited, the latest is meant."""
    document = match.document
    version = document.arxiv_version or 0
    is_a_guess = bool(match.doubt) and match.by == "title"
    is_usable = document.status == "usable"
    return not match.doubt, is_usable, not is_a_guess, document.is_pdf, match.by == "address", version


def _doubt_about_the_address(url: str, keys: list[str], document: Document) -> str:
    """A paper is found at many addresses. A saved page has its own."""
    if not may_be_one_work(keys, document.keys):
        return "the identifiers differ"
    if url.startswith(NO_ADDRESS):
        return ""
    if document.url and not document.is_pdf:
        return "the addresses differ"
    if family_at(url) in _TELLING_OF_OTHERS:
        return "the cited page may only tell of it"
    return ""
