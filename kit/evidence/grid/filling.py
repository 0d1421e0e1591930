"""Asking questions of each document, and laying the grid out in columns and rows."""

import time
from collections.abc import Sequence
from functools import cache, lru_cache, partial

from kit.evidence.grid.choosing import guesses
from kit.evidence.grid.ledger import GRID, CellRead, ColumnSet, Found, RowSet, on_file
from kit.evidence.grid.records import Grid
from kit.evidence.grid.shortlist import Searchable
from kit.evidence.grid.standing import grid_of, row_documents, whole_grid
from kit.evidence.passages import chunk_at
from kit.evidence.selecting import words_at
from kit.evidence.trail import trail
from kit.library.document import Document
from kit.library.library import library
from kit.models.encoders import embedder_for_values
from kit.store.errors import InputError, required
from kit.store.folder import Folder
from kit.store.notices import notice, tracked
from kit.store.records import as_list
from kit.text.secrets import redacted
from kit.text.tables import table_at
from kit.text.words import language_or_english, one_line

MOST_COLUMNS = 1000
LONGEST_QUESTION = 300  # Characters. The models read it beside each sentence, and a longer one asks several things.
_LONGEST_NAME = 200
_LONGEST_QUOTE = 1000
_OPENING = 5000  # Characters, which tell a document's language.
_CHANCE_DIGITS = 3


def grid(
    folder: Folder,
    questions: Sequence[str] = (),
    documents: Sequence[str] | None = None,
    *,
    seconds: float | None = None,
) -> Grid:
    """Ask each document the same questions, for one short value each.

    The questions become columns of the study's grid. A cell is read once for each version of its document, and its
    value is a guess until `accept_values` makes it a claim.

    Args:
        questions: Each asks for one fact, or is a heading such as "Notice period". The default is all the columns.
        documents: Their ids, addresses or file names. The default is every saved document that was not left out,
            and each that is added later.
        seconds: Stop reading after about so long. With 0, only what is on file is shown.

    Returns:
        The grid. `to_frame()` has a row for each document and a column for each question. Each of its `cells` has a
        `state`, a `value` or None, the `text` that it stands in, its `page`, and its `amount` and `unit`.

    Example:
        >>> table = study.grid(["How soon does work start?"], ["corrie-offer.md"])
        >>> [(cell.value, cell.state) for cell in table.cells]
        [('6 weeks', 'proposed')]
    """
    as_given = {column_for(question): question for question in as_list(questions)}
    decided = trail(folder)
    named = [decided.library.named(name) for name in as_list(documents)]
    rows = list({each.id: each for each in named}.values()) or row_documents(decided, on_file(folder))
    _add_columns(folder, list(as_given), tuple(each.id for each in named))
    columns = list(as_given or on_file(folder).columns)
    if seconds != 0:
        _read_cells(folder, columns, rows, seconds)
    if not (as_given or named):
        return whole_grid(folder, trail(folder))
    filled = grid_of(folder, trail(folder), columns, rows)
    filled.questions = [as_given.get(column, column) for column in columns]
    for cell in filled.cells:
        cell.question = as_given.get(cell.question, cell.question)
    return filled


def remove_column(folder: Folder, question: str) -> None:
    """Take a question out of the grid. Its accepted values stay claims, and all comes back if you ask it again.

    Args:
        question: The column, word for word.

    Example:
        >>> study.remove_column("How soon does work start?")
    """
    GRID.append(folder, ColumnSet(question=column_named(folder, question), removed=True))


def set_row(folder: Folder, documents: Sequence[str], name: str = "", *, left_out: bool = False, by: str = "") -> None:
    """Make several documents one row of the grid, such as a supplier's contract and its application, or name a row.

    Args:
        documents: Their ids, addresses or file names.
        name: Of the row. With none, each document is a row of its own again, under its title.
        left_out: Leave the documents out of the grid. They can still be searched.
        by: Who decides it. The default is the analyst.

    Example:
        >>> study.set_row(["birk-offer.md", "birk-terms.md"], "Birk")
        >>> list(study.grid(seconds=0).rows)
        ['Alder Heating', 'Birk', 'Corrie Energy']
    """
    named = [library(folder).named(each) for each in as_list(documents)]
    if not named:
        raise InputError("name the row's documents.", field="documents")
    name = redacted(one_line(name))
    if len(name) > _LONGEST_NAME:
        raise InputError(f"the name is over {_LONGEST_NAME} characters. Shorten it.", field="name")
    GRID.append(folder, *(RowSet(document=each.id, name=name, left_out=left_out) for each in named), by=by)


def column_for(question: str) -> str:
    column = redacted(required(question, "question"))
    if len(column) > LONGEST_QUESTION:
        raise InputError(f"a question is over {LONGEST_QUESTION} characters. Ask for one fact.", field="questions")
    return column


def column_named(folder: Folder, question: str) -> str:
    column = column_for(question)
    if column not in on_file(folder).columns:
        raise InputError(f"the grid has no column “{column}”. Ask it with `grid` first.", field="question")
    return column


def found_at(document: Document, text: str, start: int, end: int, value: str, chance: float) -> Found:
    table = table_at(text, start)
    chunk = chunk_at(document, text, start, end)
    return Found(
        start=start,
        end=end,
        line=chunk.line,
        page=chunk.page,
        row="",
        heading="",
        document=document.id,
        checksum=document.checksum,
        address=table.address(table.values_at([(start, end)])) if table else "",
        excerpt=words_at(text, start, end)[:_LONGEST_QUOTE],
        value=redacted(value),
        chance=round(chance, _CHANCE_DIGITS),
    )


def _add_columns(folder: Folder, questions: Sequence[str], documents: tuple[str, ...]) -> None:
    kept = on_file(folder)
    if len({*kept.columns, *questions}) > MOST_COLUMNS:
        raise InputError(f"a grid has at most {MOST_COLUMNS:,} columns. Remove some first.", field="questions")
    if documents:
        new = [question for question in questions if not all(kept.asks(question, name) for name in documents)]
    else:
        new = [question for question in questions if kept.columns.get(question) != ()]
    GRID.append(folder, *(ColumnSet(question=question, documents=documents) for question in new))


def _read_cells(folder: Folder, questions: Sequence[str], documents: Sequence[Document], seconds: float | None) -> None:
    """Each goes on file as it comes, so a screen can show it and Stop loses none."""
    reader = _CellReader(folder)
    usable = [document for document in documents if document.status == "usable"]
    to_read = [(question, each) for each in usable for question in questions if reader.has_to_read(question, each)]
    began = time.monotonic()
    for question, document in tracked(to_read, "Reading cells", len(to_read)):
        GRID.append(folder, reader.read(question, document))
        if seconds is not None and time.monotonic() - began >= seconds:
            return


class _CellReader:
    def __init__(self, folder: Folder) -> None:
        self._library = library(folder)
        self._kept = on_file(folder)
        self._embedder = cache(partial(embedder_for_values, folder))
        self._searchable = lru_cache(maxsize=2)(self._as_searchable)  # One document's, with and without the models.

    def has_to_read(self, question: str, document: Document) -> bool:
        """What words alone have read is read again, once the models are there."""
        if not self._kept.asks(question, document.id):
            return False
        earlier = self._kept.read.get((question, document.id, document.checksum))
        return not earlier or (earlier.basis == "words" and self._is_for_the_models(question, document))

    def read(self, question: str, document: Document) -> CellRead:
        searchable = self._searchable(document.id, self._is_for_the_models(question, document))
        if searchable.basis == "words":
            notice("Some cells were read by words alone. The models read English only, and may be switched off.")
        text = self._library.text(document)
        found = [
            found_at(document, text, candidate.spot.start, candidate.spot.end, candidate.value, chance)
            for candidate, chance in guesses(searchable, question)
        ]
        on_its_cell = {"question": question, "document": document.id, "checksum": document.checksum}
        return CellRead(**on_its_cell, basis=searchable.basis, found=tuple(found))

    def _is_for_the_models(self, question: str, document: Document) -> bool:
        texts = (question, self._library.text(document)[:_OPENING])
        return all(language_or_english(text) == "en" for text in texts) and bool(self._embedder())

    def _as_searchable(self, document: str, with_models: bool) -> Searchable:
        return Searchable(self._library.text(self._library[document]), self._embedder() if with_models else None)
