"""What kind of question a topic is, guessed from its words and its meaning."""

import re
from functools import cache
from typing import Any

import numpy as np

from kit.models.embedder import Embedder
from kit.models.words import normal_form, stem
from kit.plan.lenses import language_of
from kit.store.yamlfile import template

GENERAL = "general"
MOST_KINDS = 3
FORM_WEIGHT = 2.0  # In words. What is asked outweighs its subject: a market for insulin pens is no medical question.
WORD_WEIGHT = 0.15  # In cosine. A word settles a close call, and does not overturn a clear meaning.
NEAREST_EXAMPLES = 2  # One example can be near by the accident of a shared name.
LEAST_SCORE = 0.15  # Unrelated short texts come about this near.


def kind_names(language: str) -> dict[str, str]:
    """Each kind's name under its id, in en, ko or zh. Any other language gets English."""
    return {kind: signs["name"].get(language, signs["name"]["en"]) for kind, signs in _kinds().items()}


def guess_kinds(topic: str, model: Embedder | None) -> list[str]:
    """Up to three kinds, the likeliest first. Only `general` where nothing is near."""
    scores = kind_scores(topic, model)
    near = [kind for kind, score in scores.items() if score >= LEAST_SCORE]
    return near[:MOST_KINDS] or [GENERAL]


def kind_scores(topic: str, model: Embedder | None) -> dict[str, float]:
    """Every kind's score, the highest first."""
    scores = {kind: WORD_WEIGHT * _word_count(topic, kind) for kind in _kinds()}
    if model and topic.strip() and model.reads(topic):
        for kind, nearness in _nearness(topic, model).items():
            scores[kind] += nearness
    return dict(sorted(scores.items(), key=lambda pair: -pair[1]))


def _kinds() -> dict[str, dict[str, Any]]:
    return template("kinds.yaml")


def _nearness(topic: str, model: Embedder) -> dict[str, float]:
    examples = [example for signs in _kinds().values() for example in signs["examples"]]
    vectors = model.embed([topic, *examples], quietly=True)
    cosines = dict(zip(examples, vectors[1:] @ vectors[0], strict=True))
    nearness = {}
    for kind, signs in _kinds().items():
        own = sorted(cosines[example] for example in signs["examples"])
        nearness[kind] = float(np.mean(own[-NEAREST_EXAMPLES:]))
    return nearness


def _word_count(topic: str, kind: str) -> float:
    text = _stemmed(topic)
    language = language_of(topic)
    words = sum(phrase in text for phrase in _phrases(kind, "words", language))
    forms = sum(phrase in text for phrase in _phrases(kind, "form", language))
    pattern = _kinds()[kind].get("pattern")
    if pattern and re.search(pattern, topic.casefold()):
        forms += 1
    return words + FORM_WEIGHT * forms


@cache
def _phrases(kind: str, field: str, language: str) -> set[str]:
    listed = _kinds()[kind].get(field, {}).get(language)
    return {_stemmed(phrase) for phrase in listed.split(", ")} if listed else set()


def _stemmed(text: str) -> str:
    """Latin words as stems between spaces, so that they match whole. Korean and Chinese match anywhere."""
    plain = re.sub(r"[\W_]+", " ", normal_form(text).casefold())
    spaced = re.sub(r"[a-z0-9]+", lambda word: f" {stem(word[0])} ", plain)
    return re.sub(" +", " ", spaced)
