"""Lenses: ways of cutting any topic, of which the starter maps are made."""

import re
from functools import cache
from typing import Any

from kit.plan.map.domain_map import Axis, DomainMap
from kit.store.yamlfile import template
from kit.text.topics import in_a_sentence
from kit.text.words import script

LANGUAGES = ("en", "ko", "zh")  # Those that the templates are written in.

_MOST_QUESTIONS = 3  # For an axis that comes with none.
_BETWEEN_PARTS = re.compile(r": |, | and | / |[·、与]")
_PLACEHOLDER = re.compile(r"\{\w+\}")  # Such as {label}.
_FILLING = ".{1,300}"  # What may stand for one. Bounded, so that a very long question is not searched for ever.


def all_lenses() -> dict[str, dict[str, Any]]:
    return template("lenses.yaml")


def language_of(topic: str) -> str:
    """The one of LANGUAGES in which to word axes and questions for this topic."""
    written_in = script(topic)
    return written_in if written_in in LANGUAGES else "en"


def lens_axis(name: str, plan: DomainMap) -> Axis:
    lens = all_lenses()[name]
    language = language_of(plan.topic)
    label, *questions = lens[language]
    return Axis(
        id=name,
        label=label,
        priority=lens.get("priority", "medium"),
        questions=[question.format(subject=plan.named_as) for question in questions],
        search_terms=lens["terms"][language],
        source_families=lens["families"],
        required_outputs=["inventory"],
        lens=name,
    )


def asks_for_official_sources(axis: Axis) -> bool:
    """The lens, or an axis typed with its label."""
    wordings = [all_lenses()["official"][language] for language in LANGUAGES]
    labels = [label.lower() for label, *_questions in wordings]
    return axis.lens == "official" or axis.label.lower() in labels


def terms_of_answers(axis: Axis, topic: str) -> list[str]:
    """Its own search terms, and the words in which documents speak of its lens."""
    of_its_lens = all_lenses().get(axis.lens, {}).get("answers", {})
    return [*axis.search_terms, *of_its_lens.get(language_of(topic), [])]


def angle_of(lens: str) -> str | None:
    """The angle of the sources that a lens looks for, if it has one."""
    return all_lenses().get(lens, {}).get("angle")


def angle_term(angle: str, topic: str) -> str:
    """A word that draws sources of this angle in a search."""
    return template("starter-maps.yaml")["angle_terms"][language_of(topic)][angle]


def cues_in(text: str, name: str) -> list[str]:
    return [cue[0] for cue in re.finditer(all_lenses()[name]["cues"], text.lower())]


def axes_through(plan: DomainMap, name: str) -> list[Axis]:
    """The axes that look through a lens. The topic's own words, as in "bank failures", show none."""
    return [axis for axis in plan.axes if _looks_through(axis, name, plan)]


def questions_about(label: str, plan: DomainMap) -> list[str]:
    """One for each thing that the label names."""
    form = template("starter-maps.yaml")["questions"][language_of(plan.topic)]
    parts = [part for part in _BETWEEN_PARTS.split(label) if part.strip()]
    if ": " in label:  # What follows narrows what comes first.
        parts = parts[1:] or parts
    return [form.format(part=in_a_sentence(part), subject=plan.named_as) for part in parts[:_MOST_QUESTIONS] or [label]]


def own_questions(axis: Axis) -> list[str]:
    """Without those made here, whose wording would make all axes look alike."""
    return [question for question in axis.questions if not is_made_here(question)]


def own_text(axis: Axis, plan: DomainMap) -> str:
    """What tells an axis from the others, all of whose questions may name the subject."""
    questions = [plan.with_subject_as(" ", question) for question in own_questions(axis)]
    return axis.model_copy(update={"questions": questions}).text


def is_made_here(question: str) -> bool:
    return bool(_made_here().fullmatch(question))


def _looks_through(axis: Axis, name: str, plan: DomainMap) -> bool:
    if axis.lens:
        return axis.lens == name
    text = " ".join([axis.label, axis.scope, *axis.questions]).lower()
    for words in filter(None, [plan.topic, plan.named_as]):
        text = text.replace(words.lower(), " ")
    return bool(cues_in(text, name))


@cache
def _made_here() -> re.Pattern[str]:
    """Matches any of the forms, however it was filled in."""
    starters = template("starter-maps.yaml")
    patterns = []
    for form in [*starters["questions"].values(), *starters["earlier_questions"]]:
        fixed_parts = _PLACEHOLDER.split(form)
        patterns.append(_FILLING.join(map(re.escape, fixed_parts)))
    return re.compile("|".join(patterns))
