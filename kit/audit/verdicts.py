"""Each claim held against each source that it cites, with people's decisions on top."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial

from kit.audit.claims import Claim
from kit.audit.decisions import Decisions
from kit.evidence.adding import unreachable
from kit.evidence.documents import Document, by_address, text_of
from kit.evidence.secrets import redacted
from kit.evidence.trail import trail
from kit.judge.judge import PAIRS_AT_ONCE, Judge, Judgement, Quote
from kit.judge.kept import Question, judgements
from kit.sources.identity import identity_keys, normal_url
from kit.store import ledger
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


class Pair(Judgement):
    url: str = ""
    document: str = ""
    checksum: str = ""
    authority: str = "unknown"
    stale: bool = False
    unreachable: bool = False
    rejected: bool = False
    waiting: bool = False
    """The judge has not come to it yet."""
    machine: bool = True
    machine_verdict: str = ""
    """What the judge said before anybody overruled it."""
    reopened: Reopened | None = None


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
    def waiting(self) -> bool:
        return any(pair.waiting for pair in self.pairs)

    @property
    def reopened(self) -> bool:
        return self.machine and any(pair.reopened for pair in self.pairs)


def judged(folder: Folder, claims: Sequence[Claim], decisions: Decisions, seconds: float | None = None) -> list[Judged]:
    """What has no judgement yet is judged for about `seconds`, important claims first. The rest is left waiting."""
    saved = by_address(folder)
    failed = unreachable(folder)
    rejected = trail(folder).rejected_sources

    @cache
    def document(url: str) -> Document | None:
        return next((saved[key] for key in identity_keys(redacted(url)) if key in saved), None)

    @lru_cache(maxsize=PAIRS_AT_ONCE)
    def text(url: str) -> str:
        return text_of(folder, found) if (found := document(url)) else ""

    # Claims on one source go together, so that it is read once.
    cited = sorted((not claim.important, url, claim.text) for claim in claims for url in claim.urls)
    questions = {
        (claim, url): Question(claim, found.checksum, partial(text, url))
        for _, url, claim in cited
        if (found := document(url)) and found.status == "usable"
    }
    made = dict(zip(questions, judgements(folder, list(questions.values()), seconds), strict=True))

    def pair(claim: Claim, url: str) -> Pair:
        found = document(url)
        if not found or found.status != "usable":
            return _unchecked(url, found, failed.get(normal_url(redacted(url)), ""))
        judgement = made[claim.text, url]
        result = Pair(
            **dict(judgement or Judgement(verdict="unchecked", reason="It waits for the judge.")),
            url=url,
            document=found.id,
            checksum=found.checksum,
            authority=found.authority,
            stale=found.expired or found.altered,
            waiting=not judgement,
        )
        if why := rejected.get(found.source):
            result.rejected = True
            result.verdict = "unsupported"
            result.reason = f"The study rejected this source: {why}"
        return result

    judge = Judge(folder)
    return [_decided(claim, [pair(claim, url) for url in claim.urls], decisions, judge.name) for claim in claims]


def _unchecked(url: str, found: Document | None, failure: str) -> Pair:
    """`failure` is why the last fetch of it failed."""
    no_content = found is not None and found.status == "no usable content"
    if found and no_content:
        reason = f"No usable content: {found.reason}."
    elif found:
        reason = f"Its source is {found.status}."
    else:
        reason = f"It could not be fetched: {failure}." if failure else "It is not saved in the study."
    return Pair(url=url, verdict="unchecked", unreachable=no_content or bool(failure and not found), reason=reason)


def _decided(claim: Claim, pairs: list[Pair], decisions: Decisions, judge: str) -> Judged:
    bare = Pair(verdict="unchecked", reason=_why_bare(claim))
    on_the_whole = []
    for pair in pairs or [bare]:
        pair.judged_by = pair.judged_by or judge
        pair.machine_verdict = pair.verdict
        address = normal_url(pair.url)
        opinion = decisions.verdicts.get((claim.id, address, True))
        if opinion and not _what_changed(opinion, pair) and not pair.rejected:
            _overrule(pair, opinion)
        event = decisions.verdicts.get((claim.id, address, False))
        if not event or event["event"] == "undecide":
            continue
        if why := _what_changed(event, pair):
            pair.reopened = Reopened(verdict=event["verdict"], by=event["by"], note=event["note"], why=why)
        elif event.get("on_the_whole") and not pair.checksum:
            on_the_whole.append(event)  # It names no page, so none counts as checked.
        else:
            _overrule(pair, event)
    order = sorted(pairs or [bare], key=lambda p: (_BEST_FIRST.index(p.verdict), p.machine, -(p.support or 0)))
    best = order[0]
    if len(on_the_whole) == len(order):
        best = bare
        _overrule(best, on_the_whole[0])
    risk = 0 if not best.machine or claim.letter in "DE" else _RISK[best.verdict] + 1.5 * (claim.letter == "F")
    fields = {name: getattr(best, name) for name in ("verdict", "judged_by", "machine", "reason", "model", "quotes")}
    weight = 10 * claim.important + (claim.letter == "A") - (best.support or 0) / 2
    return Judged(**dict(claim), **fields, pairs=order if pairs else [], risk=round(risk + weight, 3) if risk else 0)


def _why_bare(claim: Claim) -> str:
    if claim.letter in "DE":
        return "It needs no citation."
    if claim.unresolved:
        return f"Its marker leads nowhere: {', '.join(claim.unresolved)}."
    return "It needs a citation and has none."


def _what_changed(event: ledger.Event, pair: Pair) -> str:
    """How the source differs from the one that was decided on. Empty where the decision stands."""
    address = normal_url(pair.url)
    seen = event["sources"][address]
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
