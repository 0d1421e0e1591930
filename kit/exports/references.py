"""The works that a brief cites, numbered as they are first cited."""

from collections.abc import Sequence

from kit.evidence.corpus import Corpus
from kit.evidence.documents import Document
from kit.evidence.quotes import Quoted
from kit.exports.blocks import Block, Heading, Paragraph, Span
from kit.exports.wording import Wording

_MOST_AUTHORS = 3


class References:
    def __init__(self, documents: Corpus, say: Wording) -> None:
        self.works: dict[str, Document] = {}
        """By their sources' ids, in the order of their numbers."""
        self._documents = documents
        self._say = say

    def number_of(self, document: Document) -> int:
        cited = self.works.setdefault(document.source, document)
        if cited.abstract_only:
            self.works[document.source] = document
        return list(self.works).index(document.source) + 1

    def marker(self, document: Document) -> Span:
        number = self.number_of(document)
        return Span(f"[{number}]", f"#reference_{number}")

    def citations(self, quotes: Sequence[Quoted]) -> list[Span | str]:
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
        return [*blocks, *(self._entry(number, work) for number, work in enumerate(self.works.values(), 1))]

    def _entry(self, number: int, work: Document) -> Paragraph:
        say = self._say
        authors = "; ".join(work.authors[:_MOST_AUTHORS]) + (say("et_al") if work.authors[_MOST_AUTHORS:] else "")
        year = f"({work.year or say('no_date')})"
        title = Span(work.title.rstrip(". "), style="emphasis")
        named: list[Span | str] = [f"{authors} {year}. ", title, ". "] if authors else [title, f" {year}. "]
        address = address_of(work)
        anchor = f"reference_{number}"
        entry = [Span(f"[{number}]", f"#{anchor}"), " ", *named, Span(address or say("no_address"), address)]
        if work.abstract_only:
            entry += [" ", Span(say("abstract_only"), style="warning")]
        return Paragraph(entry, "reference", anchor)


def address_of(work: Document) -> str:
    return work.address or (work.doi and f"https://doi.org/{work.doi}")
