"""The published formulas of DEER, RACE and FACT, as pure functions."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

Scores = dict[str, float | None]


class Counts(NamedTuple):
    """What DEER's two computed dimensions are made of."""

    classes: Mapping[str, int]
    checked_claims: int
    supported_claims: int
    pairs: int
    supported_pairs: int
    listed: int
    used: int
    unreachable: int
    reliable: int
    graded: int
    """The used references whose reliability is known."""
    supported_by_reference: Sequence[int]
    recency: float | None = None


def mean(values: Iterable[float | None]) -> float | None:
    """What was not measured is left out."""
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None


def dimension(parts: Scores) -> float | None:
    found = mean(None if value is None else round(value, 2) for value in parts.values())
    return None if found is None else round(found, 2)


def integrity(counts: Counts) -> Scores:
    supporting = counts.supported_by_reference
    quality = mean([_tenths(counts.used - counts.unreachable, counts.used), _tenths(counts.reliable, counts.graded)])
    if quality is not None and counts.recency is not None:
        quality = (2 * quality + counts.recency) / 3
    diversity = 0.0
    if (n := len(supporting)) > 1:
        concentration = sum((count / sum(supporting)) ** 2 for count in supporting)
        diversity = 10 * (1 - (concentration - 1 / n) / (1 - 1 / n))
    return {
        "claim_factuality": _tenths(counts.supported_claims, counts.checked_claims),
        "citation_support": _tenths(counts.supported_pairs, counts.pairs),
        "reference_support": _tenths(len(supporting), counts.listed) if counts.pairs else None,
        "reference_quality": quality if counts.pairs else None,
        "reference_diversity": diversity if counts.pairs else None,
    }


def sufficiency(counts: Counts) -> Scores:
    a, b, c, d, e = (counts.classes.get(letter, 0) for letter in "ABCDE")
    return {
        "evidence_coverage": _tenths(a + b, a + b + c),
        "information": _step(counts.supported_claims + d + e, 15),
        "citations": _step(counts.supported_pairs, 10),
        "references": _step(len(counts.supported_by_reference), 4),
    }


def sub_dimensions(items: Mapping[str, float | None]) -> Scores:
    """From scores keyed `sub-dimension.element.C…` or `.Q…`. On the short form the key is the sub-dimension alone."""
    tree: dict[str, dict[str, dict[str, list[float | None]]]] = defaultdict(
        lambda: defaultdict(lambda: defaultdict(list))
    )
    for key, score in items.items():
        name, element, item = [*key.split("."), "", ""][:3]
        tree[name][element][item[:1].upper()].append(score)
    return {
        name: mean(mean(map(mean, kinds.values())) for kinds in elements.values()) for name, elements in tree.items()
    }


def race(weights: Mapping[str, float], scored: Mapping[str, Sequence[tuple[float, float, float]]]) -> Scores:
    """`scored` has each criterion's weight, the report's score and the reference's. A result of 0.5 is a tie."""
    sides = {
        name: [sum(row[0] * row[side] for row in rows) / (sum(row[0] for row in rows) or 1) for side in (1, 2)]
        for name, rows in scored.items()
        if rows
    }
    total = [sum(weights.get(name, 0) * pair[side] for name, pair in sides.items()) for side in (0, 1)]
    return {name: pair[0] / sum(pair) if sum(pair) else None for name, pair in {**sides, "overall": total}.items()}


def wilson(hits: int, trials: int) -> tuple[float, float]:
    """A 95% interval for a share."""
    z = 1.96
    middle, half = hits + z * z / 2, z * math.sqrt(hits * (trials - hits) / trials + z * z / 4)
    return max((middle - half) / (trials + z * z), 0), min((middle + half) / (trials + z * z), 1)


def _tenths(part: float, whole: float) -> float | None:
    return 10 * part / whole if whole else None


def _step(count: int, width: int) -> float:
    return min((count - 1) // width + 1, 10) if count else 0
