"""The completeness attack: put the plan's review on file, and take the analyst's answers to its findings."""

from contextlib import suppress

from kit.library.sources import edit_sources
from kit.plan.attack.findings import (
    DECISIONS,
    ID_LENGTH,
    Closed,
    Finding,
    Fix,
    Raised,
    RiskReopened,
    acceptance_of,
    answers,
)
from kit.plan.attack.gate import Review, review_now, review_on_file, save_review, with_tasks
from kit.plan.map.domain_map import Axis, read_map, urgency
from kit.plan.map.edits import add_axes, edit_axis, merge_axes, place_group
from kit.plan.map.history import undoable
from kit.plan.tasks.markers import progress
from kit.plan.tasks.schedule import QUERIES_A_TASK, add_wave, queries_for, schedule, usual_queries
from kit.store import yamlfile
from kit.store.errors import InputError, NoSuch, required
from kit.store.files import checksum, now
from kit.store.folder import Folder, is_read_only, lock
from kit.store.notices import notice
from kit.web.scouts import asked_queries


def attack(folder: Folder) -> Review:
    """Look for what the plan left out, and put the verdict on file.

    Collection can be scheduled once the verdict is pass or conditional_pass. A changed map needs a new attack.

    Returns:
        The review: its `verdict`, and its `findings`, the worst first. Each has an `id`, a `severity` (blocking, major
        or minor), a `message`, its `grounds` and a `fix`.

    Example:
        >>> review = study.attack()
        >>> review.verdict
        'fail'
        >>> review.findings[0].message
        'No axis looks for evidence against the topic.'
    """
    review = review_now(folder)  # Slow the first time, so not under the lock.
    if is_read_only(folder):
        notice("This study is read-only, so the review was not put on file.")
    else:
        with lock(folder):
            _give_acceptances_their_sources(folder)
            review = review_now(folder)
            save_review(folder, review)
    return Review(verdict=review.verdict, findings=with_tasks(folder, review.findings))


def add_finding(
    folder: Folder, message: str, *, severity: str = "major", kind: str = "missing_perspective", by: str = ""
) -> Review:
    """Put a finding of your own before the gate, and attack again.

    It stays until you mark it as fixed with `apply_fix`, or accept its risk. The same message again gives that finding
    the new severity.

    Args:
        message: What the plan lacks, in a sentence.
        severity: blocking, major or minor. Only a blocking one shuts the gate.
        kind: missing_axis, missing_perspective, no_counter_evidence, overlap, skew, weak_axis, policy or unsaturated.
        by: Who raised it, if not you. With a name, a finding that was marked as fixed is not raised again.

    Returns:
        The new review, as from `attack`.

    Example:
        >>> review = study.add_finding("Tenants have no voice here.", severity="minor")
        >>> review.findings[-1].message
        'Tenants have no voice here.'
    """
    message = required(message, "message")
    fields = {
        "id": checksum(message + now())[:ID_LENGTH],
        "kind": kind,
        "severity": severity,
        "message": message,
        "fix": Fix(action="close", label="Mark as fixed"),
    }
    finding = yamlfile.validate(Finding, fields)
    answered = answers(folder)
    same_message = [raised for raised in answered.raised.values() if raised.finding.message == message]
    still_open = [raised for raised in same_message if raised.finding.id not in answered.closed]
    if still_open:
        latest = still_open[-1]
        finding.id = latest.finding.id
        is_news = latest.finding.severity != finding.severity and by in ("", latest.by)
    else:
        is_news = not (same_message and by)  # A rerun of a critic reopens nothing.
    if is_news:
        DECISIONS.append(folder, Raised(finding=finding), by=by)
    return attack(folder)


def accept_risk(folder: Folder, finding: str, reason: str) -> Review:
    """Go on in spite of a finding, and attack again.

    Args:
        finding: The finding's id.
        reason: Why the study can live with it. It stays on file, and shows in the review and the brief.

    Returns:
        The new review, in which the finding has the reason as `accepted` and blocks no more.

    Example:
        >>> blocking = study.attack().findings[0]
        >>> study.accept_risk(blocking.id, "Another team looks at failures.").verdict
        'conditional_pass'
    """
    acceptance = acceptance_of(_find(folder, finding), required(reason, "reason"))
    DECISIONS.append(folder, acceptance)
    return attack(folder)


def not_applicable(folder: Folder, finding: str, reason: str) -> Review:
    """Answer that a missing perspective does not apply, and attack again.

    Unlike `accept_risk`, this leaves no risk, and `discover` stops proposing that angle.

    Args:
        finding: The id of a finding of the kind missing_perspective that does not block.
        reason: Why it does not apply. It stays on file.

    Returns:
        The new review, in which the finding is `not_applicable`.

    Example:
        >>> grid = next(finding for finding in study.attack().findings if "grid" in finding.message)
        >>> study.not_applicable(grid.id, "The grid is out of our hands.").findings[-1].standing
        'not applicable'
    """
    with lock(folder):
        chosen = _find(folder, finding)
        if chosen.kind != "missing_perspective" or chosen.severity == "blocking":
            raise InputError("only a missing perspective that does not block can be set aside so. Accept its risk.")
        acceptance = acceptance_of(chosen, required(reason, "reason"))
        acceptance.not_applicable = True
        DECISIONS.append(folder, acceptance)
    return attack(folder)


def reopen_risk(folder: Folder, finding: str) -> Review:
    """Take back the acceptance of a finding's risk, or the answer that it does not apply, and attack again.

    Args:
        finding: The finding's id.

    Returns:
        The new review, in which the finding counts again.

    Example:
        >>> blocking = study.attack().findings[0]
        >>> review = study.accept_risk(blocking.id, "Another team looks at failures.")
        >>> study.reopen_risk(blocking.id).verdict
        'fail'
    """
    acceptances = answers(folder).acceptances_of(_find(folder, finding))
    if not acceptances:
        raise NoSuch("acceptance", f'the risk of the finding "{finding}" has not been accepted.')
    groups = [acceptance.sources for acceptance in acceptances if acceptance.sources is not None]
    DECISIONS.append(folder, RiskReopened(finding=finding, groups=groups))
    return attack(folder)


def apply_fix(folder: Folder, finding: str, *, into: str = "", out_of_scope: str | None = None) -> Review:
    """Apply the fix that a finding offers, and attack again.

    A fix adds, edits or merges an axis, adds a scouting task, puts sources out of scope, or closes a finding of yours.

    Args:
        finding: The finding's id.
        into: The id of an axis. The finding's sources are placed there, instead of the fix.
        out_of_scope: A reason. The finding's sources are put out of scope, instead of the fix.

    Returns:
        The new review, as from `attack`.

    Example:
        >>> blocking = study.attack().findings[0]
        >>> study.apply_fix(blocking.id).verdict
        'conditional_pass'
        >>> study.map().axes[-1].label
        'Controversies and failures'
    """
    with lock(folder):
        chosen = _find(folder, finding)
        if not into and out_of_scope is None:
            _apply(folder, chosen, chosen.fix or Fix(action="close", label=""))
        elif not chosen.sources:
            notice("This finding names no sources, so nothing was changed. To go on in spite of it, accept its risk.")
        elif into:
            place_group(folder, chosen.sources, read_map(folder).axis(into).id)
            if out_of_scope:
                notice("The sources were placed, so the reason to put them out of scope was not used.")
        else:
            edit_sources(folder, chosen.sources, out_of_scope=required(out_of_scope or "", "reason"))
    return attack(folder)


def _apply(folder: Folder, finding: Finding, fix: Fix) -> None:
    match fix.action:
        case "exclude":
            edit_sources(folder, finding.sources, out_of_scope=fix.details["reason"])
        case "add_axis":
            with undoable(folder):
                (added,) = add_axes(folder, [Axis(**fix.details)])
                if finding.kind == "missing_axis":
                    place_group(folder, finding.sources, added.id)
            if progress(folder):
                schedule(folder, "source-scout")
        case "edit_axis":
            edit_axis(folder, finding.axis or "", **fix.details)
        case "merge_axes":
            merge_axes(folder, finding.axis or "", fix.details["into"])
        case "scout":
            _add_scouting(folder, finding, fix)
        case "close":
            DECISIONS.append(folder, Closed(finding=finding.id))


def _add_scouting(folder: Folder, finding: Finding, fix: Fix) -> None:
    """The task gets the fix's queries that nobody has asked yet."""
    plan = read_map(folder)
    if not plan.axes:
        raise InputError("the map has no axis to give this task to. Add one first.")
    if finding.task:
        return
    most_urgent = max(plan.axes, key=lambda axis: urgency(axis.priority))
    axis = plan.axis(finding.axis or most_urgent.id)
    asked = asked_queries(folder) | set(usual_queries(plan, axis))
    queries = [query for query in queries_for(plan, fix.details["terms"]) if query not in asked]
    if not queries:
        notice("The built-in scouts have no new query for this, so its task needs a person or an agent.")
    add_wave(folder, "source-scout", [axis], instruction=fix.details["instruction"], queries=queries[:QUERIES_A_TASK])


def _find(folder: Folder, name: str) -> Finding:
    """The finding as the plan gives it now, so that a fix is never applied twice."""
    for finding in with_tasks(folder, review_now(folder).findings):
        if finding.id == name:
            return finding
    raise NoSuch("finding", f'the plan has no finding "{name}" now. Attack it again to see its findings.')


def _give_acceptances_their_sources(folder: Folder) -> None:
    """For stored studies: one of format 1 names its group by a label. The review on file still has the sources."""
    old = {name: acceptance for name, acceptance in answers(folder).acceptances.items() if acceptance.version == 1}
    if not old:
        return
    with suppress(InputError):
        review = review_on_file(folder)
        if not review:
            return
        for finding in review.findings:
            if finding.kind == "missing_axis" and finding.sources and finding.id in old:
                renewed = acceptance_of(finding, old[finding.id].reason)
                renewed.sources = finding.sources
                DECISIONS.append(folder, renewed, by=old[finding.id].by)
