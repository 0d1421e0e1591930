"""Run by the crash test: for each seed, a forked child does one step on a fresh copy and dies at a random line."""

import json
import os
import random
import shutil
import signal
import sys
from pathlib import Path

import kit
from kit import Study

KIT = str(Path(kit.__file__).parent)
WRITERS = ("files.py", "ledger.py", "stored.py", "map_edits.py", "protocol.py")


def state(path):
    study = Study(path)
    assert not study.status().problems
    verdicts = [row.verdict for row in study.compare()]
    return [[axis.label for axis in study.map().axes], len(study.sources()), verdicts]


def attempt(base, copy, step, die_at):
    """Gives the number of lines that the step ran in the modules that write."""
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(base, copy)
    lines = 0

    def trace(frame, event, _):
        nonlocal lines
        if not (frame.f_code.co_filename.startswith(KIT) and frame.f_code.co_filename.endswith(WRITERS)):
            return None
        if (lines := lines + 1) == die_at:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace

    reader, writer = os.pipe()
    if not (child := os.fork()):
        study = Study(copy)
        sys.settrace(trace)
        step(study)
        sys.settrace(None)
        os.write(writer, str(lines).encode())
        os._exit(0)
    os.close(writer)
    status = os.waitpid(child, 0)[1]
    with os.fdopen(reader) as pipe:
        return os.WIFSIGNALED(status), int(pipe.read() or 0)


def main(base, sources, report):
    steps = [
        lambda study: study.edit_axis("market", label="Vendors"),
        lambda study: study.import_sources(sources),
        lambda study: study.audit(report),
    ]
    outcomes, chance, copy = [], random.Random(0), Path(f"{base}-copy")
    for step, points in zip(steps, (66, 67, 67), strict=True):
        shutil.rmtree(copy, ignore_errors=True)
        step(Study(shutil.copytree(base, copy)))  # So that no child pays for imports.
        old, new = state(base), state(copy)
        lines = attempt(base, copy, step, 0)[1]
        for _ in range(points):
            killed, _ = attempt(base, copy, step, chance.randint(1, lines - 10))
            found = state(copy)
            step(Study(copy))
            outcomes.append([killed, "old" if found == old else "new" if found == new else found, state(copy) == new])
    print(json.dumps(outcomes))


if __name__ == "__main__":
    main(*sys.argv[1:])
