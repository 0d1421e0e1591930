# Written by tests/benchmarks/fit_judge.py. One set of weights serves every entailment model.
with_a_model:
  weights: {passages: 0.928, whole_source: 0.43, names_absent: -0.513, figures_absent: -1.096, entailment: 0.18, contradiction: -0.158,
    entailment_by_one_sentence: 0.058}
  bias: -1.293
  supported_from: 0.785
  doubted_below: 0.255
words:
  weights: {passages: 1.129, whole_source: 0.417, names_absent: -0.732, figures_absent: -1.566}
  bias: -0.762
  supported_from: 1
  doubted_below: 0
