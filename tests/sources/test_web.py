import json
from collections import defaultdict

import pytest

from kit import InputError
from kit.web import fetch as connection
from kit.web import fetch as web
from kit.web.fetch import Unreachable, Web, is_public, origin_of
from tests.servers import CUT_OFF, HANG, serve_scouts


def test_only_public_addresses_pass_the_check():
    private = "127.0.0.1 10.1.2.3 192.168.0.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1"
    private += " ::1 fe80::1 ::ffff:10.0.0.1 64:ff9b::a00:1"
    assert not any(map(is_public, private.split()))
    assert is_public("93.184.216.34") and is_public("2606:2800:220:1::1")


@pytest.mark.parametrize("url", ["file:///notes.txt", "ftp://example.org/a", "http://", "javascript:x"])
def test_only_http_and_https_are_taken(url):
    with pytest.raises(Unreachable, match="only http"):
        origin_of(url)


def test_loopback_is_refused_before_anything_is_sent(study, server):
    with pytest.raises(InputError, match="allow-private"):
        study.add(f"{server.url}/page")
    assert server.requests == []


def test_a_redirect_is_checked_too(study, server):
    with type(server)() as inner:
        server.routes["/out"] = (302, "", {"Location": f"{inner.url}/secret"})
        with pytest.raises(Unreachable, match="private"):
            Web(study, trusted=server.url).get(f"{server.url}/out")
        assert inner.requests == []


def test_robots_txt_and_retry_after_are_honoured(study, server):
    server.routes |= {
        "/robots.txt": "User-agent: *\nDisallow: /no",
        "/slow": [(429, "", {"Retry-After": "1"}), "Text."],
    }
    refused, fetched = study.add(f"{server.url}/no", f"{server.url}/slow", allow_private=True)
    assert ("robots.txt" in refused.reason, fetched.status, "/no" in server.paths()) == (True, "usable", False)
    first, second = (request.at for request in server.requests if request.path == "/slow")
    assert second - first >= 1
    assert server.requests[0].headers["User-Agent"].startswith("axiskit/")


@pytest.mark.parametrize(
    ("reply", "requests", "words"),
    [
        ((503, "", {}), 3, "answered 503"),
        (CUT_OFF, 3, "cut off"),
        ((404, "", {}), 1, "answered 404"),
        ((429, "", {"Retry-After": "600"}), 1, "asks for a pause of"),
    ],
    ids=["busy", "cut-off", "gone", "long-pause"],
)
def test_only_a_fault_that_may_soon_pass_is_retried(study, server, monkeypatch, reply, requests, words):
    monkeypatch.setattr(web, "_free_at", defaultdict(float))
    server.routes["/page"] = reply
    with pytest.raises(Unreachable, match=words):
        Web(study, allow_private=True).get(f"{server.url}/page")
    assert server.paths().count("/page") == requests


def test_the_pause_doubles_with_each_retry(study, server, monkeypatch):
    monkeypatch.setenv("AXISKIT_HOST_PAUSE", "0.1")
    server.routes["/page"] = [(503, "", {}), (503, "", {}), "Text."]
    assert Web(study, allow_private=True).get(f"{server.url}/page").content == b"Text."
    first, second, third = (request.at for request in server.requests if request.path == "/page")
    assert second - first >= 0.1
    assert third - second >= 0.2


def test_a_rerun_fetches_only_what_failed(study, server):
    server.routes |= {"/a": "First page.", "/b": (500, "", {})}
    addresses = [f"{server.url}/a", f"{server.url}/b"]
    assert [d.status for d in study.add(*addresses, allow_private=True)] == ["usable", "failed"]
    server.routes["/b"] = "Second page."
    assert [d.status for d in study.add(*addresses, allow_private=True)] == ["usable", "usable"]
    assert server.paths().count("/a") == 1


def test_size_and_redirects_have_limits(study, server, monkeypatch):
    monkeypatch.setattr(connection, "MAX_PAGE_BYTES", 1000)
    server.routes |= {"/big": "x" * 2000, "/loop": (302, "", {"Location": "/loop"})}
    for path, words in (("/big", "over the limit"), ("/loop", "redirects more")):
        with pytest.raises(Unreachable, match=words):
            Web(study, allow_private=True).get(server.url + path)


def test_each_scout_is_one_search_on_the_trail(study, server, monkeypatch):
    serve_scouts(server, monkeypatch)
    study.describe(topic='Pumps NOT "cold" | !x')
    study.scout()
    assert [source.search for source in study.sources()] == ["wikipedia", "openalex", "searxng"]
    assert (study.sources()[1].abstract, study.sources()[1].doi) == ("Two winters", "10.5555/trial")
    trail = [json.loads(line) for line in (study.path / "logs/scouting.jsonl").read_bytes().splitlines()]
    assert ([event["count"] for event in trail], trail[0]["headings"]) == ([1, 1, 1], ["History", "Costs"])
    assert server.requests[-1].query["q"] == "pumps not cold x"
    assert [theme.name for theme in study.themes() if theme.origin == "outline"] == ["History", "Costs"]


@pytest.mark.parametrize("path", ["/w/api.php", "/works", "/search"])
@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ((429, "", {}), "429"),
        ((500, "", {}), "500"),
        (HANG, "no full answer"),
        (CUT_OFF, "cut off"),
        ("<html>", "JSON"),
    ],
    ids=["429", "500", "hang", "cut-off", "html"],
)
def test_a_failing_scout_stops_no_other(study, server, monkeypatch, path, reply, words):
    serve_scouts(server, monkeypatch)
    monkeypatch.setenv("AXISKIT_FETCH_SECONDS", "2" if reply is HANG else "30")
    server.routes[path] = reply
    (failed,) = [entry for entry in study.scout() if entry.error]
    assert words in failed.error and failed.count is None and len(study.sources()) == 2


def test_an_empty_reply_counts_as_zero(study, server, monkeypatch):
    serve_scouts(server, monkeypatch)
    server.routes |= {"/w/api.php": {"batchcomplete": True}, "/works": {"results": []}, "/search": {"results": []}}
    assert [entry.count for entry in study.scout()] == [0, 0, 0]
