"""The notebooks' screens and their charts."""

from types import ModuleType

from kit.charts.pictures import load_charts
from kit.views.lab import open_study
from kit.views.screen import screen
from kit.views.screens import audit, discovery, evidence, plan, values

overview = screen(plan.overview)
sources = screen(discovery.sources)
screening = screen(discovery.screening)
outside_view = screen(plan.outside_view)
proposals = screen(discovery.proposals)
landscape = screen(discovery.landscape)
map_editor = screen(plan.map_editor)
coverage = screen(plan.coverage)
board = screen(plan.board)
findings = screen(plan.findings)
documents = screen(evidence.documents)
grid = screen(values.grid)
reader = screen(values.reader)
search = screen(evidence.search)
evidence_status = screen(evidence.evidence_status)
questions = screen(evidence.questions)
claims = screen(evidence.claims)
reports = screen(audit.reports)
review = screen(audit.review)
share = screen(plan.share)

__all__ = [
    "board",
    "charts",
    "claims",
    "coverage",
    "documents",
    "evidence_status",
    "findings",
    "grid",
    "landscape",
    "map_editor",
    "open_study",
    "outside_view",
    "overview",
    "proposals",
    "questions",
    "reader",
    "reports",
    "review",
    "screening",
    "search",
    "share",
    "sources",
]


def __getattr__(name: str) -> ModuleType:
    """`views.charts` is loaded when it is first used."""
    if name != "charts":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return load_charts()
