"""A chat model behind any OpenAI-compatible endpoint, such as Ollama, llama.cpp or vLLM."""

import os
import re
import time
from typing import TYPE_CHECKING, Any

from kit.assistant.failures import ChatFailed, TooLong
from kit.assistant.prompts import Part
from kit.sources.connection import is_nearby
from kit.sources.web import seconds_in
from kit.store.folder import Folder
from kit.store.notices import heed_stop, notice
from kit.store.settings import number_setting

if TYPE_CHECKING:
    import httpx2
    from tenacity import RetryCallState

ATTEMPTS = 6  # With pauses that double from a second, a local server has half a minute to load its model.
LONGEST_WAIT = 120  # Seconds. It outlasts a limit by the minute. For a longer one, the analyst had better come back.
_USUAL_SECONDS = 120  # For one reply, which a local model writes slowly.
_BUSY = (408, 429, 502, 503, 504)  # A timeout, too many requests, or a gateway whose server is not up.
_TOO_LARGE = 413
# Each server has its own status for it: 400 mostly, 500 in an older llama.cpp, and 429 for OpenAI's tokens a minute.
_OVERFLOW = re.compile(r"context[ _](length|size|window)|n_ctx|request too large|max_tokens must be at least", re.I)
# A word takes at least a token, and so do three characters of a script that has no spaces.
_AT_LEAST_A_TOKEN = re.compile(r"[\u3040-\u9fff]{3}|[^\W\u3040-\u9fff]+")
_CONTEXT_STEP = 1024  # Contexts are multiples of this.
# Ollama cuts a prompt to its whole context or, since version 0.30, to half of it and two or three tokens.
_LEFT_BY_A_CUT = (0, 2, 3)


class _Busy(Exception):
    def __init__(self, status: int, seconds: float) -> None:
        self.status = status
        self.seconds = seconds


class Endpoint:
    def __init__(self, folder: Folder, url: str, model: str) -> None:
        self.model = model
        base = url.rstrip("/").removesuffix("/chat/completions")
        self._url = f"{base}/chat/completions"
        self._seconds = number_setting(folder, "chat_seconds", _USUAL_SECONDS)

    def send(self, part: Part) -> str:
        """The text of the reply."""
        from tenacity import Retrying, retry_if_exception_type, stop_after_attempt

        retrying = Retrying(
            retry=retry_if_exception_type(_Busy),
            stop=stop_after_attempt(ATTEMPTS),
            wait=_seconds_to_wait,
            sleep=_wait,
            reraise=True,
        )
        try:
            response = retrying(self._post, part)
        except _Busy as busy:
            raise ChatFailed(f"status {busy.status}, {ATTEMPTS} times") from None
        try:
            return _text_of(response.json(), part)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ChatFailed("its answer is no chat completion") from None

    def _post(self, part: Part) -> "httpx2.Response":
        import httpx2

        key = os.environ.get("AXISKIT_CHAT_KEY", "").strip()
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        messages = [{"role": "system", "content": part.instructions}, {"role": "user", "content": part.material}]
        try:
            response = httpx2.post(
                self._url,
                json={"model": self.model, "messages": messages},
                headers=headers,
                timeout=self._seconds,
                verify=httpx2.create_ssl_context(),
                # A model is run nearby so that no prompt leaves, not even to a proxy.
                trust_env=not is_nearby(self._url),
            )
        except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
            raise ChatFailed(type(error).__name__) from None  # The error's own text may repeat the key.
        if not response.is_success:
            raise _refusal(response)
        return response


def _refusal(response: "httpx2.Response") -> Exception:
    """The server's words are never shown, as they may repeat the key."""
    status = response.status_code
    if status == _TOO_LARGE or _OVERFLOW.search(response.text):
        return TooLong("refused a prompt as too long")
    if "insufficient_quota" in response.text:
        return ChatFailed(f"status {status}: the account has no credit left")
    if status not in _BUSY:
        return ChatFailed(f"status {status}")
    seconds = seconds_in(response.headers.get("retry-after", ""))
    if seconds > LONGEST_WAIT:
        return ChatFailed(f"status {status}: it asks for a pause of {seconds:.0f} seconds")
    return _Busy(status, seconds)


def _seconds_to_wait(state: "RetryCallState") -> float:
    busy = state.outcome.exception() if state.outcome else None
    if isinstance(busy, _Busy) and busy.seconds > 0:
        return busy.seconds
    return 2 ** (state.attempt_number - 1)


def _wait(seconds: float) -> None:
    notice("The chat endpoint was busy, so it was asked again after a pause.")
    until = time.monotonic() + seconds
    while (left := until - time.monotonic()) > 0:
        heed_stop()
        time.sleep(min(left, 1))


def _text_of(completion: Any, part: Part) -> str:
    choice = completion["choices"][0]
    usage = completion.get("usage") or {}
    tokens_read = usage.get("prompt_tokens")
    if tokens_read and _was_cut(part, tokens_read):
        raise TooLong(f"seems to have read only {tokens_read:,} tokens of a prompt")
    if choice.get("finish_reason") == "length":
        raise TooLong("ran out of room for its reply")
    content = choice["message"].get("content") or ""
    if isinstance(content, list):  # Parts of other types hold reasoning.
        return "".join(piece["text"] for piece in content if piece.get("type") == "text")
    return str(content)


def _was_cut(part: Part, tokens_read: int) -> bool:
    """The instructions are not counted, as a server may leave a start that it has cached out of its count."""
    fewest = len(_AT_LEAST_A_TOKEN.findall(part.material))
    fills_a_context = tokens_read >= _CONTEXT_STEP and tokens_read % _CONTEXT_STEP in _LEFT_BY_A_CUT
    return tokens_read < fewest or fills_a_context
