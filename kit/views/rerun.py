"""A headless run of the notebooks."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from threading import Thread
from typing import Any

from kit.charts.pictures import load_charts
from kit.exports.brief import brief
from kit.exports.files import write_export
from kit.exports.forms import as_page
from kit.readers.report.claims import claims
from kit.store.errors import GateRefused, InputError, one_of
from kit.store.files import NOTEBOOKS, file_slug, now
from kit.store.notices import notice
from kit.store.records import Record
from kit.study import Study
from kit.views.lab import open_study
from kit.work.changes import record_changes
from kit.work.programs import safe_environment

_SET_BY_OPTIONS = {"study", "topic", "sources", "report"}  # `axiskit run` takes these by themselves, not by -p.


class Rerun(Record):
    notebooks: list[Path]
    html: Path
    changes: list[str]


def run(
    path: Path, *, topic: str, sources: Sequence[Path], report: Path | None, parameters: Mapping[str, str], own: bool
) -> Rerun:
    """Execute the kit's notebooks. A study's `own` may hold a stranger's code, so they must be asked for."""
    notebook_folder = path.resolve() / "notebooks" if own else NOTEBOOKS
    notebooks = sorted(notebook_folder.glob("*.ipynb"))
    if not notebooks:
        message = "the study has no notebooks of its own. `axiskit lab STUDY` gives it a copy to edit."
        raise InputError(message, notebook_folder)
    declared = {notebook: _parameters_of(notebook) for notebook in notebooks}
    given = _spelled_as_declared(parameters, declared.values())
    if report and claims(report):  # Reading it here refuses a bad report before a study is made.
        given["report"] = str(report.resolve())
    study = open_study(path, topic=topic, guess=given.get("guess", ""), sources=sources)
    study.map()  # A broken map fails here, before any kernel starts.

    if own:  # They run in their folder, as they do in JupyterLab.
        working_folder = notebook_folder
        given["study"] = ".."
    else:
        working_folder = study.path
        given["study"] = "."
        idle = _with_nothing_to_do(study, has_query="query" in given, has_report=bool(report))
        notebooks = [notebook for notebook in notebooks if notebook.stem not in idle]

    folder = _new_run_folder(study)
    charts = Thread(target=load_charts)  # The brief needs them, and they load while the notebooks run.
    charts.start()
    executed = []
    for notebook in notebooks:
        notice(f"Running {notebook.name}")
        arguments = {name: value for name, value in given.items() if name in declared[notebook]}
        executed.append(_execute(notebook, folder / notebook.name, working_folder, arguments, own))
    charts.join()
    changes = record_changes(study, folder)
    audited = file_slug(report.stem) if report and file_slug(report.stem) in study.reports() else ""
    for_the_client = [change.text for change in changes if change.is_for_the_client]
    page = write_export(folder / "brief.html", as_page(*brief(study, for_the_client, audited)))
    return Rerun(notebooks=executed, html=page, changes=[change.text for change in changes])


def _spelled_as_declared(parameters: Mapping[str, str], declared: Iterable[set[str]]) -> dict[str, str]:
    """Names may be typed in either case. One that no notebook declares is refused."""
    names = set[str]().union(*declared) - _SET_BY_OPTIONS
    spelling = {name.lower(): name for name in sorted(names)}
    given = {}
    for typed, value in parameters.items():
        name = one_of(typed, spelling, "parameter")
        given[spelling[name]] = value
    return given


def _with_nothing_to_do(study: Study, *, has_query: bool, has_report: bool) -> set[str]:
    """Those of the kit's notebooks that would show only empty screens."""
    idle = set()
    if not study.documents() and not has_query:
        idle.add("05_evidence")
    if not has_report and not study.reports():
        idle.add("06_audit")
    return idle


def _new_run_folder(study: Study) -> Path:
    """Named after the time, with no zone, and with no colon, which Windows forbids: 2026-01-31T093000123456."""
    folder = study.path / "runs" / re.sub(r"[:.]|\+.*", "", now())
    folder.mkdir(parents=True)
    return folder


def _parameters_of(notebook: Path) -> set[str]:
    import papermill

    try:
        return set(papermill.inspect_notebook(_literal(notebook)))
    except ValueError as error:
        raise InputError(f"this is no notebook that can be run ({error}). Fix it, or move it.", notebook) from None


def _execute(notebook: Path, output: Path, working_folder: Path, parameters: dict[str, Any], own: bool) -> Path:
    import papermill
    from jupyter_client.kernelspec import KernelSpecManager
    from jupyter_client.manager import AsyncKernelManager

    class OwnKernel(AsyncKernelManager):
        """With no folder of kernels to look in, Jupyter starts this very Python."""

        def __init__(self, **options: Any) -> None:
            kernels = KernelSpecManager(kernel_dirs=[])
            super().__init__(kernel_spec_manager=kernels, transport_encryption="auto", **options)

        async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
            """Only a study's own notebooks, which were asked for, may import from its folders."""
            environment = dict(os.environ) if own else safe_environment()
            await super().start_kernel(**options, env=environment)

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
            resources={"metadata": {"path": str(working_folder)}},
        )
    except papermill.PapermillExecutionError as error:
        kind = GateRefused if error.ename == "GateRefused" else InputError
        raise kind(f"the run stopped here: {error.evalue or error.ename}", output) from None
    return output


def _literal(path: Path) -> str:
    """papermill reads braces in a path as a template."""
    return str(path).replace("{", "{{").replace("}", "}}")
