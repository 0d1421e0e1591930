"""The sources by axis and by family or angle, and the gaps that matter."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

from kit.library.library import library
from kit.library.sources import by_id, read_sources, sources_revision
from kit.plan.discovery.landscape import landscape_of, positions
from kit.plan.discovery.placements import Placement, coverage_revision, placement_by_source, source_axes
from kit.plan.map.domain_map import NO_AXIS, Axis, axis_ids, axis_labels, read_map
from kit.plan.map.lenses import angle_of
from kit.readers.records.fields import family_angles
from kit.readers.records.source import ANGLES, Source, plain_family
from kit.store.cache import cached
from kit.store.errors import one_of
from kit.store.folder import Folder
from kit.store.records import Record, Rows
from kit.text.words import terms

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
    kept: bool
    """Whether it was kept at screening."""
    machine: str
    """The agent that kept or dropped it, if it was one."""
    retracted: bool
    out_of_scope: str
    rejected: str
    """Both say why it is ruled out."""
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
        ids: Only the sources with these ids, in this order.

    Returns:
        A row for each source that is not denied, with its `id`, `title`, `url`, `year`, `family`, `angle` and `axis`. A
        duplicate is listed too, and names its first copy in `duplicate_of`.

    Example:
        >>> len([source for source in study.sources() if not source.duplicate_of])
        46
    """
    on_map = axis_ids(folder)
    shown = library(folder).shown
    listed = Rows(Source)
    for source in shown.values() if ids is None else [shown[name] for name in ids if name in shown]:
        lost_its_axis = source.axis and on_map is not None and source.axis not in on_map
        listed.append(source.model_copy(update={"axis": None, "placed": False}) if lost_its_axis else source)
    return listed


def find_sources(folder: Folder, words: str = "") -> list[str]:
    """Find the sources whose title, site, family, year, axis, angle or scope holds some words.

    A scope is "in scope", or "out of scope" with its reason. "kept", "dropped", "unread" and "agent" find those that
    screening left so.

    Args:
        words: The text to look for, as one piece and in any letter case. With none, every source matches.

    Returns:
        Their ids, with no duplicates and none that is denied.

    Example:
        >>> len(study.find_sources("noise"))
        5
    """
    return _sources_with(folder, words.strip().casefold())


@cached(coverage_revision, library, keep=2)  # A screen asks for all sources, and for those of a filter.
def _sources_with(folder: Folder, words: str) -> list[str]:
    labels = axis_labels(folder)
    axis_of = source_axes(folder)

    def matches(source: Source) -> bool:
        axis = _label_of(axis_of.get(source.id), labels)
        scope = f"out of scope, ruled out: {source.out_of_scope}" if source.out_of_scope else "in scope"
        screened = source.screened_as if source.marks else "unread"
        about = [source.name, source.site, source.family, source.year or "", axis, ANGLES.get(source.angle, "")]
        return words in " ".join(map(str, [*about, scope, screened, source.machine])).casefold()

    return [source.id for source in library(folder).shown.values() if not source.duplicate_of and matches(source)]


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
    shown = library(folder).shown
    copies = _copies(folder)
    labels = axis_labels(folder)
    places = placement_by_source(folder)

    read = read_sources(folder)

    def placed(source: Source) -> Placed:
        place = places.get(source.id, _NOWHERE)
        return Placed(
            **{name: getattr(source, name) for name in _COPIED_FIELDS},
            title=source.name,
            axis=place.axis,
            axis_label=_label_of(place.axis, labels),
            axis_guessed=place.guessed,
            lead=place.lead,
            guessed=source.guessed,
            read=source.id in read,
            kept=source.screened_as == "kept",
            machine=source.machine,
            retracted=source.retracted,
            rejected=source.out_of_scope,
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
        44
    """
    points = Rows(Point)
    source_landscape = landscape_of(folder)
    if not source_landscape:
        return points
    labels = axis_labels(folder)
    places = shown_places(folder, library(folder).shown)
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


_MOST_FAMILIES = 10
"""A rarer one counts with the rest, unless an axis asks for it."""
_REST = "other or unknown"


class Cell(Record):
    axis: str | None = None
    axis_label: str
    by: str
    column: str
    """A family or an angle."""
    placed: int
    guessed: int
    """The further sources whose axis is only guessed."""
    gap: bool
    """Whether the axis asks for such sources, and has none."""
    sources: list[str]


def coverage(folder: Folder, by: str = "family") -> Rows[Cell]:
    """Count the sources in scope by axis, and by their family or their angle.

    Args:
        by: family or angle.

    Returns:
        The cells, row by row. Each has its `axis` and `column`, how many sources are `placed` there and how many more
        `guessed`, and whether it is a `gap`: empty, though the axis asks for such sources. With no sources there
        are no cells.

    Example:
        >>> sum(cell.placed + cell.guessed for cell in study.coverage(by="angle"))
        44
    """
    by = one_of(by, ("family", "angle"), "grouping")
    shown = library(folder).shown
    places = shown_places(folder, shown)
    if not places:
        return Rows(Cell)
    families = Counter(shown[name].family for name in places if shown[name].family)
    axes = read_map(folder).axes
    asked = _asked_families(axes, families)
    if by == "angle":
        asked = {axis.id: _asked_angles(axis, asked[axis.id]) for axis in axes}
        columns = dict(ANGLES)
    else:
        common = [family for family, _ in families.most_common(_MOST_FAMILIES)]
        columns = {family: family for family in chain(common, *asked.values())}
    members = defaultdict(list)  # By axis and column. The column of the rest is the empty text.
    for name, place in places.items():
        value = getattr(shown[name], by)
        column = value if value in columns else ""
        members[place.axis, column].append(name)
    labels: dict[str | None, str] = dict(axis_labels(folder).items())
    if any(axis is None for axis, _ in members):
        labels[None] = NO_AXIS
    if any(not value for _, value in members):
        columns[""] = _REST

    def cell(axis: str | None, value: str) -> Cell:
        names = members[axis, value]
        guessed = sum(places[name].guessed for name in names)
        return Cell(
            axis=axis,
            axis_label=labels[axis],
            by=by,
            column=columns[value],
            placed=len(names) - guessed,
            guessed=guessed,
            gap=bool(value) and not names and value in asked.get(axis, ()),
            sources=names,
        )

    return Rows(Cell, [cell(axis, value) for axis in labels for value in columns])


def _asked_families(axes: list[Axis], in_use: Counter[str]) -> dict[str | None, list[str]]:
    """By axis."""
    words_of = {family: set(terms(family)) for family in [*in_use, *family_angles()]}
    asked: dict[str | None, list[str]] = {}
    for axis in axes:
        asked[axis.id] = [_family_named(typed, words_of) for typed in axis.families]
    return asked


def _family_named(typed: str, words_of: dict[str, set[str]]) -> str:
    """A map's own words, such as "Academic papers", count for the family that they name."""
    plain = plain_family(typed)
    if plain in words_of:
        return plain
    typed_words = set(terms(plain))
    for family, words in words_of.items():
        if words and words <= typed_words:
            return family
    return plain


def _asked_angles(axis: Axis, families: list[str]) -> list[str]:
    """That of its lens, else those of the families that it asks for."""
    if angle := angle_of(axis.lens):
        return [angle]
    return [family_angles().get(family, "") for family in families]
