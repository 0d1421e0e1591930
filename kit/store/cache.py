"""Results that are kept while their inputs stay the same, so that nothing is ever invalidated by hand.

A cached function takes a study first. Its other arguments are inputs. So is whatever it reads from the study, which it
names once, in its decorator:

    @cached(files("evidence/manifest.yaml"))
    def read_manifest(folder: Folder) -> Manifest: ...

Every caller gets the same object, and must not change it.

`cached` keeps results in memory. All that is kept on disk goes through `Blobs`, which seals each value with this
user's key, so that a cache that came with somebody else's study is not believed.
"""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing, suppress
from functools import cache, wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, Protocol, TypeVar, cast

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from kit.store.errors import InputError
from kit.store.files import checksum
from kit.store.notices import tracked
from kit.store.personal import SEAL_LENGTH, own_key, seal
from kit.store.version import VERSION

_SECONDS_TO_WAIT = 60  # For another process that is writing a large batch.

Function = TypeVar("Function", bound=Callable[..., Any])
Item = TypeVar("Item")
Result = TypeVar("Result")

_KEY_LENGTH = 24  # Of a checksum: too long to collide.

CachedError = Annotated[
    InputError,
    PlainValidator(lambda fields: InputError(*fields)),
    PlainSerializer(lambda error: [error.message, error.file and str(error.file), error.line]),
]
"""An error that is part of a result on disk."""

_TABLE = "CREATE TABLE blobs (key text primary key, value blob)"
_SOUND_BUT_UNUSABLE = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL)

Input = Callable[[Any], object]
"""Takes a study, and gives a value that changes whenever some part of it does."""


class HasPath(Protocol):
    """All that a cache knows of a study."""

    path: Path


def cached(
    *inputs: Input, keep: int = 1, still_holds: Callable[[Any], bool] = lambda _: True
) -> Callable[[Function], Function]:
    """Keep a function's last `keep` results in memory, and give one again while its arguments and `inputs` are equal.

    `still_holds` is for a result that can go stale by itself.
    """

    def decorate(compute: Function) -> Function:
        remembered = _memory(keep, still_holds)

        @wraps(compute)
        def call(folder: HasPath, *arguments: Any) -> Any:
            key = (folder.path, arguments, [read(folder) for read in inputs])
            return remembered(key, lambda: compute(folder, *arguments))

        return cast(Function, call)

    return decorate


def cached_on_disk(*inputs: Input, keep: int = 1) -> Callable[[Function], Function]:
    """Like `cached`, for results that are to outlast the process.

    The function's return annotation says how to store them. Arguments and inputs are told apart by their `repr`.
    """

    def decorate(compute: Function) -> Function:
        prefix = f"{compute.__module__}.{compute.__name__}/"
        remembered = _memory(keep)

        def load_or_compute(folder: HasPath, key: str, arguments: tuple[Any, ...]) -> Any:
            results = Blobs(folder, "results")
            stored = results.get([key]).get(key)
            if stored is None:
                plain = _adapter(compute).dump_python(compute(folder, *arguments), exclude_defaults=True)
                stored = json.dumps(plain).encode()
                results.put({key: stored})
                results.keep_latest(prefix, keep)
            # A new result is read back too, so it is the same as the one that the next process gets.
            return _adapter(compute).validate_python(json.loads(stored))

        @wraps(compute)
        def call(folder: HasPath, *arguments: Any) -> Any:
            key = prefix + key_of(VERSION, arguments, [read(folder) for read in inputs])
            return remembered((folder.path, key), lambda: load_or_compute(folder, key, arguments))

        return cast(Function, call)

    return decorate


def cached_each(
    folder: HasPath, name: str, items: Mapping[Any, Item], compute: Callable[[Item], Result], what: str
) -> list[Result]:
    """A JSON value for each item, which `items` holds under its inputs.

    Only those with new inputs are computed, and an interrupted run keeps its part.
    """
    results = Blobs(folder, "results")
    known = json.loads(results.get([name]).get(name, b"{}"))
    by_key = {key_of(VERSION, inputs): item for inputs, item in items.items()}
    new_keys = [key for key in by_key if key not in known]
    if new_keys:
        try:
            for key in tracked(new_keys, what, len(new_keys)):
                known[key] = compute(by_key[key])
        finally:
            still_wanted = {key: known[key] for key in by_key if key in known}
            results.put({name: json.dumps(still_wanted).encode()})
    return [known[key] for key in by_key]


def files(*names: str) -> Input:
    """The study's files at these relative paths, as an input."""
    return lambda folder: file_revisions(folder.path / name for name in names)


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


def key_of(*inputs: object) -> str:
    """Names a result on disk by all that it was made from."""
    return checksum(repr(inputs))[:_KEY_LENGTH]


def cache_folder(folder: HasPath) -> Path:
    """.cache/ or, for a study that is read-only, a folder that lasts as long as this process."""
    path = folder.path / ".cache"
    with suppress(OSError):
        path.mkdir(exist_ok=True)
    if os.access(path, os.W_OK):
        return path
    return Path(_scratch(folder.path).name)


class Blobs:
    """Sealed values under their keys, in SQLite. Where it cannot be read or written, a cache is simply empty.

    Each `name` has its own file, so damage to what is quick to make again costs no embeddings or verdicts.
    """

    def __init__(self, place: HasPath | Path, name: str) -> None:
        folder = place if isinstance(place, Path) else cache_folder(place)
        self._file = folder / f"{name}.sqlite"
        self._seal_key = b"" if isinstance(place, Path) else own_key()  # Only a study can have been sent.

    def get(self, keys: Sequence[str]) -> dict[str, bytes]:
        """Those that are there, with a seal that fits."""
        query = "select key, cast(value as blob) from blobs where key in (select value from json_each(?))"
        rows = self._run(lambda db: db.execute(query, [json.dumps(keys)]).fetchall())
        values = {}
        for key, stored in rows or []:
            value = (stored or b"")[SEAL_LENGTH:]
            if value and stored.startswith(seal(key, value, self._seal_key)):
                values[key] = value
        return values

    def put(self, values: Mapping[str, bytes]) -> None:
        rows = [(key, seal(key, value, self._seal_key) + value) for key, value in values.items()]
        self._run(lambda db: db.executemany("insert or replace into blobs values (?, ?)", rows))

    def keep_latest(self, prefix: str, count: int) -> None:
        """Delete the others whose keys start so."""
        older = "select rowid from blobs where instr(key, ?) = 1 order by rowid desc limit -1 offset ?"
        self._run(lambda db: db.execute(f"delete from blobs where rowid in ({older})", [prefix, count]))

    def _run(self, work: Callable[[sqlite3.Connection], Result]) -> Result | None:
        """A damaged file is thrown away, and the work is done on a new one."""
        try:
            return self._in_transaction(work)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorcode", None) in _SOUND_BUT_UNUSABLE:
                return None
        with suppress(OSError, sqlite3.DatabaseError):
            self._file.unlink(missing_ok=True)
            return self._in_transaction(work)
        return None

    def _in_transaction(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        with closing(sqlite3.connect(self._file, timeout=_SECONDS_TO_WAIT)) as db, db:
            db.execute("pragma synchronous = off")
            db.execute(_TABLE.replace("TABLE", "TABLE IF NOT EXISTS"))
            # A file that somebody sent could have a view or a trigger that never ends.
            if db.execute("select sql from sqlite_master where sql is not null").fetchall() != [(_TABLE,)]:
                raise sqlite3.DatabaseError("this is not the kit's table")
            return work(db)


@cache
def _scratch(study: Path) -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="axiskit-", ignore_cleanup_errors=True)


@cache
def _adapter(compute: Callable[..., Any]) -> TypeAdapter[Any]:
    return TypeAdapter(compute.__annotations__["return"])


def _memory(keep: int, still_holds: Callable[[Any], bool] = lambda _: True) -> Callable[..., Any]:
    """For one function's results. Keys are compared, not hashed, so they may hold lists."""
    latest_first: list[tuple[object, Any]] = []

    def remembered(key: object, compute: Callable[[], Any]) -> Any:
        nonlocal latest_first
        for kept_key, result in latest_first:
            if kept_key == key and still_holds(result):
                return result
        result = compute()
        # A new list, as another thread may be going through the old one.
        latest_first = [(key, result), *latest_first][:keep]
        return result

    return remembered
