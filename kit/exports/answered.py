"""The brief's answers by axis, and its conflicts. They hold only what is supported now."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from kit.evidence.claims import claims as all_claims
from kit.evidence.claims import conflicts, independent_groups
from kit.evidence.questions import weaknesses
from kit.evidence.records import Claim, Conflict, Passage
from kit.evidence.trail import trail
from kit.evidence.withheld import Withheld
from kit.exports.blocks import Block, Heading, Items, Paragraph, Span
from kit.exports.references import References, Wording
from kit.library.document import Document
from kit.plan.map.domain_map import read_map
from kit.store.folder import Folder


class Answered:
    """Making it numbers the references, so the numbers are the same wherever it is made."""

    def __init__(self, folder: Folder, *, with_conflicts: bool = True) -> None:
        self.plan = read_map(folder)
        self.say = Wording(self.plan)
        self.trail = trail(folder)
        self.withheld = Withheld(folder, self.trail)
        self.claims = [claim for claim in all_claims(folder) if claim.status == "supported"]
        self.references = References(self.trail.library, self.say)
        self.answers = list(self._answers())
        self.conflicts = list(self._conflicts(conflicts(folder))) if with_conflicts else []

    def _answers(self) -> Iterator[Block]:
        yield Heading(1, self.say("answers"))
        opening = "how_to_read" if self.claims else "no_answers"
        yield Paragraph(self.say(opening), "quiet")
        for label, by_question in self._by_axis().items():
            yield Heading(2, label)
            for question, claims in by_question.items():
                if question or len(by_question) > 1:
                    yield Heading(3, question or self.say("other_findings"))
                yield Items([list(self._claim(claim, claims)) for claim in claims])
                yield self._firmness(claims)

    def _by_axis(self) -> dict[str, dict[str, list[Claim]]]:
        """Claims by the label of their axis and by their question, in the map's order."""
        grouped: dict[str, dict[str, list[Claim]]] = defaultdict(lambda: defaultdict(list))
        for label, question, claim in self._placed_claims():
            grouped[label][question].append(claim)
        return grouped

    def _placed_claims(self) -> Iterator[tuple[str, str, Claim]]:
        """A claim for a question that the map lacks comes after those that it has, and one with no axis comes last."""
        on_the_map = {question for axis in self.plan.axes for question in axis.questions}
        off_the_map = [claim for claim in self.claims if on_the_map.isdisjoint(claim.questions)]
        for axis in self.plan.axes:
            for question in dict.fromkeys(axis.questions):
                for claim in self.claims:
                    if question in claim.questions:
                        yield axis.label, question, claim
            for claim in off_the_map:
                if claim.axis == axis.id:
                    yield axis.label, _first_question(claim), claim
        axes = {axis.id for axis in self.plan.axes}
        for claim in off_the_map:
            if claim.axis not in axes:
                yield self.say("other_findings"), _first_question(claim), claim

    def _claim(self, claim: Claim, beside: Sequence[Claim]) -> Iterator[Block]:
        say = self.say
        is_quoted = any(quote.text == claim.text for quote in claim.quotes)
        words = f"“{claim.text}”" if is_quoted else claim.text
        text = [words, *self.references.citations(claim.quotes)]
        if claim.sources == 1 and any(other.sources > 1 for other in beside):
            text += [" ", Span(say("one_source_only"), style="warning")]
        if claim.machine_only:
            text += [" ", Span(say("machine_only"), style="warning")]
        yield Paragraph(text)
        for quote in claim.quotes:
            if quote.text != claim.text:
                yield self._quote(quote)
        for caveat in claim.caveats:
            yield Paragraph([Span(say("caveat"), style="strong"), " ", caveat])
        for difference in claim.differences:
            yield Paragraph([Span(say("both_stand"), style="strong"), " ", difference])
        for quote in claim.against:
            yield Paragraph([Span(say("against"), style="strong")])
            yield self._quote(quote)

    def _quote(self, quote: Passage) -> Paragraph:
        return Paragraph([f"“{quote.text}”", *self.references.citations([quote])], "quote")

    def _firmness(self, claims: Sequence[Claim]) -> Paragraph:
        """How many independent sources the claims rest on, of what authority, and what weakens them."""
        say = self.say
        quotes = [quote for claim in claims for quote in claim.quotes]
        groups = independent_groups([self.trail.library[quote.document] for quote in quotes])
        levels = Counter(self._authority_of(group[0]) for group in groups)
        if len(levels) == 1:
            (kinds,) = levels
        else:
            kinds = ", ".join(f"{level}: {count}" for level, count in levels.items())
        text: list[Span | str] = [say("rests_on", n=len(groups), kinds=kinds)]
        for weakness in weaknesses(claims, len(groups)):
            style = "warning" if weakness in ("one source", "abstract") else ""
            text += [" ", Span(say.term("gap", weakness), style=style)]
        return Paragraph(text, "quiet")

    def _authority_of(self, document: Document) -> str:
        level = self.say.term("authority", document.authority)
        if document.authority_is_guessed:
            return self.say("guessed_authority", level=level)
        return level

    def _conflicts(self, recorded: Sequence[Conflict]) -> Iterator[Block]:
        yield Heading(1, self.say("conflicts"))
        if not recorded:
            yield Paragraph(self.say("no_conflicts"))
        for conflict in recorded:
            rows = self.trail.steps.conflicts[conflict.id].rows
            if self.withheld.rows.intersection(rows):  # Its words may tell what that side said.
                conflict.topic = self.say("withheld_conflict")
                conflict.resolution = ""
            yield Heading(2, conflict.topic)
            yield Paragraph(f"{self.say.term('conflict', conflict.state)} {conflict.resolution}".strip())
            yield from (self._side(conflict, side) for side in conflict.sides)

    def _side(self, conflict: Conflict, side: Passage) -> Paragraph:
        paragraph = self._quote(side)
        if side.row in conflict.losers:
            paragraph.text = [*paragraph.text, " ", Span(self.say("set_aside"), style="warning")]
        return paragraph


def _first_question(claim: Claim) -> str:
    return next(iter(claim.questions), "")
