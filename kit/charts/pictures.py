"""Charts as SVG, which shows on a screen or a page with no network, kernel or Vega runtime."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from types import ModuleType
from typing import Any

from markupsafe import Markup

from kit.store.cache import cached
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.store.records import Rows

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
        return pool.submit(import_module, "kit.charts.plots").result()


def draw(study: Folder, chart: str, table: Rows[Any], *, title: Sequence[str] = (), width: int = 0) -> Markup:
    """A function of `plots` on a table, with its first marks in the order of the rows. Empty where there are none.

    `title`, with any subtitle after it, and `width` take the place of the chart's own.
    """

    def render() -> str:
        import vl_convert

        spec = getattr(load_charts(), chart)(table.to_frame()).to_dict(validate=False)
        for layer in spec.get("layer", []) if title else ():
            layer["title"] |= {"text": title[0], "subtitle": list(title[1:])}
        if width:
            spec["width"] = width
        return vl_convert.vegalite_to_svg(spec, config=_ON_A_SCREEN)

    key = checksum(json.dumps([title, width, [row.model_dump() for row in table]]))
    name = f"picture-{chart}-titled" if title else f"picture-{chart}"
    return Markup(cached(study, name, key, render) if table else "")
