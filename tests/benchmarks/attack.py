"""The attack on curated lists, where each section in turn is dropped from the map.

It prints the figures as they are, with three placed sources an axis, and with each constant a tenth lower and higher.
Usage: python -m tests.benchmarks.attack FOLDER_OF_LISTS [FOLDER_TO_KEEP_THE_STUDIES_IN]
"""

import json
import random
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
import yaml

from kit import Study
from kit.plan.attack import gaps
from kit.plan.discovery import affinity
from kit.plan.discovery.placements import source_axes
from kit.store.version import VERSION
from tests.benchmarks.speed import table

CONSTANTS = [(gaps, "MAJOR"), (gaps, "LEAST_SCORE"), (affinity, "TELLING")]
uncovered = gaps.uncovered.__wrapped__  # Without its cache, whose key does not hold the constants.
COLUMNS = "first, first three, first above minor | complete maps: alarm, silent, findings | placed right"


def set_map(study, curated, truth, dropped, placed):
    axes = [{"id": axis["id"], "label": axis["label"]} for axis in curated["axes"] if axis["id"] != dropped]
    (study.path / "schedule/domain-map.yaml").write_text(yaml.safe_dump({"topic": curated["topic"], "axes": axes}))
    (study.path / "inventory/decisions.jsonl").unlink(missing_ok=True)
    for axis in axes if placed else []:
        own = [name for name in truth if truth[name] == axis["id"]]
        study.edit_sources(random.Random(0).sample(own, min(placed, len(own))), axis=axis["id"])


def trial(study, curated, placed=0):
    section = {source["url"]: source["axis"] for source in curated["sources"]}
    truth = {source.id: section[source.url] for source in study.sources() if not source.duplicate_of}
    hits = []
    for axis in curated["axes"]:
        set_map(study, curated, truth, axis["id"], placed)
        found = uncovered(study)
        right = [2 * [truth[name] for name in gap.sources].count(axis["id"]) >= len(gap.sources) for gap in found]
        hits.append([any(right[:1]), any(right), any(right[:1]) and found[0].severity != "minor"])
    set_map(study, curated, truth, None, placed)
    found = uncovered(study)
    placed_right = np.mean([truth[name] == axis for name, axis in source_axes(study).items() if axis])
    return [*np.mean(hits, axis=0), any(gap.severity != "minor" for gap in found), not found, len(found), placed_right]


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
        shutil.rmtree(scratch / path.stem / ".cache" / VERSION, ignore_errors=True)
        for name, figures in trials(Study(scratch / path.stem), curated):
            results.setdefault(name, []).append(figures)
    print(COLUMNS)
    for name, rows in results.items():
        print(f"{name:20}", np.mean(rows, axis=0).round(3))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(sys.argv[2] if sys.argv[2:] else folder))
