"""Graphs of similar things: their links, random walks on them, and cuts into groups. Nothing here knows a study."""

import warnings

import numpy as np

MOST_GROUPS = 24  # More proposals than an analyst goes through. A spectrum keeps one column for each.
LEAST_LINK = 1e-3  # A link's weight must be above 0, or a walk could be left with no way on.
TINY = 1e-9  # Stands in for a divisor of 0.
_SELF_PENALTY = 9  # More than the range of any similarity, so that no node is its own neighbour.
# In a small graph, a node is linked to a quarter of the nodes at most, or every group would run into the next.
_NODES_A_NEIGHBOUR = 4
_FEWEST_NEIGHBOURS = 2
_KMEANS_STARTS = 3  # Few, since many cuts are made and no single one decides.


def unit(rows: np.ndarray) -> np.ndarray:
    """Each row at length 1. A row of zeros stays as it is."""
    lengths = np.linalg.norm(rows, axis=-1, keepdims=True)
    return rows / np.maximum(lengths, TINY)


def neighbour_graph(similarity: np.ndarray, neighbours: int) -> np.ndarray:
    """Each node is linked to those most like it. A link that only one end chose has half the weight."""
    size = len(similarity)
    to_others = similarity - _SELF_PENALTY * np.eye(size, dtype=np.float32)
    most_neighbours = max(size // _NODES_A_NEIGHBOUR, _FEWEST_NEIGHBOURS)
    nearest_first = np.argsort(-to_others, axis=1, kind="stable")
    nearest = nearest_first[:, : min(neighbours, most_neighbours)]
    weights = np.maximum(np.take_along_axis(to_others, nearest, axis=1), LEAST_LINK)
    links = np.zeros_like(to_others)
    np.put_along_axis(links, nearest, weights, axis=1)
    return (links + links.T) / 2


def standardised(values: np.ndarray) -> np.ndarray:
    """Each column in deviations from its mean."""
    return (values - values.mean(axis=0)) / (values.std(axis=0) + TINY)


def walks(links: np.ndarray, onward: float) -> np.ndarray:
    """For each node, the chance that a random walk from it ends at each. `onward` is the chance of a further step.

    The sum over walks of every length is a geometric series, so one inverse gives it.
    """
    step = links / links.sum(axis=1, keepdims=True)
    summed_over_walks = np.linalg.inv(np.eye(len(step)) - onward * step)
    return ((1 - onward) * summed_over_walks).astype(np.float32)


def spectrum(links: np.ndarray) -> np.ndarray:
    """Coordinates for each node, in which nodes that are well linked lie close.

    The columns are the leading eigenvectors of the normalised graph, each weighted by its eigenvalue.
    """
    scale = links.sum(axis=1) ** -0.5
    normalised = (links * scale * scale[:, None]).astype(np.float64)
    values, vectors = np.linalg.eigh(normalised)
    weighted = vectors * np.maximum(values, 0)
    strongest_first = weighted[:, ::-1]
    return strongest_first[:, :MOST_GROUPS]


def cut(coordinates: np.ndarray, count: int) -> np.ndarray:
    """Each node's group, by k-means on as many columns of a spectrum as there are to be groups."""
    from sklearn.cluster import KMeans

    directions = unit(coordinates[:, :count])
    with warnings.catch_warnings(action="ignore"):  # Copies of one text give fewer groups.
        return KMeans(count, n_init=_KMEANS_STARTS, random_state=0).fit_predict(directions)
