"""Which of a report's references a marker means: by its label, its key, or its author and year."""

import re
from collections import defaultdict

from kit.audit.references import Reference
from kit.store.lazy import cached_property

YEAR = r"(?:(?:19|20)\d\d[a-z]?|n\.d\.)"  # 2020, 2020b or n.d.
# A comma, an "and", a bracket, or a stop that is no initial's.
_AFTER_THE_FIRST_AUTHOR = re.compile(r",| and |\(|(?<=\w\w)\.")


class ReferenceIndex:
    """Each look-up gives the reference's `target`, which is empty where there is none."""

    def __init__(self, lists: list[list[Reference]]) -> None:
        self.entries = [entry for entries in lists for entry in entries]
        self.labels = {entry.label for entry in self.entries}
        self.by_key = {entry.label: entry.target for entry in self.entries if entry.keyed}
        self._lists = [(entries[0].line, _first_of_each_label(entries)) for entries in lists]

    def by_label(self, label: str, line: int) -> str:
        entry = self._list_for(line).get(label)
        return entry.target if entry else ""

    def by_author(self, author: str, year: str) -> str:
        """Where several works fit, none is guessed."""
        family_name = re.split(r"\W", author)[0].lower()
        entries = self._by_name_and_year.get((family_name, year), [])
        with_all_authors = [entry for entry in entries if entry.title.startswith(author.strip())]
        targets = {entry.target for entry in with_all_authors or entries}
        return targets.pop() if len(targets) == 1 else ""

    def _list_for(self, line: int) -> dict[str, Reference]:
        """Where several lists repeat their numbers, only the next one can be meant. After the last, that one is."""
        entries: dict[str, Reference] = {}
        for first_line, entries in self._lists:
            if first_line > line:
                return entries
        return entries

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


def _first_of_each_label(entries: list[Reference]) -> dict[str, Reference]:
    return {entry.label: entry for entry in reversed(entries)}
