"""Results that are kept while their inputs stay the same, so that nothing is ever invalidated by hand.

A cached function takes a study first. Its other arguments are inputs. So is whatever it reads from the study, which it
names once, in its decorator:

    @cached(files("evidence/manifest.yaml"))
    def read_manifest(folder: Folder) -> Manifest: ...

Every caller gets the same object, and must not change it.
"""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing, suppress
from functools import cache, wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, cast

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from kit.store.errors import InputError
from kit.store.files import checksum, write
from kit.store.notices import tracked
from kit.store.personal import SEAL_LENGTH, own_key, seal
from kit.store.version import VERSION

if TYPE_CHECKING:
    from kit.store.folder import Folder


T = TypeVar("T")
_SECONDS_TO_WAIT = 60  # For another process that is writing a large batch.


def cache_folder(folder: "Folder") -> Path:
    """.cache/ or, for a study that is read-only, a folder that lasts as long as this process."""
    path = folder.path / ".cache"
    with suppress(OSError):
        path.mkdir(exist_ok=True)
    if os.access(path, os.W_OK):
        return path
    return Path(_scratch(folder.path).name)


@cache
def _scratch(study: Path) -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="axiskit-", ignore_cleanup_errors=True)


def load_json(path: Path) -> Any:
    """None where the file is missing or damaged."""
    try:
        data = _verified(_name_of(path), path.read_bytes(), own_key())
    except OSError:
        return None
    return json.loads(data or "null")


def save_json(path: Path, value: Any) -> None:
    with suppress(OSError):  # A study on a full disk still opens.
        write(path, _sealed(_name_of(path), json.dumps(value).encode(), own_key()))


def _name_of(path: Path) -> str:
    """The folder names the function, and the file its inputs."""
    return f"{path.parent.name}/{path.name}"


class Blobs:
    """Many small values under their keys, in SQLite."""

    def __init__(self, place: "Folder | Path", name: str) -> None:
        folder = place if isinstance(place, Path) else cache_folder(place)
        self._file = folder / f"{name}.sqlite"
        self._seal_key = b"" if isinstance(place, Path) else own_key()  # Only a study can have been sent.

    def get(self, keys: Sequence[str]) -> dict[str, bytes]:
        query = "select key, cast(value as blob) from blobs where key in (select value from json_each(?))"
        rows = self._run(lambda db: db.execute(query, [json.dumps(keys)]).fetchall())
        values = {key: _verified(key, stored or b"", self._seal_key) for key, stored in rows}
        return {key: value for key, value in values.items() if value}

    def put(self, values: Mapping[str, bytes]) -> None:
        rows = [(key, _sealed(key, value, self._seal_key)) for key, value in values.items()]
        self._run(lambda db: db.executemany("insert or replace into blobs values (?, ?)", rows))

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """A damaged file is thrown away, and the work is done on a new one."""
        try:
            return self._in_transaction(work)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL):
                raise  # The file is sound.
            self._file.unlink(missing_ok=True)
            return self._in_transaction(work)

    def _in_transaction(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with closing(sqlite3.connect(self._file, timeout=_SECONDS_TO_WAIT)) as db, db:
            db.execute("pragma synchronous = off")
            db.execute("create table if not exists blobs (key text primary key, value blob)")
            return work(db)


def _sealed(name: str, data: bytes, key: bytes) -> bytes:
    return seal(name, data, key) + data


def _verified(name: str, stored: bytes, key: bytes) -> bytes:
    """The data without its seal. Empty where that does not fit."""
    data = stored[SEAL_LENGTH:]
    if seal(name, data, key) != stored[:SEAL_LENGTH]:
        return b""
    return data


Function = TypeVar("Function", bound=Callable[..., Any])
Item = TypeVar("Item")
Result = TypeVar("Result")

_KEY_LENGTH = 24  # Of a checksum: too long to collide, and short enough for a path on Windows.

Input = Callable[["Folder"], object]
"""Gives a value that changes whenever some part of the study does."""

CachedError = Annotated[
    InputError,
    PlainValidator(lambda fields: InputError(*fields)),
    PlainSerializer(lambda error: [error.message, error.file and str(error.file), error.line]),
]
"""An error that is part of a result on disk."""


def file_revisions(paths: Iterable[Path | os.DirEntry[str]]) -> list[tuple[str, int, int, int]]:
    """Changes when any of the files does."""
    revisions = []
    for path in paths:
        try:
            state = path.stat()
        except FileNotFoundError:
            continue
        revisions.append((path.name, state.st_size, state.st_mtime_ns, state.st_ino))
    return revisions


def files(*names: str) -> Input:
    """The study's files at these relative paths, as an input."""
    return lambda folder: file_revisions(folder.path / name for name in names)


def cached(
    *inputs: Input, keep: int = 1, still_holds: Callable[[Any], bool] = lambda _: True
) -> Callable[[Function], Function]:
    """Keep a function's last `keep` results in memory, and give one again while its arguments and `inputs` are equal.

    `still_holds` is for a result that can go stale by itself.
    """

    def decorate(compute: Function) -> Function:
        memory = _Memory(keep, still_holds)

        @wraps(compute)
        def call(folder: "Folder", *arguments: Any) -> Any:
            key = (folder.path, arguments, [read(folder) for read in inputs])
            return memory.result(key, lambda: compute(folder, *arguments))

        return cast(Function, call)

    return decorate


def cached_on_disk(*inputs: Input, keep: int = 1) -> Callable[[Function], Function]:
    """Like `cached`, for results that are to outlast the process.

    The function's return annotation says how to store them. Arguments and inputs are told apart by their `repr`.
    """

    def decorate(compute: Function) -> Function:
        memory = _Memory(keep)

        def load_or_compute(folder: "Folder", arguments: tuple[Any, ...], key: str) -> Any:
            path = _results_folder(folder) / compute.__name__.strip("_") / f"{key}.json"
            as_stored = load_json(path)
            if as_stored is None:
                as_stored = _adapter(compute).dump_python(compute(folder, *arguments), exclude_defaults=True)
                _make_room(path.parent, keep)
                save_json(path, as_stored)
            # A new result is read back too, so it is the same as the one that the next process gets.
            return _adapter(compute).validate_python(as_stored)

        @wraps(compute)
        def call(folder: "Folder", *arguments: Any) -> Any:
            key = key_of(arguments, [read(folder) for read in inputs])
            return memory.result((folder.path, key), lambda: load_or_compute(folder, arguments, key))

        return cast(Function, call)

    return decorate


def cached_each(
    folder: "Folder", name: str, items: Mapping[Any, Item], compute: Callable[[Item], Result], what: str
) -> list[Result]:
    """A JSON value for each item, which `items` holds under its inputs.

    Only those with new inputs are computed, and an interrupted run keeps its part.
    """
    path = _results_folder(folder) / f"{name}.json"
    known = load_json(path) or {}
    by_key = {key_of(inputs): item for inputs, item in items.items()}
    new_keys = [key for key in by_key if key not in known]
    if new_keys:
        try:
            for key in tracked(new_keys, what, len(new_keys)):
                known[key] = compute(by_key[key])
        finally:
            save_json(path, {key: known[key] for key in by_key if key in known})
    return [known[key] for key in by_key]


def key_of(*inputs: object) -> str:
    """Names a result on disk by all that it was made from."""
    return checksum(repr(inputs))[:_KEY_LENGTH]


class _Memory:
    """One function's results, the latest first. Keys are compared, not hashed, so they may hold lists."""

    def __init__(self, keep: int, still_holds: Callable[[Any], bool] = lambda _: True) -> None:
        self._keep = keep
        self._still_holds = still_holds
        self._results: list[tuple[object, Any]] = []

    def result(self, key: object, compute: Callable[[], Any]) -> Any:
        for kept_key, result in self._results:
            if kept_key == key and self._still_holds(result):
                return result
        result = compute()
        # A new list, as another thread may be going through the old one.
        self._results = [(key, result), *self._results][: self._keep]
        return result


def _results_folder(folder: "Folder") -> Path:
    """Another release may compute other results."""
    return cache_folder(folder) / VERSION


@cache
def _adapter(compute: Callable[..., Any]) -> TypeAdapter[Any]:
    return TypeAdapter(compute.__annotations__["return"])


def _make_room(results: Path, keep: int) -> None:
    """Delete the oldest results, so that `keep` are there with one more."""
    with suppress(OSError):  # Another process may be doing the same.
        latest_first = sorted(results.glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)
        for path in latest_first[keep - 1 :]:
            path.unlink()
