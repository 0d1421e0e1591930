"""The files in .cache/. Each value is sealed, so one that is damaged, or that came with a sent study, is made again."""

import json
import os
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, TypeVar

from kit.store.files import write
from kit.store.personal import SEAL_LENGTH, own_key, seal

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
