"""Exports with a tag before each value: RIS, PubMed, Web of Science, RefWorks and EndNote."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from kit.sources.fields import Entry, to_item

_END = "ER"
_TITLES = ("TI", "T1")
# Keywords, addresses and people. Under any other tag, a line with no tag goes on with the value above it.
_ONE_VALUE_A_LINE = {"KW", "UR", "AU", "AF", "BE", "K"}


class TaggedFormat(NamedTuple):
    dialect: str
    start: str
    """A record's first line."""
    line: str
    """A tag and its value."""
    has_end: bool = False
    indents_wrapped_lines: bool = False

    @property
    def sign(self) -> re.Pattern[str]:
        return re.compile(rf"^[ \t]{{0,8}}{self.start}", re.M)


_RIS_LINE = r"(?P<tag>[A-Z][A-Z0-9])(?: {0,3}[-–—](?: +|$)|(?<=ER)$)(?P<value>.*)"  # "TI  - Title", or a bare "ER".
_PUBMED_LINE = r"(?P<tag>[A-Z]{2,4}) {0,2}[-–—] (?P<value>.*)"  # "FAU - Holm, Ana"
_SPACED_LINE = r"(?P<tag>[A-Z][A-Z0-9])(?: |$)(?P<value>.*)"  # "TI Title"
_ENDNOTE_LINE = r"%(?P<tag>\S) ?(?P<value>.*)"  # "%T Title"
TAGGED_FORMATS = [
    TaggedFormat("ris", r"TY {0,3}[-–—] ", _RIS_LINE, has_end=True),
    TaggedFormat("pubmed", r"PMID[-–—] ", _PUBMED_LINE, indents_wrapped_lines=True),
    TaggedFormat("web-of-science", r"PT [A-Z][ \t]*$", _SPACED_LINE, has_end=True, indents_wrapped_lines=True),
    TaggedFormat("refworks", r"RT [A-Z]", _SPACED_LINE),
    TaggedFormat("endnote", r"%0 ", _ENDNOTE_LINE),
]


@dataclass
class _Record:
    line: int
    values: dict[str, list[list[str]]] = field(default_factory=dict)
    """For each tag its values, each as the lines that it was wrapped into."""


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
        tagged = tag_and_value(line)
        # A title after the end of a record starts one too: its first line was lost.
        if tagged and (starts_record(line) or (tag == _END and tagged["tag"] in _TITLES)):
            if record.values:
                yield record
            record = _Record(number)
        elif tag == _END or not line.strip():
            continue
        if tagged:
            tag = tagged["tag"]
            record.values.setdefault(tag, []).append([tagged["value"]])
        elif tag in _ONE_VALUE_A_LINE:
            record.values[tag].append([line])
        else:
            record.values[tag][-1].append(line)
    if record.values:
        yield record
