"""axiskit: find what a research plan left out, and what a report rests on."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from kit.store.errors import GateRefused, InputError

# Each library reads its switch once, as it loads. Every way into the kit passes here first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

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
