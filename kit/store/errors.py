"""Errors that the analyst can fix, and packages that are missing or slow to load."""

import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from kit.store.notices import notice

_WITHOUT = {
    "onnxruntime": "the local models cannot run",
    "vl_convert": "charts are not drawn",
}


class InputError(Exception):
    """Bad usage or input. `message` says what is wrong and how to fix it; `file`, `line` and `field` say where."""

    def __init__(self, message: str, file: Path | str | None = None, line: int | None = None, field: str = "") -> None:
        self.message = message
        self.file = file
        self.line = line
        self.field = field
        place = [str(file)] if file else []
        if line:
            place.append(f"line {line}")
        super().__init__(f"{', '.join(place)}: {message}" if place else message)

    def _render_traceback_(self) -> list[str]:
        """In a notebook the cell still fails, and shows this in place of a traceback."""
        return [str(self)]


class NoSuch(InputError):
    """An id names nothing. A screen shows no ids, so there it says only which `thing` is gone."""

    def __init__(self, thing: str, message: str, field: str = "") -> None:
        super().__init__(message, field=field)
        self.thing = thing


class GateRefused(InputError):
    """Collection was asked for while the completeness gate is shut."""


def required(text: str, field: str) -> str:
    if not text.strip():
        raise InputError(f"the {field.replace('_', ' ')} is empty. Say it in a few words.", field=field)
    return text.strip()


def one_of(value: str, choices: Collection[str], field: str) -> str:
    word = value.strip().lower()
    if word not in choices:
        raise InputError(f'there is no {field} "{value}". Use {", ".join(choices)}.', field=field)
    return word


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
