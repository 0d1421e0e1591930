"""The grid as it stands: each cell's value, what it rests on, and whether anybody has decided it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from kit.evidence.claims import as_they_stand
from kit.evidence.grid.amounts import amounts_of
from kit.evidence.grid.ledger import GRID, CellRead, Found, OnFile, on_file
from kit.evidence.grid.records import Grid, GridCell, Option
from kit.evidence.quotes import place_in_words
from kit.evidence.records import Check, Claim
from kit.evidence.selecting import place_id
from kit.evidence.spans import name_of
from kit.evidence.trail import Trail
from kit.library.document import Document
from kit.store.actors import Actor
from kit.store.cache import cached
from kit.store.folder import Folder
from kit.store.records import Rows
from kit.text.markdown import as_read
from kit.text.remarks import unread_in_words
from kit.text.words import one_line

PROPOSED_FROM = 0.5
"""A value is proposed where it is likelier right than wrong."""
_DOUBTFUL_FROM = 0.15
_BASES = {"model": "the local models", "words": "words alone, with no model"}


def readable_documents(decided: Trail) -> list[Document]:
    """Those that were saved and may be used. A scan is among them, so that its row shows what was not read."""
    saved = decided.library
    in_scope = [each for each in saved.documents.values() if each.is_in_scope]
    return [each for each in in_scope if not (each.expired or saved.ruling_on(each))]


def row_documents(decided: Trail, kept: OnFile) -> list[Document]:
    left_out = {name for name, row in kept.rows.items() if row.left_out}
    return [each for each in readable_documents(decided) if each.id not in left_out]


@cached(GRID.revision)
def whole_grid(folder: Folder, decided: Trail) -> Grid:
    kept = on_file(folder)
    return grid_of(folder, decided, list(kept.columns), row_documents(decided, kept) if kept.columns else [])


def grid_of(folder: Folder, decided: Trail, questions: Sequence[str], documents: Sequence[Document]) -> Grid:
    """No document is read for this, unless it has changed under a decision."""
    cells = _Cells(folder, decided)
    listed = [cell for document, question in product(documents, questions) for cell in cells.at(question, document)]
    for question in questions:
        _compare([cell for cell in listed if cell.question == question and cell.value])
    rows = {name: number for number, name in enumerate(dict.fromkeys(cell.row for cell in listed))}
    return Grid(questions=list(questions), cells=sorted(listed, key=lambda cell: rows[cell.row]))


def _compare(column: Sequence[GridCell]) -> None:
    """Give each value its amount, and mark the rows whose documents disagree."""
    said = defaultdict(set)
    rates = defaultdict(set)  # One value may leave its rate to its label, as under "Price per tonne".
    for cell, amount in zip(column, amounts_of([cell.value or "" for cell in column]), strict=True):
        if not amount:
            said[cell.row].add(one_line(cell.value or "").casefold())
            continue
        cell.amount = amount.number
        cell.unit = amount.unit
        unit, _, rate = amount.unit.partition(" / ")
        said[cell.row].add(f"{amount.number:.9g} {unit}")
        rates[cell.row].add(rate)
    for cell in column:
        cell.differs = len(said[cell.row]) > 1 or len(rates[cell.row] - {""}) > 1


def claims_by_cell(decided: Trail) -> dict[tuple[str, str], list[str]]:
    """The ids of those that are values, whatever their status, by their question and their document."""
    by_cell = defaultdict(list)
    for name, stated in decided.claims.items():
        if stated.value:
            by_cell[stated.question, stated.document].append(name)
    return by_cell


class _Cells:
    def __init__(self, folder: Folder, decided: Trail) -> None:
        self._decided = decided
        self._kept = on_file(folder)
        self._claims = {claim.id: claim for claim in as_they_stand(folder, decided)}
        self._claims_by_cell = claims_by_cell(decided)

    def at(self, question: str, document: Document) -> Iterator[GridCell]:
        """One cell or, where colleagues have each accepted a value of their own, one for each."""
        key = (question, document.id, document.checksum)
        row = self._kept.rows.get(document.id)
        name = (row and row.name) or document.title
        about = {"question": question, "document": document.id, "title": document.title, "source": document.source}
        cell = GridCell(**about, row=name, state="not read" if document.status == "usable" else "unreadable")
        if not self._kept.asks(question, document.id):
            cell.state = "not asked"
        readings = list(filter(None, [self._kept.from_an_assistant.get(key), self._kept.read.get(key)]))
        found = [(reading, each) for reading in readings for each in reading.found]
        usable = [(reading, each) for reading, each in found if self._decided.is_usable(each)]
        cell.others = Rows(Option, [_option(document, *each) for each in usable])
        if readings:
            cell.basis = readings[-1].basis
            cell.state = _state_of([each for _, each in usable], [each for _, each in found])

        claims = [self._claims[name] for name in self._claims_by_cell.get((question, document.id), [])]
        is_not_stated = key in self._kept.not_stated
        if standing := [(claim, tie) for claim in claims if (tie := _own_tie(claim, document))]:
            yield from (_accepted(cell, claim, tie, document, is_not_stated=is_not_stated) for claim, tie in standing)
            return
        cell.note = " ".join([*map(_why_it_fell, claims), _unread_in(document)]).strip()
        if is_not_stated:
            cell.state = "not stated"
        elif cell.state == "proposed":
            cell = cell.model_copy(update=dict(cell.others[0]) | {"others": cell.others[1:]})
        yield cell


def _state_of(usable: Sequence[Found], found: Sequence[Found]) -> str:
    """Of a cell that was read, and that nobody has decided."""
    if usable and usable[0].chance >= PROPOSED_FROM:
        return "proposed"
    if usable and usable[0].chance >= _DOUBTFUL_FROM:
        return "doubtful"
    return "ruled out" if found and found[0].chance >= _DOUBTFUL_FROM else "nothing found"


def _own_tie(claim: Claim, document: Document) -> Check | None:
    """A value stands on its own document, whatever else bears it out."""
    ties = claim.ties if claim.status in ("supported", "conflicted") else []
    return next((tie for tie in ties if tie.document == document.id and not tie.stale), None)


def _accepted(cell: GridCell, claim: Claim, tie: Check, document: Document, *, is_not_stated: bool) -> GridCell:
    """Only a merge brings a value together with a colleague's "not stated"."""
    (quote,) = tie.quotes
    accepted = {
        "state": "accepted" if claim.status == "supported" and not is_not_stated else "disputed",
        "claim": claim.id,
        "value": claim.value,
        "text": as_read(quote.in_words),
        "place_id": place_id(document, quote.start, quote.end),
        "place": tie.place,
        "page": quote.page,
        "address": quote.address,
        "note": "A colleague marked it as not stated. Decide it again." if is_not_stated else claim.caveat,
        "others": Rows(Option, [other for other in cell.others if other.value != claim.value]),
    }
    return cell.model_copy(update=accepted)


def _option(document: Document, reading: CellRead, found: Found) -> Option:
    at = place_id(document, found.start, found.end)
    return Option(
        id=f"v{name_of(reading.question, at, found.value)}",
        value=found.value,
        text=found.excerpt,
        place_id=at,
        place=place_in_words(document, found),
        page=found.page or None,
        address=found.address,
        proposed_by=_BASES.get(reading.basis) or Actor.named(reading.by).public_name,
    )


def _why_it_fell(claim: Claim) -> str:
    why = claim.why_stale or claim.why_lost or "its tie is gone"
    return f"“{claim.value}” was accepted, and no longer stands: {why.rstrip('.')}."


def _unread_in(document: Document) -> str:
    return f"Not all was read: {unread_in_words(document.unread_pages)}." if document.unread_pages else ""
