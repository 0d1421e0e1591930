version: authority_research_run_v0_1
axiskit_format: 2
run_id: an-invented-study-of-format-2-442c9011
topic: An invented study of format 2
first_guess: noise
created_at: '2026-12-26T11:17:14.786973+00:00'
created_in: aadd89
status: initialized
settings: {}
