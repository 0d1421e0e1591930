"""Which saved document a reference means. A match that may be wrong checks nothing until a person confirms it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kit.library.document import Document, Matched, events_of
from kit.readers.records.fields import family_at
from kit.store.folder import Folder
from kit.store.lazy import cached_property
from kit.text.identity import (
    NO_ADDRESS,
    arxiv_version,
    find_arxiv,
    find_doi,
    identity_keys,
    is_distinctive,
    may_be_one_work,
    normal_url,
    title_key,
)
from kit.text.patterns import YEAR
from kit.text.secrets import redacted
from kit.text.words import normal_form, script, terms

_LONGEST_REFERENCE = 1500  # Characters. It leaves room for a long list of authors, and bounds the work on one entry.
_MOST_CANDIDATES = 20  # Only the titles that share most words with a reference are compared with it in full.
_OTHER_TITLE = "the titles differ"  # As an invented reference often looks, so no other title may settle it.
_TELLING_OF_OTHERS = ("news", "blog", "encyclopedia", "forum", "video", "code", "documentation")
"""Families of sites where a page with a paper's title is likely to be about that paper."""

_ALIKE = 0.8
"""Of the words of a title and of a reference's field together, the share that both must have."""
_ALIKE_WITH_ITS_AUTHOR = 0.5  # Less will do, as the author's name speaks for the match too.
_FEWEST_IN_COMMON = 2  # One word makes no likeness.
_FEWEST_OF_A_START = 3  # Words of a title that was cut short. Fewer would fit many titles.
_MOST_YEARS_APART = 1  # A paper often appears online in the year before its issue.
_ENOUGH_TO_TELL = 6
"""A reference with so many words names its work or its authors."""
_MOST_FIELDS = 8
"""A title may itself hold the marks that part the fields of a reference."""
_FIELD_END = re.compile(
    r"(?<!\w)[-–—]|[-–—](?!\w)"  # A dash that joins no words.
    r"|[.,;|\"“”«»()\[\]《》「」『』。、?!]"
    r"|(?<!\w)['‘]|['’](?!\w)"  # A single quotation mark that is no apostrophe.
)
_YEAR = re.compile(rf"(?<![\d.:]){YEAR}(?!\.?\d)")  # Not part of a number such as 2010.11929.
# What may follow a title and names no journal: the day of access, or a site that only lists others' papers.
_NO_VENUE = re.compile(
    r"\b(?:accessed|retrieved|available)\b.*|\b(?:et al|online|pdf|url|researchgate|semantic scholar)\b", re.I
)
_ELLIPSIS = re.compile(r"\.\.\.|…")
_PREPRINT = re.compile(r"pre-?print|rxiv\b|\bssrn\b", re.I)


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


class _ReferenceWording:
    """What a report says of a work: its entry among the references, or the words of its link."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words = set(terms(text))

    @cached_property
    def _fields(self) -> dict[str, set[str]]:
        """Each run of its fields, as a title's key, with its words."""
        parts = _FIELD_END.split(normal_form(self.text))
        fields = [(title_key(part), set(terms(part))) for part in parts]
        runs = {}
        for first in range(len(fields)):
            key = ""
            words: set[str] = set()
            for field_key, field_words in fields[first : first + _MOST_FIELDS]:
                key += field_key
                words = words | field_words
                runs[key] = words
        return runs

    def has_the_title_of(self, document: Document) -> bool:
        """Whole and on its own. With the first author, either side of its colon will do."""
        titles = [document.title]
        if self._has_the_author_of(document):
            titles += document.title.split(":", 1)
        return any(key in self._fields for key in map(title_key, titles) if key)

    def resembles(self, document: Document, title_words: set[str]) -> bool:
        if self._is_the_start_of(title_words):
            return True
        least_share = _ALIKE_WITH_ITS_AUTHOR if self._has_the_author_of(document) else _ALIKE
        for words in self._fields.values():
            in_common = len(title_words & words)
            if in_common >= _FEWEST_IN_COMMON and in_common >= least_share * len(title_words | words):
                return True
        return False

    def _is_the_start_of(self, title_words: set[str]) -> bool:
        """Search engines cut a long title short, with three dots, and may do so within a word."""
        cut = _ELLIPSIS.search(self.text)
        if not cut:
            return False
        whole_words = set(terms(self.text[: cut.start()])[:-1])
        return len(whole_words) >= _FEWEST_OF_A_START and whole_words <= title_words

    def doubt_about(self, document: Document) -> str:
        """Why it may be another work, though it has the title."""
        if not is_distinctive(document.title) and not self._has_the_author_of(document):
            return "other works may have so short a title"
        years = {int(year) for year in _YEAR.findall(self.text) if year not in document.title}
        if document.year and years and all(abs(year - document.year) > _MOST_YEARS_APART for year in years):
            return "the years differ"
        return ""

    def names_another_work_than(self, document: Document) -> bool:
        """One in another script may describe the work in words of its own."""
        title_and_authors = " ".join([document.title, *document.authors])
        words = {word for word in self.words if word.isalpha() and len(word) > 1}
        if len(words) < _ENOUGH_TO_TELL or script(self.text) != script(title_and_authors):
            return False
        return words.isdisjoint(terms(title_and_authors))

    def names_a_venue_of(self, document: Document) -> bool:
        """Whether the title is followed by words other than the authors' names, as by a journal or a conference."""
        title_words = set(terms(document.title))
        fields = _FIELD_END.split(normal_form(self.text))
        in_common = [len(title_words.intersection(terms(field))) for field in fields]
        if not any(in_common):
            return False
        after_the_title = " ".join(fields[in_common.index(max(in_common)) + 1 :])
        words = set(terms(_NO_VENUE.sub("", after_the_title)))
        other_words = words - title_words - set(terms(" ".join(document.authors)))
        return any(word.isalpha() and len(word) > 1 for word in other_words)

    def _has_the_author_of(self, document: Document) -> bool:
        """By the first author's family name, as in "Bo Ash" or "Ash, B.", where it is Ash."""
        if not document.authors:
            return False
        before_the_comma = document.authors[0].partition(",")[0]
        family_name = terms(before_the_comma)[-1:]
        return not self.words.isdisjoint(family_name)


class Matcher:
    """A person's word comes first, then an address or identifier, and then the title."""

    def __init__(self, folder: Folder, documents: dict[str, Document]) -> None:
        self.documents = documents
        self._by_key = defaultdict(list)
        for document in documents.values():
            for key in document.keys:
                self._by_key[key].append(document)
        self._decisions: dict[str, dict[str, bool]] = defaultdict(dict)
        """For each reference, the documents that a person said it is or is not. The latest decision comes last."""
        for event in events_of(folder, Matched):
            if event.document in documents and documents[event.document].file_checksum == event.checksum:
                self._decisions[event.reference].pop(event.document, None)
                self._decisions[event.reference][event.document] = event.same
        self._matches: dict[tuple[str, str, str], Match | None] = {}

    def match(self, url: str, entry: str = "", link_text: str = "") -> Match | None:
        """`entry` is what a list of references says of the work."""
        reference = (redacted(url), entry[:_LONGEST_REFERENCE], link_text[:_LONGEST_REFERENCE])
        if reference not in self._matches:
            self._matches[reference] = self._best(*reference)
        return self._matches[reference]

    def copies_at(self, url: str) -> list[Document]:
        """The documents with this address or its identifier, in the version that it names. The best comes first."""
        matches = sorted(self._by_identity(url, identity_keys(url), _ReferenceWording("")), key=_worth, reverse=True)
        return [match.document for match in matches if not match.doubt]

    def _best(self, url: str, entry: str, link_text: str) -> Match | None:
        decided = self._decisions.get(normal_url(url), {})
        confirmed = [name for name, is_same in decided.items() if is_same]
        if confirmed:
            return Match(self.documents[confirmed[-1]], "person")
        doi = find_doi(url) or find_doi(entry)
        arxiv = find_arxiv(url) or find_arxiv(entry)
        keys = identity_keys(url, doi, arxiv=arxiv)
        matches = list(self._by_identity(url, keys, _ReferenceWording(entry)))
        if not any(match.is_readable or match.doubt == _OTHER_TITLE for match in matches):
            matches += self._by_title(url, keys, _ReferenceWording(entry or link_text))
        not_refused = [match for match in matches if match.document.id not in decided]
        return max(not_refused, key=_worth, default=None)

    def _by_identity(self, url: str, keys: list[str], entry: _ReferenceWording) -> Iterator[Match]:
        documents = [document for key in keys for document in self._by_key.get(key, ())]
        for document in documents:
            doubt = _doubt_about_version(document, url, entry.text)
            if document.is_at(url):
                yield Match(document, "address", doubt)
            elif document.is_pdf and entry.names_another_work_than(document):
                yield Match(document, "identifier", _OTHER_TITLE)
            else:
                yield Match(document, "identifier", doubt)

    def _by_title(self, url: str, keys: list[str], wording: _ReferenceWording) -> list[Match]:
        matches = []
        for document in self._with_nearest_titles(wording):
            if wording.has_the_title_of(document):
                doubt = _doubt_about_the_address(url, keys, document) or wording.doubt_about(document)
                matches.append(Match(document, "title", doubt or _doubt_about_version(document, url, wording.text)))
            elif may_be_one_work(keys, document.keys) and wording.resembles(document, self._title_words[document.id]):
                matches.append(Match(document, "title", "the titles are only alike"))
        undoubted_sources = {match.document.source for match in matches if not match.doubt}
        if len(undoubted_sources) > 1:
            return [match._replace(doubt=match.doubt or "several documents fit") for match in matches]
        return matches

    def _with_nearest_titles(self, wording: _ReferenceWording) -> list[Document]:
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


def _doubt_about_version(document: Document, url: str, entry: str = "") -> str:
    """Why a copy of the cited work may not be the cited version. `entry` is what the list of references says."""
    is_on_arxiv = bool(find_arxiv(url))
    if document.is_at(url) and not (is_on_arxiv or find_doi(url)):
        return ""
    if document.is_preprint and not is_on_arxiv and _means_the_published_article(document, url, entry):
        return "the published article is cited, and this is its preprint"
    if find_doi(url) and not is_on_arxiv:  # A preprint that the entry names as well is not what is cited.
        return ""
    cited = f"{url} {entry}"
    version = arxiv_version(cited, find_arxiv(cited))
    if version and not document.arxiv_version:
        return f"version {version} is cited, and the copy does not show its version"
    if version and version != document.arxiv_version:
        return f"version {version} is cited, and this is version {document.arxiv_version}"
    if is_on_arxiv and not document.is_preprint and family_at("", document.doi) == "paper":
        return "the preprint is cited, and this is the published article"
    return ""


def _means_the_published_article(preprint: Document, url: str, entry: str) -> bool:
    if family_at(url) == "preprint":
        return False
    doi = find_doi(url) or find_doi(entry)
    if doi and doi == preprint.doi and not preprint.arxiv:  # Other servers than arXiv give DOIs like a journal's.
        return False
    if family_at(url, doi) in ("paper", "book"):
        return True
    if find_arxiv(entry) or _PREPRINT.search(entry):
        return False
    return "/article" in url or _ReferenceWording(entry).names_a_venue_of(preprint)
