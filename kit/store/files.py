"""Bounded reads and atomic writes."""

import codecs
import hashlib
import io
import os
import re
import stat
import uuid
from collections.abc import Container
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kit.store.errors import InputError
from kit.store.notices import notice

if TYPE_CHECKING:
    from zipfile import ZipFile


# What Excel and Notepad save in on Western, Korean, Chinese and Japanese Windows.
_CANDIDATES = ["cp1252", "cp949", "gb18030", "cp932"]
# Pages that declare the first are written in the second, and browsers read them so.
_SUPERSETS = {
    "ascii": "cp1252",
    "latin_1": "cp1252",
    "euc_kr": "cp949",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
}
# Other encodings give a valid UTF-8 letter only by chance, and far fewer of them than invalid bytes.
_LETTERS_FOR_A_BAD_BYTE = 4
# A run of plain letters, of which 20 at each end are context enough. More would thin out the letters that tell.
_LONG_ASCII = re.compile(rb"([\0-\x7f]{20})[\0-\x7f]+([\0-\x7f]{20})")
# The detector scores each reading by how garbled it looks, from 0 to 1. Past the first figure, its own default, a
# reading is no text. Within the second, one rare letter among twenty decides which of two comes first.
_MOST_GARBLED = 0.2
_CLEAR_LEAD = 0.05
_FOREIGN_WORD = re.compile(r"[A-Za-z]{0,10}[^\0-\x7f]\w{0,10}")


class Charset(NamedTuple):
    name: str
    guess: str = ""
    """What a word reads as, where nothing but the letters shows the encoding."""
    is_doubtful: bool = False
    """Whether the bytes fit several encodings, or none well."""


def charset_of(data: bytes, declared: str = "") -> Charset:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return Charset("utf_32")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return Charset("utf_16")
    if data.isascii():
        return Charset(_codec_named(declared) or "utf_8")
    if data.startswith(codecs.BOM_UTF8) or _is_utf8(data):
        return Charset("utf_8")
    if codec := _codec_named(declared) or _codec_named(_declared_inside(data)):
        return Charset(codec)
    return _detected(data)


def _is_utf8(data: bytes) -> bool:
    """Also where it was cut off inside a letter, or a stray byte got in."""
    text = data.decode(errors="ignore")
    bad_bytes = len(data) - len(text.encode())
    letters = len(text) - len(text.encode("ascii", errors="ignore"))
    return letters >= _LETTERS_FOR_A_BAD_BYTE * bad_bytes


def _codec_named(name: str) -> str:
    """Empty for a name that no charset has, and for UTF-8, which the bytes show better than a label."""
    if not name:
        return ""
    from charset_normalizer.constant import IANA_SUPPORTED
    from charset_normalizer.utils import iana_name

    codec = iana_name(name.strip(" \"'"), strict=False)
    if codec not in IANA_SUPPORTED or codec in ("utf_7", "utf_8"):
        return ""
    return _SUPERSETS.get(codec, codec)


def _declared_inside(data: bytes) -> str:
    from bs4.dammit import EncodingDetector

    name = EncodingDetector.find_declared_encoding(data, is_html=True) or ""
    # A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    return "" if name.startswith("utf") else name


def _detected(data: bytes) -> Charset:
    from charset_normalizer import from_bytes

    # The detector reads a few samples, which in a long file would miss its few accented letters.
    telling = _LONG_ASCII.sub(rb"\1 \2", data)
    matches = list(from_bytes(telling, cp_isolation=_CANDIDATES, threshold=1))
    if not matches:
        return Charset("cp1252", _first_word(telling, "cp1252"), is_doubtful=True)
    best = matches[0]
    likely = [match.encoding for match in matches if match.chaos < best.chaos + _CLEAR_LEAD]
    guess = " or ".join(_first_word(telling, name) for name in likely)
    return Charset(best.encoding, guess, is_doubtful=len(likely) > 1 or best.chaos > _MOST_GARBLED)


def _first_word(data: bytes, codec: str) -> str:
    word = next(_FOREIGN_WORD.finditer(data.decode(codec, errors="replace")))
    return f"“{word[0]}” ({codec})"


MIB = 2**20
# Far above what analysts bring, and low enough for a hostile file to be refused at once.
MAX_BYTES = 200 * MIB
MAX_MEMBERS = 100_000
SLUG_LENGTH = 40  # Ids go into paths, of which Windows allows 260 characters.
_CHECKSUM_IN_A_SLUG = 8
_SECONDS_FOR_A_READER = 2  # Another axiskit, a virus scanner or a sync tool lets go of a file well within this.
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


def decode(data: bytes, declared: str = "") -> str:
    """Text in whatever encoding it was saved, with plain line ends. Where it is not UTF-8, `declared` comes first."""
    charset = charset_of(data, declared)
    text = data.decode(charset.name, errors="replace")
    if charset.is_doubtful and "\0" not in text:  # What holds a NUL is no text, and its caller refuses it.
        doubt = f"A text is not UTF-8, and its encoding is unclear: a word may be {charset.guess}."
        notice(f"{doubt} It was read as {charset.name}. If that is wrong, save it as UTF-8 and give it again.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit))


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
    try:
        path.replace(to)
    except PermissionError:
        _move_when_free(path, to)


def _move_when_free(path: Path, to: Path) -> None:
    from tenacity import RetryError, Retrying, retry_if_exception_type, stop_after_delay, wait_random

    patiently = Retrying(
        retry=retry_if_exception_type(PermissionError),
        stop=stop_after_delay(_SECONDS_FOR_A_READER),
        wait=wait_random(max=0.1),
    )
    try:
        patiently(path.replace, to)
    except RetryError:
        in_use = to if to.exists() else path
        raise PermissionError(f"{in_use}: is open in another program, or read-only. Close it and try again.") from None


def is_device_name(name: str) -> bool:
    """Windows has no file or folder called CON, NUL, COM1 and the like, in any letter case or with any suffix."""
    return bool(_DEVICE_NAME.fullmatch(name))


def file_slug(text: str) -> str:
    """Like `whole_slug`, for what is the whole name of a file or folder."""
    name = whole_slug(text)
    return f"{name}-file" if is_device_name(name) else name


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content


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


def _dashed(text: str) -> str:
    return re.sub(r"[\W_]+", "-", text.casefold())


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


def open_zip(data: bytes, name: Path | str, limit: int = MAX_BYTES) -> "ZipFile":
    """A zip or Office file, refused before it is unpacked if it would be too large."""
    from zipfile import BadZipFile, ZipFile

    try:
        archive = ZipFile(io.BytesIO(data))
    except (BadZipFile, ValueError, NotImplementedError):
        raise InputError("this is cut off or is not a zip or Office file. Save it again.", name) from None
    members = archive.infolist()
    if len(members) > MAX_MEMBERS or sum(member.file_size for member in members) > limit:
        raise InputError(f"unpacks to over {limit // MIB:,} MiB or {MAX_MEMBERS:,} files. Split it.", name)
    return archive
