"""A chat model's scores of a whole report: the rubric, and RACE against a reference."""

import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kit.assistant.opinions import grounds_of
from kit.assistant.prompts import Item, Request
from kit.audit import metrics, scoring, stored
from kit.audit.audit import Audit
from kit.audit.prose import report_prose
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.records import Record, plain_key

_LONGEST_PIECE = 1000  # Characters. A longer paragraph is cut, so that every piece fits a short prompt.
_MOST_HEADINGS = 40
_LONGEST_HEADING = 60
_LONGEST_REMARK = 600


class Scores(Record):
    remarks: str = ""
    scores: dict[str, Any]


def rubric_request(folder: Folder, audit: Audit) -> Request[Scores]:
    questions = {}
    for dimension in scoring.rubric().values():
        for name, (coverage, quality) in dimension.items():
            questions[f"{name}.1.c"] = coverage
            questions[f"{name}.1.q"] = quality
    pieces = _pieces(stored.path_of(folder, stored.stored_report(folder, audit.name)))
    headings = [piece[:_LONGEST_HEADING] for piece in pieces if piece.startswith("# ")]
    outline = " ".join(headings[:: len(headings) // _MOST_HEADINGS + 1])
    shared = _task(folder, audit, questions) | {"references_in_all": len(audit.references), "outline": outline}
    items = [Item("report", piece) for piece in pieces]
    return Request("rubric", Scores, grounds_of(folder, audit), shared, items)


def race_request(folder: Folder, audit: Audit) -> Request[Scores] | None:
    """None unless the report was given criteria and a reference."""
    report = stored.stored_report(folder, audit.name)
    criteria = scoring.race_items(scoring.criteria_of(report))
    reference = stored.path_of(folder, report, "reference.md")
    if not criteria or not reference.exists():
        return None
    texts = {"target": _pieces(stored.path_of(folder, report)), "reference": _pieces(reference)}
    # In step, so that a part has the same share of each.
    placed = [(n / len(pieces), Item(side, piece)) for side, pieces in texts.items() for n, piece in enumerate(pieces)]
    items = [item for _, item in sorted(placed, key=lambda both: both[0])]
    questions = {key: f"{each.criterion}: {each.explanation}" for key, each in criteria.items()}
    return Request("race", Scores, grounds_of(folder, audit), _task(folder, audit, questions), items)


def checked_scores(request: Request[Scores], reply: Scores) -> metrics.Scores:
    """Those that were asked for. One that is out of range refuses the reply."""
    asked = {plain_key(key): key for key in request.shared["questions"]}
    lowest = 0 if request.name == "race" else 1
    given = {asked[plain_key(key)]: value for key, value in reply.scores.items() if plain_key(key) in asked}
    if not given:
        raise InputError("the reply scores none of the questions. Ask the model to keep their keys.", field="reply")
    return {key: scoring.as_score(key, value, lowest) for key, value in given.items()}


def take_scores(folder: Folder, report: str, request: Request[Scores], replies: Sequence[Scores], by: str) -> int:
    """Record each question's mean over the replies to all the parts, as a machine's, and count the scores."""
    by_part = [checked_scores(request, reply) for reply in replies]
    remarks = " ".join(reply.remarks.strip()[:_LONGEST_REMARK] for reply in replies).strip()
    keys = dict.fromkeys(key for scores in by_part for key in scores)
    means = {key: metrics.mean(scores.get(key) for scores in by_part) for key in keys}
    rounded = {key: mean and round(mean, 2) for key, mean in means.items()}
    stored_report = stored.stored_report(folder, report)
    scoring.record_scores(folder, stored_report, rounded, by=by, machine=True, parts=len(replies), remarks=remarks)
    return sum(score is not None for score in rounded.values())


def _task(folder: Folder, audit: Audit, questions: dict[str, str]) -> dict[str, Any]:
    report = stored.stored_report(folder, audit.name)
    given = {"request": report.request, "guidance": report.guidance, "questions": questions}
    return {key: value for key, value in given.items() if value}


def _pieces(path: Path) -> list[str]:
    """Citations and references stay out, as they may name a denied source."""
    return [piece for block in report_prose(path) for piece in textwrap.wrap(block, _LONGEST_PIECE)]
