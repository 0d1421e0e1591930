"""Putting another study in a folder's place. A swap that was cut off is finished when the study is next opened."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kit.store.files import now, slug, write

REPLACED = ".replaced"
LOCAL = (".cache", ".git", REPLACED)
"""At the top of a study, these belong to this copy of it, and never travel."""
# A running kernel stands in notebooks/, so these folders stay, and only their files are replaced.
_STANDING = ("notebooks", "exports")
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
        kept = study / REPLACED / slug(now())
        kept.mkdir()
        draft.rename(kept / _READY)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    finish_swaps(study)


def unfinished_swaps(study: Path) -> list[Path]:
    return [path for step in (_READY, _ARRIVING) for path in (study / REPLACED).glob(f"*/{step}")]


def finish_swaps(study: Path) -> None:
    for new in unfinished_swaps(study):
        kept = new.parent
        if new.name == _READY:
            _move_out(study, kept)
            new.rename(kept / _ARRIVING)
        _move_in(kept / _ARRIVING, study, kept)


def set_aside(study: Path, paths: list[Path]) -> None:
    """Take files or folders out of the study. They stay in .replaced/ until a person deletes them."""
    kept = study / REPLACED / slug(now())
    for path in filter(Path.exists, paths):
        _move(path, kept / path.relative_to(study))


def _move_out(study: Path, kept: Path) -> None:
    write(kept / "run.yaml", (study / "run.yaml").read_bytes())  # A copy, so that the folder is a study throughout.
    for entry in list(study.iterdir()):
        if entry.name not in (*LOCAL, *_STANDING, "run.yaml"):
            entry.rename(kept / entry.name)


def _move_in(new: Path, study: Path, kept: Path) -> None:
    for file in [file for name in _STANDING for file in (new / name).rglob("*") if file.is_file()]:
        place = file.relative_to(new)
        if (study / place).exists():
            _move(study / place, kept / place)
        _move(file, study / place)
    for entry in list(new.iterdir()):
        if entry.name not in (*LOCAL, *_STANDING):
            entry.replace(study / entry.name)
    shutil.rmtree(new)


def _move(path: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    path.replace(to)
