version: authority_research_schedule_v0_1
phase: collection
tasks:
- task_id: co001
  phase: collection
  axis_id: official
  axis_label: Official sources
  priority: critical
  status: pending
  worker: ''
  title: 'Collect: Official sources'
  instruction: Save what the policy allows, and say why not.
  questions:
  - What do regulators, standards and the originators state?
  - Which definitions and figures are authoritative?
  source_families:
  - government
  - standard
  - documentation
  expected_outputs:
  - raw/co001/
  - triaged/co001/
  - rejected/co001/
  expected_done_marker: done/co001.yaml
- task_id: co002
  phase: collection
  axis_id: failures
  axis_label: Controversies and failures
  priority: high
  status: pending
  worker: ''
  title: 'Collect: Controversies and failures'
  instruction: Save what the policy allows, and say why not.
  questions:
  - What has gone wrong, and who says so?
  - What is the strongest evidence against the usual view?
  source_families:
  - news
  - report
  - forum
  expected_outputs:
  - raw/co002/
  - triaged/co002/
  - rejected/co002/
  expected_done_marker: done/co002.yaml
- task_id: co003
  phase: collection
  axis_id: market
  axis_label: Market and practice
  priority: medium
  status: pending
  worker: ''
  title: 'Collect: Market and practice'
  instruction: Save what the policy allows, and say why not.
  questions:
  - Who offers it, who uses it, and at what scale?
  - What do practitioners report from daily use?
  source_families:
  - report
  - blog
  - forum
  expected_outputs:
  - raw/co003/
  - triaged/co003/
  - rejected/co003/
  expected_done_marker: done/co003.yaml
- task_id: co004
  phase: collection
  axis_id: noise
  axis_label: Noise
  priority: medium
  status: pending
  worker: ''
  title: 'Collect: Noise'
  instruction: Save what the policy allows, and say why not.
  questions: []
  source_families: []
  expected_outputs:
  - raw/co004/
  - triaged/co004/
  - rejected/co004/
  expected_done_marker: done/co004.yaml
