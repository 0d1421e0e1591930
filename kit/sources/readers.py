"""Exports and hand-kept lists. The content decides the format, never the file's name."""

import json
import logging
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kit.sources.fields import Item, to_item
from kit.sources.identity import URL, find_doi
from kit.sources.tables import Entry, delimited, workbook
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import MIB, decode

MAX_EXPORT_BYTES = 100 * MIB
MAX_RECORDS = 50_000
# How a record starts, a line's tag and value, and the names of its fields.
_TAGGED = [
    (r"TY {0,3}[-–—] ", r"([A-Z][A-Z0-9]) {0,3}[-–—](?: +|$)(.*)", "ris"),
    (r"PMID- ", r"([A-Z]{2,4}) {0,2}- (.*)", "pubmed"),
    (r"PT [A-Z]\s*$", r"([A-Z][A-Z0-9])(?: |$)(.*)", "web-of-science"),
    (r"RT [A-Z]", r"([A-Z][A-Z0-9])(?: |$)(.*)", "ris"),
    (r"%0 ", r"%(\S) ?(.*)", "endnote"),
]
_ONE_A_LINE = {"KW", "UR", "AU", "AF", "K"}
_LINK = re.compile(rf"(?<!!)\[((?:[^\[\]\n]|\[[^\[\]\n]{{0,99}}\]){{0,500}})\]\(<?({URL.pattern})[^)\n]{{0,200}}\)")


def read_export(data: bytes, file: Path) -> tuple[list[Item], list[InputError]]:
    """The records as inventory items, and each record that could not be read."""
    items, problems = [], []
    for line, item in workbook(data, file) if data.startswith((b"PK", b"\xd0\xcf")) else _entries(decode(data), file):
        if isinstance(item, dict) and item:
            items.append(item)
        else:
            problems.append(InputError(str(item or "this record has no title, address or DOI. Add one."), file, line))
        if len(items) + len(problems) > MAX_RECORDS:
            raise InputError(f"has over {MAX_RECORDS:,} records. Narrow the search, or split the file.", file)
    if not items:
        kinds = "RIS, PubMed, Web of Science, EndNote, BibTeX, CSL JSON, bookmarks, a list of addresses"
        raise (
            problems[0]
            if problems
            else InputError(f"holds no sources. Give {kinds}, or a table with a Title or URL column.", file)
        )
    return items, problems


def _entries(text: str, file: Path) -> Iterator[Entry]:
    text = text.replace("\xa0", " ")  # What a copy from a web page or from Word leaves.
    if "\0" in (head := text[:20_000]):
        raise InputError("holds binary data, not text. Export it again.", file)
    for start, tagged, dialect in _TAGGED:
        if re.search(rf"^[ \t]{{0,8}}{start}", head, re.M):
            return _tagged(text, start, tagged, dialect)
    if re.search(r"^[ \t]*@\w+\s*[{(]", head, re.M):
        return _bibtex(text)
    if re.match(r'\s*(\[\s*)?\{\s*"', head):
        return _json(text, file)
    if re.search(r"^[ \t-]{0,12}source[_ ](name|url) ?:|^sources:", head, re.M | re.I):
        return inventory_entries(text, file)
    if re.match(r"\s*<", head) and re.search(r"<a\s", head, re.I):
        return _bookmarks(text)
    return delimited(text) or _addresses(text)


def _tagged(text: str, start: str, tagged: str, dialect: str) -> Iterator[Entry]:
    records: list[tuple[int, dict[str, list[list[str]]]]] = []
    tag = "ER"
    for number, line in enumerate(text.split("\n"), 1):
        line = line.strip("\ufeff") if dialect in ("pubmed", "web-of-science") else line.strip("\ufeff \t")
        if found := re.match(tagged, line):
            # A title after the end of a record starts one too: its first line was lost.
            if re.match(start, line) or (tag == "ER" and found[1] in ("TI", "T1")):
                records.append((number, {}))
            elif tag == "ER":
                continue
            tag = found[1]
            records[-1][1].setdefault(tag, []).append([found[2]])
        elif tag != "ER" and line.strip():
            values = records[-1][1][tag]
            values.append([line]) if tag in _ONE_A_LINE else values[-1].append(line)
    for number, record in records:
        yield number, to_item({tag: list(map(" ".join, values)) for tag, values in record.items()}, dialect)


def _bibtex(text: str) -> Iterator[Entry]:
    import bibtexparser
    from bibtexparser.model import DuplicateBlockKeyBlock, DuplicateFieldKeyBlock
    from pylatexenc.latex2text import LatexNodes2Text

    def plain(key: str, value: Any) -> str:
        value = re.sub(r'(?s)^"(.*)"$', r"\1", str(value))  # An entry with a repeated key keeps its quotes.
        if key.lower() in ("url", "doi", "howpublished") or "\\" not in str(value):
            return re.sub(r"\\url|[{}\\]", "", str(value))
        return latex.latex_to_text(re.sub(r"(?<!\\)([%&])", r"\\\1", str(value)))

    logging.getLogger("bibtexparser").setLevel(logging.ERROR)  # Its warnings come back as failed blocks.
    library, latex = bibtexparser.parse_string(text), LatexNodes2Text()
    for block in sorted([*library.entries, *library.failed_blocks], key=lambda block: block.start_line or 0):
        entry = (
            block.ignore_error_block if isinstance(block, DuplicateBlockKeyBlock | DuplicateFieldKeyBlock) else block
        )
        line = (block.start_line or 0) + 1
        if isinstance(entry, bibtexparser.model.Entry):
            fields = {field.key: plain(field.key, field.value) for field in entry.fields if field.key != "address"}
            yield line, to_item({**fields, "entry type": entry.entry_type})
        else:
            yield line, "this entry could not be read. Check that its braces and quotes are closed."


def _json(text: str, file: Path) -> Iterator[Entry]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"not valid JSON ({error}). Export it again.", file, getattr(error, "lineno", None)) from None
    records = data.get("sources") or data.get("items") or [data] if isinstance(data, dict) else data
    for number, record in enumerate(records if isinstance(records, list) else [], 1):
        item = to_item(record) if isinstance(record, dict) else {}
        yield None, item or f"record {number} has no title, address or DOI. Add one."


def inventory_entries(text: str, file: Path | str, data: Any = None) -> Iterator[Entry]:
    data = yamlfile.parse(text, file) if data is None else data
    records = data.get("sources", data.get("Sources", data)) if isinstance(data, dict) else data
    if not isinstance(records or [], list):
        raise InputError("an inventory is a list of sources, or has one under `sources`.", file, 1)
    faults = 0
    for position, record in enumerate(records or []):
        item = to_item(record if isinstance(record, dict) else {"url": record})
        faults += not item  # Finding a line means parsing again.
        place: list[str | int] = [position] if records is data else ["sources", position]
        yield None if item or faults > 10 else yamlfile.line_of(text, place), item


def _bookmarks(text: str) -> Iterator[Entry]:
    from bs4 import BeautifulSoup

    for link in BeautifulSoup(text, "html.parser").find_all("a", href=True):
        # A link that is never closed holds all the later ones.
        record = {
            "title": link.find(string=True, recursive=False) if link.a else link.get_text(),
            "url": link["href"],
            "tags": link.get("tags"),
        }
        yield link.sourceline, to_item(record) if URL.match(str(link["href"])) else "this is not a web address."


def _addresses(text: str) -> Iterator[Entry]:
    """Markdown links, and addresses or DOIs with any words around them."""
    entries: list[Entry] = []
    for number, line in enumerate(text.split("\n"), 1):
        line = re.sub(r"^\s*(?:[-*+]|\d+[.)])\s+|!\[[^\]]{0,300}\]\([^)]{0,2000}\)", "", line[:20_000]).strip()
        rest = URL.sub("", _LINK.sub("", line)).strip(" \t-–—:|,;<>*()")
        records = [{"title": link[1].strip("*`"), "url": link[2], "abstract": rest} for link in _LINK.finditer(line)]
        records += [{"title": rest, "url": url} for url in URL.findall(_LINK.sub("", line))]
        if not records and (find_doi(line) or re.fullmatch(r"[\w.-]+\.[a-z]{2,}(/\S*)?", line)):
            records = [{"doi": line, "title": line if line.count(" ") > 1 else ""} if find_doi(line) else {"url": line}]
        entries += [(number, to_item(record)) for record in records]
        if not records and re.match(r"\w", line):
            entries.append((number, "this line has no address or DOI, so it was left out."))
    return iter(entries if any(isinstance(item, dict) for _, item in entries) else [])
