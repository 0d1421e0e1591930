"""Which sentences of the best passages answer a question, if any does."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kit.evidence.asked import Asked, weighed
from kit.evidence.cells import fits
from kit.evidence.index import Index
from kit.evidence.passages import Chunk
from kit.models.encoders import has_reranker, log_odds
from kit.plan.map.lenses import cues_in
from kit.text.figures import figures
from kit.text.patterns import DENIAL
from kit.text.sentences import fields, statements
from kit.text.words import language_or_english, script, terms

_MOST_ANSWERS = 3  # Enough to show whether sources agree, and few enough to read at a glance.
_MOST_OPEN_ANSWERS = 8
_OPEN_ANSWERS_TO_CHOOSE_FROM = 12  # Some will repeat others, or have been turned down.
_LEAST_LIKENESS = 0.5  # Half of the question, by its rare words or by the cosine.
_DOUBTFUL_LIKENESS = 0.25
_VALUES_READ = 8  # Of a passage: as many as one of prose has sentences.
_MOST_SHARED = 0.8  # Two sentences with this share of words in common say the same.
_DOUBTFUL_FACT = -4  # In the reranker's log odds, where 0 is even.
# For a question that names the subject. These three are in log odds too, and were fitted to model-labelled sentences.
_ODDS_A_COSINE = 11
_TO_THE_POINT = 1.2
_NEAR_THE_POINT = -2.7
_SENTENCES_COMPARED = 16  # Twice the answers that are shown.

BASES = {
    "model": "a model that read the question beside it",
    "meaning": "its likeness to the question in words and meaning; no model checked that it answers",
    "words": "the words that it shares with the question; no model checked that it answers",
}


class Candidate(NamedTuple):
    passage: Chunk
    start: int
    end: int
    """Both count in the document."""
    text: str
    """A sentence, or the value of a table with its headings."""
    basis: str = ""
    margin: float = 0
    """By how much it clears the bar of its basis."""
    doubtful: bool = False
    repeats: int = 0
    """These two are as in `Proposed`."""

    @property
    def answers(self) -> bool:
        return self.margin > 0


def candidates(index: Index, asked: Asked, passages: Sequence[Chunk]) -> list[Candidate]:
    """The statements of the passages, best first. Those that the model read come before the others."""
    english = []
    if passages and index.model and language_or_english(asked.question) == "en" and has_reranker():
        english = [passage for passage in passages if language_or_english(passage.text) == "en"]
    others = [passage for passage in passages if passage not in english]
    if asked.point:
        by_model = _to_the_point(index, asked, english)
    elif asked.is_open:
        by_model = _by_passage(index, asked, english)
    else:
        by_model = _by_model(index, asked.question, english)
    return by_model + _by_likeness(index, asked, others)


def choose(index: Index, asked: Asked, ranked: Sequence[Candidate]) -> tuple[list[Candidate], list[Candidate]]:
    """The answers, and the nearest misses."""
    answering = [candidate for candidate in ranked if candidate.answers]
    answers = _from_each_in_turn(index, answering) if asked.is_open else _spread(index, answering)
    misses = [candidate for candidate in ranked if not (candidate.answers or _repeats(candidate, answers))]
    return answers, _spread(index, misses)


def _to_the_point(index: Index, asked: Asked, passages: Sequence[Chunk]) -> list[Candidate]:
    """The best sentence of each passage, for a question that names the subject which all the documents share.

    Given that subject, the model takes any sentence on it for an answer. So it reads the question without, and the
    cosine to the whole question sees to it that the sentence is on the subject.
    """
    stated = _statements_of(index, asked.point, passages)
    odds = dict(zip(stated, log_odds(asked.point, [statement.text for statement in stated]), strict=True))
    # The model does not see that a recall is something gone wrong, and a false "nothing found" costs most here.
    hinting = {each for each in stated if asked.has_a_term(each.text)} if cues_in(asked.point, "failures") else set()
    best_first = sorted(stated, key=lambda statement: -odds[statement])
    likeliest = best_first[:_SENTENCES_COMPARED]
    likeliest += [each for each in best_first[_SENTENCES_COMPARED:] if each in hinting][:_MOST_ANSWERS]
    if not likeliest or not index.model:
        return []
    vectors = index.model.embed([statement.text for statement in likeliest], quietly=True)
    cosines = (vectors @ index.model.embed_once(asked.question)).tolist()
    scored = []
    for statement, cosine in zip(likeliest, cosines, strict=True):
        margin = odds[statement] + _ODDS_A_COSINE * cosine - _TO_THE_POINT
        is_near = margin > _NEAR_THE_POINT or statement in hinting
        scored.append(statement._replace(basis="model", margin=margin, doubtful=is_near and margin <= 0))
    best_of_each: dict[Chunk, Candidate] = {}
    for candidate in _best_first(scored):
        best_of_each.setdefault(candidate.passage, candidate)
    return list(best_of_each.values())


def _by_passage(index: Index, asked: Asked, passages: Sequence[Chunk]) -> list[Candidate]:
    """For an open question: the best passages, each with the sentence that stands for it."""
    scored = []
    for passage, margin, doubtful in weighed(index, asked, passages)[:_OPEN_ANSWERS_TO_CHOOSE_FROM]:
        stated = _statements_of(index, asked.question, [passage])
        if doubtful:  # It may be here for its terms alone.
            stated = [statement for statement in stated if asked.has_a_term(statement.text)] or stated
        if stated:
            odds = log_odds(asked.question, [index.titled(passage, statement.text) for statement in stated])
            best = stated[odds.index(max(odds))]
            scored.append(best._replace(basis="model", margin=margin, doubtful=doubtful))
    return scored


def _by_model(index: Index, question: str, passages: Sequence[Chunk]) -> list[Candidate]:
    """A sentence may only sound like an answer, or leave its subject to its neighbours. So its passage counts half.

    A value has its subject in its headings, and counts alone.
    """
    if not passages:
        return []
    stated = _statements_of(index, question, passages)
    prose = [passage for passage in passages if not passage.table_rows]
    wholes = [index.titled(passage, passage.text) for passage in prose]
    sentences = [index.titled(statement.passage, statement.text) for statement in stated]
    odds = log_odds(question, wholes + sentences)
    passage_odds = dict(zip(prose, odds[: len(wholes)], strict=True))
    scored = []
    for statement, sentence_odds in zip(stated, odds[len(wholes) :], strict=True):
        mean_odds = (sentence_odds + passage_odds.get(statement.passage, sentence_odds)) / 2
        scored.append(statement._replace(basis="model", margin=mean_odds, doubtful=_DOUBTFUL_FACT < mean_odds <= 0))
    return _best_first(scored)


def _by_likeness(index: Index, asked: Asked, passages: Sequence[Chunk]) -> list[Candidate]:
    """By the share of the question's rare words that a sentence has and, where that can be had, by their cosine."""
    question = asked.point or asked.question
    stated = _statements_of(index, question, passages)
    sentences = [index.titled(statement.passage, statement.text) for statement in stated]
    likenesses = [index.cover(terms(question), set(terms(sentence))) for sentence in sentences]
    basis = "words"
    if stated and index.model and all(map(index.model.reads, [question, *sentences])):
        basis = "meaning"
        question_vector = index.model.embed_once(question)
        for number, vector in enumerate(index.model.embed(sentences, quietly=True)):
            cosine = float(vector @ question_vector)
            if script(sentences[number]) == script(question):
                likenesses[number] = (likenesses[number] + cosine) / 2
            else:  # They can share no words.
                likenesses[number] = cosine
    scored = []
    for statement, likeness in zip(stated, likenesses, strict=True):
        may_answer = asked.has_a_term(statement.text) or likeness > _DOUBTFUL_LIKENESS
        doubtful = may_answer and likeness <= _LEAST_LIKENESS
        scored.append(statement._replace(basis=basis, margin=likeness - _LEAST_LIKENESS, doubtful=doubtful))
    return _best_first(scored)


def _statements_of(index: Index, question: str, passages: Sequence[Chunk]) -> list[Candidate]:
    stated = []
    for passage in passages:
        if passage.table_rows:
            values = index.values_of(passage)
            fit = dict(zip(values, fits(question, list(values.values())), strict=True))
            likeliest = sorted(values, key=lambda at: -fit[at])[:_VALUES_READ]
            stated += [Candidate(passage, *at, values[at]) for at in likeliest]
        else:
            for start, end in dict.fromkeys([*statements(passage.text), *fields(passage.text)]):
                stated.append(Candidate(passage, passage.start + start, passage.start + end, passage.text[start:end]))
    return stated


def _best_first(scored: list[Candidate]) -> list[Candidate]:
    return sorted(scored, key=lambda candidate: (not (candidate.answers or candidate.doubtful), -candidate.margin))


def _from_each_in_turn(index: Index, ranked: Sequence[Candidate]) -> list[Candidate]:
    """The best of each source, then the second best of each. One that repeats a better one is folded into it."""
    sources_saying: dict[Candidate, set[str]] = {}
    turns = {}
    taken: Counter[str] = Counter()
    for candidate in ranked:
        source = index.library[candidate.passage.document].source
        same = next((other for other in sources_saying if _repeats(candidate, [other])), candidate)
        sources_saying.setdefault(same, set()).add(source)
        if same is candidate:
            turns[candidate] = taken[source]
            taken[source] += 1
    chosen = sorted(turns, key=turns.__getitem__)[:_MOST_OPEN_ANSWERS]
    return [candidate._replace(repeats=len(sources_saying[candidate]) - 1) for candidate in chosen]


def _spread(index: Index, ranked: Sequence[Candidate]) -> list[Candidate]:
    """The best of each source or, where only one has any, its best few."""
    best_of_each: dict[str, Candidate] = {}
    for candidate in ranked:
        source = index.library[candidate.passage.document].source
        best_of_each.setdefault(source, candidate)
    if len(best_of_each) > 1:
        return list(best_of_each.values())[:_MOST_ANSWERS]
    chosen: list[Candidate] = []
    for candidate in ranked:
        if len(chosen) < _MOST_ANSWERS and not _repeats(candidate, chosen):
            chosen.append(candidate)
    return chosen


def _repeats(candidate: Candidate, chosen: Sequence[Candidate]) -> bool:
    words = set(terms(candidate.text))
    for other in chosen:
        overlaps = other.passage == candidate.passage and other.start < candidate.end and candidate.start < other.end
        if _are_in_one_table(candidate.passage, other.passage):  # Its neighbours sound as right, and are wrong.
            return True
        shared = words & set(terms(other.text))
        is_alike = len(shared) >= _MOST_SHARED * len(words)
        if overlaps or (is_alike and _point_of(candidate.text) == _point_of(other.text)):
            return True
    return False


def _point_of(sentence: str) -> tuple[set[float], int]:
    """Sentences of the same words disagree where their figures or their denials differ."""
    return {figure.value for figure in figures(sentence)}, len(DENIAL.findall(sentence))


def _are_in_one_table(one: Chunk, other: Chunk) -> bool:
    return bool(one.table_rows and other.table_rows) and (one.document, one.heading) == (other.document, other.heading)
