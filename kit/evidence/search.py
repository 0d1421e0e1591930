"""A search: run the lanes, fuse them by rank, and put hits, exclusions and any proposed answers on the trail."""

import re
from collections import Counter, defaultdict
from itertools import chain, zip_longest
from typing import NamedTuple

from kit.evidence.against import Against, reads_as_a_question
from kit.evidence.fusion import Ranks, fused_score, in_order
from kit.evidence.index import Index, index
from kit.evidence.lanes import DEPTH, ENGINES, FAULTS, Query, Skipped
from kit.evidence.packet_records import EvidencePacket
from kit.evidence.packets import Packet, as_json, packet_of_search
from kit.evidence.passages import Passage
from kit.evidence.places import Hit, Place, Proposal
from kit.evidence.proposing import PASSAGES_READ, Candidate, candidates, choose
from kit.evidence.search_log import SEARCHES, Caps, Excluded, LaneOutcome, Search
from kit.evidence.trail import Trail, trail
from kit.library.manifest import FUSIONS, LANES, Manifest, read_manifest
from kit.plan.map.domain_map import read_map
from kit.store.errors import InputError, one_of, required
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.text.secrets import redacted

MAX_QUERY_CHARACTERS = 2000  # Any claim fits, and a whole document that was pasted in does not.
_ANSWER_ID_LENGTH = 12  # Of a checksum: short enough to type into a command, and too long to collide.
_QUOTED_PHRASE = re.compile(r'["“].+["”]')


class Searched(NamedTuple):
    event: Search
    decided: Trail
    """As it was for the search. Getting it again would look at every document's file again."""


class _LanesRun(NamedTuple):
    outcomes: list[LaneOutcome]
    ranks: dict[Passage, Ranks]


class _Exclusion(NamedTuple):
    reason: str
    """One of the contract's."""
    note: str


def search(
    folder: Folder, query: str, *, fusion: str = "", question: str = "", counter: bool = False, wait: bool = True
) -> Packet:
    """Search the documents, and the abstracts of sources that have none.

    A hit is only a candidate until it is read and tied to a claim. The search goes on the trail.

    Args:
        query: Words, a question or a sentence. What stands in quotes is matched letter for letter.
        fusion: How the four lanes' ranks are joined: deterministic-priority or rrf. The default is the manifest's.
        question: The question of the map that it serves. Such a search also proposes answers, as `ask` does.
        counter: Look for counter-evidence. A claim of the study gets only the hits of other documents that
            contradict it. Any other query also gets those that speak of failures or doubts.
        wait: Wait for embeddings that are still being made. If false, the meaning lane is skipped until they are.

    Returns:
        An EvidencePacket, as a dict in the contract's form. Its `evidenceRows` are the hits, best first. `hits` takes
        its `packetId`, and gives them in plain columns.

    Example:
        >>> packet = study.search("wait for an installation")
        >>> packet["evidenceRows"][0]["source"]["title"]
        'Installer survey'
    """
    answering = "" if counter else _to_answer(folder, query, question)
    done = run_search(folder, query, fusion=fusion, question=question, counter=counter, wait=wait, answering=answering)
    return as_json(folder, packet_of_search(folder, done.decided, done.event), done.decided)


def search_packet(folder: Folder, query: str, *, question: str = "") -> EvidencePacket:
    """A plain `search`, with its packet as records."""
    done = run_search(folder, query, question=question, answering=_to_answer(folder, query, question))
    return packet_of_search(folder, done.decided, done.event)


def _to_answer(folder: Folder, query: str, question: str) -> str:
    """Answers are proposed only for a question of the map."""
    return query if question or _is_on_the_map(folder, query.strip()) else ""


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
    query = redacted(required(query, "query"))
    if len(query) > MAX_QUERY_CHARACTERS:
        raise InputError(f"the query is over {MAX_QUERY_CHARACTERS:,} characters. Shorten it.", field="query")
    manifest = read_manifest(folder)
    fusion = one_of(fusion or manifest.fusion, FUSIONS, "fusion")
    passages = index(folder)
    decided = trail(folder, passages.documents)

    lanes = _run_lanes(passages, query, wait)
    ranked = in_order(passages.documents, lanes.ranks, fusion, manifest)
    against = Against(folder, passages, query, question, ranked) if counter else None
    has_prose = not all(map(passages.filler, ranked))
    prose_only = has_prose and not _QUOTED_PHRASE.search(query)
    selection = _Selection(passages, decided, manifest, against, prose_only)
    for passage in ranked:
        selection.consider(passage, lanes.ranks[passage])
    event = Search(
        query=query,
        question=question,
        counter=counter,
        fusion=fusion,
        lanes=lanes.outcomes,
        hits=selection.hits,
        excluded=selection.excluded,
        caps=Caps(manifest.rows_per_source, manifest.max_rows),
    )

    if answering := redacted(answering.strip()):
        rankings = [lanes.ranks]
        if answering != query:
            rankings.insert(0, _run_lanes(passages, answering, wait).ranks)
        _add_proposals(event, passages, decided, answering, rankings)
    SEARCHES.append(folder, event)
    return Searched(event, decided)


def _is_on_the_map(folder: Folder, query: str) -> bool:
    return reads_as_a_question(query) and any(query in axis.questions for axis in read_map(folder).axes)


def _run_lanes(passages: Index, query: str, wait: bool) -> _LanesRun:
    asked = Query(passages, query, wait)
    outcomes = [_run_lane(passages, asked, lane) for lane in ENGINES]
    ranks: dict[int, Ranks] = defaultdict(dict)
    for lane, numbers in asked.hits.items():
        for rank, number in enumerate(numbers, 1):
            ranks[number][lane] = rank
    return _LanesRun(outcomes, {passages.passages[number]: ranks[number] for number in sorted(ranks)})


def _run_lane(passages: Index, query: Query, lane: str) -> LaneOutcome:
    """Its hits go into the query, where later lanes build on them."""
    engine, settings = ENGINES[lane]
    parameters = dict(settings)
    if lane == "meaning" and passages.model:
        parameters["model"] = passages.model.name
    parameters["depth"] = DEPTH
    outcome = LaneOutcome(lane=LANES[lane], query=query.text, parameters=parameters, status="completed", result_count=0)
    try:
        numbers = engine(passages, query) if passages.passages else []
    except Skipped as reason:
        outcome.status = "skipped"
        outcome.skip_reason = str(reason)
    except FAULTS as error:
        outcome.status = "failed"
        outcome.error = str(getattr(error, "message", "") or type(error).__name__)
    else:
        query.hits[lane] = numbers
        outcome.result_count = len(numbers)
    return outcome


class _Selection:
    """Takes passages best first, and makes each a hit or excludes it with a reason."""

    def __init__(
        self, passages: Index, decided: Trail, manifest: Manifest, against: Against | None, prose_only: bool
    ) -> None:
        self.hits: list[Hit] = []
        self.excluded: list[Excluded] = []
        self._passages = passages
        self._decided = decided
        self._manifest = manifest
        self._against = against
        self._prose_only = prose_only
        self._texts: set[str] = set()
        self._hits_of_source: Counter[str] = Counter()

    def consider(self, passage: Passage, ranks: Ranks) -> None:
        source = self._passages.documents[passage.document].source
        place = self._decided.place_of(passage)
        if why := self._ruled_out(place) or self._surplus(passage, source):
            self.excluded.append(Excluded(place.row, why.reason, why.note, place.document))
            return
        hit = Hit(**place.model_dump(), ranks=ranks)
        if self._against and (finding := self._against.finding(passage)):
            hit.contradicts = finding
        self.hits.append(hit)
        self._texts.add(passage.text)
        self._hits_of_source[source] += 1

    def _ruled_out(self, place: Place) -> _Exclusion | None:
        """Why no search may give it."""
        document = self._decided.documents[place.document]
        if document.status != "usable":
            return _Exclusion("out-of-scope", "the manifest does not include it")
        if document.expired:
            return _Exclusion("stale", "it is older than the manifest allows")
        if rejection := self._decided.rejection(place):
            return _Exclusion("other", f"rejected: {rejection}")
        return None

    def _surplus(self, passage: Passage, source: str) -> _Exclusion | None:
        """Why this search has no use for it."""
        if passage.text in self._texts:
            return _Exclusion("duplicate", "an earlier row has the same text")
        if self._prose_only and (filler := self._passages.filler(passage)):
            return _Exclusion("other", filler)
        if self._against and (not_against := self._against.why_not(passage)):
            return _Exclusion("other", not_against)
        if self._hits_of_source[source] >= self._manifest.rows_per_source:
            return _Exclusion("source-cap", "its source has enough rows")
        if len(self.hits) >= self._manifest.max_rows:
            return _Exclusion("other", "it ranks below the last row")
        return None


def _add_proposals(
    event: Search, passages: Index, decided: Trail, answering: str, rankings: list[dict[Passage, Ranks]]
) -> None:
    """From the most relevant passages of each ranking in turn. Authority and caps play no part, so they hide none."""
    question = event.question or event.query
    prose = [passage for passage in _in_turn(rankings) if not passages.filler(passage)]
    usable = [passage for passage in prose if decided.is_usable(decided.place_of(passage))]
    ranked = candidates(passages, answering, usable[:PASSAGES_READ])
    turned_down = [each for each in ranked if decided.is_dismissed(_proposal(decided, question, each))]
    answers, misses = choose(passages, [each for each in ranked if each not in turned_down])
    event.answers = tuple(_proposal(decided, question, answer) for answer in answers)
    event.misses = tuple(_proposal(decided, question, miss) for miss in [*misses, *turned_down])
    event.withheld = False
    if not answers:
        ruled_out = [passage for passage in prose[:PASSAGES_READ] if passage not in usable]
        event.withheld = any(each.answers for each in candidates(passages, answering, ruled_out))


def _in_turn(rankings: list[dict[Passage, Ranks]]) -> list[Passage]:
    """The best of each ranking, then the second best of each, and so on. No passage comes twice."""
    best_first = [_by_relevance(ranks) for ranks in rankings]
    interleaved = chain.from_iterable(zip_longest(*best_first))
    return list(dict.fromkeys(filter(None, interleaved)))


def _by_relevance(ranks: dict[Passage, Ranks]) -> list[Passage]:
    return sorted(ranks, key=lambda passage: -fused_score(ranks[passage]))


def _proposal(decided: Trail, question: str, candidate: Candidate) -> Proposal:
    """Its id stays the same from one search to the next, so a sentence that was turned down stays so."""
    place = decided.place_of(candidate.passage)
    start = place.start + candidate.start
    end = place.start + candidate.end
    name = checksum(f"{place.checksum} {place.document} [{start}, {end}] {question}")[:_ANSWER_ID_LENGTH]
    return Proposal(**place.model_dump(), answer=f"a{name}", span=(start, end), basis=candidate.basis)
