"""A screen as an ipywidget. The browser sends each press here, and gets one reply."""

import inspect
import os
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock, RLock, Thread
from typing import Any
from weakref import WeakMethod

from anywidget import AnyWidget
from IPython import get_ipython
from IPython.display import DisplayHandle, display
from traitlets import List, Unicode

from kit.store.cache import cache_folder
from kit.store.errors import InputError, NoSuch
from kit.store.files import is_device_name
from kit.store.folder import tenant_of
from kit.store.notices import Listener, listener
from kit.study import Study
from kit.views.drawing import SCREENS, Drawing, Gather, View, templates
from kit.work.activity import activity_revision

Reply = dict[str, Any]
"""JSON for the screen's script."""
_SECONDS_BETWEEN_REPORTS = 0.2  # Often enough for a bar to look smooth, and no flood of messages.
_ON_WINDOWS = sys.platform == "win32"
_FORBIDDEN_ON_WINDOWS = re.compile(r'[<>:"/\\|?*\x00-\x1f]')

_SECONDS_BETWEEN_LOOKS = 2  # Soon enough for someone who watches an agent, and too seldom to cost anything.

_followers: dict[Path, list[WeakMethod[Callable[[], None]]]] = {}
"""For each study, whom to tell when an agent changes it."""
_starting = Lock()

_SCRIPTS = ("kernel.js", "fields.js", "notes.js", "picking.js", "desk.js", "screen.js")  # Joined into one module.
_STOPPED = "<p>Stopped. What was done so far is kept. Press the button again to go on.</p>"
_presses: set["Press"] = set()
"""Those that are being answered, on any screen of this kernel."""
_one_at_a_time = RLock()
"""One screen is drawn at a time, or several would each embed the same new sources."""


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


class Screen(AnyWidget):
    """`selection` holds the ids of what is ticked, picked in a chart or open. You can observe it, and set it."""

    _esm = "\n".join((SCREENS / "script" / name).read_text(encoding="utf-8") for name in _SCRIPTS)
    _css = (SCREENS / "screen.css").read_text(encoding="utf-8")
    _id = Unicode().tag(sync=True)
    _study = Unicode().tag(sync=True)
    html = Unicode().tag(sync=True)
    selection = List(Unicode()).tag(sync=True)

    def __init__(self, study: Study, gather: Gather) -> None:
        super().__init__()
        self._id = self.model_id
        self._drawing = Drawing(study, gather)
        self._is_headless = _is_headless()
        self._view: View = {}
        self._start_afresh_with_another_study()
        self._stills: list[DisplayHandle] = []
        self._last_still = ""
        self.on_msg(lambda _, message, buffers: self._receive(message, buffers))
        self.html = self._drawn("live")
        if _kernel() and not self._is_headless:
            _follow_agents(study, self._tell_of_a_change)

    def __repr__(self) -> str:
        return f"Screen({self._drawing.gather.__name__!r})"

    def _ipython_display_(self) -> None:
        """A widget dies with its kernel. The still before it is what a saved notebook then shows."""
        self._last_still = self._still()
        self._stills.append(display({"text/html": self._last_still}, raw=True, display_id=True))
        if not self._is_headless:
            bundle, metadata = self._repr_mimebundle_() or ({}, {})
            display(bundle, metadata=metadata, raw=True)

    def _tell_of_a_change(self) -> None:
        """The browser then asks for a new drawing, if the screen is in sight."""
        self.send({"changed": True})

    def _receive(self, content: dict[str, Any], buffers: list[Any]) -> Thread:
        """The work goes to a thread, so that other screens, and Stop, are answered meanwhile."""
        message = Message(**content)
        if message.selected:
            message.arguments = message.arguments | {message.selected: list(self.selection)}
        if not message.call:  # After a call, the view changes only if it succeeds.
            self._change_view(message)
        press = Press(self._drawing.study, message, self.send)
        thread = Thread(target=self._answer, args=[press, buffers], daemon=True)
        thread.start()
        return thread

    def _answer(self, press: Press, buffers: list[Any]) -> None:
        message = press.message
        _presses.add(press)
        listener.set(press)
        try:
            reply = self._act(press, buffers)
        except NoSuch as error:
            reply = {"error": f"That {error.thing} is no longer there, so nothing was changed."}
        except (InputError, OSError) as error:
            problem = _without_own_paths(press.study, str(error))
            reply = {"error": problem, "field": getattr(error, "field", "")}
        except KeyboardInterrupt:
            reply = {"stopped": True, "said": _STOPPED}
        except Exception as error:  # A fault of the kit's own must not leave the button waiting.
            self.log.exception("The action failed")
            reply = {"error": f"axiskit failed ({error!r:.200}). The log console has the details."}
        _presses.discard(press)
        listener.set(None)
        attached = [press.download.read_bytes()] if press.download else []
        envelope = {"reply": message.number, "at": message.at, "notices": press.notices}
        self.send(envelope | reply, attached)
        if ahead := self._drawing.gathered.get("ahead"):
            with suppress(InputError, OSError):  # It will be said when that is shown.
                ahead()
        if message.needs_fresh_data:
            self._update_stills()

    def _act(self, press: Press, buffers: list[Any]) -> Reply:
        message = press.message
        if buffers:
            path = _save_upload(press.study, message.name, message.offset, buffers[0])
            return {"path": str(path)}
        if message.stop is not None:
            for other in list(_presses):
                if other.message.at == message.stop:
                    other.stop.set()
            return {}
        reply: Reply = {}
        if message.call:
            if message.selected and not message.arguments[message.selected]:
                raise InputError("Nothing is selected. Tick one or more first.")
            said = press.call(message.call)
            reply["said"] = _without_own_paths(press.study, said)
            reply["download"] = press.download.name if press.download else None
            self._change_view(message)
        with _one_at_a_time:
            if message.needs_fresh_data:
                self._drawing.forget()
                self._start_afresh_with_another_study()
            self.html = self._drawn("live")
        return reply

    def _start_afresh_with_another_study(self) -> None:
        """A filter, a tick or a note's Undo must not outlive the study that it was for."""
        tenant = tenant_of(self._drawing.study)
        if tenant != self._study:
            self._study = tenant
            self.selection = []
            # For a person at the keyboard, a screen shows the verdicts that there are, and does not wait for the judge.
            self._view = {} if self._is_headless else {"seconds": 0}

    def _change_view(self, message: Message) -> None:
        """Change the view and the selection. A pick names ids, or groups of them such as a chart's cell."""
        self._view |= message.view
        if message.pick is None:
            return
        self._view["picked"] = message.pick
        groups = self._drawing.gathered.get("groups", {})
        picked: dict[str, None] = {}  # A set that keeps its order.
        for key in message.pick:
            picked |= dict.fromkeys(groups.get(key, [key]))
        others = [name for name in self.selection if name not in picked]
        if message.how == "add":
            self.selection = [*others, *picked]
        elif message.how == "drop":
            self.selection = others
        else:
            self.selection = list(picked)

    def _drawn(self, medium: str) -> str:
        is_working = any(press.is_calling for press in list(_presses))
        view = self._view | {"selection": self.selection, "working": is_working}
        try:
            with _one_at_a_time:
                return str(self._drawing.html(medium, view))
        except InputError as error:
            if self._is_headless:
                raise
            return templates(medium).get_template("fault.html").render(error=error)

    def _still(self) -> str:
        still = templates("still").get_template("still.html")
        return still.render(picture=self._drawn("still"), has_widget=not self._is_headless)

    def _update_stills(self) -> None:
        if not self._stills:
            return
        still = self._still()
        if still != self._last_still:
            self._last_still = still
            for shown in self._stills:
                shown.update({"text/html": still}, raw=True)


def screen(gather: Gather) -> Callable[[Study], Screen]:
    """The public call for a screen, with the name and the docstring of the function that gathers its data."""

    def show(study: Study) -> Screen:
        return Screen(study, gather)

    show.__name__ = gather.__name__
    show.__qualname__ = gather.__name__
    show.__doc__ = gather.__doc__
    return show


def _upload_folder(study: Study) -> Path:
    return cache_folder(study) / "uploads"


def _without_own_paths(study: Study, message: str) -> str:
    """The analyst knows a file that they dropped by its name, and never saw where it was put."""
    for folder in (_upload_folder(study), Path(".cache", "uploads"), cache_folder(study), study.path):
        message = message.replace(f"{folder}{os.sep}", "")
    return message


def _save_upload(study: Study, name: str, offset: int, piece: bytes) -> Path:
    """Files come in pieces, as the server drops any one message of over 10 MiB."""
    if _ON_WINDOWS:
        name = _usable_on_windows(name)
    path = _upload_folder(study) / Path(name).name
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


def _kernel() -> Any:
    return getattr(get_ipython(), "kernel", None)


def _is_headless() -> bool:
    """Whether this cell runs with nobody at the keyboard, as under papermill."""
    kernel = _kernel()
    if not kernel:
        return False
    request = kernel.get_parent().get("content", {})
    return not request.get("allow_stdin", True)


def _follow_agents(study: Study, tell: Callable[[], None]) -> None:
    """The kernel looks at one file, so that an idle notebook sends no message, and stays idle."""
    with _starting:
        if study.path not in _followers:
            watcher = Thread(target=_watch, args=[study, activity_revision(study)], daemon=True)
            _followers[study.path] = []
            watcher.start()
        _followers[study.path].append(WeakMethod(tell))


def _watch(study: Study, seen: object) -> None:
    while True:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        with suppress(OSError):  # The folder may be away for a moment, as while a zip is restored.
            revision = activity_revision(study)
            if revision == seen:
                continue
            seen = revision
            for reference in list(_followers[study.path]):
                if tell := reference():  # None once its screen is gone.
                    tell()
