version: authority_research_run_v0_1
axiskit_format: 4
run_id: heat-pumps-an-invented-study-c8d0b449
topic: Heat pumps (an invented study)
first_guess: ''
kinds: []
created_at: '2027-01-02T16:01:35.538432+00:00'
created_in: 4aa519
status: initialized
settings: {}
