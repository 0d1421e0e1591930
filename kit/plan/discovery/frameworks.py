"""The kind of question that a study asks, and the angles from which templates/frameworks/ examines each kind."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np

from kit.models.encoders import Embedder, embedder, embedder_name
from kit.plan.map.domain_map import Axis, DomainMap, read_map
from kit.plan.map.lenses import language_of
from kit.store.cache import cached
from kit.store.errors import InputError, one_of
from kit.store.folder import Folder, read_run
from kit.store.records import Record, plain_key
from kit.store.yamlfile import template
from kit.text.words import normal_form

GENERAL = "general"
MOST_KINDS = 3  # In use, and side by side on a screen.
FORM_WEIGHT = 2.0  # In words. What is asked outweighs its subject: a market for insulin pens is no medical question.
# What a word adds to a score. The model reads Korean and Chinese less well, so there the words count for more.
WORD_WEIGHTS = {"en": 0.1, "ko": 0.2, "zh": 0.2}
LEAST_SCORE = 0.2  # Nonsense comes nearly this close to some kind, and a guess below it is mostly wrong.
_SHARPNESS = 2  # How fast an example's say falls off with its distance. At more, the nearest one would decide alone.
_SMOOTHING = 0.5  # The ridge. At less, the fit would follow each odd example.
_PLURAL_ENDING = re.compile(
    r"(?<=ch|sh|ss)es$"  # churches
    r"|(?<=x)es$"  # taxes
    r"|(?<=\w\w[^s])s$"  # schools, but not gas or process
)


class Kinds(Record):
    used: list[str]
    """Those whose frameworks give the study its angles."""
    guessed: bool
    others: list[str] = []
    """The next likeliest, which make three in all."""
    angles: dict[str, dict[str, str]] = {}
    """For each of these kinds, the label of each angle that it brings, by its lens."""

    @property
    def summary(self) -> str:
        names = " and ".join(f"“{kind_names('en')[kind]}”" for kind in self.used)
        if self.guessed:
            return f"The kind of question is guessed to be {names}."
        return f"The kind of question is {names}."


class Angle(NamedTuple):
    """A subject that a study may need an axis for."""

    axis: Axis
    """For one of a framework, its lens is the kind and the angle's id, as in policy/costs."""
    english_names: list[str]
    """Its label and search terms in English. Models confuse short phrases in other languages."""
    why: str = ""
    framework: str = ""
    """Where it comes from."""


def kinds(folder: Folder) -> Kinds:
    """The kind of question that the study asks: as you set it with `describe`, else a guess from the topic.

    The kind chooses the framework from which `discover` proposes angles, and by which `attack` misses them.

    Returns:
        The kinds that are `used`, whether they are `guessed`, and the next likeliest as `others`: three in all.
        `angles` has the labels of each one's angles by their lenses, which `accept` takes for any kind.

    Example:
        >>> kinds = study.kinds()
        >>> kinds.used, kinds.guessed
        (['energy'], True)
    """
    topic = read_run(folder).topic
    in_use = kinds_in_use(folder)
    guess = _guessed_kinds(folder, topic)
    offered = list(dict.fromkeys([*in_use.used, *guess.used, *guess.others]))[:MOST_KINDS]
    plan = DomainMap(topic=topic, axes=[])
    labels = {kind: {angle.axis.lens: angle.axis.label for angle in angles_of(kind, plan)} for kind in offered}
    return Kinds(used=in_use.used, guessed=in_use.guessed, others=offered[len(in_use.used) :], angles=labels)


def kinds_in_use(folder: Folder) -> Kinds:
    """Without what else is on offer, so kinds that were chosen need no model."""
    run = read_run(folder)
    if chosen := checked_kinds(run.kinds):
        return Kinds(used=chosen, guessed=False)
    return _guessed_kinds(folder, run.topic)


def angles(folder: Folder) -> list[Angle]:
    """Those of the study's kind, the most needed first. Kinds take turns, and a matter of several comes once."""
    plan = read_map(folder)
    by_kind = [angles_of(kind, plan) for kind in kinds_in_use(folder).used]
    in_turns = [angle for turn in zip_longest(*by_kind) for angle in turn if angle]
    critical_first = sorted(in_turns, key=lambda angle: angle.axis.priority != "critical")
    by_matter: dict[str, Angle] = {}
    for angle in critical_first:
        by_matter.setdefault(angle.axis.id, angle)
    return list(by_matter.values())


def checked_kinds(typed: str | Sequence[str]) -> list[str]:
    """The ids of kinds, from a list or from a text with commas."""
    text = typed if isinstance(typed, str) else ",".join(typed)
    names = [plain_key(name).replace("_", "-") for name in text.split(",") if name.strip()]
    chosen = [one_of(name, _kinds(), "kind") for name in names]
    if len(set(chosen)) > MOST_KINDS:
        raise InputError("choose three kinds at most.", field="kinds")
    return list(dict.fromkeys(chosen))


def kind_names(language: str) -> dict[str, str]:
    """Each kind's name under its id, in en, ko or zh. Any other language gets English."""
    return {kind: signs["name"].get(language, signs["name"]["en"]) for kind, signs in _kinds().items()}


def guess_kinds(topic: str, model: Embedder | None) -> Kinds:
    """The likeliest, or `general` where nothing is near. To use a second is the analyst's choice."""
    scores = kind_scores(topic, model)
    least = LEAST_SCORE if _reads(topic, model) else 0
    used = next((kind for kind, score in scores.items() if score >= least), GENERAL)
    others = [kind for kind in dict.fromkeys([*scores, GENERAL]) if kind != used]
    return Kinds(used=[used], guessed=True, others=others[: MOST_KINDS - 1])


def kind_scores(topic: str, model: Embedder | None) -> dict[str, float]:
    """The kinds for which there is any sign, with their scores, the highest first."""
    weight = WORD_WEIGHTS[language_of(topic)]
    scores = {kind: weight * _word_count(topic, kind) for kind in _kinds()}
    if model and _reads(topic, model):
        for kind, score in _by_meaning(topic, model).items():
            scores[kind] += score
    highest_first = sorted(scores, key=lambda kind: -scores[kind])
    return {kind: scores[kind] for kind in highest_first if scores[kind] > 0}


def _reads(topic: str, model: Embedder | None) -> bool:
    return bool(model and model.reads(topic) and any(map(str.isalpha, topic)))


def has_market(folder: Folder) -> bool:
    """False for a kind of question in which nothing is bought or sold, such as a historical one."""
    return any(_framework(kind).get("has_market", True) for kind in kinds_in_use(folder).used)


def origin_of(kind: str) -> str:
    return _framework(kind)["origin"]


def seeks_evidence_against(lens: str) -> bool:
    """Whether a lens, or the angle that it names, is made for that."""
    if lens == "failures":
        return True
    kind, _, name = lens.partition("/")
    if kind not in kind_names("en"):
        return False
    angle = _framework(kind)["angles"].get(name, {})
    return angle.get("against", False)


@cached(embedder_name)
def _guessed_kinds(folder: Folder, topic: str) -> Kinds:
    return guess_kinds(topic, embedder(folder))


def _kinds() -> dict[str, dict[str, Any]]:
    return template("kinds.yaml")


def _by_meaning(topic: str, model: Embedder) -> dict[str, float]:
    """Kernel ridge regression on the examples: about 1 for a topic that is surely of a kind, and 0 if surely not."""
    examples = template("kind-examples.yaml")
    vectors = model.embed_builtin([example for topics in examples.values() for example in topics])
    examples_a_kind = [len(topics) for topics in examples.values()]
    is_of_kind = np.repeat(np.eye(len(examples)), examples_a_kind, axis=0)  # Examples by kinds.
    ridge = _SMOOTHING * np.eye(len(vectors))
    weights = np.linalg.solve(_likeness(vectors, vectors) + ridge, is_of_kind)
    (scores,) = _likeness(model.embed([topic]), vectors) @ weights
    return dict(zip(examples, scores.tolist(), strict=True))


def _likeness(rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """The kernel: 1 for the same meaning, and falling towards 0 with the cosine."""
    cosines = rows @ columns.T
    return np.exp(_SHARPNESS * (cosines - 1))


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
    by_language = _kinds()[kind].get(field, {})
    phrases = []
    for wanted in ("en", language):
        if wanted in by_language:
            phrases += by_language[wanted].split(", ")
    return {_matchable(phrase) for phrase in phrases}


def _matchable(text: str) -> str:
    """Latin words between spaces, so that they match whole. Korean and Chinese match anywhere."""
    plain = re.sub(r"[\W_]+", " ", normal_form(text).casefold())
    spaced = re.sub(r"[a-z0-9]+", lambda word: f" {_singular(word[0])} ", plain)
    return re.sub(" +", " ", spaced)


def _singular(word: str) -> str:
    """Not the stem, which makes one word of "programming" and "program", or of "university" and "universe"."""
    if word.endswith("ies"):
        return word.removesuffix("ies") + "y"
    return _PLURAL_ENDING.sub("", word)


def _framework(kind: str) -> dict[str, Any]:
    return template(f"frameworks/{kind}.yaml")


def angles_of(kind: str, plan: DomainMap) -> list[Angle]:
    worded = []
    for name, angle in _framework(kind)["angles"].items():
        wording = angle[language_of(plan.topic)]
        axis = Axis(
            id=name,
            label=wording["label"],
            priority=angle["priority"],
            questions=[question.format(subject=plan.named_as) for question in wording["questions"]],
            search_terms=wording["terms"],
            source_families=angle["families"],
            required_outputs=["inventory"],
            lens=f"{kind}/{name}",
        )
        english_names = [angle["en"]["label"], *angle["en"]["terms"]]
        worded.append(Angle(axis, english_names, wording["why"], origin_of(kind)))
    return worded
