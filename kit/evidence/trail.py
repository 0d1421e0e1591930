"""The trail as it stands now: the ledger's steps and workers' files, held against today's documents."""

from dataclasses import dataclass

from kit.evidence.corpus import Corpus, corpus
from kit.evidence.events import LEDGER, Claim, SourceMarked
from kit.evidence.handed_in import workers_claims, workers_rejections, workers_revision
from kit.evidence.passages import Passage
from kit.evidence.places import Location, Place, Proposal
from kit.evidence.steps import RecordedConflict, Row, Steps, steps
from kit.library.document import DOCUMENT_EVENTS
from kit.store.cache import cached
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.store.lazy import cached_property

_ID_VERSION = "1.0.0"  # The contract's at the first release. Another would change the id of every passage.
_ID_LENGTH = 16  # Of a checksum: short enough to type into a command, and too long to collide.


@dataclass(eq=False)
class Trail:
    """Staleness is never stored, so a row is current again as soon as its text is back."""

    steps: Steps
    documents: Corpus
    workers_claims: dict[str, Claim]
    workers_rejections: dict[str, str]
    clashes: int
    """How many matters of the evidence colleagues have decided differently."""

    @property
    def rows(self) -> dict[str, Row]:
        return self.steps.rows

    @property
    def conflicts(self) -> dict[str, RecordedConflict]:
        return self.steps.conflicts

    @cached_property
    def claims(self) -> dict[str, Claim]:
        """The workers' claims that nobody withdrew, and then the ledger's."""
        standing = {name: claim for name, claim in self.workers_claims.items() if name not in self.steps.dropped}
        if not standing:
            return self.steps.claims  # No copy, as this is worked out again after every step.
        return standing | self.steps.claims

    @cached_property
    def marks(self) -> dict[str, SourceMarked]:
        """Each source's last marking as read or rejected. One on a duplicate is on its first copy."""
        marks = {}
        for mark in sorted(self.steps.marks.values(), key=lambda mark: mark.position):
            source = self.documents.sources.get(mark.source)
            if source and source.duplicate_of:
                marks[source.duplicate_of] = mark
            else:
                marks[mark.source] = mark
        return marks

    @cached_property
    def rejected_sources(self) -> dict[str, str]:
        """The reason for each. Marking a source as read overrules a worker's rejection."""
        reasons = self.workers_rejections | {name: mark.reason for name, mark in self.marks.items()}
        return {name: reason for name, reason in reasons.items() if reason}

    def place_of(self, passage: Passage) -> Place:
        """An id follows the document's source, which an import can change. A passage that was acted on keeps its id."""
        document = self.documents[passage.document]
        location = Location(document.id, document.checksum, passage.start, passage.end)
        identity = f"{_ID_VERSION} {document.source} {document.checksum} {passage.start}-{passage.end}"
        return Place(
            row=self.steps.row_at.get(location, checksum(identity)[:_ID_LENGTH]),
            document=document.id,
            checksum=document.checksum,
            heading=passage.heading,
            start=passage.start,
            end=passage.end,
            line=passage.line,
            page=passage.page,
        )

    def tied(self, claim: str) -> dict[str, Row]:
        """The rows with a tie to a claim, disputed or not."""
        rows = {name: self.rows[name] for name in self.steps.ever_tied.get(claim, ()) if name in self.rows}
        return {name: row for name, row in rows.items() if row.tie_to(claim)}

    def supporting(self, claim: str) -> dict[str, Row]:
        """The rows that are tied to a claim and not rejected."""
        tied = self.tied(claim).items()
        return {name: row for name, row in tied if claim in row.supports and not self.rejection(row.place)}

    def forerunners(self, row: Row, claim: str) -> list[Row]:
        """The stale rows of its source that had its text, or that are tied to the claim."""
        source = self._source_of(row.place)
        of_other_texts = [other for other in self.rows.values() if other.place.checksum != row.place.checksum]
        alike = [other for other in of_other_texts if other.tie_to(claim) or other.place.excerpt == row.place.excerpt]
        return [other for other in alike if self.stale(other.place) and self._source_of(other.place) == source]

    def _source_of(self, place: Place) -> str:
        """Empty where its document is gone."""
        document = self.documents.get(place.document)
        return document.source if document else ""

    def state(self, row: Row) -> str:
        return row.state(stale=bool(self.stale(row.place)), rejected=bool(self.rejection(row.place)))

    def is_denied(self, place: Place) -> bool:
        return self.documents.denies(place.document)

    def is_current(self, place: Place) -> bool:
        """Whether the passage at a place is still in a document that is in scope."""
        return not self.stale(place) and self.documents[place.document].status == "usable"

    def is_usable(self, place: Place) -> bool:
        return self.is_current(place) and not self.rejection(place)

    def is_dismissed(self, proposal: Proposal) -> bool:
        return self.steps.answers.get(proposal.answer) == ""

    def stale(self, place: Place) -> str:
        """Why the passage at a place is stale. Empty for one that is current."""
        document = self.documents.get(place.document)
        if not document:
            return "its document is gone"
        if document.checksum != place.checksum:
            return "its document has changed"
        if document.expired:
            return "its document is older than the manifest allows"
        return ""

    def rejection(self, place: Place) -> str:
        """Why the passage at a place is rejected, by itself or with its source. Empty for one that is not."""
        source = self._source_of(place)
        row = self.rows.get(place.row)
        if not row:
            return self.rejected_sources.get(source, "")
        if reason := row.rejection or row.defeat:
            return reason
        mark = self.marks.get(source)
        if not mark:
            return ""
        tied_since = any(tie.position > mark.position for tie in row.supports.values())
        return "" if tied_since else mark.reason


def trail(folder: Folder, documents: Corpus | None = None) -> Trail:
    """The same object is returned until something changes."""
    if documents is None:
        documents = corpus(folder)
    return _trail(folder, documents)


@cached(LEDGER.revision, workers_revision)
def _trail(folder: Folder, documents: Corpus) -> Trail:
    clashes = len(LEDGER.clashes(folder)) + len(DOCUMENT_EVENTS.clashes(folder))
    return Trail(steps(folder), documents, workers_claims(folder), workers_rejections(folder), clashes)
