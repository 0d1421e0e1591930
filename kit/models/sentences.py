"""Where the sentences of a text begin and end, and the clauses of a sentence."""

import re
from collections.abc import Iterable

from kit.models.words import RAISED_DIGITS, terms

# Up to a line break or a Chinese stop, with its closing quote. The length bounds the splitter's work on one piece.
_LINE = re.compile(r"\S[^\n\f。！？]{0,5000}[。！？]*[”」』）]?")
_INNER_STOP = re.compile(r"[.!?]..")
_AFTER_MAY = re.compile(r"(?<=\bMay\.) (?=[A-Z])")  # The splitter takes this month for an abbreviation.
_QUOTED_SPEECH = ("라고", "라며", "하고 ", "고 ", "며 ")  # After a quoted sentence, these go on with the Korean one.
_INITIALS = re.compile(r"[A-Z]\. [A-Z]\.")
_NOTE_AFTER_A_STOP = re.compile(f"(?<=[.!?。！？])[{RAISED_DIGITS}][{RAISED_DIGITS},–]*")
_CLAUSE = re.compile(
    r"[;；] ?"
    r"|, (?=(?:while|whereas|but|yet) )"
    r"|, (?=and (?:the|its?|they|their|an?) )"  # "And" before a new subject.
    r"|，(?=但|而(?!且|是|不)|同时)"  # Chinese for "but", "whereas" and "meanwhile".
    r"|(?<=으며|지만|었고|했고|았고),? "  # Korean endings that close a clause.
)
_CONJUNCTION = re.compile("^(while|whereas|but|yet|and) ")
_HALF_A_THOUGHT = re.compile(r"\bnot (only|just|merely|simply)\b|虽然|尽管|不但|不仅")
_LOOK_AHEAD = 200  # Characters after a joint: enough to tell a thought, without reading a long sentence many times.
# A thought has about a subject, a verb and an object. Korean and Chinese count in pairs of characters.
_FEWEST_WORDS = 3
_FEWEST_PAIRS = 6


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """A line break and a Chinese full stop always end a sentence."""
    # Both changes keep every character's place.
    text = _AFTER_MAY.sub("\n", text)
    text = _NOTE_AFTER_A_STOP.sub(lambda note: " " * len(note[0]), text)
    spans: list[tuple[int, int]] = []
    for line in _LINE.finditer(text):
        end = line.start()
        for piece in _pieces_of(line[0]):
            start = text.find(piece, end, line.end())
            if start < 0:
                continue
            end = start + len(piece)
            if start > line.start() and _continues_a_sentence(piece, text, start):
                start, _ = spans.pop()
            spans.append((start, end))
    return spans


def _pieces_of(line: str) -> list[str]:
    """Its sentences, as the splitter sees them."""
    from sentencex import segment

    pieces = segment("en", line) if _INNER_STOP.search(line) else [line]
    return list(filter(None, map(str.strip, pieces)))


def _continues_a_sentence(piece: str, text: str, start: int) -> bool:
    between_initials = _INITIALS.match(text, start - len("A. "))
    return piece.startswith(_QUOTED_SPEECH) or bool(between_initials)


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
    return [(first, _CONJUNCTION.sub("", text[first:last])) for first, last in spans]


def _parts_two_thoughts(before: str, joint: str, after: str) -> bool:
    in_brackets = any(before.count(opening) > before.count(closing) for opening, closing in ("()", "（）", "“”"))
    in_quotes = before.count('"') % 2
    ends_a_list = joint.startswith(",") and after.startswith("and ") and ", " in before
    if in_brackets or in_quotes or ends_a_list or _HALF_A_THOUGHT.search(before):
        return False
    fewest_terms = _FEWEST_WORDS if before.isascii() else _FEWEST_PAIRS
    return min(len(terms(before)), len(terms(after))) >= fewest_terms


def joined_remarks(remarks: Iterable[str]) -> str:
    """One after another, so that a new remark erases no earlier one. What is said already is not said again."""
    joined = ""
    for remark in remarks:
        if joined in remark:
            joined = remark
        elif remark not in joined:
            joined += f"; {remark}" if joined[-1].isalnum() else f" {remark}"
    return joined
