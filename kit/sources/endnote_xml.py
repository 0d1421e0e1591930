"""EndNote's XML, which Mendeley, Zotero and JabRef write too."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from lxml import etree

from kit.sources.fields import Entry, to_item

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
