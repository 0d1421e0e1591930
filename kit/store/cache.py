"""Results that outlast the process. Each carries a check of its own, so a damaged one is made again."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from kit.store.files import write
from kit.store.folder import VERSION, Folder, cache_folder
from kit.store.notices import tracked

K = TypeVar("K")
T = TypeVar("T")
_SEAL_BYTES = 8


def cached(folder: Folder, name: str, key: str, compute: Callable[[], T]) -> T:
    """The JSON value that `compute` gave when `key` was last the same."""
    kept = _load(folder, name)
    if kept.get("key") == key:
        return kept["value"]
    value = compute()
    _keep(folder, name, {"key": key, "value": value})
    return value


def cached_each(folder: Folder, name: str, items: Mapping[str, K], compute: Callable[[K], T], what: str) -> list[T]:
    """A JSON value for each item. Only those under a new key are computed, and an interrupted run keeps its part."""
    known = _load(folder, name)
    new = [key for key in items if key not in known]
    try:
        for key in tracked(new, what, len(new)) if new else ():
            known[key] = compute(items[key])
    finally:
        if new:
            _keep(folder, name, {key: known[key] for key in items if key in known})
    return [known[key] for key in items]


class Blobs:
    """Many small values under their keys, in SQLite."""

    def __init__(self, place: Folder | Path, name: str) -> None:
        folder = place if isinstance(place, Path) else cache_folder(place)
        self._file = folder / f"{name}.sqlite"

    def get(self, keys: Sequence[str]) -> dict[str, bytes]:
        query = "select key, cast(value as blob) from blobs where key in (select value from json_each(?))"
        rows = self._run(lambda db: db.execute(query, [json.dumps(keys)]).fetchall())
        return {key: value for key, sealed in rows if (value := _unsealed(sealed or b""))}

    def put(self, values: Mapping[str, bytes]) -> None:
        rows = [(key, _sealed(value)) for key, value in values.items()]
        self._run(lambda db: db.executemany("insert or replace into blobs values (?, ?)", rows))

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        def attempt() -> T:
            with closing(sqlite3.connect(self._file, timeout=60)) as db, db:
                db.execute("pragma synchronous = off")
                db.execute("create table if not exists blobs (key text primary key, value blob)")
                return work(db)

        try:
            return attempt()
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL):
                raise  # The file is sound.
            self._file.unlink(missing_ok=True)
            return attempt()


def _path(folder: Folder, name: str) -> Path:
    return cache_folder(folder) / VERSION / f"{name}.json"


def _load(folder: Folder, name: str) -> dict[str, Any]:
    with suppress(OSError):
        return json.loads(_unsealed(_path(folder, name).read_bytes()) or "{}")
    return {}


def _keep(folder: Folder, name: str, content: dict[str, Any]) -> None:
    with suppress(OSError):  # A study on a full disk still opens.
        write(_path(folder, name), _sealed(json.dumps(content).encode()))


def _sealed(data: bytes) -> bytes:
    return b"%08x" % zlib.crc32(data) + data


def _unsealed(sealed: bytes) -> bytes:
    """Empty where it is damaged."""
    data = sealed[_SEAL_BYTES:]
    return data if _sealed(data) == sealed else b""
