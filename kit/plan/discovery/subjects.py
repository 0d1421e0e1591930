"""Whether the map and the sources have a subject that comes from outside the study. Both answers are guesses."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kit.models.embedder import Embedder
from kit.models.words import terms
from kit.plan.discovery.frameworks import Angle, angles
from kit.plan.discovery.landscape import TEXT_CHARACTERS, landscape_of
from kit.plan.discovery.planning_model import planning_embedder, planning_model_name
from kit.plan.in_view import active_sources, sources_revision
from kit.plan.map.domain_map import Axis, map_topic, read_map
from kit.plan.map.questions import own_questions
from kit.store.cache import cached_on_disk
from kit.store.folder import Folder

# The cosine from which two short texts mean the same matter. The multilingual model's cosines run higher. At these,
# about 3 in 100 pairs of different angles of one framework pass for the same.
SAME_MATTER = {"english": 0.55, "other": 0.7}
# The nearness from which a source is about a subject, once the topic is taken out of both.
ABOUT = 0.3
_BETWEEN_ITEMS = re.compile(r", | and |[·、与]")  # Of a list in English, Korean or Chinese.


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
    all_angles = angles(folder)
    subjects = [Subject(angle.axis, angle.english_names) for angle in all_angles]
    absent = []
    for angle, subject, sources in zip(all_angles, subjects, sources_on(folder, subjects), strict=True):
        if not axes_on(folder, subject):
            absent.append(AbsentAngle(angle, sources))
    return absent


def axes_on(folder: Folder, subject: Subject) -> list[Axis]:
    """The axes of the map that look at a subject."""
    model = planning_embedder(folder)
    plan = read_map(folder)
    return [axis for axis in plan.axes if _looks_at(axis, subject, plan.topic, model)]


def _looks_at(axis: Axis, subject: Subject, topic: str, model: Embedder | None) -> bool:
    wanted = subject.axis
    _kind, _, angle_id = axis.lens.rpartition("/")
    if axis.label.lower() == wanted.label.lower() or angle_id == wanted.id:
        return True
    if axis.lens and wanted.lens:  # Two lenses with different ids were written to differ.
        return False
    if _mentions(_stems(axis.label), [wanted.label, *wanted.search_terms]):
        return True
    texts = [axis.label]
    if axis.scope:
        texts.append(axis.scope)
    # A question that repeats the topic would be near to any subject that the topic is near to.
    texts += [question for question in own_questions(axis) if topic not in question]
    return _mean_the_same(texts, subject.read_as, model)


def axis_on_a_part(axes: Sequence[Axis], label: str) -> Axis | None:
    """The first axis that is named for one of the things that a label lists, as in "Costs, funding and who pays"."""
    parts = _BETWEEN_ITEMS.split(label)
    for axis in axes:
        if not axis.lens and _mentions(_stems(axis.label), parts):
            return axis
    return None


# One result for the framework's angles, and one for each origin of themes.
@cached_on_disk(sources_revision, map_topic, planning_model_name, keep=4)
def sources_on(folder: Folder, subjects: Sequence[Subject]) -> list[list[str]]:
    """For each subject, the sources in scope that use one of its search terms or are near to it in meaning."""
    stems_of = {source.id: _stems(source.text[:TEXT_CHARACTERS]) for source in active_sources(folder)}
    by_subject = []
    for subject, near in zip(subjects, _near_sources(folder, subjects), strict=True):
        search_terms = subject.axis.search_terms
        by_subject.append([name for name, stems in stems_of.items() if name in near or _mentions(stems, search_terms)])
    return by_subject


def _near_sources(folder: Folder, subjects: Sequence[Subject]) -> list[set[str]]:
    landscape = landscape_of(folder)
    if not landscape or not subjects:
        return [set() for _ in subjects]
    texts = [", ".join(subject.read_as) for subject in subjects]
    nearness = landscape.nearness_within(read_map(folder).topic, texts)
    return [set(landscape.ids(np.flatnonzero(column >= ABOUT))) for column in nearness.T]


@lru_cache(maxsize=1000)
def _stems(text: str) -> str:
    """Between spaces, so that one such text is found in another only as whole words."""
    return f" {' '.join(terms(text))} "


def _mentions(stems: str, names: Sequence[str]) -> bool:
    return any(wanted.strip() and wanted in stems for wanted in map(_stems, names))


def _mean_the_same(texts: Sequence[str], names: Sequence[str], model: Embedder | None) -> bool:
    if not model:
        return False
    vectors = model.embed_readable([*texts, *names], quietly=True)
    cosines = vectors[: len(texts)] @ vectors[len(texts) :].T
    least = SAME_MATTER["english"] if model.is_english else SAME_MATTER["other"]
    return bool(cosines.max() >= least)
