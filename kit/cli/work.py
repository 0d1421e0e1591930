"""Commands that get tasks done, and that run or share a whole study."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from kit.cli.app import AllowPrivate, Json, StudyPath, app, show
from kit.exports.files import EXPORTS
from kit.readers.report.claims import report_text
from kit.store.errors import InputError
from kit.study import Study


@app.command()
def lab(
    study: Annotated[
        Path | None, Argument(metavar="[STUDY]", help="The default is the last one opened here, else the example.")
    ] = None,
    port: int = 8888,
    browser: Annotated[bool, Option(help="Open a browser.")] = True,
    example: Annotated[bool, Option("--example", help="Open a fresh copy of the example.")] = False,
    listing: Annotated[bool, Option("--list", help="List the studies known here, and open none.")] = False,
    fresh: Annotated[bool, Option("--fresh-notebooks", help="Set notebooks with others' code aside.")] = False,
) -> None:
    """Open a study in JupyterLab, with its own copy of the notebooks."""
    from kit.views.lab import listed_studies, open_lab, study_to_open

    if listing:
        show(False, None, listed_studies() or ["No study is in this folder, or was opened from it."])
    else:
        open_lab(study_to_open(study, example), port, browser, fresh)


@app.command(context_settings={"allow_extra_args": True})
def run(
    context: Context,
    study: StudyPath,
    topic: Annotated[str, Option(help="Needed for a new study.")] = "",
    sources: Annotated[
        list[Path] | None, Option(metavar="FILE", help="An export to import. Repeat it for more.")
    ] = None,
    report: Annotated[Path | None, Option(metavar="FILE", help="A report to audit.")] = None,
    names: Annotated[list[str] | None, Option("-p", metavar="NAME VALUE", help="A notebook parameter.")] = None,
    own: Annotated[bool, Option("--own-notebooks", help="Run the code in the study's notebooks/ folder.")] = False,
    as_json: Json = False,
) -> None:
    """Run the notebooks, and write one page to share."""
    from kit.views.rerun import run as run_notebooks

    names = names or []
    values = context.args  # An option takes one word, so each value is left over as an argument.
    if len(names) != len(values):
        raise InputError("each -p takes a name and a value, as in -p phase site-profile.")
    result = run_notebooks(
        study,
        topic=topic,
        sources=sources or [],
        report=report,
        parameters=dict(zip(names, values, strict=True)),
        own=own,
    )
    show(as_json, result, [*result.changes, f"Open {result.html}"])


@app.command("next")
def next_(
    study: StudyPath,
    worker: Annotated[str, Option(help="Your name.")],
    minutes: Annotated[float, Option(help="How long the lease lasts.")] = 60,
    as_json: Json = False,
) -> None:
    """Lease the most urgent free task, and print its brief."""
    offer = Study(study).next_task(worker, minutes=minutes)
    show(as_json, offer, [offer.brief or "No task is free. `axiskit status` says why."])


@app.command()
def done(
    study: StudyPath,
    task_id: str,
    failed: Annotated[str | None, Option(metavar="REASON", help="Record a failure.")] = None,
    as_json: Json = False,
) -> None:
    """Check a task's outputs, and write its marker."""
    marker = Study(study).done(task_id, failed=failed)
    show(as_json, {"marker": marker}, [f"Wrote {marker}"])


@app.command()
def retry(study: StudyPath, task_id: Annotated[str, Argument()] = "", as_json: Json = False) -> None:
    """Make a task pending again, or every failed one."""
    tasks = Study(study).retry(task_id)
    show(as_json, {"tasks": tasks}, [f"Pending again: {', '.join(tasks) or 'none'}"])


@app.command()
def work(
    study: StudyPath,
    command: Annotated[str, Option(help="An agent's command line. It gets the brief on standard input.")] = "",
    jobs: Annotated[int, Option(help="How many tasks at once.")] = 4,
    minutes: Annotated[float, Option(help="The agent's time limit for a task.")] = 30,
    allow_private: AllowPrivate = False,
    as_json: Json = False,
) -> None:
    """Do the free tasks, with the built-in workers or an agent."""
    counts = Study(study).work(command=command, jobs=jobs, minutes=minutes, allow_private=allow_private)
    lines = [f"{counts['done']} done, {counts['failed']} failed"]
    lines += [f"Next: {action.detail}" for action in Study(study).status().next_actions]
    show(as_json, counts, lines)


@app.command()
def remove(
    study: StudyPath,
    document: Annotated[list[str] | None, Option(metavar="ID", help="Repeat it for more.")] = None,
    report: Annotated[str, Option(metavar="NAME")] = "",
    as_json: Json = False,
) -> None:
    """Take documents or a report out of the study. Their files move to .replaced/."""
    if bool(document) == bool(report):
        raise InputError("give either --document or --report.")
    if document:
        Study(study).remove_documents(document)
    else:
        Study(study).remove_report(report)
    removed = document or [report]
    show(as_json, {"removed": removed}, [f"Removed {', '.join(removed)}"])


@app.command()
def export(
    study: StudyPath,
    what: Annotated[str, Argument(help=", ".join(EXPORTS))],
    to: Annotated[str, Option(metavar="FILE", help="The default is in the study's exports folder.")] = "",
    report: Annotated[str, Option(metavar="NAME", help="The audited report that is to be in it.")] = "",
    as_json: Json = False,
) -> None:
    """Write the brief, a report with comments, or a part of the study for another tool."""
    file = Study(study).export(what, to, report=report)
    show(as_json, {"file": file}, [f"Wrote {file}"])


@app.command()
def summary(
    study: StudyPath,
    file: Annotated[Path | None, Argument(metavar="[FILE]", help="Your summary, which cites as in [1].")] = None,
    as_json: Json = False,
) -> None:
    """Save and audit your summary of the brief. With no file, print it, and the references that it may cite."""
    if file is None:
        saved = Study(study).summary()
        references = [f"[{reference.number}] {reference.title}" for reference in saved.references]
        show(as_json, saved, [saved.text, *references])
        return
    audit = Study(study).summarize(report_text(file))
    if audit:
        doubts = [f"{claim.standing}: {claim.text}" for claim in audit.claims if claim.is_doubtful]
        lines = [audit.verdict, *doubts]
    else:
        lines = ["The summary is removed."]
    show(as_json, {"audit": audit}, lines)


@app.command()
def allow(
    study: StudyPath,
    listing: Annotated[bool, Option("--list", help="List what waits, and allow nothing.")] = False,
    as_json: Json = False,
) -> None:
    """Allow the study's own settings, looser rules and code, as they are now. Look at them with --list first."""
    if listing:
        waiting = Study(study).waiting()
        show(as_json, {"waiting": waiting}, waiting or ["Nothing waits."])
    else:
        allowed = Study(study).allow()
        show(as_json, {"allowed": allowed}, [f"Allowed: {what}." for what in allowed] or ["Nothing waits."])


@app.command()
def clashes(
    study: StudyPath,
    keep: Annotated[list[str] | None, Option(metavar="ID", help="A decision that is to stand.")] = None,
    as_json: Json = False,
) -> None:
    """List what colleagues decided differently, and settle it."""
    opened = Study(study)
    for decision in keep or []:
        opened.settle(decision)
    listed = opened.clashes()
    lines = [f"{each.id}  {each.about}: {each.says}, by {each.by}" for each in listed]
    show(as_json, {"clashes": listed}, lines or ["No decisions clash."])


@app.command()
def status(study: StudyPath, as_json: Json = False) -> None:
    """Show the tasks, the gate and what to do next."""
    result = Study(study).status()
    lines = ["Tasks: {done} of {total} done, {failed} failed".format(**result.tasks), f"Gate: {result.gate}"]
    if result.override:
        lines.append(f"  but open by an override: {result.override}")
    lines += [f"Next: {action.detail}" for action in result.next_actions]
    show(as_json, result, [*lines, *result.problems])
