"""One figure of a claim against the values that its words name: read off, or else worked out."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from kit.judge.reckoning import arithmetic
from kit.judge.reckoning.agreeing import agrees, can_be, may_agree
from kit.judge.reckoning.arithmetic import Result, result_of
from kit.judge.reckoning.choosing import at_other_times, few, named
from kit.judge.reckoning.claim import Claim
from kit.judge.reckoning.findings import Finding, between, during, in_full, moved, name_of, set_apart
from kit.judge.reckoning.guesses import is_a_guess
from kit.judge.reckoning.labels import CHANGE, Label, Period, Words, cue, label_of, listed, words_in
from kit.judge.reckoning.pairs import Pair, as_claimed, pairs_in_time, pairs_of_things
from kit.judge.reckoning.statements import Role, Statement, end_of
from kit.judge.reckoning.units import scale_in
from kit.judge.reckoning.values import Sheet, Value
from kit.judge.reckoning.wholes import can_be_added, is_each_named, lines_to_add, wholes_of

_OF_THE_WHOLE = re.compile(r"\b(?:of|to)\b(.*?)(?=\b(?:was|were|is|are|had|has|have|came|went)\b|[,;]|$)")
_AS_A_SHARE = re.compile(r"\b(?:percent(?:age)?|share|proportion|ratio) (?=of\b)(?!.* to )|(?<=\w) (?=to )")
_OF_A_MARGIN = re.compile(r"\w+ margin")
_MOST_NAMED = 6  # Terms of a sum.


class Figuring:
    def __init__(self, statement: Statement, claim: Claim, sheets: Sequence[Sheet], known: Sequence[Value]) -> None:
        """`known` are the values that the claim's other figures were read from, in its order."""
        self.statement = statement
        self.figure = statement.figure
        self.claim = claim
        self.sheets = sheets
        self.tables = [sheet for sheet in sheets if sheet.table]
        self.known = known
        self.naming = claim.naming_of(statement)
        self.is_of_growth = claim.is_about_growth and self.figure.unit == "percent"
        self.subject = claim.words & known[0].row.words if known and claim.has_one_subject else Words()
        """The words that named the value of its other figure, which this one's must have too."""

    def findings(self) -> list[Finding]:
        """One for each way in which the claim's words can be taken."""
        is_a_move = cue("rises", "falls").search(self.statement.text.replace("growth", ""))
        if self.is_of_growth and self.statement.role is Role.CHANGE and is_a_move:
            return []  # "Growth rose 5%" is no growth of 5%.
        read = list(self._read_off())
        if any(finding.holds and not finding.is_a_guess for finding in read):
            return read
        if self.statement.role is not Role.LEVEL:
            return [*read, *self._between_two()]
        if self.is_of_growth and not self.statement.is_earlier:
            return [*read, *(finding._replace(can_fail=False) for finding in self._between_two()), *self._shares()]
        return [*read, *self._sums(), *(self._shares() if self.figure.unit == "percent" else ())]

    def _read_off(self) -> Iterator[Finding]:
        statement = self.statement
        if statement.role is Role.RATIO:
            return

        def is_of_its_kind(value: Value) -> bool:
            if value.is_a_change:
                is_meant = (statement.role is Role.CHANGE or self.is_of_growth) and self.claim.may_mean(
                    value, statement.text
                )
            else:
                is_meant = statement.role is Role.LEVEL
            is_meant = is_meant and self.subject <= value.words | value.sheet.around and not value.column.is_a_spread
            return is_meant and can_be(self.figure, value)

        values = self._at_its_time(few(named(self.tables, self.naming, is_of_its_kind)))
        for value in values:
            is_a_change = value.is_a_change
            holds = agrees(statement, self.claim, value.figure, value)
            amount = self.figure.in_words if holds else in_full(value)
            verb = f"{moved(value.amount)} by" if is_a_change else "was"
            said = f"{name_of(value)} {verb} {amount.lstrip('-') if is_a_change else amount}{during(value)}."
            is_guessed = is_a_guess(value, self.naming) and not self._ends_a_range(value, values)
            is_guessed = is_guessed or self._has_another_unit(value)
            measures = Words([CHANGE] if is_a_change else [])
            can_fail = self._can_fail(value)
            yield Finding(holds, [value], said, "", self.figure, is_guessed, can_fail, measures, value.amount)

    def _at_its_time(self, values: list[Value]) -> list[Value]:
        """The 4 of "5, up from 4" is of the time before theirs."""
        if self.statement.is_earlier and not self.statement.periods and len(self.claim.periods) < 2:
            return [earlier for value in values for earlier in self.claim.before(value) or [value]]
        return values

    def _has_another_unit(self, value: Value) -> bool:
        """Its headings count in litres, say, and the claim in something that they do not have."""
        counted_in = _counted_in(value)
        if not counted_in or not self.figure.text[0].isdigit():
            return False
        next_word = self.claim.text[end_of(self.figure) :].split()[:1]
        is_in_a_unit = self.figure.size > 1 or next_word not in ([], ["in"])
        with_its_unit = " ".join(self.claim.text[self.figure.start :].split()[:3])
        return is_in_a_unit and counted_in.isdisjoint(words_in(with_its_unit) | self.claim.words)

    def _can_fail(self, value: Value) -> bool:
        """Not where the figure is right for a time that the claim may mean, or the value is another figure's."""
        is_dated = len(self.statement.periods) == 1 or (len(self.claim.periods) == 1 and not self.known)
        is_dated = is_dated and "fiscal" not in self.naming.optional - value.optional
        period = self.naming.period
        if not cue("earlier").search(self.claim.text):
            period = period.within(Period(self.naming.likely_period.year))
        fitting = [other for other in at_other_times(value) if not is_dated or other.period.fits(period)]
        is_near = any(may_agree(self.statement, self.claim, other.figure, other) for other in [value, *fitting])
        is_of_the_past = self.statement.is_earlier and not cue("ranges").search(self.claim.text)
        lacks_its_time = is_of_the_past and all(other.time < value.time for other in at_other_times(value))
        return not (is_near or lacks_its_time or value in self.known or self.statement.is_a_whole)

    def _ends_a_range(self, value: Value, values: Sequence[Value]) -> bool:
        extreme = max if self.figure.end > 0 else min
        return bool(self.figure.end) and math.isclose(value.amount, extreme(other.amount for other in values))

    def _between_two(self) -> Iterator[Finding]:
        statement = self.statement
        is_relative = statement.role is Role.RATIO or self.figure.unit == "percent"

        def is_of_its_kind(value: Value) -> bool:
            if self.figure.unit == "points":
                return value.is_a_level and value.figure.unit in ("percent", "")
            return value.is_a_level and (is_relative or can_be(self.figure, value))

        pairs = []
        # The 3% of "rose 5%, against 3% for rents" is no gap between the two.
        is_a_side = statement.start and cue("against").search(self.claim.prose, statement.start, self.figure.start)
        if not is_a_side:
            pairs = pairs_of_things(self.claim, statement.start, statement.end, self.sheets, is_of_its_kind)
        pairs = pairs or pairs_in_time(self.claim, self.naming, self.sheets, is_of_its_kind)
        pairs = [pair for pair in pairs if pair[0] in self.known] or pairs
        for pair in pairs:
            is_guessed = pair[0] not in self.known and is_a_guess(pair[0], self.naming)
            may_start_elsewhere = self.claim.gives_an_earlier and pair[1] not in self.known
            for finding in self._compared(pair, is_guessed=is_guessed):
                yield finding._replace(can_fail=finding.can_fail and not may_start_elsewhere)
        own = list(filter(is_of_its_kind, self.known))
        for one, other in combinations(own, 2):
            pair = (other, one) if one.period and other.period > one.period else (one, other)
            if one.figure.unit == other.figure.unit and pair not in pairs:
                for finding in self._compared(pair, is_guessed=False):
                    yield finding._replace(can_fail=finding.can_fail and self.claim.gives_both_ends)

    def _compared(self, pair: Pair, *, is_guessed: bool) -> Iterator[Finding]:
        one, other = as_claimed(pair, self.claim)
        by_difference = arithmetic.difference(one, other)
        if self.statement.role is Role.RATIO:
            results = list(arithmetic.ratio(result_of(one), result_of(other)))
        elif self.figure.unit == "percent":
            results = list(arithmetic.change_in_percent(one, other))
        else:
            results = [by_difference]
        in_points = by_difference.as_a_figure()._replace(unit=self.figure.unit)
        may_be_points = one.figure.unit == "percent" and may_agree(self.statement, self.claim, in_points, one)
        may_be_yearly = one.period.year - other.period.year > 1 and bool(cue("yearly").search(self.claim.text))
        for result in results:
            finding = self._finding(result, self._change_in_words(pair, result), is_guessed=is_guessed or may_be_yearly)
            measures = listed("of_a_share") - {"share", "margin"} | {CHANGE}
            yield finding._replace(can_fail=finding.can_fail and not may_be_points, measures=measures)

    def _change_in_words(self, pair: Pair, result: Result) -> str:
        one, other = pair
        name = name_of(one, other)
        is_a_ratio = self.statement.role is Role.RATIO
        times = "" if self.figure.unit == "ratio" else " times"
        if one.time != other.time and one.needed == other.needed:
            if is_a_ratio:
                return f"{name} {moved(result.amount - 1)}{between(other, one)}, to {{}}{times} what it had been."
            return f"{name} {moved(result.amount)} by {{}}{between(other, one)}."
        how = f"{times} that of" if is_a_ratio else " higher than" if result.amount > 0 else " lower than"
        return f"{name} of {set_apart(one, other)} was {{}}{how} {set_apart(other, one)}{during(one)}."

    def _shares(self) -> Iterator[Finding]:
        def is_an_amount(value: Value) -> bool:
            return value.is_a_level and value.figure.unit not in ("percent", "points")

        of_the_whole = self._the_whole()
        whole_words = of_the_whole.words - listed("fillers")
        of_the_part = self.naming.without(whole_words)
        of_its_whole = self.naming.led_by(whole_words)
        if "margin" in self.claim.prose:  # That is some profit over the revenue.
            of_the_part = of_the_part.led_by(of_the_part.tiers[0] | words_in("profit"))
            other_words = self.naming.words - words_in(" ".join(_OF_A_MARGIN.findall(self.claim.prose)))
            of_its_whole = self.naming._replace(tiers=(whole_words, whole_words | other_words))
        parts = named(self.tables, of_the_part, is_an_amount) or named(self.sheets, of_the_part, is_an_amount)
        parts = self._at_its_time(few(parts))
        wholes = self._at_its_time(few(named(self.sheets, of_its_whole, is_an_amount))) if whole_words else []
        known = list(filter(is_an_amount, self.known))
        stated = self._stated_whole()
        lines = list(lines_to_add(parts, self.naming))
        for part in [*map(result_of, dict.fromkeys([*parts, *known])), *map(arithmetic.total, lines)]:
            is_named = part.values[0] in parts or len(known) == 1
            for whole in wholes_of(part, stated or known, wholes if is_named or not parts else [], of_the_whole):
                is_named_whole = bool(whole_words) and all(whole_words <= value.all_words for value in whole.values)
                if "margin" in self.claim.prose and len(part.values[0].row.labels) > 1:
                    is_named_whole = False  # A segment's margin is on its own revenue.
                for finding in self._share_of(part, whole):
                    if finding.holds or of_the_whole.text or self.claim.words & listed("of_a_share"):
                        yield finding._replace(can_fail=finding.can_fail and is_named_whole)

    def _share_of(self, part: Result, whole: Result) -> Iterator[Finding]:
        first, *others = part.values
        said = f"{name_of(*part.values)} was {{}} of {name_of(*whole.values)}{during(first)}."
        is_guessed = is_a_guess(first, self.naming, [*others, *whole.values] if others else ())
        for result in arithmetic.share(part, whole):
            finding = self._finding(result, said, is_guessed=is_guessed)
            if 0 <= result.amount <= 100 or finding.holds:
                yield finding._replace(measures=listed("of_a_share"))

    def _stated_whole(self) -> list[Value]:
        """The 80 of "75% of its 80 farms", wherever the source has it."""
        following = [each for each in self.claim.statements if each.figure.start > self.figure.start][:1]
        wholes = [each for each in following if each.is_a_whole]
        values = (value for sheet in self.sheets for value in sheet.values if value.is_a_level) if wholes else ()
        having = [value for value in values if agrees(wholes[0], self.claim, value.figure, value)]
        return sorted(having, key=lambda value: -len(value.all_words & self.claim.words))[:1]

    def _the_whole(self) -> Label:
        """Those after "of" in "5% of sales", and after the last "of" or "to" in "the share of rent to sales"."""
        prose = self.claim.prose
        if "margin" in prose:
            return label_of("revenue")
        after = _OF_THE_WHOLE.search(prose, end_of(self.figure), self.statement.end)
        start = [found.end() for found in _AS_A_SHARE.finditer(prose, self.statement.start, self.figure.start)][-1:]
        whole = after or (_OF_THE_WHOLE.search(prose, *start) if start else None)
        return label_of(whole[1] if whole else "")

    def _sums(self) -> Iterator[Finding]:
        values = named(self.sheets, self.naming, lambda value: value.is_a_level and can_be(self.figure, value))
        for line in lines_to_add(self._at_its_time(few(values)) or values, self.naming):
            if any(agrees(self.statement, self.claim, value.figure, value) for value in line):
                continue  # One of them alone is "over 80".
            terms = [set_apart(value, line[0] if value is not line[0] else line[1]) for value in line]
            names = " and ".join(terms) if len(terms) <= _MOST_NAMED else f"all {len(terms)} lines"
            is_guessed = is_a_guess(line[0], self.naming, line)
            yield from self._added(line, f"{name_of(*line)} of {names}{during(line[0])}", is_guessed=is_guessed)
        for value in few(values) if len(self.claim.periods) > 1 else []:
            since = [other for other in at_other_times(value) if min(self.claim.periods) <= other.period < value.period]
            if since and cue("together", "sums", "averages").search(self.claim.text):
                name = f"{name_of(value, *since)}{between(since[0], value)}"
                yield from self._added([*since, value], name, is_guessed=is_a_guess(value, self.naming))

    def _added(self, line: list[Value], name: str, *, is_guessed: bool) -> Iterator[Finding]:
        is_guessed_sum = is_guessed or not can_be_added(line)
        finding = self._finding(arithmetic.total(line), f"{name} together made {{}}.", is_guessed=is_guessed_sum)
        is_called_a_sum = is_each_named(line, self.naming) and bool(cue("together", "sums").search(self.claim.text))
        yield finding._replace(can_fail=finding.can_fail and is_called_a_sum)
        if cue("averages").search(self.claim.text):
            finding = self._finding(arithmetic.average(line), f"{name} averaged {{}}.", is_guessed=is_guessed)
            yield finding._replace(can_fail=False, measures=label_of("average").optional)  # It may be weighted.

    def _finding(self, result: Result, said: str, *, is_guessed: bool) -> Finding:
        """`said` has braces in the place of the amount."""
        given = result.as_a_figure()
        holds = agrees(self.statement, self.claim, given, result.values[0])
        amount = self.figure.in_words if holds else result.in_words(self.figure).lstrip("−")
        can_fail = not may_agree(self.statement, self.claim, given, result.values[0])
        working = f"{result.expression} = {result.in_words(self.figure)}"
        said = said.replace("{}", amount)
        return Finding(holds, result.values, said, working, self.figure, is_guessed, can_fail, amount=result.amount)


def _counted_in(value: Value) -> Words:
    """The words for the unit of a bare number in a table."""
    if value.figure.unit or not value.sheet.table:
        return Words()
    scaled = [label for label in [*value.row.labels[-1:], *value.column.labels] if scale_in(label.text)]
    words = words_in(value.sheet.table.unit).union(*(label.words - label.needed for label in scaled))
    return Words(filter(str.isalpha, words)) - listed("fillers") - {"except", "share", "data"}
