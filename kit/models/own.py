"""An embedder of the user's own: whether the runtime can run it, and how its files say that it is to be used."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from kit.models.hub import WEIGHTS, download_own
from kit.store.cache import file_revisions, key_of
from kit.store.errors import InputError
from kit.store.files import read_text

_NEEDED = ["config.json", "tokenizer.json", WEIGHTS]
_MODULES = "modules.json"
_POOLING = "1_Pooling/config.json"
_PROMPTS = "config_sentence_transformers.json"
_LIMITS = "sentence_bert_config.json"
_FILES = [*_NEEDED, _MODULES, _POOLING, _PROMPTS, _LIMITS]

_ARCHITECTURES = ("bert", "mpnet")
_AS_BUILT = {"hidden_act": "gelu", "position_embedding_type": "absolute", "is_decoder": False}
_KNOWN_MODULES = ("Transformer", "Pooling", "Normalize")
_RESERVED_PLACES = 2  # MPNet counts its places from there.
_POOLS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "mean": lambda states: states.mean(axis=0),
    "cls": lambda states: states[0],
    "max": lambda states: states.max(axis=0),
}
# Older files have a switch for each way of pooling.
_SWITCHES = {"mean_tokens": "mean", "cls_token": "cls", "max_tokens": "max"}


class Recipe(NamedTuple):
    """How a text becomes a vector. The defaults are those of the pinned embedders."""

    pooling: str = "mean"
    query_prompt: str = ""
    document_prompt: str = ""
    pools_the_prompt: bool = True
    lower_case: bool = False
    most_tokens: int = 512
    revision: str = ""
    """Changes with the model's files."""

    def pooled(self, states: np.ndarray, prompt_tokens: int) -> np.ndarray:
        """The states of a text's tokens, as one unit vector."""
        if not self.pools_the_prompt and self.pooling != "cls":
            states = states[prompt_tokens:]
        vector = _POOLS[self.pooling](states)
        return vector / np.linalg.norm(vector)


@cache
def own_embedder(name: str) -> tuple[Path, Recipe]:
    """By its folder or its name on the hub."""
    folder = Path(name).expanduser().resolve()
    if not folder.is_dir():
        folder = download_own(name, _FILES, check=lambda small_files: _recipe(name, small_files))
    recipe = _recipe(name, folder)
    for file in _NEEDED:
        if not (folder / file).is_file():
            raise cannot_run(name, f"it has no {file}")
    return folder, recipe


def cannot_run(name: str, why: str) -> InputError:
    advice = "Set embedder to a BERT or MPNet model for sentences, or to english or multilingual."
    return InputError(f"the model {name} cannot be used: {why}. {advice}")


def _recipe(name: str, folder: Path) -> Recipe:
    try:
        config = _json(folder / "config.json", {})
        if why := _why_unfit(config, _json(folder / _MODULES, [])):
            raise cannot_run(name, why)
        pooling = _json(folder / _POOLING, {})
        way = _way_of_pooling(pooling)
        if way not in _POOLS:
            raise cannot_run(name, f"it pools by {way}")
        limits = _json(folder / _LIMITS, {})
        places = config["max_position_embeddings"] - _RESERVED_PLACES * (config["model_type"] == "mpnet")
        prompts = _json(folder / _PROMPTS, {})
        return Recipe(
            pooling=way,
            query_prompt=_prompt(prompts, "query"),
            document_prompt=_prompt(prompts, "document", "passage", "corpus"),
            pools_the_prompt=pooling.get("include_prompt", True),
            lower_case=limits.get("do_lower_case", False),
            most_tokens=min(limits.get("max_seq_length") or places, places),
            revision=key_of(str(folder), file_revisions(folder / file for file in _FILES)),
        )
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise cannot_run(name, f"its JSON files are not in the usual form ({error!s:.100})") from None


def _json(path: Path, default: Any) -> Any:
    return json.loads(read_text(path)) if path.exists() else default


def _why_unfit(config: dict[str, Any], modules: list[dict[str, Any]]) -> str:
    if not config:
        return "it has no config.json"
    if config["model_type"] not in _ARCHITECTURES:
        return f"its architecture is {config['model_type']}"
    if any("Classification" in head for head in config.get("architectures") or []):
        return "it is a classifier"
    for key, value in _AS_BUILT.items():
        if config.get(key, value) != value:
            return f"its {key} is {config[key]}"
    for module in modules:
        kind = module["type"].rpartition(".")[2]
        if kind not in _KNOWN_MODULES:
            return f"it has a {kind} module"
    return ""


def _way_of_pooling(pooling: dict[str, Any]) -> str:
    if way := pooling.get("pooling_mode"):
        return way if isinstance(way, str) else " and ".join(way)
    switched_on = [key.removeprefix("pooling_mode_") for key in pooling if "pooling_mode_" in key and pooling[key]]
    return " and ".join(_SWITCHES.get(switch, switch) for switch in switched_on) or "mean"


def _prompt(config: dict[str, Any], *names: str) -> str:
    """The first of these that the model has, or else its default."""
    prompts = config.get("prompts") or {}
    found = [prompts[name] for name in (*names, config.get("default_prompt_name")) if prompts.get(name)]
    return str(found[0]) if found else ""
