"""axiskit: find what a research plan left out, and what a report rests on."""

from importlib import import_module
from typing import TYPE_CHECKING

from kit.store.errors import GateRefused, InputError

__all__ = ["GateRefused", "InputError", "Study", "check_packet", "claims", "verify"]

if TYPE_CHECKING:
    from kit.audit.claims import claims
    from kit.evidence.contract import check_packet
    from kit.judge.judge import verify
    from kit.study import Study
else:
    # Each of these brings in much of the kit, which `axiskit status` has no use for.
    _MODULE_OF = {
        "Study": "kit.study",
        "check_packet": "kit.evidence.contract",
        "claims": "kit.audit.claims",
        "verify": "kit.judge.judge",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'kit' has no attribute {name!r}")
        return getattr(import_module(_MODULE_OF[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
