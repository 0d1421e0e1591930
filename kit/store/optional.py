"""Packages that the kit can do without. Some have no build for some systems, which docs/install.md lists."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from kit.store.notices import notice

_WITHOUT = {
    "onnxruntime": "the local models cannot run",
    "python_calamine": "newer workbooks cannot be read",
    "vl_convert": "charts are not drawn",
}


def is_installed(module: str) -> bool:
    """Where it is not, the analyst is told what that costs."""
    if find_spec(module):
        return True
    notice(f"{module} is not installed, so {_WITHOUT[module]}. docs/install.md says which Python to take instead.")
    return False


@contextmanager
def quick_jsonschema_import() -> Iterator[None]:
    """Import jsonschema, or Altair which uses it, inside this.

    Where it is installed, as with Jupyter, jsonschema imports rfc3987_syntax, which takes seconds to build a grammar.
    That only serves to check the format "iri", which no schema here asks for.
    """
    slow = "rfc3987_syntax"
    if slow in sys.modules:
        yield
        return
    sys.modules[slow] = None  # type: ignore[assignment]  # Python's way to make an import fail.
    try:
        yield
    finally:
        sys.modules.pop(slow, None)
