"""Domain map, discovery, schedule, gate, status and task leases. Never reads a source body."""
