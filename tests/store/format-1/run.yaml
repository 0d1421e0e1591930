version: authority_research_run_v0_1
axiskit_format: 1
run_id: an-invented-study-of-format-1-d94afda4
topic: An invented study of format 1
first_guess: noise
created_at: '2026-12-25T20:40:06.583642+00:00'
status: initialized
settings: {}
