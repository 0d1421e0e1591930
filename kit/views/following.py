"""Tells the open screens when an agent has done something in their study."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread
from weakref import WeakMethod

from kit.study import Study
from kit.work.activity import activity_revision

_SECONDS_BETWEEN_LOOKS = 2  # Soon enough for someone who watches an agent, and too seldom to cost anything.


class _Follower(Thread):
    def __init__(self, study: Study) -> None:
        super().__init__(daemon=True)
        self.listeners: list[WeakMethod[Callable[[], None]]] = []
        self._study = study
        self._seen = activity_revision(study)

    def run(self) -> None:
        while True:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            with suppress(OSError):  # The folder may be away for a moment, as while a zip is restored.
                self._look()

    def _look(self) -> None:
        revision = activity_revision(self._study)
        if revision == self._seen:
            return
        self._seen = revision
        for reference in list(self.listeners):
            if tell := reference():  # None once its screen is gone.
                tell()


_followers: dict[Path, _Follower] = {}
_starting = Lock()


def follow_agents(study: Study, tell: Callable[[], None]) -> None:
    """The kernel looks at one file, so that an idle notebook sends no message, and stays idle."""
    with _starting:
        if study.path not in _followers:
            _followers[study.path] = _Follower(study)
            _followers[study.path].start()
        _followers[study.path].listeners.append(WeakMethod(tell))
