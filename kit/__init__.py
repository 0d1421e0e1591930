"""axiskit: find what a research plan left out, and what a report rests on."""

import os

# Each library reads its switch once, as it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

from kit.evidence.contract import check_packet
from kit.judge.judge import verify
from kit.readers.report.claims import claims
from kit.store.errors import GateRefused, InputError
from kit.study import Study

__all__ = ["GateRefused", "InputError", "Study", "check_packet", "claims", "verify"]
