"""The shareable page: one HTML file that opens offline, with a brief on top and the detail below."""

import os
from collections.abc import Sequence
from pathlib import Path

from kit.store.files import now, write
from kit.study import Study
from kit.views.drawing import Drawing, templates
from kit.views.screens.audit import reports, review
from kit.views.screens.breadth import coverage, outside_view
from kit.views.screens.evidence import claims, evidence_status
from kit.views.screens.plan import board, findings, map_editor

_MOST_REVIEWS = 5


def write_page(study: Study, to: str | os.PathLike[str] = "", *, changes: Sequence[str] = ()) -> Path:
    """Write the page, to exports/brief.html by default."""
    parts = (board, claims, coverage, evidence_status, findings, map_editor, outside_view, reports)
    names = study.reports()
    page = templates("page").get_template("page.html")
    text = page.render(
        {part.__name__: Drawing(study, part).html("page") for part in parts},
        reviews={name: Drawing(study, review).html("page", {"report": name}) for name in names[-_MOST_REVIEWS:]},
        audit=study.review(names[-1]) if names else None,
        has_themes=bool(study.themes()),
        about=study.overview(),
        plan=study.map(),
        status=study.status(),
        open=[finding for finding in study.findings() if not finding.accepted],
        packet=study.packet(),
        changes=changes,
        day=now()[:10],
    )
    return write(Path(to).expanduser().resolve() if to else study.path / "exports/brief.html", text)
