"""Notices and progress. They go to standard error, or to the screen whose button started the work."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
listener: ContextVar[Callable[[str, str], None] | None] = ContextVar("listener", default=None)
_said: set[str] = set()


def notice(message: str) -> None:
    if tell := listener.get():
        tell("notice", message)
    elif message not in _said:
        _said.add(message)
        print(message, file=sys.stderr)


def tracked(items: Iterable[T], what: str, total: int) -> Iterator[T]:
    """The items, with progress shown while they are worked through."""
    if tell := listener.get():
        for done, item in enumerate(items, 1):
            if done % max(total // 100, 1) == 0:
                tell("progress", f"{what}: {done} of {total}")
            yield item
    else:
        from tqdm import tqdm

        yield from tqdm(items, what, total, delay=2, leave=False, mininterval=1)
