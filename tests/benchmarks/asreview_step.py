"""Prints the seconds that ASReview takes to fit its default model again after a decision, as its own server does it.

It runs in an environment that has ASReview, which needs an older pandas than the kit. screening.py starts it.
Usage: python asreview_step.py SOURCES.csv DECISIONS.json, where a decision is a row's number and whether it is kept.
"""

import json
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import asreview
from asreview.models.models import get_ai_config
from asreview.webapp._tasks import run_model

TIMED = 10

decisions = json.loads(Path(sys.argv[2]).read_bytes())
with TemporaryDirectory() as folder:
    project = asreview.Project.create(Path(folder, "project"))
    project.add_dataset(sys.argv[1])
    project.add_review(get_ai_config()["value"])
    times = []
    for number, (row, kept) in enumerate(decisions):
        with project.db as db:
            db.label_record(row, int(kept))
        if number >= len(decisions) - TIMED - 1:
            start = time.perf_counter()
            run_model(project)
            times.append(time.perf_counter() - start)
print(median(times[1:]))  # The first also makes the features.
