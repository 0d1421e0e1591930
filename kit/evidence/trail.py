"""The trail as it stands now: the ledger's steps, held against today's documents.

A decision is on sentences, so it reaches every place that has one of them and no other. No state is stored: a span is
current for as long as its sentences are in the document.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from kit.evidence.cells import values_of
from kit.evidence.ledgers import (
    LEDGER,
    ConflictOpened,
    Noted,
    Place,
    Proposed,
    RowEvent,
    Searched,
    Statement,
    Tied,
)
from kit.evidence.places import Places
from kit.evidence.quotes import place_in_words
from kit.evidence.records import Check
from kit.evidence.spans import (
    plain_sentences,
    wording_of,
)
from kit.judge.quotes import Quote
from kit.library.document import DOCUMENT_EVENTS, Document
from kit.library.library import Library, library
from kit.library.readings import wording_in
from kit.library.rereading import lines_read_again
from kit.store import yamlfile
from kit.store.actors import Actor
from kit.store.cache import cached, file_revisions
from kit.store.errors import InputError, NoSuch
from kit.store.folder import Folder
from kit.store.lazy import cached_property
from kit.store.notices import notice
from kit.store.records import Record
from kit.store.tasks import read_tasks
from kit.store.upgrade import FIRST_WITH_SPANS

OF_A_REPORT = "report-"
"""Starts the name of a claim ledger that an audit wrote. Its claims belong to the report, not to the trail."""
_LOST = "it lost a conflict"


class Trail(Places):
    def __init__(self, folder: Folder, saved: Library) -> None:
        super().__init__(folder, saved)
        self.workers_claims = _workers_claims(folder)
        self.clashes = len(LEDGER.clashes(folder)) + len(DOCUMENT_EVENTS.clashes(folder))
        """How many matters of the evidence colleagues have decided differently."""

    @cached_property
    def claims(self) -> dict[str, Statement]:
        """The workers' claims that nobody withdrew, and then the ledger's."""
        standing = {name: claim for name, claim in self.workers_claims.items() if name not in self.steps.dropped}
        return standing | self.steps.claims

    def claim_named(self, name: str) -> Statement:
        if name not in self.claims:
            raise NoSuch("claim", f'there is no claim "{name}". `axiskit packet` lists them.', field="claim")
        return self.claims[name]

    @cached_property
    def _sides(self) -> dict[str, list[ConflictOpened]]:
        """The conflicts of each row."""
        sides = defaultdict(list)
        for conflict in self.steps.conflicts.values():
            for row in conflict.rows:
                sides[row].append(conflict)
        return sides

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

    def ties_on(self, place: Place) -> list[Tied]:
        """Those that rest on any of its sentences, and are not rejected. A stale one counts for its own row alone."""
        ties = []
        for row in self.near(place):
            tied = self.steps.places[row]
            if row == place.row or not self.stale(tied):
                ties += [tie for tie in self._ties_on(row) if not self.rejection(tied, tie)]
        return [tie for tie in ties if tie.claim in self.claims and not self._lacks_a_part(tie)]

    def _lacks_a_part(self, tie: Tied) -> bool:
        """Whether a tie that it was judged with has been taken back, rejected or denied since."""
        for row in tie.together:
            other = self.steps.ties.get(tie.claim, {}).get(row)
            if not other or other.event != "support":
                return True
            place = self.steps.places[row]
            if self.rejection(place, other) or self.breach(place):
                return True
        return False

    def conflicts_on(self, place: Place) -> list[ConflictOpened]:
        """Settled or not."""
        return self._conflicts_of(self._rows_reaching(place))

    def _rows_reaching(self, place: Place) -> list[str]:
        """Those whose rejections and conflicts hold for it."""
        return [*self.near(place), *self._echoes(place), *self._as_first_read(place)]

    def _as_first_read(self, place: Place) -> list[str]:
        """For what a second reading added: the rows that have its lines as they were first read."""
        document = self.document(place.document)
        if not document or document.first_checksum in ("", document.checksum):
            return []
        rows = self.steps.in_document.get(document.id, ())
        earlier = [self.steps.places[row] for row in rows if self.steps.places[row].checksum == document.first_checksum]
        if not earlier:
            return []
        lines = lines_read_again(self.library.text(document), self.locate(place).ranges)
        return [each.row for each in earlier if any(line in wording_in(each.excerpt) for line in lines)]

    def _conflicts_of(self, rows: Sequence[str]) -> list[ConflictOpened]:
        return list({conflict.id: conflict for row in rows for conflict in self._sides.get(row, ())}.values())

    def _echoes(self, place: Place) -> list[str]:
        """The rejected rows and the sides that have one of its sentences, in its source's abstract or other copies."""
        document = self.document(place.document)
        copies = self.library.copies_of(document) if document else []
        rows = [row for copy in copies for row in self.steps.in_document.get(copy, ())]
        elsewhere = [row for row in rows if row in self.steps.rejections or row in self._sides]
        places = self.steps.places
        sentences = set(_said_in(place, place.excerpt or self.text(place))) if elsewhere else set()
        echoes = []
        for row in elsewhere:
            sides = [side for conflict in self._sides.get(row, ()) for side in conflict.rows]
            is_against_this_copy = any(places[side].document == place.document for side in sides)
            if not is_against_this_copy and sentences.intersection(_said_in(places[row], places[row].excerpt)):
                echoes.append(row)
        return echoes

    def open_conflicts_on(self, place: Place) -> list[ConflictOpened]:
        return [conflict for conflict in self.conflicts_on(place) if conflict.id not in self.steps.settlements]

    def rejection(self, place: Place, tie: Tied | None = None) -> str:
        """Why a sentence of it may not be used: it is rejected, it lost a conflict, or its source is ruled out.

        A tie that was made after a rejection stands over it.
        """
        return next(self._objections(place, tie), "")

    def _objections(self, place: Place, tie: Tied | None) -> Iterator[str]:
        rows = self._rows_reaching(place)
        rejected = [row for row in rows if row in self.steps.rejections]
        settlements = [self.steps.settlements.get(conflict.id) for conflict in self._conflicts_of(rows)]
        lost = [(settled, row) for settled in filter(None, settlements) for row in settled.losers or () if row in rows]
        document = self.document(place.document)
        ruling = document and self.library.ruling_on(document)
        if not (rejected or lost or ruling):
            return
        covering = [row for row in self.near(place) if not tie and self._covers(self.steps.places[row], place)]
        ties = [tie] if tie else [each for row in covering for each in self._ties_on(row)]
        earlier_ties = [each for each in ties if each.version < FIRST_WITH_SPANS]
        for row in rejected:
            if not any(self._is_after_the_rejection(each, row) for each in ties):
                yield self.steps.rejections[row].reason
        for settled, row in lost:
            # In earlier formats a loss was on a whole passage, and ended with its text.
            texts = [self.steps.places[each.rows[0]].checksum for each in earlier_ties if each.at > settled.at]
            if all(text == self.steps.places[row].checksum for text in texts):
                may_tell = self._may_tell_of(self.steps.conflicts[settled.conflict])
                yield f"{_LOST}: {settled.reason}" if may_tell else _LOST
        # A worker's word ends no tie. In earlier formats, nor did a ruling that came before the tie.
        if ruling and not (ties and not ruling.at) and not any(each.position[0] > ruling.at for each in earlier_ties):
            yield ruling.reason

    def _is_after_the_rejection(self, tie: Tied, row: str) -> bool:
        times = filter(None, (self.steps.rejected_at.get((row, name)) for name in tie.sentences))
        return tie.position[0] > max(times, default=self.steps.rejections[row].position[0])

    def _covers(self, one: Place, other: Place) -> bool:
        if one.checksum != other.checksum:
            one = self.locate(one).place
            other = self.locate(other).place
        return all(any(first <= start and end <= last for first, last in one.ranges) for start, end in other.ranges)

    def is_tied_again(self, row: str) -> bool:
        """Whether a rejected row has been tied since, which takes the rejection back."""
        return any(self._is_after_the_rejection(tie, row) for tie in self._ties_on(row))

    def is_thrown_out(self, place: Place) -> bool:
        """Whether it is rejected on other grounds than a conflict."""
        return any(not reason.startswith(_LOST) for reason in self._objections(place, None))

    def is_all_rejected(self, place: Place) -> bool:
        """A passage is still of use while any sentence of it is."""
        if not self.rejection(place) or self.ties_on(place):
            return False
        if self.stale(place):
            return True
        now = self.locate(place).place
        for start, end in self.sentence_ranges(place):
            at = {"start": start, "end": end, "parts": (), "excerpt": ""}
            if not self.rejection(now.model_copy(update=at)):
                return False
        return True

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
        quote.table = self.table(place)
        quote.address = now.place.address
        opinion = tie.judgement.model_dump(exclude_unset=True) if tie.judgement else {"verdict": ""}
        lacks_a_part = self._lacks_a_part(tie)
        if lacks_a_part:
            opinion = {"verdict": "partial", "reason": "It was judged together with a tie that no longer stands."}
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
            place=place_in_words(document, now.place),
            authority=document.authority,
            by=tie.by,
            machine=tie.machine,
            caveat=tie.caveat,
            together=list(tie.together),
            waits=tie.event == "dispute" or lacks_a_part,
            stale=bool(self.why_stale(tie)),
            rejected=bool(self.rejection(place, tie)),
            conflict=next((conflict.reason for conflict in self.open_conflicts_on(place)), ""),
        )

    def why_stale(self, tie: Tied) -> str:
        """Its own sentences have changed, or those that it was judged with. Empty where none has."""
        places = [self.steps.places[row] for row in (*tie.rows, *tie.together) if row in self.steps.places]
        return next(filter(None, map(self.stale, places)), "")

    def caveats_on(self, place: Place, tie: Tied | None = None) -> list[str]:
        """Those of a tie, and those that go with every claim on these sentences."""
        caveats = [tie.caveat] if tie and tie.caveat else []
        events = self._events_of([*self.near(place), *self._as_first_read(place)])
        caveats += [event.reason for event in events if isinstance(event, Noted) and event.caveat]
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


def _said_in(place: Place, text: str) -> list[str]:
    return values_of(place, text) if place.table_rows else plain_sentences(text)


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
