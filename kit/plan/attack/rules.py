"""The rules of the gate. Each is a function from a plan to findings, and `RULES` at the end lists them."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from kit.plan.attack.findings import Finding, Fix, adding, finding, scouting
from kit.plan.attack.gaps import uncovered
from kit.plan.attack.survey import ENOUGH_FOR_AN_AXIS, Plan
from kit.plan.discovery.frameworks import Angle, kinds_in_use
from kit.plan.discovery.themes import absent_angles, axis_on_a_part, theme_axis, themes
from kit.plan.discovery.unseen import unseen
from kit.plan.map.domain_map import PRIORITIES, Axis, avoided_by, urgency
from kit.plan.map.lenses import angle_term, axes_through, lens_axis, own_text, questions_about
from kit.readers.records.source import ANGLES, Source
from kit.text.words import terms

# These bars were chosen, not measured. A stricter one warns sooner, and more often of a sound plan.
ENOUGH_FOR_A_SHARE = 15  # In sources. Among fewer, a large share is easily chance.
OLD_AFTER_YEARS = 5  # A slow field may go some years with nothing new.
MOST_SHARED_WORDS = 0.6  # Of those that two axes use. Neighbouring axes share a few.
MOST_DERIVATIVE = Fraction(1, 3)  # Past it, retellings weigh enough to look like agreement.
MOST_AVOIDED = Fraction(1, 5)  # Past it, sources that the policy avoids are more than strays.
ALWAYS_ALLOWED_CRITICAL = 2  # In axes, so that a small map may have more than half of its own critical.
# The share of unseen sources that makes a finding, and a major one. The low end of its interval must pass it.
UNSEEN = 0.25
UNSEEN_MAJOR = 0.5


# For a field of the sources: its name, the share that one value may have, and the severity past that.
# One site is one voice. One family or one language is usual, so it takes more of those.
SKEWS = {
    "site": ("site", 0.5, "major"),
    "year": ("year", 0.5, "minor"),
    "family": ("source family", 0.8, "minor"),
    "language": ("language", 0.95, "minor"),
}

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
            fix=adding(lens_axis("failures", plan.map)),
        )


def scouted_in_vain(plan: Plan) -> Iterator[Finding]:
    for axis in plan.map.axes:
        if _in_vain(plan, axis):
            yield finding(
                "weak_axis",
                f"empty {axis.id}",
                "blocking",
                f"“{axis.label}” has none of the study's {len(plan.sources)} sources.",
                axis=axis.id,
                grounds=f"Priority {axis.priority}; its scouting is done.",
                fix=_scout_in_other_words(axis),
            )


def missing_axes(plan: Plan) -> Iterator[Finding]:
    for gap in uncovered(plan.folder):
        yield finding(
            "missing_axis",
            gap.axis.label,
            gap.severity,
            f"At least {len(gap.sources)} sources on “{gap.axis.label}” may have no axis.",
            axis=gap.nearest,
            grounds=gap.grounds,
            sources=gap.sources,
            group=gap.group,
            to_place=gap.to_place,
            fix=adding(gap.axis),
        )


def no_source_against(plan: Plan) -> Iterator[Finding]:
    """An axis that asks for counter-evidence has found none until a source on it brings some."""
    if not plan.axes_against or not plan.sources:
        return
    on_those_axes = [source for axis in plan.axes_against for source in plan.by_axis[axis.id]]
    if any(source.id in plan.against for source in on_those_axes):
        return
    axis = plan.axes_against[0]
    search_terms = lens_axis("failures", plan.map).search_terms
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
        fix=scouting("sources that report failure, harm or criticism", [*search_terms, *axis.search_terms]),
    )


def no_official_sources(plan: Plan) -> Iterator[Finding]:
    if not axes_through(plan.map, "official"):
        axis = lens_axis("official", plan.map)
        grounds = "Without what regulators, standards and originators state, the study rests on retellings."
        message = f"No axis looks at “{axis.label}”."
        yield finding("missing_perspective", axis.id, "major", message, grounds=grounds, fix=adding(axis))


def missing_from_framework(plan: Plan) -> Iterator[Finding]:
    """A critical angle is raised whenever the map lacks it, and one of high priority when the sources do too."""
    kind = kinds_in_use(plan.folder).summary
    for angle, sources in absent_angles(plan.folder):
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
            grounds=f"{angle.why} {looked_for} {kind} Its framework: {angle.framework}.",
            sources=sources,
            fix=adding(angle.axis),
        )


def missing_from_field(plan: Plan) -> Iterator[Finding]:
    lacking = [theme for theme in themes(plan.folder) if theme.lacking]
    for theme in lacking[:MOST_THEMES]:
        is_major = theme.origin == "topic" and theme.field_share >= MAJOR_FIELD_SHARE
        share = f"{theme.field_share:.0%} of the {theme.field_total:,} works that OpenAlex finds for the topic"
        if theme.origin == "outline":
            share = f"a section in {theme.field_count} of the {theme.field_total} nearest Wikipedia articles"
        yield finding(
            "missing_perspective",
            f"theme {theme.name}",
            "major" if is_major else "minor",
            f"The field gives room to “{theme.name}”, and the study seems to lack it.",
            grounds=f"It is {share}. No axis looks at it, and {theme.study_share:.0%} of the sources seem to.",
            fix=adding(theme_axis(theme.name, plan.map)),
        )


def overlaps(plan: Plan) -> Iterator[Finding]:
    """Of two axes that ask the same, the less urgent is to be merged into the other."""
    about_topic = set(terms(plan.map.topic))  # Any axis may use these.
    by_urgency = sorted(plan.map.axes, key=lambda axis: -urgency(axis.priority))
    in_label = {axis.id: set(terms(axis.label)) for axis in by_urgency}
    in_text = {axis.id: set(terms(own_text(axis, plan.map))) - about_topic for axis in by_urgency}
    for position, axis in enumerate(by_urgency):
        for other in by_urgency[:position]:
            shared = len(in_text[axis.id] & in_text[other.id])
            used = len(in_text[axis.id] | in_text[other.id])
            same_label = in_label[axis.id] and in_label[axis.id] == in_label[other.id]
            if same_label or shared > MOST_SHARED_WORDS * used:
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
        if not (axis.questions or axis.scope):
            questions = questions_about(axis.label, plan.map)
            yield finding(
                "weak_axis",
                f"questions {axis.id}",
                "minor",
                f"“{axis.label}” asks no question.",
                axis=axis.id,
                grounds="With no question or scope, nobody can tell when it is covered.",
                fix=Fix(action="edit_axis", label="Add starter questions", details={"questions": questions}),
            )
        sources = plan.by_axis[axis.id]
        could_have_sources = plan.sources or axis.id in plan.scouted
        if could_have_sources and len(sources) < ENOUGH_FOR_AN_AXIS and not _in_vain(plan, axis):
            scouting_is = "done" if axis.id in plan.scouted else "not done"
            too_few = f"{len(sources)}, where an axis needs {ENOUGH_FOR_AN_AXIS}"
            yield finding(
                "weak_axis",
                f"sources {axis.id}",
                "major" if _matters(axis) else "minor",
                f"“{axis.label}” seems to have too few sources: {too_few}.",
                axis=axis.id,
                grounds=f"Priority {axis.priority}; its scouting is {scouting_is}. "
                f"The count includes guesses, and the study has {len(plan.sources)} in all.",
                sources=_ids(sources),
                fix=_scout_in_other_words(axis),
            )


def skewed_priorities(plan: Plan) -> Iterator[Finding]:
    critical = [axis for axis in plan.map.axes if _is_critical(axis)]
    if len(critical) > max(len(plan.map.axes) / 2, ALWAYS_ALLOWED_CRITICAL):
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
    for field, (name, most, severity) in SKEWS.items():
        values = [getattr(source, field) for source in plan.sources]
        counts = Counter(filter(None, values))
        for value, count in counts.most_common(1):
            if count >= ENOUGH_FOR_A_SHARE and count > most * len(plan.sources):
                alike = [source for source in plan.sources if getattr(source, field) == value]
                yield finding(
                    "skew",
                    f"{field} {value}",
                    severity,
                    f"{count} of {len(plan.sources)} sources have one {name}: {value}.",
                    grounds=f"More than {most:.0%} from one {name} carries its blind spots into the study.",
                    sources=_ids(alike),
                    fix=scouting(f"sources whose {name} is not {value}"),
                )


def old_sources(plan: Plan) -> Iterator[Finding]:
    years = [source.year for source in plan.sources if source.year]
    if len(years) < ENOUGH_FOR_A_SHARE:
        return
    newest = max(years)
    if plan.year - newest >= OLD_AFTER_YEARS:
        yield finding(
            "skew",
            "old",
            "major",
            f"The newest source is from {newest}.",
            grounds=f"The study began in {plan.year}.",
            fix=scouting(f"sources after {newest}"),
        )


def derivative_sources(plan: Plan) -> Iterator[Finding]:
    derivative = [source for source in plan.sources if source.derivative]
    if len(derivative) >= ENOUGH_FOR_AN_AXIS and len(derivative) > MOST_DERIVATIVE * len(plan.sources):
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
        missing = _angles_missing_from(axis, plan.by_axis[axis.id])
        if not missing:
            continue
        names = ", ".join(ANGLES[angle] for angle in missing)
        search_terms = [f"{axis.label} {angle_term(angle, plan.map.topic)}" for angle in missing]
        yield finding(
            "skew",
            f"angles {axis.id}",
            "minor",
            f"“{axis.label}” has no source from {len(missing)} of {len(ANGLES)} angles.",
            axis=axis.id,
            grounds=f"Missing: {names}. If they don't apply, give the reason in the map.",
            fix=scouting(f"sources on “{axis.label}” from these angles: {names}", search_terms),
        )


def against_policy(plan: Plan) -> Iterator[Finding]:
    avoided: dict[str, list[Source]] = {}
    for source in plan.sources:
        if entry := avoided_by(plan.map.defaults.source_policy, source):
            avoided.setdefault(entry, []).append(source)
    for entry, sources in avoided.items():
        is_major = len(sources) > MOST_AVOIDED * len(plan.sources)
        yield finding(
            "policy",
            entry,
            "major" if is_major else "minor",
            f"{len(sources)} of {len(plan.sources)} sources look like what the policy avoids: {entry}.",
            grounds="Judged by site, family, derivative risk and trust grade.",
            sources=_ids(sources),
            fix=Fix(action="exclude", label="Put them out of scope", details={"reason": f"The policy avoids {entry}"}),
        )


def unsaturated(plan: Plan) -> Iterator[Finding]:
    for row in unseen(plan.folder):
        if row.axis and row.low is not None and row.low > UNSEEN:
            axis = plan.map.axis(row.axis)
            is_major = _matters(axis) and row.low > UNSEEN_MAJOR
            yield finding(
                "unsaturated",
                axis.id,
                "major" if is_major else "minor",
                f"About {row.share:.0%} of the sources on “{axis.label}” are still unseen.",
                axis=axis.id,
                grounds=f"From the overlap of {row.searches} searches. Interval: {row.low:.0%} to {row.high:.0%}.",
                fix=scouting(f"sources on “{axis.label}” in a place that was not searched yet"),
            )


def _scout_in_other_words(axis: Axis) -> Fix:
    search_terms = [*axis.search_terms, axis.label, *axis.questions]
    return scouting(f"more sources on “{axis.label}”, with other search terms", search_terms)


def _ids(sources: list[Source]) -> list[str]:
    return [source.id for source in sources]


def _matters(axis: Axis) -> bool:
    return urgency(axis.priority) >= PRIORITIES["high"]


def _is_critical(axis: Axis) -> bool:
    return urgency(axis.priority) >= PRIORITIES["critical"]


def _in_vain(plan: Plan, axis: Axis) -> bool:
    """Whether a critical axis was scouted and has no source."""
    return _is_critical(axis) and axis.id in plan.scouted and not plan.has_sources(axis.id)


def _angles_missing_from(axis: Axis, sources: list[Source]) -> list[str]:
    """None where no source has an angle. The map excuses angles with a reason for each, or with one for all."""
    seen = {source.angle for source in sources if source.angle}
    excused = axis.not_applicable_reason
    all_are_excused = isinstance(excused, str) and excused
    if not seen or all_are_excused:
        return []
    return [angle for angle in ANGLES if angle not in seen and angle not in excused]


def _lack_of(angle: Angle, sources: int, in_part: Axis | None) -> str:
    if in_part:
        return f"“{in_part.label}” may cover only a part of “{angle.axis.label}”."
    if sources >= ENOUGH_FOR_AN_AXIS:
        return f"No axis seems to look at “{angle.axis.label}”, though {sources} sources touch on it."
    return f"Neither the map nor the sources seem to cover “{angle.axis.label}”."


BLOCKING_RULES = [no_counter_evidence, scouted_in_vain]
"""Only these may block. The gate runs them whenever it is asked, so they must be quick."""
RULES = [
    *BLOCKING_RULES,
    missing_axes,
    no_source_against,
    no_official_sources,
    missing_from_framework,
    missing_from_field,
    overlaps,
    weak_axes,
    skewed_priorities,
    skewed_sources,
    old_sources,
    derivative_sources,
    missing_angles,
    against_policy,
    unsaturated,
]
