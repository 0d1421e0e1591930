"""What is decided on a cell. An accepted value is a claim that is tied to its place."""

from collections.abc import Sequence

from kit.evidence.actions import record
from kit.evidence.excerpts import Excerpt, excerpts
from kit.evidence.grid.checking import absent_figure, narrowed_to, stands_at
from kit.evidence.grid.filling import column_named, found_at
from kit.evidence.grid.ledger import GRID, CellRead, NotStated, on_file
from kit.evidence.grid.records import GridCell
from kit.evidence.grid.standing import claims_by_cell, grid_of, readable_documents, whole_grid
from kit.evidence.ledgers import LEDGER, ClaimStated, Statement
from kit.evidence.selecting import place_at, read_spans
from kit.evidence.ties import claim_id, drop_claim, new_tie, read_place, take_in
from kit.evidence.trail import trail
from kit.judge.judge import Judgement
from kit.judge.quotes import located, quote_at
from kit.library.document import Document
from kit.library.library import library
from kit.plan.map.domain_map import read_map
from kit.plan.tasks.schedule import is_an_agent
from kit.store.errors import InputError, required
from kit.store.folder import Folder, lock
from kit.store.notices import tracked
from kit.store.records import as_list
from kit.text.secrets import redacted
from kit.text.words import one_line

LONGEST_VALUE = 200  # Characters. A longer answer is a claim, and does not fit a cell.


def accept_values(folder: Folder, values: Sequence[str] = (), *, question: str = "") -> int:
    """Make proposed values claims, each tied to its sentence or cell.

    Args:
        values: The `id` of each cell, or of one of its `others`.
        question: A column, to accept all that is proposed in it. Its doubtful cells stay open.

    Returns:
        How many were accepted.

    Example:
        >>> cell = study.grid(["How soon does work start?"], ["corrie-offer.md"]).cells[0]
        >>> study.accept_values([cell.id])
        1
    """
    decided = trail(folder)
    anywhere = grid_of(folder, decided, list(on_file(folder).columns), readable_documents(decided)).cells
    offered = {option.id: (cell, option) for cell in anywhere for option in [*cell.others, cell] if option.id}
    wanted = as_list(values)
    if not (wanted or question):
        raise InputError("name the values to accept, or their column.", field="values")
    if question:
        column = column_named(folder, question)
        cells = whole_grid(folder, decided).cells
        wanted += [cell.id for cell in cells if cell.question == column and cell.state == "proposed"]
    if not offered.keys() >= set(wanted):
        raise InputError("a value is no longer proposed, so none was accepted. Look at the grid again.", field="values")
    chosen = [offered[name] for name in dict.fromkeys(wanted)]
    for cell, option in tracked(chosen, "Accepting", len(chosen)):
        _state_and_tie(folder, cell.question, option.place_id, option.value or "")
    return len(chosen)


def set_value(folder: Folder, question: str, place: str, value: str, *, insist: str = "", by: str = "") -> None:
    """Give a cell a value of your own, tied to a place in its document. It replaces any that the cell had.

    Args:
        question: The column, word for word.
        place: The cell's `place_id` to correct its value, or the `id` of a piece from `page`.
        value: The short answer. Its figures must stand at that place.
        insist: Your reason for a figure that does not, such as one that you worked out. The brief prints it.
        by: Who gives it. The default is the analyst.

    Example:
        >>> place = study.page("alder-offer.md", find="14 weeks").found[0]
        >>> study.set_value("How soon does work start?", place, "14 weeks")
    """
    column = column_named(folder, question)
    _refuse_a_worker(folder, by)
    value = _short(value)
    document, at = place_at(library(folder), place)
    objection = None
    if absent := absent_figure(value, library(folder).text(document), at):
        reason = f"{absent} does not stand at this place."
        if not insist.strip():
            raise InputError(f"{reason} Nothing was saved. Correct it, pick its place, or insist.", field="insist")
        objection = Judgement(verdict="unsupported", reason=reason, judged_by="words judge")
    _state_and_tie(folder, column, place, value, objection, insist.strip(), by)


def mark_not_stated(folder: Folder, question: str, documents: Sequence[str], *, by: str = "") -> None:
    """Say that documents do not answer a column's question. That holds until their text changes.

    Args:
        question: The column, word for word.
        documents: Their ids, addresses or file names. Any value that was accepted for them is withdrawn.
        by: Who says so. The default is the analyst.

    Example:
        >>> study.mark_not_stated("How soon does work start?", ["birk-terms.md"])
    """
    column = column_named(folder, question)
    _refuse_a_worker(folder, by)
    if not as_list(documents):
        raise InputError("name the documents that do not state it.", field="documents")
    with lock(folder):
        for document in [library(folder).named(name) for name in as_list(documents)]:
            _withdraw(folder, column, document, "Its document does not state it.")
            GRID.append(folder, NotStated(question=column, document=document.id, checksum=document.checksum), by=by)


def reopen_cell(folder: Folder, question: str, document: str) -> None:
    """Take back what was decided on a cell: its accepted value, or that it is not stated.

    Args:
        question: The column, word for word.
        document: Its id, its address or the name of its file.

    Example:
        >>> study.reopen_cell("What is the total price?", "alder-offer.md")
    """
    with lock(folder):
        _clear(folder, column_named(folder, question), library(folder).named(document), "It was taken back.")


def propose_value(folder: Folder, question: str, document: str, value: str, quote: str, *, by: str = "") -> GridCell:
    """Offer a value for a cell, as an assistant does. It is a guess like any other, until a person accepts it.

    Args:
        question: The column, word for word.
        document: Its id, its address or the name of its file.
        value: The short answer, in the words of the quote.
        quote: The sentence or the table's row that has it, letter for letter. It must be in the document.
        by: Who offers it.

    Returns:
        The cell as it then stands. One that a person has decided stays as it was.

    Example:
        >>> study.propose_value("How soon does work start?", "birk-offer.md", "5 months", "within 5 months").state
        'proposed'
    """
    column = column_named(folder, question)
    saved = library(folder).named(document)
    text = library(folder).text(saved)
    value = _short(value)
    quotes = located([quote], text)
    if not quotes:
        raise InputError("the quote is not in the document. Give two words or more, letter for letter.", field="quote")
    start, end = narrowed_to(value, text, (quotes[0].start, quotes[0].end))
    if not stands_at(value, text, (start, end)):
        raise InputError("the value is not in its quote. Give it in the quote's own words.", field="value")
    found = found_at(saved, text, start, end, value, chance=1)
    reading = CellRead(question=column, document=saved.id, checksum=saved.checksum, basis="assistant", found=(found,))
    GRID.append(folder, reading, by=by)
    return grid_of(folder, trail(folder), [column], [saved]).cells[0]


def show_place(folder: Folder, place: str) -> Excerpt:
    """Show a value where it stands: on its PDF's page, in its table, or in the text around it.

    Args:
        place: A cell's `place_id`, or the `id` of a piece from `page`.

    Returns:
        Its `marks` with the words `before` them, or its `table`, and from a PDF the `picture` of its `page`.

    Example:
        >>> study.show_place(study.grid(seconds=0).cells[0].place_id).marks[0].words
        'Total price, Crowns: 12,300'
    """
    document, at = place_at(library(folder), place)
    return excerpts(folder, document, [quote_at(library(folder).text(document), *at)], "all")[0]


def _refuse_a_worker(folder: Folder, by: str) -> None:
    if is_an_agent(folder, by):
        raise InputError("only a person can decide a cell. A worker can offer a value with `propose_value`.")


def _short(value: str) -> str:
    value = redacted(one_line(required(str(value), "value")))
    if len(value) > LONGEST_VALUE:
        raise InputError(f"the value is over {LONGEST_VALUE} characters. Make it a claim instead.", field="value")
    return value


def _state_and_tie(
    folder: Folder,
    question: str,
    place: str,
    value: str,
    objection: Judgement | None = None,
    insist: str = "",
    by: str = "",
) -> None:
    """No model judges whether the value answers its question. That is what the person decides."""
    with lock(folder):
        document, _ = place_at(library(folder), place)
        span, *_ = read_spans(folder, [place], by)
        read_place(folder, span.row)
        if reason := trail(folder).rejection(span):
            raise InputError(f"this place is ruled out: {reason} Take that back first.", field="value")
        joint = " " if question.endswith(("?", "？", ":")) else ": "
        text = f"{document.title} — {question}{joint}{value}"
        axis = next((axis.id for axis in read_map(folder).axes if question in axis.questions), "")
        stated = Statement(claim_id=claim_id(f"{document.id} {text}"), text=text, axis=axis, question=question)
        stated.document = document.id
        stated.value = value
        _clear(folder, question, document, "Its cell has another value.")
        tie = new_tie(trail(folder), span, stated.id, "", question)
        tie.reason = f"supports {stated.id}"
        if objection:
            take_in(tie, objection, insist)
        LEDGER.append(folder, ClaimStated(claim=stated), by=by)
        record(folder, tie, [span], by)


def _clear(folder: Folder, question: str, document: Document, reason: str) -> None:
    _withdraw(folder, question, document, reason)
    if (question, document.id, document.checksum) in on_file(folder).not_stated:
        GRID.append(folder, NotStated(question=question, document=document.id, checksum=document.checksum, undo=True))


def _withdraw(folder: Folder, question: str, document: Document, reason: str) -> None:
    for claim in claims_by_cell(trail(folder)).get((question, document.id), []):
        drop_claim(folder, claim, reason)
