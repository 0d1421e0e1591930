"""The brief's answers by axis, its conflicts, and the works that they cite. Only what is supported now is an answer."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kit.evidence.claims import claims as all_claims
from kit.evidence.claims import conflicts, independent_groups
from kit.evidence.grid.records import GridCell
from kit.evidence.grid.standing import whole_grid
from kit.evidence.questions import weaknesses
from kit.evidence.records import Claim, Conflict, Passage
from kit.evidence.trail import trail
from kit.evidence.withheld import Withheld
from kit.exports.blocks import Block, Heading, Items, Paragraph, Span, quoted_cells
from kit.exports.compared import compared
from kit.exports.references import marker
from kit.exports.wording import Wording
from kit.library.document import Document
from kit.plan.map.domain_map import read_map
from kit.store.folder import Folder


class Answered:
    """Making it numbers the references, so the numbers are the same wherever it is made."""

    def __init__(self, folder: Folder, *, with_conflicts: bool = True) -> None:
        self.folder = folder
        self.plan = read_map(folder)
        self.say = Wording(self.plan)
        self.trail = trail(folder)
        self.library = self.trail.library
        self.withheld = Withheld(folder, self.trail)
        self.claims = [claim for claim in all_claims(folder) if claim.status == "supported"]
        self.works: dict[str, Document] = {}
        """Those that are cited, by their sources' ids, in the order of their numbers."""
        self.grid = whole_grid(folder, self.trail)
        self._in_the_table = {cell.claim for cell in self.grid.cells}
        self.answers = list(self._answers())
        self.conflicts = list(self._conflicts(conflicts(folder))) if with_conflicts else []

    def number_of(self, document: Document) -> int:
        """A work gets its number when it is first asked for. Its full text takes the place of its abstract."""
        cited = self.works.setdefault(document.source, document)
        if cited.abstract_only:
            self.works[document.source] = document
        return list(self.works).index(document.source) + 1

    def citation(self, document: Document, page: int = 0, address: str = "") -> list[Span | str]:
        """To follow a sentence: the work's number, with its page or cell, or that only its abstract was read."""
        spans: list[Span | str] = [" ", marker(self.number_of(document))]
        if document.abstract_only:
            spans += [" ", Span(self.say("abstract_only"), style="warning")]
        elif address:
            spans += [" ", Span(f"({address})", style="quiet")]
        elif page:
            spans += [" ", Span(self.say("page", n=page), style="quiet")]
        if document.retracted:
            spans += [" ", Span(self.say("retracted"), style="warning")]
        return spans

    def _cited(self, cell: GridCell) -> list[Span | str]:
        return self.citation(self.library[cell.document], cell.page or 0, cell.address)

    def _answers(self) -> Iterator[Block]:
        yield Heading(1, self.say("answers"))
        table = list(compared(self.grid, self.say, self._cited))
        opening = "how_to_read" if self.claims else "no_answers"
        yield Paragraph(self.say(opening), "quiet")
        yield from table
        for label, by_question in self._by_axis().items():
            yield Heading(2, label)
            for question, answering in by_question.items():
                if question or len(by_question) > 1:
                    yield Heading(3, question or self.say("other_findings"))
                claims = [claim for claim in answering if claim.id not in self._in_the_table]
                if len(claims) < len(answering):
                    yield Paragraph(self.say("in_the_table"))
                if claims:
                    yield Items([list(self._claim(claim, claims)) for claim in claims])
                    yield self._firmness(claims)

    def _by_axis(self) -> dict[str, dict[str, list[Claim]]]:
        """Claims by the label of their axis and by their question, in the map's order.

        A claim for a question that the map lacks comes after those that it has, and one with no axis comes last.
        """
        labels = {axis.id: axis.label for axis in self.plan.axes}
        grouped: dict[str, dict[str, list[Claim]]] = {label: {} for label in labels.values()}
        on_the_map = set()
        for axis in self.plan.axes:
            for question in dict.fromkeys(axis.questions):
                on_the_map.add(question)
                if answering := [claim for claim in self.claims if question in claim.questions]:
                    grouped[axis.label].setdefault(question, []).extend(answering)
        for claim in self.claims:
            if on_the_map.isdisjoint(claim.questions) and claim.id not in self._in_the_table:
                by_question = grouped.setdefault(labels.get(claim.axis, self.say("other_findings")), {})
                by_question.setdefault(next(iter(claim.questions), ""), []).append(claim)
        return {label: by_question for label, by_question in grouped.items() if by_question}

    def _claim(self, claim: Claim, beside: Sequence[Claim]) -> Iterator[Block]:
        say = self.say
        is_quoted = any(quote.text == claim.text and not quote.table for quote in claim.quotes)
        words = f"“{claim.text}”" if is_quoted else claim.text
        text: list[Span | str] = [words]
        places = {(quote.source, quote.page, quote.address, quote.abstract_only): quote for quote in claim.quotes}
        for quote in places.values():
            text += self.citation(self.library[quote.document], quote.page, quote.address)
        if claim.sources == 1 and any(other.sources > 1 for other in beside):
            text += [" ", Span(say("one_source_only"), style="warning")]
        if claim.machine_only:
            text += [" ", Span(say("machine_only"), style="warning")]
        yield Paragraph(text)
        for quote in claim.quotes:
            if quote.table or quote.text != claim.text:
                yield from self._quote(quote)
        for caveat in claim.caveats:
            yield Paragraph([Span(say("caveat"), style="strong"), " ", caveat])
        for difference in claim.differences:
            yield Paragraph([Span(say("both_stand"), style="strong"), " ", difference])
        for quote in claim.against:
            yield Paragraph([Span(say("against"), style="strong")])
            yield from self._quote(quote)

    def _quote(self, quote: Passage, *, set_aside: bool = False) -> list[Block]:
        source = self.citation(self.library[quote.document], quote.page, quote.address)
        if set_aside:
            source += [" ", Span(self.say("set_aside"), style="warning")]
        if quote.table:
            return quoted_cells(quote.table, source)
        return [Paragraph([f"“{quote.text}”", *source], "quote")]

    def _firmness(self, claims: Sequence[Claim]) -> Paragraph:
        """How many independent sources the claims rest on, of what authority, and what weakens them."""
        say = self.say
        quotes = [quote for claim in claims for quote in claim.quotes]
        groups = independent_groups([self.library[quote.document] for quote in quotes])
        levels: Counter[str] = Counter()
        for best, *_ in groups:
            level = say.term("authority", best.authority)
            levels[say("guessed_authority", level=level) if best.authority_is_guessed else level] += 1
        if len(levels) == 1:
            (kinds,) = levels
        else:
            kinds = ", ".join(f"{level}: {count}" for level, count in levels.items())
        text: list[Span | str] = [say("rests_on", n=len(groups), kinds=kinds)]
        for weakness in weaknesses(claims, len(groups)):
            style = "warning" if weakness in ("one source", "abstract") else ""
            text += [" ", Span(say.term("gap", weakness), style=style)]
        return Paragraph(text, "quiet")

    def _conflicts(self, recorded: Sequence[Conflict]) -> Iterator[Block]:
        if recorded:
            yield Heading(1, self.say("conflicts"))
        for conflict in recorded:
            rows = self.trail.steps.conflicts[conflict.id].rows
            if self.withheld.rows.intersection(rows):  # Its words may tell what that side said.
                conflict.topic = self.say("withheld_conflict")
                conflict.resolution = ""
            yield Heading(2, conflict.topic)
            yield Paragraph(f"{self.say.term('conflict', conflict.state)} {conflict.resolution}".strip())
            for side in conflict.sides:
                yield from self._quote(side, set_aside=side.row in conflict.losers)
