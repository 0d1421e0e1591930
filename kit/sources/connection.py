"""One bounded request, sent straight or through the analyst's proxy, and never to a private address unasked."""

import ipaddress
import re
import socket
import time
from functools import cache
from http import HTTPStatus
from http.cookiejar import Cookie, CookieJar, DefaultCookiePolicy
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from kit.store.errors import InputError
from kit.store.files import MIB

if TYPE_CHECKING:
    import httpx2

MAX_PAGE_BYTES = 50 * MIB  # A reply is held in memory. This takes a long report with pictures.
PROXY_ADVICE = "Check HTTPS_PROXY, HTTP_PROXY, ALL_PROXY and NO_PROXY"
_PRIVATE = "it is a private or loopback address, which needs --allow-private"
# A name with no dot, one that ends in a number, or one under a domain that only private networks use.
_LOCAL_NAME = re.compile(r"[^.]*|.*\.(\d[^.]*|localhost|localdomain|local|internal|intranet|lan|corp|home|arpa)")
_NAT64 = ipaddress.ip_network("64:ff9b::/96")  # The last four bytes of such an address are an IPv4 address.


class Unreachable(InputError):
    """An address gave nothing, for the reason in the message. Where that is `lasting`, asking again is of no use."""

    def __init__(self, message: str, status: int | None = None, *, lasting: bool = False) -> None:
        super().__init__(message)
        self.status = status
        self.lasting = lasting or (status is not None and not _may_pass(status))


def _may_pass(status: int) -> bool:
    is_server_fault = status >= HTTPStatus.INTERNAL_SERVER_ERROR
    return is_server_fault or status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        ip = _ipv4_inside(ip) or ip
    return ip.is_global and not ip.is_multicast


def is_this_machine(url: str) -> bool:
    """A proxy has its own localhost, so all that it could do with such a request is to read it."""
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    ip = getattr(ip, "ipv4_mapped", None) or ip
    return ip.is_loopback or ip.is_unspecified


def is_nearby(url: str) -> bool:
    """Whether it is on this machine or its private network, by the address alone."""
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        return not is_public(host)
    except ValueError:
        return bool(_LOCAL_NAME.fullmatch(host))


def _ipv4_inside(ip: ipaddress.IPv6Address) -> ipaddress.IPv4Address | None:
    """Three kinds of IPv6 address only stand for an IPv4 one, which may be private."""
    if ip in _NAT64:
        return ipaddress.IPv4Address(ip.packed[-4:])
    return ip.ipv4_mapped or ip.sixtofour


class _AsciiCookies(DefaultCookiePolicy):
    """httpx2 cannot send any other, and would fail the whole request over one."""

    def set_ok(self, cookie: Cookie, request: Any) -> bool:
        return f"{cookie.name}{cookie.value}".isascii() and super().set_ok(cookie, request)


def new_cookies() -> CookieJar:
    return CookieJar(_AsciiCookies())


def request(
    url: str, *, agent: str, cookies: CookieJar, seconds: float, allow_private: bool
) -> tuple["httpx2.Response", bytes]:
    """The reply and, if it is a success, its body. A failure that may pass at once is left as httpx2's error."""
    import httpx2
    import socksio

    deadline = time.monotonic() + seconds
    try:
        guard = _Guard(httpx2.URL(url), allow_private)
        with (
            _client(agent, cookies, seconds, is_this_machine(url)) as client,
            client.stream("GET", url, extensions={"trace": guard}) as reply,
        ):
            if reply.status_code == httpx2.codes.PROXY_AUTHENTICATION_REQUIRED:
                raise httpx2.ProxyError(f"{reply.status_code} {reply.reason_phrase}")
            return reply, _body(reply, deadline)
    except (httpx2.TimeoutException, TimeoutError):
        raise Unreachable(f"it gave no full answer in {seconds:g} seconds") from None
    except (httpx2.ProxyError, socksio.ProtocolError) as error:
        raise Unreachable(f"the proxy did not pass the request on ({error}). {PROXY_ADVICE}") from None
    except (httpx2.InvalidURL, ValueError):
        raise Unreachable("its host was not found") from None


def _client(agent: str, cookies: CookieJar, seconds: float, is_direct: bool) -> "httpx2.Client":
    import httpx2

    try:
        headers = {"User-Agent": agent}
        return httpx2.Client(
            verify=_certificates(), timeout=seconds, headers=headers, cookies=cookies, trust_env=not is_direct
        )
    except (httpx2.InvalidURL, ValueError):  # Its message is not shown, as it may hold the proxy's password.
        form = "http://, https://, socks5:// or socks5h://, then host:port"
        raise Unreachable(f"a proxy's address cannot be used. {PROXY_ADVICE}: a proxy is {form}") from None


@cache
def _certificates() -> Any:
    import httpx2

    return httpx2.create_ssl_context()


def _body(reply: "httpx2.Response", deadline: float) -> bytes:
    if not reply.is_success:
        return b""
    content = bytearray()
    for piece in reply.iter_bytes():
        content += piece
        if len(content) > MAX_PAGE_BYTES:
            raise Unreachable(f"it is over the limit of {MAX_PAGE_BYTES // MIB} MiB", lasting=True)
        if time.monotonic() > deadline:
            raise TimeoutError
    return bytes(content)


class _Guard:
    """Watches httpx2 connect. That shows whether it chose a proxy, so its rules for NO_PROXY need no copy here."""

    def __init__(self, url: "httpx2.URL", allow_private: bool) -> None:
        self._host = url.raw_host.decode()
        self._port = url.port or {"http": 80, "https": 443}[url.scheme]
        self._allow_private = allow_private
        self._proxy = ""

    def __call__(self, event: str, info: dict[str, Any]) -> None:
        if event.endswith("connect_tcp.started"):
            if (info["host"], info["port"]) != (self._host, self._port):
                self._proxy = f"{info['host']}:{info['port']}"
            self._check_name()
        elif event.endswith("connect_tcp.failed") and self._proxy:
            raise Unreachable(f"the proxy {self._proxy} does not answer. {PROXY_ADVICE}")
        elif event.endswith("connect_tcp.complete") and not self._proxy:
            self._check_peer(info["return_value"])

    def _check_name(self) -> None:
        try:
            addresses = [str(address[0]) for *_, address in socket.getaddrinfo(self._host, None)]
        except socket.gaierror:
            if not self._proxy and not is_this_machine(f"//{self._host}"):
                raise Unreachable("its host was not found") from None
            # Where only the proxy can look names up, the name is all that there is to go by.
            is_private = bool(_LOCAL_NAME.fullmatch(self._host.rstrip(".")))
        else:
            is_private = not all(map(is_public, addresses))
        if is_private and not self._allow_private:
            raise Unreachable(_PRIVATE)

    def _check_peer(self, stream: Any) -> None:
        """A name can resolve differently the second time, so the peer is checked before anything is sent."""
        if self._allow_private:
            return
        peer, *_ = stream.get_extra_info("server_addr")
        if not is_public(peer):
            stream.close()
            raise Unreachable(_PRIVATE)
