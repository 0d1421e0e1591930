"""Whether a reference names a document by its title, and what speaks against that."""

import re

from kit.evidence.documents import Document
from kit.models.words import normal_form, script, terms
from kit.sources.identity import is_distinctive, title_key
from kit.store.lazy import cached_property

_ALIKE = 0.8
"""Of the words of a title and of a reference's field together, the share that both must have."""
_ALIKE_WITH_ITS_AUTHOR = 0.5
_FEWEST_OF_A_START = 3
_ENOUGH_TO_TELL = 6
"""A reference with so many words names its work or its authors."""
_MOST_FIELDS = 8
"""A title may itself hold the marks that part the fields of a reference."""
_FIELD_END = re.compile(r"(?<!\w)[-–—]|[-–—](?!\w)|[.,;|\"“”«»()\[\]《》「」『』。、?!]|(?<!\w)['‘]|['’](?!\w)")
_YEAR = re.compile(r"(?<![\d.:])(?:19|20)\d\d(?!\.?\d)")


class Wording:
    """What a report says of a work: its entry among the references, or the words of its link."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.words = set(terms(text))

    @cached_property
    def _fields(self) -> dict[str, set[str]]:
        """Each run of its fields, as a title's key, with its words."""
        parts = [(title_key(part), set(terms(part))) for part in _FIELD_END.split(normal_form(self._text))]
        runs = {}
        for first in range(len(parts)):
            key = ""
            words: set[str] = set()
            for part_key, part_words in parts[first : first + _MOST_FIELDS]:
                key += part_key
                words = words | part_words
                runs[key] = words
        return runs

    def has_the_title_of(self, document: Document) -> bool:
        """Whole and on its own. With the first author, either side of its colon will do."""
        sides = document.title.split(":", 1) if self._has_the_author_of(document) else []
        return any(key in self._fields for key in filter(None, map(title_key, [document.title, *sides])))

    def resembles(self, document: Document, title: set[str]) -> bool:
        """`title` is its words. Search engines cut a long one short, with three dots."""
        before_the_cut, *rest = re.split(r"\.\.\.|…", self._text)
        start = set(terms(before_the_cut)[:-1])
        if rest and len(start) >= _FEWEST_OF_A_START and start <= title:
            return True
        least = _ALIKE_WITH_ITS_AUTHOR if self._has_the_author_of(document) else _ALIKE
        return any(len(title & words) >= max(least * len(title | words), 2) for words in self._fields.values())

    def doubt_about(self, document: Document) -> str:
        """Why it may be another work, though it has the title."""
        if not is_distinctive(document.title) and not self._has_the_author_of(document):
            return "other works may have so short a title"
        years = {int(year) for year in _YEAR.findall(self._text) if year not in document.title}
        if document.year and years and all(abs(year - document.year) > 1 for year in years):
            return "the years differ"
        return ""

    def names_another_work_than(self, document: Document) -> bool:
        """One in another script may describe the work in words of its own."""
        own = " ".join([document.title, *document.authors])
        said = {word for word in self.words if word.isalpha() and len(word) > 1}
        return len(said) >= _ENOUGH_TO_TELL and script(self._text) == script(own) and not said & set(terms(own))

    def _has_the_author_of(self, document: Document) -> bool:
        family_name = " ".join(document.authors[:1]).split(",")[0]
        return not self.words.isdisjoint(terms(family_name)[-1:])
