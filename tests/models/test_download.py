"""Downloads, from loopback servers that answer as the hub does. The model is invented."""

import hashlib
from types import SimpleNamespace

import pytest
from huggingface_hub import constants, scan_cache_dir

from kit.models import hub as downloads
from kit.store.notices import listener
from tests.models.hub import REVISION, address, publish, ranged

pytest.importorskip("onnxruntime", reason="no model is downloaded where none can run")

WEIGHTS = bytes(range(256)) * 12_000
ADDRESS = address("model.safetensors")
CUT = 200, WEIGHTS[:2_000_000], {"Content-Length": str(len(WEIGHTS))}


@pytest.fixture
def pauses(monkeypatch):
    asked = []
    for module in ("utils._http", "file_download"):
        monkeypatch.setattr(f"huggingface_hub.{module}.time", SimpleNamespace(sleep=asked.append))
    return asked


@pytest.fixture
def start(hub, pauses, monkeypatch):
    """Ask for the model as a new process would, and give its weights."""
    files = {"model.safetensors": {"size": len(WEIGHTS), "sha256": hashlib.sha256(WEIGHTS).hexdigest()}}
    model = downloads.Model(repository="maker/tiny", revision=REVISION, files=files)
    monkeypatch.setattr(downloads, "pinned", lambda name: model)
    publish(hub, hub.storage, {"model.safetensors": WEIGHTS})

    def weights():
        folder = downloads.download.__wrapped__("tiny")
        return folder and (folder / "model.safetensors").read_bytes()

    return weights


def ranges(hub):
    return [request.headers["Range"] for request in hub.storage.requests if request.method == "GET"]


def answer_downloads(hub, *replies):
    """In turn. A client that only asks for the headers is told the truth."""
    replies = list(replies)

    def route(request):
        if request.method == "HEAD":
            return WEIGHTS
        reply = replies.pop(0) if replies[1:] else replies[0]
        return reply(request) if callable(reply) else reply

    hub.storage.routes["/blob"] = route


def test_a_model_is_announced_shown_and_fetched_once(start, hub, notices):
    shown = []
    listener.get().progress = lambda *step: shown.append(step)
    assert start() == WEIGHTS
    asked = len(hub.requests)
    assert start() == WEIGHTS
    assert (ranges(hub), len(hub.requests)) == ([None], asked)
    assert "maker/tiny (3 MB)" in notices[0] and ("Downloading, in MB", 2, 4) in shown


def test_the_hubs_own_scan_finds_the_model_sound_even_after_an_earlier_release(start, tmp_path, write):
    write(f"hub/models--maker--tiny/snapshots/{REVISION}.lock", "")
    start()
    scan = scan_cache_dir(tmp_path / "hub")
    assert ([repo.repo_id for repo in scan.repos], scan.warnings) == (["maker/tiny"], [])


def test_stop_ends_a_download_and_leaves_nothing_half_done(start, tmp_path, notices):
    listening = listener.get()
    listening.progress = lambda what, done, total: done and listening.stop.set()
    chunk = constants.DOWNLOAD_CHUNK_SIZE
    with pytest.raises(KeyboardInterrupt):
        start()
    assert not list(tmp_path.glob("hub/*/blobs/*")) and chunk == constants.DOWNLOAD_CHUNK_SIZE


def test_weights_on_xet_are_fetched_in_the_way_that_can_be_stopped(start, hub, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", False)
    *_, headers = hub.routes[ADDRESS]
    headers |= {"X-Xet-Hash": "b" * 64, "X-Xet-Refresh-Route": f"{hub.url}/xet"}
    assert start() == WEIGHTS and "/xet" not in hub.paths()


def test_a_cut_download_goes_on(start, hub):
    answer_downloads(hub, CUT, ranged(WEIGHTS))
    assert start() == WEIGHTS
    assert ranges(hub) == [None, "bytes=2000000-"]


def test_a_server_that_takes_no_range_starts_the_file_anew(start, hub):
    answer_downloads(hub, CUT, WEIGHTS)
    assert start() == WEIGHTS and len(ranges(hub)) == 2


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_hub_and_busy_storage_are_asked_again(start, hub, status):
    hub.routes[ADDRESS] = [*[(status, "", {})] * 3, hub.routes[ADDRESS]]
    answer_downloads(hub, (status, "", {}), WEIGHTS)
    assert start() == WEIGHTS


def test_the_users_token_goes_to_the_hub(start, hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "not-a-real-token")
    assert start() == WEIGHTS
    assert {request.headers["Authorization"] for request in hub.requests} == {"Bearer not-a-real-token"}


def test_a_proxy_that_cannot_be_used_is_named_without_its_password(start, hub, monkeypatch, notices):
    monkeypatch.setenv("ALL_PROXY", f"socks://ana:sesame@127.0.0.1:{hub.server_port}")
    assert start() is None
    assert "socks5://" in notices[-1] and "sesame" not in notices[-1]


def test_a_dead_network_holds_nothing_up(start, hub, pauses, notices):
    hub.shutdown()
    hub.server_close()
    assert (start(), pauses) == (None, []) and "failed" in notices[-1]


def test_a_damaged_file_is_fetched_again(start, hub, notices, tmp_path):
    start()
    next(tmp_path.glob("hub/**/model.safetensors")).write_bytes(WEIGHTS[::-1])
    assert start() == WEIGHTS
    assert len(ranges(hub)) == 2 and any("was damaged" in text for text in notices)


@pytest.mark.parametrize(("other", "fault"), [(WEIGHTS[::-1], "came damaged"), (WEIGHTS * 2, "larger")], ids=len)
def test_other_bytes_than_the_pinned_ones_are_neither_used_nor_kept(start, hub, notices, tmp_path, other, fault):
    answer_downloads(hub, other)
    assert start() is None and fault in notices[-1]
    assert not list(tmp_path.glob("hub/*/blobs/*")) and not list(tmp_path.glob("hub/*/snapshots/*/*"))


def test_offline_nothing_is_asked_for(start, hub, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert (start(), hub.requests) == (None, [])
