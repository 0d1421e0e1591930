"""A name for a group of sources: the phrases that its sources share and the others lack."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

import numpy as np

from kit.models.words import STOP_WORDS, stem, terms
from kit.plan.domain_map import Axis
from kit.plan.landscape import Landscape, unit
from kit.plan.lenses import language_of, starter_questions
from kit.store.files import TEMPLATES
from kit.store.folder import remembered

Phrase = tuple[str, ...]
_WORD = re.compile(r"[\u3400-\u9fff]+|[^\W_]+(?:[-+.][^\W_]+)*\+*|[^\w\s]")
_KOREAN_PARTICLE = re.compile(r"(?<=[가-힣]{2})(에서의|에서|으로|에는|[은는이가을를의에와과로도])$")
_CHINESE_PARTICLE = re.compile("[的了和与在是对及等中为]")
_ADJECTIVE = re.compile(r"(?<=[a-z]{4})(al|ive|ic|ous|ed|ly|able)$")
_JOINER = {"en": " and ", "ko": "·", "zh": "与"}


def axis_for(land: Landscape, members: np.ndarray, topic: str, taken: set[str]) -> Axis:
    """An axis for these sources. Its phrases join `taken`, so that no later group gets the same name."""
    by_source, everywhere, spellings = remembered(land.folder, "phrases", land.key, lambda: _phrases(land))
    inside: Counter[Phrase] = Counter(phrase for member in members for phrase in by_source[member])
    titled = Counter(key for member in members[:60] for key in {key for key, _ in _spans(land.sources[member].title)})
    about_topic = set(terms(topic))

    def spelled(phrase: Phrase) -> str:
        return spellings[phrase].most_common(1)[0][0]

    def merit(phrase: Phrase) -> float:
        recall, precision = (
            inside[phrase] / len(members) + titled[phrase] / min(len(members), 60),
            inside[phrase] / (everywhere[phrase] + 1),
        )
        unfinished = 0.6 if _ADJECTIVE.search(spelled(phrase)) else 1
        return unfinished * (recall * precision) ** 0.5 * (1, 1.7, 1.8)[min(len(phrase), 3) - 1]

    shared = [phrase for phrase in inside if inside[phrase] > 1] or list(inside)
    ranked = sorted(shared, key=lambda phrase: (-merit(phrase), -len(phrase), phrase))[:60]
    ranked = [p for p in ranked if spelled(p).lower() not in taken and not set(terms(spelled(p))) <= about_topic][:20]
    scores = np.array([merit(phrase) for phrase in ranked])
    vectors = land.embed([spelled(phrase) for phrase in ranked])
    if vectors.any() and land.meanings.any():
        scores *= np.maximum(vectors @ unit(land.meanings[members].mean(axis=0)), 0.05)
    distinct: dict[Phrase, float] = {}
    for n in np.argsort(-scores, kind="stable"):
        if not any(set(ranked[n]) & set(other) for other in distinct):
            distinct[ranked[n]] = scores[n]
    best = list(distinct)[:2]
    # One phrase is the name when most of the group has it, or when no other comes close.
    if len(best) == 2 and (
        (len(best[0]) > 1 and 2 * inside[best[0]] > len(members)) or distinct[best[1]] < 0.45 * distinct[best[0]]
    ):
        best.pop()
    taken.update(spelled(phrase).lower() for phrase in best)
    names = [spelled(phrase) for phrase in best] or [land.sources[members[0]].name[:60]]
    label = _JOINER[language_of(names[0])].join(names)
    label = label if label[1:2].isupper() else label[:1].upper() + label[1:]
    families = Counter(family for member in members if (family := land.sources[member].family))
    return Axis(
        label=label,
        questions=starter_questions(label, topic),
        search_terms=[spelled(phrase) for phrase in distinct][:5],
        source_families=[family for family, _ in families.most_common(2)],
        required_outputs=["inventory"],
    )


def _phrases(land: Landscape) -> tuple[list[set[Phrase]], Counter[Phrase], dict[Phrase, Counter[str]]]:
    by_source, spellings = [], defaultdict[Phrase, Counter[str]](Counter)
    # A word that is ever written in small letters is no name, so a title's capitals can go.
    small = {word for text in land.texts for word in re.findall(r"(?<![\w/.-])[a-z-]+", text)}
    for text in land.texts:
        spans = dict(_spans(re.sub(r"(?i)https?://\S+|open.source", ".", text[:600])))
        by_source.append(set(spans))
        for phrase, spelling in spans.items():
            words = [w.lower() if w.istitle() and w.lower() in small else w for w in spelling.split()]
            spellings[phrase][" ".join(words)] += 1
    return by_source, Counter(phrase for phrases in by_source for phrase in phrases), spellings


@cache
def _filler() -> frozenset[str]:
    return STOP_WORDS | set((TEMPLATES / "filler-words.txt").read_text(encoding="utf-8").split())


def _spans(text: str) -> Iterator[tuple[Phrase, str]]:
    """Runs of up to three content words, each as its stems and as it is spelled."""
    run: list[str] = []
    for word in _WORD.findall(text):
        if "\u3400" <= word[0] <= "\u9fff":
            for part in _CHINESE_PARTICLE.split(word):
                pieces = (part[n : n + size] for size in (2, 3, 4) for n in range(len(part) - size + 1))
                yield from ((tuple(piece), piece) for piece in pieces if piece not in _filler())
            run = []
            continue
        bare = _KOREAN_PARTICLE.sub("", word)
        if len(bare) < 2 or not any(map(str.isalpha, bare)) or bare.lower() in _filler() or bare.endswith("다"):
            run = []
            continue
        run = [*run[-2:], bare]
        for start in range(len(run)):
            yield tuple(map(stem, "-".join(run[start:]).lower().split("-"))), " ".join(run[start:])
        if bare != word:
            run = []
