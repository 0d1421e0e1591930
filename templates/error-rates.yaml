# Written by tests/benchmarks/fit_judge.py. Cross-validated, by judge and set.
entailment:
  answers: {auc: 0.647, balanced_accuracy: 0.62, true_passed: 0.233, false_passed: 0.107, true_flagged: 0.087, false_flagged: 0.187}
  faults: {auc: 0.862, balanced_accuracy: 0.791, true_passed: 0.418, false_passed: 0.082, true_flagged: 0.018, false_flagged: 0.532}
  support: {auc: 0.851, balanced_accuracy: 0.743, true_passed: 0.217, false_passed: 0.009, true_flagged: 0.052, false_flagged: 0.543}
  korean-claims: {auc: 0.937, balanced_accuracy: 0.875, true_passed: 0.607, false_passed: 0.045, true_flagged: 0.045,
    false_flagged: 0.509}
words:
  answers: {auc: 0.604, balanced_accuracy: 0.58, true_passed: 0.0, false_passed: 0.0, true_flagged: 0.0, false_flagged: 0.013}
  faults: {auc: 0.584, balanced_accuracy: 0.63, true_passed: 0.0, false_passed: 0.0, true_flagged: 0.005, false_flagged: 0.041}
  support: {auc: 0.844, balanced_accuracy: 0.781, true_passed: 0.009, false_passed: 0.0, true_flagged: 0.0, false_flagged: 0.0}
  korean-claims: {auc: 0.719, balanced_accuracy: 0.641, true_passed: 0.0, false_passed: 0.0, true_flagged: 0.009, false_flagged: 0.022}
entailment-small:
  answers: {auc: 0.595, balanced_accuracy: 0.547, true_passed: 0.153, false_passed: 0.053, true_flagged: 0.153, false_flagged: 0.267}
  faults: {auc: 0.808, balanced_accuracy: 0.736, true_passed: 0.259, false_passed: 0.041, true_flagged: 0.082, false_flagged: 0.445}
  support: {auc: 0.835, balanced_accuracy: 0.699, true_passed: 0.226, false_passed: 0.034, true_flagged: 0.148, false_flagged: 0.598}
  korean-claims: {auc: 0.937, balanced_accuracy: 0.875, true_passed: 0.607, false_passed: 0.045, true_flagged: 0.045,
    false_flagged: 0.509}
entailment-multilingual:
  answers: {auc: 0.619, balanced_accuracy: 0.577, true_passed: 0.267, false_passed: 0.14, true_flagged: 0.12, false_flagged: 0.213}
  faults: {auc: 0.826, balanced_accuracy: 0.766, true_passed: 0.35, false_passed: 0.068, true_flagged: 0.086, false_flagged: 0.5}
  support: {auc: 0.819, balanced_accuracy: 0.736, true_passed: 0.157, false_passed: 0.004, true_flagged: 0.07, false_flagged: 0.534}
  korean-claims: {auc: 0.937, balanced_accuracy: 0.875, true_passed: 0.607, false_passed: 0.045, true_flagged: 0.045,
    false_flagged: 0.509}
