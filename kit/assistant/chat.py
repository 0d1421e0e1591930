"""A run of calls to the chat model that the environment names: an endpoint or a command."""

from kit.assistant import replies
from kit.assistant.command import Command
from kit.assistant.endpoint import Endpoint
from kit.assistant.failures import ChatFailed, TooLong
from kit.assistant.prompts import BudgetTooSmall, Part, Request, budget, in_parts, tokens_in
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.notices import notice, tracked
from kit.store.records import R
from kit.store.settings import number_setting, setting

USUAL_TOKENS = 32_000  # Most reports fit whole. A model with a smaller context is found out, and gets shorter prompts.
_USUAL_CALLS = 50  # Bounds the time and the cost of one run. The next run goes on where it stopped.


def has_chat_model() -> bool:
    return bool(setting(None, "chat_command").strip() or setting(None, "chat_url"))


class Chat:
    """What goes wrong becomes a notice, so that the run goes on without that reply."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._way = _way_to_the_model(folder)
        self._calls_left = int(number_setting(folder, "chat_calls", _USUAL_CALLS))
        self._tokens = budget(folder, USUAL_TOKENS)
        self._tokens_sent = 0
        self._has_failed = False
        self.name = f"model:{self._way.model}"
        notice(f"This makes up to {self._calls_left} calls to {self._way.model}, of up to {self._tokens:,} tokens.")

    def ask(self, request: Request[R]) -> list[R | None]:
        """A checked reply for each part that has something to ask, or None for one that got none."""
        tokens = self._tokens
        while True:
            try:
                answers = self._ask_in_parts(request, tokens)
                self._tokens = tokens
                return answers
            except TooLong as error:
                notice(f"{self._way.model} {error}, so the work was cut into shorter prompts.")
                tokens = _halved_below(tokens, self._tokens_sent)
            except BudgetTooSmall as error:
                notice(f"Left out, as {error} Give the model a larger context, or raise the setting chat_tokens.")
                return [None]

    def _ask_in_parts(self, request: Request[R], tokens: int) -> list[R | None]:
        parts = [part for part in in_parts(request, tokens) if request.has_work_in(part)]
        return [self._answer(part, request.form) for part in tracked(parts, "Asking the model", len(parts))]

    def _answer(self, part: Part, form: type[R]) -> R | None:
        if earlier := replies.saved(self._folder, part, self.name):
            return replies.in_form(earlier.reply, form)
        text = self._call(part)
        if text is None:
            return None
        try:
            reply = replies.in_form(replies.objects_in(text)[-1], form)
        except InputError:
            notice(f"A reply of {self._way.model} was not in the form asked for, and was left out.")
            return None
        replies.save(self._folder, part, self.name, self.name, reply)
        return reply

    def _call(self, part: Part) -> str | None:
        if self._has_failed:
            return None
        if not self._calls_left:
            notice(f"Some questions were not put to {self._way.model}. Run it again to go on.")
            return None
        self._calls_left -= 1
        self._tokens_sent = tokens_in(part.text)
        try:
            return self._way.send(part)
        except ChatFailed as error:
            notice(f"The chat model failed ({error}), so this result is without it.")
            self._has_failed = True
            return None


def _way_to_the_model(folder: Folder) -> Command | Endpoint:
    # Neither comes from run.yaml, or a study that somebody sent could run a program, or take the key elsewhere.
    command = setting(None, "chat_command").strip()
    url = setting(None, "chat_url")
    model = setting(folder, "chat_model")
    if command:
        return Command(folder, command)
    if url and model:
        return Endpoint(folder, url, model)
    raise InputError(
        "no chat model is set. Put AXISKIT_CHAT_COMMAND, or AXISKIT_CHAT_URL and AXISKIT_CHAT_MODEL, in the "
        "environment. Or copy and paste, with `axiskit prompt`."
    )


def _halved_below(tokens: int, sent: int) -> int:
    """Halves are the same in every run, so a rerun finds the replies that were kept."""
    tokens //= 2
    while tokens >= sent:
        tokens //= 2
    return tokens
