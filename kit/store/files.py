"""Bounded reads and atomic writes, and the checksums, names and times that go into files."""

import hashlib
import io
import os
import re
import stat
import time
import uuid
from collections.abc import Container
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from kit.store.charsets import charset_of
from kit.store.errors import InputError
from kit.store.notices import notice

MIB = 2**20
# Far above what analysts bring, and low enough for a hostile file to be refused at once.
MAX_BYTES = 200 * MIB
MAX_MEMBERS = 100_000
SLUG_LENGTH = 40  # Ids go into paths, of which Windows allows 260 characters.
_CHECKSUM_IN_A_SLUG = 8
_SECONDS_FOR_A_READER = 2  # Another axiskit, a virus scanner or a sync tool lets go of a file well within this.
_SECONDS_BETWEEN_TRIES = 0.05
_DEVICE_NAME = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\..*)?", re.I)

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has these folders inside the package; a checkout has them beside it.
_DATA = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = _DATA / "templates"
NOTEBOOKS = _DATA / "notebooks"


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        state = path.stat()
        if not stat.S_ISREG(state.st_mode):
            raise InputError("this is not a file. Give a file's path.", path)
        if state.st_size > limit:
            raise InputError(f"{state.st_size // MIB:,} MiB is over the limit of {limit // MIB} MiB. Split it.", path)
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror}). Check the path.", path) from None


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit))


def decode(data: bytes, declared: str = "") -> str:
    """Text in whatever encoding it was saved, with plain line ends. Where it is not UTF-8, `declared` comes first."""
    charset = charset_of(data, declared)
    text = data.decode(charset.name, errors="replace")
    if charset.is_doubtful and "\0" not in text:  # What holds a NUL is no text, and its caller refuses it.
        doubt = f"A text is not UTF-8, and its encoding is unclear: a word may be {charset.guess}."
        notice(f"{doubt} It was read as {charset.name}. If that is wrong, save it as UTF-8 and give it again.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def open_zip(data: bytes, name: Path | str, limit: int = MAX_BYTES) -> ZipFile:
    """A zip or Office file, refused before it is unpacked if it would be too large."""
    try:
        archive = ZipFile(io.BytesIO(data))
    except (BadZipFile, ValueError, NotImplementedError):
        raise InputError("this is cut off or is not a zip or Office file. Save it again.", name) from None
    members = archive.infolist()
    if len(members) > MAX_MEMBERS or sum(member.file_size for member in members) > limit:
        raise InputError(f"unpacks to over {limit // MIB:,} MiB or {MAX_MEMBERS:,} files. Split it.", name)
    return archive


def write(path: Path, content: str | bytes) -> Path:
    """Replace a file in one step, so that a crash or a full disk leaves the old one."""
    data = _as_bytes(content)
    if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
        return path  # Its time stays, and so do the caches that rest on it.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        move(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    return path


def move(path: Path, to: Path) -> None:
    """Rename, over whatever file is there. Windows refuses that while a program has either open, so this waits."""
    to.parent.mkdir(parents=True, exist_ok=True)
    give_up = time.monotonic() + _SECONDS_FOR_A_READER
    while True:
        with suppress(PermissionError):
            path.replace(to)
            return
        if time.monotonic() >= give_up:
            in_use = to if to.exists() else path
            raise PermissionError(f"{in_use}: is open in another program, or read-only. Close it and try again.")
        time.sleep(_SECONDS_BETWEEN_TRIES)


def checksum(content: str | bytes) -> str:
    return hashlib.sha256(_as_bytes(content)).hexdigest()


def file_checksum(path: Path) -> str:
    """Of a file of any size, which is never whole in memory. Empty where there is no file."""
    if not path.is_file():
        return ""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def slug(text: str) -> str:
    """A name that is safe as an id or file name, in any script."""
    return _dashed(text)[:SLUG_LENGTH].strip("-") or checksum(text)[:_CHECKSUM_IN_A_SLUG]


def whole_slug(text: str) -> str:
    """Like `slug`, but where that would cut the text, a checksum of all of it takes the place of the end."""
    whole = _dashed(text).strip("-")
    short = slug(text)
    if whole in ("", short):
        return short
    start = short[: SLUG_LENGTH - _CHECKSUM_IN_A_SLUG - 1].strip("-")
    return f"{start}-{checksum(whole)[:_CHECKSUM_IN_A_SLUG]}"


def file_slug(text: str) -> str:
    """Like `whole_slug`, for what is the whole name of a file or folder."""
    name = whole_slug(text)
    return f"{name}-file" if is_device_name(name) else name


def is_device_name(name: str) -> bool:
    """Windows has no file or folder called CON, NUL, COM1 and the like, in any letter case or with any suffix."""
    return bool(_DEVICE_NAME.fullmatch(name))


def unused(name: str, taken: Container[str]) -> str:
    """The name, with a number after it where it is taken."""
    candidate = name
    numbers = count(2)
    while candidate in taken:
        candidate = f"{name}-{next(numbers)}"
    return candidate


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def now_after(latest: str) -> str:
    """Now or, where this clock is behind the time `latest`, the moment after that."""
    moment = now()
    if moment > latest:
        return moment
    return (datetime.fromisoformat(latest) + timedelta(microseconds=1)).isoformat(timespec="microseconds")


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content


def _dashed(text: str) -> str:
    return re.sub(r"[\W_]+", "-", text.casefold())
