"""BibTeX entries, with their LaTeX as plain text."""

import logging
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate
from typing import Any

import bibtexparser
from bibtexparser.middlewares.names import parse_single_name_into_parts, split_multiple_persons_names
from bibtexparser.model import Block, DuplicateBlockKeyBlock, DuplicateFieldKeyBlock
from bibtexparser.model import Entry as BibtexEntry
from pylatexenc.latex2text import LatexNodes2Text

from kit.readers.records.fields import MAX_TEXT, Entry, Item, bare, to_item, vocabulary
from kit.store.yamlfile import MAX_DEPTH
from kit.text.identity import URL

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
        names = [name for name in split_multiple_persons_names(value) if name != "others"]
        return [_plain_text(parse_single_name_into_parts(name, strict=False).merge_last_name_first) for name in names]
    return _plain_text(value)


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
