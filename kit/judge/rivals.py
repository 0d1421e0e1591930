"""Whether the source has another figure in the place of one that it lacks.

A model takes any other figure in a like sentence for a contradiction. So it reads the claim with that figure swapped
in: if the source then implies it, the quantity, the thing and the period are the same.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kit.judge.parts import LIKELY, ClaimPart
from kit.judge.reckoning.agreeing import is_comparable, is_transposed
from kit.judge.reckoning.arithmetic import could_come_from
from kit.judge.rules import SAME_MATTER, Clash, are_at_odds, says_otherwise
from kit.judge.source import words_of
from kit.models.encoders import infer
from kit.text.figures import Figure
from kit.text.words import normal_form

_MOST_RIVALS = 2  # For each figure. Each costs a run of the model.
_MOST_FIGURES = 3
_FEWEST_WORDS = 3  # That say what a figure is of.
_BESIDE = 60  # Characters on either side of a figure, whose words tell it from others in its sentence.
_BREAK = re.compile(r"[;:]|,(?! ?\d)| (?=(?:and|while|but|due|driven|despite|as part|compared)\b)|$")


class _Swap(NamedTuple):
    sentence: int
    hypothesis: str
    reason: str


def rival_figure(model: str, part: ClaimPart) -> Clash | None:
    found = {finding.figure.start for finding in part.reckoning.findings if finding.figure}
    absent = [each for each in part.figures if each.text in part.absent_figures and each.start not in found]
    if mistyped := next((clash for figure in absent for clash in _transposed(figure, part)), None):
        return mistyped
    swaps = [swap for figure in absent[:_MOST_FIGURES] for swap in _swaps(figure, part)]
    inferences = infer(model, [(part.under_its_headings([swap.sentence]), swap.hypothesis) for swap in swaps])
    implied = [swap for swap, inference in zip(swaps, inferences, strict=True) if inference.entailment >= LIKELY]
    return Clash(implied[0].sentence, implied[0].reason, settled=True) if implied else None


def _transposed(figure: Figure, part: ClaimPart) -> Iterator[Clash]:
    for number in part.chosen:
        if len(part.holds[number] & part.words) >= _FEWEST_WORDS and number != part.worked_out:
            mistyped = (given for given in part.source.figures[number] if is_transposed(figure, given))
            yield from (Clash(number, says_otherwise(given, figure), settled=True) for given in mistyped)


def _swaps(figure: Figure, part: ClaimPart) -> Iterator[_Swap]:
    if figure.text.isalpha() or figure.end:  # A count in words is often the writer's own, and a range has two ends.
        return
    before, after = _phrase_around(figure, normal_form(part.claim))
    words = set(words_of(f"{before} {after}"))
    likeness = {}
    for number in part.nearest_prose:
        shared = len(words & part.source.words[number])
        sentence = normal_form(part.source.sentences[number])
        amounts = [given.value for given in part.source.figures[number] if given.slack and given.unit == figure.unit]
        is_in_its_place = shared >= SAME_MATTER * len(words) and not could_come_from(figure, amounts)
        for given in part.source.figures[number] if is_in_its_place else []:
            if _could_stand_for(given, figure, part):
                beside = sentence[max(given.start - _BESIDE, 0) : given.start + _BESIDE]
                likeness[number, given] = shared + len(words.intersection(words_of(beside)))
    for number, given in sorted(likeness, key=likeness.__getitem__, reverse=True)[:_MOST_RIVALS]:
        yield _Swap(number, f"{before}{given.text}{after}.", says_otherwise(given, figure))


def _phrase_around(figure: Figure, claim: str) -> tuple[str, str]:
    """The least of the claim that says what a figure is of. The rest may be from other sentences."""
    end = figure.start + len(figure.text)
    after = claim[end : next(_BREAK.finditer(claim, end)).start()].rstrip(".。")
    *breaks, _ = (found.end() for found in _BREAK.finditer(claim, 0, figure.start))
    befores = [claim[start : figure.start] for start in [*reversed(breaks), 0]]
    enough = (before for before in befores if len(words_of(before + after)) >= _FEWEST_WORDS)
    return next(enough, befores[-1]).lstrip().removeprefix("and "), after


def _could_stand_for(given: Figure, figure: Figure, part: ClaimPart) -> bool:
    is_taken = any(claimed.agrees_with(given) for claimed in part.figures)
    is_cut_short = 0 < given.value - figure.value < 2 * figure.slack
    return (
        are_at_odds(figure, given)
        and not (is_taken or is_cut_short)
        and (is_comparable(figure, given) or figure.unit != given.unit)
    )
