"""Where the sentences of a text begin and end, and the clauses of a sentence."""

import re

from kit.models.words import RAISED_DIGITS, terms

_QUOTED_SPEECH = ("라고", "라며", "하고 ", "고 ", "며 ")
_INITIALS = re.compile(r"[A-Z]\. [A-Z]\.")
_NOTE_AFTER_A_STOP = re.compile(f"(?<=[.!?。！？])[{RAISED_DIGITS}][{RAISED_DIGITS},–]*")
_CLAUSE = re.compile(
    r"[;；] ?|, (?=(?:while|whereas|but|yet) )|, (?=and (?:the|its?|they|their|an?) )"
    r"|，(?=但|而(?!且|是|不)|同时)|(?<=으며|지만|었고|했고|았고),? "
)
_HALF_A_THOUGHT = re.compile(r"\bnot (only|just|merely|simply)\b|虽然|尽管|不但|不仅")
_LOOK_AHEAD = 200


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """A line break and a Chinese full stop always end a sentence."""
    from sentencex import segment

    spans: list[tuple[int, int]] = []
    text = re.sub(r"(?<=\bMay\.) (?=[A-Z])", "\n", text)  # The splitter takes this month for an abbreviation.
    text = _NOTE_AFTER_A_STOP.sub(lambda note: " " * len(note[0]), text)
    for line in re.finditer(r"\S[^\n\f。！？]{0,5000}[。！？]*[”」』）]?", text):
        position = line.start()
        several = re.search(r"[.!?]..", line[0])
        for piece in segment("en", line[0]) if several else [line[0]]:
            if (piece := piece.strip()) and (start := text.find(piece, position, line.end())) >= 0:
                position = start + len(piece)
                if start > line.start() and (piece.startswith(_QUOTED_SPEECH) or _INITIALS.match(text, start - 3)):
                    start = spans.pop()[0]
                spans.append((start, position))
    return spans


def clauses(text: str, start: int, end: int) -> list[tuple[int, str]]:
    """The whole thoughts of the sentence between `start` and `end`, each with the place where it begins."""
    starts = [start]
    ends = []
    for joint in _CLAUSE.finditer(text, start, end):
        before = text[starts[-1] : joint.start()]
        after = text[joint.end() : min(end, joint.end() + _LOOK_AHEAD)]
        if _parts_two_thoughts(before, joint[0], after):
            ends.append(joint.start())
            starts.append(joint.end())
    spans = zip(starts, [*ends, end], strict=True)
    return [(first, re.sub("^(while|whereas|but|yet|and) ", "", text[first:last])) for first, last in spans]


def _parts_two_thoughts(before: str, joint: str, after: str) -> bool:
    in_brackets = any(before.count(opening) > before.count(closing) for opening, closing in ("()", "（）", "“”"))
    in_quotes = before.count('"') % 2
    ends_a_list = joint.startswith(",") and after.startswith("and ") and ", " in before
    if in_brackets or in_quotes or ends_a_list or _HALF_A_THOUGHT.search(before):
        return False
    fewest_terms = 3 if before.isascii() else 6  # Korean and Chinese count in pairs of characters.
    return min(len(terms(before)), len(terms(after))) >= fewest_terms
