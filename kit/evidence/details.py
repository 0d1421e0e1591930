"""A person's corrections of a document's title, authors, year, identifiers and address."""

import re
from collections.abc import Sequence
from typing import Any

from kit.evidence.documents import LEDGER, library
from kit.evidence.secrets import redacted
from kit.sources.identity import URL, find_arxiv, find_doi
from kit.store import dict_ledger as ledger
from kit.store.errors import InputError
from kit.store.folder import Folder


def edit_document(
    folder: Folder,
    name: str,
    *,
    title: str | None = None,
    authors: Sequence[str] | None = None,
    year: int | str | None = None,
    doi: str | None = None,
    arxiv: str | None = None,
    url: str | None = None,
) -> None:
    """Correct or confirm the details of the document with the id `name`, or give it its address.

    What is left out stays, and an empty value clears its field. It holds for this version of the file.
    """
    if not (document := library(folder).get(name)):
        raise InputError(f'there is no document "{name}". `axiskit documents` lists their ids.')
    given = {"title": title, "authors": authors, "year": year, "doi": doi, "arxiv": arxiv, "url": url}
    fields = {field: _checked(field, value) for field, value in given.items() if value is not None}
    # A field that was empty and stays so is left for a later import to fill.
    fields = {field: value for field, value in fields.items() if value or getattr(document, field)}
    event = {"event": "edit", "document": name, "checksum": document.file_checksum, "fields": fields}
    ledger.append(folder, LEDGER, event)


def _checked(field: str, value: Any) -> Any:
    if field == "authors":
        names = value.split(";") if isinstance(value, str) else value
        return [" ".join(name.split()) for name in names if name.strip()]
    text = " ".join(str(value).split())
    if field == "title" or not text:
        return text
    match field:
        case "year":
            found: Any = re.fullmatch(r"[12]\d{3}", text) and int(text)
            example = "a year such as 2021"
        case "doi":
            found = find_doi(text)
            example = "a DOI such as 10.5555/abc.123"
        case "arxiv":
            found = find_arxiv(text) or find_arxiv(f"arXiv:{text}")
            example = "an arXiv id such as 2101.01234"
        case _:
            found = URL.match(text) and redacted(text)
            example = "a full address, which starts with https://"
    if not found:
        raise InputError(f'"{text}" is not {example}.', field=field)
    return found
