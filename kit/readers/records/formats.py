"""Exports with a tag before each value: RIS, PubMed, Web of Science, RefWorks and EndNote."""

import io
import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

import bibtexparser
from bibtexparser.middlewares.names import parse_single_name_into_parts, split_multiple_persons_names
from bibtexparser.model import Block, DuplicateBlockKeyBlock, DuplicateFieldKeyBlock
from bibtexparser.model import Entry as BibtexEntry
from lxml import etree
from pylatexenc.latex2text import LatexNodes2Text

from kit.readers.records.fields import MAX_TEXT, Entry, Item, bare, to_item, vocabulary
from kit.store.yamlfile import MAX_DEPTH
from kit.text.identity import URL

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


# The element around one of these says what it is: an author or an editor, a web address or an attachment.
_NAMED_BY_PARENT = {"author", "url", "date"}
# EndNote copies them from pasted abstracts, though XML forbids them.
_CONTROL_CHARACTERS = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|&#x0*(?:[0-8bcef]|1[\da-f]);", re.I)


def endnote_entries(text: str) -> Iterator[Entry]:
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


def _fields(record: Any) -> dict[str, list[str]]:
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


_VERBATIM = ("url", "doi", "howpublished")  # In an address, ~ and % are not LaTeX.
_PEOPLE = ("author", "editor")
# In a table, these headers mean something else.
_RENAMED = {"address": "publisher place", "location": "publisher place", "number": "issue", "institution": "publisher"}
_TOO_DEEP = f"this entry nests braces or commands over {MAX_DEPTH} levels. Write it out flat."
_MAX_LATEX = 2 * MAX_TEXT  # LaTeX is slow to read, and is longer than the text that is kept of it.
_RepeatedKey = DuplicateBlockKeyBlock | DuplicateFieldKeyBlock
_LATEX = LatexNodes2Text()

# Their warnings come back as failed blocks, or are about LaTeX that is read well enough.
logging.getLogger("bibtexparser").setLevel(logging.ERROR)
logging.getLogger("pylatexenc").setLevel(logging.ERROR)


def bibtex_entries(text: str) -> Iterator[Entry]:
    library = bibtexparser.parse_string(text)
    for block in sorted([*library.entries, *library.failed_blocks], key=_line_of):
        line = _line_of(block)
        entry = block.ignore_error_block if isinstance(block, _RepeatedKey) else block
        if isinstance(entry, BibtexEntry):
            yield line, _item(entry)
        else:
            yield line, "this entry could not be read. Check that its braces and quotes are closed."
    yield from _addresses_between_entries(library.comments)


def _addresses_between_entries(comments: Iterable[Block]) -> Iterator[Entry]:
    """BibTeX takes any other text for a comment, even a list of links."""
    for block in comments:
        for line, text in enumerate((block.raw or "").split("\n"), _line_of(block)):
            if URL.search(text) and not text.lstrip().startswith(("%", "@")):
                yield line, "this address is in no BibTeX entry, so it was left out. Give links in a file of their own."


def _line_of(block: Block) -> int:
    return (block.start_line or 0) + 1


def _item(entry: BibtexEntry) -> Item | str:
    record: dict[str, Any] = {"entry type": entry.entry_type}
    for entry_field in entry.fields:
        key = _RENAMED.get(entry_field.key.lower(), entry_field.key.lower())
        value = re.sub(r'(?s)^"(.*)"$', r"\1", str(entry_field.value))  # An entry with a repeated key keeps its quotes.
        if bare(key) not in _wanted_keys():
            continue
        if _depth(value) > MAX_DEPTH:
            return _TOO_DEEP
        try:
            record[key] = _plain_value(key, value)
        except RecursionError:
            return _TOO_DEEP
    return to_item(record)


@cache
def _wanted_keys() -> set[str]:
    """LaTeX is slow to read, so fields that nothing uses are passed over."""
    return {name for names in vocabulary("named").values() for name in names}


def _depth(value: str) -> int:
    steps = (1 if brace == "{" else -1 for brace in re.findall(r"[{}]", value))
    return max(accumulate(steps), default=0)


def _plain_value(key: str, value: str) -> str | list[str]:
    if key in _VERBATIM:
        return _without_signs(value)
    if key in _PEOPLE:
        return [_plain_name(name) for name in split_multiple_persons_names(value) if name != "others"]
    return _plain_text(value)


def _plain_name(latex: str) -> str:
    parts = parse_single_name_into_parts(latex, strict=False)
    return _plain_text(parts.merge_last_name_first)


def _plain_text(latex: str) -> str:
    if "\\" not in latex:
        return _without_signs(latex)
    escaped = re.sub(r"(?<!\\)([%&])", r"\\\1", latex[:_MAX_LATEX])  # Exports leave them bare.
    try:
        return _LATEX.latex_to_text(escaped)
    except (LookupError, ValueError, TypeError, AttributeError):  # How it fails on a command that lacks arguments.
        return _without_signs(latex)


def _without_signs(latex: str) -> str:
    return re.sub(r"\\url|[{}\\]", "", latex)
