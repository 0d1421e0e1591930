"""A document's text, and what the file says of itself."""

import re
from pathlib import Path
from typing import Any

from kit.evidence.convert import kind_of, to_text
from kit.evidence.pdf.paper import paper_in
from kit.sources.identity import URL, identity_keys
from kit.sources.usable import why_unusable
from kit.store import yamlfile
from kit.store.cache_files import Blobs
from kit.store.errors import InputError
from kit.store.files import checksum, decode, read_bytes, read_text, write
from kit.store.folder import Folder
from kit.store.records import plain_key
from kit.store.version import VERSION

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:[\w\"' #-].*\n|\n){0,200}?)---[ \t]*(?:\n|$)")
_LINK = re.compile(rf"{URL.pattern}|\b10\.\d{{4,9}}/\S+")


def front_matter(text: str) -> tuple[dict[str, Any], int]:
    """Its fields, and where the body starts."""
    if not (found := _FRONT_MATTER.match(text)) or ":" not in found[1]:
        return {}, 0
    try:
        fields = yamlfile.parse(found[1])
    except InputError:  # Workers leave titles with a colon unquoted.
        fields = dict(re.findall(r"^(\w+): *(.*)", found[1], re.M))
    return ({plain_key(k): v for k, v in fields.items()}, found.end()) if isinstance(fields, dict) else ({}, 0)


def body_at(folder: Folder, path: str) -> str:
    text = _text(folder, read_bytes(folder.path / path), path)
    return text[front_matter(text)[1] :]


def facts_of(folder: Folder, path: str) -> dict[str, Any]:
    try:
        data = read_bytes(folder.path / path)
        text = _text(folder, data, path)
        paper = paper_in(data, path).model_dump(exclude_defaults=True) if kind_of(data) == "pdf" else None
    except InputError as error:
        return {"head": {}, "reason": f"it {error.message}", "title": Path(path).name}
    head, start = front_matter(text)
    body = text[start:]
    heading = re.match(r"\s*#{1,3} +(.{1,300})", body)
    return {
        "head": head,
        "title": heading[1].strip("*# ") if heading and paper is None else "",
        "paper": paper,
        "reason": why_unusable(body),
        "checksum": checksum(body),
        "file_checksum": checksum(data),
        "first_line": text.count("\n", 0, start) + 1,
        "links": sorted({key for link in _LINK.findall(body) for key in identity_keys(link)}),
    }


def keep_text(folder: Folder, data: bytes, name: str, charset: str = "") -> str:
    """A converter's text stays on file, so that its upgrade moves no passage. So does one that needs its `charset`."""
    kept = kept_text_path(folder, checksum(data))
    if kept.exists():
        return read_text(kept)
    text = to_text(data, name, charset=charset)
    if kind_of(data) != "md" or (charset and text != to_text(data, name)):
        write(kept, text)
    return text


def keep_text_at(folder: Folder, path: str) -> None:
    """A worker's file is converted when it is first read, and its text is kept once a decision rests on it."""
    data = read_bytes(folder.path / path)
    if kind_of(data) != "md":
        write(kept_text_path(folder, checksum(data)), _text(folder, data, path))


def kept_text_path(folder: Folder, file_checksum: str) -> Path:
    return folder.path / f"evidence/text/{file_checksum[:16]}.md"


def _text(folder: Folder, data: bytes, name: str) -> str:
    content = checksum(data)
    if (kept := kept_text_path(folder, content)).exists():
        return read_text(kept)
    if kind_of(data) == "md":
        return to_text(data, name)
    converted = Blobs(folder, "texts")
    key = f"{VERSION} {content}"
    if (text := converted.get([key]).get(key)) is None:
        text = to_text(data, name).encode(errors="replace")
        converted.put({key: text})
    return decode(text)
