"""How much an entailment model reads. It drops the rest without a word, so the judge must ask."""

import sys

from kit.models.loaded import loaded

WINDOW = 400
"""In tokens, of passage and claim together. The claim is sure of half."""
_MARKS = 4  # Tokens that the model adds around its texts.


def fits(model: str, text: str, tokens: int) -> bool:
    if len(text) + _MARKS <= tokens:  # A token has a character at least.
        return True
    return len(loaded(model, eight_bits=True).tokens(text, most=sys.maxsize).ids) < tokens
