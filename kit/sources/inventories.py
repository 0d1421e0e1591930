"""The sources of all the files in inventory/, with duplicates marked. They are read once and cached on disk."""

from pathlib import Path
from typing import NamedTuple

from kit.sources.decisions import decided_identities
from kit.sources.source import IMPORT_PREFIX, Source
from kit.store import yamlfile
from kit.store.cache import CachedError, cached_on_disk, file_revisions
from kit.store.folder import Folder
from kit.store.tasks import schedule_files


class _Inventories(NamedTuple):
    sources: list[Source]
    faults: list[CachedError]
    import_times: list[str]


def inventory_revision(folder: Folder) -> object:
    """A worker's inventory takes its axis from a schedule, so schedules count once there is one."""
    paths = _inventory_files(folder)
    if not all(path.name.startswith(IMPORT_PREFIX) for path in paths):
        paths += schedule_files(folder)
    return file_revisions(paths), decided_identities(folder)


def as_scouted(folder: Folder) -> list[Source]:
    """Every source, before any edit."""
    return _inventories(folder).sources


@cached_on_disk(inventory_revision)  # Apart from the sources, which the status need not load.
def source_problems(folder: Folder) -> list[CachedError]:
    return _inventories(folder).faults


def last_import_time(folder: Folder) -> str:
    return max(_inventories(folder).import_times, default="")


def _inventory_files(folder: Folder) -> list[Path]:
    paths = (folder.path / "inventory").glob("*")
    return sorted(path for path in paths if path.suffix.lower() in yamlfile.SUFFIXES)


@cached_on_disk(inventory_revision)
def _inventories(folder: Folder) -> _Inventories:
    paths = _inventory_files(folder)
    if not paths:
        return _Inventories([], [], [])
    # These are slow to import, and are needed only when the cache is out of date.
    from kit.sources.batches import read_batches
    from kit.sources.duplicates import mark_duplicates
    from kit.sources.works import Work

    batches, faults = read_batches(folder, paths)
    # A corrected row has the id of the one that it corrects, and takes its place.
    rows = (row for batch in batches for row in zip(batch.sources, batch.items, strict=True))
    latest = {source.id: Work(source, item) for source, item in rows}
    mark_duplicates(latest.values(), decided_identities(folder))
    sources = [work.source for work in latest.values()]
    import_times = [batch.imported_at for batch in batches if batch.imported_at[:1].isdigit()]
    return _Inventories(sources, faults, import_times)
