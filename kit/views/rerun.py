"""A headless run of the notebooks."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from threading import Thread
from typing import Any

from kit.audit.claims import claims
from kit.charts.pictures import load_charts
from kit.store.errors import GateRefused, InputError, one_of
from kit.store.files import NOTEBOOKS, now
from kit.store.notices import notice
from kit.store.records import Record
from kit.views.notebooks import open_study
from kit.views.page import write_page
from kit.work.changes import record_changes

_SET_BY_OPTIONS = {"study", "topic", "sources", "report"}


class Rerun(Record):
    notebooks: list[Path]
    html: Path
    changes: list[str]


def run(
    path: Path, *, topic: str, sources: Sequence[Path], report: Path | None, parameters: Mapping[str, str], own: bool
) -> Rerun:
    """Execute the kit's notebooks. A study's `own` may hold a stranger's code, so they must be asked for."""
    home = path.resolve() / "notebooks" if own else NOTEBOOKS
    known = {notebook: _parameters_of(notebook) for notebook in sorted(home.glob("*.ipynb"))}
    if not known:
        raise InputError("the study has no notebooks of its own. `axiskit lab STUDY` gives it a copy to edit.", home)
    names = sorted({name for taken in known.values() for name in taken} - _SET_BY_OPTIONS)
    spelling = {name.lower(): name for name in names}
    given: dict[str, Any] = {spelling[one_of(name, spelling, "parameter")]: text for name, text in parameters.items()}
    if report and claims(report):
        given["report"] = str(report.resolve())
    study = open_study(path, topic=topic, guess=given.get("guess", ""), sources=sources)
    study.map()
    # A study's own notebooks run in their folder, as they do in JupyterLab.
    workplace = home if own else study.path
    given["study"] = ".." if own else "."
    has_work = {"05_evidence": study.documents() or "query" in given, "06_audit": report or study.reports()}
    folder = study.path / "runs" / re.sub(r"[:.]|\+.*", "", now())
    folder.mkdir(parents=True)
    charts = Thread(target=load_charts)  # The brief needs them, and they load while the notebooks run.
    charts.start()
    executed = []
    for notebook in (notebook for notebook in known if own or has_work.get(notebook.stem, True)):
        notice(f"Running {notebook.name}")
        taken = {name: value for name, value in given.items() if name in known[notebook]}
        executed.append(_execute(notebook, folder / notebook.name, workplace, taken))
    charts.join()
    changes = record_changes(study, folder)
    return Rerun(notebooks=executed, html=write_page(study, folder / "brief.html", changes=changes), changes=changes)


def _parameters_of(notebook: Path) -> set[str]:
    import papermill

    try:
        return set(papermill.inspect_notebook(_literal(notebook)))
    except ValueError as error:
        raise InputError(f"this is no notebook that can be run ({error}). Mend it, or move it.", notebook) from None


def _execute(notebook: Path, output: Path, workplace: Path, parameters: dict[str, Any]) -> Path:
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
            kernel_name="python3",
            progress_bar=False,
            request_save_on_cell_execute=False,
            store_widget_state=False,
            shutdown_kernel="immediate",
            kernel_manager_class=OwnKernel,
            resources={"metadata": {"path": str(workplace)}},
        )
    except papermill.PapermillExecutionError as error:
        kind = GateRefused if error.ename == "GateRefused" else InputError
        raise kind(f"the run stopped here: {error.evalue or error.ename}", output) from None
    return output


def _literal(path: Path) -> str:
    """papermill reads braces in a path as a template."""
    return str(path).replace("{", "{{").replace("}", "}}")
