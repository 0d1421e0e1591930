"""Results that are kept while their inputs stay the same, so that nothing is ever invalidated by hand.

A cached function takes a study first. Its other arguments are inputs. So is whatever it reads from the study, which it
names once, in its decorator:

    @cached(files("evidence/manifest.yaml"))
    def read_manifest(folder: Folder) -> Manifest: ...

Every caller gets the same object, and must not change it.
"""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, cast

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from kit.store.cache_files import cache_folder, load_json, save_json
from kit.store.errors import InputError
from kit.store.files import checksum
from kit.store.notices import tracked
from kit.store.version import VERSION

if TYPE_CHECKING:
    from kit.store.folder import Folder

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
