"""One whole thought of a claim. A model that reads a long claim at once overlooks a fault in one part."""

from collections.abc import Sequence
from itertools import islice

from kit.judge.passages import NEXT_BEST, Comparison
from kit.judge.reckoning.arithmetic import could_come_from
from kit.judge.reckoning.findings import Finding
from kit.judge.reckoning.reckoning import Reckoning
from kit.judge.rules import SAME_MATTER
from kit.judge.source import words_of
from kit.judge.wording import is_near_verbatim
from kit.models.encoders import Inference
from kit.store.lazy import cached_property
from kit.text.figures import Figure
from kit.text.words import normal_form

LIKELY = 0.5  # From this chance on, a thing is likelier than not.
_UNLIKELY = 0.05
_NO_CHANCE = 0.002  # At 0.01 the model still rules out many sound claims.
SURE = 0.9  # The model's own chance, from which its "contradiction" counts.


class ClaimPart(Comparison):
    reckoning: Reckoning
    worked_out: int | None = None
    """The sentence that says what the reckoning found, if it found anything."""
    inferences: Sequence[Inference] = ()
    """For each of its premises."""
    grounds: Sequence[int] = ()
    """The sentences in which the model finds it, if it does."""

    @cached_property
    def premises(self) -> list[str]:
        """The best sentence, the few that cover the part, and those in their context. Any of them may show it."""
        best = [self.best]
        if self.worked_out is None or self.is_near_verbatim:
            choices = [best, self.chosen or best, self.in_context()]
        else:
            is_of_cells = any(finding.values[0].cell for finding in self.reckoning.findings)
            beside_it = self.chosen if is_of_cells else self.in_context()
            choices = [best, [self.worked_out], list({*beside_it, self.worked_out})]
        return list(map(self.under_its_headings, choices))

    @cached_property
    def hypothesis(self) -> str:
        """With each figure spelled as the source spells it, since a model cannot tell that $1.2M is $1,200,000."""
        text = normal_form(self.claim)
        given = [
            figure for number in filter(self.source.is_prose, self.chosen) for figure in self.source.figures[number]
        ]
        found = [finding.figure for finding in self.reckoning.findings]  # Those are said as the claim has them.
        amounts = [figure for figure in self.figures if figure.slack and not figure.bound and figure.unit != "month"]
        for figure in sorted(amounts, key=lambda figure: -figure.start):  # From the end, so that the places hold.
            same = [other.text for other in given if other.unit == figure.unit and figure.agrees_with(other)]
            if same and figure.text not in same and figure not in found:
                text = text[: figure.start] + same[0] + text[figure.start + len(figure.text) :]
        return text

    @cached_property
    def is_near_verbatim(self) -> bool:
        """Of its best sentence as it is written or meant, or of a cell in its best row."""
        written = self.source.as_written(self.best)
        said = {written, self.source.sentences[self.best], *map(str.strip, written.split("|"))}
        return bool(written) and any(is_near_verbatim(self.claim, sentence) for sentence in said)

    @cached_property
    def nearest_prose(self) -> list[int]:
        statements = filter(self.source.is_a_statement, dict.fromkeys([*self.chosen, *self.ranked]))
        return list(islice(statements, NEXT_BEST))

    def is_in_prose(self, figure: Figure | None) -> bool:
        """Whether one of the nearest sentences has this figure or, given none, most of its words."""
        if figure:
            return self.is_stated(figure, self.nearest_prose)
        on_its_matter = (number for number in self.nearest_prose if self.share_in(number) >= SAME_MATTER)
        return any(self._names_of_cells <= self.source.words[number] for number in on_its_matter)

    @cached_property
    def _names_of_cells(self) -> set[str]:
        """Its names that head a row or a column. A sentence that lacks one is about something else."""
        names = words_of(" ".join([*self.claim.split()[:1], *self.names]))
        tables = [sheet for sheet in self.reckoning.sheets if sheet.table]
        return {name for name in names if any(name in sheet.in_headings for sheet in tables)}

    def is_stated(self, figure: Figure, sentences: Sequence[int]) -> bool:
        return any(figure.agrees_with(given) for number in sentences for given in self.source.figures[number])

    @property
    def near_misses(self) -> list[Finding]:
        """For each figure that no sentence has, the cell or the working that its words name."""
        return [finding for finding in self.reckoning.near_misses if not self.is_in_prose(finding.figure)]

    @property
    def rests_on_findings(self) -> bool:
        return self.reckoning.is_plain or self.worked_out in self.grounds

    @property
    def entailment_by_one_sentence(self) -> float:
        return self.inferences[0].entailment

    @property
    def entailment(self) -> float:
        return max(inference.entailment for inference in self.inferences)

    @property
    def contradiction(self) -> float:
        return min(inference.contradiction for inference in self.inferences)

    @property
    def is_opposed(self) -> bool:
        """No premise implies it, and one says the opposite. The others may be beside the point."""
        is_denied = any(inference.contradiction >= SURE for inference in self._inferences_on_its_matter)
        return is_denied and self.entailment < _UNLIKELY and not self.is_beyond_the_model

    @property
    def is_ruled_out(self) -> bool:
        """By the model, in prose that has all its figures."""
        return self.entailment < _NO_CHANCE and self.source.is_prose(self.best) and not self.absent_figures

    @cached_property
    def is_beyond_the_model(self) -> bool:
        """It cannot work a figure out or compare cells, and takes what it does not see for a contradiction."""
        reckoning = self.reckoning
        if self.entailment >= LIKELY:
            return False
        if reckoning.has_its_own_working:
            return True
        values = [finding.values[0] for finding in [*reckoning.findings, *reckoning.against]]
        names_some = any((value.words | value.sheet.around) & reckoning.claim.words for value in values)
        if not (names_some or self.features["whole_source"] >= SAME_MATTER):
            return False
        if lacking := [figure for figure in reckoning.unfound if figure.text in self.absent_figures]:
            is_near = any(not finding.can_fail for finding in reckoning.against)
            return is_near or all(could_come_from(figure, self._nearest_amounts) for figure in lacking)
        has_cells = any(sheet.table for sheet in reckoning.sheets)
        is_left_open = bool(reckoning.unfound or reckoning.unchecked) and has_cells and not self.is_in_prose(None)
        return reckoning.is_whole or is_left_open

    @property
    def _inferences_on_its_matter(self) -> Sequence[Inference]:
        """The neighbours of a row are other things with other figures, which a model takes for a denial."""
        return self.inferences if self.source.is_prose(self.best) else self.inferences[:-1]

    @property
    def _nearest_amounts(self) -> list[float]:
        nearest = dict.fromkeys([*self.chosen, *self.ranked[:NEXT_BEST]])
        amounts = (abs(each.value) for number in nearest for each in self.source.figures[number] if each.slack)
        return list(dict.fromkeys(amounts))
