"""The completeness gate: collection waits for a pass on this very map, or for an override.

`review` is imported only where the rules must run, as they load numpy and the models, and `status` must start fast.
"""

from typing import TYPE_CHECKING, Any, NamedTuple

from kit.plan.attack.decisions import DECISIONS, Overridden, Passed, answers
from kit.plan.attack.findings import REVIEW_FILE, Verdict
from kit.plan.map.domain_map import read_map
from kit.store import yamlfile
from kit.store.cache import cached, files
from kit.store.errors import GateRefused
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.store.records import Record

if TYPE_CHECKING:
    from kit.plan.attack.review import Review

PASSED = ("pass", "conditional_pass")
_WHY_SHUT = {
    "not_run": "The plan has not been attacked yet.",
    "fail": "The plan has a finding that blocks it.",
    "stale": "The map changed after the last attack.",
}


class _Reviewed(Record):
    """As much of the review on file as the gate needs."""

    verdict: Verdict
    map_fingerprint: str = ""


class Gate(NamedTuple):
    state: str
    """not_run, pass, conditional_pass, fail or stale."""
    override: str = ""
    """The reason of the override that holds it open, where the state alone would not."""

    @property
    def is_open(self) -> bool:
        return self.state in PASSED or bool(self.override)

    @property
    def why_shut(self) -> str:
        return "" if self.is_open else _WHY_SHUT[self.state]


def gate(folder: Folder) -> Gate:
    """An override is for the map and the blocking findings that there were then."""
    state = _state(folder)
    if state in PASSED:
        return Gate(state)
    fingerprint = read_map(folder).fingerprint
    on_this_map = [override for override in answers(folder).overrides if override.map == fingerprint]
    if not on_this_map:
        return Gate(state)
    blocking = set(_blocking_ids(folder))
    for override in reversed(on_this_map):
        if override.covers(blocking):
            return Gate(state, override.reason)
    return Gate(state)


def standing_review(folder: Folder) -> "Review | None":
    """The findings behind the gate's state: those of today, unless the map waits for an attack."""
    from kit.plan.attack.review import review_now, review_on_file

    return review_now(folder) if _verdict_on_this_map(folder) else review_on_file(folder)


def overrides(folder: Folder) -> list[dict[str, Any]]:
    """Every one that there has been, with the keys that it has on file."""
    return [override.model_dump(exclude_unset=True) for override in answers(folder).overrides]


def go_through(folder: Folder, override: str) -> None:
    """Let collection be scheduled, and put on file how it got through."""
    current = gate(folder)
    fingerprint = read_map(folder).fingerprint
    passage: Passed | Overridden
    if current.state in PASSED:
        passage = Passed(map=fingerprint, gate=current.state)
        if override:
            notice("The gate is open, so no override was needed and none was recorded.")
    elif override:
        passage = Overridden(map=fingerprint, gate=current.state, reason=override, findings=_blocking_ids(folder))
    elif current.is_open:
        return
    else:
        remedy = "Run the attack and fix what blocks, or override the gate with a reason."
        raise GateRefused(f"Collection is refused. {current.why_shut} {remedy}", field="override")
    if not any(passage.repeats(earlier) for earlier in answers(folder).passages):
        DECISIONS.append(folder, passage)


def passed_before_collection(folder: Folder) -> bool | None:
    """None when collection was never scheduled."""
    answered = answers(folder)
    if not answered.passages:
        return None
    return not answered.overrides


def _state(folder: Folder) -> str:
    """Sources and tasks move on after an attack, so its verdict is held against what there is now."""
    verdict = _verdict_on_this_map(folder)
    if not verdict:
        return "stale" if (folder.path / REVIEW_FILE).exists() else "not_run"
    if _blocking_ids(folder):
        return "fail"
    if verdict == "conditional_pass":  # It claims only that nothing blocks, which spares the whole review.
        return verdict
    from kit.plan.attack.review import review_now

    return review_now(folder).verdict


def _blocking_ids(folder: Folder) -> list[str]:
    from kit.plan.attack.review import blockers

    return [finding.id for finding in blockers(folder)]


@cached(files(REVIEW_FILE))
def _last_review(folder: Folder) -> _Reviewed:
    return yamlfile.load_record(_Reviewed, folder.path / REVIEW_FILE)


def _verdict_on_this_map(folder: Folder) -> str:
    """The last attack's. Empty where there was none, or the map has changed since."""
    path = folder.path / REVIEW_FILE
    if not path.exists():
        return ""
    reviewed = _last_review(folder)
    return reviewed.verdict if reviewed.map_fingerprint == read_map(folder).fingerprint else ""
