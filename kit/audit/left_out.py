"""Counter-evidence that the trail holds, and whether the report tells of it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from kit.audit.claims import Claim
from kit.evidence.against import same_matter
from kit.judge.kept import Question, judgements
from kit.models.sentences import sentence_spans
from kit.models.words import terms
from kit.plan.map.lenses import cues_in
from kit.store.files import checksum
from kit.store.folder import Folder

Json = dict[str, Any]
_CLAIMS_A_PASSAGE = 2
"""A passage is held against the claims that share most words with it, which bounds the judge's work."""
_FEWEST_SHARED = 2


class Against(NamedTuple):
    quote: str
    line: int
    """Of the claim that it is against."""
    reported: bool


class CounterEvidence(NamedTuple):
    against: list[Against]
    others: int
    """The passages that speak of failures or doubts, and contradict no claim."""
    waiting: int


class Leads:
    """The passages that were found in search of counter-evidence or are in a conflict, each with its claims."""

    def __init__(self, packets: Sequence[Json], claims: Sequence[Claim]) -> None:
        self._claims = [claim for claim in claims if claim.letter != "D"]
        self._words = {claim.sentence: set(terms(claim.sentence)) for claim in claims}
        rows = {row["evidenceId"]: row for packet in packets for row in packet["evidenceRows"]}
        standing = {
            name: row for name, row in rows.items() if row["verification"]["state"] not in ("rejected", "stale")
        }
        self._texts = {name: row["content"]["excerpt"] for name, row in standing.items()}
        conflicts = [conflict["rowIds"] for packet in packets for conflict in packet["conflicts"]]
        self._recorded = dict(pair for sides in conflicts for pair in self._other_sides(sides))
        sought = [name for name, row in standing.items() if seeks_counter_evidence(row["retrieval"])]
        self._sought = [name for name in sought if name not in self._recorded]
        self._pairs = [(name, claim) for name in self._sought for claim in self._nearest(self._texts[name])]

    def judged(self, folder: Folder, seconds: float | None) -> CounterEvidence:
        questions = [
            Question(claim.text, checksum(self._texts[name]), self._texts[name].__str__) for name, claim in self._pairs
        ]
        made = judgements(folder, questions, seconds) if questions else []
        against = dict(self._recorded)
        for (name, claim), judgement in zip(self._pairs, made, strict=True):
            if judgement and judgement.verdict == "contradicted":
                quote = judgement.quotes[0].text
                against.setdefault(name, Against(quote, claim.line, bool(self._telling(quote, but=claim))))
        doubts = [name for name in self._sought if name not in against and cues_in(self._texts[name], "failures")]
        return CounterEvidence(list(against.values()), len(doubts), made.count(None))

    def _nearest(self, passage: str) -> list[Claim]:
        words = set(terms(passage))
        sharing = sorted(self._claims, key=lambda claim: -len(words & self._words[claim.sentence]))[:_CLAIMS_A_PASSAGE]
        near = [claim for claim in sharing if len(words & self._words[claim.sentence]) >= _FEWEST_SHARED]
        return [claim for claim in near if same_matter(claim.text, passage)]

    def _other_sides(self, sides: list[str]) -> Iterator[tuple[str, Against]]:
        """Where somebody recorded a conflict and the report takes a side, the other sides are against it."""
        texts = {name: self._texts[name] for name in sides if name in self._texts}
        told = [(self._likeness(text, claim), name, claim) for name, text in texts.items() for claim in self._claims]
        likeness, taken, claim = max(told, key=lambda each: each[0], default=(0, "", None))
        if claim and likeness:
            for name in texts.keys() - {taken}:
                yield name, Against(texts[name], claim.line, bool(self._telling(texts[name], but=claim)))

    def _telling(self, passage: str, *, but: Claim) -> list[Claim]:
        """By what the report says, not by what it cites: a broken citation is a matter for the evidence card."""
        others = [claim for claim in self._claims if claim.text != but.text]
        return [claim for claim in others if self._likeness(passage, claim) > self._likeness(but.text, claim)]

    def _likeness(self, passage: str, claim: Claim) -> float:
        """The share of words that a claim has in common with a sentence of the passage. 0 where that is too few."""
        said = set(terms(claim.text))
        shares = [0.0]
        for words in _sentences_of(passage):
            if len(words & said) >= max(0.5 * min(len(words), len(said)), 3):
                shares.append(len(words & said) / len(words | said))
        return max(shares)


@lru_cache(maxsize=256)
def _sentences_of(passage: str) -> list[set[str]]:
    return [set(terms(passage[start:end])) for start, end in sentence_spans(passage)]


def seeks_counter_evidence(search: Json) -> bool:
    return bool(search["parameters"].get("counterEvidence") or cues_in(search["query"], "failures"))
