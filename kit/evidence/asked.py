"""A question as it is put to the documents, and how well whole passages answer one that is open."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from kit.evidence.index import Index
from kit.evidence.passages import Chunk
from kit.models.encoders import log_odds
from kit.plan.map.domain_map import DomainMap
from kit.plan.map.lenses import cues_in, language_of, lens_axis, terms_of_answers
from kit.store.lazy import cached_property
from kit.text.questions import is_open, wanted_by
from kit.text.words import terms

# Enough for the sources that are shown, where one has several passages on the matter, in about a second.
_PASSAGES_FOR_A_FACT = 12
_PASSAGES_FOR_AN_OPEN_ONE = 24

_USUAL_COSINE = 0.5  # Between a question and a passage that answers it.
# These are in the reranker's log odds, where 0 is even.
_ODDS_A_COSINE = 10  # Seldom does one passage answer an open question, so its likeness in meaning counts too.
_ODDS_OF_AGREEMENT = 20
_SPREAD_OF_THE_BEST = 3  # A passage that scores so much lower counts about a third as much as a witness.
_FLOOR_OF_ONE_DOCUMENT = -7.5  # The best of many documents scores higher by chance, so the floor rises with them.
_HIGHEST_FLOOR = -2
_MOST_BEHIND = 9  # How far a passage may lie behind the best.
_FAR_OFF = -14  # The least that the reranker gives, with the cosine of texts that have nothing in common.


@dataclass(frozen=True)
class Asked:
    question: str
    is_open: bool
    documents: int
    """How many it is put to."""
    topic: str = ""
    terms: Sequence[str] = ()
    """For an open question: those of its axis or, if it asks after failures, of that lens."""
    point: str = ""
    """For a question of the map that names the study's subject: what it asks, with "it" in the subject's place."""

    @classmethod
    def about(cls, plan: DomainMap, question: str, on_the_map: str, documents: int) -> Self:
        """A question of the map is open unless it plainly asks for a figure, a date or a name."""
        axes = [axis for axis in plan.axes if on_the_map in axis.questions]
        is_the_maps_own = bool(axes) and question in on_the_map
        point = _without_the_subject(question, plan) if is_the_maps_own else ""
        if not (is_open(question) or (is_the_maps_own and not wanted_by(question))):
            return cls(question, False, documents, point=point)
        if not axes and cues_in(question, "failures"):
            axes = [lens_axis("failures", plan)]
        its_terms = [term for axis in axes for term in terms_of_answers(axis, plan.topic)]
        return cls(question, True, documents, plan.topic, its_terms, point)

    @property
    def wordings(self) -> list[str]:
        """Such a question as "What has gone wrong?" shares no word with its answers, and the terms of its axis do."""
        by_terms = f"{self.topic}: {', '.join(self.terms)}" if self.terms else ""
        return list(filter(None, [self.question, self.point, by_terms]))

    @property
    def passages_to_read(self) -> int:
        return _PASSAGES_FOR_AN_OPEN_ONE if self.is_open else _PASSAGES_FOR_A_FACT

    @cached_property
    def stems(self) -> list[str]:
        """Of its terms. The topic's own do not count, or else any passage on it would seem to answer."""
        return sorted(set(terms(" ".join(self.terms))).difference(terms(self.topic)))

    def has_a_term(self, text: str) -> bool:
        return not set(self.stems).isdisjoint(terms(text))


def _without_the_subject(question: str, plan: DomainMap) -> str:
    """Empty where it does not name the subject, or says no more."""
    stand_in = "it" if language_of(plan.topic) == "en" else ""
    point = plan.with_subject_as(stand_in, question)
    return point if point != question and terms(point) else ""


class Weighed(NamedTuple):
    passage: Chunk
    margin: float
    """Above 0 for one that is to be proposed."""
    doubtful: bool


def weighed(index: Index, asked: Asked, passages: Sequence[Chunk]) -> list[Weighed]:
    """Best first. Once the best clears the floor, the question has answers, and those near the best count too."""
    if not passages:
        return []
    own = _scores(index, asked.question, passages)
    with_a_term = [passage for passage in passages if asked.has_a_term(f"{passage.heading} {passage.text}")]
    its_terms = ", ".join(asked.terms)  # Without the topic, which helps to find passages and is in all of them.
    by_terms = _scores(index, its_terms, with_a_term) if with_a_term else {}
    scores = dict(own)
    for passage, score in by_terms.items():  # The terms can lift a passage halfway, and leave a doubt.
        scores[passage] = max(own[passage], min((own[passage] + score) / 2, 0))
    floor = min(_FLOOR_OF_ONE_DOCUMENT + math.log(asked.documents), _HIGHEST_FLOOR)
    top = max(scores.values())
    bar = top - _MOST_BEHIND if top > floor else floor
    listed = []
    for passage, score in scores.items():
        is_near = score > min(bar, _FAR_OFF) or passage in by_terms
        listed.append(Weighed(passage, score - bar, doubtful=is_near and score <= 0))
    return sorted(listed, key=lambda each: (each.margin <= 0 and not each.doubtful, -each.margin))


def _scores(index: Index, wording: str, passages: Sequence[Chunk]) -> dict[Chunk, float]:
    """By the reranker, by likeness to the question, and by likeness to the others that score well."""
    assert index.model
    vectors = index.vectors_of(passages)
    odds = np.array(log_odds(wording, [index.titled(passage, passage.text) for passage in passages]))
    cosines = np.einsum("ij,j", vectors, index.model.embed_once(wording))
    scores = odds + _ODDS_A_COSINE * (cosines - _USUAL_COSINE)
    if len(passages) > 1:
        weights_of_the_others = np.exp(scores / _SPREAD_OF_THE_BEST) * (1 - np.eye(len(passages)))
        agreement = np.average(np.einsum("ik,jk", vectors, vectors), axis=1, weights=weights_of_the_others)
        scores += _ODDS_OF_AGREEMENT * (agreement - agreement[scores.argmax()])
    return dict(zip(passages, scores.tolist(), strict=True))
