"""Counter-evidence: passages of other documents that contradict a supported claim."""

from typing import Any

from kit.evidence.actions import in_place
from kit.evidence.packets import stated_claims
from kit.evidence.search import MAX_QUERY_CHARACTERS, run_search
from kit.evidence.trail import SEARCHES, trail
from kit.store import dict_ledger as ledger
from kit.store.folder import Folder
from kit.store.notices import tracked
from kit.store.records import Record, Rows


class Contradiction(Record):
    claim: str
    claim_text: str
    rows: list[str]
    """The contradicting row, then those that support the claim. `conflict` takes them as they are."""
    title: str
    url: str
    quote: str
    reason: str
    judged_by: str


def counter_evidence(folder: Folder) -> Rows[Contradiction]:
    """Search the other documents for passages that contradict each supported claim. `conflict` records one."""
    claims = _supported(stated_claims(folder))
    for claim in tracked(claims, "Searching for counter-evidence", len(claims)):
        run_search(folder, claim["claimText"][:MAX_QUERY_CHARACTERS], counter=True)
    return contradictions(folder, stated_claims(folder))


def contradictions(folder: Folder, claims: list[dict[str, Any]]) -> Rows[Contradiction]:
    """What those searches found, less what has been recorded as a conflict, rejected or changed since."""
    decided = trail(folder)
    searches = counter_searches(folder)

    def is_open(hit: ledger.Event, supporting: list[str]) -> bool:
        if not decided.is_usable(hit):
            return False
        conflicts = (set(conflict["rows"]) for conflict in decided.conflicts.values())
        return not any(hit["row"] in rows and rows.intersection(supporting) for rows in conflicts)

    found = Rows(Contradiction)
    for claim in _supported(claims):
        hits = searches.get(claim["claimText"][:MAX_QUERY_CHARACTERS], [])
        for hit in (hit for hit in hits if "contradicts" in hit and is_open(hit, claim["supportRowIds"])):
            place = in_place(folder, hit["row"])
            about = {
                "claim": claim["claimId"],
                "claim_text": claim["claimText"],
                "title": place.title,
                "url": place.url,
            }
            found.append(Contradiction(**about, **hit["contradicts"], rows=[hit["row"], *claim["supportRowIds"]]))
    return found


def counter_searches(folder: Folder) -> dict[str, list[ledger.Event]]:
    """The hits of the latest counter-evidence search for each query."""
    return {event["query"]: event["hits"] for event in ledger.read(folder, SEARCHES) if event["counter"]}


def _supported(claims: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [claim for claim in claims if claim["status"] == "supported"]
