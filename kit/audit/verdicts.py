"""Each claim held against each source that it cites, with people's decisions on top."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial

from kit.audit.claims import Claim
from kit.audit.shelf import DECISIONS
from kit.evidence.adding import unreachable
from kit.evidence.documents import Document, by_address, text_of
from kit.evidence.secrets import redacted
from kit.evidence.trail import trail
from kit.judge.judge import PAIRS_AT_ONCE, Judge, Judgement, Quote
from kit.judge.kept import Question, judgements
from kit.sources.identity import identity_keys, normal_url
from kit.store import ledger
from kit.store.folder import Folder

# A claim stands when any one source supports it.
_BEST_FIRST = ("supported", "contradicted", "partial", "unsure", "unsupported", "unchecked")
_RISK = {"contradicted": 6, "unsupported": 5, "partial": 4, "unsure": 3, "unchecked": 2, "supported": 1}


class Pair(Judgement):
    url: str = ""
    document: str = ""
    checksum: str = ""
    authority: str = "unknown"
    stale: bool = False
    unreachable: bool = False
    waiting: bool = False
    """The judge has not come to it yet."""
    machine: bool = True
    machine_verdict: str = ""
    """What the judge said before anybody overruled it."""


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


def judged(folder: Folder, claims: Sequence[Claim], seconds: float | None = None) -> list[Judged]:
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
            result.verdict = "unsupported"
            result.reason = f"The study rejected this source: {why}"
        return result

    judge = Judge(folder)
    decisions: dict[str, list[ledger.Event]] = {}
    for event in sorted(ledger.read(folder, DECISIONS), key=lambda event: not event.get("machine")):
        if event["event"] == "decide":
            decisions.setdefault(event["claim"], []).append(event)
    return [
        _decided(claim, [pair(claim, url) for url in claim.urls], decisions.get(claim.id, []), judge.name)
        for claim in claims
    ]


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


def _decided(claim: Claim, pairs: list[Pair], decisions: list[ledger.Event], judge: str) -> Judged:
    why = (
        f"Its marker leads nowhere: {', '.join(claim.unresolved)}."
        if claim.unresolved
        else "It needs a citation and has none."
    )
    bare = Pair(verdict="unchecked", reason="It needs no citation." if claim.letter in "DE" else why)
    for pair in pairs or [bare]:
        pair.judged_by = pair.judged_by or judge
        pair.machine_verdict = pair.verdict
        for event in decisions:
            if (seen := event["sources"].get(normal_url(pair.url))) is None:
                continue
            if seen and seen != pair.checksum:
                pair.reason += f" {event['by']} decided on an older text of this source."
                continue
            pair.verdict, pair.judged_by, pair.machine = event["verdict"], event["by"], event["machine"]
            pair.reason = event["note"]
            pair.quotes = [Quote(**quote) for quote in event.get("quotes", [])] or pair.quotes
    order = sorted(pairs or [bare], key=lambda p: (_BEST_FIRST.index(p.verdict), p.machine, -(p.support or 0)))
    best = order[0]
    risk = 0 if not best.machine or claim.letter in "DE" else _RISK[best.verdict] + 1.5 * (claim.letter == "F")
    fields = {name: getattr(best, name) for name in ("verdict", "judged_by", "machine", "reason", "model", "quotes")}
    weight = 10 * claim.important + (claim.letter == "A") - (best.support or 0) / 2
    return Judged(**dict(claim), **fields, pairs=order if pairs else [], risk=round(risk + weight, 3) if risk else 0)
