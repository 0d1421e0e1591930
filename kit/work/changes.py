"""What changed in a study since its last run."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kit.audit.assessment import assess
from kit.audit.stored import reports
from kit.evidence.claims import claims
from kit.evidence.hits import hits
from kit.evidence.ledgers import passage_row
from kit.evidence.packet import outcome
from kit.library.library import library
from kit.plan.attack.gate import findings, gate
from kit.store import yamlfile
from kit.store.files import write
from kit.store.folder import Folder
from kit.store.records import Record
from kit.store.version import FORMAT

_OF_THE_STUDY = ("The gate", "The evidence")
_CLAIM_QUOTED = 120  # Characters. They name a claim in stored summaries, so another length would part it from its past.


class Snapshot(Record):
    version: int = FORMAT
    sources: list[str] = []
    findings: dict[str, str] = {}
    stale: list[str] = []
    states: dict[str, str] = {}
    """Each verdict and score, under the words that name it."""


class RunChange(NamedTuple):
    text: str
    is_for_the_client: bool = True
    """Not where it quotes a report, or a claim or finding that may rest on what is withheld by now."""


def record_changes(folder: Folder, run: Path) -> list[RunChange]:
    """Keep a summary with this run, and say how it differs from the one before."""
    earlier_files = sorted(folder.path.glob("runs/*/summary.json"))
    new = _summary(folder)
    old = yamlfile.load_lines(Snapshot, earlier_files[-1])[0] if earlier_files else None
    write(run / "summary.json", json.dumps(new.model_dump(), ensure_ascii=False))
    if not old:
        return []
    return list(_differences(old, new)) or [RunChange("Nothing changed since the last run.")]


def _summary(folder: Folder) -> Snapshot:
    states = {"The gate": gate(folder).state, "The evidence": outcome(folder).verdict}
    for claim in claims(folder):
        states[f"The claim “{claim.text}”"] = claim.status
    for report in reports(folder):
        audit = assess(folder, report)
        states[f"The audit of {audit.name}"] = audit.verdict
        states |= {f"The {name} card of {audit.name}": card.in_words for name, card in audit.scorecards.items()}
        states |= {f"In {audit.name}, “{each.text[:_CLAIM_QUOTED]}”": each.verdict for each in audit.claims}
    return Snapshot(
        sources=[source.id for source in library(folder).in_scope],
        findings={finding.id: finding.message for finding in findings(folder) if not finding.accepted},
        stale=list({passage_row(hit.row): None for hit in hits(folder) if hit.stale}),
        states=states,
    )


def _differences(old: Snapshot, new: Snapshot) -> Iterator[RunChange]:
    changed = {
        "New sources": set(new.sources) - set(old.sources),
        "Sources no longer in scope": set(old.sources) - set(new.sources),
        "Passages that turned stale": set(new.stale) - set(old.stale),
    }
    yield from (RunChange(f"{what}: {len(ids)}.") for what, ids in changed.items() if ids)
    for name, text in new.findings.items():
        if name not in old.findings:
            yield RunChange(f"New finding: {text}")
    for name, text in old.findings.items():
        if name not in new.findings:
            yield RunChange(f"Finding closed: {text}", is_for_the_client=False)
    for what, state in new.states.items():
        is_in_the_brief = what in _OF_THE_STUDY or (what.startswith("The claim") and state == "supported")
        if what in old.states and old.states[what] != state:
            text = f"{what} went from {old.states[what]} to {state}."
            yield RunChange(text.replace("_pass", " pass"), is_in_the_brief)
        elif what not in old.states and what.startswith("The "):  # Not every sentence of a new report.
            yield RunChange(f"{what} is new: {state}.", is_in_the_brief)
