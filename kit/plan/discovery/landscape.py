"""How the sources lie to each other, by their meaning and by the words that they share.

A source is known here by its position in `sources`. The costly steps work on an even `sample` of the sources, and each
other source follows the sampled one that is most like it: its `proxy`.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from kit.models.embedder import Embedder, large_embedder
from kit.models.words import terms
from kit.plan.discovery import graph
from kit.plan.discovery.graph import unit
from kit.plan.discovery.phrases import Phrases
from kit.plan.discovery.planning_model import planning_embedder, planning_model_name
from kit.plan.in_view import as_scouted, denied_ids
from kit.sources.inventories import inventory_revision
from kit.store.cache import cached, cached_on_disk, key_of
from kit.store.folder import Folder
from kit.store.lazy import cached_property
from kit.store.notices import notice
from kit.store.settings import setting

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


class Words(NamedTuple):
    weights: Any
    """A sparse matrix of TF-IDF weights, with a row for each source. Column 0 is the empty term, which all have."""
    vectorizer: Any
    """Gives the same columns for other texts."""


class Landscape:
    """It holds sources out of scope too, so that no answer of the analyst's reshuffles the groups."""

    def __init__(self, folder: Folder, second_model: Embedder | None = None) -> None:
        self.folder = folder
        self.model = planning_embedder(folder)
        self.is_close = bool(second_model)
        self._models = [model for model in (self.model, second_model) if model]
        self.sources = [source for source in as_scouted(folder) if not source.duplicate_of]
        self.texts = [source.text[:TEXT_CHARACTERS] for source in self.sources]
        self._key = key_of([model.name for model in self._models], [source.id for source in self.sources], self.texts)
        count = len(self.sources)
        self.sample = np.linspace(0, count - 1, min(count, SAMPLE)).astype(int)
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
    def words(self) -> Words:
        from sklearn.feature_extraction.text import TfidfVectorizer

        terms_of: Callable[[str], list[str]] = terms if self.model else _terms_and_fragments
        vectorizer = TfidfVectorizer(
            analyzer=lambda text: [*terms_of(text), ""],  # The empty term keeps the vocabulary from being empty.
            sublinear_tf=True,
            min_df=2,  # A term of one source links it to no other.
            dtype=np.float32,
        )
        return Words(vectorizer.fit_transform(self.texts), vectorizer)

    def similarity(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Each model's reading counts as much as the shared words."""
        weights = self.words.weights
        readings = 2 if self.is_close else 1
        by_meaning = self.meanings[rows] @ self.meanings[columns].T
        by_words = (weights[rows] @ weights[columns].T).toarray()
        return (readings * by_meaning + by_words) / (readings + 1)

    @cached_property
    def sample_similarity(self) -> np.ndarray:
        return self.similarity(self.sample, self.sample)

    def spread(self, values: np.ndarray, onward: float) -> np.ndarray:
        """Each sampled source's values blended with those met on a random walk from it."""
        links = graph.neighbour_graph(self.sample_similarity, _NEIGHBOURS_FOR_WALKS)
        return graph.spread(links, values, onward)

    @cached_property
    def spectra(self) -> list[np.ndarray]:
        """Those of the sample's graph, with few to many neighbours."""
        graphs = (graph.neighbour_graph(self.sample_similarity, count) for count in _NEIGHBOURS_FOR_CUTS)
        return [graph.spectrum(links) for links in graphs]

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
    if not is_english or setting(usual.folder, "embedder"):
        return usual
    characters = sum(len(text[:_CHARACTERS_READ_CLOSELY]) for text in usual.texts)
    if characters > CLOSE_CHARACTERS or not large_embedder(usual.folder):
        return usual
    return _read_by_both_models(usual.folder)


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
