"""Built-in workers before the gate: scouting sources and profiling their sites."""

import re
from contextlib import suppress
from typing import Any

from kit.plan.discovery.placements import source_axes
from kit.plan.map.domain_map import Axis, read_map
from kit.plan.tasks.schedule import PHASES, usual_queries
from kit.sources.catalog import active_sources
from kit.sources.identity import address_of
from kit.sources.imports import add_items
from kit.sources.queries import key_terms
from kit.sources.scouts import Scouted, run_scouts
from kit.sources.source import Source
from kit.sources.web import Unreachable, Web, origin_of
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import decode, now
from kit.store.folder import Folder
from kit.store.records import Rows
from kit.store.tasks import Task


def topic_query(folder: Folder) -> str:
    """What `scout` would send."""
    return key_terms(read_map(folder).topic)


def scout(folder: Folder) -> Rows[Scouted]:
    """Send the topic's key terms to each scout, take in what they find, and keep how the field divides itself."""
    items, trail = run_scouts(folder, [read_map(folder).topic])
    for name in dict.fromkeys(item["found_by"] for item in items):
        add_items(folder, [item for item in items if item["found_by"] == name], name)
    return Rows(Scouted, trail)


def sources_of(folder: Folder, axis: str) -> list[Source]:
    home = source_axes(folder)
    return [source for source in active_sources(folder) if home.get(source.id) == axis]


def save_output(folder: Folder, task: Task, **content: Any) -> None:
    yamlfile.save(
        folder.path / task.expected_outputs[0], {"version": f"axiskit_{task.phase}_v1", "at": now(), **content}
    )


def scout_axis(folder: Folder, task: Task, axis: Axis, web: Web) -> None:
    """A task with an instruction of its own was made for what the usual queries did not find."""
    is_usual = task.instruction in ("", PHASES[task.phase].instruction)
    if not (queries := usual_queries(read_map(folder), axis) if is_usual else task.queries):
        raise InputError(f"it needs a person or an agent, as the scouts have no query for this: {task.instruction}")
    items, trail = run_scouts(folder, queries, axis.id)
    if not items and (silent := [entry.scout for entry in trail if entry.error]):
        raise InputError(f"nothing was found, but not every scout answered ({', '.join(silent)}). Retry it later.")
    save_output(folder, task, sources=list({(i["found_by"], i.get("source_url")): i for i in items}.values()))


def profile_sites(folder: Folder, task: Task, axis: Axis, web: Web) -> None:
    sites = set()
    for source in sources_of(folder, axis.id):
        with suppress(Unreachable):
            sites.add(origin_of(address_of(source)))
    save_output(folder, task, profiles=[_profile(web, site) for site in sorted(sites)])


def _profile(web: Web, site: str) -> dict[str, Any]:
    profile: dict[str, Any] = {"source_name": site.partition("//")[2], "source_url": site}
    try:
        rules = web.rules(site)
    except Unreachable as error:
        return profile | {"access_method": "unknown", "parse_feasibility": "unknown", "risks": [error.message]}

    def text_at(url: str) -> str:
        with suppress(Unreachable):
            page = web.get(url)
            return decode(page.content, page.charset)
        return ""

    sitemap = next(rules.sitemaps, f"{site}/sitemap.xml")
    pages = text_at(sitemap).count("<loc>")
    feed = re.search(r"<link\b[^<>]{0,300}application/(?:rss|atom)\+xml[^<>]{0,300}", text_at(f"{site}/"))
    feed_url = feed and re.search(r"href=[\"']([^\"']+)", feed[0])
    method, place = ("sitemap", sitemap) if pages else ("rss", feed_url[1]) if feed_url else ("manual_web", site)
    return profile | {
        "access_method": method,
        "sitemap_entries": pages,
        "feed": feed_url and feed_url[1],
        "parse_feasibility": "unknown" if method == "manual_web" else "easy",
        "collection_strategy": f"Start from {place}",
        "risks": [] if rules.can_fetch(f"{site}/", "axiskit") else ["its robots.txt forbids fetching"],
    }
