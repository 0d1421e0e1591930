"""Taking in files, folders and addresses, each kept as it was received."""

import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from kit.evidence.convert import kind_of
from kit.evidence.documents import (
    ADDED,
    LEDGER,
    SUFFIXES,
    Document,
    by_address,
    front_matter,
    keep_text,
    label_documents,
    library,
)
from kit.evidence.manifest import AUTHORITIES, CLASSIFICATIONS, edit_manifest, read_manifest
from kit.evidence.secrets import redacted
from kit.sources.fields import to_item
from kit.sources.identity import identity_keys, normal_url
from kit.sources.web import Unreachable, Web
from kit.store import ledger
from kit.store.errors import InputError, one_of
from kit.store.files import checksum, read_bytes, slug, write
from kit.store.folder import Folder
from kit.store.notices import tracked
from kit.store.records import Rows

_HOSTS_AT_ONCE = 8


def add(
    folder: Folder,
    *items: str | os.PathLike[str],
    url: str = "",
    authority: str = "",
    classification: str = "",
    allow_private: bool = False,
    refresh: bool = False,
) -> Rows[Document]:
    """Add files, folders and addresses. `url` says what one file is a copy of. `refresh` fetches saved pages again."""
    authority = authority and one_of(authority, AUTHORITIES, "authority")
    classification = classification and one_of(classification, CLASSIFICATIONS, "classification")
    addresses = [str(item) for item in items if re.match(r"[a-zA-Z]{2,10}://", str(item))]
    files = [file for item in items if str(item) not in addresses for file in _files(Path(item).expanduser())]
    if url and (len(files) != 1 or addresses or not to_item({"url": url})):
        raise InputError("give one file, and the full address that it is a copy of.", field="url")
    results: list[str | Document] = []
    for file in tracked(files, "Adding", len(files)):
        try:
            results.append(_keep(folder, read_bytes(file), file.name, url, str(file.resolve())))
        except InputError as error:
            results.append(Document(path=str(file), status="failed", reason=error.message))
    results += fetch(folder, addresses, allow_private=allow_private, refresh=refresh)
    if not (kept := [result for result in results if isinstance(result, str)]):
        reasons = [f"{r.path or r.url}: {r.reason}" for r in results if isinstance(r, Document)]
        raise InputError("\n".join(reasons) or "found no document. Give Markdown, text, HTML, PDF or Word files.")
    edit_manifest(folder)
    if authority or classification:
        label_documents(folder, kept, authority=authority, classification=classification)
    found = library(folder)
    return Rows(found[result] if isinstance(result, str) else result for result in results)


def fetch(
    folder: Folder, addresses: Sequence[str], *, allow_private: bool, refresh: bool = False
) -> list[str | Document]:
    """For each address its document's id, or a failed document. Each is saved as it comes, so a rerun resumes."""
    if not addresses:
        return []
    web, saved, manifest = Web(folder, allow_private=allow_private), by_address(folder), read_manifest(folder)

    def one(address: str) -> str | Document:
        held = next((saved[key] for key in identity_keys(redacted(address)) if key in saved), None)
        if held and held.status != "no usable content" and not (refresh or held.expired):
            return held.id
        try:
            if manifest.scope_of(address) == "denied":
                raise Unreachable("the manifest denies it")
            return _keep(folder, web.get(address).content, normal_url(redacted(address)), address, "")
        except InputError as error:
            ledger.append(folder, LEDGER, {"event": "unreachable", "url": redacted(address), "reason": error.message})
            return Document(url=redacted(address), status="failed", reason=error.message)

    pool = ThreadPoolExecutor(_HOSTS_AT_ONCE)
    try:
        return list(tracked(pool.map(one, addresses), "Fetching", len(addresses)))
    finally:
        pool.shutdown(cancel_futures=True)


def unreachable(folder: Folder) -> dict[str, str]:
    """Why each address that was tried gave nothing."""
    return {normal_url(e["url"]): e["reason"] for e in ledger.read(folder, LEDGER) if e["event"] == "unreachable"}


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    shown = (
        file for file in path.rglob("*") if not any(p.startswith((".", "~$")) for p in file.relative_to(path).parts)
    )
    return sorted(file for file in shown if file.suffix.lower() in SUFFIXES and file.is_file())


def _keep(folder: Folder, data: bytes, name: str, url: str, origin: str) -> str:
    """The same address, or else the same file, is the same document: adding it again gives it a new version."""
    head = front_matter(keep_text(folder, data, name))[0]
    url = redacted(to_item({"url": url} if url else head).get("source_url", ""))
    document, content = f"d{checksum(normal_url(url) or origin)[:11]}", checksum(data)
    path = f"{ADDED}/{slug(Path(name).stem)}-{content[:12]}.{kind_of(data)}"
    if not (folder.path / path).exists() or read_bytes(folder.path / path) != data:
        write(folder.path / path, data)
    event = {"event": "add", "document": document, "path": path, "name": name, "url": url, "checksum": content}
    ledger.append(folder, LEDGER, event)
    return document
