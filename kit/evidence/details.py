"""A person's corrections of a document's title, authors, year, identifiers and address."""

import re
from collections.abc import Sequence
from typing import Any

from kit.evidence.document_events import DOCUMENT_EVENTS, Edited
from kit.evidence.documents import document_with_id
from kit.evidence.secrets import redacted
from kit.sources.identity import URL, find_arxiv, find_doi
from kit.store.errors import InputError
from kit.store.folder import Folder

_EXPECTED = {
    "year": "a year such as 2021",
    "doi": "a DOI such as 10.5555/abc.123",
    "arxiv": "an arXiv id such as 2101.01234",
    "url": "a full address, which starts with https://",
}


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
    """Correct or confirm a document's details, or give it its address.

    What you leave out stays, and an empty value clears its field. The corrections hold for this version of the file.

    Args:
        name: The document's id.
        title: Its title.
        authors: A list of names, or one text with semicolons between them.
        year: The year of publication.
        doi: Its DOI, bare or as an address.
        arxiv: Its arXiv id, such as "2101.01234".
        url: The full address that it is a copy of.

    Example:
        >>> document = study.documents()[0]
        >>> study.edit_document(document.id, authors="Ash, B.; Elm, C.", year=2021)
        >>> study.documents()[0].authors
        ['Ash, B.', 'Elm, C.']
    """
    document = document_with_id(folder, name)
    given = {"title": title, "authors": authors, "year": year, "doi": doi, "arxiv": arxiv, "url": url}
    fields = {field: _checked(field, value) for field, value in given.items() if value is not None}
    # A field that was empty and stays so is left for a later import to fill.
    fields = {field: value for field, value in fields.items() if value or getattr(document, field)}
    DOCUMENT_EVENTS.append(folder, Edited(document=name, checksum=document.file_checksum, fields=fields))


def _checked(field: str, value: Any) -> list[str] | str | int:
    if field == "authors":
        names = value.split(";") if isinstance(value, str) else value
        return [" ".join(name.split()) for name in names if name.strip()]
    text = " ".join(str(value).split())
    if field == "title" or not text:
        return text
    parsed = _parsed(field, text)
    if not parsed:
        raise InputError(f'"{text}" is not {_EXPECTED[field]}.', field=field)
    return parsed


def _parsed(field: str, text: str) -> str | int:
    """Empty where the text is not what the field takes."""
    match field:
        case "year" if re.fullmatch(r"[12]\d{3}", text):
            return int(text)
        case "doi":
            return find_doi(text)
        case "arxiv":
            return find_arxiv(text) or find_arxiv(f"arXiv:{text}")
        case "url" if URL.match(text):
            return redacted(text)
    return ""
