"""What a reckoning holds against a claim, in words. A model cannot compare cells, nor tell their columns."""

from kit.judge.parts import ClaimPart
from kit.judge.reckoning.findings import Finding, in_full


def doubt_of_the_cells(part: ClaimPart) -> str:
    """Why a part may not pass, though a model takes some cells to imply it. Empty where it may."""
    reckoning = part.reckoning
    grounds = part.grounds or [part.best]
    prose = list(filter(part.source.is_prose, grounds))
    if len(prose) == len(grounds):
        return ""
    for finding in reckoning.against:
        if not (finding.figure and part.is_stated(finding.figure, prose)) and (finding.figure or not prose):
            if finding.figure and not finding.holds and finding not in reckoning.near_misses:
                return f"The cells that it names do not show {finding.figure.in_words}."
            return what_the_source_has(finding)
    if prose:
        return ""
    if reckoning.unchecked:
        return f"The cells that it names do not show “{reckoning.unchecked[0]}”."
    for figure in reckoning.unfound:
        for value in (value for sheet in reckoning.sheets if sheet.table for value in sheet.values):
            is_in_its_grounds = part.source.number_at(value.span[0]) in grounds
            if is_in_its_grounds and figure.agrees_with(value.figure._replace(unit=figure.unit)):
                return what_the_source_has(Finding(True, [value], "", figure=figure))
    return reckoning.reservation


def what_the_source_has(finding: Finding) -> str:
    """In the place of a claim's figure or comparison."""
    first, *others = finding.values
    table = first.sheet.table
    if not finding.figure:
        how = "may show it" if finding.holds else "show otherwise" if finding.can_fail else "do not settle it"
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
