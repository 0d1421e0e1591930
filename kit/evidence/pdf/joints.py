"""What stands between two lines of a paragraph: a space, a hyphen or nothing."""

import re
from itertools import pairwise

from kit.evidence.pdf.lines import Line

_WORD = re.compile(r"[^\W\d]+(?:-[^\W\d]+)*")
_BROKEN = re.compile(r"([^\W\d]+)-$")
_ADDRESS = re.compile(r"https?:|www\.|\b10\.\d{4,9}/|\bdoi:\S")
_OF_AN_ADDRESS = re.compile(r"[^\s(]*(?:[/_=%&#?]|\w\.\w)")
_UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
_HANGUL = re.compile("[가-힣]+")


class Joints:
    """No dictionary is at hand for every language, so the document's own words say how a broken one is spelt."""

    def __init__(self, lines: list[Line]) -> None:
        self._words: set[str] = set()
        after_a_break = False
        for line in lines:
            words = _WORD.findall(line.text.lower())
            breaks = line.text.endswith("-")
            self._words.update(words[after_a_break : len(words) - breaks])
            after_a_break = breaks
        broken = [halves for a, b in pairwise(lines) if (halves := _halves(a.text, b.text))]
        whole = sum(head + tail in self._words for head, tail in broken)
        compound = sum(f"{head}-{tail}" in self._words for head, tail in broken)
        self._breaks_words = whole >= compound
        """A word processor breaks a line only at a hyphen that the word has anyway."""

    def joined(self, before: Line, after: Line) -> str:
        """The text of `before`, ready for `after` to follow it."""
        text = before.text
        if _in_one_address(before, after):
            return text
        if halves := _halves(text, after.text):
            return text if self._is_compound(*halves) else text.removesuffix("-")
        if re.search(r"\S[-–—/]$", text[-2:]) or _UNSPACED.search(text[-1] + after.text[0]):
            return text
        return text if self._is_one_korean_word(text, after.text) else f"{text} "

    def _is_compound(self, head: str, tail: str) -> bool:
        if f"{head}-{tail}" in self._words:
            return True
        if head + tail in self._words:
            return False
        return not self._breaks_words or (len(head) > 2 and {head, tail} <= self._words)

    def _is_one_korean_word(self, text: str, following: str) -> bool:
        """Korean is broken between any two syllables, with no hyphen."""
        head = text.split()[-1]
        tail = _HANGUL.match(following)
        return tail is not None and head + tail[0] in self._words


def _halves(text: str, following: str) -> tuple[str, str] | None:
    head = _BROKEN.search(text[-40:])
    tail = re.match(r"[^\W\d]+", following)
    return (head[1].lower(), tail[0]) if head and tail and tail[0].islower() else None


def _in_one_address(before: Line, after: Line) -> bool:
    last = before.text.split()[-1]
    first = after.text.split()[0]
    fills_its_line = last == before.text
    seam = last[-10:] + first.rstrip(".,;)")[:10]
    if (fills_its_line or "/" in last) and any(seam in link.url for link in before.links[-1:]):
        return True
    is_an_address = _ADDRESS.search(last) or (fills_its_line and _OF_AN_ADDRESS.match(last))
    if not is_an_address or first.startswith(("http", "doi:")):
        return False
    is_a_tail = first == after.text and not first.istitle()
    return last.endswith(tuple("-_=?&%:")) or is_a_tail or bool(_OF_AN_ADDRESS.match(first))
