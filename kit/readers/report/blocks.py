"""A report's lines, sorted into blocks of prose and lists of references."""

import re
from dataclasses import replace

from kit.readers.report.markdown import Block, Definitions, has_words, plain
from kit.readers.report.references import Entry, lists_of, url_in, words_and_links
from kit.readers.report.rows import Row, may_cite
from kit.readers.report.wording import is_a_citation, opens_with_an_author, points_back, reads_as_an_entry
from kit.text.identity import URL, site_of
from kit.text.markdown import BACK_ARROWS
from kit.text.patterns import REFERENCES_HEADING, YEAR
from kit.text.words import RAISED_DIGITS

_LONGEST_WRAPPED = 10_000  # A text with no empty line is still cut into paragraphs.
_LONGEST_ENTRY = 2000  # An entry with no address must not take in all the text after it.
_FULL_LINE = 55  # Characters. A shorter line was ended by its writer, and not by the margin.
_LONGEST_HEADING = 120  # Of a list of references.
_LINES_AHEAD = 3  # How far below a heading an entry may stand, for the heading to be one among the references.
# [1], \[1\], [2_14] or [^note], with or without a colon after it.
_LABEL = re.compile(r"\\?\[\^?(?P<label>[\d_]{1,8}|(?<=\^)[\w-]{1,40})\\?\](?P<colon>:?)")
_LABELS = re.compile(rf"(?:{_LABEL.pattern}\s*)+")
_LINK_TARGET = re.compile(r"\(<?https?://\S+( \"[^\"]*\")?\)")  # (https://example.org "A title")
_YEAR = re.compile(rf"\b{YEAR}")
# A note links back to the text, by an arrow or by its own label.
_BACK_ARROW = re.compile(rf"\[[{BACK_ARROWS}][^\]]{{0,2}}\]\(#[^()]{{0,200}}\)")
_LINKED_LABEL = re.compile(r"(?:<sup>)?\[\[?(?P<label>[^\s\[\]]{1,15})\]?\]\(#(?P<anchor>[^()\s]{1,200})\)(?:</sup>)?")
_NUMBERED_MARKER = re.compile(rf"(?:\[|<sup>)\d|[.,”][{RAISED_DIGITS}]")
_NOTES_HEADING = re.compile(r"[\W\d_]{0,12}(?:(?:foot|end)?notes|[각미]주|주석?|[脚尾]注|注释)[\W_]{0,8}", re.I)
_EMPHASISED = re.compile(r"([*_]{1,3})[^*_]+\1[:：]?")
_NO_HEADING = 7  # The level of a line that only looks like a heading, below Markdown's six.
# A line of a table of contents: "2. [Costs](#costs)".
_CONTENTS = re.compile(r"[-*+\d.\s]{0,20}\[[^\]]{4,200}\]\(#[^)]{0,300}\)")
_CELL_BORDER = re.compile(r"(?<!\\)\|")
# A short line that is all bold, and no sentence, is a heading.
_BOLD = re.compile(r"\*\*[^*\[]{1,80}(?<![.。])\*\*:?")
# What a finished line may end in: punctuation, emphasis or a marker.
_ENDED = re.compile(r"[.!?:;。！？：；)\]”\"*\d]$")


def split(lines: list[Block], definitions: Definitions) -> tuple[list[Block], list[list[Entry]]]:
    """The prose, and each list of references. A report of several answers has a list after each.

    In the prose, a row's cells are parted by tabs, and a paragraph that was wrapped keeps its line ends.
    """
    sorter = _Sorter(definitions)
    lines = [line for line in lines if not _CONTENTS.fullmatch(line.text)]
    for position, line in enumerate(lines):
        following = lines[position + 1 : position + 1 + _LINES_AHEAD]
        sorter.take(line, following)
    sorter.take_closing_list()
    return sorter.blocks, lists_of(sorter.entries, definitions)


class _Sorter:
    """Takes the lines in their order, and makes each a part of a block or of an entry."""

    def __init__(self, definitions: Definitions) -> None:
        self.blocks: list[Block] = []
        self.entries: list[Entry] = []
        self._definitions = definitions
        self._in_references = False
        """Whether the lines are under a heading such as "References"."""
        self._references_level = 0
        self._in_notes = False
        """Whether that heading is one such as "Notes"."""
        self._in_a_group = False
        """Whether another heading has come since that one."""
        self._group = Block(-1, "", "")
        """That heading. A sentence straight under it does not end the references."""
        self._cites_by_number = False
        self._anchors_above: set[str] = set()
        self._header: tuple[str, ...] = ()
        """Of the table that is being read."""
        self._previous = Block(-1, "", "")
        self._taken_early = 0
        """The number of a line that was taken with the one before it."""

    def take(self, line: Block, following: list[Block]) -> None:
        if line.line_number != self._taken_early:
            self._sort(line, following)
        self._previous = line
        self._anchors_above.update(line.anchors)

    def _sort(self, line: Block, following: list[Block]) -> None:
        if not has_words(line.text):
            self._end_table_unless_it_has(line)
        elif line.kind == "definition":
            self._take_definition(line)
        elif _opens_references(line) or self._opens_notes(line, following):
            self._in_references = True
            self._in_notes = bool(_NOTES_HEADING.fullmatch(line.text))
            self._references_level = line.level or _NO_HEADING
            self._in_a_group = False
        elif self._heads_a_group(line, following):
            self._in_a_group = True
            self._group = line
        elif line.kind == "heading":
            self._in_references = False
            self.blocks.append(line)
        elif not (self._try_note(line) or self._try_labelled_entry(line, following) or self._try_listed_entry(line)):
            self._take_prose(line)

    def _add_entry(self, line: Block, label: str, text: str, *, bracketed: bool = False, is_note: bool = False) -> None:
        headed = self._in_references and not self._in_a_group
        entry = Entry(line.line_number, label, text, line.anchors, bracketed, is_note, headed)
        entry.among_notes = self._in_references and self._in_notes
        self.entries.append(entry)

    def _opens_notes(self, line: Block, following: list[Block]) -> bool:
        """The word "Notes" may head anything, so a numbered citation must follow it."""
        if not (self._cites_by_number and following and _NOTES_HEADING.fullmatch(line.text)):
            return False
        return following[0].label == "1" and any(other.label and is_a_citation(other.text) for other in following)

    def _take_definition(self, line: Block) -> None:
        if label := _LABEL.fullmatch(f"[{line.label}]"):
            self._add_entry(line, label["label"], line.text, bracketed=True, is_note=line.label.startswith("^"))
        elif self._url(line.text):
            self._add_entry(line, "", line.text, bracketed=True)

    def _heads_a_group(self, line: Block, following: list[Block]) -> bool:
        """A heading inside the references, such as "Books", only groups them."""
        if not self._in_references:
            return False
        if self._is_a_subheading(line, following):
            return True
        near = [other for other in following if other.line_number - line.line_number <= _LINES_AHEAD]
        listed = [other for other in near if other.kind == "item" or _LABEL.match(other.text)]
        if line.kind == "heading" and self.entries and any(self._url(other.text) for other in listed):
            return True
        first = next((other for other in near if other.kind == "item" and other.label), None)
        if not self._cites_by_number or not first or _is_note(first) or not self._has_an_address_or_year(first):
            return False
        is_the_first_group = _opens_references(self._previous)
        if line.kind == "heading":
            return is_the_first_group or line.level > self._references_level
        goes_on = first.label != "1" or self._ends_in_an_address(first.text)  # And is no list of next steps.
        return self._looks_like_a_heading(line) and (is_the_first_group or goes_on)

    def _is_a_subheading(self, line: Block, following: list[Block]) -> bool:
        """It has less rank than the heading of the references, and an entry is under it, or under the next one."""
        if not following or not self._ranks_below_the_references(line, following):
            return False
        for other in following:
            if _opens_references(other):
                return False
            if other.kind == "heading" and other.level <= min(line.level or _NO_HEADING, self._references_level):
                return False
            if _LABEL.match(other.text) or (other.kind != "row" and reads_as_an_entry(other.text)):
                return True
        return False

    def _ranks_below_the_references(self, line: Block, following: list[Block]) -> bool:
        if line.kind == "heading":
            is_like_the_last = self._in_a_group and line.level == self._group.level
            return line.level > self._references_level or is_like_the_last or _opens_references(self._previous)
        is_set_off = bool(_EMPHASISED.fullmatch(line.text)) or line.text.endswith((":", "："))
        if len(line.text) > _FULL_LINE or _LABEL.match(line.text) or is_a_citation(line.text):
            return False
        if line.kind == "item":  # As in "1. Books", over entries that are no items.
            stands_apart = following[0].line_number > line.line_number + 1 and not _address_below(following, [])
            return is_set_off or (following[0].kind == "paragraph" and stands_apart)
        return is_set_off or self._looks_like_a_heading(line)

    def _looks_like_a_heading(self, line: Block) -> bool:
        """A short paragraph that is no sentence, no entry and no part of one."""
        if line.kind != "paragraph" or len(line.text) > _FULL_LINE or _LABEL.match(line.text):
            return False
        is_a_sentence = line.text.endswith((".", "。"))
        return not (is_a_sentence or self._names_a_work(line) or self._continues_the_last_entry(line))

    def _try_note(self, line: Block) -> bool:
        """Takes a footnote or endnote of a Word file or a web page."""
        linked = _LINKED_LABEL.match(line.text)
        if linked and line.anchors and linked["anchor"] in self._anchors_above:
            self._add_entry(line, linked["label"], line.text[linked.end() :], is_note=True)
        elif _is_note(line):
            self._add_entry(line, line.label, _BACK_ARROW.sub("", line.text), is_note=True)
        else:
            return False
        return True

    def _try_labelled_entry(self, line: Block, following: list[Block]) -> bool:
        """Takes a line that starts with [1], if it is an entry. ChatGPT gives one source several numbers."""
        if not line.text.startswith(("[", "\\[")):
            return False
        if (footnote := _LABEL.match(line.text)) and "^" in footnote[0] and footnote["colon"]:
            text = f"{line.text[footnote.end() :]} {self._take_address_below(following, [])}"
            self._add_entry(line, footnote["label"], text.strip(), bracketed=True, is_note=True)
            return True
        words, links = words_and_links(line.text, {})
        opening = _LABELS.match(words)
        if not opening:
            return False
        text = words[opening.end() :]
        if links:
            text += f" <{links[0]}>"
        text = text.strip()
        if below := self._take_address_below(following, links):
            text = f"{text} {below}"
        elif not (self._in_references or _is_entry(line.text, self._definitions)):
            return False
        for label in _LABEL.finditer(opening[0]):
            self._add_entry(line, label["label"], text, bracketed=True, is_note="^" in label[0])
        return True

    def _take_address_below(self, following: list[Block], links: list[str]) -> str:
        below = _address_below(following, links)
        if below:
            self._taken_early = following[0].line_number
        return below

    def _try_listed_entry(self, line: Block) -> bool:
        """Takes a line under the heading of the references, or the rest of a linked note."""
        if (self._in_references or self._is_below_a_linked_note()) and self._continues_the_last_entry(line):
            self.entries[-1].text += f" {line.text}"
        elif self._in_references and self._names_a_work(line):
            self._add_entry(line, line.label, line.text)
        else:
            return False
        return True

    def _is_below_a_linked_note(self) -> bool:
        if not self.entries or (self.blocks and self.blocks[-1].line_number > self.entries[-1].line):
            return False
        return self.entries[-1].is_note and bool(self.entries[-1].anchors)

    def _names_a_work(self, line: Block) -> bool:
        return line.kind == "item" or self._has_an_address_or_year(line) or opens_with_an_author(line.text)

    def _has_an_address_or_year(self, line: Block) -> bool:
        return bool(self._url(line.text) or _YEAR.search(line.text))

    def _ends_in_an_address(self, text: str) -> bool:
        """As an entry does, where a sentence has a stop or a bracket."""
        words, _ = words_and_links(text, self._definitions)
        return bool(URL.fullmatch(words.rpartition(" ")[2].strip("<>")))

    def _continues_the_last_entry(self, line: Block) -> bool:
        """An entry may be wrapped, and ends with its address. With no label, another year shows another entry."""
        if line.kind == "item" or not self._follows_on(line) or not self.entries:
            return False
        entry = self.entries[-1]
        if len(entry.text) >= _LONGEST_ENTRY or URL.search(entry.text):
            return False
        if entry.label:
            return True
        is_below_it = not self.blocks or self.blocks[-1].line_number < entry.line
        if not is_below_it or self._previous.broken or self._previous is self._group:
            return False
        if _address_below([line], []):
            return True
        has_another_year = _YEAR.search(entry.text) and _YEAR.search(URL.sub("", line.text))
        if opens_with_an_author(entry.text) and not opens_with_an_author(line.text) and not has_another_year:
            return True
        above = self._previous
        return above.kind == "paragraph" and len(above.text) > _FULL_LINE and not _ENDED.search(above.text[-1:])

    def _take_prose(self, line: Block) -> None:
        self._cites_by_number |= bool(_NUMBERED_MARKER.search(line.text))
        if line.kind == "row":
            self._take_row(line)
        elif line.kind == "paragraph" and self._runs_on(line):
            self.blocks[-1].text += f"\n{line.text}"
            self.blocks[-1].anchors += line.anchors
        else:
            kind = line.kind
            if kind == "paragraph" and _BOLD.fullmatch(line.text):
                kind = "heading"
            self.blocks.append(replace(line, kind=kind))  # A copy, as later lines may be added to it.
            self._in_references &= self._in_a_group and self._previous is self._group

    def _take_row(self, line: Block) -> None:
        """A row of the header is a block too only where it may cite something or is linked to."""
        row = line.row or self._row_with_no_rule(line)
        if row.header or may_cite(line.text) or line.anchors:
            self.blocks.append(replace(line, text="\t".join(row.cells), row=row))

    def _row_with_no_rule(self, line: Block) -> Row:
        """People also type tables that are none to Markdown. The first row is their header."""
        inner = line.text.removeprefix("|").removesuffix("|")
        self._end_table_unless_it_has(line)
        row = Row([cell.strip() for cell in _CELL_BORDER.split(inner)], self._header)
        self._header = self._header or tuple(map(plain, row.cells))
        return row

    def _runs_on(self, line: Block) -> bool:
        """Reports also put whole paragraphs on neighbouring lines, so not every line end is a wrap."""
        if not self.blocks:
            return False
        block = self.blocks[-1]
        if block.kind not in ("paragraph", "item") or len(block.text) > _LONGEST_WRAPPED:
            return False
        last_line = block.line_number + block.text.count("\n")
        if last_line != line.line_number - 1:
            return False
        above = self._previous.text
        ended = self._previous.broken or _ENDED.search(above[-1:])
        unfinished = len(above) > _FULL_LINE and line.text[0].isascii() and not ended
        in_a_link = above.count("[") > above.count("]") and "]" in line.text
        return line.text[0].islower() or unfinished or in_a_link

    def take_closing_list(self) -> None:
        """Numbered items with addresses, at the very end, are references though they have no heading."""
        if self.entries and self.blocks and self.entries[0].line < self.blocks[-1].line_number:
            return  # The report has its references further up.
        closing = []
        while self.blocks and self._is_a_numbered_address(self.blocks[-1]):
            item = self.blocks.pop()
            closing.append(Entry(item.line_number, item.label, item.text, item.anchors))
            if self._goes_on_across_a_heading(item):
                self.blocks.pop()
        self.entries = [*reversed(closing), *self.entries]

    def _is_a_numbered_address(self, block: Block) -> bool:
        return bool(block.label and (self._url(block.text) or (self._cites_by_number and points_back(block.text))))

    def _goes_on_across_a_heading(self, item: Block) -> bool:
        """Whether the last two blocks are an entry and a heading. Under that, the numbers may start again."""
        if len(self.blocks) < 2 or self.blocks[-1].kind != "heading":
            return False
        above = self.blocks[-2]
        if not self._cites_by_number or not self._is_a_numbered_address(above):
            return False
        return int(above.label) == int(item.label) - 1 or self._ends_in_an_address(above.text)

    def _end_table_unless_it_has(self, line: Block) -> None:
        if self._previous.kind != "row" or not self._follows_on(line):
            self._header = ()

    def _follows_on(self, line: Block) -> bool:
        return self._previous.line_number == line.line_number - 1

    def _url(self, text: str) -> str:
        return url_in(text, self._definitions)


def _is_note(line: Block) -> bool:
    return bool((line.label or line.anchors) and _BACK_ARROW.search(line.text))


def _is_entry(text: str, definitions: Definitions) -> bool:
    """It starts with [1] and has an address, and is no sentence that starts with a marker."""
    label = _LABEL.match(text)
    if not label:
        return False
    rest = text[label.end() :]
    if rest.startswith("("):
        return bool(_LINK_TARGET.fullmatch(rest))
    return bool(label["colon"] or url_in(rest, definitions))


def _address_below(following: list[Block], links: list[str]) -> str:
    """The next line, where that is only the address that these links lead to."""
    if not following:
        return ""
    words, _ = words_and_links(following[0].text, {})
    below = words.strip("<>")
    if URL.fullmatch(below) and all(site_of(link) == site_of(below) for link in links):
        return below
    return ""


def _opens_references(line: Block) -> bool:
    return line.kind != "item" and len(line.text) < _LONGEST_HEADING and bool(REFERENCES_HEADING.fullmatch(line.text))
