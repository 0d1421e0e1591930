"""The evidence contract, held against any tool's packet: its form, its rules and the verdict that it earns."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from kit.evidence.secrets import redacted
from kit.store.errors import InputError
from kit.store.files import read_text
from kit.store.records import Record
from kit.store.yamlfile import template

_TEXTS = {
    "any": r".*",
    "text": r".+",
    "id": r".{8,}",
    "time": r"\d{4}-\d\d-\d\d[Tt]\d\d:\d\d:\d\d(\.\d+)?([Zz]|[+-]\d\d:\d\d)",
    "checksum": r"[0-9a-fA-F]{64}|unavailable",
    "uri": r"(file|https|qmd|akm|source):.*",
    "path": r"(?!/|[A-Za-z]:[\\/]|(.*/)?\.\.(/|$)).+",
}


class Checked(Record):
    verdict: str
    """The one that the packet earns, whatever it says of itself."""
    reasons: list[str]
    problems: list[str]


def check_packet(file: str | os.PathLike[str]) -> Checked:
    """Check a packet's form and rules."""
    return checked(load_packet(Path(file).expanduser()))


def load_packet(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise InputError("not valid JSON. Give an EvidencePacket.", path, getattr(error, "lineno", None)) from None


def checked(packet: Any) -> Checked:
    if problems := form_faults(packet):
        return Checked(verdict="FAIL", reasons=["It is not in the contract's form."], problems=problems)
    (verdict, reasons), stated = verdict_of(packet), packet["verification"]
    problems = list(_broken_rules(packet))
    if stated["verdict"] == "FAIL" or (stated["verdict"] == "HOLD" and verdict != "FAIL"):
        verdict, reasons = stated["verdict"], stated["verdictReasons"]
    elif stated["verdict"].startswith("PASS") and not verdict.startswith("PASS"):
        problems.append(f"It says {stated['verdict']}, and earns {verdict}.")
    elif problems and verdict.startswith("PASS"):
        verdict, reasons = "HOLD", ["It breaks rules of the contract."]
    return Checked(verdict=verdict, reasons=reasons, problems=problems)


def verdict_of(packet: dict[str, Any]) -> tuple[str, list[str]]:
    rows = {row["evidenceId"]: row for row in packet["evidenceRows"]}
    breaches, holds, notes = list[str](), list[str](), list[str]()
    for claim in packet["claims"]:
        name, used = f"“{claim['claimText'][:80]}”", [rows.get(row) for row in claim["supportRowIds"]]
        sound = [row for row in used if row and _supports(row, claim["claimId"])]
        breaches += [f"{name} rests on {breach}." for row in sound if (breach := _breach(row))]
        if claim["status"] != "supported" or not used or len(sound) < len(used):
            why = "has no sound support" if claim["status"] == "supported" else f"is {claim['status']}"
            why = why.replace("is direct-read-pending", "waits for a person to check it against its source")
            (holds if claim["importance"] == "important" else notes).append(f"{name} {why}.")
        elif claim["notes"]:
            notes.append(f"{name} has a caveat: {claim['notes']}")
    for conflict in packet["conflicts"]:
        if conflict["status"] != "resolved":
            (holds if conflict["status"] == "open" else notes).append(
                f"A conflict is {conflict['status']}: {conflict['topic']}"
            )
    for gap in packet["missingEvidence"]:
        if gap["status"] != "resolved" and not (gap["claimIds"] and (holds or notes) and not gap["required"]):
            (holds if gap["required"] and gap["status"] == "open" else notes).append(gap["description"])
    unread = Counter(item["required"] for item in packet["directReadQueue"] if item["status"] != "completed")
    holds += [f"Required reads are outstanding: {unread[True]}."] if unread[True] else []
    notes += [f"Optional reads are outstanding: {unread[False]}."] if unread[False] else []
    if breaches or holds:
        return "FAIL" if breaches else "HOLD", breaches or holds
    if not packet["claims"]:
        return "NOT_TESTED", ["No claim has been put to this evidence."]
    return ("PASS_WITH_NOTE", notes) if notes else ("PASS", ["The evidence is ready. This approves no report."])


def _supports(row: dict[str, Any], claim: str) -> bool:
    found = row["verification"]
    fresh = row["freshness"]["state"] not in ("stale", "superseded")
    return (
        found["state"] == "claim-supported"
        and claim in found["claimIds"]
        and found["directRead"]["performed"]
        and fresh
    )


def _breach(row: dict[str, Any]) -> str:
    read, expected = row["verification"]["directRead"], row["source"]["version"].get("checksum", "unavailable")
    seen = read.get("observedChecksum", "unavailable")
    if row["scope"]["scopeDecision"] in ("out-of-scope", "denied"):
        return "a source that is out of scope"
    differs = "unavailable" not in (seen, expected) and seen.lower() != expected.lower()
    return "a text that is not the one that was read" if differs or read.get("checksumMatch") is False else ""


def _broken_rules(packet: dict[str, Any]) -> Iterator[str]:
    rows, conflicts = packet["evidenceRows"], {conflict["conflictId"] for conflict in packet["conflicts"]}
    for row in rows:
        name, found = row["evidenceId"], row["verification"]
        if found["state"] == "candidate" and found.get("claimIds"):
            yield f"E2: the candidate {name} names claims."
        if found["state"] in ("direct-read", "claim-supported") and not found["directRead"]["performed"]:
            yield f"E3: {name} is {found['state']}, and was not read."
        if row["scope"]["scopeDecision"] == "denied":
            yield f"E5: {name} shows a denied source."
        if found["state"] == "stale" and row["freshness"]["state"] not in ("stale", "superseded"):
            yield f"{name} is stale, and its freshness is not."
        if set(found.get("conflictIds", [])) - conflicts:
            yield f"E10: {name} names a conflict that is not on record."
    ranked = {row["evidenceId"] for row in packet["fusion"]["contributions"]}
    taken = Counter(
        (row["retrieval"]["resultSetId"], row["source"]["sourceId"]) for row in rows if row["evidenceId"] in ranked
    )
    yield from (
        f"E8: {source} has more rows than the cap."
        for (_, source), n in taken.items()
        if n > packet["fusion"]["perSourceCap"]
    )
    if redacted(text := json.dumps(packet)) != text:
        yield "E11: it holds what looks like a key or password."


def required_fields(kind: str) -> Iterator[str]:
    """The dotted names of the fields that every record of a kind has, but for free mappings."""
    contract = template("contract.yaml")
    for name, inner in contract[kind].items():
        if name.endswith("?"):
            continue
        if isinstance(inner, str) and isinstance(contract.get(inner), dict):
            yield from (f"{name}.{field}" for field in required_fields(inner))
        elif inner != "mapping":
            yield name


def form_faults(packet: Any) -> list[str]:
    return list(islice(_faults(packet, "Packet", "packet"), 20))


def _faults(value: Any, kind: Any, place: str) -> Iterator[str]:
    contract = template("contract.yaml")
    if isinstance(kind, str) and kind.endswith(("[]", "{}")):
        fewest = contract["fewest"].get(place.rpartition(".")[2], 0)
        if (
            not isinstance(value, list)
            or len(value) < fewest
            or (kind[-1] == "}" and len(set(map(str, value))) < len(value))
        ):
            yield f"{place} must be a list of {fewest} or more{', with no repeats' if kind[-1] == '}' else ''}."
        else:
            yield from (fault for n, item in enumerate(value) for fault in _faults(item, kind[:-2], f"{place}[{n}]"))
        return
    form = contract.get(kind, kind) if isinstance(kind, str) else kind
    if isinstance(form, dict) and isinstance(value, dict):
        fields = {name.rstrip("?"): inner for name, inner in form.items()}
        needed = [name for name in form if not name.endswith("?") and name not in value]
        for name, when, others in contract["needs"].get(str(kind), []):
            if name in value and when in ("*", value[name]):
                needed += [other for other in others.split() if value.get(other) in (None, "", [])]
        yield from (f"{place} lacks {name}." for name in needed)
        for name, item in value.items():
            yield from (
                _faults(item, fields[name], f"{place}.{name}")
                if name in fields
                else [f"{place} has the unknown field {name}."]
            )
    elif not _fits(value, form):
        wanted = (
            f"one of {', '.join(form)}"
            if isinstance(form, list)
            else "a mapping"
            if isinstance(form, dict)
            else f"of the kind {form}"
        )
        yield f"{place} is {value!r:.40}, and must be {wanted}."


def _fits(value: Any, form: Any) -> bool:
    if not isinstance(form, str):
        return isinstance(form, list) and value in form
    if form in _TEXTS:
        return isinstance(value, str) and bool(re.fullmatch(_TEXTS[form], value, re.S))
    if value is None:
        return form.endswith("|")
    whole = type(value) is int
    kinds = {"flag": type(value) is bool, "mapping": type(value) is dict, "number": whole or type(value) is float}
    return (kinds | {"count": whole and value >= 0, "rank": whole and value >= 1})[form.rstrip("|")]
