"""The brief as a page, with what a run has changed."""

import os
from collections.abc import Sequence
from pathlib import Path

from kit.exports.brief import brief
from kit.exports.files import write_export
from kit.exports.forms import as_page
from kit.study import Study


def write_page(study: Study, to: str | os.PathLike[str] = "", *, changes: Sequence[str] = (), report: str = "") -> Path:
    """Write the brief as one HTML file that opens offline.

    Args:
        study: The study to write it of.
        to: The file to write. Empty: exports/brief.html in the study.
        changes: Sentences to list under the heading "Since the last run".
        report: The name of an audited report whose audit is to be in the appendix.

    Returns:
        The path of the file.

    Example:
        >>> views.write_page(study).name
        'brief.html'
    """
    page = as_page(*brief(study, changes, report))
    path = Path(to).expanduser().resolve() if to else study.path / "exports/brief.html"
    return write_export(path, page)
