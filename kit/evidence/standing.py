"""Where the evidence stands: each source's state, and what was lost on the way."""

from collections import Counter, defaultdict
from typing import NamedTuple

from kit.evidence.documents import library
from kit.evidence.manifest import read_manifest
from kit.evidence.trail import trail
from kit.plan.discovery.placements import source_axes
from kit.sources.catalog import active_sources, all_sources
from kit.sources.identity import address_of
from kit.store.folder import Folder
from kit.store.tasks import read_tasks

# A source takes the state of its row that stands furthest along this list.
_WEIGHT = ("rejected", "candidate", "direct-read", "stale", "claim-supported", "conflicted")


class Standing(NamedTuple):
    axis: str | None
    state: str
    lost: str
    """Why it has not become support. Empty for a source that has."""


def denied_sources(folder: Folder) -> set[str]:
    """They may be shown only as a count."""
    manifest, denied = read_manifest(folder), {d.source for d in library(folder).values() if d.status == "denied"}
    if manifest.exclude:
        denied |= {s.duplicate_of or s.id for s in all_sources(folder) if manifest.scope_of(address_of(s)) == "denied"}
    return denied


def source_states(folder: Folder) -> dict[str, Standing]:
    """For each source in scope, scouted or added as a document."""
    documents, decided, denied = library(folder), trail(folder), denied_sources(folder)
    axes, tasks = dict(source_axes(folder)), {task.task_id: task.axis_id for task in read_tasks(folder)[0]}
    scouted, states, saved = {source.id for source in all_sources(folder)}, defaultdict(set), defaultdict(set)
    for document in documents.values():
        if document.source in axes or document.source not in scouted:
            axes[document.source] = axes.get(document.source) or tasks.get(document.path.split("/")[1])
            saved[document.source].add(document.status)
        if document.path.startswith("triaged/") and not document.unread:
            states[document.source].add("direct-read")
    for row in decided.rows.values():
        if (found := decided.documents.get(row.place["document"])) and found.source in axes:
            states[found.source].add(decided.state(row))
            claims = [decided.claims[name] for name in row.supports if name in decided.claims]
            axes[found.source] = axes[found.source] or next((claim.axis for claim in claims if claim.axis), None)

    def standing(name: str) -> Standing:
        state = max(
            states[name] | ({"direct-read"} if name in decided.marks else set()),
            key=_WEIGHT.index,
            default="candidate",
        )
        state = "rejected" if name in decided.rejected_sources and state != "claim-supported" else state
        unread = "not read yet" if "usable" in saved[name] else min(saved[name], default="not saved")
        lost = {"candidate": unread, "direct-read": "tied to no claim", "claim-supported": ""}.get(state, state)
        return Standing(axes[name], state, lost)

    return {name: standing(name) for name in axes if name not in denied}


def flow(folder: Folder) -> list[tuple[str, str, int]]:
    """For each step, how many sources were lost for each reason, and then how many went on."""
    sources, lost = all_sources(folder), Counter(standing.lost for standing in source_states(folder).values())
    lost["duplicate"] = sum(bool(source.duplicate_of) for source in sources)
    lost["out of scope"] = len(sources) - len(active_sources(folder)) - lost["duplicate"] + lost.pop("out-of-scope", 0)
    lost["denied"] = len(denied_sources(folder))
    steps = {
        "Scouted or added": [],
        "In scope": ["duplicate", "out of scope", "denied"],
        "Read": ["not saved", "no usable content", "not read yet", "rejected"],
        "Supporting": ["tied to no claim", "conflicted", "stale"],
    }
    left, rows = lost.total(), []
    for step, reasons in steps.items():
        left -= sum(lost[reason] for reason in reasons)
        rows += [*((step, reason, lost[reason]) for reason in reasons if lost[reason]), (step, "", left)]
    return rows
