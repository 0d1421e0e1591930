"""The invented example study, made by the same steps that an analyst takes."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kit.audit.audit import audit
from kit.evidence import actions, ties
from kit.evidence.adding import add
from kit.evidence.answers import accept_answer, ask
from kit.evidence.search import search
from kit.plan.map.domain_map import MAP_FILE, read_map
from kit.plan.map.placing import import_sources
from kit.plan.tasks.markers import progress, write_marker
from kit.plan.tasks.schedule import schedule
from kit.sources.catalog import all_sources
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import TEMPLATES, read_bytes, write
from kit.store.folder import Folder, begins_in, start_run

_FILES = TEMPLATES / "example"


def make_example(path: Path) -> None:
    if (path / "run.yaml").exists():
        return
    if path.exists() and any(path.iterdir()):
        raise InputError("this folder holds other files. Choose another for the example.", path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent, prefix=".") as scratch:  # An interrupt leaves no half of a study.
        _tell(Path(scratch) / "study")
        begins_in(Path(scratch) / "study", path)
        shutil.copytree(Path(scratch) / "study", path, dirs_exist_ok=True)


def _tell(path: Path) -> None:
    story = yamlfile.template("example/story.yaml")
    write(path / MAP_FILE, read_bytes(_FILES / "domain-map.yaml"))
    start_run(path, story["topic"], story["guess"])
    study = Folder(path)
    import_sources(study, *sorted(_FILES.glob("*.csv")))
    schedule(study, "source-scout")
    for task in progress(study).tasks[1:3]:
        write_marker(study, task, "done", worker="example", notes="Its sources are in the two imported searches.")
    drafts = path / ".cache/example"
    for name, text in story["documents"].items():
        write(drafts / f"{name}.md", text)
    add(study, drafts)
    rows = {}
    for name, step in story["claims"].items():
        rows[name] = _find_and_tie(study, name, step)
        if "revision" in step:
            add(study, write(drafts / f"{name}.md", story["documents"][name].replace(*step["revision"])))
    disagreeing = [rows[name] for name in story["conflict"]["between"]]
    actions.conflict(study, disagreeing, story["conflict"]["topic"], by="example")
    for question, query in story["asked"].items():
        ask(study, query, question=question)
    accept_answer(study, ask(study, story["accepted"]).answers[0].id, by="example")
    adverts = [source.id for source in all_sources(study) if source.derivative]
    actions.mark_sources(study, adverts, rejected="An advertisement with no sources.", by="example")
    audit(study, _FILES / "draft-report.md", request=story["request"])


def _find_and_tie(study: Folder, name: str, step: dict[str, Any]) -> str:
    """The row of the document with this name."""
    axis = read_map(study).axis(step["axis"])
    found = search(study, step["query"], question=axis.questions[0])["evidenceRows"]
    row = next(row["evidenceId"] for row in found if name in row["source"].get("canonicalPath", ""))
    actions.read(study, row, by="example")
    if "claim" in step:
        claim = actions.add_claim(study, step["claim"], axis=axis.id, question=axis.questions[0])
        ties.support(study, row, claim.id, caveat=step.get("caveat", ""), by="example")
    return row
