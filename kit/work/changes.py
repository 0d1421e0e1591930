"""What changed in a study since its last run."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kit.audit.audit import assess
from kit.audit.stored import reports
from kit.evidence.packets import packet
from kit.plan.attack.gate import gate, standing_review
from kit.sources.catalog import active_sources
from kit.store import yamlfile
from kit.store.files import write
from kit.store.folder import Folder
from kit.store.records import Record
from kit.store.version import FORMAT


class Summary(Record):
    version: int = FORMAT
    sources: list[str] = []
    findings: dict[str, str] = {}
    stale: list[str] = []
    states: dict[str, str] = {}
    """Each verdict and score, under the words that name it."""


def record_changes(folder: Folder, run: Path) -> list[str]:
    """Keep a summary with this run, and say how it differs from the one before."""
    earlier, new = sorted(folder.path.glob("runs/*/summary.json")), _summary(folder)
    old = yamlfile.load_lines(Summary, earlier[-1])[0] if earlier else None
    write(run / "summary.json", json.dumps(new.model_dump(), ensure_ascii=False))
    return list(_differences(old, new)) or ["Nothing changed since the last run."] if old else []


def _summary(folder: Folder) -> Summary:
    review = standing_review(folder)
    whole = packet(folder)
    states: dict[str, Any] = {"The gate": gate(folder).state, "The evidence": whole["verification"]["verdict"]}
    states |= {f"The claim “{claim['claimText']}”": claim["status"] for claim in whole["claims"]}
    for audit in (assess(folder, name) for name in reports(folder)):
        states[f"The audit of {audit.name}"] = audit.verdict
        for name, card in audit.scorecards.items():
            states[f"The {name} card of {audit.name}"] = card.in_words
        states |= {f"In {audit.name}, “{claim.text[:120]}”": claim.verdict for claim in audit.claims}
    return Summary(
        sources=[source.id for source in active_sources(folder)],
        findings={found.id: found.message for found in (review.findings if review else []) if not found.accepted},
        stale=[row["evidenceId"] for row in whole["evidenceRows"] if row["freshness"]["state"] == "stale"],
        states=states,
    )


def _differences(old: Summary, new: Summary) -> Iterator[str]:
    counts = {
        "New sources": set(new.sources) - set(old.sources),
        "Sources no longer in scope": set(old.sources) - set(new.sources),
        "Passages that turned stale": set(new.stale) - set(old.stale),
    }
    yield from (f"{what}: {len(found)}." for what, found in counts.items() if found)
    yield from (f"New finding: {text}" for name, text in new.findings.items() if name not in old.findings)
    yield from (f"Finding closed: {text}" for name, text in old.findings.items() if name not in new.findings)
    for what, state in new.states.items():
        if what in old.states and old.states[what] != state:
            yield f"{what} went from {old.states[what]} to {state}.".replace("_pass", " pass")
        elif what not in old.states and what.startswith("The "):
            yield f"{what} is new: {state}."
