"""Putting another study in a folder's place. A swap that was cut off is finished when the study is next opened."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kit.store.files import move, now, slug, write
from kit.store.parts import LOCAL, NOTEBOOK_FOLDER, REPLACED

# A running kernel stands in notebooks/, so these folders stay, and only their files are replaced.
_STANDING = (NOTEBOOK_FOLDER, "exports")
# The new study's folder is renamed from step to step, so its name says how far the swap has come.
_DRAFT = ".draft"
_READY = ".ready"
_ARRIVING = ".arriving"


@contextmanager
def swapped_in(study: Path) -> Iterator[Path]:
    """An empty folder to make the new study in. Unless that fails, it takes the old one's place. Hold the lock."""
    draft = study / REPLACED / _DRAFT
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    try:
        yield draft
        old = study / REPLACED / slug(now())
        old.mkdir()
        move(draft, old / _READY)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    finish_swaps(study)


def unfinished_swaps(study: Path) -> list[Path]:
    found = [path for step in (_READY, _ARRIVING) for path in (study / REPLACED).glob(f"*/{step}")]
    return [path for path in found if not _has_links(path)]


def _has_links(new: Path) -> bool:
    """A swap of the kit's makes none. Through one, finishing it would move files into or out of the study."""
    old = new.parent
    touched = [old, new, *new.rglob("*"), *(old / name for name in _STANDING)]
    return any(map(Path.is_symlink, touched))


def finish_swaps(study: Path) -> None:
    for new in unfinished_swaps(study):
        old = new.parent
        if new.name == _READY:
            _move_out(study, old)
            move(new, old / _ARRIVING)
        _move_in(old / _ARRIVING, study, old)


def set_aside(study: Path, paths: list[Path]) -> None:
    """Take files or folders out of the study. They stay in .replaced/ until a person deletes them."""
    old = study / REPLACED / slug(now())
    for path in filter(Path.exists, paths):
        if path.resolve().is_relative_to(study):  # A ledger that somebody sent may name any path.
            move(path, old / path.resolve().relative_to(study))


def _move_out(study: Path, old: Path) -> None:
    write(old / "run.yaml", (study / "run.yaml").read_bytes())  # A copy, so that the folder is a study throughout.
    for entry in list(study.iterdir()):
        if entry.name not in (*LOCAL, *_STANDING, "run.yaml"):
            move(entry, old / entry.name)


def _move_in(new: Path, study: Path, old: Path) -> None:
    standing = [path for name in _STANDING for path in (new / name).rglob("*")]
    for file in filter(Path.is_file, standing):
        place = file.relative_to(new)
        if (study / place).exists():
            move(study / place, old / place)
        move(file, study / place)
    for entry in list(new.iterdir()):
        if entry.name not in (*LOCAL, *_STANDING):
            move(entry, study / entry.name)
    shutil.rmtree(new)
