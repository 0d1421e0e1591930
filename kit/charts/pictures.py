"""Charts as SVG, which shows on a screen or a page with no network, kernel or Vega runtime."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from types import ModuleType
from typing import Any

from markupsafe import Markup

from kit.store.cache import cached_on_disk
from kit.store.errors import is_installed, quick_jsonschema_import
from kit.store.folder import Folder
from kit.store.records import Rows

_PICTURES_KEPT = 24  # A few states of each chart that the screens and the brief show.
# Grey that is half transparent, and no background, suit both the light and the dark theme.
_ON_A_SCREEN = {
    "background": "transparent",
    "view": {"stroke": None},
    "axis": {"domain": False, "ticks": False, "gridColor": "#8884"},
    # Labels are measured here in the widths of Arial. A browser's own font may be a seventh wider, as DejaVu Sans is.
    "padding": {"left": 30, "right": 15, "top": 10, "bottom": 5},
    "legend": {"labelFontSize": 12, "columnPadding": 24},
}


def load_charts() -> ModuleType:
    """Altair is slow to import, so it waits until a chart is wanted.

    From deep in a cell's stack that can take over twice as long, so a new thread does it.
    """
    with quick_jsonschema_import(), ThreadPoolExecutor(1) as pool:
        return pool.submit(import_module, "kit.charts.plots").result()


def draw(study: Folder, chart: str, table: Rows[Any], *, title: Sequence[str] = (), width: int = 0) -> Markup:
    """A function of `plots` on a table, with its first marks in the order of the rows. Empty where there are none.

    `title`, with any subtitle after it, and `width` take the place of the chart's own.
    """
    if not table:
        return Markup("")
    if not is_installed("vl_convert"):
        return Markup("<p>No chart: this system lacks the package that draws them.</p>")
    return Markup(_svg(study, chart, table, title, width))


@cached_on_disk(keep=_PICTURES_KEPT)
def _svg(study: Folder, chart: str, table: Rows[Any], title: Sequence[str], width: int) -> str:
    import vl_convert

    plot = getattr(load_charts(), chart)
    altair_chart = plot(table.to_frame())
    spec = altair_chart.to_dict(validate=False)
    if title:
        text, *subtitle = title
        for layer in spec.get("layer", []):
            layer["title"] |= {"text": text, "subtitle": subtitle}
    if width:
        spec["width"] = width
    return vl_convert.vegalite_to_svg(spec, config=_ON_A_SCREEN)
