"""The trail in plain columns: searches, hits, claims, and how far each source has come."""

from collections import Counter
from typing import Any

from kit.evidence import standing
from kit.evidence.corpus import corpus
from kit.evidence.counter import Contradiction, contradictions, counter_searches
from kit.evidence.documents import library, text_of
from kit.evidence.manifest import LANES
from kit.evidence.packets import packet, stated_claims
from kit.evidence.search import MAX_QUERY_CHARACTERS
from kit.evidence.trail import SEARCHES, trail
from kit.sources.catalog import by_id
from kit.store import dict_ledger as ledger
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.records import Record, Rows
from kit.tables.overview import NO_AXIS, axis_labels

_LANE_NAMES = {theirs: ours for ours, theirs in LANES.items()}


class Search(Record):
    id: str
    query: str
    question: str
    counter: bool
    at: str
    by: str
    hits: int
    lanes: dict[str, str]
    """For each way of searching, its count or why it has none."""
    excluded: dict[str, int]
    """How many passages were left out, by reason."""


class Hit(Record):
    row: str
    title: str
    place: str
    excerpt: str
    state: str
    authority: str
    lanes: list[str]
    """The ways of searching that found it."""
    to_read: str
    """Why it is still to be read."""
    stale: str
    """Why it is stale."""
    source: str
    history: list[dict[str, str]]


class Tie(Record):
    row: str
    by: str
    machine: bool
    """Whether no person has confirmed it."""
    caveat: str
    verdict: str
    """The judge's, with its reason."""
    reason: str


class Stated(Record):
    id: str
    text: str
    axis: str
    question: str
    status: str
    caveat: str
    ties: list[Tie]
    disputed: list[Tie]
    """Ties that the judge disputes, which support nothing until a person insists."""
    challenged: bool
    """Whether counter-evidence has been looked for."""
    contradictions: list[Contradiction]


class SourceState(Record):
    id: str
    title: str
    axis: str | None = None
    axis_label: str
    state: str
    lost: str
    """Why it has not become support."""


class Step(Record):
    step: str
    lost: str
    """A reason, or empty for the sources that reached the step."""
    sources: int


def searches(folder: Folder) -> Rows[Search]:
    """Every search, the latest last. `hits` and `packet` take its id."""
    documents = corpus(folder)

    def listed(event: ledger.Event) -> Search:
        lanes = {_LANE_NAMES[lane["lane"]]: _lane_outcome(lane) for lane in event["lanes"]}
        asked = {name: event[name] for name in ("id", "query", "question", "counter", "at", "by")}
        excluded = Counter(note for _, _, note, document in event["excluded"] if not documents.denies(document))
        return Search(**asked, hits=len(event["hits"]), lanes=lanes, excluded=excluded)

    return Rows(Search, map(listed, ledger.read(folder, SEARCHES)))


def _lane_outcome(lane: dict[str, Any]) -> str:
    if lane["status"] == "completed":
        return str(lane["resultCount"])
    return f"{lane['status']}, as {lane.get('skipReason') or lane['error']}"


def hits(folder: Folder, search: str = "") -> Rows[Hit]:
    """Every passage that was found or acted on. Given the id of a search, its hits in their order."""
    found = packet(folder, search)
    lanes = {part["evidenceId"]: part["laneRanks"] for part in found["fusion"]["contributions"]}
    unread = {item["rowId"]: item["reason"] for item in found["directReadQueue"] if item["status"] == "pending"}

    def hit(row: dict[str, Any]) -> Hit:
        name = row["evidenceId"]
        is_stale = row["freshness"]["state"] == "stale"
        return Hit(
            row=name,
            title=row["source"].get("title", ""),
            place=row["scope"]["locator"]["value"],
            excerpt=row["content"]["excerpt"],
            state=row["verification"]["state"],
            authority=row["authority"]["level"],
            lanes=[_LANE_NAMES[lane] for lane in lanes.get(name, ()) if lane in _LANE_NAMES],
            to_read=unread.get(name, ""),
            stale=row["freshness"]["reason"] if is_stale else "",
            source=row["source"]["sourceId"],
            history=row["verification"]["history"],
        )

    return Rows(Hit, [hit(row) for row in found["evidenceRows"] if not search or row["evidenceId"] in lanes])


def document_text(folder: Folder, document: str) -> str:
    """A document's text as the kit reads it. The `start` and `end` of a quote count in this text."""
    found = library(folder).get(document)
    if not found or found.status == "denied":
        raise InputError(f'there is no document "{document}". `axiskit documents` lists their ids.', field="document")
    return text_of(folder, found)


def claims(folder: Folder) -> Rows[Stated]:
    """The study's own claims, each with its status, the passages tied to it and what seems to contradict it."""
    listed = stated_claims(folder)
    decided = trail(folder)
    challenged = counter_searches(folder)
    against = contradictions(folder, listed)

    def stated(claim: dict[str, Any]) -> Stated:
        name = claim["claimId"]
        every_row = decided.tied(name).items()
        rows = {row: tied for row, tied in every_row if not decided.documents.denies(tied.place["document"])}
        return Stated(
            id=name,
            text=claim["claimText"],
            axis=decided.claims[name].axis,
            question=decided.claims[name].question,
            status=claim["status"],
            caveat=claim["notes"],
            ties=[_tie(row, rows[row].supports[name]) for row in claim["supportRowIds"] if row in rows],
            disputed=[_tie(row, tied.disputed[name]) for row, tied in rows.items() if name in tied.disputed],
            challenged=claim["claimText"][:MAX_QUERY_CHARACTERS] in challenged,
            contradictions=[found for found in against if found.claim == name],
        )

    return Rows(Stated, map(stated, listed))


def _tie(row: str, event: ledger.Event) -> Tie:
    judgement = event.get("judgement") or {}
    return Tie(
        row=row,
        by=event["by"],
        machine=event.get("machine", False),
        caveat=event.get("caveat", ""),
        verdict=judgement.get("verdict", ""),
        reason=judgement.get("reason", ""),
    )


def evidence_status(folder: Folder) -> Rows[SourceState]:
    """Each source in scope, scouted or added as a document, with the state of its evidence, in the map's order."""
    labels = axis_labels(folder)
    scouted = by_id(folder)
    titles = {document.source: document.title for document in library(folder).values()}
    states = Rows(SourceState)
    for name, (axis, state, lost) in standing.source_states(folder).items():
        title = scouted[name].name if name in scouted else titles[name]
        label = labels.get(axis or "", NO_AXIS)
        states.append(SourceState(id=name, title=title, axis=axis, axis_label=label, state=state, lost=lost))
    position = {axis: number for number, axis in enumerate(labels)}
    states.sort(key=lambda source: position.get(source.axis or "", len(position)))
    return states


def flow(folder: Folder) -> Rows[Step]:
    """From scouted to supporting: how many sources reached each step, and how many were lost before it, by reason."""
    return Rows(Step, [Step(step=step, lost=lost, sources=count) for step, lost, count in standing.flow(folder)])
