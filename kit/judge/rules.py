"""What needs no model to see: another figure in the same place, and a dropped hedge, exception or condition."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from kit.judge.figures import Figure
from kit.judge.passages import Comparison, Source, words_of
from kit.models.words import normal_form
from kit.store.yamlfile import template

SAME_MATTER = 0.5
"""A sentence with this share of a claim's words speaks of the same thing."""
_GOVERNED_WORDS = 2


class Clash(NamedTuple):
    sentence: int
    reason: str
    settled: bool
    """The sentence is the claim but for this figure, which the source has nowhere else."""


def figure_clash(found: Comparison) -> Clash | None:
    """In the sentence that has most of the claim's words, another figure of the same kind beside the same word."""
    number = max([found.best, *range(len(found.holds))], key=found.share_in)
    if found.share_in(number) < SAME_MATTER:
        return None
    sentence = found.source.sentences[number]
    spare = [given for given in found.source.figures[number] if not any(f.agrees_with(given) for f in found.figures)]
    for position, figure in enumerate(found.figures):
        if position in found.holds[number]:
            continue
        for given in spare:
            if _rivals(figure, given) and _beside(found.claim, figure) & _beside(sentence, given):
                reason = f"The source says {given.in_words} where the claim says {figure.in_words}."
                same_words = len(found.words - found.holds[number]) <= 1
                return Clash(number, reason, same_words and figure.text in found.absent_figures)
    return None


def _rivals(figure: Figure, given: Figure) -> bool:
    """The same number in another unit, or two numbers of one kind that cannot both be true."""
    if figure.unit == given.unit and figure.allows(given):
        return False
    same_number = figure.value / figure.size == given.value / given.size
    return same_number or (figure.unit == given.unit and (figure.slack == 0) == (given.slack == 0))


def _beside(text: str, figure: Figure) -> set[str]:
    """The content word on either side of a figure."""
    text = normal_form(text)
    return {*words_of(text[: figure.start])[-1:], *words_of(text[figure.start + len(figure.text) :])[:1]}


def dropped_limit(found: Comparison, whole_claim: str) -> str:
    """How the best sentence holds back where the claim does not, as a reason. Empty if it doesn't."""
    signs = template("limits.yaml")
    sentence = found.source.sentences[found.best]
    if found.share_in(found.best) < SAME_MATTER:
        return ""
    for limit in signs["limits"]:
        if _pattern(limit["kept_by"]).search(whole_claim):
            continue
        for sign in _pattern(limit["sign"]).finditer(sentence):
            if phrase := _limiting_phrase(found, sign, limit["governs"]):
                return f"The claim drops the source's {limit['kind']}: “{phrase}”."
    leans = found.best > 0 and _pattern(signs["leans_on_the_last"]).search(sentence)
    if leans and not _pattern(signs["conditional"]).search(whole_claim):
        return f"The claim drops the source's condition: “{found.source.sentences[found.best - 1][:200]}”"
    return next(_dropped_ceilings(found), "")


def _limiting_phrase(found: Comparison, sign: re.Match[str], governs: str) -> str:
    """The sign with the words that it limits, if those are the claim's."""
    if governs == "sentence":
        own_words = set(words_of(sign[0])[1:])
        repeated = 2 * len(own_words & found.words) > len(own_words)
        return "" if repeated else sign[0].strip()
    if governs == "after":
        rest = re.split(r"[,;，；。]|\.(?!\w)", sign.string[sign.end() :])[0]
        governed = words_of(rest)[:_GOVERNED_WORDS]
        phrase = sign[0] + rest
    else:
        rest = " ".join(sign.string[: sign.start()].split()[-_GOVERNED_WORDS:])
        governed = words_of(rest)
        phrase = f"{rest} {sign[0]}"
    return phrase[:100] if found.words.intersection(governed) else ""


def _dropped_ceilings(found: Comparison) -> Iterator[str]:
    """A source's "up to 30%" does not say 30%."""
    given = found.source.figures[found.best]
    for figure in found.figures:
        matches = [other for other in given if figure.agrees_with(other)]
        if not figure.bound and matches and all(other.bound < 0 for other in matches):
            yield f"The source says {matches[0].in_words} where the claim says {figure.in_words}."


def overreach(found: Comparison, grounds: Sequence[int]) -> str:
    """A model may take "reduces" to imply "eliminates". Empty where the claim is no stronger than its grounds."""
    signs = template("limits.yaml")
    # A sentence on another matter cannot lend the claim its strong word.
    passage = found.text_of([n for n in grounds if n == found.best or found.share_in(n) >= SAME_MATTER])
    absolute = _pattern(signs["absolute"]).search(found.claim)
    if absolute and not _pattern(signs["as_strong"]).search(passage):
        return f"The claim says “{absolute[0]}”, and the quoted passage has no word so strong."
    return ""


def has_condition_before(source: Source, number: int) -> bool:
    """Whether the sentence before this one may limit it."""
    if number == 0:
        return False
    signs = template("limits.yaml")
    leans = _pattern(signs["leans_on_the_last"]).search(source.sentences[number])
    return bool(leans or _pattern(signs["sets_a_condition"]).search(source.sentences[number - 1]))


@cache
def _pattern(wrapped: str) -> re.Pattern[str]:
    return re.compile(wrapped.replace("\n", ""), re.I)
