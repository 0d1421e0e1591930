"""Which parts of a study's folder are the kit's, and that none of them leads out of it."""

import os
from collections.abc import Iterator
from pathlib import Path

from kit.store.errors import InputError

REPLACED = ".replaced"
LOCAL = (".cache", ".git", REPLACED)
"""At the top of a study, these belong to this copy of it, and never travel."""
SAVED_PAGES = ("raw", "triaged", "rejected")
WORKERS_OUTPUTS = ("profiles", "classified", "verified", "drafted", "claim-ledger", "hallucination-audits")
DATA = (
    *("run.yaml", ".gitattributes", ".gitignore", "schedule", "done", "inventory", "evidence", "audits", "logs"),
    *SAVED_PAGES,
    *WORKERS_OUTPUTS,
)
"""What the study consists of. None of it is ever run."""
RESULTS = ("runs", "exports")
NOTEBOOK_FOLDER = "notebooks"
_WRITTEN_TO = (*DATA, *RESULTS, NOTEBOOK_FOLDER, ".cache")


def refuse_links(study: Path) -> None:
    """Through a link, the kit would read or write files of its user's that are no part of the study."""
    for link in _links(study):
        message = "is a link, which may lead out of the study. Put a copy in its place, or delete it."
        raise InputError(message, link)


def _links(study: Path) -> Iterator[str]:
    with os.scandir(study) as entries:
        parts = [entry for entry in entries if entry.name.casefold() in (*_WRITTEN_TO, REPLACED)]
    for part in parts:
        if part.is_symlink():
            yield part.path
        elif part.is_dir() and part.name != REPLACED:
            yield from _links_under(part.path, has_pages=part.name in SAVED_PAGES)


def _links_under(folder: str, *, has_pages: bool) -> Iterator[str]:
    """Among saved pages a link to a file does no harm, as it is not taken for a document."""
    try:
        with os.scandir(folder) as found:
            entries = list(found)
    except FileNotFoundError:  # Another process has just moved it.
        return
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            yield from _links_under(entry.path, has_pages=has_pages)
        elif entry.is_symlink() and not (has_pages and entry.is_file()):
            yield entry.path
