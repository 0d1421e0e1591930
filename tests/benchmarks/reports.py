"""How the audit does on whole reports, sentence by sentence, against a key.

python -m tests.benchmarks.reports FOLDER...

Each folder has `sources/`, a `report.md` that cites each as https://example.org/FILENAME, and a `key.jsonl` whose
lines have a `sentence` and whether it is `honest`. A sentence passes if all its claims do, and is flagged if one is.
"""

import json
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from kit import Study

FLAGS = {"partial", "unsupported", "contradicted"}


def letters_of(sentence):
    return re.sub(r"\[\d+\]|[\W_]", "", sentence)


def outcomes_in(folder, scratch):
    study = Study.create(scratch / folder.name, "A trial")
    for source in sorted((folder / "sources").iterdir()):
        study.add(source, url=f"https://example.org/{source.name}")
    claims = [claim for claim in study.audit(folder / "report.md").claims if claim.kind != "heading"]
    outcomes = Counter()
    for line in map(json.loads, (folder / "key.jsonl").read_bytes().splitlines()):
        verdicts = {claim.verdict for claim in claims if letters_of(claim.sentence) in letters_of(line["sentence"])}
        outcome = "passed" if verdicts == {"supported"} else "flagged" if verdicts & FLAGS else "left"
        outcomes["honest" if line["honest"] else "faults", outcome if verdicts else "not found"] += 1
    return outcomes


def in_words(outcomes):
    return ", ".join(f"{kind} {outcome} {count}" for (kind, outcome), count in sorted(outcomes.items()))


def main(*folders):
    together = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for folder in map(Path, folders):
            outcomes = outcomes_in(folder, Path(scratch))
            print(f"{folder.name}: {in_words(outcomes)}", flush=True)
            together += outcomes
    print(f"together: {in_words(together)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
