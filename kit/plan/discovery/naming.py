"""A name for a group of sources: one or two of their own phrases, or of a list of general headings.

A phrase has merit when the group uses it and the other sources do not. Those with most merit compete with the headings
that are nearest to the group in meaning. One weighted sum of a few signs ranks them all.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice, product
from statistics import fmean
from typing import NamedTuple

import numpy as np

from kit.plan.discovery.frameworks import angles
from kit.plan.discovery.graphs import TINY, unit
from kit.plan.discovery.landscape import Landscape
from kit.plan.discovery.phrases import CHARACTERS_READ, Phrase, phrases_in
from kit.plan.map.domain_map import Axis, read_map
from kit.plan.map.lenses import LANGUAGES, language_of, questions_about
from kit.store.cache import cached
from kit.store.files import TEMPLATES
from kit.store.folder import Folder, read_run
from kit.text.words import terms

LONGEST_LABEL = 40  # In characters, so that it fits beside a row of a chart.
# How much of the study's mean meaning is taken out of a group's. With all of it, what sets the group apart would
# outweigh what it is about.
TOPIC_TAKEN_OUT = 0.75
# A second part joins the first when its odds of being the right name are this share of the first's.
SECOND_FITS = 0.2
# A heading that is less near than this misleads, unless the sources use each of its words.
HEADING_NEAR = 0.4
# A word tells a group from the other sources when it is this many times as common in it.
_TELLS_APART = 1.5
_MOST_SOURCES = 2 / 3  # The share from which what holds for some is taken to hold for all.
# Factors of a phrase's merit. Several words say more than one, and a name should be in the topic's script.
_LONGER_PHRASE = 1.7
_OTHER_SCRIPT = 0.25
_VOICE_OF_THE_NEAR = 8  # A candidate that is nearer by 0.1 has about twice the say in which words are agreed on.
_USUAL_BEST_NEARNESS = 0.6  # About that of a group's best phrase.
# These three bound the time that a name takes.
_MOST_PHRASES = 24
_MOST_HEADINGS = 20
_SOURCES_READ = 60
# How many of the best are used for each purpose. Later ones say little about the group.
_SEARCH_TERMS = 5
_OTHER_NAMES = 2
_FAMILIES = 2
_ROOT_LETTERS = 4  # Shorter than stems, so that "parsing" and "parser" count as one word.
_JOINER = {"en": " and ", "ko": "·", "zh": "与"}
_HAS_PARTS = re.compile("|".join([*_JOINER.values(), "[,、]"]))
_ACTIVITY_OR_FIELD = re.compile(r"([ts]ion|ment|ity|[ae]nce|ics|ogy|sis|ing)s?$")


class Named(NamedTuple):
    axis: Axis
    other_names: list[str]


class Signs(NamedTuple):
    """What speaks for or against a candidate. Each is at most 1."""

    nearness: float
    """To the group, in meaning."""
    coverage: float
    """The root of the share of the group's sources that have a telling word of it, on average."""
    agreement: float
    """How far the other candidates use its words. A word that many of them have names the class."""
    is_abstract: float
    """Whether it ends like the name of an activity or a field."""
    is_heading: float
    in_other_script: float


# A score is then the log odds of a name. Fitted to curated lists by `python -m tests.benchmarks.naming --fit`.
WEIGHTS = Signs(nearness=4.0, coverage=2.7, agreement=1.1, is_abstract=0.4, is_heading=0.3, in_other_script=-1.7)


class PossibleName(NamedTuple):
    """A phrase or a heading that could name a group."""

    text: str
    signs: Signs
    use: float
    """The share of the group's sources that have it as a phrase. 0 for a heading that is none of theirs."""

    @property
    def score(self) -> float:
        return float(np.dot(self.signs, WEIGHTS))


class _Telling(NamedTuple):
    """A phrase of a group's."""

    text: str
    merit: float
    sources: int


def name_group(landscape: Landscape, members: np.ndarray, taken: set[str]) -> Named:
    """An axis for these sources. The parts of its name join `taken`, so that no later group gets the same."""
    topic = read_run(landscape.folder).topic
    sources = [landscape.sources[member] for member in members]
    ranked = candidates(landscape, members, taken)
    subjects = _search_terms(ranked)
    label = sources[0].name[:LONGEST_LABEL]
    if subjects:
        label, parts = _label(ranked, language_of(topic))
        taken.update(part.lower() for part in parts)
    label = _capitalised(label)
    taken.add(label.lower())
    families = Counter(source.family for source in sources if source.family)
    axis = Axis(
        label=label,
        questions=questions_about(label, read_map(landscape.folder)),
        search_terms=subjects,
        source_families=[family for family, _ in families.most_common(_FAMILIES)],
        required_outputs=["inventory"],
    )
    return Named(axis, _other_names(label, ranked))


def candidates(landscape: Landscape, members: np.ndarray, taken: set[str]) -> list[PossibleName]:
    """The best first. Each says more than the topic does, and is no other group's name."""
    topic = read_run(landscape.folder).topic
    about_topic = set(terms(topic))

    def is_new(text: str) -> bool:
        return text.lower() not in taken and not set(terms(text)) <= about_topic

    centre = unit(landscape.vectors[members].mean(axis=0) - TOPIC_TAKEN_OUT * landscape.vectors.mean(axis=0))
    new_phrases = (phrase for phrase in _by_merit(landscape, members, topic) if is_new(phrase.text))
    telling = list(islice(new_phrases, _MOST_PHRASES))
    use = {phrase.text: phrase.sources / len(members) for phrase in telling}
    share_with = {}
    if any(phrase.sources > 1 for phrase in telling):  # Or one source's own words would pass for the group's.
        share_with = _telling_terms(landscape, members)
    headings = {}
    for text, near in _nearest_headings(landscape, centre, topic).items():
        is_in_their_words = set(terms(text)) - about_topic <= share_with.keys()
        if is_new(text) and (near >= HEADING_NEAR or is_in_their_words):
            headings[text] = near
    nearness = _nearness(landscape, telling, centre) | headings
    agreement = _agreement(nearness)
    found = []
    for text in nearness:
        own_terms = set(terms(text)) - about_topic
        signs = Signs(
            nearness=nearness[text],
            coverage=fmean(share_with.get(term, 0) for term in own_terms) ** 0.5,
            agreement=agreement[text],
            is_abstract=bool(_ACTIVITY_OR_FIELD.search(text)),
            is_heading=text in headings,
            in_other_script=language_of(text) != language_of(topic),
        )
        found.append(PossibleName(text, signs, use.get(text, 0)))
    return sorted(found, key=lambda candidate: -candidate.score)


def _by_merit(landscape: Landscape, members: np.ndarray, topic: str) -> Iterator[_Telling]:
    """Whole phrases, by how common they are in the group and how rare outside. A use in a title counts twice."""
    phrases = landscape.phrases
    in_group = Counter(phrase for member in members for phrase in phrases.by_source[member])
    titles = [landscape.sources[member].title for member in members[:_SOURCES_READ]]
    in_titles = Counter(phrase for title in titles for phrase in phrases_in(title))

    def can_name(phrase: Phrase) -> bool:
        return phrases.is_whole(phrase) and len(phrases.spelled(phrase)) <= LONGEST_LABEL

    def merit(phrase: Phrase) -> float:
        recall = in_group[phrase] / len(members) + in_titles[phrase] / len(titles)
        precision = in_group[phrase] / (phrases.spread[phrase] + 1)
        length = _LONGER_PHRASE if len(phrase) > 1 else 1
        in_topics_script = language_of(phrases.spelled(phrase)) == language_of(topic)
        script = 1 if in_topics_script else _OTHER_SCRIPT
        return (recall * precision) ** 0.5 * length * script

    usable = [phrase for phrase, count in in_group.items() if count > 1 and can_name(phrase)]
    if not usable:  # No two of the sources share one.
        usable = [phrase for phrase in in_group if can_name(phrase)]
    # "Pose" gives way to "pose estimation" when most of its sources have that.
    fragments = {
        part
        for phrase in usable
        for part in (phrase[1:], phrase[:-1])
        if in_group[phrase] >= _MOST_SOURCES * in_group[part]
    }
    usable.sort(key=lambda phrase: (-merit(phrase), -len(phrase), phrase))
    for phrase in usable:
        if phrase not in fragments:
            yield _Telling(phrases.spelled(phrase), merit(phrase), in_group[phrase])


def _telling_terms(landscape: Landscape, members: np.ndarray) -> dict[str, float]:
    """Those that set the group apart, each with the share of its sources that have it."""
    stride = len(members) // _SOURCES_READ + 1
    in_study = _terms_of_the_study(landscape.folder, landscape)
    part = len(members) / len(landscape.sources)
    telling = {}
    for term, inside in _term_shares(landscape, members[::stride]).items():
        outside = (in_study.get(term, 0) - part * inside) / max(1 - part, TINY)
        if inside >= _TELLS_APART * outside:
            telling[term] = inside
    return telling


@cached()
def _terms_of_the_study(folder: Folder, landscape: Landscape) -> dict[str, float]:
    return _term_shares(landscape, landscape.sample)


def _term_shares(landscape: Landscape, members: np.ndarray) -> dict[str, float]:
    counts = Counter(term for member in members for term in set(terms(landscape.texts[member][:CHARACTERS_READ])))
    return {term: count / len(members) for term, count in counts.items()}


def _nearness(landscape: Landscape, phrases: list[_Telling], centre: np.ndarray) -> dict[str, float]:
    """Where no model can tell, merit stands in for it."""
    texts = [phrase.text for phrase in phrases]
    vectors = landscape.embed(texts)
    if not (vectors.any() and centre.any()):
        return {phrase.text: _USUAL_BEST_NEARNESS * phrase.merit / phrases[0].merit for phrase in phrases}
    return dict(zip(texts, (vectors @ centre).tolist(), strict=True))


def _nearest_headings(landscape: Landscape, centre: np.ndarray, topic: str) -> dict[str, float]:
    """Each with its nearness."""
    if not centre.any():
        return {}
    names, vectors = _headings(landscape.folder, landscape, topic)
    nearness = vectors @ centre
    nearest_first = np.argsort(-nearness, kind="stable")
    return {names[position]: float(nearness[position]) for position in nearest_first[:_MOST_HEADINGS]}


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


def _agreement(nearness: dict[str, float]) -> dict[str, float]:
    """For each candidate, the root of the share of the others that have a word of it. Near ones count for more."""
    voices = np.exp(_VOICE_OF_THE_NEAR * np.array(list(nearness.values())))
    share_of = dict(zip(nearness, voices / voices.sum(), strict=True))
    backing = defaultdict[str, float](float)
    for text, share in share_of.items():
        for root in _roots(text):
            backing[root] += share
    return {text: fmean(backing[root] - share for root in _roots(text)) ** 0.5 for text, share in share_of.items()}


def _search_terms(ranked: list[PossibleName]) -> list[str]:
    """The sources' own phrases, by their odds and by how many of the sources they would find. No two share a word."""
    phrases = [candidate for candidate in ranked if candidate.use]
    chosen: list[str] = []
    for candidate in sorted(phrases, key=lambda phrase: -np.exp(phrase.score) * phrase.use):
        if not any(_repeats(candidate.text, earlier) for earlier in chosen):
            chosen.append(candidate.text)
    return chosen[:_SEARCH_TERMS]


def _label(ranked: list[PossibleName], language: str) -> tuple[str, list[str]]:
    """The label and its parts: the best candidate, with the next that is likely enough, says more and has room.

    But where most of the sources share a likely phrase of several words, they have named themselves.
    """
    first = ranked[0]
    least_score = first.score + np.log(SECOND_FITS)
    likely = [candidate for candidate in ranked if candidate.score >= least_score]
    for candidate in likely:
        if candidate.use >= _MOST_SOURCES and " " in candidate.text and not candidate.signs.in_other_script:
            return candidate.text, [candidate.text]
    for second in likely[1:]:
        text = _joined(first, second, language)
        is_a_list = _HAS_PARTS.search(first.text + second.text)  # As a framework's angle may be.
        if len(text) <= LONGEST_LABEL and not is_a_list and not _repeats(first.text, second.text):
            return text, [first.text, second.text]
    return first.text, [first.text]


def _joined(first: PossibleName, second: PossibleName, language: str) -> str:
    """A phrase after a general heading is a detail of it. Any other two are equals."""
    if second.use:
        joiner = _JOINER[language] if first.use else ": "
        return first.text + joiner + second.text
    opens_with_an_acronym = second.text[1:2].isupper()
    wording = second.text if opens_with_an_acronym else second.text[0].lower() + second.text[1:]
    return first.text + _JOINER[language] + wording


def _repeats(one: str, other: str) -> bool:
    """Whether they share a word's root, or one is the other's initials."""
    shorter, longer = sorted([one, other], key=len)
    initials = "".join(word[0] for word in re.findall(r"\w+", longer))
    if shorter.removesuffix("s") == initials.upper():
        return True
    pairs = product(_roots(one), _roots(other))
    return any(ours.startswith(theirs) or theirs.startswith(ours) for ours, theirs in pairs)  # Also Git and GitLab.


def _roots(text: str) -> set[str]:
    return {term[:_ROOT_LETTERS] for term in terms(text)}


def _other_names(label: str, ranked: list[PossibleName]) -> list[str]:
    """The best, where no two of them and the label have the same words."""
    names = []
    seen = [set(terms(label))]
    for candidate in ranked:
        words = set(terms(candidate.text))
        if words not in seen:
            seen.append(words)
            names.append(_capitalised(candidate.text))
    return names[:_OTHER_NAMES]


def _capitalised(name: str) -> str:
    """A name such as iNaturalist stays as it is."""
    if name[1:2].isupper():
        return name
    return name[:1].upper() + name[1:]
