"""Which axes seek evidence against a topic, and which sources report some.

A wrong yes costs more than a wrong no, since an analyst who sees a pass stops checking.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from kit.models.embedder import Embedder
from kit.models.words import normal_form, terms
from kit.plan.domain_map import Axis, DomainMap
from kit.plan.lenses import cues_in
from kit.sources.source import Source
from kit.store.yamlfile import template

LEAST_NEARNESS = 0.5
LEAST_LEAD = 0.1

_CLAUSE_BREAK = re.compile(r"[,;:/&.?!()·、。与和及]|\b(?:and|or)\b|[과와] | 및 ")


def axes_against(plan: DomainMap, model: Embedder | None) -> list[Axis]:
    """The axes whose label, scope or any question seeks evidence against the topic or against the usual view."""
    parts = {part for axis in plan.axes if axis.lens != "failures" for part in _parts(axis)}
    against = {part for part in parts if _seeks_by_words(part, plan.topic)}
    if model:
        against |= _seek_by_meaning(sorted(parts - against), plan.topic, model)
    return [axis for axis in plan.axes if axis.lens == "failures" or against.intersection(_parts(axis))]


def sources_against(sources: Sequence[Source], topic: str, model: Embedder | None) -> list[Source]:
    """The sources whose title reports failure, harm, criticism or a null result."""
    return [source for source in sources if _marked_critical(source) or _reports(source.title, topic)]


def _signs() -> dict[str, Any]:
    return template("stance.yaml")


@cache
def _pattern(*names: str) -> re.Pattern[str]:
    return re.compile("|".join(entry for name in names for entry in _signs()[name]))


def _plain(text: str) -> str:
    return normal_form(text).lower().replace("’", "'")


def _parts(axis: Axis) -> list[str]:
    return [_plain(part) for part in (axis.label, axis.scope, *axis.questions) if part.strip()]


def _marked_critical(source: Source) -> bool:
    return source.angle == "critical_risk" and "angle" not in source.guessed


def _is_the_subject(cue: str, topic: str) -> bool:
    cue_terms = set(terms(cue))
    return bool(cue_terms) and cue_terms <= set(terms(topic))


def _states(pattern: re.Pattern[str], text: str, topic: str) -> bool:
    denials = _signs()["denials"]
    for cue in pattern.finditer(text):
        before = _CLAUSE_BREAK.split(text[: cue.start()])[-1]
        after = _CLAUSE_BREAK.split(text[cue.end() :])[0]
        denied = re.search(denials["before"], before) or re.search(denials["after"], after)
        if not denied and not _is_the_subject(cue[0], topic):
            return True
    return False


def _reports(title: str, topic: str) -> bool:
    return _states(_pattern("reports", "plain"), _plain(title), topic)


def _seeks_by_words(text: str, topic: str) -> bool:
    if _states(_pattern("plain"), text, topic):
        return True
    return any(_is_a_bare_cue(clause, topic) for clause in _CLAUSE_BREAK.split(text))


def _is_a_bare_cue(clause: str, topic: str) -> bool:
    cues = cues_in(clause, "failures") + [cue[0] for cue in _pattern("bare").finditer(clause)]
    cues = [cue for cue in cues if not _is_the_subject(cue, topic)]
    if not cues:
        return False
    filler = _signs()["filler"]
    rest = clause.replace(_plain(topic), " ") if topic else clause
    for cue in cues:
        rest = re.sub(f"[a-z]*{re.escape(cue)}[a-z]*", " ", rest)
    for word in f"{filler['ko']}, {filler['zh']}".split(", "):
        rest = rest.replace(word, " ")
    return set(terms(rest)) <= set(terms(filler["en"]))


def _seek_by_meaning(texts: list[str], topic: str, model: Embedder) -> set[str]:
    texts = [text for text in texts if model.reads(text)]
    if not texts:
        return set()
    signs = _signs()["axes"]
    vectors = model.embed(texts, quietly=True)
    against = (vectors @ model.embed(signs["against"], quietly=True).T).max(axis=1)
    other = (vectors @ model.embed([*signs["other"], topic], quietly=True).T).max(axis=1)
    clear = (against >= LEAST_NEARNESS) & (against - other >= LEAST_LEAD)
    return {text for text, is_clear in zip(texts, clear, strict=True) if is_clear}
