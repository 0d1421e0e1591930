"""Lenses: ways of cutting any topic, of which the starter maps are made."""

import re
from typing import Any

from kit.models.words import script
from kit.plan.map.domain_map import Axis, DomainMap
from kit.store.yamlfile import template


def all_lenses() -> dict[str, dict[str, Any]]:
    return template("lenses.yaml")


def language_of(topic: str) -> str:
    return written if (written := script(topic)) in ("ko", "zh") else "en"


def lens_axis(name: str, topic: str) -> Axis:
    lens, language = all_lenses()[name], language_of(topic)
    return Axis(
        id=name,
        label=lens[language][0],
        priority=lens.get("priority", "medium"),
        questions=lens[language][1:],
        search_terms=lens["terms"][language],
        source_families=lens["families"],
        required_outputs=["inventory"],
        lens=name,
    )


def asks_for_official_sources(axis: Axis) -> bool:
    """The lens, or an axis typed with its label."""
    labels = [all_lenses()["official"][language][0].lower() for language in ("en", "ko", "zh")]
    return axis.lens == "official" or axis.label.lower() in labels


def angle_term(angle: str, topic: str) -> str:
    """A word that draws sources of this angle in a search."""
    return template("starter-maps.yaml")["angle_terms"][language_of(topic)][angle]


def cues_in(text: str, name: str) -> list[str]:
    return [found[0] for found in re.finditer(all_lenses()[name]["cues"], text.lower())]


def axes_through(plan: DomainMap, name: str) -> list[Axis]:
    """The axes that look through a lens. The topic's own words, as in "bank failures", show none."""

    def shows(axis: Axis) -> bool:
        text = " ".join([axis.label, axis.scope, *axis.questions]).lower()
        return axis.lens == name if axis.lens else bool(cues_in(text.replace(plan.topic.lower() or "\0", " "), name))

    return list(filter(shows, plan.axes))
