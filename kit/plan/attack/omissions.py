"""The rules that look for what a plan left out: by its sources, by its framework and by the field."""

from collections.abc import Iterator

from kit.plan.attack.findings import Finding, adding, finding, scouting
from kit.plan.attack.survey import ENOUGH_FOR_AN_AXIS, Plan
from kit.plan.discovery.frameworks import Angle
from kit.plan.discovery.subjects import axis_on_a_part
from kit.plan.discovery.themes import Theme, theme_axis
from kit.plan.map.domain_map import Axis
from kit.plan.map.lenses import axes_through, lens_axis

MOST_THEMES = 3  # More would bury the findings about the study's own sources.
MAJOR_FIELD_SHARE = 0.15  # Three times the share from which a topic of the field is raised at all.


def no_counter_evidence(plan: Plan) -> Iterator[Finding]:
    if not plan.looks_against():
        yield finding(
            "no_counter_evidence",
            "",
            "blocking",
            "No axis looks for evidence against the topic.",
            grounds="No label, scope or question plainly asks what failed, what does harm or what critics say, so the "
            "study can only confirm. If an axis is meant to, let it ask “What is the evidence against?”",
            fix=adding(lens_axis("failures", plan.map.topic)),
        )


def no_source_against(plan: Plan) -> Iterator[Finding]:
    """An axis that asks for counter-evidence has found none until a source on it brings some."""
    if not plan.axes_against or not plan.sources:
        return
    on_those_axes = [source for axis in plan.axes_against for source in plan.by_axis[axis.id]]
    if any(source.id in plan.against for source in on_those_axes):
        return
    axis = plan.axes_against[0]
    terms = lens_axis("failures", plan.map.topic).search_terms
    elsewhere = " Those listed here seem to, and lie elsewhere." if plan.against else ""
    yield finding(
        "no_counter_evidence",
        "sources",
        "major",
        f"No source on “{axis.label}” seems to speak against the topic.",
        axis=axis.id,
        grounds=f"Judged by the titles of its {len(plan.by_axis[axis.id])} sources.{elsewhere} "
        "If you know one that does, place it on this axis and set its angle to critical.",
        sources=list(plan.against),
        fix=scouting("sources that report failure, harm or criticism", [*terms, *axis.search_terms]),
    )


def missing_axes(plan: Plan) -> Iterator[Finding]:
    for gap in plan.gaps:
        yield finding(
            "missing_axis",
            gap.axis.label,
            gap.severity,
            f"At least {len(gap.sources)} sources on “{gap.axis.label}” may have no axis.",
            axis=gap.nearest,
            grounds=gap.grounds,
            sources=gap.sources,
            group=gap.group,
            fix=adding(gap.axis),
        )


def no_official_sources(plan: Plan) -> Iterator[Finding]:
    if not axes_through(plan.map, "official"):
        axis = lens_axis("official", plan.map.topic)
        grounds = "Without what regulators, standards and originators state, the study rests on retellings."
        message = f"No axis looks at “{axis.label}”."
        yield finding("missing_perspective", axis.id, "major", message, grounds=grounds, fix=adding(axis))


def missing_from_framework(plan: Plan) -> Iterator[Finding]:
    """A critical angle is raised whenever the map lacks it, and one of high priority when the sources do too."""
    for angle, sources in plan.absent_angles:
        is_critical = angle.axis.priority == "critical"
        sources_lack_it = len(sources) < ENOUGH_FOR_AN_AXIS
        is_raised = is_critical or (angle.axis.priority == "high" and sources_lack_it)
        if not is_raised:
            continue
        in_part = axis_on_a_part(plan.map.axes, angle.axis.label)
        is_major = is_critical and sources_lack_it and not in_part
        looked_for = f"It was looked for by meaning, and as {', '.join(angle.axis.search_terms)}."
        yield finding(
            "missing_perspective",
            angle.axis.id,
            "major" if is_major else "minor",
            _lack_of(angle, len(sources), in_part),
            grounds=f"{angle.why} {looked_for} {plan.kinds.summary} Its framework: {angle.framework}.",
            sources=sources,
            fix=adding(angle.axis),
        )


def missing_from_field(plan: Plan) -> Iterator[Finding]:
    lacking = [theme for theme in plan.themes if theme.lacking]
    for theme in lacking[:MOST_THEMES]:
        is_major = theme.origin == "topic" and theme.field_share >= MAJOR_FIELD_SHARE
        yield finding(
            "missing_perspective",
            f"theme {theme.name}",
            "major" if is_major else "minor",
            f"The field gives room to “{theme.name}”, and the study seems to lack it.",
            grounds=f"{_share_of(theme)} No axis looks at it, and {theme.study_share:.0%} of the sources seem to.",
            fix=adding(theme_axis(theme.name, plan.map.topic)),
        )


def _lack_of(angle: Angle, sources: int, in_part: Axis | None) -> str:
    if in_part:
        return f"“{in_part.label}” may cover only a part of “{angle.axis.label}”."
    if sources >= ENOUGH_FOR_AN_AXIS:
        return f"No axis seems to look at “{angle.axis.label}”, though {sources} sources touch on it."
    return f"Neither the map nor the sources seem to cover “{angle.axis.label}”."


def _share_of(theme: Theme) -> str:
    if theme.origin == "outline":
        return f"It is a section in {theme.field_count} of the {theme.field_total} nearest Wikipedia articles."
    return f"It is {theme.field_share:.0%} of the {theme.field_total:,} works that OpenAlex finds for the topic."
