"""The outside view: how the field divides itself, by what the scouts stored. Nothing here sends a request."""

from typing import NamedTuple

from kit.store import ledger
from kit.store.folder import Folder, read_run

TRAIL = "logs/scouting.jsonl"
ORIGINS = ("topic", "keyword", "outline")


class FieldTheme(NamedTuple):
    name: str
    origin: str
    """One of ORIGINS."""
    count: int  # type: ignore[assignment]  # It hides tuple.count, which nobody needs here.
    """Works in the group. For an outline, the articles that have this section."""
    total: int
    """Works that the search matched. For an outline, the articles read."""


def field_themes(folder: Folder) -> list[FieldTheme]:
    """From the latest stored replies for the study's present topic: topics, keywords, then sections, largest first."""
    topic = read_run(folder).topic
    latest = {}
    for event in ledger.read(folder, TRAIL):
        if event["query"] == topic:
            latest |= event.get("outside", {})
    return [
        FieldTheme(name, origin, count, latest[origin]["total"])
        for origin in ORIGINS
        if origin in latest
        for name, count in latest[origin]["counts"].items()
    ]
