"""A chat model behind a command, which reads the prompt on standard input and writes the reply."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from kit.assistant.failures import ChatFailed
from kit.assistant.prompts import Part
from kit.assistant.replies import MAX_REPLY_BYTES
from kit.evidence.secrets import redacted
from kit.store.errors import InputError
from kit.store.files import read_text, write
from kit.store.folder import Folder
from kit.store.notices import heed_stop
from kit.store.settings import number_setting, setting
from kit.work.programs import command_words, run_program

_USUAL_SECONDS = 300  # An agent is slower than an endpoint.
_SHOWN_OF_AN_ERROR = 200  # Its last characters, where a program says what went wrong.


class Command:
    def __init__(self, folder: Folder, line: str) -> None:
        self._words = command_words(line)
        program = Path(self._words[0])
        if program.parent.resolve().is_relative_to(folder.path):
            raise InputError("AXISKIT_CHAT_COMMAND names a program inside the study. Use one that you installed.")
        self.model = setting(None, "chat_model", program.stem)
        self._seconds = number_setting(folder, "chat_seconds", _USUAL_SECONDS)

    def send(self, part: Part) -> str:
        """The text of the reply. It runs away from the study, as agents take orders from files in their folder."""
        with TemporaryDirectory(prefix="axiskit-", ignore_cleanup_errors=True) as scratch:
            prompt = write(Path(scratch, "prompt.txt"), part.text)
            reply = Path(scratch, "reply.txt")
            log = Path(scratch, "errors.txt")
            status = self._run(prompt, reply, log)
            if _is_flooded(reply, log):
                raise ChatFailed("the command wrote far more than a reply")
            if status is None:
                raise ChatFailed(f"the command gave no answer in {self._seconds:g} seconds")
            if status:
                output = redacted(read_text(log) or read_text(reply))
                last_words = " ".join(output.split())[-_SHOWN_OF_AN_ERROR:]
                raise ChatFailed(f"the command ended with status {status}: {last_words or 'no message'}")
            return read_text(reply)

    def _run(self, prompt: Path, reply: Path, log: Path) -> int | None:
        def is_stopped() -> bool:
            heed_stop()
            return _is_flooded(reply, log)

        with reply.open("wb") as output, log.open("wb") as errors:
            return run_program(
                self._words,
                prompt,
                output=output,
                errors=errors,
                directory=prompt.parent,
                environment=os.environ,
                seconds=self._seconds,
                is_stopped=is_stopped,
            )


def _is_flooded(*outputs: Path) -> bool:
    return any(output.stat().st_size > MAX_REPLY_BYTES for output in outputs)
