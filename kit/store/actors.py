"""Who is acting: a person, or an agent, whose word never counts as a person's."""

import getpass
import os
from contextvars import ContextVar

UNNAMED = "the analyst"
"""Stands for a login name in what leaves the study."""

mcp_agent: ContextVar[str] = ContextVar("mcp_agent", default="")
"""The agent whose call over MCP this is."""


def agent() -> str:
    """The name of the agent that is acting. Empty for a person. One that `work` started has its task's name."""
    name = os.environ.get("AXISKIT_TASK") or os.environ.get("AXISKIT_AGENT")
    return mcp_agent.get() or (f"agent:{name}" if name else "")


def signature(by: str = "") -> str:
    """The name that a decision goes under, unless it is the login name. An agent can take no other than its own."""
    return agent() or by or os.environ.get("AXISKIT_ANALYST", "")


def analyst(by: str = "") -> str:
    """Who decides: the signature or, where there is none, the login name."""
    return signature(by) or getpass.getuser()


def is_a_machine(name: str) -> bool:
    return name.startswith(("agent:", "model:"))


def for_others(name: str) -> str:
    """How a sentence that may leave the study names somebody."""
    return name if is_a_machine(name) else UNNAMED
