"""The signs by which a candidate is the value that a question asks for. templates/grid.yaml weighs them."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from kit.evidence.grid.candidates import PossibleValue
from kit.evidence.grid.spots import Spot
from kit.evidence.grid.values import kind_of, years_in
from kit.evidence.grid.vocabulary import Shares
from kit.judge.reckoning.labels import CHANGE, Label, label_of, listed, words_in
from kit.text.figures import figures
from kit.text.patterns import YEAR
from kit.text.questions import wanted_by
from kit.text.words import terms

_SUREST = 10  # Log odds beyond this tell no more.
_WORDS_NEAR = 8
_OF_A_SHARE = re.compile(r"%|\b(?:per ?cent|rate\b|margin|growth|proportion|portion|share of)", re.I)
_FORECAST = re.compile(r"\b(?:guidance|outlook|forecasts?|expects?|expected|targets?|projected|for example)\b", re.I)

Signs = dict[str, float]


def signs_of(question: str, found: Sequence[PossibleValue], shares: Shares) -> list[Signs]:
    best_ranked = max(each.listed.ranked for each in found)
    best_read = max(_bounded(each.read_among_others) for each in found)
    spots = {each.listed.number: each.spot for each in found}.values()
    listed_signs = []
    for each in found:
        of_the_search = {
            "ranked": _bounded(each.listed.ranked),
            "ranked behind": (best_ranked - each.listed.ranked) / _SUREST,
            "read": _bounded(each.read),
            "read in prose": _bounded(each.read) * (each.spot.kind == "sentence"),
            "read among others": _bounded(each.read_among_others),
            "read behind": best_read - _bounded(each.read_among_others),
            "label alike": each.listed.likeness,
            "words held": shares.held[each.listed.number],
            "word missed": shares.missed[each.listed.number],
            "words lacking": shares.lacking[each.listed.number],
            "phrases held": _share_of_pairs(question, each.spot.wording),
            "rival row": _lead_of_a_rival(question, each.spot, spots),
            "late": math.log1p(each.listed.number / 10) / 2,
        }
        of_the_spot = _of_its_labels(question, each.spot) | _of_its_time(question, each.spot)
        listed_signs.append(of_the_search | of_the_spot | _of_the_value(question, each))
    return listed_signs


def _bounded(log_odds: float) -> float:
    return max(min(log_odds / _SUREST, 1), -1)


def _share_of_pairs(question: str, wording: str) -> float:
    """Of the question's neighbouring words, those that are neighbours there too."""
    pairs = set(pairwise(word for word in terms(question) if not word.isdigit()))
    return len(pairs.intersection(pairwise(terms(wording)))) / max(len(pairs), 1)


def _lead_of_a_rival(question: str, spot: Spot, spots: Iterable[Spot]) -> float:
    """How much of the question another row of its column has as its whole name, that this one lacks."""
    asked = words_in(question)
    lacking = asked - words_in(spot.wording)
    rivals = [each for each in spots if each.row and (each.section, each.column) == (spot.section, spot.column)]
    names = [label_of(rival.label.rpartition(", ")[2]).needed for rival in rivals]
    return math.log1p(max((len(name & lacking) for name in names if name <= asked), default=0))


def _of_its_labels(question: str, spot: Spot) -> Signs:
    asked = words_in(question)
    label = label_of(spot.label if spot.is_labelled else "")
    parts = [label_of(part) for part in label.text.split(", ")]
    column = label_of(spot.column)
    is_a_total = bool(parts[-1].optional & listed("totals"))
    return {
        "cell": spot.kind == "cell",
        "field": spot.kind == "field",
        "definition": spot.kind == "definition",
        "label named": max(_share_named(part, asked) for part in parts),
        "label unasked": math.log1p(len(label.needed - asked)),
        "column named": _share_named(column, asked),
        "column unasked": math.log1p(len(column.needed - asked)),
        "total asked": is_a_total and bool(label_of(question).optional & listed("totals")),
        "total unasked": is_a_total and not label_of(question).optional & listed("totals"),
        "change unasked": CHANGE in column.words and CHANGE not in asked,
        "words among numbers": spot.is_among_numbers and spot.text[0].isalpha(),
    }


def _share_named(label: Label, asked: frozenset[str]) -> float:
    return len(label.needed & asked) / len(label.needed) if label.needed else 0


def _of_its_time(question: str, spot: Spot) -> Signs:
    """A question that names no time means the latest."""
    asked = years_in(question)
    years = years_in(spot.column) or years_in(spot.label if spot.kind == "cell" else spot.text)
    latest = max((year for column, _ in spot.row for year in years_in(column)), default=0)
    spans_asked = _spans_in(question)
    spans = _spans_in(spot.column or spot.text)
    columns = [column for column, _ in spot.row]
    return {
        "other year": bool(asked and years and asked.isdisjoint(years)),
        "forecast unasked": bool(_FORECAST.search(spot.wording)) and not _FORECAST.search(question),
        "earlier year": not asked and bool(years) and max(years) < latest,
        "later column": math.log1p(columns.index(spot.column)) if columns and not asked else 0,
        "other span": bool(spans_asked and spans and spans.isdisjoint(spans_asked)),
    }


def _spans_in(text: str) -> frozenset[str]:
    """Such as a quarter, or a full year."""
    label = label_of(text)
    return (label.words | label.optional) & listed("spans")


def _of_the_value(question: str, found: PossibleValue) -> Signs:
    wanted = wanted_by(question)
    kind = kind_of(found.value) or ("name" if found.is_a_name else "")
    asked = set(terms(question))
    own = set(terms(found.value))
    before = found.spot.text[: found.start]
    after = found.spot.text[found.start + len(found.value) :]
    near = terms(" ".join([*before.split()[-_WORDS_NEAR:], *after.split()[: _WORDS_NEAR // 2]]))
    is_of_a_share = bool(_OF_A_SHARE.search(question))
    is_prose = not found.spot.is_labelled
    is_whole = not (before or after.strip(" ."))
    return {
        "whole": is_whole and not is_prose,
        "whole line": is_whole and is_prose,
        "kind wanted": bool(wanted) and kind == wanted,
        "other kind": bool(wanted) and kind != wanted,
        "name unasked": not wanted and kind == "name",
        "figure unasked": not wanted and kind in ("amount", "date"),
        "after another figure": kind == "amount" and any(figure.slack for figure in figures(before)),
        "a year": wanted == "amount" and bool(re.fullmatch(YEAR, found.value)),
        "only repeats it": own <= asked,
        "repeats the question": len(own & asked) / len(own) if own else 1,
        "long value": math.log1p(len(found.value.split())),
        "words near": len(asked.intersection(near)) / max(len(asked), 1),
        "condition": "=" in found.value or before.rstrip().endswith("="),
        "percent unasked": "%" in found.value and not is_of_a_share,
        "percent asked": "%" in found.value and is_of_a_share,
    }
