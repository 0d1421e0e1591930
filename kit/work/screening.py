"""Keeping and dropping sources, and the next ones to read."""

from collections.abc import Container, Iterator, Sequence
from itertools import islice
from typing import Annotated, Any, ClassVar

from kit.evidence.trail import trail
from kit.library.inventories import DECISIONS, SourceEdited
from kit.library.sources import by_id
from kit.plan.discovery.landscape import landscape_of
from kit.plan.discovery.placements import Placer
from kit.plan.map.domain_map import DomainMap, read_map
from kit.plan.map.lenses import language_of
from kit.plan.screening.progress import Progress, decided_and_unread, in_sequence, progress_after, works_in_view
from kit.plan.screening.turns import in_order
from kit.readers.records.source import Source
from kit.store.actors import acting
from kit.store.errors import InputError, NoSuch
from kit.store.folder import Folder, lock
from kit.store.records import Record, Rows, Tabular, as_list, as_rows
from kit.store.yamlfile import template
from kit.text.secrets import redacted


class Offered(Record):
    id: str
    title: str
    abstract: str
    url: str
    year: int | None = None
    venue: str
    retracted: bool
    axis: str | None = None
    """Where it would count, which is mostly a guess."""
    why: str
    """Why it comes now."""


class Screening(Tabular, Progress):
    sources: Annotated[list[Offered], as_rows(Offered)]
    by_machines: int
    """How many of those that were read an agent decided."""

    _COLUMNS: ClassVar = ("id", "title", "axis", "why")

    def _rows(self) -> Rows[Offered]:
        return Rows(Offered, self.sources)


def screen(
    folder: Folder,
    keep: str | Sequence[str] = (),
    drop: str | Sequence[str] = (),
    *,
    axis: str | None = None,
    reason: str = "",
    count: int = 20,
) -> Screening:
    """Keep or drop sources by their title and abstract, and get the next ones to read.

    The likeliest come first, and the order learns from each decision. Every fifth is a turn for an axis that has
    little, or for a group that no axis covers. To drop a source is to rule it out. `unmark_sources` takes either back.

    Args:
        keep: The ids of sources that belong to the study.
        drop: The ids of those that do not.
        axis: The id of the axis on which to place the kept ones, or "" where none fits. By default it stays a guess.
        reason: Why the dropped ones are out of scope. The brief gives it.
        count: How many to offer.

    Returns:
        The next `sources`, each with its `id`, `title`, `abstract`, guessed `axis`, and `why` it comes now. It also
        counts the sources that are `read`, `kept` and `unread`, and those decided `by_machines`. From 40 decisions on,
        `likely_left` guesses how many of the unread would be kept, and `most_left` bounds that.

    Example:
        >>> first, second, *_ = study.screen().sources
        >>> after = study.screen(keep=first.id, drop=second.id)
        >>> after.read, after.kept
        (2, 1)
    """
    if count < 0:
        raise InputError("the count must be 0 or more.", field="count")
    plan = read_map(folder)
    if keep or drop:
        _record(folder, plan, as_list(keep), as_list(drop), axis, reason)
    decided, unread = decided_and_unread(folder)
    screened = in_sequence(decided)
    return Screening(
        **dict(progress_after(folder, screened, unread)),
        by_machines=sum(bool(source.machine) for source in screened),
        sources=list(islice(_offered(folder, plan, decided), count)),
    )


def _offered(folder: Folder, plan: DomainMap, decided: list[Source]) -> Iterator[Offered]:
    """Whatever was ruled out, read or taken back in teaches the order too."""
    landscape = landscape_of(folder)
    placer = Placer(folder, plan, landscape)
    sources = by_id(folder)
    if landscape:
        at_position = {landscape.position[source.id]: not source.out_of_scope for source in decided}
        ordered = in_order(landscape, placer, at_position)
        coming = ((sources[landscape.sources[position].id], why) for position, why in ordered)
    else:
        coming = ((sources[name], "There are too few to rank.") for name in works_in_view(folder))
    for source, why in coming:
        if source.marks:
            continue
        shown = source.model_dump(include={"id", "url", "year", "retracted"})
        yield Offered(
            **shown,
            title=source.name,
            abstract=source.public_abstract,
            venue=source.venue or source.site,
            axis=placer.place(source).axis,
            why=why,
        )


def _record(folder: Folder, plan: DomainMap, keep: list[str], drop: list[str], axis: str | None, reason: str) -> None:
    usual_reason = template("starter-maps.yaml")["dropped"][language_of(plan.topic)]
    dropping = {"out_of_scope": redacted(reason.strip()) or usual_reason, "screened": True}
    with lock(folder):
        sources = by_id(folder)
        in_view = works_in_view(folder)
        kept = _works(keep, sources, in_view)
        dropped = _works(drop, sources, in_view)
        if both := kept.keys() & dropped.keys():
            raise InputError(f"“{kept[min(both)].name}” is both kept and dropped. Choose one.")
        if acting().is_a_machine:
            _refuse_overruling(folder, [*kept.values(), *dropped.values()], dropped)
        fields = dict.fromkeys(dropped, dropping)
        for name, source in kept.items():
            fields[name] = {"out_of_scope": "", "screened": True, **_placing(source, plan, axis)}
        # The order of the ids is a random one. With the kept ones first, the estimate would see a sudden fall.
        new = [name for name in sorted(fields) if not _stands_already(sources[name], fields[name])]
        DECISIONS.append(folder, *(SourceEdited(sources=[name], fields=fields[name]) for name in new))


def _stands_already(source: Source, fields: dict[str, Any]) -> bool:
    """So a script that runs twice decides once. A person who repeats an agent's decision makes it their own."""
    is_by_the_same = bool(source.screened_as) and bool(source.machine) == acting().is_a_machine
    return is_by_the_same and all(getattr(source, name) == fields[name] for name in fields.keys() - {"screened"})


def _works(ids: list[str], sources: dict[str, Source], in_view: Container[str]) -> dict[str, Source]:
    """A duplicate stands for its first copy."""
    works = {}
    for name in ids:
        work = (sources[name].duplicate_of or name) if name in sources else name
        if work not in in_view:
            raise NoSuch("source", f'there is no source "{name}". `axiskit screen` lists their ids.')
        works[work] = sources[work]
    return works


def _placing(source: Source, plan: DomainMap, axis: str | None) -> dict[str, Any]:
    """Only a person's choice counts as placed, and an agent moves nothing that is."""
    is_a_persons = not acting().is_a_machine
    if axis:
        plan.axis(axis)  # Refuses one that the map lacks.
        return {"axis": axis, "placed": is_a_persons} if is_a_persons or not source.placed else {}
    if axis is None or not is_a_persons:
        return {}
    return {"axis": None, "placed": False, "fits_none_of": [each.id for each in plan.axes]}


def _refuse_overruling(folder: Folder, sources: list[Source], dropped: dict[str, Source]) -> None:
    """A drop ends the support that a source gave, so it is not an agent's to make once the source is in use."""
    decided = trail(folder)
    quoted = [decided.document(place.document) for place in decided.steps.places.values()]
    in_use = {document.source for document in [*decided.library.documents.values(), *quoted] if document}
    for source in sources:
        is_a_persons = bool(source.marks) and not source.machine
        if is_a_persons or (source.id in dropped and source.id in in_use):
            raise InputError(f"only a person can decide on “{source.name}” now. Leave it to the analyst.")
