"""The press of a button: one public call, its progress, and what it says afterwards."""

import inspect
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from kit.store.notices import Listener
from kit.study import Study
from kit.views.drawing import templates

Message = dict[str, Any]
_SECONDS_BETWEEN_REPORTS = 0.2


class Press(Listener):
    def __init__(self, study: Study, message: Message, send: Callable[[Message], None]) -> None:
        super().__init__()
        self.study = study
        self.message = message
        self.is_calling = False
        self.download: Path | None = None
        self._send = send
        self._reported_at = 0.0

    def progress(self, what: str, done: int, total: int) -> None:
        if 0 < done < total and time.monotonic() - self._reported_at < _SECONDS_BETWEEN_REPORTS:
            return
        self._reported_at = time.monotonic()
        self._send({"at": self.message.get("at"), "progress": {"what": what, "done": done, "total": total}})

    def call(self) -> str:
        """Make the button's call, and any that is to follow it. Gives the words for what changed, as HTML."""
        name = self.message["call"]
        given = self.message.get("arguments", {})
        then = self.message.get("then")
        self.is_calling = True
        try:
            result = _call(self.study, name, given)
            if then:
                _call(self.study, then["call"], then["arguments"])
        finally:
            self.is_calling = False
        if name == "export":
            self.download = result
        outcomes = templates("live").get_template("outcomes.html").make_module({"study": self.study, "then": then})
        return str(getattr(outcomes, name)(result, given))


def _call(study: Study, name: str, arguments: dict[str, Any]) -> Any:
    function = getattr(Study, name)
    starred = inspect.getfullargspec(inspect.unwrap(function)).varargs
    named = {key: value for key, value in arguments.items() if key != starred}
    return function(study, *arguments.get(starred or "", []), **named)
