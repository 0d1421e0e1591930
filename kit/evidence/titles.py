"""Whether a reference names a document by its title, and what speaks against that."""

import re

from kit.evidence.document import Document
from kit.models.words import normal_form, script, terms
from kit.sources.identity import is_distinctive, title_key
from kit.store.lazy import cached_property

_ALIKE = 0.8
"""Of the words of a title and of a reference's field together, the share that both must have."""
_ALIKE_WITH_ITS_AUTHOR = 0.5  # Less will do, as the author's name speaks for the match too.
_FEWEST_IN_COMMON = 2  # One word makes no likeness.
_FEWEST_OF_A_START = 3  # Words of a title that was cut short. Fewer would fit many titles.
_MOST_YEARS_APART = 1  # A paper often appears online in the year before its issue.
_ENOUGH_TO_TELL = 6
"""A reference with so many words names its work or its authors."""
_MOST_FIELDS = 8
"""A title may itself hold the marks that part the fields of a reference."""
_FIELD_END = re.compile(
    r"(?<!\w)[-–—]|[-–—](?!\w)"  # A dash that joins no words.
    r"|[.,;|\"“”«»()\[\]《》「」『』。、?!]"
    r"|(?<!\w)['‘]|['’](?!\w)"  # A single quotation mark that is no apostrophe.
)
_YEAR = re.compile(r"(?<![\d.:])(?:19|20)\d\d(?!\.?\d)")  # Not part of a number such as 2010.11929.
# What may follow a title and names no journal: the day of access, or a site that only lists others' papers.
_NO_VENUE = re.compile(
    r"\b(?:accessed|retrieved|available)\b.*|\b(?:et al|online|pdf|url|researchgate|semantic scholar)\b", re.I
)
_ELLIPSIS = re.compile(r"\.\.\.|…")


class Wording:
    """What a report says of a work: its entry among the references, or the words of its link."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words = set(terms(text))

    @cached_property
    def _fields(self) -> dict[str, set[str]]:
        """Each run of its fields, as a title's key, with its words."""
        parts = _FIELD_END.split(normal_form(self.text))
        fields = [(title_key(part), set(terms(part))) for part in parts]
        runs = {}
        for first in range(len(fields)):
            key = ""
            words: set[str] = set()
            for field_key, field_words in fields[first : first + _MOST_FIELDS]:
                key += field_key
                words = words | field_words
                runs[key] = words
        return runs

    def has_the_title_of(self, document: Document) -> bool:
        """Whole and on its own. With the first author, either side of its colon will do."""
        titles = [document.title]
        if self._has_the_author_of(document):
            titles += document.title.split(":", 1)
        return any(key in self._fields for key in map(title_key, titles) if key)

    def resembles(self, document: Document, title_words: set[str]) -> bool:
        if self._is_the_start_of(title_words):
            return True
        least_share = _ALIKE_WITH_ITS_AUTHOR if self._has_the_author_of(document) else _ALIKE
        for words in self._fields.values():
            in_common = len(title_words & words)
            if in_common >= _FEWEST_IN_COMMON and in_common >= least_share * len(title_words | words):
                return True
        return False

    def _is_the_start_of(self, title_words: set[str]) -> bool:
        """Search engines cut a long title short, with three dots, and may do so within a word."""
        cut = _ELLIPSIS.search(self.text)
        if not cut:
            return False
        whole_words = set(terms(self.text[: cut.start()])[:-1])
        return len(whole_words) >= _FEWEST_OF_A_START and whole_words <= title_words

    def doubt_about(self, document: Document) -> str:
        """Why it may be another work, though it has the title."""
        if not is_distinctive(document.title) and not self._has_the_author_of(document):
            return "other works may have so short a title"
        years = {int(year) for year in _YEAR.findall(self.text) if year not in document.title}
        if document.year and years and all(abs(year - document.year) > _MOST_YEARS_APART for year in years):
            return "the years differ"
        return ""

    def names_another_work_than(self, document: Document) -> bool:
        """One in another script may describe the work in words of its own."""
        title_and_authors = " ".join([document.title, *document.authors])
        words = {word for word in self.words if word.isalpha() and len(word) > 1}
        if len(words) < _ENOUGH_TO_TELL or script(self.text) != script(title_and_authors):
            return False
        return words.isdisjoint(terms(title_and_authors))

    def names_a_venue_of(self, document: Document) -> bool:
        """Whether the title is followed by words other than the authors' names, as by a journal or a conference."""
        title_words = set(terms(document.title))
        fields = _FIELD_END.split(normal_form(self.text))
        in_common = [len(title_words.intersection(terms(field))) for field in fields]
        if not any(in_common):
            return False
        after_the_title = " ".join(fields[in_common.index(max(in_common)) + 1 :])
        words = set(terms(_NO_VENUE.sub("", after_the_title)))
        other_words = words - title_words - set(terms(" ".join(document.authors)))
        return any(word.isalpha() and len(word) > 1 for word in other_words)

    def _has_the_author_of(self, document: Document) -> bool:
        """By the first author's family name, as in "Bo Ash" or "Ash, B.", where it is Ash."""
        if not document.authors:
            return False
        before_the_comma = document.authors[0].partition(",")[0]
        family_name = terms(before_the_comma)[-1:]
        return not self.words.isdisjoint(family_name)
