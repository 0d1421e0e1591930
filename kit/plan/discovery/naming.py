"""A name for a group of sources: a whole phrase of theirs, under a general heading where one fits as well.

A phrase has merit when the group uses it and the other sources do not. Those with most merit are then compared in
meaning with the group's centre, as are a list of general headings and the angles of the framework.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from kit.plan.discovery.frameworks import angles
from kit.plan.discovery.graphs import unit
from kit.plan.discovery.landscape import Landscape
from kit.plan.discovery.phrases import Phrase, phrases_in
from kit.plan.map.domain_map import Axis, read_map
from kit.plan.map.lenses import LANGUAGES, language_of, questions_about
from kit.store.cache import cached
from kit.store.files import TEMPLATES
from kit.store.folder import Folder, read_run
from kit.text.words import terms

LONGEST_LABEL = 40  # In characters, so that it fits beside a row of a chart.
# A heading leads the name when it is this near to the group, and no less than the best phrase. Far ones mislead.
HEADING_NEAR = 0.5
# A phrase follows the heading when it has this share of its nearness.
DETAIL_FITS = 0.7
# A second phrase joins the first when its score is this share of the first's.
SECOND_FITS = 0.5
# How much of the study's mean meaning is taken out of a group's. With all of it, what sets the group apart would
# outweigh what it is about.
TOPIC_TAKEN_OUT = 0.75
# Factors of a phrase's score. Several words say more than one, and a name should be in the topic's script.
_LONGER_PHRASE = 1.3
_OTHER_SCRIPT = 0.5
_LEAST_NEARNESS = 0.05  # Above 0, so that merit still orders the phrases that the model finds far.
# These two bound the time that a name takes.
_MOST_CANDIDATES = 20
_TITLES_READ = 60
# How many of the best are used for each purpose. Later ones say little about the group.
_SEARCH_TERMS = 5
_PHRASES_AS_OTHER_NAMES = 4
_PHRASES_AS_DETAILS = 3
_OTHER_NAMES = 2
_FAMILIES = 2
_ROOT_LETTERS = 4  # Shorter than stems, so that "parsing" and "parser" count as one word.
_JOINER = {"en": " and ", "ko": "·", "zh": "与"}


class Named(NamedTuple):
    axis: Axis
    other_names: list[str]


class _Name(NamedTuple):
    """A phrase or a heading that could name a group."""

    text: str
    nearness: float
    score: float = 0
    is_enough: bool = False
    """Whether it has several words and most of the group uses it."""


def name_group(landscape: Landscape, members: np.ndarray, taken: set[str]) -> Named:
    """An axis for these sources. The parts of its name join `taken`, so that no later group gets the same."""
    topic = read_run(landscape.folder).topic
    sources = [landscape.sources[member] for member in members]
    centre = unit(landscape.vectors[members].mean(axis=0) - TOPIC_TAKEN_OUT * landscape.vectors.mean(axis=0))
    phrases = _telling_phrases(landscape, members, centre, topic, taken)
    headings = _nearest_headings(landscape, centre, topic, taken)
    label = sources[0].name[:LONGEST_LABEL]
    if phrases:
        label, parts = _label(phrases, headings)
        taken.update(part.lower() for part in parts)
    label = _capitalised(label)
    taken.add(label.lower())
    subjects = [phrase.text for phrase in phrases[:_SEARCH_TERMS]]
    families = Counter(source.family for source in sources if source.family)
    axis = Axis(
        label=label,
        questions=questions_about(label, read_map(landscape.folder), subjects),
        search_terms=subjects,
        source_families=[family for family, _ in families.most_common(_FAMILIES)],
        required_outputs=["inventory"],
    )
    return Named(axis, _other_names(label, [*phrases[:_PHRASES_AS_OTHER_NAMES], *headings]))


def _is_new(text: str, about_topic: set[str], taken: set[str]) -> bool:
    """Whether no other group has this name, and it says more than the topic does."""
    return text.lower() not in taken and not set(terms(text)) <= about_topic


def _telling_phrases(
    landscape: Landscape, members: np.ndarray, centre: np.ndarray, topic: str, taken: set[str]
) -> list[_Name]:
    """Those that the group has and the others lack, by their nearness to it in meaning. No two share a word."""
    merits = _merits(landscape, members, topic)
    about_topic = set(terms(topic))
    spelled = {phrase: landscape.phrases.spelled(phrase) for phrase in merits}
    candidates = [phrase for phrase in merits if _is_new(spelled[phrase], about_topic, taken)]
    candidates.sort(key=lambda phrase: (-merits[phrase], -len(phrase), phrase))
    candidates = candidates[:_MOST_CANDIDATES]
    vectors = landscape.embed([spelled[phrase] for phrase in candidates])
    nearness = np.ones(len(vectors))  # Where no model can tell, all are equally near.
    if vectors.any() and centre.any():
        nearness = vectors @ centre
    scores = np.sqrt([merits[phrase] for phrase in candidates]) * np.maximum(nearness, _LEAST_NEARNESS)
    telling = []
    words_used: set[str] = set()
    for position in np.argsort(-scores, kind="stable"):
        phrase = candidates[position]
        if words_used.isdisjoint(phrase):
            words_used.update(phrase)
            sources_with_it = sum(phrase in landscape.phrases.by_source[member] for member in members)
            is_enough = len(phrase) > 1 and sources_with_it > len(members) / 2
            telling.append(_Name(spelled[phrase], nearness[position], scores[position], is_enough))
    return telling


def _merits(landscape: Landscape, members: np.ndarray, topic: str) -> dict[Phrase, float]:
    """For each whole phrase, how common it is in the group and how rare outside. A use in a title counts twice."""
    phrases = landscape.phrases
    in_group = Counter(phrase for member in members for phrase in phrases.by_source[member])
    titles = [landscape.sources[member].title for member in members[:_TITLES_READ]]
    in_titles = Counter(phrase for title in titles for phrase in phrases_in(title))

    def can_name(phrase: Phrase) -> bool:
        return phrases.is_whole(phrase) and len(phrases.spelled(phrase)) <= LONGEST_LABEL

    def merit(phrase: Phrase) -> float:
        recall = in_group[phrase] / len(members) + in_titles[phrase] / len(titles)
        precision = in_group[phrase] / (phrases.spread[phrase] + 1)
        length = _LONGER_PHRASE if len(phrase) > 1 else 1
        in_topics_script = language_of(phrases.spelled(phrase)) == language_of(topic)
        script = 1 if in_topics_script else _OTHER_SCRIPT
        return (recall * precision) ** 0.5 * (length * script) ** 2  # Squared, as a score takes the merit's root.

    usable = [phrase for phrase, count in in_group.items() if count > 1 and can_name(phrase)]
    if not usable:  # No two of the sources share one.
        usable = [phrase for phrase in in_group if can_name(phrase)]
    return {phrase: merit(phrase) for phrase in usable}


def _nearest_headings(landscape: Landscape, centre: np.ndarray, topic: str, taken: set[str]) -> list[_Name]:
    if not centre.any():
        return []
    names, vectors = _headings(landscape.folder, landscape, topic)
    nearness = vectors @ centre
    nearest_first = np.argsort(-nearness, kind="stable")
    nearest = [_Name(names[position], nearness[position]) for position in nearest_first[:_MOST_CANDIDATES]]
    about_topic = set(terms(topic))
    return [heading for heading in nearest if _is_new(heading.text, about_topic, taken)]


@cached(angles)
def _headings(folder: Folder, landscape: Landscape, topic: str) -> tuple[list[str], np.ndarray]:
    """The names and vectors of the general ones and the framework's. Models know English best, so that is read."""
    assert landscape.model, "a group has a centre only where a model read it"
    language = language_of(topic)
    shown = [wordings[language] for wordings in _general_headings()]
    english = [wordings["en"] for wordings in _general_headings()]
    for angle in angles(folder):
        shown.append(angle.axis.label)
        english.append(angle.english_names[0])
    return shown, landscape.model.embed_builtin(english)


@cache
def _general_headings() -> list[dict[str, str]]:
    """Each by language."""
    lines = (TEMPLATES / "subject-headings.tsv").read_text(encoding="utf-8").splitlines()
    return [dict(zip(LANGUAGES, line.split("\t"), strict=True)) for line in lines if "\t" in line]


def _label(phrases: list[_Name], headings: list[_Name]) -> tuple[str, list[str]]:
    """The label and its parts: a heading with a detail, else the best phrase alone, else that phrase with a second."""
    best = phrases[0]
    if headings and _leads(headings[0], best):
        heading = headings[0]
        least_nearness = DETAIL_FITS * heading.nearness
        details = [phrase.text for phrase in phrases[:_PHRASES_AS_DETAILS] if phrase.nearness >= least_nearness]
        return _joined(heading.text, ": ", details)
    if best.is_enough:
        return best.text, [best.text]
    seconds = [phrase.text for phrase in phrases[1:] if phrase.score >= SECOND_FITS * best.score]
    return _joined(best.text, _JOINER[language_of(best.text)], seconds)


def _leads(heading: _Name, best_phrase: _Name) -> bool:
    is_near = heading.nearness >= max(HEADING_NEAR, best_phrase.nearness)
    return is_near and not set(terms(heading.text)) <= set(terms(best_phrase.text))


def _joined(first: str, joiner: str, seconds: list[str]) -> tuple[str, list[str]]:
    """With the first of the `seconds` that fits and repeats no word, if there is one."""
    for second in seconds:
        text = first + joiner + second
        if len(text) <= LONGEST_LABEL and _roots(first).isdisjoint(_roots(second)):
            return text, [first, second]
    return first, [first]


def _roots(text: str) -> set[str]:
    return {term[:_ROOT_LETTERS] for term in terms(text)}


def _other_names(label: str, subjects: list[_Name]) -> list[str]:
    """The nearest, where no two of them and the label have the same words."""
    names = []
    seen = [set(terms(label))]
    for subject in sorted(subjects, key=lambda subject: -subject.nearness):
        words = set(terms(subject.text))
        if words not in seen:
            seen.append(words)
            names.append(_capitalised(subject.text))
    return names[:_OTHER_NAMES]


def _capitalised(name: str) -> str:
    """A name such as iNaturalist stays as it is."""
    if name[1:2].isupper():
        return name
    return name[:1].upper() + name[1:]
