"""Commands that plan a study."""

from pathlib import Path
from typing import Annotated

from typer import Option

from kit.cli.app import Chat, Check, Json, StudyPath, app, marked, show
from kit.store.errors import InputError
from kit.study import Study


@app.command()
def new(
    study: StudyPath,
    topic: Annotated[str, Option(help="What the study is about.")],
    guess: Annotated[str, Option(help="Your first guess at its parts, with commas between.")] = "",
    template: Annotated[str, Option(help="general, market, policy, technology or literature-review.")] = "general",
    as_json: Json = False,
) -> None:
    """Make a study with a starter map."""
    made = Study.create(study, topic, guess=guess, template=template)
    show(as_json, {"study": made.path}, [f"Made {made.path}. Open it with `axiskit lab`."])


@app.command("import")
def import_(
    study: StudyPath,
    files: list[Path],
    axis: Annotated[str, Option(help="Place the sources on this axis.")] = "",
    as_json: Json = False,
) -> None:
    """Take in exports and lists of sources."""
    results = Study(study).import_sources(*files, axis=axis)
    lines = []
    for result in results:
        lines.append(f"{result.file}: {result.added} added, {result.duplicates} duplicates")
        if result.corrected:
            lines.append(f"  corrected: {result.corrected}")
        for problem in result.problems:
            place = f"line {problem['line']}: " if problem["line"] else ""
            lines.append(f"  {place}{problem['message']}")
    show(as_json, {"files": results}, lines)


@app.command()
def scout(study: StudyPath, as_json: Json = False) -> None:
    """Send the topic to Wikipedia, OpenAlex and any SearXNG server."""
    trail = Study(study).scout()
    show(as_json, {"scouts": trail}, (entry.summary for entry in trail))


@app.command()
def sources(study: StudyPath, as_json: Json = False) -> None:
    """List the scouted sources."""
    scouted = Study(study).sources()
    lines = []
    for source in scouted:
        place = "duplicate" if source.duplicate_of else source.axis
        lines.append(f"{source.id}  {place or '-'}  {marked(source.name, source.retracted)}")
    show(as_json, {"sources": scouted}, lines)


@app.command()
def screen(
    study: StudyPath,
    keep: Annotated[list[str] | None, Option(metavar="ID", help="A source that belongs. Repeat it for more.")] = None,
    drop: Annotated[list[str] | None, Option(metavar="ID", help="A source to rule out. Repeat it for more.")] = None,
    axis: Annotated[str | None, Option(help="Place the kept ones on this axis. Empty: none fits.")] = None,
    reason: Annotated[str, Option(help="Why the dropped ones are out of scope.")] = "",
    as_json: Json = False,
) -> None:
    """Keep or drop sources, and list the next 20 to read, the likeliest first."""
    coming = Study(study).screen(keep or (), drop or (), axis=axis, reason=reason)
    lines = [f"Read: {coming.read}. Kept: {coming.kept}. Unread: {coming.unread}."]
    if coming.most_left is not None:
        lines.append(f"Perhaps {coming.likely_left} of the unread belong, and probably at most {coming.most_left}.")
    for source in coming.sources:
        guess = f"{source.axis}?" if source.axis else "-"
        lines.append(f"{source.id}  {guess}  {marked(source.title, source.retracted)}")
    show(as_json, coming, lines)


@app.command()
def discover(
    study: StudyPath,
    accept: Annotated[bool, Option("--accept", help="Take proposals into the map, up to ten axes.")] = False,
    groups: Annotated[int | None, Option(help="How many groups to cut the sources into.")] = None,
    kind: Annotated[str | None, Option(help="The kind of question, or several with commas. Empty: guess it.")] = None,
    subject: Annotated[str | None, Option(help="How the questions name the topic. Empty: guess it.")] = None,
    chat: Chat = False,
    as_json: Json = False,
) -> None:
    """Propose axes."""
    opened = Study(study)
    if kind is not None or subject is not None:
        opened.describe(kinds=kind, subject=subject)
    proposals = opened.discover(groups=groups)
    if chat:
        proposals = opened.discover_with_model()
    added = opened.accept(proposals) if accept else []
    kinds = opened.kinds()
    lines = [kinds.summary]
    lines += [f"{proposal.label} ({proposal.origin}): {proposal.why}" for proposal in proposals]
    lines += [f"Added to the map: {axis.label}" for axis in added]
    show(as_json, {"axes": proposals, "kinds": kinds}, lines)


@app.command()
def schedule(
    study: StudyPath,
    phase: Annotated[str, Option(help="source-scout, site-profile, collection, classification, and so on.")],
    override: Annotated[str, Option(metavar="REASON", help="Go through a shut gate. The reason stays on file.")] = "",
    as_json: Json = False,
) -> None:
    """Make a wave of tasks for the axes that have none in a phase."""
    wave = Study(study).schedule(phase, override=override)
    tasks = [f"  {task.task_id}  {task.title}" for task in wave.tasks]
    show(as_json, wave, [wave.file or "Every axis has its task already.", *tasks])


@app.command()
def attack(study: StudyPath, check: Check = False, chat: Chat = False, as_json: Json = False) -> None:
    """Look for what the plan left out, and put the verdict on file."""
    review = Study(study).attack_with_model() if chat else Study(study).attack()
    lines = [f"  {finding.id}  {finding.standing}: {finding.message}" for finding in review.findings]
    show(as_json, review, [review.verdict, *lines], refused=check and review.verdict == "fail")


@app.command()
def fix(
    study: StudyPath,
    finding: str,
    accept_risk: Annotated[str | None, Option(metavar="REASON", help="Leave it as it is, for this reason.")] = None,
    not_applicable: Annotated[str | None, Option(metavar="REASON", help="Say why a perspective is no matter.")] = None,
    reopen: Annotated[bool, Option("--reopen", help="Take back either answer.")] = False,
    as_json: Json = False,
) -> None:
    """Apply a finding's fix, and attack again."""
    if sum([reopen, accept_risk is not None, not_applicable is not None]) > 1:
        raise InputError("give either --accept-risk, --not-applicable or --reopen.")
    if reopen:
        review = Study(study).reopen_risk(finding)
    elif accept_risk is not None:
        review = Study(study).accept_risk(finding, accept_risk)
    elif not_applicable is not None:
        review = Study(study).not_applicable(finding, not_applicable)
    else:
        review = Study(study).apply_fix(finding)
    show(as_json, review, [review.verdict])
