"""Documents, search lanes, fusion, the ledger and packets."""
