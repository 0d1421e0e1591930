"""Scouts: one search in Wikipedia, OpenAlex or a SearXNG server, put on the trail."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from kit.models.words import script
from kit.sources.fields import Item, to_item
from kit.sources.outside import TRAIL, Groups
from kit.sources.queries import key_terms
from kit.sources.services import OPENALEX, SERVICES, OpenAlex, Search
from kit.sources.web import Unreachable, has_contact, is_wikimedia_api
from kit.store import dict_ledger as ledger
from kit.store.errors import InputError, one_of
from kit.store.folder import Folder, read_run, setting
from kit.store.notices import notice
from kit.store.records import Record

RESULTS = 40  # Two requests to Wikipedia, and one to OpenAlex.
MAX_RESULTS = 500  # Five of the hundred searches that OpenAlex allows a day with no key.
_SET_CONTACT = (
    "Wikipedia allows 10 requests a minute with no contact. "
    "Put your email or web address in the setting `contact` to make scouting faster."
)
_ADVICE = {
    ("openalex", 429): (
        "It is briefly overloaded, or the day's allowance is used up (about 100 searches with no key). "
        "Try again in a minute, or after midnight UTC. A free key in OPENALEX_API_KEY allows ten times as many."
    ),
    ("openalex", 403): "It gives no access. Check OPENALEX_API_KEY and the setting `openalex_url`.",
    ("wikipedia", 429): "Try again in a minute. It allows more with an email or web address in the setting `contact`.",
    ("wikipedia", 403): "It gives no access. Check that the setting `contact` has your email or web address.",
    ("searxng", 429): "Its limiter allows few JSON requests an hour. Add your address to pass_ip in its limiter.toml.",
    ("searxng", 403): "Add json to search.formats in the server's settings.yml.",
}
# All but the first come from a reply in another form than the docs give.
_FAILURES = (Unreachable, LookupError, TypeError, AttributeError, ValueError)


class Scouted(Record):
    scout: str
    query: str
    """As it was asked."""
    sent: str = ""
    """The key terms that went out."""
    count: int | None = None
    error: str = ""
    """Why the search gave nothing."""
    problems: list[str] = []
    """What failed while the results were kept: a later page, or a part of the outside view."""
    headings: list[str] = []

    @property
    def summary(self) -> str:
        outcome = self.error or f"{self.count} found"
        return f"{self.scout}, “{self.sent}”: {outcome}"


def scout_addresses(folder: Folder) -> dict[str, str]:
    """Where a query goes, by scout."""
    written = script(read_run(folder).topic)
    language = setting(folder, "wikipedia_language", written if written in ("ko", "zh", "ja") else "en")
    addresses = {
        "wikipedia": setting(folder, "wikipedia_url", f"https://{quote(language, safe='')}.wikipedia.org/w/api.php"),
        "openalex": setting(folder, "openalex_url", OPENALEX),
        "searxng": setting(folder, "searxng_url"),
    }
    chosen = re.findall(r"\w+", setting(folder, "scouts", " ".join(addresses)))
    return {name: url.rstrip("/") for word in chosen if (url := addresses[name := one_of(word, addresses, "scout")])}


def run_scouts(folder: Folder, queries: Sequence[str], axis: str | None = None) -> tuple[list[Item], list[Scouted]]:
    """What every scout finds. One that fails is on the trail with its reason, and the others go on."""
    wanted = _results_wanted(folder)
    terms = {query: _terms_to_send(query) for query in queries}
    items: list[Item] = []
    trail = []
    for name, address in scout_addresses(folder).items():
        if is_wikimedia_api(address) and not has_contact(folder):
            notice(_SET_CONTACT)
        for query, sent in terms.items():
            entry = Scouted(scout=name, query=query, sent=sent)
            search = SERVICES[name](folder, address, sent)
            items += _results(search, entry, wanted)
            line: ledger.Event = {"axis": axis}
            if axis is None and not entry.error:
                line["topic"] = read_run(folder).topic
                line["outside"] = _outside_view(search, entry)
            trail.append(entry)
            ledger.append(folder, TRAIL, entry.model_dump() | line)
            for problem in entry.problems:
                notice(f"{name}: {problem}")
            if entry.error:
                notice(f"{name} failed: {entry.error}")
                break
    if not any(entry.count is not None for entry in trail):
        raise InputError("no scout answered. " + " ".join(entry.summary for entry in trail))
    return items, trail


def asked_queries(folder: Folder) -> set[str]:
    """Those that a scout has answered."""
    return {event["query"] for event in ledger.read(folder, TRAIL) if not event["error"]}


def work_by_doi(folder: Folder, doi: str) -> dict[str, Any]:
    openalex = OpenAlex(folder, scout_addresses(folder)["openalex"])
    return openalex.ask(f"/works/doi:{quote(doi)}", select="display_name,is_retracted")


def _results_wanted(folder: Folder) -> int:
    text = setting(folder, "scout_results", str(RESULTS))
    if not re.fullmatch(r"[0-9]{1,9}", text) or not 1 <= int(text) <= MAX_RESULTS:
        raise InputError(f'the setting scout_results is "{text}". Give a whole number from 1 to {MAX_RESULTS}.')
    return int(text)


def _terms_to_send(query: str) -> str:
    if not (terms := key_terms(query)):  # To OpenAlex, an empty search matches every work.
        raise InputError(f'"{query}" has no word to search for. Say the topic in a few words.')
    return terms


def _results(search: Search, entry: Scouted, wanted: int) -> list[Item]:
    """Page after page, each hit once. The entry gets the count, or what went wrong."""
    found: dict[str, Item] = {}
    try:
        for page in search.pages(wanted):
            new = {hit["url"]: item for hit in page if hit["url"] not in found and (item := to_item(hit))}
            found |= new
            if not new or len(found) >= wanted:  # Past its last page, a service may repeat itself.
                break
    except _FAILURES as error:
        reason = _reason(entry.scout, error)
        if not found:
            entry.error = reason
            return []
        entry.problems.append(f"Kept the first {len(found)}, but the rest are missing: {reason}")
    kept = list(found.values())[:wanted]
    entry.count = len(kept)
    return [{**item, "found_by": entry.scout} for item in kept]


def _outside_view(search: Search, entry: Scouted) -> dict[str, Groups]:
    replies = {}
    for origin in search.origins:
        try:
            replies[origin] = search.groups(origin)
        except _FAILURES as error:
            entry.problems.append(f"The outside view got no {origin}s: {_reason(entry.scout, error)}")
    entry.headings = search.headings
    return replies


def _reason(scout: str, error: Exception) -> str:
    if not isinstance(error, Unreachable):
        return "its reply is not in the form that its docs give."
    advice = _ADVICE.get((scout, error.status or 0), "")
    return f"{error.message}. {advice}".strip()
