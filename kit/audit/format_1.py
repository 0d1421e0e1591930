"""Verdicts of format 1, which name no report, as they hold for the reports of that time."""

import re
from dataclasses import replace

from kit.audit.decisions import NO_REPORT, Decisions, decisions_on
from kit.audit.stored import StoredReport, parsed, path_of
from kit.store.folder import Folder
from kit.text.identity import title_key

# Emphasis, spaces, and a hyphen after a letter. A sign before a figure is no such mark.
_MEANINGLESS_MARKS = re.compile(r"[_*\s]|(?<=[^\W\d])-")


def with_format_1_verdicts(folder: Folder, report: StoredReport, decisions: Decisions) -> Decisions:
    """A report's own `decisions`, over those of format 1 on the sentences that it had then."""
    old_verdicts = decisions_on(folder, NO_REPORT).verdicts
    if not old_verdicts:
        return decisions
    texts = {}
    for file in report.format_1_files:
        if path_of(folder, report, file).exists():
            texts.update({claim.id: claim.text for claim in parsed(folder, report, file).claims})
    # That release left other marks in a sentence, such as a PDF's hyphens, and so gave its claims other ids.
    ids_by_letters = {title_key(text): claim for claim, text in texts.items()}
    carried_over = {}
    for (claim, address, machine), event in old_verdicts.items():
        new_id = ids_by_letters.get(title_key(event.text))
        if claim in texts:
            carried_over[claim, address, machine] = event
        elif new_id and _differ_only_in_marks(texts[new_id], event.text):
            carried_over.setdefault((new_id, address, machine), event)
    return replace(decisions, verdicts=carried_over | decisions.verdicts)


def _differ_only_in_marks(text: str, other: str) -> bool:
    return text != other and _MEANINGLESS_MARKS.sub("", text) == _MEANINGLESS_MARKS.sub("", other)
