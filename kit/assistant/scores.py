"""A chat model's scores of a whole report: the rubric, and RACE against a reference."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kit.assistant.opinions import grounds_of
from kit.assistant.prompts import Item, Request
from kit.audit import metrics, scoring
from kit.audit.assessment import Audit
from kit.audit.decisions import DECISIONS
from kit.audit.prose import report_prose
from kit.audit.stored import StoredReport, path_of, stored_report
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.records import Record, plain_key

_LONGEST_PIECE = 1000  # Characters. A longer paragraph is cut, so that every piece fits a short prompt.
# Every part of a prompt carries the outline, so it must stay short.
_MOST_HEADINGS = 40
_LONGEST_HEADING = 60
_LONGEST_REMARK = 600  # Characters for each part. They are shown as a note on the card.


class Scores(Record):
    remarks: str = ""
    scores: dict[str, Any]


def rubric_request(folder: Folder, audit: Audit) -> Request[Scores]:
    questions = {}
    for dimension in scoring.rubric().values():
        for name, (coverage, quality) in dimension.items():
            questions[f"{name}.1.c"] = coverage
            questions[f"{name}.1.q"] = quality
    report = stored_report(folder, audit.name)
    pieces = _pieces(path_of(folder, report))
    shared = _task(report, questions) | {"references_in_all": len(audit.references), "outline": _outline(pieces)}
    items = [Item("report", piece) for piece in pieces]
    return Request("rubric", Scores, grounds_of(folder, audit), shared, items)


def _outline(pieces: list[str]) -> str:
    """Of too many headings, an even choice."""
    headings = [piece[:_LONGEST_HEADING] for piece in pieces if piece.startswith("# ")]
    step = len(headings) // _MOST_HEADINGS + 1
    return " ".join(headings[::step])


def race_request(folder: Folder, audit: Audit) -> Request[Scores] | None:
    """None unless the report was given criteria and a reference."""
    report = stored_report(folder, audit.name)
    criteria = scoring.race_items(scoring.criteria_of(report))
    reference = path_of(folder, report, scoring.REFERENCE_FILE)
    if not criteria or not reference.exists():
        return None
    items = _in_step({"target": _pieces(path_of(folder, report)), "reference": _pieces(reference)})
    questions = {key: f"{each.criterion}: {each.explanation}" for key, each in criteria.items()}
    return Request("race", Scores, grounds_of(folder, audit), _task(report, questions), items)


def _in_step(texts: dict[str, list[str]]) -> list[Item]:
    """The pieces by how far into their text they are, so that a part has the same share of each text."""
    by_progress = defaultdict(list)
    for side, pieces in texts.items():
        for number, piece in enumerate(pieces):
            by_progress[number / len(pieces)].append(Item(side, piece))
    return [item for progress in sorted(by_progress) for item in by_progress[progress]]


def checked_scores(request: Request[Scores], reply: Scores) -> metrics.Scores:
    """Those that were asked for. One that is out of range refuses the reply."""
    asked = {plain_key(key): key for key in request.shared["questions"]}
    given = {asked[plain_key(key)]: value for key, value in reply.scores.items() if plain_key(key) in asked}
    if not given:
        raise InputError("the reply scores none of the questions. Ask the model to keep their keys.", field="reply")
    return {key: scoring.as_score(key, value) for key, value in given.items()}


def take_scores(folder: Folder, report: str, request: Request[Scores], replies: Sequence[Scores], by: str) -> int:
    """Record each question's mean over the replies to all the parts, as a machine's, and count the scores."""
    by_part = [checked_scores(request, reply) for reply in replies]
    remarks = " ".join(reply.remarks.strip()[:_LONGEST_REMARK] for reply in replies).strip()
    keys = dict.fromkeys(key for scores in by_part for key in scores)
    means = {key: metrics.mean(scores.get(key) for scores in by_part) for key in keys}
    rounded = {key: metrics.rounded(mean, 2) for key, mean in means.items()}
    event = scoring.score_event(folder, stored_report(folder, report), rounded, machine=True)
    event.parts = len(replies)
    event.remarks = remarks
    DECISIONS.append(folder, event, by=by)
    return sum(score is not None for score in rounded.values())


def _task(report: StoredReport, questions: dict[str, str]) -> dict[str, Any]:
    given = {"request": report.request, "guidance": report.guidance, "questions": questions}
    return {key: value for key, value in given.items() if value}


def _pieces(path: Path) -> list[str]:
    """Citations and references stay out, as they may name a denied source."""
    return [piece for block in report_prose(path) for piece in textwrap.wrap(block, _LONGEST_PIECE)]
