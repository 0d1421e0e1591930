"""The notebooks: which study they open, a copy of them in JupyterLab, and a headless run."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from kit.audit.claims import claims
from kit.sources.readers import MAX_EXPORT_BYTES, read_export
from kit.store.errors import GateRefused, InputError, one_of
from kit.store.files import NOTEBOOKS, now, read_bytes
from kit.store.folder import read_run
from kit.store.notices import notice
from kit.store.records import Record
from kit.study import Study
from kit.views.page import write_page
from kit.work.changes import record_changes

FilePath = str | os.PathLike[str]


class Rerun(Record):
    notebooks: list[Path]
    html: Path
    changes: list[str]


def open_study(
    study: Study | FilePath = "", *, topic: str = "", guess: str = "", sources: FilePath | Sequence[FilePath] = ()
) -> Study:
    """The study at a path, with `sources` imported. With no path: the one around this notebook, else the example.

    Where there is none and a `topic` is given, it is made, and only then are proposed axes taken into its map.
    """
    here = Path.cwd().parent if Path.cwd().name == "notebooks" else Path.cwd()
    if not study:
        study = here if (here / "run.yaml").exists() else Study.example(here / "example-study")
    path = study.path if isinstance(study, Study) else Path(study).expanduser()
    files = [
        Path(file).expanduser() for file in ([sources] if isinstance(sources, str | os.PathLike) else sources) if file
    ]
    if is_new := bool(topic) and not (path / "run.yaml").exists():
        for file in files:  # A study made without them would never take the axes that they suggest.
            read_export(read_bytes(file, MAX_EXPORT_BYTES), file)
        Study.create(path, topic, guess=guess)
    opened = Study(path)
    if topic and topic.strip() != read_run(opened).topic:
        notice(f"The study keeps its topic, “{read_run(opened).topic}”.")
    for result in opened.import_sources(*files) if files else ():
        for problem in result.problems:
            notice(str(InputError(problem["message"], result.file, problem["line"])))
    if is_new:
        opened.accept(opened.discover())
    return opened


def open_lab(path: Path | None, port: int, browser: bool) -> None:
    """A folder that does not exist yet becomes a study, named after it."""
    if path:
        study = Study(path) if path.exists() else Study.create(path, re.sub("[-_]", " ", path.name))
    else:
        copies = (Path(f"example-study{f'-{n}' if n > 1 else ''}") for n in count(1))
        study = Study.example(next(copy for copy in copies if not copy.exists()))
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


def run(
    path: Path, *, topic: str, sources: Sequence[Path], report: Path | None, parameters: Mapping[str, str]
) -> Rerun:
    """Execute the kit's own notebooks: a study's copies may hold experiments, or a stranger's code."""
    import papermill

    known = {notebook: papermill.inspect_notebook(_literal(notebook)) for notebook in sorted(NOTEBOOKS.glob("*.ipynb"))}
    names = sorted({name for taken in known.values() for name in taken} - {"study", "topic", "sources", "report"})
    given: dict[str, Any] = {one_of(name, names, "parameter"): value for name, value in parameters.items()}
    if report and claims(report):
        given["report"] = str(report.resolve())
    study = open_study(path, topic=topic, guess=given.get("guess", ""), sources=sources)
    study.map()
    wanted = {"05_evidence": study.documents() or "query" in given, "06_audit": report or study.reports()}
    folder, executed = study.path / "runs" / re.sub(r"[:.]|\+.*", "", now()), []
    folder.mkdir(parents=True)
    for notebook in (notebook for notebook in known if wanted.get(notebook.stem, True)):
        notice(f"Running {notebook.name}")
        own = {name: value for name, value in given.items() if name in known[notebook]}
        executed.append(_execute(notebook, folder / notebook.name, study, {**own, "study": "."}))
    changes = record_changes(study, folder)
    return Rerun(notebooks=executed, html=write_page(study, folder / "brief.html", changes=changes), changes=changes)


def _execute(notebook: Path, output: Path, study: Study, parameters: dict[str, Any]) -> Path:
    import papermill
    from jupyter_client.kernelspec import KernelSpecManager
    from jupyter_client.manager import AsyncKernelManager

    class OwnKernel(AsyncKernelManager):
        """With no folder of kernels to look in, Jupyter starts this very Python."""

        def __init__(self, **options: Any) -> None:
            kernels = KernelSpecManager(kernel_dirs=[])
            super().__init__(kernel_spec_manager=kernels, transport_encryption="auto", **options)

    try:
        papermill.execute_notebook(
            _literal(notebook),
            _literal(output),
            parameters,
            progress_bar=False,
            request_save_on_cell_execute=False,
            store_widget_state=False,
            shutdown_kernel="immediate",
            kernel_manager_class=OwnKernel,
            resources={"metadata": {"path": str(study.path)}},
        )
    except papermill.PapermillExecutionError as error:
        kind = GateRefused if error.ename == "GateRefused" else InputError
        raise kind(f"the run stopped here: {error.evalue or error.ename}", output) from None
    return output


def _literal(path: Path) -> str:
    """papermill reads braces in a path as a template."""
    return str(path).replace("{", "{{").replace("}", "}}")
