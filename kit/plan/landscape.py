"""How the sources lie to each other: a graph of near neighbours, and many ways of cutting it into groups."""

import warnings
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from kit.models.embedder import embedder
from kit.models.words import terms
from kit.sources.catalog import as_scouted, inventory_stamp
from kit.store.cache import cached
from kit.store.files import checksum
from kit.store.folder import Folder, remembered
from kit.store.notices import notice

FEWEST_SOURCES = 8
MOST_GROUPS = 24
USUAL_MOST_GROUPS = 12
# Past this many, groups are found in an even sample and each other source follows its nearest one.
SAMPLE = 1200
_NEIGHBOURS = (6, 10, 15)


def unit(rows: np.ndarray) -> np.ndarray:
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9)


class Landscape:
    """It holds sources out of scope too, so that no answer of the analyst's reshuffles the groups."""

    def __init__(self, folder: Folder) -> None:
        self.folder, self.model = folder, embedder(folder)
        self.sources = [source for source in as_scouted(folder) if not source.duplicate_of]
        self.texts = [source.text[:1500] for source in self.sources]
        self.key = checksum(f"{self.model and self.model.name} {[s.id for s in self.sources]} {self.texts}")
        self.sample = np.linspace(0, len(self.texts) - 1, min(len(self.texts), SAMPLE)).astype(int)
        self.usual_groups = min(USUAL_MOST_GROUPS, round((len(self.texts) / 2) ** 0.5) + 1)

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        return self.model.embed_readable(texts) if self.model else np.zeros((len(texts), 1), np.float32)

    @cached_property
    def meanings(self) -> np.ndarray:
        """Vectors less their mean, which is the topic that all of them share."""
        vectors = self.embed(self.texts)
        read = np.asarray(vectors.any(axis=1))
        return unit(vectors - read[:, None] * vectors.sum(axis=0) / max(read.sum(), 1)).astype(np.float32)

    @cached_property
    def on_words_alone(self) -> int:
        return sum(not (self.model and self.model.reads(text)) for text in self.texts)

    @cached_property
    def words(self) -> tuple[Any, Any]:
        """The TF-IDF weights of the sources, and the vectorizer that gave them."""
        from sklearn.feature_extraction.text import TfidfVectorizer

        def with_fragments(text: str) -> list[str]:
            return [part for w in terms(text) for part in (w, *(f"_{w}_"[n : n + 4] for n in range(len(w) - 1)))]

        analyse: Callable[[str], list[str]] = terms if self.model else with_fragments
        # The empty term keeps the vocabulary from being empty.
        vectorizer = TfidfVectorizer(
            analyzer=lambda t: [*analyse(t), ""], sublinear_tf=True, min_df=2, dtype=np.float32
        )
        return vectorizer.fit_transform(self.texts), vectorizer

    def similarity(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Meaning and shared words count equally."""
        words = self.words[0]
        return (self.meanings[rows] @ self.meanings[columns].T + (words[rows] @ words[columns].T).toarray()) / 2

    @cached_property
    def _near(self) -> np.ndarray:
        return self.similarity(self.sample, self.sample)

    def graph(self, neighbours: int = 10) -> np.ndarray:
        near = self._near - 9 * np.eye(len(self.sample), dtype=np.float32)
        nearest = np.argsort(-near, axis=1, kind="stable")[:, : min(neighbours, max(len(near) // 4, 2))]
        links = np.zeros_like(near)
        np.put_along_axis(links, nearest, np.maximum(np.take_along_axis(near, nearest, 1), 1e-3), 1)
        return (links + links.T) / 2

    @cached_property
    def _cuts(self) -> dict[str, Any]:
        def compute() -> dict[str, Any]:
            proxy = np.concatenate(
                [
                    self.similarity(rows, self.sample).argmax(axis=1)
                    for rows in np.array_split(np.arange(len(self.texts)), len(self.texts) // 2000 + 1)
                ]
            )
            proxy[self.sample] = np.arange(len(self.sample))
            spectra = [_spectrum(self.graph(neighbours)) for neighbours in _NEIGHBOURS]
            sizes = range(2, min(MOST_GROUPS, len(self.sample) // 2) + 1)
            cuts = [_cut(spectrum, size).tolist() for size in sizes for spectrum in spectra]
            return {"proxy": proxy.tolist(), "cuts": cuts}

        if self.on_words_alone:
            notice(
                f"{self.on_words_alone} of {len(self.texts)} sources are grouped on words and character n-grams alone, "
                "as no embedding model reads them. For other scripts, set `embedder` to multilingual."
            )
        return {name: np.array(value) for name, value in cached(self.folder, "cuts", self.key, compute).items()}

    @property
    def proxy(self) -> np.ndarray:
        """For each source, the position in the sample of the one that it follows."""
        return self._cuts["proxy"]

    def cuts(self, fewest: int, most: int) -> np.ndarray:
        """Partitions of the sample with about that many groups."""
        cuts = self._cuts["cuts"]
        sizes = cuts.max(axis=1) + 1
        return cuts[(sizes >= min(fewest, sizes.max())) & (sizes <= max(most, sizes.min()))]

    def groups(self, count: int) -> np.ndarray:
        """Each source's group. One cut is luck, so this cuts the agreement of many."""

        def compute() -> list[int]:
            agreement = np.mean([cut[:, None] == cut for cut in self.cuts(count - 2, count + 4)], axis=0)
            return _cut(_spectrum(agreement), min(count, len(self.sample) // 3))[self.proxy].tolist()

        return np.array(cached(self.folder, f"groups-{count}", self.key, compute))

    def halves(self, members: np.ndarray) -> np.ndarray:
        among = np.unique(self.proxy[members])
        if len(among) < 2:
            return np.arange(len(members)) % 2
        sides = _cut(_spectrum(np.maximum(self._near[np.ix_(among, among)], 1e-3)), 2)
        return sides[np.searchsorted(among, self.proxy[members])]

    def by_typicality(self, members: np.ndarray) -> np.ndarray:
        typical = self.similarity(members, members[:: len(members) // 200 + 1]).mean(axis=1)
        return members[np.argsort(-typical, kind="stable")]

    def positions(self) -> list[list[float]]:
        """The sample in two dimensions."""

        def compute() -> list[list[float]]:
            from sklearn.manifold import TSNE

            distances = (self._near.max() - self._near) * (1 - np.eye(len(self.sample)))
            perplexity = min(30, len(self.sample) / 6)
            layout = TSNE(metric="precomputed", init="random", perplexity=perplexity, max_iter=500, random_state=0)
            return layout.fit_transform(distances).astype(float).round(2).tolist()

        return cached(self.folder, "positions", self.key, compute)


def landscape(folder: Folder) -> Landscape | None:
    """None with too few sources to form groups."""
    model = embedder(folder)
    found = remembered(
        folder, "landscape", f"{inventory_stamp(folder)} {model and model.name}", lambda: Landscape(folder)
    )
    return found if len(found.sources) >= FEWEST_SOURCES else None


def _spectrum(links: np.ndarray) -> np.ndarray:
    scale = links.sum(axis=1) ** -0.5
    values, vectors = np.linalg.eigh((links * scale * scale[:, None]).astype(np.float64))
    return (vectors * np.maximum(values, 0))[:, ::-1][:, :MOST_GROUPS]


def _cut(spectrum: np.ndarray, count: int) -> np.ndarray:
    from sklearn.cluster import KMeans

    with warnings.catch_warnings(action="ignore"):  # Copies of one text give fewer groups.
        return KMeans(count, n_init=3, random_state=0).fit_predict(unit(spectrum[:, :count]))
