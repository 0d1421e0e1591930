"""The completeness gate: collection waits for a pass on this very map, or for an override.

`review` is imported only where the rules must run, as they load numpy and the models, and `status` must start fast.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from kit.plan.attack.findings import DECISIONS, REVIEW_FILE, SEVERITIES, Finding, Overridden, Passed, Verdict, answers
from kit.plan.attack.rules import BLOCKING_RULES, MOST_DERIVATIVE, RULES
from kit.plan.attack.survey import Plan, scouted_axes
from kit.plan.discovery.placements import coverage_revision
from kit.plan.map.domain_map import MAP_FILE, read_map
from kit.plan.map.lenses import all_lenses, axes_through
from kit.readers.records.source import ANGLES
from kit.store import yamlfile
from kit.store.cache import cached, files
from kit.store.errors import GateRefused, InputError
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.store.records import ON_FILE, Record, Rows, as_rows
from kit.web.services import SEARCHES

if TYPE_CHECKING:
    from pandas import DataFrame


PASSED = ("pass", "conditional_pass")
_WHY_SHUT = {
    "not_run": "The plan has not been attacked yet.",
    "fail": "The plan has a finding that blocks it.",
    "stale": "The map changed after the last attack.",
}


class _Reviewed(Record):
    """As much of the review on file as the gate needs."""

    verdict: Verdict
    map_fingerprint: str = ""


class Gate(NamedTuple):
    state: str
    """not_run, pass, conditional_pass, fail or stale."""
    override: str = ""
    """The reason of the override that holds it open, where the state alone would not."""

    @property
    def is_open(self) -> bool:
        return self.state in PASSED or bool(self.override)

    @property
    def why_shut(self) -> str:
        return "" if self.is_open else _WHY_SHUT[self.state]


def gate(folder: Folder) -> Gate:
    """An override is for the map and the blocking findings that there were then."""
    state = _state(folder)
    if state in PASSED:
        return Gate(state)
    fingerprint = read_map(folder).fingerprint
    on_this_map = [override for override in answers(folder).overrides if override.map == fingerprint]
    if not on_this_map:
        return Gate(state)
    blocking = set(_blocking_ids(folder))
    for override in reversed(on_this_map):
        if override.covers(blocking):
            return Gate(state, override.reason)
    return Gate(state)


def standing_review(folder: Folder) -> "Review | None":
    """The findings behind the gate's state: those of today, unless the map waits for an attack."""
    return review_now(folder) if _verdict_on_this_map(folder) else review_on_file(folder)


def overrides(folder: Folder) -> list[dict[str, Any]]:
    """Every one that there has been, with the keys that it has on file."""
    return [override.model_dump(exclude_unset=True, exclude_none=True) for override in answers(folder).overrides]


def go_through(folder: Folder, override: str) -> None:
    """Let collection be scheduled, and put on file how it got through."""
    current = gate(folder)
    fingerprint = read_map(folder).fingerprint
    passage: Passed | Overridden
    if current.state in PASSED:
        passage = Passed(map=fingerprint, gate=current.state)
        if override:
            notice("The gate is open, so no override was needed and none was recorded.")
    elif override:
        passage = Overridden(map=fingerprint, gate=current.state, reason=override, findings=_blocking_ids(folder))
    elif current.is_open:
        return
    else:
        remedy = "Run the attack and fix what blocks, or override the gate with a reason."
        raise GateRefused(f"Collection is refused. {current.why_shut} {remedy}", field="override")
    if not any(passage.repeats(earlier) for earlier in answers(folder).passages):
        DECISIONS.append(folder, passage)


def passed_before_collection(folder: Folder) -> bool | None:
    """None when collection was never scheduled."""
    answered = answers(folder)
    if not answered.passages:
        return None
    return not answered.overrides


def _state(folder: Folder) -> str:
    """Sources and tasks move on after an attack, so its verdict is held against what there is now."""
    verdict = _verdict_on_this_map(folder)
    if not verdict:
        return "stale" if (folder.path / REVIEW_FILE).exists() else "not_run"
    if _blocking_ids(folder):
        return "fail"
    if verdict == "conditional_pass":  # It claims only that nothing blocks, which spares the whole review.
        return verdict
    return review_now(folder).verdict


def _blocking_ids(folder: Folder) -> list[str]:
    return [finding.id for finding in blockers(folder)]


@cached(files(REVIEW_FILE))
def _last_review(folder: Folder) -> _Reviewed:
    return yamlfile.load_record(_Reviewed, folder.path / REVIEW_FILE)


def _verdict_on_this_map(folder: Folder) -> str:
    """The last attack's. Empty where there was none, or the map has changed since."""
    path = folder.path / REVIEW_FILE
    if not path.exists():
        return ""
    reviewed = _last_review(folder)
    return reviewed.verdict if reviewed.map_fingerprint == read_map(folder).fingerprint else ""


class Review(Record):
    verdict: Verdict
    findings: Annotated[list[Finding], as_rows(Finding)] = []

    def to_frame(self) -> "DataFrame":
        return Rows(Finding, self.findings).to_frame()

    def _repr_html_(self) -> str:
        columns = ["severity", "kind", "message", "accepted"]
        return f"<b>{self.verdict}</b>" + self.to_frame()[columns].to_html(index=False)


class _Ruling(NamedTuple):
    """What all the rules make of a plan, before anybody's answers."""

    plan: Plan
    findings: list[Finding]


def review_now(folder: Folder) -> Review:
    ruling = _ruling(folder)
    findings = _with_answers(folder, ruling.findings)
    if any(finding.blocks for finding in findings):
        return Review(verdict="fail", findings=findings)
    if not ruling.plan.sources or any(finding.is_a_risk for finding in findings):
        return Review(verdict="conditional_pass", findings=findings)
    return Review(verdict="pass", findings=findings)


def blockers(folder: Folder) -> list[Finding]:
    """The findings that fail the plan now. Far less work than a whole review."""
    findings = _with_answers(folder, _findings_of(BLOCKING_RULES, Plan(folder)))
    return [finding for finding in findings if finding.blocks]


def review_on_file(folder: Folder) -> Review | None:
    path = folder.path / REVIEW_FILE
    return yamlfile.load_record(Review, path) if path.exists() else None


def save_review(folder: Folder, review: Review) -> None:
    """Keys that another tool or a person put in the file stay."""
    earlier = {}
    with suppress(InputError, TypeError, ValueError):
        earlier = dict(yamlfile.load(folder.path / REVIEW_FILE))
    current = _protocol_form(_ruling(folder).plan, review)
    yamlfile.save(folder.path / REVIEW_FILE, earlier | current)


def _with_answers(folder: Folder, ruled: Iterable[Finding]) -> list[Finding]:
    """The rules' findings and people's own, each with any acceptance. The worst comes first."""
    answered = answers(folder)
    findings = [finding.model_copy() for finding in ruled]
    findings += answered.open_findings()
    for finding in findings:
        for acceptance in answered.acceptances_of(finding):
            finding.accepted = acceptance.reason
            finding.not_applicable = acceptance.not_applicable
    return sorted(findings, key=lambda finding: (bool(finding.accepted), SEVERITIES.index(finding.severity)))


@cached(coverage_revision, files(MAP_FILE, "run.yaml"), SEARCHES.revision, scouted_axes)
def _ruling(folder: Folder) -> _Ruling:
    plan = Plan(folder)
    return _Ruling(plan, _findings_of(RULES, plan))


def _findings_of(rules: Iterable[Callable[[Plan], Iterable[Finding]]], plan: Plan) -> list[Finding]:
    return [finding for rule in rules for finding in rule(plan)]


def _protocol_form(plan: Plan, review: Review) -> dict[str, Any]:
    """The review with the keys that the protocol gives it."""
    by_angle = _counts(source.angle for source in plan.sources)
    risks = [finding for finding in review.findings if finding.is_a_risk]
    residual_risks = [_as_residual_risk(finding) for finding in risks]
    if not plan.sources:
        residual_risks.append("Nothing has been scouted yet.")
    derivative = sum(source.derivative for source in plan.sources)
    return {
        "version": "authority_research_completeness_review_v0_1",
        "verdict": review.verdict,
        "map_fingerprint": plan.map.fingerprint,
        "coverage": {
            "by_source_type": _counts(source.family for source in plan.sources),
            "by_angle": by_angle,
            "by_time": _counts(source.year for source in plan.sources),
            "by_perspective": {lens: _ids_through(plan, lens) for lens in all_lenses()},
            "by_terminology": {axis.id: axis.search_terms for axis in plan.map.axes},
        },
        "missing_axes": _messages(review, "no_counter_evidence", "missing_axis", "missing_perspective"),
        "weak_axes": _messages(review, "weak_axis", "unsaturated"),
        "missing_angles": [angle for angle in ANGLES if angle not in by_angle],
        "derivative_overrepresentation": derivative > MOST_DERIVATIVE * len(plan.sources),
        "critic_agreement": dict(Counter(finding.by for finding in review.findings)),
        "delta_tasks": _delta_tasks(risks),
        "residual_risks": residual_risks,
        "findings": [finding.model_dump(exclude_defaults=True, context=ON_FILE) for finding in review.findings],
    }


def _counts(values: Iterable[object]) -> dict[str, int]:
    return {str(value or "UNKNOWN"): count for value, count in Counter(values).most_common()}


def _ids_through(plan: Plan, lens: str) -> list[str]:
    return [axis.id for axis in axes_through(plan.map, lens)]


def _messages(review: Review, *kinds: str) -> list[str]:
    return [finding.message for finding in review.findings if finding.kind in kinds]


def _delta_tasks(risks: list[Finding]) -> list[dict[str, Any]]:
    """What is still to do about the risks that nobody has accepted."""
    tasks = []
    for finding in risks:
        if finding.fix and not finding.accepted:
            instruction = finding.fix.details.get("instruction", finding.fix.label)
            tasks.append({"finding": finding.id, "axis_id": finding.axis, "instruction": instruction})
    return tasks


def _as_residual_risk(finding: Finding) -> str:
    if finding.accepted:
        return f"{finding.message} Accepted: {finding.accepted}"
    return finding.message
