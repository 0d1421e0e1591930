"""The trail as it stands now: the ledger's steps, held against today's documents.

A decision is on sentences, so it reaches every place that has one of them and no other. No state is stored: a span is
current for as long as its sentences are in the document.
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from kit.evidence.ledgers import (
    LEDGER,
    ConflictOpened,
    Noted,
    Place,
    Proposed,
    Range,
    RowEvent,
    Searched,
    Statement,
    Tied,
)
from kit.evidence.passages import Chunk
from kit.evidence.quotes import place_in_words
from kit.evidence.records import Check, Passage
from kit.evidence.spans import GAP, Located, Revision, numbers_at, overlap, quote_as_span, span_of, wording_of
from kit.evidence.steps import Block, Steps, blocks_of, steps
from kit.judge.judge import Quote
from kit.library.document import DOCUMENT_EVENTS, Document
from kit.library.library import Library, library
from kit.store import yamlfile
from kit.store.actors import Actor
from kit.store.cache import cached, file_revisions
from kit.store.errors import InputError
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.store.lazy import cached_property
from kit.store.notices import notice
from kit.store.records import Record
from kit.store.tasks import read_tasks

OF_A_REPORT = "report-"
"""Starts the name of a claim ledger that an audit wrote. Its claims belong to the report, not to the trail."""
_LOST = "it lost a conflict"
_ID_VERSION = "1.0.0"  # The contract's at the first release. Another would change the id of every passage.
_ID_LENGTH = 16  # Of a checksum: short enough to type into a command, and too long to collide.


class Trail:
    def __init__(self, folder: Folder, saved: Library) -> None:
        self.library = saved
        self.steps: Steps = steps(folder)
        self.workers_claims = _workers_claims(folder)
        self.clashes = len(LEDGER.clashes(folder)) + len(DOCUMENT_EVENTS.clashes(folder))
        """How many matters of the evidence colleagues have decided differently."""
        self._revisions = _revisions(folder, saved)
        self._moved: dict[str, dict[Block, list[str]]] = {}
        self._near: dict[tuple[str, str, Sequence[Range]], list[str]] = {}

    @cached_property
    def claims(self) -> dict[str, Statement]:
        """The workers' claims that nobody withdrew, and then the ledger's."""
        standing = {name: claim for name, claim in self.workers_claims.items() if name not in self.steps.dropped}
        return standing | self.steps.claims

    @cached_property
    def _sides(self) -> dict[str, list[ConflictOpened]]:
        """The conflicts of each row."""
        sides = defaultdict(list)
        for conflict in self.steps.conflicts.values():
            for row in conflict.rows:
                sides[row].append(conflict)
        return sides

    # Where a place is

    def document(self, name: str) -> Document | None:
        """Format 1's abstracts may be notes, and so are no documents. One that is tied to a claim stays its support."""
        if document := self.library.document(name):
            return document
        source = self.library.sources.get(name)
        if source and source.may_be_a_note and any(map(self._ties_on, self.steps.in_document.get(name, ()))):
            return self.library.abstract_of(source)
        return None

    def locate(self, place: Place) -> Located:
        document = self.document(place.document)
        if not document:
            return Located(place, (), "its document is gone")
        located = Located(place, place.ranges)
        if document.checksum != place.checksum:
            located = self._in_a_later_text(place, document)
        if document.expired and not located.stale:
            return located._replace(stale="its document is older than the manifest allows")
        return located

    def _in_a_later_text(self, place: Place, document: Document) -> Located:
        if not (place.excerpt and document.checksum):
            return Located(place, (), "its document has changed")
        if document.id not in self._revisions:
            self._revisions[document.id] = Revision(document, self.library.text(document))
        return self._revisions[document.id].locate(place)

    def stale(self, place: Place) -> str:
        """Why it is stale. Empty for a place that is current."""
        return self.locate(place).stale

    def text(self, place: Place) -> str:
        """Today's or, where that is another, the one that it had when somebody acted on it."""
        now = self.locate(place).place
        document = self.document(place.document)
        if not document or document.checksum != now.checksum:
            return place.excerpt
        whole = self.library.text(document)
        return GAP.join(whole[start:end] for start, end in now.ranges)

    def passage(self, place: Place, text: str) -> Passage:
        now = self.locate(place).place
        document = self.document(place.document) or Document(source=place.document)
        return Passage(
            row=place.row,
            text=text,
            title=document.title,
            url=document.address,
            place=place_in_words(document, now.page, now.line),
            line=now.line,
            page=now.page,
            authority=document.authority,
            abstract_only=document.abstract_only,
            document=place.document,
            source=document.source,
        )

    def place_of(self, chunk: Chunk) -> Place:
        document = self.library[chunk.document]
        identity = f"{_ID_VERSION} {document.source} {document.checksum} {chunk.start}-{chunk.end}"
        place = Place(
            row=checksum(identity)[:_ID_LENGTH],
            document=document.id,
            checksum=document.checksum,
            heading=chunk.heading,
            start=chunk.start,
            end=chunk.end,
            line=chunk.line,
            page=chunk.page,
        )
        known = self._known_as(place)
        if known and not known.is_span:
            place.row = known.row
        return place

    def span(self, passage: Place, numbers: Sequence[int]) -> Place:
        """Some sentences of a passage that is current. A span is not cut again."""
        if passage.is_span:
            return passage
        now = self.locate(passage).place
        span = span_of(now, self.text(passage), numbers)
        if span is now:
            return passage
        return self.steps.places.get(span.row) or self._known_as(span) or span

    def quoted_in(self, passage: Place, quote: str) -> Place:
        """The span of a quote that a search stored with its passage. By the quote it is found in a later version."""
        known = self.steps.places.get(passage.row, passage)
        if self.stale(known):
            now = self.locate(quote_as_span(passage, quote))
            return known if now.stale else self._known_as(now.place) or now.place
        text = self.text(known)
        start = text.find(quote) if quote else -1
        end = start + len(quote)
        if start < 0 and isinstance(passage, Proposed):
            start, end = (offset - passage.start for offset in passage.span)
        return self.span(known, numbers_at(text, start, end) if start >= 0 else [])

    def sentence_of(self, proposal: Proposed) -> Place:
        """Where a proposed sentence is, which needs no reading while its document is unchanged. It has no row."""
        document = self.document(proposal.document)
        if not document or document.checksum != proposal.checksum:
            return self.quoted_in(proposal, proposal.quote)
        start, end = proposal.span
        return proposal.model_copy(update={"row": "", "start": start, "end": end})

    def _known_as(self, place: Place) -> Place | None:
        """What was acted on keeps its id, though an import gives its document another source, or its text moves."""
        for row in self.near(place):
            known = self.steps.places[row]
            now = self.locate(known)
            if known.document == place.document and now.place.checksum == place.checksum and now.ranges == place.ranges:
                return known
        return None

    def near(self, place: Place) -> list[str]:
        """The rows that were acted on and share a sentence with it, where it was or where it is now."""
        key = (place.document, place.checksum, place.ranges)
        if key not in self._near:
            rows = self.stored_at(place.checksum, place.ranges)
            document = self.document(place.document)
            if document and (ranges := self.locate(place).ranges):
                if document.checksum != place.checksum:
                    rows += self.stored_at(document.checksum, ranges)
                rows += self._moved_to(document, ranges)
            self._near[key] = list(dict.fromkeys(rows))
        return self._near[key]

    def overlap(self, one: Place, other: Place) -> bool:
        """Whether they share a sentence today."""
        return one.document == other.document and overlap(self.locate(one).ranges, self.locate(other).ranges)

    def stored_at(self, text_checksum: str, ranges: Sequence[Range]) -> list[str]:
        rows = [row for block in blocks_of(text_checksum, ranges) for row in self.steps.in_block.get(block, ())]
        return [row for row in rows if overlap(self.steps.places[row].ranges, ranges)]

    def _moved_to(self, document: Document, ranges: Sequence[Range]) -> list[str]:
        """Of the rows of its earlier texts."""
        places = self.steps.places
        if document.id not in self._moved:
            moved = defaultdict(list)
            for row in self.steps.in_document.get(document.id, ()):
                if places[row].checksum != document.checksum:
                    for block in blocks_of("", self.locate(places[row]).ranges):
                        moved[block].append(row)
            self._moved[document.id] = moved
        rows = [row for block in blocks_of("", ranges) for row in self._moved[document.id].get(block, ())]
        return [row for row in rows if overlap(self.locate(places[row]).ranges, ranges)]

    # What was decided on it

    def events_on(self, place: Place) -> list[RowEvent]:
        """On any of its sentences, oldest first."""
        return self._events_of(self.near(place))

    def history(self, place: Place) -> list[RowEvent]:
        """Those of them that were taken on its own version of the document, which no later version changes."""
        return self._events_of(self.stored_at(place.checksum, place.ranges))

    def _events_of(self, rows: Sequence[str]) -> list[RowEvent]:
        events = {id(event): event for row in rows for event in self.steps.history.get(row, ())}
        return sorted(events.values(), key=lambda event: event.position)

    def reading_of(self, place: Place) -> RowEvent | None:
        """The last time that this very text was read or, failing that, tied."""
        reads = [event for event in self.history(place) if event.event == "read"]
        return max(reads or self._ties_on(place.row), key=lambda event: event.position, default=None)

    def _ties_on(self, row: str) -> list[Tied]:
        """Those that were neither taken back nor disputed."""
        claims = dict.fromkeys(event.claim for event in self.steps.history.get(row, ()) if isinstance(event, Tied))
        ties = [self.steps.ties.get(claim, {}).get(row) for claim in claims]
        return [tie for tie in ties if tie and tie.event == "support"]

    def ties_on(self, place: Place) -> list[Tied]:
        """Those that rest on any of its sentences, and are not rejected. A stale one counts for its own row alone."""
        ties = []
        for row in self.near(place):
            tied = self.steps.places[row]
            if row == place.row or not self.stale(tied):
                ties += [tie for tie in self._ties_on(row) if not self.rejection(tied, tie)]
        return [tie for tie in ties if tie.claim in self.claims]

    def conflicts_on(self, place: Place) -> list[ConflictOpened]:
        """Settled or not."""
        return list(
            {conflict.id: conflict for row in self.near(place) for conflict in self._sides.get(row, ())}.values()
        )

    def open_conflicts_on(self, place: Place) -> list[ConflictOpened]:
        return [conflict for conflict in self.conflicts_on(place) if conflict.id not in self.steps.settlements]

    def rejection(self, place: Place, tie: Tied | None = None) -> str:
        """Why a sentence of it may not be used: it is rejected, it lost a conflict, or its source is ruled out.

        A tie that was made after a rejection stands over it.
        """
        return next(iter(self._objections(place, tie).values()), "")

    def _objections(self, place: Place, tie: Tied | None) -> dict[str, str]:
        """The reasons by the row that each is against. One against the whole source is under the place's own."""
        near = self.near(place)
        rejections = {row: self.steps.rejections[row] for row in near if row in self.steps.rejections}
        document = self.document(place.document)
        ruling = document and self.library.ruling_on(document)
        last_tied = tie.position[0] if tie else ""
        if not tie and (rejections or ruling):
            covering = [row for row in near if self._covers(self.steps.places[row], place)]
            last_tied = max((each.position[0] for row in covering for each in self._ties_on(row)), default="")
        reasons = {row: rejected.reason for row, rejected in rejections.items() if rejected.position[0] > last_tied}
        for conflict in self.conflicts_on(place):
            settled = self.steps.settlements.get(conflict.id)
            if settled and settled.losers:
                lost = [row for row in settled.losers if row in near and row not in reasons]
                reasons |= dict.fromkeys(lost, f"{_LOST}: {settled.reason}" if self._may_tell_of(conflict) else _LOST)
        if ruling and ruling.at >= last_tied:
            reasons.setdefault(place.row, ruling.reason)
        return reasons

    def _covers(self, one: Place, other: Place) -> bool:
        if one.checksum != other.checksum:
            one = self.locate(one).place
            other = self.locate(other).place
        return all(any(first <= start and end <= last for first, last in one.ranges) for start, end in other.ranges)

    def is_tied_again(self, row: str) -> bool:
        """Whether a rejected row has been tied since, which takes the rejection back."""
        return any(tie.position > self.steps.rejections[row].position for tie in self._ties_on(row))

    def is_thrown_out(self, place: Place) -> bool:
        """Whether it is rejected on other grounds than a conflict."""
        return any(not reason.startswith(_LOST) for reason in self._objections(place, None).values())

    def is_all_rejected(self, place: Place) -> bool:
        """A passage is still of use while any sentence of it is."""
        against = self._objections(place, None)
        if not against or self.ties_on(place):
            return False
        now = self.locate(place)
        if place.row in against or now.stale:
            return True
        whole = self.library.text(self.library[place.document])
        left = {position for start, end in now.ranges for position in range(start, end) if whole[position].isalnum()}
        for row in against:
            for start, end in self.locate(self.steps.places[row]).ranges:
                left.difference_update(range(start, end))
        return not left

    def is_current(self, place: Place) -> bool:
        """Whether it is still in a document that the manifest allows."""
        return not self.stale(place) and self.library[place.document].status == "usable"

    def is_usable(self, place: Place) -> bool:
        return self.is_current(place) and not self.rejection(place)

    def is_denied(self, place: Place) -> bool:
        document = self.document(place.document)
        return document is not None and document.status == "denied"

    def state(self, place: Place) -> str:
        """In the contract's words."""
        if self.is_all_rejected(place):
            return "rejected"
        if self.stale(place):
            return "stale"
        if self.open_conflicts_on(place):
            return "conflicted"
        if not self.reading_of(place):
            return "candidate"
        return "claim-supported" if self.ties_on(place) else "direct-read"

    def answer_given(self, search: Searched, proposal: Proposed) -> str | None:
        """The claim that a proposed answer became. Empty for one that was turned down, and None for an open one."""
        by_its_id = self.steps.answers.get(proposal.answer)
        return self.steps.answers.get(wording_of(search, proposal), by_its_id) if proposal.quote else by_its_id

    # What comes of it for a claim

    def check(self, tie: Tied) -> Check:
        place = self.steps.places[tie.rows[0]]
        now = self.locate(place)
        document = self.document(place.document) or Document(source=place.document)
        quote = Quote(text=place.excerpt, start=now.place.start, end=now.place.end, page=now.place.page or None)
        opinion = tie.judgement.model_dump(exclude_unset=True) if tie.judgement else {"verdict": ""}
        return Check(
            **opinion,
            id=tie.claim,
            quotes=[quote],
            row=place.row,
            document=place.document,
            checksum=now.place.checksum,
            source=document.source,
            url=document.address,
            title=document.title,
            place=place_in_words(document, now.place.page, now.place.line),
            authority=document.authority,
            by=tie.by,
            machine=tie.machine,
            caveat=tie.caveat,
            waits=tie.event == "dispute",
            stale=bool(now.stale),
            rejected=bool(self.rejection(place, tie)),
            conflict=next((conflict.reason for conflict in self.open_conflicts_on(place)), ""),
        )

    def caveats_on(self, place: Place, tie: Tied | None = None) -> list[str]:
        """Those of a tie, and those that go with every claim on these sentences."""
        caveats = [tie.caveat] if tie and tie.caveat else []
        caveats += [event.reason for event in self.events_on(place) if isinstance(event, Noted) and event.caveat]
        if tie and tie.insisted and tie.judgement:
            verdict = tie.judgement.verdict
            name = Actor.named(tie.by).public_name
            caveats.append(f"The judge calls a tie {verdict}, and {name} insists on it: {tie.insisted}")
        for conflict in self.conflicts_on(place):
            settled = self.steps.settlements.get(conflict.id)
            if settled and settled.losers is None and not settled.both_stand:
                caveats.append(f"A conflict on its passage was settled with no winner named: {settled.reason}")
        return caveats

    def differences_on(self, place: Place) -> list[str]:
        """The topic and reason of each conflict in which both sides stand."""
        differences = []
        for conflict in self.conflicts_on(place):
            settled = self.steps.settlements.get(conflict.id)
            if settled and settled.both_stand and self._may_tell_of(conflict):
                differences.append(as_a_difference(conflict.reason, settled.reason))
        return differences

    def _may_tell_of(self, conflict: ConflictOpened) -> bool:
        """Its topic and reason may give away what a denied or removed side said."""
        sides = [self.document(self.steps.places[row].document) for row in conflict.rows]
        return all(side and side.status != "denied" for side in sides)

    def breach(self, place: Place) -> str:
        """Why support from it would break the contract. Empty where it would not."""
        document = self.document(place.document)
        if document and document.altered:
            return "A supporting source was altered on disk."
        if document and document.status != "usable":
            return "A supporting source is denied or out of scope."
        return ""


def trail(folder: Folder, saved: Library | None = None) -> Trail:
    """The same object is returned until something changes."""
    return _trail(folder, saved or library(folder))


def as_a_difference(topic: str, resolution: str) -> str:
    return f"{topic.rstrip('.。')}: {resolution}"


def _claim_ledgers(folder: Folder) -> list[Path]:
    paths = (folder.path / "claim-ledger").glob("*.y*ml")
    return sorted(path for path in paths if not path.name.startswith(OF_A_REPORT))


def _workers_revision(folder: Folder) -> object:
    return file_revisions(_claim_ledgers(folder))


@cached(LEDGER.revision, _workers_revision)
def _trail(folder: Folder, saved: Library) -> Trail:
    return Trail(folder, saved)


@cached()
def _revisions(folder: Folder, saved: Library) -> dict[str, Revision]:
    """By their documents. It fills as places are looked for, and lasts until a document changes."""
    return {}


class _ClaimLedger(Record):
    claims: list[Statement]


@cached(_workers_revision)
def _workers_claims(folder: Folder) -> dict[str, Statement]:
    """Those that workers handed in as files. The id of each starts with its task's."""
    claims = {}
    for path in _claim_ledgers(folder):
        task = path.stem.removesuffix("-claims")
        tasks, _ = read_tasks(folder)
        axis = next((each.axis_id for each in tasks if each.task_id == task), "")
        try:
            stated = yamlfile.load_record(_ClaimLedger, path).claims
        except InputError as error:
            notice(str(error))
            continue
        for number, claim in enumerate(stated, 1):
            claim.id = f"{task}-{claim.id or number}"
            claim.axis = claim.axis or axis
            claims[claim.id] = claim
    return claims
