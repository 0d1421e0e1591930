"""Runs an agent, and ends it and all that it started when this process's standard input closes.

The kit holds the other end of that pipe. The system closes it however the kit ends, even by a signal that cannot be
caught. This file is run by its path, so that it starts without the kit.

Usage: python keeper.py INPUT PROGRAM [ARGUMENT]...
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import psutil

_killing = threading.Lock()


def main(given: str, *words: str) -> int:
    with Path(given).open("rb") as text:
        agent = subprocess.Popen(words, stdin=text, start_new_session=True)
    threading.Thread(target=_end_with_the_pipe, args=[agent], daemon=True).start()
    status = agent.wait()
    with _killing:  # An agent may exit when its first child is killed, and the other children must not be spared.
        _end_its_group(agent)
    return status


def _end_with_the_pipe(agent: "subprocess.Popen[bytes]") -> None:
    os.read(sys.stdin.fileno(), 1)
    with _killing:
        for child in _descendants(agent):
            with suppress(psutil.Error):
                child.kill()
        agent.kill()


def _descendants(agent: "subprocess.Popen[bytes]") -> list[psutil.Process]:
    try:
        return psutil.Process(agent.pid).children(recursive=True)
    except psutil.Error:
        return []


def _end_its_group(agent: "subprocess.Popen[bytes]") -> None:
    """This also reaches a process whose parent has gone. Windows cannot kill a group, so there it runs on."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(agent.pid, signal.SIGKILL)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
