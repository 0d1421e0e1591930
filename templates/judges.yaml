# Written by tests/benchmarks/fit_judge.py. `measured` is cross-validated on WiCE (Kamoi et al., 2023).
words:
  weights:
    best_sentence: 0.68
    passages: 1.7
    around_passages: 2.155
    whole_source: 1.11
    words_left: -0.145
    words_absent: 0.41
    names_absent: -0.317
    figures_absent: -0.986
    names_apart: -0.516
    figures_apart: -0.488
  bias: -3.497
  supported_from: 0.83
  measured:
    auc: 0.851
    balanced_accuracy: 0.782
    precision: 0.872
    recall: 0.21
entailment-small:
  weights:
    best_sentence: 0.283
    passages: 1.392
    around_passages: 2.019
    whole_source: 1.111
    words_left: -0.055
    words_absent: 0.351
    names_absent: -0.278
    figures_absent: -0.966
    names_apart: -0.476
    figures_apart: -0.322
    entailment: 0.106
  bias: -2.809
  supported_from: 0.85
  measured:
    auc: 0.855
    balanced_accuracy: 0.768
    precision: 0.834
    recall: 0.28
