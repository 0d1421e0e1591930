"""Errors that the analyst can fix."""

from collections.abc import Collection
from pathlib import Path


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
