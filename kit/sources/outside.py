"""The outside view: how the field divides itself, by what the scouts stored. Nothing here sends a request."""

import html
import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from kit.sources.scout_log import SEARCHES, Groups, Searched
from kit.store.folder import Folder, read_run
from kit.store.yamlfile import template

ORIGINS = ("topic", "keyword", "outline")
ARTICLES = 3  # Later hits are seldom about the topic itself.
MAX_GROUPS = 25  # Of each origin. More would be a long tail that no map is expected to cover.
_MAX_NAME = 200  # In characters: a name comes from outside, and is stored.
# A top-level heading, such as "== History ==".
_HEADING = re.compile(r"^==(?!=)(.{1,500})==[ \t]*$", re.M)
# Comments and quoted code, in which a line like that is no heading.
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(nowiki|pre|syntaxhighlight)\b[^<>/]*>.*?(?:</\1>|\Z)", re.S)
# Wikitext in a heading, and what a reader sees of it.
_MARKUP = [
    (r"<ref\b[^<>/]*>.*?</ref>", ""),  # A footnote.
    # A template that shows its text: {{lang|fr|Texte}}.
    (r"\{\{(?:lang\|[^{}|]*|nowrap|visible anchor|vanchor)\|([^{}|]*)[^{}]*\}\}", r"\1"),
    (r"\{\{.*?\}\}+|<[^<>]*>|'{2,}", ""),  # Any other template, a tag, or the marks of bold and italics.
    (r"\[\[(?:[^\[\]]*\|)?([^\[\]|]*)\]\]", r"\1"),  # A link: [[Target|text]].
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


def field_themes(folder: Folder) -> list[FieldTheme]:
    """From the latest stored replies for the study's present topic: topics, keywords, then sections, largest first."""
    topic = read_run(folder).topic
    latest: dict[str, Groups] = {}
    for search in SEARCHES.read(folder):
        topic_then = search.query if search.topic is None else search.topic
        if topic_then == topic:
            latest |= _replies_in(search)
    themes = []
    for origin in ORIGINS:
        if groups := latest.get(origin):
            themes += [FieldTheme(name, origin, count, groups.total) for name, count in groups.counts.items()]
    return themes


def largest(counts: Mapping[str, int], total: int) -> Groups:
    largest_first = Counter(counts).most_common(MAX_GROUPS)
    return Groups(total=total, counts={name[:_MAX_NAME]: count for name, count in largest_first})


def outline(wikitext: str) -> list[str]:
    """An article's top-level headings, each once, without the housekeeping ones."""
    headings = _HEADING.findall(_UNSEEN.sub("", wikitext))
    names = map(_as_shown, headings)
    return [name for name in dict.fromkeys(names) if name and not _is_housekeeping(name)]


def _as_shown(heading: str) -> str:
    for markup, shown in _MARKUP:
        heading = re.sub(markup, shown, heading, flags=re.I)
    return " ".join(html.unescape(heading).split())


def _is_housekeeping(heading: str) -> bool:
    """Spaces don't count, as Korean headings are written with and without them."""
    names = {name.replace(" ", "") for name in template("scout-words.yaml")["housekeeping"]}
    return heading.lower().replace(" ", "") in names


def _replies_in(search: Searched) -> dict[str, Groups]:
    if search.outside is not None:
        return search.outside
    if not search.headings:
        return {}
    # Earlier releases kept only the headings, of all the articles in one list.
    articles = min(search.count or ARTICLES, ARTICLES)
    times_listed = Counter(heading for heading in search.headings if not _is_housekeeping(heading))
    counts = {name: min(times, articles) for name, times in times_listed.items()}
    return {"outline": largest(counts, articles)}
