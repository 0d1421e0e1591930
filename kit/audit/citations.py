"""Citation markers in every style that research tools export. One that leads nowhere is shown, never guessed."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from kit.audit.blocks import LINK, Block, Reference, address, plain
from kit.models.words import STOP_WORDS
from kit.sources.identity import URL

_FIRST_SLOT = 0xF0000  # While a block is read, each marker is one private character.
_SLOT = "[\U000f0000-\U000ffffd]"
_NUMBERS = r"\d{1,3}(?: ?[-–,，、;] ?\d{1,3}){0,30}"
_BRACKETS = re.compile(rf"(?:\\?\[|【)(?:\^([\w-]{{1,40}})|({_NUMBERS}))(?:\\?\]|】)")
# Gemini's exports lose the raising of a marker. After a digit it is one only where no decimal can be meant.
_AFTER_A_STOP = re.compile(
    r"(?:(?<=[^\d\s.]\.)(?<!\bv\.)(?<!\bp\.)(?<!\bNo\.)|(?<=[.!?][\"”)*])|(?<=\*\*\.)|(?<=[。！？])|(?<=\d\\\.)"
    r"|(?<=\d\.\d\.)|(?<=\.\d\d\.)|(?<=\b(?:19|20)\d\d\.)|(?<=,\d{3}\.))(\d{1,3})(?=[ \t\n]*$|\t|\s+[^a-z\s])"
)
_BEFORE_A_STOP = re.compile(
    r"(?:\b([a-z-]{3,30})|[)\"”*`]|[\u3400-\u9fff가-힣]) (\d{1,3})(?=[,;:] |[，。；]| and [a-z]|\t|$)"
)
# Its older exports put every marker before the stop, after a space.
_SPACED = re.compile(r"(?:\b([A-Za-z-]{1,30})|[^\s,]) (\d{1,3})(?=\.(?!\d)|。)")
_NOT_A_CLAIMS_END = STOP_WORDS.union(
    ["age", "aged", "step", "phase", "level", "version", "figure", "table", "page", "top", "least", "around"]
)
_YEAR = r"(?:(?:19|20)\d\d[a-z]?|n\.d\.)"
_AUTHOR_YEAR = re.compile(
    rf"\s*(?:see |e\.g\.,? )?([A-Z가-힣\u3400-\u9fff][^,;()\d]{{1,60}}?(?:, [^,;()\d]{{1,40}}){{0,4}}?)"
    rf",? ?({_YEAR})(?:, pp?\. ?[\d–-]+)?\s*"
)
_NARRATIVE = re.compile(
    rf"\b([A-Z][\w'’-]{{1,30}})(?: et al\.| (?:and|&) [A-Z][\w'’-]{{1,30}})?(?:['’]s)? \(({_YEAR})\)"
)
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_SQUARED = re.compile(r"(\b[kcm]?m|\bft|\bs|\b[Rrxn]|\d)$")


class Marker(NamedTuple):
    label: str
    url: str


class Citations:
    """Reads markers against a report's lists of references, and notes which references are cited."""

    def __init__(self, blocks: list[Block], lists: list[list[Reference]]) -> None:
        self._lists = [(found[0].line, {entry.label: entry for entry in reversed(found)}) for found in lists]
        self._all = [entry for found in lists for entry in found]
        self._by_label = {entry.label: entry for entry in self._all}
        prose = "\n".join(block.text for block in blocks)
        marked = len(_BRACKETS.findall(prose)) + prose.count("<sup>") + prose.count("](http")
        after = sum(len(_AFTER_A_STOP.findall(block.text)) for block in blocks)
        spaced = {found[2] for found in _SPACED.finditer(prose) if self._is_marker(found)}
        # Bare numbers are markers only in a report that cites that way throughout.
        self._bare: list[re.Pattern[str]] = []
        if "1" in spaced and len(spaced) > max(marked + after, len(self._all) / 5, 1):
            self._bare = [_SPACED, _BEFORE_A_STOP]
        elif "1" in self._by_label and 2 * after > marked:
            self._bare = [_AFTER_A_STOP, _BEFORE_A_STOP]

    def read(self, block: Block) -> tuple[str, list[tuple[int, Marker]]]:
        """The block's plain text, and each marker with its offset in that text."""
        slots: list[list[Marker] | str] = []

        def hold(value: list[Marker] | str) -> str:
            slots.append(value)
            return chr(_FIRST_SLOT + len(slots) - 1)

        text = re.sub(_SLOT, "", block.text)
        for pattern, replace in self._styles(block.line, hold):
            text = re.sub(pattern, replace, text)
        text = re.sub(
            rf"[(（](?:[Ss]ources?: ?)?((?:{_SLOT}[,;]? ?)+)[)）]", lambda group: re.sub("[,; ]", "", group[1]), text
        )
        pieces, markers, length = [], [], 0
        for number, piece in enumerate(re.split(f" *({_SLOT})", re.sub(" {2,}", " ", plain(text)))):
            held = slots[ord(piece) - _FIRST_SLOT] if number % 2 else piece
            if isinstance(held, str):
                pieces.append(f" {held}" if number % 2 else held)
                length += len(pieces[-1])
            else:
                markers += [(length, marker) for marker in held]
        return "".join(pieces), markers

    def _styles(
        self, line: int, hold: Callable[[list[Marker] | str], str]
    ) -> list[tuple[str | re.Pattern[str], Callable[[re.Match[str]], str]]]:
        def numbered(found: re.Match[str], numbers: str) -> str:
            labels = _expanded(numbers)
            return hold([self._lookup(label, line) for label in labels]) if labels else found[0]

        def link(found: re.Match[str]) -> str:
            words, number = found[1], re.fullmatch(r"\W*(\d{1,3})\W*", found[1])
            if not URL.match(found[2]):
                return numbered(found, number[1]) if number else words
            before = found.string[max(found.start() - 12, 0) : found.start()]
            aside = re.search(r"([(（]([Ss]ources?: ?)?|\)[,;] ?)$", before) and re.match(
                r"[)）]|[,;] ?\[", found.string[found.end() : found.end() + 3]
            )
            return ("" if number or aside or URL.match(words) else words) + hold([Marker(words, address(found[2]))])

        def leftover(found: re.Match[str]) -> str:
            kind, *parts = found[1].split("\ue202")
            if kind == "entity":
                return "".join(re.findall(r'"([^"]*)"', "".join(parts))[1:2])
            return (
                hold([Marker(part, "") for part in parts if part.startswith("turn")]) if kind.endswith("cite") else ""
            )

        def raised(found: re.Match[str]) -> str:
            squared = found[1] in ("2", "3", "²", "³") and _SQUARED.search(
                found.string[max(found.start() - 4, 0) : found.start()]
            )
            return found[0] if squared or not self._all else numbered(found, found[1].translate(_RAISED))

        def bare(found: re.Match[str]) -> str:
            if found.re is _AFTER_A_STOP:
                return numbered(found, found[1])
            return found[0].removesuffix(found[2]) + numbered(found, found[2]) if self._is_marker(found) else found[0]

        def in_brackets(found: re.Match[str]) -> str:
            cited = [_AUTHOR_YEAR.fullmatch(part) for part in re.split("[;；]", found[1])]
            named = [(part, self._by_author(part[1], part[2])) for part in cited if part]
            # Without a reference, "(March 2031)" is a date. With a comma it is a citation that leads nowhere.
            if len(named) < len(cited) or not all(entry or re.search(r", ?\d|et al", part[0]) for part, entry in named):
                return found[0]
            return hold([Marker(part[0].strip(), entry.url if entry else "") for part, entry in named])

        def narrative(found: re.Match[str]) -> str:
            entry = self._by_author(found[1], found[2])
            return found[0] + (hold([Marker(found[0], entry.url)]) if entry else "")

        return [
            (r"`([^`\n]{1,300})`", lambda found: hold(found[1])),
            ("\ue200([^\ue200\ue201]{0,2000})\ue201", leftover),
            # The same, after a copy that dropped the private characters around it.
            (r"(?:file)?cite((?:turn\d+[a-z]+\d+){1,50})", lambda found: hold([Marker(found[1], "")])),
            (r"【([^【】]{0,40}†[^【】]{0,80})】", lambda found: hold([Marker(found[1], "")])),
            (LINK, link),
            (f"<?({URL.pattern})>?", lambda found: hold([Marker(found[1], address(found[1]))])),
            (_BRACKETS, lambda found: hold([self._lookup(found[1], line)]) if found[1] else numbered(found, found[2])),
            (rf"<sup>({_NUMBERS})</sup>", raised),
            ("(?<![₀-₉⁻⁺])([⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3}+)(?![⁻⁺])", raised),
            *((pattern, bare) for pattern in self._bare),
            (r"[(（]([^()（）]{4,300})[)）]", in_brackets),
            (_NARRATIVE, narrative),
        ]

    def _is_marker(self, spaced: re.Match[str]) -> bool:
        return spaced[2] in self._by_label and (spaced[1] or "").lower() not in _NOT_A_CLAIMS_END

    def _lookup(self, label: str, line: int) -> Marker:
        """Where several lists repeat their numbers, only the next one can be meant."""
        entries = next(
            (entries for first, entries in self._lists if first > line), self._lists[-1][1] if self._lists else {}
        )
        return Marker(label, entries[label].url if label in entries else "")

    @cached_property
    def _by_year(self) -> dict[tuple[str, str], list[Reference]]:
        found: dict[tuple[str, str], list[Reference]] = {}
        for entry in self._all:
            if (name := re.match(r"\w+", entry.title)) and (year := re.search(_YEAR, entry.title)):
                found.setdefault((name[0].lower(), year[0]), []).append(entry)
        return found

    def _by_author(self, author: str, year: str) -> Reference | None:
        entries = self._by_year.get((re.split(r"\W", author)[0].lower(), year), [])
        entries = [entry for entry in entries if entry.title.startswith(author.strip())] or entries
        return entries[0] if len({entry.url for entry in entries}) == 1 else None


def _expanded(numbers: str) -> list[str]:
    """1,3-5 as its labels. Nothing where it is an interval, such as [0, 1]."""
    labels: list[str] = []
    for part in re.split("[,，、;]", numbers.replace(" ", "")):
        first, *_, last = map(int, re.split("[-–]", part) * 2)
        if not 0 < first <= last < first + 50:
            return []
        labels += map(str, range(first, last + 1))
    return labels
