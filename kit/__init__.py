"""axiskit: find what a research plan left out, and what a report rests on."""

from kit.store.errors import GateRefused, InputError
from kit.study import Study

__all__ = ["GateRefused", "InputError", "Study"]
