"""Which hits a counter-evidence search keeps."""

from collections.abc import Sequence
from typing import Any

from kit.evidence.index import Index, Passage
from kit.evidence.secrets import redacted
from kit.evidence.trail import trail
from kit.judge.kept import judge_passages
from kit.judge.passages import Comparison, read_source
from kit.judge.rules import SAME_MATTER
from kit.plan.map.lenses import cues_in
from kit.store.folder import Folder

_MOST_JUDGED = 20


class Against:
    """A claim of the study keeps only what contradicts it. A question, which nothing can, keeps only doubts."""

    def __init__(self, folder: Folder, index: Index, query: str, question: str, ranked: Sequence[Passage]) -> None:
        decided = trail(folder, index.documents)
        claims = [claim.id for claim in decided.claims.values() if claim.text == query]
        tied = [row.place["document"] for claim in claims for row in decided.supporting(claim).values()]
        own_sources = {index.documents[name].source for name in tied if name in index.documents}
        self._is_a_claim = bool(claims)
        is_question = bool(question) or query.endswith(("?", "？"))
        candidates = [
            passage
            for passage in ([] if is_question and not claims else ranked)
            if index.documents[passage.document].source not in own_sources and same_matter(query, passage.text)
        ][:_MOST_JUDGED]
        judgements = judge_passages(folder, query, [passage.text for passage in candidates])
        self._contradicting = {
            passage: judgement
            for passage, judgement in zip(candidates, judgements, strict=True)
            if judgement.verdict == "contradicted"
        }

    def why_not(self, passage: Passage) -> str:
        """Empty for a passage that is kept."""
        if passage in self._contradicting:
            return ""
        if self._is_a_claim:
            return "it does not contradict the claim"
        return "" if cues_in(passage.text, "failures") else "it speaks of no failure or doubt"

    def finding(self, passage: Passage) -> dict[str, Any]:
        """What goes on the trail with a hit."""
        if not (judgement := self._contradicting.get(passage)):
            return {}
        said = {"quote": redacted(judgement.quotes[0].text), "reason": redacted(judgement.reason)}
        return {"contradicts": {**said, "judged_by": judgement.judged_by, "model": judgement.model}}


def same_matter(claim: str, passage: str) -> bool:
    """A model finds a contradiction in any passage that says another thing of another subject."""
    found = Comparison(claim, read_source(passage))
    return not found.absent_names and found.share_in(found.best) >= SAME_MATTER
