"""Where the evidence stands: each source's state, and what was lost on the way."""

from collections import Counter, defaultdict

from kit.evidence.claims import claims
from kit.evidence.questions import sources_by_question
from kit.evidence.records import Check
from kit.evidence.trail import Trail, trail
from kit.library.sources import read_sources
from kit.plan.discovery.placements import source_axes
from kit.plan.map.domain_map import NO_AXIS, axis_labels, read_map
from kit.readers.records.source import Source
from kit.store.folder import Folder
from kit.store.records import Record, Rows
from kit.store.tasks import read_tasks

# A source takes the state that stands furthest along this list.
_PRECEDENCE = ("candidate", "direct-read", "stale", "claim-supported", "conflicted")
_LOST_BEFORE = {
    "Scouted or added": [],
    "In scope": ["duplicate", "dropped", "dropped by an agent", "ruled out", "out of scope", "denied"],
    "Read": ["not screened", "not saved", "no usable content", "not read yet"],
    "Supporting": ["tied to no claim", "conflicted", "stale"],
}
"""The steps of the flow, each with the reasons for which a source does not reach it."""


class SourceState(Record):
    id: str
    title: str
    axis: str | None = None
    axis_label: str
    state: str
    lost: str
    """Why it has not become support."""


class FlowStep(Record):
    step: str
    lost: str
    """A reason, or empty for the sources that reached the step."""
    sources: int


def evidence_status(folder: Folder) -> Rows[SourceState]:
    """Show how far each source in scope has come, whether it was scouted or added as a document.

    Returns:
        A row for each source under its own `axis`, and one more under each other axis whose claims it is tied to, or
        whose questions it may answer. It has the `title`, the `state` of its evidence there and, in `lost`, why it has
        not become support.

    Example:
        >>> sum(source.state == "claim-supported" for source in study.evidence_status())
        6
    """
    decided = trail(folder)
    saved = decided.library
    labels = axis_labels(folder)
    titles = {document.source: document.title for document in saved.documents.values()}
    statuses = defaultdict(set)
    for document in saved.documents.values():
        statuses[document.source].add(document.status)
    states = Rows(SourceState)
    for (name, axis), state in _states(folder, decided).items():
        title = saved.sources[name].name if name in saved.sources else titles[name]
        label = labels.get(axis or "", NO_AXIS)
        lost = _why_lost(state, statuses[name])
        states.append(SourceState(id=name, title=title, axis=axis, axis_label=label, state=state, lost=lost))
    position = {axis: number for number, axis in enumerate(labels)}
    states.sort(key=lambda source: position.get(source.axis or "", len(position)))
    return states


def _states(folder: Folder, decided: Trail) -> dict[tuple[str, str | None], str]:
    """By a source and an axis."""
    own_axes = _own_axes(folder, decided)
    axes_of_question = defaultdict(list)
    for axis in read_map(folder).axes:
        for question in axis.questions:
            axes_of_question[question].append(axis.id)
    by_axis: dict[tuple[str, str | None], set[str]] = defaultdict(set)
    for claim in claims(folder):
        axes = [claim.axis, *(axis for question in claim.questions for axis in axes_of_question[question])]
        for tie in claim.ties:
            for axis_id in dict.fromkeys(filter(None, axes)) or [own_axes.get(tie.source)]:
                by_axis[tie.source, axis_id].add(_state_of(tie))
    untied = _states_with_no_tie(folder, decided)
    for bearing in sources_by_question(folder):
        if bearing.says == "disputes":
            by_axis[bearing.source, bearing.axis].add("conflicted")
        elif bearing.says == "may answer" and (bearing.source, bearing.axis) not in by_axis:
            by_axis[bearing.source, bearing.axis].add("direct-read" if bearing.source in untied else "candidate")
    on_an_axis = {source for source, _ in by_axis}
    states = {}
    for source, own_axis in own_axes.items():
        if own_axis or source not in on_an_axis:
            reached = by_axis.get((source, own_axis)) or untied.get(source, {"candidate"})
            states[source, own_axis] = max(reached, key=_PRECEDENCE.index)
    for (source, axis_id), reached in by_axis.items():
        if source in own_axes:
            states[source, axis_id] = max(reached, key=_PRECEDENCE.index)
    return states


def _own_axes(folder: Folder, decided: Trail) -> dict[str, str | None]:
    """The sources in scope, each with its axis. One that has none takes that of the task that saved it."""
    saved = decided.library
    axes = dict(source_axes(folder))
    tasks, _ = read_tasks(folder)
    axis_of_task = {task.task_id: task.axis_id for task in tasks}
    for document in saved.documents.values():
        if document.source in axes or document.source not in saved.sources:
            task = document.path.split("/")[1]  # As in raw/co001/page.md.
            axes[document.source] = axes.get(document.source) or axis_of_task.get(task)
    return {source: axis for source, axis in axes.items() if source not in saved.denied}


def _state_of(tie: Check) -> str:
    if tie.stale:
        return "stale"
    return "conflicted" if tie.conflict else "claim-supported"


def _states_with_no_tie(folder: Folder, decided: Trail) -> dict[str, set[str]]:
    """What a source has come to apart from any claim. A rejected sentence shows only that it was read."""
    saved = decided.library
    states = defaultdict(set)
    for document in saved.documents.values():
        if document.path.startswith("triaged/") and not document.unread:
            states[document.source].add("direct-read")
    for source in read_sources(folder):
        states[source].add("direct-read")
    for place in decided.steps.places.values():
        if quoted := decided.document(place.document):
            states[quoted.source].add("direct-read")
    for name, conflict in decided.steps.conflicts.items():
        sides = [decided.document(decided.steps.places[row].document) for row in conflict.rows]
        for side in filter(None, sides if name not in decided.steps.settlements else []):
            states[side.source].add("conflicted")
    return states


def _why_lost(state: str, statuses: set[str]) -> str:
    """`statuses` are those of the source's documents."""
    match state:
        case "candidate" if "usable" in statuses:
            return "not read yet"
        case "candidate":
            return min(statuses, default="not saved")
        case "direct-read":
            return "tied to no claim"
        case "claim-supported":
            return ""
    return state


def flow(folder: Folder) -> Rows[FlowStep]:
    """Count the sources on their way from scouted to supporting.

    Returns:
        For each `step`, a row for each reason why sources were `lost` before it, and then one with no reason for the
        `sources` that reached it.

    Example:
        >>> [step.step for step in study.flow() if not step.lost]
        ['Scouted or added', 'In scope', 'Read', 'Supporting']
    """
    saved = trail(folder).library
    furthest_last = sorted(evidence_status(folder), key=lambda source: _PRECEDENCE.index(source.state))
    why_lost = {source.id: source.lost for source in furthest_last}
    if any(source.screened_as for source in saved.sources.values()):
        unread = [source.id for source in saved.in_scope if not source.marks]
        why_lost |= {name: "not screened" for name in unread if why_lost.get(name) == "not saved"}
    lost = Counter(why_lost.values())
    lost["out of scope"] = lost.pop("out-of-scope", 0)
    lost["duplicate"] = sum(bool(source.duplicate_of) for source in saved.sources.values())
    works = [source for source in saved.shown.values() if not source.duplicate_of]
    lost.update(_how_ruled_out(source) for source in works if source.out_of_scope)
    lost["denied"] = len(saved.denied)
    remaining = lost.total()
    rows = Rows(FlowStep)
    for step, reasons in _LOST_BEFORE.items():
        rows += [FlowStep(step=step, lost=reason, sources=lost[reason]) for reason in reasons if lost[reason]]
        remaining -= sum(lost[reason] for reason in reasons)
        rows.append(FlowStep(step=step, lost="", sources=remaining))
    return rows


def _how_ruled_out(source: Source) -> str:
    if source.machine:
        return "dropped by an agent"
    return source.screened_as or "ruled out"
