"""What keeps findings that hold from bearing a claim out: it says more than they show, or they say less."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kit.judge.reckoning.claim import Claim
from kit.judge.reckoning.findings import Finding, when
from kit.judge.reckoning.fit import names_another
from kit.judge.reckoning.labels import Period, cue, periods_in, says_a_year_earlier, words_in
from kit.judge.reckoning.values import Value
from kit.text.words import RAISED_DIGITS

_MARK_OF_A_NOTE = re.compile(rf"\\?([*†‡§]+|[{RAISED_DIGITS}]+|\(\w\)) ?")
_LONGEST_NOTE = 200


def reservations(claim: Claim, findings: Sequence[Finding]) -> Iterator[str]:
    """Each as a reason."""
    values = [value for finding in findings for value in finding.values]
    shown = " ".join(map(_all_around, values))
    both = "both" if any(" and " in f"{value.row.text} {value.column.text}" for value in values) else ""
    loaded_there = {word.lower() for word in cue("loaded").findall(f"{shown} {both}")}
    unshown = [word for word in cue("loaded").findall(claim.prose) if word.lower() not in loaded_there]
    foretelling = [] if cue("forecasts").search(shown) else cue("forecasts").findall(claim.prose)
    unshown += [word for word in foretelling if word != "will" or not claim.periods]  # A date settles its tense.
    unshown += map(when, _periods_left_out(claim, values))
    unshown += [label for finding in findings for label in names_another(claim.words, finding.values[0], findings)]
    yield from (f"Its figures agree, but the cells do not show “{word}”." for word in unshown)
    if "respectively" in claim.text and not _are_in_its_order(claim, findings):
        yield "Its figures are in the table, but not in the order that it gives."
    for value in values:
        if _is_a_forecast(value) and not cue("forecasts").search(claim.text):
            yield f"The claim does not say that “{value.column.text}” is a forecast."
        if value.is_a_change and says_a_year_earlier(_all_around(value)) and _is_within_a_year(claim):
            yield "The table gives the change from a year earlier."
        for note in _limiting_notes(value):
            if len(words_in(note) & claim.words - value.words) < len(words_in(note) - value.words) / 2:
                yield f"A note may limit the figure: “{note[:_LONGEST_NOTE]}”"


def _periods_left_out(claim: Claim, values: Sequence[Value]) -> list[Period]:
    dated = [value.period for value in values if value.period.year]
    if not dated or any(value.is_a_change for value in values):  # A change spans periods that it does not name.
        return []
    dated += [period for value in values for period in periods_in(f"{value.row.text}; {value.column.text}")]
    return [period for period in claim.periods if not any(map(period.fits, dated))]


def _all_around(value: Value) -> str:
    sheet = value.sheet
    caption = sheet.table.caption if sheet.table else sheet.sentence
    return f"{sheet.setting.title} {sheet.setting.section} {caption} {value.row.text} {value.column.text}"


def _is_within_a_year(claim: Claim) -> bool:
    years = {period.year for period in claim.periods}
    return bool(cue("last").search(claim.text)) or len(years) < len(claim.periods)


def _is_a_forecast(value: Value) -> bool:
    return bool(value.cell and cue("forecasts").search(value.column.text))


def _limiting_notes(value: Value) -> Iterator[str]:
    """Those that its cell or its headings point to."""
    if not (value.cell and value.sheet.table):
        return
    for note in value.sheet.table.notes:
        mark = _MARK_OF_A_NOTE.match(note)
        is_pointed_to = mark and mark[1] in f"{value.row.text} {value.column.text} {value.cell.text}"
        if mark and is_pointed_to and cue("limiting").search(note):
            yield note[mark.end() :]


def _are_in_its_order(claim: Claim, findings: Sequence[Finding]) -> bool:
    """In "A and B were 5 and 6, respectively", each figure fits the words of both."""
    by_place = {finding.figure.start: finding.values[0] for finding in findings if finding.figure}
    words = [words_in(word) for word in claim.prose.split()]

    def place_of(value: Value, other: Value) -> int:
        own = value.words - other.words
        return next((place for place, word in enumerate(words) if word & own), 0)

    pairs = pairwise(by_place[start] for start in sorted(by_place))
    return all(place_of(one, other) <= place_of(other, one) for one, other in pairs)
