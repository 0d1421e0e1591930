"""Whether ties outlast a revision of real documents, and end with their own sentence.

Usage: python -m tests.benchmarks.spans DATA

In each real report, some sentences that have a figure are tied. Then a paragraph is added at the top, and one of those
figures is changed. Exactly that claim should turn stale.
"""

import os
import random
import re
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from kit import Study
from kit.store.files import write

TIES = 8
ADDRESS = "https://example.org/report"
FIGURE = re.compile(r"(?<![\w\[/=.-])\d+(?![\w\]/.-])")


def tie_some(study, text, chance):
    """The sentences that were tied, by their claim. Each stands once in the text, and has a passage to itself."""
    tied = {}
    lines = [line for line in text.splitlines() if FIGURE.search(line) and len(line) > 80]
    for line in chance.sample(lines, min(len(lines), 4 * TIES)):
        hits = study.hits(study.search(line[:300])["packetId"])
        if not hits or hits[0].claims or len(tied) == TIES:
            continue
        for row in study.read(hits[0].row).sentences:
            sentence = study.passage(row).text
            if FIGURE.search(sentence) and text.count(sentence) == 1 and len(sentence) > 40:
                tie = study.support(row, text=study.passage(row).sentences[row], insist="It is a quotation.")
                tied[tie.id] = sentence
                break
    return tied


def measure(file, scratch):
    chance = random.Random(file.name)
    study = Study.create(scratch / "study", "A report")
    text = study.document_text(study.add(file)[0].id)
    study.remove_documents([study.documents()[0].id])
    study.add(write(scratch / "report.md", text), url=ADDRESS)
    tied = tie_some(study, text, chance)
    if not tied:
        return Counter()
    changed = chance.choice(sorted(tied))
    revised = FIGURE.sub(lambda figure: str(int(figure[0]) + 1), tied[changed], count=1)
    study.add(write(scratch / "report.md", f"It was revised.\n\n{text.replace(tied[changed], revised)}"), url=ADDRESS)
    counts = Counter()
    for claim in study.claims():
        kind = "changed" if claim.id == changed else "unchanged"
        counts[kind] += 1
        counts[f"{kind} and stale"] += bool(claim.why_stale)
    return counts


if __name__ == "__main__":
    os.environ |= {"AXISKIT_EMBEDDER": "none", "AXISKIT_JUDGE": "words"}
    total = Counter()
    reports = Path(sys.argv[1], "reports")
    for file in sorted([*reports.glob("*.md"), *reports.glob("*.pdf")]):
        with TemporaryDirectory() as folder:
            total.update(measure(file, Path(folder)))
    print(", ".join(f"{kind}: {count}" for kind, count in sorted(total.items())))
