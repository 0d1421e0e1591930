"""The sources: as they came in, on their axes, and in two dimensions."""

from collections import defaultdict
from collections.abc import Sequence

from kit.evidence.standing import denied_sources
from kit.evidence.trail import trail
from kit.plan.discovery import landscape as landscapes
from kit.plan.discovery import placements as guesses
from kit.plan.map import placing
from kit.sources.catalog import by_id, sources_revision
from kit.sources.source import Source
from kit.store.cache import cached
from kit.store.folder import Folder
from kit.store.records import Record, Rows
from kit.tables.overview import NO_AXIS, axis_labels

_NOWHERE = guesses.Placement(None, guessed=False)
_AS_IT_CAME = ("id", "url", "doi", "year", "site", "family", "angle", "search", "out_of_scope", "duplicate_of")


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

    A duplicate is listed, and names its first copy. With `ids`, only those are listed, less any that are denied.
    """
    if ids is None:
        return placing.sources(folder)
    shown = shown_sources(folder)
    return placing.sources(folder, [name for name in ids if name in shown])


def find_sources(folder: Folder, words: str = "") -> list[str]:
    """The ids of the sources whose title, site, family, year or axis holds these words. No duplicates, none denied."""
    return _sources_with(folder, words.casefold())


@cached(guesses.coverage_revision, denied_sources, keep=2)  # A screen asks for all sources, and for those of a filter.
def _sources_with(folder: Folder, words: str) -> list[str]:
    labels = axis_labels(folder)
    axis_of = guesses.source_axes(folder)

    def matches(source: Source) -> bool:
        axis = labels.get(axis_of.get(source.id) or "", NO_AXIS)
        return words in f"{source.name} {source.site} {source.family} {source.year} {axis}".casefold()

    return [source.id for source in shown_sources(folder).values() if not source.duplicate_of and matches(source)]


def placements(folder: Folder, ids: Sequence[str] | None = None) -> Rows[Placed]:
    """Each source, or those with these `ids`, with the axis that it counts for and whether that is guessed.

    Denied ones are left out.
    """
    shown = shown_sources(folder)
    copies = _copies(folder)
    labels = axis_labels(folder)
    places = guesses.placements(folder)
    decided = trail(folder)

    def placed(source: Source) -> Placed:
        place = places.get(source.id, _NOWHERE)
        rejected = decided.rejected_sources.get(source.id, "")
        return Placed(
            **{name: getattr(source, name) for name in _AS_IT_CAME},
            title=source.name,
            axis=place.axis,
            axis_label=labels.get(place.axis or "", NO_AXIS),
            axis_guessed=place.guessed,
            lead=place.lead,
            guessed=source.guessed,
            read=source.id in decided.marks and not rejected,
            rejected=rejected,
            copies=copies.get(source.id, []),
        )

    return Rows(Placed, [placed(shown[name]) for name in (shown if ids is None else ids) if name in shown])


@cached(sources_revision)
def _copies(folder: Folder) -> dict[str, list[str]]:
    copies = defaultdict(list)
    for source in by_id(folder).values():
        if source.duplicate_of:
            copies[source.duplicate_of].append(source.id)
    return copies


def landscape(folder: Folder) -> Rows[Point]:
    """The sources in two dimensions, where near means alike. Empty with fewer than eight."""
    points = Rows(Point)
    if not (land := landscapes.landscape(folder)):
        return points
    labels = axis_labels(folder)
    places = shown_places(folder, shown_sources(folder))
    nearest = defaultdict(list)
    for source, drawn in zip(land.sources, land.proxy.tolist(), strict=True):
        if source.id in places:
            nearest[drawn].append(source.id)
    for drawn, (x, y) in enumerate(land.positions()):
        source = land.sources[land.sample[drawn]]
        if place := places.get(source.id):
            point = Point(
                id=source.id,
                title=source.name,
                axis=place.axis,
                axis_label=labels.get(place.axis or "", NO_AXIS),
                axis_guessed=place.guessed,
                x=x,
                y=y,
                sources=nearest[drawn],
            )
            points.append(point)
    return points


def shown_places(folder: Folder, shown: dict[str, Source]) -> dict[str, guesses.Placement]:
    return {name: place for name, place in guesses.placements(folder).items() if name in shown}


def shown_sources(folder: Folder) -> dict[str, Source]:
    """Every source but the denied ones and their copies."""
    known = by_id(folder)
    if not (denied := denied_sources(folder)):
        return known
    return {name: source for name, source in known.items() if not denied & {name, source.duplicate_of}}
