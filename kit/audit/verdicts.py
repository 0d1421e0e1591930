"""A report's claims with their verdicts: the judge's, under a model's opinion, a person's tie and their decision."""

from collections.abc import Sequence

from pydantic import Field

from kit.audit.decisions import WAIVED, Decided, Decisions
from kit.evidence.records import Check
from kit.judge.quotes import Quote
from kit.readers.report.claims import ReportClaim
from kit.store.actors import UNNAMED
from kit.store.files import checksum
from kit.store.records import Record
from kit.text.identity import normal_url
from kit.text.words import terms

FLAGS = {
    "retracted": "a retracted work",
    "another work": "a DOI that is another work's",
    "no such work": "a work that OpenAlex should have, and has not",
    "wrong DOI": "a work under a wrong DOI",
}
"""The findings that count against a reference, each with what a claim then cites."""
FINDINGS = (*FLAGS, "could not ask", "not listed", "found")
WAITS = "It waits for the judge."

# A claim stands when any one source supports it.
_BEST_FIRST = ("supported", "contradicted", "partial", "unsure", "unsupported", "unchecked")
_OF_A_JUDGEMENT = ("verdict", "judged_by", "reason", "working", "read_off", "model", "quotes")
_FROM_THE_BEST_PAIR = (*_OF_A_JUDGEMENT, "machine", "comment", "caveat")
_RISK = {"contradicted": 6, "unsupported": 5, "partial": 4, "unsure": 3, "unchecked": 2, "supported": 1}
_RISK_OF_NO_CITATION = 1.5  # Puts an uncited claim between the unsure and the partial ones.
_RISK_OF_IMPORTANCE = 10  # More than all the rest, so that every important claim comes before the others.
_RISK_OF_OWN_CITATION = 1  # A citation in the sentence is the writer's word. One from nearby is only inferred.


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
    """address, identifier, title, file name, canonical address, organisation, open copy or person."""
    doubt: str = ""
    """Why it may be another work. Nothing is checked against it then."""


class WorkFinding(Record):
    """What is known of the work that a reference names."""

    url: str
    """As in a `Pair`."""
    title: str
    """In the report's words."""
    finding: str
    """One of FINDINGS."""
    reason: str
    doi: str = ""
    open_copy: str = ""
    """These two are OpenAlex's, where it has the cited work."""
    asked_on: str = ""

    @property
    def rank(self) -> int:
        return FINDINGS.index(self.finding)

    @property
    def is_flagged(self) -> bool:
        return self.finding in FLAGS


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
    """The judge has not come to it yet, alone or together with the claim's other sources."""
    is_overruled: bool = Field(False, exclude=True)
    """By a person or a chat model."""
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
    """A claim with a pair for each of its sources. The best pair comes first, and gives the claim its verdict.

    Where it was judged against them together, that gives the verdict, and each quote has its source's `url`. It then
    rests on all of them, so the pair that could hold it back comes first.
    """

    verdict: str = "unchecked"
    judged_by: str = ""
    machine: bool = True
    reason: str = ""
    working: str = ""
    read_off: bool = False
    comment: str = ""
    caveat: str = ""
    """What limits its sentences on the study's trail."""
    model: str = ""
    quotes: list[Quote] = []
    pairs: list[Pair] = []
    flagged: list[WorkFinding] = []
    """The works that it cites and that are retracted, unknown or wrongly identified. Its `caveat` says so too."""
    clash: str = ""
    """What colleagues decided differently. The stricter verdict holds until one of them decides again."""
    risk: float = 0
    """Higher comes first in a review. 0 once a person has decided, or where no citation is needed."""

    @property
    def fact(self) -> tuple[str, ...]:
        """The same for claims that say the same."""
        return (self.caption, *terms(self.as_meant))

    @property
    def is_joint(self) -> bool:
        """Whether its quotes are those of a judgement on several sources together."""
        return any(quote.url for quote in self.quotes)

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
    def rests_on_a_flagged_work(self) -> bool:
        """Whether no other source bears it out."""
        flagged = {normal_url(work.url) for work in self.flagged}
        others = [pair for pair in self.pairs if normal_url(pair.url) not in flagged]
        return bool(flagged) and not any(pair.verdict == "supported" for pair in others)

    @property
    def waiting(self) -> bool:
        return any(pair.waiting for pair in self.pairs)

    @property
    def reopened(self) -> bool:
        return self.machine and any(pair.reopened for pair in self.pairs)


Citation = tuple[Judged, Pair]
"""A claim, with one of the sources that it cites."""


def distinct_citations(claims: Sequence[Judged]) -> list[Citation]:
    """One fact cited to one source counts once, and a person's verdict on any copy of it stands."""
    citations = [(claim, pair) for claim in claims for pair in claim.pairs]
    citations.sort(key=lambda citation: not citation[1].machine)  # People's come last, so they replace the others.
    distinct = {(claim.fact, pair.work): (claim, pair) for claim, pair in citations}
    return list(distinct.values())


def sample(claims: Sequence[Judged]) -> list[Citation]:
    """The citations that the judge left open, in an order that is random and never changes."""
    left_open = {}
    for claim, pair in distinct_citations(claims):
        if pair.machine_verdict in ("unsure", "partial"):
            left_open[checksum(f"{claim.id} {pair.url}")] = (claim, pair)
    return [left_open[lot] for lot in sorted(left_open)]


def is_open(pair: Pair | Judged) -> bool:
    """A machine's `partial` often means that a figure is missing, so it is not yet taken for support."""
    return pair.verdict == "unsure" or (pair.machine and pair.verdict == "partial")


def with_decisions(
    claim: ReportClaim, pairs: list[Pair], decisions: Decisions, judge_name: str, joint: Pair | None = None
) -> Judged:
    """`pairs` hold the judge's verdicts, and are changed in place. `joint` is its verdict on the sources together."""
    sourceless = Pair(verdict="unchecked", reason=_why_sourceless(claim))
    candidates = pairs or [sourceless]
    made = [decisions.verdict_on(claim.id, normal_url(pair.url)) for pair in candidates]
    waivers = [decision for decision in made if decision and decision.verdict == WAIVED]
    if claim.letter != "A" and len(waivers) == len(candidates):
        needs_none = claim.model_copy(update={"letter": "E", "important": False, "urls": [], "inherited_from": None})
        return Judged(**dict(needs_none), judged_by=waivers[0].by, machine=False, reason=waivers[0].note)
    on_the_claim = []
    of_the_whole = _why_the_whole_is_reopened(candidates, made)
    for pair, decision in zip(candidates, made, strict=True):
        pair.judged_by = pair.judged_by or judge_name
        pair.machine_verdict = pair.verdict
        pair.judges_quotes = pair.quotes
        address = normal_url(pair.url)
        opinion = decisions.opinion_on(claim.id, address)
        if opinion and not _what_changed(opinion, pair) and not pair.rejected:
            _overrule(pair, opinion)
        if pair.tie:
            _take_the_tie(pair, pair.tie)
        if not decision or decision.verdict == WAIVED:
            continue
        is_on_this_page = address in decision.sources and not decision.on_the_whole
        if why := _what_changed(decision, pair) or (of_the_whole if _confirms_the_whole(decision) else ""):
            pair.reopened = Reopened(verdict=decision.verdict, by=decision.by, note=decision.note, why=why)
        elif is_on_this_page or pair.checksum:
            _overrule(pair, decision)
        else:
            on_the_claim.append(decision)  # It names no page, so one that is not saved stays unchecked.
    if earlier := decisions.reworded.get(claim.id):
        why = f"the claim was then read as “{earlier.text}”"
        sourceless.reason += f" It was decided ({earlier.verdict}), but {why}."
        for pair in pairs:
            pair.reopened = Reopened(verdict=earlier.verdict, by=earlier.by, note=earlier.note, why=why)
    pairs = sorted(pairs, key=_rank)
    best = pairs[0] if pairs else sourceless
    if len(on_the_claim) == len(candidates):
        best = sourceless
        _overrule(best, on_the_claim[0])
    if joint:
        best = _with_the_joint_verdict(joint, pairs)
    of_the_best = {name: getattr(best, name) for name in _FROM_THE_BEST_PAIR}
    return Judged(**dict(claim), **of_the_best, pairs=pairs, risk=_risk(claim, best))


def flag_works(claims: Sequence[Judged], works: Sequence[WorkFinding]) -> None:
    """The claims are changed in place."""
    flagged = {normal_url(work.url): work for work in works if work.is_flagged}
    for claim in claims:
        if claim.needs_a_source:
            claim.flagged = [flagged[url] for url in dict.fromkeys(map(normal_url, claim.targets)) if url in flagged]
            claim.caveat = " ".join(filter(None, [claim.caveat, *(work.reason for work in claim.flagged)]))
        if claim.machine and claim.rests_on_a_flagged_work:
            claim.risk += _RISK["contradicted"]


def _with_the_joint_verdict(joint: Pair, pairs: list[Pair]) -> Pair:
    """What gives the claim its verdict. `pairs` have the best first, and are sorted anew where that is not one of them.

    It is only the judge's word, so it yields to anybody else's on any of the sources.
    """
    best = pairs[0]
    is_confirmed = not best.machine and best.verdict == joint.verdict
    is_the_judges = not any(pair.is_overruled or pair.rejected or pair.tie for pair in pairs)
    if is_the_judges:
        best = joint
    elif is_confirmed and all(pair.verdict == best.verdict for pair in pairs if pair.checksum):
        best = best.model_copy(update={"quotes": joint.quotes, "working": joint.working, "caveat": joint.caveat})
    else:
        return best
    pairs.sort(key=lambda pair: (not pair.checksum, not pair.conflict, not pair.stale, not pair.caveat))
    pairs[0].waiting = joint.waiting  # So that it counts once among what is left to judge.
    return best


def _rank(pair: Pair) -> tuple[int, bool, float]:
    """By verdict, then a person's before a machine's, then the better supported first."""
    return _BEST_FIRST.index(pair.verdict), pair.machine, -(pair.support or 0)


def _risk(claim: ReportClaim, best: Pair) -> float:
    """Orders a review: important claims first, and then the worse verdict first."""
    if not best.machine or not claim.needs_a_source:
        return 0
    of_the_verdict: float = _RISK[best.verdict]
    if claim.letter == "F":
        of_the_verdict += _RISK_OF_NO_CITATION
    of_the_claim: float = 0
    if claim.important:
        of_the_claim += _RISK_OF_IMPORTANCE
    if claim.letter == "A":
        of_the_claim += _RISK_OF_OWN_CITATION
    of_the_claim -= (best.support or 0) / 2  # Less than a verdict's step, so it orders claims of one verdict.
    return round(of_the_verdict + of_the_claim, 3)


def _why_sourceless(claim: ReportClaim) -> str:
    if not claim.needs_a_source:
        return "It states nothing."
    if claim.addressless:
        return "Its reference has no address, and no saved document has its title."
    if claim.unresolved:
        return f"Its marker leads nowhere: {', '.join(claim.unresolved)}."
    return "It needs a citation and has none."


def _what_changed(decision: Decided, pair: Pair) -> str:
    """How the source differs from the one that was decided on. Empty where the decision stands."""
    address = normal_url(pair.url)
    if pair.rejected and decision.rejected is None:  # Format 1 does not say whether the rejection was there by then.
        return "the study has rejected what it rests on"
    if pair.rejected and address not in (decision.rejected or ()):
        return "the study has rejected what it rests on since"
    checksum_then = decision.sources.get(address, "")
    if checksum_then == pair.checksum:
        return ""
    if not checksum_then:
        judge_agrees = decision.verdict == pair.machine_verdict
        return "" if judge_agrees else "the source was not saved then"
    if not pair.checksum:
        return "the source cannot be read now"
    return "the source has changed since"


def _confirms_the_whole(decision: Decided) -> bool:
    return decision.on_the_whole and decision.verdict == "supported"


def _why_the_whole_is_reopened(pairs: list[Pair], made: Sequence[Decided | None]) -> str:
    """A claim that was confirmed on sources of which none is enough alone falls with any one of them."""
    changes = []
    for pair, decision in zip(pairs, made, strict=True):
        if decision and _confirms_the_whole(decision) and normal_url(pair.url) in decision.sources:
            change = _what_changed(decision, pair)
            if pair.verdict == "supported" and not change:
                return ""
            changes.append(change)
    return "another source that it rests on has changed, or was rejected" if any(changes) else ""


def _overrule(pair: Pair, decision: Decided) -> None:
    pair.by = ""
    pair.is_overruled = True
    pair.verdict = decision.verdict
    pair.judged_by = decision.by
    pair.machine = decision.machine
    pair.reason = decision.note
    pair.comment = decision.comment
    pair.quotes = list(decision.quotes) or pair.quotes


def _take_the_tie(pair: Pair, tie: Check) -> None:
    if pair.verdict != "supported":
        pair.quotes = tie.quotes
    pair.verdict = "supported"
    pair.by = tie.by
    pair.judged_by = tie.by
    pair.machine = False
    pair.reason = ""
