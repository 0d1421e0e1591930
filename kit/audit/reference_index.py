"""Which of a report's references a marker means: by its label, its link, its key, or its author and year."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from typing import Literal

from kit.audit.blocks import Block
from kit.audit.references import Reference
from kit.models.words import RAISED_DIGITS
from kit.store.lazy import cached_property

Style = Literal["bracket", "note", "raised"]
"""How a marker is written: as [1], as [^1], or as a raised or bare number."""

YEAR = r"(?:(?:19|20)\d\d[a-z]?|n\.d\.)"  # 2020, 2020b or n.d.
_MAY_CITE = re.compile(rf"[\d{RAISED_DIGITS}]|\[\^")
# A comma, an "and", a bracket, or a stop that is no initial's.
_AFTER_THE_FIRST_AUTHOR = re.compile(r",| and |\(|(?<=\w\w)\.")


class ReferenceIndex:
    """Each look-up gives the reference's `target`, which is empty where there is none, or where several fit."""

    def __init__(self, lists: list[list[Reference]], blocks: list[Block]) -> None:
        self.entries = [entry for entries in lists for entry in entries]
        self.labels = {entry.label for entry in self.entries}
        self.by_key = {entry.label: entry.target for entry in self.entries if entry.keyed}
        self.by_anchor = {anchor: entry for entry in self.entries for anchor in entry.listing.anchors}
        self.anchors_in_prose = {anchor for block in blocks for anchor in block.anchors}
        may_cite = [block.line for block in blocks if block.kind != "heading" and _MAY_CITE.search(block.text)]
        self._notes = _LabelIndex([entries for entries in lists if entries[0].listing.is_note], may_cite)
        self._listed = _LabelIndex([entries for entries in lists if not entries[0].listing.is_note], may_cite)
        self._notes_are_the_list = _notes_are_the_list(self.entries, blocks)

    def by_label(self, label: str, line: int, style: Style) -> str:
        """Notes and a list may both have the label. A raised number does not say which of them it means."""
        in_notes = self._notes.targets(label, line)
        in_the_list = self._listed.targets(label, line)
        if style == "raised":
            return _only(in_notes | in_the_list)
        if style == "note":
            return _only(in_notes if self._notes else in_the_list)
        return _only(in_notes if self._notes_are_the_list and not self._listed else in_the_list)

    def by_link(self, anchor: str, label: str, line: int) -> str:
        """A link may be out of date, and lead to one entry while it shows the number of another."""
        entry = self.by_anchor.get(anchor)
        if not entry:
            return ""
        if entry.label in (label, ""):
            return entry.target
        numbering = self._notes if entry.listing.is_note else self._listed
        return _only({entry.target} | numbering.targets(label, line))

    def by_author(self, author: str, year: str) -> str:
        """Where several works fit, none is guessed."""
        family_name = re.split(r"\W", author)[0].lower()
        entries = self._by_name_and_year.get((family_name, year), [])
        with_all_authors = [entry for entry in entries if entry.title.startswith(author.strip())]
        return _only({entry.target for entry in with_all_authors or entries})

    @cached_property
    def _by_name_and_year(self) -> dict[tuple[str, str], list[Reference]]:
        index = defaultdict(list)
        for entry in self.entries:
            year = re.search(YEAR, entry.title)
            first_author = _AFTER_THE_FIRST_AUTHOR.split(entry.title)[0]
            names = re.findall(r"\w+", first_author.lower())
            if year and names:
                for name in {names[0], names[-1]}:  # The family name comes first, or last.
                    index[name, year[0]].append(entry)
        return index


class _LabelIndex:
    """Where the labels of some lists lead. A report of several answers has lists after each, which repeat them."""

    def __init__(self, lists: list[list[Reference]], citing_lines: list[int]) -> None:
        side_by_side = defaultdict(list)  # Lists with nothing between them that could cite the second.
        for entries in lists:
            if any(entry.label for entry in entries):
                side_by_side[bisect_left(citing_lines, entries[0].line)].append(entries)
        self._first_lines = [group[0][0].line for group in side_by_side.values()]
        self._targets = [_targets_by_label(_meant(group)) for group in side_by_side.values()]

    def __bool__(self) -> bool:
        return bool(self._targets)

    def targets(self, label: str, line: int) -> set[str]:
        """Only the next lists can be meant. After the last, those are."""
        if not self._targets:
            return set()
        position = min(bisect_right(self._first_lines, line), len(self._targets) - 1)
        return self._targets[position].get(label, set())


def _meant(lists: list[list[Reference]]) -> list[list[Reference]]:
    """[1] means a list that is written so, and the references before any further reading under its own heading."""
    lists = [entries for entries in lists if any(entry.listing.bracketed for entry in entries)] or lists
    return [entries for entries in lists if entries[0].listing.headed] or lists


def _targets_by_label(lists: list[list[Reference]]) -> dict[str, set[str]]:
    targets = defaultdict(set)
    for entries in lists:
        for entry in entries:
            targets[entry.label].add(entry.target)
    return targets


def _notes_are_the_list(entries: list[Reference], blocks: list[Block]) -> bool:
    """Whether [1] may mean a note: the notes are all that stands under "References", or nothing cites them as notes."""
    if all(entry.listing.is_note and entry.listing.headed for entry in entries):
        return True
    is_linked = any(entry.listing.is_note and entry.listing.anchors for entry in entries)
    return not is_linked and not any("[^" in block.text for block in blocks)


def _only(targets: set[str]) -> str:
    return next(iter(targets)) if len(targets) == 1 else ""
