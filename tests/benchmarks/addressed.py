"""How often is a part of a request rightly taken as addressed, when the report has it in other words?

Usage: python -m tests.benchmarks.addressed
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from kit import Study

CASES = Path(__file__).parents[1] / "audit/invented-requests.yaml"


def seems_addressed(study, report, part):
    card = study.audit(report, request=part).scorecards["report"]
    return card.metrics["request_addressed"].value == 1


def main(scratch):
    study = Study.create(scratch / "study", "Invented reports")
    outcomes = {"addressed": [], "left_out": []}
    for number, case in enumerate(yaml.safe_load(CASES.read_bytes())):
        report = scratch / f"report-{number}.md"
        report.write_text(case["report"], "utf-8")
        for label, taken in outcomes.items():
            taken += [seems_addressed(study, report, part) for part in case[label]]
    for label, taken in outcomes.items():
        print(f"{label}: {sum(taken)} of {len(taken)} seem addressed")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
