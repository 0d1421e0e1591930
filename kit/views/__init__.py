"""The notebooks' screens, their charts and the shareable page."""

from kit.views.audit import reports, review
from kit.views.breadth import coverage, outside_view
from kit.views.discovery import landscape, proposals, sources
from kit.views.evidence import claims, documents, evidence_status, search
from kit.views.notebooks import open_study
from kit.views.page import write_page
from kit.views.plan import board, findings, map_editor, overview, share

__all__ = [
    "board",
    "claims",
    "coverage",
    "documents",
    "evidence_status",
    "findings",
    "landscape",
    "map_editor",
    "open_study",
    "outside_view",
    "overview",
    "proposals",
    "reports",
    "review",
    "search",
    "share",
    "sources",
    "write_page",
]
