"""Where the places on the ledger are in today's documents, and which of them share a sentence."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from kit.evidence.cells import grounds_among, span_of_cells, text_of_cells, values_of
from kit.evidence.ledgers import (
    Place,
    Proposed,
    Tied,
)
from kit.evidence.passages import Chunk
from kit.evidence.quotes import place_in_words
from kit.evidence.records import Passage
from kit.evidence.revisions import Located, Revision
from kit.evidence.spans import GAP, grounds_of, numbers_at, overlap, quote_as_span, sentences_of, span_of
from kit.evidence.steps import Block, blocks_of, steps
from kit.judge.source import read_source
from kit.library.document import Document
from kit.library.library import Library
from kit.store.cache import cached
from kit.store.errors import InputError
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.text.grids import Cell
from kit.text.secrets import redacted
from kit.text.tables import Range, Table, as_a_table, table_at, tables_in

_ID_VERSION = "1.0.0"  # The contract's at the first release. Another would change the id of every passage.
_ID_LENGTH = 16  # Of a checksum: short enough to type into a command, and too long to collide.


class Places:
    def __init__(self, folder: Folder, saved: Library) -> None:
        self.library = saved
        self.steps = steps(folder)
        self._revisions = _revisions(folder, saved)
        self._moved: dict[str, dict[Block, list[str]]] = {}
        self._near: dict[tuple[str, str, Sequence[Range]], list[str]] = {}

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
        if place.checksum == document.first_checksum:  # Only more has come after it.
            return Located(place.model_copy(update={"checksum": document.checksum}), place.ranges)
        if not (place.excerpt and document.checksum):
            return Located(place, (), "its document has changed")
        if document.id not in self._revisions:
            self._revisions[document.id] = Revision(document, self.library.text(document))
        return self._revisions[document.id].locate(place)

    def stale(self, place: Place) -> str:
        """Why it is stale. Empty for a place that is current."""
        return self.locate(place).stale

    def refuse_stale(self, place: Place) -> None:
        if reason := self.stale(place):
            raise InputError(f"this row is stale: {reason}. Search again, and read the new text.")

    def text(self, place: Place) -> str:
        """Today's or, where that is another, the one that it had when somebody acted on it."""
        now = self.locate(place).place
        document = self.document(place.document)
        if not document or document.checksum != now.checksum:
            return place.excerpt
        if place.table_rows:
            if place.excerpt:
                return place.excerpt
            table, cells = self.cells(place)
            return text_of_cells(table, cells) if place.is_span else table.excerpt(cells)
        whole = self.library.text(document)
        return GAP.join(whole[start:end] for start, end in now.ranges)

    def cells(self, place: Place) -> tuple[Table, list[Cell]]:
        """Of a place in a table that is current."""
        now = self.locate(place).place
        table = table_at(self.library.text(self.library[place.document]), now.start)
        if not table:
            raise InputError("this row is in no table of its document. Search again.")
        return table, table.values_at(now.ranges)

    def sentences(self, place: Place) -> list[str]:
        """In a table, each value with its headings."""
        if not place.table_rows:
            return [sentence for run in self.text(place).split(GAP) for sentence in sentences_of(run)]
        if place.is_span or self.stale(place):
            return values_of(place, self.text(place))
        table, cells = self.cells(place)
        return list(map(table.in_words, cells))

    def sentence_ranges(self, place: Place) -> list[Range]:
        """Of a place that is current."""
        if place.table_rows:
            _, cells = self.cells(place)
            return [(cell.start, cell.end) for cell in cells]
        whole = self.library.text(self.library[place.document])
        runs = [(offset, read_source(whole[offset:end]).spans) for offset, end in self.locate(place).place.ranges]
        return [(offset + start, offset + end) for offset, spans in runs for start, end in spans]

    def is_repeated(self, place: Place) -> bool:
        """Whether its document has the same words elsewhere too. For cells, under the same caption."""
        whole = self.library.text(self.library[place.document])
        if not place.table_rows:
            return whole.count(place.excerpt) > 1
        if self.stale(place) or not place.is_span:
            return False
        table, cells = self.cells(place)
        texts = {cell.text for cell in cells}
        alike = [other for other in tables_in(whole) if other.caption == table.caption]
        counts = Counter(other.in_words(cell) for other in alike for cell in other.values if cell.text in texts)
        return any(counts[table.in_words(cell)] > 1 for cell in cells)

    def for_the_judge(self, place: Place) -> str:
        """It reads sentences, and could not tell which heading a figure in a row is under."""
        if not place.table_rows:
            return self.text(place)
        return "\n".join([place.heading, *self.sentences(place)])

    def grounds(self, claim: str, passage: Place, picked: Place) -> list[int]:
        """The sentences of a passage that a claim rests on, with those that were `picked` if that was only a part."""
        ranges = self.locate(picked).ranges if picked.is_span else ()
        numbers = [n for n, sentence in enumerate(self.sentence_ranges(passage)) if overlap([sentence], ranges)]
        if passage.table_rows:
            return sorted({*numbers, *grounds_among(claim, passage.heading, *self.cells(passage))})
        return grounds_of(claim, self.text(passage), numbers)

    def table(self, place: Place) -> str:
        """What it is on as a small table, with its headings. Empty for prose."""
        if place.table_rows:
            return place.table if place.is_span else redacted(self.text(place))
        if not place.excerpt.startswith("|") or self.stale(place):  # Earlier releases tied claims to whole rows.
            return ""
        now = self.locate(place).place
        return redacted(as_a_table(self.library.text(self.library[place.document]), now.start, now.end))

    def passage(self, place: Place, text: str) -> Passage:
        now = self.locate(place).place
        document = self.document(place.document) or Document(source=place.document)
        return Passage(
            row=place.row,
            text=text,
            table=self.table(place),
            title=document.title,
            url=document.address,
            place=place_in_words(document, now),
            address=now.address,
            line=now.line,
            page=now.page,
            authority=document.authority,
            abstract_only=document.abstract_only,
            retracted=document.retracted,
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
        for field in ("table_rows", "address", "hidden"):  # Only what is set is stored.
            if value := getattr(chunk, field):
                setattr(place, field, value)
        known = self._known_as(place)
        if known and not known.is_span:
            place.row = known.row
        return place

    def span(self, passage: Place, numbers: Sequence[int]) -> Place:
        """Some sentences of a passage that is current. A span is not cut again."""
        if passage.is_span:
            return passage
        now = self.locate(passage).place
        if passage.table_rows:
            table, _ = self.cells(passage)
            span = span_of_cells(now, table, numbers)
        else:
            span = span_of(now, self.text(passage), numbers)
        if span is now:
            return passage
        return self.steps.places.get(span.row) or self._known_as(span) or span

    def each_sentence(self, passage: Place) -> list[Place]:
        """A span for each sentence of a passage that is current."""
        count = len(self.sentences(passage))
        return [self.span(passage, [number]) for number in range(count)]

    def quoted_in(self, passage: Place, quote: str) -> Place:
        """The span of a quote that a search stored with its passage. By the quote it is found in a later version."""
        known = self.steps.places.get(passage.row, passage)
        if self.stale(known):
            now = self.locate(quote_as_span(passage, quote))
            return known if now.stale else self._known_as(now.place) or now.place
        if known.table_rows:
            values = list(map(redacted, self.sentences(known)))
            with_it = [number for number, value in enumerate(values) if quote and quote in value]
            return self.span(known, [values.index(quote)] if quote in values else with_it[:1])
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
            is_the_same = tuple(now.ranges) == place.ranges and bool(known.table_rows) == bool(place.table_rows)
            if known.document == place.document and now.place.checksum == place.checksum and is_the_same:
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

    def _ties_on(self, row: str) -> list[Tied]:
        """Those that were neither taken back nor disputed."""
        claims = dict.fromkeys(event.claim for event in self.steps.history.get(row, ()) if isinstance(event, Tied))
        ties = [self.steps.ties.get(claim, {}).get(row) for claim in claims]
        return [tie for tie in ties if tie and tie.event == "support"]


@cached()
def _revisions(folder: Folder, saved: Library) -> dict[str, Revision]:
    """By their documents. It fills as places are looked for, and lasts until a document changes."""
    return {}
