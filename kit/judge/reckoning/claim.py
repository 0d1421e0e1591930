"""A claim, taken apart into what it says of each figure."""

import re
from collections.abc import Sequence

from kit.judge.reckoning.choosing import Naming, at_other_times
from kit.judge.reckoning.labels import (
    CHANGE,
    Period,
    cue,
    interval_in,
    label_of,
    listed,
    pattern_of,
    periods_in,
    says_a_year_earlier,
    words_in,
)
from kit.judge.reckoning.statements import Role, Statement, statements_in
from kit.judge.reckoning.values import Value
from kit.text.figures import Figure, figures

_AFTER_A_RATIO = re.compile(r"(?<=times )|(?<=twice )|(?<=double )")
_OF_GROWTH = re.compile(
    r"\b(?:inflation\b|slow(?:s|ed|ing)\b|accelerat)"
    rf"|\bgrowth\b(?: \S+){{0,6}}? (?:{pattern_of('rises', 'falls')}|to  |at  )",
    re.I,
)
_ONLY_SO_MUCH = re.compile(r"\bonly(?=  )", re.I)  # Before an amount, it excludes nothing.
_COMMENT = re.compile(r", (?:with|which|making|driven|led|helped|reflecting|thanks|due|so)\b")
_END_OF_A_SIDE = re.compile(r"[:;]|, (?!\d{4})|$")


class Claim:
    def __init__(self, text: str, amounts: Sequence[Figure], context: str) -> None:
        """`text` is in its normal form. A figure that is not among `amounts` counts as a word, as in "aged 19"."""
        self.text = text
        self.statements = statements_in(text, amounts)
        self.prose = text
        """With spaces in the place of its amounts."""
        for figure in amounts:
            self.prose = figure.blanked_in(self.prose)
        self.prose = _ONLY_SO_MUCH.sub("    ", self.prose)
        self.periods = periods_in(self.prose)
        self.words = words_in(self.prose)
        self.is_about_growth = bool(_OF_GROWTH.search(cue("of_a_name").sub(" ", self.prose)))
        """Whether its subject is itself a change, as in "growth slowed to 3%"."""
        self.context = words_in(context) - self.words
        nearest = next(filter(None, map(periods_in, context.splitlines())), ())
        self._likely_period = max(nearest, default=Period())
        # In "down to 5 from 6 in March", March is not when it was 5.
        of_the_past = {period for each in self.statements if each.is_earlier for period in each.periods}
        self._period = max(set(self.periods) - of_the_past, default=Period())

    @property
    def has_one_subject(self) -> bool:
        """As in "sales rose by 2 to 7, from 5 a year earlier", which names nothing after its first figure."""
        rest = self.prose[self.statements[0].figure.start :]
        words = words_in(cue("rises", "falls", "more", "less", "earlier", "against").sub(" ", rest))
        return "respectively" not in rest and words <= listed("fillers") | listed("spans") | {CHANGE}

    @property
    def gives_an_earlier(self) -> bool:
        return any(each.is_earlier for each in self.statements)

    @property
    def gives_both_ends(self) -> bool:
        """Of one change, and no other figure, as in "fell by 2, from 7 to 5"."""
        kinds = sorted((each.role is Role.LEVEL, each.is_earlier) for each in self.statements)
        return kinds == [(False, False), (True, False), (True, True)]

    def naming(self, start: int = 0, end: int | None = None) -> Naming:
        """By one stretch of it first, then by what comes before that, the nearest first, and then by the rest."""
        own = self.prose[start:end]
        earlier = [self.prose[each.start : min(each.end, start)] for each in self.statements if each.start < start]
        tiers = [words_in(text) & self.words for text in (own, *reversed(earlier), self.prose[:start])]
        period = max(periods_in(own) or periods_in(self.prose[:start]), default=self._period)
        return Naming(
            tiers=(*dict.fromkeys(tiers), self.words),
            optional=label_of(self.prose).optional,
            period=period.within(self._period),
            context=self.context,
            likely_period=self._likely_period,
        )

    def naming_of(self, statement: Statement) -> Naming:
        naming = self.naming(statement.start, statement.end)
        if statement.role is not Role.LEVEL:
            return naming if statement.periods else naming._replace(period=self._period)
        if len(statement.periods) == 1:
            return naming._replace(period=statement.periods[0].within(self._period))
        if statement.is_earlier and len(self.periods) > 1:
            return naming._replace(period=min(self.periods))
        is_the_later = not statement.is_earlier and self.gives_an_earlier
        return naming._replace(period=max(naming.period, self._period)) if is_the_later else naming

    def may_mean(self, change: Value, text: str) -> bool:
        """By what a change is measured against, in this stretch of it or else in all."""
        is_the_only_change = sum(each.role is not Role.LEVEL for each in self.statements) <= 1
        interval = interval_in(text) or (interval_in(self.prose) if is_the_only_change else "")
        ends = periods_in(change.column.text)
        has_its_periods = len(ends) < 2 or all(any(map(period.fits, ends)) for period in periods_in(text))
        return has_its_periods and (not interval or change.interval in ("", interval))

    def end_of(self, statement: Statement) -> int:
        """Of what is said of its figure. That of the 60 in "60 of its 80 farms" goes on past the 80."""
        following = self.statements[self.statements.index(statement) + 1 :][:1]
        end = next((each.end for each in following if each.is_a_whole), statement.end)
        comment = _COMMENT.search(self.prose, statement.figure.start, end)
        return comment.start() if comment else end

    def before(self, value: Value) -> list[Value]:
        """The same quantity a year earlier and at the last time before it, or the one of those that it says."""
        earlier = [other for other in at_other_times(value) if other.time < value.time]
        of_last_year = [other for other in earlier if other.period.is_a_year_before(value.period)]
        of_last_year = [other for other in of_last_year if other.period.month == value.period.month] or of_last_year
        if cue("last").search(self.text):
            return [other for other in earlier[-1:] if other not in of_last_year]
        if says_a_year_earlier(self.text) and value.period.year and (of_last_year or not value.period.month):
            return of_last_year
        return list(dict.fromkeys([*of_last_year, *earlier[-1:]]))

    def sides(self, start: int, end: int) -> tuple[Naming, Naming] | None:
        """Of a comparison in this stretch: what it is about, and what that is set against."""
        joints = [joint for joint in cue("against").finditer(self.prose, start) if not self.bounds_a_figure(joint)]
        joint = next(iter(joints), None) or _AFTER_A_RATIO.search(self.text, start, end)
        if not joint:
            return None
        stop = next(_END_OF_A_SIDE.finditer(self.prose, joint.end())).start()
        first = (stop, len(self.prose)) if joint.start() == 0 else (start, joint.start())  # "Compared with 2030, …"
        return self.naming(*first), self.naming(joint.end(), stop)

    def bounds_a_figure(self, word: re.Match[str]) -> bool:
        """As "more" does in "more than 5" and in "5 or more"."""
        for figure in [*figures(self.text), *(each.figure for each in self.statements)]:
            start = figure.start - figure.bounded.find(figure.text)
            if figure.bound and start <= word.start() < start + len(figure.bounded):
                return True
        return False
