"""The class of each claim that cites nothing itself, and the citation that it rests on, if any.

Every statement needs a source. No word in it excuses it: only its form can show that it states nothing.
"""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from typing import TYPE_CHECKING

from kit.evidence.importance import claim_class, is_important
from kit.models.words import script, terms

if TYPE_CHECKING:
    from kit.audit.claims import Claim

# What a label may have that is no figure: "2.1", "3 Costs", "Part 4:", and a year.
_NUMBERING = re.compile(r"^(\d+[.)、][\d.]*|\d\d?(?= [A-Z])|\w+ \d\d?(?=[:.]|$))|\b(19|20)\d\d\b|\d{4} ?[년年]")
# That carry meaning. A longer heading has room for a statement. Korean and Chinese count in pairs of characters.
_MOST_WORDS_OF_A_LABEL = 3
_MOST_PAIRS_OF_A_LABEL = 8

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
        if _states_nothing(claim, is_first=position == 0):
            return "D", None
        if claim.kind == "heading":
            return "F", None

        shared = self._shared_words(position)
        neighbours = self._neighbours(position, shared)
        for other in neighbours:
            if self._claims[other].block == claim.block:
                return "B", self._claims[other]

        words_needed = max(_SHARE_TO_REST_ON * word_count, _FEWEST_TO_REST_ON)
        for other in neighbours:
            if _rests_on(claim, self._claims[other], shares_words=shared[other] >= words_needed):
                return "B", self._claims[other]

        for original in self._repeated(word_count, shared):
            if original.section != claim.section:
                return "C", original
        return "F", None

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


def _states_nothing(claim: "Claim", *, is_first: bool) -> bool:
    """A question, the title, a short heading or a short line that leads to a list, where it has no figure."""
    words = _NUMBERING.sub("", claim.text)
    if claim_class(words) == "number":
        return False
    if claim.text.endswith(("?", "？")):
        return True
    is_a_heading = claim.kind == "heading" and not claim.text.endswith((".", "!", "。", "！"))
    most = _MOST_WORDS_OF_A_LABEL if script(claim.text) == "latin" else _MOST_PAIRS_OF_A_LABEL
    if len(terms(words)) > most:
        return is_a_heading and is_first
    return is_a_heading or claim.text.endswith((":", "："))


def _rests_on(claim: "Claim", cited: "Claim", *, shares_words: bool) -> bool:
    """Whether the citation in another block covers it. One row's never covers another row."""
    if cited.section != claim.section or claim.kind == cited.kind == "row":
        return False
    # A list or table is cited once, at its end or in the line that leads to it.
    is_in_its_list = claim.kind in ("item", "row") and abs(cited.block - claim.block) <= _LONGEST_LIST
    return is_in_its_list or shares_words
