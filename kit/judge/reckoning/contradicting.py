"""Whether a finding that fails is of the same quantity, the same thing and the same period as the claim's figure."""

import re
from collections.abc import Sequence

from kit.judge.reckoning.agreeing import agrees, is_comparable, is_transposed
from kit.judge.reckoning.choosing import few
from kit.judge.reckoning.claim import Claim
from kit.judge.reckoning.findings import Finding
from kit.judge.reckoning.fit import NAMED, fit_of, is_of_another_thing, left_over, names_another
from kit.judge.reckoning.guesses import is_a_guess
from kit.judge.reckoning.labels import cue, listed, words_in
from kit.judge.reckoning.statements import Statement
from kit.judge.reckoning.values import Sheet, Value
from kit.text.patterns import MONTH

_OF_A_MONTH = re.compile(rf"(?<!\d )\b{MONTH}(?! ?\d\d?\b)")  # With a day, it may be the end of a year.


def likeliest(findings: Sequence[Finding], claim: Claim) -> Finding | None:
    """Of findings that do not bear a claim out. It can fail the claim only if every one that is as likely can."""
    fitted = [(each, fit_of(each, claim)) for each in findings if not (each.working and each.is_a_guess)]
    sure = [(each, fit) for each, fit in fitted if not each.is_a_guess and (each.can_fail or not each.working)]
    best_fit = max((fit for _, fit in sure or fitted), default=None)
    near = [each for each, fit in fitted if each.holds or (fit == best_fit and fit.named >= NAMED)]
    if not near:
        return None
    best = max(near, key=lambda finding: (finding.holds, not finding.is_a_guess, finding.can_fail))
    of_its_kind = [each for each in near if bool(each.working) == bool(best.working)]
    return best._replace(can_fail=all(each.can_fail and not (each.holds or each.is_a_guess) for each in of_its_kind))


def contradiction(
    finding: Finding, statement: Statement | None, claim: Claim, holding: Sequence[Finding], sheets: Sequence[Sheet]
) -> Finding | None:
    """The finding, if it is one. Where the claim's figure is from the wrong cell, that joins its values."""
    value = finding.values[0]
    in_use = [*holding, finding]
    end = claim.end_of(statement) if statement else None
    extra = left_over(claim, in_use, end)
    own_words = words_in(statement.text) if statement else claim.words
    if not finding.can_fail or is_of_another_thing(extra, claim, finding) or names_another(own_words, value, in_use):
        return None
    if _may_mean_something_else(finding, claim, claim.prose[:end]):
        return None
    may_be_elsewhere = any(extra & (sheet.in_headings | sheet.around) for sheet in sheets if sheet.table)
    says_no_more = len(extra) <= (1 if claim.words & value.words else 0)  # That one may be its verb.
    is_the_same = fit_of(finding, claim).named == 1 and says_no_more and not may_be_elsewhere
    if not statement:
        return finding if is_the_same else None
    if not (finding.working or statement.figure.has_digits):  # "Half" is the writer's own working.
        return None
    if says_no_more and (finding.working or value.is_a_change) and _is_anchored(value, holding):
        return finding
    having = _having_its_figure(statement, claim, value, sheets)
    if finding.working:
        may_be_read_off = any(own_words & other.row.innermost for other in having if other.row is not value.row)
        return finding if is_the_same and not may_be_read_off else None
    if _may_mean_one_of(having, value, statement, claim):
        return None
    if misplaced := [other for other in having if other.sheet is value.sheet and not statement.figure.bound]:
        nearest = max(misplaced, key=lambda other: _are_in_line(other, value))
        is_of_another_time = _are_in_line(nearest, value) and not _is_of_its_time(nearest, statement, claim)
        is_told_apart = claim.words & value.words - nearest.words or is_of_another_time
        return finding._replace(values=[value, nearest]) if is_told_apart or is_the_same else None
    if is_transposed(statement.figure, value.figure):
        return finding
    is_a_whole = value.figure.unit == "percent" and value.amount == 100
    is_sure = is_the_same and not (having and extra) and not is_a_whole
    return finding if is_sure and is_comparable(statement.figure, value.figure, 2 if extra else 10) else None


def _may_mean_something_else(finding: Finding, claim: Claim, text: str) -> bool:
    """A sum, the opposite, a month's whole year, or another record than one that shares a single word with it."""
    value = finding.values[0]
    is_a_sum = cue("together").search(text) and " + " not in finding.working
    is_reversed = cue("reversing").search(text) and not cue("reversing").search(f"{value.row.text} {value.column.text}")
    is_of_a_year = claim.periods and not any(period.month or period.quarter for period in claim.periods)
    if is_of_a_year and _OF_A_MONTH.search(value.column.text):
        return True
    is_a_record = value.row.words and not value.row.labels
    return bool(is_a_sum or is_reversed or (is_a_record and len(claim.words & value.row.words) < 2))


def _are_in_line(one: Value, other: Value) -> bool:
    return one.row is other.row or one.column is other.column


def _is_anchored(value: Value, holding: Sequence[Finding]) -> bool:
    """Another of the claim's figures was read from its row, which settles what the claim is about."""
    read_off = [finding.values[0] for finding in holding if finding.figure and not finding.working]
    return bool(value.cell) and any(other.row is value.row for other in read_off)


def _having_its_figure(statement: Statement, claim: Claim, value: Value, sheets: Sequence[Sheet]) -> list[Value]:
    elsewhere = [sheet for sheet in sheets if sheet is not value.sheet and claim.words & sheet.in_headings]
    period = claim.naming_of(statement).period
    of_its_time = [other for sheet in elsewhere for other in sheet.values if other.period.fits(period)]
    others = [other for other in [*value.sheet.values, *of_its_time] if not other.column.is_a_spread]
    return [other for other in others if agrees(statement, claim, other.figure, other)]


def _is_of_its_time(value: Value, statement: Statement, claim: Claim) -> bool:
    has_its_interval = not value.is_a_change or claim.may_mean(value, statement.text)
    return has_its_interval and value.period.fits(claim.naming_of(statement).period)


def _may_mean_one_of(having: Sequence[Value], value: Value, statement: Statement, claim: Claim) -> bool:
    """Whether a value that has the claim's figure fits its words as well as this one does."""
    naming = claim.naming_of(statement)
    words = next((tier for tier in naming.tiers if tier - listed("fillers")), naming.words)
    is_half_named = len(value.row.innermost - claim.words) >= len(value.row.innermost & claim.words) > 0
    as_well_named = []
    for other in having:
        is_earlier_or_later = other.sheet is value.sheet and not other.period.fits(value.period)
        if is_earlier_or_later or not _is_of_its_time(other, statement, claim):
            continue
        if is_half_named and other.row.innermost and other.row.innermost <= claim.words:
            return True
        if not (words & other.words < words & value.words or words & other.all_words < words & value.all_words):
            as_well_named.append(other)
    if as_well_named and not (words & value.words and few(as_well_named)):
        return True
    return not all(is_a_guess(other, naming) for other in as_well_named)
