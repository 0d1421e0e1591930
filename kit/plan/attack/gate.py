"""The review of a plan, and the gate that rests on it: collection waits for a pass on this very map, or an override."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any

from kit.library.sources import by_id
from kit.plan.attack.findings import DECISIONS, REVIEW_FILE, SEVERITIES, Finding, GatePassed, Verdict, answers
from kit.plan.attack.rules import BLOCKING_RULES, MOST_DERIVATIVE, RULES
from kit.plan.attack.survey import Plan, scouted_axes
from kit.plan.discovery.placements import coverage_revision
from kit.plan.map.domain_map import MAP_FILE, read_map
from kit.plan.map.lenses import all_lenses, axes_through
from kit.plan.tasks.markers import progress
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


class Gate(Record):
    state: str
    """not_run, pass, conditional_pass, fail or stale."""
    is_open: bool = False
    why_shut: str = ""
    override: str = ""
    """The reason of the override that holds it open, where the state alone would not."""
    overrides: list[dict[str, Any]] = []
    """Every one that there has been."""


class Review(Record):
    verdict: Verdict
    findings: Annotated[list[Finding], as_rows(Finding)] = []

    def to_frame(self) -> "DataFrame":
        return Rows(Finding, self.findings).to_frame()

    def _repr_html_(self) -> str:
        columns = ["severity", "kind", "message", "accepted"]
        return f"<b>{self.verdict}</b>" + self.to_frame()[columns].to_html(index=False)


def gate(folder: Folder) -> Gate:
    """Say whether collection may start, and if not, why.

    Returns:
        Its `state` (not_run, pass, conditional_pass, fail or stale), `is_open`, `why_shut`, and any `override`.

    Example:
        >>> study.gate().why_shut
        'The plan has not been attacked yet.'
    """
    state = _state(folder)
    override = "" if state in PASSED else _override_in_force(folder)
    is_open = state in PASSED or bool(override)
    why_shut = "" if is_open else _WHY_SHUT[state]
    return Gate(state=state, is_open=is_open, why_shut=why_shut, override=override, overrides=overrides(folder))


def findings(folder: Folder) -> Rows[Finding]:
    """List the findings behind the gate's state, with no new attack.

    Returns:
        The findings as `attack` gives them, each with the open `task` that is to fix it. Empty before the first attack.

    Example:
        >>> review = study.attack()
        >>> study.findings()[0].severity
        'blocking'
    """
    if _verdict_on_this_map(folder):
        return with_tasks(folder, review_now(folder).findings)
    on_file = review_on_file(folder)
    return with_tasks(folder, _in_scope(folder, on_file.findings) if on_file else [])


def go_through(folder: Folder, override: str) -> None:
    """Let collection be scheduled, and put on file how it got through."""
    current = gate(folder)
    fingerprint = read_map(folder).fingerprint
    if current.state in PASSED:
        passage = GatePassed(event="passed", map=fingerprint, gate=current.state)
        if override:
            notice("The gate is open, so no override was needed and none was recorded.")
    elif override:
        blocking = _blocking_ids(folder)
        passage = GatePassed(event="override", map=fingerprint, gate=current.state, reason=override, findings=blocking)
    elif current.is_open:
        return
    else:
        remedy = "Run the attack and fix what blocks, or override the gate with a reason."
        raise GateRefused(f"Collection is refused. {current.why_shut} {remedy}", field="override")
    if not any(passage.repeats(earlier) for earlier in answers(folder).passages):
        DECISIONS.append(folder, passage)


def overrides(folder: Folder) -> list[dict[str, Any]]:
    """Every one that there has been, with the keys that it has on file."""
    return [override.model_dump(exclude_unset=True, exclude_none=True) for override in answers(folder).overrides]


def passed_before_collection(folder: Folder) -> bool | None:
    """None when collection was never scheduled."""
    answered = answers(folder)
    if not answered.passages:
        return None
    return not answered.overrides


def review_now(folder: Folder) -> Review:
    plan, ruled = _ruling(folder)
    raised = _with_answers(folder, ruled)
    if any(finding.blocks for finding in raised):
        return Review(verdict="fail", findings=raised)
    if not plan.sources or any(finding.is_a_risk for finding in raised):
        return Review(verdict="conditional_pass", findings=raised)
    return Review(verdict="pass", findings=raised)


def review_on_file(folder: Folder) -> Review | None:
    path = folder.path / REVIEW_FILE
    return yamlfile.load_record(Review, path) if path.exists() else None


def save_review(folder: Folder, review: Review) -> None:
    """Keys that another tool or a person put in the file stay."""
    earlier = {}
    with suppress(InputError, TypeError, ValueError):
        earlier = dict(yamlfile.load(folder.path / REVIEW_FILE))
    plan, _ = _ruling(folder)
    yamlfile.save(folder.path / REVIEW_FILE, earlier | _protocol_form(plan, review))


def with_tasks(folder: Folder, raised: Iterable[Finding]) -> Rows[Finding]:
    """Copies, each with the open task that has the instruction of its fix."""
    open_tasks = {task.instruction: task.task_id for task in progress(folder) if task.is_open and task.instruction}
    rows = Rows(Finding)
    for finding in raised:
        instruction = finding.fix.details.get("instruction", "") if finding.fix else ""
        rows.append(finding.model_copy(update={"task": open_tasks.get(instruction, "")}))
    return rows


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


def _override_in_force(folder: Folder) -> str:
    """Its reason. An override is for the map and the blocking findings that there were then."""
    fingerprint = read_map(folder).fingerprint
    on_this_map = [override for override in answers(folder).overrides if override.map == fingerprint]
    if not on_this_map:
        return ""
    blocking = set(_blocking_ids(folder))
    return next((override.reason for override in reversed(on_this_map) if override.covers(blocking)), "")


def _blocking_ids(folder: Folder) -> list[str]:
    """Of the findings that fail the plan now. Far less work than a whole review."""
    raised = _with_answers(folder, _findings_of(BLOCKING_RULES, Plan(folder)))
    return [finding.id for finding in raised if finding.blocks]


def _verdict_on_this_map(folder: Folder) -> str:
    """The last attack's. Empty where there was none, or the map has changed since."""
    path = folder.path / REVIEW_FILE
    if not path.exists():
        return ""
    reviewed = _last_review(folder)
    return reviewed.verdict if reviewed.map_fingerprint == read_map(folder).fingerprint else ""


def _in_scope(folder: Folder, on_file: list[Finding]) -> list[Finding]:
    """One that names a source which has since been ruled out gives way to today's finding on its matter, if any."""
    ruled_out = {name for name, source in by_id(folder).items() if source.out_of_scope}
    kept = []
    for old in on_file:
        if ruled_out.isdisjoint(old.sources):
            kept.append(old)
            continue
        for new in review_now(folder).findings:
            is_its_group = old.kind == "missing_axis" and new.group.intersection(old.sources)
            if new.id == old.id or is_its_group:
                kept.append(new)
                break
    return kept


@cached(files(REVIEW_FILE))
def _last_review(folder: Folder) -> _Reviewed:
    return yamlfile.load_record(_Reviewed, folder.path / REVIEW_FILE)


@cached(coverage_revision, files(MAP_FILE, "run.yaml"), SEARCHES.revision, scouted_axes)
def _ruling(folder: Folder) -> tuple[Plan, list[Finding]]:
    """The plan, and what all the rules make of it before anybody's answers."""
    plan = Plan(folder)
    return plan, _findings_of(RULES, plan)


def _findings_of(rules: Iterable[Callable[[Plan], Iterable[Finding]]], plan: Plan) -> list[Finding]:
    return [finding for rule in rules for finding in rule(plan)]


def _with_answers(folder: Folder, ruled: Iterable[Finding]) -> list[Finding]:
    """The rules' findings and people's own, each with any acceptance. The worst comes first."""
    answered = answers(folder)
    raised = [finding.model_copy() for finding in ruled]
    raised += answered.open_findings()
    for finding in raised:
        for acceptance in answered.acceptances_of(finding):
            finding.accepted = acceptance.reason
            finding.not_applicable = acceptance.not_applicable
    return sorted(raised, key=lambda finding: (bool(finding.accepted), SEVERITIES.index(finding.severity)))


def _protocol_form(plan: Plan, review: Review) -> dict[str, Any]:
    """The review with the keys that the protocol gives it."""
    by_angle = _counts(source.angle for source in plan.sources)
    risks = [finding for finding in review.findings if finding.is_a_risk]
    residual_risks = [f"{risk.message} Accepted: {risk.accepted}" if risk.accepted else risk.message for risk in risks]
    if not plan.sources:
        residual_risks.append("Nothing has been scouted yet.")
    by_perspective = {}
    for lens in all_lenses():
        by_perspective[lens] = [axis.id for axis in axes_through(plan.map, lens)]
    derivative = sum(source.derivative for source in plan.sources)

    def messages(*kinds: str) -> list[str]:
        return [finding.message for finding in review.findings if finding.kind in kinds]

    return {
        "version": "authority_research_completeness_review_v0_1",
        "verdict": review.verdict,
        "map_fingerprint": plan.map.fingerprint,
        "coverage": {
            "by_source_type": _counts(source.family for source in plan.sources),
            "by_angle": by_angle,
            "by_time": _counts(source.year for source in plan.sources),
            "by_perspective": by_perspective,
            "by_terminology": {axis.id: axis.search_terms for axis in plan.map.axes},
        },
        "missing_axes": messages("no_counter_evidence", "missing_axis", "missing_perspective"),
        "weak_axes": messages("weak_axis", "unsaturated"),
        "missing_angles": [angle for angle in ANGLES if angle not in by_angle],
        "derivative_overrepresentation": derivative > MOST_DERIVATIVE * len(plan.sources),
        "critic_agreement": dict(Counter(finding.by for finding in review.findings)),
        "delta_tasks": _delta_tasks(risks),
        "residual_risks": residual_risks,
        "findings": [finding.model_dump(exclude_defaults=True, context=ON_FILE) for finding in review.findings],
    }


def _counts(values: Iterable[object]) -> dict[str, int]:
    return {str(value or "UNKNOWN"): count for value, count in Counter(values).most_common()}


def _delta_tasks(risks: list[Finding]) -> list[dict[str, Any]]:
    """What is still to do about the risks that nobody has accepted."""
    tasks = []
    for finding in risks:
        if finding.fix and not finding.accepted:
            instruction = finding.fix.details.get("instruction", finding.fix.label)
            tasks.append({"finding": finding.id, "axis_id": finding.axis, "instruction": instruction})
    return tasks
