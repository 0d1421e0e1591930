"""The evidence ledger, read as the present state of rows, claims and conflicts."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import AliasChoices, Field

from kit.evidence.documents import Document, facts_of, files_under, library, source_keys
from kit.evidence.index import Passage
from kit.sources.identity import identity_keys
from kit.store import ledger, yamlfile
from kit.store.errors import InputError
from kit.store.files import checksum
from kit.store.folder import Folder, cached_each, lock, remembered, stamp
from kit.store.notices import notice
from kit.store.records import Record, Texts
from kit.store.tasks import read_tasks

LEDGER, SEARCHES = "evidence/ledger.jsonl", "evidence/searches.jsonl"
STATES = ("candidate", "direct-read", "claim-supported", "conflicted", "stale", "rejected")
OF_A_REPORT = "report-"
"""Starts the name of a claim ledger that an audit wrote. Its claims belong to the report, not to the trail."""


class Claim(Record):
    id: str = Field("", alias="claim_id")
    text: str = Field(validation_alias=AliasChoices("claim_text", "text"), min_length=1)
    axis: str = ""
    question: str = ""
    important: bool | None = None
    source_urls: Texts = []
    source_files: Texts = []
    risk_level: str = ""


class ClaimLedger(Record):
    claims: list[Claim]


@dataclass
class Row:
    """A passage that somebody acted on."""

    place: dict[str, Any]
    read: ledger.Event | None = None
    supports: dict[str, ledger.Event] = field(default_factory=dict)
    disputed: dict[str, ledger.Event] = field(default_factory=dict)
    """Ties that the judge disputes, by their claim. They wait for a person, and support nothing."""
    conflicts: set[str] = field(default_factory=set)
    rejection: str = ""
    stale: str = ""
    notes: list[ledger.Event] = field(default_factory=list)
    history: list[dict[str, str]] = field(default_factory=list)

    @property
    def state(self) -> str:
        signs = (True, self.read, self.supports, self.conflicts, self.stale, self.rejection)
        return [state for state, sign in zip(STATES, signs, strict=True) if sign][-1]


@dataclass
class Trail:
    rows: dict[str, Row] = field(default_factory=dict)
    claims: dict[str, Claim] = field(default_factory=dict)
    conflicts: dict[str, ledger.Event] = field(default_factory=dict)
    read_sources: set[str] = field(default_factory=set)
    rejected_sources: dict[str, str] = field(default_factory=dict)

    @cached_property
    def supporting(self) -> dict[str, dict[str, Row]]:
        """The rows that are tied to each claim."""
        found: dict[str, dict[str, Row]] = {claim: {} for claim in self.claims}
        for name, row in self.rows.items():
            for claim in row.supports.keys() & found.keys():
                found[claim][name] = row
        return found

    @property
    def disputed(self) -> list[tuple[str, Claim, ledger.Event]]:
        """Each tie that waits for a person: its row, its claim and the event that made it."""
        return [
            (name, self.claims[claim], event)
            for name, row in self.rows.items()
            for claim, event in row.disputed.items()
            if claim in self.claims
        ]


def row_of(document: Document, passage: Passage) -> dict[str, Any]:
    """A passage's evidence id and place, as the ledgers hold them."""
    name = checksum(f"1.0.0 {document.source} {document.checksum} {passage.start}-{passage.end}")[:16]
    place = {"start": passage.start, "end": passage.end, "line": passage.line, "page": passage.page}
    return {"row": name, "document": document.id, "checksum": document.checksum, "heading": passage.heading, **place}


def why_stale(document: Document | None, place: dict[str, Any]) -> str:
    if not document or document.checksum != place["checksum"]:
        return "its document has changed" if document else "its document is gone"
    return "its document is older than the manifest allows" if document.expired else ""


def trail(folder: Folder, documents: dict[str, Document] | None = None) -> Trail:
    """What has turned stale is put on the ledger as it is seen, so that no history depends on the files of the day."""
    documents = documents or library(folder)
    ledgers = sorted(p for p in (folder.path / "claim-ledger").glob("*.y*ml") if not p.name.startswith(OF_A_REPORT))
    rejected = {f"{path} {state}": path for path, state in files_under(folder, "rejected").items()}

    def fold() -> tuple[Trail, object]:
        found = Trail(claims=_workers_claims(folder, ledgers), rejected_sources=_workers_rejections(folder, rejected))
        with lock(folder):
            for event in ledger.read(folder, LEDGER):
                _apply(found, event)
            stale = [
                {"event": "stale", "rows": [name], "reason": reason}
                for name, row in found.rows.items()
                if not row.stale and (reason := why_stale(documents.get(row.place["document"]), row.place))
            ]
            for event in ledger.append(folder, LEDGER, *stale, by="axiskit"):
                _apply(found, event)
        return found, documents  # Kept alive, so that its id is not used again.

    key = f"{id(documents)} {stamp([folder.path / LEDGER, *ledgers])} {hash(tuple(rejected))}"
    return remembered(folder, "trail", key, fold)[0]


def _apply(found: Trail, event: ledger.Event) -> None:
    for place in event.get("places", []):
        found.rows.setdefault(place["row"], Row(place))
    rows, reason = [found.rows[name] for name in event.get("rows", []) if name in found.rows], event.get("reason", "")
    match event["event"]:
        case "claim":
            found.claims[event["claim"]["id"]] = Claim(**event["claim"])
        case "drop":
            found.claims.pop(event["claim"], None)
        case "source":
            found.rejected_sources.pop(event["source"], None)
            found.rejected_sources |= {event["source"]: reason} if reason else {}
            found.read_sources.add(event["source"])
        case "conflict":
            found.conflicts[event["id"]] = event
        case "resolve" if event["conflict"] in found.conflicts:
            found.conflicts[event["conflict"]] = {**found.conflicts[event["conflict"]], "settled": event}
    for row in rows:
        match event["event"]:
            case "read":
                row.read, row.stale = event, ""
            case "support" if row.read:
                row.supports[event["claim"]] = event
                row.disputed.pop(event["claim"], None)
                row.rejection = ""
            case "dispute" if event["claim"] not in row.supports:
                row.disputed[event["claim"]] = event
            case "drop" | "untie":
                row.supports.pop(event["claim"], None)
                row.disputed.pop(event["claim"], None)
            case "note":
                row.notes.append(event)
            case "conflict":
                row.conflicts.add(event["id"])
            case "resolve":
                row.conflicts.discard(event["conflict"])
            case "reject":
                row.rejection = reason
                row.supports.clear()
                row.disputed.clear()
            case "stale":
                row.stale = reason
        row.history.append(
            {"state": row.state, "at": event["at"], "by": event["by"], "reason": reason or event["event"]}
        )


def _workers_claims(folder: Folder, paths: list[Path]) -> dict[str, Claim]:
    axes, claims = {task.task_id: task.axis_id for task in read_tasks(folder)[0]} if paths else {}, {}
    for path in paths:
        task = path.stem.removesuffix("-claims")
        try:
            for number, claim in enumerate(yamlfile.load_record(ClaimLedger, path).claims, 1):
                claim.id, claim.axis = f"{task}-{claim.id or number}", claim.axis or axes.get(task, "")
                claims[claim.id] = claim
        except InputError as error:
            notice(str(error))
    return claims


def _workers_rejections(folder: Folder, paths: dict[str, str]) -> dict[str, str]:
    found, scouted = dict[str, str](), source_keys(folder) if paths else {}
    for facts in (
        cached_each(folder, "rejected", paths, lambda path: facts_of(folder, path), "Reading rejections")
        if paths
        else []
    ):
        head = {re.sub("^reject(ion|ed)?_", "", key): str(value) for key, value in facts["head"].items()}
        keys = identity_keys(head.get("source_url", ""), head.get("doi", "").lower().removeprefix("unknown"))
        # A page that could not be fetched may still be added by hand, so only a judgement of it lasts.
        if head.get("verification_status") != "unreachable":
            found |= {scouted[key]: head.get("reason", "by a worker") for key in keys if key in scouted}
    return found
