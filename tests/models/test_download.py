"""Downloads, from a loopback server that redirects and takes ranges as the hub does. The model is invented."""

import hashlib

import pytest
from huggingface_hub import constants

from kit.models import hub as downloads
from kit.store.notices import listener

pytest.importorskip("onnxruntime", reason="no model is downloaded where none can run")

WEIGHTS = bytes(range(256)) * 12_000
REVISION = "a" * 40
ADDRESS = f"/maker/tiny/resolve/{REVISION}/model.safetensors"


def ranged(request):
    start = int(request.headers["Range"].removeprefix("bytes=").removesuffix("-"))
    return 206, WEIGHTS[start:], {"Content-Range": f"bytes {start}-{len(WEIGHTS) - 1}/{len(WEIGHTS)}"}


CUT = 206, WEIGHTS[:2_000_000], {"Content-Length": str(len(WEIGHTS))}


@pytest.fixture
def start(server, tmp_path, monkeypatch):
    """Ask for the model as a new process would, and give its weights."""
    files = {"model.safetensors": {"size": len(WEIGHTS), "sha256": hashlib.sha256(WEIGHTS).hexdigest()}}
    model = downloads.Model(repository="maker/tiny", revision=REVISION, files=files)
    monkeypatch.setattr(downloads, "pinned", lambda name: model)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "ENDPOINT", server.url)
    server.routes = {ADDRESS: (302, "", {"Location": "/blob"}), "/blob": ranged}

    def weights():
        folder = downloads.download.__wrapped__("tiny")
        return folder and (folder / "model.safetensors").read_bytes()

    return weights


def ranges(server):
    return [request.headers["Range"] for request in server.requests if request.path == "/blob"]


def test_a_model_is_announced_shown_and_fetched_once(start, server, notices):
    shown = []
    listener.get().progress = lambda *step: shown.append(step)
    assert start() == start() == WEIGHTS
    assert ranges(server) == ["bytes=0-"]
    assert "maker/tiny (3 MB)" in notices[0] and ("Downloading, in MB", 2, 4) in shown


def test_a_cut_download_goes_on_at_the_next_start(start, server, notices):
    server.routes["/blob"] = [CUT, (503, "", {}), ranged]
    assert start() is None and "goes on where it stopped" in notices[-1]
    assert start() == WEIGHTS
    assert ranges(server) == ["bytes=0-", "bytes=2000000-", "bytes=2000000-"]


def test_a_server_that_takes_no_range_starts_the_file_anew(start, server):
    server.routes["/blob"] = [CUT, WEIGHTS]
    assert start() == WEIGHTS and len(ranges(server)) == 2


def test_a_damaged_file_is_fetched_again(start, server, notices, tmp_path):
    start()
    next(tmp_path.glob("hub/**/model.safetensors")).write_bytes(WEIGHTS[::-1])
    assert start() == WEIGHTS
    assert len(ranges(server)) == 2 and any("was damaged" in text for text in notices)


def test_other_bytes_than_the_pinned_ones_are_never_used(start, server, notices):
    server.routes["/blob"] = WEIGHTS[::-1]
    assert start() is None and "came damaged" in notices[-1]


def test_offline_nothing_is_asked_for(start, server, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert (start(), server.requests) == (None, [])
