"""What agents did through the MCP server, a sentence a step, for the analyst to follow."""

from kit.evidence.secrets import redacted
from kit.store import dict_ledger as ledger
from kit.store.folder import Folder, is_read_only
from kit.store.records import Record

ACTIVITY = "logs/agents.jsonl"
_LONGEST_STEP = 300


class AgentStep(Record):
    at: str
    by: str
    did: str


def log_step(folder: Folder, did: str) -> None:
    if not is_read_only(folder):
        ledger.append(folder, ACTIVITY, {"event": "step", "did": redacted(did)[:_LONGEST_STEP]})


def last_steps(folder: Folder, count: int) -> list[AgentStep]:
    """The latest first."""
    events = ledger.read(folder, ACTIVITY)[-count:]
    return [AgentStep(at=event["at"], by=event["by"], did=event["did"]) for event in reversed(events)]


def activity_revision(folder: Folder) -> object:
    """Changes with each step."""
    return ledger.stamp_of(folder, ACTIVITY)
