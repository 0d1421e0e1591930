version: authority_research_completeness_review_v0_1
verdict: conditional_pass
map_fingerprint: 4142c1ef629f8597ae61a2eda62a119cdd8c27a6e4b34b0a763edfe89b32a3c1
coverage:
  by_source_type:
    UNKNOWN: 2
  by_angle:
    UNKNOWN: 2
  by_time:
    UNKNOWN: 2
  by_perspective:
    official:
    - official
    failures:
    - failures
    market:
    - market
    stakeholders: []
    costs: []
    rules: []
    history: []
    rivals: []
    measurement: []
    regions: []
    technology: []
    skills: []
    ethics: []
    environment: []
    outlook: []
  by_terminology:
    official:
    - standard
    - guideline
    failures:
    - criticism
    - failure
    market:
    - market
    - case study
    noise:
    - noise
missing_axes:
- No axis looks at “Who is affected”.
- No axis looks at “Costs and funding”.
weak_axes:
- “Controversies and failures” has 0 of the 2 sources.
- “Market and practice” has 0 of the 2 sources.
- “noise” has 1 of the 2 sources.
- “Official sources” has 0 of the 2 sources.
missing_angles:
- origin_primary
- academic_evidence
- implementation_artifact
- practitioner_ops
- comparative_industry
- critical_risk
derivative_overrepresentation: false
critic_agreement:
  axiskit: 6
delta_tasks:
- finding: '43650862'
  axis_id: failures
  instruction: Look for more sources on “Controversies and failures”, with other search terms.
residual_risks:
- “Controversies and failures” has 0 of the 2 sources.
- '“Official sources” has 0 of the 2 sources. Accepted: A pilot.'
findings:
- id: '43650862'
  kind: weak_axis
  severity: major
  axis: failures
  message: “Controversies and failures” has 0 of the 2 sources.
  grounds: Priority high; its scouting is not done.
  fix:
    action: scout
    label: Add a scouting task
    details:
      instruction: Look for more sources on “Controversies and failures”, with other search terms.
      terms:
      - criticism
      - failure
      - Controversies and failures
      - What has gone wrong, and who says so?
      - What is the strongest evidence against the usual view?
- id: 84d9a3bf
  kind: missing_perspective
  severity: minor
  message: No axis looks at “Who is affected”.
  grounds: Nothing scouted touches on it, which may be the blind spot.
  fix:
    action: add_axis
    label: Add the axis “Who is affected”
    details:
      id: stakeholders
      label: Who is affected
      priority: medium
      questions:
      - Who gains, who pays, and who was never asked?
      search_terms:
      - impact on people
      source_families:
      - report
      - news
      required_outputs:
      - inventory
      lens: stakeholders
- id: 8fce146a
  kind: missing_perspective
  severity: minor
  message: No axis looks at “Costs and funding”.
  grounds: Nothing scouted touches on it, which may be the blind spot.
  fix:
    action: add_axis
    label: Add the axis “Costs and funding”
    details:
      id: costs
      label: Costs and funding
      priority: medium
      questions:
      - What does it cost over its whole life?
      - Who funds it, and on what terms?
      search_terms:
      - cost
      - funding
      source_families:
      - report
      - dataset
      required_outputs:
      - inventory
      lens: costs
- id: c3a80151
  kind: weak_axis
  severity: minor
  axis: market
  message: “Market and practice” has 0 of the 2 sources.
  grounds: Priority medium; its scouting is done.
  fix:
    action: scout
    label: Add a scouting task
    details:
      instruction: Look for more sources on “Market and practice”, with other search terms.
      terms:
      - market
      - case study
      - Market and practice
      - Who offers it, who uses it, and at what scale?
      - What do practitioners report from daily use?
- id: 7507989a
  kind: weak_axis
  severity: minor
  axis: noise
  message: “noise” has 1 of the 2 sources.
  grounds: Priority medium; its scouting is not done.
  sources: s22b1ec3e545
  fix:
    action: scout
    label: Add a scouting task
    details:
      instruction: Look for more sources on “noise”, with other search terms.
      terms:
      - noise
      - noise
      - What is known about “noise”, and how firmly?
      - Where do sources on “noise” disagree?
- id: e81cf956
  kind: weak_axis
  severity: major
  axis: official
  message: “Official sources” has 0 of the 2 sources.
  grounds: Priority critical; its scouting is not done.
  fix:
    action: scout
    label: Add a scouting task
    details:
      instruction: Look for more sources on “Official sources”, with other search terms.
      terms:
      - standard
      - guideline
      - Official sources
      - What do regulators, standards and the originators state?
      - Which definitions and figures are authoritative?
  accepted: A pilot.
