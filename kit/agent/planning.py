"""An agent's tools for the plan and its tasks. A docstring is what the agent reads about its tool."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from pydantic import Field

from kit.agent import results
from kit.library.sources import by_id
from kit.plan.tasks.schedule import PHASES
from kit.readers.records.source import address_of
from kit.store.actors import analyst
from kit.store.files import file_slug, write
from kit.study import Study
from kit.work.activity import log_step

PAGE = 30  # Rows in one result. More would save calls, and fill the agent's context.
_MOST_NEW_SOURCES = 500  # In one call, which bounds what an agent in a loop can add at once.
Start = Annotated[int, Field(ge=0, description=f"How many to skip. A page has {PAGE}.")]
Phase = Literal[*PHASES]  # type: ignore[valid-type]


def status(study: Study) -> results.Standing:
    """Where the study stands: its topic, axes and questions, the gate, the tasks, and what comes next. Start here."""
    about = study.overview()
    progress = study.status()
    axes = [results.AxisBrief(id=axis.id, label=axis.label, questions=axis.questions) for axis in study.map().axes]
    waiting = [proposal for proposal in study.proposals() if proposal.promoted == "watch"]
    gate = progress.gate
    if progress.override:
        gate += ", but open by the analyst's override"
    return results.Standing(
        topic=about.topic,
        axes=axes,
        waiting_proposals=[proposal.label for proposal in waiting if proposal.origin != "sources"],
        gate=gate,
        tasks=progress.tasks,
        sources=about.sources,
        documents=about.documents,
        next_steps=[action.detail for action in progress.next_actions],
        problems=progress.problems[:PAGE],
    )


def list_sources(study: Study, axis: str = "", words: str = "", start: Start = 0) -> results.Sources:
    """List the study's sources and saved documents, or those of one axis, or those with these words in the title."""
    wanted = _sources_and_documents(study)
    if axis:
        study.map().axis(axis)  # Refuses one that the map lacks.
        wanted = [source for source in wanted if source.axis == axis]
    wanted = [source for source in wanted if words.casefold() in source.title.casefold()]
    return results.Sources(total=len(wanted), sources=wanted[start : start + PAGE])


def _sources_and_documents(study: Study) -> list[results.ListedSource]:
    """Each source in scope, and then the documents that belong to none of them."""
    saved = {document.source: document for document in study.documents() if document.status == "usable"}
    records = by_id(study)
    listed = []
    for source in study.placements():
        if source.duplicate_of or source.out_of_scope:
            continue
        document = saved.pop(source.id, None)
        saved_as = document.id if document else None
        address = address_of(records[source.id])
        listed.append(results.ListedSource(title=source.title, url=address, axis=source.axis, document=saved_as))
    for document in saved.values():
        listed.append(results.ListedSource(title=document.title, url=document.address, axis=None, document=document.id))
    return listed


def propose_axis(study: Study, label: str, why: str, questions: list[str], terms: list[str]) -> results.Done:
    """Propose a part of the topic that the map lacks, with questions and search terms. The analyst decides on it."""
    proposal = study.propose_axis(label, why, questions=questions, terms=terms)
    return _done(study, f"Proposed the axis “{proposal.label}”, which waits for the analyst.")


def propose_sources(
    study: Study, sources: Annotated[list[results.NewSource], Field(min_length=1, max_length=_MOST_NEW_SOURCES)]
) -> results.Done:
    """Add sources that you found to the study's list. They are only candidates: nothing is fetched or read."""
    records = [source.model_dump() | {"description": source.note} for source in sources]
    with TemporaryDirectory() as scratch:  # The file's name stays on record as who found them.
        file = write(Path(scratch, file_slug(analyst())), json.dumps(records))
        (imported,) = study.import_sources(file)
    done = _done(study, f"Sources added: {imported.added}. Known already: {imported.duplicates}.")
    done.notes = [problem["message"] for problem in imported.problems]
    return done


def attack(study: Study) -> results.Attack:
    """Look for what the plan left out. Collection waits while the verdict is fail.

    Answer a finding by proposing an axis or sources. Only the analyst can fix the map, accept a risk or override.
    """
    review = study.attack()
    log_step(study, f"Attacked the plan: {review.verdict.replace('_', ' ')}.")
    serious = [finding for finding in review.findings if finding.severity != "minor"]
    return results.Attack(
        verdict=review.verdict,
        findings=[
            results.ShortFinding(severity=finding.standing, message=finding.message) for finding in serious[:PAGE]
        ],
        minor_findings=len(review.findings) - len(serious),
    )


def raise_finding(study: Study, message: str, severity: Literal["major", "minor"] = "minor") -> results.Done:
    """Tell the analyst of something that the plan leaves out, and that the attack missed. It never blocks."""
    study.add_finding(message, severity=severity, by=analyst())
    return _done(study, "Put a finding before the analyst.")


def schedule_tasks(study: Study, phase: Phase) -> results.Done:
    """Make a task of this phase for each axis that has none. From collection on, the gate must be open."""
    wave = study.schedule(phase)
    return _done(study, f"Tasks made for {phase}: {len(wave.tasks)}.")


def take_task(study: Study) -> results.TaskOffer:
    """Take the most urgent free task, for an hour. Its brief says what to do, and what to hand in."""
    offer = study.next_task(analyst())
    if not offer.task:
        return results.TaskOffer(task=None, brief="No task is free. `status` says why.")
    log_step(study, f"Took the task {offer.task.task_id}: {offer.task.title}.")
    return results.TaskOffer(task=offer.task.task_id, brief=offer.brief)


def finish_task(study: Study, task: str, files: dict[str, str] | None = None, failed: str = "") -> results.Done:
    """Hand in a task that you took. `files` has the text of each output, under the path that the brief gives.

    They are checked, and you can correct them and call again. If the task cannot be done, say why in `failed`.
    """
    study.done(task, files=files, failed=failed or None)
    if failed:
        return _done(study, f"The task {task} failed: {failed}")
    return _done(study, f"The task {task} is done.")


def _done(study: Study, outcome: str) -> results.Done:
    log_step(study, outcome)
    return results.Done(outcome=outcome)
