"""The study's documents: those that were added, and those in workers' raw/ and triaged/ folders."""

import os
import re
from collections import defaultdict
from collections.abc import Container, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from kit.library.describing import Details, describe, source_keys
from kit.library.document import (
    DOCUMENT_EVENTS,
    Added,
    Document,
    DocumentEdited,
    Labelled,
    Removed,
    document_id,
    events_of,
    latest_versions,
)
from kit.library.manifest import AUTHORITIES, CLASSIFICATIONS, Manifest, read_manifest
from kit.library.sources import active_sources, all_sources, as_scouted, by_id, sources_revision
from kit.library.texts import KEPT_TEXTS, Facts, body_at, facts_of, keep_text_at, kept_text_name
from kit.readers.convert import SUFFIXES
from kit.readers.records.source import Source, address_of
from kit.store.actors import for_others
from kit.store.cache import cached, cached_each
from kit.store.errors import InputError, one_of
from kit.store.folder import Folder
from kit.store.records import Rows
from kit.text.identity import URL, find_arxiv, find_doi, site_of
from kit.text.secrets import redacted

ADDED = "raw/added"

FileStates = dict[str, tuple[int, int]]
"""Each file's path in the study, with its size and the nanosecond of its last change."""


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
    return Rows(Document, [document for document in library(folder).values() if document.status != "denied"])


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
    if unknown := set(names) - library(folder).keys():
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
    document = library(folder).get(name)
    if not document:
        raise _no_such_document(name)
    return document


def _no_such_document(name: str) -> InputError:
    return InputError(f'there is no document "{name}". `axiskit documents` lists their ids.')


def text_of(folder: Folder, document: Document) -> str:
    return body_at(folder, document.path)


def keep_text_of(folder: Folder, document: Document) -> None:
    """For a decision that rests on a worker's file. An added document's text was kept when it was added."""
    if not (document.abstract_only or document.path.startswith(ADDED)):
        keep_text_at(folder, document.path)


def library_revision(folder: Folder) -> object:
    """Changes with any document, source or rule of the manifest, and each day, as documents expire."""
    today = datetime.now(UTC).date()
    events = DOCUMENT_EVENTS.revision(folder)
    files = _document_files(folder), files_under(folder, KEPT_TEXTS)
    return files, events, sources_revision(folder), read_manifest(folder).checksum, today


@cached(library_revision)
def library(folder: Folder) -> dict[str, Document]:
    """Every document by its id, denied ones too. One that was removed while private stays denied, with no text."""
    manifest = read_manifest(folder)
    saved = _removed_while_private(folder) | _read_documents(folder)
    for label in events_of(folder, Labelled):
        _apply_label(label, saved)
    _join_copies(saved, by_id(folder))
    _apply_manifest(manifest, saved)
    return {name: document for name, document in saved.items() if document.saved_at or document.status == "denied"}


def _removed_while_private(folder: Folder) -> dict[str, Document]:
    """Or else removing a private document would show its source's title and abstract again."""
    removals = {removal.document: removal for removal in events_of(folder, Removed)}
    kept = {}
    for name, removal in removals.items():
        if removal.classification:
            fields = removal.model_dump(include={"source", "keys", "classification"})
            kept[name] = Document(id=name, path=f"{ADDED}/{name}", **fields)
    return kept


def files_under(folder: Folder, top: str) -> FileStates:
    """The files that could be documents. A link could lead out of the study, so none is followed."""
    files: FileStates = {}
    with suppress(FileNotFoundError), os.scandir(folder.path / top) as entries:
        for entry in entries:
            path = f"{top}/{entry.name}"
            if entry.is_dir(follow_symlinks=False):
                files |= files_under(folder, path)
            elif entry.name.lower().endswith(SUFFIXES) and entry.is_file(follow_symlinks=False):
                state = entry.stat()
                files[path] = (state.st_size, state.st_mtime_ns)
    return files


def _document_files(folder: Folder) -> FileStates:
    return files_under(folder, "triaged") | files_under(folder, "raw")


def _read_documents(folder: Folder) -> dict[str, Document]:
    files = _document_files(folder)
    versions = [version for version in latest_versions(folder) if version.path in files]
    versions += _saved_by_workers(files)
    facts_at = _read_facts(folder, {version.path: files[version.path] for version in versions})
    corrections = _corrections(folder)
    owners = source_keys(folder)
    saved = {}
    for version in versions:
        facts = facts_at[version.path]
        corrected = corrections.get((version.document, facts.file_checksum), {})
        saved[version.document] = describe(folder, version, facts, corrected, owners)
    return saved


def _saved_by_workers(files: FileStates) -> list[Added]:
    """The ledger has no event for these, so one is made up from each file. Triaged files come before raw ones."""
    paths = [path for path in files if not path.startswith(ADDED)]
    paths.sort(key=lambda path: (path.startswith("raw/"), path))
    versions = []
    for path in paths:
        _, nanoseconds = files[path]
        saved_at = datetime.fromtimestamp(nanoseconds / 1e9, UTC).isoformat()
        versions.append(Added(document=document_id(path), path=path, name="", url="", checksum="", at=saved_at))
    return versions


def _read_facts(folder: Folder, files: FileStates) -> dict[str, Facts]:
    """Only the files that changed are opened, and those whose kept text did."""
    kept = files_under(folder, KEPT_TEXTS)
    kept_for = {added.path: kept.get(kept_text_name(added.checksum)) for added in events_of(folder, Added)}
    paths = {(path, state, kept_for.get(path)): path for path, state in files.items()}
    stored = cached_each(folder, "documents", paths, lambda path: facts_of(folder, path), "Reading documents")
    return {path: Facts(**fields) for path, fields in zip(files, stored, strict=True)}


def _corrections(folder: Folder) -> dict[tuple[str, str], Details]:
    """By a document's id and its file's checksum."""
    corrections: dict[tuple[str, str], Details] = defaultdict(dict)
    for edit in events_of(folder, DocumentEdited):
        corrections[edit.document, edit.checksum].update(edit.fields)
    return corrections


def _apply_label(label: Labelled, saved: dict[str, Document]) -> None:
    chosen = [saved[name] for name in label.documents if name in saved]
    if label.site:
        chosen += [document for document in saved.values() if _is_on_site(document.url, label.site)]
    for document in chosen:
        if label.classification:
            document.classification = label.classification
        if label.authority:
            document.authority = label.authority
            document.authority_reason = f"set by {for_others(label.by)}"


def _is_on_site(url: str, site: str) -> bool:
    """Or on a subdomain of it."""
    return f".{site_of(url)}".endswith(f".{site}")


def _join_copies(saved: dict[str, Document], scouted: Container[str]) -> None:
    """Copies of one text are one source. One that was saved for a scouted source still counts for that.

    Where one copy is private, all are.
    """
    usable = [document for document in saved.values() if document.status == "usable" and document.checksum]
    usable.sort(key=lambda document: document.source not in scouted)
    private = {document.checksum: document.classification for document in usable if document.is_private}
    first_with_text: dict[str, Document] = {}
    for document in usable:
        first = first_with_text.setdefault(document.checksum, document)
        if first is document:
            continue
        document.copy_of = first.id
        if first.checksum in private:
            first.classification = document.classification = private[first.checksum]
        if document.source not in scouted:
            document.source = first.source


def _apply_manifest(manifest: Manifest, saved: dict[str, Document]) -> None:
    oldest_allowed = ""
    if manifest.max_age_days:
        today = datetime.now(UTC).date()
        oldest_allowed = (today - timedelta(manifest.max_age_days)).isoformat()
    for document in saved.values():
        scope = manifest.scope_of(document.url, document.path, document.classification)
        if document.final_url and manifest.scope_of(document.final_url) == "denied":
            scope = "denied"
        if scope != "in-scope":
            document.status = scope
        document.expired = document.saved_at < oldest_allowed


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


@cached(library_revision)
def denied_sources(folder: Folder) -> set[str]:
    """A duplicate goes by its first copy."""
    manifest = read_manifest(folder)
    denied = {document.source for document in library(folder).values() if document.status == "denied"}
    if manifest.exclude:
        for source in all_sources(folder):
            if manifest.scope_of(address_of(source)) == "denied":
                denied.add(source.duplicate_of or source.id)
    return denied


def denied_ids(folder: Folder) -> list[str]:
    """Of scouted sources."""
    denied = denied_sources(folder)
    return sorted(denied & by_id(folder).keys()) if denied else []


def scouted_in_view(folder: Folder) -> list[Source]:
    denied = set(denied_ids(folder))
    return [source for source in as_scouted(folder) if source.id not in denied]


def view_revision(folder: Folder) -> object:
    return sources_revision(folder), denied_ids(folder)


@cached(view_revision)
def sources_in_view(folder: Folder) -> list[Source]:
    """No duplicates, and nothing denied or out of scope. A denied one's words would name groups, findings and axes."""
    denied = set(denied_ids(folder))
    return [source for source in active_sources(folder) if source.id not in denied]
