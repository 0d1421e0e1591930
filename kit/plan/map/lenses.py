"""Lenses: ways of cutting any topic, of which the starter maps are made."""

import re
from typing import Any

from kit.models.words import script
from kit.plan.map.domain_map import Axis, DomainMap
from kit.store.yamlfile import template

LANGUAGES = ("en", "ko", "zh")  # Those that the templates are written in.


def all_lenses() -> dict[str, dict[str, Any]]:
    return template("lenses.yaml")


def language_of(topic: str) -> str:
    """The one of LANGUAGES in which to word axes and questions for this topic."""
    written_in = script(topic)
    return written_in if written_in in LANGUAGES else "en"


def lens_axis(name: str, topic: str) -> Axis:
    lens = all_lenses()[name]
    language = language_of(topic)
    label, *questions = lens[language]
    return Axis(
        id=name,
        label=label,
        priority=lens.get("priority", "medium"),
        questions=questions,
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
    return [axis for axis in plan.axes if _looks_through(axis, name, plan.topic)]


def _looks_through(axis: Axis, name: str, topic: str) -> bool:
    if axis.lens:
        return axis.lens == name
    text = " ".join([axis.label, axis.scope, *axis.questions]).lower()
    if topic:
        text = text.replace(topic.lower(), " ")
    return bool(cues_in(text, name))
