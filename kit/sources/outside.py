"""The outside view: how the field divides itself, by what the scouts stored. Nothing here sends a request."""

import html
import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from kit.store import dict_ledger as ledger
from kit.store.folder import Folder, read_run
from kit.store.yamlfile import template

TRAIL = "logs/scouting.jsonl"
ORIGINS = ("topic", "keyword", "outline")
ARTICLES = 3  # Later hits are seldom about the topic itself.
MAX_GROUPS = 25
_MAX_NAME = 200
_HEADING = re.compile(r"^==(?!=)(.{1,500})==[ \t]*$", re.M)
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(nowiki|pre|syntaxhighlight)\b[^<>/]*>.*?(?:</\1>|\Z)", re.S)
# Wikitext in a heading, and what a reader sees of it.
_MARKUP = [
    (r"<ref\b[^<>/]*>.*?</ref>", ""),
    (r"\{\{(?:lang\|[^{}|]*|nowrap|visible anchor|vanchor)\|([^{}|]*)[^{}]*\}\}", r"\1"),
    (r"\{\{.*?\}\}+|<[^<>]*>|'{2,}", ""),
    (r"\[\[(?:[^\[\]]*\|)?([^\[\]|]*)\]\]", r"\1"),
    (r"-\{(?:[a-z-]+:)?([^{};]*)[^{}]*\}-", r"\1"),  # The first of a Chinese word's variants.
]


class FieldTheme(NamedTuple):
    name: str
    origin: str
    """One of ORIGINS."""
    count: int  # type: ignore[assignment]  # It hides tuple.count, which nobody needs here.
    """Works in the group. For an outline, the articles that have this section."""
    total: int
    """Works that the search matched. For an outline, the articles read."""


class Groups(TypedDict):
    """One reply, as the trail keeps it under its origin."""

    total: int
    counts: dict[str, int]


def field_themes(folder: Folder) -> list[FieldTheme]:
    """From the latest stored replies for the study's present topic: topics, keywords, then sections, largest first."""
    topic = read_run(folder).topic
    latest: dict[str, Groups] = {}
    for event in ledger.read(folder, TRAIL):
        if event.get("topic", event.get("query")) == topic:
            latest |= _replies_in(event)
    return [
        FieldTheme(name, origin, count, latest[origin]["total"])
        for origin in ORIGINS
        if origin in latest
        for name, count in latest[origin]["counts"].items()
    ]


def largest(counts: Mapping[str, int], total: int) -> Groups:
    kept = Counter(counts).most_common(MAX_GROUPS)
    return {"total": total, "counts": {name[:_MAX_NAME]: count for name, count in kept}}


def outline(wikitext: str) -> list[str]:
    """An article's top-level headings, each once, without the housekeeping ones."""
    names = map(_as_shown, _HEADING.findall(_UNSEEN.sub("", wikitext)))
    return [name for name in dict.fromkeys(names) if name and not _is_housekeeping(name)]


def _as_shown(heading: str) -> str:
    for markup, shown in _MARKUP:
        heading = re.sub(markup, shown, heading, flags=re.I)
    return " ".join(html.unescape(heading).split())


def _is_housekeeping(heading: str) -> bool:
    """Spaces don't count, as Korean headings are written with and without them."""
    names = {name.replace(" ", "") for name in template("scout-words.yaml")["housekeeping"]}
    return heading.lower().replace(" ", "") in names


def _replies_in(event: ledger.Event) -> dict[str, Groups]:
    if "outside" in event or not event.get("headings"):
        return event.get("outside", {})
    # Earlier releases kept only the headings, of all the articles in one list.
    articles = min(event.get("count") or ARTICLES, ARTICLES)
    counts = Counter(heading for heading in event["headings"] if not _is_housekeeping(heading))
    return {"outline": largest({name: min(count, articles) for name, count in counts.items()}, articles)}
