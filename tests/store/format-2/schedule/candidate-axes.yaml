version: authority_research_bootstrap_v0_1
topic: An invented study of format 2
groups: null
made_from: 34b577db0ef1
proposed_axes:
- id: noise
  name: noise
  origin: analyst
  scope: ''
  why_it_matters: From your first guess.
  evidence: []
  suggested_search_terms:
  - noise
  questions:
  - What is known about “noise”, and how firmly?
  - Where do sources on “noise” disagree?
  families: []
  adjacent_to: []
  surfaced_by:
  - guess
  confidence: medium
  promote_to_domain_map: 'yes'
  axis: noise
  guessed: true
  sources: ''
- id: stakeholders
  name: Who is affected
  origin: lens
  scope: ''
  why_it_matters: Nothing scouted touches on it, which may be the blind spot.
  evidence: []
  suggested_search_terms:
  - impact on people
  questions:
  - Who gains, who pays, and who was never asked?
  families:
  - report
  - news
  adjacent_to: []
  surfaced_by:
  - lens
  confidence: medium
  promote_to_domain_map: watch
  axis: ''
  guessed: false
  sources: ''
- id: costs
  name: Costs and funding
  origin: lens
  scope: ''
  why_it_matters: Nothing scouted touches on it, which may be the blind spot.
  evidence: []
  suggested_search_terms:
  - cost
  - funding
  questions:
  - What does it cost over its whole life?
  - Who funds it, and on what terms?
  families:
  - report
  - dataset
  adjacent_to: []
  surfaced_by:
  - lens
  confidence: medium
  promote_to_domain_map: watch
  axis: ''
  guessed: false
  sources: ''
- id: rules
  name: Laws and rules
  origin: lens
  scope: ''
  why_it_matters: Nothing scouted touches on it, which may be the blind spot.
  evidence: []
  suggested_search_terms:
  - regulation
  - law
  questions:
  - Which rules apply, and how are they enforced?
  - Which are about to change?
  families:
  - government
  - standard
  adjacent_to: []
  surfaced_by:
  - lens
  confidence: medium
  promote_to_domain_map: watch
  axis: ''
  guessed: false
  sources: ''
- id: history
  name: History
  origin: lens
  scope: ''
  why_it_matters: Nothing scouted touches on it, which may be the blind spot.
  evidence: []
  suggested_search_terms:
  - history
  questions:
  - How did it come about, and what was tried before?
  families:
  - book
  - paper
  adjacent_to: []
  surfaced_by:
  - lens
  confidence: medium
  promote_to_domain_map: watch
  axis: ''
  guessed: false
  sources: ''
- id: rivals
  name: Rivals and alternatives
  origin: lens
  scope: ''
  why_it_matters: Nothing scouted touches on it, which may be the blind spot.
  evidence: []
  suggested_search_terms:
  - alternatives
  - comparison
  questions:
  - What else does the same job, and when is it better?
  families:
  - report
  - paper
  adjacent_to: []
  surfaced_by:
  - lens
  confidence: medium
  promote_to_domain_map: watch
  axis: ''
  guessed: false
  sources: ''
