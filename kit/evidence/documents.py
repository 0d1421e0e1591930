"""The study's documents: those that were added, and those in workers' raw/ and triaged/ folders."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from pydantic import Field

from kit.evidence.convert import kind_of, to_text
from kit.evidence.manifest import AUTHORITIES, CLASSIFICATIONS, read_manifest
from kit.evidence.secrets import redacted
from kit.sources.catalog import all_sources, by_id, inventory_stamp, sources_stamp
from kit.sources.fields import to_item, to_source
from kit.sources.identity import URL, identity_keys, site_of
from kit.sources.source import Source
from kit.sources.usable import why_unusable
from kit.store import ledger, yamlfile
from kit.store.cache import Blobs, cached_each
from kit.store.errors import InputError, one_of
from kit.store.files import checksum, decode, read_bytes, read_text, write
from kit.store.folder import VERSION, Folder, remembered
from kit.store.records import Record, Rows, plain_key

ADDED, LEDGER = "raw/added", "evidence/documents.jsonl"
SUFFIXES = (".md", ".markdown", ".txt", ".html", ".htm", ".pdf", ".docx")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:[\w\"' #-].*\n|\n){0,200}?)---[ \t]*(?:\n|$)")


class Document(Record):
    id: str = ""
    path: str = ""
    url: str = ""
    status: str = "usable"
    """usable, no usable content, denied, out-of-scope, or failed for one that could not be added."""
    reason: str = ""
    title: str = ""
    doi: str = ""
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
    unread: bool = Field(False, exclude=True)
    """Whether it was triaged by rule, with nobody reading it."""
    first_line: int = Field(1, exclude=True)
    links: list[str] = Field([], exclude=True)


def documents(folder: Folder) -> Rows[Document]:
    """Every document. Denied ones are left out."""
    return Rows(document for document in library(folder).values() if document.status != "denied")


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
    return _read(folder, document.path)[2]


def by_address(folder: Folder) -> dict[str, Document]:
    """The best document for each identity key: a usable one, and an added one before a worker's."""
    ranked = sorted(library(folder).values(), key=lambda document: document.status == "usable")
    usable = [document for document in ranked if document.status == "usable"]
    return {key: d for d in [*ranked, *reversed(usable)] for key in identity_keys(d.url, d.doi)}


def library(folder: Folder) -> dict[str, Document]:
    """Every document by its id, denied ones too. The same object is returned until something changes."""
    files, manifest = files_under(folder, "triaged") | files_under(folder, "raw"), read_manifest(folder)
    today = datetime.now(UTC).date()
    stamps = f"{ledger.stamp_of(folder, LEDGER)} {sources_stamp(folder)}"
    key = f"{hash(tuple(files.items()))} {stamps} {manifest.checksum} {today}"

    def build() -> dict[str, Document]:
        events = ledger.read(folder, LEDGER)
        entries = [event for event in additions(folder).values() if event["path"] in files]
        for path in sorted((path for path in files if not path.startswith(ADDED)), key=lambda p: (p[0] == "r", p)):
            saved = datetime.fromtimestamp(files[path][1] / 1e9, UTC).isoformat()
            entries.append({"document": f"d{checksum(path)[:11]}", "path": path, "at": saved})
        paths = {f"{entry['path']} {files[entry['path']]}": entry["path"] for entry in entries}
        facts = cached_each(folder, "documents", paths, lambda path: facts_of(folder, path), "Reading documents")
        known, scouted = dict(zip(paths.values(), facts, strict=True)), source_keys(folder)
        found = {entry["document"]: _document(folder, entry, known[entry["path"]], scouted) for entry in entries}
        for event in (event for event in events if event["event"] == "label"):
            site = event["site"]
            on_site = [d for d in found.values() if f".{site_of(d.url)}".endswith(f".{site}")] if site else []
            for document in [*on_site, *(found[name] for name in event["documents"] if name in found)]:
                document.classification = event.get("classification", document.classification)
                if "authority" in event:
                    document.authority, document.authority_reason = event["authority"], f"set by {event['by']}"
        oldest = (today - timedelta(manifest.max_age_days)).isoformat() if manifest.max_age_days else ""
        for document in found.values():
            scope = manifest.scope_of(document.url, document.path, document.classification)
            document.status = document.status if scope == "in-scope" else scope
            document.expired = document.saved_at < oldest
        return found

    return remembered(folder, "library", key, build)


def additions(folder: Folder) -> dict[str, ledger.Event]:
    """For each document that was added and not removed, the event of its latest version."""
    added = {}
    for event in ledger.read(folder, LEDGER):
        if event["event"] == "add":
            added[event["document"]] = event
        elif event["event"] == "remove":
            added.pop(event["document"], None)
    return added


def source_keys(folder: Folder) -> dict[str, str]:
    """The id of the scouted source that each address or DOI belongs to."""
    return remembered(
        folder,
        "source-keys",
        inventory_stamp(folder),
        lambda: {
            key: s.duplicate_of or s.id for s in all_sources(folder) for key in identity_keys(s.url, s.doi, s.pmid)
        },
    )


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


def front_matter(text: str) -> tuple[dict[str, Any], int]:
    """Its fields, and where the body starts."""
    if not (found := _FRONT_MATTER.match(text)) or ":" not in found[1]:
        return {}, 0
    try:
        fields = yamlfile.parse(found[1])
    except InputError:  # Workers leave titles with a colon unquoted.
        fields = dict(re.findall(r"^(\w+): *(.*)", found[1], re.M))
    return ({plain_key(k): v for k, v in fields.items()}, found.end()) if isinstance(fields, dict) else ({}, 0)


def facts_of(folder: Folder, path: str) -> dict[str, Any]:
    try:
        file_checksum, head, body = _read(folder, path)
    except InputError as error:
        return {"head": {}, "reason": f"it {error.message}", "title": Path(path).name}
    heading = re.match(r"\s*#{1,3} +(.{1,300})", body)
    return {
        "head": front_matter(head)[0],
        "title": heading[1].strip("*# ") if heading else "",
        "reason": why_unusable(body),
        "checksum": checksum(body),
        "file_checksum": file_checksum,
        "first_line": head.count("\n") + 1,
        "links": sorted(
            {key for link in re.findall(rf"{URL.pattern}|\b10\.\d{{4,9}}/\S+", body) for key in identity_keys(link)}
        ),
    }


def keep_text(folder: Folder, data: bytes, name: str) -> str:
    """A converter's text stays on file, so that its upgrade moves no passage."""
    text = _text(folder, data, name)
    if kind_of(data) != "md" and not (kept := kept_text_path(folder, checksum(data))).exists():
        write(kept, text)
    return text


def keep_text_of(folder: Folder, document: Document) -> None:
    """A worker's file is converted when it is first read, and its text is kept once a decision rests on it."""
    if not document.path.startswith(ADDED):
        keep_text(folder, read_bytes(folder.path / document.path), document.path)


def kept_text_path(folder: Folder, file_checksum: str) -> Path:
    return folder.path / f"evidence/text/{file_checksum[:16]}.md"


def _text(folder: Folder, data: bytes, name: str) -> str:
    if kind_of(data) == "md":
        return to_text(data, name)
    if (kept := kept_text_path(folder, checksum(data))).exists():
        return read_text(kept)
    converted = Blobs(folder, "texts")
    key = f"{VERSION} {checksum(data)}"
    if (text := converted.get([key]).get(key)) is None:
        text = to_text(data, name).encode(errors="replace")
        converted.put({key: text})
    return decode(text)


def _read(folder: Folder, path: str) -> tuple[str, str, str]:
    data = read_bytes(folder.path / path)
    text = _text(folder, data, path)
    start = front_matter(text)[1]
    return checksum(data), text[:start], text[start:]


def _document(folder: Folder, entry: dict[str, Any], facts: dict[str, Any], scouted: dict[str, str]) -> Document:
    stated = to_source(
        to_item(
            {
                "title": facts["title"] or "-",
                **facts["head"],
                **({"source_url": entry["url"]} if entry.get("url") else {}),
            }
        )
    )
    keys = identity_keys(stated.url, stated.doi, stated.pmid)
    source = next((by_id(folder)[scouted[key]] for key in keys if key in scouted), None)
    document = Document(
        **{name: facts.get(name) for name in ("reason", "checksum", "file_checksum", "first_line", "links")},
        id=entry["document"],
        path=entry["path"],
        url=redacted(stated.url),
        doi=stated.doi or (source.doi if source else ""),
        title=stated.title or (source.title if source else "") or entry.get("name") or Path(entry["path"]).name,
        source=source.id if source else f"a{checksum(keys[0])[:11]}" if keys else entry["document"],
        status="no usable content" if facts["reason"] else "usable",
        saved_at=entry["at"],
        unread=facts["head"].get("verification_status") == "unread",
        altered=entry.get("checksum", facts.get("file_checksum")) != facts.get("file_checksum"),
    )
    if (word := str(facts["head"].get("classification")).lower()) in CLASSIFICATIONS:
        document.classification = word
    document.authority, document.authority_reason = _guess([stated, source or stated])
    return document


def _guess(copies: list[Source]) -> tuple[str, str]:
    kinds = yamlfile.template("source-kinds.yaml")
    for source in copies:
        if level := kinds["authority_by_grade"].get(source.trust_grade[:1].upper()):
            return level, f"guessed from the trust grade {source.trust_grade}"
    for source in reversed(copies):
        if level := kinds["authority_by_family"].get(source.family):
            return level, f"guessed from its family, {source.family}"
    return "unknown", "nothing shows it"
