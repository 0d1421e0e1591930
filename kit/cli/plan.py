"""Commands that plan a study."""

from kit.cli.app import Json, StudyPath, app, show
from kit.study import Study


@app.command()
def new(study: StudyPath, topic: str = "", guess: str = "", template: str = "general", as_json: Json = False) -> None:
    """Make a study with a starter map."""
    made = Study.create(study, topic, guess, template)
    show(as_json, {"study": made.path}, [f"Made {made.path}"])


@app.command()
def status(study: StudyPath, as_json: Json = False) -> None:
    """Show progress."""
    Study(study)
