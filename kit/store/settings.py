"""Settings, from the environment or from a study. Some of a study's count only once this user has allowed them."""

import os
import re
from typing import Annotated, Any, NamedTuple, cast

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from kit.store import upgrade
from kit.store.errors import InputError
from kit.store.folder import Folder, read_run
from kit.store.notices import notice
from kit.store.personal import is_remembered, remember

HOW_TO_ALLOW = "If you want that, run `axiskit allow` on the study, or press Allow at the top of a notebook."
PINNED_EMBEDDERS = ("english", "english-large", "multilingual")
_MOST_RESULTS = 500  # Five of the hundred searches that OpenAlex allows a day with no key.

# Each setting has one of these marks, which says whether a study that anybody may have sent can set it.
HARMLESS = "sends nothing elsewhere, spends nothing and loosens nothing"
NEEDS_ALLOWING = "counts in run.yaml once it is allowed"
ENVIRONMENT_ONLY = "never counts in run.yaml"


def _number(text: str) -> float:
    if not re.fullmatch(r"\d+(\.\d+)?", text):
        raise ValueError("Give a number.")
    return float(text)


def _results_wanted(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not 1 <= int(text) <= _MOST_RESULTS:
        raise ValueError(f"Give a whole number from 1 to {_MOST_RESULTS}.")
    return int(text)


_Seconds = BeforeValidator(_number)
_Count = BeforeValidator(lambda text: int(_number(text)))
_Switch = BeforeValidator(lambda text: text in ("1", "yes", "true"))


class Settings(BaseModel):
    """Each is AXISKIT_<NAME> in the environment, or else stands under `settings` in run.yaml."""

    model_config = ConfigDict(defer_build=True)

    embedder: Annotated[str, NEEDS_ALLOWING, AfterValidator(upgrade.embedder)] = ""
    """A pinned embedder or `none`, which are harmless, or a hub name or folder. Empty leaves it to the script."""
    judge: Annotated[str, HARMLESS] = "entailment"
    """The model that checks claims, or `words`."""

    scouts: Annotated[str, HARMLESS] = "wikipedia openalex searxng"
    """Those to ask."""
    scout_results: Annotated[int, HARMLESS, BeforeValidator(_results_wanted)] = 40
    """The most that one scout takes for one query. The default is two requests to Wikipedia, and one to OpenAlex."""
    wikipedia_language: Annotated[str, HARMLESS] = ""
    """A language code. Empty leaves it to the topic's script."""
    wikipedia_url: Annotated[str, NEEDS_ALLOWING] = ""
    """Its API. Empty for the public one in that language."""
    openalex_url: Annotated[str, NEEDS_ALLOWING] = "https://api.openalex.org"
    """Its API."""
    searxng_url: Annotated[str, NEEDS_ALLOWING] = ""
    """Without one, this scout is left out."""

    contact: Annotated[str, HARMLESS] = ""
    """An email or web address for the User-Agent."""
    fetch_seconds: Annotated[float, HARMLESS, _Seconds] = 30
    """For a whole reply: a slow host has a chance, and a silent one is given up."""
    host_pause: Annotated[float, NEEDS_ALLOWING, _Seconds] = 1
    """Seconds between two requests to one host."""
    allow_private: Annotated[bool, ENVIRONMENT_ONLY, _Switch] = False
    """Whether addresses on the analyst's own network are fetched."""

    chat_command: Annotated[str, ENVIRONMENT_ONLY, AfterValidator(str.strip)] = ""
    """A program that reads a prompt and prints the reply."""
    chat_url: Annotated[str, ENVIRONMENT_ONLY] = ""
    """An endpoint for chat completions, which gets the key."""
    chat_key: Annotated[str, ENVIRONMENT_ONLY, AfterValidator(str.strip)] = Field("", repr=False)
    """The endpoint's key."""
    chat_model: Annotated[str, NEEDS_ALLOWING] = ""
    """The name of the chat model."""
    chat_calls: Annotated[int, NEEDS_ALLOWING, _Count] = 50
    """Bounds the time and the cost of one run. The next run goes on where it stopped."""
    chat_seconds: Annotated[float | None, HARMLESS, _Seconds] = None
    """For one reply. None leaves it to the way in which the model is asked."""
    chat_tokens: Annotated[int | None, HARMLESS, _Count] = None
    """The most in one prompt. None leaves it to the way in which the model is asked."""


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


def settings(folder: Folder | None = None) -> Settings:
    """Each field is looked up as it is read, so one that is mistyped or not allowed troubles only its own work."""
    return cast(Settings, _LookUp(folder))


def waiting_settings(folder: Folder) -> dict[str, Wish]:
    """Those of the study's that are not known to be harmless and have not been allowed, by their names."""
    waiting = {}
    for name, value in read_run(folder).settings.items():
        if not value or _is_harmless(name, value) or _from_the_environment(name):
            continue
        wish = Wish(f"run.yaml sets {name} to {value}")
        if not wish.is_allowed(folder):
            waiting[name] = wish
    return waiting


class _LookUp:
    def __init__(self, folder: Folder | None) -> None:
        self._folder = folder

    def __getattr__(self, name: str) -> Any:
        if name not in Settings.model_fields:
            raise AttributeError(name)
        text = _from_the_environment(name) or self._from_the_study(name)
        if not text:
            return Settings.model_fields[name].default
        try:
            return getattr(Settings.model_validate({name: text}), name)
        except ValidationError as error:
            advice = error.errors()[0]["msg"].removeprefix("Value error, ")
            raise InputError(f'the setting {name} is "{text}". {advice}') from None

    def _from_the_study(self, name: str) -> str | None:
        if not self._folder or _is_marked(name, ENVIRONMENT_ONLY):
            return None
        if wish := waiting_settings(self._folder).get(name):
            notice(f"Not used: {wish.what}. {HOW_TO_ALLOW}")
            return None
        return read_run(self._folder).settings.get(name)


def _is_harmless(name: str, value: str) -> bool:
    return _is_marked(name, HARMLESS) or (name == "embedder" and value.lower() in (*PINNED_EMBEDDERS, "none"))


def _is_marked(name: str, mark: str) -> bool:
    field = Settings.model_fields.get(name)
    return field is not None and mark in field.metadata


def _from_the_environment(name: str) -> str:
    return os.environ.get(f"AXISKIT_{name.upper()}", "")
