"""Each claim of a report held against each source that it cites."""

import time
from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache, partial

from kit.audit.cited_works import open_copies
from kit.audit.decisions import clashes_in, decisions_on
from kit.audit.format_1 import with_format_1_verdicts
from kit.audit.on_the_trail import hold_against_the_trail, wording
from kit.audit.reworded import with_reworded_verdicts
from kit.audit.stored import StoredReport, parsed
from kit.audit.together import Cited, joint_verdicts
from kit.audit.verdicts import WAITS, Judged, MatchedCopy, Pair, with_decisions
from kit.evidence.checking import ALTERED, as_sure_as_its_copy
from kit.evidence.trail import trail
from kit.judge.judge import PAIRS_AT_ONCE, Judge, Judgement, ToJudge, judgements
from kit.library.document import Document
from kit.library.fetching import unreachable
from kit.library.library import library
from kit.library.matching import Match
from kit.library.texts import body_at
from kit.readers.report.claims import Report, ReportClaim
from kit.readers.report.context import Context, contexts_of
from kit.store.folder import Folder
from kit.text.identity import normal_url
from kit.text.secrets import redacted

_RISK_OF_A_CLASH = 20  # More than any verdict has, so that it comes first in a review.
_A_MOMENT = 1e-9  # Seconds. The judge takes one batch in any time but none.


def judged_claims(
    folder: Folder, stored: StoredReport, seconds: float | None, ids: Collection[str] = ()
) -> list[Judged]:
    """What has no judgement yet is judged for about `seconds`, important claims first. The rest is left waiting.

    With `ids`, only those claims, and the ones in the same words, on which their class may depend.
    """
    report = parsed(folder, stored)
    claims = report.claims
    if ids:
        wordings = {wording(claim.as_meant) for claim in claims if claim.id in ids}
        claims = [claim for claim in claims if wording(claim.as_meant) in wordings]
    decisions = with_format_1_verdicts(folder, stored, decisions_on(folder, stored.name))
    decisions = with_reworded_verdicts(folder, stored, decisions)
    judge_name = Judge(folder).name
    contexts = contexts_of(report)
    began = time.monotonic()
    cited = _with_their_pairs(folder, report, claims, contexts, seconds)
    joint = joint_verdicts(folder, trail(folder), cited, _time_left(seconds, began, cited))
    results = []
    for claim, _, pairs in cited:
        targets = [pair.url for pair in pairs]
        unresolved = [label for label in claim.unresolved if claim.addressless.get(label) not in targets]
        as_matched = claim.model_copy(update={"unresolved": unresolved})
        results.append(with_decisions(as_matched, pairs, decisions, judge_name, joint.get(claim.id)))
    _excuse_repeats(results, contexts)
    clashes = clashes_in(folder, stored.name)
    for judged in results:
        if judged.id in clashes:
            judged.clash = clashes[judged.id]
            judged.risk = _RISK_OF_A_CLASH
    return results


def matches_of(folder: Folder, report: Report) -> dict[str, Match | None]:
    """The saved document of each cited reference, by the normal form of its address."""
    return {address: next(iter(matches), None) for address, matches in candidates_of(folder, report).items()}


def candidates_of(folder: Folder, report: Report) -> dict[str, list[Match]]:
    """All the saved documents that each may be, the likeliest first."""
    candidates = library(folder).matcher.candidates_in([entry for entry in report.references if entry.cited])
    likeliest = {address: next(iter(matches), None) for address, matches in candidates.items()}
    for address, copy in open_copies(folder, report, likeliest).items():
        candidates[address] = [copy, *(match for match in candidates[address] if match.document is not copy.document)]
    return candidates


def _time_left(seconds: float | None, began: float, cited: list[Cited]) -> float | None:
    """For sources together, which come after each alone. It is never none then, so that every round gets on."""
    if not seconds:
        return seconds
    if any(pair.waiting for each in cited for pair in each.pairs):
        return 0
    return max(seconds - (time.monotonic() - began), _A_MOMENT)


def _with_their_pairs(
    folder: Folder, report: Report, claims: list[ReportClaim], contexts: dict[str, Context], seconds: float | None
) -> list[Cited]:
    """With the judge's verdicts, and what the study's trail says of them."""
    decided = trail(folder)
    by_address = matches_of(folder, report)
    matches = {url: by_address[normal_url(url)] for url in {url for claim in claims for url in claim.targets}}
    readable = {url: match.document for url, match in matches.items() if match and _can_be_checked(match)}
    made = _judge(folder, claims, contexts, readable, seconds)
    titles = {normal_url(entry.target): entry.title or entry.link_text for entry in report.references}
    failures = unreachable(folder)

    def pair_of(claim: ReportClaim, url: str) -> Pair:
        match = matches[url]
        if document := readable.get(url):
            pair = _checked(made[claim.id, url], document, claim.guess)
            hold_against_the_trail(folder, decided, claim, pair)
            pair.source = decided.library.documents[document.copy_of or document.id].source
        else:
            pair = _unchecked(match, failures.get(normal_url(redacted(url)), ""))
        pair.url = url
        if url not in claim.urls or (match and match.doubt):
            pair.title = titles[normal_url(url)]
        if match and match.document.status == "usable":
            pair.match = MatchedCopy(document=match.document.id, by=match.by, doubt=match.doubt)
        return pair

    cited = []
    for claim in claims:
        # A reference with no address leads somewhere only where a saved document was matched to it.
        pairs = [pair_of(claim, url) for url in claim.targets if url in claim.urls or matches[url]]
        cited.append(Cited(claim, contexts[claim.id].text, pairs))
    return cited


def _can_be_checked(match: Match) -> bool:
    return match.is_readable and not match.document.altered


def _judge(
    folder: Folder,
    claims: list[ReportClaim],
    contexts: dict[str, Context],
    readable: dict[str, Document],
    seconds: float | None,
) -> dict[tuple[str, str], Judgement | None]:
    """By the claim's id and the address. None for a pair that the judge has not come to."""
    text_at = lru_cache(maxsize=PAIRS_AT_ONCE)(partial(body_at, folder))
    # Important claims come first. Then those on one source go together, so that it is read once.
    citations = [(claim, url) for claim in claims for url in claim.targets if url in readable]
    citations.sort(key=lambda citation: (not citation[0].important, citation[1], citation[0].text))
    questions = {}
    for claim, url in citations:
        source = partial(text_at, readable[url].path)
        questions[claim.id, url] = ToJudge(claim.as_meant, readable[url].checksum, source, contexts[claim.id].text)
    made = judgements(folder, list(questions.values()), seconds)
    return dict(zip(questions, made, strict=True))


def _checked(judgement: Judgement | None, document: Document, guess: str) -> Pair:
    made = as_sure_as_its_copy(judgement or Judgement(verdict="unchecked", reason=WAITS), document)
    return Pair(
        **dict(made) | {"reason": f"{made.reason} {guess}".strip()},
        is_typed=bool(document.typed_by),
        document=document.id,
        checksum=document.first_checksum,
        authority=document.authority,
        stale=document.expired,
        waiting=not judgement,
    )


def _unchecked(match: Match | None, failure: str) -> Pair:
    """`failure` is why the last fetch of it failed."""
    if not match and failure:
        return Pair(verdict="unchecked", unreachable=True, reason=f"It could not be fetched: {failure}.")
    if not match:
        return Pair(verdict="unchecked", reason="It is not saved in the study.")
    document = match.document
    if document.status == "no usable content":
        return Pair(verdict="unchecked", unreachable=True, reason=f"No usable content: {document.reason}.")
    if document.status != "usable":
        return Pair(verdict="unchecked", reason=f"Its source is {document.status}.")
    if document.altered:
        return Pair(verdict="unchecked", stale=True, reason=ALTERED)
    return Pair(verdict="unchecked", reason=f"It may be the saved “{document.title}”, but {match.doubt}.")


def _excuse_repeats(claims: list[Judged], contexts: dict[str, Context]) -> None:
    """A claim with no citation of its own needs none, if it says word for word what a supported one does."""
    supported = defaultdict(list)
    for claim in claims:
        if claim.letter == "A" and claim.verdict == "supported":
            supported[wording(claim.as_meant)].append(claim)
    for number, claim in enumerate(claims):
        alike = supported.get(wording(claim.as_meant), []) if claim.can_be_waived and claim.machine else []
        if original := next((other for other in reversed(alike) if _asks_the_same(claim, other, contexts)), None):
            excused = {"letter": "D", "important": False, "inherited_from": original.id, "risk": 0, "pairs": []}
            excused |= {"verdict": "unchecked", "quotes": [], "reason": f"It repeats line {original.line}."}
            claims[number] = claim.model_copy(update=excused)


def _asks_the_same(repeat: Judged, original: Judged, contexts: dict[str, Context]) -> bool:
    """Under another party's heading or after another year, the same words are another claim."""
    borne_out_by = {pair.url for pair in original.pairs if pair.machine_verdict == "supported"}
    if any(pair.url in borne_out_by and pair.machine_verdict == "contradicted" for pair in repeat.pairs):
        return False  # Its context led the judge to another cell.
    return contexts[repeat.id].settles(repeat) <= contexts[original.id].settles(original)
