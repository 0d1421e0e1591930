"""What a person sees and says of saved documents: their details and labels, and which references they are."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from kit.library.document import (
    DOCUMENT_EVENTS,
    Document,
    DocumentEdited,
    Labelled,
    Matched,
)
from kit.library.library import library
from kit.library.manifest import AUTHORITIES, CLASSIFICATIONS
from kit.store.errors import InputError, NoSuch, one_of
from kit.store.folder import Folder
from kit.store.records import Rows
from kit.text.identity import (
    NO_ADDRESS,
    URL,
    find_arxiv,
    find_doi,
    normal_url,
    site_of,
)
from kit.text.secrets import redacted


def documents(folder: Folder) -> Rows[Document]:
    """List the saved documents, whether you added them or a worker did.

    Those that the manifest denies are left out.

    Returns:
        A row for each document, with its `id`, `title`, `url`, `source` and `authority`. Its `status` is "usable",
        "out-of-scope", or "no usable content" with the cause in `reason`.

    Example:
        >>> study.documents()[0].status
        'usable'
    """
    return Rows(Document, [document for document in library(folder).documents.values() if document.status != "denied"])


def label_documents(
    folder: Folder, names: Sequence[str] = (), *, site: str = "", authority: str = "", classification: str = ""
) -> None:
    """Set the authority or classification of documents, or of everything from a site.

    Args:
        names: The ids of documents.
        site: A site such as "agency.example". Its subdomains count too, and so do documents that you add later.
        authority: canonical, official, primary, reviewed, secondary, internal or unknown. A search ranks by it.
        classification: public, non-sensitive, private, restricted or unknown. The manifest says which are allowed.

    Example:
        >>> document = study.documents()[0]
        >>> study.label_documents([document.id], authority="official")
        >>> study.documents()[0].authority
        'official'
    """
    label = label_of(authority, classification).model_copy(update={"documents": list(names), "site": site_of(site)})
    if unknown := set(names) - library(folder).documents.keys():
        raise _no_such_document(min(unknown))
    if not (names or site.strip()) or not (authority or classification):
        raise InputError("choose documents or a site, and an authority or a classification.", field="site")
    DOCUMENT_EVENTS.append(folder, label)


def label_of(authority: str, classification: str) -> Labelled:
    """For no document yet."""
    label = Labelled(documents=[], site="")
    if authority:
        label.authority = one_of(authority, AUTHORITIES, "authority")
    if classification:
        label.classification = one_of(classification, CLASSIFICATIONS, "classification")
    return label


def document_with_id(folder: Folder, name: str) -> Document:
    document = library(folder).documents.get(name)
    if not document:
        raise _no_such_document(name)
    return document


def _no_such_document(name: str) -> InputError:
    return NoSuch("document", f'there is no document "{name}". `axiskit documents` lists their ids.')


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

    What you leave out stays, and an empty value clears its field. The corrections outlast a revision of the file.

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
    DOCUMENT_EVENTS.append(folder, DocumentEdited(document=name, checksum=document.file_checksum, fields=fields))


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


def match_reference(folder: Folder, reference: str, document: str, *, same: bool = True) -> None:
    """Say that a report's reference is a saved document, or that it is not.

    A match that the kit doubts checks no claim until you confirm it. Your word holds for every report of the study,
    and for this version of the document.

    Args:
        reference: The reference, by the `url` of its pair in an audit.
        document: The document's id.
        same: False to say that the reference is another work.

    Example:
        >>> document = study.add("paper.md")[0]
        >>> study.match_reference("https://example.org/trial", document.id)
    """
    match_references(folder, {reference: document}, same=same)


def match_references(folder: Folder, matches: Mapping[str, str], *, same: bool = True) -> None:
    """Say of several references at once that each is a saved document, or that it is not.

    If one of them is refused, nothing is noted.

    Args:
        matches: For each reference, as `matches` names it, the id of a document.
        same: False to say that each reference is another work than its document.

    Example:
        >>> document = study.add("paper.md")[0]
        >>> study.match_references({"https://example.org/trial": document.id})
    """
    if not matches or not all(matches.values()):
        raise InputError("tick one or more references, or choose a document, first.")
    events = []
    for reference, document in matches.items():
        file_checksum = document_with_id(folder, document).file_checksum
        if not re.match(rf"https?://|{NO_ADDRESS}", reference, re.I):
            raise InputError("name the reference by the `url` of its pair, which `axiskit matches` lists.")
        address = normal_url(redacted(reference))
        events.append(Matched(reference=address, document=document, checksum=file_checksum, same=same))
    DOCUMENT_EVENTS.append(folder, *events)


def document_text(folder: Folder, document: str) -> str:
    """Give a document's text as the kit reads it.

    Args:
        document: Its id, from `documents`.

    Returns:
        The text, in which the `start` and `end` of a quote count.

    Example:
        >>> "Households saved 31%" in study.document_text(study.documents()[0].id)
        True
    """
    saved = library(folder)
    if document not in saved.documents or saved.denies(document):
        raise _no_such_document(document)
    return saved.text(saved[document])
