"""The two values that a claim sets against each other: one thing at two times, or two things."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from kit.judge.reckoning.choosing import Naming, Test, at_other_times, few, named
from kit.judge.reckoning.claim import Claim
from kit.judge.reckoning.labels import Period, Words, cue, listed, periods_in, words_in
from kit.judge.reckoning.statements import Role
from kit.judge.reckoning.values import Heading, Sheet, Value

Pair = tuple[Value, Value]
"""What the claim is about, and what that is set against."""


def pairs_in_time(claim: Claim, naming: Naming, sheets: Sequence[Sheet], test: Test) -> list[Pair]:
    """The later one first."""
    first, last = _ends_of(claim, naming)

    def is_dated(value: Value) -> bool:
        return bool(value.period.year) and test(value)

    pairs = []
    for of_a_kind in _apart(sheets):
        with_times = [sheet for sheet in of_a_kind if len(sheet.times) > 1]
        later = few(named(with_times, naming._replace(period=last), test))
        pairs += [(value, other) for value in later for other in _earlier(value, first, claim)]
        if first and last:  # Each time may have a table or a sentence of its own.
            ends = [few(named(of_a_kind, naming._replace(period=period), is_dated)) for period in (last, first)]
            pairs += [(one, other) for one, other in product(*ends) if _are_one_quantity(one, other)]
    return pairs


def pairs_of_things(claim: Claim, start: int, end: int, sheets: Sequence[Sheet], test: Test) -> list[Pair]:
    """They are alike in all that the claim does not name."""
    sides = claim.sides(start, end)
    if not sides:
        return []
    pairs = []
    for of_a_kind in _apart(sheets):
        ones, others = (few(named(of_a_kind, side, test)) for side in sides)
        for one, other in product([one for one in ones if one not in others], others):
            is_named_apart = _named_by(one, claim) != _named_by(other, claim)
            is_at_another_time = sides[0].period != sides[1].period and one.words == other.words
            if (is_named_apart or is_at_another_time) and _are_alike(one, other, claim.words):
                pairs.append((one, other))
    return pairs


def as_claimed(pair: Pair, claim: Claim) -> Pair:
    """A claim about a loss or a payment compares sizes, where its table has them with a minus."""
    one, other = pair
    if one.amount < 0 and other.amount < 0 and cue("negative").search(claim.text):
        return _by_its_size(one), _by_its_size(other)
    return pair


def _by_its_size(value: Value) -> Value:
    text = value.figure.text.translate(str.maketrans("", "", "()-−–"))
    return replace(value, figure=value.figure._replace(text=text, value=-value.amount))


def _apart(sheets: Sequence[Sheet]) -> list[list[Sheet]]:
    """Tables and prose are searched apart, as a sentence has more words than any heading."""
    return [[sheet for sheet in sheets if sheet.table], [sheet for sheet in sheets if not sheet.table]]


def _ends_of(claim: Claim, naming: Naming) -> tuple[Period, Period]:
    """Those that the claim gives of a change."""
    periods = claim.periods
    if sum(each.role is Role.CHANGE and len(each.periods) == 1 for each in claim.statements) > 1:
        return Period(), naming.period  # Each change has a period of its own.
    if len(periods) > 1:
        earlier = [period for period in periods if period < naming.period]
        return (max(earlier), naming.period) if earlier else (min(periods), max(periods))
    following = [claim.prose[since.end() :].partition(", ")[0] for since in cue("since").finditer(claim.prose)]
    if any(periods_in(words) and words_in(words) <= listed("fillers") | listed("spans") for words in following):
        return periods[0], Period()
    return Period(), naming.period


def _earlier(value: Value, first: Period, claim: Claim) -> list[Value]:
    if not first:
        return claim.before(value)
    dated = [other for other in at_other_times(value) if other.period.year and other.time < value.time]
    fitting = [other for other in dated if other.period.fits(first)]
    in_the_same_season = [other for other in fitting if other.period._replace(year=value.period.year) == value.period]
    return in_the_same_season or fitting[-1:]


def _are_one_quantity(one: Value, other: Value) -> bool:
    def quantity_of(value: Value) -> object:
        spans = value.all_words & listed("spans")
        return value.needed, value.scale, value.figure.unit, spans, value.sheet.setting.title

    are_apart = one.sheet is not other.sheet and one.period > other.period
    return are_apart and bool(one.needed) and quantity_of(one) == quantity_of(other)


def _named_by(value: Value, claim: Claim) -> Words:
    return claim.words & (value.words | value.sheet.setting.names)


def _are_alike(one: Value, other: Value, words: Words) -> bool:
    if one.figure.unit != other.figure.unit:
        return False
    if one.sheet is not other.sheet:
        return one.sheet.setting.title != other.sheet.setting.title
    if one.row is other.row:
        return _unnamed(one.column, words) == _unnamed(other.column, words)
    return one.column is other.column and _unnamed(one.row, words) == _unnamed(other.row, words)


def _unnamed(heading: Heading, words: Words) -> list[str]:
    return [label.text for label in heading.labels if label.needed and label.words.isdisjoint(words)]
