# Written by tests/benchmarks/fit_judge.py. Cross-validated, by judge and set.
entailment:
  answers: {auc: 0.646, balanced_accuracy: 0.61, true_passed: 0.213, false_passed: 0.1, true_flagged: 0.093, false_flagged: 0.167}
  faults: {auc: 0.867, balanced_accuracy: 0.789, true_passed: 0.427, false_passed: 0.064, true_flagged: 0.027, false_flagged: 0.514}
  support: {auc: 0.851, balanced_accuracy: 0.74, true_passed: 0.217, false_passed: 0.013, true_flagged: 0.035, false_flagged: 0.406}
  korean-claims: {auc: 0.938, balanced_accuracy: 0.871, true_passed: 0.598, false_passed: 0.045, true_flagged: 0.036,
    false_flagged: 0.509}
  tables: {auc: 0.888, balanced_accuracy: 0.81, true_passed: 0.517, false_passed: 0.022, true_flagged: 0.052, false_flagged: 0.511}
  filings: {auc: 0.833, balanced_accuracy: 0.769, true_passed: 0.275, false_passed: 0.025, true_flagged: 0.05, false_flagged: 0.5}
words:
  answers: {auc: 0.603, balanced_accuracy: 0.593, true_passed: 0.0, false_passed: 0.0, true_flagged: 0.0, false_flagged: 0.007}
  faults: {auc: 0.583, balanced_accuracy: 0.627, true_passed: 0.0, false_passed: 0.0, true_flagged: 0.005, false_flagged: 0.027}
  support: {auc: 0.844, balanced_accuracy: 0.781, true_passed: 0.009, false_passed: 0.0, true_flagged: 0.0, false_flagged: 0.0}
  korean-claims: {auc: 0.718, balanced_accuracy: 0.641, true_passed: 0.0, false_passed: 0.0, true_flagged: 0.009, false_flagged: 0.018}
  tables: {auc: 0.776, balanced_accuracy: 0.75, true_passed: 0.138, false_passed: 0.0, true_flagged: 0.034, false_flagged: 0.089}
  filings: {auc: 0.768, balanced_accuracy: 0.712, true_passed: 0.1, false_passed: 0.0, true_flagged: 0.025, false_flagged: 0.188}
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
