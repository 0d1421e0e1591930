"""The attack on curated lists, where each section in turn is dropped from the map, and simulated analysts screen.

Each list is judged with bars for a major gap that were chosen on all the other lists. Both bars are printed last, as
chosen on every list.
Usage: python -m tests.benchmarks.attack FOLDER_OF_LISTS... [--keep FOLDER_FOR_THE_STUDIES]
"""

import json
import math
import random
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import yaml

from kit import Study
from kit.library.sources import by_id, record_edit
from kit.plan.attack import gaps
from kit.plan.discovery.placements import source_axes
from tests.benchmarks.speed import table

# On labels alone the bar is the highest at which so many dropped sections come first as major: a fifth, and a margin of
# one standard error. With placements it is the lowest at which at most so many complete maps raise an alarm.
LEAST_MAJOR = 0.25
MOST_ALARMS = 0.05
BARS = np.arange(0, 6, 0.05)
DRAWS = 8  # Of an analyst's answers on each complete map. With one, a single odd draw would set the bar.
WAVED_THROUGH = 0.2  # The share of kept sources that go to their guessed axis, right or wrong.
WRONGLY_MISFIT = 0.03
COLUMNS = ("first", "first three", "first, major", "alarms", "answers", "rounds")


class Trial(NamedTuple):
    """One attack, in which no gap could be major for its prominence."""

    is_complete: bool
    has_placements: bool
    found: list[gaps.Gap]
    right: list[bool]
    answers: int
    rounds: int

    def majors(self, bar: float) -> list[bool]:
        """For each gap that is major at that bar, whether it is right."""
        pairs = zip(self.found, self.right, strict=True)
        return [right for gap, right in pairs if gap.severity == "major" or gap.prominence > bar]


class Analyst:
    """Knows each source's section, and has a map that lacks the `dropped` one."""

    def __init__(self, study: Study, curated: dict, dropped: str | None, draw: int = 0) -> None:
        self.study = study
        self.dropped = dropped
        self.random = random.Random(f"{curated['topic']} {dropped} {draw}")
        self.rounds = 0
        axes = [{"id": axis["id"], "label": axis["label"]} for axis in curated["axes"] if axis["id"] != dropped]
        self.axes = [axis["id"] for axis in axes]
        (study.path / "schedule/domain-map.yaml").write_text(yaml.safe_dump({"topic": curated["topic"], "axes": axes}))
        (study.path / "inventory/decisions.jsonl").unlink(missing_ok=True)
        section = {source["url"]: source["axis"] for source in curated["sources"]}
        self.truth = {name: section[source.url] for name, source in by_id(study).items() if not source.duplicate_of}

    def attack(self) -> list[gaps.Gap]:
        with patch.multiple(gaps, MAJOR_BY_LABELS=math.inf, MAJOR_BY_PLACEMENTS=math.inf):
            return gaps.uncovered.__wrapped__(self.study)  # type: ignore[attr-defined]  # Past its cache.

    def answer(self, axis_of: dict[str, str | None]) -> None:
        for axis in set(axis_of.values()):
            names = [name for name in axis_of if axis_of[name] == axis]
            fields = {"axis": axis, "placed": True} if axis in self.axes else {"fits_none_of": self.axes}
            record_edit(self.study, names, fields)

    def place_three(self) -> None:
        for axis in self.axes:
            members = [name for name in self.truth if self.truth[name] == axis]
            self.answer(dict.fromkeys(self.random.sample(members, min(3, len(members))), axis))

    def answer_requests(self, most_rounds: float = math.inf) -> None:
        while self.rounds < most_rounds and (asked := [name for gap in self.attack() for name in gap.to_place]):
            self.answer({name: self.truth[name] for name in asked})
            self.rounds += 1

    def screen_in_haste(self, share: float, dropping: float) -> None:
        """The drops fall on any subject, the missing one too."""
        guesses = source_axes(self.study)
        screened = self.random.sample(list(self.truth), round(share * len(self.truth)))
        cut = round(dropping * len(screened))
        record_edit(self.study, screened[:cut], {"out_of_scope": "Off topic"})
        axis_of: dict[str, str | None] = {}
        for name in screened[cut:]:
            if self.random.random() < WAVED_THROUGH and guesses[name]:
                axis_of[name] = guesses[name]
            elif self.random.random() < WRONGLY_MISFIT:
                axis_of[name] = None
            else:
                axis_of[name] = self.truth[name]
        self.answer(axis_of)

    def trial(self) -> Trial:
        found = self.attack()
        right = [np.mean([self.truth[source] == self.dropped for source in gap.sources]) >= 0.5 for gap in found]
        sources = by_id(self.study).values()
        placed = sum(source.placed for source in sources)
        answers = placed + sum(bool(source.fits_none_of or source.out_of_scope) for source in sources)
        return Trial(self.dropped is None, placed >= len(self.axes), found, right, answers, self.rounds)


WAYS: dict[str, Callable[[Analyst], None]] = {
    "nothing placed": lambda _: None,
    "three placed an axis": Analyst.place_three,
    "one round answered": lambda analyst: analyst.answer_requests(1),
    "all rounds answered": Analyst.answer_requests,
    "30% screened in haste": lambda analyst: analyst.screen_in_haste(0.3, dropping=0),
    "50%, half of it dropped": lambda analyst: analyst.screen_in_haste(0.5, dropping=0.5),
}
Trials = dict[str, list[Trial]]
"""By the way of screening."""


def trials_of(path: Path, scratch: Path) -> Iterator[tuple[str, Trial]]:
    curated = json.loads(path.read_bytes())
    if not (scratch / path.stem).exists():
        study = Study.create(scratch / path.stem, curated["topic"])
        study.import_sources(table(scratch / f"{path.stem}.csv", curated["sources"]))
    maps = [axis["id"] for axis in curated["axes"]] + [None] * DRAWS
    for draw, dropped in enumerate(maps):
        for way, screen in WAYS.items():
            analyst = Analyst(Study(scratch / path.stem), curated, dropped, draw)
            screen(analyst)
            yield way, analyst.trial()


def figures(trials: list[Trial], bars: tuple[float, float]) -> list[float]:
    """Those of COLUMNS, for one list."""
    hits = []
    alarms = []
    for trial in trials:
        majors = trial.majors(bars[trial.has_placements])
        if trial.is_complete:
            alarms.append(bool(majors))
        else:
            majors_first = majors or trial.right
            hits.append([any(majors_first[:1]), any(trial.right), any(majors[:1])])
    effort = [[trial.answers, trial.rounds] for trial in trials]
    return [*np.mean(hits, axis=0), float(np.mean(alarms)), *np.mean(effort, axis=0)]


def choose_bars(lists: list[Trials]) -> tuple[float, float]:
    """The one for labels alone, and the one for placements."""

    def mean(column: str, way: str, bar: float) -> float:
        return float(np.mean([figures(trials[way], (bar, bar))[COLUMNS.index(column)] for trials in lists]))

    finds_enough = (bar for bar in BARS[::-1] if mean("first, major", "nothing placed", bar) >= LEAST_MAJOR)
    is_quiet = (bar for bar in BARS if mean("alarms", "three placed an axis", bar) <= MOST_ALARMS)
    return next(finds_enough, BARS[0]), next(is_quiet, BARS[-1])


def report(by_list: dict[Path, Trials]) -> None:
    bars = {path: choose_bars([by_list[other] for other in by_list if other != path]) for path in by_list}
    for folder in dict.fromkeys(path.parent for path in by_list):
        paths = [path for path in by_list if path.parent == folder]
        print(f"{folder.name} ({len(paths)})".ljust(24), *(f"{column:>12}" for column in COLUMNS))
        for way in WAYS:
            means = np.mean([figures(by_list[path][way], bars[path]) for path in paths], axis=0)
            print(f"{way:24}", *(f"{mean:12.2f}" for mean in means))
    by_labels, by_placements = choose_bars(list(by_list.values()))
    print(f"MAJOR_BY_LABELS = {by_labels:.2f}, MAJOR_BY_PLACEMENTS = {by_placements:.2f}")


def main(folders: list[Path], scratch: Path) -> None:
    by_list: dict[Path, Trials] = {}
    for folder in folders:
        for path in sorted(folder.glob("*.json")):
            by_list[path] = {way: [] for way in WAYS}
            for way, trial in trials_of(path, scratch):
                by_list[path][way].append(trial)
    report(by_list)


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--keep", type=Path)
    arguments = parser.parse_args()
    with TemporaryDirectory() as temporary:
        main(arguments.folders, arguments.keep or Path(temporary))
