"""A small English model that reads a question beside a text, and says how well the text answers it."""

from collections.abc import Sequence

from kit.models.download import download
from kit.models.encoder import in_batches
from kit.models.loaded import loaded
from kit.store.notices import notice

_MOST_TOKENS = 256
"""Of question and text together. A few sentences fit, and time grows faster than length."""


def has_reranker() -> bool:
    if not download("reranker"):
        notice("The model that picks answers could not be downloaded or run here, so they go by likeness.")
        return False
    return True


def log_odds(question: str, texts: Sequence[str]) -> list[float]:
    """For each text, that it answers the question. Above 0, the model takes that for likelier than not."""
    encoder = loaded("reranker")
    pairs = [encoder.tokens(question, text, most=_MOST_TOKENS) for text in texts]
    logits = dict(in_batches(encoder.forward, pairs))
    return [float(logits[number][0]) for number in range(len(texts))]
