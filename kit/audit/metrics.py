"""The published formulas of DEER, RACE and FACT, as pure functions. None stands for what was not measured."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

BEST_SCORE = 10  # Of DEER's and RACE's scales.
# DEER gives a point more for each so many of these.
_CLAIMS_A_POINT = 15
_CITATIONS_A_POINT = 10
_REFERENCES_A_POINT = 4
_Z = 1.96  # Standard deviations to either side that hold 95% of a normal distribution.

Scores = dict[str, float | None]
RaceScore = tuple[float, float, float]
"""The weight of a criterion or a dimension, the report's score on it, and the reference's."""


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
    measured = [value for value in values if value is not None]
    return sum(measured) / len(measured) if measured else None


def rounded(value: float | None, digits: int) -> float | None:
    return None if value is None else round(value, digits)


def weakest_of(scores: Mapping[str, float | None]) -> str:
    """The name of the lowest score. Empty where none was measured."""
    measured = {name: score for name, score in scores.items() if score is not None}
    return min(measured, key=lambda name: measured[name], default="")


def dimension(parts: Scores) -> float | None:
    """DEER rounds the parts, and then their mean."""
    return rounded(mean(rounded(value, 2) for value in parts.values()), 2)


def integrity(counts: Counts) -> Scores:
    """The parts of DEER's Information Integrity."""
    of_references = {
        "reference_support": _share_score(len(counts.supported_by_reference), counts.listed),
        "reference_quality": _reference_quality(counts),
        "reference_diversity": _diversity(counts.supported_by_reference),
    }
    if not counts.pairs:
        of_references = dict.fromkeys(of_references)
    return {
        "claim_factuality": _share_score(counts.supported_claims, counts.checked_claims),
        "citation_support": _share_score(counts.supported_pairs, counts.pairs),
        **of_references,
    }


def sufficiency(counts: Counts) -> Scores:
    """The parts of DEER's Information Sufficiency."""
    classes = Counter(counts.classes)
    cited_in_place = classes["A"] + classes["B"]
    needing_no_source = classes["D"] + classes["E"]
    return {
        "evidence_coverage": _share_score(cited_in_place, cited_in_place + classes["C"]),
        "information": _count_score(counts.supported_claims + needing_no_source, _CLAIMS_A_POINT),
        "citations": _count_score(counts.supported_pairs, _CITATIONS_A_POINT),
        "references": _count_score(len(counts.supported_by_reference), _REFERENCES_A_POINT),
    }


def sub_dimensions(items: Mapping[str, float | None]) -> Scores:
    """From scores keyed `sub-dimension.element.C…` or `.Q…`. On the short form the key is the sub-dimension alone.

    Means are taken level by level: of an element's items on coverage (C) and on quality (Q), of those two, and of the
    elements.
    """
    by_kind = defaultdict(list)
    for key, score in items.items():
        name, _, rest = key.partition(".")
        element, _, item = rest.partition(".")
        kind = item[:1].upper()
        by_kind[name, element, kind].append(score)
    by_element = defaultdict(list)
    for (name, element, _), scores in by_kind.items():
        by_element[name, element].append(mean(scores))
    by_name = defaultdict(list)
    for (name, _), scores in by_element.items():
        by_name[name].append(mean(scores))
    return {name: mean(scores) for name, scores in by_name.items()}


def race(weights: Mapping[str, float], scored: Mapping[str, Sequence[RaceScore]]) -> Scores:
    """The report's share of what both reports scored, in each dimension and overall. 0.5 is a tie.

    `weights` are those of the dimensions, and `scored` has each dimension's criteria.
    """
    shares = {}
    overall_target = 0.0
    overall_reference = 0.0
    for name, criteria in scored.items():
        if not criteria:
            continue
        total_weight = sum(weight for weight, _, _ in criteria) or 1
        target = sum(weight * score for weight, score, _ in criteria) / total_weight
        reference = sum(weight * score for weight, _, score in criteria) / total_weight
        shares[name] = _share(target, target + reference)
        overall_target += weights.get(name, 0) * target
        overall_reference += weights.get(name, 0) * reference
    shares["overall"] = _share(overall_target, overall_target + overall_reference)
    return shares


def wilson(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share. Unlike the normal one, it has a width where all trials or none are hits."""
    z_squared = _Z * _Z
    middle = hits + z_squared / 2
    half_width = _Z * math.sqrt(hits * (trials - hits) / trials + z_squared / 4)
    low = (middle - half_width) / (trials + z_squared)
    high = (middle + half_width) / (trials + z_squared)
    return max(low, 0), min(high, 1)


def _share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def _share_score(part: float, whole: float) -> float | None:
    return _share(BEST_SCORE * part, whole)


def _count_score(count: int, count_a_point: int) -> float:
    return min(math.ceil(count / count_a_point), BEST_SCORE)


def _reference_quality(counts: Counts) -> float | None:
    reachable = _share_score(counts.used - counts.unreachable, counts.used)
    reliable = _share_score(counts.reliable, counts.graded)
    quality = mean([reachable, reliable])
    if quality is None or counts.recency is None:
        return quality
    return (2 * quality + counts.recency) / 3  # The mean of three, of which `quality` stands for two.


def _diversity(citations_by_reference: Sequence[int]) -> float:
    """10 where citations are spread evenly over the references, and 0 where one has them all.

    The concentration is the Herfindahl index: the sum of the squared shares, which is 1/n for an even spread.
    """
    if len(citations_by_reference) <= 1:
        return 0.0
    total = sum(citations_by_reference)
    concentration = sum((count / total) ** 2 for count in citations_by_reference)
    even = 1 / len(citations_by_reference)
    unevenness = (concentration - even) / (1 - even)
    return BEST_SCORE * (1 - unevenness)
