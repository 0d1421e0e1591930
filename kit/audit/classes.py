"""The class of each claim that cites nothing itself, from B to F, and the citation that it rests on, if any."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from typing import TYPE_CHECKING

from kit.audit.needs import has_hard_fact, needs_citation
from kit.evidence.importance import is_important
from kit.models.words import terms

if TYPE_CHECKING:
    from kit.audit.claims import Claim

# The heading of a section that says things again.
_RECAP = re.compile(r"summary|conclusion|takeaway|abstract|tl;dr|요약|결론|摘要|结论|总结|结语", re.I)
# A sentence about the report or the work on it, a question, or a line that leads to a list.
_STRUCTURE = re.compile(
    r"^(let me|let's|now,? let|i('ll| will| need)|we (will|now)|in (summary|conclusion|short)|to (sum|conclude)|see )"
    r"|\b(this|the following|the next) (report|section|analysis|guide|document|overview|table|paper)\b"
    r"|\bI'll\b|\b(table|section|figure) below"
    r"|^(现在我|接下来|综上|总之)|让我|我(将|需要|看到)|本(报告|文|节)|[이본] (보고서|장)|[?？:：]$",
    re.I,
)
_FEWEST_WORDS = 3  # That carry meaning. With fewer, and no hard fact, it is a label and no statement.
# These two keep the time for a long report from growing with its square.
_NEIGHBOURS = 30  # Cited claims to either side.
_MOST_CLAIMS_A_WORD = 200
_LONGEST_LIST = 8  # Blocks. A citation further off is taken to be for something else.
# The words that a claim must share with a cited one: few within a section, and more to count as a repetition.
_SHARE_TO_REST_ON = 0.3
_FEWEST_TO_REST_ON = 2
_SHARE_TO_REPEAT = 0.6
_FEWEST_TO_REPEAT = 3


def classify(claims: list["Claim"]) -> None:
    """Those of class A are marked already. Give the others their class, and say of each whether it is important."""
    classifier = _Classifier(claims)
    for position, claim in enumerate(claims):
        if claim.letter != "A":
            claim.letter, origin = classifier.class_of(position)
            if origin:
                claim.urls = origin.urls
                claim.addressless = origin.addressless
                claim.inherited_from = origin.id
        claim.important = claim.needs_a_source and is_important(claim.text)


class _Classifier:
    """Claims go by their positions in the report."""

    def __init__(self, claims: list["Claim"]) -> None:
        self._claims = claims
        self._words = [set(terms(claim.text)) for claim in claims]
        self._cited = [position for position, claim in enumerate(claims) if claim.letter == "A"]
        self._cited_by_word = defaultdict(list)
        for position in self._cited:
            for word in self._words[position]:
                self._cited_by_word[word].append(position)

    def class_of(self, position: int) -> tuple[str, "Claim | None"]:
        """The letter, and the cited claim whose sources it inherits. The first rule that fits decides."""
        claim = self._claims[position]
        word_count = len(self._words[position])
        is_factual = has_hard_fact(claim.text)
        is_a_label = word_count < _FEWEST_WORDS and not is_factual
        if claim.kind == "heading" or _STRUCTURE.search(claim.sentence) or is_a_label:
            return "D", None

        shared = self._shared_words(position)
        neighbours = self._neighbours(position, shared)
        for other in neighbours:
            if self._claims[other].block == claim.block:
                return "B", self._claims[other]

        repeated = self._repeated(word_count, shared)
        if _RECAP.search(claim.section) and (repeated or not is_factual):
            return "D", None

        words_needed = max(_SHARE_TO_REST_ON * word_count, _FEWEST_TO_REST_ON)
        for other in neighbours:
            if _rests_on(claim, self._claims[other], shares_words=shared[other] >= words_needed):
                return "B", self._claims[other]

        for original in repeated:
            if original.line < claim.line and original.section != claim.section:
                return "C", original

        if needs_citation(claim.text):
            return "F", None
        return "E", None

    def _shared_words(self, position: int) -> Counter[int]:
        """How many of this claim's words each cited claim has."""
        shared: Counter[int] = Counter()
        for word in self._words[position]:
            shared.update(self._cited_by_word[word][:_MOST_CLAIMS_A_WORD])
        return shared

    def _neighbours(self, position: int, shared: Counter[int]) -> list[int]:
        """The cited claims around it: those with most of its words first, then those before it, then the nearest."""

        def rank(other: int) -> tuple[int, bool, int]:
            return -shared[other], other > position, abs(other - position)

        middle = bisect_left(self._cited, position)
        first = max(middle - _NEIGHBOURS, 0)
        return sorted(self._cited[first : middle + _NEIGHBOURS], key=rank)

    def _repeated(self, word_count: int, shared: Counter[int]) -> list["Claim"]:
        """The cited claims that say much the same: those with most of its words first, then the earliest."""
        words_needed = max(_SHARE_TO_REPEAT * word_count, _FEWEST_TO_REPEAT)
        alike = [other for other, count in shared.items() if count >= words_needed]
        alike.sort(key=lambda other: (-shared[other], other))
        return [self._claims[other] for other in alike]


def _rests_on(claim: "Claim", cited: "Claim", *, shares_words: bool) -> bool:
    """Whether the citation in another block covers it. One row's never covers another row."""
    if cited.section != claim.section or claim.kind == cited.kind == "row":
        return False
    # A list or table is cited once, at its end or in the line that leads to it.
    is_in_its_list = claim.kind in ("item", "row") and abs(cited.block - claim.block) <= _LONGEST_LIST
    return is_in_its_list or shares_words
