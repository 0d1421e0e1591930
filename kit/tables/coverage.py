"""The sources by axis and by family or angle, and the gaps that matter."""

from collections import Counter, defaultdict

from kit.models.words import terms
from kit.plan.map.domain_map import Axis, read_map
from kit.plan.map.lenses import all_lenses
from kit.sources.fields import family_angles, plain_family
from kit.sources.source import ANGLES
from kit.store.errors import one_of
from kit.store.folder import Folder
from kit.store.records import Record, Rows
from kit.tables.overview import NO_AXIS, axis_labels
from kit.tables.sources import shown_places, shown_sources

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
    """The sources in scope by axis and source `family` or `angle`, row by row. Empty while there are none."""
    by = one_of(by, ("family", "angle"), "grouping")
    shown = shown_sources(folder)
    places = shown_places(folder, shown)
    families = Counter(shown[name].family for name in places if shown[name].family)
    axes = read_map(folder).axes
    asked = _asked_families(axes, families)
    if by == "angle":
        asked = {axis.id: _asked_angles(axis, asked[axis.id]) for axis in axes}
        columns = dict(ANGLES)
    else:
        common = [family for family, _ in families.most_common(_MOST_FAMILIES)]
        columns = {family: family for names in (common, *asked.values()) for family in names}
    members = defaultdict(list)
    for name, place in places.items():
        value = getattr(shown[name], by)
        members[place.axis, value if value in columns else ""].append(name)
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

    return Rows(Cell, [cell(axis, value) for axis in labels for value in columns if places])


def _asked_families(axes: list[Axis], in_use: Counter[str]) -> dict[str | None, list[str]]:
    """By axis. A map's own words, such as "Academic papers", count for the family that they name."""
    known = {family: set(terms(family)) for family in [*in_use, *family_angles()]}

    def family_named(typed: str) -> str:
        plain = plain_family(typed)
        words = set(terms(plain))
        named = (family for family, own in known.items() if own and own <= words)
        return plain if plain in known else next(named, plain)

    return {axis.id: list(map(family_named, axis.families)) for axis in axes}


def _asked_angles(axis: Axis, families: list[str]) -> list[str]:
    """That of its lens, else those of the families that it asks for."""
    if angle := all_lenses().get(axis.lens, {}).get("angle"):
        return [angle]
    return [family_angles().get(family, "") for family in families]
