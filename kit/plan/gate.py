"""The completeness gate: collection waits for a pass on this very map, or for an override."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from kit.plan.domain_map import read_map
from kit.store import ledger, yamlfile
from kit.store.errors import GateRefused
from kit.store.folder import Folder
from kit.store.records import Record, plain_key

REVIEW_FILE = "schedule/completeness-review.yaml"
DECISIONS = "schedule/decisions.jsonl"
PASSED = ("pass", "conditional_pass")
WHY_SHUT = {
    "not_run": "The plan has not been attacked yet.",
    "fail": "The plan failed its attack.",
    "stale": "The map changed after the last attack.",
}
Verdict = Annotated[Literal["pass", "conditional_pass", "fail"], BeforeValidator(plain_key)]


class _Reviewed(Record):
    verdict: Verdict
    map_fingerprint: str = ""


def gate_state(folder: Folder) -> str:
    """not_run, pass, conditional_pass, fail or stale."""
    if not (folder.path / REVIEW_FILE).exists():
        return "not_run"
    review = yamlfile.load_record(_Reviewed, folder.path / REVIEW_FILE)
    return review.verdict if review.map_fingerprint == read_map(folder).fingerprint else "stale"


def overrides(folder: Folder) -> list[ledger.Event]:
    return [event for event in ledger.read(folder, DECISIONS) if event["event"] == "override"]


def gate_is_open(folder: Folder) -> bool:
    return gate_state(folder) in PASSED or read_map(folder).fingerprint in {e["map"] for e in overrides(folder)}


def go_through(folder: Folder, override: str) -> None:
    """Let collection be scheduled, and put on file how it got through."""
    state, fingerprint = gate_state(folder), read_map(folder).fingerprint
    if state in PASSED:
        event = {"event": "passed"}
    elif override.strip():
        event = {"event": "override", "reason": override.strip()}
    elif gate_is_open(folder):
        return
    else:
        mend = "Run the attack and mend what blocks, or override the gate with a reason."
        raise GateRefused(f"Collection is refused. {WHY_SHUT[state]} {mend}", field="override")
    event |= {"map": fingerprint, "gate": state}
    if not any(event.items() <= earlier.items() for earlier in ledger.read(folder, DECISIONS)):
        ledger.append(folder, DECISIONS, event)


def passed_before_collection(folder: Folder) -> bool | None:
    """None when collection was never scheduled."""
    ways = {event["event"] for event in ledger.read(folder, DECISIONS)} & {"passed", "override"}
    return ways == {"passed"} if ways else None
