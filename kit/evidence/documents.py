"""The study's documents: those that were added, and those in workers' raw/ and triaged/ folders."""

import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from pydantic import Field

from kit.evidence.convert import SUFFIXES
from kit.evidence.manifest import AUTHORITIES, CLASSIFICATIONS, read_manifest
from kit.evidence.secrets import redacted
from kit.evidence.texts import body_at, facts_of, keep_text_at
from kit.sources.catalog import all_sources, by_id, inventory_revision, sources_revision
from kit.sources.fields import to_item, to_source
from kit.sources.identity import find_arxiv, identity_keys, is_distinctive, may_be_one_work, site_of, title_key
from kit.sources.source import Source
from kit.store import dict_ledger as ledger
from kit.store import yamlfile
from kit.store.cache import cached, cached_each
from kit.store.errors import InputError, one_of
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.store.records import Record, Rows

ADDED = "raw/added"
LEDGER = "evidence/documents.jsonl"
DETAILS = ("title", "authors", "year", "doi", "arxiv")


class Document(Record):
    id: str = ""
    path: str = ""
    url: str = ""
    status: str = "usable"
    """usable, no usable content, denied, out-of-scope, or failed for one that could not be added."""
    reason: str = ""
    title: str = ""
    authors: list[str] = []
    year: int | None = None
    doi: str = ""
    arxiv: str = ""
    guessed: list[str] = []
    """The details above that were read off a PDF's first page, and that nobody has confirmed."""
    final_url: str = ""
    """Where its address led, if that was elsewhere."""
    copy_of: str = ""
    """The first document that has the same text."""
    source: str = ""
    """The scouted source that it is a copy of. Failing that, a name for its address or for itself."""
    authority: str = "unknown"
    authority_reason: str = "nothing shows it"
    classification: str = "unknown"
    saved_at: str = ""
    expired: bool = False
    checksum: str = ""
    """Of its text."""
    file_checksum: str = ""
    altered: bool = False
    """Whether the file is no longer as it was received."""
    typed_by: str = ""
    """Who handed its text in, for a copy that was neither fetched nor a file."""
    unread: bool = Field(False, exclude=True)
    """Whether it was triaged by rule, with nobody reading it."""
    abstract_only: bool = Field(False, exclude=True)
    """Whether it is no saved file, but the abstract of a scouted source."""
    first_line: int = Field(1, exclude=True)
    links: list[str] = Field([], exclude=True)
    keys: list[str] = Field([], exclude=True)
    """The identity keys of its addresses and identifiers."""

    @property
    def address(self) -> str:
        return self.url or (self.arxiv and f"https://arxiv.org/abs/{self.arxiv}")

    @property
    def authority_is_guessed(self) -> bool:
        return self.authority_reason.startswith("guessed")

    @property
    def doubt(self) -> str:
        return self.typed_by and f"Its text was typed in by {self.typed_by}, and was not fetched from its address."

    @property
    def is_pdf(self) -> bool:
        return self.path.lower().endswith(".pdf")


def documents(folder: Folder) -> Rows[Document]:
    """Every document. Denied ones are left out."""
    return Rows(Document, [document for document in library(folder).values() if document.status != "denied"])


def label_documents(
    folder: Folder, names: Sequence[str] = (), *, site: str = "", authority: str = "", classification: str = ""
) -> None:
    """Set the authority or classification of documents by their ids, or of everything from a site."""
    fields = {"authority": authority and one_of(authority, AUTHORITIES, "authority")}
    fields["classification"] = classification and one_of(classification, CLASSIFICATIONS, "classification")
    if unknown := set(names) - library(folder).keys():
        raise InputError(f'there is no document "{min(unknown)}". `axiskit documents` lists their ids.')
    if not (names or site.strip()) or not any(fields.values()):
        raise InputError("choose documents or a site, and an authority or a classification.", field="site")
    event = {"event": "label", "documents": list(names), "site": site_of(site)}
    ledger.append(folder, LEDGER, event | {name: value for name, value in fields.items() if value})


def text_of(folder: Folder, document: Document) -> str:
    return body_at(folder, document.path)


def by_address(folder: Folder) -> dict[str, Document]:
    """The best document for each identity key: a usable one, a paper before its landing page, and then the first."""
    best_first = sorted(library(folder).values(), key=lambda d: (d.status != "usable", not d.is_pdf))
    return {key: document for document in reversed(best_first) for key in document.keys}


def library_revision(folder: Folder) -> object:
    """Changes with any document, source or rule of the manifest, and each day, as documents expire."""
    today = datetime.now(UTC).date()
    decisions = ledger.stamp_of(folder, LEDGER)
    return _document_files(folder), decisions, sources_revision(folder), read_manifest(folder).checksum, today


@cached(library_revision)
def library(folder: Folder) -> dict[str, Document]:
    """Every document by its id, denied ones too."""
    manifest = read_manifest(folder)
    today = datetime.now(UTC).date()
    documents = _read_all(folder, _document_files(folder))
    _label(documents, ledger.read(folder, LEDGER))
    _join_copies(documents, by_id(folder))
    oldest = (today - timedelta(manifest.max_age_days)).isoformat() if manifest.max_age_days else ""
    for document in documents.values():
        scope = manifest.scope_of(document.url, document.path, document.classification)
        if document.final_url and manifest.scope_of(document.final_url) == "denied":
            scope = "denied"
        document.status = document.status if scope == "in-scope" else scope
        document.expired = document.saved_at < oldest
    return documents


def _document_files(folder: Folder) -> dict[str, tuple[int, int]]:
    return files_under(folder, "triaged") | files_under(folder, "raw")


def _read_all(folder: Folder, files: dict[str, tuple[int, int]]) -> dict[str, Document]:
    entries = [event for event in additions(folder).values() if event["path"] in files]
    for path in sorted((path for path in files if not path.startswith(ADDED)), key=lambda p: (p[0] == "r", p)):
        saved = datetime.fromtimestamp(files[path][1] / 1e9, UTC).isoformat()
        entries.append({"document": f"d{checksum(path)[:11]}", "path": path, "at": saved})
    paths = {(entry["path"], files[entry["path"]]): entry["path"] for entry in entries}
    facts = cached_each(folder, "documents", paths, lambda path: facts_of(folder, path), "Reading documents")
    facts_at = dict(zip(paths.values(), facts, strict=True))
    corrections: dict[tuple[str, str], dict[str, Any]] = {}
    for edit in edits(folder):
        corrections.setdefault((edit["document"], edit["checksum"]), {}).update(edit["fields"])
    scouted = source_keys(folder)
    found = {}
    for entry in entries:
        known = facts_at[entry["path"]]
        corrected = corrections.get((entry["document"], known.get("file_checksum", "")), {})
        found[entry["document"]] = _document(folder, entry, known, corrected, scouted)
    return found


def _label(found: dict[str, Document], events: list[ledger.Event]) -> None:
    for event in (event for event in events if event["event"] == "label"):
        site = event["site"]
        on_site = [d for d in found.values() if f".{site_of(d.url)}".endswith(f".{site}")] if site else []
        for document in [*on_site, *(found[name] for name in event["documents"] if name in found)]:
            document.classification = event.get("classification", document.classification)
            if "authority" in event:
                document.authority = event["authority"]
                document.authority_reason = f"set by {event['by']}"


def _join_copies(found: dict[str, Document], scouted: dict[str, Source]) -> None:
    """Copies of one text are one source. One that was saved for a scouted source still counts for that."""
    usable = [document for document in found.values() if document.status == "usable"]
    firsts: dict[str, Document] = {}
    for document in sorted(usable, key=lambda document: document.source not in scouted):
        first = firsts.setdefault(document.checksum, document)
        if first is not document:
            document.copy_of = first.id
            document.source = document.source if document.source in scouted else first.source


def additions(folder: Folder) -> dict[str, ledger.Event]:
    """For each document that was added and not removed, the event of its latest version."""
    added = {}
    for event in ledger.read(folder, LEDGER):
        if event["event"] == "add":
            added[event["document"]] = event
        elif event["event"] == "remove":
            added.pop(event["document"], None)
    return added


def edits(folder: Folder) -> list[ledger.Event]:
    """People's corrections, oldest first. Each holds for the version of the file that its checksum names."""
    return [event for event in ledger.read(folder, LEDGER) if event["event"] == "edit"]


@cached(inventory_revision)
def source_keys(folder: Folder) -> dict[str, str]:
    """The id of the scouted source that each address or identifier belongs to, and each title that only one has."""
    keys: dict[str, str] = {}
    for source in all_sources(folder):
        first = source.duplicate_of or source.id
        keys |= dict.fromkeys(identity_keys(source.url, source.doi, source.pmid), first)
        title = f"title:{title_key(source.title)}"
        keys[title] = first if keys.get(title, first) == first else ""
    return {key: name for key, name in keys.items() if name}


def files_under(folder: Folder, top: str) -> dict[str, tuple[int, int]]:
    """Each document's path, with its size and time. A link could lead out of the study, so none is followed."""
    found: dict[str, tuple[int, int]] = {}
    with suppress(FileNotFoundError), os.scandir(folder.path / top) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                found |= files_under(folder, f"{top}/{entry.name}")
            elif entry.name.lower().endswith(SUFFIXES) and entry.is_file(follow_symlinks=False):
                state = entry.stat()
                found[f"{top}/{entry.name}"] = state.st_size, state.st_mtime_ns
    return found


def keep_text_of(folder: Folder, document: Document) -> None:
    if not (document.abstract_only or document.path.startswith(ADDED)):
        keep_text_at(folder, document.path)


def _document(
    folder: Folder, entry: ledger.Event, facts: dict[str, Any], corrected: dict[str, Any], scouted: dict[str, str]
) -> Document:
    """Of its details, a person's word comes first, then its front matter, its scouted source and its first page."""
    head = facts["head"]
    address = {"source_url": entry["url"]} if entry.get("url") else {}
    stated = to_source(to_item({"title": facts["title"] or "-", **head, **address}))
    url = redacted(corrected.get("url", stated.url))
    final_url = redacted(entry.get("final_url") or str(head.get("final_url") or ""))
    printed = facts.get("paper") or {}
    own = _details(stated, url)
    details = printed | own | corrected
    keys = [
        *identity_keys(url, details.get("doi", ""), stated.pmid, details.get("arxiv", "")),
        *identity_keys(final_url),
    ]
    titled = "title" in printed or "title" in corrected
    source = _scouted_source(folder, keys, details if titled else {}, scouted)
    recorded = _details(source, source.url) if source else {}
    details = printed | recorded | own | corrected
    document = Document(
        **{name: facts.get(name) for name in ("reason", "checksum", "file_checksum", "first_line", "links")},
        **{name: details.get(name) or None for name in DETAILS},
        id=entry["document"],
        path=entry["path"],
        url=url,
        final_url=final_url,
        guessed=[name for name in printed if name not in recorded | own | corrected],
        source=entry["document"],
        status="no usable content" if facts["reason"] else "usable",
        saved_at=entry["at"],
        typed_by=entry.get("typed_by", ""),
        unread=head.get("verification_status") == "unread",
        altered=entry.get("checksum", facts.get("file_checksum")) != facts.get("file_checksum"),
    )
    document.title = document.title or entry.get("name") or Path(entry["path"]).name
    document.keys = [*keys, *identity_keys("", document.doi, arxiv=document.arxiv)]
    if source:
        document.source = source.id
    elif keys:
        document.source = f"a{checksum(keys[0])[:11]}"
    if source and titled:  # A paper is the work that the record names, at whatever address.
        document.keys += identity_keys(source.url, pmid=source.pmid)
    if (word := str(head.get("classification")).lower()) in CLASSIFICATIONS:
        document.classification = word
    document.authority, document.authority_reason = guess_authority([_as_source(document), stated, source or stated])
    return document


def _details(source: Source, url: str) -> dict[str, Any]:
    """Those that it has, and that are no guess."""
    found = {name: getattr(source, name) for name in DETAILS if name != "arxiv" and name not in source.guessed}
    found["arxiv"] = find_arxiv(f"{url} {source.doi}")
    return {name: value for name, value in found.items() if value}


def _scouted_source(folder: Folder, keys: list[str], paper: dict[str, Any], scouted: dict[str, str]) -> Source | None:
    """The one with its address or identifier or, for a `paper`, the only one with its title."""
    for key in filter(scouted.__contains__, keys):
        return by_id(folder)[scouted[key]]
    title = paper.get("title", "")
    if not is_distinctive(title) or not (name := scouted.get(f"title:{title_key(title)}")):
        return None
    source = by_id(folder)[name]
    return source if may_be_one_work(keys, identity_keys(source.url, source.doi)) else None


def _as_source(document: Document) -> Source:
    """What its address and identifiers say of its family."""
    return to_source({"source_url": document.address, "doi": document.doi})


def guess_authority(copies: list[Source]) -> tuple[str, str]:
    """A level, and the reason for it."""
    kinds = yamlfile.template("source-kinds.yaml")
    for source in copies:
        if level := kinds["authority_by_grade"].get(source.trust_grade[:1].upper()):
            return level, f"guessed from the trust grade {source.trust_grade}"
    for source in reversed(copies):
        if level := kinds["authority_by_family"].get(source.family):
            return level, f"guessed from its family, {source.family}"
    return "unknown", "nothing shows it"
