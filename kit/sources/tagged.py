"""Exports with a tag before each value: RIS, PubMed, Web of Science, RefWorks and EndNote."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from kit.sources.fields import Entry, to_item

_END = "ER"
_TITLES = ("TI", "T1")
_ONE_VALUE_A_LINE = {"KW", "UR", "AU", "AF", "BE", "K"}


class TaggedFormat(NamedTuple):
    dialect: str
    start: str
    """A record's first line."""
    line: str
    """A tag and its value."""
    has_end: bool = False
    indents_wrapped_lines: bool = False


_SPACED_LINE = r"([A-Z][A-Z0-9])(?: |$)(.*)"
_FORMATS = [
    TaggedFormat("ris", r"TY {0,3}[-–—] ", r"([A-Z][A-Z0-9])(?: {0,3}[-–—](?: +|$)|(?<=ER)$)(.*)", has_end=True),
    TaggedFormat("pubmed", r"PMID[-–—] ", r"([A-Z]{2,4}) {0,2}[-–—] (.*)", indents_wrapped_lines=True),
    TaggedFormat("web-of-science", r"PT [A-Z][ \t]*$", _SPACED_LINE, has_end=True, indents_wrapped_lines=True),
    TaggedFormat("refworks", r"RT [A-Z]", _SPACED_LINE),
    TaggedFormat("endnote", r"%0 ", r"%(\S) ?(.*)"),
]


@dataclass
class _Record:
    line: int
    values: dict[str, list[list[str]]] = field(default_factory=dict)
    """For each tag its values, each as the lines that it was wrapped into."""


def tagged_format(head: str) -> TaggedFormat | None:
    return next((form for form in _FORMATS if re.search(rf"^[ \t]{{0,8}}{form.start}", head, re.M)), None)


def tagged_entries(text: str, form: TaggedFormat) -> Iterator[Entry]:
    for record in _records(text, form):
        values = {tag: list(map(" ".join, wrapped)) for tag, wrapped in record.values.items()}
        yield record.line, to_item(values, form.dialect)
        if form.has_end and _END not in values:
            yield record.line, "this record has no ER line, so it may be cut off. Check it, or export the file again."


def _records(text: str, form: TaggedFormat) -> Iterator[_Record]:
    padding = "\ufeff" if form.indents_wrapped_lines else "\ufeff \t"
    starts_record = re.compile(form.start).match
    tag_and_value = re.compile(form.line).match
    record = _Record(0)
    tag = _END
    for number, padded in enumerate(text.split("\n"), 1):
        line = padded.strip(padding)
        found = tag_and_value(line)
        # A title after the end of a record starts one too: its first line was lost.
        if found and (starts_record(line) or (tag == _END and found[1] in _TITLES)):
            if record.values:
                yield record
            record = _Record(number)
        elif tag == _END or not line.strip():
            continue
        if found:
            tag = found[1]
            record.values.setdefault(tag, []).append([found[2]])
        elif tag in _ONE_VALUE_A_LINE:
            record.values[tag].append([line])
        else:
            record.values[tag][-1].append(line)
    if record.values:
        yield record
