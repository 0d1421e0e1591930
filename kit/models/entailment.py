"""An entailment model: does a passage imply a claim?"""

from functools import cache
from typing import Any

from kit.models.extra import import_extra

MODELS = {
    "entailment": "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "entailment-small": "cross-encoder/nli-deberta-v3-xsmall",
    "entailment-multilingual": "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
}


def entailment(name: str, passage: str, claim: str) -> float:
    """The log odds that the passage implies the claim."""
    torch, tokenizer, model, label = _load(MODELS[name])
    logits = model(**tokenizer(passage, claim, truncation=True, max_length=384, return_tensors="pt")).logits[0]
    return float(torch.logit(logits.softmax(0)[label], eps=1e-4))


@cache
def _load(name: str) -> tuple[Any, Any, Any, int]:
    torch, tokenizer, model = import_extra(name, "AutoModelForSequenceClassification")
    labels = {label.lower(): number for label, number in model.config.label2id.items()}
    return torch, tokenizer, model.float(), labels["entailment"]
