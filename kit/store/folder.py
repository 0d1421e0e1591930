"""The study folder: what it holds, its run.yaml, its lock, and how another study takes its place."""

import os
import shutil
import socket
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from kit.store import yamlfile
from kit.store.cache import cache_folder, cached, files
from kit.store.errors import InputError
from kit.store.files import checksum, move, now, slug, write
from kit.store.records import Record, Texts
from kit.store.upgrade import GIT_ATTRIBUTES, to_this_format
from kit.store.version import FORMAT
from kit.store.yamltext import update_file

if TYPE_CHECKING:
    from filelock import FileLock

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

# A running kernel stands in notebooks/, so these folders stay, and only their files are replaced.
_STANDING = (NOTEBOOK_FOLDER, "exports")
# The new study's folder is renamed from step to step, so its name says how far the swap has come.
_DRAFT = ".draft"
_READY = ".ready"
_ARRIVING = ".arriving"

_MARK_LENGTH = 6  # It ends the ids of tasks, which people type.


class Run(Record):
    version: str = "authority_research_run_v0_1"
    axiskit_format: int = 1
    run_id: str = ""
    topic: str = ""
    first_guess: str = ""
    kinds: Texts = []
    """The kinds of question that the analyst chose. With none, the kit guesses."""
    created_at: str = ""
    created_in: str = ""
    """The mark of the copy that the study began as."""
    status: str = "initialized"
    settings: dict[str, str | None] = {}


class Folder:
    """A study on disk. Every step of the kit is a function of one."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).expanduser().resolve()
        if not (self.path / "run.yaml").is_file():
            raise InputError("no study here (it has no run.yaml). Make one with `axiskit new`.", self.path)
        refuse_links(self.path)
        if _unfinished_swaps(self.path):
            with held_still(self):
                _finish_swaps(self.path)
        stored_format = read_run(self).axiskit_format
        if stored_format > FORMAT:
            message = f"this study has format {stored_format}, and this axiskit reads up to {FORMAT}. Upgrade axiskit."
            raise InputError(message, self.path / "run.yaml")


@cached(files("run.yaml"))
def read_run(folder: Folder) -> Run:
    return yamlfile.load_record(Run, folder.path / "run.yaml")


def start_run(path: Path, topic: str, guess: str) -> None:
    """Write run.yaml, which makes a folder a study: so it comes last."""
    write(path / ".gitattributes", "\n".join(GIT_ATTRIBUTES) + "\n")
    write(path / ".gitignore", ".cache/\n.replaced/\n.ipynb_checkpoints/\n.*.tmp\n")
    run = Run(
        axiskit_format=FORMAT,
        run_id=f"{slug(topic)}-{uuid.uuid4().hex[:8]}",
        topic=topic,
        first_guess=guess,
        created_at=now(),
        created_in=copy_mark(path),
    )
    yamlfile.save(path / "run.yaml", run.model_dump())


def begins_in(draft: Path, destination: Path) -> None:
    """For a study that is made in one folder, to be moved to another."""
    update_file(draft / "run.yaml", created_in=copy_mark(destination))


def copy_mark(path: Path) -> str:
    """Tells this copy of a study from those in other folders and on other machines."""
    return checksum(f"{socket.gethostname()} {path.resolve()}")[:_MARK_LENGTH]


def tenant_of(folder: Folder) -> str:
    """Changes when another study takes this one's place, or an earlier state of it does."""
    return f"after {len(list((folder.path / REPLACED).glob('*/run.yaml')))}"


def relative(folder: Folder, path: Path) -> str:
    return path.relative_to(folder.path).as_posix()


def is_read_only(folder: Folder) -> bool:
    return not os.access(folder.path, os.W_OK)


def held_still(folder: Folder) -> "FileLock":
    """Hold this to read several files as they were at one moment. One thread may take it again."""
    from filelock import FileLock  # Here, as the status seldom needs it.

    return FileLock(cache_folder(folder) / "lock", is_singleton=True)


@contextmanager
def lock(folder: Folder) -> Iterator[None]:
    """Hold this from reading a file to writing it back. One thread may take it again."""
    if is_read_only(folder):
        raise InputError("this study is read-only, so nothing was saved. Work on a copy of it.", folder.path)
    with held_still(folder):
        if read_run(folder).axiskit_format < FORMAT:
            to_this_format(folder.path)
        yield


def refuse_links(study: Path) -> None:
    """Through a link, the kit would read or write files of its user's that are no part of the study."""
    with os.scandir(study) as entries:
        parts = [entry for entry in entries if entry.name.casefold() in (*_WRITTEN_TO, REPLACED)]
    message = "is a link, which may lead out of the study. Put a copy in its place, or delete it."
    for part in parts:
        if part.is_symlink():
            raise InputError(message, part.path)
        if part.is_dir() and part.name != REPLACED:
            for link in _links_under(part.path, has_pages=part.name in SAVED_PAGES):
                raise InputError(message, link)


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
    _finish_swaps(study)


def set_aside(study: Path, paths: list[Path]) -> None:
    """Take files or folders out of the study. They stay in .replaced/ until a person deletes them."""
    old = study / REPLACED / slug(now())
    for path in filter(Path.exists, paths):
        if path.resolve().is_relative_to(study):  # A ledger that somebody sent may name any path.
            move(path, old / path.resolve().relative_to(study))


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


def _unfinished_swaps(study: Path) -> list[Path]:
    """The kit's own make no links. Through one, finishing a swap would move files into or out of the study."""
    swaps = []
    for step in (_READY, _ARRIVING):
        for new in (study / REPLACED).glob(f"*/{step}"):
            old = new.parent
            touched = [old, new, *new.rglob("*"), *(old / name for name in _STANDING)]
            if not any(map(Path.is_symlink, touched)):
                swaps.append(new)
    return swaps


def _finish_swaps(study: Path) -> None:
    for new in _unfinished_swaps(study):
        old = new.parent
        if new.name == _READY:
            _move_out(study, old)
            move(new, old / _ARRIVING)
        _move_in(old / _ARRIVING, study, old)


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
