"""The plan's findings and verdict as they stand now, and the review that an attack puts on file."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from kit.plan.attack.decisions import answers
from kit.plan.attack.findings import REVIEW_FILE, SEVERITIES, Finding, Verdict
from kit.plan.attack.rules import BLOCKING_RULES, MOST_DERIVATIVE, RULES
from kit.plan.attack.survey import Plan, scouted_axes
from kit.plan.discovery.placements import coverage_revision
from kit.plan.map.domain_map import MAP_FILE
from kit.plan.map.lenses import all_lenses, axes_through
from kit.sources.scout_log import SEARCHES
from kit.sources.source import ANGLES
from kit.store import yamlfile
from kit.store.cache import cached, files
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.records import ON_FILE, Record, Rows, as_rows

if TYPE_CHECKING:
    from pandas import DataFrame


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
