"""Tells the open screens when an agent has done something in their study."""

import time
from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Thread
from weakref import WeakMethod

from kit.study import Study
from kit.work.activity import activity_revision

_SECONDS_BETWEEN_LOOKS = 2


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
        if (now := activity_revision(self._study)) == self._seen:
            return
        self._seen = now
        for reference in list(self.listeners):
            if tell := reference():
                tell()


_followers: dict[str, _Follower] = {}
_starting = Lock()


def follow_agents(study: Study, tell: Callable[[], None]) -> None:
    """The kernel looks at one file, so that an idle notebook sends no message, and stays idle."""
    with _starting:
        if not (follower := _followers.get(str(study.path))):
            follower = _followers[str(study.path)] = _Follower(study)
            follower.start()
        follower.listeners.append(WeakMethod(tell))
