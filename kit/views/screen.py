"""A screen is a template and a function that gathers what it shows. It is drawn live, in a rerun, or on the page."""

import base64
import json
from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from kit.store.cache import cached
from kit.store.files import TEMPLATES, checksum
from kit.store.folder import setting
from kit.study import Study

SCREENS = TEMPLATES / "screens"

View = dict[str, Any]
"""Where the analyst is looking: a page, a filter, an open row. Nothing in it is a decision."""
AT_ONCE: View = {"seconds": 0}
"""For a person at the keyboard, a screen shows the verdicts that there are, and does not wait for the judge."""
Gather = Callable[[Study, View], dict[str, Any]]


@cache
def templates(medium: str) -> Environment:
    """`medium` is live, notebook or page. Only a live screen has controls."""
    found = Environment(loader=FileSystemLoader(SCREENS), autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    found.globals |= {"live": medium == "live", "medium": medium, "chat": lambda: setting(None, "chat_url")}
    found.filters["among"] = lambda keys, mapping: [mapping[key] for key in keys if key in mapping]
    found.filters["words"] = lambda name: str(name).replace("_", " ")
    found.filters["base64"] = lambda text: base64.b64encode(text.encode()).decode()
    found.globals["ui"] = found.get_template("controls.html").module
    return found


class Screen:
    def __init__(self, study: Study, gather: Gather) -> None:
        self.study, self._gather = study, gather

    def html(self, medium: str, view: View | None = None) -> Markup:
        shown = {"study": self.study, "view": view or {}, **self._gather(self.study, view or {})}
        return Markup(templates(medium).get_template(f"{self._gather.__name__}.html").render(shown))

    def _ipython_display_(self) -> None:
        from IPython import get_ipython
        from IPython.display import display

        kernel = getattr(get_ipython(), "kernel", None)
        attended = kernel and kernel.get_parent()["content"].get("allow_stdin")
        # Drawn outside any widget, so that a fault fails a headless run.
        still = self.html("notebook", AT_ONCE if attended else {})
        style = (SCREENS / "screen.css").read_text(encoding="utf-8")
        bundle = {"text/html": f'<style>{style}</style><div class="axiskit">{still}</div>'}
        # A run with nobody at the keyboard gets no widget, which would hang at "Loading" once its kernel is gone.
        if attended:
            from kit.views.widget import Widget

            bundle |= (Widget(self)._repr_mimebundle_() or [{}])[0]
        display(bundle, raw=True)


def screen(gather: Gather) -> Callable[[Study], Screen]:
    @wraps(gather)
    def show(study: Study) -> Screen:
        return Screen(study, gather)

    return show


def draw(study: Study, chart: str, rows: list[dict[str, Any]], **options: Any) -> Markup:
    """A function of `charts` as SVG, which shows with no network and no kernel. Empty when there are no rows."""

    def render() -> str:
        import pandas as pd
        import vl_convert

        from kit.views import charts

        spec = getattr(charts, chart)(pd.DataFrame(rows), **options).to_dict(validate=False)
        return vl_convert.vegalite_to_svg(spec, config=charts.CONFIG)

    key = checksum(json.dumps([rows, options]))
    return Markup(cached(study, f"chart-{chart}-{checksum(str(options))[:8]}", key, render) if rows else "")
