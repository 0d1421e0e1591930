version: axiskit_inventory_v1
search: invented.csv
imported_at: '2026-12-26T11:17:14.928485+00:00'
sources:
- source_name: Field trial
  source_url: https://example.org/trial
- source_name: Fan nose
  source_url: https://example.org/noise
