"""What the kit tells the analyst: errors that stop a step, and notices that don't."""

import logging
from pathlib import Path

notice = logging.getLogger("axiskit").warning


class InputError(Exception):
    """Bad usage or input. The message says what is wrong and how to mend it."""

    def __init__(self, message: str, file: Path | str | None = None, line: int | None = None, field: str = "") -> None:
        self.message, self.file, self.line, self.field = message, file, line, field
        place = ", ".join(filter(None, [str(file or ""), f"line {line}" if line else ""]))
        super().__init__(f"{place}: {message}" if place else message)


class GateRefused(InputError):
    """Collection was asked for while the completeness gate is shut."""
