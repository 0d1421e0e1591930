"""The pinned models: where they are on disk, and how they get there.

The hub's own client drops a cut download and trusts any file that it finds, so the files are fetched here. They go
into the hub's cache, where a copy that another program fetched is found too.
"""

from functools import cache
from http import HTTPStatus
from pathlib import Path

from filelock import FileLock

from kit.store import yamlfile
from kit.store.errors import is_installed
from kit.store.files import file_checksum, move
from kit.store.notices import notice, tracked
from kit.store.records import Record

_MEGABYTE = 10**6
_ATTEMPTS = 3  # At each start. A dropped connection is worth another, and a dead network should not hold up the work.
_SECONDS = 60  # Of silence from the server, and not for the whole file.


class ModelFile(Record):
    size: int
    sha256: str


class Model(Record):
    repository: str
    revision: str
    files: dict[str, ModelFile]

    @property
    def at_revision(self) -> str:
        return f"{self.repository}@{self.revision}"


@cache
def pinned(name: str) -> Model:
    return Model(**yamlfile.template("models.yaml")[name])


@cache
def download(name: str) -> Path | None:
    """The folder of a model of templates/models.yaml, or None where it cannot be had or run.

    The network is used only for a file that is missing or damaged.
    """
    if not is_installed("onnxruntime"):
        return None
    from huggingface_hub import constants

    model = pinned(name)
    cached_as = "--".join(["models", *model.repository.split("/")])
    folder = Path(constants.HF_HUB_CACHE, cached_as, "snapshots", model.revision)
    if not _lacking(model, folder):
        return folder
    if constants.HF_HUB_OFFLINE:
        return None
    import httpx2

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            _fetch_all(model, folder)
    except (httpx2.HTTPError, OSError) as error:
        notice(f"The download of {model.repository} failed: {error!s:.200}. The next start goes on where it stopped.")
        return None
    return folder


def _lacking(model: Model, folder: Path) -> list[str]:
    return [name for name, file in model.files.items() if file_checksum(folder / name) != file.sha256]


def _fetch_all(model: Model, folder: Path) -> None:
    from huggingface_hub import constants

    lacking = _lacking(model, folder)  # Another process may have fetched them while this one waited for the lock.
    if not lacking:
        return
    megabytes = sum(model.files[name].size for name in lacking) / _MEGABYTE
    damaged = any((folder / name).exists() for name in lacking)
    why = "A file of it was damaged." if damaged else "This happens once."
    notice(f"Downloading the model {model.repository} ({megabytes:.0f} MB) from {constants.ENDPOINT}. {why}")
    for name in lacking:
        url = f"{constants.ENDPOINT}/{model.repository}/resolve/{model.revision}/{name}"
        _fetch(url, folder / name, model.files[name])


def _fetch(url: str, path: Path, file: ModelFile) -> None:
    """Each attempt goes on from what the last one left. The file gets its name only when its checksum is right."""
    import httpx2

    part = path.with_name(f"{path.name}.part")
    part.touch()
    fault = "it came damaged"
    for _ in range(_ATTEMPTS):
        try:
            _fetch_the_rest(url, part, file.size)
        except httpx2.TransportError as error:
            fault = str(error) or type(error).__name__
            continue
        if file_checksum(part) == file.sha256:
            move(part, path)
            return
        part.write_bytes(b"")
    raise OSError(f"{path.name}: {fault}")


def _fetch_the_rest(url: str, part: Path, size: int) -> None:
    import httpx2

    have = part.stat().st_size
    if have >= size:
        return
    headers = {"Range": f"bytes={have}-", "Accept-Encoding": "identity"}
    with httpx2.stream("GET", url, headers=headers, follow_redirects=True, timeout=_SECONDS) as reply:
        reply.raise_for_status()
        if reply.status_code != HTTPStatus.PARTIAL_CONTENT:  # The server sends the whole file.
            have = 0
        megabytes_left = (size - have) // _MEGABYTE + 1
        with part.open("ab" if have else "wb") as file:
            for piece in tracked(reply.iter_bytes(_MEGABYTE), "Downloading, in MB", megabytes_left):
                file.write(piece)
                if file.tell() > size:  # This is not the pinned file, and it may never end.
                    return
