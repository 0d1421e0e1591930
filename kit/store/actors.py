"""Who is acting: a person, or a machine, whose word never counts as a person's."""

import getpass
import os
from contextvars import ContextVar
from typing import Literal, NamedTuple, Self

UNNAMED = "the analyst"
"""Stands for a person's name in what leaves the study."""

mcp_agent: ContextVar[str] = ContextVar("mcp_agent", default="")
"""The agent whose call over MCP this is."""


class Actor(NamedTuple):
    name: str
    kind: Literal["person", "login", "machine"]
    """A login is a person who chose no name. A machine is an agent or a chat model."""

    @classmethod
    def named(cls, name: str) -> Self:
        return cls(name, "machine" if name.startswith(("agent:", "model:")) else "person")

    @property
    def is_a_machine(self) -> bool:
        return self.kind == "machine"

    @property
    def public_name(self) -> str:
        """For a sentence that may leave the study."""
        return self.name if self.is_a_machine else UNNAMED


def acting(by: str = "") -> Actor:
    """Whom a decision goes under. An agent can take no name but its own, which under `work` is its task's."""
    in_a_shell = os.environ.get("AXISKIT_TASK") or os.environ.get("AXISKIT_AGENT")
    if agent := mcp_agent.get() or (in_a_shell and f"agent:{in_a_shell}"):
        return Actor(agent, "machine")
    if name := by or os.environ.get("AXISKIT_ANALYST"):
        return Actor.named(name)
    return Actor(getpass.getuser(), "login")
