"""How the lanes' hits are put into one order. Only ranks count, as the lanes' scores cannot be compared."""

from kit.evidence.passages import Chunk
from kit.library.library import Library

RRF_K = 60  # The usual constant of reciprocal rank fusion. The larger it is, the less a first rank stands out.

Ranks = dict[str, int]
"""A passage's rank in each lane that found it."""


def fused_score(ranks: Ranks) -> float:
    """Reciprocal rank fusion: higher for a passage that more lanes rank well."""
    return sum(1 / (RRF_K + rank) for rank in ranks.values())


def in_order(documents: Library, ranks: dict[Chunk, Ranks], fusion: str) -> list[Chunk]:
    """The contract's order: scope, authority, relevance, and then the newest."""

    def day_saved(passage: Chunk) -> str:
        return documents[passage.document].saved_at[: len("2025-01-31")]

    def priority(passage: Chunk) -> tuple[float, ...]:
        document = documents[passage.document]
        out_of_scope = document.status != "usable"
        return out_of_scope, documents.manifest.rank_of(document.authority), *_relevance(ranks[passage], fusion)

    newest_first = sorted(ranks, key=day_saved, reverse=True)
    return sorted(newest_first, key=priority)


def priority_order(fusion: str) -> list[str]:
    """That order, in the contract's words."""
    if fusion == "rrf":
        return ["scope", "authority", "lane-rank", "freshness"]
    relevance = ["exact-support", "lane-rank", "semantic-relevance", "relationship-support"]
    return ["scope", "authority", *relevance, "freshness"]


def _relevance(ranks: Ranks, fusion: str) -> tuple[float, ...]:
    """Lowest for the most relevant."""
    if fusion == "rrf":
        return (-fused_score(ranks),)
    return "exact" not in ranks, min(ranks.values()), -fused_score(ranks)
