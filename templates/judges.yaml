# Written by tests/benchmarks/fit_judge.py. One set of weights serves every entailment model.
with_a_model:
  weights: {passages: 0.919, whole_source: 0.435, names_absent: -0.511, figures_absent: -1.098, entailment: 0.178, contradiction: -0.156,
    entailment_by_one_sentence: 0.058}
  bias: -1.289
  supported_from: 0.785
  doubted_below: 0.25
words:
  weights: {passages: 1.09, whole_source: 0.459, names_absent: -0.746, figures_absent: -1.579}
  bias: -0.769
  supported_from: 1
  doubted_below: 0
