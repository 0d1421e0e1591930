"""What studies of earlier formats need.

No stored line is rewritten, as union merges and read-only studies rely on that. A ledger gives each earlier event to
its function here as it is read. The study is only marked, at its first write, so that a release that would misread the
new events refuses it.
"""

import re
from pathlib import Path
from typing import Any

from kit.store.files import read_text, write
from kit.store.version import FORMAT
from kit.store.yamltext import update_file

GIT_ATTRIBUTES = (
    "*.jsonl merge=union",
    "schedule/*-schedule*.yaml merge=union",
    "raw/** -text",
    "audits/*/* -text",
)
FIRST_WITH_REPLACES = 3
"""Before this format, the later of two decisions on one matter stood."""
FIRST_WITH_SPANS = 4
"""Before this format, a decision was on a whole passage, and a source could be ruled out in two ways."""

Line = dict[str, Any]
MARKS_ON_SOURCES = re.compile(rb'"event": "(?:source|unmark)"')
"""Finds those that the evidence ledger held. The library reads them from there, under its own marks."""


def to_this_format(study: Path) -> None:
    attributes = study / ".gitattributes"
    lines = read_text(attributes).splitlines() if attributes.exists() else []
    lines += [line for line in GIT_ATTRIBUTES if line not in lines]
    write(attributes, "\n".join(lines) + "\n")
    update_file(study / "run.yaml", axiskit_format=FORMAT)


def evidence_step(line: Line) -> Line | None:
    """None for what is no step any more: today's files say what is stale, and marks are the library's."""
    match line.get("event"):
        case "stale" | "source" | "unmark":
            return None
        case "note":
            line["caveat"] = bool(line.get("caveat"))  # Whatever a caller gave for a yes or no was stored.
        case "resolve":
            line["both_stand"] = bool(line.get("both_stand"))
        case "support" if line.get("machine") and not line.get("judgement"):  # Only the judge made such a tie.
            line["judgement"] = {"verdict": "supported", "judged_by": line.get("by", "")}
    return line


def search(line: Line) -> Line:
    return line | {"counter": bool(line.get("counter"))}


def gate_decision(line: Line) -> Line:
    if line.get("event") == "accept":
        return {"severity": "blocking", **line}  # Format 1 gave none, and its acceptances hold at any severity.
    if line.get("event") == "override":
        return {"findings": None, **line}  # Format 1 named none, and its overrides hold for any.
    return line


def map_step(line: Line) -> Line:
    if isinstance(line.get("before"), str):  # Format 1 kept the whole text, and no patch.
        return {**line, "patch": [line["before"]]}
    return line


def embedder(name: str) -> str:
    """Earlier releases took the hub's names for the pinned embedders."""
    return {
        "sentence-transformers/all-minilm-l6-v2": "english",
        "xenova/all-minilm-l6-v2": "english",
        "sentence-transformers/all-mpnet-base-v2": "english-large",
        "sentence-transformers/paraphrase-multilingual-minilm-l12-v2": "multilingual",
    }.get(name.lower(), name)
