# Written by tests/benchmarks/fit_judge.py. Cross-validated, by judge and set.
entailment:
  answers: {auc: 0.646, balanced_accuracy: 0.62, true_passed: 0.233, false_passed: 0.127, true_flagged: 0.087, false_flagged: 0.187}
  faults: {auc: 0.861, balanced_accuracy: 0.791, true_passed: 0.391, false_passed: 0.073, true_flagged: 0.018, false_flagged: 0.518}
  support: {auc: 0.853, balanced_accuracy: 0.741, true_passed: 0.243, false_passed: 0.009, true_flagged: 0.052, false_flagged: 0.538}
  korean-claims: {auc: 0.935, balanced_accuracy: 0.866, true_passed: 0.625, false_passed: 0.045, true_flagged: 0.045,
    false_flagged: 0.509}
words:
  answers: {auc: 0.604, balanced_accuracy: 0.58, true_passed: 0.007, false_passed: 0.0, true_flagged: 0.0, false_flagged: 0.013}
  faults: {auc: 0.584, balanced_accuracy: 0.634, true_passed: 0.0, false_passed: 0.0, true_flagged: 0.005, false_flagged: 0.041}
  support: {auc: 0.844, balanced_accuracy: 0.781, true_passed: 0.009, false_passed: 0.0, true_flagged: 0.0, false_flagged: 0.0}
  korean-claims: {auc: 0.719, balanced_accuracy: 0.641, true_passed: 0.0, false_passed: 0.0, true_flagged: 0.009, false_flagged: 0.022}
