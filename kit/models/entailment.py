"""An entailment model: does a passage imply a claim, or contradict it?"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kit.models.encoder import in_batches
from kit.models.loaded import loaded

_MOST_TOKENS = 400
"""Of passage and claim together. Time and memory grow with its square."""
_MODELS = ("entailment", "entailment-small", "entailment-multilingual")
"""One at a time is in memory, as two would not fit Binder beside JupyterLab."""


class Inference(NamedTuple):
    """Chances that add up to 1."""

    entailment: float
    neutral: float
    contradiction: float


def infer(model: str, pairs: Sequence[tuple[str, str]]) -> list[Inference]:
    """For each pair of passage and claim. `model` names one that `download` has fetched."""
    if not pairs:
        return []
    encoder = loaded(model, eight_bits=True, instead_of=_MODELS)
    labels = [label.lower() for label in encoder.config["id2label"].values()]
    texts = [encoder.tokens(passage, claim, most=_MOST_TOKENS) for passage, claim in pairs]
    inferences = {}
    for number, logits in in_batches(encoder.forward, texts):
        chances = dict(zip(labels, _softmax(logits), strict=True))  # Each model has its own order of labels.
        inferences[number] = Inference(**chances)
    return [inferences[number] for number in range(len(pairs))]


def _softmax(logits: np.ndarray) -> list[float]:
    odds = np.exp(logits - logits.max())
    return (odds / odds.sum()).tolist()
