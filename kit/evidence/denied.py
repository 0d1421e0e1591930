"""The sources that the manifest denies. Planning never sees them, and elsewhere they show only as a count."""

from kit.evidence.documents import library, library_revision
from kit.evidence.manifest import read_manifest
from kit.sources.catalog import all_sources
from kit.sources.identity import address_of
from kit.store.cache import cached
from kit.store.folder import Folder


@cached(library_revision)
def denied_sources(folder: Folder) -> set[str]:
    """A duplicate goes by its first copy."""
    manifest = read_manifest(folder)
    denied = {document.source for document in library(folder).values() if document.status == "denied"}
    if manifest.exclude:
        for source in all_sources(folder):
            if manifest.scope_of(address_of(source)) == "denied":
                denied.add(source.duplicate_of or source.id)
    return denied
