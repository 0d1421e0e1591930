"""A study's judgements, kept as they are made: nothing is judged twice, and a stopped audit goes on where it was."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from kit.judge.judge import PAIRS_AT_ONCE, Judge, Judgement
from kit.store.cache import key_of
from kit.store.cache_files import Blobs
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.store.notices import tracked
from kit.store.version import VERSION


class Question(NamedTuple):
    claim: str
    checksum: str
    """Of the source."""
    source: Callable[[], str]
    """Gives its text, which is read only where the claim is still to be judged."""


def judge_passages(folder: Folder, claim: str, passages: Sequence[str]) -> list[Judgement]:
    questions = [Question(claim, checksum(passage), passage.__str__) for passage in passages]
    return [judgement for judgement in judgements(folder, questions) if judgement]


def judgements(folder: Folder, questions: Sequence[Question], seconds: float | None = None) -> list[Judgement | None]:
    """New questions are judged in their order, for about `seconds`. Those that are left give None."""
    judge = Judge(folder)
    keys = [key_of(VERSION, judge.kind, judge.version, question.checksum, question.claim) for question in questions]
    cache = Blobs(folder, "judgements")
    judged = {key: Judgement.model_validate_json(text) for key, text in cache.get(keys).items()}
    if seconds == 0:
        return [judged.get(key) for key in keys]
    asked = dict(zip(keys, questions, strict=True))
    judged = {key: earlier for key, earlier in judged.items() if not _lacked_its_model(judge, earlier, asked[key])}
    new = {key: question for key, question in asked.items() if key not in judged}
    if new:
        for key, judgement in tracked(_judged(judge, new, seconds), "Judging", len(new)):
            cache.put({key: judgement.model_dump_json().encode()})
            judged[key] = judgement
    return [judged.get(key) for key in keys]


def _lacked_its_model(judge: Judge, judgement: Judgement, question: Question) -> bool:
    """A verdict by words stood in for a model's, and the model is here now."""
    stood_in = judge.kind != "words" and not judgement.model and judgement.verdict != "unchecked"
    return stood_in and bool(judge.model_for(question.claim, question.source()))


def _judged(judge: Judge, questions: dict[str, Question], seconds: float | None) -> Iterator[tuple[str, Judgement]]:
    keys = list(questions)
    began = time.monotonic()
    for start in range(0, len(keys), PAIRS_AT_ONCE):
        batch = keys[start : start + PAIRS_AT_ONCE]
        pairs = [(questions[key].claim, questions[key].source()) for key in batch]
        for number, judgement in judge.check_each(pairs):
            yield batch[number], judgement
        if seconds is not None and time.monotonic() - began >= seconds:
            return
