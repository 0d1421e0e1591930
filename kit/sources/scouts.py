"""Scouts: one search in Wikipedia, OpenAlex or a SearXNG server, put on the trail."""

import json
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import quote, urlencode

from kit.models.words import script
from kit.sources.fields import Item, to_item
from kit.sources.web import Unreachable, Web
from kit.store import ledger
from kit.store.errors import InputError, one_of
from kit.store.files import decode
from kit.store.folder import Folder, read_run, setting
from kit.store.notices import notice
from kit.store.records import Record

TRAIL = "logs/scouting.jsonl"
RESULTS = 20  # The most extracts that Wikipedia gives in one reply.
_ADVICE = {
    ("openalex", 429): "The daily allowance is used up. Set OPENALEX_API_KEY, or try tomorrow.",
    ("openalex", 403): "Requests came too fast. Try again with fewer jobs.",
    ("searxng", 403): "Add json to search.formats in the server's settings.yml.",
}


class Scouted(Record):
    scout: str
    query: str
    count: int | None = None
    error: str = ""
    headings: list[str] = []


def scout_addresses(folder: Folder) -> dict[str, str]:
    """Where a query goes, by scout."""
    written = script(read_run(folder).topic)
    language = setting(folder, "wikipedia_language", written if written in ("ko", "zh", "ja") else "en")
    addresses = {
        "wikipedia": setting(folder, "wikipedia_url", f"https://{quote(language, safe='')}.wikipedia.org/w/api.php"),
        "openalex": setting(folder, "openalex_url", "https://api.openalex.org"),
        "searxng": setting(folder, "searxng_url"),
    }
    chosen = re.findall(r"\w+", setting(folder, "scouts", " ".join(addresses)))
    return {name: url.rstrip("/") for word in chosen if (url := addresses[name := one_of(word, addresses, "scout")])}


def run_scouts(folder: Folder, queries: Sequence[str], axis: str | None = None) -> tuple[list[Item], list[Scouted]]:
    """What every scout finds. One that fails is on the trail with its reason, and the others go on."""
    items, trail = [], []
    for name in scout_addresses(folder):
        for query in queries:
            entry = Scouted(scout=name, query=query)
            try:
                found = [item for item in map(to_item, _SCOUTS[name](folder, entry, axis is None)) if item]
                items += [{**item, "found_by": name} for item in found]
                entry.count = len(found)
            except Unreachable as error:
                entry.error = f"{error.message}. {_ADVICE.get((name, error.status or 0), '')}".strip()
            except (KeyError, TypeError, AttributeError):
                entry.error = "its reply is not in the form that its docs give."
            trail.append(entry)
            ledger.append(folder, TRAIL, {**entry.model_dump(), "axis": axis})
            if entry.error:
                notice(f"{name} failed: {entry.error}")
                break
    if not any(entry.count is not None for entry in trail):
        raise InputError("no scout answered. " + " ".join(f"{entry.scout}: {entry.error}" for entry in trail))
    return items, trail


def scouted_headings(folder: Folder) -> list[str]:
    """The sections of Wikipedia's articles on the topic."""
    return [heading for event in ledger.read(folder, TRAIL) for heading in event["headings"]]


def asked_queries(folder: Folder) -> set[str]:
    """Those that a scout has answered."""
    return {event["query"] for event in ledger.read(folder, TRAIL) if not event["error"]}


def work_by_doi(folder: Folder, doi: str) -> dict[str, Any]:
    return _ask(folder, "openalex", f"/works/doi:{quote(doi)}", select="display_name,is_retracted")


def _ask(folder: Folder, scout: str, path: str, **parameters: Any) -> Any:
    base = scout_addresses(folder)[scout]
    if scout == "openalex" and base == "https://api.openalex.org" and (key := os.environ.get("OPENALEX_API_KEY")):
        parameters["api_key"] = key
    page = Web(folder, trusted=base).get(f"{base}{path}?{urlencode(parameters)}", robots=False)
    try:
        return json.loads(decode(page.content, page.charset))
    except (ValueError, RecursionError):
        raise Unreachable("its reply is cut off or is not JSON") from None


def _wikipedia(folder: Folder, entry: Scouted, whole_topic: bool) -> list[dict[str, Any]]:
    def pages(**parameters: Any) -> list[dict[str, Any]]:
        reply = _ask(
            folder, "wikipedia", "", action="query", format="json", formatversion=2, explaintext=1, **parameters
        )
        if "error" in reply:  # Its errors come with status 200.
            raise Unreachable(f"it answered: {reply['error'].get('info')}")
        return reply.get("query", {}).get("pages", [])

    search = {"generator": "search", "gsrsearch": _plain(entry.query), "gsrlimit": RESULTS}
    found = pages(**search, prop="extracts|info", inprop="url", exintro=1, exlimit="max")
    found.sort(key=lambda page: page["index"])
    with suppress(Unreachable):
        for page in found[: 3 * whole_topic]:  # A whole article comes one to a request.
            for article in pages(pageids=page["pageid"], prop="extracts"):
                entry.headings += re.findall(r"^== (.+) ==$", article.get("extract", ""), re.M)
    return [{"title": page["title"], "url": page["fullurl"], "abstract": page.get("extract")} for page in found]


def _openalex(folder: Folder, entry: Scouted, _: bool) -> list[dict[str, Any]]:
    def record(work: dict[str, Any]) -> dict[str, Any]:
        words = sorted(
            (at, word) for word, places in (work.get("abstract_inverted_index") or {}).items() for at in places
        )
        place = work.get("primary_location") or {}
        return {
            "title": work.get("display_name"),
            "doi": work.get("doi"),
            "url": place.get("landing_page_url") or work["id"],
            "year": work.get("publication_year"),
            "type": work.get("type"),
            "journal": (place.get("source") or {}).get("display_name"),
            "abstract": " ".join(word for _, word in words),
        }

    fields = "id,doi,display_name,publication_year,type,primary_location,abstract_inverted_index"
    reply = _ask(folder, "openalex", "/works", search=_plain(entry.query), per_page=RESULTS, select=fields)
    return list(map(record, reply["results"]))


def _searxng(folder: Folder, entry: Scouted, _: bool) -> list[dict[str, Any]]:
    reply = _ask(folder, "searxng", "/search", q=_plain(entry.query), format="json")
    if not reply["results"] and reply.get("unresponsive_engines"):
        raise Unreachable("none of its engines answered")
    return [{"title": hit.get("title"), "url": hit["url"], "abstract": hit.get("content")} for hit in reply["results"]]


def _plain(query: str) -> str:
    """Words only: each service reads capitals such as NOT, and signs such as ! : * |, as commands."""
    return " ".join(re.findall(r"\w+(?:[-'.]\w+)*", query.lower()))[:300]


_SCOUTS = {"wikipedia": _wikipedia, "openalex": _openalex, "searxng": _searxng}
