"""The Evidence card: how well the cited sources bear the claims out.

Where pairs are still open, a figure is a range. Its value takes none of them for supported, and its `high` all.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from kit.audit.cards import Card, Metric, advise, scorecard, share_metric
from kit.audit.metrics import BEST_SCORE, Counts, Scores, dimension, integrity, rounded, sufficiency, weakest_of, wilson
from kit.audit.verdicts import Judged, Pair, distinct_citations, is_open, sample
from kit.readers.report.references import Reference
from kit.text.identity import site_of

_RELIABLE = ("canonical", "official", "primary", "reviewed")  # The authorities from "reviewed" upward.
_FEWEST_FOR_AN_ESTIMATE = 5  # With fewer decisions, the interval says little more than the range does.


def evidence_card(claims: Sequence[Judged], references: Sequence[Reference], recency: float | None) -> Card:
    """`recency` is a score that somebody gave the sources, if anybody did."""
    pairs = [pair for _, pair in distinct_citations(claims)]
    checked = [pair for pair in pairs if pair.verdict != "unchecked"]
    supported = sum(map(_counts_for_fact, checked))
    in_part = sum(_counts_for_fact(pair) and pair.verdict == "partial" for pair in checked)  # FACT counts these too.
    still_open = sum(map(is_open, checked))
    distinct_claims = list({claim.fact: claim for claim in claims}.values())  # The last of each.
    cited = sum(claim.letter in "ABC" for claim in distinct_claims)
    uncited = sum(claim.letter == "F" for claim in distinct_claims)

    metrics = {
        "citation_accuracy": share_metric(supported, len(checked), supported + still_open, scored=True),
        "supported_in_part": Metric(value=in_part, of=len(checked)),
        "important_claims_supported": Metric(of=0),
        "unchecked": Metric(value=len(pairs) - len(checked), of=len(pairs)),
        "effective_citations": Metric(),
        "cited_where_needed": share_metric(cited, cited + uncited),
    }
    if not checked:
        metrics["information_integrity"] = Metric()
        metrics["information_sufficiency"] = Metric()
        metrics |= _source_metrics(claims, pairs)
        return scorecard(metrics, ["No cited source could be checked. Fetch or add the sources."])

    worst = _deer_counts(distinct_claims, pairs, references, recency, open_is_supported=False)
    best = _deer_counts(distinct_claims, pairs, references, recency, open_is_supported=True)
    metrics["important_claims_supported"] = _important_claims_supported(distinct_claims)
    metrics["effective_citations"] = Metric(value=supported, high=supported + still_open)
    metrics |= _deer_metrics("information_integrity", integrity(worst), integrity(best))
    metrics |= _deer_metrics("information_sufficiency", sufficiency(worst), sufficiency(best))
    metrics["information_integrity"].score = metrics["information_integrity"].value
    metrics |= _source_metrics(claims, pairs)
    # Only an unbroken run from the top of the random order is a random sample.
    drawn = [pair for _, pair in sample(claims)]
    reviewed = list(takewhile(lambda pair: not pair.machine and not is_open(pair), drawn))
    if still_open and len(reviewed) >= _FEWEST_FOR_AN_ESTIMATE:
        metrics["estimated_accuracy"] = _estimated_accuracy(reviewed, supported, still_open, len(checked))

    _advise(metrics["citation_accuracy"], "citation_accuracy", still_open)
    _advise(metrics["important_claims_supported"], "important_claims_supported", still_open)
    _advise(metrics["information_integrity"], weakest_of(integrity(worst)), still_open)
    notes = []
    if together := sum(claim.is_joint and claim.machine and claim.verdict == "supported" for claim in distinct_claims):
        notes.append(f"Claims that their sources support only together: {together}. Each citation is counted alone.")
    return scorecard(metrics, notes)


def _counts_for_fact(pair: Pair) -> bool:
    """Whether FACT's citation accuracy takes it for supported."""
    return pair.verdict in ("supported", "partial") and not is_open(pair)


def _important_claims_supported(claims: Sequence[Judged]) -> Metric:
    """One with no citation counts against the report. One whose source could not be read does not count."""
    important = [claim for claim in claims if claim.important and claim.standing != "unchecked"]
    supported = sum(claim.verdict == "supported" for claim in important)
    still_open = sum(map(is_open, important))
    return share_metric(supported, len(important), supported + still_open, scored=True)


def _deer_metrics(name: str, worst: Scores, best: Scores) -> dict[str, Metric]:
    """One of DEER's dimensions, and then each of its parts."""
    metrics = {name: Metric(value=dimension(worst), high=dimension(best))}
    for part in worst:
        metrics[part] = Metric(value=rounded(worst[part], 2), high=rounded(best[part], 2))
    return metrics


def _source_metrics(claims: Sequence[Judged], pairs: Sequence[Pair]) -> dict[str, Metric]:
    sources = {pair.work: pair for pair in pairs}.values()
    graded = [source for source in sources if source.authority != "unknown"]
    reliable = [source for source in graded if source.authority in _RELIABLE]
    sites = Counter(site_of(pair.url) for pair in pairs)
    verdicts_by_claim = [{pair.verdict for pair in claim.pairs} for claim in claims]
    return {
        "reliable_sources": share_metric(len(reliable), len(graded)),
        "largest_site_share": share_metric(max(sites.values(), default=0), len(pairs)),
        "stale_sources": Metric(value=sum(source.stale for source in sources), of=len(sources)),
        "conflicts": Metric(value=sum(verdicts >= {"supported", "contradicted"} for verdicts in verdicts_by_claim)),
    }


def _estimated_accuracy(reviewed: Sequence[Pair], supported: int, still_open: int, checked: int) -> Metric:
    """The accuracy if the open pairs turn out as the reviewed ones did."""

    def accuracy_at(rate: float) -> float:
        return round((supported + still_open * rate) / checked, 4)

    hits = sum(map(_counts_for_fact, reviewed))
    lowest_rate, highest_rate = wilson(hits, len(reviewed))
    return Metric(
        value=accuracy_at(hits / len(reviewed)),
        low=accuracy_at(lowest_rate),
        high=accuracy_at(highest_rate),
        of=len(reviewed),
        share=True,
    )


def _advise(metric: Metric, advice_key: str, still_open: int) -> None:
    """Where deciding the open citations could close most of the gap, that comes before any rewriting."""
    best = 1 if metric.share else BEST_SCORE
    high = metric.high or 0
    gain_by_deciding = high - (metric.value or 0)
    gain_by_rewriting = best - high
    if gain_by_deciding > gain_by_rewriting:
        advise(metric, "open_citations", n=still_open)
    else:
        to_rewrite = round(gain_by_rewriting * (metric.of or 0))
        advise(metric, advice_key, n=to_rewrite)


def _deer_counts(
    claims: Sequence[Judged],
    pairs: Sequence[Pair],
    references: Sequence[Reference],
    recency: float | None,
    *,
    open_is_supported: bool,
) -> Counts:
    def is_supported(item: Pair | Judged) -> bool:
        return item.verdict == "supported" or (open_is_supported and is_open(item))

    checked_pairs = [pair for pair in pairs if pair.verdict != "unchecked"]
    checked_claims = [claim for claim in claims if claim.letter in "ABC" and claim.verdict != "unchecked"]
    checked_works = {pair.work: pair for pair in checked_pairs}
    unreachable_works = {pair.work for pair in pairs if pair.unreachable} - checked_works.keys()
    supported_by_work = Counter(pair.work for pair in checked_pairs if is_supported(pair))
    never_cited = sum(not reference.cited for reference in references)
    return Counts(
        classes=Counter(claim.letter for claim in claims),
        checked_claims=len(checked_claims),
        supported_claims=sum(map(is_supported, checked_claims)),
        pairs=len(checked_pairs),
        supported_pairs=supported_by_work.total(),
        listed=len(checked_works) + never_cited,
        used=len(checked_works) + len(unreachable_works),
        unreachable=len(unreachable_works),
        reliable=sum(checked_works[work].authority in _RELIABLE for work in supported_by_work),
        graded=sum(pair.authority != "unknown" for pair in checked_works.values()),
        supported_by_reference=list(supported_by_work.values()),
        recency=recency,
    )
