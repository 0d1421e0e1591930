"""pyproject.toml declares what the kit imports, and nothing that it has no use for."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
USED_WITHOUT_AN_IMPORT = {"ipykernel", "ipywidgets", "jupyterlab", "pystemmer"}


def imported_modules():
    for path in (ROOT / "kit").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module


def test_the_declared_packages_are_the_imported_ones():
    modules = {name.partition(".")[0] for name in imported_modules()} - {"kit", *sys.stdlib_module_names}
    providers = {"vl_convert": ["vl-convert-python"]} | packages_distributions()  # Also where it is not installed.
    imported = {canonicalize_name(providers.get(module, [module])[0]) for module in modules}
    extras = PROJECT["optional-dependencies"]
    requirements = [*PROJECT["dependencies"], *extras["mcp"]]
    declared = {canonicalize_name(Requirement(line).name) for line in requirements}
    assert imported == declared - USED_WITHOUT_AN_IMPORT
