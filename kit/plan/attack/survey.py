"""What the gate's rules may know of a study."""

import re

from kit.library.library import library
from kit.models.encoders import embedder
from kit.plan.attack.stance import axes_against, sources_against
from kit.plan.discovery.frameworks import seeks_evidence_against
from kit.plan.discovery.placements import source_axes
from kit.plan.map.domain_map import Axis, read_map
from kit.plan.tasks.markers import progress
from kit.readers.records.source import Source
from kit.store.files import now
from kit.store.folder import Folder, read_run
from kit.store.lazy import cached_property

ENOUGH_FOR_AN_AXIS = 3  # In sources. One or two may be chance, and cannot outvote each other.


class Plan:
    """The map and the sources, as the rules see them. Each part is worked out only when a rule asks for it."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.map = read_map(folder)

    @cached_property
    def year(self) -> int:
        """When the study began, or this year where it does not say."""
        years = re.findall(r"\d{4}", read_run(self.folder).created_at) or re.findall(r"\d{4}", now())
        return int(years[0])

    @cached_property
    def sources(self) -> list[Source]:
        return library(self.folder).in_scope

    @cached_property
    def by_axis(self) -> dict[str, list[Source]]:
        """The sources that count for each axis, placed or guessed."""
        axis_of = source_axes(self.folder)
        by_axis = {}
        for axis in self.map.axes:
            by_axis[axis.id] = [source for source in self.sources if axis_of.get(source.id) == axis.id]
        return by_axis

    @cached_property
    def scouted(self) -> set[str]:
        return scouted_axes(self.folder)

    @cached_property
    def axes_against(self) -> list[Axis]:
        return axes_against(self.map, embedder(self.folder))

    @cached_property
    def against(self) -> dict[str, Source]:
        """The sources that seem to speak against the topic, by their ids."""
        against = sources_against(self.sources, self.map.topic, embedder(self.folder))
        return {source.id: source for source in against}

    def looks_against(self) -> bool:
        """An axis that was made for it settles it, with no model."""
        return any(seeks_evidence_against(axis.lens) for axis in self.map.axes) or bool(self.axes_against)

    def has_sources(self, axis: str) -> bool:
        """One that was given the axis settles it, with no guessing."""
        return any(source.axis == axis for source in self.sources) or bool(self.by_axis[axis])


def scouted_axes(folder: Folder) -> set[str]:
    """The axes with a scouting task that is done."""
    return {task.axis_id for task in progress(folder) if task.phase == "source-scout" and task.status == "done"}
