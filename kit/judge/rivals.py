"""Whether the source has another figure in the place of one that it lacks.

A model takes any other figure in a like sentence for a contradiction. So it reads the claim with that figure swapped
in: if the source then implies it, the quantity, the thing and the period are the same.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kit.judge.passages import Comparison
from kit.judge.reckoning.agreeing import agrees, can_be, is_comparable, may_agree
from kit.judge.reckoning.claim import Claim
from kit.judge.reckoning.findings import in_full
from kit.judge.reckoning.labels import CHANGE, listed, words_in
from kit.judge.reckoning.reckoning import Reckoning
from kit.judge.reckoning.statements import Role, Statement, end_of
from kit.judge.reckoning.values import Value
from kit.judge.rules import Clash
from kit.models.encoders import infer

_MOST_RIVALS = 2  # For each figure. Each costs a run of the model.
_FEWEST_WORDS = 2  # That say what a figure is of.
_IMPLIED = 0.5
_BREAK = re.compile(r"[;:]|,(?! ?\d)| (?=(?:and|while|but|due|driven|despite|as part|compared)\b)|$")


class _Swap(NamedTuple):
    sentence: int
    premise: str
    hypothesis: str
    reason: str


def rival_figure(model: str, part: Comparison, reckoning: Reckoning, absent: list[str]) -> Clash | None:
    statements = reckoning.claim.statements
    lacking = [each for each in statements if each.figure in reckoning.unfound and each.figure.text in absent]
    swaps = [swap for statement in lacking for swap in _swaps(statement, part, reckoning)]
    inferences = infer(model, [(swap.premise, swap.hypothesis) for swap in swaps])
    for swap, inference in zip(swaps, inferences, strict=True):
        if inference.entailment >= _IMPLIED:
            return Clash(swap.sentence, swap.reason, settled=True)
    return None


def _swaps(statement: Statement, part: Comparison, reckoning: Reckoning) -> Iterator[_Swap]:
    claim = reckoning.claim
    figure = statement.figure
    before, after = _phrase_around(statement, claim)
    words = words_in(f"{before} {after}") - listed("fillers") - {CHANGE}
    values = [value for sheet in reckoning.sheets if not sheet.table for value in sheet.values]
    read = [finding for finding in reckoning.against if finding.figure == figure and not finding.working]
    values += [finding.values[0] for finding in read if finding.can_fail and not finding.is_a_guess]
    alike = [value for value in values if _could_stand_for(value, statement, claim)]
    shared = {value: (len(words & value.all_words), len(words & value.words)) for value in alike}
    on_its_matter = [value for value in alike if shared[value][0] >= max(_FEWEST_WORDS, len(words) / 2)]
    nearest = sorted(on_its_matter, key=shared.__getitem__, reverse=True)[:_MOST_RIVALS]
    if any(may_agree(statement, claim, value.figure, value) for value in nearest):
        return
    for value in nearest:
        number = part.source.number_at(value.span[0])
        reason = f"The source says {in_full(value)} where the claim says {figure.in_words}."
        yield _Swap(number, part.under_its_headings([number]), f"{before}{in_full(value)}{after}.", reason)


def _phrase_around(statement: Statement, claim: Claim) -> tuple[str, str]:
    """The least of the claim that says what a figure is of. The rest may be from other sentences."""
    figure = statement.figure
    after = claim.text[end_of(figure) : next(_BREAK.finditer(claim.text, end_of(figure))).start()].rstrip(".")
    breaks = [found.end() for found in _BREAK.finditer(claim.text, 0, figure.start)][:-1]
    befores = [claim.text[start : figure.start] for start in [*reversed(breaks), 0]]
    enough = (text for text in befores if len(words_in(text + after) - listed("fillers")) > _FEWEST_WORDS)
    return next(enough, befores[-1]).lstrip().removeprefix("and "), after


def _could_stand_for(value: Value, statement: Statement, claim: Claim) -> bool:
    figure = statement.figure
    is_of_its_kind = value.is_a_change == (statement.role is Role.CHANGE) and can_be(figure, value)
    is_taken = any(agrees(other, claim, value.figure, value) for other in claim.statements)
    is_of_its_time = value.period.fits(claim.naming_of(statement).period)
    return is_of_its_kind and is_of_its_time and not is_taken and is_comparable(figure, value.figure)
