"""The sources: as they came in, on their axes, and in two dimensions."""

from collections import defaultdict
from collections.abc import Sequence

from kit.evidence.denied import denied_sources
from kit.evidence.trail import trail
from kit.plan.discovery.landscape import landscape_of
from kit.plan.discovery.layout import positions
from kit.plan.discovery.placements import Placement, coverage_revision, placement_by_source, source_axes
from kit.plan.map import placing
from kit.sources.catalog import by_id, sources_revision
from kit.sources.source import Source
from kit.store.cache import cached
from kit.store.folder import Folder
from kit.store.records import Record, Rows
from kit.tables.overview import NO_AXIS, axis_labels

_NOWHERE = Placement(None, guessed=False)  # For a duplicate, or a source out of scope.
_COPIED_FIELDS = ("id", "url", "doi", "year", "site", "family", "angle", "search", "out_of_scope", "duplicate_of")


class Placed(Record):
    id: str
    title: str
    axis: str | None = None
    axis_label: str
    axis_guessed: bool
    lead: float
    """How much better a guessed axis fits than the next one."""
    family: str
    angle: str
    year: int | None = None
    site: str
    guessed: list[str]
    """Those of its other fields that the kit filled in."""
    read: bool
    """Whether somebody marked it as read."""
    rejected: str
    out_of_scope: str
    duplicate_of: str | None = None
    copies: list[str]
    """Its duplicates."""
    url: str
    doi: str
    search: str


class Point(Record):
    id: str
    title: str
    axis: str | None = None
    axis_label: str
    axis_guessed: bool
    x: float
    y: float
    sources: list[str]
    """Itself and, where only a sample is drawn, the sources that are nearest to it."""


def sources(folder: Folder, ids: Sequence[str] | None = None) -> Rows[Source]:
    """Every scouted source, with the axis that it was given. `placements` has the guessed axes too.

    Args:
        ids: Only the sources with these ids, in this order, less any that are denied.

    Returns:
        A row for each source, with its `id`, `title`, `url`, `year`, `family`, `angle` and `axis`. A duplicate is
        listed too, and names its first copy in `duplicate_of`.

    Example:
        >>> len([source for source in study.sources() if not source.duplicate_of])
        46
    """
    if ids is None:
        return placing.sources(folder)
    shown = shown_sources(folder)
    return placing.sources(folder, [name for name in ids if name in shown])


def find_sources(folder: Folder, words: str = "") -> list[str]:
    """Find the sources whose title, site, family, year or axis holds some words.

    Args:
        words: The text to look for, as one piece and in any letter case. With none, every source matches.

    Returns:
        Their ids, with no duplicates and none that is denied.

    Example:
        >>> len(study.find_sources("noise"))
        5
    """
    return _sources_with(folder, words.casefold())


@cached(coverage_revision, denied_sources, keep=2)  # A screen asks for all sources, and for those of a filter.
def _sources_with(folder: Folder, words: str) -> list[str]:
    labels = axis_labels(folder)
    axis_of = source_axes(folder)

    def matches(source: Source) -> bool:
        axis = _label_of(axis_of.get(source.id), labels)
        return words in f"{source.name} {source.site} {source.family} {source.year} {axis}".casefold()

    return [source.id for source in shown_sources(folder).values() if not source.duplicate_of and matches(source)]


def placements(folder: Folder, ids: Sequence[str] | None = None) -> Rows[Placed]:
    """Each source with the axis that it counts for, and whether that is guessed.

    Args:
        ids: Only the sources with these ids, in this order.

    Returns:
        A row for each source that is not denied, with its `axis`, `axis_guessed`, and the `lead` of a guessed axis
        over the next one. A small lead is worth a look.

    Example:
        >>> guessed = [source for source in study.placements() if source.axis and source.axis_guessed]
        >>> least_sure = min(guessed, key=lambda source: source.lead)
        >>> study.edit_sources([least_sure.id], axis=least_sure.axis)
        >>> study.placements([least_sure.id])[0].axis_guessed
        False
    """
    shown = shown_sources(folder)
    copies = _copies(folder)
    labels = axis_labels(folder)
    places = placement_by_source(folder)
    decided = trail(folder)

    def placed(source: Source) -> Placed:
        place = places.get(source.id, _NOWHERE)
        rejected = decided.rejected_sources.get(source.id, "")
        return Placed(
            **{name: getattr(source, name) for name in _COPIED_FIELDS},
            title=source.name,
            axis=place.axis,
            axis_label=_label_of(place.axis, labels),
            axis_guessed=place.guessed,
            lead=place.lead,
            guessed=source.guessed,
            read=source.id in decided.marks and not rejected,
            rejected=rejected,
            copies=copies.get(source.id, []),
        )

    if ids is None:
        ids = list(shown)
    return Rows(Placed, [placed(shown[name]) for name in ids if name in shown])


@cached(sources_revision)
def _copies(folder: Folder) -> dict[str, list[str]]:
    copies = defaultdict(list)
    for source in by_id(folder).values():
        if source.duplicate_of:
            copies[source.duplicate_of].append(source.id)
    return dict(copies)


def landscape(folder: Folder) -> Rows[Point]:
    """The sources in two dimensions, where near means alike.

    Returns:
        A point for each source in scope, with its `x`, `y` and `axis`. Past 1,200 sources a sample is drawn, and each
        point lists those that it stands for in `sources`. Empty with fewer than eight.

    Example:
        >>> len(study.landscape())
        46
    """
    points = Rows(Point)
    source_landscape = landscape_of(folder)
    if not source_landscape:
        return points
    labels = axis_labels(folder)
    places = shown_places(folder, shown_sources(folder))
    followers = defaultdict(list)
    for source, drawn in zip(source_landscape.sources, source_landscape.proxy.tolist(), strict=True):
        if source.id in places:
            followers[drawn].append(source.id)
    for drawn, (x, y) in enumerate(positions(folder, source_landscape)):
        source = source_landscape.sources[source_landscape.sample[drawn]]
        if place := places.get(source.id):
            point = Point(
                id=source.id,
                title=source.name,
                axis=place.axis,
                axis_label=_label_of(place.axis, labels),
                axis_guessed=place.guessed,
                x=x,
                y=y,
                sources=followers[drawn],
            )
            points.append(point)
    return points


def _label_of(axis: str | None, labels: dict[str, str]) -> str:
    return labels.get(axis or "", NO_AXIS)


def shown_places(folder: Folder, shown: dict[str, Source]) -> dict[str, Placement]:
    return {name: place for name, place in placement_by_source(folder).items() if name in shown}


def shown_sources(folder: Folder) -> dict[str, Source]:
    """Every source but the denied ones and their copies."""
    all_by_id = by_id(folder)
    denied = denied_sources(folder)
    if not denied:
        return all_by_id
    return {name: source for name, source in all_by_id.items() if not source.is_among(denied)}
