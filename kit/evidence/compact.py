"""A packet without the hits that nobody acted on. It keeps the contract's form, and earns the same verdict."""

from collections import Counter
from typing import Any

Json = dict[str, Any]
_NEIGHBOURS = ("before", "after", "contextExpansion")


def compacted(packet: Json, contradicting: set[str]) -> Json:
    """`contradicting` names the rows that the judge takes to contradict a claim. They stay, read or not."""
    rows = [row for row in packet["evidenceRows"] if _was_acted_on(row) or row["evidenceId"] in contradicting]
    kept = {row["evidenceId"] for row in rows}
    queue = [item for item in packet["directReadQueue"] if item["rowId"] in kept]
    unread = len(packet["directReadQueue"]) - len(queue)
    fusion = packet["fusion"]
    left_out = {
        "queries": list(dict.fromkeys(lane["query"] for lane in packet["lanesRun"])),
        "candidatesLeftOut": len(packet["evidenceRows"]) - len(rows),
        "excludedByReason": dict(Counter(row.get("notes") or row["reason"] for row in fusion["excludedRows"])),
    }
    return packet | {
        "lanesRun": _one_of_each(packet["lanesRun"]),
        "fusion": {
            **fusion,
            "parameters": fusion["parameters"] | left_out,
            "contributions": [part for part in fusion["contributions"] if part["evidenceId"] in kept],
            "excludedRows": [],
        },
        "evidenceRows": list(map(_without_neighbours, rows)),
        "directReadQueue": queue,
        "missingEvidence": packet["missingEvidence"] + ([_unread_gap(unread)] if unread else []),
    }


def _was_acted_on(row: Json) -> bool:
    return bool(row["verification"]["history"])


def _one_of_each(lanes: list[Json]) -> list[Json]:
    """Of each lane and outcome, for plain searches and for those that sought counter-evidence."""
    kinds = {(lane["lane"], lane["status"], lane["parameters"].get("counterEvidence")): lane for lane in lanes}
    return list(kinds.values())


def _without_neighbours(row: Json) -> Json:
    return row | {"content": {name: value for name, value in row["content"].items() if name not in _NEIGHBOURS}}


def _unread_gap(count: int) -> Json:
    description = f"Optional reads are outstanding: {count}."
    return {"missingId": "unread", "claimIds": [], "description": description, "required": False, "status": "open"}
