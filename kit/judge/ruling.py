"""From the reading of a claim to a verdict, with its reason."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from kit.judge.doubts import doubt_of_the_cells, what_the_source_has
from kit.judge.parts import LIKELY, SURE
from kit.judge.reading import MAX_CLAIM_CHARACTERS, ClaimReading
from kit.judge.reckoning.findings import Finding
from kit.judge.rules import LONGEST_QUOTE, SAME_MATTER
from kit.store.records import Record

_JUST_UNLIKELY = 0.49
"""The most support of a claim that drops a limit or is unread, so that its score does not belie its verdict."""
_RULED_OUT = 0.01
"""The support of a claim that a rule contradicts. No model has read it, so the fit gives it none."""
_PLAIN = 0.95
"""And that of one which its cells plainly bear out."""
_OF_ITS_TABLE = 1 / 3  # Of a claim's words. With fewer in the source, it is about something else.
_MOST_PHRASES = 4  # In one reason, so that it stays a line or two.
_SPLIT_IT = "Split it into shorter claims."
_WORKED_OUT = "It follows from the figures that it names."
_BY_WORDS = "With no model to read meaning, only a near-verbatim claim is called supported."


class Weights(Record):
    """A logistic fit of support on a reading's features, and the two cuts around `unsure`."""

    weights: dict[str, float]
    bias: float
    supported_from: float = 1
    doubted_below: float = 0

    def support(self, features: dict[str, float]) -> float:
        log_odds = self.bias + sum(weight * features[name] for name, weight in self.weights.items())
        return 1 / (1 + math.exp(-log_odds))


class Ruling(NamedTuple):
    verdict: str
    support: float
    reason: str
    sentence: int | None = None
    """The sentence that shows a fault."""
    findings: Sequence[Finding] = ()
    """Or the values that do."""


def rule(reading: ClaimReading, fitted: Weights) -> Ruling:
    if reading.is_too_long:
        return Ruling("unsure", _JUST_UNLIKELY, f"The claim has over {MAX_CLAIM_CHARACTERS:,} characters. {_SPLIT_IT}")
    if reading.miscount:
        reason = what_the_source_has(reading.miscount, contradicts=True)
        return Ruling("contradicted", _RULED_OUT, reason, findings=[reading.miscount])
    if reading.is_plain:
        is_worked_out = any(finding.working for part in reading.parts for finding in part.reckoning.findings)
        return Ruling("supported", _PLAIN, _WORKED_OUT if is_worked_out else "The cells that it names say so.")
    if reading.clash and reading.clash.settled:
        return Ruling("contradicted", _RULED_OUT, reading.clash.reason, reading.clash.sentence)
    support = fitted.support(reading.features)
    if party := reading.wrong_party:
        return Ruling("unsupported", min(support, _RULED_OUT), party.reason, party.sentence)
    opposed = reading.model and reading.most_disputed.contradiction >= LIKELY
    if reading.near_verbatim and not (reading.limit or reading.doubtful_figure or opposed):
        return _unless_limited(reading, max(support, SURE), "The source says so, almost word for word.")
    if not reading.model:
        return _by_words(reading, support)
    if not reading.is_read_by_its_model:
        reason = f"A sentence of the claim is too long for the model to read. {_SPLIT_IT}"
        return Ruling("unsure", min(support, _JUST_UNLIKELY), reason)
    if reading.translated:  # Shared words say nothing here, so the fit does not apply.
        return _by_meaning(reading, reading.weakest.entailment, SURE, 1 - SURE)
    return _with_what_is_left(reading, _by_meaning(reading, support, fitted.supported_from, fitted.doubted_below))


def _with_what_is_left(reading: ClaimReading, ruling: Ruling) -> Ruling:
    """Where only its words are in doubt, its reader need not look the figures up."""
    reckonings = [part.reckoning for part in reading.parts]
    figures_agree = all(each.claim.statements and not each.unfound and not each.reservation for each in reckonings)
    if ruling.verdict == "unsure" and figures_agree and not (_objection(reading) or _near_miss(reading)):
        return ruling._replace(reason=f"Its figures agree with the quoted ones. {ruling.reason}")
    return ruling


def _by_words(reading: ClaimReading, support: float) -> Ruling:
    if reading.translated:
        return Ruling("unsure", support, f"The claim and its source are in different languages. {_BY_WORDS}")
    if reading.limit:
        return Ruling("partial", min(support, _JUST_UNLIKELY), reading.limit)
    if not reading.whole.chosen:
        return Ruling("unsupported", support, "The source has none of its words.")
    fault = _objection(reading) or _lack(reading)
    return Ruling("unsure", support, f"{fault} {_BY_WORDS}".strip())


def _by_meaning(reading: ClaimReading, support: float, supported_from: float, doubted_below: float) -> Ruling:
    """The gravest verdict comes first, and `supported` is what is left when nothing speaks against it."""
    entailed = reading.weakest.entailment >= LIKELY
    mostly_there = reading.whole.features["passages"] >= SAME_MATTER
    unlikely = support < LIKELY
    if rival := reading.rival_figure:
        return Ruling("contradicted", min(support, _RULED_OUT), rival.reason, rival.sentence)
    if _is_beyond_the_model(reading):
        return Ruling("unsure", support, _doubt(reading))
    if unlikely and mostly_there and (contradiction := _contradiction(reading, support)):
        return contradiction
    # A figure that is not found lowers the score, and is no fault by itself.
    lacks_only_a_figure = mostly_there and reading.whole.absent_figures
    scores_low = support < doubted_below and not (entailed or lacks_only_a_figure or _is_about_a_table(reading))
    doubted = scores_low or (unlikely and _has_a_fault(reading))
    if doubted and not mostly_there:
        return Ruling("unsupported", support, reading.limit or _doubt(reading))
    if reading.limit:
        return Ruling("partial", min(support, _JUST_UNLIKELY), reading.limit)
    if doubted:
        return Ruling("partial", support, _doubt(reading))
    if objection := _objection(reading):
        return Ruling("unsure", support, objection)
    if not entailed:
        return Ruling("unsure", support, _doubt(reading))
    if support < supported_from and not all(part.reckoning.is_borne_out for part in reading.parts):
        close = "The source seems to say so in other words, but not surely enough."
        return Ruling("unsure", support, f"{close} {_lack(reading)}".strip())
    if reading.opposed_phrase:
        return Ruling("unsure", support, reading.opposed_phrase.in_words)
    if any(part.rests_on_findings for part in reading.parts):
        return _unless_limited(
            reading, support, "Its figures follow from the source, which says the rest in other words."
        )
    return _unless_limited(reading, support, "The quoted passage says so, with the same figures and names.")


def _unless_limited(reading: ClaimReading, support: float, reason: str) -> Ruling:
    """Every pass goes through here."""
    if reason := next(filter(None, map(doubt_of_the_cells, reading.parts)), ""):
        return Ruling("unsure", min(support, _JUST_UNLIKELY), reason)
    if reading.possible_limit:
        return Ruling("unsure", support, reading.possible_limit)
    return Ruling("supported", support, reason)


def _is_beyond_the_model(reading: ClaimReading) -> bool:
    """A part is, and the model finds fault with nothing that it can judge."""
    within = [part for part in reading.parts if not part.is_beyond_the_model]
    clashes = reading.clash and reading.most_disputed.contradiction >= LIKELY
    return (
        len(within) < len(reading.parts)
        and not clashes
        and not any(each.is_opposed or each.is_ruled_out for each in within)
    )


def _is_about_a_table(reading: ClaimReading) -> bool:
    """The weights are fitted on prose. A row has few of the words of any claim that is drawn from it."""
    whole = reading.whole
    is_of_a_row = not all(map(whole.source.is_prose, whole.chosen))
    return is_of_a_row and whole.features["whole_source"] >= _OF_ITS_TABLE


def _has_a_fault(reading: ClaimReading) -> bool:
    """Shared words lift the score of a claim that is off in one point, so each of these counts by itself."""
    is_denied = reading.most_disputed.contradiction >= SURE or any(part.is_opposed for part in reading.parts)
    opposed = is_denied and not reading.limit
    unrelated = not reading.whole.chosen and reading.weakest.entailment < LIKELY
    has_another_figure = bool(reading.clash) and reading.weakest.entailment < 1 - SURE
    return opposed or reading.weakest.is_ruled_out or unrelated or has_another_figure


def _contradiction(reading: ClaimReading, support: float) -> Ruling | None:
    part = reading.most_disputed
    if reading.clash and part.contradiction >= LIKELY:
        return Ruling("contradicted", support, reading.clash.reason, reading.clash.sentence)
    if part.contradiction < SURE or reading.limit:
        return None
    if reading.disputed_phrase:
        reason = reading.disputed_phrase.in_words
    else:
        reason = f"The quoted sentence says otherwise than “{part.claim[:LONGEST_QUOTE]}”"
    return Ruling("contradicted", support, reason, part.best)


def _objection(reading: ClaimReading) -> str:
    """What rules out `supported`, whatever the score."""
    if reading.clash:
        return reading.clash.reason
    if reading.absent:
        return f"The source lacks {_listed(reading.absent)}. {_near_miss(reading)}".strip()
    return reading.doubtful_figure or reading.overreach


def _doubt(reading: ClaimReading) -> str:
    if objection := _objection(reading) or _near_miss(reading):
        return objection
    if reading.most_disputed.contradiction >= SURE or any(part.is_opposed for part in reading.parts):
        return f"The quoted passage seems to say otherwise. {_lack(reading)}".strip()
    if lack := _lack(reading):
        return lack
    if len(reading.parts) > 1:
        return f"The nearest passages do not seem to say “{reading.weakest.claim[:LONGEST_QUOTE]}”"
    return "The nearest passages do not seem to say this."


def _near_miss(reading: ClaimReading) -> str:
    return next((what_the_source_has(finding) for part in reading.parts for finding in part.near_misses), "")


def _lack(reading: ClaimReading) -> str:
    if not reading.missing_phrases:
        return ""
    return f"The nearest passages lack {_listed(reading.missing_phrases)}."


def _listed(phrases: list[str]) -> str:
    shown = ", ".join(f"“{phrase}”" for phrase in phrases[:_MOST_PHRASES])
    return f"{shown} and more" if len(phrases) > _MOST_PHRASES else shown
