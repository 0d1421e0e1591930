"""The screens of the evidence: documents, search, claims and their charts."""

from collections import Counter
from typing import Any

from kit.evidence.actions import CONFLICT_TYPES, in_place
from kit.evidence.convert import FORMATS
from kit.evidence.counter import contradictions, counter_searches
from kit.evidence.manifest import AUTHORITIES, CLASSIFICATIONS, FUSIONS, LANES, read_manifest
from kit.evidence.standing import denied_sources, flow, source_states
from kit.evidence.trail import SEARCHES, trail
from kit.store import ledger
from kit.study import Study
from kit.views.names import NO_AXIS, axis_names
from kit.views.screen import View, draw, screen


@screen
def documents(study: Study, view: View) -> dict[str, Any]:
    """Add documents, say whose word counts, and set the manifest."""
    return {
        "documents": study.documents(),
        "denied": len(denied_sources(study)),
        "manifest": read_manifest(study),
        "authorities": AUTHORITIES,
        "classifications": CLASSIFICATIONS,
        "fusions": FUSIONS,
        "formats": FORMATS,
    }


@screen
def search(study: Study, view: View) -> dict[str, Any]:
    """Ask, open a hit in its surrounding text, and tie it to a claim or reject it."""
    searches, whole = ledger.read(study, SEARCHES), study.packet()
    last = study.packet(searches[-1]["id"]) if searches else whole
    rows = {row["evidenceId"]: row for row in [*whole["evidenceRows"], *last["evidenceRows"]]}
    opened = rows.get(view.get("row"))
    return {
        "asked": searches[-1] if searches else None,
        "last": last,
        "rows": rows,
        "lanes": {theirs: ours for ours, theirs in LANES.items()},
        "queue": [item for item in whole["directReadQueue"] if item["status"] == "pending"],
        "opened": opened,
        "reading": opened and in_place(study, opened["evidenceId"]),
        "claims": {claim["claimId"]: claim["claimText"] for claim in whole["claims"]},
        "questions": [question for axis in study.map().axes for question in axis.questions],
        "conflict_types": CONFLICT_TYPES,
    }


@screen
def claims(study: Study, view: View) -> dict[str, Any]:
    """The claims with their support, the conflicts, and where each question of the map stands."""
    whole = study.packet()
    decided = trail(study)
    supported = [claim["claimText"] for claim in whole["claims"] if claim["status"] == "supported"]
    return {
        "packet": whole,
        "rows": {row["evidenceId"]: row for row in whole["evidenceRows"]},
        "stated": decided.claims,
        "tied_rows": decided.rows,
        "disputed": decided.disputed,
        "supported": len(supported),
        "challenged": len(counter_searches(study).keys() & supported),
        "contradictions": contradictions(study, whole),
        "questions": study.questions(),
        "axes": axis_names(study),
    }


@screen
def evidence_status(study: Study, view: View) -> dict[str, Any]:
    """Each axis's sources by state, and the flow from scouted to supporting."""
    names = axis_names(study)
    counts = Counter((names.get(s.axis or "", NO_AXIS), s.state) for s in source_states(study).values())
    rows = [
        {"axis": axis, "state": state, "count": counts[axis, state]}
        for axis in [*names.values(), NO_AXIS]
        for state in sorted(s for a, s in counts if a == axis) or ["candidate"] * (axis != NO_AXIS)
    ]
    steps, left = [], 0
    for step, lost, count in flow(study):
        left = left - count if lost else count
        start = left if lost else 0
        steps.append({"step": f"− {lost}" if lost else step, "lost": lost, "start": start, "end": start + count})
    return {
        "chart": draw(study, "evidence_status", rows if counts else []),
        "flow": draw(study, "flow", steps if counts else []),
        "denied": len(denied_sources(study)),
    }
