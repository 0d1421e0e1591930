"""The audit of a report: claims, verdicts, three scorecards and the reasons for a hold."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated

from kit.audit import scoring
from kit.audit.addressed import parts_of
from kit.audit.cards import Card
from kit.audit.checking import judged
from kit.audit.decisions import Scored, clashes_in, decisions_on
from kit.audit.evidence_card import evidence_card
from kit.audit.format_1 import with_format_1_verdicts
from kit.audit.holds import verdict_on
from kit.audit.metrics import weakest_of
from kit.audit.process import assess_process
from kit.audit.report_card import report_card
from kit.audit.stored import StoredReport, parsed, stored_report
from kit.audit.verdicts import Judged
from kit.judge.judge import error_rates
from kit.library.manifest import read_manifest
from kit.plan.map.domain_map import read_map
from kit.readers.report.references import Reference
from kit.store.folder import Folder
from kit.store.records import Record, Rows, as_rows
from kit.store.version import FORMAT

if TYPE_CHECKING:
    from pandas import DataFrame

_RISK_OF_A_CLASH = 20  # More than any verdict has, so that it comes first in a review.
_ROWS_SHOWN = 20  # As many as a notebook shows of the other tables.


class Audit(Record):
    version: int = FORMAT
    name: str
    verdict: str
    scorecards: dict[str, Card]
    lowest: str | None = None
    holds: list[str]
    notes: list[str]
    error_rates: str
    waiting: int = 0
    """Citations that the judge has not come to yet."""
    claims: Annotated[list[Judged], as_rows(Judged)]
    references: Annotated[list[Reference], as_rows(Reference)]

    def to_frame(self) -> "DataFrame":
        return Rows(Judged, self.claims).to_frame()

    def _repr_html_(self) -> str:
        table = self.to_frame()[["line", "class", "verdict", "text"]]
        return f"<b>{self.verdict}</b>" + table.to_html(max_rows=_ROWS_SHOWN, index=False)


def assess(folder: Folder, name: str, seconds: float | None = None) -> Audit:
    """The audit as it stands now, with nothing written but caches."""
    stored = stored_report(folder, name)
    report = parsed(folder, stored)
    claims = judged_claims(folder, stored, seconds)
    pairs = [pair for claim in claims for pair in claim.pairs]
    given = scoring.given_scores(folder, stored)
    process_card, trails = assess_process(folder, stored, report, claims, seconds)
    scorecards = {
        "report": _report_card(folder, stored, claims, given),
        "evidence": evidence_card(claims, report.references, scoring.values_of(given).get("recency")),
        "process": process_card,
    }
    return Audit(
        name=stored.name,
        **verdict_on(claims, trails, read_manifest(folder).machine_verdicts_count),
        scorecards=scorecards,
        lowest=_lowest(scorecards),
        error_rates=error_rates(pairs),
        waiting=sum(pair.waiting for pair in pairs),
        claims=claims,
        references=report.references,
    )


def judged_claims(folder: Folder, stored: StoredReport, seconds: float | None) -> list[Judged]:
    decisions = with_format_1_verdicts(folder, stored, decisions_on(folder, stored.name))
    claims = judged(folder, parsed(folder, stored), decisions, seconds)
    clashes = clashes_in(folder, stored.name)
    for claim in claims:
        claim.clash = ", and ".join(f"{side.event.by} said {side.stance.words}" for side in clashes.get(claim.id, ()))
        if claim.clash:
            claim.risk = _RISK_OF_A_CLASH
    return claims


def _report_card(folder: Folder, stored: StoredReport, claims: Sequence[Judged], given: Mapping[str, Scored]) -> Card:
    scores = scoring.values_of(given)
    race = scoring.race_scores(scoring.criteria_of(stored), scores)
    asked = parts_of(folder, claims, stored.request, read_map(folder))
    card = report_card(claims, asked, scores, race)
    card.notes += sorted({_who_scored(event, stored) for event in given.values()})
    card.by_a_model = scoring.rests_on_a_model(given)
    return card


def _who_scored(event: Scored, report: StoredReport) -> str:
    clauses = [f"Scored by {event.by}"]
    if event.parts > 1:
        clauses.append(f"as the mean of {event.parts} parts that it read apart")
    if event.file != report.file:
        clauses.append("on an earlier version")
    sentence = ", ".join(clauses) + "."
    if event.remarks:
        return f"{sentence} Its reasons: {event.remarks}"
    return sentence


def _lowest(scorecards: Mapping[str, Card]) -> str | None:
    scores = {name: card.whole_score for name, card in scorecards.items()}
    return weakest_of(scores) or None
