"""Screening beside ASReview's default model: what each finds, how honest the estimate is, and how long a step takes.

Usage: python -m tests.benchmarks.screening order|speed FOLDER_OF_REVIEWS [FOLDER_TO_KEEP_THE_STUDIES_IN]
A review is JSON with a `topic`, and `sources` that have a `title`, `url`, `description` and `kept`.
The rival has the settings of "ELAS u4" in ASReview 3.0.8, on the scikit-learn classes that ASReview wraps.
With ASREVIEW_PYTHON set to an interpreter that has ASReview, `speed` times ASReview itself too.
"""

import json
import os
import random
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from pandas import DataFrame
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from kit import Study, views
from tests.benchmarks.speed import python, seconds, table
from tests.screens import send

BATCH = 20
SHARES = (0.1, 0.25, 0.5)
LARGE = 10_000


class Rival:
    def __init__(self, sources):
        vectorizer = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, max_df=0.95)
        self.words = vectorizer.fit_transform(f"{source['title']} {source['description']}" for source in sources)
        self.kept = np.array([source["kept"] for source in sources])

    def ranked(self, read):
        kept = self.kept[read]
        weights = np.where(kept, 1, kept.sum() / (9.8 * (~kept).sum()))
        model = LinearSVC(C=0.11).fit(self.words[read], kept, sample_weight=weights / weights.mean())
        unread = np.setdiff1d(np.arange(len(self.kept)), read)
        return unread[np.argsort(-model.decision_function(self.words[unread]))].tolist()


def opened(path, review):
    if not path.exists():
        Study.create(path, review["topic"]).import_sources(table(path.with_suffix(".csv"), review["sources"]))
    (path / "inventory/decisions.jsonl").unlink(missing_ok=True)
    return Study(path)


def decide(study, coming, kept):
    keep = [source.id for source in coming.sources if kept[source.url]]
    return study.screen(keep, [source.id for source in coming.sources if source.id not in keep])


def found(read, every):
    return np.round([sum(read[: round(share * len(every))]) / sum(every) for share in SHARES], 3)


def order(reviews, scratch):
    """The rival starts from one kept and one dropped source, taken at random, as in ASReview's own simulations."""
    estimates = []
    for name, review in reviews.items():
        kept = {source["url"]: source["kept"] for source in review["sources"]}
        study = opened(scratch / name, review)
        coming = study.screen()
        every = [kept[source.url] for source in study.sources() if not source.duplicate_of]
        read = []
        while len(read) < 0.8 * len(every):
            read += [kept[source.url] for source in coming.sources]
            coming = decide(study, coming, kept)
            if coming.most_left is not None:
                estimates.append((sum(every) - sum(read), coming.likely_left, coming.most_left, sum(every)))
        rival = Rival(review["sources"])
        theirs = []
        for seed in range(5):
            seen = [random.Random(seed).choice(np.flatnonzero(rival.kept == side)) for side in (True, False)]
            while len(seen) < len(rival.kept) / 2:
                seen += rival.ranked(seen)[:BATCH]
            theirs.append(found(rival.kept[seen], rival.kept))
        print(f"{name}: found in {SHARES}: {found(read, every)}; ASReview's model {np.mean(theirs, axis=0).round(3)}")
    left, likely, most, total = np.array(estimates).T
    errors = np.percentile((likely - left) / total, [10, 50, 90]).round(2)
    print(f"{len(left)} estimates: the bound holds in {np.mean(left <= most):.3f}")
    print(f"the guess less the truth, as a share of all that belong: 10th, 50th, 90th percentile {errors}")


def speed(reviews, scratch):
    """Real abstracts are repeated with their sentences shuffled, to make up the number."""
    real = [source for review in reviews.values() for source in review["sources"]]
    sources = []
    for number in range(LARGE):
        source = real[number % len(real)]
        sentences = source["description"].split(". ")
        random.Random(number).shuffle(sentences)
        again = {"title": f"{source['title']} ({number})", "description": ". ".join(sentences)}
        sources.append(source | again | {"url": f"https://example.org/{number}"})
    study = opened(scratch / "large", {"topic": next(iter(reviews.values()))["topic"], "sources": sources})
    study.accept(study.discover())
    (study.path / "inventory/decisions.jsonl").unlink(missing_ok=True)
    kept = {source["url"]: source["kept"] for source in sources}
    rival = Rival(sources)
    DataFrame(sources).rename(columns={"description": "abstract"})[["title", "abstract"]].to_csv(scratch / "rival.csv")
    screen = views.screening(study)
    coming = study.screen()
    for enough in (100, 500, 2000):
        while coming.read < enough:
            coming = decide(study, coming, kept)
        read = [int(source.url.rpartition("/")[-1]) for source in study.placements() if source.kept or source.rejected]
        times = []
        for _ in range(20):
            (source,) = study.screen(count=1).sources
            choice = {"keep": source.id, "axis": source.axis} if kept[source.url] else {"drop": source.id}
            by_python = seconds(study.screen, **choice, count=1)
            study.unmark_sources([source.id])
            on_screen = seconds(send, screen, call="screen", arguments=choice | {"count": 0})
            times.append((by_python, on_screen, seconds(rival.ranked, read)))
        by_python, on_screen, theirs = (1000 * median(column) for column in zip(*times, strict=True))
        print(f"{enough} read: Python {by_python:.0f} ms, screen {on_screen:.0f} ms, ASReview's model {theirs:.0f} ms")
        if interpreter := os.environ.get("ASREVIEW_PYTHON"):
            decisions = scratch / "decisions.json"
            decisions.write_text(json.dumps([(row, sources[row]["kept"]) for row in read]))
            words = [interpreter, Path(__file__).with_name("asreview_step.py"), scratch / "rival.csv", decisions]
            output = subprocess.check_output(words, cwd=scratch)  # It leaves a cache where it runs.
            print(f"  ASReview itself {1000 * float(output.split()[-1]):.0f} ms")
        coming = study.screen()
    print(f"the command, in a new process: {python('-m', 'kit', 'screen', study.path):.1f} s")


if __name__ == "__main__":
    all_reviews = {path.stem: json.loads(path.read_bytes()) for path in sorted(Path(sys.argv[2]).glob("*.json"))}
    with TemporaryDirectory() as folder:
        {"order": order, "speed": speed}[sys.argv[1]](
            all_reviews, Path(sys.argv[3] if sys.argv[3:] else folder).resolve()
        )
