"""Answers on the XQuAD questions, by each basis: python -m tests.benchmarks.answers DATA

The multilingual embedder reads English here, as there are no labelled questions in another language.
"""

import json
import os
import sys
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from unittest.mock import patch

from kit import Study

EMBEDDERS = {"model": "english", "meaning": "multilingual", "words": "none"}


def lines_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def measure(data, scratch):
    study = Study.create(scratch / "study", topic="An encyclopedia")
    (scratch / "articles").mkdir()
    for number, article in enumerate(lines_of(data / "questions/documents.jsonl")):
        (scratch / f"articles/{number}.md").write_text(f"# {article['title']}\n\n{article['text']}", encoding="utf-8")
    study.add(scratch / "articles")
    cases = lines_of(data / "questions/questions.jsonl")
    for basis, embedder in EMBEDDERS.items():
        os.environ["AXISKIT_EMBEDDER"] = embedder
        with patch("kit.evidence.proposing.has_reranker", return_value=basis == "model"):
            asked = [(case["answer"], study.ask(case["question"]).answers) for case in cases]
        first_right = mean(bool(given) and right in given[0].text for right, given in asked if right)
        says_no = mean(not given for right, given in asked if not right)
        wrongly = mean(not given for right, given in asked if right)
        print(f"{basis}: first answer right {first_right:.3f}, says no {says_no:.3f}, wrongly {wrongly:.3f}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        measure(Path(sys.argv[1]), Path(scratch))
