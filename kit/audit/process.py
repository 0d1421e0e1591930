"""The search process behind a report: its scorecard, and the verdicts of its evidence trail."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from kit.audit import stored
from kit.audit.cards import Card, Metric, advise, scorecard, share_metric
from kit.audit.metrics import BEST_SCORE
from kit.audit.verdicts import Judged
from kit.evidence.claims import is_no_conflict
from kit.evidence.contract import NOT_IN_FORM, Json, checked, load_packet
from kit.evidence.hits import Scope, place_named
from kit.evidence.ledgers import SEARCHES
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

_DealtWith = Callable[[str, str, ReportClaim], bool]
"""Takes a row, its sentence, and the claim that the judge takes it to contradict."""


class LeftOut(NamedTuple):
    quote: str
    line: int
    """Of the claim that it is against."""
    reported: bool


class CounterEvidence(NamedTuple):
    against: list[LeftOut]
    others: int
    """The passages that speak of failures or doubts, and contradict no claim."""
    waiting: int


class Leads:
    """The passages that were found in search of counter-evidence or are in a conflict, each with its claims."""

    def __init__(self, packets: Sequence[Json], claims: Sequence[ReportClaim]) -> None:
        self._claims = [claim for claim in claims if claim.letter != "D"]
        self._words = {claim.sentence: set(terms(claim.sentence)) for claim in claims}
        rows = {row["evidenceId"]: row for packet in packets for row in packet["evidenceRows"]}
        standing = [row for row in rows.values() if row["verification"]["state"] not in ("rejected", "stale")]
        self._texts = {row["evidenceId"]: row["content"]["excerpt"] for row in standing}
        self._in_conflicts: dict[str, LeftOut] = {}
        for packet in packets:
            for conflict in packet["conflicts"]:
                self._in_conflicts.update(self._other_sides(conflict["rowIds"]))
        sought = [row["evidenceId"] for row in standing if seeks_counter_evidence(row["retrieval"])]
        with_a_side = {name for side in self._in_conflicts for name in (side, side.partition(".")[0])}
        self._sought = [name for name in sought if name not in with_a_side]
        self._pairs = [(name, claim) for name in self._sought for claim in self._nearest(self._texts[name])]

    def judged(
        self, folder: Folder, seconds: float | None, is_dealt_with: _DealtWith = lambda *_: False
    ) -> CounterEvidence:
        questions = [_question(claim, self._texts[name]) for name, claim in self._pairs]
        verdicts = judgements(folder, questions, seconds) if questions else []
        against = dict(self._in_conflicts)
        for (name, claim), judgement in zip(self._pairs, verdicts, strict=True):
            quote = judgement.quotes[0].text if judgement and judgement.verdict == "contradicted" else ""
            if quote and not is_dealt_with(name, quote, claim):
                against.setdefault(name, self._against(quote, claim))
        doubts = [name for name in self._sought if name not in against and cues_in(self._texts[name], "failures")]
        return CounterEvidence(list(against.values()), len(doubts), verdicts.count(None))

    def _nearest(self, passage: str) -> list[ReportClaim]:
        words = set(terms(passage))

        def shared(claim: ReportClaim) -> int:
            return len(words & self._words[claim.sentence])

        nearest = sorted(self._claims, key=shared, reverse=True)[:_CLAIMS_A_PASSAGE]
        return [claim for claim in nearest if shared(claim) >= _FEWEST_SHARED and same_matter(claim.text, passage)]

    def _other_sides(self, sides: list[str]) -> Iterator[tuple[str, LeftOut]]:
        """Where somebody recorded a conflict and the report takes a side, the other sides are against it."""
        texts = {name: self._texts[name] for name in sides if name in self._texts}
        pairs = [(name, claim) for name in texts for claim in self._claims]
        likenesses = [_likeness(texts[name], claim) for name, claim in pairs]
        if not any(likenesses):
            return
        taken, claim = pairs[likenesses.index(max(likenesses))]
        for name in texts.keys() - {taken}:
            yield name, self._against(texts[name], claim)

    def _against(self, passage: str, claim: ReportClaim) -> LeftOut:
        """It is reported where another claim is more like the passage than like the claim that it is against.

        That goes by what the report says, not by what it cites: a broken citation is a matter for the evidence card.
        """
        others = [other for other in self._claims if other.text != claim.text]
        reported = any(_likeness(passage, other) > _likeness(claim.text, other) for other in others)
        return LeftOut(passage, claim.line, reported)


def _question(claim: ReportClaim, passage: str) -> ToJudge:
    return ToJudge(claim.text, checksum(passage), lambda: passage)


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


def seeks_counter_evidence(search: Json) -> bool:
    """For a lane's run, or a row's retrieval."""
    return bool(search.get("parameters", {}).get("counterEvidence") or cues_in(search["query"], "failures"))


_QUOTED = 200  # Characters: enough to know a passage again.
_REPORTS_REMEMBERED = 32  # Their verdicts are small, and a comparison goes through every report of a batch.
_FEWEST_OF_ITS_OWN = 2  # Anybody's report on the topic may state one fact that the study has too.

Made = dict[str, set[str]]
"""For a claim of a report, the study's claims that it makes."""


def assess_process(
    folder: Folder, stored_report: stored.StoredReport, report: Report, claims: Sequence[Judged], seconds: float | None
) -> tuple[Card, list[Outcome]]:
    """The Process card, and what the report's trail is at: the packets that came with it, or the study's own."""
    if paths := [stored.path_of(folder, stored_report, file) for file in stored_report.packets]:
        earned = _earned_verdicts(folder, paths, file_revisions(paths))
        # One may have been damaged since it was handed in, and its verdict says so.
        packets = [load_packet(path) for path, each in zip(paths, earned, strict=True) if each.reasons != [NOT_IN_FORM]]
        card = _process_card(folder, packets, None, Leads(packets, report.claims).judged(folder, seconds))
        card.trail = "packets"
        return card, earned

    made = {claim.id: {str(pair.id) for pair in claim.pairs if pair.row} for claim in claims}
    guess = "" if stored_report.own is not None else _why_it_seems_own(folder, claims, made)
    if not (stored_report.own or guess):
        return Card(
            trail="none", notes=["There is no trail: none came with it, and it is not known to be this study's."]
        ), []
    card, _, outcomes = _own_process(folder, report.claims, made, seconds)
    notes = [guess, *card.notes] if guess else card.notes
    return card.model_copy(update={"trail": "guessed" if guess else "own", "notes": notes}), outcomes


def _why_it_seems_own(folder: Folder, claims: Sequence[Judged], made: Made) -> str:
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
    folder: Folder, claims: list[ReportClaim], made: Made, seconds: float | None
) -> tuple[Card, int, list[Outcome]]:
    """With the number of passages that wait for the judge.

    Only a lane that never ran holds the whole report. A conflict or a rejection holds the claims that rest on it.
    """
    decided = trail(folder)
    whole = packet_of(folder, decided)
    counter = Leads([whole], claims).judged(folder, seconds, partial(_is_dealt_with, folder, made))
    card = _process_card(folder, [whole], passed_before_collection(folder), counter)
    reasons = [f"The required {lane} lane has not run." for lane in lanes_not_run(Scope(folder, decided))]
    return card, counter.waiting, [Outcome(verdict="HOLD", reasons=reasons)] if reasons else []


def _is_dealt_with(folder: Folder, made: Made, row: str, quote: str, claim: ReportClaim) -> bool:
    """Whether the analyst rejected the sentence, or said that it does not contradict this claim."""
    decided = trail(folder)
    span = decided.quoted_in(place_named(folder, row), quote)
    return bool(decided.rejection(span)) or any(is_no_conflict(decided, span, name) for name in made[claim.id])


def _process_card(folder: Folder, packets: Sequence[Json], gate: bool | None, counter: CounterEvidence) -> Card:
    """No metric counts searches, and none can be raised by thinning a fault out with more of them."""
    lanes = [lane for packet in packets for lane in packet["lanesRun"] if lane["status"] == "completed"]
    if not lanes:
        return Card(notes=["There is no trail: no search is on record for this report."])
    required = [LANES[lane] for lane in read_manifest(folder).required_lanes]
    metrics = {}
    for name, met in _requirements(packets, lanes, required, gate).items():
        metrics[name] = share_metric(sum(met), len(met), scored=True)
        advise(metrics[name], name, n=met.count(False))
    for name, at_fault in _faults(packets, counter).items():
        faults = sum(at_fault)
        score = round(BEST_SCORE / (1 + faults), 2) if at_fault else None
        metrics[name] = Metric(value=faults, of=len(at_fault), score=score)
        advise(metrics[name], name, n=faults)
    return scorecard(metrics, list(_notes_on(counter)))


def _requirements(
    packets: Sequence[Json], lanes: Sequence[Json], required: Sequence[str], gate: bool | None
) -> dict[str, list[bool]]:
    """For each metric, whether each of its cases meets it. What stands in several packets counts once."""
    ran = {lane["lane"] for lane in lanes}
    conflicts = {conflict["conflictId"]: conflict for packet in packets for conflict in packet["conflicts"]}
    reads = {read["queueId"]: read for packet in packets for read in packet["directReadQueue"]}
    return {
        "required_lanes_run": [lane in ran for lane in set(required)],
        "counter_evidence_sought": [any(map(seeks_counter_evidence, lanes))],
        "conflicts_settled": [conflict["status"] != "open" for conflict in conflicts.values()],
        "reads_completed": [read["status"] == "completed" for read in reads.values() if read["required"]],
        "gate_passed_before_collection": [] if gate is None else [gate],
    }


def _faults(packets: Sequence[Json], counter: CounterEvidence) -> dict[str, list[bool]]:
    """For each metric, whether each of its cases is at fault."""
    excluded = {row["evidenceId"]: row for packet in packets for row in packet["fusion"]["excludedRows"]}
    return {
        "exclusions_without_reason": [row["reason"] == "other" and not row.get("notes") for row in excluded.values()],
        "counter_evidence_left_out": [not passage.reported for passage in counter.against],
    }


def _notes_on(counter: CounterEvidence) -> Iterator[str]:
    for passage in counter.against:
        if not passage.reported:
            yield f"Found against line {passage.line}, and left out: “{passage.quote[:_QUOTED]}”"
    if counter.others:
        yield f"Other passages that speak of failures or doubts, with no contradiction found: {counter.others}."
    if counter.waiting:
        yield f"Passages that the judge has not held against the report yet: {counter.waiting}."
