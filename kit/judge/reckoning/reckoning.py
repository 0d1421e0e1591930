"""All of a claim's figures and comparisons against a source, and what of the claim that leaves unexplained."""

import re
from collections.abc import Sequence

from kit.judge.reckoning.agreeing import agrees, is_comparable
from kit.judge.reckoning.claim import Claim
from kit.judge.reckoning.comparing import by_its_own_working, comparisons_in, finding_on
from kit.judge.reckoning.contradicting import contradiction, likeliest
from kit.judge.reckoning.figuring import Figuring
from kit.judge.reckoning.findings import Finding
from kit.judge.reckoning.fit import NAMED, fit_of, is_of_another_measure, is_of_another_thing, left_over
from kit.judge.reckoning.labels import Words, cue, words_in
from kit.judge.reckoning.reservations import reservations
from kit.judge.reckoning.statements import Role, Statement, amounts_in
from kit.judge.reckoning.values import Sheet, Value
from kit.store.lazy import cached_property
from kit.text.captions import unnumbered
from kit.text.figures import Figure
from kit.text.words import normal_form

MOST_AMOUNTS = 12
"""A claim with more figures or comparisons is a list. It is left to the model, which bounds the work."""
_MOST_CHANCE = 0.15
"""That one of several ways to work a figure out fits it by chance: their number, times its reach as a share of it."""
_NEAR = 3  # Times.
_WORD = re.compile(r"[\w'’-]+ ?")


class Reckoning:
    def __init__(self, claim: Claim, sheets: Sequence[Sheet]) -> None:
        self.claim = claim
        self.sheets = sheets
        self.findings: list[Finding] = []
        """Those that hold."""
        self.unchecked: list[str] = []
        """Its words that compare, and that no values bear out."""
        self._open: list[tuple[Statement | None, Finding | None]] = []
        self._read: dict[tuple[bool, int], Value] = {}
        words = comparisons_in(claim)
        if max(len(claim.statements), len(words)) > MOST_AMOUNTS:
            self._open = [(statement, None) for statement in claim.statements]
            self.unchecked = [word[0] for word in words]
            return
        for statement in sorted(claim.statements, key=_may_rest_on_the_others):
            self._hold_a_figure(statement)
        self.findings.sort(key=lambda finding: finding.figure.start if finding.figure else 0)
        for word in words:
            self._hold_a_comparison(word)
        self._open = [(each, finding) for each, finding in self._open if not (each and self._is_in_a_working(each))]

    @property
    def unfound(self) -> list[Figure]:
        return [statement.figure for statement, _ in self._open if statement]

    @property
    def against(self) -> list[Finding]:
        """For each figure and comparison that none bears out, the likeliest finding."""
        return [finding for _, finding in self._open if finding]

    @cached_property
    def near_misses(self) -> list[Finding]:
        """Those of them that leave few of the claim's words unexplained, and so are worth a look."""
        near = []
        for finding in self.against:
            is_of_cells_or_worked_out = finding.values[0].cell or (finding.working and finding.figure)
            is_meant = finding.holds or not (finding.is_a_guess or _is_far_off(finding))
            is_near = len(left_over(self.claim, [*self.findings, finding])) <= len(self.claim.words) / 3
            is_named = finding.figure or fit_of(finding, self.claim).named == 1
            if is_of_cells_or_worked_out and is_meant and is_near and is_named:
                near.append(finding)
        return near

    @property
    def worth_a_look(self) -> list[Finding]:
        """Those that hold. Some cells always rose or fell, so a comparison must account for most of the claim."""
        is_near = len(self._left_over) <= len(self.claim.words) / 2
        return [finding for finding in self.findings if finding.figure or is_near]

    @cached_property
    def contradiction(self) -> Finding | None:
        failing = [(statement, finding) for statement, finding in self._open if finding]
        found = (contradiction(finding, each, self.claim, self.findings, self.sheets) for each, finding in failing)
        return next(filter(None, found), None)

    def rests_on_its_own_figure(self, finding: Finding) -> bool:
        """Whether it is from the row of a value that the claim itself gives."""
        first = finding.values[0]
        if finding.working:
            return first.span in {value.span for value in self._known}
        return first.is_a_change and any(value.row is first.row for value in self._known)

    @property
    def has_its_own_working(self) -> bool:
        """Whether a figure that is not found is one that writers work out: "half", or a sum."""
        is_a_sum = bool(self.unfound and cue("together").search(self.claim.text))
        return is_a_sum or not all(figure.has_digits for figure in self.unfound)

    @property
    def is_whole(self) -> bool:
        """Whether every figure and comparison is borne out."""
        return bool(self.findings) and not self._open

    @property
    def is_borne_out(self) -> bool:
        """Whether it is whole, and none of its other words asks for more than figures can show."""
        return self.is_whole and not self.reservation

    @cached_property
    def is_plain(self) -> bool:
        """Whether the claim says what the cells show and no more, in the words of their headings."""
        if not self.is_borne_out or self._left_over:
            return False
        return all(fit_of(finding, self.claim).named == 1 and finding.values[0].cell for finding in self.findings)

    @cached_property
    def reservation(self) -> str:
        """Why its findings do not bear it out by themselves, as a reason. Empty where they may."""
        return next(reservations(self.claim, self.findings), "") if self.findings else ""

    @cached_property
    def said(self) -> str:
        """What was found, for a model to read.

        It need only weigh the words that are left over, so what is borne out is said again in the claim's own words.
        """
        sentences = [self._setting, *(finding.said for finding in self.findings)]
        if self.is_borne_out and not self._may_be_of_another_thing:
            sentences.append(_WORD.sub(self._unless_left_over, self.claim.text))
        return " ".join(dict.fromkeys(filter(None, sentences)))

    def _unless_left_over(self, word: re.Match[str]) -> str:
        return "" if words_in(word[0]) & self._left_over else word[0]

    @property
    def _may_be_of_another_thing(self) -> bool:
        """By the words that are left over."""
        extra = self._left_over
        subject = next(filter(None, map(words_in, self.claim.prose.split())), Words())
        may_be_elsewhere = not self._values[0].cell and any(extra & sheet.around for sheet in self.sheets)
        names_another = any(is_of_another_thing(extra, self.claim, finding) for finding in self.findings)
        return bool(subject & extra) or may_be_elsewhere or names_another

    @property
    def _known(self) -> list[Value]:
        """The values that its figures were read from, in its order, but with the earlier ones last."""
        return [self._read[place] for place in sorted(self._read)]

    @property
    def _values(self) -> list[Value]:
        return [value for finding in self.findings for value in finding.values]

    @cached_property
    def _left_over(self) -> Words:
        return left_over(self.claim, self.findings)

    @cached_property
    def _setting(self) -> str:
        texts = []
        for sheet in dict.fromkeys(value.sheet for value in self._values):
            texts += [sheet.setting.title, sheet.table.caption if sheet.table else sheet.sentence]
        return " ".join(dict.fromkeys(f"{unnumbered(text).strip(' .:')}." for text in texts if text))

    def _hold_a_figure(self, statement: Statement) -> None:
        findings = Figuring(statement, self.claim, self.sheets, self._known).findings()
        # In "rose to 5", the 5 is no change.
        wording = statement.text if statement.role is Role.CHANGE else cue("rises", "falls").sub(" ", statement.text)
        findings = [finding for finding in findings if not is_of_another_measure(finding, wording)]
        may_be_chance = _may_fit_by_chance(statement.figure, findings)
        holding = [each for each in findings if self._is_sound(each) and not (each.working and may_be_chance)]
        if best := max(holding, key=lambda finding: fit_of(finding, self.claim), default=None):
            self.findings.append(best)
            self._remember(statement, [] if best.working else best.values)
            return
        prose = [sheet for sheet in self.sheets if not sheet.table]
        values = [value for sheet in prose for value in sheet.values]
        stated = [value for value in values if agrees(statement, self.claim, value.figure, value)]
        self._remember(statement, stated)
        self._open.append((statement, likeliest(findings, self.claim)))

    def _remember(self, statement: Statement, values: Sequence[Value]) -> None:
        if statement.role is Role.LEVEL and values and (values[0].is_a_level or self.claim.is_about_growth):
            self._read[statement.is_earlier, statement.figure.start] = values[0]

    def _hold_a_comparison(self, word: re.Match[str]) -> None:
        its_words = words_in(word[0])
        if its_words and any(its_words <= value.words for value in self._values):  # As in "Highest price".
            return
        finding = by_its_own_working(word, self.claim, self.findings)
        finding = finding or finding_on(word, self.claim, self.sheets, self._known)
        if finding and self._is_sound(finding):
            self.findings.append(finding)
        else:
            self.unchecked.append(word[0])
            self._open.append((None, finding and likeliest([finding], self.claim)))

    def _is_sound(self, finding: Finding) -> bool:
        return finding.holds and not finding.is_a_guess and fit_of(finding, self.claim).named >= NAMED

    def _is_in_a_working(self, statement: Statement) -> bool:
        """In "75% of its 80 farms", the working of the one figure bears out the other."""
        wholes = [finding.values[-1] for finding in self.findings if finding.working and finding.figure]
        return statement.is_a_whole and any(agrees(statement, self.claim, value.figure, value) for value in wholes)


def reckon(claim: str, context: str, sheets: Sequence[Sheet]) -> Reckoning:
    """A figure that is in a heading is first taken for a word, as in "farms with 200 goats"."""
    text = normal_form(claim)
    amounts = amounts_in(text)
    tables = [sheet for sheet in sheets if sheet.table]
    as_words = [
        each for each in amounts if any(_number_of(each) & (sheet.in_headings | sheet.around) for sheet in tables)
    ]
    reckoning = Reckoning(Claim(text, [each for each in amounts if each not in as_words], context), sheets)
    values = [value for finding in [*reckoning.findings, *reckoning.against] for value in finding.values]
    describing = [figure for figure in as_words if any(_describes(figure, value) for value in values)]
    are_words = [figure for figure in as_words if figure in describing or _is_of_a_name(figure, text, tables)]
    if are_words == as_words:
        return reckoning
    return Reckoning(Claim(text, [each for each in amounts if each not in are_words], context), sheets)


def _may_rest_on_the_others(statement: Statement) -> tuple[bool, bool, bool]:
    return statement.role is not Role.LEVEL, statement.figure.unit == "percent", statement.is_earlier


def _may_fit_by_chance(figure: Figure, findings: Sequence[Finding]) -> bool:
    ways = {finding.working: finding.holds for finding in findings if finding.working and not finding.is_a_guess}
    most_fail = sum(ways.values()) < len(ways) / 2
    return most_fail and len(ways) * figure.reach > _MOST_CHANCE * abs(figure.value)


def _is_far_off(finding: Finding) -> bool:
    """Then the kit has more likely taken other cells than the writer did."""
    figure = finding.figure
    if not (figure and finding.amount):
        return False
    is_a_share_of_something = not (finding.working or figure.has_digits)
    return is_a_share_of_something or not is_comparable(figure, figure._replace(value=finding.amount), _NEAR)


def _is_of_a_name(figure: Figure, text: str, tables: Sequence[Sheet]) -> bool:
    """With the word before it, it heads a row, as in "Depot 12"."""
    name = words_in(" ".join([*text[: figure.start].split()[-1:], figure.text]))
    return len(name) == 2 and any(row.innermost == name for sheet in tables for row in sheet.rows)


def _describes(figure: Figure, value: Value) -> bool:
    """A headline above a table may repeat one of its cells."""
    number = _number_of(figure)
    return number <= value.words or (number <= value.all_words and not figure.agrees_with(value.figure))


def _number_of(figure: Figure) -> Words:
    return Words(word for word in words_in(figure.text) if word[0].isdigit())
