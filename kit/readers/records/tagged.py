"""Exports with a tag for each value: RIS, PubMed, Web of Science, RefWorks, and EndNote's text and XML."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from kit.readers.records.fields import Entry, to_item

_END = "ER"
_TITLES = ("TI", "T1")
# Keywords, addresses and people. Under any other tag, a line with no tag goes on with the value above it.
_ONE_VALUE_A_LINE = {"KW", "UR", "AU", "AF", "BE", "K"}

_Values = dict[str, list[list[str]]]
"""For each tag of a record its values, each as the lines that it was wrapped into."""

_RIS_LINE = r"(?P<tag>[A-Z][A-Z0-9])(?: {0,3}[-–—](?: +|$)|(?<=ER)$)(?P<value>.*)"  # "TI  - Title", or a bare "ER".
_PUBMED_LINE = r"(?P<tag>[A-Z]{2,4}) {0,2}[-–—] (?P<value>.*)"  # "FAU - Holm, Ana"
_SPACED_LINE = r"(?P<tag>[A-Z][A-Z0-9])(?: |$)(?P<value>.*)"  # "TI Title"
_ENDNOTE_LINE = r"%(?P<tag>\S) ?(?P<value>.*)"  # "%T Title"

# The element around one of these says what it is: an author or an editor, a web address or an attachment.
_NAMED_BY_PARENT = {"author", "url", "date"}
# EndNote copies them from pasted abstracts, though XML forbids them.
_CONTROL_CHARACTERS = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|&#x0*(?:[0-8bcef]|1[\da-f]);", re.I)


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


TAGGED_FORMATS = [
    TaggedFormat("ris", r"TY {0,3}[-–—] ", _RIS_LINE, has_end=True),
    TaggedFormat("pubmed", r"PMID[-–—] ", _PUBMED_LINE, indents_wrapped_lines=True),
    TaggedFormat("web-of-science", r"PT [A-Z][ \t]*$", _SPACED_LINE, has_end=True, indents_wrapped_lines=True),
    TaggedFormat("refworks", r"RT [A-Z]", _SPACED_LINE),
    TaggedFormat("endnote", r"%0 ", _ENDNOTE_LINE),
]


def tagged_entries(text: str, form: TaggedFormat) -> Iterator[Entry]:
    for line, record in _records(text, form):
        values = {tag: list(map(" ".join, wrapped)) for tag, wrapped in record.items()}
        yield line, to_item(values, form.dialect)
        if form.has_end and _END not in values:
            yield line, "this record has no ER line, so it may be cut off. Check it, or export the file again."


def endnote_entries(text: str) -> Iterator[Entry]:
    from lxml import etree

    document = text.lstrip()
    lines_above = text.count("\n", 0, len(text) - len(document))
    source = io.BytesIO(_CONTROL_CHARACTERS.sub(" ", document).encode())
    records = etree.iterparse(source, tag=("{*}record", "RECORD"), encoding="utf-8", resolve_entities=False)
    try:
        for _, record in records:
            yield lines_above + record.sourceline, to_item(_fields(record), "endnote-xml")
            record.clear()
    except etree.XMLSyntaxError as error:
        problem = f"the XML is cut off or damaged here ({error.msg}), so no later record was read. Export it again."
        yield lines_above + error.lineno, problem


def _records(text: str, form: TaggedFormat) -> Iterator[tuple[int, _Values]]:
    """Each with its first line."""
    padding = "\ufeff" if form.indents_wrapped_lines else "\ufeff \t"
    starts_record = re.compile(form.start).match
    tag_and_value = re.compile(form.line).match
    first_line = 0
    record: _Values = {}
    tag = _END
    for number, padded in enumerate(text.split("\n"), 1):
        line = padded.strip(padding)
        tagged = tag_and_value(line)
        # A title after the end of a record starts one too: its first line was lost.
        if tagged and (starts_record(line) or (tag == _END and tagged["tag"] in _TITLES)):
            if record:
                yield first_line, record
            first_line = number
            record = {}
        elif tag == _END or not line.strip():
            continue
        if tagged:
            tag = tagged["tag"]
            record.setdefault(tag, []).append([tagged["value"]])
        elif tag in _ONE_VALUE_A_LINE:
            record[tag].append([line])
        else:
            record[tag][-1].append(line)
    if record:
        yield first_line, record


def _fields(record: Any) -> dict[str, list[str]]:
    from lxml import etree

    fields = defaultdict(list)
    etree.strip_tags(record, "{*}style")
    for element in record.iterdescendants(etree.Element):
        name = _name(element)
        if name in _NAMED_BY_PARENT:
            fields[_name(element.getparent())].append(element.text)
        elif name == "ref-type":  # Its text is a number, which each program counts in its own way.
            fields[name].append(element.get("name"))
        else:
            fields[name].append(element.text)
    return fields


def _name(element: Any) -> str:
    _, _, without_namespace = element.tag.rpartition("}")
    return without_namespace.lower()
