"""Models from the Hugging Face hub. Its client downloads them into its own cache, which other programs share.

The client trusts any file that it finds there, so each is checked against a pinned checksum.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from kit.store import yamlfile
from kit.store.errors import InputError, is_installed
from kit.store.files import checksum, file_checksum, write
from kit.store.notices import heed_stop, notice, tracked
from kit.store.records import Record

WEIGHTS = "model.safetensors"
_MEGABYTE = 10**6
_ATTEMPTS = 3  # For what the client does not try again: wrong bytes, or a fault of the server that holds them.
_SHA256_DIGITS = 64


class ModelFile(Record):
    size: int = 0
    sha256: str = ""
    """Empty where the hub gives none, as for small files."""

    def is_at(self, path: Path) -> bool:
        return path.is_file() and self.sha256 in ("", file_checksum(path))


class Model(Record):
    repository: str
    revision: str
    files: dict[str, ModelFile]

    @property
    def at_revision(self) -> str:
        return f"{self.repository}@{self.revision}"

    @property
    def folder(self) -> Path:
        """In the hub's cache. Asking the client would load all of it, for a model that is nearly always there."""
        from huggingface_hub import constants

        cached_as = "--".join(["models", *self.repository.split("/")])
        return Path(constants.HF_HUB_CACHE, cached_as, "snapshots", self.revision)

    def lacking(self) -> list[str]:
        return [name for name, file in self.files.items() if not file.is_at(self.folder / name)]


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
    with suppress(OSError):  # With this lock of an earlier release, the hub's tools call the model corrupted.
        model.folder.with_suffix(".lock").unlink()
    lacking = model.lacking()
    if not lacking:
        return model.folder
    if constants.HF_HUB_OFFLINE:
        return None
    try:
        _announce(model, lacking)
        for file in lacking:
            _fetch(model, file)
    except OSError as error:
        notice(f"The download of {model.repository} failed: {error!s:.200}. The next start tries again.")
        return None
    return model.folder


def download_own(repository: str, wanted: list[str], check: Callable[[Path], object]) -> Path:
    """The folder of a model that the user named, with those of the `wanted` files that it has.

    It is pinned at its first download, so it never changes under a study, and needs no network again.
    `check` sees the folder before the weights are fetched, and may refuse it.
    """
    from huggingface_hub import cached_assets_path

    pin = cached_assets_path("axiskit", "pins") / f"{checksum(repository)}.json"
    try:
        model = Model.model_validate_json(pin.read_bytes())
    except (OSError, ValueError):
        model = None
    try:
        model = model or _latest(repository, wanted)
        for name in sorted(model.lacking(), key=lambda name: name == WEIGHTS):
            if name == WEIGHTS:
                check(model.folder)
                _announce(model, [name])
            _fetch(model, name)
    except OSError as error:
        message = f"the model {repository} is no folder, and could not be downloaded. Check the setting."
        raise InputError(f"{message} ({error!s:.200})") from None
    if WEIGHTS in model.files:  # Without them it is of no use, and its makers may yet add them.
        for name, file in model.files.items():
            file.sha256 = file.sha256 or file_checksum(model.folder / name)
        write(pin, model.model_dump_json())
    return model.folder


def _latest(repository: str, wanted: list[str]) -> Model:
    from huggingface_hub import HfApi, constants, get_hf_file_metadata, hf_hub_url

    files = {}
    with _client():
        about = HfApi().model_info(repository, timeout=constants.DEFAULT_REQUEST_TIMEOUT)
        offered = {sibling.rfilename for sibling in about.siblings or []}
        for name in filter(offered.__contains__, wanted):
            file = get_hf_file_metadata(hf_hub_url(repository, name, revision=about.sha), retry_on_errors=True)
            tag = file.etag or ""
            files[name] = ModelFile(size=file.size or 0, sha256=tag if len(tag) == _SHA256_DIGITS else "")
        return Model(repository=repository, revision=about.sha or "", files=files)


def _announce(model: Model, lacking: list[str]) -> None:
    from huggingface_hub import constants

    megabytes = sum(model.files[name].size for name in lacking) / _MEGABYTE
    damaged = any((model.folder / name).exists() for name in lacking)
    why = "A file of it was damaged." if damaged else "This happens once."
    notice(f"Downloading the model {model.repository} ({megabytes:.0f} MB) from {constants.ENDPOINT}. {why}")


def _fetch(model: Model, name: str) -> None:
    """The client waits out a busy hub, and takes up a cut download."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url
    from huggingface_hub.errors import HfHubHTTPError

    file = model.files[name]
    path = model.folder / name
    progress: Any = partial(_progress, file.size)
    fault = "it came damaged"
    with _client():
        # A dead network fails here at once, where the download would try for half a minute. Any answer will do.
        with suppress(HfHubHTTPError):
            get_hf_file_metadata(hf_hub_url(model.repository, name, revision=model.revision))
        for _ in range(_ATTEMPTS):
            try:
                hf_hub_download(
                    model.repository, name, revision=model.revision, force_download=path.exists(), tqdm_class=progress
                )
            except HfHubHTTPError as error:
                if not error.response.is_server_error:
                    raise
                fault = f"the server answered {error.response.status_code}"
            if file.is_at(path):
                return
    # Another program would trust the wrong bytes. The client keeps them in blobs/, and links to them.
    linked = path.resolve()
    path.unlink(missing_ok=True)
    if linked.parent.name == "blobs":
        linked.unlink(missing_ok=True)
    raise OSError(f"{name}: {fault}")


@contextmanager
def _client() -> Iterator[None]:
    """Inside this the hub's client can be stopped, and whatever goes wrong with it is an OSError."""
    import httpx2
    import socksio
    from huggingface_hub import constants, get_session

    try:
        get_session()
    except (httpx2.InvalidURL, ValueError):  # Its message is not shown, as it may hold the proxy's password.
        form = "http://, https://, socks5:// or socks5h://, then host:port"
        raise OSError(f"a proxy's address cannot be used. In HTTPS_PROXY or ALL_PROXY, a proxy is {form}") from None
    before = constants.HF_HUB_DISABLE_XET, constants.DOWNLOAD_CHUNK_SIZE
    constants.HF_HUB_DISABLE_XET = True  # Xet reports progress from threads of its own, where Stop cannot act.
    constants.DOWNLOAD_CHUNK_SIZE = _MEGABYTE  # Stop is heeded between chunks, and the usual ten take too long.
    try:
        yield
    except (httpx2.HTTPError, socksio.ProtocolError, ValueError) as error:
        raise OSError(str(error) or type(error).__name__) from None
    finally:
        constants.HF_HUB_DISABLE_XET, constants.DOWNLOAD_CHUNK_SIZE = before


@contextmanager
def _progress(size: int, **_: object) -> Iterator[SimpleNamespace]:
    """Takes the place of the client's progress bar."""
    megabytes = tracked(count(), "Downloading, in MB", size // _MEGABYTE + 1)
    shown = next(megabytes)
    received = 0

    def update(more: int) -> None:
        nonlocal received, shown
        heed_stop()
        received += more
        if size and received > size:  # This is another file, and it may never end.
            raise OSError("a file is larger than it should be")
        while shown < received // _MEGABYTE:
            shown = next(megabytes)

    yield SimpleNamespace(update=update)
