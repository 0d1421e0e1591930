"""JupyterLab on a study, and which study that is."""

import re
import shutil
import subprocess
import sys
from contextlib import suppress
from itertools import count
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
    opened = yamlfile.load_record(_Opened, OPENED).studies if OPENED.exists() else []
    inside = sorted(Path().glob("[!.]*/run.yaml"), key=lambda run: -run.stat().st_mtime)
    folders = [Path(), *map(Path, opened), *(run.parent for run in inside)]
    return list(dict.fromkeys(folder.resolve() for folder in folders if (folder / "run.yaml").is_file()))


def listed_studies() -> list[str]:
    return [f"{path}: {yamlfile.load_record(Run, path / 'run.yaml').topic}" for path in known_studies()]


def study_to_open(path: Path | None, example: bool) -> Study:
    """A folder that does not exist yet becomes a study, named after it."""
    path = path and path.expanduser()
    if example and path:
        return Study.example(path)
    if path:
        return Study(path) if path.exists() else Study.create(path, re.sub("[-_]", " ", path.name))
    if not example and (known := known_studies()):
        return Study(known[0])
    copies = (Path("example-study" if number == 1 else f"example-study-{number}") for number in count(1))
    return Study.example(next(copy for copy in copies if not copy.exists()))


def open_lab(study: Study, port: int, browser: bool) -> None:
    remember(study)
    notice(f"Opening {study.path}. `axiskit lab --list` lists your studies, and `axiskit lab FOLDER` opens another.")
    (study.path / "notebooks").mkdir(exist_ok=True)
    for notebook in NOTEBOOKS.glob("*.ipynb"):
        if not (copy := study.path / "notebooks" / notebook.name).exists():
            shutil.copyfile(notebook, copy)
    options = [f"--port={port}", "--ip=127.0.0.1", "--LabApp.default_url=/lab/tree/notebooks/01_discover.ipynb"]
    options += ["--no-browser"] * (not browser) + ["--allow-root"]  # In a container, root is often the only user.
    with subprocess.Popen([sys.executable, "-m", "jupyterlab", *options], cwd=study.path) as lab:
        while lab.poll() is None:
            try:
                lab.wait()
            except KeyboardInterrupt:  # Jupyter gets it too, and asks whether to stop.
                continue


def remember(study: Study) -> None:
    if Path("run.yaml").exists():  # A study is shared, and this list holds paths of one machine.
        return
    studies = dict.fromkeys([study.path, *known_studies()])
    with suppress(OSError):
        yamlfile.save(OPENED, _Opened(studies=list(map(str, studies))).model_dump())
