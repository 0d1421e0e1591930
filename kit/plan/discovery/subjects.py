"""Whether the map and the sources have a subject that comes from outside the study. Both answers are guesses."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from kit.models.embedder import Embedder
from kit.models.words import terms
from kit.plan.discovery.frameworks import Angle, angles
from kit.plan.discovery.landscape import landscape, planning_embedder, planning_model_name
from kit.plan.map.domain_map import Axis, map_topic, read_map
from kit.plan.map.questions import own_questions
from kit.sources.catalog import active_sources, sources_revision
from kit.store.cache import cached_on_disk
from kit.store.folder import Folder

# The cosine from which two short texts mean the same matter. The multilingual model's cosines run higher. At these,
# about 3 in 100 pairs of different angles of one framework pass for the same.
SAME_MATTER = {"english": 0.55, "other": 0.7}
# The nearness from which a source is about a subject, once the topic is taken out of both.
ABOUT = 0.3


class Subject(NamedTuple):
    axis: Axis
    read_as: list[str]
    """The names by which a model is to know it."""


class AbsentAngle(NamedTuple):
    angle: Angle
    sources: list[str]
    """Those that touch on it."""


def absent_angles(folder: Folder) -> list[AbsentAngle]:
    """The framework's angles that no axis looks at."""
    every = angles(folder)
    subjects = [Subject(angle.axis, angle.english_names) for angle in every]
    rows = zip(every, subjects, sources_on(folder, subjects), strict=True)
    return [AbsentAngle(angle, sources) for angle, subject, sources in rows if not axes_on(folder, subject)]


def axes_on(folder: Folder, subject: Subject) -> list[Axis]:
    """The axes of the map that look at a subject."""
    model = planning_embedder(folder)
    plan = read_map(folder)
    wanted = subject.axis

    def looks_at_it(axis: Axis) -> bool:
        if axis.label.lower() == wanted.label.lower() or axis.lens.rpartition("/")[2] == wanted.id:
            return True
        if axis.lens and wanted.lens:  # Two lenses with different ids were written to differ.
            return False
        # A question that repeats the topic would be near to any subject that the topic is near to.
        questions = [question for question in own_questions(axis) if plan.topic not in question]
        texts = [axis.label, *filter(None, [axis.scope]), *questions]
        is_named = _mentions(_stems(axis.label), [wanted.label, *wanted.search_terms])
        return is_named or _mean_the_same(texts, subject.read_as, model)

    return list(filter(looks_at_it, plan.axes))


def axis_on_a_part(axes: Sequence[Axis], label: str) -> Axis | None:
    """The first axis that is named for one of the things that a label lists, as in "Costs, funding and who pays"."""
    parts = re.split(r", | and |[·、与]", label)
    return next((axis for axis in axes if not axis.lens and _mentions(_stems(axis.label), parts)), None)


# One result for the framework's angles, and one for each origin of themes.
@cached_on_disk(sources_revision, map_topic, planning_model_name, keep=4)
def sources_on(folder: Folder, subjects: Sequence[Subject]) -> list[list[str]]:
    """For each subject, the sources in scope that use one of its search terms or are near to it in meaning."""
    texts = {source.id: _stems(source.text[:1500]) for source in active_sources(folder)}
    return [
        [name for name, text in texts.items() if name in near or _mentions(text, subject.axis.search_terms)]
        for subject, near in zip(subjects, _near_sources(folder, subjects), strict=True)
    ]


def _near_sources(folder: Folder, subjects: Sequence[Subject]) -> list[set[str]]:
    land = landscape(folder)
    if not land or not subjects:
        return [set() for _ in subjects]
    texts = [", ".join(subject.read_as) for subject in subjects]
    nearness = land.nearness_within(read_map(folder).topic, texts)
    return [set(land.ids((column >= ABOUT).nonzero()[0])) for column in nearness.T]


@lru_cache(maxsize=1000)
def _stems(text: str) -> str:
    return f" {' '.join(terms(text))} "


def _mentions(stems: str, names: Sequence[str]) -> bool:
    return any(wanted.strip() and wanted in stems for wanted in map(_stems, names))


def _mean_the_same(texts: Sequence[str], names: Sequence[str], model: Embedder | None) -> bool:
    if not model:
        return False
    vectors = model.embed_readable([*texts, *names], quietly=True)
    cosines = vectors[: len(texts)] @ vectors[len(texts) :].T
    return bool(cosines.max() >= SAME_MATTER["english" if model.is_english else "other"])
