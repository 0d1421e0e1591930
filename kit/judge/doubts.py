"""What a reckoning holds against a claim, in words. A model cannot compare cells, nor tell their columns."""

from collections.abc import Sequence

from kit.judge.parts import ClaimPart
from kit.judge.reckoning.findings import Finding, in_full
from kit.text.figures import Figure


def doubt_of_the_cells(part: ClaimPart) -> str:
    """Why a part may not pass, though a model takes some cells to imply it. Empty where it may."""
    reckoning = part.reckoning
    grounds = part.grounds or [part.best]
    source = part.source
    if all(map(source.is_prose, grounds)):
        return ""
    prose = list(filter(source.is_a_statement, grounds))
    values = [value for finding in reckoning.findings for value in finding.values]
    worked_from = [source.number_at(value.span[0]) for value in values if not value.cell]
    for finding in reckoning.against:
        is_in_prose = part.is_stated(finding.figure, prose + worked_from) if finding.figure else prose
        if is_in_prose:
            continue
        if finding.figure and not finding.holds and finding not in reckoning.near_misses:
            return _not_shown(finding.figure.in_words)
        return what_the_source_has(finding)
    if prose:
        return ""
    if reckoning.unchecked:
        return _not_shown(f"“{reckoning.unchecked[0]}”")
    unfound = [figure for figure in reckoning.unfound if not part.is_stated(figure, worked_from)]
    doubts = (_doubt_of_a_figure(figure, part, grounds) for figure in unfound)
    return next(filter(None, doubts), reckoning.reservation)


def _doubt_of_a_figure(figure: Figure, part: ClaimPart, rows: Sequence[int]) -> str:
    """The model found it in these rows. It may be in a cell that the claim does not name, or in a row's own name."""
    source = part.source
    for value in (value for sheet in part.reckoning.sheets if sheet.table for value in sheet.values):
        if figure.agrees_with(value.figure._replace(unit=figure.unit)) and source.number_at(value.span[0]) in rows:
            return what_the_source_has(Finding(True, [value], "", figure=figure))
    with_a_unit = [given for number in rows for given in source.figures[number] if given.unit]
    if figure.unit and figure.has_digits and not any(map(figure.agrees_with, with_a_unit)):
        return _not_shown(figure.in_words)
    return ""


def _not_shown(words: str) -> str:
    return f"The cells that it names do not show {words}."


def what_the_source_has(finding: Finding, *, contradicts: bool = False) -> str:
    """In the place of a claim's figure or comparison."""
    first, *others = finding.values
    table = first.sheet.table
    if not finding.figure:
        if finding.holds:
            return f"The figures may show it. {finding.said}"
        how = "show otherwise" if contradicts else "do not settle it"
        return f"The figures {how}. {finding.said}"
    claimed = finding.figure.in_words
    if finding.working and finding.holds:
        return f"{claimed} can be worked out so, but the claim may mean other figures."
    if not finding.holds and _is_only_reversed(finding, claimed):
        return f"The figures show otherwise. {finding.said}"
    if finding.working:
        return f"The source's figures give {finding.working.rpartition('= ')[2]} where the claim says {claimed}."
    if not (table and first.cell):
        return f"The source says {in_full(first)} where the claim says {claimed}."
    if finding.holds:
        return f"The table has {claimed} under headings that the claim does not name: “{table.in_words(first.cell)}”."
    elsewhere = [f" That figure is “{table.in_words(other.cell)}”." for other in others if other.cell]
    return f"The table has “{table.in_words(first.cell)}” where the claim says {claimed}.{''.join(elsewhere)}"


def _is_only_reversed(finding: Finding, claimed: str) -> bool:
    """It has the claim's amount, going the other way. To set the two side by side would show no fault."""
    return f"by {claimed.lstrip('$€£')}" in finding.said.replace("$", "") or f"was {claimed} " in finding.said
