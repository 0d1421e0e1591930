"""The three scorecards. Each takes only what it is about, so that none can move another."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field

from kit.audit import lint, metrics
from kit.audit.claims import Claim
from kit.audit.references import Reference
from kit.audit.scoring import rubric, rubric_questions
from kit.audit.verdicts import Judged, Pair
from kit.models.sentences import sentence_spans
from kit.models.words import terms
from kit.plan.domain_map import DomainMap
from kit.plan.lenses import all_lenses, cues_in
from kit.sources.identity import site_of
from kit.store.files import checksum
from kit.store.records import Record

_RELIABLE = ("canonical", "official", "primary", "reviewed")
_FEWEST_FOR_AN_ESTIMATE = 5


class Metric(Record):
    value: float | None = None
    of: int | None = None
    high: float | None = None
    """What the value becomes if every open pair turns out supported. For an estimate, the end of its interval."""
    low: float | None = None
    score: float | None = None
    """0 to 10, on the metrics that the card's score is the weakest of."""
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

    @property
    def whole_score(self) -> float | None:
        """The score, where it may be set against others."""
        return None if self.partly_scored else self.score

    @property
    def in_words(self) -> str:
        if self.partly_scored:
            return f"partly scored ({self.partly_scored})"
        return "not assessed" if self.score is None else f"{self.score:.1f}"


def _card(found: dict[str, Metric], notes: list[str]) -> Card:
    return Card(
        score=min((m.score for m in found.values() if m.score is not None), default=None), metrics=found, notes=notes
    )


def _share(part: int, whole: int, high: int | None = None, *, scored: bool = False) -> Metric:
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
    claims: Sequence[Claim], request: str, plan: DomainMap, scores: Mapping[str, float | None], race: metrics.Scores
) -> Card:
    parts, found, notes = metrics.sub_dimensions({k: v for k, v in scores.items() if not k.startswith("race.")}), {}, []
    for name, subs in rubric().items():
        value = metrics.dimension({sub: parts.get(sub) for sub in subs})
        found[name] = Metric(value=value, score=value)
    found |= {f"race_{name}": Metric(value=value and round(value, 4)) for name, value in race.items()}
    asked, questions = lint.request_parts(request), [q for axis in plan.axes if not axis.lens for q in axis.questions]
    prose = " ".join(claim.text for claim in claims)
    axes = [a.label for a in plan.axes if not (a.lens in all_lenses() and cues_in(prose, a.lens))]
    missed = {
        "request_addressed": (asked, lint.unaddressed(asked, claims), "The request's"),
        "axes_addressed": ([axis.id for axis in plan.axes], lint.unaddressed(axes, claims, plan.topic), "The axis"),
        "questions_addressed": (questions, lint.unaddressed(questions, claims, plan.topic), "The question"),
    }
    for name, (whole, absent, what) in missed.items():
        found[name] = _share(len(whole) - len(absent), len(whole))
        notes += [f"{what} “{part}” seems never addressed." for part in absent]
    faults, limits, doubts = lint.inconsistencies(claims), lint.states_limits(claims), bool(cues_in(prose, "failures"))
    found |= {
        "inconsistent_figures": Metric(value=len(faults)),
        "states_limits": _share(limits, 1),
        "has_counter_evidence": _share(doubts, 1),
    }
    card = _card(
        found,
        [*faults, *notes, *["It states no limits."] * (not limits), *["It has no counter-evidence."] * (not doubts)],
    )
    on_the_rubric = rubric_questions()
    if 0 < len(scored := on_the_rubric & parts.keys()) < len(on_the_rubric):
        card.partly_scored = f"{len(scored)} of {len(on_the_rubric)} questions"
        card.notes.insert(0, f"Only {card.partly_scored} are scored, so this card is not ranked with the others.")
    return card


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
        "citation_accuracy": _share(good, len(checked), good + still_open, scored=True),
        "important_claims_supported": _share(
            backed, len(important) if checked else 0, backed + sum(map(is_open, important)), scored=True
        ),
        "unchecked": Metric(value=len(pairs) - len(checked), of=len(pairs)),
        "effective_citations": Metric(value=good, high=good + still_open) if checked else Metric(),
        "cited_where_needed": _share(cited, cited + low.classes["F"]),
    }
    for name, formula in (
        ("information_integrity", metrics.integrity),
        ("information_sufficiency", metrics.sufficiency),
    ):
        least, most = formula(low), formula(high)
        found[name] = Metric(value=metrics.dimension(least), high=metrics.dimension(most)) if checked else Metric()
        found |= {part: Metric(value=_rounded(least[part]), high=_rounded(most[part])) for part in least if checked}
    found["information_integrity"].score = found["information_integrity"].value
    sources = list({pair.work: pair for pair in pairs}.values())
    graded, sites = [p for p in sources if p.authority != "unknown"], Counter(site_of(pair.url) for pair in pairs)
    found |= {
        "reliable_sources": _share(sum(pair.authority in _RELIABLE for pair in graded), len(graded)),
        "largest_site_share": _share(max(sites.values(), default=0), len(pairs)),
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
    return _card(found, [] if checked else ["No cited source could be checked. Fetch or add the sources."])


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


def process_card(
    packets: Sequence[dict[str, Any]], required: Sequence[str], gate: bool | None, sentences: Sequence[str]
) -> Card:
    """No metric counts searches, and none can be raised by thinning a fault out with more of them."""
    lanes = [lane for packet in packets for lane in packet["lanesRun"] if lane["status"] == "completed"]
    if not lanes:
        return Card(notes=["There is no trail: no search is on record for this report."])

    def faults(found: Sequence[bool]) -> Metric:
        return Metric(value=sum(found), of=len(found), score=round(10 / (1 + sum(found)), 2) if found else None)

    def against(search: dict[str, Any]) -> bool:
        return bool(search["parameters"].get("counterEvidence") or cues_in(search["query"], "failures"))

    def each(name: str, key: str) -> list[dict[str, Any]]:
        return list({item[key]: item for packet in packets for item in packet[name]}.values())

    excluded = {row["evidenceId"]: row for packet in packets for row in packet["fusion"]["excludedRows"]}.values()
    reads = [item["status"] == "completed" for item in each("directReadQueue", "queueId") if item["required"]]
    settled = [conflict["status"] != "open" for conflict in each("conflicts", "conflictId")]
    disputed = {name for conflict in each("conflicts", "conflictId") for name in conflict["rowIds"]}
    counter = [
        row
        for row in each("evidenceRows", "evidenceId")
        if row["verification"]["state"] not in ("rejected", "stale")
        and (
            row["evidenceId"] in disputed
            or (against(row["retrieval"]) and cues_in(row["content"]["excerpt"], "failures"))
        )
    ]
    said = [set(terms(sentence)) for sentence in sentences]
    left_out = [row for row in counter if not _reported(row["content"]["excerpt"], said)]
    found = {
        "required_lanes_run": _share(
            len(set(required) & {lane["lane"] for lane in lanes}), len(set(required)), scored=True
        ),
        "counter_evidence_sought": _share(any(map(against, lanes)), 1, scored=True),
        "exclusions_without_reason": faults([row["reason"] == "other" and not row.get("notes") for row in excluded]),
        "conflicts_settled": _share(sum(settled), len(settled), scored=True),
        "reads_completed": _share(sum(reads), len(reads), scored=True),
        "gate_passed_before_collection": _share(bool(gate), gate is not None, scored=True),
        "counter_evidence_left_out": faults([row in left_out for row in counter]),
    }
    return _card(found, [f"Found, and left out: “{row['content']['excerpt'][:200]}”" for row in left_out])


def _reported(excerpt: str, said: Sequence[set[str]]) -> bool:
    """By what the report says, not by what it cites: a broken citation is a matter for the evidence card."""
    stated = [set(terms(excerpt[start:end])) for start, end in sentence_spans(excerpt)]
    return any(len(words & other) >= max(0.5 * min(len(words), len(other)), 3) for words in stated for other in said)
