"""The outside view: each theme's share of the field, beside its share of the study."""

from collections import Counter

from kit.plan.discovery.landscape import landscape_of
from kit.plan.discovery.subjects import Subject, axes_on, sources_on
from kit.plan.in_view import active_sources
from kit.plan.map.domain_map import Axis, read_map
from kit.plan.map.questions import questions_about
from kit.sources.outside import FieldTheme, field_themes
from kit.store.folder import Folder
from kit.store.records import Record, Rows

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


def theme_axis(name: str, topic: str) -> Axis:
    return Axis(label=name, questions=questions_about(name, topic), search_terms=[name], required_outputs=["inventory"])


def _compared(folder: Folder, listed: list[FieldTheme]) -> list[Theme]:
    topic = read_map(folder).topic
    origin = listed[0].origin
    subjects = [Subject(theme_axis(theme.name, topic), [theme.name]) for theme in listed]
    counts = None
    if origin == "topic":
        counts = _by_nearest(folder, listed)
    if counts is None:
        counts = [len(sources) for sources in sources_on(folder, subjects)]
    study_total = max(len(active_sources(folder)), 1)
    compared = []
    for theme, subject, count in zip(listed, subjects, counts, strict=True):
        axes = [axis.id for axis in axes_on(folder, subject)]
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
            lacking=not axes and _is_large(theme) and _is_scarce(theme, study_share),
        )
        compared.append(row)
    return compared


def _is_large(theme: FieldTheme) -> bool:
    return theme.origin in LARGE and theme.count > 1 and theme.count >= LARGE[theme.origin] * theme.total


def _is_scarce(theme: FieldTheme, study_share: float) -> bool:
    """A share of articles says nothing of how many sources to expect, so there any source will do."""
    if theme.origin == "outline":
        return study_share == 0
    return study_share < LACKS * theme.count / theme.total


def _by_nearest(folder: Folder, topics: list[FieldTheme]) -> list[int] | None:
    """OpenAlex gives each work one topic, so each source counts for its nearest. None where no model can tell."""
    landscape = landscape_of(folder)
    if not landscape or not landscape.meanings.any():
        return None
    in_scope = {source.id for source in active_sources(folder)}
    is_in_scope = [source.id in in_scope for source in landscape.sources]
    nearness = landscape.vectors[is_in_scope] @ landscape.embed([topic.name for topic in topics]).T
    nearest = Counter(row.argmax() for row in nearness if row.max() >= LEAST_NEARNESS)
    return [nearest[number] for number in range(len(topics))]
