import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from kit import Study
from kit.store.files import NOTEBOOKS, TEMPLATES

LIBRARY, WEB = sorted((TEMPLATES / "example").glob("*.csv"))


def papermill(notebook, folder, *words):
    words = [sys.executable, "-m", "papermill", notebook, folder / "out.ipynb", *words]
    return subprocess.run(words, cwd=folder, capture_output=True).returncode


@pytest.mark.model
def test_a_run_makes_the_study_and_a_rerun_changes_no_decision(tmp_path, axiskit):
    path = tmp_path / "my {study}"
    first = axiskit("run", path, "--topic", "Heat pumps", "--sources", LIBRARY, "--json").json
    study = Study(path)
    assert len(first["notebooks"]) == 4 and len(study.map().axes) == study.status().tasks["total"] == 10
    executed = Path(first["notebooks"][3]).read_text(encoding="utf-8")
    assert "data:image/svg+xml;base64" in executed and "widget-view" not in executed
    study.remove_axis("failures")
    edited = study.map()
    report = TEMPLATES / "example/draft-report.md"
    second = axiskit("run", path, "--sources", WEB, "--report", report, "-p", "phase", "site-profile", "--json").json
    assert study.map() == edited and "site-profile" in {task.phase for task in study.tasks()}
    changes = " ".join(second["changes"])
    # Of the second file's 32 rows, 12 are in the first too.
    for words in ("New sources: 20.", "New finding: No axis", "to fail", "draft-report"):
        assert words in changes
    assert "Since the last run" in Path(second["html"]).read_text(encoding="utf-8")


def test_a_study_s_own_notebooks_run_only_when_asked_for(study, axiskit):
    assert "no notebooks of its own" in axiskit("run", study.path, "--own-notebooks", status=2).stderr
    parameters = nbformat.v4.new_code_cell('study = ""\nName = "axes"', metadata={"tags": ["parameters"]})
    work = 'from kit import views\nviews.open_study(study).map().to_frame().to_csv(f"{Name}.csv")'
    kernel = {"name": "of-another-machine", "display_name": "Python", "language": "python"}
    mine = nbformat.v4.new_notebook(
        cells=[parameters, nbformat.v4.new_code_cell(work)], metadata={"kernelspec": kernel}
    )
    (study.path / "notebooks").mkdir()
    nbformat.write(mine, study.path / "notebooks/mine.ipynb")
    assert "no parameter" in axiskit("run", study.path, "-p", "Name", "plan", status=2).stderr
    result = axiskit("run", study.path, "--own-notebooks", "-p", "Name", "plan", "--json").json
    assert [Path(path).name for path in result["notebooks"]] == ["mine.ipynb"]
    assert "Official sources" in (study.path / "notebooks/plan.csv").read_text(encoding="utf-8")
    (study.path / "notebooks/torn.ipynb").write_text("{")
    assert "torn.ipynb" in axiskit("run", study.path, "--own-notebooks", status=2).stderr


def test_bad_input_to_a_run_makes_no_study(tmp_path, axiskit):
    axiskit("run", tmp_path / "s", "--topic", "T", "--sources", tmp_path / "nowhere.ris", status=2)
    assert "phase" in axiskit("run", tmp_path / "s", "--topic", "T", "-p", "fase", "x", status=2).stderr
    assert not (tmp_path / "s").exists()


def test_a_notebook_opens_on_the_example_and_a_failure_fails_the_run(tmp_path):
    folder = shutil.copytree(NOTEBOOKS, tmp_path / "notebooks")
    assert papermill(folder / "05_evidence.ipynb", folder, "-p", "query", "fan noise") == 0
    assert "88 complaints" in (folder / "out.ipynb").read_text(encoding="utf-8")
    (tmp_path / "example-study/schedule/domain-map.yaml").write_text("axes: [")
    assert papermill(folder / "02_map.ipynb", folder, "-p", "study", tmp_path / "example-study") == 1


@pytest.mark.parametrize("notebook", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_holds_no_logic_and_documents_its_parameters(notebook):
    parameters, *cells = [c for c in json.loads(notebook.read_bytes())["cells"] if c["cell_type"] == "code"]
    assert parameters["metadata"]["tags"] == ["parameters"] and all("  # " in line for line in parameters["source"])
    assert all(len([line for line in cell["source"] if line.strip()]) <= 3 and not cell["outputs"] for cell in cells)
    assert re.search(r"to_frame\(\)|views\.charts", "".join(cells[-1]["source"]))


def test_binder_installs_python_fonts_and_then_the_kit():
    pytest.importorskip("repo2docker", reason="needs jupyter-repo2docker")
    words = [sys.executable, "-m", "repo2docker", "--no-build", NOTEBOOKS.parent]
    steps = subprocess.run(words, capture_output=True, text=True, check=True).stdout
    order = [steps.index(step) for step in ("py-2d3-2e11", "fonts-nanum", "src/ ${REPO_DIR}", "RUN ./binder/postBuild")]
    assert order == sorted(order)
