"""The shareable page: one HTML file that opens offline, with a brief on top and the detail below."""

import os
from collections.abc import Sequence
from pathlib import Path

from kit.audit.audit import assess
from kit.evidence.standing import denied_sources
from kit.plan.gate import standing_review
from kit.sources.catalog import active_sources
from kit.store.files import now, write
from kit.study import Study
from kit.views.audit import reports, review
from kit.views.breadth import coverage, outside_view
from kit.views.evidence import claims, evidence_status
from kit.views.plan import board, findings, map_editor
from kit.views.screen import templates


def write_page(study: Study, to: str | os.PathLike[str] = "", *, changes: Sequence[str] = ()) -> Path:
    """Write the page, to exports/brief.html by default."""
    screens = (board, claims, coverage, evidence_status, findings, map_editor, outside_view, reports)
    names = study.reports()
    page = templates("page").get_template("page.html")
    text = page.render(
        {show.__name__: show(study).html("page") for show in screens},
        reviews={name: review(study).html("page", {"report": name}) for name in names[-5:]},
        audit=assess(study, names[-1]) if names else None,
        has_themes=bool(study.themes()),
        plan=study.map(),
        status=study.status(),
        review=standing_review(study),
        packet=study.packet(),
        sources=len(active_sources(study)),
        denied=len(denied_sources(study)),
        changes=changes,
        day=now()[:10],
    )
    return write(Path(to).expanduser().resolve() if to else study.path / "exports/brief.html", text)
