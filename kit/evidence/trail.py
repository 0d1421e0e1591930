"""The trail as it stands now: the ledger's steps and workers' files, held against today's documents."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kit.evidence.corpus import Corpus, corpus
from kit.evidence.documents import files_under, source_keys
from kit.evidence.index import Passage
from kit.evidence.steps import LEDGER, Claim, Row, Steps, location, steps
from kit.evidence.texts import facts_of
from kit.sources.catalog import inventory_revision
from kit.sources.identity import identity_keys
from kit.sources.source import Source
from kit.store import dict_ledger as ledger
from kit.store import yamlfile
from kit.store.cache import cached, cached_each, file_revisions
from kit.store.errors import InputError
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.store.lazy import cached_property
from kit.store.notices import notice
from kit.store.records import Record
from kit.store.tasks import read_tasks

SEARCHES = "evidence/searches.jsonl"
OF_A_REPORT = "report-"
"""Starts the name of a claim ledger that an audit wrote. Its claims belong to the report, not to the trail."""


class ClaimLedger(Record):
    claims: list[Claim]


@dataclass(eq=False)
class Trail:
    """Staleness is never stored, so a row is current again as soon as its text is back."""

    steps: Steps
    documents: Corpus
    sources: dict[str, Source]
    workers_claims: dict[str, Claim]
    workers_rejections: dict[str, str]

    @property
    def rows(self) -> dict[str, Row]:
        return self.steps.rows

    @property
    def conflicts(self) -> dict[str, ledger.Event]:
        return self.steps.conflicts

    @cached_property
    def claims(self) -> dict[str, Claim]:
        standing = {name: claim for name, claim in self.workers_claims.items() if name not in self.steps.dropped}
        return standing | self.steps.claims if standing else self.steps.claims

    @cached_property
    def marks(self) -> dict[str, ledger.Event]:
        """Each source's last marking as read or rejected. One on a duplicate is on its first copy."""
        marks = {}
        for event in sorted(self.steps.marks.values(), key=ledger.order):
            source = self.sources.get(event["source"])
            marks[(source and source.duplicate_of) or event["source"]] = event
        return marks

    @cached_property
    def rejected_sources(self) -> dict[str, str]:
        reasons = self.workers_rejections | {name: event["reason"] for name, event in self.marks.items()}
        return {name: reason for name, reason in reasons.items() if reason}

    @property
    def disputed(self) -> list[tuple[str, Claim, ledger.Event]]:
        """Each tie that waits for a person: its row, its claim and the event that made it."""
        return [
            (name, self.claims[claim], event)
            for name, row in self.rows.items()
            for claim, event in row.disputed.items()
            if claim in self.claims
        ]

    def place_of(self, passage: Passage) -> dict[str, Any]:
        """A passage's evidence id and place, as the ledgers hold them.

        An id follows the document's source, which an import can change. A passage that was acted on keeps its id.
        """
        document = self.documents[passage.document]
        place = {"document": document.id, "checksum": document.checksum, "heading": passage.heading}
        span = {"start": passage.start, "end": passage.end, "line": passage.line, "page": passage.page}
        name = checksum(f"1.0.0 {document.source} {document.checksum} {passage.start}-{passage.end}")[:16]
        return {"row": self.steps.row_at.get(location(place | span), name), **place, **span}

    def tied(self, claim: str) -> dict[str, Row]:
        """The rows with a tie to a claim, disputed or not."""
        rows = {name: self.rows[name] for name in self.steps.ever_tied.get(claim, ()) if name in self.rows}
        return {name: row for name, row in rows.items() if claim in row.supports or claim in row.disputed}

    def supporting(self, claim: str) -> dict[str, Row]:
        """The rows that are tied to a claim and not rejected."""
        tied = self.tied(claim).items()
        return {name: row for name, row in tied if claim in row.supports and not self.rejection(row.place)}

    def state(self, row: Row) -> str:
        return row.state(stale=self.stale(row.place), rejection=self.rejection(row.place))

    def is_current(self, place: dict[str, Any]) -> bool:
        """Whether the passage at a place is still in a document that is in scope."""
        return not self.stale(place) and self.documents[place["document"]].status == "usable"

    def is_usable(self, place: dict[str, Any]) -> bool:
        return self.is_current(place) and not self.rejection(place)

    def is_dismissed(self, proposal: dict[str, Any]) -> bool:
        return self.steps.answers.get(proposal.get("answer", "")) == ""

    def stale(self, place: dict[str, Any]) -> str:
        """Why the passage at a place is stale. Empty for one that is current."""
        document = self.documents.get(place["document"])
        if not document:
            return "its document is gone"
        if document.checksum != place["checksum"]:
            return "its document has changed"
        return "its document is older than the manifest allows" if document.expired else ""

    def rejection(self, place: dict[str, Any]) -> str:
        """Why the passage at a place is rejected, by itself or with its source. Empty for one that is not."""
        document = self.documents.get(place["document"])
        source = document.source if document else ""
        if not (row := self.rows.get(place["row"])):
            return self.rejected_sources.get(source, "")
        if own := row.rejection or row.defeat:
            return own
        if not (mark := self.marks.get(source)):
            return ""
        overruled = any(ledger.order(tie) > ledger.order(mark) for tie in row.supports.values())
        return "" if overruled else mark["reason"]


def trail(folder: Folder, documents: Corpus | None = None) -> Trail:
    """The same object is returned until something changes."""
    if documents is None:
        documents = corpus(folder)
    return _trail(folder, documents)


def _workers_ledgers(folder: Folder) -> list[Path]:
    paths = (folder.path / "claim-ledger").glob("*.y*ml")
    return sorted(path for path in paths if not path.name.startswith(OF_A_REPORT))


def _workers_revision(folder: Folder) -> object:
    """A worker's rejection names an address, so it depends on the sources too."""
    rejected = files_under(folder, "rejected")
    return file_revisions(_workers_ledgers(folder)), rejected, rejected and inventory_revision(folder)


def _steps_revision(folder: Folder) -> object:
    return ledger.stamp_of(folder, LEDGER)


@cached(_steps_revision, _workers_revision)
def _trail(folder: Folder, documents: Corpus) -> Trail:
    return Trail(steps(folder), documents, documents.sources, _workers_claims(folder), _workers_rejections(folder))


def hit_places(folder: Folder) -> dict[str, dict[str, Any]]:
    """Each row that a search has found, with its place."""
    return ledger.fold(folder, SEARCHES, _with_hits, {})


def _with_hits(before: dict[str, dict[str, Any]], searches: Sequence[ledger.Event]) -> dict[str, dict[str, Any]]:
    places = dict(before)
    for search in searches:
        for proposal in [*search.get("answers", []), *search.get("misses", [])]:
            places[proposal["row"]] = {key: proposal[key] for key in proposal.keys() - {"answer", "span", "basis"}}
        places |= {hit["row"]: hit for hit in search["hits"]}
    return places


@cached(_workers_revision)
def _workers_claims(folder: Folder) -> dict[str, Claim]:
    paths = _workers_ledgers(folder)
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


@cached(_workers_revision)
def _workers_rejections(folder: Folder) -> dict[str, str]:
    paths = {(path, state): path for path, state in files_under(folder, "rejected").items()}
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
