# Written by tests/benchmarks/fit_judge.py. One set of weights serves every entailment model.
with_a_model:
  weights: {passages: 0.909, whole_source: 0.447, names_absent: -0.511, figures_absent: -1.1, entailment: 0.179, contradiction: -0.156,
    entailment_by_one_sentence: 0.057}
  bias: -1.29
  supported_from: 0.785
  doubted_below: 0.25
words:
  weights: {passages: 1.067, whole_source: 0.478, names_absent: -0.746, figures_absent: -1.597}
  bias: -0.766
  supported_from: 1
  doubted_below: 0
