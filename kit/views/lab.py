"""JupyterLab on a study, and which study the lab or a notebook opens."""

import glob
import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kit.plan.map.history import HISTORY, MapEdited
from kit.readers.records.files import MAX_EXPORT_BYTES, read_export
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import NOTEBOOKS, read_bytes
from kit.store.folder import NOTEBOOK_FOLDER, Folder, Run, read_run, set_aside
from kit.store.notices import notice
from kit.store.records import Record, Texts
from kit.study import Study
from kit.work.consent import foreign_notebooks, wishes_of
from kit.work.programs import safe_environment

OPENED = Path(".axiskit-lab.yaml")

FilePath = str | os.PathLike[str]


def open_study(
    study: Study | FilePath = "", *, topic: str = "", guess: str = "", sources: FilePath | Sequence[FilePath] = ()
) -> Study:
    """Open the study that a notebook works on, or make it.

    Args:
        study: A study, or its folder. Empty: the study around this notebook, else the invented example, which is
            made in the folder example-study.
        topic: Where the folder holds no study, make one on this topic, and take the proposed axes into its map.
            So too where `axiskit lab` has only just made it. Any other study keeps its topic and its map.
        guess: For a new study, your first guess at its parts, with commas between.
        sources: An export to import, or a list of them.

    Returns:
        The `Study`.

    Example:
        >>> views.open_study("ferries", topic="Night ferries").map().topic
        'Night ferries'
    """
    path = _folder_of(study)
    files = [sources] if isinstance(sources, str | os.PathLike) else sources
    exports = [Path(file).expanduser() for file in files if file]
    exists = (path / "run.yaml").exists()
    is_unnamed = exists and _is_unnamed(Study(path))
    is_new = bool(topic) and (is_unnamed or not exists)
    if is_new:
        # A bad export must fail first. A study made without it would never take the axes that it suggests.
        for export in exports:
            read_export(read_bytes(export, MAX_EXPORT_BYTES), export)
    opened = Study.create(path, topic, guess=guess) if is_new and not exists else Study(path)
    if is_unnamed and (topic or guess):
        opened.describe(topic=topic or None, guess=guess or None)
    run = read_run(opened)
    if topic and topic.strip() != run.topic:
        notice(f"The study keeps its topic, “{run.topic}”. The screen of sources can change it.")
    if guess and guess != run.first_guess:
        notice("The study keeps its first guess. The screen of sources can change it.")
    if exports:
        for result in opened.import_sources(*exports):
            for problem in result.problems:
                notice(str(InputError(problem["message"], result.file, problem["line"])))
    if is_new:
        opened.accept(opened.discover())
    return opened


def study_to_open(path: Path | None, example: bool) -> Study:
    """A folder that does not exist yet becomes a study, named after it."""
    if path:
        path = path.expanduser()
        if example:
            return Study.example(path)
        if path.exists():
            return Study(path)
        return Study.create(path, topic=_named_after(path))
    if not example and (studies := known_studies()):
        return Study(studies[0])
    folder = Path("example-study")
    number = 1
    while folder.exists():
        number += 1
        folder = Path(f"example-study-{number}")
    return Study.example(folder)


def open_lab(study: Study, port: int, browser: bool, fresh_notebooks: bool = False) -> None:
    hidden = _keep_foreign_code_out(study, fresh_notebooks)
    remember(study)
    notice(f"Opening {study.path}. `axiskit lab --list` lists your studies, and `axiskit lab FOLDER` opens another.")
    (study.path / NOTEBOOK_FOLDER).mkdir(exist_ok=True)
    for notebook in NOTEBOOKS.glob("*.ipynb"):
        copy = study.path / NOTEBOOK_FOLDER / notebook.name
        if not copy.exists():
            shutil.copyfile(notebook, copy)
    options = [
        f"--port={port}",
        "--ip=127.0.0.1",
        "--LabApp.default_url=/lab/tree/notebooks/01_discover.ipynb",
        "--allow-root",  # In a container, root is often the only user.
        f"--FileContentsManager.post_save_hook={__name__}.{note_as_own.__name__}",
        # Left to itself, JupyterLab asks the web for news, for updates and for a list of extensions.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    if hidden:
        options += [f"--ContentsManager.hide_globs={pattern}" for pattern in ("__pycache__", *hidden)]
    if not browser:
        options.append("--no-browser")
    # It starts elsewhere, as it looks for modules and language servers where it starts.
    command = [sys.executable, "-m", "jupyterlab", *options, f"--ServerApp.root_dir={study.path}"]
    with TemporaryDirectory() as empty, subprocess.Popen(command, cwd=empty, env=safe_environment()) as lab:
        _wait_for(lab)


def known_studies() -> list[Path]:
    """This folder if it is a study, those that were opened from it, and those in it. The latest comes first."""
    folders = [Path()]
    if OPENED.exists():
        folders += map(Path, yamlfile.load_record(_Opened, OPENED).studies)
    run_files = sorted(Path().glob("[!.]*/run.yaml"), key=lambda run: -run.stat().st_mtime)
    folders += [run.parent for run in run_files]
    studies = [folder.resolve() for folder in folders if (folder / "run.yaml").is_file()]
    return list(dict.fromkeys(studies))


def listed_studies() -> list[str]:
    return [f"{path}: {yamlfile.load_record(Run, path / 'run.yaml').topic}" for path in known_studies()]


def note_as_own(os_path: str, contents_manager: Any, **_: Any) -> None:
    """JupyterLab calls this after each save. Code that this user saves is theirs."""
    study = Folder(contents_manager.root_dir)
    path = Path(os_path)
    if path.suffix == ".ipynb" and path.parent in (study.path, study.path / NOTEBOOK_FOLDER):
        wishes_of(study, [path])[path].allow(study)


def remember(study: Study) -> None:
    """Put the study first among those that were opened from this folder."""
    if Path("run.yaml").exists():  # A study is shared, and this list holds paths of one machine.
        return
    studies = dict.fromkeys([study.path, *known_studies()])
    opened = _Opened(studies=[str(path) for path in studies])
    with suppress(OSError):  # A folder that cannot be written to still opens studies.
        yamlfile.save(OPENED, opened.model_dump())


class _Opened(Record):
    version: int = 1
    studies: Texts = []
    """Those that were opened from this folder, the latest first."""


def _wait_for(lab: "subprocess.Popen[bytes]") -> None:
    """A SIGTERM comes to this process alone, so it is passed on. Jupyter then ends its kernels, and itself."""
    earlier_handler = signal.signal(signal.SIGTERM, lambda *_: lab.terminate())
    try:
        while lab.poll() is None:
            # Jupyter gets a Ctrl-C too. It asks whether to stop or, on Windows, just stops.
            with suppress(KeyboardInterrupt):
                lab.wait()
    finally:
        signal.signal(signal.SIGTERM, earlier_handler)


def _keep_foreign_code_out(study: Study, fresh_notebooks: bool) -> list[str]:
    """The manual says to run all cells. So no stranger's notebook may pass for the kit's. Gives the others, to hide."""
    foreign = list(foreign_notebooks(study))
    if fresh_notebooks:
        set_aside(study.path, foreign)
        return []
    if names := [path.name for path in foreign if (NOTEBOOKS / path.name.lower()).exists()]:
        raise InputError(
            f"these notebooks hold code that is not the kit's, and was not saved in your lab: {', '.join(names)}. "
            "Add --fresh-notebooks to move them to .replaced/ and open the kit's own. "
            "If you know the code and want it, run `axiskit allow` on the study first.",
            study.path / NOTEBOOK_FOLDER,
        )
    for path in foreign:
        notice(f"{path.name} is not listed, as it was not saved in your lab. To see it, run `axiskit allow` first.")
    return [glob.escape(path.name) for path in foreign]


def _named_after(path: Path) -> str:
    return re.sub("[-_]", " ", path.name).strip()


def _is_unnamed(study: Study) -> bool:
    """Whether it has only its folder's name for a topic, and nobody has edited its map."""
    if read_run(study).topic != _named_after(study.path):
        return False
    return not any(isinstance(step, MapEdited) and step.patch for step in HISTORY.read(study))


def _folder_of(study: Study | FilePath) -> Path:
    if isinstance(study, Study):
        return study.path
    if study:
        return Path(study).expanduser()
    here = Path.cwd()
    if here.name == "notebooks":
        here = here.parent
    if (here / "run.yaml").exists():
        return here
    return Study.example(here / "example-study").path
