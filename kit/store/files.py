"""Bounded reads and atomic writes."""

import hashlib
import io
import os
import re
import stat
import uuid
from collections.abc import Container
from datetime import UTC, datetime, timedelta
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

from kit.store.charsets import charset_of
from kit.store.errors import InputError

if TYPE_CHECKING:
    from zipfile import ZipFile

MIB = 2**20
MAX_BYTES = 200 * MIB
MAX_MEMBERS = 100_000

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has these folders inside the package; a checkout has them beside it.
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES, NOTEBOOKS = _HOME / "templates", _HOME / "notebooks"


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        found = path.stat()
        if not stat.S_ISREG(found.st_mode):
            raise InputError("this is not a file. Give a file's path.", path)
        if found.st_size > limit:
            raise InputError(f"{found.st_size // MIB:,} MiB is over the limit of {limit // MIB} MiB. Split it.", path)
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror}). Check the path.", path) from None


def decode(data: bytes, declared: str = "") -> str:
    """Text in whatever encoding it was saved, with plain line ends. Where it is not UTF-8, `declared` comes first."""
    text = data.decode(charset_of(data, declared), errors="replace")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit))


def write(path: Path, content: str | bytes) -> Path:
    """Replace a file in one step, so that a crash or a full disk leaves the old one."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
        return path  # Its time stays, and so do the caches that rest on it.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return path


def checksum(content: str | bytes) -> str:
    return hashlib.sha256(content.encode(errors="replace") if isinstance(content, str) else content).hexdigest()


def file_checksum(path: Path) -> str:
    """Of a file of any size, which is never whole in memory. Empty where there is no file."""
    if not path.is_file():
        return ""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def slug(text: str) -> str:
    """A name that is safe as an id or file name, in any script."""
    return _dashed(text)[:40].strip("-") or checksum(text)[:8]


def whole_slug(text: str) -> str:
    """Like `slug`, but where that would cut the text, a checksum of all of it takes the place of the end."""
    whole = _dashed(text).strip("-")
    return slug(text) if whole in ("", slug(text)) else f"{slug(text)[:31].strip('-')}-{checksum(whole)[:8]}"


def _dashed(text: str) -> str:
    return re.sub(r"[\W_]+", "-", text.casefold())


def unused(name: str, taken: Container[str]) -> str:
    """The name, with a number after it where it is taken."""
    return next(new for new in chain([name], (f"{name}-{n}" for n in count(2))) if new not in taken)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def now_after(latest: str) -> str:
    """Now or, where this clock is behind the time `latest`, the moment after that."""
    if (moment := now()) > latest:
        return moment
    return (datetime.fromisoformat(latest) + timedelta(microseconds=1)).isoformat(timespec="microseconds")


def open_zip(data: bytes, name: Path | str, limit: int = MAX_BYTES) -> "ZipFile":
    """A zip or Office file, refused before it is unpacked if it would be too large."""
    from zipfile import BadZipFile, ZipFile

    try:
        archive = ZipFile(io.BytesIO(data))
    except (BadZipFile, ValueError, NotImplementedError):
        raise InputError("this is cut off or is not a zip or Office file. Save it again.", name) from None
    if len(members := archive.infolist()) > MAX_MEMBERS or sum(member.file_size for member in members) > limit:
        raise InputError(f"unpacks to over {limit // MIB:,} MiB or {MAX_MEMBERS:,} files. Split it.", name)
    return archive
