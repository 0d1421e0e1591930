"""The plan's findings and verdict as they stand now, and the review that an attack puts on file."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated, Any

from kit.plan.attack.decisions import answers
from kit.plan.attack.findings import REVIEW_FILE, SEVERITIES, Finding, Verdict
from kit.plan.attack.rules import BLOCKING_RULES, RULES
from kit.plan.attack.survey import Plan, scouted_axes
from kit.plan.discovery.placements import coverage_revision
from kit.plan.map.domain_map import MAP_FILE
from kit.plan.map.lenses import all_lenses, axes_through
from kit.sources.outside import TRAIL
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


def review_now(folder: Folder) -> Review:
    plan, ruled = _ruled(folder)
    findings = _with_answers(folder, ruled)
    if any(finding.blocks for finding in findings):
        return Review(verdict="fail", findings=findings)
    has_risks = not plan.sources or any(finding.is_a_risk for finding in findings)
    return Review(verdict="conditional_pass" if has_risks else "pass", findings=findings)


def blockers(folder: Folder) -> list[Finding]:
    """The findings that fail the plan now. Far less work than a whole review."""
    plan = Plan(folder)
    findings = _with_answers(folder, (finding for rule in BLOCKING_RULES for finding in rule(plan)))
    return [finding for finding in findings if finding.blocks]


def review_on_file(folder: Folder) -> Review | None:
    path = folder.path / REVIEW_FILE
    return yamlfile.load_record(Review, path) if path.exists() else None


def save_review(folder: Folder, review: Review) -> None:
    """Keys that another tool or a person put in the file stay."""
    earlier = {}
    with suppress(InputError, TypeError, ValueError):
        earlier = dict(yamlfile.load(folder.path / REVIEW_FILE))
    yamlfile.save(folder.path / REVIEW_FILE, earlier | _protocol_form(_ruled(folder)[0], review))


def _with_answers(folder: Folder, ruled: Iterable[Finding]) -> list[Finding]:
    """The rules' findings and people's own, each with any acceptance. The worst comes first."""
    answered = answers(folder)
    findings = [finding.model_copy() for finding in ruled]
    findings += [
        Finding(**e["finding"], by=e["by"]) for id_, e in answered.raised.items() if id_ not in answered.closed
    ]
    for finding in findings:
        for event in answered.acceptances_of(finding):
            finding.accepted = event["reason"]
            finding.not_applicable = event.get("not_applicable", False)
    return sorted(findings, key=lambda finding: (bool(finding.accepted), SEVERITIES.index(finding.severity)))


@cached(coverage_revision, files(MAP_FILE, "run.yaml", TRAIL), scouted_axes)
def _ruled(folder: Folder) -> tuple[Plan, list[Finding]]:
    plan = Plan(folder)
    return plan, [finding for rule in RULES for finding in rule(plan)]


def _protocol_form(plan: Plan, review: Review) -> dict[str, Any]:
    def counts(field: str) -> dict[str, int]:
        found = Counter(map(attrgetter(field), plan.sources))
        return {str(value or "UNKNOWN"): count for value, count in found.most_common()}

    def messages(*kinds: str) -> list[str]:
        return [found.message for found in review.findings if found.kind in kinds]

    angles = counts("angle")
    serious = [found for found in review.findings if found.is_a_risk]
    return {
        "version": "authority_research_completeness_review_v0_1",
        "verdict": review.verdict,
        "map_fingerprint": plan.map.fingerprint,
        "coverage": {
            "by_source_type": counts("family"),
            "by_angle": angles,
            "by_time": counts("year"),
            "by_perspective": {lens: [axis.id for axis in axes_through(plan.map, lens)] for lens in all_lenses()},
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
