"""Notices, progress and Stop. They go to standard error, or to the screen whose button started the work."""

import sys
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

T = TypeVar("T")


class Listener:
    """Follows one piece of work, and may ask it to stop."""

    def __init__(self) -> None:
        self.notices: list[str] = []
        self.stop = Event()

    def progress(self, what: str, done: int, total: int) -> None:
        """A listener that shows progress overrides this."""


listener: ContextVar[Listener | None] = ContextVar("listener", default=None)
_said: set[str] = set()


def notice(message: str) -> None:
    if listening := listener.get():
        listening.notices.append(message)
    elif message not in _said:
        _said.add(message)
        print(message, file=sys.stderr)


def heed_stop() -> None:
    """Stop acts as Ctrl-C does, at a point where the work can be left and taken up again."""
    listening = listener.get()
    if listening and listening.stop.is_set():
        raise KeyboardInterrupt


def show_progress(what: str, done: int, total: int) -> None:
    if listening := listener.get():
        listening.progress(what, done, total)
    if done < total:
        heed_stop()


def tracked(items: Iterable[T], what: str, total: int) -> Iterator[T]:
    """The items, with progress shown while they are worked through."""
    if listener.get():
        show_progress(what, 0, total)
        for done, item in enumerate(items, 1):
            yield item
            show_progress(what, done, total)
    else:
        from tqdm import tqdm

        yield from tqdm(items, what, total, delay=2, leave=False, mininterval=1)
