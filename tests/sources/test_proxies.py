"""The proxy and the site are both on loopback, and no name is looked up anywhere else."""

import os
import socket
import ssl
import subprocess
from shutil import which

import pytest

from kit.web import fetch as connection
from kit.web.fetch import Unreachable, Web
from tests.servers import Server, Tunnel


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """What each name resolves to. Any other is unknown, as on a network where only the proxy has DNS."""
    for variable in [variable for variable in os.environ if variable.lower().endswith("_proxy")]:
        monkeypatch.delenv(variable)
    known = {"127.0.0.1": "127.0.0.1"}
    look_up = socket.getaddrinfo

    def resolve(host, port, *more, **options):
        if host not in known:
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        # A lookup with no port is the guard's. One for a connection always gets loopback.
        return look_up("127.0.0.1" if port else known[host], port, *more, **options)

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    return known


def test_a_name_that_only_the_proxy_knows_is_fetched(study, server, monkeypatch):
    monkeypatch.setenv("http_proxy", server.url)
    server.routes["/paper"] = "Frost grows."
    assert Web(study).get("http://journal.example/paper").content == b"Frost grows."
    assert server.requests[-1].target == "http://journal.example/paper"


@pytest.mark.parametrize("scheme", ["socks5", "socks5h"])
def test_a_socks_proxy_is_used(study, server, monkeypatch, scheme):
    server.routes["/paper"] = "Frost grows."
    with Tunnel(server) as proxy:
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://{proxy.address}")
        assert Web(study).get("http://journal.example/paper").content == b"Frost grows."
    assert set(proxy.asked) == {"journal.example:80"}


@pytest.mark.skipif(not which("openssl"), reason="openssl is not on PATH")
def test_https_goes_through_a_tunnel(study, server, monkeypatch, tmp_path):
    key = tmp_path / "key.pem"
    certificate = tmp_path / "certificate.pem"
    words = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=journal -addext subjectAltName=DNS:journal.example"
    subprocess.run([*words.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    monkeypatch.setattr(connection, "_certificates", lambda: ssl.create_default_context(cafile=certificate))
    server.routes["/paper"] = "Frost grows."
    with Tunnel(server) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", proxy.address)
        assert Web(study).get("https://journal.example/paper").content == b"Frost grows."
    assert set(proxy.asked) == {"journal.example:443"}


def test_no_proxy_goes_straight_to_the_site(study, server, monkeypatch, names):
    names["www.journal.example"] = "127.0.0.1"
    server.routes["/paper"] = "Frost grows."
    with Server() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "other.example, journal.example")
        page = Web(study, allow_private=True).get(f"http://www.journal.example:{server.server_port}/paper")
    assert (page.content, proxy.requests) == (b"Frost grows.", [])


@pytest.mark.parametrize("host", ["127.0.0.1", "inner.example", "wiki", "wiki.corp", "app.localhost.", "127.0.0.1."])
def test_a_private_host_is_not_asked_for_through_the_proxy(study, server, monkeypatch, names, host):
    names["inner.example"] = "127.0.0.1"
    monkeypatch.setenv("http_proxy", server.url)
    with pytest.raises(Unreachable, match="allow-private"):
        Web(study).get(f"http://{host}/paper")
    assert server.requests == []


@pytest.mark.parametrize("variables", [[], ["https_proxy"], ["http_proxy", "no_proxy"]])
def test_the_peer_is_checked_whenever_no_proxy_carries_the_request(study, server, monkeypatch, names, variables):
    names["turncoat.example"] = "93.184.216.34"  # Only the guard is told this. The connection goes to loopback.
    with Server() as proxy:
        for variable in variables:
            monkeypatch.setenv(variable, "turncoat.example" if variable == "no_proxy" else proxy.url)
        with pytest.raises(Unreachable, match="allow-private"):
            Web(study).get(f"http://turncoat.example:{server.server_port}/paper")
    assert server.requests == proxy.requests == []


def test_an_unknown_name_with_no_proxy_is_not_found(study):
    with pytest.raises(Unreachable, match="host was not found"):
        Web(study).get("http://journal.example/paper")


def test_a_socks_proxy_that_speaks_something_else_is_named_as_the_cause(study, server, monkeypatch):
    with Tunnel(server) as proxy:
        monkeypatch.setattr(proxy.RequestHandlerClass, "handle", lambda self: self.wfile.write(self.rfile.read(3)))
        monkeypatch.setenv("all_proxy", f"socks5://{proxy.address}")
        with pytest.raises(Unreachable, match="the proxy did not pass"):
            Web(study).get("http://journal.example/paper")


def test_a_failing_proxy_is_named_as_the_cause(study, server, monkeypatch):
    server.routes["/robots.txt"] = (407, "", {"Proxy-Authenticate": "Basic"})
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        causes = {
            f"http://ann:hunter2@{address}": f"the proxy {address} does not answer",
            f"socks5://{address}": f"the proxy {address} does not answer",
            f"socks4://ann:hunter2@{address}": "socks5://",
            "http://127.0.0.1:port": "host:port",
            server.url: "407 Proxy Authentication Required",
        }
        for proxy, words in causes.items():
            monkeypatch.setenv("all_proxy", proxy)
            with pytest.raises(Unreachable, match=words) as failure:
                Web(study).get("http://journal.example/paper")
            assert "hunter2" not in failure.value.message and not failure.value.lasting
