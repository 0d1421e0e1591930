"""A screen as HTML: its template, filled with what its function gathered. Live, or as a still."""

import base64
import inspect
from collections.abc import Callable
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from kit.store.files import TEMPLATES
from kit.study import Study

SCREENS = TEMPLATES / "screens"

View = dict[str, Any]
"""Where the analyst is looking: a page, a filter, the selection. Nothing in it is a decision."""
Gather = Callable[..., dict[str, Any]]
"""Takes a study, and by name those keys of the view that change what it has to read."""


@cache
def templates(medium: str) -> Environment:
    """`medium` is live or still. Only a live screen has controls."""
    found = Environment(loader=FileSystemLoader(SCREENS), autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    found.globals["live"] = medium == "live"
    found.filters["among"] = lambda keys, mapping: [mapping[key] for key in keys if key in mapping]
    found.filters["all_in"] = lambda keys, others: 0 < len(keys) <= len(others) and set(keys).issubset(others)
    found.filters["words"] = lambda name: str(name).replace("_", " ")
    found.filters["counted"] = _counted
    found.filters["base64"] = lambda text: base64.b64encode(text.encode()).decode()
    found.globals["ui"] = found.get_template("controls.html").module
    return found


def _counted(things: Any, noun: str, plural: str = "") -> str:
    count = things if isinstance(things, int) else len(things)
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


class Drawing:
    """It keeps what it has read, so that another page or a tick does not gather it again."""

    def __init__(self, study: Study, gather: Gather) -> None:
        self.study = study
        self.gather = gather
        self.gathered: dict[str, Any] = {}
        self._read_for: View | None = None

    def forget(self) -> None:
        self._read_for = None

    def html(self, medium: str, view: View | None = None) -> Markup:
        view = {"selection": [], **(view or {})}
        needed = {name: view[name] for name in inspect.signature(self.gather).parameters if name in view}
        if needed != self._read_for:
            self.gathered = self.gather(self.study, **needed)
            self._read_for = needed
        template = templates(medium).get_template(f"{self.gather.__name__}.html")
        return Markup(template.render(self.gathered, view=view, selection=view["selection"]))
