"""The second copies that a sync tool leaves when two machines changed one file."""

import re
from pathlib import Path

from kit.store.errors import InputError
from kit.store.folder import Folder, relative

# What Dropbox, Nextcloud, iCloud, Google Drive, Syncthing or OneDrive (the machine's name) puts after the stem.
_COPY = re.compile(r"(.+?)(?: .+|\(\d+\)|[._-](?:sync-)?conflict.*|-[A-Z].*)")
# Ledgers and the manifest are read with their copies, and every schedule or inventory counts.
_SINGLE_FILES = (
    "run.yaml",
    "schedule/domain-map.yaml",
    "schedule/candidate-axes.yaml",
    "schedule/completeness-review.yaml",
    "audits/*/report.yaml",
)


def copies_of(path: Path) -> list[Path]:
    """For a file whose name the kit fixes: any other that begins and ends as it does."""
    return sorted(path.parent.glob(f"{path.stem}?*{path.suffix}"))


def conflicted_copies(path: Path) -> list[Path]:
    return [copy for copy in copies_of(path) if original_name(copy.name)]


def original_name(name: str) -> str:
    """The name of the file that this would be a copy of. Empty for a name that looks like no copy."""
    stem, dot, suffix = name.rpartition(".")
    copy = _COPY.fullmatch(stem)
    return copy[1] + dot + suffix if copy else ""


def why_not_read(original: str) -> str:
    return f"this looks like a second copy of {original}, and is not read. Carry over what you need, and delete it."


def unread_copies(folder: Folder) -> list[InputError]:
    originals = [path for pattern in _SINGLE_FILES for path in folder.path.glob(pattern)]
    return [
        InputError(why_not_read(path.name), relative(folder, copy))
        for path in originals
        for copy in conflicted_copies(path)
    ]
