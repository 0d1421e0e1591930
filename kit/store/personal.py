"""What the kit keeps for this user outside any study, where nobody who sends a study can write."""

import hashlib
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from kit.store.files import checksum, write

_KEY_BYTES = 32
_SEAL_BYTES = 8  # A forger has one try, so this is ample, and it adds little to many small values.
SEAL_LENGTH = 2 * _SEAL_BYTES


def remember(*fact: object) -> None:
    """Note that this user did or allowed something. Only its checksum is kept."""
    note = _note_of(fact)
    note.parent.mkdir(parents=True, exist_ok=True)
    note.touch()


def is_remembered(*fact: object) -> bool:
    return _note_of(fact).exists()


def own_key() -> bytes:
    return _key(_home())


def seal(name: str, data: bytes, key: bytes) -> bytes:
    """A checksum of data and of the name that it is stored under, which nobody can make without the key."""
    digest = hashlib.blake2b(f"{name}\0".encode(errors="replace"), key=key, digest_size=_SEAL_BYTES)
    digest.update(data)
    return digest.hexdigest().encode()


def _note_of(fact: tuple[object, ...]) -> Path:
    return Path(_home(), "remembered", checksum(repr(fact)))


def _home() -> str:
    return os.environ.get("AXISKIT_HOME") or str(Path.home() / ".axiskit")


@cache
def _key(home: str) -> bytes:
    """Where none can be kept, one lasts as long as this process, and so do the caches."""
    file = Path(home, "key")
    with suppress(OSError):
        if not file.exists():
            write(file, os.urandom(_KEY_BYTES)).chmod(0o600)
        return file.read_bytes()[:_KEY_BYTES]
    return os.urandom(_KEY_BYTES)
