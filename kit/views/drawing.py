"""A screen as HTML: its template, filled with what its function gathered. Live, or as a still."""

import base64
import inspect
from collections.abc import Callable, Collection, Iterable, Mapping, Sized
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from kit.store.files import TEMPLATES
from kit.study import Study
from kit.text.markdown import as_read
from kit.text.tables import read_tables

SCREENS = TEMPLATES / "screens"

View = dict[str, Any]
"""Where the analyst is looking: a page, a filter, the selection. Nothing in it is a decision."""
Gather = Callable[..., dict[str, Any]]
"""Takes a study, and by name those keys of the view that change what it has to read."""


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
        view = {"selection": []} | (view or {})
        parameters = inspect.signature(self.gather).parameters
        needed = {name: view[name] for name in parameters if name in view}
        if needed != self._read_for:
            self.gathered = self.gather(self.study, **needed)
            self._read_for = needed
        template = templates(medium).get_template(f"{self.gather.__name__}.html")
        return Markup(template.render(self.gathered, view=view, selection=view["selection"]))


@cache
def templates(medium: str) -> Environment:
    """`medium` is live or still. Only a live screen has controls."""
    environment = Environment(
        loader=FileSystemLoader(SCREENS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        all_in=_all_in,
        among=_among,
        base64=_base64,
        counted=_counted,
        percent=lambda share: f"{share:.0%}",
        as_read=as_read,
        tables=read_tables,
        words=lambda name: str(name).replace("_", " "),
    )
    environment.globals["live"] = medium == "live"
    environment.globals["ui"] = environment.get_template("controls.html").module
    return environment


def _base64(content: str | bytes) -> str:
    return base64.b64encode(content.encode() if isinstance(content, str) else content).decode()


def _all_in(keys: Collection[str], others: Collection[str]) -> bool:
    """Whether there are keys, and each is one of the others. The lengths spare a set of thousands."""
    return 0 < len(keys) <= len(others) and set(keys).issubset(others)


def _among(keys: Iterable[str], mapping: Mapping[str, Any]) -> list[Any]:
    """The values of those keys that the mapping has."""
    return [mapping[key] for key in keys if key in mapping]


def _counted(things: int | Sized, noun: str, plural: str = "") -> str:
    """As in "1 axis" and "1,200 sources"."""
    count = things if isinstance(things, int) else len(things)
    if count == 1:
        return f"1 {noun}"
    plural = plural or f"{noun}s"
    return f"{count:,} {plural}"
