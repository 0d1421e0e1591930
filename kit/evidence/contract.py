"""The evidence contract, held against any tool's packet: its rules, and the verdict that the packet earns."""

import json
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from kit.evidence.form import form_faults
from kit.evidence.packet_records import EvidencePacket, EvidenceRow, PacketClaim, parse
from kit.store.errors import InputError
from kit.store.files import read_text
from kit.store.records import Record
from kit.text.secrets import redacted

CLAIM_QUOTED = 80  # Characters: enough to know a claim again, in a reason that stays short.
_NOT_CURRENT = ("stale", "superseded")
_NO_CHECKSUM = "unavailable"  # The contract's word for it.


class Checked(Record):
    verdict: str
    """The one that the packet earns, whatever it says of itself."""
    reasons: list[str]
    problems: list[str]


class Verdict(NamedTuple):
    verdict: str
    reasons: list[str]


def check_packet(file: str | os.PathLike[str]) -> Checked:
    """Hold any tool's EvidencePacket against the contract's form and rules.

    Args:
        file: The packet, as a JSON file.

    Returns:
        The `verdict` that it earns, with its `reasons`, and its `problems`: faults of form, broken rules, and a verdict
        of its own that is better than it earns.

    Example:
        >>> checked = kit.check_packet(study.export("packet.json"))
        >>> checked.verdict, checked.problems
        ('HOLD', [])
    """
    return checked(load_packet(Path(file).expanduser()))


def load_packet(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise InputError("not valid JSON. Give an EvidencePacket.", path, getattr(error, "lineno", None)) from None


def checked(data: Any) -> Checked:
    """`data` is any JSON. A packet's word is taken where it is harder on itself than it has to be."""
    if faults := form_faults(data):
        return Checked(verdict="FAIL", reasons=["It is not in the contract's form."], problems=faults)
    packet = parse(data)
    problems = list(_broken_rules(packet))
    text = json.dumps(data)
    if redacted(text) != text:
        problems.append("E11: it holds what looks like a key or password.")

    stated = Verdict(packet.verification.verdict, packet.verification.verdict_reasons)
    earned = verdict_of(packet)
    earns_a_pass = earned.verdict.startswith("PASS")
    if stated.verdict == "FAIL" or (stated.verdict == "HOLD" and earned.verdict != "FAIL"):
        earned = stated
    elif stated.verdict.startswith("PASS") and not earns_a_pass:
        problems.append(f"It says {stated.verdict}, and earns {earned.verdict}.")
    elif problems and earns_a_pass:
        earned = Verdict("HOLD", ["It breaks rules of the contract."])
    return Checked(verdict=earned.verdict, reasons=earned.reasons, problems=problems)


@dataclass
class _Reasons:
    """What speaks against a plain PASS, the gravest first."""

    breaches: list[str] = field(default_factory=list)
    holds: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add(self, reason: str, *, holds: bool) -> None:
        if holds:
            self.holds.append(reason)
        else:
            self.notes.append(reason)


def verdict_of(packet: EvidencePacket) -> Verdict:
    reasons = _Reasons()
    rows = {row.evidence_id: row for row in packet.evidence_rows}
    for claim in packet.claims:
        _weigh_claim(claim, rows, reasons)
    _weigh_what_is_open(packet, reasons)
    if reasons.breaches:
        return Verdict("FAIL", reasons.breaches)
    if reasons.holds:
        return Verdict("HOLD", reasons.holds)
    if not packet.claims:
        return Verdict("NOT_TESTED", ["No claim has been put to this evidence."])
    if reasons.notes:
        return Verdict("PASS_WITH_NOTE", reasons.notes)
    return Verdict("PASS", ["The evidence is ready. This approves no report."])


def _weigh_claim(claim: PacketClaim, rows: dict[str, EvidenceRow], reasons: _Reasons) -> None:
    name = f"“{claim.claim_text[:CLAIM_QUOTED]}”"
    named_rows = [rows.get(row) for row in claim.support_row_ids]
    sound = [row for row in named_rows if row and _supports(row, claim.claim_id)]
    for row in sound:
        if breach := _breach(row):
            reasons.breaches.append(f"{name} rests on {breach}.")
    if claim.status == "direct-read-pending":
        reasons.add(f"{name} waits for a person to check it against its source.", holds=claim.is_important)
    elif claim.status != "supported":
        reasons.add(f"{name} is {claim.status}.", holds=claim.is_important)
    elif not named_rows or len(sound) < len(named_rows):
        reasons.add(f"{name} has no sound support.", holds=claim.is_important)
    elif claim.notes:
        reasons.notes.append(f"{name} has a caveat: {claim.notes}")


def _weigh_what_is_open(packet: EvidencePacket, reasons: _Reasons) -> None:
    for conflict in packet.conflicts:
        if conflict.status != "resolved":
            reasons.add(f"A conflict is {conflict.status}: {conflict.topic}", holds=conflict.status == "open")
    for gap in packet.missing_evidence:
        # An optional gap of a claim would mostly repeat what was said of that claim.
        adds_nothing = gap.claim_ids and not gap.required and (reasons.holds or reasons.notes)
        if gap.status != "resolved" and not adds_nothing:
            reasons.add(gap.description, holds=gap.required and gap.status == "open")
    unread = [read for read in packet.direct_read_queue if read.status != "completed"]
    required = sum(read.required for read in unread)
    optional = len(unread) - required
    if required:
        reasons.holds.append(f"Required reads are outstanding: {required}.")
    if optional:
        reasons.notes.append(f"Optional reads are outstanding: {optional}.")


def _supports(row: EvidenceRow, claim: str) -> bool:
    is_tied = row.verification.state == "claim-supported" and claim in row.verification.claim_ids
    return is_tied and _was_read(row) and row.freshness.state not in _NOT_CURRENT


def _was_read(row: EvidenceRow) -> bool:
    read = row.verification.direct_read
    return read is not None and read.performed


def _breach(row: EvidenceRow) -> str:
    if row.scope.scope_decision in ("out-of-scope", "denied"):
        return "a source that is out of scope"
    if _another_text_was_read(row):
        return "a text that is not the one that was read"
    return ""


def _another_text_was_read(row: EvidenceRow) -> bool:
    read = row.verification.direct_read
    if not read:
        return False
    if read.checksum_match is False:
        return True
    seen = read.observed_checksum or _NO_CHECKSUM
    expected = row.source.version.checksum or _NO_CHECKSUM
    return _NO_CHECKSUM not in (seen, expected) and seen.lower() != expected.lower()


def _broken_rules(packet: EvidencePacket) -> Iterator[str]:
    conflicts = {conflict.conflict_id for conflict in packet.conflicts}
    for row in packet.evidence_rows:
        yield from _rules_broken_by(row, conflicts)
    ranked = {part.evidence_id for part in packet.fusion.contributions}
    ranked_rows = [row for row in packet.evidence_rows if row.evidence_id in ranked]
    by_search_and_source = Counter((row.retrieval.result_set_id, row.source.source_id) for row in ranked_rows)
    for (_, source), count in by_search_and_source.items():
        if count > packet.fusion.per_source_cap:
            yield f"E8: {source} has more rows than the cap."


def _rules_broken_by(row: EvidenceRow, conflicts: set[str]) -> Iterator[str]:
    name = row.evidence_id
    state = row.verification.state
    if state == "candidate" and row.verification.claim_ids:
        yield f"E2: the candidate {name} names claims."
    if state in ("direct-read", "claim-supported") and not _was_read(row):
        yield f"E3: {name} is {state}, and was not read."
    if row.scope.scope_decision == "denied":
        yield f"E5: {name} shows a denied source."
    if state == "stale" and row.freshness.state not in _NOT_CURRENT:
        yield f"{name} is stale, and its freshness is not."
    if not conflicts.issuperset(row.verification.conflict_ids):
        yield f"E10: {name} names a conflict that is not on record."
