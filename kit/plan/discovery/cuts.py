"""Ways of cutting a landscape into groups.

One spectral cut depends on luck: on the number of groups, on the number of neighbours, and on where k-means starts. So
many are made and kept on disk, and the groups that an analyst sees are those on which the cuts agree.
"""

import numpy as np

from kit.plan.discovery.graph import LEAST_LINK, MOST_GROUPS, cut, spectrum
from kit.plan.discovery.landscape import LANDSCAPES_A_STUDY, Landscape
from kit.store.cache import cached_on_disk
from kit.store.folder import Folder

FEWEST_GROUPS = 2
FEWEST_IN_A_GROUP = 3  # Two sources may be alike by chance.
# How far the cuts range around a number of groups. More are finer, as those still show which sources belong together.
_COARSER = 2
_FINER = 4
_CUTS_KEPT = LANDSCAPES_A_STUDY * MOST_GROUPS  # One result for each number of groups.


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
