"""The evidence contract, held against any tool's packet: its form, its rules, and the verdict that the packet earns."""

import json
import os
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kit.evidence.records import Outcome
from kit.store.errors import InputError, quick_jsonschema_import
from kit.store.files import read_text
from kit.store.yamlfile import template
from kit.text.secrets import redacted

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator


SCHEMA_VERSION = "1.0.0"
NOT_IN_FORM = "It is not in the contract's form."
CLAIM_QUOTED = 80  # Characters: enough to know a claim again, in a reason that stays short.
_MOST_FAULTS = 20  # Enough to see what is wrong. Checking stops there, so a huge file of faults is refused quickly.
_VALUE_SHOWN = 40  # Characters: enough to find a value again.
_NOT_CURRENT = ("stale", "superseded")
_NO_CHECKSUM = "unavailable"  # The contract's word for it.


Json = dict[str, Any]


def check_packet(file: str | os.PathLike[str]) -> Outcome:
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


def checked(packet: Any) -> Outcome:
    """`packet` is any JSON. Its word is taken where it is harder on itself than it has to be."""
    if faults := form_faults(packet):
        return Outcome(verdict="FAIL", reasons=[NOT_IN_FORM], problems=faults)
    problems = list(_broken_rules(packet))
    text = json.dumps(packet)
    if redacted(text) != text:
        problems.append("E11: it holds what looks like a key or password.")

    stated = packet["verification"]["verdict"]
    earned = verdict_of(packet, *_faults_of_support(packet))
    earns_a_pass = earned.verdict.startswith("PASS")
    if stated == "FAIL" or (stated == "HOLD" and earned.verdict != "FAIL"):
        earned = Outcome(verdict=stated, reasons=packet["verification"]["verdictReasons"])
    elif stated.startswith("PASS") and not earns_a_pass:
        problems.append(f"It says {stated}, and earns {earned.verdict}.")
    elif problems and earns_a_pass:
        earned = Outcome(verdict="HOLD", reasons=["It breaks rules of the contract."])
    earned.problems = problems
    return earned


def verdict_of(packet: Json, breaches: Sequence[str], unsound: Container[str] = ()) -> Outcome:
    """By its claims, conflicts, gaps and reads. Its rows show the `breaches`, and which claims are `unsound`."""
    holds: list[str] = []
    notes: list[str] = []

    def add(reason: str, *, holding: bool) -> None:
        (holds if holding else notes).append(reason)

    for claim in packet["claims"]:
        name = _name_of(claim)
        important = claim["importance"] == "important"
        if claim["status"] == "direct-read-pending":
            add(f"{name} waits for a person to check it against its source.", holding=important)
        elif claim["status"] != "supported":
            add(f"{name} is {claim['status']}.", holding=important)
        elif claim["claimId"] in unsound:
            add(f"{name} has no sound support.", holding=important)
        elif claim["notes"]:
            notes.append(f"{name} has a caveat: {claim['notes']}")
    for conflict in packet["conflicts"]:
        if conflict["status"] == "open":
            holds.append(f"A conflict is open: {conflict['topic']}")
        elif conflict["status"] != "resolved":
            notes.append(f"Both sides of a conflict stand: {conflict['topic']}")
    for gap in packet["missingEvidence"]:
        # An optional gap of a claim would mostly repeat what was said of that claim.
        adds_nothing = gap["claimIds"] and not gap["required"] and (holds or notes)
        if gap["status"] != "resolved" and not adds_nothing:
            add(gap["description"], holding=gap["required"] and gap["status"] == "open")
    unread = Counter(read["required"] for read in packet["directReadQueue"] if read["status"] != "completed")
    if unread[True]:
        holds.append(f"Required reads are outstanding: {unread[True]}.")
    if unread[False]:
        notes.append(f"Optional reads are outstanding: {unread[False]}.")

    if breaches:
        return Outcome(verdict="FAIL", reasons=list(breaches))
    if holds:
        return Outcome(verdict="HOLD", reasons=holds)
    if not packet["claims"]:
        return Outcome(verdict="NOT_TESTED", reasons=["No claim has been put to this evidence."])
    if notes:
        return Outcome(verdict="PASS_WITH_NOTE", reasons=notes)
    return Outcome(verdict="PASS", reasons=["The evidence is ready. This approves no report."])


def _name_of(claim: Json) -> str:
    return f"“{claim['claimText'][:CLAIM_QUOTED]}”"


def _faults_of_support(packet: Json) -> tuple[list[str], set[str]]:
    """The breaches of the contract, and the ids of the claims that name a row which does not support them."""
    rows = {row["evidenceId"]: row for row in packet["evidenceRows"]}
    breaches = []
    unsound = set()
    for claim in packet["claims"]:
        named = claim["supportRowIds"]
        sound = [rows[row] for row in named if row in rows and _supports(rows[row], claim["claimId"])]
        breaches += [f"{_name_of(claim)} rests on {breach}." for breach in map(_breach, sound) if breach]
        if not named or len(sound) < len(named):
            unsound.add(claim["claimId"])
    return breaches, unsound


def _supports(row: Json, claim: str) -> bool:
    verification = row["verification"]
    is_tied = verification["state"] == "claim-supported" and claim in verification.get("claimIds", ())
    return is_tied and _was_read(row) and row["freshness"]["state"] not in _NOT_CURRENT


def _was_read(row: Json) -> bool:
    return bool(row["verification"].get("directRead", {}).get("performed"))


def _breach(row: Json) -> str:
    if row["scope"]["scopeDecision"] in ("out-of-scope", "denied"):
        return "a source that is out of scope"
    read = row["verification"]["directRead"]
    seen = read.get("observedChecksum") or _NO_CHECKSUM
    expected = row["source"]["version"].get("checksum") or _NO_CHECKSUM
    differ = _NO_CHECKSUM not in (seen, expected) and seen.lower() != expected.lower()
    return "a text that is not the one that was read" if differ or read.get("checksumMatch") is False else ""


def _broken_rules(packet: Json) -> Iterator[str]:
    conflicts = {conflict["conflictId"] for conflict in packet["conflicts"]}
    ranked = {part["evidenceId"] for part in packet["fusion"]["contributions"]}
    by_search_and_source: Counter[tuple[str, str]] = Counter()
    for row in packet["evidenceRows"]:
        name = row["evidenceId"]
        verification = row["verification"]
        state = verification["state"]
        if state == "candidate" and verification.get("claimIds"):
            yield f"E2: the candidate {name} names claims."
        if state in ("direct-read", "claim-supported") and not _was_read(row):
            yield f"E3: {name} is {state}, and was not read."
        if row["scope"]["scopeDecision"] == "denied":
            yield f"E5: {name} shows a denied source."
        if state == "stale" and row["freshness"]["state"] not in _NOT_CURRENT:
            yield f"{name} is stale, and its freshness is not."
        if not conflicts.issuperset(verification.get("conflictIds", ())):
            yield f"E10: {name} names a conflict that is not on record."
        if name in ranked:
            by_search_and_source[row["retrieval"]["resultSetId"], row["source"]["sourceId"]] += 1
    for (_, source), count in by_search_and_source.items():
        if count > packet["fusion"]["perSourceCap"]:
            yield f"E8: {source} has more rows than the cap."


def form_faults(data: Any) -> list[str]:
    """Each names its place and its cause."""
    faults: list[str] = []
    try:
        for fault in _faults_in(data):
            if fault not in faults:
                faults.append(fault)
            if len(faults) == _MOST_FAULTS:
                break
    except RecursionError:  # The validator quotes a wrong value whole.
        faults.append("packet has a value that is nested too deeply.")
    return faults


def required_row_fields() -> list[str]:
    """The dotted names of the fields that every row has, but for free mappings."""
    return list(_required_fields(_schema()["$defs"]["Row"]))


def _required_fields(record: dict[str, Any]) -> Iterator[str]:
    for name in record["required"]:
        field = record["properties"][name]
        if "properties" in field:
            yield from (f"{name}.{inner}" for inner in _required_fields(field))
        elif field.get("type") != "object":
            yield name


def _faults_in(data: Any) -> Iterator[str]:
    for error in _validator().iter_errors(data):
        yield from _in_words(error)


def _in_words(error: "ValidationError") -> Iterator[str]:
    place = "packet" + error.json_path.removeprefix("$")
    value = error.instance
    if error.validator == "required":
        yield from (f"{place} lacks {name}." for name in error.validator_value if name not in value)
    elif error.validator == "additionalProperties":
        fields = error.schema["properties"]
        yield from (f"{place} has the unknown field {name}." for name in value if name not in fields)
    else:
        shown = repr(value)[:_VALUE_SHOWN]
        yield f"{place} is {shown}, and must be {_wanted(error.schema)}."


def _wanted(schema: dict[str, Any]) -> str:
    if "enum" in schema:
        return f"one of {', '.join(schema['enum'])}"
    return str(schema["description"])


def _schema() -> Any:
    return template("contract.yaml")


@cache
def _validator() -> "Validator":
    with quick_jsonschema_import():
        from jsonschema import Draft202012Validator, validators  # Only here, as most commands check no packet.

    # JSON Schema would take 2.0 for a whole number.
    types = Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _, value: type(value) is int)
    return validators.extend(Draft202012Validator, type_checker=types)(_schema())
