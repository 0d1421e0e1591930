"""An agent's tools for the plan and its tasks. A docstring is what the agent reads about its tool."""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from kit.library.imports import import_content
from kit.library.library import library
from kit.plan.discovery.landscape import TEXT_CHARACTERS
from kit.plan.discovery.placements import source_axes
from kit.plan.tasks.schedule import PHASES
from kit.readers.records.source import address_of
from kit.store.actors import acting
from kit.store.files import file_slug
from kit.store.folder import refuse_links
from kit.study import Study
from kit.work.activity import log_step

PAGE = 30  # Rows in one result. More would save calls, and fill the agent's context.
_SCREENED_AT_ONCE = 10  # Each comes with its abstract.
_MOST_NEW_SOURCES = 500  # In one call, which bounds what an agent in a loop can add at once.

Result = dict[str, Any]
"""What a tool gives. Each is short, and keeps strangers' words in fields of their own."""
Start = Annotated[int, Field(ge=0, description=f"How many to skip. A page has {PAGE}.")]
Phase = Literal[*PHASES]  # type: ignore[valid-type]


class NewSource(BaseModel):
    title: str
    url: str = ""
    doi: str = ""
    year: int | None = None
    note: str = Field("", description="What it could settle, in your words.")


def status(study: Study) -> Result:
    """Where the study stands: its topic, axes and questions, the gate, the tasks, and what comes next. Start here."""
    about = study.overview()
    progress = study.status()
    waiting = [proposal for proposal in study.proposals() if proposal.promoted == "watch"]
    gate = progress.gate
    if progress.override:
        gate += ", but open by the analyst's override"
    return {
        "topic": about.topic,
        "axes": [{"id": axis.id, "label": axis.label, "questions": axis.questions} for axis in study.map().axes],
        "waiting_proposals": [proposal.label for proposal in waiting if proposal.origin != "sources"],
        "gate": gate,
        "tasks": progress.tasks,
        "sources": about.sources,
        "documents": about.documents,
        "next_steps": [action.detail for action in progress.next_actions],
        "problems": progress.problems[:PAGE],
    }


def list_sources(study: Study, axis: str = "", words: str = "", start: Start = 0) -> Result:
    """List the study's sources and saved documents, or those of one axis, or those with these words in the title.

    A source's `axis` is often a guess of the kit's. Its `document` is the id of its saved text, if the study has it.
    """
    saved = {document.source: document for document in study.documents() if document.status == "usable"}
    axes = source_axes(study)
    listed: list[Result] = []
    for source in library(study).in_scope:
        name = saved.pop(source.id).id if source.id in saved else None
        listed.append({"title": source.name, "url": address_of(source), "axis": axes.get(source.id), "document": name})
        if source.retracted:
            listed[-1]["retracted"] = True
    for document in saved.values():  # Those that belong to no source in scope.
        listed.append({"title": document.title, "url": document.address, "axis": None, "document": document.id})
    if axis:
        study.map().axis(axis)  # Refuses one that the map lacks.
        listed = [source for source in listed if source["axis"] == axis]
    listed = [source for source in listed if words.casefold() in source["title"].casefold()]
    return {"total": len(listed), "sources": listed[start : start + PAGE]}


def screen_sources(
    study: Study, keep: list[str] | None = None, drop: list[str] | None = None, axis: str = "", reason: str = ""
) -> Result:
    """Keep or drop sources by their ids, and get the next ones to judge by title and abstract, the likeliest first.

    Call it with nothing to begin. `axis` is for the kept ones, and `reason` for the dropped. Each decision is marked as
    a machine's, and the analyst can take it back. Stop when `likely_left` is near 0: the unread stay in scope.
    """
    coming = study.screen(keep or (), drop or (), axis=axis or None, reason=reason, count=_SCREENED_AT_ONCE)
    if keep or drop:
        log_step(study, f"Screened sources. Kept: {len(keep or ())}. Dropped: {len(drop or ())}.")
    for source in coming.sources:
        source.abstract = source.abstract[:TEXT_CHARACTERS]
    return coming.model_dump(exclude={"by_machines": True, "sources": {"__all__": {"why"}}})


def propose_axis(study: Study, label: str, why: str, questions: list[str], terms: list[str]) -> Result:
    """Propose a part of the topic that the map lacks, with questions and search terms. The analyst decides on it."""
    proposal = study.propose_axis(label, why, questions=questions, terms=terms)
    return _done(study, f"Proposed the axis “{proposal.label}”, which waits for the analyst.")


def propose_sources(
    study: Study, sources: Annotated[list[NewSource], Field(min_length=1, max_length=_MOST_NEW_SOURCES)]
) -> Result:
    """Add sources that you found to the study's list. They are only candidates: nothing is fetched or read."""
    refuse_links(study.path)  # As each of a study's own calls does before it writes.
    records = [source.model_dump() | {"description": source.note} for source in sources]
    imported = import_content(study, json.dumps(records), file_slug(acting().name))  # Under the name of who found them.
    done = _done(study, f"Sources added: {imported.added}. Known already: {imported.duplicates}.")
    return done | {"notes": [problem["message"] for problem in imported.problems]}


def attack(study: Study) -> Result:
    """Look for what the plan left out. Collection waits while the verdict is fail.

    Answer a finding by proposing an axis or sources. Only the analyst can fix the map, accept a risk or override.
    """
    review = study.attack()
    log_step(study, f"Attacked the plan: {review.verdict.replace('_', ' ')}.")
    serious = [finding for finding in review.findings if finding.severity != "minor"]
    return {
        "verdict": review.verdict,
        "findings": [{"severity": finding.standing, "message": finding.message} for finding in serious[:PAGE]],
        "minor_findings": len(review.findings) - len(serious),
    }


def raise_finding(study: Study, message: str, severity: Literal["major", "minor"] = "minor") -> Result:
    """Tell the analyst of something that the plan leaves out, and that the attack missed. It never blocks."""
    study.add_finding(message, severity=severity, by=acting().name)
    return _done(study, "Put a finding before the analyst.")


def schedule_tasks(study: Study, phase: Phase) -> Result:
    """Make a task of this phase for each axis that has none. From collection on, the gate must be open."""
    wave = study.schedule(phase)
    return _done(study, f"Tasks made for {phase}: {len(wave.tasks)}.")


def take_task(study: Study) -> Result:
    """Take the most urgent free task, for an hour. Its brief says what to do, and what to hand in.

    `task` is null when none is free.
    """
    offer = study.next_task(acting().name)
    if not offer.task:
        return {"task": None, "brief": "No task is free. `status` says why."}
    log_step(study, f"Took the task {offer.task.task_id}: {offer.task.title}.")
    return {"task": offer.task.task_id, "brief": offer.brief}


def finish_task(study: Study, task: str, files: dict[str, str] | None = None, failed: str = "") -> Result:
    """Hand in a task that you took. `files` has the text of each output, under the path that the brief gives.

    They are checked, and you can correct them and call again. If the task cannot be done, say why in `failed`.
    """
    study.done(task, files=files, failed=failed or None)
    if failed:
        return _done(study, f"The task {task} failed: {failed}")
    return _done(study, f"The task {task} is done.")


def _done(study: Study, outcome: str) -> Result:
    log_step(study, outcome)
    return {"outcome": outcome}
