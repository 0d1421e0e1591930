"""What one decision costs with 2,000 events in each ledger, and with 20,000. The study is invented.

Usage: python -m tests.benchmarks.decisions
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from kit import Study
from kit.store.files import write

ROUNDS = 31  # Odd, so that the median is a time that was taken.
COMMAND_ROUNDS = 7  # Fewer, as each starts Python.
SENTENCES = [f"Run {n} of the trial followed {200 + n} homes." for n in range(ROUNDS)]
LEDGERS = ("evidence/ledger.jsonl", "audits/decisions.jsonl", "inventory/decisions.jsonl", "schedule/decisions.jsonl")


def decisions(study, scratch):
    """Each kind of decision, as a function of its round."""
    study.import_sources(write(scratch / "s.txt", "".join(f"https://example.org/{n}\n" for n in range(ROUNDS))))
    for n, text in enumerate(SENTENCES):
        study.add(write(scratch / f"{n}.md", text), url=f"https://example.org/{n}")
    rows = [study.search(f'"{text}"')["evidenceRows"][0]["evidenceId"] for text in SENTENCES]
    report = "".join(f"{text} [1](https://example.org/{n})\n\n" for n, text in enumerate(SENTENCES))
    claims = study.audit(write(scratch / "report.md", report)).claims
    sources = study.sources()
    finding = study.attack().findings[0].id
    return rows, {
        "read": lambda n: study.read(rows[n]),
        "support": lambda n: study.support(rows[n], text=SENTENCES[n]),
        "reject": lambda n: study.reject(rows[n], "Off topic"),
        "decide": lambda n: study.decide("report", claims[n].id, "supported"),
        "correct a source": lambda n: study.edit_sources([sources[n].id], family=f"Family {time.time()}"),
        "accept a risk": lambda n: study.accept_risk(finding, f"Reason {n}"),
    }


def fill(path, count):
    """Repeat a ledger's real events, each time about other documents, claims and findings, until it has `count`."""
    text = path.read_text()
    names = set()
    for event in map(json.loads, text.splitlines()):
        named = [
            event["id"],
            *event.get("rows", []),
            *event.get("sentences", []),
            event.get("claim"),
            event.get("finding"),
        ]
        named += [place[key] for place in event.get("places", []) for key in ("document", "checksum")]
        names.update(name for name in named if isinstance(name, str))
    lines = text.splitlines(keepends=True)
    while len(lines) < count:
        copy = text
        for name in names:
            copy = copy.replace(f'"{name}"', f'"{name}-{len(lines)}"')
        lines += copy.splitlines(keepends=True)
    path.write_text("".join(lines[:count]))


def milliseconds(work, rounds):
    taken = []
    for n in range(rounds):
        start = time.perf_counter()
        work(n)
        taken.append(time.perf_counter() - start)
    return 1000 * median(taken)


def measure(scratch, count):
    study = Study.create(scratch / "study", "A trial")
    rows, kinds = decisions(study, scratch)
    for decide in kinds.values():
        milliseconds(decide, ROUNDS)
    for name in LEDGERS:
        fill(study.path / name, count)
    taken = {name: milliseconds(decide, ROUNDS) for name, decide in kinds.items()}
    command = [sys.executable, "-m", "kit", "evidence", "reject", study.path, rows[0], "Off topic"]

    def run_command(_):
        subprocess.run(command, check=True, capture_output=True)

    taken["reject, by the command"] = milliseconds(run_command, COMMAND_ROUNDS)
    return taken


if __name__ == "__main__":
    os.environ |= {"AXISKIT_EMBEDDER": "none", "AXISKIT_JUDGE": "words"}  # A model's time would hide the ledger's.
    with TemporaryDirectory() as folder:
        usual = measure(Path(folder) / "usual", 2000)
        large = measure(Path(folder) / "large", 20000)
    for kind in usual:
        ratio = large[kind] / usual[kind]
        print(f"{kind}: {usual[kind]:.1f} ms with 2,000, {large[kind]:.1f} with 20,000 ({ratio:.2f})")
