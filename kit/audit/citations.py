"""Citation markers in every style that research tools export. One that leads nowhere is shown, never guessed."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kit.audit.blocks import Block
from kit.audit.markdown import Definitions, Link, address, plain, replaced
from kit.audit.references import Reference
from kit.models.words import RAISED_DIGITS, STOP_WORDS
from kit.sources.identity import URL
from kit.store.lazy import cached_property

_FIRST_SLOT = 0xF0000  # While a block is read, each marker is one private character.
_SLOT = "[\U000f0000-\U000ffffd]"
_NUMBERS = r"\d{1,3}(?: ?[-–,，、;] ?\d{1,3}){0,30}"
_BRACKETS = re.compile(rf"\\?\[(?:\^([\w-]{{1,40}})|({_NUMBERS}))\\?\]")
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
_ONE_RAISED = f"[{RAISED_DIGITS}]{{1,3}}+"
_RAISED = re.compile(
    f"(?<![₀-₉⁻⁺{RAISED_DIGITS}])({_ONE_RAISED}(?:[,–] ?{_ONE_RAISED}){{0,30}})(?![⁻⁺{RAISED_DIGITS}])"
)
_LOWERED = str.maketrans(RAISED_DIGITS, "0123456789")
_SQUARED = re.compile(r"(\b[kcm]?m|\bft|\bs|\b[Rrxn]|(?<![\d.,])\d\d?)$")
_KEY = re.compile(r"\s*(\S+)( (?:pages?|lines?|chunks?) [\d–-]+)?\s*")


class Marker(NamedTuple):
    label: str
    url: str
    """A reference with no address has a name in its place. Empty for a marker that leads nowhere."""


Hold = Callable[[list[Marker] | str], str]
"""Takes markers, or text that is to stay as it is, and gives the character that stands for them."""


class Citations:
    """Reads markers against a report's lists of references, and notes which references are cited."""

    def __init__(self, blocks: list[Block], lists: list[list[Reference]], definitions: Definitions) -> None:
        self._definitions = definitions
        self._lists = [(found[0].line, {entry.label: entry for entry in reversed(found)}) for found in lists]
        self._all = [entry for found in lists for entry in found]
        self._by_label = {entry.label: entry for entry in self._all}
        self._by_key = {entry.label: entry.target for entry in self._all if entry.keyed}
        prose = "\n".join(block.text for block in blocks)
        marked = (
            len(_BRACKETS.findall(prose)) + len(_RAISED.findall(prose)) + prose.count("<sup>") + prose.count("](http")
        )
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

        text = replaced(re.sub(_SLOT, "", block.text), self._definitions, partial(self._link, block.line, hold), hold)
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

    def _link(self, line: int, hold: Hold, link: Link) -> str:
        """Its words stay in the sentence, unless they only name the source."""
        number = re.fullmatch(r"\W*(\d{1,3})\W*", link.words)
        if _BRACKETS.fullmatch(label := f"[{link.label}]"):
            # With definitions for both, CommonMark takes [1][2] for one link.
            if _BRACKETS.fullmatch(f"[{link.words}]"):
                return f"[{link.words}]{'' if link.words.casefold() == link.label.casefold() else label.lower()}"
            marker = self._lookup(link.label.removeprefix("^").lower(), line)
        elif URL.match(link.url):
            marker = Marker(link.words, address(link.url))
        else:
            return f"[{int(number[1])}]" if number and int(number[1]) else link.words
        return ("" if number or link.aside or URL.match(link.words) else link.words) + hold([marker])

    def _styles(self, line: int, hold: Hold) -> list[tuple[str | re.Pattern[str], Callable[[re.Match[str]], str]]]:
        def numbered(found: re.Match[str], numbers: str) -> str:
            labels = _expanded(numbers)
            return hold([self._lookup(label, line) for label in labels]) if labels else found[0]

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
            return found[0] if squared or not self._all else numbered(found, found[1].translate(_LOWERED))

        def bare(found: re.Match[str]) -> str:
            if found.re is _AFTER_A_STOP:
                return numbered(found, found[1])
            return found[0].removesuffix(found[2]) + numbered(found, found[2]) if self._is_marker(found) else found[0]

        def keyed(found: re.Match[str]) -> str:
            keys = [key for part in re.split("[,;]| and ", found[1]) if (key := _KEY.fullmatch(part))]
            known = [key for key in keys if key[1] in self._by_key]
            if not known and not (self._by_key and any(key[2] for key in keys)):
                return found[0]
            return hold([Marker(key[1], self._by_key.get(key[1], "")) for key in keys if key in known or key[2]])

        def in_brackets(found: re.Match[str]) -> str:
            cited = [_AUTHOR_YEAR.fullmatch(part) for part in re.split("[;；]", found[1])]
            named = [(part, self._by_author(part[1], part[2])) for part in cited if part]
            # Without a reference, "(March 2031)" is a date. With a comma it is a citation that leads nowhere.
            if len(named) < len(cited) or not all(entry or re.search(r", ?\d|et al", part[0]) for part, entry in named):
                return found[0]
            return hold([Marker(part[0].strip(), entry.target if entry else "") for part, entry in named])

        def narrative(found: re.Match[str]) -> str:
            entry = self._by_author(found[1], found[2])
            return found[0] + (hold([Marker(found[0], entry.target)]) if entry else "")

        return [
            ("\ue200([^\ue200\ue201]{0,2000})\ue201", leftover),
            # The same, after a copy that dropped the private characters around it.
            (r"(?:file)?cite((?:turn\d+[a-z]+\d+){1,50})", lambda found: hold([Marker(found[1], "")])),
            (r"【([^【】]{0,40}†[^【】]{0,80})】", lambda found: hold([Marker(found[1], "")])),
            (f"<?({URL.pattern})>?", lambda found: hold([Marker(found[1], address(found[1]))])),
            (_BRACKETS, lambda found: hold([self._lookup(found[1], line)]) if found[1] else numbered(found, found[2])),
            (rf"<sup>({_NUMBERS})</sup>", raised),
            (_RAISED, raised),
            *((pattern, bare) for pattern in self._bare),
            (r"[(（]([^()（）]{4,600})[)）]", keyed),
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
        return Marker(label, entries[label].target if label in entries else "")

    @cached_property
    def _by_year(self) -> dict[tuple[str, str], list[Reference]]:
        found: dict[tuple[str, str], list[Reference]] = {}
        for entry in self._all:
            # The first author's family name comes first, or last.
            author = re.findall(r"\w+", re.split(r",| and |\(|(?<=\w\w)\.", entry.title)[0].lower())
            if year := re.search(_YEAR, entry.title):
                for name in {*author[:1], *author[-1:]}:
                    found.setdefault((name, year[0]), []).append(entry)
        return found

    def _by_author(self, author: str, year: str) -> Reference | None:
        entries = self._by_year.get((re.split(r"\W", author)[0].lower(), year), [])
        entries = [entry for entry in entries if entry.title.startswith(author.strip())] or entries
        return entries[0] if len({entry.target for entry in entries}) == 1 else None


def _expanded(numbers: str) -> list[str]:
    """1,3-5 as its labels. Nothing where it is an interval, such as [0, 1]."""
    labels: list[str] = []
    for part in re.split("[,，、;]", numbers.replace(" ", "")):
        first, *_, last = map(int, re.split("[-–]", part) * 2)
        if not 0 < first <= last < first + 50:
            return []
        labels += map(str, range(first, last + 1))
    return labels
