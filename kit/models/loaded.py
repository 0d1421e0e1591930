"""The pinned models that are in memory.

Each notebook has a kernel of its own, and six that kept their models would not fit Binder. So models are let go when
the kernel has had no use for them for a while. Loading one again takes about a second.
"""

import ctypes
import os
import sys
from threading import RLock, Timer

from kit.models.download import download
from kit.models.encoder import Encoder

# A minute spans the pauses between presses. JupyterHub, and so Binder, sets MEM_LIMIT where memory is rationed, and
# there a model stays only through the pauses within one piece of work.
_SECONDS_UNUSED = 3 if os.environ.get("MEM_LIMIT") else 60

_encoders: dict[str, Encoder] = {}
_countdown: Timer | None = None
_lock = RLock()  # Workers judge side by side.


def loaded(name: str, *, eight_bits: bool = False, instead_of: tuple[str, ...] = ()) -> Encoder:
    """The model of this name, which `download` has fetched. Those that it stands in for are let go before it loads."""
    with _lock:
        if name not in _encoders:
            folder = download(name)
            assert folder
            for other in instead_of:
                _encoders.pop(other, None)
            _encoders[name] = Encoder(folder, eight_bits=eight_bits)
        _restart_countdown()
        return _encoders[name]


def unload_all() -> None:
    """Work that is under way keeps its model to its end."""
    with _lock:
        _encoders.clear()
    # Linux's usual C library keeps freed memory for the process, until it is asked to hand it back.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _restart_countdown() -> None:
    global _countdown
    if _countdown:
        _countdown.cancel()
    _countdown = Timer(_SECONDS_UNUSED, unload_all)
    _countdown.daemon = True
    _countdown.start()
