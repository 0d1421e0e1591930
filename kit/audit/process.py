"""The search process behind a report: its scorecard, and the verdicts of its evidence trail."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product
from pathlib import Path

from kit.audit.cards import Card, Metric, advise, scorecard, share_metric
from kit.audit.metrics import BEST_SCORE
from kit.audit.stored import StoredReport, path_of
from kit.audit.verdicts import Judged
from kit.evidence.claims import is_no_conflict
from kit.evidence.contract import NOT_IN_FORM, Json, checked, load_packet
from kit.evidence.hits import Scope, place_named
from kit.evidence.ledgers import SEARCHES, passage_row
from kit.evidence.packet import lanes_not_run, packet_of
from kit.evidence.records import Outcome
from kit.evidence.search import same_matter
from kit.evidence.trail import trail
from kit.judge.judge import ToJudge, judgements
from kit.library.manifest import LANES, read_manifest
from kit.plan.attack.gate import passed_before_collection
from kit.plan.map.lenses import cues_in
from kit.readers.report.claims import Report, ReportClaim
from kit.store.cache import cached, cached_on_disk, file_revisions
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.text.sentences import sentence_spans
from kit.text.words import terms

_CLAIMS_A_PASSAGE = 2
"""A passage is held against the claims that share most words with it, which bounds the judge's work."""
_FEWEST_SHARED = 2  # One word in common is too often chance to be worth the judge's time.
# A claim tells of a sentence where they share so much of the shorter one's words, and no fewer than so many.
# Lower bars would credit a report for a sentence that is merely on the same subject.
_LEAST_SHARE_TO_TELL = 0.5
_FEWEST_TO_TELL = 3
_PASSAGES_REMEMBERED = 256  # Each is compared with every claim in turn, and so need be cut up only once.

_QUOTED = 200  # Characters: enough to know a passage again.
_REPORTS_REMEMBERED = 32  # Their verdicts are small, and a comparison goes through every report of a batch.
_FEWEST_OF_ITS_OWN = 2  # Anybody's report on the topic may state one fact that the study has too.

_Made = dict[str, set[str]]
"""For a claim of a report, the study's claims that it makes."""


def assess_process(
    folder: Folder, stored: StoredReport, report: Report, claims: Sequence[Judged], seconds: float | None
) -> tuple[Card, list[Outcome]]:
    """The Process card, and what the report's trail is at: the packets that came with it, or the study's own."""
    if paths := [path_of(folder, stored, file) for file in stored.packets]:
        earned = _earned_verdicts(folder, paths, file_revisions(paths))
        # One may have been damaged since it was handed in, and its verdict says so.
        packets = [load_packet(path) for path, each in zip(paths, earned, strict=True) if each.reasons != [NOT_IN_FORM]]
        card, _ = _process_card(folder, packets, report.claims, seconds)
        card.trail = "packets"
        return card, earned

    made = {claim.id: {str(pair.id) for pair in claim.pairs if pair.row} for claim in claims}
    guess = "" if stored.own is not None else _why_it_seems_own(folder, claims, made)
    if not (stored.own or guess):
        note = "There is no trail: none came with it, and it is not known to be this study's."
        return Card(trail="none", notes=[note]), []
    card, _, outcomes = _own_process(folder, report.claims, made, seconds)
    notes = [guess, *card.notes] if guess else card.notes
    return card.model_copy(update={"trail": "guessed" if guess else "own", "notes": notes}), outcomes


def _why_it_seems_own(folder: Folder, claims: Sequence[Judged], made: _Made) -> str:
    """Where most of its cited claims are the study's, or it makes most of the study's. Empty for any other report."""
    decided = trail(folder)
    count = len(set[str]().union(*made.values()))
    tied = sum(bool(decided.steps.ties.get(name)) for name in decided.claims)
    cited = sum(bool(claim.pairs) for claim in claims)
    if count < _FEWEST_OF_ITS_OWN or 2 * count <= min(tied, cited):
        return ""
    return f"A guess: it came from this study, as it makes {count} of the study's {tied} claims."


# The schema's validator is slow on a large packet, and every decision on a report assesses it again.
@cached_on_disk(keep=_REPORTS_REMEMBERED)
def _earned_verdicts(folder: Folder, paths: list[Path], revisions: object) -> list[Outcome]:
    return [checked(load_packet(path)) for path in paths]


# A decision on the report leaves the trail as it was, and must not pay for its length.
# A press and the redraw after it give the judge different times, so two results are kept.
@cached(trail, SEARCHES.revision, passed_before_collection, keep=2, still_holds=lambda result: not result[1])
def _own_process(
    folder: Folder, claims: list[ReportClaim], made: _Made, seconds: float | None
) -> tuple[Card, int, list[Outcome]]:
    """With the number of passages that wait for the judge.

    Only a lane that never ran holds the whole report. A conflict or a rejection holds the claims that rest on it.
    """
    decided = trail(folder)
    card, waiting = _process_card(folder, [packet_of(folder, decided)], claims, seconds, made)
    reasons = [f"The required {lane} lane has not run." for lane in lanes_not_run(Scope(folder, decided))]
    return card, waiting, [Outcome(verdict="HOLD", reasons=reasons)] if reasons else []


def _process_card(
    folder: Folder, packets: Sequence[Json], claims: list[ReportClaim], seconds: float | None, made: _Made | None = None
) -> tuple[Card, int]:
    """With the number of passages that wait for the judge. Only the study's own trail has `made`.

    No metric counts searches, and none can be raised by thinning a fault out with more of them. What stands in several
    packets counts once.
    """
    left_out, notes, waiting = _counter_evidence(folder, packets, claims, seconds, made)
    lanes = [lane for packet in packets for lane in packet["lanesRun"] if lane["status"] == "completed"]
    if not lanes:
        return Card(notes=["There is no trail: no search is on record for this report."]), waiting
    ran = {lane["lane"] for lane in lanes}
    required = {LANES[lane] for lane in read_manifest(folder).required_lanes}
    conflicts = {conflict["conflictId"]: conflict for packet in packets for conflict in packet["conflicts"]}
    reads = {read["queueId"]: read for packet in packets for read in packet["directReadQueue"]}
    excluded = {row["evidenceId"]: row for packet in packets for row in packet["fusion"]["excludedRows"]}
    gate = None if made is None else passed_before_collection(folder)
    # For each metric, whether each of its cases meets it, and below, whether each is at fault.
    requirements = {
        "required_lanes_run": [lane in ran for lane in required],
        "counter_evidence_sought": [any(map(_seeks_counter_evidence, lanes))],
        "conflicts_settled": [conflict["status"] != "open" for conflict in conflicts.values()],
        "reads_completed": [read["status"] == "completed" for read in reads.values() if read["required"]],
        "gate_passed_before_collection": [] if gate is None else [gate],
    }
    faults = {
        "exclusions_without_reason": [row["reason"] == "other" and not row.get("notes") for row in excluded.values()],
        "counter_evidence_left_out": left_out,
    }
    metrics = {}
    for name, met in requirements.items():
        metrics[name] = share_metric(sum(met), len(met), scored=True)
        advise(metrics[name], name, n=met.count(False))
    for name, at_fault in faults.items():
        count = sum(at_fault)
        score = round(BEST_SCORE / (1 + count), 2) if at_fault else None
        metrics[name] = Metric(value=count, of=len(at_fault), score=score)
        advise(metrics[name], name, n=count)
    return scorecard(metrics, notes), waiting


def _counter_evidence(
    folder: Folder, packets: Sequence[Json], claims: list[ReportClaim], seconds: float | None, made: _Made | None
) -> tuple[list[bool], list[str], int]:
    """Whether each passage that is against the report is left out of it, the notes, and how many wait for the judge.

    Those passages are the other sides of conflicts, and what a search for counter-evidence found against a claim.
    """
    claims = [claim for claim in claims if claim.letter != "D"]
    rows = {row["evidenceId"]: row for packet in packets for row in packet["evidenceRows"]}
    standing = {name: row for name, row in rows.items() if row["verification"]["state"] not in ("rejected", "stale")}
    texts = {name: row["content"]["excerpt"] for name, row in standing.items()}
    against = _other_sides(packets, texts, claims)
    with_a_side = {name for side in against for name in (side, passage_row(side))}
    sought = [name for name in standing if name not in with_a_side and _seeks_counter_evidence(rows[name]["retrieval"])]

    pairs = _with_nearest_claims({name: texts[name] for name in sought}, claims)
    questions = [ToJudge(claim.text, checksum(texts[name]), partial(str, texts[name])) for name, claim in pairs]
    verdicts = judgements(folder, questions, seconds) if questions else []
    for (name, claim), judgement in zip(pairs, verdicts, strict=True):
        quote = judgement.quotes[0].text if judgement and judgement.verdict == "contradicted" else ""
        if quote and (made is None or not _is_dealt_with(folder, name, quote, made[claim.id])):
            against.setdefault(name, (quote, claim))

    left_out = []
    notes = []
    for quote, claim in against.values():
        # It is reported where another claim is more like the passage than like the claim that it is against.
        # That goes by what the report says, not by what it cites: a broken citation is a matter for the Evidence card.
        others = [other for other in claims if other.text != claim.text]
        is_reported = any(_likeness(quote, other) > _likeness(claim.text, other) for other in others)
        left_out.append(not is_reported)
        if not is_reported:
            notes.append(f"Found against line {claim.line}, and left out: “{quote[:_QUOTED]}”")
    if doubts := [name for name in sought if name not in against and cues_in(texts[name], "failures")]:
        notes.append(f"Other passages that speak of failures or doubts, with no contradiction found: {len(doubts)}.")
    if waiting := verdicts.count(None):
        notes.append(f"Passages that the judge has not held against the report yet: {waiting}.")
    return left_out, notes, waiting


def _other_sides(
    packets: Sequence[Json], texts: dict[str, str], claims: list[ReportClaim]
) -> dict[str, tuple[str, ReportClaim]]:
    """Where somebody recorded a conflict and a claim takes a side, the other sides' texts are against that claim."""
    against: dict[str, tuple[str, ReportClaim]] = {}
    for conflict in [conflict for packet in packets for conflict in packet["conflicts"]]:
        sides = [name for name in conflict["rowIds"] if name in texts]
        pairs = list(product(sides, claims))
        likenesses = [_likeness(texts[name], claim) for name, claim in pairs]
        if any(likenesses):
            taken, claim = pairs[likenesses.index(max(likenesses))]
            against |= {name: (texts[name], claim) for name in sides if name != taken}
    return against


def _with_nearest_claims(passages: dict[str, str], claims: list[ReportClaim]) -> list[tuple[str, ReportClaim]]:
    if not passages:
        return []
    words_by_claim = [set(terms(claim.sentence)) for claim in claims]
    pairs = []
    for name, passage in passages.items():
        words = set(terms(passage))
        shared = Counter({number: len(words & its_words) for number, its_words in enumerate(words_by_claim)})
        for number, count in shared.most_common(_CLAIMS_A_PASSAGE):
            if count >= _FEWEST_SHARED and same_matter(claims[number].text, passage):
                pairs.append((name, claims[number]))
    return pairs


def _is_dealt_with(folder: Folder, row: str, quote: str, study_claims: set[str]) -> bool:
    """Whether the analyst rejected the sentence, or said that it does not contradict one of these claims."""
    decided = trail(folder)
    span = decided.quoted_in(place_named(folder, row), quote)
    return bool(decided.rejection(span)) or any(is_no_conflict(decided, span, name) for name in study_claims)


def _seeks_counter_evidence(search: Json) -> bool:
    """For a lane's run, or a row's retrieval."""
    return bool(search.get("parameters", {}).get("counterEvidence") or cues_in(search["query"], "failures"))


def _likeness(passage: str, claim: ReportClaim) -> float:
    """The share of words that a claim has in common with a sentence of the passage. 0 where that is too few."""
    claim_words = set(terms(claim.text))
    best = 0.0
    for words in _words_by_sentence(passage):
        shared = len(words & claim_words)
        shorter = min(len(words), len(claim_words))
        if shared >= max(_LEAST_SHARE_TO_TELL * shorter, _FEWEST_TO_TELL):
            best = max(best, shared / len(words | claim_words))
    return best


@lru_cache(maxsize=_PASSAGES_REMEMBERED)
def _words_by_sentence(passage: str) -> list[set[str]]:
    return [set(terms(passage[start:end])) for start, end in sentence_spans(passage)]
