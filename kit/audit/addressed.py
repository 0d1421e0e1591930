"""Whether a report addresses each part of its request, each axis and each question: by its words, else by meaning."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from kit.models.encoders import embedder
from kit.plan.map.domain_map import DomainMap
from kit.plan.map.lenses import all_lenses, cues_in
from kit.readers.report.claims import ReportClaim
from kit.store.folder import Folder
from kit.text.sentences import sentence_spans
from kit.text.words import terms

KINDS = {"request": "The request's", "axes": "The axis", "questions": "The question"}
"""The kinds of part, and what a note calls each."""
# Words that say how to answer, and not what about.
_ASKING = set(terms(
    "please write report research analyze analyse provide give explain describe compare list identify include "
    "discuss tell want need know help find summarize detail detailed comprehensive overview make use "
    "known firmly sources say cover"
))  # fmt: skip
# Between the parts of a request: a comma or the like, an "and", or a number such as (2).
_JOINT = re.compile(r"[,;:，；：、]| and | as well as |\(\d\)")
_LONGEST_QUOTE = 160  # Characters: enough to know a sentence again.
_LEAST_COSINE = 0.25  # About as many parts are then wrongly missed as are wrongly found.


class RequestPart(NamedTuple):
    kind: str
    """One of KINDS."""
    text: str
    addressed: bool
    nearest: ReportClaim | None = None
    """Of a part that the report has too few words of."""
    by_meaning: bool = False

    @property
    def note(self) -> str:
        """Empty for a part that is addressed in its own words."""
        subject = f"{KINDS[self.kind]} “{self.text}”"
        passage = ""
        if self.nearest:
            passage = f"line {self.nearest.line}: “{self.nearest.sentence[:_LONGEST_QUOTE]}”"
        if self.addressed:
            return f"{subject} seems addressed in other words, at {passage}" if passage else ""
        how = "" if self.by_meaning else ", going by words alone"
        note = f"{subject} seems never addressed{how}."
        if passage:
            note += f" The nearest is {passage}"
        return note


def parts_of(folder: Folder, claims: Sequence[ReportClaim], request: str, plan: DomainMap) -> list[RequestPart]:
    paragraphs = []
    for _, in_one_block in groupby(claims, lambda claim: claim.block):
        text = " ".join(f"{claim.section} {claim.text}" for claim in in_one_block)  # With the heading's words.
        paragraphs.append(set(terms(text)))
    topic_words = set(terms(plan.topic))
    sentences = list({claim.sentence: claim for claim in claims if claim.kind != "heading"}.values())
    lenses = all_lenses()

    parts = [_by_words("request", text, paragraphs, set()) for text in _request_parts(request)]
    for axis in plan.axes:
        if axis.lens not in lenses:
            parts.append(_by_words("axes", axis.label, paragraphs, topic_words))
    for axis in plan.axes:
        if not axis.lens:
            parts += [_by_words("questions", question, paragraphs, topic_words) for question in axis.questions]
    parts = _by_meaning(folder, parts, sentences, topic_words.union(_ASKING, *paragraphs))

    # A lens, such as "Official sources", names no subject, so its cues stand in for its meaning.
    prose = " ".join(claim.text for claim in claims)
    for axis in plan.axes:
        if axis.lens in lenses and cues_in(prose, axis.lens):
            parts.append(RequestPart("axes", axis.label, addressed=True))
        elif axis.lens in lenses:
            parts.append(_by_words("axes", axis.label, paragraphs, topic_words))
    return [_with_nearest(part, sentences) for part in parts]


def _by_words(kind: str, text: str, paragraphs: list[set[str]], ignored: set[str]) -> RequestPart:
    """One paragraph must have half of its words."""
    wanted = set(terms(text)) - _ASKING - ignored
    addressed = not wanted or any(len(wanted & words) >= len(wanted) / 2 for words in paragraphs)
    return RequestPart(kind, text, addressed)


def _request_parts(request: str) -> list[str]:
    sentences = [request[start:end] for start, end in sentence_spans(request)]
    pieces = [piece for sentence in sentences for piece in _JOINT.split(sentence)]
    parts = [piece.strip(" .?。？-*") for piece in pieces]
    return list(dict.fromkeys(part for part in parts if set(terms(part)) - _ASKING))


def _by_meaning(
    folder: Folder, parts: list[RequestPart], sentences: list[ReportClaim], ignored: set[str]
) -> list[RequestPart]:
    """A part is addressed where a sentence is near to those of its words that are not `ignored`."""
    if not sentences or all(part.addressed for part in parts):
        return parts
    model = embedder(folder)
    readable = [claim for claim in sentences if model and model.reads(claim.sentence)]
    if not model or not readable:
        return parts
    vectors = model.embed([claim.sentence for claim in readable])
    results = []
    for part in parts:
        if not part.addressed and model.reads(part.text):
            # Words that the report or its topic has would make a sentence near, whatever else the part asks for.
            remaining = [word for word in part.text.split() if not ignored.issuperset(terms(word))]
            (asked,) = model.embed([" ".join(remaining) or part.text], quietly=True)
            cosines = vectors @ asked
            addressed = bool(cosines.max() >= _LEAST_COSINE)
            part = part._replace(addressed=addressed, nearest=readable[cosines.argmax()], by_meaning=True)
        results.append(part)
    return results


def _with_nearest(part: RequestPart, sentences: list[ReportClaim]) -> RequestPart:
    """Where no model has named one, the sentence with most of its words."""
    if part.addressed or part.nearest:
        return part
    wanted = set(terms(part.text)) - _ASKING
    shared = [len(wanted.intersection(terms(claim.sentence))) for claim in sentences]
    if not any(shared):
        return part
    return part._replace(nearest=sentences[shared.index(max(shared))])
