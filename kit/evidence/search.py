"""A search: run the lanes, fuse them by rank, and put hits and exclusions on the trail."""

from collections import Counter, defaultdict
from typing import Any

from kit.evidence.against import Against
from kit.evidence.documents import Document
from kit.evidence.index import Index, Passage, index
from kit.evidence.lanes import DEPTH, ENGINES, FAULTS, Query, Skipped
from kit.evidence.manifest import FUSIONS, LANES, Manifest, read_manifest
from kit.evidence.packets import RRF_K, Packet, packet_of
from kit.evidence.secrets import redacted
from kit.evidence.trail import SEARCHES, trail
from kit.plan.domain_map import read_map
from kit.plan.lenses import all_lenses, language_of
from kit.store import ledger
from kit.store.errors import InputError, one_of, required
from kit.store.folder import Folder
from kit.store.notices import tracked

MAX_QUERY_CHARACTERS = 2000


def search(
    folder: Folder, query: str, *, fusion: str = "", question: str = "", counter: bool = False, wait: bool = True
) -> Packet:
    """Search the documents. A hit is only a candidate.

    `question` is the question of the map that it serves. With `counter`, a claim of the study gets only the hits of
    other documents that contradict it. Any other query also gets those that speak of failures or doubts.
    Without `wait`, the meaning lane is skipped while its embeddings are being made.
    """
    if len(query := redacted(required(query, "query"))) > MAX_QUERY_CHARACTERS:
        raise InputError(f"the query is over {MAX_QUERY_CHARACTERS:,} characters. Shorten it.", field="query")
    manifest, passages = read_manifest(folder), index(folder)
    fusion = one_of(fusion or manifest.fusion, FUSIONS, "fusion")
    asked, lanes = Query(passages, query, wait), []
    for name, (lane, parameters) in ENGINES.items():
        model = {"model": passages.model.name} if name == "meaning" and passages.model else {}
        run: dict[str, Any] = {
            "lane": LANES[name],
            "query": query,
            "parameters": {**parameters, **model, "depth": DEPTH},
        }
        try:
            asked.found[name] = lane(passages, asked) if passages.passages else []
            run["status"] = "completed"
        except Skipped as reason:
            run |= {"status": "skipped", "skipReason": str(reason)}
        except FAULTS as error:
            run |= {"status": "failed", "error": str(getattr(error, "message", "") or type(error).__name__)}
        lanes.append({**run, "resultCount": len(asked.found.get(name, []))})
    ranked = _fuse(passages, asked.found, fusion, manifest)
    against = Against(folder, passages, query, question, [passage for passage, _ in ranked]) if counter else None
    hits, excluded = _select(folder, passages, ranked, against)
    event = {"query": query, "question": question, "counter": counter, "fusion": fusion, "lanes": lanes}
    event |= {"hits": hits, "excluded": excluded, "caps": [manifest.rows_per_source, manifest.max_rows]}
    return packet_of(folder, ledger.append(folder, SEARCHES, event), whole=False, documents=passages.documents)


def search_questions(folder: Folder) -> None:
    """Search every question of the map, each with a query for failures and doubts beside it."""
    plan = read_map(folder)
    against = " ".join(all_lenses()["failures"]["terms"][language_of(plan.topic)])
    questions = [(axis, question) for axis in plan.axes for question in axis.questions]
    for axis, question in tracked(questions, "Searching", len(questions)):
        # A lens asks the same of any topic, so its question needs the topic beside it.
        query = f"{question} {plan.topic}" if axis.lens else question
        search(folder, query, question=question)
        search(folder, f"{query} {against}", question=question, counter=True)


def _fuse(
    found: Index, lanes: dict[str, list[int]], fusion: str, manifest: Manifest
) -> list[tuple[Passage, dict[str, int]]]:
    ranks: dict[int, dict[str, int]] = defaultdict(dict)
    for lane, numbers in lanes.items():
        for rank, number in enumerate(numbers, 1):
            ranks[number][lane] = rank

    def priority(number: int) -> tuple[Any, ...]:
        document, by_lane = found.documents[found.passages[number].document], ranks[number]
        fused = -sum(1 / (RRF_K + rank) for rank in by_lane.values())
        relevance = (fused,) if fusion == "rrf" else ("exact" not in by_lane, min(by_lane.values()), fused)
        return document.status != "usable", manifest.rank_of(document.authority), *relevance

    newest = sorted(
        sorted(ranks), key=lambda n: found.documents[found.passages[n].document].saved_at[:10], reverse=True
    )
    return [(found.passages[number], ranks[number]) for number in sorted(newest, key=priority)]


def _select(
    folder: Folder, found: Index, ranked: list[tuple[Passage, dict[str, int]]], against: Against | None
) -> tuple[list[dict[str, Any]], list[list[str]]]:
    manifest, decided = read_manifest(folder), trail(folder, found.documents)
    hits: list[dict[str, Any]] = []
    excluded, seen, taken = [], set[str](), Counter[str]()

    def fault(place: dict[str, Any], passage: Passage, document: Document) -> tuple[str, str] | None:
        rejection = decided.rejection(place)
        not_against = against.why_not(passage) if against else ""
        checks = [
            (document.status != "usable", "out-of-scope", "the manifest does not include it"),
            (document.expired, "stale", f"it was saved over {manifest.max_age_days} days ago"),
            (rejection, "other", f"rejected: {rejection}"),
            (passage.text in seen, "duplicate", "an earlier row has the same text"),
            (not_against, "other", not_against),
            (taken[document.source] >= manifest.rows_per_source, "source-cap", "its source has enough rows"),
            (len(hits) >= manifest.max_rows, "other", "it ranks below the last row"),
        ]
        return next(((reason, note) for applies, reason, note in checks if applies), None)

    for passage, ranks in ranked:
        document = found.documents[passage.document]
        row = decided.place_of(passage)
        if why := fault(row, passage, document):
            excluded.append([row["row"], *why, document.id])
        else:
            hits.append({**row, "ranks": ranks, **(against.finding(passage) if against else {})})
            seen.add(passage.text)
            taken[document.source] += 1
    return hits, excluded
