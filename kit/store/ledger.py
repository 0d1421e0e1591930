"""Decisions, as append-only JSON Lines that merge in git."""

import getpass
import json
import os
import uuid
from typing import Any

from kit.store.errors import InputError
from kit.store.files import now
from kit.store.folder import FORMAT, Folder, lock, remembered, stamp
from kit.store.notices import notice

Event = dict[str, Any]


def analyst() -> str:
    """Who decides when no name is given."""
    return os.environ.get("AXISKIT_ANALYST") or getpass.getuser()


def append(folder: Folder, name: str, *events: Event, by: str = "") -> list[Event]:
    """Add events to the ledger at the relative path `name`. Each gains `version`, `id`, `at` and `by`."""
    if not events:
        return []
    path = folder.path / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with lock(folder), path.open("a+b") as file:
        head = {"version": FORMAT, "at": now(), "by": by or analyst()}
        stamped = [{**head, "id": uuid.uuid4().hex[:16], **event} for event in events]
        file.seek(max(file.tell() - 1, 0))
        torn = file.read(1) not in (b"", b"\n")
        lines = "".join(json.dumps(event, ensure_ascii=False) + "\n" for event in stamped)
        file.write(b"\n" * torn + lines.encode(errors="replace"))
        file.flush()
        os.fsync(file.fileno())
    return stamped


def read(folder: Folder, name: str) -> list[Event]:
    """The events in order of time. A torn line is reported and the rest is read."""
    return _scan(folder, name)[0]


def problems(folder: Folder, name: str) -> list[InputError]:
    return _scan(folder, name)[1]


def _scan(folder: Folder, name: str) -> tuple[list[Event], list[InputError]]:
    path = folder.path / name

    def scan() -> tuple[list[Event], list[InputError]]:
        events, torn = {}, []
        for number, line in enumerate(path.read_bytes().splitlines() if path.exists() else [], 1):
            if not line.strip():
                continue
            try:
                event = json.loads(line)
                events[event["id"], event["at"]] = event
            except (ValueError, KeyError, TypeError, RecursionError):
                torn.append(InputError("this line is cut off and was skipped. You may delete it.", name, number))
                notice(str(torn[-1]))
        return sorted(events.values(), key=lambda event: event["at"]), torn

    return remembered(folder, name, stamp([path]), scan)
