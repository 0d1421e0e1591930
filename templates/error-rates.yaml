# Written by tests/benchmarks/fit_judge.py. Cross-validated, by judge and set.
entailment:
  answers: {auc: 0.647, balanced_accuracy: 0.62, true_passed: 0.233, false_passed: 0.127, true_flagged: 0.087, false_flagged: 0.187}
  faults: {auc: 0.861, balanced_accuracy: 0.789, true_passed: 0.395, false_passed: 0.082, true_flagged: 0.018, false_flagged: 0.518}
  support: {auc: 0.852, balanced_accuracy: 0.743, true_passed: 0.226, false_passed: 0.009, true_flagged: 0.061, false_flagged: 0.538}
  korean-claims: {auc: 0.936, balanced_accuracy: 0.868, true_passed: 0.625, false_passed: 0.049, true_flagged: 0.045,
    false_flagged: 0.504}
words:
  answers: {auc: 0.604, balanced_accuracy: 0.58, true_passed: 0.007, false_passed: 0.0, true_flagged: 0.0, false_flagged: 0.013}
  faults: {auc: 0.584, balanced_accuracy: 0.634, true_passed: 0.0, false_passed: 0.0, true_flagged: 0.005, false_flagged: 0.041}
  support: {auc: 0.844, balanced_accuracy: 0.781, true_passed: 0.009, false_passed: 0.0, true_flagged: 0.0, false_flagged: 0.0}
  korean-claims: {auc: 0.719, balanced_accuracy: 0.641, true_passed: 0.0, false_passed: 0.0, true_flagged: 0.009, false_flagged: 0.022}
entailment-small:
  answers: {auc: 0.596, balanced_accuracy: 0.547, true_passed: 0.167, false_passed: 0.08, true_flagged: 0.147, false_flagged: 0.253}
  faults: {auc: 0.808, balanced_accuracy: 0.736, true_passed: 0.255, false_passed: 0.041, true_flagged: 0.082, false_flagged: 0.436}
  support: {auc: 0.834, balanced_accuracy: 0.694, true_passed: 0.252, false_passed: 0.03, true_flagged: 0.148, false_flagged: 0.594}
  korean-claims: {auc: 0.936, balanced_accuracy: 0.868, true_passed: 0.625, false_passed: 0.049, true_flagged: 0.045,
    false_flagged: 0.504}
entailment-multilingual:
  answers: {auc: 0.621, balanced_accuracy: 0.583, true_passed: 0.273, false_passed: 0.153, true_flagged: 0.113, false_flagged: 0.207}
  faults: {auc: 0.827, balanced_accuracy: 0.761, true_passed: 0.414, false_passed: 0.077, true_flagged: 0.086, false_flagged: 0.5}
  support: {auc: 0.817, balanced_accuracy: 0.732, true_passed: 0.165, false_passed: 0.013, true_flagged: 0.07, false_flagged: 0.538}
  korean-claims: {auc: 0.936, balanced_accuracy: 0.868, true_passed: 0.625, false_passed: 0.049, true_flagged: 0.045,
    false_flagged: 0.504}
