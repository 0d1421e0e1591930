"""Fit a judge's weights to labelled claims, and print its cross-validated figures and its speed.

Usage: python tests/benchmarks/fit_judge.py CLAIMS.jsonl [JUDGE] [--write]
Each line of CLAIMS has `claim`, `source` and `label`. --write puts the result in templates/judges.yaml.
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score, roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from kit.audit.judge import features
from kit.audit.passages import compare
from kit.store.files import TEMPLATES

PRECISION = 0.85


def main(file, kind="words"):
    cases = [json.loads(line) for line in Path(file).read_bytes().splitlines()]
    features(kind, "Load.", "Load.", compare("Load.", "Load."))
    start = time.perf_counter()
    found = [compare(case["claim"], case["source"]) for case in cases]
    compared = time.perf_counter()
    rows = [features(kind, case["claim"], case["source"], one) for case, one in zip(cases, found, strict=True)]
    words, model = (compared - start) / len(cases), (time.perf_counter() - compared) / len(cases)
    print(f"{kind}: seconds a claim: words {words:.4f}, the entailment model alone {model:.4f}")

    x, y = np.array([list(row.values()) for row in rows]), np.array([case["label"] == "supported" for case in cases])
    clear = np.array([not (one.absent or one.clash) for one in found])
    fit = make_pipeline(StandardScaler(), LogisticRegression(C=0.1, class_weight="balanced"))
    folds = [StratifiedKFold(10, shuffle=True, random_state=seed) for seed in range(5)]
    held_out = np.array([cross_val_predict(fit, x, y, cv=fold, method="predict_proba")[:, 1] for fold in folds])

    def precision(cut):
        return float(np.mean([y[(scores >= cut) & clear].mean() for scores in held_out]))

    cuts = [cut / 100 for cut in range(60, 86)]
    cut = next((cut for cut in cuts if precision(cut) >= PRECISION), None) or max(cuts, key=precision)
    measured = {
        "auc": np.mean([roc_auc_score(y, scores) for scores in held_out]),
        "balanced_accuracy": np.mean([balanced_accuracy_score(y, scores >= 0.5) for scores in held_out]),
        "precision": precision(cut),
        "recall": ((held_out >= cut) & clear)[:, y].mean(),
    }
    scaler, logistic = fit.fit(x, y)
    weights = logistic.coef_[0] / scaler.scale_
    fitted = {
        "weights": {name: round(float(weight), 3) for name, weight in zip(rows[0], weights, strict=True)},
        "bias": round(float(logistic.intercept_[0] - weights @ scaler.mean_), 3),
        "supported_from": cut,
        "measured": {name: round(float(value), 3) for name, value in measured.items()},
    }
    print(fitted)
    print("precision by cut:", {cut: round(precision(cut), 2) for cut in cuts[10::2]})
    if "--write" in sys.argv:
        path = TEMPLATES / "judges.yaml"
        judges = {**yaml.safe_load(path.read_bytes()), kind: fitted}
        note = (
            "# Written by tests/benchmarks/fit_judge.py. `measured` is cross-validated on WiCE (Kamoi et al., 2023).\n"
        )
        path.write_text(note + yaml.safe_dump(judges, sort_keys=False), encoding="utf-8")


if __name__ == "__main__":
    main(*[word for word in sys.argv[1:] if word != "--write"])
