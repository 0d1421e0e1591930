"""A report's lines, sorted into blocks of prose and lists of references."""

import re
from dataclasses import dataclass, field

from kit.audit.markdown import Definitions, Line, plain
from kit.audit.references import Entry, Reference, lists_of, url_in, words_and_links
from kit.sources.identity import URL, site_of

_LONGEST_WRAPPED = 10_000  # A text with no empty line is still cut into paragraphs.
_LONGEST_ENTRY = 2000
_FULL_LINE = 55
_REFERENCES = re.compile(
    r"[\W\d_]{0,12}(?:[IVX]+\. |[一二三四五六七八九十]+、)?(?:(?:key|selected|main|list of|cited|主要|주요) ?)?"
    r"(?:references?|sources?|works cited|citations?|bibliography|(?:foot|end)notes"
    r"|참고 ?(?:자료|문헌)|출처|인용 ?(?:자료|문헌)"
    r"|参考(?:文献|资料|来源|链接)|引用的著作|(?:资料|信息|引用|数据)?来源)"
    r"(?: list| cited| used|列表| ?(?:and|&|/) ?\w+(?: \w+)?)?[\W_]{0,8}(?:\(.{0,60}\))?",
    re.I,
)
_LABEL = re.compile(r"\\?\[\^?([\d_]{1,8}|(?<=\^)[\w-]{1,40})\\?\](:?)")
_LABELS = re.compile(rf"(?:{_LABEL.pattern}\s*)+")
_CONTENTS = re.compile(r"[-*+\d.\s]{0,20}\[[^\]]{4,200}\]\(#[^)]{0,300}\)")
_BOLD = re.compile(r"\*\*[^*\[]{1,80}(?<![.。])\*\*:?")
_ENDED = re.compile(r"[.!?:;。！？：；)\]”\"*\d]$")


@dataclass
class Block:
    kind: str
    """heading, paragraph, item or row."""
    line: int
    text: str
    """A row's cells are parted by tabs. A paragraph that was wrapped keeps its line ends."""
    header: list[str] = field(default_factory=list)
    """Of a row's table."""
    label: str = ""
    """An item's number."""


def split(lines: list[Line], definitions: Definitions) -> tuple[list[Block], list[list[Reference]]]:
    """The prose, and each list of references. A report of several answers has a list after each."""
    sorter = _Sorter(definitions)
    lines = [line for line in lines if not _CONTENTS.fullmatch(line.text)]
    for position, line in enumerate(lines):
        sorter.take(line, lines[position + 1 : position + 4])
    sorter.take_closing_list()
    return sorter.blocks, lists_of(sorter.entries, definitions)


class _Sorter:
    def __init__(self, definitions: Definitions) -> None:
        self.blocks: list[Block] = []
        self.entries: list[Entry] = []
        self._definitions = definitions
        self._listing = False
        """Whether the lines are under a heading such as "References"."""
        self._header: list[str] = []
        self._last = Line(-1, "", "")
        self._taken = 0
        """The number of a line that was taken with the one before it."""

    def take(self, line: Line, following: list[Line]) -> None:
        if line.number != self._taken:
            self._sort(line, following)
        self._last = line

    def _sort(self, line: Line, following: list[Line]) -> None:
        if not re.search(r"\w", line.text):
            self._header = self._header if self._in_a_table(line) else []
        elif line.kind == "definition":
            self._define(line)
        elif _opens_references(line):
            self._listing = True
        elif line.kind == "heading":
            self._heading(line, following)
        elif not (self._labelled(line, following) or self._listed(line)):
            self._prose(line)

    def _define(self, line: Line) -> None:
        label = _LABEL.fullmatch(f"[{line.label}]")
        if label or self._url(line.text):
            self.entries.append(Entry(line.number, label[1] if label else "", line.text, bracketed=True))

    def _heading(self, line: Line, following: list[Line]) -> None:
        """One inside the references only groups them."""
        near = (other for other in following if other.number - line.number <= 3)
        more = any((other.kind == "item" or _LABEL.match(other.text)) and self._url(other.text) for other in near)
        self._listing = self._listing and bool(self.entries) and more
        if not self._listing:
            self.blocks.append(Block("heading", line.number, line.text))

    def _labelled(self, line: Line, following: list[Line]) -> bool:
        """Takes a line that starts with [1], if it is an entry. ChatGPT gives one source several numbers."""
        if not line.text.startswith(("[", "\\[")):
            return False
        words, links = words_and_links(line.text, {})
        if not (labels := _LABELS.match(words)):
            return False
        text = " ".join([words[labels.end() :], *(f"<{url}>" for url in links[:1])]).strip()
        if below := _address_below(following, links):
            self._taken = following[0].number
            text = f"{text} {below}"
        elif not (self._listing or _is_entry(line.text, self._definitions)):
            return False
        found = [label[1] for label in _LABEL.finditer(labels[0])]
        if found[0] == "1":
            self._unlabel_reading_list()
        self.entries += [Entry(line.number, label, text, bracketed=True) for label in found]
        return True

    def _unlabel_reading_list(self) -> None:
        """A numbered reading list just above the real references is not what [1] points to."""
        for entry in reversed(self.entries):
            if entry.bracketed or (self.blocks and entry.line < self.blocks[-1].line):
                break
            entry.label = ""

    def _listed(self, line: Line) -> bool:
        """Takes a line under the heading of the references, or a Word file's footnote."""
        is_item = line.kind == "item"
        if self._listing and not is_item and self._follows_on(line) and self._last_entry_is_open():
            self.entries[-1].text += f" {line.text}"
            return True
        names_a_work = self._listing and (is_item or self._url(line.text) or re.search(r"\b(19|20)\d\d", line.text))
        if names_a_work or (line.label and "[↑](#" in line.text):
            self.entries.append(Entry(line.number, line.label, line.text))
            return True
        return False

    def _last_entry_is_open(self) -> bool:
        if not self.entries or not (entry := self.entries[-1]).label:
            return False
        return len(entry.text) < _LONGEST_ENTRY and not URL.search(entry.text)

    def _prose(self, line: Line) -> None:
        if line.kind == "row":
            self._row(line)
        elif line.kind == "paragraph" and self._runs_on(line):
            self.blocks[-1].text += f"\n{line.text}"
        else:
            is_heading = line.kind == "paragraph" and _BOLD.fullmatch(line.text)
            self.blocks.append(Block("heading" if is_heading else line.kind, line.number, line.text, label=line.label))
            self._listing = False

    def _row(self, line: Line) -> None:
        inner = line.text.removeprefix("|").removesuffix("|")
        cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", inner)]
        self._header = self._header if self._in_a_table(line) else []
        if self._header or "[" in line.text:
            self.blocks.append(Block("row", line.number, "\t".join(cells), self._header))
        self._header = self._header or list(map(plain, cells))

    def _runs_on(self, line: Line) -> bool:
        """Reports also put whole paragraphs on neighbouring lines, so not every line end is a wrap."""
        if not self.blocks or (block := self.blocks[-1]).kind not in ("paragraph", "item"):
            return False
        if len(block.text) > _LONGEST_WRAPPED or block.line + block.text.count("\n") != line.number - 1:
            return False
        above = self._last.text
        ended = self._last.broken or _ENDED.search(above[-1:])
        unfinished = len(above) > _FULL_LINE and line.text[0].isascii() and not ended
        in_a_link = above.count("[") > above.count("]") and "]" in line.text
        return line.text[0].islower() or unfinished or in_a_link

    def take_closing_list(self) -> None:
        """Numbered items with addresses, at the very end, are references though they have no heading."""
        if self.entries and self.blocks and self.entries[0].line < self.blocks[-1].line:
            return
        closing = []
        while self.blocks and self.blocks[-1].label and self._url(self.blocks[-1].text):
            item = self.blocks.pop()
            closing.append(Entry(item.line, item.label, item.text))
        self.entries[:0] = reversed(closing)

    def _in_a_table(self, line: Line) -> bool:
        return self._last.kind == "row" and self._follows_on(line)

    def _follows_on(self, line: Line) -> bool:
        return self._last.number == line.number - 1

    def _url(self, text: str) -> str:
        return url_in(text, self._definitions)


def _is_entry(text: str, definitions: Definitions) -> bool:
    """It starts with [1] and has an address, and is no sentence that starts with a marker."""
    if not (label := _LABEL.match(text)):
        return False
    rest = text[label.end() :]
    if rest.startswith("("):
        return bool(re.fullmatch(r"\(<?https?://\S+( \"[^\"]*\")?\)", rest))
    return bool(label[2] or url_in(rest, definitions))


def _address_below(following: list[Line], links: list[str]) -> str:
    """The next line, where that is only the address that these links lead to."""
    below = words_and_links(following[0].text, {})[0].strip("<>") if following else ""
    return below if URL.fullmatch(below) and all(site_of(link) == site_of(below) for link in links) else ""


def _opens_references(line: Line) -> bool:
    return line.kind != "item" and len(line.text) < 120 and bool(_REFERENCES.fullmatch(line.text))
