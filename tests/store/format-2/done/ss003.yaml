version: authority_research_done_v0_1
task_id: ss003
status: done
worker: analyst
finished_at: '2026-12-26T11:17:15.031661+00:00'
outputs:
- inventory/ss003-sources.yaml
notes: Done by hand.
