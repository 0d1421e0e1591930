"""A name for a group of sources: a whole phrase of theirs, under a general heading where one fits as well."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from kit.models.words import terms
from kit.plan.discovery.frameworks import angles
from kit.plan.discovery.landscape import Landscape, unit
from kit.plan.discovery.phrases import Phrase, phrases_in
from kit.plan.map.domain_map import Axis
from kit.plan.map.lenses import language_of
from kit.plan.map.questions import questions_about
from kit.store.cache import cached
from kit.store.files import TEMPLATES
from kit.store.folder import Folder, read_run

LONGEST_LABEL = 40
# A heading leads the name when it is this near to the group, and no less than the best phrase. Far ones mislead.
HEADING_NEAR = 0.5
# A phrase follows the heading when it has this share of its nearness.
DETAIL_FITS = 0.7
# A second phrase joins the first when its score is this share of the first's.
SECOND_FITS = 0.5
# How much of the study's mean meaning is taken out of a group's. With all of it, what sets the group apart would
# outweigh what it is about.
TOPIC_TAKEN_OUT = 0.75
_LONGER_PHRASE = 1.3
_OTHER_SCRIPT = 0.5
_PHRASES_EMBEDDED = 20
_TITLES_READ = 60
_LANGUAGES = ("en", "ko", "zh")
_JOINER = {"en": " and ", "ko": "·", "zh": "与"}


class Named(NamedTuple):
    axis: Axis
    other_names: list[str]


class _Subject(NamedTuple):
    text: str
    nearness: float
    score: float = 0
    is_enough: bool = False
    """Whether it has several words and most of the group uses it."""


def name_group(land: Landscape, members: np.ndarray, taken: set[str]) -> Named:
    """An axis for these sources. The parts of its name join `taken`, so that no later group gets the same."""
    topic = read_run(land.folder).topic
    centre = _centre(land, members)
    phrases = _telling_phrases(land, members, centre, topic, taken)
    headings = _nearest_headings(land, centre, topic, taken)
    label, parts = _label(phrases, headings) if phrases else (land.sources[members[0]].name[:LONGEST_LABEL], [])
    label = _capitalised(label)
    taken.update(part.lower() for part in [label, *parts])
    subjects = [phrase.text for phrase in phrases[:5]]
    families = Counter(family for member in members if (family := land.sources[member].family))
    axis = Axis(
        label=label,
        questions=questions_about(label, topic, subjects),
        search_terms=subjects,
        source_families=[family for family, _ in families.most_common(2)],
        required_outputs=["inventory"],
    )
    return Named(axis, _other_names(label, [*phrases[:4], *headings]))


def _centre(land: Landscape, members: np.ndarray) -> np.ndarray:
    return unit(land.vectors[members].mean(axis=0) - TOPIC_TAKEN_OUT * land.vectors.mean(axis=0))


def _telling_phrases(
    land: Landscape, members: np.ndarray, centre: np.ndarray, topic: str, taken: set[str]
) -> list[_Subject]:
    """Those that the group has and the others lack, by their nearness to it in meaning. No two share a word."""
    merits = _merits(land, members, topic)
    about_topic = set(terms(topic))
    spelled = {phrase: land.phrases.spelled(phrase) for phrase in merits}
    new = [p for p, text in spelled.items() if text.lower() not in taken and not set(terms(text)) <= about_topic]
    best = sorted(new, key=lambda phrase: (-merits[phrase], -len(phrase), phrase))[:_PHRASES_EMBEDDED]
    vectors = land.embed([spelled[phrase] for phrase in best])
    nearness = vectors @ centre if vectors.any() and centre.any() else np.ones(len(best))
    scores = np.sqrt([merits[phrase] for phrase in best]) * np.maximum(nearness, 0.05)
    distinct: dict[Phrase, _Subject] = {}
    for n in np.argsort(-scores, kind="stable"):
        if not any(set(best[n]) & set(other) for other in distinct):
            share = sum(best[n] in land.phrases.by_source[member] for member in members) / len(members)
            distinct[best[n]] = _Subject(spelled[best[n]], nearness[n], scores[n], len(best[n]) > 1 and share > 0.5)
    return list(distinct.values())


def _merits(land: Landscape, members: np.ndarray, topic: str) -> dict[Phrase, float]:
    """For each whole phrase, how common it is in the group and how rare outside. A use in a title counts twice."""
    inside = Counter(phrase for member in members for phrase in land.phrases.by_source[member])
    titles = [land.sources[member].title for member in members[:_TITLES_READ]]
    titled = Counter(phrase for title in titles for phrase in phrases_in(title))

    def can_name(phrase: Phrase) -> bool:
        return land.phrases.is_whole(phrase) and len(land.phrases.spelled(phrase)) <= LONGEST_LABEL

    def merit(phrase: Phrase) -> float:
        recall = inside[phrase] / len(members) + titled[phrase] / len(titles)
        precision = inside[phrase] / (land.phrases.spread[phrase] + 1)
        length = _LONGER_PHRASE if len(phrase) > 1 else 1
        script = 1 if language_of(land.phrases.spelled(phrase)) == language_of(topic) else _OTHER_SCRIPT
        return (recall * precision) ** 0.5 * (length * script) ** 2

    shared = [phrase for phrase, count in inside.items() if count > 1 and can_name(phrase)]
    return {phrase: merit(phrase) for phrase in shared or filter(can_name, inside)}


def _nearest_headings(land: Landscape, centre: np.ndarray, topic: str, taken: set[str]) -> list[_Subject]:
    if not centre.any():
        return []
    names, vectors = _headings(land.folder, land, topic)
    nearness = vectors @ centre
    about_topic = set(terms(topic))
    nearest = [_Subject(names[n], nearness[n]) for n in np.argsort(-nearness, kind="stable")[:_PHRASES_EMBEDDED]]
    return [found for found in nearest if found.text.lower() not in taken and not set(terms(found.text)) <= about_topic]


@cached(angles)
def _headings(folder: Folder, land: Landscape, topic: str) -> tuple[list[str], np.ndarray]:
    """The general ones and the framework's. Each is read in English, which the models know best."""
    assert land.model, "a group has a centre only where a model read it"
    column = _LANGUAGES.index(language_of(topic))
    pairs = [(row[column], row[0]) for row in _general_headings()]
    pairs += [(angle.axis.label, angle.english_names[0]) for angle in angles(folder)]
    return [shown for shown, _ in pairs], land.model.embed_own([english for _, english in pairs])


@cache
def _general_headings() -> list[list[str]]:
    lines = (TEMPLATES / "subject-headings.tsv").read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if "\t" in line]


def _label(phrases: list[_Subject], headings: list[_Subject]) -> tuple[str, list[str]]:
    """The name, and the parts that it is made of."""
    first = phrases[0]
    if headings and headings[0].nearness >= max(HEADING_NEAR, first.nearness):
        heading = headings[0].text
        if not set(terms(heading)) <= set(terms(first.text)):
            details = [phrase.text for phrase in phrases[:3] if phrase.nearness >= DETAIL_FITS * headings[0].nearness]
            return _joined(heading, ": ", details)
    if first.is_enough:
        return first.text, [first.text]
    seconds = [phrase.text for phrase in phrases[1:] if phrase.score >= SECOND_FITS * first.score]
    return _joined(first.text, _JOINER[language_of(first.text)], seconds)


def _joined(first: str, joiner: str, seconds: list[str]) -> tuple[str, list[str]]:
    fitting = [second for second in seconds if len(first + joiner + second) <= LONGEST_LABEL]
    fitting = [second for second in fitting if not _roots(first) & _roots(second)]
    parts = [first, *fitting[:1]]
    return joiner.join(parts), parts


def _roots(text: str) -> set[str]:
    """Shorter than stems, so that "parsing" and "parser" count as one word."""
    return {term[:4] for term in terms(text)}


def _other_names(label: str, subjects: list[_Subject]) -> list[str]:
    nearest_first = sorted(subjects, key=lambda subject: -subject.nearness)
    by_words = {frozenset(terms(label)): label}
    for subject in nearest_first:
        by_words.setdefault(frozenset(terms(subject.text)), _capitalised(subject.text))
    return list(by_words.values())[1:3]


def _capitalised(name: str) -> str:
    """A name such as iNaturalist stays as it is."""
    return name if name[1:2].isupper() else name[:1].upper() + name[1:]
