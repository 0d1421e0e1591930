"""Settings, from the environment or from a study. Some of a study's count only once this user has allowed them."""

import os
import re
from typing import NamedTuple

from kit.store.errors import InputError
from kit.store.folder import Folder, read_run
from kit.store.notices import notice
from kit.store.personal import is_remembered, remember

# These send nothing elsewhere, spend nothing and loosen nothing, whoever wrote them. Any other has to be allowed.
_HARMLESS = {"judge", "scouts", "scout_results", "wikipedia_language", "contact"}
_HARMLESS |= {"fetch_seconds", "chat_seconds", "chat_tokens"}
_OWN_EMBEDDERS = ("english", "english-large", "multilingual", "none")

HOW_TO_ALLOW = "If you want that, run `axiskit allow` on the study, or press Allow at the top of a notebook."


class Wish(NamedTuple):
    """Something in a study's files that could do harm if a stranger put it there."""

    what: str
    """In words, with its value."""
    content: str = ""
    """What else must stay the same for this user's answer to hold."""

    def is_allowed(self, folder: Folder) -> bool:
        return is_remembered(*self._in(folder))

    def allow(self, folder: Folder) -> None:
        remember(*self._in(folder))

    def _in(self, folder: Folder) -> tuple[str, ...]:
        """An answer is for one study in one place."""
        return "allowed", str(folder.path), read_run(folder).run_id, *self


def setting(folder: Folder | None, name: str, default: str = "") -> str:
    """AXISKIT_<NAME> from the environment, else `settings` in run.yaml."""
    if value := _from_the_environment(name):
        return value
    if not folder:
        return default
    if wish := waiting_settings(folder).get(name):
        notice(f"Not used: {wish.what}. {HOW_TO_ALLOW}")
        return default
    return read_run(folder).settings.get(name) or default


def number_setting(folder: Folder | None, name: str, default: float) -> float:
    text = setting(folder, name, str(default))
    if not re.fullmatch(r"\d+(\.\d+)?", text):
        raise InputError(f'the setting {name} is "{text}". Give a number.')
    return float(text)


def waiting_settings(folder: Folder) -> dict[str, Wish]:
    """Those of the study's that would count if they were allowed, by their names."""
    waiting = {}
    for name, value in read_run(folder).settings.items():
        if not value or _is_harmless(name, value) or _from_the_environment(name):
            continue
        wish = Wish(f"run.yaml sets {name} to {value}")
        if not wish.is_allowed(folder):
            waiting[name] = wish
    return waiting


def _is_harmless(name: str, value: str) -> bool:
    return name in _HARMLESS or (name == "embedder" and value.lower() in _OWN_EMBEDDERS)


def _from_the_environment(name: str) -> str:
    return os.environ.get(f"AXISKIT_{name.upper()}", "")
