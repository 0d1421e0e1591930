"""The four lanes. Authority outranks relevance, so each has a floor below which a passage is no hit at all."""

import re
import sqlite3
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from kit.evidence.index import Index
from kit.models.words import terms
from kit.store.errors import InputError
from kit.store.lazy import cached_property

DEPTH = 40
# The share of the query's words, weighted by rarity, that a hit must hold: at all, and against the best hit.
LEAST_COVER, LEAST_COVER_OF_BEST = 0.25, 0.55
# The cosine that a hit must reach, and how far it may lie behind the best hit.
LEAST_COSINE, MOST_BEHIND = 0.3, 0.25
_FEEDBACK = 3
FAULTS = (InputError, sqlite3.Error, RuntimeError, OSError)


class Sense(NamedTuple):
    vectors: np.ndarray
    asked: np.ndarray
    nearness: np.ndarray
    near: np.ndarray


class Skipped(Exception):
    """The lane cannot run, for the reason in the message."""


class Query:
    def __init__(self, index: Index, text: str, wait: bool) -> None:
        self._index, self._wait = index, wait
        self.text, self.words = text, list(dict.fromkeys(terms(text)))
        self.found: dict[str, list[int]] = {}
        """The hits of the lanes that ran before."""

    @cached_property
    def sense(self) -> Sense | Exception:
        """Where the query lies among the passages' vectors, or why that can't be told."""
        model = self._index.model
        if not model:
            return Skipped("there is no embedding model, so the search is on words alone")
        if not model.reads(self.text):
            return Skipped("the English model cannot read this query; set `embedder` to multilingual")
        try:
            if (vectors := self._index.vectors(self._wait)) is None:
                return Skipped("embeddings are still being made; search again in a while")
            if vectors.shape[1] == 1:
                return Skipped("the model reads none of the documents")
            asked = model.embed_once(self.text)
            nearness = np.einsum("ij,j", vectors, asked)  # Not @, whose idle threads would slow the model down.
        except FAULTS as error:
            return error
        return Sense(vectors, asked, nearness, nearness >= max(LEAST_COSINE, nearness.max() - MOST_BEHIND))


def exact(index: Index, query: Query) -> list[int]:
    """What stands in quotes and codes such as QX-4417/b, else the whole query, letter for letter."""
    quoted = re.findall(r'["“]([^"“”]+)["”]', query.text)
    codes = [
        word.strip(".,;:?()") for word in query.text.split() if re.search(r"(?ai)[a-z][-/._]?\d|\d[-/._]?[a-z]", word)
    ]
    literals = quoted or codes or [query.text.strip("?. ")]
    patterns = [
        re.compile(r"(?<![a-z0-9])" + r"\s+".join(map(re.escape, text.split())) + r"(?![a-z0-9])", re.I)
        for text in literals
    ]
    words = [word for word in terms(" ".join(literals)) if word.isascii() or len(word) > 1]
    numbers = index.matching(dict.fromkeys(words), "AND", 50 * DEPTH) if words else range(len(index.passages))
    hits = [
        n
        for n in numbers
        if all(pattern.search(f"{index.passages[n].heading}\n{index.passages[n].text}") for pattern in patterns)
    ]
    return (_covering(index, query, hits[:DEPTH]) if words else hits)[:DEPTH]


def keyword(index: Index, query: Query) -> list[int]:
    """A long question is seldom covered word for word, so a hit that is near in meaning clears the floor too."""
    numbers, sense = index.matching(query.words, "OR", DEPTH), query.sense
    covering = set(_covering(index, query, numbers))
    return [number for number in numbers if number in covering or (isinstance(sense, Sense) and sense.near[number])]


def meaning(index: Index, query: Query) -> list[int]:
    if isinstance(query.sense, Exception):
        raise query.sense
    vectors, asked, nearness, near = query.sense
    # What both words and meaning find shows how the documents say it, and so orders the rest. The floor stays.
    both = {
        n: rank + (nearness > nearness[n]).sum() for rank, n in enumerate(query.found.get("keyword", [])) if near[n]
    }
    if both:
        asked = asked + vectors[sorted(both, key=both.__getitem__)[:_FEEDBACK]].mean(axis=0)
    numbers = np.flatnonzero(near)
    return numbers[np.argsort(-(vectors[numbers] @ asked).round(5), kind="stable")][:DEPTH].tolist()


def relationship(index: Index, query: Query) -> list[int]:
    """The best passage of each document that cites, or is cited by, one of the first hits."""
    if not index.linked:
        raise Skipped("no document links to or cites another")
    first = dict.fromkeys(index.passages[n].document for hits in query.found.values() for n in hits[:5])
    others = dict.fromkeys(other for document in first for other in sorted(index.linked.get(document, ())))
    candidates = [index.by_document[other] for other in list(others)[:DEPTH] if other in index.by_document]
    best = [max(numbers, key=lambda n: _cover(index, query, n)) for numbers in candidates]
    return [number for number in best if _cover(index, query, number) >= LEAST_COVER]


def _cover(index: Index, query: Query, number: int) -> float:
    return index.cover(query.words, index.words_of(number))


def _covering(index: Index, query: Query, numbers: list[int]) -> list[int]:
    covers = [_cover(index, query, number) for number in numbers]
    floor = max(LEAST_COVER, LEAST_COVER_OF_BEST * max(covers, default=0))
    return [number for number, cover in zip(numbers, covers, strict=True) if cover >= floor]


ENGINES: dict[str, tuple[Callable[[Index, Query], list[int]], dict[str, Any]]] = {
    "exact": (exact, {"engine": "literal match", "leastCover": LEAST_COVER}),
    "keyword": (keyword, {"engine": "SQLite FTS5 BM25", "leastCover": LEAST_COVER, "ofBest": LEAST_COVER_OF_BEST}),
    "meaning": (
        meaning,
        {"engine": "cosine", "leastCosine": LEAST_COSINE, "mostBehind": MOST_BEHIND, "feedback": _FEEDBACK},
    ),
    "relationship": (relationship, {"engine": "links and DOIs, one step", "leastCover": LEAST_COVER}),
}
