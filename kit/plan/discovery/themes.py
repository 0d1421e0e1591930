"""What the study has on subjects from outside it: the framework's angles, and the themes of the field."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from kit.library.library import library, view_revision
from kit.models.encoders import Embedder
from kit.plan.discovery.frameworks import Angle, angles
from kit.plan.discovery.landscape import TEXT_CHARACTERS, landscape_of, planning_embedder, planning_model_name
from kit.plan.map.domain_map import Axis, DomainMap, read_map
from kit.plan.map.lenses import own_questions, questions_about
from kit.store.cache import cached_on_disk
from kit.store.folder import Folder
from kit.store.records import Record, Rows
from kit.text.words import terms
from kit.web.services import FieldTheme, field_themes

# The cosine from which two short texts mean the same matter. The multilingual model's cosines run higher. At these,
# about 3 in 100 pairs of different angles of one framework pass for the same.
SAME_MATTER = {"english": 0.55, "other": 0.7}
# The nearness from which a source is about a subject, once the topic is taken out of both.
ABOUT = 0.3
_BETWEEN_ITEMS = re.compile(r", | and |[·、与]")  # Of a list in English, Korean or Chinese.

# The share from which a theme is large. OpenAlex's keywords are never raised: the largest are whole disciplines.
LARGE = {"topic": 0.05, "outline": 0.5}
# A study lacks a topic when its share is under this part of the field's.
LACKS = 0.25
LEAST_NEARNESS = 0.3  # Below it, a source is about none of the topics that were kept.
_MOST_SHOWN = 12  # Of each origin, as a chart has a row for each.


class Theme(Record):
    name: str
    origin: str
    """topic or keyword, from OpenAlex, or outline, from Wikipedia."""
    field_count: int
    field_total: int
    field_share: float
    study_count: int
    study_share: float
    """A guess, from the sources' words and meaning."""
    axes: list[str]
    """Those of the map that seem to look at it."""
    lacking: bool


def themes(folder: Folder) -> Rows[Theme]:
    """How the field divides itself, and how much of each theme the study has.

    It reads the replies that `scout` kept from OpenAlex and Wikipedia, and asks nothing of the network.

    Returns:
        A row for each theme: its `name` and `origin`, its `field_share`, a guess at its `study_share`, the `axes` that
        seem to look at it, and whether the study is `lacking` it. Empty before any scouting.

    Example:
        >>> [theme.name for theme in study.themes() if theme.lacking]
        []
    """
    stored = [theme for theme in field_themes(folder) if theme.total]
    rows = Rows(Theme)
    for origin in dict.fromkeys(theme.origin for theme in stored):
        of_origin = [theme for theme in stored if theme.origin == origin]
        rows += _compared(folder, of_origin)[:_MOST_SHOWN]
    return rows


def absent_angles(folder: Folder) -> list[tuple[Angle, list[str]]]:
    """The framework's angles that no axis looks at, each with the sources that touch on it."""
    subjects = angles(folder)
    with_sources = zip(subjects, _sources_on(folder, subjects), strict=True)
    return [(angle, sources) for angle, sources in with_sources if not _axes_on(folder, angle)]


def axis_on_a_part(axes: Sequence[Axis], label: str) -> Axis | None:
    """The first axis that is named for one of the things that a label lists, as in "Costs, funding and who pays"."""
    parts = _BETWEEN_ITEMS.split(label)
    for axis in axes:
        if not axis.lens and _mentions(_stems(axis.label), parts):
            return axis
    return None


def theme_axis(name: str, plan: DomainMap) -> Axis:
    return Axis(label=name, questions=questions_about(name, plan), search_terms=[name], required_outputs=["inventory"])


def _axes_on(folder: Folder, subject: Angle) -> list[str]:
    """The ids of the axes that look at a subject."""
    model = planning_embedder(folder)
    plan = read_map(folder)
    return [axis.id for axis in plan.axes if _looks_at(axis, subject, plan, model)]


def _looks_at(axis: Axis, subject: Angle, plan: DomainMap, model: Embedder | None) -> bool:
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
    texts += [question for question in own_questions(axis) if not plan.is_named_in(question)]
    return _mean_the_same(texts, subject.english_names, model)


# One result for the framework's angles, and one for each origin of themes.
@cached_on_disk(view_revision, lambda folder: read_map(folder).topic, planning_model_name, keep=4)
def _sources_on(folder: Folder, subjects: Sequence[Angle]) -> list[list[str]]:
    """For each subject, the sources in scope that use one of its search terms or are near to it in meaning."""
    stems_of = {source.id: _stems(source.text[:TEXT_CHARACTERS]) for source in library(folder).in_scope}
    by_subject = []
    for subject, near in zip(subjects, _near_sources(folder, subjects), strict=True):
        search_terms = subject.axis.search_terms
        by_subject.append([name for name, stems in stems_of.items() if name in near or _mentions(stems, search_terms)])
    return by_subject


def _near_sources(folder: Folder, subjects: Sequence[Angle]) -> list[set[str]]:
    landscape = landscape_of(folder)
    if not landscape or not subjects:
        return [set() for _ in subjects]
    texts = [", ".join(subject.english_names) for subject in subjects]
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


def _compared(folder: Folder, listed: list[FieldTheme]) -> list[Theme]:
    plan = read_map(folder)
    origin = listed[0].origin
    subjects = [Angle(theme_axis(theme.name, plan), [theme.name]) for theme in listed]
    counts = None
    if origin == "topic":
        counts = _by_nearest(folder, listed)
    if counts is None:
        counts = [len(sources) for sources in _sources_on(folder, subjects)]
    study_total = max(len(library(folder).in_scope), 1)
    compared = []
    for theme, subject, count in zip(listed, subjects, counts, strict=True):
        axes = _axes_on(folder, subject)
        study_share = count / study_total
        row = Theme(
            name=theme.name,
            origin=origin,
            field_count=theme.count,
            field_total=theme.total,
            field_share=theme.count / theme.total,
            study_count=count,
            study_share=study_share,
            axes=axes,
            lacking=not axes and _is_lacking(theme, study_share),
        )
        compared.append(row)
    return compared


def _is_lacking(theme: FieldTheme, study_share: float) -> bool:
    """Whether it is large in the field, and scarce in the study."""
    is_large = theme.origin in LARGE and theme.count > 1 and theme.count >= LARGE[theme.origin] * theme.total
    if theme.origin == "outline":  # A share of articles says nothing of how many sources to expect, so any will do.
        return is_large and study_share == 0
    return is_large and study_share < LACKS * theme.count / theme.total


def _by_nearest(folder: Folder, topics: list[FieldTheme]) -> list[int] | None:
    """OpenAlex gives each work one topic, so each source counts for its nearest. None where no model can tell."""
    landscape = landscape_of(folder)
    if not landscape or not landscape.meanings.any():
        return None
    in_scope = {source.id for source in library(folder).in_scope}
    is_in_scope = [source.id in in_scope for source in landscape.sources]
    nearness = landscape.vectors[is_in_scope] @ landscape.embed([topic.name for topic in topics]).T
    nearest = Counter(row.argmax() for row in nearness if row.max() >= LEAST_NEARNESS)
    return [nearest[number] for number in range(len(topics))]
