# Written by tests/benchmarks/fit_judge.py. One set of weights serves every entailment model.
with_a_model:
  weights: {passages: 0.914, whole_source: 0.441, names_absent: -0.511, figures_absent: -1.1, entailment: 0.179, contradiction: -0.156,
    entailment_by_one_sentence: 0.058}
  bias: -1.289
  supported_from: 0.785
  doubted_below: 0.25
words:
  weights: {passages: 1.082, whole_source: 0.465, names_absent: -0.746, figures_absent: -1.588}
  bias: -0.768
  supported_from: 1
  doubted_below: 0
