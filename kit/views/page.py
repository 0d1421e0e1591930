"""The brief as a page, with what a run has changed."""

from collections.abc import Sequence
from pathlib import Path

from kit.exports.brief import brief
from kit.exports.files import write_export
from kit.exports.forms import as_page
from kit.study import Study


def write_page(study: Study, path: Path, changes: Sequence[str], report: str) -> Path:
    """`changes` are listed under "Since the last run". The audit of `report` goes in the appendix."""
    return write_export(path, as_page(*brief(study, changes, report)))
