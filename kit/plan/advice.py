"""What a chat model adds to planning. It sees the map and the sources' metadata, never a source's body."""

from typing import Any, Literal

from kit.models.chat import Chat
from kit.plan.attack import add_finding, attack
from kit.plan.candidates import Proposal, read_candidates, save_proposals
from kit.plan.discovery import discover
from kit.plan.domain_map import read_map
from kit.plan.review import Review
from kit.sources.catalog import active_sources, by_id
from kit.store.files import slug
from kit.store.folder import Folder, lock
from kit.store.records import Record, Rows, Texts
from kit.store.yamlfile import template

_SOURCES_SHOWN = 80


class _Idea(Record):
    id: str = ""
    name: str
    why: str = ""
    questions: Texts = []
    terms: Texts = []
    sources: Texts = []


class _Axes(Record):
    axes: list[_Idea]


class _Objections(Record):
    objections: list[_Idea]


class _Names(Record):
    groups: list[_Idea]


class _Fault(Record):
    message: str
    severity: Literal["blocking", "major", "minor"] = "minor"


class _Faults(Record):
    findings: list[_Fault]


def discover_with_model(folder: Folder) -> Rows[Proposal]:
    """Add a chat model's proposals from four angles, after one round of critique, and let it name the groups."""
    angles = template("prompts.yaml")["angles"]
    chat, context = Chat(folder, len(angles) + 2), _context(folder)
    ideas: dict[str, Proposal] = {}
    for voice, angle in angles.items():
        reply = chat.ask("axes", {**context, "angle": angle}, _Axes)
        for idea in reply.axes[:5] if reply else []:
            named = [by_id(folder)[name] for name in idea.sources if name in by_id(folder)]
            if idea.name.strip() and (idea.why or named):
                fields = idea.model_dump(include={"why", "questions", "terms"})
                fields["evidence"] = [{"signal": source.name, "where": source.url} for source in named]
                made = Proposal(id=slug(idea.name), name=idea.name[:80], origin="model", **fields)
                ideas.setdefault(made.id, made).surfaced_by.append(f"{chat.name} ({voice})")
    proposed = [{"name": idea.label, "why": idea.why} for idea in ideas.values()]
    critique = chat.ask("critique", {**context, "proposed": proposed}, _Objections) if ideas else None
    for objection in critique.objections if critique else []:
        if objection.why and (doubted := ideas.get(slug(objection.name))):
            doubted.confidence, doubted.why = "low", f"{doubted.why} Objection: {objection.why}"
    groups = [p for p in discover(folder) if p.origin == "sources" and p.promoted == "watch"]
    shown = [{"id": p.id, "sources": [by_id(folder)[name].name for name in p.sources[:8]]} for p in groups]
    names = chat.ask("names", {"topic": context["topic"], "groups": shown}, _Names) if groups else None
    better = {g.id: g for g in (names.groups if names else []) if g.name.strip() and g.id in {p.id for p in groups}}

    def renamed(proposal: Proposal) -> Proposal:
        if not (idea := better.get(proposal.id)):
            return proposal
        fields = {"label": idea.name[:80], "questions": idea.questions or proposal.questions}
        return proposal.model_copy(update={**fields, "surfaced_by": [chat.name]})

    with lock(folder):
        stored = read_candidates(folder).proposed_axes
        known = {proposal.id for proposal in stored}
        new = [idea for idea in ideas.values() if idea.id not in known]
        return save_proposals(folder, [*new, *map(renamed, stored)])


def attack_with_model(folder: Folder) -> Review:
    """Add a chat model's findings as a hostile critic. They are marked as the model's, and never block."""
    chat = Chat(folder, 1)
    reply = chat.ask("critic", _context(folder), _Faults)
    for fault in reply.findings[:5] if reply else []:
        if fault.message.strip():
            add_finding(folder, fault.message, severity=fault.severity.replace("blocking", "major"), by=chat.name)
    return attack(folder)


def _context(folder: Folder) -> dict[str, Any]:
    plan, sources = read_map(folder), active_sources(folder)
    return {
        "topic": plan.topic,
        "map": [axis.model_dump(include={"label", "priority", "questions"}) for axis in plan.axes],
        "sources": [
            source.model_dump(include={"id", "title", "family", "year", "site"})
            for source in sources[:: len(sources) // _SOURCES_SHOWN + 1]
        ],
    }
