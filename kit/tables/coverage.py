"""The sources by axis and by family or angle, and the gaps that matter."""

from collections import Counter, defaultdict
from itertools import chain

from kit.models.words import terms
from kit.plan.map.domain_map import Axis, read_map
from kit.plan.map.lenses import angle_of
from kit.sources.fields import family_angles
from kit.sources.source import ANGLES, plain_family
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
    """Count the sources in scope by axis, and by their family or their angle.

    Args:
        by: family or angle.

    Returns:
        The cells, row by row. Each has its `axis` and `column`, how many sources are `placed` there and how many more
        `guessed`, and whether it is a `gap`: empty, though the axis asks for such sources. With no sources there
        are no cells.

    Example:
        >>> sum(cell.placed + cell.guessed for cell in study.coverage(by="angle"))
        46
    """
    by = one_of(by, ("family", "angle"), "grouping")
    shown = shown_sources(folder)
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
