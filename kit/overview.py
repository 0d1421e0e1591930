"""A study in a few facts, and the values that its calls take."""

from kit.assistant.chat import has_chat_model
from kit.audit.stored import reports
from kit.evidence.actions import CONFLICT_TYPES
from kit.judge.judge import Judge
from kit.library.documents import documents
from kit.library.library import library
from kit.library.manifest import AUTHORITIES, CLASSIFICATIONS
from kit.library.sources import families_in_use
from kit.plan.discovery.frameworks import kind_names
from kit.plan.map.domain_map import PRIORITIES, axis_labels
from kit.plan.map.edits import starters
from kit.plan.map.history import last_edit
from kit.plan.tasks.schedule import PHASES
from kit.readers.records.fields import family_angles
from kit.readers.records.source import ANGLES
from kit.store.folder import Folder, read_run
from kit.store.records import Record
from kit.web.scouts import scout_addresses
from kit.work.activity import AgentStep, last_steps
from kit.work.scouting import topic_query

_AGENT_STEPS = 20  # Enough to follow what an agent is doing, and few enough for a screen.


class Overview(Record):
    topic: str
    first_guess: str
    sources: int
    """In scope, with no duplicates and none that is denied."""
    denied: int
    documents: int
    reports: int
    can_undo: bool
    query: str
    """What `scout` would send."""
    scouts: dict[str, str]
    judge: str
    has_chat_model: bool
    agent_steps: list[AgentStep]
    """The last that agents took through the MCP server, the latest first."""


def overview(folder: Folder) -> Overview:
    """The topic, the counts, and what the study is set up to use.

    Returns:
        The `topic` and `first_guess`, the numbers of `sources` in scope, `documents` and `reports`, the `scouts` and
        the `judge` in use, and the last `agent_steps`.

    Example:
        >>> study.overview().sources
        44
    """
    run = read_run(folder)
    return Overview(
        topic=run.topic,
        first_guess=run.first_guess,
        sources=len(library(folder).in_scope),
        denied=len(library(folder).denied),
        documents=len(documents(folder)),
        reports=len(reports(folder)),
        can_undo=bool(last_edit(folder)),
        query=topic_query(folder),
        scouts=scout_addresses(folder),
        judge=Judge(folder).kind,
        has_chat_model=has_chat_model(),
        agent_steps=last_steps(folder, _AGENT_STEPS),
    )


def choices(folder: Folder) -> dict[str, dict[str, str]]:
    """The values that the study's calls take, for each kind of argument.

    Returns:
        For each of axis, angle, kind, family, priority, template, phase, authority, classification and conflict, its
        values, each with its name on a screen.

    Example:
        >>> list(study.choices()["priority"])
        ['critical', 'high', 'medium', 'low']
    """
    listed = {
        "family": sorted({*family_angles(), *families_in_use(folder)}),
        "priority": list(PRIORITIES),
        "template": list(starters()["maps"]),
        "phase": list(PHASES),
        "authority": AUTHORITIES,
        "classification": CLASSIFICATIONS,
        "conflict": list(CONFLICT_TYPES),
    }
    named = {"axis": axis_labels(folder), "angle": ANGLES, "kind": kind_names("en")}
    for argument, values in listed.items():
        named[argument] = {value: value for value in values}
    return named
