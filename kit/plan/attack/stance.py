"""Which axes seek evidence against a topic, and which sources report some.

A wrong yes costs more than a wrong no, since an analyst who sees a pass stops checking. So only wording that leaves
no doubt counts by itself. A text that merely hints, with a word such as "failure" or "not", is judged by meaning.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import chain, compress
from typing import Any

import numpy as np

from kit.models.encoders import Embedder
from kit.plan.discovery.frameworks import seeks_evidence_against
from kit.plan.map.domain_map import Axis, DomainMap
from kit.plan.map.lenses import cues_in, own_questions
from kit.readers.records.source import Source
from kit.store.yamlfile import template
from kit.text.words import normal_form, terms

# What a text must reach to count by meaning. A title is mostly about its subject, so it comes less near to any sign.
# A study has thousands, so it must lean more.
# The cosine to the nearest sign against. A text that is like no sign leans by chance.
LEAST_NEARNESS = {"axes": 0.35, "sources": 0.2}
# How much nearer it is to the centre of the signs against than to that of the other signs.
LEAST_LEAN = {"axes": 0.07, "sources": 0.15}

# A comma or the like, or "and" and "or" in English, Chinese and Korean.
_CLAUSE_BREAK = re.compile(r"[,;:/&.?!()·、。与和及]|\b(?:and|or)\b|[과와] | 및 ")
_SUBJECT = "topic"  # Stands in for the topic's own words, so that "failures" in a study of bank failures is no cue.


def axes_against(plan: DomainMap, model: Embedder | None) -> list[Axis]:
    """The axes whose label, scope or any question seeks evidence against the topic or against the usual view."""
    texts_by_axis = [_texts_of(axis, plan.topic) for axis in plan.axes]
    texts = {text for text in chain(*texts_by_axis) if not _pattern("exclusions").search(text)}
    against = {text for text in texts if _seeks_by_words(text)}
    hinting = [text for text in texts - against if _states(text, "hints") or _only_negates(text)]
    against |= _against_by_meaning(hinting, "axes", model)
    pairs = zip(plan.axes, texts_by_axis, strict=True)
    return [axis for axis, its_texts in pairs if seeks_evidence_against(axis.lens) or its_texts & against]


def sources_against(sources: Sequence[Source], topic: str, model: Embedder | None) -> list[Source]:
    """The sources whose title reports failure, harm, criticism or a null result. Few titles reach the model."""
    titles = ["" if _marked_critical(source) else _without_topic(source.title, topic) for source in sources]
    texts = {title for title in titles if not _pattern("reassurances").search(title)}
    against = {text for text in texts if _states(text, "plain", "reports")}
    hinting = [text for text in texts - against if _states(text, "hints")]
    against |= _against_by_meaning(hinting, "sources", model)
    pairs = zip(sources, titles, strict=True)
    return [source for source, title in pairs if _marked_critical(source) or title in against]


def _marked_critical(source: Source) -> bool:
    return source.angle == "critical_risk" and "angle" not in source.guessed


def _signs() -> dict[str, Any]:
    return template("stance.yaml")


@cache
def _pattern(*names: str) -> re.Pattern[str]:
    """Matches any entry of these lists of signs."""
    return re.compile("|".join(entry for name in names for entry in _signs()[name]))


def _texts_of(axis: Axis, topic: str) -> set[str]:
    """Its label, scope and questions. Empty where its lens settles it."""
    if seeks_evidence_against(axis.lens):
        return set()
    return {_without_topic(part, topic) for part in (axis.label, axis.scope, *own_questions(axis))}


def _lowered(text: str) -> str:
    return normal_form(text).lower().replace("’", "'").strip()


def _without_topic(text: str, topic: str) -> str:
    """In lower case, and with none of the topic's words that could be taken for a cue."""
    text = _lowered(text)
    for root in _pattern("hints", "risks").finditer(_lowered(topic)):
        text = re.sub(f"(?<![a-z]){re.escape(root[0])}[a-z]*", _SUBJECT, text)
    return text


def _states(text: str, *patterns: str) -> bool:
    """Whether the text has a cue that its clause does not deny."""
    for cue in _pattern(*patterns).finditer(text):
        before = _CLAUSE_BREAK.split(text[: cue.start()])[-1]
        after = _CLAUSE_BREAK.split(text[cue.end() :])[0]
        if not _pattern("denials_before").search(before) and not _pattern("denials_after").search(after):
            return True
    return False


def _only_negates(text: str) -> bool:
    """True of "no benefit", and not of "no harm"."""
    return bool(_pattern("negations").search(text)) and not _pattern("hints", "plain").search(text)


def _seeks_by_words(text: str) -> bool:
    """A clause of its own counts too, unless it is about risks, as in "Currency, tax and other risks"."""
    if _states(text, "plain") or _has_only_cues(text):
        return True
    clauses = [clause for clause in _CLAUSE_BREAK.split(text) if not _pattern("risks").search(clause)]
    return any(map(_has_only_cues, clauses))


def _has_only_cues(text: str) -> bool:
    """True of "Known risks", and not of "Currency risks"."""
    cues = cues_in(text, "failures") + [cue[0] for cue in _pattern("bare").finditer(text)]
    if not cues:
        return False
    filler = _signs()["filler"]
    rest = text
    for cue in cues:
        rest = re.sub(f"[a-z]*{re.escape(cue)}[a-z]*", " ", rest)
    for word in filler["ko"] + filler["zh"]:
        rest = rest.replace(word, " ")
    english_filler = terms(" ".join(filler["en"]))
    return set(terms(rest)) <= set(english_filler)


def _against_by_meaning(texts: Sequence[str], what: str, model: Embedder | None) -> set[str]:
    """The texts that lie near to some example against, and nearer to those as a whole than to the other examples."""
    if not model:
        return set()
    readable = [text for text in texts if model.reads(text)]
    if not readable:
        return set()
    vectors = model.embed(readable, quietly=True)
    against = model.embed_builtin(_signs()[what]["against"])
    other = model.embed_builtin(_signs()[what]["other"])
    nearness = (vectors @ against.T).max(axis=1)
    towards_against = _centre(against) - _centre(other)
    lean = vectors @ towards_against
    reaches_bar = (nearness >= LEAST_NEARNESS[what]) & (lean >= LEAST_LEAN[what])
    return set(compress(readable, reaches_bar))


def _centre(vectors: np.ndarray) -> np.ndarray:
    mean = vectors.mean(axis=0)
    return mean / np.linalg.norm(mean)
