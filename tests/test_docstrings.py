"""Each public call explains its arguments and its result, and its example runs as it stands."""

import doctest
import inspect
import re
import shutil

import pytest

import kit
from kit import Study, views
from kit.store.files import TEMPLATES

CALLS = {
    **{f"Study.{name}": getattr(Study, name) for name in dir(Study) if not name.startswith("_")},
    **{name: getattr(kit, name) for name in kit.__all__ if inspect.isfunction(getattr(kit, name))},
    **{f"views.{name}": getattr(views, name) for name in views.__all__ if name != "charts"},
}
PAPER = "# An invented trial\n\nThe trial ran in 40 homes for two winters. Bills fell by 12% on average.\n"


def section(call, heading):
    match = re.search(rf"^{heading}:\n((?:    .*\n?|\n)+)", inspect.getdoc(call), re.M)
    return match[1] if match else ""


@pytest.fixture(scope="module")
def made_example(tmp_path_factory):
    with pytest.MonkeyPatch.context() as settings:
        settings.setenv("AXISKIT_EMBEDDER", "none")
        settings.setenv("AXISKIT_JUDGE", "words")
        settings.setenv("AXISKIT_ANALYST", "analyst")
        return Study.example(tmp_path_factory.mktemp("docstrings") / "example").path


@pytest.mark.parametrize("name", CALLS)
def test_a_docstring_has_the_arguments_and_the_result(name):
    signature = inspect.signature(CALLS[name])
    parameters = [parameter for parameter in signature.parameters if parameter != "folder"]
    assert re.findall(r"^    \**(\w+):", section(CALLS[name], "Args"), re.M) == parameters
    assert bool(section(CALLS[name], "Returns")) == (signature.return_annotation is not None)


@pytest.mark.parametrize("name", CALLS)
def test_the_example_runs(name, made_example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    study = Study(shutil.copytree(made_example, "example"))
    shutil.copy(TEMPLATES / "example/invented-library-search.csv", "search.csv")
    shutil.copy(TEMPLATES / "example/draft-report.md", "report.md")
    (tmp_path / "paper.md").write_text(PAPER)
    names = {"kit": kit, "Study": Study, "views": views, "study": study}
    example = doctest.DocTestParser().get_doctest(section(CALLS[name], "Example"), names, name, None, None)
    assert any(name.rpartition(".")[2] + "(" in line.source for line in example.examples)
    report = []
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert not runner.run(example, out=report.append).failed, "".join(report)
