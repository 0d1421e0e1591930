"""The grid in the brief: a table of the values that a person has accepted, each with its citation."""

from collections.abc import Callable, Iterator, Sequence

from kit.evidence.grid.records import DECIDED, Grid, GridCell
from kit.exports.blocks import Block, Heading, Paragraph, Span, Table, Text, bullets
from kit.exports.wording import Wording

_MOST_COLUMNS = 5  # With more, a printed page leaves no room for a value and its citation.

Citing = Callable[[GridCell], list[Span | str]]


def compared(grid: Grid, say: Wording, cited: Citing) -> Iterator[Block]:
    """A guess stays with the analyst. So does a row or a column in which nothing is decided."""
    decided = [cell for cell in grid.cells if cell.state in DECIDED]
    if not decided:
        return
    questions = [question for question in grid.questions if any(cell.question == question for cell in decided)]
    names = {cell.row for cell in decided}
    rows = {name: row for name, row in grid.rows.items() if name in names}
    yield Heading(2, say("compared"))
    tables = -(-len(questions) // _MOST_COLUMNS)
    width = -(-len(questions) // tables)
    for first in range(0, len(questions), width):
        columns = questions[first : first + width]
        lines = [[name, *(_entry(row[column], say, cited) for column in columns)] for name, row in rows.items()]
        yield Table(["", *columns], lines)

    shown = [cell for row in rows.values() for question in questions for cell in row[question]]
    key = [say("compared_key")]
    if any(cell.state not in DECIDED for cell in shown):
        key.append(say("not_checked_key"))
    if left_out := len(grid.rows) - len(rows):
        key.append(say("rows_left_out", n=left_out))
    yield Paragraph(" ".join(key), "quiet")
    if notes := [cell for cell in shown if cell.state == "accepted" and cell.note]:
        yield bullets([[Span(f"{cell.row}, {cell.value}:", style="strong"), " ", cell.note] for cell in notes])


def _entry(cells: Sequence[GridCell], say: Wording, cited: Citing) -> Text:
    accepted = [cell for cell in cells if cell.state == "accepted"]
    text: list[Span | str] = []
    for cell in accepted:
        text += ["; " if text else "", cell.value or "", *cited(cell)]
    if any(cell.state == "disputed" for cell in cells):
        return [*text, " ", Span(say("cell_disputed"), style="warning")]
    if not accepted:
        return [Span(say("not_stated" if cells[0].state == "not stated" else "not_checked"), style="quiet")]
    if accepted[0].differs:
        doubt = "documents_differ" if len(accepted) == len(cells) else "documents_may_differ"
        text += [" ", Span(say(doubt), style="warning")]
    return text
