# Written by tests/benchmarks/fit_judge.py. One set of weights serves every entailment model.
with_a_model:
  weights: {passages: 0.962, whole_source: 0.409, names_absent: -0.512, figures_absent: -1.09, entailment: 0.178, contradiction: -0.16,
    entailment_by_one_sentence: 0.057}
  bias: -1.319
  supported_from: 0.78
  doubted_below: 0.2
words:
  weights: {passages: 1.129, whole_source: 0.417, names_absent: -0.732, figures_absent: -1.566}
  bias: -0.762
  supported_from: 1
  doubted_below: 0
