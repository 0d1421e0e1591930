"""The rules of the gate. Each is a pure function from a plan to findings."""

from collections import Counter
from collections.abc import Iterator

from kit.models.words import terms
from kit.plan.attack import omissions
from kit.plan.attack.findings import Finding, Fix, finding, scouting
from kit.plan.attack.survey import ENOUGH_FOR_AN_AXIS, Plan
from kit.plan.map.domain_map import PRIORITIES, Axis, urgency
from kit.plan.map.lenses import angle_term
from kit.plan.map.policy import avoided_by
from kit.plan.map.questions import own_text, questions_about
from kit.sources.source import ANGLES, Source

ENOUGH_FOR_A_SHARE = 15
OLD_AFTER_YEARS = 5
# Field: its name, the share past which one value is too much, and how bad that is.
SHARES = {
    "site": ("site", 0.5, "major"),
    "year": ("year", 0.5, "minor"),
    "family": ("source family", 0.8, "minor"),
    "language": ("language", 0.95, "minor"),
}


def _scout_in_other_words(axis: Axis) -> Fix:
    terms = [*axis.search_terms, axis.label, *axis.questions]
    return scouting(f"more sources on “{axis.label}”, with other search terms", terms)


def _ids(sources: list[Source]) -> list[str]:
    return [source.id for source in sources]


def _matters(axis: Axis) -> bool:
    return urgency(axis.priority) >= PRIORITIES["high"]


def overlaps(plan: Plan) -> Iterator[Finding]:
    common = set(terms(plan.map.topic))
    axes = sorted(plan.map.axes, key=lambda axis: -urgency(axis.priority))
    words = [(set(terms(axis.label)), set(terms(own_text(axis))) - common) for axis in axes]
    for position, (axis, (label, text)) in enumerate(zip(axes, words, strict=True)):
        for other, (other_label, other_text) in zip(axes[:position], words, strict=False):
            shared, used = len(text & other_text), len(text | other_text)
            if (label and label == other_label) or shared > 0.6 * used:
                yield finding(
                    "overlap",
                    f"{axis.id} {other.id}",
                    "major",
                    f"“{axis.label}” and “{other.label}” ask the same thing.",
                    axis=axis.id,
                    grounds=f"Their labels and questions share {shared} of {used} words: one job, done twice.",
                    fix=Fix(action="merge_axes", label=f"Merge into “{other.label}”", details={"into": other.id}),
                )
                break


def weak_axes(plan: Plan) -> Iterator[Finding]:
    for axis in plan.map.axes:
        found = plan.by_axis[axis.id]
        if not (axis.questions or axis.scope):
            questions = {"questions": questions_about(axis.label, plan.map.topic)}
            yield finding(
                "weak_axis",
                f"questions {axis.id}",
                "minor",
                f"“{axis.label}” asks no question.",
                axis=axis.id,
                grounds="With no question or scope, nobody can tell when it is covered.",
                fix=Fix(action="edit_axis", label="Add starter questions", details=questions),
            )
        if (plan.sources or axis.id in plan.scouted) and len(found) < ENOUGH_FOR_AN_AXIS and not _in_vain(plan, axis):
            yield finding(
                "weak_axis",
                f"sources {axis.id}",
                "major" if _matters(axis) else "minor",
                f"“{axis.label}” has {len(found)} of the {len(plan.sources)} sources.",
                axis=axis.id,
                grounds=f"Priority {axis.priority}; its scouting is {'' if axis.id in plan.scouted else 'not '}done.",
                sources=_ids(found),
                fix=_scout_in_other_words(axis),
            )


def scouted_in_vain(plan: Plan) -> Iterator[Finding]:
    for axis in plan.map.axes:
        if _in_vain(plan, axis):
            yield finding(
                "weak_axis",
                f"empty {axis.id}",
                "blocking",
                f"“{axis.label}” has 0 of the {len(plan.sources)} sources.",
                axis=axis.id,
                grounds=f"Priority {axis.priority}; its scouting is done.",
                fix=_scout_in_other_words(axis),
            )


def _in_vain(plan: Plan, axis: Axis) -> bool:
    is_critical = urgency(axis.priority) >= PRIORITIES["critical"]
    return is_critical and axis.id in plan.scouted and not plan.has_sources(axis.id)


def skewed_priorities(plan: Plan) -> Iterator[Finding]:
    critical = [axis for axis in plan.map.axes if urgency(axis.priority) >= PRIORITIES["critical"]]
    if len(critical) > max(len(plan.map.axes) / 2, 2):
        last = critical[-1]
        yield finding(
            "skew",
            "priority",
            "minor",
            f"{len(critical)} of {len(plan.map.axes)} axes are critical.",
            axis=last.id,
            grounds="When nearly everything comes first, the schedule has no order.",
            fix=Fix(action="edit_axis", label=f"Lower “{last.label}” to high", details={"priority": "high"}),
        )


def skewed_sources(plan: Plan) -> Iterator[Finding]:
    for field, (name, most, severity) in SHARES.items():
        known = Counter(value for source in plan.sources if (value := getattr(source, field)))
        for value, count in known.most_common(1):
            if count >= ENOUGH_FOR_A_SHARE and count > most * len(plan.sources):
                yield finding(
                    "skew",
                    f"{field} {value}",
                    severity,
                    f"{count} of {len(plan.sources)} sources have one {name}: {value}.",
                    grounds=f"More than {most:.0%} from one {name} carries its blind spots into the study.",
                    sources=_ids([source for source in plan.sources if getattr(source, field) == value]),
                    fix=scouting(f"sources whose {name} is not {value}"),
                )
    years = [source.year for source in plan.sources if source.year]
    if len(years) >= ENOUGH_FOR_A_SHARE and plan.year - max(years) >= OLD_AFTER_YEARS:
        message, grounds = f"The newest source is from {max(years)}.", f"The study began in {plan.year}."
        yield finding("skew", "old", "major", message, grounds=grounds, fix=scouting(f"sources after {max(years)}"))
    derivative = [source for source in plan.sources if source.derivative]
    if len(derivative) >= ENOUGH_FOR_AN_AXIS and 3 * len(derivative) > len(plan.sources):
        yield finding(
            "skew",
            "derivative",
            "major",
            f"{len(derivative)} of {len(plan.sources)} sources retell other sources.",
            grounds="Many copies of one statement look like agreement.",
            sources=_ids(derivative),
            fix=scouting("the primary sources behind the summaries"),
        )


def missing_angles(plan: Plan) -> Iterator[Finding]:
    for axis in filter(_matters, plan.map.axes):
        seen, excused = {source.angle for source in plan.by_axis[axis.id]} - {""}, axis.not_applicable_reason
        missing = {angle: name for angle, name in ANGLES.items() if angle not in seen and angle not in excused}
        names = ", ".join(missing.values())
        terms = [f"{axis.label} {angle_term(angle, plan.map.topic)}" for angle in missing]
        if seen and missing and not (isinstance(excused, str) and excused):
            yield finding(
                "skew",
                f"angles {axis.id}",
                "minor",
                f"“{axis.label}” has no source from {len(missing)} of {len(ANGLES)} angles.",
                axis=axis.id,
                grounds=f"Missing: {names}. If they don't apply, give the reason in the map.",
                fix=scouting(f"sources on “{axis.label}” from these angles: {names}", terms),
            )


def against_policy(plan: Plan) -> Iterator[Finding]:
    avoided: dict[str, list[Source]] = {}
    for source in plan.sources:
        if entry := avoided_by(plan.map.defaults.source_policy, source):
            avoided.setdefault(entry, []).append(source)
    for entry, sources in avoided.items():
        yield finding(
            "policy",
            entry,
            "major" if 5 * len(sources) > len(plan.sources) else "minor",
            f"{len(sources)} of {len(plan.sources)} sources look like what the policy avoids: {entry}.",
            grounds="Judged by site, family, derivative risk and trust grade.",
            sources=_ids(sources),
            fix=Fix(action="exclude", label="Put them out of scope", details={"reason": f"The policy avoids {entry}"}),
        )


def unsaturated(plan: Plan) -> Iterator[Finding]:
    for row in plan.unseen:
        if row.axis and row.low is not None and row.low > 0.25:
            axis = plan.map.axis(row.axis)
            yield finding(
                "unsaturated",
                axis.id,
                "major" if _matters(axis) and row.low > 0.5 else "minor",
                f"About {row.share:.0%} of the sources on “{axis.label}” are still unseen.",
                axis=axis.id,
                grounds=f"From the overlap of {row.searches} searches. Interval: {row.low:.0%} to {row.high:.0%}.",
                fix=scouting(f"sources on “{axis.label}” in a place that was not searched yet"),
            )


BLOCKING_RULES = [omissions.no_counter_evidence, scouted_in_vain]
"""Only these may block. The gate runs them whenever it is asked, so they must be quick."""
RULES = [
    *BLOCKING_RULES,
    omissions.missing_axes,
    omissions.no_source_against,
    omissions.no_official_sources,
    omissions.missing_from_framework,
    omissions.missing_from_field,
    overlaps,
    weak_axes,
    skewed_priorities,
    skewed_sources,
    missing_angles,
    against_policy,
    unsaturated,
]
