"""An embedder of the user's own, against transformers. The model is tiny, with random weights."""

import json

import numpy as np
import pytest
from huggingface_hub import constants

from kit import InputError
from kit.models.encoders import embedder
from kit.models.own import own_embedder
from kit.models.runtime import unload_all
from tests.models.hub import publish

pytest.importorskip("onnxruntime", reason="no model can run here")

WORDS = ["[CLS]", "[PAD]", "[SEP]", "[UNK]", "query", "passage", "the", "ferry", "was", "late"]
TEXT = "the ferry was late"
PROMPTS = {"config_sentence_transformers.json": {"prompts": {"query": "query ", "passage": "passage "}}}
BERT = {"model_type": "bert", "max_position_embeddings": 16}


@pytest.fixture
def named(study, hub, monkeypatch):
    """The study's embedder under this setting, as a new process has it."""

    def load(setting):
        own_embedder.cache_clear()
        unload_all()
        monkeypatch.setenv("AXISKIT_EMBEDDER", str(setting))
        return embedder(study)

    return load


@pytest.fixture
def make(tmp_path, write):
    """Save a new model with these JSON files, and give a function from a text to its states under transformers."""

    def save(files, kind="bert"):
        import torch
        import transformers
        from tokenizers import Tokenizer, models, pre_tokenizers, processors

        sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
        config = transformers.AutoConfig.for_model(kind, vocab_size=len(WORDS), max_position_embeddings=16, **sizes)
        model = transformers.AutoModel.from_config(config).eval().requires_grad_(False)
        for weights in model.parameters():
            weights.normal_(std=0.5)
        model.save_pretrained(tmp_path / "model")
        tokenizer = Tokenizer(models.WordLevel({word: number for number, word in enumerate(WORDS)}, "[UNK]"))
        tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
        tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 0))
        write("model/tokenizer.json", tokenizer.to_str())
        for name, content in files.items():
            write(f"model/{name}", json.dumps(content))
        return lambda text: model(torch.tensor([tokenizer.encode(text).ids]))[0][0].numpy()

    return save


def unit(vector):
    return pytest.approx(vector / np.linalg.norm(vector), abs=1e-4)


@pytest.mark.reference
@pytest.mark.parametrize("kind", ["bert", "mpnet"])
@pytest.mark.parametrize(
    ("pooling", "pool"),
    [
        ({}, lambda states: states.mean(0)),
        ({"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}, lambda states: states[0]),
        ({"pooling_mode": "max"}, lambda states: states.max(0)),
        ({"pooling_mode_mean_tokens": True, "include_prompt": False}, lambda states: states[2:].mean(0)),
    ],
)
def test_it_is_pooled_and_prefixed_as_its_files_say(named, make, tmp_path, kind, pooling, pool):
    states = make({"1_Pooling/config.json": pooling, **PROMPTS}, kind)
    model = named(tmp_path / "model")
    assert model.embed([TEXT])[0] == unit(pool(states(f"passage {TEXT}")))
    assert model.embed_once(TEXT) == unit(pool(states(f"query {TEXT}")))
    assert model.embed([f"{TEXT} " * 50]).shape == (1, 8)


@pytest.mark.reference
def test_another_model_in_the_same_folder_gives_other_vectors(named, make, tmp_path):
    for _ in range(2):
        states = make({"sentence_bert_config.json": {"do_lower_case": True}})
        assert named(tmp_path / "model").embed([TEXT.upper()])[0] == unit(states(TEXT).mean(0))


@pytest.mark.reference
def test_by_its_hub_name_it_is_announced_and_downloaded_once(named, make, hub, tmp_path, notices, monkeypatch):
    states = make({"1_Pooling/config.json": {"pooling_mode": "cls"}})
    folder = tmp_path / "model"
    publish(hub, hub.storage, {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")})
    assert named("maker/tiny").embed_once(TEXT) == unit(states(TEXT)[0])
    assert "Downloading the model maker/tiny" in notices[0]
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert named("maker/tiny").embed_once(TEXT) == unit(states(TEXT)[0])


def test_another_architecture_is_refused_by_name_before_its_weights_are_fetched(named, hub):
    publish(hub, hub.storage, {"config.json": b'{"model_type": "qwen3"}', "model.safetensors": b"large"})
    with pytest.raises(InputError, match="its architecture is qwen3"):
        named("maker/tiny").embed([TEXT])
    assert "GET" not in [request.method for request in hub.storage.requests]


@pytest.mark.parametrize("setting", ["maker/missing", "/no/such/folder"])
def test_a_name_that_is_no_model_is_an_input_error(named, setting):
    with pytest.raises(InputError, match="Check the setting"):
        named(setting).embed([TEXT])


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"config.json": BERT | {"hidden_act": "relu"}}, "hidden_act is relu"),
        ({"config.json": BERT | {"architectures": ["BertForSequenceClassification"]}}, "a classifier"),
        ({"config.json": ["bert"]}, "not in the usual form"),
        ({"modules.json": [{"type": "sentence_transformers.models.Dense"}]}, "a Dense module"),
        ({"1_Pooling/config.json": {"pooling_mode_lasttoken": True}}, "pools by lasttoken"),
        ({"tokenizer.json": {}}, "has no model.safetensors"),
        ({"tokenizer.json": {}, "model.safetensors": "cut off"}, "could not be loaded"),
    ],
)
def test_what_the_runtime_would_get_wrong_is_refused(named, write, tmp_path, files, why):
    for name, content in ({"config.json": BERT} | files).items():
        write(f"model/{name}", json.dumps(content))
    with pytest.raises(InputError, match=why):
        named(tmp_path / "model").embed([TEXT])
