"""The completeness attack: run the rules, give a verdict, and take the analyst's answers."""

import re
from collections import Counter
from contextlib import suppress
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from kit.plan import map_edits
from kit.plan.domain_map import MAP_FILE, Axis, read_map, urgency
from kit.plan.findings import SEVERITIES, Finding, Fix
from kit.plan.gaps import coverage_stamp, homes, uncovered
from kit.plan.gate import DECISIONS, REVIEW_FILE, Verdict
from kit.plan.lenses import axes_through, ranked_lenses
from kit.plan.markers import progress
from kit.plan.rules import RULES, Plan
from kit.plan.schedule import add_wave, schedule
from kit.plan.unseen import unseen
from kit.sources.catalog import active_sources, edit_sources
from kit.sources.scouts import TRAIL
from kit.sources.source import ANGLES
from kit.store import ledger, yamlfile
from kit.store.errors import InputError, required
from kit.store.files import checksum, now
from kit.store.folder import Folder, lock, read_run, remembered, stamp
from kit.store.records import ON_FILE, Record, Rows

if TYPE_CHECKING:
    from pandas import DataFrame


class Review(Record):
    verdict: Verdict
    findings: list[Finding] = []

    def to_frame(self) -> "DataFrame":
        return Rows(self.findings).to_frame()

    def _repr_html_(self) -> str:
        columns = ["severity", "kind", "message", "accepted"]
        return f"<b>{self.verdict}</b>" + self.to_frame().reindex(columns=columns).to_html(index=False)


def attack(folder: Folder) -> Review:
    """Look for what the plan left out, and put the verdict on file."""
    plan, review = _reviewed(folder)
    with lock(folder):
        earlier = {}
        with suppress(InputError, TypeError, ValueError):
            earlier = dict(yamlfile.load(folder.path / REVIEW_FILE))
        yamlfile.save(folder.path / REVIEW_FILE, earlier | _protocol_form(plan, review))
    return review


def _reviewed(folder: Folder) -> tuple[Plan, Review]:
    (plan, ruled), events = _ruled(folder), ledger.read(folder, DECISIONS)
    closed = {event["finding"] for event in events if event["event"] == "close"}
    accepted = {event["finding"]: event["reason"] for event in events if event["event"] == "accept"}
    findings = [found.model_copy() for found in ruled]
    findings += [Finding(**e["finding"], by=e["by"]) for e in events if e["event"] == "add" and e["id"] not in closed]
    for found in findings:
        found.accepted = accepted.get(found.id, "")
    findings.sort(key=lambda found: (bool(found.accepted), SEVERITIES.index(found.severity)))
    risks = [found for found in findings if found.severity != "minor"]
    blocked = any(found.severity == "blocking" and not found.accepted for found in findings)
    return plan, Review(
        verdict="fail" if blocked else "conditional_pass" if risks or not plan.sources else "pass", findings=findings
    )


def last_review(folder: Folder) -> Review | None:
    path = folder.path / REVIEW_FILE
    return yamlfile.load_record(Review, path) if path.exists() else None


def add_finding(
    folder: Folder, message: str, *, severity: str = "major", kind: str = "missing_perspective", by: str = ""
) -> Review:
    """Put a finding of your own before the gate. It stays until it is marked as mended or accepted."""
    message, events = required(message, "message"), ledger.read(folder, DECISIONS)
    closed = {event["finding"] for event in events if event["event"] == "close"}
    earlier = [e["id"] for e in events if e["event"] == "add" and e["finding"]["message"] == message]
    if not earlier or (closed.issuperset(earlier) and not by):  # A rerun of a critic reopens nothing.
        name, fix = checksum(message + now())[:8], Fix(action="close", label="Mark as mended")
        found = yamlfile.validate(Finding, {"id": name, "kind": kind, "severity": severity, "message": message})
        record = {**found.model_dump(exclude={"by"}), "fix": fix.model_dump()}
        ledger.append(folder, DECISIONS, {"event": "add", "id": name, "finding": record}, by=by)
    return attack(folder)


def accept_risk(folder: Folder, finding: str, reason: str) -> Review:
    """Go on in spite of a finding. The reason stays on file and in the review."""
    found = _find(folder, finding)
    event = {"event": "accept", "finding": found.id, "message": found.message, "reason": required(reason, "reason")}
    ledger.append(folder, DECISIONS, event)
    return attack(folder)


def apply_fix(folder: Folder, finding: str, *, into: str = "", out_of_scope: str | None = None) -> Review:
    """Apply a finding's fix and attack again. Or put its sources `into` an axis, or `out_of_scope` with a reason."""
    with lock(folder):
        found = _find(folder, finding)
        action, details = (found.fix.action, found.fix.details) if found.fix else ("close", {})
        if into:
            edit_sources(folder, found.sources, axis=read_map(folder).axis(into).id)
        elif out_of_scope is not None or action == "exclude":
            reason = details["reason"] if out_of_scope is None else required(out_of_scope, "reason")
            edit_sources(folder, found.sources, out_of_scope=reason)
        elif action == "add_axis":
            (axis,) = map_edits.add_axes(folder, [Axis(**details)])
            if found.kind == "missing_axis":
                edit_sources(folder, found.sources, axis=axis.id)
            if progress(folder).tasks:
                schedule(folder, "source-scout")
        elif action == "edit_axis":
            map_edits.edit_axis(folder, found.axis or "", **details)
        elif action == "merge_axes":
            map_edits.merge_axes(folder, found.axis or "", details["into"])
        elif action == "scout":
            plan = read_map(folder)
            axis = plan.axis(found.axis) if found.axis else max(plan.axes, key=lambda a: urgency(a.priority))
            if details["instruction"] not in waiting(folder):
                add_wave(folder, "source-scout", [axis], details["instruction"])
        else:
            ledger.append(folder, DECISIONS, {"event": "close", "finding": found.id})
    return attack(folder)


def waiting(folder: Folder) -> dict[str, str]:
    """The ids of the tasks still to do, by their instruction."""
    return {task.instruction: task.task_id for task in progress(folder).tasks if task.status == "pending"}


def _find(folder: Folder, name: str) -> Finding:
    """The finding as the plan gives it now, so that a fix is never applied twice."""
    for found in _reviewed(folder)[1].findings:
        if found.id == name:
            return found
    raise InputError(f'the plan has no finding "{name}" now. Attack it again to see its findings.')


def _ruled(folder: Folder) -> tuple[Plan, list[Finding]]:
    scouted = {
        task.axis_id for task in progress(folder).tasks if task.phase == "source-scout" and task.status == "done"
    }
    key = coverage_stamp(folder) + stamp(folder.path / name for name in (MAP_FILE, "run.yaml", TRAIL))

    def rule() -> tuple[Plan, list[Finding]]:
        plan = _plan(folder, scouted)
        return plan, [found for rule in RULES for found in rule(plan)]

    return remembered(folder, "ruled", f"{key} {sorted(scouted)}", rule)


def _plan(folder: Folder, scouted: set[str]) -> Plan:
    plan, sources, home = read_map(folder), active_sources(folder), homes(folder)
    began = re.search(r"\d{4}", f"{read_run(folder).created_at} {now()}")
    return Plan(
        map=plan,
        year=int(began[0]) if began else 0,
        sources=sources,
        by_axis={axis.id: [source for source in sources if home[source.id] == axis.id] for axis in plan.axes},
        scouted=scouted,
        gaps=uncovered(folder),
        lenses=ranked_lenses(folder),
        unseen=unseen(folder),
    )


def _protocol_form(plan: Plan, review: Review) -> dict[str, Any]:
    def counts(field: str) -> dict[str, int]:
        found = Counter(map(attrgetter(field), plan.sources))
        return {str(value or "UNKNOWN"): count for value, count in found.most_common()}

    def messages(*kinds: str) -> list[str]:
        return [found.message for found in review.findings if found.kind in kinds]

    angles, serious = counts("angle"), [found for found in review.findings if found.severity != "minor"]
    return {
        "version": "authority_research_completeness_review_v0_1",
        "verdict": review.verdict,
        "map_fingerprint": plan.map.fingerprint,
        "coverage": {
            "by_source_type": counts("family"),
            "by_angle": angles,
            "by_time": counts("year"),
            "by_perspective": {lens.id: [a.id for a in axes_through(plan.map, lens.id)] for lens in plan.lenses},
            "by_terminology": {axis.id: axis.search_terms for axis in plan.map.axes},
        },
        "missing_axes": messages("no_counter_evidence", "missing_axis", "missing_perspective"),
        "weak_axes": messages("weak_axis", "unsaturated"),
        "missing_angles": [angle for angle in ANGLES if angle not in angles],
        "derivative_overrepresentation": 3 * sum(source.derivative for source in plan.sources) > len(plan.sources),
        "critic_agreement": dict(Counter(found.by for found in review.findings)),
        "delta_tasks": [
            {
                "finding": found.id,
                "axis_id": found.axis,
                "instruction": found.fix.details.get("instruction", found.fix.label),
            }
            for found in serious
            if found.fix and not found.accepted
        ],
        "residual_risks": [f"{f.message} Accepted: {f.accepted}" if f.accepted else f.message for f in serious]
        + ([] if plan.sources else ["Nothing has been scouted yet."]),
        "findings": [found.model_dump(exclude_defaults=True, context=ON_FILE) for found in review.findings],
    }
