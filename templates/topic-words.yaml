# The words by which kit/text/topics.py finds the subject of a topic. Spaces part them.

asking: how what when where which who why
# What somebody does to the subject: "Should we buy X?", "Choosing X".
acts: >-
  abolish acquire address adopt allow assess ban build buy choose combat compare cover cut defend deploy develop enter
  evaluate expand finance fix fund handle implement install introduce invest launch legalise legalize manage measure
  migrate move offer open pick prepare prevent privatise privatize protect regulate replace sell source subsidise
  subsidize switch tackle tax understand use
# What the subject does, or has done to it: "Does X reduce Y?".
effects: >-
  be beat become benefit boost change collapse compete cope cost create cure decline deliver drive end exist explain fail
  fall get go grow happen help improve last lead lower make matter mean outperform pay raise reach recover reduce rise
  save shape slow solve stop succeed survive take threaten treat win work
# With these, the question is about the pair: "Does X cause Y?".
links: affect cause harm hurt increase influence predict
# What is asked of the subject: "Is X safe?".
qualities: >-
  bad best better big cheap cheaper common dead fair good high large legal likely low ready real right safe safer so
  still strong too true worse worth wrong
# "The future of X" is about X.
frames: >-
  adoption analysis assessment benefit case cause challenge consequence cost economics effect effectiveness evaluation
  evidence feasibility future history impact implication opportunity origin outlook overview prospect review risk role
  safety state study trend
# These start a clause that is not about the subject.
people: i my one our they us we you your

# Korean and Chinese words that ask. The subject stands before them, or else after.
ko: 왜 어떻게 얼마나 무엇을 언제 과연 우리
zh: 为什么 为何 是否 能否 会不会 要不要 该不该 应不应该 应该 如何 怎样 怎么 哪些 什么 我们 吗 呢
