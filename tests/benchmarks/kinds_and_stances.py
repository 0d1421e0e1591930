"""How often are a topic's kind, and the stance of an axis or a source, told right? The sets are invented.

Usage: python -m tests.benchmarks.kinds_and_stances [SET]

SET is held-out unless given. Work against development, or against oblique, which has only topics.
"""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch

import yaml

from kit import Study
from kit.models.encoders import embedder
from kit.plan.attack import stance
from kit.plan.discovery import frameworks as kinds
from kit.plan.map.domain_map import Axis, DomainMap
from kit.plan.map.lenses import cues_in
from kit.readers.records.source import Source

SETS = Path(__file__).parents[1] / "plan"
MODELS = {"en": "english", "ko": "multilingual", "zh": "multilingual"}
FACTORS = (0.9, 1.1)


def read(name):
    return yaml.safe_load((SETS / name).read_bytes())


def labelled(groups):
    return [(topic, acceptable.split()) for acceptable, topics in groups.items() for topic in topics]


def right_kinds(topics, model, places=1):
    """How many topics have an acceptable kind among their first guesses."""
    right = 0
    for topic, acceptable in topics:
        guess = kinds.guess_kinds(topic, model)
        guesses = guess.used + guess.others
        right += any(kind in acceptable for kind in guesses[:places])
    return right


def axis_counts(text, topic, model):
    label, *questions = text.split(" | ")
    plan = DomainMap(topic=topic, axes=[Axis(label=label, questions=questions)])
    return bool(stance.axes_against(plan, model))


def source_counts(text, topic, model):
    return bool(stance.sources_against([Source(title=text)], topic, model))


def pattern_counts(text, topic):
    return bool(cues_in(text.lower().replace(topic.lower(), " "), "failures"))


def tally(cases, counts):
    said = {"against": [], "other": []}
    for topic, sides in cases.items():
        for side, texts in sides.items():
            said[side] += [counts(text, topic) for text in texts]
    against = said["against"]
    other = said["other"]
    return f"found {sum(against)}/{len(against)}, false yes {sum(other)}/{len(other)}"


def print_kinds(language, topics, model):
    print(f"Kinds, {language}, {len(topics)} topics")
    for name, used in {"words": None, "model": model}.items():
        print(f"  {name}: {right_kinds(topics, used)} first, {right_kinds(topics, used, 3)} in the first three")
    for factor in FACTORS:
        changes = {
            "FORM_WEIGHT": factor * kinds.FORM_WEIGHT,
            "WORD_WEIGHTS": {name: factor * weight for name, weight in kinds.WORD_WEIGHTS.items()},
            "LEAST_SCORE": factor * kinds.LEAST_SCORE,
        }
        for name, value in changes.items():
            with patch.object(kinds, name, value):
                print(f"  {name} x {factor}: {right_kinds(topics, model)} first")


def print_stances(what, language, cases, model):
    counts = {"axes": axis_counts, "sources": source_counts}[what]
    print(f"{what.capitalize()}, {language}")
    print("  the lens's pattern:", tally(cases, pattern_counts))
    print("  words:", tally(cases, partial(counts, model=None)))
    print("  model:", tally(cases, partial(counts, model=model)))
    for name, bars in {"nearness": stance.LEAST_NEARNESS, "lean": stance.LEAST_LEAN}.items():
        for factor in FACTORS:
            with patch.dict(bars, {what: factor * bars[what]}):
                print(f"  {name} x {factor}:", tally(cases, partial(counts, model=model)))


def main(chosen, scratch):
    stances = read("invented-stances.yaml")
    for language, groups in read("invented-topics.yaml")[chosen].items():
        topics = labelled(groups)
        model = embedder(Study.create(scratch / language, "Benchmark"), MODELS[language])
        if not model:
            sys.exit("The benchmark needs the embedding models.")
        model.embed_once("Loading the model is not timed.")
        start = perf_counter()
        kinds.guess_kinds(topics[0][0], model)
        print(f"First guess in a new study, {language}: {perf_counter() - start:.2f} s")
        print_kinds(language, topics, model)
        for what, sets in stances.items():
            if chosen in sets:
                print_stances(what, language, sets[chosen][language], model)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(sys.argv[1] if sys.argv[1:] else "held-out", Path(folder))
