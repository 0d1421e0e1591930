"""Each claim of a report held against each source that it cites."""

from functools import lru_cache, partial

from kit.audit.decisions import Decisions
from kit.audit.on_the_trail import hold_against_the_trail, wording
from kit.audit.verdicts import Judged, MatchedCopy, Pair, with_decisions
from kit.evidence.checking import ALTERED, as_sure_as_its_copy
from kit.evidence.trail import trail
from kit.judge.judge import PAIRS_AT_ONCE, Judge, Judgement, ToJudge, judgements
from kit.library.document import Document
from kit.library.fetching import unreachable
from kit.library.library import library
from kit.library.matching import Match
from kit.library.texts import body_at
from kit.readers.report.claims import Report, ReportClaim
from kit.store.folder import Folder
from kit.text.identity import normal_url
from kit.text.secrets import redacted


def judged(folder: Folder, report: Report, decisions: Decisions, seconds: float | None = None) -> list[Judged]:
    """What has no judgement yet is judged for about `seconds`, important claims first. The rest is left waiting."""
    sources = _CitedSources(folder, report)
    made = _judge(folder, report.claims, sources, seconds)
    judge_name = Judge(folder).name
    results = []
    for claim in report.claims:
        # A reference with no address leads somewhere only where a saved document was matched to it.
        targets = [url for url in claim.targets if url in claim.urls or sources.match(url)]
        unresolved = [label for label in claim.unresolved if claim.addressless.get(label) not in targets]
        resolved = claim.model_copy(update={"unresolved": unresolved})
        pairs = [sources.pair(claim, url, made.get((claim.text, url))) for url in targets]
        results.append(with_decisions(resolved, pairs, decisions, judge_name))
    return _with_repeats_excused(results)


def _with_repeats_excused(claims: list[Judged]) -> list[Judged]:
    """A claim with no citation of its own needs none, if it says word for word what a supported one does."""
    supported = {wording(claim.text): claim for claim in claims if claim.letter == "A" and claim.verdict == "supported"}
    for number, claim in enumerate(claims):
        original = supported.get(wording(claim.text))
        if original and claim.can_be_waived and claim.machine:
            excused = {"letter": "D", "important": False, "inherited_from": original.id, "risk": 0, "pairs": []}
            excused |= {"verdict": "unchecked", "quotes": [], "reason": f"It repeats line {original.line}."}
            claims[number] = claim.model_copy(update=excused)
    return claims


def matches_of(folder: Folder, report: Report) -> dict[str, Match | None]:
    """The saved document of each cited reference, by the normal form of its address."""
    saved = library(folder).matcher
    return {
        normal_url(reference.target): saved.match(reference.target, reference.title, reference.link_text)
        for reference in report.references
        if reference.cited
    }


class _CitedSources:
    """What the study knows of the sources that a report cites."""

    def __init__(self, folder: Folder, report: Report) -> None:
        self._folder = folder
        self._trail = trail(folder)
        self.documents = self._trail.library.documents
        self._matches = matches_of(folder, report)
        self._titles = {normal_url(entry.target): entry.title or entry.link_text for entry in report.references}
        self._failures = unreachable(folder)

    def match(self, url: str) -> Match | None:
        return self._matches[normal_url(url)]

    def readable(self, url: str) -> Document | None:
        """The document that claims on this address are checked against."""
        match = self.match(url)
        if not match or not match.is_readable or match.document.altered:
            return None
        return match.document

    def pair(self, claim: ReportClaim, url: str, judgement: Judgement | None) -> Pair:
        match = self.match(url)
        if document := self.readable(url):
            pair = _checked(judgement, document)
            hold_against_the_trail(self._folder, self._trail, claim, pair)
            original = self.documents[document.copy_of or document.id]
            pair.source = original.source
        else:
            failure = self._failures.get(normal_url(redacted(url)), "")
            pair = _unchecked(match, failure)
        pair.url = url
        if url not in claim.urls or (match and match.doubt):
            pair.title = self._titles[normal_url(url)]
        if match and match.document.status == "usable":
            pair.match = MatchedCopy(document=match.document.id, by=match.by, doubt=match.doubt)
        return pair


def _judge(
    folder: Folder, claims: list[ReportClaim], sources: _CitedSources, seconds: float | None
) -> dict[tuple[str, str], Judgement | None]:
    """By the claim's text and the address. None for a pair that the judge has not come to."""

    @lru_cache(maxsize=PAIRS_AT_ONCE)
    def source_text(document_id: str) -> str:
        return body_at(folder, sources.documents[document_id].path)

    # Important claims come first. Then those on one source go together, so that it is read once.
    in_order = sorted((not claim.important, url, claim.text) for claim in claims for url in claim.targets)
    questions = {}
    for _, url, text in in_order:
        if document := sources.readable(url):
            questions[text, url] = ToJudge(text, document.checksum, partial(source_text, document.id))
    made = judgements(folder, list(questions.values()), seconds)
    return dict(zip(questions, made, strict=True))


def _checked(judgement: Judgement | None, document: Document) -> Pair:
    made = judgement or Judgement(verdict="unchecked", reason="It waits for the judge.")
    return Pair(
        **dict(as_sure_as_its_copy(made, document)),
        is_typed=bool(document.typed_by),
        document=document.id,
        checksum=document.checksum,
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
