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
    best_sentence: 0.272
    passages: 1.391
    around_passages: 1.983
    whole_source: 1.195
    words_left: -0.081
    words_absent: 0.366
    names_absent: -0.298
    figures_absent: -0.955
    names_apart: -0.461
    figures_apart: -0.318
    entailment: 0.161
  bias: -2.701
  supported_from: 0.84
  measured:
    auc: 0.865
    balanced_accuracy: 0.782
    precision: 0.829
    recall: 0.304
entailment-multilingual:
  weights:
    best_sentence: 0.561
    passages: 1.6
    around_passages: 2.0
    whole_source: 1.107
    words_left: -0.133
    words_absent: 0.363
    names_absent: -0.299
    figures_absent: -0.949
    names_apart: -0.513
    figures_apart: -0.425
    entailment: 0.062
  bias: -3.099
  supported_from: 0.85
  measured:
    auc: 0.852
    balanced_accuracy: 0.776
    precision: 0.878
    recall: 0.193
