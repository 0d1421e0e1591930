"""Polite, bounded requests to addresses that may come from strangers."""

import ipaddress
import socket
import threading
import time
from collections import defaultdict
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit
from urllib.request import getproxies

from kit.store.errors import InputError
from kit.store.files import MIB, decode
from kit.store.folder import Folder, number_setting, setting

MAX_PAGE_BYTES = 50 * MIB
MAX_REDIRECTS = 8
ATTEMPTS = 3
LONGEST_WAIT = 60
# Shared by every job of this process, so that more jobs are no harder on one host.
_turns: dict[str, threading.RLock] = defaultdict(threading.RLock)
_free_at: dict[str, float] = defaultdict(float)


class Unreachable(InputError):
    """An address gave nothing, for the reason in the message. Where that is `lasting`, asking again is of no use."""

    def __init__(self, message: str, status: int | None = None, *, lasting: bool = False) -> None:
        super().__init__(message)
        self.status = status
        self.lasting = lasting or (status is not None and status < 500 and status not in (408, 429))


class Page(NamedTuple):
    url: str
    """The final address, after every redirect."""
    content: bytes
    charset: str = ""
    """As the server's Content-Type header declares it."""


def is_public(address: str) -> bool:
    found = ipaddress.ip_address(address)
    if isinstance(found, ipaddress.IPv6Address):
        translated = ipaddress.IPv4Address(found.packed[-4:]) if found in ipaddress.ip_network("64:ff9b::/96") else None
        found = found.ipv4_mapped or found.sixtofour or translated or found
    return found.is_global and not found.is_multicast


def origin_of(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc.rpartition('@')[2].lower()}"
    except ValueError:
        pass
    raise Unreachable("only http and https addresses are fetched", lasting=True)


class Web:
    """`trusted` is a server that the analyst named, which may be private."""

    def __init__(self, folder: Folder, *, allow_private: bool = False, trusted: str = "") -> None:
        # Never from run.yaml: a study that somebody sent must not open the analyst's network.
        self._allow_private = allow_private or setting(None, "allow_private") in ("1", "yes", "true")
        self._trusted = origin_of(trusted) if trusted else ""
        self._seconds = number_setting(folder, "fetch_seconds", 30)
        self._pause = number_setting(folder, "host_pause", 1)
        self._agent = f"axiskit/0.1 (desk research kit; {setting(folder, 'contact', 'no contact given')})"
        self._rules: dict[str, Any] = {}
        self._closed = False

    def close(self) -> None:
        """Make every later request end the job that it belongs to."""
        self._closed = True

    def get(self, url: str, *, robots: bool = True) -> Page:
        for _ in range(MAX_REDIRECTS):
            if robots and not self.rules(url).can_fetch(url, "axiskit"):
                raise Unreachable("its robots.txt forbids it", lasting=True)
            content, onward = self._with_retries(url)
            if not onward:
                return Page(url, content)
            url = onward
        raise Unreachable(f"it redirects more than {MAX_REDIRECTS} times", lasting=True)

    def rules(self, url: str) -> Any:
        """The site's robots.txt. As RFC 9309 says, a missing one allows all, and a failing one nothing."""
        from protego import Protego

        if (origin := origin_of(url)) not in self._rules:
            try:
                text = decode(self.get(f"{origin}/robots.txt", robots=False).content[:MIB])
                self._rules[origin] = Protego.parse(text)
            except Unreachable as error:
                missing = error.status and error.lasting
                self._rules[origin] = Protego.parse("") if missing else Unreachable(error.message)
        if isinstance(rules := self._rules[origin], Unreachable):
            raise rules
        return rules

    def _with_retries(self, url: str) -> tuple[bytes, str]:
        import httpx2

        origin, fault = origin_of(url), Unreachable("")
        asked = getattr(self._rules.get(origin), "crawl_delay", lambda _: 0)("axiskit") or 0
        with _turns[origin]:
            for attempt in range(ATTEMPTS):
                if self._closed:
                    raise InterruptedError("the work was stopped")
                if (wait := _free_at[origin] - time.monotonic()) > LONGEST_WAIT:
                    raise Unreachable(f"the host asks for a pause of {wait:.0f} seconds; try later", 429)
                time.sleep(max(wait, 0))
                pause = max(self._pause * 2**attempt, asked)
                try:
                    reply, content = self._once(url, origin)
                    if reply.is_success or reply.has_redirect_location:
                        return content, "" if reply.is_success else urljoin(url, reply.headers["location"])
                    fault = Unreachable(f"it answered {reply.status_code} {reply.reason_phrase}", reply.status_code)
                    pause = max(pause, _seconds_in(reply.headers.get("retry-after", "")))
                    if reply.status_code < 500 and reply.status_code != 429:
                        break
                except (httpx2.TimeoutException, TimeoutError):
                    raise Unreachable(f"it gave no full answer in {self._seconds:g} seconds") from None
                except (socket.gaierror, httpx2.InvalidURL, ValueError):
                    raise Unreachable("its host was not found") from None
                except httpx2.HTTPError as error:
                    fault = Unreachable(f"the connection failed or was cut off ({type(error).__name__})")
                finally:
                    _free_at[origin] = time.monotonic() + pause
        raise fault

    def _once(self, url: str, origin: str) -> tuple[Any, bytes]:
        import httpx2

        def check(address: str) -> None:
            if not (self._allow_private or origin == self._trusted or is_public(address)):
                raise Unreachable("it is a private or loopback address, which needs --allow-private")

        def connected(event: str, info: dict[str, Any]) -> None:
            # A name can resolve differently the second time, so the peer is checked before anything is sent.
            if event == "connection.connect_tcp.complete" and not getproxies():
                check(info["return_value"].get_extra_info("server_addr")[0])

        for *_, address in socket.getaddrinfo(httpx2.URL(url).raw_host.decode(), None):
            check(str(address[0]))
        deadline, content = time.monotonic() + self._seconds, bytearray()
        with (
            httpx2.Client(verify=_certificates(), timeout=self._seconds, headers={"User-Agent": self._agent}) as client,
            client.stream("GET", url, extensions={"trace": connected}) as reply,
        ):
            for piece in reply.iter_bytes() if reply.is_success else ():
                content += piece
                if len(content) > MAX_PAGE_BYTES:
                    raise Unreachable(f"it is over the limit of {MAX_PAGE_BYTES // MIB} MiB", lasting=True)
                if time.monotonic() > deadline:
                    raise TimeoutError
        return reply, bytes(content)


@cache
def _certificates() -> Any:
    import httpx2

    return httpx2.create_ssl_context()


def _seconds_in(retry_after: str) -> float:
    try:
        return (
            int(retry_after)
            if retry_after.isdecimal()
            else parsedate_to_datetime(retry_after).timestamp() - time.time()
        )
    except ValueError:
        return 0
