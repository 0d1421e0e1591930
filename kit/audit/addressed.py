"""Whether a report addresses each part of its request, each axis and each question: by its words, else by meaning."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from kit.audit.claims import Claim
from kit.models.embedder import embedder
from kit.models.sentences import sentence_spans
from kit.models.words import terms
from kit.plan.map.domain_map import DomainMap
from kit.plan.map.lenses import all_lenses, cues_in
from kit.store.folder import Folder

_ASKING = set(terms(
    "please write report research analyze analyse provide give explain describe compare list identify include "
    "discuss tell want need know help find summarize detail detailed comprehensive overview make use "
    "known firmly sources say cover"
))  # fmt: skip
_JOINT = re.compile(r"[,;:，；：、]| and | as well as |\(\d\)")
_QUOTED = 160
_LEAST_COSINE = 0.25  # About as many parts are then wrongly missed as are wrongly found.


class Part(NamedTuple):
    kind: str
    """request, axes or questions."""
    text: str
    addressed: bool
    nearest: Claim | None = None
    """Of a part that the report has too few words of."""
    by_meaning: bool = False

    @property
    def note(self) -> str:
        """Empty for a part that is addressed in its own words."""
        what = {"request": "The request's", "axes": "The axis", "questions": "The question"}[self.kind]
        passage = self.nearest and f"line {self.nearest.line}: “{self.nearest.sentence[:_QUOTED]}”"
        if self.addressed:
            return f"{what} “{self.text}” seems addressed in other words, at {passage}" if passage else ""
        how = "" if self.by_meaning else ", going by words alone"
        return f"{what} “{self.text}” seems never addressed{how}." + (f" The nearest is {passage}" if passage else "")


def parts_of(folder: Folder, claims: Sequence[Claim], request: str, plan: DomainMap) -> list[Part]:
    prose = " ".join(claim.text for claim in claims)
    paragraphs = [list(group) for _, group in groupby(claims, lambda claim: claim.block)]
    worded = [set(terms(" ".join(f"{claim.section} {claim.text}" for claim in group))) for group in paragraphs]
    of_the_topic = set(terms(plan.topic))

    def by_words(kind: str, text: str) -> Part:
        """One paragraph, with its heading, must have half of its words."""
        wanted = set(terms(text)) - _ASKING - (set() if kind == "request" else of_the_topic)
        return Part(kind, text, not wanted or any(2 * len(wanted & words) >= len(wanted) for words in worded))

    own_axes = [axis for axis in plan.axes if axis.lens not in all_lenses()]
    parts = [by_words("request", text) for text in _request_parts(request)]
    parts += [by_words("axes", axis.label) for axis in own_axes]
    parts += [by_words("questions", question) for axis in plan.axes if not axis.lens for question in axis.questions]
    sentences = list({claim.sentence: claim for claim in claims if claim.kind != "heading"}.values())
    parts = _by_meaning(folder, parts, sentences, of_the_topic.union(_ASKING, *worded))
    # A lens, such as "Official sources", names no subject, so its cues stand in for its meaning.
    for axis in (axis for axis in plan.axes if axis.lens in all_lenses()):
        parts.append(Part("axes", axis.label, True) if cues_in(prose, axis.lens) else by_words("axes", axis.label))
    return [_with_nearest(part, sentences) for part in parts]


def _request_parts(request: str) -> list[str]:
    sentences = [request[start:end] for start, end in sentence_spans(request)]
    pieces = [piece for sentence in sentences for piece in _JOINT.split(sentence)]
    parts = [piece.strip(" .?。？-*") for piece in pieces]
    return list(dict.fromkeys(part for part in parts if set(terms(part)) - _ASKING))


def _by_meaning(folder: Folder, parts: list[Part], sentences: list[Claim], known: set[str]) -> list[Part]:
    """A part is addressed where a sentence is near to those of its words that are not `known`."""
    in_doubt = [part for part in parts if not part.addressed]
    model = embedder(folder) if in_doubt and sentences else None
    readable = [claim for claim in sentences if model and model.reads(claim.sentence)]
    if not model or not readable:
        return parts
    vectors = model.embed([claim.sentence for claim in readable])
    judged = {}
    for part in (part for part in in_doubt if model.reads(part.text)):
        (asked,) = model.embed([_without(part.text, known)], quietly=True)
        nearness = vectors @ asked
        nearest = readable[nearness.argmax()]
        judged[part] = part._replace(addressed=bool(nearness.max() >= _LEAST_COSINE), nearest=nearest, by_meaning=True)
    return [judged.get(part, part) for part in parts]


def _without(text: str, known: set[str]) -> str:
    """Words that the report or its topic has would make a sentence near, whatever else the part asks for."""
    return " ".join(word for word in text.split() if not known.issuperset(terms(word))) or text


def _with_nearest(part: Part, sentences: list[Claim]) -> Part:
    """Where no model has named one, the sentence with most of its words."""
    if part.addressed or part.nearest:
        return part
    wanted = set(terms(part.text)) - _ASKING
    shared = [(claim, len(wanted.intersection(terms(claim.sentence)))) for claim in sentences]
    nearest, count = max(shared, key=lambda pair: pair[1], default=(None, 0))
    return part._replace(nearest=nearest) if count else part
