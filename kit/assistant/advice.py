"""What a chat model adds to planning. It sees the map and the sources' metadata, never a source's body."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator

from kit.assistant.chat import Chat
from kit.assistant.prompts import Item, Request
from kit.library.library import library
from kit.plan.attack.actions import add_finding, attack
from kit.plan.attack.gate import Review
from kit.plan.discovery.candidates import Proposal
from kit.plan.discovery.proposing import current_proposals, discover, in_scope, keep_proposals
from kit.plan.map.domain_map import read_map
from kit.readers.records.source import Source
from kit.store.actors import acting
from kit.store.errors import InputError, required
from kit.store.files import slug
from kit.store.folder import Folder, lock
from kit.store.notices import notice
from kit.store.records import R, Record, Rows, Texts, plain_key
from kit.store.yamlfile import template

# What a prompt shows of the sources. More would tell the model more, and need a larger context.
_SOURCES_SHOWN = 80
_SOURCES_A_GROUP = 8
_LONGEST_TITLE = 200
_START_OF_AN_ABSTRACT = 150
# What is taken of a reply. The analyst must read and decide on each, so a wordy model is cut short.
_AXES_AN_ANGLE = 5
_MOST_FINDINGS = 5
_LONGEST_LABEL = 80


class Idea(Record):
    id: str = ""
    name: str
    angle: str = ""
    why: str = ""
    questions: Texts = []
    terms: Texts = []
    sources: Texts = []


class Axes(Record):
    axes: list[Idea]


class _Objections(Record):
    objections: list[Idea]


class _Names(Record):
    groups: list[Idea]


class _Fault(Record):
    message: str
    severity: Annotated[str, BeforeValidator(plain_key)] = "minor"


class Faults(Record):
    findings: list[_Fault]


def discover_with_model(folder: Folder) -> Rows[Proposal]:
    """Add a chat model's proposals from four angles, after one round of critique, and let it name the groups.

    The model is the one that AXISKIT_CHAT_COMMAND names, or AXISKIT_CHAT_URL and AXISKIT_CHAT_MODEL. It is sent the
    map and a sample of the sources: their titles, a few details and the start of their abstracts.

    Returns:
        Every proposal, the model's new ones first. Their `origin` is model, and they wait until you accept them.

    Example:
        >>> study.discover_with_model()  # doctest: +SKIP
    """
    chat = Chat(folder)
    ideas = []
    for angle in template("prompts.yaml")["angles"]:  # Asked apart, so that no angle leans on another.
        for reply in filter(None, chat.ask(axes_request(folder, angle))):
            ideas += [idea.model_copy(update={"angle": angle}) for idea in reply.axes[:_AXES_AN_ANGLE]]
    proposals = _as_proposals(folder, ideas, chat.name)
    if proposals:
        _criticise(folder, chat, proposals)
    _name_groups(folder, chat)
    _add_proposals(folder, proposals)
    return in_scope(folder, current_proposals(folder))


def attack_with_model(folder: Folder) -> Review:
    """Add a chat model's findings as a hostile critic. They are marked as the model's, and never block.

    The model is chosen as for `discover_with_model`, and is sent the same.

    Returns:
        The review, as `attack` gives it, with the model's among its `findings`.

    Example:
        >>> study.attack_with_model().verdict  # doctest: +SKIP
    """
    chat = Chat(folder)
    for reply in filter(None, chat.ask(critic_request(folder))):
        take_findings(folder, reply, chat.name)
    return attack(folder)


def propose_axis(
    folder: Folder, label: str, why: str, *, questions: Sequence[str] = (), terms: Sequence[str] = ()
) -> Proposal:
    """Propose an axis on a model's or an agent's behalf. It waits with the others until a person accepts it.

    Args:
        label: Its name. One that is on the map, or was proposed already, is refused.
        why: What the map misses without it.
        questions: What it should answer.
        terms: Words to search for.

    Returns:
        The proposal, with the `id` by which to `accept` it.

    Example:
        >>> study.propose_axis("Tenants", "Renters do not choose their heating.").id
        'tenants'
    """
    idea = Idea(name=required(label, "label"), why=required(why, "why"), questions=[*questions], terms=[*terms])
    added = _add_proposals(folder, _as_proposals(folder, [idea], acting().name))
    if not added:
        raise InputError(f"“{label}” is on the map or was proposed already. Propose another.", field="label")
    return added[0]


def axes_request(folder: Folder, only_angle: str = "") -> Request[Axes]:
    angles = template("prompts.yaml")["angles"]
    asked = {name: text for name, text in angles.items() if only_angle in ("", name)}
    return _about_the_plan(folder, "axes", Axes, {"angles": asked})


def critic_request(folder: Folder) -> Request[Faults]:
    return _about_the_plan(folder, "critic", Faults, {})


def take_axes(folder: Folder, reply: Axes, by: str) -> int:
    """Counts the new proposals."""
    most = _AXES_AN_ANGLE * len(template("prompts.yaml")["angles"])
    ideas = _first(reply.axes, most, "axes")
    added = _add_proposals(folder, _as_proposals(folder, ideas, by))
    return len(added)


def take_findings(folder: Folder, reply: Faults, by: str) -> int:
    """Counts them. A model's word never blocks."""
    stated = [fault for fault in reply.findings if fault.message.strip()]
    faults = _first(stated, _MOST_FINDINGS, "findings")
    for fault in faults:
        severity = "major" if fault.severity in ("blocking", "major") else "minor"
        add_finding(folder, fault.message, severity=severity, by=by)
    return len(faults)


def _first(listed: list[R], most: int, what: str) -> list[R]:
    if len(listed) > most:
        notice(f"The reply has {len(listed)} {what}, and only the first {most} were taken.")
    return listed[:most]


def _about_the_plan(folder: Folder, name: str, form: type[R], more: dict[str, Any]) -> Request[R]:
    plan = read_map(folder)
    sources = _shown_sources(folder)
    axes = [axis.model_dump(include={"label", "priority", "questions"}) for axis in plan.axes]
    shared = {**more, "topic": plan.topic, "map": axes, "sources_in_all": len(sources)}
    # An id is a checksum, so those that come first are a fair sample, and the same one each time.
    sample = [Item("sources", _metadata(sources[name])) for name in sorted(sources)[:_SOURCES_SHOWN]]
    return Request(name, form, plan.fingerprint, shared, sample, is_a_sample=True)


def _shown_sources(folder: Folder) -> dict[str, Source]:
    return {source.id: source for source in library(folder).in_scope}


def _metadata(source: Source) -> str:
    summary = " ".join(source.public_abstract[:_START_OF_AN_ABSTRACT].split())
    details = [source.id, source.name[:_LONGEST_TITLE], source.family, source.year, source.site, summary]
    return " | ".join(map(str, filter(None, details)))


def _as_proposals(folder: Folder, ideas: list[Idea], by: str) -> list[Proposal]:
    """One for each name that has grounds, with every angle that raised it."""
    sources = _shown_sources(folder)
    proposals: dict[str, Proposal] = {}
    for idea in ideas:
        label = idea.name.strip()[:_LONGEST_LABEL]
        named = [sources[name] for name in idea.sources if name in sources]
        if not label or not (idea.why or named):
            continue
        fields = idea.model_dump(include={"why", "questions", "terms"})
        fields["evidence"] = [{"signal": source.name, "where": source.url} for source in named]
        proposal = Proposal(id=slug(label), name=label, origin="model", **fields)
        first_of_its_name = proposals.setdefault(proposal.id, proposal)
        voice = f"{by} ({idea.angle})" if idea.angle else by
        first_of_its_name.surfaced_by.append(voice)
    return list(proposals.values())


def _add_proposals(folder: Folder, proposals: list[Proposal]) -> list[Proposal]:
    """Those that are new, which now head the list."""
    current_proposals(folder)  # Slow the first time, so not under the lock.
    with lock(folder):
        current = current_proposals(folder)
        labels = [earlier.label for earlier in current] + [axis.label for axis in read_map(folder).axes]
        taken = {earlier.id for earlier in current} | set(map(slug, labels))
        new = [proposal for proposal in proposals if proposal.id not in taken]
        keep_proposals(folder, [*new, *current])
    return new


def _criticise(folder: Folder, chat: Chat, proposals: list[Proposal]) -> None:
    """An objection is written into its proposal."""
    request = _about_the_plan(folder, "critique", _Objections, {})
    request.items = [Item("proposed", {"name": proposal.label, "why": proposal.why}) for proposal in proposals]
    by_id = {proposal.id: proposal for proposal in proposals}
    for reply in filter(None, chat.ask(request)):
        for objection in reply.objections:
            if objection.why and (doubted := by_id.get(slug(objection.name))):
                doubted.confidence = "low"
                doubted.why = f"{doubted.why} Objection: {objection.why}"


def _name_groups(folder: Folder, chat: Chat) -> None:
    """The groups of sources that wait for a decision get the model's names."""
    plan = read_map(folder)
    sources = _shown_sources(folder)
    groups = [group for group in discover(folder) if group.origin == "sources" and group.promoted == "watch"]
    numbered = {str(number): group for number, group in enumerate(groups, 1)}
    items = []
    for number, group in numbered.items():
        titles = [sources[name].name[:_LONGEST_TITLE] for name in group.sources if name in sources]
        items.append(Item("groups", {"id": number, "sources": titles[:_SOURCES_A_GROUP]}))
    request = Request("names", _Names, plan.fingerprint, {"topic": plan.topic}, items)
    ideas = [idea for reply in filter(None, chat.ask(request)) for idea in reply.groups]
    names = {numbered[idea.id].id: idea for idea in ideas if idea.id in numbered and idea.name.strip()}
    with lock(folder):
        proposals = [_renamed(proposal, names.get(proposal.id), chat.name) for proposal in current_proposals(folder)]
        keep_proposals(folder, proposals)


def _renamed(proposal: Proposal, idea: Idea | None, by: str) -> Proposal:
    if not idea:
        return proposal
    label = idea.name[:_LONGEST_LABEL]
    questions = idea.questions or proposal.questions
    return proposal.model_copy(update={"label": label, "questions": questions, "surfaced_by": [by]})
