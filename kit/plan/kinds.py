"""What kind of question a topic is, guessed from its words and its meaning."""

import re
from functools import cache
from typing import Any

import numpy as np

from kit.models.embedder import Embedder
from kit.models.words import normal_form
from kit.plan.lenses import language_of
from kit.store.yamlfile import template

GENERAL = "general"
MOST_KINDS = 3
FORM_WEIGHT = 2.0  # In words. What is asked outweighs its subject: a market for insulin pens is no medical question.
# What a word adds to a cosine. The model reads Korean and Chinese less well, so there the words count for more.
WORD_WEIGHTS = {"en": 0.1, "ko": 0.3, "zh": 0.3}
LEAST_SCORE = 0.2  # Nonsense comes nearly this close to some kind, and a guess below it is mostly wrong.


def kind_names(language: str) -> dict[str, str]:
    """Each kind's name under its id, in en, ko or zh. Any other language gets English."""
    return {kind: signs["name"].get(language, signs["name"]["en"]) for kind, signs in _kinds().items()}


def guess_kinds(topic: str, model: Embedder | None) -> list[str]:
    """Up to three kinds, the likeliest first. Only `general` where nothing is near."""
    return list(kind_scores(topic, model))[:MOST_KINDS] or [GENERAL]


def kind_scores(topic: str, model: Embedder | None) -> dict[str, float]:
    """The kinds that are near and their scores, the highest first."""
    weight = WORD_WEIGHTS[language_of(topic)]
    scores = {kind: weight * _word_count(topic, kind) for kind in _kinds()}
    near = [kind for kind, score in scores.items() if score > 0]
    if model and model.reads(topic) and any(map(str.isalpha, topic)):
        for kind, nearness in _nearness(topic, model).items():
            scores[kind] += nearness
        near = [kind for kind, score in scores.items() if score >= LEAST_SCORE]
    near.sort(key=lambda kind: -scores[kind])
    return {kind: scores[kind] for kind in near}


def _kinds() -> dict[str, dict[str, Any]]:
    return template("kinds.yaml")


def _nearness(topic: str, model: Embedder) -> dict[str, float]:
    """The cosine to the centre of each kind's examples. One example alone can be near by a shared name."""
    texts = [topic, *(example for signs in _kinds().values() for example in signs["examples"])]
    vectors = dict(zip(texts, model.embed(texts, quietly=True), strict=True))
    nearness = {}
    for kind, signs in _kinds().items():
        centre = np.mean([vectors[example] for example in signs["examples"]], axis=0)
        nearness[kind] = float(vectors[topic] @ centre / np.linalg.norm(centre))
    return nearness


def _word_count(topic: str, kind: str) -> float:
    text = _matchable(topic)
    language = language_of(topic)
    words = sum(phrase in text for phrase in _phrases(kind, "words", language))
    forms = sum(phrase in text for phrase in _phrases(kind, "form", language))
    pattern = _kinds()[kind].get("pattern")
    if pattern and re.search(pattern, topic.casefold()):
        forms += 1
    return words + FORM_WEIGHT * forms


@cache
def _phrases(kind: str, field: str, language: str) -> set[str]:
    """The English ones too, since a topic in any language may say ETF or Kubernetes."""
    lists = _kinds()[kind].get(field, {})
    listed = [lists[name] for name in ("en", language) if name in lists]
    return {_matchable(phrase) for phrases in listed for phrase in phrases.split(", ")}


def _matchable(text: str) -> str:
    """Latin words between spaces, so that they match whole. Korean and Chinese match anywhere."""
    plain = re.sub(r"[\W_]+", " ", normal_form(text).casefold())
    spaced = re.sub(r"[a-z0-9]+", lambda word: f" {_singular(word[0])} ", plain)
    return re.sub(" +", " ", spaced)


def _singular(word: str) -> str:
    """Not the stem, which makes one word of "programming" and "program", or of "university" and "universe"."""
    if word.endswith("ies"):
        return word.removesuffix("ies") + "y"
    return re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|(?<=\w\w[^s])s$", "", word)
