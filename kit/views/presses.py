"""The press of a button: its uploads, one public call, its progress, and what it says afterwards."""

import inspect
import re
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kit.store.cache_files import cache_folder
from kit.store.files import is_device_name
from kit.store.notices import Listener
from kit.study import Study
from kit.views.drawing import View, templates

Reply = dict[str, Any]
"""JSON for the screen's script."""
_SECONDS_BETWEEN_REPORTS = 0.2  # Often enough for a bar to look smooth, and no flood of messages.
_ON_WINDOWS = sys.platform == "win32"
_FORBIDDEN_ON_WINDOWS = re.compile(r'[<>:"/\\|?*\x00-\x1f]')


@dataclass
class Message:
    """What the screen's script sends. `button` in controls.html explains the parts that come from a button."""

    number: float | None = None
    """The reply carries it back."""
    at: str | None = None
    """Names the control, beside which progress and the outcome show."""
    call: str | None = None
    arguments: dict[str, Any] = field(default_factory=dict)
    use: str = ""
    selected: str | None = None
    then: dict[str, Any] | None = None
    view: View = field(default_factory=dict)
    reload: bool = False
    pick: list[str] | None = None
    how: str = ""
    """A pick takes the place of the selection, unless this is "add" or "drop"."""
    stop: str | None = None
    """Names the control whose work is to stop."""
    name: str = ""
    """Of a file that is being uploaded."""
    offset: int = 0
    """Where in that file the attached piece begins."""

    @property
    def needs_fresh_data(self) -> bool:
        """Whether the study may have changed: by this call, or elsewhere."""
        return bool(self.call or self.reload)


class Press(Listener):
    def __init__(self, study: Study, message: Message, send: Callable[[Reply], None]) -> None:
        super().__init__()
        self.study = study
        self.message = message
        self.is_calling = False
        self.download: Path | None = None
        self._send = send
        self._reported_at = 0.0

    def progress(self, what: str, done: int, total: int) -> None:
        is_midway = 0 < done < total
        if is_midway and time.monotonic() - self._reported_at < _SECONDS_BETWEEN_REPORTS:
            return
        self._reported_at = time.monotonic()
        self._send({"at": self.message.at, "progress": {"what": what, "done": done, "total": total}})

    def call(self, name: str) -> str:
        """Make the button's call, and any that is to follow it. Gives the words for what changed, as HTML."""
        arguments = self.message.arguments
        then = self.message.then
        self.is_calling = True
        try:
            result = _call(self.study, name, arguments)
            if then:
                _call(self.study, then["call"], then["arguments"])
        finally:
            self.is_calling = False
        if name == "export":
            self.download = result
        template = templates("live").get_template("outcomes.html")
        outcomes = template.make_module({"study": self.study, "then": then})
        outcome = getattr(outcomes, name)
        return str(outcome(result, arguments))


def save_upload(study: Study, name: str, offset: int, piece: bytes) -> Path:
    """Files come in pieces, as the server drops any one message of over 10 MiB."""
    if _ON_WINDOWS:
        name = _usable_on_windows(name)
    path = cache_folder(study) / "uploads" / Path(name).name
    path.parent.mkdir(parents=True, exist_ok=True)
    mode = "ab" if offset else "wb"
    with path.open(mode) as file:
        file.write(piece)
    return path


def _usable_on_windows(name: str) -> str:
    """What is written to a device is lost, and what follows a colon names a hidden stream of another file."""
    name = _FORBIDDEN_ON_WINDOWS.sub("-", name).rstrip(". ")
    if not name or is_device_name(name):
        return f"upload-{name}"
    return name


def _call(study: Study, name: str, arguments: dict[str, Any]) -> Any:
    """All arguments come by name, so a parameter such as `*files` comes as a list."""
    function = getattr(Study, name)
    starred = inspect.getfullargspec(inspect.unwrap(function)).varargs
    named = dict(arguments)
    positional = named.pop(starred, []) if starred else []
    return function(study, *positional, **named)
