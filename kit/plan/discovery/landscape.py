"""How the sources lie to each other: a graph of near neighbours, and many ways of cutting it into groups."""

import warnings
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from kit.models.embedder import Embedder, embedder, large_embedder, usual_model
from kit.models.words import terms
from kit.plan.discovery.phrases import Phrases
from kit.sources.catalog import as_scouted, inventory_revision
from kit.store.cache import cached, cached_on_disk
from kit.store.files import checksum
from kit.store.folder import Folder, read_run, setting
from kit.store.lazy import cached_property
from kit.store.notices import notice

FEWEST_SOURCES = 8
MOST_GROUPS = 24
USUAL_MOST_GROUPS = 12
# Past this many, groups are found in an even sample and each other source follows its nearest one.
SAMPLE = 1200
_NEIGHBOURS = (6, 10, 15)
# As much as the large model reads in about a minute on two cores. It reads some 600 characters of a source.
CLOSE_CHARACTERS = 100_000
_CHARACTERS_READ = 600
_READINGS = 2  # A study has a landscape by the usual model, and one by both models.


def unit(rows: np.ndarray) -> np.ndarray:
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9)


class Landscape:
    """It holds sources out of scope too, so that no answer of the analyst's reshuffles the groups."""

    def __init__(self, folder: Folder, second_model: Embedder | None = None) -> None:
        self.folder = folder
        self.model = planning_embedder(folder)
        self.is_close = bool(second_model)
        self._models = [model for model in (self.model, second_model) if model]
        self.sources = [source for source in as_scouted(folder) if not source.duplicate_of]
        self.texts = [source.text[:1500] for source in self.sources]
        self.key = checksum(f"{[m.name for m in self._models]} {[s.id for s in self.sources]} {self.texts}")
        self.sample = np.linspace(0, len(self.texts) - 1, min(len(self.texts), SAMPLE)).astype(int)
        self.usual_groups = min(USUAL_MOST_GROUPS, round((len(self.texts) / 2) ** 0.5) + 1)

    def __repr__(self) -> str:
        """Results on disk are kept under this, so it changes with the texts and the models."""
        return f"Landscape({self.key})"

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """With two models, their vectors side by side."""
        if not self._models:
            return np.zeros((len(texts), 1), np.float32)
        return unit(np.hstack([model.embed_readable(texts) for model in self._models]))

    def ids(self, members: np.ndarray) -> list[str]:
        return [self.sources[member].id for member in members]

    def nearness_within(self, topic: str, subjects: Sequence[str]) -> np.ndarray:
        """Sources by subjects. A subject is read within its topic, which is then taken out again.

        So "Pricing" stands for pricing in billing, and not for billing.
        """
        vectors = self.embed([topic, *(f"{topic}: {subject}" for subject in subjects)])
        if not (vectors.any() and self.meanings.any()):
            return np.zeros((len(self.texts), len(subjects)))
        whole = vectors[0]
        parts = vectors[1:]
        return self.meanings @ unit(parts - np.outer(parts @ whole, whole)).T

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases(self.texts)

    @cached_property
    def vectors(self) -> np.ndarray:
        return self.embed(self.texts)

    @cached_property
    def meanings(self) -> np.ndarray:
        """Vectors less their mean, which is the topic that all of them share."""
        read = np.asarray(self.vectors.any(axis=1))
        mean = self.vectors.sum(axis=0) / max(read.sum(), 1)
        return unit(self.vectors - read[:, None] * mean).astype(np.float32)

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
        """Each model's reading counts as much as the shared words."""
        words = self.words[0]
        readings = 2 if self.is_close else 1
        by_meaning = self.meanings[rows] @ self.meanings[columns].T
        by_words = (words[rows] @ words[columns].T).toarray()
        return (readings * by_meaning + by_words) / (readings + 1)

    @cached_property
    def near(self) -> np.ndarray:
        return self.similarity(self.sample, self.sample)

    def graph(self, neighbours: int = 10) -> np.ndarray:
        near = self.near - 9 * np.eye(len(self.sample), dtype=np.float32)
        nearest = np.argsort(-near, axis=1, kind="stable")[:, : min(neighbours, max(len(near) // 4, 2))]
        links = np.zeros_like(near)
        np.put_along_axis(links, nearest, np.maximum(np.take_along_axis(near, nearest, 1), 1e-3), 1)
        return (links + links.T) / 2

    def spread(self, values: np.ndarray, onward: float) -> np.ndarray:
        """Each sampled source's values blended with those met on a random walk from it."""
        links = self.graph()
        walk = links / links.sum(axis=1, keepdims=True)
        return (1 - onward) * np.linalg.solve(np.eye(len(walk)) - onward * walk, values.astype(float))

    @cached_property
    def proxy(self) -> np.ndarray:
        """For each source, the position in the sample of the one that it follows."""
        if self.on_words_alone and not self.is_close:
            notice(
                f"{self.on_words_alone} of {len(self.texts)} sources are grouped on words and character n-grams alone, "
                "as the embedding model is missing or does not read their script."
            )
        return np.array(_proxies(self.folder, self))

    def cuts(self, fewest: int, most: int) -> np.ndarray:
        """Partitions of the sample with about that many groups."""
        largest = min(MOST_GROUPS, len(self.sample) // 2)
        first, last = np.clip([fewest, most], 2, largest)
        return np.vstack([_cuts_into(self.folder, self, size) for size in range(first, last + 1)])

    @cached_property
    def spectra(self) -> list[np.ndarray]:
        return [_spectrum(self.graph(neighbours)) for neighbours in _NEIGHBOURS]

    def groups(self, count: int) -> np.ndarray:
        """Each source's group. One cut is luck, so this cuts the agreement of many."""
        return np.array(_groups(self.folder, self, count))

    def halves(self, members: np.ndarray) -> np.ndarray:
        among = np.unique(self.proxy[members])
        if len(among) < 2:
            return np.arange(len(members)) % 2
        sides = _cut(_spectrum(np.maximum(self.near[np.ix_(among, among)], 1e-3)), 2)
        return sides[np.searchsorted(among, self.proxy[members])]

    def by_typicality(self, members: np.ndarray) -> np.ndarray:
        typical = self.similarity(members, members[:: len(members) // 200 + 1]).mean(axis=1)
        return members[np.argsort(-typical, kind="stable")]

    def positions(self) -> list[list[float]]:
        """The sample in two dimensions."""
        return _positions(self.folder, self)


@cached_on_disk(keep=_READINGS)
def _proxies(folder: Folder, land: Landscape) -> list[int]:
    parts = np.array_split(np.arange(len(land.texts)), len(land.texts) // 2000 + 1)
    nearest = np.concatenate([land.similarity(rows, land.sample).argmax(axis=1) for rows in parts])
    nearest[land.sample] = np.arange(len(land.sample))
    return nearest.tolist()


@cached_on_disk(keep=_READINGS * MOST_GROUPS)
def _cuts_into(folder: Folder, land: Landscape, size: int) -> list[list[int]]:
    return [_cut(spectrum, size).tolist() for spectrum in land.spectra]


@cached_on_disk(keep=_READINGS * MOST_GROUPS)
def _groups(folder: Folder, land: Landscape, count: int) -> list[int]:
    agreement = np.mean([cut[:, None] == cut for cut in land.cuts(count - 2, count + 4)], axis=0)
    return _cut(_spectrum(agreement), min(count, len(land.sample) // 3))[land.proxy].tolist()


@cached_on_disk()
def _positions(folder: Folder, land: Landscape) -> list[list[float]]:
    from sklearn.manifold import TSNE

    distances = (land.near.max() - land.near) * (1 - np.eye(len(land.sample)))
    perplexity = min(30, len(land.sample) / 6)
    layout = TSNE(metric="precomputed", init="random", perplexity=perplexity, max_iter=500, random_state=0)
    return layout.fit_transform(distances).astype(float).round(2).tolist()


def planning_embedder(folder: Folder) -> Embedder | None:
    return embedder(folder, _usual_model(folder, read_run(folder).topic))


def planning_model_name(folder: Folder) -> str | None:
    model = planning_embedder(folder)
    return model.name if model else None


@cached(inventory_revision)
def _usual_model(folder: Folder, topic: str) -> str:
    """Sources in another script call for the multilingual model too, whatever the topic is written in."""
    by_sources = usual_model([source.name for source in as_scouted(folder)])
    return usual_model([topic]) if by_sources == "english" else by_sources


@cached(inventory_revision, planning_model_name)
def landscape(folder: Folder) -> Landscape | None:
    """None with too few sources to form groups."""
    land = Landscape(folder)
    return land if len(land.sources) >= FEWEST_SOURCES else None


def close_landscape(land: Landscape) -> Landscape:
    """The same sources as the large English model reads them too, where no setting says otherwise and time allows."""
    is_english = land.model and land.model.is_english and not setting(land.folder, "embedder")
    if not is_english or sum(len(text[:_CHARACTERS_READ]) for text in land.texts) > CLOSE_CHARACTERS:
        return land
    if not large_embedder(land.folder):
        return land
    return _read_by_both_models(land.folder)


@cached(landscape)
def _read_by_both_models(folder: Folder) -> Landscape:
    return Landscape(folder, large_embedder(folder))


def _spectrum(links: np.ndarray) -> np.ndarray:
    scale = links.sum(axis=1) ** -0.5
    values, vectors = np.linalg.eigh((links * scale * scale[:, None]).astype(np.float64))
    return (vectors * np.maximum(values, 0))[:, ::-1][:, :MOST_GROUPS]


def _cut(spectrum: np.ndarray, count: int) -> np.ndarray:
    from sklearn.cluster import KMeans

    with warnings.catch_warnings(action="ignore"):  # Copies of one text give fewer groups.
        return KMeans(count, n_init=3, random_state=0).fit_predict(unit(spectrum[:, :count]))
