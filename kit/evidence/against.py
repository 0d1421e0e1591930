"""Which hits a counter-evidence search keeps."""

from collections.abc import Sequence

from kit.evidence.claims import claim_of
from kit.evidence.ledgers import Contradicts, reads_as_a_question
from kit.evidence.passages import Chunk
from kit.evidence.trail import Trail
from kit.judge.judge import judge_passages
from kit.judge.passages import Comparison, read_source
from kit.judge.rules import SAME_MATTER
from kit.plan.map.lenses import cues_in
from kit.store.folder import Folder
from kit.text.secrets import redacted

_MOST_JUDGED = 20  # The best passages only: more would find more, and each costs a reading by the model.


class Against:
    """A claim of the study keeps only what contradicts it. A question, which nothing can, keeps only doubts."""

    def __init__(self, folder: Folder, decided: Trail, query: str, question: str, ranked: Sequence[Chunk]) -> None:
        claims = [claim for claim in decided.claims.values() if claim.text == query]
        self._is_a_claim = bool(claims)
        is_a_question = bool(question) or reads_as_a_question(query)
        to_judge = []
        if self._is_a_claim or not is_a_question:
            ties = [tie for claim in claims for tie in claim_of(decided, claim).ties]
            supporters = {tie.source for tie in ties}
            others = [passage for passage in ranked if decided.library[passage.document].source not in supporters]
            to_judge = [passage for passage in others if same_matter(query, passage.text)][:_MOST_JUDGED]
        judgements = judge_passages(folder, query, [passage.text for passage in to_judge])
        self._contradicting = {
            passage: judgement
            for passage, judgement in zip(to_judge, judgements, strict=True)
            if judgement.verdict == "contradicted"
        }

    def why_not(self, passage: Chunk) -> str:
        """Empty for a passage that is kept."""
        if passage in self._contradicting:
            return ""
        if self._is_a_claim:
            return "it does not contradict the claim"
        return "" if cues_in(passage.text, "failures") else "it speaks of no failure or doubt"

    def finding(self, passage: Chunk) -> Contradicts | None:
        """What goes on the trail with a hit that contradicts the query."""
        judgement = self._contradicting.get(passage)
        if not judgement:
            return None
        return Contradicts(
            quote=redacted(judgement.quotes[0].text),
            reason=redacted(judgement.reason),
            judged_by=judgement.judged_by,
            model=judgement.model,
        )


def same_matter(claim: str, passage: str) -> bool:
    """A model finds a contradiction in any passage that says another thing of another subject."""
    comparison = Comparison(claim, read_source(passage))
    return not comparison.absent_names and comparison.share_in(comparison.best) >= SAME_MATTER
