version: axiskit_inventory_v1
search: invented.csv
imported_at: '2026-12-25T20:40:06.672278+00:00'
sources:
- source_name: Field trial
  source_url: https://example.org/trial
- source_name: Fan noise
  source_url: https://example.org/noise
