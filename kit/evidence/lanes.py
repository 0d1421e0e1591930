"""The four lanes. Authority outranks relevance, so each has a floor below which a passage is no hit at all."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from kit.evidence.index import Index
from kit.models.words import terms

DEPTH = 40
# The share of the query's words, weighted by rarity, that a hit must hold: at all, and against the best hit.
LEAST_COVER, LEAST_COVER_OF_BEST = 0.25, 0.55
# The cosine that a hit must reach, and how far it may lie behind the best hit.
LEAST_COSINE, MOST_BEHIND = 0.3, 0.2
_FEEDBACK = 3


class Query(NamedTuple):
    text: str
    words: list[str]
    wait: bool
    found: dict[str, list[int]]
    """The hits of the lanes that ran before."""


class Skipped(Exception):
    """The lane cannot run, for the reason in the message."""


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
    return (_covering(index, query, hits[:DEPTH], LEAST_COVER) if words else hits)[:DEPTH]


def keyword(index: Index, query: Query) -> list[int]:
    return _covering(index, query, index.matching(query.words, "OR", DEPTH), LEAST_COVER)


def meaning(index: Index, query: Query) -> list[int]:
    if not index.model:
        raise Skipped("there is no embedding model, so the search is on words alone")
    if not index.model.reads(query.text):
        raise Skipped("the English model cannot read this query; set `embedder` to multilingual")
    if (vectors := index.vectors(query.wait)) is None:
        raise Skipped("embeddings are still being made; search again in a while")
    if vectors.shape[1] == 1:
        raise Skipped("the model reads none of the documents")
    asked = index.model.embed([query.text])[0]
    nearness = vectors @ asked
    near = np.flatnonzero(nearness >= max(LEAST_COSINE, nearness.max() - MOST_BEHIND))
    # What both words and meaning find shows how the documents say it, and so orders the rest. The floor stays.
    if agreed := [number for number in query.found.get("keyword", [])[:10] if number in near]:
        asked = asked + vectors[sorted(agreed, key=lambda number: -nearness[number])[:_FEEDBACK]].mean(axis=0)
    return near[np.argsort(-(vectors[near] @ asked).round(5), kind="stable")][:DEPTH].tolist()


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
    held = index.words_of(number)
    return sum(index.rarity(word) for word in query.words if word in held) / (sum(map(index.rarity, query.words)) or 1)


def _covering(index: Index, query: Query, numbers: list[int], least: float) -> list[int]:
    covers = [_cover(index, query, number) for number in numbers]
    floor = max(least, LEAST_COVER_OF_BEST * max(covers, default=0))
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
