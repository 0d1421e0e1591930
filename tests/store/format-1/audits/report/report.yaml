version: 1
name: report
file: 7ad35bff4113.md
added_at: '2026-12-25T20:40:06.826073+00:00'
request: ''
packets: []
guidance: ''
criteria: {}
