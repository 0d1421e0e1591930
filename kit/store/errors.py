"""Errors that the analyst can mend."""

from collections.abc import Collection
from pathlib import Path


class InputError(Exception):
    """Bad usage or input. The message says what is wrong and how to mend it."""

    def __init__(self, message: str, file: Path | str | None = None, line: int | None = None, field: str = "") -> None:
        self.message, self.file, self.line, self.field = message, file, line, field
        place = ", ".join(filter(None, [str(file or ""), f"line {line}" if line else ""]))
        super().__init__(f"{place}: {message}" if place else message)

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
    if (word := value.strip().lower()) not in choices:
        raise InputError(f'there is no {field} "{value}". Use {", ".join(choices)}.', field=field)
    return word
