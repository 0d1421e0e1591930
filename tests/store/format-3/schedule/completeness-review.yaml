version: authority_research_completeness_review_v0_1
verdict: conditional_pass
map_fingerprint: e5252d4f20b0cdbec99f3f369b2d27458e9692bdb8662bcefcb568351d31e40e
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
    noise: []
missing_axes:
- Neither the map nor the sources seem to cover “Research findings and key figures”.
- Neither the map nor the sources seem to cover “Who is affected and who decides”.
- Neither the map nor the sources seem to cover “Background and key concepts”.
- Neither the map nor the sources seem to cover “Costs and benefits”.
- Neither the map nor the sources seem to cover “Alternatives and comparisons”.
- No source on “Controversies and failures” seems to speak against the topic.
weak_axes:
- '“Official sources” seems to have too few sources: 0, where an axis needs 3.'
- '“Controversies and failures” seems to have too few sources: 0, where an axis needs 3.'
- '“Market and practice” seems to have too few sources: 0, where an axis needs 3.'
- “noise” asks no question.
- '“noise” seems to have too few sources: 1, where an axis needs 3.'
missing_angles:
- origin_primary
- academic_evidence
- implementation_artifact
- practitioner_ops
- comparative_industry
- critical_risk
derivative_overrepresentation: false
critic_agreement:
  axiskit: 11
delta_tasks:
- finding: 43c451fc
  axis_id: null
  instruction: Add the axis “Research findings and key figures”
- finding: 84d9a3bf
  axis_id: null
  instruction: Add the axis “Who is affected and who decides”
- finding: e81cf956
  axis_id: official
  instruction: Look for more sources on “Official sources”, with other search terms.
- finding: '43650862'
  axis_id: failures
  instruction: Look for more sources on “Controversies and failures”, with other search terms.
residual_risks:
- Neither the map nor the sources seem to cover “Research findings and key figures”.
- Neither the map nor the sources seem to cover “Who is affected and who decides”.
- '“Official sources” seems to have too few sources: 0, where an axis needs 3.'
- '“Controversies and failures” seems to have too few sources: 0, where an axis needs 3.'
- 'No source on “Controversies and failures” seems to speak against the topic. Accepted: A pilot.'
findings:
- id: 43c451fc
  kind: missing_perspective
  severity: major
  message: Neither the map nor the sources seem to cover “Research findings and key figures”.
  grounds: 'A widely repeated claim may rest on a single weak study. It was looked for by meaning, and as literature review,
    statistics, empirical study, survey data. The kind of question is guessed to be “General”. Its framework: The common headings
    of a research briefing (background, evidence, people affected, costs, risks, rules, alternatives, outlook).'
  fix:
    action: add_axis
    label: Add the axis “Research findings and key figures”
    details:
      id: evidence
      label: Research findings and key figures
      priority: critical
      questions:
      - For “An invented study of format 3”, what do the best studies and data show, and how was it measured?
      - Which findings are independently confirmed, and what is still unknown?
      search_terms:
      - literature review
      - statistics
      - empirical study
      - survey data
      source_families:
      - paper
      - dataset
      - report
      required_outputs:
      - inventory
      lens: general/evidence
- id: 84d9a3bf
  kind: missing_perspective
  severity: major
  message: Neither the map nor the sources seem to cover “Who is affected and who decides”.
  grounds: 'Those who bear the effects are often not those who choose. It was looked for by meaning, and as stakeholders,
    affected groups, social impact, public opinion. The kind of question is guessed to be “General”. Its framework: The common
    headings of a research briefing (background, evidence, people affected, costs, risks, rules, alternatives, outlook).'
  fix:
    action: add_axis
    label: Add the axis “Who is affected and who decides”
    details:
      id: stakeholders
      label: Who is affected and who decides
      priority: critical
      questions:
      - For “An invented study of format 3”, who is most affected, for better or worse?
      - Who takes the decisions, and what interests lie behind each position?
      search_terms:
      - stakeholders
      - affected groups
      - social impact
      - public opinion
      source_families:
      - report
      - news
      - paper
      required_outputs:
      - inventory
      lens: general/stakeholders
- id: e81cf956
  kind: weak_axis
  severity: major
  axis: official
  message: '“Official sources” seems to have too few sources: 0, where an axis needs 3.'
  grounds: Priority critical; its scouting is not done. The count includes guesses, and the study has 2 in all.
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
- id: '43650862'
  kind: weak_axis
  severity: major
  axis: failures
  message: '“Controversies and failures” seems to have too few sources: 0, where an axis needs 3.'
  grounds: Priority high; its scouting is not done. The count includes guesses, and the study has 2 in all.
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
- id: bc0c8583
  kind: missing_perspective
  severity: minor
  message: Neither the map nor the sources seem to cover “Background and key concepts”.
  grounds: 'Sources often disagree only because they define the subject differently. It was looked for by meaning, and as
    overview, definition, background, history. The kind of question is guessed to be “General”. Its framework: The common
    headings of a research briefing (background, evidence, people affected, costs, risks, rules, alternatives, outlook).'
  fix:
    action: add_axis
    label: Add the axis “Background and key concepts”
    details:
      id: history
      label: Background and key concepts
      priority: high
      questions:
      - For “An invented study of format 3”, what do the key terms mean, and what falls outside them?
      - How did the present situation come about, and what has changed recently?
      search_terms:
      - overview
      - definition
      - background
      - history
      source_families:
      - book
      - report
      - paper
      required_outputs:
      - inventory
      lens: general/history
- id: 8fce146a
  kind: missing_perspective
  severity: minor
  message: Neither the map nor the sources seem to cover “Costs and benefits”.
  grounds: 'The visible price is seldom the whole cost. It was looked for by meaning, and as cost-benefit analysis, total
    cost, economic impact, funding. The kind of question is guessed to be “General”. Its framework: The common headings of
    a research briefing (background, evidence, people affected, costs, risks, rules, alternatives, outlook).'
  fix:
    action: add_axis
    label: Add the axis “Costs and benefits”
    details:
      id: costs
      label: Costs and benefits
      priority: high
      questions:
      - For “An invented study of format 3”, what are the costs and benefits in money, time and other resources?
      - Who pays, and which costs are indirect or arrive later?
      search_terms:
      - cost-benefit analysis
      - total cost
      - economic impact
      - funding
      source_families:
      - report
      - paper
      - government
      required_outputs:
      - inventory
      lens: general/costs
- id: af503ec3
  kind: missing_perspective
  severity: minor
  message: Neither the map nor the sources seem to cover “Alternatives and comparisons”.
  grounds: 'A figure or an option means little until it is set beside another. It was looked for by meaning, and as alternatives,
    comparative analysis, international comparison, trade-offs. The kind of question is guessed to be “General”. Its framework:
    The common headings of a research briefing (background, evidence, people affected, costs, risks, rules, alternatives,
    outlook).'
  fix:
    action: add_axis
    label: Add the axis “Alternatives and comparisons”
    details:
      id: alternatives
      label: Alternatives and comparisons
      priority: high
      questions:
      - For “An invented study of format 3”, which other approaches or comparable cases exist, at home or abroad?
      - How do they compare on the same criteria, and when is each preferable?
      search_terms:
      - alternatives
      - comparative analysis
      - international comparison
      - trade-offs
      source_families:
      - report
      - paper
      required_outputs:
      - inventory
      lens: general/alternatives
- id: c3a80151
  kind: weak_axis
  severity: minor
  axis: market
  message: '“Market and practice” seems to have too few sources: 0, where an axis needs 3.'
  grounds: Priority medium; its scouting is done. The count includes guesses, and the study has 2 in all.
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
- id: 1b6b3c97
  kind: weak_axis
  severity: minor
  axis: noise
  message: “noise” asks no question.
  grounds: With no question or scope, nobody can tell when it is covered.
  fix:
    action: edit_axis
    label: Add starter questions
    details:
      questions:
      - For “An invented study of format 3”, what do the sources establish about “noise”?
      - Where do sources on “noise” disagree?
- id: 7507989a
  kind: weak_axis
  severity: minor
  axis: noise
  message: '“noise” seems to have too few sources: 1, where an axis needs 3.'
  grounds: Priority medium; its scouting is not done. The count includes guesses, and the study has 2 in all.
  sources: s22b1ec3e545
  fix:
    action: scout
    label: Add a scouting task
    details:
      instruction: Look for more sources on “noise”, with other search terms.
      terms:
      - noise
- id: 1bec9e18
  kind: no_counter_evidence
  severity: major
  axis: failures
  message: No source on “Controversies and failures” seems to speak against the topic.
  grounds: Judged by the titles of its 0 sources. If you know one that does, place it on this axis and set its angle to critical.
  fix:
    action: scout
    label: Add a scouting task
    details:
      instruction: Look for sources that report failure, harm or criticism.
      terms:
      - criticism
      - failure
      - criticism
      - failure
  accepted: A pilot.
