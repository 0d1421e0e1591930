"""Scouting the topic, and the built-in workers before the gate: scouting an axis and profiling its sites."""

import re
from contextlib import suppress
from typing import Any

from kit.library.imports import add_items
from kit.library.library import library
from kit.plan.discovery.placements import source_axes
from kit.plan.map.domain_map import Axis, read_map
from kit.plan.tasks.schedule import PHASES, usual_queries
from kit.readers.records.source import Source, address_of
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import decode, now
from kit.store.folder import Folder
from kit.store.records import Rows
from kit.store.tasks import Task
from kit.web.fetch import ROBOT_NAME, Unreachable, Web, origin_of
from kit.web.scouts import Scouted, key_terms, run_scouts

# The start of a tag such as <link rel="alternate" type="application/rss+xml" href="/feed">.
_FEED_LINK = re.compile(r"<link\b[^<>]{0,300}application/(?:rss|atom)\+xml[^<>]{0,300}")
_HREF = re.compile(r"href=[\"'](?P<address>[^\"']+)")


def topic_query(folder: Folder) -> str:
    """What `scout` would send."""
    return key_terms(read_map(folder).topic)


def scout(folder: Folder) -> Rows[Scouted]:
    """Search Wikipedia, OpenAlex and any SearXNG server for the topic, and add what they find to the sources.

    Only the topic's key terms are sent, with the setting `contact`. The scouts are also asked how the field divides
    itself, which `themes` then shows. One that fails stops no other.

    Returns:
        A row for each scout, with the terms that were `sent`, and the `count` of results or the `error`.

    Example:
        >>> [(row.scout, row.count) for row in study.scout()]  # doctest: +SKIP
        [('wikipedia', 40), ('openalex', 40)]
    """
    items, entries = run_scouts(folder, [read_map(folder).topic])
    for name in dict.fromkeys(item["found_by"] for item in items):
        add_items(folder, [item for item in items if item["found_by"] == name], name)
    return Rows(Scouted, entries)


def sources_of(folder: Folder, axis: str) -> list[Source]:
    axes = source_axes(folder)
    return [source for source in library(folder).in_scope if axes.get(source.id) == axis]


def save_output(folder: Folder, task: Task, **content: Any) -> None:
    head = {"version": f"axiskit_{task.phase}_v1", "at": now()}
    yamlfile.save(folder.path / task.expected_outputs[0], head | content)


def scout_axis(folder: Folder, task: Task, axis: Axis, web: Web) -> None:
    """A task with an instruction of its own was made for what the usual queries did not find."""
    is_usual = task.instruction in ("", PHASES[task.phase].instruction)
    queries = usual_queries(read_map(folder), axis) if is_usual else task.queries
    if not queries:
        raise InputError(f"it needs a person or an agent, as the scouts have no query for this: {task.instruction}")
    items, entries = run_scouts(folder, queries, axis.id)
    silent = [entry.scout for entry in entries if entry.error]
    if silent and not items:
        raise InputError(f"nothing was found, but not every scout answered ({', '.join(silent)}). Retry it later.")
    # Several queries may bring one scout the same result.
    distinct = {(item["found_by"], item.get("source_url")): item for item in items}
    save_output(folder, task, sources=list(distinct.values()))


def profile_sites(folder: Folder, task: Task, axis: Axis, web: Web) -> None:
    sites = set()
    for source in sources_of(folder, axis.id):
        with suppress(Unreachable):
            sites.add(origin_of(address_of(source)))
    profiles = []
    unanswered = 0
    for site in sorted(sites):
        _, _, host = site.partition("//")
        profile: dict[str, Any] = {"source_name": host, "source_url": site}
        try:
            profile |= _how_to_list(web, site)
        except Unreachable as error:
            profile |= {"access_method": "unknown", "parse_feasibility": "unknown", "risks": [error.message]}
            unanswered += not error.lasting
        profiles.append(profile)
    save_output(folder, task, profiles=profiles)
    if unanswered:
        raise InputError(f"{unanswered} of {len(sites)} sites did not answer, so they have no profile. Retry it.")


def _how_to_list(web: Web, site: str) -> dict[str, Any]:
    """For an entry of the task's output: how the site's pages can be listed."""
    rules = web.rules(site)
    sitemap = next(rules.sitemaps, f"{site}/sitemap.xml")
    pages = _text_at(web, sitemap).count("<loc>")
    feed = _feed_address(_text_at(web, f"{site}/"))
    if pages:
        method = "sitemap"
        start = sitemap
    elif feed:
        method = "rss"
        start = feed
    else:
        method = "manual_web"
        start = site
    feasibility = "unknown" if method == "manual_web" else "easy"
    risks = []
    if not rules.can_fetch(f"{site}/", ROBOT_NAME):
        risks.append("its robots.txt forbids fetching")
    return {
        "access_method": method,
        "sitemap_entries": pages,
        "feed": feed,
        "parse_feasibility": feasibility,
        "collection_strategy": f"Start from {start}",
        "risks": risks,
    }


def _text_at(web: Web, url: str) -> str:
    """Empty where the site has no such page. One that does not answer may have it."""
    try:
        page = web.get(url)
    except Unreachable as error:
        if not error.lasting:
            raise
        return ""
    return decode(page.content, page.charset)


def _feed_address(html: str) -> str | None:
    link = _FEED_LINK.search(html)
    if not link:
        return None
    href = _HREF.search(link[0])
    return href["address"] if href else None
