"""What stands around a table and belongs to it: its caption, its unit and its notes."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from kit.text import remarks
from kit.text.markdown import plain
from kit.text.words import RAISED_DIGITS

_NUMBERED = re.compile(
    r"\W*(?:(?:table|tab\.|exhibit|schedule|표|表) ?(?:[A-Z]\W?)?(?:\d[\d.–-]*|[IVX]+\b)[a-z]?|table:)"
    r"(?!\w|,| (?-i:[a-z]))\W*",  # "Table 3 shows" starts a sentence.
    re.I,
)
_NOTE = re.compile(
    r"(?:(?:foot)?notes?|sources?|n\.?b\.?|abbreviations?|주\d?|자료|출처|注\d?|(?:资料|数据)?来源)(?:\(s\))? ?[:：.)]"
    rf"|[*†‡§{RAISED_DIGITS}]|\(\w\) |[a-z]\) ",
    re.I,
)
_SCALE = r"thousands?|millions?|billions?|trillions?|per ?cent(?:ages?)?|['’]?000s?\b"
_MONEY = r"(?:[A-Z]{1,2})?[$€£¥₩]|dollars|euros|pounds|(?-i:USD|EUR|GBP|JPY|CNY|KRW|CHF)"
_A_UNIT = rf"(?:\b(?:{_SCALE})\b|{_MONEY}|%)"
_UNIT = re.compile(
    r"(?:\bunits?|단위|单位) ?[:：] ?(?P<named>[^()（）]{1,60})"
    rf"|[(（](?=[^()\d]{{0,80}}?{_A_UNIT})(?P<bracketed>(?:[^()\d]|000){{1,120}})[)）]"
    r"|\b(?P<scale>in (?:\S{1,3} )?(?:thousands|millions|billions)(?: of (?:[A-Z][\w.]+ )?(?:\w+))?)",
    re.I,
)
_OF_A_UNIT = re.compile(rf"{_A_UNIT}(?:m|mn|bn|k)?|\bnumber\b", re.I)
_BETWEEN_UNITS = {"in", "of"}
_IN_BRACKETS = re.compile(r"[(（](?P<words>[^()（）]{1,120})[)）]")
_POINTS_TO_IT = re.compile(r"\b(table|following|follows|below)\b|아래|다음|下表|如下", re.I)
_PARAGRAPH = re.compile(r"\S[^\n\f]*(?:\n[^\S\n]*\S[^\n\f]*)*")
LONGEST_CAPTION = 400  # Characters. A longer paragraph is the text going on.
_LONGEST_UNIT = 130
_NEAR = 2000  # Characters on either side of a table in which they are looked for.
_MOST_BETWEEN = 3  # Paragraphs. A subtitle, a unit and a sentence may stand between a caption and its table.


class Surroundings(NamedTuple):
    caption: str
    unit: str
    notes: list[str]
    origin: remarks.Origin | None


def unit_in(text: str, *, alone: bool = False) -> str:
    """The words that give a unit or scale. If it must stand `alone`, the text may say nothing else."""
    if alone and len(text) > _LONGEST_UNIT:
        return ""
    if stated := _UNIT.search(text[:LONGEST_CAPTION]):
        rest = text[: stated.start()] + text[stated.end() :]
        if not (alone and any(map(str.isalnum, rest))):
            return (stated["named"] or stated["bracketed"] or stated["scale"]).strip()
    if not alone:
        return ""
    rest, count = _OF_A_UNIT.subn(" ", text)
    is_only_a_unit = count and _BETWEEN_UNITS.issuperset(re.findall(r"\w+", rest.lower()))
    return text.strip("() ") if is_only_a_unit else ""


def is_a_scale(unit: str) -> bool:
    return bool(re.search(_SCALE, unit, re.I))


def unnumbered(caption: str) -> str:
    number = _NUMBERED.match(caption)
    return caption[number.end() :] if number else caption


def surroundings(text: str, tables: Sequence[tuple[int, int]]) -> Iterator[Surroundings]:
    """For each table, by where it starts and ends. What one has taken, the next cannot have."""
    taken_to = 0
    for number, (start, end) in enumerate(tables):
        next_start = tables[number + 1][0] if number + 1 < len(tables) else len(text)
        above = [found[0] for found in _PARAGRAPH.finditer(text, max(taken_to, start - _NEAR), start)][::-1]
        origin = remarks.origin_in(above[0]) if above else None
        before = list(_short_ones(above))
        caption = _numbered_among(before)
        notes = []
        taken_to = end
        for paragraph in _PARAGRAPH.finditer(text, end, min(next_start, end + _NEAR)):
            if remarks.REMARK.match(paragraph[0]):
                continue
            words = plain(paragraph[0])
            heads_the_next = not remarks.without_remarks(text[paragraph.end() : next_start][:_NEAR]).strip()
            is_its_caption = _NUMBERED.match(words) and not (heads_the_next and next_start < len(text) and before)
            is_on_its_page = "\f" not in text[end : paragraph.start()]
            if is_its_caption and is_on_its_page and not caption and not paragraph[0].startswith("#"):
                caption = words
            elif _NOTE.match(words):
                notes.append(words)
            else:
                break
            taken_to = paragraph.end()
        caption = caption or next(filter(_could_be_a_caption, before), "")
        yield Surroundings(caption, _unit_above(before), notes, origin)


def _numbered_among(before: list[str]) -> str:
    """A number may have a line of its own, above its title."""
    for below, words in pairwise(["", *before]):
        if _NUMBERED.fullmatch(words) and below and not _is_a_unit(below):
            return f"{words} {below}"
        if _NUMBERED.match(words):
            return words
    return ""


def unit_of_a_title(title: str) -> str:
    """A bare sign, as in "Staff and turnover (%)", may be that of one column."""
    unit = unit_in(title)
    return unit if re.search(r"\w", unit) else ""


def _unit_above(before: list[str]) -> str:
    """Where none names one, a line that is all in brackets is one, whatever it says."""
    named = [unit_of_a_title(words) if _could_be_a_caption(words) else unit_in(words, alone=True) for words in before]
    in_brackets = [found["words"] for found in map(_IN_BRACKETS.fullmatch, before) if found]
    return next(filter(None, [*named, *in_brackets]), "")


def _could_be_a_caption(words: str) -> bool:
    """A sentence is one only where it points to the table."""
    is_a_sentence = words.endswith((".", "。"))
    return not _is_a_unit(words) and (not is_a_sentence or bool(_POINTS_TO_IT.search(words)))


def _is_a_unit(words: str) -> bool:
    return bool(unit_in(words, alone=True) or _IN_BRACKETS.fullmatch(words))


def _short_ones(above: list[str]) -> Iterator[str]:
    """Up to a heading and its number. Of a long paragraph, its last sentence if that leads into the table."""
    paragraphs = [paragraph for paragraph in above if not remarks.REMARK.match(paragraph)]
    for paragraph, further_up in islice(pairwise([*paragraphs, ""]), _MOST_BETWEEN + 1):
        words = plain(paragraph.lstrip("# "))
        if len(words) > LONGEST_CAPTION:
            if words.endswith((":", "：")):
                yield words.rpartition(". ")[2][-LONGEST_CAPTION:]
            return
        yield words
        if paragraph.startswith("#"):
            if _NUMBERED.fullmatch(number := plain(further_up.lstrip("# "))):
                yield number
            return
