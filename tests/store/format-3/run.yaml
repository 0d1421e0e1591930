version: authority_research_run_v0_1
axiskit_format: 3
run_id: an-invented-study-of-format-3-62507e84
topic: An invented study of format 3
first_guess: noise
kinds: []
created_at: '2027-01-02T12:58:03.763310+00:00'
created_in: ac946d
status: initialized
settings: {}
