"""An embedder of the analyst's own choice, by its hub name or folder. It needs torch, from the `models` extra."""

from collections.abc import Sequence

import numpy as np

from kit.models.encoder import Tokens
from kit.store.errors import InputError
from kit.store.notices import notice


class TorchEncoder:
    def __init__(self, name: str) -> None:
        try:
            import torch
            import transformers
        except ImportError:
            raise InputError(f'{name} needs torch. In the axiskit checkout, run: pip install ".[models]"') from None
        notice(f"Loading {name}. The first use downloads it from huggingface.co.")
        self._tensor = torch.tensor
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(name)
            self._model = transformers.AutoModel.from_pretrained(name).requires_grad_(False)
        except (OSError, ValueError) as error:
            raise InputError(f"the model {name} could not be loaded. Check the setting. ({error!s:.200})") from None

    def tokens(self, text: str, *, most: int) -> Tokens:
        ids = self._tokenizer.encode(text, truncation=True, max_length=most)
        return Tokens(ids, [0] * len(ids))

    def forward(self, batch: Sequence[Tokens]) -> np.ndarray:
        ids = self._tensor([tokens.ids for tokens in batch])
        last_states = self._model(ids)[0]
        return last_states.numpy()
