"""The attack on curated lists, where each section in turn is dropped from the map.

It prints the figures as they are, with three placed sources an axis, and with each constant a tenth lower and higher.
Usage: python -m tests.benchmarks.attack FOLDER_OF_LISTS [FOLDER_TO_KEEP_THE_STUDIES_IN]
"""

import json
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
import yaml

from kit import Study
from kit.plan.attack import gaps
from kit.plan.discovery import placements as affinity
from kit.plan.discovery.placements import source_axes
from tests.benchmarks.speed import table

CONSTANTS = [(gaps, "MAJOR"), (gaps, "LEAST_SCORE"), (affinity, "TELLING")]
uncovered = gaps.uncovered.__wrapped__  # Without its cache, whose key does not hold the constants.
COLUMNS = "first, first three, first above minor | complete maps: alarm, silent, findings | placed right"


def set_map(study, curated, truth, dropped, placed):
    """The list's sections but the `dropped` one, each with so many of its sources `placed` on it."""
    axes = [{"id": axis["id"], "label": axis["label"]} for axis in curated["axes"] if axis["id"] != dropped]
    (study.path / "schedule/domain-map.yaml").write_text(yaml.safe_dump({"topic": curated["topic"], "axes": axes}))
    (study.path / "inventory/decisions.jsonl").unlink(missing_ok=True)
    if not placed:
        return
    for axis in axes:
        members = [name for name in truth if truth[name] == axis["id"]]
        chosen = random.Random(0).sample(members, min(placed, len(members)))
        study.edit_sources(chosen, axis=axis["id"])


def is_about(gap, section, truth):
    """Whether at least half of the gap's sources are of that section."""
    right = sum(truth[name] == section for name in gap.sources)
    return right >= len(gap.sources) / 2


def trial(study, curated, placed=0):
    """The figures of COLUMNS for one list."""
    section = {source["url"]: source["axis"] for source in curated["sources"]}
    truth = {source.id: section[source.url] for source in study.sources() if not source.duplicate_of}
    hits = []
    for axis in curated["axes"]:
        set_map(study, curated, truth, axis["id"], placed)
        reported = uncovered(study)
        right = [is_about(gap, axis["id"], truth) for gap in reported]
        first_is_right = any(right[:1])
        hits.append([first_is_right, any(right), first_is_right and reported[0].severity != "minor"])
    set_map(study, curated, truth, None, placed)
    on_complete_map = uncovered(study)
    has_alarm = any(gap.severity != "minor" for gap in on_complete_map)
    placed_right = np.mean([truth[name] == axis for name, axis in source_axes(study).items() if axis])
    return [*np.mean(hits, axis=0), has_alarm, not on_complete_map, len(on_complete_map), placed_right]


def trials(study, curated):
    yield "as it is", trial(study, curated)
    yield "3 placed", trial(study, curated, placed=3)
    for module, name in CONSTANTS:
        for factor in (0.9, 1.1):
            with patch.object(module, name, getattr(module, name) * factor):
                yield f"{name} × {factor}", trial(study, curated)


def main(lists, scratch):
    results = {}
    for path in sorted(lists.glob("*.json")):
        curated = json.loads(path.read_bytes())
        if not (scratch / path.stem).exists():
            study = Study.create(scratch / path.stem, curated["topic"])
            study.import_sources(table(scratch / f"{path.stem}.csv", curated["sources"]))
        (scratch / path.stem / ".cache/results.sqlite").unlink(missing_ok=True)
        for name, figures in trials(Study(scratch / path.stem), curated):
            results.setdefault(name, []).append(figures)
    print(COLUMNS)
    for name, rows in results.items():
        print(f"{name:20}", np.mean(rows, axis=0).round(3))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(sys.argv[2] if sys.argv[2:] else folder))
