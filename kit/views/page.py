"""The brief as a page, with what a run has changed."""

import os
from collections.abc import Sequence
from pathlib import Path

from kit.exports.as_page import as_page
from kit.exports.brief import brief
from kit.store.files import write
from kit.study import Study


def write_page(study: Study, to: str | os.PathLike[str] = "", *, changes: Sequence[str] = ()) -> Path:
    """Write the page, to exports/brief.html by default."""
    page = as_page(*brief(study, changes))
    return write(Path(to).expanduser().resolve() if to else study.path / "exports/brief.html", page)
