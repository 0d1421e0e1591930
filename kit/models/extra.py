"""The models that need torch, which only the `models` extra installs."""

from typing import Any

from kit.store.errors import InputError
from kit.store.notices import notice


def import_extra(name: str, kind: str) -> tuple[Any, Any, Any]:
    """torch, and the tokenizer and weights of a model by its hub name or folder."""
    try:
        import torch
        import transformers
    except ImportError:
        raise InputError(f'{name} needs torch. In the axiskit checkout, run: pip install ".[models]"') from None
    notice(f"Loading {name}. The first use downloads it from huggingface.co.")
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        return torch, tokenizer, getattr(transformers, kind).from_pretrained(name).requires_grad_(False)
    except (OSError, ValueError) as error:
        raise InputError(f"the model {name} could not be loaded. Check the setting. ({error!s:.200})") from None
