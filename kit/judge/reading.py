"""A claim read against its source: by words, by rules and, where there is one, by an entailment model.

The claim is cut into parts. Their figures are reckoned first, which may settle them. Otherwise the model reads each
part against three premises of growing length, and gives the chances that the premise implies it or contradicts it. The
most favourable premise counts for a part, as any of them may be the one that says it. The weakest part counts for the
claim, as all of it must be true. `ruling.py` weighs the result.
"""

import math
from collections.abc import Sequence

from kit.judge.limits import fits, limit_by_meaning, limit_by_words
from kit.judge.parties import wrong_party
from kit.judge.parts import LIKELY, ClaimPart
from kit.judge.passages import Comparison, languages
from kit.judge.reckoning.findings import Finding
from kit.judge.reckoning.own_figures import miscalculation
from kit.judge.reckoning.reckoning import reckon
from kit.judge.rivals import rival_figure
from kit.judge.rules import SAME_MATTER, Clash, doubtful_figure, dropped_limit, figure_clash, overreach
from kit.judge.source import SourceText, read_source, words_of
from kit.judge.wording import Difference, differences
from kit.models.encoders import MOST_TO_INFER, infer
from kit.store.lazy import cached_property
from kit.text.sentences import clauses, sentence_spans
from kit.text.subjects import each_of

MAX_CLAIM_CHARACTERS = 5000  # Longer than any sentence. It bounds the work on a text that was passed as a claim.
_MOST_DIFFERENCES = 8  # Each costs a run of the model.
_LEAST_CHANCE = 1e-4  # Keeps log odds finite, within about 9 of zero.


class ClaimReading:
    """All that is known of one claim beside one source. `read` adds the model's answers to its parts."""

    def __init__(self, claim: str, source: str, model: str, context: str = "") -> None:
        """`model` is empty for a reading by words alone."""
        self.is_too_long = len(claim) > MAX_CLAIM_CHARACTERS
        claim = claim[:MAX_CLAIM_CHARACTERS]
        self.model = model
        spoken = languages(claim, source)
        self.translated = len(spoken) > 1
        self.language = "" if self.translated else spoken.pop()
        by_meaning = self.translated and bool(model)
        self.parts = _parts_of(claim, context, read_source(source), by_meaning=by_meaning)
        first = self.parts[0]
        self.whole = first if first.claim == claim else Comparison(claim, first.source, translated=by_meaning)
        clashes = filter(None, [*map(_miscalculated, self.parts), *map(figure_clash, self.parts)])
        self.clash = max(clashes, key=lambda clash: clash.settled, default=None)

    @property
    def is_settled(self) -> bool:
        """By its length or its figures, so that no model need read it."""
        return self.is_too_long or self.is_plain or bool(self.miscount or (self.clash and self.clash.settled))

    @cached_property
    def is_plain(self) -> bool:
        return all(part.reckoning.is_plain for part in self.parts)

    @cached_property
    def miscount(self) -> Finding | None:
        """A cell, or what is worked out from some, that contradicts it, where no sentence says what it says."""
        for part in self.parts:
            finding = part.reckoning.contradiction
            if finding and (part.reckoning.rests_on_its_own_figure(finding) or not part.is_in_prose(finding.figure)):
                return finding
        return None

    @cached_property
    def wrong_party(self) -> Clash | None:
        if self.language != "en" or self.near_verbatim:
            return None
        return next(filter(None, (wrong_party(part, part.reckoning) for part in self.parts)), None)

    @cached_property
    def rival_figure(self) -> Clash | None:
        if not self.model or self.translated:
            return None
        return next(filter(None, (rival_figure(self.model, part) for part in self.parts)), None)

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
            parts = [part for part in parts if part.source.is_a_statement(part.best)]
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
        return next(filter(None, (doubtful_figure(part) for part in self.parts if not part.reckoning.is_whole)), "")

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
        return all(part.is_near_verbatim for part in self.parts)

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


def read(model: str, pairs: Sequence[tuple[str, ...]]) -> list[ClaimReading]:
    """Each is a claim and its source, and may have a context. The model gets all the open questions at once."""
    readings = [ClaimReading(claim, source, model, *context) for claim, source, *context in pairs]
    if not model:
        return readings
    still_open = [reading for reading in readings if not reading.is_settled]
    parts = [part for reading in still_open for part in reading.parts]
    questions = [(premise, part.hypothesis) for part in parts for premise in part.premises]
    distinct = list(dict.fromkeys(questions))
    answers = dict(zip(distinct, infer(model, distinct), strict=True))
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
        thoughts += [each for _, text in clauses(claim, start, end) for each in each_of(text)]
    return thoughts or [claim]


def _parts_of(claim: str, context: str, source: SourceText, *, by_meaning: bool) -> list[ClaimPart]:
    """What their reckonings find joins the source as sentences, so that it is chosen and read as those are."""
    parts = [ClaimPart(text, source, translated=by_meaning) for text in _thoughts_in(claim)]
    reckonings = []
    for part in parts:
        sheets = [] if by_meaning else source.sheets(part.nearest_prose)
        reckonings.append(reckon(part.claim, f"{claim}\n{context}", sheets))
    found = list(dict.fromkeys(reckoning.said for reckoning in reckonings if reckoning.findings))
    if found:
        longer = source.followed_by(found)
        parts = [ClaimPart(part.claim, longer) for part in parts]
    for part, reckoning in zip(parts, reckonings, strict=True):
        part.reckoning = reckoning
        if reckoning.findings:
            part.worked_out = len(source.spans) + found.index(reckoning.said)
    return parts


def _miscalculated(part: ClaimPart) -> Clash | None:
    """Not where a sentence of the source has all its figures. The fault is then not the writer's."""
    is_in_the_source = part.holds[part.best].issuperset(range(len(part.figures)))
    reason = "" if part.translated or is_in_the_source else miscalculation(part.reckoning.claim)
    return Clash(part.best, reason, settled=True) if reason else None


def _find_grounds(model: str, part: ClaimPart) -> None:
    """The sentence with most of the words is not always the one that says it, and the quote must be that one."""
    by_best, by_chosen, _ = (inference.entailment for inference in part.inferences)
    if by_best >= LIKELY:
        part.grounds = [part.best]
        return
    if part.worked_out is not None and not part.is_near_verbatim:
        part.best = part.worked_out
        part.grounds = list(dict.fromkeys([part.worked_out, *(part.chosen if by_chosen < LIKELY else ())]))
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
