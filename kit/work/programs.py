"""Running an agent's command line on a text, with a time limit, and leaving nothing of it running."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import BinaryIO

from kit.store.errors import InputError

_IS_WINDOWS = sys.platform == "win32"
# Windows has no sessions. There, Ctrl-C is switched off for a new process group.
_NEW_GROUP_ON_WINDOWS = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
_KEEPER = Path(__file__).with_name("keeper.py")
_SECONDS_BETWEEN_LOOKS = 0.05  # Too short for a person to notice, and long enough to cost next to nothing.


def command_words(command: str) -> list[str]:
    """The program's full path and its arguments. No shell reads them, unless it is a batch file on Windows."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    if _IS_WINDOWS:
        lexer.escape = ""  # Backslashes part the folders of a path.
    try:
        words = list(lexer)
    except ValueError as error:
        raise InputError(f"the command cannot be read ({error}). Check its quotes.", field="command") from None
    if not words:
        return []
    name, *arguments = words
    program = shutil.which(name)
    if not program:
        raise InputError(f'the program "{name}" was not found. Give its full path.', field="command")
    if Path(name).name == name and not Path(program).is_absolute():  # As on Windows, where "here" comes first.
        raise InputError(f'"{name}" is in the current folder, and not on the PATH. Give its path.', field="command")
    return [str(Path(program).absolute()), *arguments]


def command_line(words: list[str]) -> str:
    """The words as somebody would type them into this system's shell."""
    if not _IS_WINDOWS:
        return shlex.join(words)
    # cmd.exe knows no single quotes. PowerShell and Git Bash take double ones too.
    return " ".join(word if word.isalnum() else f'"{word}"' for word in words)


def safe_environment() -> dict[str, str]:
    """Python then imports nothing from the folder that it runs in, where a sent study may have its own kit.py."""
    folders = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    fixed = os.pathsep.join(str(Path(folder).resolve()) for folder in folders if folder)
    return {**os.environ, "PYTHONSAFEPATH": "1", "PYTHONPATH": fixed}


def run_program(
    words: list[str],
    given: Path,
    *,
    output: BinaryIO,
    errors: BinaryIO,
    directory: Path,
    environment: Mapping[str, str],
    seconds: float,
    is_stopped: Callable[[], bool],
) -> int | None:
    """Its exit status, or None where it was stopped or ran out of time. The file `given` is its standard input."""
    # In a session of its own, Ctrl-C reaches only this process, so the agent's end is not taken for a failure.
    with subprocess.Popen(
        [sys.executable, "-P", _KEEPER, given, *words],
        stdin=subprocess.PIPE,
        stdout=output,
        stderr=errors,
        cwd=directory,
        env=environment,
        start_new_session=True,
        creationflags=_NEW_GROUP_ON_WINDOWS,
    ) as process:  # Leaving this block closes the keeper's pipe.
        deadline = time.monotonic() + seconds
        while process.poll() is None and time.monotonic() < deadline and not is_stopped():
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        return process.poll()
