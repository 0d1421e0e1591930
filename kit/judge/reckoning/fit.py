"""How well a claim's words and some findings account for each other."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kit.judge.reckoning.claim import Claim
from kit.judge.reckoning.findings import Finding
from kit.judge.reckoning.guesses import neighbours_of
from kit.judge.reckoning.labels import CHANGE, Label, Words, cue, label_of, listed, periods_in, words_in
from kit.judge.reckoning.values import Heading, Value

NAMED = 0.5
"""With less of a heading's words, a claim may be about another thing."""
_NAME = re.compile(r"(?<=[^.:] )[A-Z][\w-]*")
_CUES = ("rises", "falls", "more", "less", "most", "least", "against", "changes", "earlier", "last", "ranges", "steady")


class Fit(NamedTuple):
    """The better one sorts higher."""

    shared: int
    """How many of the claim's words its values have."""
    named: float
    """The share of their innermost headings that the claim has."""


def fit_of(finding: Finding, claim: Claim) -> Fit:
    shown = Words().union(*(value.words | value.sheet.around for value in finding.values))
    first = finding.values[0]
    named = min(_share_named(heading, first, claim) for heading in (first.row, first.column))
    if first.cell and _is_unnamed(first, claim):
        named = 0
    return Fit(len(claim.words & shown - {CHANGE}), named)


def left_over(claim: Claim, findings: Sequence[Finding], end: int | None = None) -> Words:
    """The claim's words, up to some place, that say more than these findings show. A year counts as a word."""
    values = [value for finding in findings for value in finding.values]
    words = claim.words & words_in(cue(*_CUES).sub(" ", claim.prose[:end]))
    shown = listed("fillers").union([CHANGE], *(value.all_words for value in values))
    years = {period.year for period in claim.periods}.difference([0], *map(_years_of, values))
    return words - shown | set(map(str, years))


def is_of_another_thing(words: Words, claim: Claim, finding: Finding) -> bool:
    """Whether some of these words are a name, a number, or in another heading of the same table."""
    names = words_in(" ".join(_NAME.findall(claim.prose)))
    in_headings = any(words & value.sheet.in_headings for value in finding.values if value.cell)
    return in_headings or bool(words & names) or any(word[-1].isdigit() for word in words)


def names_another(words: Words, value: Value, findings: Sequence[Finding]) -> list[str]:
    """The other rows and columns that these words name in full, and that these findings leave out."""
    in_use = listed("fillers").union(*(each.words for finding in findings for each in finding.values))
    labels = [
        label
        for _, neighbours in neighbours_of(value)
        for _, label in neighbours
        if not label.optional & listed("totals")
    ]
    return [label.text for label in labels if label.needed <= words and not label.needed <= in_use]


def is_of_another_measure(finding: Finding, text: str) -> bool:
    """Whether the words around a figure make it an average, a share or the like, and its values are none."""
    label = label_of(text)
    measures = (label.words | label.optional) & listed("measures") - finding.measures
    for value in finding.values:
        measures -= value.all_words | value.optional | value.sheet.optional
        if value.figure.unit == "percent":
            measures -= {"percent"} if value.is_a_change else listed("of_a_share")
    return bool(measures)


def _years_of(value: Value) -> set[int]:
    """A column of changes is between its table's periods, and a table of one time is for its document's."""
    periods = [value.period, *periods_in(f"{value.row.text}; {value.column.text}")]
    if value.is_a_change and value.cell:
        periods += [period for period, _ in value.sheet.times]
    if len(value.sheet.times) == 1:
        periods += value.sheet.setting.periods
    return {period.year for period in periods}


def _is_unnamed(value: Value, claim: Claim) -> bool:
    """Its row is one of several things, and neither it nor its column has a word of the claim."""
    said = claim.words | claim.context
    is_one_of_several = (
        value.row.innermost and value.row.optional.isdisjoint(listed("totals")) and len(value.sheet.rows) > 1
    )
    return bool(is_one_of_several) and claim.words.isdisjoint(value.words) and said.isdisjoint(value.row.words)


def _share_named(heading: Heading, value: Value, claim: Claim) -> float:
    """Of its innermost label that the claim has a word of. What the caption or every column has goes without saying."""
    if not value.cell:
        return len(heading.needed & claim.words) / len(heading.needed) if heading.needed else 1
    label = next((label for label in reversed(heading.labels) if label.words & claim.words), None)
    if not label:
        return 1
    needed = label.needed - listed("fillers")
    if _is_named_as_a_loss(label, claim):
        if value.amount > 0:
            return 0
        needed -= listed("positive")
    unsaid = needed - claim.words - claim.context - value.sheet.around - value.sheet.in_every_column
    said = label.words & claim.words
    return len(said) / len(said | unsaid)


def _is_named_as_a_loss(label: Label, claim: Claim) -> bool:
    """As "Operating income (loss)" is by "the operating loss"."""
    in_brackets = label.words - label.needed
    is_of_either_sign = label.needed & listed("positive") - claim.words
    return bool(is_of_either_sign and in_brackets & words_in(" ".join(cue("negative").findall(claim.text))))
