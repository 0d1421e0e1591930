"""A landscape in two dimensions, for a chart."""

import numpy as np

from kit.plan.discovery.landscape import Landscape
from kit.store.cache import cached_on_disk
from kit.store.folder import Folder

# About how many neighbours t-SNE keeps close: its default, or fewer where that would be much of a small study.
_PERPLEXITY = 30
_SOURCES_A_NEIGHBOUR = 6
_ITERATIONS = 500  # Half of its default, as a screen waits for this.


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
