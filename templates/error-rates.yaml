# Written by tests/benchmarks/fit_judge.py. Cross-validated, by judge and set.
entailment:
  answers: {auc: 0.646, balanced_accuracy: 0.613, true_passed: 0.207, false_passed: 0.1, true_flagged: 0.093, false_flagged: 0.173}
  faults: {auc: 0.868, balanced_accuracy: 0.791, true_passed: 0.427, false_passed: 0.064, true_flagged: 0.027, false_flagged: 0.518}
  support: {auc: 0.85, balanced_accuracy: 0.738, true_passed: 0.217, false_passed: 0.013, true_flagged: 0.035, false_flagged: 0.402}
  korean-claims: {auc: 0.938, balanced_accuracy: 0.871, true_passed: 0.598, false_passed: 0.045, true_flagged: 0.036,
    false_flagged: 0.509}
  tables: {auc: 0.902, balanced_accuracy: 0.81, true_passed: 0.534, false_passed: 0.022, true_flagged: 0.017, false_flagged: 0.511}
  filings: {auc: 0.833, balanced_accuracy: 0.769, true_passed: 0.275, false_passed: 0.025, true_flagged: 0.05, false_flagged: 0.487}
words:
  answers: {auc: 0.603, balanced_accuracy: 0.593, true_passed: 0.0, false_passed: 0.0, true_flagged: 0.0, false_flagged: 0.007}
  faults: {auc: 0.584, balanced_accuracy: 0.625, true_passed: 0.0, false_passed: 0.0, true_flagged: 0.005, false_flagged: 0.036}
  support: {auc: 0.844, balanced_accuracy: 0.781, true_passed: 0.009, false_passed: 0.0, true_flagged: 0.0, false_flagged: 0.0}
  korean-claims: {auc: 0.718, balanced_accuracy: 0.641, true_passed: 0.0, false_passed: 0.0, true_flagged: 0.009, false_flagged: 0.018}
  tables: {auc: 0.778, balanced_accuracy: 0.75, true_passed: 0.138, false_passed: 0.0, true_flagged: 0.017, false_flagged: 0.089}
  filings: {auc: 0.763, balanced_accuracy: 0.712, true_passed: 0.1, false_passed: 0.0, true_flagged: 0.025, false_flagged: 0.163}
entailment-small:
  answers: {auc: 0.596, balanced_accuracy: 0.557, true_passed: 0.127, false_passed: 0.053, true_flagged: 0.207, false_flagged: 0.287}
  faults: {auc: 0.808, balanced_accuracy: 0.739, true_passed: 0.227, false_passed: 0.036, true_flagged: 0.095, false_flagged: 0.464}
  support: {auc: 0.839, balanced_accuracy: 0.694, true_passed: 0.2, false_passed: 0.021, true_flagged: 0.139, false_flagged: 0.483}
  korean-claims: {auc: 0.938, balanced_accuracy: 0.871, true_passed: 0.598, false_passed: 0.045, true_flagged: 0.036,
    false_flagged: 0.509}
  tables: {auc: 0.874, balanced_accuracy: 0.734, true_passed: 0.5, false_passed: 0.044, true_flagged: 0.017, false_flagged: 0.489}
  filings: {auc: 0.835, balanced_accuracy: 0.731, true_passed: 0.237, false_passed: 0.0, true_flagged: 0.05, false_flagged: 0.5}
entailment-multilingual:
  answers: {auc: 0.62, balanced_accuracy: 0.583, true_passed: 0.253, false_passed: 0.133, true_flagged: 0.127, false_flagged: 0.18}
  faults: {auc: 0.823, balanced_accuracy: 0.761, true_passed: 0.336, false_passed: 0.059, true_flagged: 0.086, false_flagged: 0.495}
  support: {auc: 0.815, balanced_accuracy: 0.734, true_passed: 0.165, false_passed: 0.009, true_flagged: 0.07, false_flagged: 0.415}
  korean-claims: {auc: 0.938, balanced_accuracy: 0.871, true_passed: 0.598, false_passed: 0.045, true_flagged: 0.036,
    false_flagged: 0.509}
  tables: {auc: 0.901, balanced_accuracy: 0.79, true_passed: 0.552, false_passed: 0.044, true_flagged: 0.017, false_flagged: 0.378}
  filings: {auc: 0.848, balanced_accuracy: 0.713, true_passed: 0.312, false_passed: 0.0, true_flagged: 0.05, false_flagged: 0.512}
