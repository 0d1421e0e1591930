"""Each claim held against each source that it cites, with people's decisions on top."""

from functools import lru_cache, partial

from pydantic import Field

from kit.audit.claims import Claim, Report
from kit.audit.decisions import Decisions
from kit.evidence.adding import unreachable
from kit.evidence.checking import as_sure_as_its_copy
from kit.evidence.documents import Document, library, text_of
from kit.evidence.matching import Match, matcher
from kit.evidence.secrets import redacted
from kit.evidence.trail import trail
from kit.judge.judge import PAIRS_AT_ONCE, Judge, Judgement, Quote
from kit.judge.kept import Question, judgements
from kit.sources.identity import normal_url
from kit.store import dict_ledger as ledger
from kit.store.folder import Folder
from kit.store.records import Record

# A claim stands when any one source supports it.
_BEST_FIRST = ("supported", "contradicted", "partial", "unsure", "unsupported", "unchecked")
_RISK = {"contradicted": 6, "unsupported": 5, "partial": 4, "unsure": 3, "unchecked": 2, "supported": 1}


class Reopened(Record):
    """A person's decision that no longer stands, as the source is not what it was."""

    verdict: str
    by: str
    note: str
    why: str


class Matched(Record):
    """The saved document that a reference was taken for."""

    document: str
    by: str
    """address, identifier, title or person."""
    doubt: str = ""
    """Why it may be another work. Nothing is checked against it then."""


class Pair(Judgement):
    url: str = ""
    """A reference with no address has a name here."""
    title: str = ""
    """Of a reference that has no address, or whose match is doubtful."""
    match: Matched | None = None
    source: str = ""
    """The same for every address and copy of one work."""
    document: str = ""
    checksum: str = ""
    authority: str = "unknown"
    stale: bool = False
    unreachable: bool = False
    rejected: bool = False
    is_typed: bool = Field(False, exclude=True)
    """Whether its source's text was typed in. Only a person can call it supported."""
    waiting: bool = False
    """The judge has not come to it yet."""
    machine: bool = True
    machine_verdict: str = ""
    """What the judge said before anybody overruled it."""
    judges_quotes: list[Quote] = Field([], exclude=True)
    reopened: Reopened | None = None

    @property
    def work(self) -> str:
        """What counts as one source on the scorecards."""
        return self.source or normal_url(self.url)


class Judged(Claim):
    verdict: str = "unchecked"
    judged_by: str = ""
    machine: bool = True
    reason: str = ""
    model: str = ""
    quotes: list[Quote] = []
    pairs: list[Pair] = []
    risk: float = 0
    """Higher comes first in a review. 0 once a person has decided, or where no citation is needed."""

    @property
    def is_doubtful(self) -> bool:
        return self.needs_a_source and self.verdict != "supported"

    @property
    def standing(self) -> str:
        """Its verdict, or uncited."""
        return "uncited" if self.verdict == "unchecked" and self.letter == "F" else self.verdict

    @property
    def waiting(self) -> bool:
        return any(pair.waiting for pair in self.pairs)

    @property
    def reopened(self) -> bool:
        return self.machine and any(pair.reopened for pair in self.pairs)


def judged(folder: Folder, report: Report, decisions: Decisions, seconds: float | None = None) -> list[Judged]:
    """What has no judgement yet is judged for about `seconds`, important claims first. The rest is left waiting."""
    documents = library(folder)
    matches = matches_of(folder, report)
    titles = {normal_url(entry.target): entry.title or entry.link_text for entry in report.references}
    failed = unreachable(folder)
    rejected = trail(folder).rejected_sources

    def readable(url: str) -> Document | None:
        match = matches[normal_url(url)]
        return match.document if match and match.is_readable else None

    @lru_cache(maxsize=PAIRS_AT_ONCE)
    def text(document: str) -> str:
        return text_of(folder, documents[document])

    # Claims on one source go together, so that it is read once.
    cited = sorted((not claim.important, url, claim.text) for claim in report.claims for url in claim.targets)
    questions = {
        (claim, url): Question(claim, found.checksum, partial(text, found.id))
        for _, url, claim in cited
        if (found := readable(url))
    }
    made = dict(zip(questions, judgements(folder, list(questions.values()), seconds), strict=True))

    def pair(claim: Claim, url: str) -> Pair:
        match = matches[normal_url(url)]
        if found := readable(url):
            result = _checked(made[claim.text, url], found, rejected.get(found.source, ""))
            result.source = documents[found.copy_of or found.id].source
        else:
            result = _unchecked(match, failed.get(normal_url(redacted(url)), ""))
        result.url = url
        if url not in claim.urls or (match and match.doubt):
            result.title = titles[normal_url(url)]
        if match and match.document.status == "usable":
            result.match = Matched(document=match.document.id, by=match.by, doubt=match.doubt)
        return result

    judge = Judge(folder).name
    results = []
    for claim in report.claims:
        targets = [url for url in claim.targets if url in claim.urls or matches[normal_url(url)]]
        unresolved = [label for label in claim.unresolved if claim.addressless.get(label) not in targets]
        resolved = claim.model_copy(update={"unresolved": unresolved})
        results.append(_decided(resolved, [pair(claim, url) for url in targets], decisions, judge))
    return results


def matches_of(folder: Folder, report: Report) -> dict[str, Match | None]:
    """The saved document of each cited reference, by the normal form of its address."""
    saved = matcher(folder)
    cited = (reference for reference in report.references if reference.cited)
    return {normal_url(r.target): saved.match(r.target, r.title, r.link_text) for r in cited}


def _checked(judgement: Judgement | None, document: Document, rejection: str) -> Pair:
    made = judgement or Judgement(verdict="unchecked", reason="It waits for the judge.")
    pair = Pair(
        **dict(as_sure_as_its_copy(made, document)),
        is_typed=bool(document.typed_by),
        document=document.id,
        checksum=document.checksum,
        authority=document.authority,
        stale=document.expired or document.altered,
        waiting=not judgement,
    )
    if rejection:
        pair.rejected = True
        pair.verdict = "unsupported"
        pair.reason = f"The study rejected this source: {rejection}"
    return pair


def _unchecked(match: Match | None, failure: str) -> Pair:
    """`failure` is why the last fetch of it failed."""
    if not match:
        reason = f"It could not be fetched: {failure}." if failure else "It is not saved in the study."
        return Pair(verdict="unchecked", unreachable=bool(failure), reason=reason)
    found = match.document
    if found.status == "no usable content":
        return Pair(verdict="unchecked", unreachable=True, reason=f"No usable content: {found.reason}.")
    if found.status != "usable":
        return Pair(verdict="unchecked", reason=f"Its source is {found.status}.")
    return Pair(verdict="unchecked", reason=f"It may be the saved “{found.title}”, but {match.doubt}.")


def _decided(claim: Claim, pairs: list[Pair], decisions: Decisions, judge: str) -> Judged:
    bare = Pair(verdict="unchecked", reason=_why_bare(claim))
    on_the_whole = []
    for pair in pairs or [bare]:
        pair.judged_by = pair.judged_by or judge
        pair.machine_verdict = pair.verdict
        pair.judges_quotes = pair.quotes
        address = normal_url(pair.url)
        opinion = decisions.verdicts.get((claim.id, address, True))
        if opinion and not _what_changed(opinion, pair) and not pair.rejected:
            _overrule(pair, opinion)
        # A claim that had no source when it was decided has its decision under the empty address.
        event = decisions.verdicts.get((claim.id, address, False)) or decisions.verdicts.get((claim.id, "", False))
        if not event or event["event"] == "undecide":
            continue
        if why := _what_changed(event, pair):
            pair.reopened = Reopened(verdict=event["verdict"], by=event["by"], note=event["note"], why=why)
        elif (event.get("on_the_whole") or address not in event["sources"]) and not pair.checksum:
            on_the_whole.append(event)  # It names no page, so none counts as checked.
        else:
            _overrule(pair, event)
    order = sorted(pairs or [bare], key=lambda p: (_BEST_FIRST.index(p.verdict), p.machine, -(p.support or 0)))
    best = order[0]
    if len(on_the_whole) == len(order):
        best = bare
        _overrule(best, on_the_whole[0])
    risk = 0 if not best.machine or not claim.needs_a_source else _RISK[best.verdict] + 1.5 * (claim.letter == "F")
    fields = {name: getattr(best, name) for name in ("verdict", "judged_by", "machine", "reason", "model", "quotes")}
    weight = 10 * claim.important + (claim.letter == "A") - (best.support or 0) / 2
    return Judged(**dict(claim), **fields, pairs=order if pairs else [], risk=round(risk + weight, 3) if risk else 0)


def _why_bare(claim: Claim) -> str:
    if not claim.needs_a_source:
        return "It needs no citation."
    if claim.addressless:
        return "Its reference has no address, and no saved document has its title."
    if claim.unresolved:
        return f"Its marker leads nowhere: {', '.join(claim.unresolved)}."
    return "It needs a citation and has none."


def _what_changed(event: ledger.Event, pair: Pair) -> str:
    """How the source differs from the one that was decided on. Empty where the decision stands."""
    address = normal_url(pair.url)
    seen = event["sources"].get(address, "")
    # A decision of format 1 does not say which sources were rejected then.
    if pair.rejected and address not in event.get("rejected", [address]):
        return "the study has rejected the source since"
    if seen == pair.checksum:
        return ""
    if not seen:
        return "" if event["verdict"] == pair.machine_verdict else "the source was not saved then"
    return "the source has changed since" if pair.checksum else "the source cannot be read now"


def _overrule(pair: Pair, event: ledger.Event) -> None:
    pair.verdict = event["verdict"]
    pair.judged_by = event["by"]
    pair.machine = event["machine"]
    pair.reason = event["note"]
    pair.quotes = [Quote(**quote) for quote in event.get("quotes", [])] or pair.quotes
