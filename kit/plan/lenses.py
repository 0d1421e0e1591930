"""Lenses: ways of cutting any topic, ranked by what this topic and its sources suggest."""

import re
from collections import Counter
from typing import Any, NamedTuple

from kit.models.embedder import embedder
from kit.models.words import script
from kit.plan.domain_map import Axis, DomainMap
from kit.sources.catalog import active_sources, as_scouted, inventory_stamp, sources_stamp
from kit.sources.scouts import scouted_headings
from kit.store.cache import cached
from kit.store.folder import Folder, read_run, remembered
from kit.store.yamlfile import template

STARTERS = ("official", "failures", "market")


class RankedLens(NamedTuple):
    id: str
    label: str
    why: str
    sources: list[str]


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


def starter_questions(label: str, topic: str) -> list[str]:
    return [question.format(label) for question in template("starter-maps.yaml")["questions"][language_of(topic)]]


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


def ranked_lenses(folder: Folder) -> list[RankedLens]:
    run, headings, model = read_run(folder), scouted_headings(folder), embedder(folder)
    asked = f"{run.topic}. {run.first_guess}"

    def mentions() -> dict[str, list[str]]:
        texts = {source.id: source.text[:400].lower() for source in as_scouted(folder)}
        cues = {name: re.compile(lens["cues"]) for name, lens in all_lenses().items()}
        return {name: [source for source, text in texts.items() if cue.search(text)] for name, cue in cues.items()}

    def rank() -> list[RankedLens]:
        active, scored, nearness = {source.id for source in active_sources(folder)}, [], Counter[str]()
        axes = {name: lens_axis(name, run.topic) for name in all_lenses()}
        if model and model.reads(asked):
            topic, *vectors = model.embed([asked, *(axis.text for axis in axes.values())])
            nearness.update(dict(zip(axes, (float(topic @ vector) for vector in vectors), strict=True)))
        for name, mentioning in cached(folder, "mentions", inventory_stamp(folder), mentions).items():
            hits = [source for source in mentioning if source in active]
            in_topic, sections = cues_in(asked, name), [heading for heading in headings if cues_in(heading, name)]
            signs = [f"Your topic or first guess says “{in_topic[0]}”."] if in_topic else []
            signs += [f"{len(hits)} of {len(active)} sources touch on it."] if hits else []
            signs += [f"Wikipedia has a section “{sections[0]}”."] if sections else []
            score = bool(in_topic) / 4 + len(hits) / max(len(active), 1) + min(len(sections), 3) / 10 + nearness[name]
            why = " ".join(signs) or "Nothing scouted touches on it, which may be the blind spot."
            scored.append((score, RankedLens(name, axes[name].label, why, hits)))
        return [lens for _, lens in sorted(scored, key=lambda pair: -pair[0])]

    return remembered(folder, "lenses", f"{sources_stamp(folder)} {asked} {headings} {model and model.name}", rank)
