"""A claim beside one sentence, word by word: whether they say the same, and where they part."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from kit.text.figures import Figure, figures
from kit.text.sentences import clauses
from kit.text.words import normal_form

_HAN = "\u3040-\u30ff\u3400-\u9fff"
# One Chinese or Japanese character, or a word of another script with its inner marks: don't, 1,200.5 or 12%.
_WORD = re.compile(rf"[{_HAN}]|[^\W{_HAN}]+(?:[.,'’-][A-Za-z\d]+)*%?")
_FILLERS = {"a", "an", "the", "also", "about", "around", "roughly", "approximately"}
_STAND_INS = {"it", "they"}  # A claim that has the name in their place leaves nothing out.
_PREPOSITIONS = {"in", "on", "at", "by", "during", "after", "before", "since", "from", "for", "with", "between"}
_LONGEST_PHRASE = 4  # In words. A longer change is a rewording, which seldom fits into the source's sentence.

Token = str | Figure


class Difference(NamedTuple):
    said: str
    claimed: str
    sentence: str
    swapped_in: str
    """The source's sentence, with the claim's phrase in the place of its own."""

    @property
    def in_words(self) -> str:
        return " ".join(f"The source says “{self.said}” where the claim says “{self.claimed}”.".split())


def is_near_verbatim(claim: str, sentence: str) -> bool:
    """The claim is the sentence or a whole clause of it, word for word.

    Articles and the spelling of figures may differ, and a phrase such as "in 2030" may stand at the other end.
    """
    if sentence.endswith(("?", "？")):
        return False
    said = [sentence, *(clause for _, clause in clauses(sentence, 0, len(sentence)))]
    claimed = _tokens(claim)
    for tokens in map(_tokens, said):
        if len(tokens) != len(claimed):
            continue
        for order in _orders(tokens):
            if all(map(_same, claimed, order)):
                return True
    return False


def words_left_out(claim: str, sentence: str) -> list[str]:
    """The stretches of a sentence with words or figures that the claim lacks. Small words count, such as "if"."""
    sentence = normal_form(sentence)
    claimed = _tokens(claim)
    claimed_words = {token for token in claimed if isinstance(token, str)}
    claimed_figures = [token for token in claimed if isinstance(token, Figure)]
    lacking = {token for token in _tokens(sentence) if isinstance(token, str)} - claimed_words
    for given in figures(sentence):
        if not any(figure.agrees_with(given) for figure in claimed_figures):
            lacking.update(_WORD.findall(given.text.casefold()))
    words = [word for word in _WORD.finditer(sentence) if word[0].casefold() not in _FILLERS]
    runs = groupby(words, key=lambda word: word[0].casefold() in lacking)
    stretches = [list(run) for is_lacking, run in runs if is_lacking]
    phrases = [sentence[stretch[0].start() : stretch[-1].end()] for stretch in stretches]
    return [phrase for phrase in phrases if phrase.casefold() not in _STAND_INS]


def differences(claim: str, sentence: str) -> list[Difference]:
    """The short phrases in which a claim departs from a sentence. None unless it follows it for half its words."""
    said = list(_WORD.finditer(sentence))
    claimed = list(_WORD.finditer(claim))
    matcher = SequenceMatcher(None, _caseless(said), _caseless(claimed), autojunk=False)
    words_in_common = sum(block.size for block in matcher.get_matching_blocks())
    if 2 * words_in_common < len(claimed):
        return []
    changes = []
    for change, said_from, said_to, claimed_from, claimed_to in matcher.get_opcodes():
        inside = said_from > 0 and claimed_from > 0 and said_to < len(said) and claimed_to < len(claimed)
        if change in ("insert", "delete") and inside:  # A "not" that only one has shows with the word after it.
            said_to += 1
            claimed_to += 1
        elif change != "replace":
            continue
        if max(said_to - said_from, claimed_to - claimed_from) > _LONGEST_PHRASE:
            continue
        start = said[said_from].start()
        end = said[said_to - 1].end()
        phrase = claim[claimed[claimed_from].start() : claimed[claimed_to - 1].end()]
        swapped_in = sentence[:start] + phrase + sentence[end:]
        changes.append(Difference(sentence[start:end], phrase, sentence, swapped_in))
    return changes


def _tokens(text: str) -> list[Token]:
    text = normal_form(text)
    tokens: list[Token] = []
    position = 0
    for figure in sorted(figures(text), key=lambda figure: figure.start):
        if figure.start >= position:  # A date that can be read in two ways counts once.
            words = _WORD.findall(text[position : figure.start].casefold())
            if figure.end > 0:  # The ends of a range are the same whatever joins them.
                words = []
            elif figure.end and words[-1:] == ["between"]:
                words.pop()
            tokens += [*words, figure]
            position = figure.start + len(figure.text)
    tokens += _WORD.findall(text[position:].casefold())
    return [token for token in tokens if token not in _FILLERS]


def _orders(tokens: list[Token]) -> Iterator[list[Token]]:
    """As it stands, with a leading phrase moved to the end, and with a closing phrase moved to the front."""
    for cut, token in enumerate(tokens):
        if cut == 0 or tokens[0] in _PREPOSITIONS or token in _PREPOSITIONS:
            yield tokens[cut:] + tokens[:cut]


def _same(claimed: Token, said: Token) -> bool:
    if isinstance(claimed, Figure) and isinstance(said, Figure):
        return claimed.agrees_with(said)
    return claimed == said


def _caseless(words: list[re.Match[str]]) -> list[str]:
    return [word[0].casefold() for word in words]
