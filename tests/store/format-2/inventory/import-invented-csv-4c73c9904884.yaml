version: axiskit_inventory_v1
search: invented.csv
imported_at: '2026-12-26T11:17:14.945887+00:00'
sources:
- source_name: Fan noise
  source_url: https://example.org/noise
  corrects: s3e8a6ad1709
