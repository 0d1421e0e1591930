"""Counter-evidence that the trail holds, and whether the report tells of it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from kit.evidence.against import same_matter
from kit.evidence.contract import Json
from kit.judge.judge import ToJudge, judgements
from kit.plan.map.lenses import cues_in
from kit.readers.report.claims import ReportClaim
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.text.sentences import sentence_spans
from kit.text.words import terms

_CLAIMS_A_PASSAGE = 2
"""A passage is held against the claims that share most words with it, which bounds the judge's work."""
_FEWEST_SHARED = 2  # One word in common is too often chance to be worth the judge's time.
# A claim tells of a sentence where they share so much of the shorter one's words, and no fewer than so many.
# Lower bars would credit a report for a sentence that is merely on the same subject.
_LEAST_SHARE_TO_TELL = 0.5
_FEWEST_TO_TELL = 3
_PASSAGES_REMEMBERED = 256  # Each is compared with every claim in turn, and so need be cut up only once.

_DealtWith = Callable[[str, str, ReportClaim], bool]
"""Takes a row, its sentence, and the claim that the judge takes it to contradict."""


class LeftOut(NamedTuple):
    quote: str
    line: int
    """Of the claim that it is against."""
    reported: bool


class CounterEvidence(NamedTuple):
    against: list[LeftOut]
    others: int
    """The passages that speak of failures or doubts, and contradict no claim."""
    waiting: int


class Leads:
    """The passages that were found in search of counter-evidence or are in a conflict, each with its claims."""

    def __init__(self, packets: Sequence[Json], claims: Sequence[ReportClaim]) -> None:
        self._claims = [claim for claim in claims if claim.letter != "D"]
        self._words = {claim.sentence: set(terms(claim.sentence)) for claim in claims}
        rows = {row["evidenceId"]: row for packet in packets for row in packet["evidenceRows"]}
        standing = [row for row in rows.values() if row["verification"]["state"] not in ("rejected", "stale")]
        self._texts = {row["evidenceId"]: row["content"]["excerpt"] for row in standing}
        self._in_conflicts: dict[str, LeftOut] = {}
        for packet in packets:
            for conflict in packet["conflicts"]:
                self._in_conflicts.update(self._other_sides(conflict["rowIds"]))
        sought = [row["evidenceId"] for row in standing if seeks_counter_evidence(row["retrieval"])]
        with_a_side = {name for side in self._in_conflicts for name in (side, side.partition(".")[0])}
        self._sought = [name for name in sought if name not in with_a_side]
        self._pairs = [(name, claim) for name in self._sought for claim in self._nearest(self._texts[name])]

    def judged(
        self, folder: Folder, seconds: float | None, is_dealt_with: _DealtWith = lambda *_: False
    ) -> CounterEvidence:
        questions = [_question(claim, self._texts[name]) for name, claim in self._pairs]
        verdicts = judgements(folder, questions, seconds) if questions else []
        against = dict(self._in_conflicts)
        for (name, claim), judgement in zip(self._pairs, verdicts, strict=True):
            quote = judgement.quotes[0].text if judgement and judgement.verdict == "contradicted" else ""
            if quote and not is_dealt_with(name, quote, claim):
                against.setdefault(name, self._against(quote, claim))
        doubts = [name for name in self._sought if name not in against and cues_in(self._texts[name], "failures")]
        return CounterEvidence(list(against.values()), len(doubts), verdicts.count(None))

    def _nearest(self, passage: str) -> list[ReportClaim]:
        words = set(terms(passage))

        def shared(claim: ReportClaim) -> int:
            return len(words & self._words[claim.sentence])

        nearest = sorted(self._claims, key=shared, reverse=True)[:_CLAIMS_A_PASSAGE]
        return [claim for claim in nearest if shared(claim) >= _FEWEST_SHARED and same_matter(claim.text, passage)]

    def _other_sides(self, sides: list[str]) -> Iterator[tuple[str, LeftOut]]:
        """Where somebody recorded a conflict and the report takes a side, the other sides are against it."""
        texts = {name: self._texts[name] for name in sides if name in self._texts}
        pairs = [(name, claim) for name in texts for claim in self._claims]
        likenesses = [_likeness(texts[name], claim) for name, claim in pairs]
        if not any(likenesses):
            return
        taken, claim = pairs[likenesses.index(max(likenesses))]
        for name in texts.keys() - {taken}:
            yield name, self._against(texts[name], claim)

    def _against(self, passage: str, claim: ReportClaim) -> LeftOut:
        """It is reported where another claim is more like the passage than like the claim that it is against.

        That goes by what the report says, not by what it cites: a broken citation is a matter for the evidence card.
        """
        others = [other for other in self._claims if other.text != claim.text]
        reported = any(_likeness(passage, other) > _likeness(claim.text, other) for other in others)
        return LeftOut(passage, claim.line, reported)


def _question(claim: ReportClaim, passage: str) -> ToJudge:
    return ToJudge(claim.text, checksum(passage), lambda: passage)


def _likeness(passage: str, claim: ReportClaim) -> float:
    """The share of words that a claim has in common with a sentence of the passage. 0 where that is too few."""
    claim_words = set(terms(claim.text))
    best = 0.0
    for words in _words_by_sentence(passage):
        shared = len(words & claim_words)
        shorter = min(len(words), len(claim_words))
        if shared >= max(_LEAST_SHARE_TO_TELL * shorter, _FEWEST_TO_TELL):
            best = max(best, shared / len(words | claim_words))
    return best


@lru_cache(maxsize=_PASSAGES_REMEMBERED)
def _words_by_sentence(passage: str) -> list[set[str]]:
    return [set(terms(passage[start:end])) for start, end in sentence_spans(passage)]


def seeks_counter_evidence(search: Json) -> bool:
    """For a lane's run, or a row's retrieval."""
    return bool(search.get("parameters", {}).get("counterEvidence") or cues_in(search["query"], "failures"))
