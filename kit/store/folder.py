"""The study folder: its run.yaml, its lock and its cache."""

import os
import re
import socket
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from filelock import FileLock

from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import checksum, now, slug, write
from kit.store.migration import GIT_ATTRIBUTES, to_format_2
from kit.store.records import Record, Texts
from kit.store.swap import finish_swaps, unfinished_swaps
from kit.store.yamltext import update_file

VERSION = "0.3.0"
FORMAT = 2
T = TypeVar("T")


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
        if unfinished_swaps(self.path):
            with held_still(self):
                finish_swaps(self.path)
        if (found := read_run(self).axiskit_format) > FORMAT:
            message = f"this study has format {found}, and this axiskit reads up to {FORMAT}. Upgrade axiskit."
            raise InputError(message, self.path / "run.yaml")


def read_run(folder: Folder) -> Run:
    path = folder.path / "run.yaml"
    return remembered(folder, "run", stamp([path]), lambda: yamlfile.load_record(Run, path))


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
    return checksum(f"{socket.gethostname()} {path.resolve()}")[:6]


def begins_in(draft: Path, home: Path) -> None:
    """For a study that is made in one folder, to be moved to another."""
    update_file(draft / "run.yaml", created_in=copy_mark(home))


def setting(folder: Folder | None, name: str, default: str = "") -> str:
    """AXISKIT_<NAME> from the environment, else `settings` in run.yaml."""
    stored = read_run(folder).settings.get(name) if folder else None
    return os.environ.get(f"AXISKIT_{name.upper()}") or stored or default


def number_setting(folder: Folder | None, name: str, default: float) -> float:
    text = setting(folder, name, str(default))
    if not re.fullmatch(r"\d+(\.\d+)?", text):
        raise InputError(f'the setting {name} is "{text}". Give a number.')
    return float(text)


def cache_folder(folder: Folder) -> Path:
    """.cache/ or, for a study that is read-only, a folder that lasts as long as this process."""
    path = folder.path / ".cache"
    with suppress(OSError):
        path.mkdir(exist_ok=True)
    return path if os.access(path, os.W_OK) else Path(_scratch(folder.path).name)


@cache
def _scratch(study: Path) -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="axiskit-")


def is_read_only(folder: Folder) -> bool:
    return not os.access(folder.path, os.W_OK)


def held_still(folder: Folder) -> FileLock:
    """Hold this to read several files as they were at one moment. One thread may take it again."""
    return FileLock(cache_folder(folder) / "lock", is_singleton=True)


@contextmanager
def lock(folder: Folder) -> Iterator[None]:
    """Hold this from reading a file to writing it back. One thread may take it again."""
    if is_read_only(folder):
        raise InputError("this study is read-only, so nothing was saved. Work on a copy of it.", folder.path)
    with held_still(folder):
        if read_run(folder).axiskit_format < FORMAT:
            to_format_2(folder.path)
        yield


def relative(folder: Folder, path: Path) -> str:
    return path.relative_to(folder.path).as_posix()


def stamp(paths: Iterable[Path | os.DirEntry[str]]) -> str:
    """Changes when any of the files does."""
    found = []
    for path in paths:
        with suppress(FileNotFoundError):
            found.append((path.name, path.stat()))
    return "|".join(f"{name}:{s.st_size}:{s.st_mtime_ns}:{s.st_ino}" for name, s in found)


_remembered: dict[str, tuple[tuple[Path, str], Any]] = {}


def remembered(
    folder: Folder, name: str, key: str, compute: Callable[[], T], still_holds: Callable[[T], bool] = lambda _: True
) -> T:
    """The value that `compute` gave in this process when `key` was last the same. Callers must not change it."""
    kept = _remembered.get(name)
    if not kept or kept[0] != (folder.path, key) or not still_holds(kept[1]):
        kept = _remembered[name] = (folder.path, key), compute()
    return kept[1]
