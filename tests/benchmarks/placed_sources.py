"""How much do placed sources help the attack? Each section in turn is dropped from a curated list's map.

Usage: python -m tests.benchmarks.placed_sources DATA
"""

import json
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import yaml

from kit import Study
from kit.plan.gaps import uncovered
from tests.benchmarks.speed import table


def trial(study, curated, placed):
    """For each dropped section: found first, in the first three, and first above minor. Then the false alarm."""
    section = {source["url"]: source["axis"] for source in curated["sources"]}
    truth = {source.id: section[source.url] for source in study.sources() if not source.duplicate_of}
    plan = study.path / "schedule/domain-map.yaml"

    def gaps(dropped):
        axes = [{"id": axis["id"], "label": axis["label"]} for axis in curated["axes"] if axis["id"] != dropped]
        plan.write_text(yaml.safe_dump({"topic": curated["topic"], "axes": axes}))
        (study.path / "inventory/decisions.jsonl").unlink(missing_ok=True)
        for axis in axes if placed else []:
            own = [name for name in truth if truth[name] == axis["id"]]
            study.edit_sources(random.Random(0).sample(own, min(placed, len(own))), axis=axis["id"])
        return uncovered(study)

    hits = []
    for axis in curated["axes"]:
        found = gaps(axis["id"])
        right = [2 * [truth[name] for name in gap.sources].count(axis["id"]) >= len(gap.sources) for gap in found]
        hits.append([any(right[:1]), any(right[:3]), any(right[:1]) and found[0].severity != "minor"])
    return [*np.mean(hits, axis=0), any(gap.severity != "minor" for gap in gaps(None))]


def main(data, scratch):
    results = {0: [], 3: []}
    for path in sorted(data.glob("maps/*.json")):
        curated = json.loads(path.read_bytes())
        study = Study.create(scratch / path.stem, curated["topic"])
        study.import_sources(table(scratch / f"{path.stem}.csv", curated["sources"]))
        for placed, rows in results.items():
            rows.append(trial(study, curated, placed))
    for placed, rows in results.items():
        print(f"{placed} placed: first, first three, first above minor, false alarms:", np.mean(rows, axis=0).round(3))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
