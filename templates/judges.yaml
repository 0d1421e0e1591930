# Written by tests/benchmarks/fit_judge.py. `measured` is cross-validated on WiCE (Kamoi et al., 2023).
words:
  weights:
    best_sentence: 0.541
    passages: 1.717
    around_passages: 2.176
    whole_source: 1.191
    spread: -0.049
    words_left: -0.138
    words_absent: 0.402
    names_absent: -0.32
    figures_absent: -0.985
    names_apart: -0.512
    figures_apart: -0.487
  bias: -3.387
  supported_from: 0.81
  measured:
    auc: 0.85
    balanced_accuracy: 0.782
    precision: 0.856
    recall: 0.29
entailment-small:
  weights:
    best_sentence: 0.306
    passages: 1.384
    around_passages: 2.014
    whole_source: 1.103
    spread: 0.008
    words_left: -0.057
    words_absent: 0.353
    names_absent: -0.278
    figures_absent: -0.966
    names_apart: -0.476
    figures_apart: -0.322
    entailment: 0.107
  bias: -2.826
  supported_from: 0.85
  measured:
    auc: 0.854
    balanced_accuracy: 0.765
    precision: 0.835
    recall: 0.28
entailment:
  weights:
    best_sentence: 0.299
    passages: 1.391
    around_passages: 1.978
    whole_source: 1.174
    spread: 0.011
    words_left: -0.083
    words_absent: 0.367
    names_absent: -0.297
    figures_absent: -0.955
    names_apart: -0.462
    figures_apart: -0.318
    entailment: 0.161
  bias: -2.725
  supported_from: 0.84
  measured:
    auc: 0.864
    balanced_accuracy: 0.781
    precision: 0.829
    recall: 0.303
entailment-multilingual:
  weights:
    best_sentence: 0.476
    passages: 1.613
    around_passages: 2.016
    whole_source: 1.157
    spread: -0.031
    words_left: -0.128
    words_absent: 0.359
    names_absent: -0.301
    figures_absent: -0.948
    names_apart: -0.511
    figures_apart: -0.425
    entailment: 0.061
  bias: -3.036
  supported_from: 0.85
  measured:
    auc: 0.85
    balanced_accuracy: 0.776
    precision: 0.871
    recall: 0.197
