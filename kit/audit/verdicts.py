"""Each claim held against each source that it cites, with people's decisions on top."""

from collections.abc import Sequence
from functools import cache

from kit.audit.claims import Claim
from kit.audit.judge import Judge, Judgement, Quote
from kit.audit.shelf import DECISIONS
from kit.evidence.adding import unreachable
from kit.evidence.documents import Document, by_address, text_of
from kit.evidence.secrets import redacted
from kit.evidence.trail import trail
from kit.sources.identity import identity_keys, normal_url
from kit.store import ledger
from kit.store.files import checksum
from kit.store.folder import Folder, cached_each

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
    judged_by: str = ""
    machine: bool = True
    machine_verdict: str = ""
    """What the judge said before anybody overruled it."""


class Judged(Claim):
    verdict: str = "unchecked"
    judged_by: str = ""
    machine: bool = True
    reason: str = ""
    quotes: list[Quote] = []
    pairs: list[Pair] = []
    risk: float = 0
    """Higher comes first in a review. 0 once a person has decided, or where no citation is needed."""


def judged(folder: Folder, name: str, claims: Sequence[Claim]) -> list[Judged]:
    judge, saved, failed = Judge(folder), by_address(folder), unreachable(folder)
    rejected = trail(folder).rejected_sources

    @cache
    def document(url: str) -> Document | None:
        return next((saved[key] for key in identity_keys(redacted(url)) if key in saved), None)

    @cache
    def text(url: str) -> str:
        return text_of(folder, found) if (found := document(url)) else ""

    def key(claim: Claim, found: Document) -> str:
        return checksum(f"{judge.kind} {judge.version} {found.checksum} {claim.text}")[:24]

    cited = sorted(((url, claim) for claim in claims for url in claim.urls), key=lambda pair: pair[0])
    wanted = {key(c, d): (c.text, url) for url, c in cited if (d := document(url)) and d.status == "usable"}
    made = cached_each(
        folder, f"judged-{name}", wanted, lambda p: judge.check(p[0], text(p[1])).model_dump(), "Judging"
    )
    judgements = dict(zip(wanted, made, strict=True))

    def pair(claim: Claim, url: str) -> Pair:
        if not (found := document(url)):
            why = failed.get(normal_url(redacted(url)))
            return Pair(
                url=url,
                verdict="unchecked",
                unreachable=bool(why),
                reason=f"It could not be fetched: {why}." if why else "It is not saved in the study.",
            )
        if found.status != "usable":
            no_content = found.status == "no usable content"
            return Pair(
                url=url,
                verdict="unchecked",
                unreachable=no_content,
                reason=f"No usable content: {found.reason}." if no_content else f"Its source is {found.status}.",
            )
        fields = {"document": found.id, "checksum": found.checksum, "authority": found.authority}
        result = Pair(**judgements[key(claim, found)], **fields, url=url, stale=found.expired or found.altered)
        if why := rejected.get(found.source):
            result.verdict, result.reason = "unsupported", f"The study rejected this source: {why}"
        return result

    decisions: dict[str, list[ledger.Event]] = {}
    for event in sorted(ledger.read(folder, DECISIONS), key=lambda event: not event.get("machine")):
        if event["event"] == "decide":
            decisions.setdefault(event["claim"], []).append(event)
    return [
        _decided(claim, [pair(claim, url) for url in claim.urls], decisions.get(claim.id, []), judge.name)
        for claim in claims
    ]


def _decided(claim: Claim, pairs: list[Pair], decisions: list[ledger.Event], judge: str) -> Judged:
    why = (
        f"Its marker leads nowhere: {', '.join(claim.unresolved)}."
        if claim.unresolved
        else "It needs a citation and has none."
    )
    bare = Pair(verdict="unchecked", reason="It needs no citation." if claim.letter in "DE" else why)
    for pair in pairs or [bare]:
        pair.judged_by, pair.machine_verdict = judge, pair.verdict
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
    fields = {name: getattr(best, name) for name in ("verdict", "judged_by", "machine", "reason", "quotes")}
    weight = 10 * claim.important + (claim.letter == "A") - (best.support or 0) / 2
    return Judged(**dict(claim), **fields, pairs=order if pairs else [], risk=round(risk + weight, 3) if risk else 0)
