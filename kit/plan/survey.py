"""What the gate's rules may know of a study. Each part is worked out only when a rule asks for it."""

import re
from functools import cached_property

from kit.plan.domain_map import read_map
from kit.plan.gaps import Gap, homes, uncovered
from kit.plan.lenses import RankedLens, ranked_lenses
from kit.plan.markers import progress
from kit.plan.unseen import Unseen, unseen
from kit.sources.catalog import active_sources
from kit.sources.source import Source
from kit.store.files import now
from kit.store.folder import Folder, read_run


class Plan:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.map = read_map(folder)

    @cached_property
    def year(self) -> int:
        """When the study began."""
        return int(re.findall(r"\d{4}", f"{read_run(self._folder).created_at} {now()}")[0])

    @cached_property
    def sources(self) -> list[Source]:
        return active_sources(self._folder)

    @cached_property
    def by_axis(self) -> dict[str, list[Source]]:
        home = homes(self._folder)
        return {
            axis.id: [source for source in self.sources if home.get(source.id) == axis.id] for axis in self.map.axes
        }

    @cached_property
    def scouted(self) -> set[str]:
        """The axes with a scouting task that is done."""
        tasks = progress(self._folder).tasks
        return {task.axis_id for task in tasks if task.phase == "source-scout" and task.status == "done"}

    @cached_property
    def gaps(self) -> list[Gap]:
        return uncovered(self._folder)

    @cached_property
    def lenses(self) -> list[RankedLens]:
        return ranked_lenses(self._folder)

    @cached_property
    def unseen(self) -> list[Unseen]:
        return unseen(self._folder)

    def has_sources(self, axis: str) -> bool:
        """One that was given the axis settles it, with no guessing."""
        return any(source.axis == axis for source in self.sources) or bool(self.by_axis[axis])
