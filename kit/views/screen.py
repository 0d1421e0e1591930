"""A screen as an ipywidget. The browser sends each press here, and gets one reply."""

from collections.abc import Callable
from pathlib import Path
from threading import RLock, Thread
from typing import Any

from anywidget import AnyWidget
from IPython import get_ipython
from IPython.display import DisplayHandle, display
from traitlets import List, Unicode

from kit import InputError, Study
from kit.store.cache_files import cache_folder
from kit.store.notices import listener
from kit.views.drawing import SCREENS, Drawing, Gather, View, templates
from kit.views.following import follow_agents
from kit.views.presses import Message, Press

_SCRIPTS = ("kernel.js", "fields.js", "notes.js", "picking.js", "screen.js")
_STOPPED = "<p>Stopped. What was done so far is kept. Press the button again to go on.</p>"
_presses: set[Press] = set()
_one_at_a_time = RLock()
"""One screen is drawn at a time, or several would each embed the same new sources."""


class Screen(AnyWidget):
    """`selection` holds the ids of what is ticked, picked in a chart or open. You can observe it, and set it."""

    _esm = "\n".join((SCREENS / "script" / name).read_text(encoding="utf-8") for name in _SCRIPTS)
    _css = (SCREENS / "screen.css").read_text(encoding="utf-8")
    _id = Unicode().tag(sync=True)
    html = Unicode().tag(sync=True)
    selection = List(Unicode()).tag(sync=True)

    def __init__(self, study: Study, gather: Gather) -> None:
        super().__init__()
        self._id = self.model_id
        self._drawing = Drawing(study, gather)
        self._is_headless = _is_headless()
        # For a person at the keyboard, a screen shows the verdicts that there are, and does not wait for the judge.
        self._view: View = {} if self._is_headless else {"seconds": 0}
        self._stills: list[DisplayHandle] = []
        self._last_still = ""
        self.on_msg(lambda _, message, buffers: self._receive(message, buffers))
        self.html = self._drawn("live")
        if _kernel() and not self._is_headless:
            follow_agents(study, self._tell_of_a_change)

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

    def _receive(self, message: Message, buffers: list[Any]) -> Thread:
        """The work goes to a thread, so that other screens, and Stop, are answered meanwhile."""
        if taker := message.get("selected"):
            message["arguments"] = {**message.get("arguments", {}), taker: list(self.selection)}
        if not message.get("call"):
            self._look(message)
        press = Press(self._drawing.study, message, self.send)
        thread = Thread(target=self._answer, args=[press, buffers], daemon=True)
        thread.start()
        return thread

    def _answer(self, press: Press, buffers: list[Any]) -> None:
        _presses.add(press)
        listener.set(press)
        reply: Message
        try:
            reply = self._upload(press.message, buffers[0]) if buffers else self._act(press)
        except (InputError, OSError) as error:
            reply = {"error": str(error), "field": getattr(error, "field", "")}
        except KeyboardInterrupt:
            reply = {"stopped": True, "said": _STOPPED}
        except Exception as error:  # A fault of the kit's own must not leave the button waiting.
            self.log.exception("The action failed")
            reply = {"error": f"axiskit failed ({error!r:.200}). The log console has the details."}
        _presses.discard(press)
        listener.set(None)
        attached = [press.download.read_bytes()] if press.download else []
        about = {"reply": press.message.get("number"), "at": press.message.get("at"), "notices": press.notices}
        self.send(about | reply, attached)
        if press.message.get("call") or press.message.get("reload"):
            self._keep_still()

    def _act(self, press: Press) -> Message:
        message = press.message
        reply: Message = {}
        if "stop" in message:
            _stop_the_work_at(message["stop"])
            return reply
        if message.get("call"):
            if message.get("selected") and not message["arguments"][message["selected"]]:
                raise InputError("Nothing is selected. Tick one or more first.")
            reply = {"said": press.call(), "download": press.download and press.download.name}
            self._look(message)
        with _one_at_a_time:
            if message.get("call") or message.get("reload"):
                self._drawing.forget()
            self.html = self._drawn("live")
        return reply

    def _look(self, message: Message) -> None:
        """Change the view and the selection. A pick names ids, or groups of them such as a chart's cell."""
        self._view |= message.get("view", {})
        if message.get("pick") is None:
            return
        groups = self._drawing.gathered.get("groups", {})
        picked = dict.fromkeys(name for key in message["pick"] for name in groups.get(key, [key]))
        others = [name for name in self.selection if name not in picked]
        self._view["picked"] = message["pick"]
        self.selection = {"add": [*others, *picked], "drop": others}.get(message.get("how", ""), list(picked))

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

    def _keep_still(self) -> None:
        if self._stills and (still := self._still()) != self._last_still:
            self._last_still = still
            for shown in self._stills:
                shown.update({"text/html": still}, raw=True)

    def _upload(self, message: Message, piece: bytes) -> Message:
        """Files come in pieces, as the server drops any one message of over 10 MiB."""
        path = cache_folder(self._drawing.study) / "uploads" / Path(message["name"]).name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab" if message["offset"] else "wb") as file:
            file.write(piece)
        return {"path": str(path)}


def screen(gather: Gather) -> Callable[[Study], Screen]:
    def show(study: Study) -> Screen:
        return Screen(study, gather)

    show.__name__ = show.__qualname__ = gather.__name__
    show.__doc__ = gather.__doc__
    return show


def _stop_the_work_at(control: str) -> None:
    for press in list(_presses):
        if press.message.get("at") == control:
            press.stop.set()


def _kernel() -> Any:
    return getattr(get_ipython(), "kernel", None)


def _is_headless() -> bool:
    """Whether this cell runs with nobody at the keyboard, as under papermill."""
    kernel = _kernel()
    request = kernel.get_parent().get("content", {}) if kernel else {}
    return not request.get("allow_stdin", True)
