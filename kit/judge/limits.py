"""Whether what a claim leaves out of its source limits it, in whatever words.

An entailment model lets a forecast or a condition go: to it, "if it is dry, the seal holds" implies "the seal holds".
But it balks at "it is a proven fact that the seal holds, no matter what". So it reads such an outright claim twice:
after the claim alone, and after the claim and the source's sentence. A detail leaves its answer much as it was. A limit
shifts it toward a contradiction.
"""

import math
import sys
from collections.abc import Sequence
from statistics import fmean

from kit.judge.passages import Comparison
from kit.judge.rules import LONGEST_QUOTE, neighbours_that_may_limit
from kit.judge.source import words_of
from kit.judge.wording import words_left_out
from kit.models.encoders import MOST_TO_INFER, Inference, infer
from kit.models.runtime import loaded
from kit.store.yamlfile import template
from kit.text.words import language_or_english

_MARKS = 4  # Tokens that the model adds around its texts.

_SHIFT_BY_CHANCE = 0.25
"""Any other words shift the log odds a little, so this is allowed for each square root of their bytes. Five in six of
the honest shortenings in the tuning part of tests/judge/limits.tsv stay below it."""
_SHIFT_BY_A_NEIGHBOUR = 6
"""Another sentence shifts them by up to 5 where it merely begins with "but"."""
_CLOSE_COPY = 0.9
"""The sentences around are read only for a claim with this share of its words from one, as each costs a model's run."""
_LEAST_CHANCE = 1e-9  # Keeps a logarithm finite.


def limit_by_words(part: Comparison, whole_claim: str) -> str:
    """As a reason, or empty. Words cannot tell a limit from a detail, so anything that is left out counts."""
    sentences = part.source.sentences
    is_prose = part.source.is_prose(part.best)  # A name that was put in for its "it" is nothing left out.
    if phrases := words_left_out(whole_claim, part.source.as_written(part.best) if is_prose else sentences[part.best]):
        return _may_limit(max(phrases, key=len))
    for number in neighbours_that_may_limit(part.source, part.best):
        if words_left_out(whole_claim, sentences[number]):
            return _may_limit(sentences[number])
    return ""


def limit_by_meaning(model: str, part: Comparison, claim: str, whole_claim: str) -> str:
    """As a reason, or empty. `claim` is the part as the model reads it."""
    sentences = part.source.sentences
    sentence = sentences[part.best]
    wordings = _put_outright(claim)
    if phrases := words_left_out(whole_claim, sentence):
        other_words = " ".join(words_left_out(claim, sentence) + words_left_out(sentence, claim))
        by_chance = _SHIFT_BY_CHANCE * math.sqrt(len(other_words.encode()))
        is_read_whole = fits(model, f"{claim} {sentence} {wordings[-1]}", MOST_TO_INFER)
        if not is_read_whole or _shifts(model, claim, wordings, [sentence])[0] > by_chance:
            return _may_limit(max(phrases, key=len))
    if part.share_in(part.best) < _CLOSE_COPY:
        return ""
    beside = [part.text_of([number]) for number in (part.best - 1, part.best + 1) if _may_bear_on(part, number)]
    neighbours = [text for text in beside if words_left_out(whole_claim, text)]
    for neighbour, shift in zip(neighbours, _shifts(model, claim, wordings[-1:], neighbours), strict=True):
        if shift > _SHIFT_BY_A_NEIGHBOUR:
            return _may_limit(neighbour)
    return ""


def fits(model: str, text: str, tokens: int) -> bool:
    if len(text) + _MARKS <= tokens:  # A token has a character at least.
        return True
    return len(loaded(model, eight_bits=True).tokens(text, most=sys.maxsize).ids) < tokens


def _may_bear_on(part: Comparison, number: int) -> bool:
    """Not where it only goes on about the same party, as "It also sells coal" does."""
    source = part.source
    if not 0 <= number < len(source.spans):
        return False
    written = source.as_written(number)
    goes_on = source.is_prose(number) and written != source.sentences[number]
    is_on_its_matter = not part.words.isdisjoint(words_of(written))
    return not goes_on or is_on_its_matter or number in neighbours_that_may_limit(source, part.best)


def _may_limit(phrase: str) -> str:
    return f"The source also says “{phrase[:LONGEST_QUOTE]}”, which may limit the claim."


def _put_outright(claim: str) -> list[str]:
    wordings = template("limits.yaml")["outright"]
    in_its_language = wordings.get(language_or_english(claim), wordings["en"])
    clause = claim[:1].lower() + _without_its_stop(claim)[1:]
    return [wording.format(clause) for wording in in_its_language]


def _without_its_stop(claim: str) -> str:
    return claim.rstrip(".。!")


def _shifts(model: str, claim: str, wordings: Sequence[str], sentences: Sequence[str]) -> list[float]:
    """How far each sentence, read after the claim, raises the log odds that its outright wordings are contradicted."""
    if not sentences:
        return []
    premises = [claim, *(f"{_without_its_stop(claim)}. {sentence}" for sentence in sentences)]
    inferences = infer(model, [(premise, wording) for premise in premises for wording in wordings])
    odds = list(map(_log_odds_of_contradiction, inferences))
    alone, *with_each = [fmean(odds[start : start + len(wordings)]) for start in range(0, len(odds), len(wordings))]
    return [with_one - alone for with_one in with_each]


def _log_odds_of_contradiction(inference: Inference) -> float:
    against = inference.entailment + inference.neutral
    return math.log((inference.contradiction + _LEAST_CHANCE) / (against + _LEAST_CHANCE))
