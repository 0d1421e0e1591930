"""An optional chat model behind any OpenAI-compatible endpoint."""

import json
import os
import re
from typing import Any

from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import checksum, write
from kit.store.folder import FORMAT, Folder, number_setting, setting
from kit.store.notices import notice
from kit.store.records import R


class Chat:
    """One run of calls. Each gives a checked reply, or None with a notice, so that the run goes on without it."""

    def __init__(self, folder: Folder, calls: int) -> None:
        # The address never comes from run.yaml, or a study that somebody sent could take the key elsewhere.
        self._folder, self._url, self._model = folder, setting(None, "chat_url"), setting(folder, "chat_model")
        if not (self._url and self._model):
            raise InputError("no chat model is set. Put AXISKIT_CHAT_URL and AXISKIT_CHAT_MODEL in the environment.")
        self.name, self._left = f"model:{self._model}", int(number_setting(folder, "chat_calls", 50))
        notice(f"This makes up to {min(calls, self._left)} calls to {self._model}. The cap is {self._left}.")

    def ask(self, prompt: str, data: Any, kind: type[R]) -> R | None:
        prompts = yamlfile.template("prompts.yaml")
        messages = [
            {"role": "system", "content": f"{prompts[prompt]}\n{prompts['always']}"},
            {"role": "user", "content": json.dumps(data, ensure_ascii=False)},
        ]
        path = self._folder.path / f"logs/chat/{prompt}-{checksum(json.dumps([self._model, messages]))[:16]}.json"
        if path.exists():
            return yamlfile.validate(kind, json.loads(path.read_bytes())["reply"], path)
        if (text := self._call(messages)) is None:
            return None
        try:
            text = re.sub(r"(?s)^.*</think>", "", text)
            reply = kind.model_validate(json.JSONDecoder().raw_decode(text, text.index("{"))[0])
        except (ValueError, RecursionError):
            notice(f"A reply of {self._model} was not in the form asked for, and was left out.")
            return None
        write(path, json.dumps({"version": FORMAT, "by": self.name, "reply": reply.model_dump()}, ensure_ascii=False))
        return reply

    def _call(self, messages: list[dict[str, str]]) -> str | None:
        import httpx2

        if not self._left:
            notice(f"Some questions were not put to {self._model}. Run it again to go on.")
            return None
        self._left -= 1
        key = os.environ.get("AXISKIT_CHAT_KEY", "").strip()
        try:
            reply = httpx2.post(
                f"{self._url.rstrip('/').removesuffix('/chat/completions')}/chat/completions",
                json={"model": self._model, "messages": messages},
                headers={"Authorization": f"Bearer {key}"} if key else {},
                timeout=number_setting(self._folder, "chat_seconds", 120),
            )
            return str(reply.raise_for_status().json()["choices"][0]["message"]["content"])
        except (httpx2.HTTPError, httpx2.InvalidURL, ValueError, LookupError, TypeError) as error:
            # The error's own text may repeat the key.
            cause = (
                f"status {error.response.status_code}"
                if isinstance(error, httpx2.HTTPStatusError)
                else type(error).__name__
            )
            notice(f"The chat endpoint failed ({cause}), so this result is without it.")
            self._left = 0
            return None
