"""The records of a claim's verdicts: one for each source that it cites, and one for the claim."""

from pydantic import Field

from kit.evidence.records import Check
from kit.judge.judge import Quote
from kit.readers.report.claims import ReportClaim
from kit.store.actors import UNNAMED
from kit.store.records import Record
from kit.text.identity import normal_url


class Reopened(Record):
    """A person's decision that no longer stands, as the source is not what it was."""

    verdict: str
    by: str
    note: str
    why: str


class MatchedCopy(Record):
    """The saved document that a reference was taken for."""

    document: str
    by: str
    """address, identifier, title or person."""
    doubt: str = ""
    """Why it may be another work. Nothing is checked against it then."""


class Pair(Check):
    """A report's claim against one of the sources that it cites.

    Where the study has tied such a claim to that source, `id` is that claim's. A reference with no address has a name
    for its `url`, and only such a one or a doubtful match has a `title`.
    """

    match: MatchedCopy | None = None
    unreachable: bool = False
    is_typed: bool = Field(False, exclude=True)
    """Whether its source's text was typed in. Only a person can call it supported."""
    waiting: bool = False
    """The judge has not come to it yet."""
    machine_verdict: str = ""
    """What the judge said before anybody overruled it."""
    judges_quotes: list[Quote] = Field([], exclude=True)
    tie: Check | None = Field(None, exclude=True)
    """A person's tie of these very words to this source, which stands."""
    comment: str = ""
    """What a person wrote for the report's readers. Their `reason` is a note, which stays in the study."""
    reopened: Reopened | None = None

    @property
    def work(self) -> str:
        """What counts as one source on the scorecards."""
        return self.source or normal_url(self.url)


class Judged(ReportClaim):
    """A claim with a pair for each of its sources. The best pair comes first, and gives the claim its verdict."""

    verdict: str = "unchecked"
    judged_by: str = ""
    machine: bool = True
    reason: str = ""
    comment: str = ""
    caveat: str = ""
    """What limits its sentences on the study's trail."""
    model: str = ""
    quotes: list[Quote] = []
    pairs: list[Pair] = []
    clash: str = ""
    """What colleagues decided differently. The stricter verdict holds until one of them decides again."""
    risk: float = 0
    """Higher comes first in a review. 0 once a person has decided, or where no citation is needed."""

    @property
    def is_doubtful(self) -> bool:
        return self.needs_a_source and self.verdict != "supported"

    @property
    def public_reason(self) -> str:
        """The only reason that may leave the study."""
        return self.reason if self.machine else self.comment

    @property
    def public_judge(self) -> str:
        """A person's name stays in the study."""
        return self.judged_by if self.machine else UNNAMED

    @property
    def can_be_waived(self) -> bool:
        """A citation of its own is the writer's word that a source says so."""
        return self.letter in "BCF"

    @property
    def standing(self) -> str:
        """Its verdict, or uncited."""
        if self.verdict == "unchecked" and self.letter == "F":
            return "uncited"
        return self.verdict

    @property
    def waiting(self) -> bool:
        return any(pair.waiting for pair in self.pairs)

    @property
    def reopened(self) -> bool:
        return self.machine and any(pair.reopened for pair in self.pairs)
