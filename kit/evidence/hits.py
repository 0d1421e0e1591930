"""What the searches found, with what was decided on each passage and what is still to read."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kit.evidence.cells import nearest
from kit.evidence.claims import claim_of, claims
from kit.evidence.ledgers import (
    SEARCHES,
    ConflictOpened,
    ConflictSettled,
    Place,
    Searched,
    Tied,
    Untied,
    passage_row,
)
from kit.evidence.records import Claim, Hit
from kit.evidence.spans import quote_as_span
from kit.evidence.trail import Trail, trail
from kit.library.library import library
from kit.library.manifest import LANES
from kit.store.cache import cached
from kit.store.errors import InputError, NoSuch
from kit.store.folder import Folder
from kit.store.records import Record, Rows
from kit.text.secrets import redacted

_LANE_NAMES = {theirs: ours for ours, theirs in LANES.items()}


class Search(Record):
    id: str
    query: str
    question: str
    counter: bool
    documents: list[str] = []
    """Those that it kept to. Empty for all."""
    at: str
    by: str
    hits: int
    lanes: dict[str, str]
    """For each way of searching, its count or why it has none."""
    excluded: dict[str, int]
    """How many passages were left out, by reason."""


class Retrieved(NamedTuple):
    hit: Place
    search: Searched
    rank: int
    """Among the search's hits, from 1."""


class ToRead(NamedTuple):
    """An entry of the queue, in the contract's terms."""

    reason: str
    priority: str
    is_pending: bool
    claims: list[Claim]


class Scope:
    """The rows, claims and conflicts of the whole trail, or of one search with the claims that its hits support."""

    def __init__(self, folder: Folder, decided: Trail, search: Searched | None = None) -> None:
        self.trail = decided
        self.searches = [search] if search else latest_searches(folder)
        self.retrieved: dict[str, Retrieved] = {}
        """Each row as the last of the searches that found it has it."""
        for each in self.searches:
            self.retrieved |= {hit.row: Retrieved(hit, each, rank) for rank, hit in enumerate(each.hits, 1)}
        self.claims: Sequence[Claim]
        if search:
            tied = {tie.claim for hit in search.hits for tie in decided.ties_on(self.place(hit.row))}
            self.claims = [claim_of(decided, stated) for name, stated in decided.claims.items() if name in tied]
            own_rows = [row for claim in tied for row in decided.steps.ties[claim]]
        else:
            self.claims = claims(folder)
            own_rows = list(decided.steps.places)
        self.rows = list(dict.fromkeys([*self.retrieved, *sorted(own_rows)]))
        self.conflicts = self._conflicts() if search else list(decided.steps.conflicts.values())
        self.rows = [row for row in self.rows if self.can_show(row)]

    def place(self, row: str) -> Place:
        return self.trail.steps.places.get(row) or self.retrieved[row].hit

    def can_show(self, row: str) -> bool:
        """Not where its source is denied, or its text is gone and was never stored."""
        place = self.place(row)
        return not self.trail.is_denied(place) and bool(place.excerpt or self.trail.text(place))

    def _conflicts(self) -> list[ConflictOpened]:
        """Those on its rows. Their other sides become its rows too, with any conflicts of their own."""
        found = {}
        for row in self.rows:
            for conflict in self.trail.conflicts_on(self.place(row)):
                found[conflict.id] = conflict
                self.rows += [side for side in conflict.rows if side not in self.rows]
        return [conflict for name, conflict in self.trail.steps.conflicts.items() if name in found]

    def to_read(self) -> dict[str, ToRead]:
        """The rows that claims rest on, and then each search's best lead. Each comes once, with its first reason."""
        queue: dict[str, ToRead] = {}
        for claim in sorted(self.claims, key=lambda claim: claim.status != "direct-read-pending"):
            waits = claim.status == "direct-read-pending"
            for tie in claim.ties:
                reason = self._why_waiting(self.place(tie.row)) if waits else "It supports a claim."
                queue.setdefault(tie.row, ToRead(reason, "critical", waits, [])).claims.append(claim)
        for search in sorted(self.searches, key=lambda search: not search.counter):
            lead = self._best_lead(search)
            if lead in self.retrieved and self.can_show(lead) and self.trail.state(self.place(lead)) == "candidate":
                what = "counter-evidence" if search.counter else "hit"
                reason = f"The best {what} for “{search.question or search.query}”"
                queue.setdefault(lead, ToRead(reason, "high" if search.counter else "normal", True, []))
        return queue

    def _why_waiting(self, place: Place) -> str:
        if self.trail.stale(place):
            return "It changed since it was read."
        return self.trail.breach(place) or "Only a machine has tied it to a claim."

    def _best_lead(self, search: Searched) -> str:
        """The row that is most worth a read, if any is. Where answers were sought and none was found, no hit is."""
        if not search.sought_answers:
            decided_on = any(
                event.event == "no-conflict" for hit in search.hits[:1] for event in self.trail.events_on(hit)
            )
            return search.hits[0].row if search.hits and not decided_on else ""
        if search.answers and self.trail.answer_given(search, search.answers[0]) != "":
            return search.answers[0].row
        return ""


def searches(folder: Folder) -> Rows[Search]:
    """List every search, the latest last.

    Returns:
        A row for each, with its `query`, its number of `hits`, how its `lanes` went and what it `excluded`. `hits`,
        `answers` and `packet` take its `id`.

    Example:
        >>> study.searches()[-1].query
        'Are there enough trained installers?'
    """
    saved = library(folder)
    listed = Rows(Search)
    for search in SEARCHES.read(folder):
        lanes = {}
        for outcome in search.lanes:
            why_none = f"{outcome.status}, as {outcome.skip_reason or outcome.error}"
            lanes[_LANE_NAMES[outcome.lane]] = str(outcome.result_count) if outcome.status == "completed" else why_none
        excluded = Counter(each.note for each in search.excluded if not saved.denies(each.document))
        about = search.model_dump(include={"id", "query", "question", "counter", "documents", "at", "by"})
        listed.append(Search(**about, hits=len(search.hits), lanes=lanes, excluded=excluded))
    return listed


def latest_searches(folder: Folder) -> list[Searched]:
    """The latest for each query, and the latest against it."""
    return list({(search.query, search.counter, search.documents): search for search in SEARCHES.read(folder)}.values())


def search_with_id(folder: Folder, name: str) -> Searched:
    for search in reversed(SEARCHES.read(folder)):
        if search.id == name:
            return search
    raise NoSuch("search", f'there is no search "{name}". Use the packetId that `axiskit search` gave.')


def hits(folder: Folder, search: str = "") -> Rows[Hit]:
    """List every passage that was found, and every passage or span that was acted on.

    Args:
        search: The id of a search, for its hits alone, best first.

    Returns:
        A row for each, with its `title`, `place`, `excerpt`, `authority` and `history`. Its `state` is candidate,
        direct-read, claim-supported, conflicted, stale or rejected. `read` and `support` take its `row`.

    Example:
        >>> {hit.title for hit in study.hits() if hit.state == "stale"}
        {'Heat pump grant: who can apply'}
    """
    return _hits(folder, trail(folder), search)


# The search screen shows the last search's hits and all of them, and is drawn again at every pick.
@cached(SEARCHES.revision, keep=2)
def _hits(folder: Folder, decided: Trail, search: str) -> Rows[Hit]:
    scope = Scope(folder, decided, search_with_id(folder, search) if search else None)
    queue = scope.to_read()
    questions: dict[str, str] = {}
    for each in sorted(scope.searches, key=lambda each: each.position):
        questions |= dict.fromkeys([place.row for place in (*each.hits, *each.proposals)], each.asked)
    listed = Rows(Hit)
    for row in scope.rows:
        if search and row not in scope.retrieved:
            continue
        place = scope.place(row)
        hit = hit_of(decided, place)
        if row in scope.retrieved:
            hit.lanes = list(scope.retrieved[row].hit.ranks)
        if place.table_rows and not (place.is_span or hit.stale):
            _show_nearest(hit, decided, place, scope.retrieved[row].search.query if row in scope.retrieved else "")
        hit.found_for = questions.get(passage_row(row), "")
        if row in queue and queue[row].is_pending:
            hit.to_read = queue[row].reason
        listed.append(hit)
    return listed


def _show_nearest(hit: Hit, decided: Trail, place: Place, query: str) -> None:
    table, cells = decided.cells(place)
    values = list(map(table.in_words, cells))
    numbers = nearest(query, values)
    hit.nearest = [redacted(values[number]) for number in numbers]
    hit.table = redacted(table.excerpt([cells[number] for number in numbers]))


def hit_of(decided: Trail, place: Place) -> Hit:
    resting = [decided.claims[tie.claim].text for tie in decided.ties_on(place)]
    return Hit(
        **dict(decided.passage(place, redacted(decided.text(place)))),
        state=decided.state(place),
        stale=decided.stale(place),
        rejection=decided.rejection(place),
        is_rejected=place.row in decided.steps.rejections and not decided.is_tied_again(place.row),
        claims=list(dict.fromkeys(resting)),
        history=history_of(decided, place),
    )


def history_of(decided: Trail, place: Place) -> list[dict[str, str]]:
    """Each step on any of its sentences, with the state that the step left them in."""
    near = set(decided.stored_at(place.checksum, place.ranges))
    tied: set[str] = set()
    conflicts: set[str] = set()
    rejections: set[str] = set()
    history: list[dict[str, str]] = []
    for event in decided.history(place):
        if isinstance(event, Tied) and event.event == "support":
            tied.add(event.claim)
            rejections -= near
        elif isinstance(event, Untied):
            tied.discard(event.claim)
        elif isinstance(event, ConflictSettled):
            conflicts.discard(event.conflict)
            rejections.discard(event.conflict)
            if set(event.losers or ()).intersection(near):
                rejections.add(event.conflict)
        elif event.event == "conflict":
            conflicts.add(event.id)
        elif event.event == "reject":
            rejections.update(event.rows)
        elif event.event == "unreject":
            rejections.difference_update(event.rows)
        was_read = event.event == "read" or any(step["state"] == "direct-read" for step in history)
        reached = {"rejected": rejections, "conflicted": conflicts, "claim-supported": tied, "direct-read": was_read}
        state = next((state for state, holds in reached.items() if holds), "candidate")
        history.append({"state": state, "at": event.at, "by": event.by, "reason": event.reason or event.event})
    return history


def place_named(folder: Folder, row: str) -> Place:
    """A row that was acted on or found, or some sentences of one by their numbers."""
    decided = trail(folder)
    found: dict[str, Place] = SEARCHES.replay(folder, _with_hits, {})
    place = decided.steps.places.get(row)
    if not place and row in found:
        place = decided.locate(found[row]).place
    name, *numbers = row.split(".")
    if not place and numbers and all(number.isdecimal() for number in numbers):
        place = _sentences_in(decided, place_named(folder, name), [int(number) - 1 for number in numbers])
    if not place:
        raise NoSuch("passage", f'no search has found a row "{row}". Use an evidenceId from `axiskit search`.')
    if decided.is_denied(place):
        raise InputError("the manifest denies this row's source.")
    return place


def _sentences_in(decided: Trail, passage: Place, numbers: Iterable[int]) -> Place | None:
    decided.refuse_stale(passage)
    chosen = sorted(set(numbers))
    count = len(decided.sentences(passage))
    return decided.span(passage, chosen) if chosen[0] >= 0 and chosen[-1] < count else None


def _with_hits(before: dict[str, Place], searches: Sequence[Searched]) -> dict[str, Place]:
    """Each row that a search has found or proposed, as the latest did. Its quotes are rows that outlast it."""
    places = dict(before)
    for search in searches:
        quoted: list[tuple[Place, str]] = [(proposal, proposal.quote) for proposal in search.proposals]
        quoted += [(hit, hit.contradicts.quote) for hit in search.hits if hit.contradicts]
        spans = [quote_as_span(passage, quote) for passage, quote in quoted if quote]
        places |= {place.row: place for place in [*spans, *search.proposals, *search.hits]}
    return places


def passage_around(folder: Folder, place: Place) -> Place:
    """The passage that a span was taken from or, where that has changed, the span alone."""
    decided = trail(folder)
    passage = place_named(folder, passage_row(place.row))
    return place if decided.stale(passage) else passage
