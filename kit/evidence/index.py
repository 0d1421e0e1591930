"""Passages, and the search index over them. The index is a cache, updated by difference."""

import math
import re
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import closing
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from filelock import FileLock

from kit.evidence.corpus import Corpus, corpus
from kit.evidence.documents import Document
from kit.evidence.prose import is_prose, is_references, is_running_text, is_thanks
from kit.models.embedder import Embedder, embedder, embedder_name
from kit.models.sentences import sentence_spans
from kit.models.words import terms
from kit.store.cache import cached, file_revisions
from kit.store.cache_files import cache_folder
from kit.store.files import file_checksum, write
from kit.store.folder import Folder
from kit.store.lazy import cached_property
from kit.store.notices import tracked
from kit.store.version import VERSION

MAX_EXCERPT_BYTES = 2000
_SHORT_PASSAGE = 400
_TABLES = """
    pragma synchronous = off;
    create table if not exists indexed (document text primary key, version text);
    create table if not exists passages (document, start, end, line, page, heading, text);
    create index if not exists by_document on passages (document);
    create virtual table if not exists words using fts5(heading, body, tokenize = 'unicode61 remove_diacritics 0');
    create virtual table if not exists vocabulary using fts5vocab(words, row);
"""


class Passage(NamedTuple):
    document: str
    start: int
    end: int
    line: int
    page: int
    """0 where the document has no pages."""
    heading: str
    text: str


def passages(document: Document, text: str) -> list[Passage]:
    """Paragraphs under their heading. Short ones are joined, and long ones cut between sentences."""
    spans: list[tuple[int, int, str]] = []
    heading = ""
    open_kind = None  # Of the last passage, while more may join it.
    for paragraph in re.finditer(r"#{1,6} [^\n]*|\S[^\n\f]*(?:\n(?![#\f])[^\S\n]*\S[^\n\f]*)*", text):
        if re.match(r"#{1,6} ", paragraph[0]):
            heading = paragraph[0].strip("#* ")[:300]
            open_kind = None
            continue
        # In a PDF, the labels of figures and the cells of tables lie between the paragraphs, and are kept apart.
        kind = not document.is_pdf or is_running_text(paragraph[0])
        for start, end in _pieces(text, *paragraph.span()):
            joins = kind == open_kind
            first = spans[-1][0] if joins else start
            fits = len(text[first:end].encode()) <= MAX_EXCERPT_BYTES and "\f" not in text[first:end]
            if joins and fits and (start > paragraph.start() or start - first < _SHORT_PASSAGE):
                start = spans.pop()[0]
            spans.append((start, end, heading))
            open_kind = kind
    found = []
    line = document.first_line
    page = int(document.path.lower().endswith((".pdf", ".pptx")))
    position = 0
    for start, end, heading in spans or [(0, min(len(text), MAX_EXCERPT_BYTES // 4), "")]:
        line += text.count("\n", position, start)
        page += text.count("\f", position, start)
        position = start
        found.append(Passage(document.id, start, end, line, page, heading, text[start:end]))
    return found


def _pieces(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    if len(text[start:end].encode()) <= MAX_EXCERPT_BYTES:
        yield start, end
        return
    for first, last in sentence_spans(text[start:end]):
        for position in range(first, last, MAX_EXCERPT_BYTES // 4):
            yield start + position, start + min(position + MAX_EXCERPT_BYTES // 4, last)


class Index:
    """Passages go by their number: their place by document id and offset, so a rebuild changes none."""

    def __init__(self, folder: Folder, documents: Corpus, model: Embedder | None) -> None:
        self.documents = documents
        self.model = model
        self._file = cache_folder(folder) / "index.sqlite"
        seal = self._file.with_suffix(".sha256")
        with FileLock(self._file.with_suffix(".lock")):
            # SQLite notices little of the damage that would change a search, so the whole file is checked.
            if not seal.exists() or seal.read_bytes() != file_checksum(self._file).encode():
                self._file.unlink(missing_ok=True)
            rows = self._update()
            write(seal, file_checksum(self._file))
            self._revision = file_revisions([self._file])
        self.passages = [Passage(*row[1:]) for row in rows]
        self._rows = [row[0] for row in rows]
        self._numbers = {row: number for number, row in enumerate(self._rows)}
        self._rarity: dict[str, float] = {}
        self._filler: dict[Passage, str] = {}
        self._in_prose: dict[str, bool] = {}
        self._vectors: Future[np.ndarray] | None = None
        self._db = sqlite3.connect(self._file, timeout=600, check_same_thread=False)

    @property
    def is_as_opened(self) -> bool:
        return self._revision == file_revisions([self._file])

    def _update(self) -> list[Any]:
        """Bring the file in line with the documents, and give its passages."""
        wanted = {document.id: document for document in self.documents.to_index()}
        versions = {name: f"{VERSION} {d.checksum} {d.first_line} {d.title}" for name, d in wanted.items()}
        with closing(sqlite3.connect(self._file, timeout=600)) as db, db:
            db.executescript(f"{_TABLES} begin immediate;")
            held = dict(db.execute("select * from indexed"))
            for name in (name for name in held if held[name] != versions.get(name)):
                db.execute("delete from words where rowid in (select rowid from passages where document = ?)", [name])
                db.execute("delete from passages where document = ?", [name])
                db.execute("delete from indexed where document = ?", [name])
            new = [document for name, document in wanted.items() if held.get(name) != versions[name]]
            for document in tracked(new, "Indexing", len(new)):
                for passage in passages(document, self.documents.text(document)):
                    row = db.execute("insert into passages values (?, ?, ?, ?, ?, ?, ?)", passage).lastrowid
                    words = [" ".join(terms(part)) for part in (self.context_of(passage), passage.text)]
                    db.execute("insert into words (rowid, heading, body) values (?, ?, ?)", [row, *words])
                db.execute("insert into indexed values (?, ?)", [document.id, versions[document.id]])
            return db.execute("select rowid, * from passages order by document, start").fetchall()

    @cached_property
    def by_document(self) -> dict[str, list[int]]:
        numbers = groupby(range(len(self.passages)), lambda number: self.passages[number].document)
        return {document: list(group) for document, group in numbers}

    @cached_property
    def linked(self) -> dict[str, set[str]]:
        """For each document, those that it cites and those that cite it."""
        owners = {key: d.id for d in self.documents.saved.values() for key in d.keys}
        linked = defaultdict(set)
        for document in self.documents.saved.values():
            for other in {owners[key] for key in document.links if key in owners} - {document.id}:
                linked[document.id].add(other)
                linked[other].add(document.id)
        return dict(linked)

    def context_of(self, passage: Passage) -> str:
        return " ".join(dict.fromkeys(filter(None, [self.documents[passage.document].title, passage.heading])))

    def matching(self, words: Iterable[str], joiner: str, limit: int) -> list[int]:
        """Passages with any (OR) or all (AND) of the words, best first by BM25."""
        query = f" {joiner} ".join(f'"{word}"' for word in words)  # A word holds letters and digits only.
        rows = (
            self._db.execute("select rowid, rank from words where words match ? order by rank limit ?", [query, limit])
            if query
            else ()
        )
        return [
            number
            for _, number in sorted((round(rank, 9), self._numbers[row]) for row, rank in rows if row in self._numbers)
        ]

    def rarity(self, word: str) -> float:
        if word not in self._rarity:
            (count,) = self._db.execute("select doc from vocabulary where term = ?", [word]).fetchone() or [0]
            self._rarity[word] = math.log(1 + len(self.passages) / max(count, 1))
        return self._rarity[word]

    def cover(self, wanted: Iterable[str], held: set[str]) -> float:
        """The share of the wanted words, weighted by their rarity, that are held."""
        rarities = {word: self.rarity(word) for word in wanted}
        return sum(rarity for word, rarity in rarities.items() if word in held) / (sum(rarities.values()) or 1)

    def filler(self, passage: Passage) -> str:
        """Why a passage says nothing. Empty for one that does."""
        if passage not in self._filler:
            self._filler[passage] = self._why_filler(passage)
        return self._filler[passage]

    def _why_filler(self, passage: Passage) -> str:
        if is_references(passage.text, passage.heading):
            return "it is a list of references"
        if is_thanks(passage.text, passage.heading):
            return "it is an acknowledgement"
        if not is_prose(passage.text) and self._is_in_prose(passage.document):
            return "it is a header, the cells of a table or another fragment"
        return ""

    def _is_in_prose(self, document: str) -> bool:
        """In slides or a data sheet, fragments are all that there is."""
        if document not in self._in_prose:
            texts = [self.passages[number].text for number in self.by_document[document]]
            in_prose = filter(is_prose, texts)
            self._in_prose[document] = 2 * sum(map(len, in_prose)) > sum(map(len, texts))
        return self._in_prose[document]

    def words_of(self, number: int) -> set[str]:
        found = self._db.execute("select heading, body from words where rowid = ?", [self._rows[number]]).fetchone()
        return set(" ".join(found or ()).split())

    def vectors(self, wait: bool) -> np.ndarray | None:
        """One a passage, and zeros for one that the model cannot read. None while they are still being made."""
        if not self._vectors or (self._vectors.done() and self._vectors.exception()):
            self._vectors = Future()
            work = threading.Thread(target=self._embed, args=[self._vectors, not wait], daemon=True)
            work.run() if wait else work.start()
        try:
            return self._vectors.result(None if wait else 1)
        except TimeoutError:
            return None

    def _embed(self, result: "Future[Any]", quietly: bool) -> None:
        assert self.model
        try:
            texts = [f"{self.context_of(passage)}\n{passage.text}" for passage in self.passages]
            result.set_result(self.model.embed_readable(texts, max_tokens=256, quietly=quietly))
        except BaseException as error:  # It is raised again where the vectors are asked for.
            result.set_exception(error)


@cached(corpus, embedder_name, still_holds=lambda index: index.is_as_opened)
def index(folder: Folder) -> Index:
    return Index(folder, corpus(folder), embedder(folder))
