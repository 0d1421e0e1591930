"""A live screen. Each button names one public call, and its fields are that call's arguments."""

import inspect
from pathlib import Path
from typing import Any
from weakref import WeakSet

from anywidget import AnyWidget
from markupsafe import Markup
from traitlets import Unicode

from kit.store.errors import InputError
from kit.store.folder import cache_folder
from kit.store.notices import listener
from kit.study import Study
from kit.views.page import write_page
from kit.views.screen import AT_ONCE, SCREENS, Screen

_open: "WeakSet[Widget]" = WeakSet()
_FOR_ALL = ("judging",)
"""Keys of the view that one screen sets for the others: a report is dropped into one, and judged in the review."""


class Widget(AnyWidget):
    _esm = (SCREENS / "screen.js").read_text(encoding="utf-8")
    _css = (SCREENS / "screen.css").read_text(encoding="utf-8")
    html = Unicode().tag(sync=True)

    def __init__(self, screen: Screen) -> None:
        super().__init__(html=str(screen.html("live", AT_ONCE)))
        self.screen = screen
        self.view = dict(AT_ONCE)
        self.on_msg(lambda _, message, buffers: self.receive(message, buffers))
        _open.add(self)

    def __repr__(self) -> str:
        return "Run this cell to see its screen."

    def receive(self, message: dict[str, Any], buffers: list[Any]) -> None:
        """Every message gets one reply, with its outcome or its error. The other screens follow."""
        token = listener.set(lambda kind, text: self.send({kind: text}))
        try:
            reply, attached = self._upload(message, buffers[0]) if buffers else self._act(message)
        except (InputError, OSError) as error:
            reply, attached = {"error": str(error), "field": getattr(error, "field", "")}, []
        except Exception as error:  # A fault of the kit's own must not leave the button waiting.
            self.log.exception("The action failed")
            reply, attached = {"error": f"axiskit failed ({error!r:.200}). The log console has the details."}, []
        finally:
            listener.reset(token)
        self.send({"reply": message.get("number"), **reply}, attached)
        for other in list(_open) if message.get("call") else []:
            if other is not self and other.comm:
                other.view |= {key: value for key, value in message.get("view", {}).items() if key in _FOR_ALL}
                other.redraw()

    def redraw(self) -> None:
        try:
            self.html = str(self.screen.html("live", self.view))
        except InputError as error:
            self.html = str(Markup('<p class="error">{}</p><button data-act="{{}}">Look again</button>').format(error))

    def _upload(self, message: dict[str, Any], piece: bytes) -> tuple[dict[str, Any], list[bytes]]:
        """Files come in pieces, as the server drops any one message of over 10 MiB."""
        path = cache_folder(self.screen.study) / "uploads" / Path(message["name"]).name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab" if message["offset"] else "wb") as file:
            file.write(piece)
        return {"path": str(path)}, []

    def _act(self, message: dict[str, Any]) -> tuple[dict[str, Any], list[bytes]]:
        name = message.get("call")
        result = _call(self.screen.study, name, message.get("arguments", {})) if name else None
        self.view |= message.get("view", {}) | ({"called": name, "result": result} if name else {})
        self.redraw()
        if isinstance(result, Path) and name in ("export", "write_page"):
            return {"download": result.name}, [result.read_bytes()]
        return {}, []


def _call(study: Study, name: str, arguments: dict[str, Any]) -> Any:
    function = write_page if name == "write_page" else getattr(Study, name)
    starred = inspect.getfullargspec(inspect.unwrap(function)).varargs
    return function(study, *arguments.pop(starred, []) if starred else [], **arguments)
