"""Fit the judge's weights across labelled sets, and measure every judge on every set.

Usage: python -m tests.benchmarks.fit_judge DATA [--write] [JUDGE]...
Each set is DATA/NAME/claims.jsonl, whose lines have `claim`, `source` and `label`. The weights are fitted with the
default judge, and the other entailment judges use them as they are. With no JUDGE named, all are measured. --write puts
the weights in templates/judges.yaml and the figures in templates/error-rates.yaml.
"""

import json
import os
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score, roc_auc_score
from sklearn.model_selection import GroupKFold
from sklearn.preprocessing import StandardScaler

from kit.judge.judge import KINDS, PAIRS_AT_ONCE, Judge
from kit.judge.reading import ClaimReading, read
from kit.judge.ruling import Weights, rule
from kit.store.files import TEMPLATES
from kit.store.notices import tracked

FITTED_ON = ("answers", "faults", "support", "korean-claims")
"""Sets of prose. In the others, the reckoning settles much, and the weights little."""
SETS = (*FITTED_ON, "tables", "filings")
FLAGS = ("partial", "unsupported", "contradicted")
# The errors that the two cuts allow. A false pass does the harm, so its limit holds on each set by itself, apart from
# the one whose labels are too noisy to hold anything to. The limit on false flags holds over all sets together.
FALSE_PASSED = 0.06
TRUE_FLAGGED = 0.05
NOISY = "answers"
CUTS = np.arange(0.05, 0.96, 0.005).round(3).tolist()


class Case(NamedTuple):
    set: str
    source: str
    true: bool
    reading: ClaimReading


def cases_of(data, kind):
    os.environ["AXISKIT_JUDGE"] = kind
    cases = []
    for name in SETS:
        lines = [json.loads(line) for line in Path(data, name, "claims.jsonl").read_bytes().splitlines()]
        by_model = {}
        for line in lines:
            by_model.setdefault(Judge().model_for(line["claim"], line["source"]), []).append(line)
        for model, group in by_model.items():
            batches = [group[start : start + PAIRS_AT_ONCE] for start in range(0, len(group), PAIRS_AT_ONCE)]
            for batch in tracked(batches, f"{kind}, {name}", len(batches)):
                readings = read(model, [(line["claim"], line["source"]) for line in batch])
                for line, reading in zip(batch, readings, strict=True):
                    cases.append(Case(name, line["source"], line["label"] == "supported", reading))
    return cases


def shares(cases):
    """So that every set counts alike, and in each the true claims as much as the false."""
    kinds = [(case.set, case.true) for case in cases]
    sizes = {kind: kinds.count(kind) for kind in set(kinds)}
    return np.array([len(cases) / len(sizes) / sizes[kind] for kind in kinds])


def fit(cases):
    cases = [case for case in cases if case.set in FITTED_ON]
    scored = [case for case in cases if not case.reading.is_settled]
    rows = [case.reading.features for case in scored]
    features = np.array([list(row.values()) for row in rows])
    scaler = StandardScaler().fit(features)
    labels = [case.true for case in scored]
    logistic = LogisticRegression(C=0.1).fit(scaler.transform(features), labels, shares(scored))
    weights = logistic.coef_[0] / scaler.scale_  # For the features as they are, unscaled.
    fitted = Weights(
        weights=dict(zip(rows[0], weights.round(3).tolist(), strict=True)),
        bias=round(float(logistic.intercept_[0] - weights @ scaler.mean_), 3),
    )
    return with_cuts(fitted, cases) if cases[0].reading.model else fitted


def with_cuts(fitted, cases):
    """The two cuts that leave the fewest claims unsure, within the errors that are allowed."""

    def share_with(verdicts, side, **cut):
        trial = fitted.model_copy(update=cut)
        return np.average([rule(case.reading, trial).verdict in verdicts for case in side], weights=shares(side))

    def passes_few(cut):
        return all(share_with(["supported"], side, supported_from=cut) <= FALSE_PASSED for side in false if side)

    true = [case for case in cases if case.true]
    false = [false_claims(cases, name) for name in SETS if name != NOISY]
    high = next(cut for cut in CUTS if cut > 0.5 and passes_few(cut))
    low = next(cut for cut in CUTS[::-1] if cut < 0.5 and share_with(FLAGS, true, doubted_below=cut) <= TRUE_FLAGGED)
    return fitted.model_copy(update={"supported_from": high, "doubted_below": low})


def false_claims(cases, name):
    return [case for case in cases if case.set == name and not case.true]


def rulings(cases, splits, fitted_on):
    """Each case's ruling by weights and cuts that were fitted without it."""
    by_number = {}
    for training, held_out in splits:
        fitted = fit([fitted_on[number] for number in training])
        by_number |= {number: rule(cases[number].reading, fitted) for number in held_out}
    return [by_number[number] for number in range(len(cases))]


def figures(cases, ruled, name):
    results = [ruling for case, ruling in zip(cases, ruled, strict=True) if case.set == name]
    true = np.array([case.true for case in cases if case.set == name])
    support = np.array([ruling.support for ruling in results])
    passed = np.array([ruling.verdict == "supported" for ruling in results])
    flagged = np.array([ruling.verdict in FLAGS for ruling in results])
    rates = {
        "auc": roc_auc_score(true, support),
        "balanced_accuracy": balanced_accuracy_score(true, support >= 0.5),
        "true_passed": passed[true].mean(),
        "false_passed": passed[~true].mean(),
        "true_flagged": flagged[true].mean(),
        "false_flagged": flagged[~true].mean(),
    }
    return {what: round(float(value), 3) for what, value in rates.items()}


def measure(kind, cases, fitted_on):
    """Claims on one source share a fold, as they are often near copies of each other."""
    folds = GroupKFold(10).split(cases, groups=[case.source for case in cases])
    in_set = [np.array([case.set == name for case in cases]) for name in SETS]
    without_its_set = [(np.flatnonzero(~members), np.flatnonzero(members)) for members in in_set]
    measured = {}
    for method, splits in {"set left out": without_its_set, "cross-validated": folds}.items():
        ruled = rulings(cases, splits, fitted_on)
        measured = {name: figures(cases, ruled, name) for name in SETS}
        print(f"{kind}, {method}", *(f"  {name}: {rates}" for name, rates in measured.items()), sep="\n", flush=True)
    return measured


def save(name, note, content):
    text = yaml.safe_dump(content, sort_keys=False, default_flow_style=None, width=116)
    (TEMPLATES / name).write_text(f"# Written by tests/benchmarks/fit_judge.py. {note}\n{text}", encoding="utf-8")


def main(data, *kinds):
    fitted_on = {kind: cases_of(data, kind) for kind in (KINDS[0], "words")}
    weights = {"with_a_model": fit(fitted_on[KINDS[0]]).model_dump(), "words": fit(fitted_on["words"]).model_dump()}
    print(weights)
    rates = yaml.safe_load((TEMPLATES / "error-rates.yaml").read_bytes())
    for kind in kinds or KINDS:
        cases = fitted_on.get(kind) or cases_of(data, kind)
        rates[kind] = measure(kind, cases, fitted_on.get(kind, fitted_on[KINDS[0]]))
    if "--write" in sys.argv:
        save("judges.yaml", "One set of weights serves every entailment model.", weights)
        save("error-rates.yaml", "Cross-validated, by judge and set.", rates)


if __name__ == "__main__":
    main(*[word for word in sys.argv[1:] if word != "--write"])
