version: authority_research_schedule_v0_1
phase: source-scout
tasks:
- task_id: ss001
  phase: source-scout
  axis_id: official
  axis_label: Official sources
  priority: critical
  status: pending
  worker: ''
  title: 'Scout: Official sources'
  instruction: List sources that could answer the questions.
  questions:
  - What do regulators, standards and the originators state?
  - Which definitions and figures are authoritative?
  source_families:
  - government
  - standard
  - documentation
  expected_outputs:
  - inventory/ss001-sources.yaml
  expected_done_marker: done/ss001.yaml
- task_id: ss002
  phase: source-scout
  axis_id: failures
  axis_label: Controversies and failures
  priority: high
  status: pending
  worker: ''
  title: 'Scout: Controversies and failures'
  instruction: List sources that could answer the questions.
  questions:
  - What has gone wrong, and who says so?
  - What is the strongest evidence against the usual view?
  source_families:
  - news
  - report
  - forum
  expected_outputs:
  - inventory/ss002-sources.yaml
  expected_done_marker: done/ss002.yaml
- task_id: ss003
  phase: source-scout
  axis_id: market
  axis_label: Market and practice
  priority: medium
  status: pending
  worker: ''
  title: 'Scout: Market and practice'
  instruction: List sources that could answer the questions.
  questions:
  - Who offers it, who uses it, and at what scale?
  - What do practitioners report from daily use?
  source_families:
  - report
  - blog
  - forum
  expected_outputs:
  - inventory/ss003-sources.yaml
  expected_done_marker: done/ss003.yaml
- task_id: ss004
  phase: source-scout
  axis_id: noise
  axis_label: Noise
  priority: medium
  status: pending
  worker: ''
  title: 'Scout: Noise'
  instruction: List sources that could answer the questions.
  questions: []
  source_families: []
  expected_outputs:
  - inventory/ss004-sources.yaml
  expected_done_marker: done/ss004.yaml
