"""What stands around a claim in its report, and may say the year or the party that the claim leaves unsaid."""

import re
from itertools import groupby
from typing import NamedTuple

from kit.readers.report.claims import Report, ReportClaim
from kit.text.patterns import YEAR
from kit.text.subjects import party_of

_LONGEST_LINE = 500  # Characters. Each cell of a row has the whole row in its context.
_YEAR = re.compile(rf"\b{YEAR}\b")
_SUMMING_UP = re.compile(r"summary|conclusion|takeaway|findings|abstract|in short|요약|결론|摘要|结论|总结|结语", re.I)


class Context(NamedTuple):
    """The nearest first."""

    rest: str
    """Of its own sentence or row."""
    before: str
    """The sentence before it, or a row's caption."""
    heading: str
    title: str

    @property
    def text(self) -> str:
        return "\n".join(dict.fromkeys(line[:_LONGEST_LINE] for line in self if line))

    def settles(self, claim: ReportClaim) -> set[str]:
        """What it says of when and whom, as far as the claim does not. A summary's heading says neither."""
        settled = {claim.caption}
        if not _YEAR.search(claim.text):
            settled.update(_YEAR.findall(self.text))
        if not party_of(claim.as_meant):
            settled.update(map(party_of, (self.rest, self.before)))
            if self.heading != self.title and not _SUMMING_UP.search(self.heading):
                settled.add(self.heading)
        return settled - {""}


def contexts_of(report: Report) -> dict[str, Context]:
    """By each claim's id. A row or an item takes nothing from the one above, which is as a rule on something else."""
    contexts = {}
    lead_in = ""
    for _, in_a_block in groupby(report.claims, lambda claim: claim.block):
        before = lead_in
        for _, in_a_sentence in groupby(in_a_block, lambda claim: claim.sentence):
            pieces = list(in_a_sentence)
            for claim in pieces:
                contexts[claim.id] = _context(claim, pieces, before, report.title)
            before = " ".join(claim.as_meant for claim in pieces)
        if claim.kind != "item":
            lead_in = before if claim.kind == "paragraph" else ""
    return contexts


def _context(claim: ReportClaim, pieces: list[ReportClaim], before: str, title: str) -> Context:
    rest = "; ".join(other.as_meant for other in pieces if other.text != claim.text)
    if claim.kind == "heading":
        return Context(rest, "", "", title)
    return Context(rest, claim.caption if claim.kind == "row" else before, claim.section, title)
