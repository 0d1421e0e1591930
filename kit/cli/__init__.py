"""The axiskit command: parses, calls Study, prints."""

import gc
import io
import sqlite3
import sys

from kit.cli import assistant, audit, evidence, plan, work  # noqa: F401
from kit.cli.app import REFUSED, app
from kit.store.errors import GateRefused, InputError


def main() -> None:
    gc.freeze()
    gc.set_threshold(200_000)  # At the usual 700, a large study spends a third of its time looking for cycles.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="axiskit")
    except (InputError, OSError, sqlite3.OperationalError) as error:
        print(error, file=sys.stderr)
        sys.exit(REFUSED if isinstance(error, GateRefused) else 2)
