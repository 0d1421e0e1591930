"""axiskit: find what a research plan left out, and what a report rests on."""

from kit.audit.claims import claims
from kit.evidence.contract import check_packet
from kit.judge.judge import verify
from kit.store.errors import GateRefused, InputError
from kit.study import Study

__all__ = ["GateRefused", "InputError", "Study", "check_packet", "claims", "verify"]
