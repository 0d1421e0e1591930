"""A search: run the lanes, fuse them by rank, and put hits, exclusions and any proposed answers on the trail."""

import re
from collections import Counter, defaultdict
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from kit.evidence.against import Against
from kit.evidence.index import Index, Passage, index
from kit.evidence.lanes import DEPTH, ENGINES, FAULTS, Query, Skipped
from kit.evidence.manifest import FUSIONS, LANES, Manifest, read_manifest
from kit.evidence.packets import Packet, fused_score, packet_of
from kit.evidence.proposing import PASSAGES_READ, Candidate, candidates, choose
from kit.evidence.secrets import redacted
from kit.evidence.trail import SEARCHES, Trail, trail
from kit.plan.map.domain_map import read_map
from kit.store import dict_ledger as ledger
from kit.store.errors import InputError, one_of, required
from kit.store.files import checksum
from kit.store.folder import Folder

MAX_QUERY_CHARACTERS = 2000
Ranks = dict[str, int]
"""A passage's rank in each lane that found it."""
Exclusion = tuple[str, str]
"""The contract's reason, and a note."""


class Searched(NamedTuple):
    event: ledger.Event
    decided: Trail
    """As it was for the search. Getting it again would look at every document's file again."""


def search(
    folder: Folder, query: str, *, fusion: str = "", question: str = "", counter: bool = False, wait: bool = True
) -> Packet:
    """Search the documents, and the abstracts of sources that have none. A hit is only a candidate.

    `question` is the question of the map that it serves. Such a search also proposes answers, as `ask` does.
    With `counter`, a claim of the study gets only the hits of other documents that contradict it. Any other query
    also gets those that speak of failures or doubts.
    Without `wait`, the meaning lane is skipped while its embeddings are being made.
    """
    answering = query if not counter and (question or _is_on_the_map(folder, query.strip())) else ""
    done = run_search(folder, query, fusion=fusion, question=question, counter=counter, wait=wait, answering=answering)
    return packet_of(folder, done.decided, [done.event], whole=False)


def run_search(
    folder: Folder,
    query: str,
    *,
    fusion: str = "",
    question: str = "",
    counter: bool = False,
    wait: bool = True,
    answering: str = "",
) -> Searched:
    """Answers are proposed only where there is a question for `answering`."""
    if len(query := redacted(required(query, "query"))) > MAX_QUERY_CHARACTERS:
        raise InputError(f"the query is over {MAX_QUERY_CHARACTERS:,} characters. Shorten it.", field="query")
    manifest = read_manifest(folder)
    fusion = one_of(fusion or manifest.fusion, FUSIONS, "fusion")
    passages = index(folder)
    decided = trail(folder, passages.documents)
    lanes, ranks = _run_lanes(passages, query, wait)
    ranked = _in_order(passages, ranks, fusion, manifest)
    against = Against(folder, passages, query, question, ranked) if counter else None
    hits, excluded = _select(passages, decided, manifest, query, {each: ranks[each] for each in ranked}, against)
    event = {"query": query, "question": question, "counter": counter, "fusion": fusion, "lanes": lanes}
    event |= {"hits": hits, "excluded": excluded, "caps": [manifest.rows_per_source, manifest.max_rows]}
    if answering := redacted(answering.strip()):
        rankings = [ranks] if answering == query else [_run_lanes(passages, answering, wait)[1], ranks]
        event |= _proposals(passages, decided, question or query, answering, rankings)
    return Searched(ledger.append(folder, SEARCHES, event)[0], decided)


def _is_on_the_map(folder: Folder, query: str) -> bool:
    return query.endswith(("?", "？")) and any(query in axis.questions for axis in read_map(folder).axes)


def _run_lanes(found: Index, query: str, wait: bool) -> tuple[list[dict[str, Any]], dict[Passage, Ranks]]:
    """How each lane went, and the ranks of what they found."""
    asked = Query(found, query, wait)
    lanes = []
    for name, (lane, parameters) in ENGINES.items():
        model = {"model": found.model.name} if name == "meaning" and found.model else {}
        run: dict[str, Any] = {"lane": LANES[name], "query": query}
        run["parameters"] = {**parameters, **model, "depth": DEPTH}
        try:
            asked.found[name] = lane(found, asked) if found.passages else []
            run["status"] = "completed"
        except Skipped as reason:
            run |= {"status": "skipped", "skipReason": str(reason)}
        except FAULTS as error:
            run |= {"status": "failed", "error": str(getattr(error, "message", "") or type(error).__name__)}
        lanes.append({**run, "resultCount": len(asked.found.get(name, []))})
    ranks: dict[int, Ranks] = defaultdict(dict)
    for name, numbers in asked.found.items():
        for rank, number in enumerate(numbers, 1):
            ranks[number][name] = rank
    return lanes, {found.passages[number]: ranks[number] for number in sorted(ranks)}


def _in_order(found: Index, ranks: dict[Passage, Ranks], fusion: str, manifest: Manifest) -> list[Passage]:
    """The contract's order: scope, authority, relevance, and then the newest."""

    def priority(passage: Passage) -> tuple[Any, ...]:
        document = found.documents[passage.document]
        by_lane = ranks[passage]
        best_lane = () if fusion == "rrf" else ("exact" not in by_lane, min(by_lane.values()))
        return document.status != "usable", manifest.rank_of(document.authority), *best_lane, -fused_score(by_lane)

    newest = sorted(ranks, key=lambda passage: found.documents[passage.document].saved_at[:10], reverse=True)
    return sorted(newest, key=priority)


def _select(
    found: Index, decided: Trail, manifest: Manifest, query: str, ranked: dict[Passage, Ranks], against: Against | None
) -> tuple[list[dict[str, Any]], list[list[str]]]:
    """The hits, and the rows that are excluded, each with its reason."""
    wants_prose = not re.search(r'["“].+["”]', query) and not all(map(found.filler, ranked))
    hits: list[dict[str, Any]] = []
    excluded = []
    seen = set[str]()
    taken = Counter[str]()

    def surplus(passage: Passage, source: str) -> Exclusion | None:
        filler = found.filler(passage) if wants_prose else ""
        not_against = against.why_not(passage) if against else ""
        checks = [
            (passage.text in seen, "duplicate", "an earlier row has the same text"),
            (filler, "other", filler),
            (not_against, "other", not_against),
            (taken[source] >= manifest.rows_per_source, "source-cap", "its source has enough rows"),
            (len(hits) >= manifest.max_rows, "other", "it ranks below the last row"),
        ]
        return next(((reason, note) for applies, reason, note in checks if applies), None)

    for passage, ranks in ranked.items():
        document = found.documents[passage.document]
        place = decided.place_of(passage)
        if why := _ruled_out(decided, place) or surplus(passage, document.source):
            excluded.append([place["row"], *why, document.id])
        else:
            hits.append({**place, "ranks": ranks, **(against.finding(passage) if against else {})})
            seen.add(passage.text)
            taken[document.source] += 1
    return hits, excluded


def _ruled_out(decided: Trail, place: dict[str, Any]) -> Exclusion | None:
    document = decided.documents[place["document"]]
    if document.status != "usable":
        return "out-of-scope", "the manifest does not include it"
    if document.expired:
        return "stale", "it is older than the manifest allows"
    rejection = decided.rejection(place)
    return ("other", f"rejected: {rejection}") if rejection else None


def _proposals(
    found: Index, decided: Trail, question: str, answering: str, rankings: list[dict[Passage, Ranks]]
) -> dict[str, Any]:
    """From the most relevant passages of each ranking in turn. Authority and caps play no part, so they hide none."""
    best_first = [sorted(ranks, key=lambda passage: -fused_score(ranks[passage])) for ranks in rankings]
    in_turn = dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*best_first))))
    worded = [passage for passage in in_turn if not found.filler(passage)]
    usable = [passage for passage in worded if decided.is_usable(decided.place_of(passage))]
    ranked = candidates(found, answering, usable[:PASSAGES_READ])
    turned_down = [each for each in ranked if decided.is_dismissed(_proposal(decided, question, each))]
    answers, misses = choose(found, [candidate for candidate in ranked if candidate not in turned_down])
    ruled_out = [] if answers else [passage for passage in worded[:PASSAGES_READ] if passage not in usable]
    return {
        "answers": [_proposal(decided, question, answer) for answer in answers],
        "misses": [_proposal(decided, question, miss) for miss in [*misses, *turned_down]],
        # An answer that is there, and may not be used.
        "withheld": any(candidate.answers for candidate in candidates(found, answering, ruled_out)),
    }


def _proposal(decided: Trail, question: str, candidate: Candidate) -> dict[str, Any]:
    """Its id stays the same from one search to the next, so a sentence that was turned down stays so."""
    place = decided.place_of(candidate.passage)
    span = [candidate.passage.start + candidate.start, candidate.passage.start + candidate.end]
    name = checksum(f"{place['checksum']} {place['document']} {span} {question}")[:12]
    return {**place, "answer": f"a{name}", "span": span, "basis": candidate.basis}
