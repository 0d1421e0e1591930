"""Taking in files, folders and addresses, each kept as it was received."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextvars import copy_context
from pathlib import Path

from kit.evidence.checking import saved_at
from kit.evidence.convert import FORMATS, SUFFIXES
from kit.evidence.documents import LEDGER, Document, additions, by_address, label_documents, library
from kit.evidence.intake import Intake, id_of
from kit.evidence.manifest import AUTHORITIES, CLASSIFICATIONS, edit_manifest, read_manifest
from kit.evidence.secrets import redacted
from kit.evidence.texts import kept_text_path
from kit.sources.fields import to_item
from kit.sources.identity import identity_keys, normal_url
from kit.sources.web import Unreachable, Web, origin_of
from kit.store import dict_ledger as ledger
from kit.store.errors import InputError, one_of, required
from kit.store.files import file_checksum, now, read_bytes
from kit.store.folder import Folder, lock
from kit.store.notices import tracked
from kit.store.records import Rows
from kit.store.swap import set_aside

SAME_NAME = ("version", "another", "ask")
_HOSTS_AT_ONCE = 8


def add(
    folder: Folder,
    *items: str | os.PathLike[str],
    url: str = "",
    authority: str = "",
    classification: str = "",
    allow_private: bool = False,
    refresh: bool = False,
    same_name: str = "",
) -> Rows[Document]:
    """Add files, folders and addresses. `url` says what one file is a copy of. `refresh` fetches saved pages again.

    The same address, or else the same path, is a new version. For a file with no address whose name is in use,
    `same_name` can say otherwise: it is a "version", it is "another" document, or "ask", which refuses it.
    """
    same_name = same_name and one_of(same_name, SAME_NAME, "same_name")
    authority = authority and one_of(authority, AUTHORITIES, "authority")
    classification = classification and one_of(classification, CLASSIFICATIONS, "classification")
    addresses = [str(item) for item in items if re.match(r"[a-zA-Z]{2,10}://", str(item))]
    files = [file for item in items if str(item) not in addresses for file in _files(Path(item).expanduser())]
    if url and (len(files) != 1 or addresses or not to_item({"url": url})):
        raise InputError("give one file, and the full address that it is a copy of.", field="url")
    chosen = _by_name(folder, files, same_name) if same_name and not url else {}
    results: list[str | Document] = []
    intake = Intake(folder)
    for file in tracked(files, "Adding", len(files)):
        try:
            document = chosen.get(file) or id_of(str(file.resolve()))
            results.append(intake.keep_file(read_bytes(file), file.name, url, document))
        except InputError as error:
            results.append(Document(path=str(file), status="failed", reason=error.message))
    results += fetch(folder, addresses, allow_private=allow_private, refresh=refresh)
    if not (kept := [result for result in results if isinstance(result, str)]):
        reasons = [f"{r.path or r.url}: {r.reason}" for r in results if isinstance(r, Document)]
        raise InputError("\n".join(reasons) or f"found no document. Give {FORMATS} files.")
    edit_manifest(folder)
    if authority or classification:
        label_documents(folder, kept, authority=authority, classification=classification)
    found = library(folder)
    return Rows(Document, [found[result] if isinstance(result, str) else result for result in _each_once(results)])


def add_text(folder: Folder, text: str, url: str, *, title: str = "") -> Document:
    """Add the text of a page that cannot be fetched. It is marked as typed in, and never replaces a real copy."""
    origin_of(url)
    with lock(folder):
        held = saved_at(folder, url)
        if read_manifest(folder).scope_of(url) == "denied" or (held and held.status == "denied"):
            raise InputError("the manifest denies this source. Use another.", field="url")
        if held and held.status != "no usable content" and held.typed_by != ledger.analyst():
            raise InputError(f"the study has this page already, as the document {held.id}. Use that.", field="url")
        name = Intake(folder).keep_typed(required(text, "text"), url, title.strip())
    edit_manifest(folder)
    return library(folder)[name]


def _each_once(results: list[str | Document]) -> list[str | Document]:
    """Two copies of a file are one document."""
    return list({result if isinstance(result, str) else id(result): result for result in results}.values())


def remove_documents(folder: Folder, names: Sequence[str]) -> None:
    """Take documents out by their ids. Their files move to .replaced/, and what rested on them turns stale."""
    with lock(folder):
        known = library(folder)
        if not names or (set(names) - known.keys()):
            raise InputError("choose documents by the ids that `axiskit documents` lists.", field="names")
        versions = [event for event in ledger.read(folder, LEDGER) if event["event"] == "add"]
        ledger.append(folder, LEDGER, *({"event": "remove", "document": name} for name in names))
        files = {known[name].path: known[name].file_checksum for name in names}
        files |= {event["path"]: event["checksum"] for event in versions if event["document"] in names}
        others = [document for document in known.values() if document.id not in names]
        paths = files.keys() - {document.path for document in others}
        texts = set(files.values()) - {document.file_checksum for document in others}
        set_aside(folder.path, [*(folder.path / p for p in paths), *(kept_text_path(folder, t) for t in texts)])


def fetch(
    folder: Folder, addresses: Sequence[str], *, allow_private: bool, refresh: bool = False
) -> list[str | Document]:
    """For each address its document's id, or a failed document. Each is saved as it comes, so a rerun resumes."""
    if not addresses:
        return []
    web = Web(folder, allow_private=allow_private)
    saved = by_address(folder)
    manifest = read_manifest(folder)
    intake = Intake(folder)

    def one(address: str) -> str | Document:
        copies = [(key, saved[key]) for key in identity_keys(redacted(address)) if key in saved]
        # The page with a paper's abstract is no copy of the paper.
        held = next((copy for key, copy in copies if copy.is_pdf or not key.startswith("arxiv:")), None)
        if held and held.status != "no usable content" and not (refresh or held.expired or held.typed_by):
            return held.id
        try:
            if manifest.scope_of(address) == "denied":
                raise Unreachable("the manifest denies it")
            return intake.keep_page(address, web.get(address))
        except InputError as error:
            ledger.append(folder, LEDGER, {"event": "unreachable", "url": redacted(address), "reason": error.message})
            return Document(url=redacted(address), status="failed", reason=error.message)

    pool = ThreadPoolExecutor(_HOSTS_AT_ONCE)
    try:
        fetches = [pool.submit(copy_context().run, one, address) for address in addresses]
        for ended in tracked(as_completed(fetches), "Fetching", len(fetches)):
            ended.result()
        return [ended.result() for ended in fetches]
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


def _by_name(folder: Folder, files: list[Path], same_name: str) -> dict[Path, str]:
    """The document that each file with a used name is to be."""
    namesakes = defaultdict(list)
    for event in additions(folder).values():
        if not event["url"]:
            namesakes[event["name"]].append(event)
    chosen = {}
    for file in (file for file in files if namesakes[file.name] and file.is_file()):
        ids = {event["checksum"]: event["document"] for event in namesakes[file.name]}
        if (content := file_checksum(file)) in ids:
            chosen[file] = ids[content]
        elif same_name == "another":
            chosen[file] = id_of(f"{file} {now()}")
        elif same_name == "version" and len(ids) == 1:
            (chosen[file],) = ids.values()
        elif same_name == "version":
            raise InputError("several documents have this name. Remove the old version, and add this one.", file.name)
        else:
            question = "Is this a new version or another document? Nothing was added yet."
            raise InputError(
                f"the study has a different document of this name. {question}", file.name, field="same_name"
            )
    return chosen
