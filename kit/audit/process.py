"""The search process behind a report: its scorecard, and the verdicts of its evidence trail."""

from typing import NamedTuple

from kit.audit import cards, stored
from kit.audit.claims import Claim, Report
from kit.audit.left_out import Leads
from kit.evidence.contract import checked, load_packet
from kit.evidence.manifest import LANES, read_manifest
from kit.evidence.packets import packet
from kit.evidence.trail import SEARCHES, trail
from kit.plan.attack.gate import passed_before_collection
from kit.store import dict_ledger as ledger
from kit.store.cache import cached
from kit.store.folder import Folder

TrailVerdict = tuple[str, list[str]]
"""A packet's verdict, and its reasons."""


class _Process(NamedTuple):
    card: cards.Card
    verdict: TrailVerdict
    waiting: int


def assess_process(
    folder: Folder, stored_report: stored.StoredReport, report: Report, seconds: float | None
) -> tuple[cards.Card, list[TrailVerdict]]:
    """The process card and the trail's verdicts: of the packets handed in, else of the study's own."""
    if handed_in := [load_packet(stored.path_of(folder, stored_report, file)) for file in stored_report.packets]:
        earned = [(result.verdict, result.reasons) for result in map(checked, handed_in)]
        counter = Leads(handed_in, report.claims).judged(folder, seconds)
        return cards.process_card(handed_in, _required_lanes(folder), None, counter), earned
    process = _own_process(folder, report.claims, seconds)
    return process.card, [process.verdict]


def _searches_revision(folder: Folder) -> object:
    return ledger.stamp_of(folder, SEARCHES)


# A decision on the report leaves the trail as it was, and must not pay for its length.
# A press and the redraw after it give the judge different times, so two results are kept.
@cached(trail, _searches_revision, passed_before_collection, keep=2, still_holds=lambda process: not process.waiting)
def _own_process(folder: Folder, claims: list[Claim], seconds: float | None) -> _Process:
    whole = packet(folder)
    counter = Leads([whole], claims).judged(folder, seconds)
    card = cards.process_card([whole], _required_lanes(folder), passed_before_collection(folder), counter)
    verdict = (whole["verification"]["verdict"], whole["verification"]["verdictReasons"])
    return _Process(card, verdict, counter.waiting)


def _required_lanes(folder: Folder) -> list[str]:
    return [LANES[lane] for lane in read_manifest(folder).required_lanes]
