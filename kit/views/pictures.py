"""Charts as SVG, which shows on a screen or a page with no network, kernel or Vega runtime."""

import json
from importlib import import_module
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


def draw(study: Study, chart: str, table: Rows[Any]) -> Markup:
    """A function of `charts` on a table, with its first marks in the order of the rows. Empty where there are none."""

    def render() -> str:
        import vl_convert

        spec = getattr(import_module("kit.views.charts"), chart)(table.to_frame()).to_dict(validate=False)
        return vl_convert.vegalite_to_svg(spec, config=_ON_A_SCREEN)

    key = checksum(json.dumps([row.model_dump() for row in table]))
    return Markup(cached(study, f"picture-{chart}", key, render) if table else "")
