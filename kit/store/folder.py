"""The study folder: its run.yaml, its settings and its lock."""

import os
import socket
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from kit.store import yamlfile
from kit.store.cache import cached, files
from kit.store.cache_files import cache_folder
from kit.store.errors import InputError
from kit.store.files import checksum, now, slug, write
from kit.store.migration import GIT_ATTRIBUTES, to_this_format
from kit.store.parts import refuse_links
from kit.store.records import Record, Texts
from kit.store.swap import finish_swaps, unfinished_swaps
from kit.store.version import FORMAT

if TYPE_CHECKING:
    from filelock import FileLock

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
        if unfinished_swaps(self.path):
            with held_still(self):
                finish_swaps(self.path)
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


def copy_mark(path: Path) -> str:
    """Tells this copy of a study from those in other folders and on other machines."""
    return checksum(f"{socket.gethostname()} {path.resolve()}")[:_MARK_LENGTH]


def begins_in(draft: Path, destination: Path) -> None:
    """For a study that is made in one folder, to be moved to another."""
    from kit.store.yamltext import update_file  # Here, as a command that only reads need not load it.

    update_file(draft / "run.yaml", created_in=copy_mark(destination))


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


def relative(folder: Folder, path: Path) -> str:
    return path.relative_to(folder.path).as_posix()
