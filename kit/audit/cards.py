"""The three scorecards. Each takes only what it is about, so that none can move another."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field

from kit.audit import lint, metrics
from kit.audit.addressed import Part
from kit.audit.claims import Claim
from kit.audit.references import Reference
from kit.audit.scoring import rubric, rubric_questions
from kit.audit.verdicts import Judged, Pair
from kit.models.words import terms
from kit.plan.map.lenses import cues_in
from kit.sources.identity import site_of
from kit.store.files import checksum
from kit.store.records import Record
from kit.store.yamlfile import template

_RELIABLE = ("canonical", "official", "primary", "reviewed")
_FEWEST_FOR_AN_ESTIMATE = 5
BEST_SCORE = 10


class Metric(Record):
    value: float | None = None
    of: int | None = None
    high: float | None = None
    """What the value becomes if every open pair turns out supported. For an estimate, the end of its interval."""
    low: float | None = None
    score: float | None = None
    """0 to 10, on the metrics that the card's score is the weakest of."""
    advice: str = ""
    """The one thing that would raise a score under 10."""
    share: bool = Field(False, exclude=True)

    @property
    def in_words(self) -> str:
        if self.value is None:
            return "not assessed"
        value, low, high = (f"{v or 0:.0%}" if self.share else f"{v or 0:g}" for v in (self.value, self.low, self.high))
        if self.low is not None:
            return f"{value} ({low} to {high}), from {self.of} reviewed"
        return value + f" to {high}" * (self.high not in (None, self.value)) + f" of {self.of}" * bool(self.of)


class Card(Record):
    score: float | None = None
    metrics: dict[str, Metric] = {}
    notes: list[str] = []
    partly_scored: str = ""
    """Such as "1 of 16 questions". The score then stands for those alone."""
    by_a_model: bool = False
    """A chat model gave some of the rubric's scores that count."""

    @property
    def weakest(self) -> str:
        """The metric that gives the score."""
        scores = {name: metric.score for name, metric in self.metrics.items() if metric.score is not None}
        return min(scores, key=scores.__getitem__, default="")

    @property
    def whole_score(self) -> float | None:
        """The score, where it may be set against others."""
        return None if self.partly_scored else self.score

    @property
    def in_words(self) -> str:
        if self.partly_scored:
            return f"partly scored ({self.partly_scored})"
        return "not assessed" if self.score is None else f"{self.score:.1f}"

    @property
    def origin(self) -> str:
        """To follow the score, wherever it is written out."""
        return " (scored by a model)" if self.by_a_model else ""


def scorecard(found: dict[str, Metric], notes: list[str]) -> Card:
    return Card(
        score=min((m.score for m in found.values() if m.score is not None), default=None), metrics=found, notes=notes
    )


def advise(metric: Metric, key: str, **values: Any) -> None:
    if metric.score is not None and metric.score < BEST_SCORE:
        metric.advice = template("advice.yaml")[key].format(**values)


def share_metric(part: int, whole: int, high: int | None = None, *, scored: bool = False) -> Metric:
    if not whole:
        return Metric(of=0)
    best = None if high is None else round(high / whole, 4)
    return Metric(
        value=round(part / whole, 4),
        of=whole,
        high=best,
        share=True,
        score=round(10 * part / whole, 2) if scored else None,
    )


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 2)


def report_card(
    claims: Sequence[Claim], asked: Sequence[Part], scores: Mapping[str, float | None], race: metrics.Scores
) -> Card:
    parts = metrics.sub_dimensions({key: score for key, score in scores.items() if not key.startswith("race.")})
    found = {name: _dimension(questions, parts) for name, questions in rubric().items()}
    found |= {f"race_{name}": Metric(value=value and round(value, 4)) for name, value in race.items()}
    for kind in ("request", "axes", "questions"):
        addressed = [part.addressed for part in asked if part.kind == kind]
        found[f"{kind}_addressed"] = share_metric(sum(addressed), len(addressed))
    faults = [fault.message for fault in lint.inconsistencies(claims)]
    has_limits = lint.states_limits(claims)
    has_doubts = bool(cues_in(" ".join(claim.text for claim in claims), "failures"))
    found["inconsistent_figures"] = Metric(value=len(faults))
    found["states_limits"] = share_metric(has_limits, 1)
    found["has_counter_evidence"] = share_metric(has_doubts, 1)
    notes = [*faults, *(part.note for part in sorted(asked, key=lambda part: part.addressed) if part.note)]
    if not has_limits:
        notes.append("It states no limits.")
    if not has_doubts:
        notes.append("It has no counter-evidence.")
    card = scorecard(found, notes)
    on_the_rubric = rubric_questions()
    if 0 < len(scored := on_the_rubric & parts.keys()) < len(on_the_rubric):
        card.partly_scored = f"{len(scored)} of {len(on_the_rubric)} questions"
        card.notes.insert(0, f"Only {card.partly_scored} are scored, so this card is not ranked with the others.")
    return card


def _dimension(questions: Mapping[str, list[str]], parts: metrics.Scores) -> Metric:
    given = {name: score for name in questions if (score := parts.get(name)) is not None}
    value = metrics.dimension({**given})
    metric = Metric(value=value, score=value)
    if given:
        advise(metric, "rubric", question=" ".join(questions[min(given, key=given.__getitem__)]))
    return metric


def distinct_pairs(claims: Sequence[Judged]) -> list[tuple[Judged, Pair]]:
    """One fact cited to one source counts once, and a person's verdict on any copy of it stands."""
    pairs = sorted(((claim, pair) for claim in claims for pair in claim.pairs), key=lambda both: not both[1].machine)
    return list({(*terms(claim.text), pair.work): (claim, pair) for claim, pair in pairs}.values())


def is_open(pair: Pair | Judged) -> bool:
    """A machine's `partial` often means that a figure is missing, so it is not yet taken for support."""
    return pair.verdict == "unsure" or (pair.machine and pair.verdict == "partial")


def counts_for_fact(pair: Pair) -> bool:
    return pair.verdict in ("supported", "partial") and not is_open(pair)


def sample(claims: Sequence[Judged]) -> list[tuple[Judged, Pair]]:
    """The pairs that the judge left open, in an order that is random and never changes."""
    pairs = [(claim, pair) for claim, pair in distinct_pairs(claims) if pair.machine_verdict in ("unsure", "partial")]
    return sorted(pairs, key=lambda both: checksum(f"{both[0].id} {both[1].url}"))


def evidence_card(claims: Sequence[Judged], references: Sequence[Reference], recency: float | None) -> Card:
    pairs = [pair for _, pair in distinct_pairs(claims)]
    checked = [pair for pair in pairs if pair.verdict != "unchecked"]
    good, still_open = sum(map(counts_for_fact, checked)), sum(map(is_open, checked))
    distinct = list({tuple(terms(claim.text)): claim for claim in claims}.values())
    low, high = (_deer_counts(distinct, pairs, references, recency, hopeful) for hopeful in (False, True))
    important = [c for c in distinct if c.important and (c.verdict != "unchecked" or c.letter == "F")]
    backed, cited = sum(c.verdict == "supported" for c in important), sum(low.classes[letter] for letter in "ABC")
    found = {
        "citation_accuracy": share_metric(good, len(checked), good + still_open, scored=True),
        "important_claims_supported": share_metric(
            backed, len(important) if checked else 0, backed + sum(map(is_open, important)), scored=True
        ),
        "unchecked": Metric(value=len(pairs) - len(checked), of=len(pairs)),
        "effective_citations": Metric(value=good, high=good + still_open) if checked else Metric(),
        "cited_where_needed": share_metric(cited, cited + low.classes["F"]),
    }
    for name, formula in (
        ("information_integrity", metrics.integrity),
        ("information_sufficiency", metrics.sufficiency),
    ):
        least, most = formula(low), formula(high)
        found[name] = Metric(value=metrics.dimension(least), high=metrics.dimension(most)) if checked else Metric()
        found |= {part: Metric(value=_rounded(least[part]), high=_rounded(most[part])) for part in least if checked}
    found["information_integrity"].score = found["information_integrity"].value
    _advise_on_evidence(found, still_open, metrics.integrity(low))
    sources = list({pair.work: pair for pair in pairs}.values())
    graded, sites = [p for p in sources if p.authority != "unknown"], Counter(site_of(pair.url) for pair in pairs)
    found |= {
        "reliable_sources": share_metric(sum(pair.authority in _RELIABLE for pair in graded), len(graded)),
        "largest_site_share": share_metric(max(sites.values(), default=0), len(pairs)),
        "stale_sources": Metric(value=sum(pair.stale for pair in sources), of=len(sources)),
        "conflicts": Metric(value=sum({"supported", "contradicted"} <= {p.verdict for p in c.pairs} for c in claims)),
    }
    # Only an unbroken run from the top of the random order is a random sample.
    drawn = [pair for _, pair in sample(claims)]
    reviewed = next((n for n, pair in enumerate(drawn) if pair.machine or is_open(pair)), len(drawn))
    if reviewed >= _FEWEST_FOR_AN_ESTIMATE and still_open:
        hits = sum(map(counts_for_fact, drawn[:reviewed]))
        value, least_, most_ = (
            round((good + still_open * p) / len(checked), 4) for p in (hits / reviewed, *metrics.wilson(hits, reviewed))
        )
        found["estimated_accuracy"] = Metric(value=value, low=least_, high=most_, of=reviewed, share=True)
    return scorecard(found, [] if checked else ["No cited source could be checked. Fetch or add the sources."])


def _advise_on_evidence(found: dict[str, Metric], still_open: int, integrity: metrics.Scores) -> None:
    """Where deciding the open citations could close most of the gap, that comes before any rewriting."""
    measured = {name: score for name, score in integrity.items() if score is not None}
    otherwise = {
        "citation_accuracy": "citation_accuracy",
        "important_claims_supported": "important_claims_supported",
        "information_integrity": min(measured, key=measured.__getitem__, default=""),
    }
    for name, key in otherwise.items():
        metric = found[name]
        value = metric.value or 0
        high = metric.high or 0
        best = 1 if metric.share else BEST_SCORE
        if high - value > best - high:
            advise(metric, "open_citations", n=still_open)
        else:
            advise(metric, key, n=round((best - high) * (metric.of or 0)))


def _deer_counts(
    claims: Sequence[Judged],
    pairs: Sequence[Pair],
    references: Sequence[Reference],
    recency: float | None,
    hopeful: bool,
) -> metrics.Counts:
    def holds(item: Pair | Judged) -> bool:
        return item.verdict == "supported" or (hopeful and is_open(item))

    checked = [pair for pair in pairs if pair.verdict != "unchecked"]
    seen = {pair.work: pair for pair in checked}
    lost = {pair.work for pair in pairs if pair.unreachable} - seen.keys()
    supporting = Counter(pair.work for pair in checked if holds(pair))
    cited = [claim for claim in claims if claim.letter in "ABC" and claim.verdict != "unchecked"]
    return metrics.Counts(
        classes=Counter(claim.letter for claim in claims),
        checked_claims=len(cited),
        supported_claims=sum(map(holds, cited)),
        pairs=len(checked),
        supported_pairs=supporting.total(),
        listed=len(seen) + sum(not reference.cited for reference in references),
        used=len(seen) + len(lost),
        unreachable=len(lost),
        reliable=sum(seen[url].authority in _RELIABLE for url in supporting),
        graded=sum(pair.authority != "unknown" for pair in seen.values()),
        supported_by_reference=list(supporting.values()),
        recency=recency,
    )
