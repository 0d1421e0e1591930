"""How the sources lie to each other, by their meaning and their shared words, and the groups that they form.

A source is known here by its position in `sources`. The costly steps work on an even `sample` of the sources, and each
other source follows the sampled one that is most like it: its `proxy`.
"""

from collections.abc import Callable, Sequence
from io import BytesIO
from typing import Any

import numpy as np

from kit.library.inventories import inventory_revision
from kit.library.library import denied_ids, scouted_in_view
from kit.models.encoders import Embedder, chosen_embedder, embedder, large_embedder, usual_model
from kit.plan.discovery.graphs import LEAST_LINK, MOST_GROUPS, cut, neighbour_graph, spectrum, unit, walks
from kit.plan.discovery.phrases import Phrases
from kit.store.cache import Blobs, cached, cached_on_disk, key_of
from kit.store.folder import Folder, read_run
from kit.store.lazy import cached_property
from kit.store.notices import notice
from kit.store.version import VERSION
from kit.text.words import terms

FEWEST_SOURCES = 8  # Fewer hardly make two groups that each have something to be named after.
USUAL_MOST_GROUPS = 12  # About as many as a map has axes. An analyst who wants more asks for finer groups.
SAMPLE = 1200  # The time of a spectral cut grows with the cube of this.
TEXT_CHARACTERS = 1500  # A title and most abstracts. A longer text would cost time and add little.
# As much as the large model reads in about a minute on two cores. It reads some 600 characters of a source.
CLOSE_CHARACTERS = 100_000
_CHARACTERS_READ_CLOSELY = 600
LANDSCAPES_A_STUDY = 2  # One by the usual model, and one by both models.
# Few neighbours keep small groups apart, and many hold large ones together. Cuts use all three, and walks the middle.
_NEIGHBOURS_FOR_CUTS = (6, 10, 15)
_NEIGHBOURS_FOR_WALKS = 10
_FRAGMENT = 4  # In characters. Short enough for two forms of a word to share some, and long enough to be rare.
# These two bound the memory and the time of a comparison, however many sources there are.
_ROWS_AT_ONCE = 2000
_MOST_COMPARED = 200
_WEIGHTS = "weights/"  # Starts their keys among the results on disk.

# About how many neighbours t-SNE keeps close: its default, or fewer where that would be much of a small study.
_PERPLEXITY = 30
_SOURCES_A_NEIGHBOUR = 6
_ITERATIONS = 500  # Half of t-SNE's default, as a screen waits for this.

FEWEST_GROUPS = 2
FEWEST_IN_A_GROUP = 3  # Two sources may be alike by chance.
# How far the cuts range around a number of groups. More are finer, as those still show which sources belong together.
_COARSER = 2
_FINER = 4
_CUTS_KEPT = LANDSCAPES_A_STUDY * MOST_GROUPS  # One result for each number of groups.


class Landscape:
    """It holds sources out of scope too, so that no answer of the analyst's reshuffles the groups."""

    def __init__(self, folder: Folder, second_model: Embedder | None = None) -> None:
        self.folder = folder
        self.model = planning_embedder(folder)
        self.is_close = bool(second_model)
        self._models = [model for model in (self.model, second_model) if model]
        self.sources = [source for source in scouted_in_view(folder) if not source.duplicate_of]
        self.texts = [source.text[:TEXT_CHARACTERS] for source in self.sources]
        self._key = key_of([model.name for model in self._models], [source.id for source in self.sources], self.texts)
        self.position = {source.id: position for position, source in enumerate(self.sources)}
        self._walks: dict[float, np.ndarray] = {}
        count = len(self.sources)
        self.sample = np.linspace(0, count - 1, min(count, SAMPLE)).astype(int)
        self.sampled_ids = self.ids(self.sample)
        rule_of_thumb = round((count / 2) ** 0.5)  # The common one for the number of clusters.
        self.usual_groups = min(USUAL_MOST_GROUPS, rule_of_thumb + 1)

    def __repr__(self) -> str:
        """Results on disk are kept under this, so it changes with the texts and the models."""
        return f"Landscape({self._key})"

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """With two models, their vectors side by side. A text that no model reads gets zeros."""
        if not self._models:
            return np.zeros((len(texts), 1), np.float32)
        return unit(np.hstack([model.embed_readable(texts) for model in self._models]))

    def ids(self, members: np.ndarray) -> list[str]:
        return [self.sources[member].id for member in members]

    def nearness_within(self, topic: str, subjects: Sequence[str]) -> np.ndarray:
        """Sources by subjects. A subject is read within its topic, which is then taken out again.

        So "Pricing" stands for pricing in billing, and not for billing.
        """
        in_context = [f"{topic}: {subject}" for subject in subjects]
        vectors = self.embed([topic, *in_context])
        if not (vectors.any() and self.meanings.any()):
            return np.zeros((len(self.texts), len(subjects)))
        topic_vector = vectors[0]
        subject_vectors = vectors[1:]
        along_topic = np.outer(subject_vectors @ topic_vector, topic_vector)
        return self.meanings @ unit(subject_vectors - along_topic).T

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases(self.texts)

    @cached_property
    def vectors(self) -> np.ndarray:
        return self.embed(self.texts)

    @cached_property
    def meanings(self) -> np.ndarray:
        """Vectors less their mean, which is the topic that all of them share."""
        was_read = np.asarray(self.vectors.any(axis=1))
        mean = self.vectors.sum(axis=0) / max(was_read.sum(), 1)
        centred = self.vectors - was_read[:, None] * mean
        return unit(centred).astype(np.float32)

    @cached_property
    def on_words_alone(self) -> int:
        """How many sources no model reads."""
        if not self.model:
            return len(self.texts)
        return sum(not self.model.reads(text) for text in self.texts)

    @cached_property
    def _words(self) -> tuple[Any, Any]:
        """A sparse matrix of TF-IDF weights with a row for each source, and the vectorizer that made it."""
        from sklearn.feature_extraction.text import TfidfVectorizer

        terms_of: Callable[[str], list[str]] = terms if self.model else _terms_and_fragments
        vectorizer = TfidfVectorizer(
            analyzer=lambda text: [*terms_of(text), ""],  # The empty term keeps the vocabulary from being empty.
            sublinear_tf=True,
            min_df=2,  # A term of one source links it to no other.
            dtype=np.float32,
        )
        return vectorizer.fit_transform(self.texts), vectorizer

    @cached_property
    def weights(self) -> Any:
        """The matrix of `_words`. It is kept on disk, as a command would spend most of its time on making it again."""
        from scipy.sparse import load_npz, save_npz

        results = Blobs(self.folder, "results")
        key = _WEIGHTS + key_of(VERSION, self._key)
        if stored := results.get([key]).get(key):
            return load_npz(BytesIO(stored))
        weights, _ = self._words
        file = BytesIO()
        save_npz(file, weights, compressed=False)
        results.put({key: file.getvalue()})
        results.keep_latest(_WEIGHTS, LANDSCAPES_A_STUDY)
        return weights

    def shared_words(self, texts: Sequence[str]) -> np.ndarray:
        """Sources by texts. The first column of weights is left out: the empty term, which every text has."""
        weights, vectorizer = self._words
        return (weights[:, 1:] @ vectorizer.transform(texts)[:, 1:].T).toarray()

    def similarity(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        by_words = (self.weights[rows] @ self.weights[columns].T).toarray()
        return self._blended(self.meanings[rows] @ self.meanings[columns].T, by_words)

    def similarity_to_groups(self, groups: Sequence[np.ndarray]) -> np.ndarray:
        """Sampled sources by groups: the mean similarity to their members, at the cost of one comparison a group."""
        members = np.concatenate(groups)
        sizes = np.array([len(group) for group in groups])
        shares = np.repeat(np.eye(len(groups)) / np.maximum(sizes, 1), sizes, axis=0).astype(np.float32)
        words, meanings = self._of_the_sample
        by_words = words @ (self.weights[members].T @ shares)
        return self._blended(meanings @ (self.meanings[members].T @ shares), by_words)

    @cached_property
    def _of_the_sample(self) -> tuple[Any, np.ndarray]:
        return self.weights[self.sample], self.meanings[self.sample]

    def _blended(self, by_meaning: np.ndarray, by_words: np.ndarray) -> np.ndarray:
        """Each model's reading counts as much as the shared words."""
        readings = 2 if self.is_close else 1
        return (readings * by_meaning + by_words) / (readings + 1)

    @cached_property
    def sample_similarity(self) -> np.ndarray:
        return self.similarity(self.sample, self.sample)

    def spread(self, values: np.ndarray, onward: float) -> np.ndarray:
        """Each sampled source's values blended with those met on a random walk from it."""
        if onward not in self._walks:
            self._walks[onward] = walks(neighbour_graph(self.sample_similarity, _NEIGHBOURS_FOR_WALKS), onward)
        return self._walks[onward] @ values.astype(np.float32)

    @cached_property
    def spectra(self) -> list[np.ndarray]:
        """Those of the sample's graph, with few to many neighbours."""
        graphs = (neighbour_graph(self.sample_similarity, count) for count in _NEIGHBOURS_FOR_CUTS)
        return [spectrum(links) for links in graphs]

    @cached_property
    def proxy(self) -> np.ndarray:
        """For each source, the position in the sample of the one that it follows."""
        if self.on_words_alone and not self.is_close:
            notice(
                f"{self.on_words_alone} of {len(self.texts)} sources are grouped on words and character n-grams alone, "
                "as the embedding model is missing or does not read their script."
            )
        return np.array(_proxies(self.folder, self))

    def by_typicality(self, members: np.ndarray) -> np.ndarray:
        """These sources, with the one that is most like the others first."""
        stride = len(members) // _MOST_COMPARED + 1
        typicality = self.similarity(members, members[::stride]).mean(axis=1)
        return members[np.argsort(-typicality, kind="stable")]


def planning_embedder(folder: Folder) -> Embedder | None:
    return embedder(folder, _usual_model(folder, read_run(folder).topic))


def planning_model_name(folder: Folder) -> str | None:
    model = planning_embedder(folder)
    return model.name if model else None


@cached(inventory_revision, denied_ids, planning_model_name)
def landscape_of(folder: Folder) -> Landscape | None:
    """None with too few sources to form groups."""
    landscape = Landscape(folder)
    if len(landscape.sources) < FEWEST_SOURCES:
        return None
    return landscape


def close_landscape(usual: Landscape) -> Landscape:
    """The same sources as the large English model reads them too, where no setting says otherwise and time allows."""
    is_english = usual.model and usual.model.is_english
    if not is_english or chosen_embedder(usual.folder):
        return usual
    characters = sum(len(text[:_CHARACTERS_READ_CLOSELY]) for text in usual.texts)
    if characters > CLOSE_CHARACTERS or not large_embedder(usual.folder):
        return usual
    return _read_by_both_models(usual.folder)


@cached_on_disk()
def positions(folder: Folder, landscape: Landscape) -> list[list[float]]:
    """The x and y of each sampled source."""
    from sklearn.manifold import TSNE

    count = len(landscape.sample)
    similarity = landscape.sample_similarity
    is_another = 1 - np.eye(count)
    distances = (similarity.max() - similarity) * is_another
    perplexity = min(_PERPLEXITY, count / _SOURCES_A_NEIGHBOUR)
    layout = TSNE(metric="precomputed", init="random", perplexity=perplexity, max_iter=_ITERATIONS, random_state=0)
    return layout.fit_transform(distances).astype(float).round(2).tolist()


def cuts_between(landscape: Landscape, fewest: int, most: int) -> np.ndarray:
    """Partitions of the sample into about that many groups. A row is one cut, and gives each source's group."""
    largest = min(MOST_GROUPS, len(landscape.sample) // 2)
    first, last = np.clip([fewest, most], FEWEST_GROUPS, largest)
    return np.vstack([_cuts_into(landscape.folder, landscape, count) for count in range(first, last + 1)])


def cuts_around(landscape: Landscape, count: int) -> np.ndarray:
    return cuts_between(landscape, count - _COARSER, count + _FINER)


def agreed_groups(landscape: Landscape, count: int) -> np.ndarray:
    """The group of each source, sampled or not."""
    return np.array(_agreed_groups(landscape.folder, landscape, count))


def halves(landscape: Landscape, members: np.ndarray) -> np.ndarray:
    """For each of these sources, its side of a cut in two: 0 or 1."""
    proxies = landscape.proxy[members]
    sampled = np.unique(proxies)
    if len(sampled) < 2:  # Nothing tells them apart, so they take turns.
        return np.arange(len(members)) % 2
    similarity = landscape.sample_similarity[np.ix_(sampled, sampled)]
    sides = cut(spectrum(np.maximum(similarity, LEAST_LINK)), 2)
    return sides[np.searchsorted(sampled, proxies)]


@cached(inventory_revision, denied_ids)
def _usual_model(folder: Folder, topic: str) -> str:
    """Sources in another script call for the multilingual model too, whatever the topic is written in."""
    by_sources = usual_model([source.name for source in scouted_in_view(folder)])
    if by_sources != "english":
        return by_sources
    return usual_model([topic])


@cached(landscape_of)
def _read_by_both_models(folder: Folder) -> Landscape:
    return Landscape(folder, large_embedder(folder))


@cached_on_disk(keep=LANDSCAPES_A_STUDY)
def _proxies(folder: Folder, landscape: Landscape) -> list[int]:
    count = len(landscape.sources)
    batches = np.array_split(np.arange(count), count // _ROWS_AT_ONCE + 1)
    nearest = np.concatenate([landscape.similarity(rows, landscape.sample).argmax(axis=1) for rows in batches])
    nearest[landscape.sample] = np.arange(len(landscape.sample))  # Itself, even where another has the same text.
    return nearest.tolist()


def _terms_and_fragments(text: str) -> list[str]:
    """With no model, fragments tell that words are related: "fan" gives itself, "_fan" and "fan_"."""
    parts = []
    for term in terms(text):
        marked = f"_{term}_"
        parts.append(term)
        parts += [marked[start : start + _FRAGMENT] for start in range(len(marked) - _FRAGMENT + 1)]
    return parts


@cached_on_disk(keep=_CUTS_KEPT)
def _cuts_into(folder: Folder, landscape: Landscape, count: int) -> list[list[int]]:
    return [cut(coordinates, count).tolist() for coordinates in landscape.spectra]


@cached_on_disk(keep=_CUTS_KEPT)
def _agreed_groups(folder: Folder, landscape: Landscape, count: int) -> list[int]:
    """Links two sources by the share of cuts that put them together, and cuts that graph."""
    together = [group_of[:, None] == group_of for group_of in cuts_around(landscape, count)]
    agreement = np.mean(together, axis=0)
    most = len(landscape.sample) // FEWEST_IN_A_GROUP
    group_of_sampled = cut(spectrum(agreement), min(count, most))
    return group_of_sampled[landscape.proxy].tolist()
