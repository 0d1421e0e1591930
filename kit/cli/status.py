"""The status command. Agents ask it between all their steps, so it imports only what it needs, and not `Study`."""

from kit.cli.app import Json, StudyPath, app, show
from kit.store.folder import Folder
from kit.work.status import status as status_of


@app.command()
def status(study: StudyPath, as_json: Json = False) -> None:
    """Show the tasks, the gate and what to do next."""
    result = status_of(Folder(study))
    lines = ["Tasks: {done} of {total} done, {failed} failed".format(**result.tasks), f"Gate: {result.gate}"]
    if result.override:
        lines.append(f"  but open by an override: {result.override}")
    lines += [f"Next: {action.detail}" for action in result.next_actions]
    show(as_json, result, [*lines, *result.problems])
