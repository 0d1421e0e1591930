"""The values that a claim names. Its figures play no part, as among many values some fit any figure by chance."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from kit.judge.reckoning.labels import Period, Words, listed
from kit.judge.reckoning.outline import Setting
from kit.judge.reckoning.values import Heading, Sheet, Value

_MOST_NAMED = 50

T = TypeVar("T")
Test = Callable[[Value], bool]


class Naming(NamedTuple):
    """What a claim says that one of its figures is of."""

    tiers: tuple[Words, ...]
    """Its words, those nearest to the figure first. The last tier has them all."""
    optional: Words
    period: Period
    context: Words
    """Of the report around it."""
    likely_period: Period
    """The context's, which may hold where the claim gives none."""

    @property
    def words(self) -> Words:
        return self.tiers[-1]

    def without(self, words: Words) -> "Naming":
        """They then count only among all of its words."""
        return self._replace(tiers=(*(tier - words for tier in self.tiers[:-1]), self.words))

    def led_by(self, words: Words) -> "Naming":
        return self._replace(tiers=(words, *self.tiers))


def named(sheets: Iterable[Sheet], naming: Naming, test: Test) -> list[Value]:
    """Those that no other is named more fully than, in the source's order."""
    words = naming.words
    values = [value for sheet in sheets for value in _named_in(sheet, naming, test)]
    values = _fullest(values, words, lambda value: value.all_words)
    for tier in naming.tiers:
        values = _fullest(values, tier, lambda value: value.words | value.sheet.setting.names | value.sheet.around)
    by_context = _fullest(values, naming.context, lambda value: value.words | value.sheet.around)
    kept = {*_leanest(values, words), *_leanest(by_context, words | naming.context)}
    by_sheet = grouped((value for value in values if value in kept), lambda value: value.sheet)
    values = [value for each in by_sheet for value in _fullest(each, naming.optional, lambda value: value.optional)]
    values = [value for series in grouped(values, _series_of) for value in _at_their_time(series, naming)]
    return _without_twins(values, words | naming.context)


def few(values: list[Value]) -> list[Value]:
    """Words that fit many values name none of them. Each is held against its whole column, so this bounds the work."""
    return values if len(values) <= _MOST_NAMED else []


def is_of_another_party(setting: Setting, naming: Naming) -> bool:
    """Whether the party that the claim names nearest to a figure is that of another document."""
    tier = next((tier for tier in naming.tiers if tier & (setting.parties | setting.strangers)), Words())
    return bool(tier) and tier.isdisjoint(setting.parties)


def grouped(values: Iterable[Value], key: Callable[[Value], Hashable]) -> list[list[Value]]:
    groups = defaultdict(list)
    for value in values:
        groups[key(value)].append(value)
    return list(groups.values())


def at_other_times(value: Value) -> list[Value]:
    """The same quantity in its table or sentence, the earliest first."""
    series = _series_of(value)
    others = [other for other in value.beside if other.time != value.time and _series_of(other) == series]
    return sorted(others, key=lambda other: other.time)


def _named_in(sheet: Sheet, naming: Naming, test: Test) -> list[Value]:
    words = naming.words
    if words.isdisjoint(sheet.in_headings) and words.isdisjoint(sheet.around):
        return []
    if is_of_another_party(sheet.setting, naming):
        return []
    spans = (words | naming.optional) & listed("spans")
    denied = {f"non{word}" for word in words} - words  # "GAAP" is not "non-GAAP".

    def could_be_meant(value: Value) -> bool:
        return value.period.fits(naming.period) and test(value) and not _is_of_another_span(value, spans)

    def is_not_denied(heading: Heading) -> bool:
        return heading.needed.isdisjoint(denied)

    rows = [row for row in filter(is_not_denied, sheet.rows) if any(map(could_be_meant, sheet.lines[row]))]
    values = [value for row in _fullest_headings(rows, naming) for value in sheet.lines[row] if could_be_meant(value)]
    columns = set(_fullest_headings(list(filter(is_not_denied, {value.column for value in values})), naming))
    return [value for value in values if value.column in columns]


def _fullest_headings(headings: list[Heading], naming: Naming) -> list[Heading]:
    words = Words()
    for tier in naming.tiers:
        words |= tier
        headings = _fullest(headings, words, lambda heading: heading.words)
        if tier is not naming.words:  # Of rows that share a section's words, the one that has them itself.
            own = _fullest(headings, words, lambda heading: heading.innermost)
            headings = own if any(heading.innermost <= words and heading.innermost for heading in own) else headings
    return headings


def _fullest(things: Sequence[T], wanted: Words, words_of: Callable[[T], Words]) -> list[T]:
    """Without those that have only some of the wanted words that another has."""
    shared = [wanted & words_of(thing) for thing in things]
    kept: set[Words] = set()
    for words in sorted(set(shared), key=len, reverse=True):
        if not any(words < other for other in kept):
            kept.add(words)
    return [thing for thing, words in zip(things, shared, strict=True) if words in kept]


def _is_of_another_span(value: Value, spans: Words) -> bool:
    own = spans and value.column.spans
    return bool(own) and own.isdisjoint(spans)


def _leanest(values: list[Value], words: Words) -> list[Value]:
    """Of those that are named alike, "Sales" is meant rather than "Cost of sales"."""

    def in_its_labels(value: Value) -> Words:
        return _unsaid(value.row.innermost | value.column.innermost, value, words)

    leanest = []
    for alike in grouped(values, lambda value: words & value.words):
        # Each table has its own sections, so those are not compared across tables.
        for together in grouped(_with_the_fewest(alike, in_its_labels), lambda value: value.sheet.table):
            leanest += _with_the_fewest(together, lambda value: _unsaid(value.needed, value, words))
    return leanest


def _unsaid(needed: Words, value: Value, words: Words) -> Words:
    """What a table's caption has tells none of its cells from another."""
    return needed - words - value.sheet.around if value.cell else needed - words


def _with_the_fewest(values: list[Value], extra_of: Callable[[Value], Words]) -> list[Value]:
    extras = list(map(extra_of, values))
    fewest = min(map(len, extras))
    least = {extra for extra in extras if len(extra) == fewest}
    pairs = zip(values, extras, strict=True)
    return [value for value, extra in pairs if len(extra) == fewest or not any(other < extra for other in least)]


def _without_twins(values: list[Value], words: Words) -> list[Value]:
    """A document leads with its whole, and may repeat that table for each part. A later one must be named."""
    first: dict[Hashable, Value] = {}
    kept = []
    for value in values:
        twin = first.setdefault((value.sheet.setting.title, _quantity_of(value)), value)
        is_told_apart = words & value.all_words - twin.all_words
        if not value.cell or twin.sheet is value.sheet or is_told_apart or twin.amount == value.amount:
            kept.append(value)
    return kept


def _quantity_of(value: Value) -> Hashable:
    spans = value.column.optional & listed("spans")
    return value.row.innermost, value.column.needed, spans, value.period, value.figure.unit == "percent", value.interval


def _series_of(value: Value) -> Hashable:
    words = (value.row.needed, value.column.needed - value.sheet.around) if value.cell else value.words
    return value.sheet, words, value.optional - listed("of_time"), value.figure.unit == "percent", value.is_a_change


def _at_their_time(series: list[Value], naming: Naming) -> list[Value]:
    """Where the claim leaves it open: the latest, and the one of its context."""
    exact = [value for value in series if naming.period and value.period == naming.period]
    likely = [value.time for value in series if naming.likely_period and value.period.fits(naming.likely_period)]
    times = {max(value.time for value in series), *sorted(likely)[-1:]}
    return exact or [value for value in series if value.time in times]
