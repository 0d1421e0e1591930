"""JupyterLab on a study, and which study that is."""

import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from kit.store import yamlfile
from kit.store.files import NOTEBOOKS
from kit.store.folder import Run
from kit.store.notices import notice
from kit.store.records import Record, Texts
from kit.study import Study

OPENED = Path(".axiskit-lab.yaml")


class _Opened(Record):
    version: int = 1
    studies: Texts = []
    """Those that were opened from this folder, the latest first."""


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


def study_to_open(path: Path | None, example: bool) -> Study:
    """A folder that does not exist yet becomes a study, named after it."""
    if path:
        path = path.expanduser()
        if example:
            return Study.example(path)
        if path.exists():
            return Study(path)
        return Study.create(path, topic=re.sub("[-_]", " ", path.name))
    if not example and (studies := known_studies()):
        return Study(studies[0])
    return Study.example(_unused_example_folder())


def _unused_example_folder() -> Path:
    folder = Path("example-study")
    number = 1
    while folder.exists():
        number += 1
        folder = Path(f"example-study-{number}")
    return folder


def open_lab(study: Study, port: int, browser: bool) -> None:
    remember(study)
    notice(f"Opening {study.path}. `axiskit lab --list` lists your studies, and `axiskit lab FOLDER` opens another.")
    _copy_missing_notebooks(study.path / "notebooks")
    options = [
        f"--port={port}",
        "--ip=127.0.0.1",
        "--LabApp.default_url=/lab/tree/notebooks/01_discover.ipynb",
        "--allow-root",  # In a container, root is often the only user.
    ]
    if not browser:
        options.append("--no-browser")
    with subprocess.Popen([sys.executable, "-m", "jupyterlab", *options], cwd=study.path) as lab:
        while lab.poll() is None:
            # Jupyter gets a Ctrl-C too. It asks whether to stop or, on Windows, just stops.
            with suppress(KeyboardInterrupt):
                lab.wait()


def _copy_missing_notebooks(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for notebook in NOTEBOOKS.glob("*.ipynb"):
        copy = folder / notebook.name
        if not copy.exists():
            shutil.copyfile(notebook, copy)


def remember(study: Study) -> None:
    """Put the study first among those that were opened from this folder."""
    if Path("run.yaml").exists():  # A study is shared, and this list holds paths of one machine.
        return
    studies = dict.fromkeys([study.path, *known_studies()])
    opened = _Opened(studies=[str(path) for path in studies])
    with suppress(OSError):  # A folder that cannot be written to still opens studies.
        yamlfile.save(OPENED, opened.model_dump())
