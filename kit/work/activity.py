"""What agents did through the MCP server, a sentence a step, for the analyst to follow."""

from typing import Literal

from kit.store.folder import Folder, is_read_only
from kit.store.ledger import Event, Ledger
from kit.store.records import Record
from kit.text.secrets import redacted

_LONGEST_STEP = 300  # In characters: a step may quote what an agent sent, and is shown as one item of a list.


class Stepped(Event):
    event: Literal["step"] = "step"
    did: str


ACTIVITY: Ledger[Stepped] = Ledger("logs/agents.jsonl", Stepped)


class AgentStep(Record):
    at: str
    by: str
    did: str


def log_step(folder: Folder, did: str) -> None:
    if not is_read_only(folder):
        ACTIVITY.append(folder, Stepped(did=redacted(did)[:_LONGEST_STEP]))


def last_steps(folder: Folder, count: int) -> list[AgentStep]:
    """The latest first."""
    events = ACTIVITY.read(folder)[-count:]
    return [AgentStep(at=event.at, by=event.by, did=event.did) for event in reversed(events)]


def activity_revision(folder: Folder) -> object:
    """Changes with each step."""
    return ACTIVITY.revision(folder)
