"""The names of groups against the section headings of curated lists.

For each folder of lists it prints the share of sections that a group recovers, the share that are also named alike, and
the share that are named alike when the section itself is given as the group. `--fit` prints new weights for the signs.
Usage: python -m tests.benchmarks.naming FOLDER_OF_LISTS... [--keep FOLDER_FOR_THE_STUDIES] [--fit]
"""

import argparse
import json
import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from kit import Study
from kit.plan.discovery.landscape import Landscape, agreed_groups, landscape_of
from kit.plan.discovery.naming import Signs, candidates, name_group
from kit.text.words import STOP_WORDS
from tests.benchmarks.speed import table

SHRINKAGE = 0.1  # Of the squared weights, so that a sign that few candidates have gets no wild one.


class Section(NamedTuple):
    heading: str
    landscape: Landscape
    members: np.ndarray
    groups: list[tuple[np.ndarray, str]]
    """Those that recover it, each with its name."""


def words(name: str) -> set[str]:
    """The first five letters of each, or two syllables of Korean."""
    found = set(re.findall(r"\w{2,}", name.lower())) - STOP_WORDS
    return {word[:5] if word.isascii() else word[:2] for word in found}


def overlap(ours: set, theirs: set) -> float:
    """F1."""
    return 2 * len(ours & theirs) / max(len(ours) + len(theirs), 1)


def named(landscape: Landscape, groups: list[np.ndarray]) -> list[tuple[np.ndarray, str]]:
    taken: set[str] = set()
    return [(group, name_group(landscape, landscape.by_typicality(group), taken).axis.label) for group in groups]


def sections(path: Path, studies: Path) -> Iterator[Section]:
    curated = json.loads(path.read_bytes())
    folder = studies / f"{path.parent.name}__{path.stem}"
    if not folder.exists():
        study = Study.create(folder, curated["topic"])
        study.import_sources(table(studies / "sources.csv", curated["sources"]))
    landscape = landscape_of(Study(folder))
    assert landscape
    axis_of = {source["url"]: source["axis"] for source in curated["sources"]}
    truth = np.array([axis_of[source.url] for source in landscape.sources])
    group_of = agreed_groups(landscape, landscape.usual_groups)
    groups = [np.flatnonzero(group_of == number) for number in np.unique(group_of)]
    largest_first = named(landscape, sorted(groups, key=len, reverse=True))
    for axis in curated["axes"]:
        members = np.flatnonzero(truth == axis["id"])
        recovering = [(group, name) for group, name in largest_first if overlap(set(group), set(members)) >= 0.5]
        yield Section(axis["label"], landscape, members, recovering)


def figures(section: Section) -> list[bool]:
    wanted = words(section.heading)
    ((_, own_name),) = named(section.landscape, [section.members])
    is_named_alike = any(wanted & words(name) for _, name in section.groups)
    return [bool(section.groups), is_named_alike, bool(wanted & words(own_name))]


def fitted(every_section: list[Section]) -> Signs:
    """The weights that give most chance to the candidates whose words are most like the curators'."""
    cases = []
    for heading, landscape, members, groups in every_section:
        for group in [members, *(group for group, _ in groups)]:
            offered = candidates(landscape, landscape.by_typicality(group), set())
            likeness = np.array([overlap(words(candidate.text), words(heading)) for candidate in offered])
            if likeness.any():
                cases.append((np.array([candidate.signs for candidate in offered]), likeness / likeness.sum()))

    def loss(weights: np.ndarray) -> float:
        surprise = -sum(wanted @ log_softmax(signs @ weights) for signs, wanted in cases)
        return surprise + SHRINKAGE * weights @ weights

    best = minimize(loss, np.zeros(len(Signs._fields))).x
    return Signs(*best.round(1).tolist())


def main(folders: list[Path], studies: Path, fit: bool) -> None:
    studies.mkdir(parents=True, exist_ok=True)
    every_section = []
    print("sections | recovered, and named alike | named alike when given")
    for folder in folders:
        of_folder = [section for path in sorted(folder.glob("*.json")) for section in sections(path, studies)]
        print(f"{folder.name:12}", len(of_folder), np.mean(list(map(figures, of_folder)), axis=0).round(3))
        every_section += of_folder
    if fit:
        print(fitted(every_section))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--fit", action="store_true")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        main(options.folders, options.keep or Path(scratch), options.fit)
