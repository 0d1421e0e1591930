"""The completeness attack: put the plan's review on file, and take the analyst's answers to its findings."""

from contextlib import suppress

from kit.plan.attack.decisions import DECISIONS, acceptance_of, answers
from kit.plan.attack.findings import Finding, Fix
from kit.plan.attack.review import Review, review_now, review_on_file, save_review
from kit.plan.map import map_edits
from kit.plan.map.domain_map import Axis, read_map, urgency
from kit.plan.map.history import undoable
from kit.plan.map.placing import place_group
from kit.plan.tasks.markers import progress
from kit.plan.tasks.schedule import QUERIES_A_TASK, add_wave, queries_for, schedule, usual_queries
from kit.sources.catalog import edit_sources
from kit.sources.scouts import asked_queries
from kit.store import dict_ledger as ledger
from kit.store import yamlfile
from kit.store.errors import InputError, required
from kit.store.files import checksum, now
from kit.store.folder import Folder, is_read_only, lock
from kit.store.notices import notice


def attack(folder: Folder) -> Review:
    """Look for what the plan left out, and put the verdict on file."""
    review = review_now(folder)  # Slow the first time, so not under the lock.
    if is_read_only(folder):
        notice("This study is read-only, so the review was not put on file.")
        return review
    with lock(folder):
        _give_acceptances_their_sources(folder)
        review = review_now(folder)
        save_review(folder, review)
    return review


def add_finding(
    folder: Folder, message: str, *, severity: str = "major", kind: str = "missing_perspective", by: str = ""
) -> Review:
    """Put a finding of your own before the gate. It stays until it is marked as mended or accepted.

    The same message again gives that finding the new severity.
    """
    message = required(message, "message")
    fields = {"id": checksum(message + now())[:8], "kind": kind, "severity": severity, "message": message}
    finding = yamlfile.validate(Finding, {**fields, "fix": Fix(action="close", label="Mark as mended")})
    answered = answers(folder)
    earlier = [name for name, event in answered.raised.items() if event["finding"]["message"] == message]
    still_open = [name for name in earlier if name not in answered.closed]
    if still_open:
        finding.id = still_open[-1]
        event = answered.raised[finding.id]
        is_news = event["finding"]["severity"] != finding.severity and by in ("", event["by"])
    else:
        is_news = not (earlier and by)  # A rerun of a critic reopens nothing.
    if is_news:
        ledger.append(folder, DECISIONS, {"event": "add", "finding": finding.model_dump(exclude={"by"})}, by=by)
    return attack(folder)


def accept_risk(folder: Folder, finding: str, reason: str) -> Review:
    """Go on in spite of a finding. The reason stays on file and in the review."""
    ledger.append(folder, DECISIONS, acceptance_of(_find(folder, finding), required(reason, "reason")))
    return attack(folder)


def not_applicable(folder: Folder, finding: str, reason: str) -> Review:
    """Answer that a missing perspective does not apply. The reason stays on file, and no risk is left."""
    with lock(folder):
        found = _find(folder, finding)
        if found.kind != "missing_perspective" or found.severity == "blocking":
            raise InputError("only a missing perspective that does not block can be set aside so. Accept its risk.")
        answer = acceptance_of(found, required(reason, "reason"))
        ledger.append(folder, DECISIONS, {**answer, "not_applicable": True})
    return attack(folder)


def reopen_risk(folder: Folder, finding: str) -> Review:
    """Take back the acceptance of a finding's risk, or the answer that it does not apply."""
    if not (acceptances := answers(folder).acceptances_of(_find(folder, finding))):
        raise InputError(f'the risk of the finding "{finding}" has not been accepted.')
    groups = [event["sources"] for event in acceptances if "sources" in event]
    ledger.append(folder, DECISIONS, {"event": "reopen", "finding": finding, "groups": groups})
    return attack(folder)


def apply_fix(folder: Folder, finding: str, *, into: str = "", out_of_scope: str | None = None) -> Review:
    """Apply a finding's fix and attack again. Or put its sources `into` an axis, or `out_of_scope` with a reason."""
    with lock(folder):
        found = _find(folder, finding)
        if into or out_of_scope is not None:
            _answer_for_its_sources(folder, found, into, out_of_scope)
        else:
            _apply(folder, found, found.fix or Fix(action="close", label=""))
    return attack(folder)


def waiting(folder: Folder) -> dict[str, str]:
    """The ids of the tasks still to do, by their instruction."""
    return {task.instruction: task.task_id for task in progress(folder).tasks if task.is_open}


def _answer_for_its_sources(folder: Folder, finding: Finding, into: str, out_of_scope: str | None) -> None:
    if not finding.sources:
        notice("This finding names no sources, so nothing was changed. To go on in spite of it, accept its risk.")
    elif into:
        place_group(folder, finding.sources, read_map(folder).axis(into).id)
        if out_of_scope:
            notice("The sources were placed, so the reason to put them out of scope was not used.")
    else:
        edit_sources(folder, finding.sources, out_of_scope=required(out_of_scope or "", "reason"))


def _apply(folder: Folder, finding: Finding, fix: Fix) -> None:
    match fix.action:
        case "exclude":
            edit_sources(folder, finding.sources, out_of_scope=fix.details["reason"])
        case "add_axis":
            _add_axis(folder, finding, Axis(**fix.details))
        case "edit_axis":
            map_edits.edit_axis(folder, finding.axis or "", **fix.details)
        case "merge_axes":
            map_edits.merge_axes(folder, finding.axis or "", fix.details["into"])
        case "scout":
            _add_scouting(folder, finding, fix)
        case "close":
            ledger.append(folder, DECISIONS, {"event": "close", "finding": finding.id})


def _add_axis(folder: Folder, finding: Finding, axis: Axis) -> None:
    with undoable(folder):
        (added,) = map_edits.add_axes(folder, [axis])
        if finding.kind == "missing_axis":
            place_group(folder, finding.sources, added.id)
    if progress(folder).tasks:
        schedule(folder, "source-scout")


def _add_scouting(folder: Folder, finding: Finding, fix: Fix) -> None:
    """The task gets the fix's queries that nobody has asked yet."""
    plan = read_map(folder)
    if not plan.axes:
        raise InputError("the map has no axis to give this task to. Add one first.")
    if fix.details["instruction"] in waiting(folder):
        return
    axis = plan.axis(finding.axis) if finding.axis else max(plan.axes, key=lambda axis: urgency(axis.priority))
    asked = asked_queries(folder) | set(usual_queries(plan, axis))
    queries = [query for query in queries_for(plan, fix.details["terms"]) if query not in asked]
    if not queries:
        notice("The built-in scouts have no new query for this, so its task needs a person or an agent.")
    own = {"instruction": fix.details["instruction"], "queries": queries[:QUERIES_A_TASK]}
    add_wave(folder, "source-scout", [axis], **own)


def _find(folder: Folder, name: str) -> Finding:
    """The finding as the plan gives it now, so that a fix is never applied twice."""
    for found in review_now(folder).findings:
        if found.id == name:
            return found
    raise InputError(f'the plan has no finding "{name}" now. Attack it again to see its findings.')


def _give_acceptances_their_sources(folder: Folder) -> None:
    """One of format 1 names its group by a label alone. The review that is about to be replaced has the sources."""
    old = {name: event for name, event in answers(folder).acceptances.items() if event.get("version") == 1}
    with suppress(InputError):
        review = review_on_file(folder) if old else None
        for finding in review.findings if review else []:
            if finding.kind == "missing_axis" and finding.sources and finding.id in old:
                event = old[finding.id]
                again = acceptance_of(finding, event["reason"]) | {"sources": finding.sources}
                ledger.append(folder, DECISIONS, again, by=event["by"])
