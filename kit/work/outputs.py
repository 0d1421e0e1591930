"""A task's outputs: where they may be written, and what is wrong with them, if anything."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from kit.library.sources import NAMELESS
from kit.library.texts import files_under
from kit.plan.tasks.schedule import PHASES
from kit.readers.convert import front_matter
from kit.readers.records.files import inventory_entries
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import read_text, write
from kit.store.folder import Folder
from kit.store.records import plain_key
from kit.store.tasks import Task
from kit.work.collecting import saved_sources, wanted_sources
from kit.work.scouting import sources_of


class _List(NamedTuple):
    """The list that a phase's output holds."""

    key: str
    naming_fields: list[str]
    """Every entry needs one of these."""


_LISTS = {
    "site-profile": _List("profiles", ["source_name", "source_url"]),
    "classification": _List("items", ["source_file", "source_url", "source_id"]),
    "source-verification": _List("sources", ["source_url", "source_file", "source_id", "source_name"]),
    "fact-verification": _List("audited_claims", ["claim_text", "claim_id"]),
}
_VERDICTS = ("supported", "partially_supported", "unsupported", "conflict", "unknown")
_FAULTS_SHOWN = 20  # Enough to show what is wrong with a long list, in a message that can still be read.


class _Checked(NamedTuple):
    """One file. A document counts as one entry."""

    entries: int
    faults: list[InputError]


@dataclass
class OutputCounts:
    """Under the names that a marker gives them."""

    items_collected: int = 0
    items_rejected: int = 0
    bytes_written: int = 0


def write_outputs(folder: Folder, task: Task, files: Mapping[str, str]) -> None:
    """Only where its phase has its outputs, whatever a schedule says. Documents come by `add`, which notes whence."""
    outputs = [output for output in usual_outputs(task) if output in task.expected_outputs]
    outputs = [output for output in outputs if _is_plainly_inside(folder, output)]
    places = [f"{output}NAME.md" if output.endswith("/") else output for output in outputs]
    allowed = [place for place in places if not place.startswith(("raw/", "triaged/"))]
    for name in files:
        in_general = re.sub(r"/[\w-]{1,80}\.md$", "/NAME.md", name)
        is_allowed = name in allowed or in_general in allowed
        if not is_allowed or not _is_plainly_inside(folder, name):
            listed = ", ".join(allowed) or "none"
            raise InputError(f'"{name}" is no output of task {task.task_id}. Hand in {listed}.')
    for name, text in files.items():
        write(folder.path / name, text)
    if task.phase == "collection" and outputs:
        (folder.path / outputs[0]).mkdir(parents=True, exist_ok=True)


def usual_outputs(task: Task) -> list[str]:
    """Those that the kit's own schedules give a task of this phase and id."""
    if task.phase not in PHASES:
        return []
    return [output.format(task.task_id) for output in PHASES[task.phase].outputs]


def _is_plainly_inside(folder: Folder, name: str) -> bool:
    """With no link on the way, and no `..`."""
    path = folder.path / name
    return path.resolve() == path and path.is_relative_to(folder.path)


def check_outputs(folder: Folder, task: Task) -> OutputCounts:
    """The counts for its marker. Every fault is raised in one message."""
    for output in task.expected_outputs:
        if not (folder.path / output).resolve().is_relative_to(folder.path):
            problem = f"the output {output} of task {task.task_id} lies outside the study."
            raise InputError(f"{problem} Correct the schedule.")
    folders = [output.rstrip("/") for output in task.expected_outputs if output.endswith("/")]
    files = [output for output in task.expected_outputs if not output.endswith("/")]
    for name in folders:
        files += files_under(folder, name)
    faults = []
    if folders and not any((folder.path / name).is_dir() for name in folders):
        faults.append(f"none of {', '.join(folders)} exists. Save the sources there.")
    counts = OutputCounts()
    for file in files:
        try:
            checked = _check_file(folder, task, file)
        except InputError as error:
            faults.append(str(error))
            continue
        faults += map(str, checked.faults)
        counts.bytes_written += (folder.path / file).stat().st_size
        if file.startswith("rejected/"):
            counts.items_rejected += checked.entries
        elif not file.startswith("triaged/"):
            counts.items_collected += checked.entries
    if task.phase == "collection" and not faults and not counts.items_collected:
        faults += _unaccounted(folder, task)
    if faults:
        raise InputError("\n".join([f"task {task.task_id} is not done:", *faults[:_FAULTS_SHOWN]]))
    return counts


def _unaccounted(folder: Folder, task: Task) -> Iterator[str]:
    """A collection that saved nothing is done only where its axis had nothing that it could save."""
    saved = saved_sources(folder)
    if any(source.id in saved for source in sources_of(folder, task.axis_id)):
        return
    if left := wanted_sources(folder, task.axis_id):
        yield f"nothing was saved, and {len(left)} sources were not rejected either. Save them, or give --failed."


def _check_file(folder: Folder, task: Task, file: str) -> _Checked:
    """A fault of the whole file is raised, and those of its entries are listed."""
    path = folder.path / file
    if not path.is_file():
        raise InputError("is missing. Write it as the brief says.", file)
    text = "not text"  # Stands for any other file, which may be a document but is no list.
    if file.endswith((".md", ".yaml", ".yml", ".json")):
        text = read_text(path)
    if not text.strip():
        raise InputError("is empty. Write it as the brief says.", file)
    if task.phase == "source-scout":
        return _check_inventory(text, file)
    if task.phase in _LISTS:
        return _check_list(text, file, _LISTS[task.phase])
    if task.phase == "collection" and file.endswith(".md"):
        _check_front_matter(text, file)
    return _Checked(entries=1, faults=[])


def _check_inventory(text: str, file: str) -> _Checked:
    entries = list(inventory_entries(text, file))
    faults = [InputError(NAMELESS, file, line) for line, item in entries if not item]
    return _Checked(len(entries), faults)


def _check_list(text: str, file: str, expected: _List) -> _Checked:
    entries = yamlfile.parse(text, file)
    if isinstance(entries, dict):
        entries = next((value for name, value in entries.items() if plain_key(name) == expected.key), None)
    if not isinstance(entries, list):
        raise InputError(f"needs a list under `{expected.key}`.", file, 1)
    faults = []
    for number, entry in enumerate(entries, 1):
        if fault := _fault_of(entry, expected):
            faults.append(InputError(f"entry {number} {fault}.", file))
    return _Checked(len(entries), faults)


def _fault_of(entry: Any, expected: _List) -> str:
    fields = {}
    if isinstance(entry, dict):
        fields = {plain_key(name): value for name, value in entry.items()}
    verdict = plain_key(fields.get("verdict"))
    if not any(map(fields.get, expected.naming_fields)):
        return f"needs {' or '.join(expected.naming_fields)}"
    if expected.key == "audited_claims" and verdict not in _VERDICTS:
        return f"needs a verdict: {', '.join(_VERDICTS).upper()}"
    if verdict == "partially_supported" and not fields.get("required_caveat"):
        return "is partly supported, so it needs a required_caveat"
    return ""


def _check_front_matter(text: str, file: str) -> None:
    head, _ = front_matter(text)
    if not (head.get("source_url") or head.get("title")):
        raise InputError("needs front matter with source_url or title.", file, 1)
    has_reason = any("reason" in name and value for name, value in head.items())
    if file.startswith("rejected/") and not has_reason:
        raise InputError("needs a reason in its front matter.", file, 1)
