"""Charts as SVG, which shows on a screen or a page with no network, kernel or Vega runtime."""

import json
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from types import ModuleType
from typing import Any

from markupsafe import Markup

from kit.store.cache import cached
from kit.store.files import checksum
from kit.store.records import Rows
from kit.study import Study

_ON_A_SCREEN = {
    "background": "transparent",
    "view": {"stroke": None},
    "axis": {"domain": False, "ticks": False, "gridColor": "#8884"},
    "legend": {"labelFontSize": 12},
}


def load_charts() -> ModuleType:
    """Altair takes two seconds to import, so it waits until a chart is wanted.

    From deep in a cell's stack that can take over twice as long, so a new thread does it.
    """
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(import_module, "kit.views.charts").result()


def draw(study: Study, chart: str, table: Rows[Any]) -> Markup:
    """A function of `charts` on a table, with its first marks in the order of the rows. Empty where there are none."""

    def render() -> str:
        import vl_convert

        spec = getattr(load_charts(), chart)(table.to_frame()).to_dict(validate=False)
        return vl_convert.vegalite_to_svg(spec, config=_ON_A_SCREEN)

    key = checksum(json.dumps([row.model_dump() for row in table]))
    return Markup(cached(study, f"picture-{chart}", key, render) if table else "")
