"""The one runtime of the local models: texts to tokens, and tokens through a graph in onnxruntime. No torch."""

import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from filelock import FileLock

from kit.store.files import file_checksum, write
from kit.store.notices import heed_stop

_BATCH_TOKENS = 1024
_MOST_THREADS = 4
_WORDS = "embeddings.word_embeddings.weight"
_PLACES = "embeddings.position_embeddings.weight"
# MPNet's names for the parts that it shares with BERT.
_AS_IN_BERT = {
    "attn.q.": "self.query.",
    "attn.k.": "self.key.",
    "attn.v.": "self.value.",
    "attn.o.": "output.dense.",
    "attention.LayerNorm": "attention.output.LayerNorm",
}
_MPNET_FARTHEST = 128


class Tokens(NamedTuple):
    ids: list[int]
    sides: list[int]
    """0 for a token of the first text of a pair, and 1 for one of the second."""


class Encoder:
    """A BERT, MPNet or DeBERTa-v3 from a folder with config.json, tokenizer.json and model.safetensors."""

    def __init__(self, folder: Path, *, eight_bits: bool = False) -> None:
        import onnxruntime
        from huggingface_hub import cached_assets_path

        self.config = json.loads((folder / "config.json").read_bytes())
        self._file = folder / "model.safetensors"
        with self._opened() as checkpoint:
            stored = checkpoint.keys()
        self._names = {_common_name(name): name for name in stored}
        self._tokenizer = _tokenizer(folder / "tokenizer.json")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Whole batches side by side beat threads inside one.
        options.enable_mem_pattern = False  # It would keep a block of memory for each length of text.
        graph = cached_assets_path("axiskit", folder.name) / f"{8 if eight_bits else 32}-bits.onnx"
        with FileLock(graph.with_suffix(".lock")):
            self._build(graph, eight_bits)
            self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])

    def _build(self, graph: Path, eight_bits: bool) -> None:
        """Once, and again when the graph's files are damaged or the code that writes them has changed."""
        seal = graph.with_suffix(".checksums")
        sealed = [graph, graph.with_suffix(".weights")]

        def checksums() -> str:
            return " ".join(map(file_checksum, [*sealed, Path(__file__).with_name("graph.py")]))

        if seal.exists() and seal.read_bytes() == checksums().encode():
            return
        from kit.models.graph import write_graph

        for path in sealed:
            path.unlink(missing_ok=True)  # Never written over, as another process may have it mapped.
        write_graph(graph, self.config, self._tensor, "classifier.weight" in self._names, eight_bits)
        write(seal, checksums())

    def tokens(self, text: str, second: str | None = None, *, most: int) -> Tokens:
        """One text or a pair. Past `most` tokens, the end of the longer text is cut."""
        encoded = self._tokenizer.encode(text, second)
        ids = list(encoded.ids)
        second_starts = list(encoded.type_ids).count(0)
        tail = _cut(ids[second_starts:], max(most - second_starts, most // 2))
        head = _cut(ids[:second_starts], most - len(tail))
        return Tokens(head + tail, [0] * len(head) + [1] * len(tail))

    def forward(self, batch: Sequence[Tokens]) -> np.ndarray:
        """For texts of one length: a classifier's logits, or else every token's state."""
        with self._opened() as checkpoint:  # The table of words is most of a model, so it stays on disk.
            table = checkpoint.get_slice(self._names[_WORDS])
            embedded = np.array([[table[word] for word in tokens.ids] for tokens in batch], np.float32)
        texts, length, _ = embedded.shape
        if self.config.get("relative_attention"):
            inputs = {"embedded": embedded, **_distance_inputs(self.config, texts, length)}
        elif self.config["model_type"] == "mpnet":
            places = self._tensor(_PLACES)[self.config["pad_token_id"] + 1 :][:length]
            bias = _distance_bias(self._tensor("encoder.relative_attention_bias.weight"), length)
            inputs = {"embedded": embedded + places, "bias": bias}
        else:
            places = self._tensor(_PLACES)[:length]
            sides = self._tensor("embeddings.token_type_embeddings.weight")[[tokens.sides for tokens in batch]]
            inputs = {"embedded": embedded + sides + places}
        return self._session.run(None, inputs)[0]

    def _tensor(self, name: str) -> np.ndarray:
        with self._opened() as checkpoint:
            return checkpoint.get_tensor(self._names[name]).astype(np.float32, copy=False)

    def _opened(self) -> Any:
        """Open it for each use: the pages of a file that stays mapped count as the process's memory."""
        from safetensors import safe_open

        return safe_open(self._file, "numpy")


def in_batches(
    forward: Callable[[Sequence[Tokens]], np.ndarray], texts: Sequence[Tokens]
) -> Iterator[tuple[int, np.ndarray]]:
    """Each text's number and result, longest first.

    Texts of one length share a batch: no padding is computed, and no result depends on its neighbours.
    """
    by_length = defaultdict(list)
    for number, tokens in enumerate(texts):
        by_length[len(tokens.ids)].append(number)
    batches = []
    for length, numbers in sorted(by_length.items(), reverse=True):
        size = max(_BATCH_TOKENS // length, 1)
        batches += [numbers[start : start + size] for start in range(0, len(numbers), size)]

    def run(numbers: list[int]) -> list[tuple[int, np.ndarray]]:
        results = forward([texts[number] for number in numbers])
        return list(zip(numbers, results, strict=True))

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS))
    try:
        for results in pool.map(run, batches) if batches[1:] else map(run, batches):
            yield from results
            heed_stop()
    finally:
        pool.shutdown(cancel_futures=True)


def _cut(ids: list[int], most: int) -> list[int]:
    """The separator at the end stays."""
    return ids if len(ids) <= most else [*ids[: most - 1], ids[-1]]


def _common_name(name: str) -> str:
    for own, common in _AS_IN_BERT.items():
        name = name.replace(own, common)
    return name.removeprefix("bert.").removeprefix("deberta.")


def _distance_bias(table: np.ndarray, tokens: int) -> np.ndarray:
    """What MPNet adds to each head's attention. Half of the table's rows are for tokens that come later."""
    half = len(table) // 2
    near = half // 2
    offsets = np.subtract.outer(np.arange(tokens), np.arange(tokens))
    sizes = np.abs(offsets)
    how_far = np.log(sizes.clip(min=near) / near) / np.log(_MPNET_FARTHEST / near)
    buckets = sizes.clip(max=near) + (how_far * near).astype(np.int64).clip(max=near - 1)
    return np.ascontiguousarray(table[buckets + half * (offsets < 0)].transpose(2, 0, 1))


def _distance_inputs(config: Mapping[str, Any], texts: int, tokens: int) -> dict[str, np.ndarray]:
    """DeBERTa's further inputs. A near distance has a bucket of its own, and far ones share, on a log scale."""
    near = config["position_buckets"] // 2
    farthest = config["max_position_embeddings"] - 1
    offsets = np.subtract.outer(np.arange(tokens), np.arange(tokens))
    sizes = np.abs(offsets)
    how_far = np.log(sizes.clip(min=near) / near) / np.log(farthest / near)
    buckets = np.sign(offsets) * (sizes.clip(max=near) + np.ceil(how_far * (near - 1)).astype(np.int64))
    widest = buckets.max()
    shape = (texts, config["num_attention_heads"], tokens, tokens)
    return {
        "buckets": np.arange(-widest, widest + 1) + config["position_buckets"],
        "distances": np.ascontiguousarray(np.broadcast_to(buckets + widest, shape)),
    }


def _tokenizer(path: Path) -> Any:
    from tokenizers import Tokenizer

    rules = json.loads(path.read_bytes()) | {"padding": None, "truncation": None}
    return Tokenizer.from_str(json.dumps(rules))
