"""Text to vectors, with a small local model and a cache by content."""

import json
import os
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from kit.models.extra import import_extra
from kit.models.words import script
from kit.store.files import checksum
from kit.store.folder import Folder, setting
from kit.store.notices import notice, tracked

ENGLISH = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_BATCH_TOKENS = 1024


class Embedder:
    def __init__(self, name: str, cache_file: Path) -> None:
        self.name, self._cache_file = name, cache_file

    def reads(self, text: str) -> bool:
        return self.name != ENGLISH or text.isascii() or script(text) == "latin"

    def embed_once(self, text: str) -> np.ndarray:
        """For a query, which costs less to embed again than to keep."""
        return next(_encode(self.name, [text], 128))[1]

    def embed_readable(self, texts: Sequence[str], **options: Any) -> np.ndarray:
        """Like `embed`, with zeros for a text that the model cannot read."""
        readable = [number for number, text in enumerate(texts) if self.reads(text)]
        found = self.embed([texts[number] for number in readable], **options) if readable else np.zeros((0, 1))
        vectors = np.zeros((len(texts), found.shape[1]), np.float32)
        vectors[readable] = found
        return vectors

    def embed(self, texts: Sequence[str], *, max_tokens: int = 128, quietly: bool = False) -> np.ndarray:
        """One unit vector a text. Only texts that this study has never embedded reach the model."""
        keys = [checksum(f"{self.name}:{max_tokens}:{text}") for text in texts]
        self._cache_file.parent.mkdir(exist_ok=True)
        with closing(sqlite3.connect(self._cache_file, timeout=60)) as db:
            db.execute("pragma synchronous = off")
            db.execute("create table if not exists vectors (key text primary key, vector blob)")
            wanted = "select key, vector from vectors where key in (select value from json_each(?))"
            known = dict(db.execute(wanted, [json.dumps(keys)]))
            new = list({key: text for key, text in zip(keys, texts, strict=True) if key not in known}.items())
            if new:
                made = _encode(self.name, [text for _, text in new], max_tokens)
                for number, vector in made if quietly or len(new) == 1 else tracked(made, "Embedding", len(new)):
                    known[key := new[number][0]] = vector.astype(np.float32).tobytes()
                    with db:  # Kept one by one, so that an interrupted run resumes.
                        db.execute("insert or replace into vectors values (?, ?)", (key, known[key]))
        return np.array([np.frombuffer(known[key], np.float32) for key in keys])


def embedder(folder: Folder) -> Embedder | None:
    """The study's embedder, or None where it must work on words alone."""
    name = setting(folder, "embedder", ENGLISH)
    name = {"english": ENGLISH, "multilingual": MULTILINGUAL}.get(name.lower(), name)
    if name.lower() == "none":
        return None
    if name == ENGLISH and not download():
        notice("The embedding model is not on disk and could not be downloaded, so this runs on words alone.")
        return None
    return Embedder(name, folder.path / ".cache/vectors.sqlite")


@cache
def download() -> tuple[str, str] | None:
    """The English model's weights and tokenizer. The network is used only when they are not on disk."""
    import huggingface_hub as hub

    names = ("onnx/model.onnx", "tokenizer.json")
    weights, tokenizer = (hub.try_to_load_from_cache(ENGLISH, name) for name in names)
    if isinstance(weights, str) and isinstance(tokenizer, str):
        return weights, tokenizer
    if hub.constants.HF_HUB_OFFLINE:
        return None
    notice(f"Downloading the embedding model {ENGLISH} (90 MB) from huggingface.co. This happens once.")
    try:
        return hub.hf_hub_download(ENGLISH, names[0]), hub.hf_hub_download(ENGLISH, names[1])
    except Exception as error:  # The hub's client raises many kinds, and each has the same remedy.
        notice(f"The download failed: {error!s:.200}")
        return None


def _encode(name: str, texts: list[str], max_tokens: int) -> Iterator[tuple[int, np.ndarray]]:
    """Texts of one length share a batch: no padding is computed, and no vector depends on its neighbours."""
    tokenize, forward = _onnx() if name == ENGLISH else _torch(name)
    by_length = defaultdict(list)
    for number, text in enumerate(texts):
        ids = tokenize(text[: max_tokens * 12])
        by_length[min(len(ids), max_tokens)].append((number, [*ids[:-1][: max_tokens - 1], ids[-1]]))
    batches = [
        group[start : start + _BATCH_TOKENS // length]
        for length, group in sorted(by_length.items(), reverse=True)
        for start in range(0, len(group), _BATCH_TOKENS // length)
    ]

    def run(batch: list[tuple[int, list[int]]]) -> list[tuple[int, np.ndarray]]:
        means = forward(np.array([ids for _, ids in batch], np.int64)).mean(axis=1)
        return [(number, mean / np.linalg.norm(mean)) for (number, _), mean in zip(batch, means, strict=True)]

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))
    try:
        yield from chain.from_iterable(pool.map(run, batches) if batches[1:] else map(run, batches))
    finally:
        pool.shutdown(cancel_futures=True)


_Model = tuple[Callable[[str], list[int]], Callable[[np.ndarray], Any]]


@cache
def _onnx() -> _Model:
    import onnxruntime
    from tokenizers import Tokenizer

    weights, vocabulary = download() or ("", "")
    rules = json.loads(Path(vocabulary).read_bytes()) | {"padding": None, "truncation": None}
    tokenizer, options = Tokenizer.from_str(json.dumps(rules)), onnxruntime.SessionOptions()
    # Version 1.0 needs this step, and transformers still holds the package below it.
    encoder: Any = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
    options.intra_op_num_threads = 1  # Whole batches side by side beat threads inside one.
    session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])

    def forward(ids: np.ndarray) -> Any:
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return session.run(None, inputs)[0]

    return lambda text: list(encoder.encode(text).ids), forward


@cache
def _torch(name: str) -> _Model:
    torch, tokenizer, model = import_extra(name, "AutoModel")
    return tokenizer.encode, lambda ids: model(torch.from_numpy(ids))[0].numpy()
