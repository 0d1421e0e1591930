"""Where the evidence stands: each source's state, and what was lost on the way."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from kit.evidence.trail import Trail, trail
from kit.library.document import Document
from kit.library.documents import denied_sources, library
from kit.library.sources import active_sources, all_sources
from kit.plan.discovery.placements import source_axes
from kit.store.folder import Folder
from kit.store.tasks import read_tasks

# A source takes the state of its row that stands furthest along this list.
_PRECEDENCE = ("rejected", "candidate", "direct-read", "stale", "claim-supported", "conflicted")
_LOST_BEFORE = {
    "Scouted or added": [],
    "In scope": ["duplicate", "out of scope", "denied"],
    "Read": ["not saved", "no usable content", "not read yet", "rejected"],
    "Supporting": ["tied to no claim", "conflicted", "stale"],
}
"""The steps of the flow, each with the reasons for which a source does not reach it."""


class Standing(NamedTuple):
    axis: str | None
    state: str
    lost: str
    """Why it has not become support. Empty for a source that has."""


class FlowRow(NamedTuple):
    step: str
    lost: str
    """The reason. Empty for the sources that reached the step."""
    sources: int


def source_states(folder: Folder) -> dict[str, Standing]:
    """For each source in scope, scouted or added as a document."""
    documents = library(folder).values()
    decided = trail(folder)
    axes = _axes(folder, documents)
    statuses = defaultdict(set)
    states = defaultdict(set)
    for document in documents:
        statuses[document.source].add(document.status)
        if document.path.startswith("triaged/") and not document.unread:
            states[document.source].add("direct-read")
    for source in decided.marks:
        states[source].add("direct-read")
    for row in decided.rows.values():
        quoted = decided.documents.get(row.place.document)
        if quoted and quoted.source in axes:
            states[quoted.source].add(decided.state(row))
            axes[quoted.source] = axes[quoted.source] or _first_axis(decided, row.supports)

    denied = denied_sources(folder)
    standings = {}
    for source, axis in axes.items():
        if source in denied:
            continue
        state = max(states[source], key=_PRECEDENCE.index, default="candidate")
        if source in decided.rejected_sources and state != "claim-supported":
            state = "rejected"
        standings[source] = Standing(axis, state, _why_lost(state, statuses[source]))
    return standings


def _axes(folder: Folder, documents: Iterable[Document]) -> dict[str, str | None]:
    """The sources in scope, each with its axis. One that has none takes that of the task that saved it."""
    axes = dict(source_axes(folder))
    tasks, _ = read_tasks(folder)
    axis_of_task = {task.task_id: task.axis_id for task in tasks}
    scouted = {source.id for source in all_sources(folder)}
    for document in documents:
        if document.source in axes or document.source not in scouted:
            task = document.path.split("/")[1]  # As in raw/co001/page.md.
            axes[document.source] = axes.get(document.source) or axis_of_task.get(task)
    return axes


def _first_axis(decided: Trail, claims: Iterable[str]) -> str | None:
    for name in claims:
        claim = decided.claims.get(name)
        if claim and claim.axis:
            return claim.axis
    return None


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


def flow(folder: Folder) -> list[FlowRow]:
    """For each step, how many sources were lost for each reason, and then how many went on."""
    lost = _count_by_reason(folder)
    remaining = lost.total()
    rows = []
    for step, reasons in _LOST_BEFORE.items():
        rows += [FlowRow(step, reason, lost[reason]) for reason in reasons if lost[reason]]
        remaining -= sum(lost[reason] for reason in reasons)
        rows.append(FlowRow(step, "", remaining))
    return rows


def _count_by_reason(folder: Folder) -> Counter[str]:
    """Every source. Those that became support have the empty reason."""
    sources = all_sources(folder)
    lost = Counter(standing.lost for standing in source_states(folder).values())
    lost["duplicate"] = sum(bool(source.duplicate_of) for source in sources)
    marked_out_of_scope = len(sources) - len(active_sources(folder)) - lost["duplicate"]
    outside_the_manifest = lost.pop("out-of-scope", 0)
    lost["out of scope"] = marked_out_of_scope + outside_the_manifest
    lost["denied"] = len(denied_sources(folder))
    return lost
