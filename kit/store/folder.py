"""The study folder: its run.yaml, its lock and its cache."""

import json
import os
import re
import uuid
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock

from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import now, slug, write
from kit.store.notices import tracked
from kit.store.records import Record

VERSION = "0.2.0"
FORMAT = 1
K = TypeVar("K")
T = TypeVar("T")


class Run(Record):
    version: str = "authority_research_run_v0_1"
    axiskit_format: int = FORMAT
    run_id: str = ""
    topic: str = ""
    first_guess: str = ""
    created_at: str = ""
    status: str = "initialized"
    settings: dict[str, str | None] = {}


class Folder:
    """A study on disk. Every step of the kit is a function of one."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).expanduser().resolve()
        if not (self.path / "run.yaml").is_file():
            raise InputError("no study here (it has no run.yaml). Make one with `axiskit new`.", self.path)
        if (found := read_run(self).axiskit_format) > FORMAT:
            message = f"this study has format {found}, and this axiskit reads up to {FORMAT}. Upgrade axiskit."
            raise InputError(message, self.path / "run.yaml")


def read_run(folder: Folder) -> Run:
    path = folder.path / "run.yaml"
    return remembered(folder, "run", stamp([path]), lambda: yamlfile.load_record(Run, path))


def start_run(path: Path, topic: str, guess: str) -> None:
    """Write run.yaml, which makes a folder a study: so it comes last."""
    write(path / ".gitattributes", "*.jsonl merge=union\nraw/** -text\naudits/*/* -text\n")
    write(path / ".gitignore", ".cache/\n.replaced/\n.ipynb_checkpoints/\n.*.tmp\n")
    run = Run(run_id=f"{slug(topic)}-{uuid.uuid4().hex[:8]}", topic=topic, first_guess=guess, created_at=now())
    yamlfile.save(path / "run.yaml", run.model_dump())


def setting(folder: Folder | None, name: str, default: str = "") -> str:
    """AXISKIT_<NAME> from the environment, else `settings` in run.yaml."""
    stored = read_run(folder).settings.get(name) if folder else None
    return os.environ.get(f"AXISKIT_{name.upper()}") or stored or default


def number_setting(folder: Folder | None, name: str, default: float) -> float:
    text = setting(folder, name, str(default))
    if not re.fullmatch(r"\d+(\.\d+)?", text):
        raise InputError(f'the setting {name} is "{text}". Give a number.')
    return float(text)


def lock(folder: Folder) -> FileLock:
    """Hold this from reading a file to writing it back. One thread may take it again."""
    (folder.path / ".cache").mkdir(exist_ok=True)
    return FileLock(folder.path / ".cache/lock", is_singleton=True)


def relative(folder: Folder, path: Path) -> str:
    return path.relative_to(folder.path).as_posix()


def stamp(paths: Iterable[Path | os.DirEntry[str]]) -> str:
    """Changes when any of the files does."""
    found = []
    for path in paths:
        with suppress(FileNotFoundError):
            found.append((path.name, path.stat()))
    return "|".join(f"{name}:{s.st_size}:{s.st_mtime_ns}:{s.st_ino}" for name, s in found)


def cached(folder: Folder, name: str, key: str, compute: Callable[[], T]) -> T:
    """The JSON value that `compute` gave when `key` was last the same. Survives the process."""
    path = folder.path / ".cache" / VERSION / f"{name}.json"
    with suppress(OSError, ValueError, KeyError):
        kept = json.loads(path.read_bytes())
        if kept["key"] == key:
            return kept["value"]
    value = compute()
    with suppress(OSError):  # A study on a full or read-only disk still opens.
        write(path, json.dumps({"key": key, "value": value}))
    return value


def cached_each(folder: Folder, name: str, items: Mapping[str, K], compute: Callable[[K], T], what: str) -> list[T]:
    """A JSON value for each item. Only those under a new key are computed, and an interrupted run keeps its part."""
    path, known = folder.path / ".cache" / VERSION / f"{name}.json", {}
    with suppress(OSError, ValueError):
        known = json.loads(path.read_bytes())
    new = [key for key in items if key not in known]
    try:
        for key in tracked(new, what, len(new)) if new else ():
            known[key] = compute(items[key])
    finally:
        if new:
            with suppress(OSError):
                write(path, json.dumps({key: known[key] for key in items if key in known}))
    return [known[key] for key in items]


_remembered: dict[str, tuple[tuple[Path, str], Any]] = {}


def remembered(folder: Folder, name: str, key: str, compute: Callable[[], T]) -> T:
    """Like `cached`, for any value, in this process only. Callers must not change the value."""
    kept = _remembered.get(name)
    if not kept or kept[0] != (folder.path, key):
        kept = _remembered[name] = (folder.path, key), compute()
    return kept[1]
