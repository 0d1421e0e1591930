"""The works that a brief cites, numbered as they are first cited."""

from collections.abc import Sequence
from typing import Any

from kit.evidence.records import Passage
from kit.exports.blocks import Block, Heading, Paragraph, Span
from kit.library.document import Document
from kit.library.library import Library
from kit.plan.map.domain_map import DomainMap
from kit.plan.map.lenses import language_of
from kit.readers.records.source import Source, address_of
from kit.store.yamlfile import template


class Wording:
    def __init__(self, plan: DomainMap) -> None:
        stated = plan.defaults.language.lower()[:2]
        self.language = stated if stated in ("ko", "zh") else language_of(plan.topic)
        self._phrases = template(f"brief/{self.language}.yaml")

    def __call__(self, phrase: str, **values: Any) -> str:
        """A phrase with two forms has the first for an `n` of 1."""
        wording = self._phrases[phrase]
        if isinstance(wording, list):
            singular, plural = wording
            wording = singular if values["n"] == 1 else plural
        return wording.format(**values)

    def with_page(self, quote: str, page: int | None) -> str:
        if not page:
            return quote
        return f"{quote} {self('page', n=page)}"

    def term(self, kind: str, name: str) -> str:
        """One of the kit's terms, as a stranger would say it. One with no entry stays as it is."""
        return self._phrases[kind].get(name, name)


_MOST_AUTHORS = 3  # Then "et al.", as in most styles of citation.


class References:
    def __init__(self, documents: Library, say: Wording) -> None:
        self.works: dict[str, Document] = {}
        """By their sources' ids, in the order of their numbers."""
        self._documents = documents
        self._say = say

    def number_of(self, document: Document) -> int:
        """A work gets its number when it is first asked for. Its full text takes the place of its abstract."""
        cited = self.works.setdefault(document.source, document)
        if cited.abstract_only:
            self.works[document.source] = document
        return list(self.works).index(document.source) + 1

    def marker(self, document: Document) -> Span:
        number = self.number_of(document)
        return Span(f"[{number}]", f"#reference_{number}")

    def citations(self, quotes: Sequence[Passage]) -> list[Span | str]:
        """To follow a sentence: each work's number, with its page or that only its abstract was read."""
        spans: list[Span | str] = []
        places = {(quote.source, quote.page, quote.abstract_only): quote for quote in quotes}
        for quote in places.values():
            spans += [" ", self.marker(self._documents[quote.document])]
            if quote.abstract_only:
                spans += [" ", Span(self._say("abstract_only"), style="warning")]
            elif quote.page:
                spans += [" ", Span(self._say("page", n=quote.page), style="quiet")]
        return spans

    def section(self) -> list[Block]:
        if not self.works:
            return []
        blocks: list[Block] = [Heading(1, self._say("references"))]
        if guessed := sum(bool(work.guessed) for work in self.works.values()):
            blocks.append(Paragraph(self._say("guessed_details", n=guessed), "quiet"))
        blocks += [self._entry(number, work) for number, work in enumerate(self.works.values(), 1)]
        return blocks

    def _entry(self, number: int, work: Document) -> Paragraph:
        anchor = f"reference_{number}"
        link = link_to(work)
        address = Span(link or self._say("no_address"), link)
        entry = [Span(f"[{number}]", f"#{anchor}"), " ", *self._authors_year_and_title(work), address]
        if work.abstract_only:
            entry += [" ", Span(self._say("abstract_only"), style="warning")]
        return Paragraph(entry, "reference", anchor)

    def _authors_year_and_title(self, work: Document) -> list[Span | str]:
        """With no authors, the title comes first."""
        authors = "; ".join(work.authors[:_MOST_AUTHORS])
        if len(work.authors) > _MOST_AUTHORS:
            authors += self._say("et_al")
        year = work.year or self._say("no_date")
        title = Span(work.title.rstrip(". "), style="emphasis")
        if not authors:
            return [title, f" ({year}). "]
        return [f"{authors} ({year}). ", title, ". "]


def link_to(work: Document) -> str:
    return address_of(Source(url=work.address, doi=work.doi))
