"""A chat model's values for the grid's empty cells. Each stands or falls with its quote."""

from contextlib import suppress
from itertools import groupby

from kit.assistant.chat import Chat
from kit.assistant.opinions import GAP
from kit.assistant.prompts import Item, Request
from kit.evidence.grid.deciding import propose_value
from kit.evidence.grid.records import EMPTY, Grid, GridCell
from kit.evidence.grid.shortlist import Searchable
from kit.evidence.grid.standing import whole_grid
from kit.evidence.spans import name_of
from kit.evidence.trail import trail
from kit.library.library import library
from kit.store.cache import cached
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.store.records import Record
from kit.text.tables import Range, table_at

_LONGEST_EXCERPT = 3000  # Characters. Longer ones would give each cell more context, and a prompt fewer cells.
_OPENING = 500  # Where a document says who and when, often in none of a question's words.
_LONGEST_SPOT = 600
_CELLS_A_PART = 20  # The reply grows with them, and a long one is cut off.


class _Value(Record):
    id: str
    value: str = ""
    quote: str = ""


class Values(Record):
    cells: list[_Value]


def grid_with_model(folder: Folder) -> Grid:
    """Let a chat model propose values for the grid's empty cells. One whose quote is not in its document is void.

    Returns:
        The grid, in which they are guesses under the model's name.

    Example:
        >>> study.grid_with_model().to_frame()  # doctest: +SKIP
    """
    chat = Chat(folder)
    for reply in filter(None, chat.ask(cells_request(folder))):
        take_values(folder, reply, chat.name)
    return whole_grid(folder, trail(folder))


def cells_request(folder: Folder) -> Request[Values]:
    return Request("cells", Values, "the grid", {}, _items(folder, tuple(_empty(folder))), _CELLS_A_PART)


def take_values(folder: Folder, reply: Values, by: str) -> int:
    """A cell's id names its document's version, so a reply about an earlier one fits no cell."""
    empty = _empty(folder)
    given = [each for each in reply.cells if each.value.strip()]
    taken = 0
    for each in given:
        if cell := empty.pop(each.id.strip(), None):
            with suppress(InputError):
                propose_value(folder, cell.question, cell.document, each.value, each.quote, by=by)
                taken += 1
    if void := len(given) - taken:
        notice(f"Values of {by} that are void, as their cell is not empty or their quote does not have them: {void}.")
    return taken


def _empty(folder: Folder) -> dict[str, GridCell]:
    """By their ids in a prompt."""
    saved = library(folder)
    cells = [cell for cell in whole_grid(folder, trail(folder)).cells if cell.state in EMPTY]
    return {name_of(cell.question, cell.document, saved[cell.document].checksum): cell for cell in cells}


@cached(library)
def _items(folder: Folder, names: tuple[str, ...]) -> list[Item]:
    """A screen shows the prompts at every drawing, and they take each document to make."""
    saved = library(folder)
    cells = _empty(folder)
    items = []
    for document, of_it in groupby(names, lambda name: cells[name].document):
        text = saved.text(saved[document])
        searchable = Searchable(text, None)
        for name in of_it:
            cell = cells[name]
            excerpt = _excerpt(text, [(spot.start, spot.end) for spot in searchable.nearest(cell.question)])
            items.append(
                Item("cells", {"id": name, "question": cell.question, "title": cell.title, "excerpt": excerpt})
            )
    return items


def _excerpt(text: str, best_first: list[Range]) -> str:
    """A cell comes as its row, under the header of its table."""
    taken = {(0, min(len(text), _OPENING))}
    for start, end in best_first:
        ranges = {(start, min(end, start + _LONGEST_SPOT))}
        if table := table_at(text, start):
            own = [line for line in table.lines if line.start <= start < line.end]
            ranges = {
                (first, min(last, first + _LONGEST_SPOT)) for first, last in table.lines[: table.header_rows] + own
            }
        if sum(last - first + len(GAP) for first, last in taken | ranges) > _LONGEST_EXCERPT:
            break
        taken |= ranges
    pieces = []
    reached = 0
    for start, end in sorted(taken):
        between = text[reached:start]
        pieces += [GAP if between.strip() else between, text[max(start, reached) : end]]
        reached = max(reached, end)
    return "".join(pieces)
