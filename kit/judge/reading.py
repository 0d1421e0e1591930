"""A claim read against its source: by words, by rules and, where there is one, by an entailment model.

The claim is cut into parts. The model reads each part against three premises of growing length, and gives the chances
that the premise implies it or contradicts it. The most favourable premise counts for a part, as any of them may be the
one that says it. The weakest part counts for the claim, as all of it must be true. `verdict.py` weighs the result.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from kit.judge.limits import fits, limit_by_meaning, limit_by_words
from kit.judge.passages import Comparison, languages, read_source, words_of
from kit.judge.rules import LONGEST_QUOTE, SAME_MATTER, doubtful_figure, dropped_limit, figure_clash, overreach
from kit.judge.wording import Difference, differences, is_near_verbatim
from kit.models.encoders import MOST_TO_INFER, Inference, infer
from kit.store.lazy import cached_property
from kit.store.records import Record
from kit.text.sentences import clauses, sentence_spans
from kit.text.words import normal_form

MAX_CLAIM_CHARACTERS = 5000  # Longer than any sentence. It bounds the work on a text that was passed as a claim.
LIKELY = 0.5  # From this chance on, a thing is likelier than not.
_MOST_DIFFERENCES = 8  # Each costs a run of the model.
_LEAST_CHANCE = 1e-4  # Keeps log odds finite, within about 9 of zero.


class ClaimPart(Comparison):
    """One whole thought of a claim. A model that reads a long claim at once overlooks a fault in one part."""

    inferences: Sequence[Inference] = ()
    """For each of its premises."""
    grounds: Sequence[int] = ()
    """The sentences in which the model finds it, if it does."""

    @cached_property
    def premises(self) -> list[str]:
        """The best sentence, the few that cover the part, and those in their context. Any of them may show it."""
        best = [self.best]
        return [self.text_of(best), self.text_of(self.chosen or best), self.text_of(self.in_context())]

    @cached_property
    def hypothesis(self) -> str:
        """With each figure spelled as the source spells it, since a model cannot tell that $1.2M is $1,200,000."""
        text = normal_form(self.claim)
        given = [figure for number in self.chosen for figure in self.source.figures[number]]
        amounts = [figure for figure in self.figures if figure.slack and not figure.bound and figure.unit != "month"]
        for figure in sorted(amounts, key=lambda figure: -figure.start):  # From the end, so that the places hold.
            same = [other.text for other in given if other.unit == figure.unit and figure.agrees_with(other)]
            if same and figure.text not in same:
                text = text[: figure.start] + same[0] + text[figure.start + len(figure.text) :]
        return text

    @property
    def entailment_by_one_sentence(self) -> float:
        return self.inferences[0].entailment

    @property
    def entailment(self) -> float:
        return max(inference.entailment for inference in self.inferences)

    @property
    def contradiction(self) -> float:
        return min(inference.contradiction for inference in self.inferences)


class Reading:
    """All that is known of one claim beside one source. `read` adds the model's answers to its parts."""

    def __init__(self, claim: str, source: str, model: str) -> None:
        """`model` is empty for a reading by words alone."""
        self.is_too_long = len(claim) > MAX_CLAIM_CHARACTERS
        claim = claim[:MAX_CLAIM_CHARACTERS]
        self.model = model
        spoken = languages(claim, source)
        self.translated = len(spoken) > 1
        self.language = "" if self.translated else spoken.pop()
        by_meaning = self.translated and bool(model)
        sentences = read_source(source)
        self.whole = Comparison(claim, sentences, translated=by_meaning)
        self.parts = [ClaimPart(text, sentences, translated=by_meaning) for text in _thoughts_in(claim)]
        clashes = filter(None, map(figure_clash, self.parts))
        self.clash = max(clashes, key=lambda clash: clash.settled, default=None)

    @property
    def is_settled(self) -> bool:
        """By its length or a clash of figures, so that no model need read it."""
        return self.is_too_long or bool(self.clash and self.clash.settled)

    @cached_property
    def limit(self) -> str:
        """The first hedge, exception or condition that the claim drops, as a reason."""
        reasons = (dropped_limit(part, self.whole.claim) for part in self.parts)
        return next(filter(None, reasons), "")

    @cached_property
    def possible_limit(self) -> str:
        """The first thing that the claim leaves out and that may limit it, as a reason."""
        claim = self.whole.claim
        if self.model:
            # What is drawn from several sentences, with few words of any, shortens none of them.
            parts = [part for part in self.parts if len(part.grounds) <= 1 or part.share_in(part.best) >= SAME_MATTER]
            reasons = (limit_by_meaning(self.model, part, part.hypothesis, claim) for part in parts)
        else:
            reasons = (limit_by_words(part, claim) for part in self.parts)
        return next(filter(None, reasons), "")

    @cached_property
    def is_read_by_its_model(self) -> bool:
        """To the end of every part."""
        return all(fits(self.model, part.hypothesis, MOST_TO_INFER // 2) for part in self.parts)

    @cached_property
    def doubtful_figure(self) -> str:
        """The first figure that agrees only in one of its readings, or only with a bound, as a reason."""
        return next(filter(None, map(doubtful_figure, self.parts)), "")

    @property
    def overreach(self) -> str:
        """The first word that is stronger than the source's, as a reason."""
        reasons = (overreach(part, part.grounds) for part in self.parts if part.grounds)
        return next(filter(None, reasons), "")

    @property
    def absent(self) -> list[str]:
        """The claim's figures and names that the source has nowhere. Another language spells names otherwise."""
        if self.translated:
            return self.whole.absent_figures
        return self.whole.absent_figures + self.whole.absent_names

    @property
    def missing_phrases(self) -> list[str]:
        """What the chosen sentences lack. Across languages every word would be missing, so none is named."""
        return [] if self.translated else self.whole.missing_phrases

    @cached_property
    def near_verbatim(self) -> bool:
        return all(is_near_verbatim(part.claim, part.source.sentences[part.best]) for part in self.parts)

    @property
    def weakest(self) -> ClaimPart:
        return min(self.parts, key=lambda part: part.entailment)

    @property
    def most_disputed(self) -> ClaimPart:
        return max(self.parts, key=lambda part: part.contradiction)

    @property
    def features(self) -> dict[str, float]:
        if not self.model:
            return self.whole.features
        return self.whole.features | {
            "entailment": _log_odds(self.weakest.entailment),
            "contradiction": _log_odds(self.most_disputed.contradiction),
            "entailment_by_one_sentence": _log_odds(min(part.entailment_by_one_sentence for part in self.parts)),
        }

    @cached_property
    def opposed_phrase(self) -> Difference | None:
        """Of the claim's new words, those that turn a chosen sentence against itself.

        "Nearby" for "distant" may slip by in a long paraphrase. It stands out once all else is the same.
        """
        changes = []
        for part in self.parts:
            source_words = set(words_of(part.text_of(part.chosen)))
            for number in part.chosen:
                in_sentence = differences(part.hypothesis, part.text_of([number]))
                changes += [change for change in in_sentence if not source_words.issuperset(words_of(change.claimed))]
        return self._most_opposed(changes)

    @cached_property
    def disputed_phrase(self) -> Difference | None:
        """The words to name where the model finds a contradiction."""
        part = self.most_disputed
        changes = differences(part.hypothesis, part.text_of([part.best]))
        return self._most_opposed(changes) or self.opposed_phrase

    def _most_opposed(self, changes: list[Difference]) -> Difference | None:
        changes = changes[:_MOST_DIFFERENCES]
        inferences = infer(self.model, [(change.sentence, change.swapped_in) for change in changes])
        chances = [inference.contradiction for inference in inferences]
        chance, change = max(zip(chances, changes, strict=True), default=(0, None))
        return change if chance >= LIKELY else None


def read(model: str, pairs: Sequence[tuple[str, str]]) -> list[Reading]:
    """Pairs of claim and source. The model gets all its questions at once, and none that a rule has settled."""
    readings = [Reading(claim, source, model) for claim, source in pairs]
    if not model:
        return readings
    still_open = [reading for reading in readings if not reading.is_settled]
    parts = [part for reading in still_open for part in reading.parts]
    answers = _ask(model, [(premise, part.hypothesis) for part in parts for premise in part.premises])
    for part in parts:
        part.inferences = [answers[premise, part.hypothesis] for premise in part.premises]
    for reading in still_open:
        if reading.weakest.entailment >= LIKELY:
            for part in reading.parts:
                _find_grounds(model, part)
                part.grounds = part.with_its_figures(part.grounds)
    return readings


def _thoughts_in(claim: str) -> list[str]:
    thoughts = []
    for start, end in sentence_spans(claim):
        thoughts += [text for _, text in clauses(claim, start, end)]
    return thoughts or [claim]


def _ask(model: str, questions: list[tuple[str, str]]) -> dict[tuple[str, str], Inference]:
    distinct = list(dict.fromkeys(questions))
    return dict(zip(distinct, infer(model, distinct), strict=True))


def _find_grounds(model: str, part: ClaimPart) -> None:
    """The sentence with most of the words is not always the one that says it, and the quote must be that one."""
    by_best, by_chosen, _ = (inference.entailment for inference in part.inferences)
    if by_best >= LIKELY:
        part.grounds = [part.best]
        return
    window = part.chosen if by_chosen >= LIKELY else part.in_context()
    others = [number for number in window if number != part.best]
    inferences = infer(model, [(part.text_of([number]), part.hypothesis) for number in others])
    chances = {number: inference.entailment for number, inference in zip(others, inferences, strict=True)}
    by_chance = sorted(others, key=lambda number: -chances[number])
    if by_chance and chances[by_chance[0]] >= LIKELY:
        part.best = by_chance[0]
        part.grounds = [part.best]
    else:
        part.grounds = list(dict.fromkeys([part.best, *part.chosen, *by_chance[:1]]))


def _log_odds(chance: float) -> float:
    chance = min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE)
    return math.log(chance / (1 - chance))


_SURE = 0.9
"""The model's own chance, from which its "contradiction" counts, and across languages its "entailment"."""
_JUST_UNLIKELY = 0.49
"""The most support of a claim that drops a limit or is unread, so that its score does not belie its verdict."""
_RULED_OUT = 0.01
"""The support of a claim that a rule contradicts. No model has read it, so the fit gives it none."""
_NO_CHANCE = 0.002
"""Below this the model has ruled entailment out. At 0.01 it still does so for many sound claims."""
_MOST_PHRASES = 4  # In one reason, so that it stays a line or two.
_SPLIT_IT = "Split it into shorter claims."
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


def rule(reading: Reading, fitted: Weights) -> Ruling:
    if reading.is_too_long:
        return Ruling("unsure", _JUST_UNLIKELY, f"The claim has over {MAX_CLAIM_CHARACTERS:,} characters. {_SPLIT_IT}")
    if reading.clash and reading.clash.settled:
        return Ruling("contradicted", _RULED_OUT, reading.clash.reason, reading.clash.sentence)
    support = fitted.support(reading.features)
    opposed = reading.model and reading.most_disputed.contradiction >= LIKELY
    if reading.near_verbatim and not (reading.limit or reading.doubtful_figure or opposed):
        return _unless_limited(reading, max(support, _SURE), "The source says so, almost word for word.")
    if not reading.model:
        return _by_words(reading, support)
    if not reading.is_read_by_its_model:
        reason = f"A sentence of the claim is too long for the model to read. {_SPLIT_IT}"
        return Ruling("unsure", min(support, _JUST_UNLIKELY), reason)
    if reading.translated:  # Shared words say nothing here, so the fit does not apply.
        return _by_meaning(reading, reading.weakest.entailment, _SURE, 1 - _SURE)
    return _by_meaning(reading, support, fitted.supported_from, fitted.doubted_below)


def _by_words(reading: Reading, support: float) -> Ruling:
    if reading.translated:
        return Ruling("unsure", support, f"The claim and its source are in different languages. {_BY_WORDS}")
    if reading.limit:
        return Ruling("partial", min(support, _JUST_UNLIKELY), reading.limit)
    if not reading.whole.chosen:
        return Ruling("unsupported", support, "The source has none of its words.")
    fault = _objection(reading) or _lack(reading)
    return Ruling("unsure", support, f"{fault} {_BY_WORDS}".strip())


def _by_meaning(reading: Reading, support: float, supported_from: float, doubted_below: float) -> Ruling:
    """The gravest verdict comes first, and `supported` is what is left when nothing speaks against it."""
    entailed = reading.weakest.entailment >= LIKELY
    mostly_there = reading.whole.features["passages"] >= SAME_MATTER
    unlikely = support < LIKELY
    if unlikely and mostly_there and (contradiction := _contradiction(reading, support)):
        return contradiction
    scores_low = support < doubted_below and not entailed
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
    if support < supported_from:
        close = "The source seems to say so in other words, but not surely enough."
        return Ruling("unsure", support, f"{close} {_lack(reading)}".strip())
    if reading.opposed_phrase:
        return Ruling("unsure", support, reading.opposed_phrase.in_words)
    return _unless_limited(reading, support, "The quoted passage says so, with the same figures and names.")


def _unless_limited(reading: Reading, support: float, reason: str) -> Ruling:
    """Every pass goes through here."""
    if reading.possible_limit:
        return Ruling("unsure", support, reading.possible_limit)
    return Ruling("supported", support, reason)


def _has_a_fault(reading: Reading) -> bool:
    """Shared words lift the score of a claim that is off in one point, so each of these counts by itself."""
    opposed = reading.most_disputed.contradiction >= _SURE and not reading.limit
    ruled_out = reading.weakest.entailment < _NO_CHANCE
    # A count in words, such as "two", is often the writer's own tally of what the source lists.
    lacks_a_figure = any(map(str.isdigit, "".join(reading.whole.absent_figures)))
    unrelated = not reading.whole.chosen and reading.weakest.entailment < LIKELY
    return opposed or ruled_out or lacks_a_figure or unrelated


def _contradiction(reading: Reading, support: float) -> Ruling | None:
    part = reading.most_disputed
    if reading.clash and part.contradiction >= LIKELY:
        return Ruling("contradicted", support, reading.clash.reason, reading.clash.sentence)
    if part.contradiction < _SURE or reading.limit:
        return None
    if reading.disputed_phrase:
        reason = reading.disputed_phrase.in_words
    else:
        reason = f"The quoted sentence says otherwise than “{part.claim[:LONGEST_QUOTE]}”"
    return Ruling("contradicted", support, reason, part.best)


def _objection(reading: Reading) -> str:
    """What rules out `supported`, whatever the score."""
    if reading.clash:
        return reading.clash.reason
    if reading.absent:
        return f"The source lacks {_listed(reading.absent)}."
    return reading.doubtful_figure or reading.overreach


def _doubt(reading: Reading) -> str:
    if objection := _objection(reading):
        return objection
    if reading.most_disputed.contradiction >= _SURE:
        return f"The quoted passage seems to say otherwise. {_lack(reading)}".strip()
    if lack := _lack(reading):
        return lack
    if len(reading.parts) > 1:
        return f"The nearest passages do not seem to say “{reading.weakest.claim[:LONGEST_QUOTE]}”"
    return "The nearest passages do not seem to say this."


def _lack(reading: Reading) -> str:
    if not reading.missing_phrases:
        return ""
    return f"The nearest passages lack {_listed(reading.missing_phrases)}."


def _listed(phrases: list[str]) -> str:
    shown = ", ".join(f"“{phrase}”" for phrase in phrases[:_MOST_PHRASES])
    return f"{shown} and more" if len(phrases) > _MOST_PHRASES else shown
