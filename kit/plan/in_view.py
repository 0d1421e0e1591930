"""The sources that planning sees. A denied one is not among them, or its words would name groups, findings and axes."""

from kit.sources import catalog, inventories
from kit.sources.source import Source
from kit.store.cache import cached
from kit.store.folder import Folder


def denied_ids(folder: Folder) -> list[str]:
    """Of scouted sources."""
    if not any((folder.path / part).exists() for part in ("evidence", "raw", "triaged")):
        return []  # Nothing can deny one yet, and the status need not load the readers of documents.
    from kit.evidence.denied import denied_sources

    denied = denied_sources(folder)
    return sorted(denied & catalog.by_id(folder).keys()) if denied else []


def as_scouted(folder: Folder) -> list[Source]:
    denied = set(denied_ids(folder))
    return [source for source in inventories.as_scouted(folder) if source.id not in denied]


def sources_revision(folder: Folder) -> object:
    return catalog.sources_revision(folder), denied_ids(folder)


@cached(sources_revision)
def active_sources(folder: Folder) -> list[Source]:
    """No duplicates, and nothing denied or out of scope."""
    denied = set(denied_ids(folder))
    return [source for source in catalog.active_sources(folder) if source.id not in denied]
